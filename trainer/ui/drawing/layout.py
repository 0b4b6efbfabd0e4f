"""Where seats and cards go: around a table, or in rows for a page."""

from collections.abc import Iterator
from math import ceil
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from trainer.quiz.model.scene import Scene
from trainer.ui.drawing.cards import ASPECT, INDEX_SHARE

if TYPE_CHECKING:  # Start-up shows no line-up, so each function imports it when there is one.
    from trainer.ui.drawing.grid import Grid

LIFT = 0.11
"""Of a card's height."""
POINTER = 0.5
PLATE = 2.25
LINE = 1.3
"""In ems: the room over the cards for a pointer, the row under them, and each caption."""
_STEP = INDEX_SHARE + 0.03

# Seats as (x, row), clockwise from the dealer's left, with the dealer at the bottom. x runs from 0 to 1
# across the room that a seat can move in. Each plan also has its number of rows and a seat's share of the width.
_PLANS: dict[int, tuple[float, float, list[tuple[float, float]]]] = {
    1: (2.0, 0.96, [(0.5, 0.62)]),
    2: (2.0, 0.455, [(0.01, 0.66), (0.99, 0.66)]),
    3: (2.7, 0.455, [(0, 1.6), (0.5, 0), (1, 1.6)]),
    4: (2.7, 0.455, [(0.02, 1.62), (0.02, 0.06), (0.98, 0.06), (0.98, 1.62)]),
    5: (3.1, 0.37, [(0.04, 2.08), (0, 1.02), (0.5, 0), (1, 1.02), (0.96, 2.08)]),
    6: (3.1, 0.37, [(0.04, 2.08), (0, 1.04), (0.14, 0), (0.86, 0), (1, 1.04), (0.96, 2.08)]),
    7: (4.0, 0.36, [(0.05, 3), (0, 2), (0, 1), (0.5, 0), (1, 1), (1, 2), (0.95, 3)]),
    8: (4.0, 0.36, [(0.05, 3), (0, 2), (0, 1), (0.16, 0), (0.84, 0), (1, 1), (1, 2), (0.95, 3)]),
}
# The same seats, drawn back to make room for a line-up.
_SIDES: list[tuple[float, float]] = [(0.03, 3), (0, 2), (0, 1), (0.03, 0), (0.97, 0), (1, 1), (1, 2), (0.97, 3)]
_DRAWN_BACK: dict[int, tuple[float, float, list[tuple[float, float]]]] = {
    1: (3.3, 0.7, [(0.5, 2.2)]),
    2: (3.5, 0.385, [(0.1, 2.45), (0.9, 2.45)]),
    3: (4.2, 0.29, [(0.03, 3.15), (0.5, 0), (0.97, 3.15)]),
    4: (4.2, 0.29, [(0.03, 3.15), (0.03, 0.05), (0.97, 0.05), (0.97, 3.15)]),
    5: (4.0, 0.275, [(0.03, 2.8), (0, 1.3), (0.5, 0), (1, 1.3), (0.97, 2.8)]),
    6: (4.0, 0.275, [(0.03, 2.85), (0, 1.5), (0.03, 0.15), (0.97, 0.15), (1, 1.5), (0.97, 2.85)]),
    7: (4.0, 0.275, [*_SIDES[:3], (0.5, 0), *_SIDES[5:]]),
    8: (4.0, 0.275, _SIDES),
}


# Five seats as the third of them sees the table: from the bottom, with the dealer across it. The second plan is drawn
# back. Each also has the size of that seat's cards against the others'.
_FROM_A_SEAT: tuple[tuple[float, float, list[tuple[float, float]], float], ...] = (
    (3.3, 0.36, [(0.88, 0.08), (1, 1.1), (0.5, 2.13), (0, 1.1), (0.12, 0.08)], 1.42),
    (4.2, 0.275, [(0.97, 0.2), (1, 1.55), (0.5, 2.98), (0, 1.55), (0.03, 0.2)], 1.5),
)


def _plan(seats: int, lined_up: bool) -> tuple[float, float, list[tuple[float, float]]]:
    if seats in _PLANS:
        return (_DRAWN_BACK if lined_up else _PLANS)[seats]
    rows, share, places = _crowded_plan(seats)
    return rows, min(share, 0.25) if lined_up else share, places


