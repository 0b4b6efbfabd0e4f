"""A choice as a wide button whose words wrap, with its key or its marker at the left."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy

from trainer.ui.drawing.canvas import ON_FELT, Canvas
from trainer.ui.drawing.cards import CardStyle
from trainer.ui.drawing.seats import DARK_TEXT, MARKER_COLOURS, MARKER_SHAPES

UNLIT = "#33443c"
_WRAPPED = int(Qt.TextFlag.TextWordWrap) | int(Qt.AlignmentFlag.AlignVCenter)


class Option(QPushButton):
    def __init__(self, action: Callable[[], object], badge: str = "", words: str = "") -> None:
        super().__init__()
        self._action = action
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self._words = ""
        self.show_as(badge, words, False)

    def show_as(self, badge: str | int, words: str, checked: bool) -> None:
        """A badge is a key to press, or the index of a marker."""
        old_height = self.heightForWidth(self.width())
        self._badge = badge
        self._words = words
        self.setAccessibleName(f"{badge}. {words}" if isinstance(badge, str) else words)
        self.setChecked(checked)
        if old_height != self.heightForWidth(self.width()):
            self.updateGeometry()
        self.update()

    def nextCheckState(self) -> None:
        self._action()  # The owner decides what is checked.

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            super().keyPressEvent(event)
        else:
            event.ignore()

    def heightForWidth(self, width: int) -> int:
        em = self.fontInfo().pixelSize()
        room = QRect(0, 0, max(width - round(em * 3.3), em), 0)
        return self.fontMetrics().boundingRect(room, _WRAPPED, self._words or " ").height() + round(em * 1.3)

    def sizeHint(self) -> QSize:
        return QSize(100, self.heightForWidth(max(self.width(), 200)))

    minimumSizeHint = sizeHint

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        em = self.fontInfo().pixelSize()
        with QPainter(self) as painter:
            painter.setPen(self.palette().buttonText().color())
            painter.drawText(self.rect().adjusted(round(em * 2.8), 0, -round(em * 0.5), 0), _WRAPPED, self._words)
            canvas = Canvas(painter, ON_FELT, CardStyle())
            disc = QRectF(em * 0.6, self.height() / 2 - em * 0.8, em * 1.6, em * 1.6)
            self._draw_badge(canvas, disc, em)

    def _draw_badge(self, canvas: Canvas, disc: QRectF, em: int) -> None:
        if isinstance(self._badge, int):
            canvas.box(disc, em, MARKER_COLOURS[self._badge])
            canvas.emblem(MARKER_SHAPES[self._badge], disc.center(), em * 0.36, DARK_TEXT)
        elif self.isChecked():
            canvas.box(disc, em, MARKER_COLOURS[0])
            canvas.emblem("tick", disc.center(), em * 0.4, DARK_TEXT)
        elif self._badge:
            canvas.box(disc, em, UNLIT)
            canvas.text(disc, self._badge, em, "#ffffff", bold=True)
        else:  # An empty ring.
            canvas.box(disc, em, UNLIT)
            canvas.box(disc.adjusted(2, 2, -2, -2), em, self.palette().base().color())


def show_first(options: Sequence[QPushButton], count: int) -> None:
    """Of some buttons that are kept for reuse, show only as many as are needed now."""
    for index, option in enumerate(options):
        option.setVisible(index < count)
