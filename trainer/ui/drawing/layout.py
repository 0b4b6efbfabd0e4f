"""Where seats and cards go: around a table, or in rows for a page."""

from collections.abc import Iterator
from math import ceil
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from trainer.quiz.model.scene import Scene, Seat
from trainer.ui.drawing.canvas import SMALLEST_PIXELS
from trainer.ui.drawing.cards import APART_STEP, ASPECT, OVERLAPPING_STEP
from trainer.ui.drawing.seating import seating_of

if TYPE_CHECKING:  # Start-up shows no line-up, so each function imports it when there is one.
    from trainer.ui.drawing.grid import Grid

LIFT = 0.11
"""How far a card that plays is raised, in card heights."""

# The parts of a seat, in ems.
POINTER = 0.5  # The room over the cards for a pointer.
PLATE = 2.25  # The row of pills under the cards.
LINE = 1.3  # Each caption.
CHIPS_EMS = 3.2  # The height of a bet, which reaches a little way into the head room of the seat below.
MOVES_EMS = 33  # The width of the learner's buttons.

CAPTIONS = 2
"""Round a table, every seat keeps room for this many captions, so that nothing moves when they appear."""

# The learner's own seat, as shares of the felt.
OWN_WIDTH = 0.68
MOVES_WIDTH = 0.92
OWN_CARD = 0.118  # A card's width, against the felt's height.
OWN_EM = 1 / 33  # Against the felt's height.


class Layout(NamedTuple):
    cells: list[QRectF]
    """For each seat: its cards, plate and captions."""
    middle: QRectF
    """For the plaque, the pots and the common card."""
    card_width: float
    em: float
    dealer: QPointF | None = None
    """None where the seats lie in rows, and not round a table."""
    grid: "Grid | None" = None
    """For the line-up."""
    own_seat: int | None = None
    """The seat from which the table is seen, whose cards are larger."""
    own_card_width: float = 0
    own_em: float = 0
    places: int = 0
    """If not 0, every hand has this many places and fills them from the left, so that no card moves as more come."""

    def at(self, seat: int) -> "Layout":
        """This layout with the given seat's sizes, which are larger for the learner's own."""
        return self._replace(card_width=self.own_card_width, em=self.own_em) if seat == self.own_seat else self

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
        places = max(count, self.places)
        step = min(width * APART_STEP, (cell.width() - width) / max(places - 1, 1))
        left = cell.center().x() - (width + step * (places - 1)) / 2
        return [
            QRectF(left + step * index, cell.top() + own.head_room, width, own.card_height) for index in range(count)
        ]

    def spots(self, seat: Seat) -> list[QRectF]:
        """Where each of the seat's cards lies."""
        rects = self.cards(seat.number, len(seat.spots) + len(seat.gaps))
        return [rects[place] for place in seat.places]

    def hand(self, seat: int) -> QRectF:
        """The room of a whole hand, where hands have fixed places."""
        rects = self.cards(seat, self.places)
        return rects[0].united(rects[-1])

    def plate(self, seat: int) -> QRectF:
        cell = self.cells[seat - 1]
        own = self.at(seat)
        top = cell.top() + own.head_room + own.card_height
        return QRectF(cell.left(), top + own.em * 0.35, cell.width(), own.em * (PLATE - 0.5))

    def caption(self, seat: int, line: int) -> QRectF:
        plate = self.plate(seat)
        em = self.at(seat).em
        return QRectF(plate.left(), plate.bottom() + em * (0.15 + LINE * line), plate.width(), em * LINE)

    def _captions(self, seat: int) -> QRectF:
        return self.caption(seat, 0).united(self.caption(seat, CAPTIONS - 1))

    @property
    def moves(self) -> QRectF:
        """The room for the learner's buttons, which is where the captions come once the hand is over."""
        assert self.own_seat
        room = self._captions(self.own_seat)
        wanted = min(self.own_em * MOVES_EMS, room.width() * MOVES_WIDTH / OWN_WIDTH)
        wider = (wanted - room.width()) / 2
        return room.adjusted(-wider, self.own_em * 0.1, wider, self.own_em * 0.4)

    def has_room_for_chips(self, seat: Seat) -> bool:
        """Chips lie where the captions will go, or at the learner's table in the middle, if no line-up is there."""
        if seat.captions or seat.number == self.own_seat:
            return bool(self.own_seat) and not self.grid
        return True

    def chips(self, seat: Seat) -> QRectF:
        """The room for the chips in front of a seat."""
        cell = self.cells[seat.number - 1]
        room = self._captions(seat.number).translated(0, self.em * -0.05)
        room.setHeight(self.em * CHIPS_EMS)
        if seat.number == self.own_seat:
            room.moveCenter(QPointF(cell.center().x(), cell.top() - self.em * 1.3))
        elif self.own_seat and seat.captions:
            inwards = 1 if cell.center().x() < self.middle.center().x() else -1
            room.setWidth(self.middle.width() * 0.45)
            from_the_hand = (cell.width() + room.width() + self.em) / 2
            room.moveCenter(self.hand(seat.number).center() + QPointF(inwards * from_the_hand, 0))
        return room