def _crowded_plan(seats: int) -> tuple[float, float, list[tuple[float, float]]]:
    """For more seats than are ever dealt: round the edge of a grid, from the middle of its bottom row."""
    columns = 3 if seats <= 10 else 4 if seats <= 14 else 6
    rows = ceil(seats / 2) - columns + 2
    left = [(0, row) for row in range(rows - 1, 0, -1)]
    bottom = [(column, rows - 1) for column in range(1, columns // 2)]
    ring = [*bottom, *left, *((column, 0) for column in range(columns))]
    ring += [(columns - 1, row) for row in range(1, rows)]
    ring += [(column, rows - 1) for column in range(columns - 2, columns // 2 - 1, -1)]
    return rows + 0.15, 0.92 / columns, [(column / (columns - 1), row) for column, row in ring[:seats]]


class Layout(NamedTuple):
    cells: list[QRectF]
    """For each seat: its cards, plate and captions."""
    middle: QRectF
    """For the plaque, the pots and the common card."""
    card_width: float
    em: float
    dealer: QPointF | None = None
    grid: "Grid | None" = None
    """For the line-up."""
    own: tuple[int, float] = (0, 0)
    """The seat from which the table is seen, and the width of its cards."""

    def at(self, seat: int) -> "Layout":
        """With the cards of the size that they have at this seat."""
        return self._replace(card_width=self.own[1]) if seat == self.own[0] else self

    @property
    def card_height(self) -> float:
        return self.card_width * ASPECT

    @property
    def head_room(self) -> float:
        return self.card_height * LIFT + self.em * POINTER

    def cards(self, seat: int, count: int) -> list[QRectF]:
        cell = self.cells[seat - 1]
        own = self.at(seat)
        width = own.card_width
        step = min(width * 1.06, (cell.width() - width) / max(count - 1, 1))
        left = cell.center().x() - (width + step * (count - 1)) / 2
        return [
            QRectF(left + step * index, cell.top() + own.head_room, width, own.card_height) for index in range(count)
        ]

    def plate(self, seat: int) -> QRectF:
        cell = self.cells[seat - 1]
        own = self.at(seat)
        top = cell.top() + own.head_room + own.card_height
        return QRectF(cell.left(), top + self.em * 0.35, cell.width(), self.em * (PLATE - 0.5))

    def caption(self, seat: int, line: int) -> QRectF:
        plate = self.plate(seat)
        return QRectF(plate.left(), plate.bottom() + self.em * (0.15 + LINE * line), plate.width(), self.em * LINE)


def part_way(start: QRectF, end: QRectF, progress: float) -> QRectF:
    return QRectF(
        start.topLeft() + (end.topLeft() - start.topLeft()) * progress,
        start.size() + (end.size() - start.size()) * progress,
    )


def _slots(scene: Scene) -> int:
    """In a hand that is played from a seat, the cards keep one size from round to round."""
    least = 4 if not scene.own_seat else 5 if scene.button else 7
    return max(least, *(len(seat.spots) for seat in scene.seats))


def _cell_height(card_width: float, em: float, lines: int) -> float:
    return card_width * ASPECT * (1 + LIFT) + em * (POINTER + PLATE + LINE * lines)


def rim(size: QSizeF) -> float:
    return min(size.width(), size.height()) * 0.024


def around_table(scene: Scene, size: QSizeF, em: float) -> Layout:
    seated = seats_around(scene, size, em, scene.line_up is not None)
    if not scene.line_up:
        return seated
    from trainer.ui.drawing.grid import grid_in

    head = seated.card_height + seated.em * 1.5 if scene.common else seated.em * (2.9 if scene.pots else 2.1)
    gap = seated.em * 0.4
    rooms = (room.adjusted(0, head + gap, 0, 0) for room in _left_free(_felt(size), seated))
    grid = max((grid_in(scene, room, em * 1.08, size.height() / 8) for room in rooms), key=lambda grid: grid.worth)
    return seated._replace(
        middle=QRectF(grid.panel.translated(0, -gap - head).topLeft(), QSizeF(grid.panel.width(), head)), grid=grid
    )


def _felt(size: QSizeF) -> QRectF:
    edge = rim(size) + 6
    return QRectF(0, 0, size.width(), size.height()).adjusted(edge * 1.6, edge, -edge * 1.6, -edge)


def seats_around(scene: Scene, size: QSizeF, em: float, lined_up: bool) -> Layout:
    """Room for two captions is kept from the start. With `lined_up` the seats are drawn back."""
    rows, share, places, larger = _FROM_A_SEAT[lined_up] if scene.own_seat else (*_plan(len(scene.seats), lined_up), 1)
    felt = _felt(size)
    width = felt.width() * share
    height = felt.height() / rows
    em = max(min(em, height / 10.8, width / (13 if lined_up else 15)), 4)
    tallest = (height - _cell_height(0, em, 2)) / ASPECT / (1 + LIFT)
    step = _STEP if len(places) > 1 else 1.06  # Cards that are to be picked lie apart.
    has_faces = scene.own_seat or any(spot.card for seat in scene.seats for spot in seat.spots)
    largest = felt.height() / (5.4 if has_faces else 8.5)
    card_width = max(round(min(width / (1 + step * (_slots(scene) - 1)), tallest, largest)), 4)
    used = _cell_height(card_width, em, 2)
    cells = [
        QRectF(felt.left() + x * (felt.width() - width), felt.top() + row * height + (height - used) / 2, width, used)
        for x, row in places
    ]
    dealer = QPointF(size.width() / 2, size.height() - rim(size) - 2)
    if own := scene.own_seat:
        own_width = round(card_width * larger)
        cell = cells[own - 1]
        cell.adjust(width * (1 - larger) / 2, 0, width * (larger - 1) / 2, 0)
        cell.setHeight(_cell_height(own_width, em, 2))
        cell.moveBottom(felt.bottom())
        top = cells[0].bottom() - em * 2 * LINE
        middle = QRectF(felt.left() + width + 4, top, felt.width() - 2 * width - 8, cell.top() - top)
        return Layout(cells, middle, card_width, em, QPointF(dealer.x(), rim(size) + em * 0.5), own=(own, own_width))
    if len(cells) <= 2:
        middle = QRectF(felt.left(), felt.top(), felt.width(), cells[0].top() - felt.top())
    elif len(cells) <= 4:
        middle = QRectF(felt.left(), cells[1].bottom(), felt.width(), cells[0].top() - cells[1].bottom())
    else:
        top = min(cell.bottom() for cell in cells)
        middle = QRectF(felt.left() + width + 4, top, felt.width() - 2 * width - 8, cells[0].top() - top)
    return Layout(cells, middle, card_width, em, dealer)


def _left_free(felt: QRectF, seated: Layout) -> Iterator[QRectF]:
    """The room across the felt between a few seats, and the room down it between more than two."""
    cells = seated.cells
    em = seated.em
    insets = [felt.width() * 0.05] if len(cells) <= 4 else []
    insets += [cells[0].width() + felt.width() * 0.03] if len(cells) > 2 else []
    for inset in insets:
        room = felt.adjusted(inset, em * 0.4, -inset, -em * 1.4)
        for cell in cells:
            if cell.right() > room.left() and cell.left() < room.right():
                if cell.center().y() < felt.center().y():
                    room.setTop(max(room.top(), cell.bottom() + em * 0.4))
                else:
                    room.setBottom(min(room.bottom(), cell.top() - em * 0.2))
        yield room


def in_rows(scene: Scene, width: float, em: float, card_width: float) -> tuple[Layout, float]:
    """A heading and then the seats side by side, as many to a row as fit, and the line-up. Also gives the height."""
    margin = em * 0.7
    lines = max(len(seat.captions) for seat in scene.seats)
    spread = 1 + _STEP * (_slots(scene) - 1)
    room = max(width - 2 * margin, 1)
    gap = em * 2.4
    columns = max(min(int(room / (max(card_width * spread * 0.85, em * 11) + gap)), len(scene.seats)), 1)
    columns = ceil(len(scene.seats) / ceil(len(scene.seats) / columns))
    pitch = room / columns
    card_width = max(min(card_width, (pitch - gap) / spread), 4)
    has_cards = scene.common or scene.stacks
    middle = QRectF(
        margin,
        margin * 0.7,
        room,
        max(card_width * ASPECT + em * 1.5 if has_cards else 0, em * (3 if scene.pots else 2 if scene.title else 0)),
    )
    height = _cell_height(card_width, em, lines) + em * 0.4
    cells = [
        QRectF(
            margin + pitch * (index % columns) + gap / 2,
            middle.bottom() + height * (index // columns),
            pitch - gap,
            height,
        )
        for index in range(len(scene.seats))
    ]
    placed = Layout(cells, middle, card_width, em)
    bottom = cells[-1].bottom()
    if not scene.line_up:
        return placed, bottom + margin * 0.7
    from trainer.ui.drawing.grid import grid_in

    # A grid lies in the middle of its room, so the room is moved up by what the first try leaves over.
    ample = QRectF(margin, bottom, room, em * 100)
    tall = grid_in(scene, ample, em, card_width * 0.9).panel.height()
    grid = grid_in(scene, ample.translated(0, (tall - ample.height()) / 2), em, card_width * 0.9)
    return placed._replace(grid=grid), grid.panel.bottom() + margin
