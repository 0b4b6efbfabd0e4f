"""The chips in front of a seat, with their amount where it is wanted or they are too small to count."""

from PySide6.QtCore import QPointF, QRectF, QSizeF

from trainer.engine.rules.chips import Rack
from trainer.quiz.model.scene import Scene, Seat
from trainer.ui.drawing.canvas import Canvas, text_width
from trainer.ui.drawing.chips import draw_row, in_a_row, row_size, width_to_fit
from trainer.ui.drawing.layout import Layout

CHIP_EMS = 2.1
"""The width of a chip."""
COUNTABLE_PIXELS = 22
"""The narrowest that a chip can be for a stack to be counted by eye. Its edge is then three pixels high."""


def _is_countable(layout: Layout, seat: Seat, rack: Rack) -> bool:
    row = in_a_row(seat.lying(rack))
    is_all_there = sum(stack.worth for stack in row) == seat.chips
    return is_all_there and width_to_fit(row, layout.chips(seat).size(), layout.em * CHIP_EMS) >= COUNTABLE_PIXELS


def can_be_counted(scene: Scene, layout: Layout) -> bool:
    """Whether every bet on the table is drawn large enough to count."""
    bettors = [seat for seat in scene.seats if seat.chips and not seat.has_won]
    return all(_is_countable(layout, seat, scene.rack) for seat in bettors)


def draw_bet(canvas: Canvas, layout: Layout, seat: Seat, rack: Rack, figures: bool) -> None:
    if not seat.chips or not layout.has_room_for_chips(seat):
        return
    em = layout.em
    room = layout.chips(seat)
    row = in_a_row(seat.lying(rack))
    needs_a_figure = not seat.has_won and not _is_countable(layout, seat, rack)
    figure = f"{seat.chips:,}" if figures or needs_a_figure else ""
    figure_width = text_width(figure, round(em * 1.1), bold=True) + em * 0.4 if figure else 0
    width = width_to_fit(row, room.size() - QSizeF(figure_width, 0), em * CHIP_EMS)
    size = row_size(row, width)
    centre = room.center() - QPointF(figure_width / 2, 0)
    if seat.number != layout.own_seat:  # A low stack stays close to its seat.
        centre.setY(min(centre.y(), room.top() + em * 0.3 + size.height() / 2))
    draw_row(canvas, centre, width, row)
    beside = QRectF(centre.x() + size.width() / 2, centre.y() - em, figure_width, em * 2)
    canvas.text(beside, figure, em * 1.1, canvas.ink.text, bold=True)