def part_way(start: QRectF, end: QRectF, progress: float) -> QRectF:
    return QRectF(
        start.topLeft() + (end.topLeft() - start.topLeft()) * progress,
        start.size() + (end.size() - start.size()) * progress,
    )


def _cards_per_seat(scene: Scene) -> int:
    """How many cards a seat keeps room for. In a hand played from a seat, that is as many as it will ever hold."""
    if not scene.own_seat:
        least = 4
    elif scene.button:  # A draw game.
        least = 5
    else:
        least = 7
    return max(least, *(len(seat.spots) for seat in scene.seats))


def _cell_height(card_width: float, em: float, lines: int) -> float:
    return card_width * ASPECT * (1 + LIFT) + em * (POINTER + PLATE + LINE * lines)


def rim(size: QSizeF) -> float:
    """The width of the leather round the felt."""
    return min(size.width(), size.height()) * 0.024


def around_table(scene: Scene, size: QSizeF, em: float) -> Layout:
    seated = seats_around(scene, size, em, scene.line_up is not None)
    if not scene.line_up:
        return seated
    from trainer.ui.drawing.grid import grid_in

    # What would lie in the middle goes in one row over the line-up.
    if scene.common:
        head_height = seated.card_height + seated.em * 1.5
    elif scene.pots:
        head_height = seated.em * 2.9
    else:
        head_height = seated.em * 2.1
    gap = seated.em * 0.4
    rooms = [room.adjusted(0, head_height + gap, 0, 0) for room in _free_rooms(_felt(size), seated)]
    grids = [grid_in(scene, room, em * 1.08, largest=size.height() / 8) for room in rooms]
    best = max(grids, key=lambda grid: grid.worth)
    middle = QRectF(best.panel.left(), best.panel.top() - (gap + head_height), best.panel.width(), head_height)
    return seated._replace(middle=middle, grid=best)


def _felt(size: QSizeF) -> QRectF:
    edge = rim(size) + 6
    return QRectF(0, 0, size.width(), size.height()).adjusted(edge * 1.6, edge, -edge * 1.6, -edge)


def seats_around(scene: Scene, size: QSizeF, em: float, lined_up: bool) -> Layout:
    """The seats round a table of this size, with no line-up yet. With `lined_up` they are drawn back for one."""
    seating = seating_of(scene, drawn_back=lined_up)
    felt = _felt(size)
    width = felt.width() * seating.share
    row_height = felt.height() / seating.rows
    ems_across = 13 if lined_up else 15
    if scene.own_seat:
        ems_across = 11
    own_em = max(min(em, felt.height() * OWN_EM), SMALLEST_PIXELS)
    em = min(em, row_height / 10.8, width / ems_across)  # A seat is at least so many ems each way.
    em = max(em, SMALLEST_PIXELS)
    card_width = _card_width(scene, QSizeF(width, row_height), em, felt)
    height = _cell_height(card_width, em, CAPTIONS)
    cells = []
    for x, row in seating.places:
        left = felt.left() + x * (felt.width() - width)
        top = felt.top() + row * row_height + (row_height - height) / 2
        cells.append(QRectF(left, top, width, height))
    if not scene.own_seat:
        dealer = QPointF(size.width() / 2, size.height() - rim(size) - 2)
        middle = _middle(felt, cells)
        if len(cells) > 4 and any(pot.stacks for pot in scene.pots):  # A pot is split right in front of the dealer.
            middle.setLeft(max(middle.left(), cells[0].right()))
            middle.setRight(min(middle.right(), cells[-1].left()))
            middle.setBottom(felt.bottom() - em)
        return Layout(cells, middle, card_width, em, dealer)

    places = _cards_per_seat(scene)
    own_width = felt.width() * OWN_WIDTH
    by_width = own_width / (1 + OVERLAPPING_STEP * (places - 1))
    own_card_width = max(round(min(by_width, felt.height() * OWN_CARD)), SMALLEST_PIXELS)
    own_cell = QRectF(0, 0, own_width, _cell_height(own_card_width, own_em, CAPTIONS))
    own_cell.moveCenter(felt.center())
    own_cell.moveBottom(felt.bottom())
    cells[scene.own_seat - 1] = own_cell
    middle = _between_sides(felt, width, top=felt.top(), bottom=own_cell.top() - em * 2.6)
    dealer = QPointF(size.width() / 2, rim(size) + em * 0.5)
    return Layout(cells, middle, card_width, em, dealer, None, scene.own_seat, own_card_width, own_em, places)


