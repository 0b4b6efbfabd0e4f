"""A small line plot over days."""

import math
from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QLabel

from trainer.study.progress.trend import day_words
from trainer.ui.drawing.canvas import ON_FELT, Canvas
from trainer.ui.preferences import Preferences

DAYS_SPOKEN = 7
MOST_DOTS = 45
"""With more days than this the line has no dots, which would run together."""


class Plot(QLabel):
    def __init__(
        self,
        preferences: Preferences,
        name: str,
        points: Sequence[tuple[int, float]],
        top: float,
        words: Callable[[float], str],
    ) -> None:
        """`points` are two or more days with their values, and `top` is the least that the axis reaches."""
        super().__init__()
        self._preferences = preferences
        self._points = points
        self._words = words
        self._top = max([top, *(math.ceil(value) for _, value in points)])
        latest = ", ".join(f"{day_words(day)}: {words(value)}" for day, value in points[-DAYS_SPOKEN:])
        self.setAccessibleName(f"{name}. {latest}")

    def sizeHint(self) -> QSize:
        return QSize(200, round(self._preferences.em * 11))

    minimumSizeHint = sizeHint

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._preferences.theme
        em = self._preferences.em
        area = QRectF(self.rect()).adjusted(em * 3.4, em * 0.7, -em * 1.6, -em * 1.8)
        with QPainter(self) as painter:
            canvas = Canvas(painter, ON_FELT, self._preferences.card_style)
            for share in (0, 0.5, 1):
                y = area.bottom() - area.height() * share
                painter.setPen(QColor(theme.line))
                painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
                canvas.text(QRectF(0, y - em, em * 3, em * 2), self._words(self._top * share), em * 0.85, theme.muted)
            first, _ = self._points[0]
            last, _ = self._points[-1]

            def across(day: int) -> float:
                return area.left() + area.width() * (day - first) / (last - first)

            line = [
                QPointF(across(day), area.bottom() - area.height() * value / self._top) for day, value in self._points
            ]
            painter.setPen(QPen(QColor(theme.accent), 2.2))
            painter.drawPolyline(QPolygonF(line))
            painter.setBrush(QColor(theme.accent))
            if len(line) <= MOST_DOTS:
                for point in line:
                    painter.drawEllipse(point, 2.6, 2.6)
            for day in (first, last):
                under = QRectF(across(day) - em * 2, area.bottom() + em * 0.3, em * 4, em * 1.4)
                canvas.text(under, day_words(day), em * 0.85, theme.muted)
