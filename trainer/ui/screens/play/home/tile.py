"""A choice as a tile: a small fan of cards, a name and a line about it."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton

from trainer.quiz.model.scene import Spot
from trainer.ui.drawing.canvas import ON_FELT, Canvas
from trainer.ui.preferences import Preferences
from trainer.ui.screens.play.home.fan import draw_fan
from trainer.ui.widgets.controls import ENTER_KEYS

WORDS_EMS = 4.0
FELT_EMS = 6.4
ARROWS: dict[int, QPoint] = {
    Qt.Key.Key_Left: QPoint(-1, 0),
    Qt.Key.Key_Right: QPoint(1, 0),
    Qt.Key.Key_Up: QPoint(0, -1),
    Qt.Key.Key_Down: QPoint(0, 1),
}


class ChoiceTile(QPushButton):
    arrowed = Signal(QPoint)
    """An arrow key was pressed, which points this way."""

    def __init__(
        self, preferences: Preferences, title: str, line: str, action: Callable[[], object], spots: Sequence[Spot]
    ) -> None:
        super().__init__()
        self._preferences = preferences
        self._title = title
        self._line = line
        self._spots = spots
        self.setCheckable(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(f"{title}, {line}")
        self.clicked.connect(lambda: action())

    def sizeHint(self) -> QSize:
        return QSize(100, round(self._preferences.em * (WORDS_EMS + FELT_EMS)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            event.ignore()
        elif event.key() in ARROWS:
            self.arrowed.emit(ARROWS[event.key()])
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        theme = self._preferences.theme
        em = self._preferences.em
        width = self.width()
        with QPainter(self) as painter:
            canvas = Canvas(painter, ON_FELT, self._preferences.card_style)
            felt = QRectF(6, 6, width - 12, em * FELT_EMS - 4)
            canvas.box(felt, 6, QColor(theme.felt))
            draw_fan(canvas, felt.center() - QPointF(0, em * 0.2), min(em * 2.9, width / 5.4), self._spots)
            words = QRectF(8, self.height() - em * (WORDS_EMS - 0.4), width - 16, em * 1.6)
            canvas.text(words, self._title, em * 1.1, theme.text, bold=True)
            canvas.text(words.translated(0, em * 1.4), self._line, em * 0.88, theme.muted)
            if self.isChecked():
                size = em * 1.7
                disc = QRectF(width - size - 3, 3, size, size)
                canvas.box(disc, size, theme.gold, theme.rail)
                canvas.emblem("tick", disc.center(), size * 0.25, theme.rail)