def _card_width(scene: Scene, seat: QSizeF, em: float, felt: QRectF) -> int:
    """The widest card that fits a seat of this size and is not out of scale with the felt."""
    step = OVERLAPPING_STEP if len(scene.seats) > 1 else APART_STEP  # A lone hand's cards are there to be picked.
    by_width = seat.width() / (1 + step * (_cards_per_seat(scene) - 1))
    by_height = (seat.height() - _cell_height(0, em, CAPTIONS)) / ASPECT / (1 + LIFT)
    has_faces = scene.own_seat or any(spot.card for each in scene.seats for spot in each.spots)
    largest = felt.height() / (5.4 if has_faces else 8.5)
    return max(round(min(by_width, by_height, largest)), SMALLEST_PIXELS)


def _middle(felt: QRectF, cells: list[QRectF]) -> QRectF:
    """The room over one row of seats, between two rows, or inside a ring."""
    bottom = cells[0].top()
    if len(cells) <= 2:
        return QRectF(felt.left(), felt.top(), felt.width(), bottom - felt.top())
    if len(cells) <= 4:
        return QRectF(felt.left(), cells[1].bottom(), felt.width(), bottom - cells[1].bottom())
    return _between_sides(felt, cells[0].width(), min(cell.bottom() for cell in cells), bottom)


def _between_sides(felt: QRectF, seat_width: float, top: float, bottom: float) -> QRectF:
    return QRectF(felt.left() + seat_width + 4, top, felt.width() - 2 * seat_width - 8, bottom - top)


def _free_rooms(felt: QRectF, seated: Layout) -> Iterator[QRectF]:
    """The places where a line-up could go without touching a seat."""
    cells = seated.cells
    em = seated.em
    insets = []
    if len(cells) <= 4:  # Right across the felt.
        insets.append(felt.width() * 0.05)
    if len(cells) > 2:  # Down it, between the seats at its sides.
        insets.append(cells[0].width() + felt.width() * (0.015 if seated.own_seat else 0.03))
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
    seats = len(scene.seats)
    spread = 1 + OVERLAPPING_STEP * (_cards_per_seat(scene) - 1)  # The width of a hand, in card widths.
    room = max(width - 2 * margin, 1)
    gap = em * 2.4
    narrowest = max(card_width * spread * 0.85, em * 11)
    most_in_a_row = max(int(room / (narrowest + gap)), 1)
    rows = ceil(seats / most_in_a_row)
    columns = ceil(seats / rows)  # The rows are evened out.
    pitch = room / columns
    card_width = max(min(card_width, (pitch - gap) / spread), SMALLEST_PIXELS)
    middle = QRectF(margin, margin * 0.7, room, _heading_height(scene, card_width, em))
    height = _cell_height(card_width, em, lines) + em * 0.4
    if any(seat.chips and not seat.captions for seat in scene.seats):
        height = max(height, _cell_height(card_width, em, 0) + em * CHIPS_EMS)
    cells = []
    for index in range(seats):
        row, column = divmod(index, columns)
        cells.append(QRectF(margin + pitch * column + gap / 2, middle.bottom() + height * row, pitch - gap, height))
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


def _heading_height(scene: Scene, card_width: float, em: float) -> float:
    """Over seats in rows, the height of the tallest thing that a table would have in its middle."""
    heights = [0.0]
    if scene.title:
        heights.append(em * 2)
    if scene.pots:
        heights.append(em * 3)
    if scene.common or scene.stacks:
        heights.append(card_width * ASPECT + em * 1.5)
    return max(heights)
