"""Chips in the usual casino colours. Each has its value on top, so that colour is never needed."""

from collections.abc import Sequence
from itertools import chain, islice, repeat
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPen

from trainer.engine.rules.chips import CUT_STACK, Stack, Stacks
from trainer.ui.drawing.canvas import Canvas

# In chip widths.
FACE = 0.48  # The height of a chip's face, seen at a slant.
THICK = 0.135  # The height of its edge.
PITCH = 1.22  # From one stack to the next.
STEP = 0.13  # How far the upper part of a tall bet is set to one side.

STEP_EVERY = 4
"""A bet of more than five chips is stepped after this many, so that its height is seen without counting."""
MOST_DRAWN = 60
"""Stacks in one place."""
LEGIBLE_PIXELS = 15
"""A chip must be wider than this to have its value written on it."""
SPOT_DEGREES = 18


class ChipLook(NamedTuple):
    clay: str
    spots: str
    lettering: str
    outline: str = "#0b120e"


LOOKS = {
    1: ChipLook("#f3efe4", "#3566c4", lettering="#14201b"),
    2: ChipLook("#f2a7c3", "#ffffff", lettering="#14201b"),
    5: ChipLook("#cf2f27", "#ffffff", lettering="#ffffff"),
    10: ChipLook("#3f7fe0", "#ffffff", lettering="#ffffff"),
    25: ChipLook("#2fae62", "#ffffff", lettering="#14201b"),
    100: ChipLook("#26262a", "#ffffff", lettering="#ffffff", outline="#c9c9cf"),
    500: ChipLook("#7a4fc0", "#ffffff", lettering="#ffffff"),
    1_000: ChipLook("#f2c230", "#26262a", lettering="#14201b"),
}
OTHER = ChipLook("#b9bcc2", "#26262a", lettering="#14201b")
"""For a value that only somebody's own question has."""


def in_a_row(stacks: Stacks) -> list[Stack]:
    each = chain.from_iterable(repeat(stack, count) for stack, count in stacks.items())
    return list(islice(each, MOST_DRAWN))


def row_size(row: Sequence[Stack], width: float) -> QSizeF:
    """The room that stacks take side by side. `width` is one chip's."""
    tallest = max((stack.height for stack in row), default=0)
    return QSizeF(len(row) * PITCH, FACE + THICK * tallest) * width


def width_to_fit(row: Sequence[Stack], room: QSizeF, widest: float) -> float:
    """The width of a chip at which the stacks fit the room."""
    size = row_size(row, 1)
    return max(min(widest, room.width() / max(size.width(), 1), room.height() / size.height()), 1)


def draw_row(canvas: Canvas, centre: QPointF, width: float, row: Sequence[Stack]) -> None:
    """Draw stacks side by side, round the centre. `width` is one chip's."""
    size = row_size(row, width)
    left = centre.x() - size.width() / 2 + width * (PITCH - 1 - STEP) / 2
    foot = centre.y() + size.height() / 2
    for place, stack in enumerate(row):
        _draw_stack(canvas, QPointF(left + width * PITCH * place, foot), width, stack)


def _draw_stack(canvas: Canvas, foot: QPointF, width: float, stack: Stack) -> None:
    look = LOOKS.get(stack.chip, OTHER)
    is_stepped = stack.height % CUT_STACK != 0 and stack.height > CUT_STACK
    for level in range(stack.height):
        aside = STEP if is_stepped and level // STEP_EVERY % 2 else 0
        top = foot.y() - width * (FACE + THICK * (level + 1))
        face = QRectF(foot.x() + width * aside, top, width, width * FACE)
        _draw_chip(canvas, face, look, level)
    if width > LEGIBLE_PIXELS:
        value = "1K" if stack.chip == 1_000 else str(stack.chip)
        canvas.text(face, value, width * 0.4, canvas.ink.black_in_print(look.lettering), bold=True)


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
