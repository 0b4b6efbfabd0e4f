"""One card, drawn sharp at any size."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QPixmapCache

from trainer.engine.cards import ACE, JACK, Card
from trainer.quiz.model.scene import Spot
from trainer.ui.drawing.art import sheet

ASPECT = 1.4
"""A card's height, in card widths."""
CORNER = 0.09
"""The radius of a card's corners, in card widths."""
INDEX_SHARE = 0.58
"""How much of a card's width, from the left, its index can take."""
OVERLAPPING_STEP = INDEX_SHARE + 0.03
"""From one card to the next, in card widths, at the closest that leaves every index clear."""
APART_STEP = 1.06
"""From one card to the next, in card widths, where they do not overlap."""
PAPER = "#fffdf7"
BACK_COLOUR = "#7d2233"
SUIT_COLOURS = {  # Clubs, diamonds, hearts, spades. The four stay apart under red-green colour blindness.
    4: ("#00808a", "#1048d8", "#c43c00", "#111111"),
    2: ("#111111", "#c4161c", "#c4161c", "#111111"),
    1: ("#000000",) * 4,
}

# Where the pips of each rank lie, as (x, y) from -1 to 1. From the four up they begin with a column on each side.
_FOUR = [(x, y) for x in (-1, 1) for y in (-1, 1)]
_SIX = [(x, y) for x in (-1, 1) for y in (-1, 0, 1)]
_EIGHT = [(x, y) for x in (-1, 1) for y in (-1, -1 / 3, 1 / 3, 1)]
_PIPS: dict[int, list[tuple[float, float]]] = {
    2: [(0, -1), (0, 1)],
    3: [(0, -1), (0, 0), (0, 1)],
    4: [*_FOUR],
    5: [*_FOUR, (0, 0)],
    6: [*_SIX],
    7: [*_SIX, (0, -0.5)],
    8: [*_SIX, (0, -0.5), (0, 0.5)],
    9: [*_EIGHT, (0, 0)],
    10: [*_EIGHT, (0, -2 / 3), (0, 2 / 3)],
}


class CardStyle(NamedTuple):
    classic: bool = False
    colours: int = 4
    """4, 2, or 1 for print, where hearts and diamonds are hollow."""


def draw_card(painter: QPainter, rect: QRectF, spot: Spot, covered: bool, style: CardStyle) -> None:
    """Draw the card as vectors, in a box of 100 by 140. A hole card that is face up keeps a band of its back."""
    card = spot.card
    painter.save()
    painter.translate(rect.topLeft())
    painter.scale(rect.width() / 100, rect.height() / 140)
    printed = style.colours == 1
    back = "#b5b5b5" if printed else BACK_COLOUR
    whole = QRectF(0, 0, 100, 140)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor("#ffffff" if printed else PAPER))
    painter.drawRoundedRect(whole, 9, 9)
    if card is None:
        sheet("cards", back, printed).render(painter, "back", whole)
    else:
        if style.classic:
            _classic_face(painter, card, style.colours)
        else:
            _bold_face(painter, card, style.colours, covered)
        if spot.hole:
            painter.setBrush(QColor(back))
            painter.drawRoundedRect(QRectF(5, 132, 90, 5) if style.classic else QRectF(5, 126, 90, 10), 4, 4)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(QColor(0, 0, 0, 255 if printed else 90), 1.6))
    painter.drawRoundedRect(whole.adjusted(0.6, 0.6, -0.6, -0.6), 9, 9)
    painter.restore()


def _bold_face(painter: QPainter, card: Card, colours: int, covered: bool) -> None:
    art = sheet("cards", SUIT_COLOURS[colours][card.suit], colours == 1)
    suit = f"suit-{card.suit}"
    art.render(painter, f"rank-{card.rank}", QRectF(8, 8, 46, 62))
    art.render(painter, suit, QRectF(8, 74, 46, 46))
    if not covered:  # Half an ornament under the next card would be mere clutter.
        art.render(painter, f"court-{card.rank}" if JACK <= card.rank < ACE else suit, QRectF(68, 11, 22, 22))


def _classic_face(painter: QPainter, card: Card, colours: int) -> None:
    art = sheet("cards", SUIT_COLOURS[colours][card.suit], colours == 1)
    suit = f"suit-{card.suit}"
    court = JACK <= card.rank < ACE
    painter.save()
    painter.translate(50, 70)
    if court:
        painter.setPen(QPen(QColor(SUIT_COLOURS[colours][card.suit]), 1.2))
        painter.setBrush(QColor("#ffffff" if colours == 1 else "#f6e7bd"))
        painter.drawRoundedRect(QRectF(-23, -50, 46, 100), 3, 3)
    elif card.rank == ACE:
        art.render(painter, suit, QRectF(-22, -22, 44, 44))
    for turn in (1, -1):  # The lower half of a card is the upper half turned round.
        art.render(painter, f"rank-{card.rank}", QRectF(-46, -65, 21, 29))
        art.render(painter, suit, QRectF(-44.5, -34, 18, 18))
        if court:
            art.render(painter, f"court-{card.rank}", QRectF(-18, -46, 36, 32))
            art.render(painter, suit, QRectF(-17, -9, 16, 16))
        for x, y in _PIPS.get(card.rank, ()):
            is_in_this_half = y <= 0 if turn == 1 else y > 0
            if is_in_this_half:
                art.render(painter, suit, QRectF(turn * x * 14.5 - 10, turn * y * 42 - 10, 20, 20))
        painter.rotate(180)
    painter.restore()


def stamp_card(painter: QPainter, rect: QRectF, spot: Spot, covered: bool, style: CardStyle) -> None:
    """Draw the card from a cached picture at the screen's own resolution, with a soft shadow."""
    ratio = painter.device().devicePixelRatioF()
    width = round(rect.width())
    key = f"{spot.card} {spot.hole} {covered} {style.classic} {style.colours} {width} {ratio}"
    pixmap = QPixmap()
    margin = 3
    if not QPixmapCache.find(key, pixmap):
        face = QRectF(margin, margin, width, round(width * ASPECT))
        pixmap = QPixmap(round((face.width() + 2 * margin) * ratio), round((face.height() + 2 * margin) * ratio))
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as inner:
            inner.setRenderHint(QPainter.RenderHint.Antialiasing)
            inner.setPen(Qt.PenStyle.NoPen)
            inner.setBrush(QColor(0, 0, 0, 45))
            inner.drawRoundedRect(face.adjusted(-2, 0, 1, 2.5), width * 0.11, width * 0.11)
            draw_card(inner, face, spot, covered, style)
        QPixmapCache.insert(key, pixmap)
    painter.drawPixmap(QPointF(round(rect.x()) - margin, round(rect.y()) - margin), pixmap)
