"""Where each seat goes round the table, in proportions that suit any size of window."""

from math import ceil
from typing import NamedTuple

from trainer.quiz.model.scene import Scene

Place = tuple[float, float]
"""A seat's x, from 0 to 1 across the room that a seat can move in, and its row, counted from the top."""


class Seating(NamedTuple):
    rows: float
    """How many seats, one over another, would fill the height of the felt."""
    share: float
    """A seat's share of the felt's width."""
    places: list[Place]
    """Clockwise from the dealer's left."""


# By the number of seats, with the dealer at the bottom.
_USUAL = {
    1: Seating(2.0, 0.96, [(0.5, 0.62)]),
    2: Seating(2.0, 0.455, [(0.01, 0.66), (0.99, 0.66)]),
    3: Seating(2.7, 0.455, [(0, 1.6), (0.5, 0), (1, 1.6)]),
    4: Seating(2.7, 0.455, [(0.02, 1.62), (0.02, 0.06), (0.98, 0.06), (0.98, 1.62)]),
    5: Seating(3.1, 0.37, [(0.04, 2.08), (0, 1.02), (0.5, 0), (1, 1.02), (0.96, 2.08)]),
    6: Seating(3.1, 0.37, [(0.04, 2.08), (0, 1.04), (0.14, 0), (0.86, 0), (1, 1.04), (0.96, 2.08)]),
    7: Seating(4.0, 0.36, [(0.05, 3), (0, 2), (0, 1), (0.5, 0), (1, 1), (1, 2), (0.95, 3)]),
    8: Seating(4.0, 0.36, [(0.05, 3), (0, 2), (0, 1), (0.16, 0), (0.84, 0), (1, 1), (1, 2), (0.95, 3)]),
}

# The same seats, drawn back to make room for a line-up.
_LEFT_SIDE: list[Place] = [(0.03, 3), (0, 2), (0, 1)]
_RIGHT_SIDE: list[Place] = [(1, 1), (1, 2), (0.97, 3)]
_DRAWN_BACK = {
    1: Seating(3.3, 0.7, [(0.5, 2.2)]),
    2: Seating(3.5, 0.385, [(0.1, 2.45), (0.9, 2.45)]),
    3: Seating(4.2, 0.29, [(0.03, 3.15), (0.5, 0), (0.97, 3.15)]),
    4: Seating(4.2, 0.29, [(0.03, 3.15), (0.03, 0.05), (0.97, 0.05), (0.97, 3.15)]),
    5: Seating(4.0, 0.275, [(0.03, 2.8), (0, 1.3), (0.5, 0), (1, 1.3), (0.97, 2.8)]),
    6: Seating(4.0, 0.275, [(0.03, 2.85), (0, 1.5), (0.03, 0.15), (0.97, 0.15), (1, 1.5), (0.97, 2.85)]),
    7: Seating(4.0, 0.275, [*_LEFT_SIDE, (0.5, 0), *_RIGHT_SIDE]),
    8: Seating(4.0, 0.275, [*_LEFT_SIDE, (0.03, 0), (0.97, 0), *_RIGHT_SIDE]),
}

# Five seats as the third of them sees the table: from the bottom, with the dealer across it. The middle is always
# left free for a line-up, so that no card moves when one comes.
_FROM_A_SEAT = Seating(3.5, 0.285, [(0.985, 0.08), (1, 1.2), (0.5, 2.5), (0, 1.2), (0.015, 0.08)])


def seating_of(scene: Scene, drawn_back: bool) -> Seating:
    seats = len(scene.seats)
    if scene.own_seat:
        return _FROM_A_SEAT
    if seats in _USUAL:
        return _DRAWN_BACK[seats] if drawn_back else _USUAL[seats]
    return _crowded(seats, drawn_back)


def _crowded(seats: int, drawn_back: bool) -> Seating:
    """More seats than are ever dealt go round the edge of a grid."""
    if seats <= 10:
        columns = 3
    elif seats <= 14:
        columns = 4
    else:
        columns = 6
    rows = ceil(seats / 2) - columns + 2  # The edge of a grid has 2 * (rows + columns - 2) places.
    bottom_left = [(column, rows - 1) for column in range(1, columns // 2)]
    left = [(0, row) for row in range(rows - 1, 0, -1)]
    top = [(column, 0) for column in range(columns)]
    right = [(columns - 1, row) for row in range(1, rows)]
    bottom_right = [(column, rows - 1) for column in range(columns - 2, columns // 2 - 1, -1)]
    ring = [*bottom_left, *left, *top, *right, *bottom_right]
    share = 0.92 / columns
    if drawn_back:
        share = min(share, 0.25)
    return Seating(rows + 0.15, share, [(column / (columns - 1), row) for column, row in ring[:seats]])
