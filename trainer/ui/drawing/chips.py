"""Chips in the usual casino colours. Each has its value on top, so that colour is never needed."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPen

from trainer.engine.rules.betting import CHIPS
from trainer.ui.drawing.canvas import Canvas

# In chip widths.
FACE = 0.56  # The height of a chip's face, seen at a slant.
THICK = 0.17  # The height of its edge.
PITCH = 1.1  # From one stack to the next.

TALLEST = 4
"""No amount needs more of one chip, until it is past the largest."""


LEGIBLE_PIXELS = 12
"""A chip must be wider than this to have its value written on it."""
SPOT_DEGREES = 18


class ChipLook(NamedTuple):
    clay: str
    spots: str
    words: str
    lettering: str
    outline: str = "#0b120e"


LOOKS = {
    1: ChipLook("#f3efe4", "#3566c4", "1", lettering="#14201b"),
    5: ChipLook("#cf2f27", "#ffffff", "5", lettering="#ffffff"),
    25: ChipLook("#2fae62", "#ffffff", "25", lettering="#14201b"),
    100: ChipLook("#26262a", "#ffffff", "100", lettering="#ffffff", outline="#c9c9cf"),
    500: ChipLook("#7a4fc0", "#ffffff", "500", lettering="#ffffff"),
    1_000: ChipLook("#f2c230", "#26262a", "1K", lettering="#14201b"),
}


def stacks(amount: int) -> list[tuple[int, int]]:
    """The stacks that make up the amount, each as its chip's value and its height, the largest chips first."""
    found = []
    for chip in reversed(CHIPS):
        count, amount = divmod(amount, chip)
        if count:
            found.append((chip, count))
    return found


def can_be_read(amount: int) -> bool:
    return all(count <= TALLEST for _, count in stacks(amount))


def stacks_width(amount: int, width: float) -> float:
    return len(stacks(amount)) * width * PITCH


def stacks_height(width: float) -> float:
    return width * (FACE + THICK * TALLEST)


def draw_stacks(canvas: Canvas, centre: QPointF, width: float, amount: int) -> None:
    """Draw the stacks of an amount side by side, round the centre. `width` is one chip's."""
    left = centre.x() - stacks_width(amount, width) / 2
    foot = centre.y() + stacks_height(width) / 2
    tallest = min(max((count for _, count in stacks(amount)), default=0), TALLEST)
    foot -= (TALLEST - tallest) * width * THICK / 2
    for place, (chip, count) in enumerate(stacks(amount)):
        look = LOOKS[chip]
        across = left + width * (PITCH * place + (PITCH - 1) / 2)
        for level in range(1, min(count, TALLEST) + 1):
            face = QRectF(across, foot - width * (FACE + THICK * level), width, width * FACE)
            _draw_chip(canvas, face, look, level)
        if width > LEGIBLE_PIXELS:
            canvas.text(face, look.words, width * 0.4, canvas.ink.black_in_print(look.lettering), bold=True)


def _draw_chip(canvas: Canvas, face: QRectF, look: ChipLook, level: int) -> None:
    painter = canvas.painter
    ink = canvas.ink
    thick = face.width() * THICK
    clay = QColor(ink.white_in_print(look.clay))
    line = QPen(QColor(ink.black_in_print(look.outline)), face.width() / 30)
    edge = QPainterPath()
    edge.arcMoveTo(face, 180)
    edge.arcTo(face.translated(0, thick), 180, 180)
    edge.arcTo(face, 0, -180)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.fillPath(edge, clay.darker(115))
    spot_angles = (205, 260, 315) if level % 2 else (230, 285)  # Out of step from chip to chip.
    for angle in spot_angles:
        spot = QPainterPath()
        spot.arcMoveTo(face, angle)
        spot.arcTo(face.translated(0, thick), angle, SPOT_DEGREES)
        spot.arcTo(face, angle + SPOT_DEGREES, -SPOT_DEGREES)
        painter.fillPath(spot, QColor(ink.white_in_print(look.spots)))
    painter.strokePath(edge, line)
    painter.setPen(line)
    painter.setBrush(clay)
    painter.drawEllipse(face)
