"""Chips in the usual casino colours. Each has its value on top, so that colour is never needed."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPen

from trainer.engine.rules.betting import CHIPS
from trainer.ui.drawing.canvas import Canvas

FACE = 0.56
THICK = 0.17
PITCH = 1.1
"""Of a chip's width: the height of its face as it is seen, its edge, and the room that a stack takes."""
TALLEST = 4
"""No amount needs more of one chip, until it is past the largest."""


class ChipLook(NamedTuple):
    clay: str
    spots: str
    words: str


LOOKS = {
    1: ChipLook("#f3efe4", "#3566c4", "1"),
    5: ChipLook("#cf2f27", "#ffffff", "5"),
    25: ChipLook("#2fae62", "#ffffff", "25"),
    100: ChipLook("#26262a", "#ffffff", "100"),
    500: ChipLook("#7a4fc0", "#ffffff", "500"),
    1_000: ChipLook("#f2c230", "#26262a", "1K"),
}


def stacks(amount: int) -> list[tuple[int, int]]:
    """The value and the height of each, the largest chips first."""
    found = []
    for chip in reversed(CHIPS):
        count, amount = divmod(amount, chip)
        found += [(chip, count)] if count else []
    return found


def can_be_read(amount: int) -> bool:
    return all(count <= TALLEST for _, count in stacks(amount))


def stacks_width(amount: int, width: float) -> float:
    return len(stacks(amount)) * width * PITCH


def stacks_height(width: float) -> float:
    return width * (FACE + THICK * TALLEST)


def draw_stacks(canvas: Canvas, centre: QPointF, width: float, amount: int) -> None:
    """Side by side, in the middle of the room that the tallest would need. `width` is one chip's."""
    left = centre.x() - stacks_width(amount, width) / 2
    foot = centre.y() + stacks_height(width) / 2
    tallest = min(max((count for _, count in stacks(amount)), default=0), TALLEST)
    foot -= (TALLEST - tallest) * width * THICK / 2
    for place, (chip, count) in enumerate(stacks(amount)):
        across = left + width * (PITCH * place + (PITCH - 1) / 2)
        for level in range(1, min(count, TALLEST) + 1):
            face = QRectF(across, foot - width * (FACE + THICK * level), width, width * FACE)
            _draw_chip(canvas, face, LOOKS[chip], level)
        if width > 12:
            canvas.text(face, LOOKS[chip].words, width * 0.4, "#000000" if canvas.ink.printed else _ink(chip), True)


def _ink(chip: int) -> str:
    return "#14201b" if chip in (1, 25, 1_000) else "#ffffff"


def _draw_chip(canvas: Canvas, face: QRectF, look: ChipLook, level: int) -> None:
    painter = canvas.painter
    width = face.width()
    thick = face.width() * THICK
    clay = QColor("#ffffff" if canvas.ink.printed else look.clay)
    line = QPen(
        QColor("#000000" if canvas.ink.printed else "#0b120e" if look is not LOOKS[100] else "#c9c9cf"), width / 30
    )
    edge = QPainterPath()
    edge.arcMoveTo(face, 180)
    edge.arcTo(face.translated(0, thick), 180, 180)
    edge.arcTo(face, 0, -180)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.fillPath(edge, clay.darker(115))
    for angle in (205, 260, 315) if level % 2 else (230, 285):  # Edge spots, out of step from chip to chip.
        spot = QPainterPath()
        spot.arcMoveTo(face, angle)
        spot.arcTo(face.translated(0, thick), angle, 18)
        spot.arcTo(face, angle + 18, -18)
        painter.fillPath(spot, QColor("#ffffff" if canvas.ink.printed else look.spots))
    painter.strokePath(edge, line)
    painter.setPen(line)
    painter.setBrush(clay)
    painter.drawEllipse(face)
