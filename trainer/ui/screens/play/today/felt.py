"""Hands fanned out on the felt, as a picture beside a few words."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.engine.cards import Cards, write_cards
from trainer.quiz.model.scene import Spot
from trainer.ui.drawing.canvas import ON_FELT, Canvas
from trainer.ui.drawing.cards import ASPECT, CORNER, draw_card
from trainer.ui.drawing.middle import GILT
from trainer.ui.drawing.table import draw_felt
from trainer.ui.preferences import Preferences

FAN_DEGREES = 8.5
"""The turn from one card to the next."""
FAN_RADIUS = 4.4
"""How far under their middles the cards pivot, in card widths."""


class Fan(NamedTuple):
    cards: Cards
    caption: str
    loses: bool = False


def draw_fan(canvas: Canvas, centre: QPointF, width: float, spots: Sequence[Spot], dim: bool = False) -> None:
    painter = canvas.painter
    card = QRectF(-width / 2, -width * (FAN_RADIUS + ASPECT / 2), width, width * ASPECT)
    for index, spot in enumerate(spots):
        painter.save()
        painter.translate(centre + QPointF(0, width * FAN_RADIUS))
        painter.rotate((index - (len(spots) - 1) / 2) * FAN_DEGREES)
        draw_card(painter, card, spot, index < len(spots) - 1, canvas.style)
        if dim:
            canvas.box(card, width * CORNER, canvas.ink.dim)
        painter.restore()


class FeltPicture(QWidget):
    def __init__(self, preferences: Preferences, heading: str, fans: Sequence[Fan]) -> None:
        super().__init__()
        self._preferences = preferences
        self._heading = heading
        self._fans = fans
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        hands = [f"{write_cards(fan.cards)}: {fan.caption}." for fan in fans]
        self.setAccessibleName(" ".join([f"{heading}.", *hands]))

    def paintEvent(self, event: QPaintEvent) -> None:
        width = self.width()
        height = self.height()
        room = width * 0.88 / len(self._fans)
        card_width = min(room / 4.4, height / 5)
        em = max(min(height / 30, room / 15), 11)
        with QPainter(self) as painter:
            draw_felt(painter, QSizeF(self.size()), self._preferences.theme, is_heads_up=True)
            canvas = Canvas(painter, ON_FELT, self._preferences.card_style)
            heading = QRectF(width * 0.12, height * 0.14, width * 0.76, height * 0.16)
            canvas.text(heading, self._heading, height / 14, GILT, bold=True)
            for index, fan in enumerate(self._fans):
                centre = QPointF(width * 0.06 + room * (index + 0.5), height * 0.5)
                draw_fan(canvas, centre, card_width, [Spot(each) for each in fan.cards], fan.loses)
                words = QRectF(centre.x() - room / 2, centre.y() + card_width * 1.2, room, em * 2)
                canvas.text(words, fan.caption, em, ON_FELT.muted if fan.loses else ON_FELT.text, bold=not fan.loses)
