"""A hand fanned out on the felt."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.engine.cards import Cards
from trainer.quiz.model.scene import Spot
from trainer.ui.drawing.canvas import GILT, ON_FELT, Canvas
from trainer.ui.drawing.cards import ASPECT, draw_card
from trainer.ui.preferences import Preferences

FAN_DEGREES = 8.5
"""The turn from one card to the next."""
FAN_RADIUS = 4.4
"""How far under their middles the cards pivot, in card widths."""
STRIP_EMS = 9.5


def draw_fan(canvas: Canvas, centre: QPointF, width: float, spots: Sequence[Spot]) -> None:
    painter = canvas.painter
    card = QRectF(-width / 2, -width * (FAN_RADIUS + ASPECT / 2), width, width * ASPECT)
    for index, spot in enumerate(spots):
        painter.save()
        painter.translate(centre + QPointF(0, width * FAN_RADIUS))
        painter.rotate((index - (len(spots) - 1) / 2) * FAN_DEGREES)
        draw_card(painter, card, spot, index < len(spots) - 1, canvas.style)
        painter.restore()


class FeltStrip(QWidget):
    """A game's name and its best hand, on a piece of felt."""

    def __init__(self, preferences: Preferences, heading: str, cards: Cards, caption: str) -> None:
        super().__init__()
        self._preferences = preferences
        self._heading = heading
        self._cards = cards
        self._caption = caption
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setAccessibleName(f"{heading}. {caption}.")

    def sizeHint(self) -> QSize:
        return QSize(100, round(self._preferences.em * STRIP_EMS))

    def paintEvent(self, event: QPaintEvent) -> None:
        em = self._preferences.em
        width = self.width()
        with QPainter(self) as painter:
            canvas = Canvas(painter, ON_FELT, self._preferences.card_style)
            canvas.box(QRectF(self.rect()), 8, QColor(self._preferences.theme.felt))
            canvas.text(QRectF(6, em * 0.4, width - 12, em * 1.8), self._heading, em * 1.25, GILT, bold=True)
            draw_fan(canvas, QPointF(width / 2, em * 4.7), em * 2.9, [Spot(card) for card in self._cards])
            canvas.text(QRectF(6, em * 7.7, width - 12, em * 1.4), self._caption, em * 0.88, ON_FELT.text)
