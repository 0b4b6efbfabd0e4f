"""The pad on which the cards of a follow-up gather, in the order that they are shown."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from trainer.engine.cards import Cards
from trainer.quiz.model.scene import Spot
from trainer.study.sitting.follow_up import ShowingCards
from trainer.ui.drawing.canvas import ON_FELT, Canvas
from trainer.ui.drawing.cards import ASPECT, CORNER
from trainer.ui.preferences import Preferences
from trainer.ui.screens.play.pads.plain import Pad
from trainer.ui.widgets.boxes import column
from trainer.ui.widgets.controls import Label

CARD_EMS = 3.4
STEP = 1.12
HINT = "Click the cards in that order, or press the numbers under them. Backspace takes one back, and Esc skips."


class Slots(QWidget):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self.cards: Cards = ()
        self.slots = 5

    def sizeHint(self) -> QSize:
        return QSize(100, round(self._preferences.em * CARD_EMS * ASPECT) + 4)

    minimumSizeHint = sizeHint

    def paintEvent(self, event: QPaintEvent) -> None:
        width = min(self._preferences.em * CARD_EMS, (self.width() - 4) / (self.slots * STEP))
        with QPainter(self) as painter:
            canvas = Canvas(painter, ON_FELT, self._preferences.card_style)
            for index in range(self.slots):
                rect = QRectF(2 + index * width * STEP, 2, width, width * ASPECT)
                if index < len(self.cards):
                    canvas.card(rect, Spot(self.cards[index]))
                else:
                    canvas.box(rect, width * CORNER, None, self._preferences.theme.muted, 1, dashed=True)


class ShowingPad(Pad[ShowingCards]):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._slots = Slots(preferences)
        self.setLayout(column(self._slots, Label(HINT, "hint"), spacing=8))

    def refresh(self) -> None:
        self._slots.cards = self.answering.shown
        self._slots.slots = self.answering.most
        self._slots.setAccessibleName(self.answering.status())
        self._slots.update()
