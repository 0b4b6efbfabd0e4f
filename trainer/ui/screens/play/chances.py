"""How the chance of each half moved from round to round, with the card that turned it."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QLabel

from trainer.phrases import capital
from trainer.quiz.model.scene import Spot
from trainer.ui.drawing.canvas import ON_FELT, Canvas
from trainer.ui.drawing.cards import ASPECT
from trainer.ui.drawing.seats import MARKER_COLOURS, MARKER_SHAPES
from trainer.ui.preferences import Preferences

if TYPE_CHECKING:
    from trainer.quiz.play.review.chart import Chart, Course

HALF_EMS = 7.6
FOOT_EMS = 1.9
CARD_EMS = 1.6
HEADING_EMS = 5.4


class ChancesChart(QLabel):
    """One strip for each half, over a shared row of rounds."""

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self.chart: Chart | None = None

    def show_chart(self, chart: "Chart | None") -> None:
        self.chart = chart
        self.setAccessibleName(chart.spoken if chart else "")
        self.setVisible(chart is not None)
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        halves = len(self.chart.courses) if self.chart else 0
        return QSize(100, round(self._preferences.em * (HALF_EMS * halves + FOOT_EMS)))

    minimumSizeHint = sizeHint

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.chart:
            return
        em = self._preferences.em
        rounds = self.chart.rounds
        places = [self.width() * (index + 0.5) / len(rounds) for index in range(len(rounds))]
        with QPainter(self) as painter:
            canvas = Canvas(painter, ON_FELT, self._preferences.card_style)
            canvas.box(QRectF(self.rect()), em * 0.7, self._preferences.theme.felt_edge)
            for index, course in enumerate(self.chart.courses):
                self._draw_course(canvas, course, index, places)
            for place, name in zip(places, rounds, strict=True):
                room = QRectF(place - em * 2, self.height() - em * FOOT_EMS, em * 4, em * 1.5)
                canvas.text(room, name, em * 0.9, ON_FELT.muted)

    def _draw_course(self, canvas: Canvas, course: "Course", index: int, places: list[float]) -> None:
        em = self._preferences.em
        painter = canvas.painter
        colour = MARKER_COLOURS[index]
        top = em * HALF_EMS * index
        area = QRectF(em * 0.7, top + em * 3.6, self.width() - em * 1.4, em * (HALF_EMS - 4.1))
        heading = QRectF(em * 0.7, top + em * 0.3, em * HEADING_EMS, em * 1.5)
        canvas.text(heading, capital(course.half), em, colour, bold=True, left=True)
        painter.setPen(QColor(255, 255, 255, 45))
        for level in (area.top(), area.center().y(), area.bottom()):
            painter.drawLine(QPointF(area.left(), level), QPointF(area.right(), level))
        points = [QPointF(x, area.bottom() - area.height() * y) for x, y in zip(places, course.chances, strict=True)]
        painter.setPen(QPen(QColor(colour), em / 6))
        painter.drawPolyline(QPolygonF(points))
        for point, chance in zip(points, course.chances, strict=True):
            canvas.emblem(MARKER_SHAPES[index], point, em * 0.3, colour)
            over = QRectF(point.x() - em * 2, point.y() - em * 1.6, em * 4, em * 1.2)
            canvas.text(over, f"{chance:.0%}", em * 0.9, ON_FELT.text, bold=True)
        if course.card and course.turned_at:
            middle = QLineF(points[course.turned_at - 1], points[course.turned_at]).center()
            left = max(middle.x() - em * CARD_EMS / 2, em * HEADING_EMS)
            card = QRectF(left, top + em * 0.4, em * CARD_EMS, em * CARD_EMS * ASPECT)
            painter.setPen(QPen(QColor(colour), 1, Qt.PenStyle.DashLine))
            painter.drawLine(middle, card.center())
            canvas.card(card, Spot(course.card))
