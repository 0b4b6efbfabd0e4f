"""Cards and chips on their way from one scene to the next."""

from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QPointF, QRectF

from trainer.engine.rules.chips import Stacks
from trainer.quiz.model.scene import Scene, Seat
from trainer.ui.drawing.layout import Layout, part_way

FLIGHT = 0.4
"""The least share of a deal's time for which each card is in the air."""
IN_THE_DEALERS_HAND = 0.45
"""The size of a card as it leaves the dealer, against its size where it lands."""
EASE = QEasingCurve(QEasingCurve.Type.OutCubic)

Where = tuple[int, int]
"""A seat's number, and the index of a card among its spots."""


class Moving(NamedTuple):
    rect: QRectF | None
    """None while the dealer still holds the card."""
    is_dealt: bool = False


class Push(NamedTuple):
    seat: int
    chips: int
    stacks: Stacks
    start: QPointF
    end: QPointF
    arrives: bool
    """Whether the chips end in front of the seat."""


def dealt_since(before: Scene, scene: Scene) -> list[Where]:
    """The cards that lie where there was none, in the order of a deal: one to each seat, round and round."""
    turns = []
    for seat, was in zip(scene.seats, before.seats, strict=True):
        new = [index for index, place in enumerate(seat.places) if place not in was.places and not was.out]
        from_the_button = (seat.number - 1 - (scene.button or 0)) % len(scene.seats)
        turns += [(lap, from_the_button, seat.number, index) for lap, index in enumerate(new)]
    return [(number, index) for _, _, number, index in sorted(turns)]


def moving_cards(before: Scene, scene: Scene, layout: Layout, time: float) -> dict[Where, Moving]:
    """Where each card that is not at rest is, as `time` runs from 0 to 1."""
    moving = {}
    for seat, was in zip(scene.seats, before.seats, strict=True):
        for index, (start, end) in _slides(was, seat, layout).items():
            moving[seat.number, index] = Moving(part_way(start, end, EASE.valueForProgress(time)))
    dealt = dealt_since(before, scene) if layout.dealer else []
    flight = max(FLIGHT, 2 / (len(dealt) + 1))  # A few cards have longer each.
    for turn, (number, index) in enumerate(dealt):
        leaves = (1 - flight) * turn / max(len(dealt) - 1, 1)
        flown = (time - leaves) / flight
        end = layout.spots(scene.seats[number - 1])[index]
        if flown <= 0:
            moving[number, index] = Moving(None)
        elif flown < 1:
            rect = part_way(_in_hand(layout, end), end, EASE.valueForProgress(flown))
            moving[number, index] = Moving(rect, is_dealt=True)
    return moving


def _slides(was: Seat, seat: Seat, layout: Layout) -> dict[int, tuple[QRectF, QRectF]]:
    """The start and the end of each card that was at the seat already, and has a new place."""
    starts = layout.spots(was)
    by_place = dict(zip(was.places, starts, strict=True))
    by_card = {spot.card: rect for spot, rect in zip(was.spots, starts, strict=True) if spot.card}
    slides = {}
    for index, (spot, place, end) in enumerate(zip(seat.spots, seat.places, layout.spots(seat), strict=True)):
        start = by_card[spot.card] if spot.card in by_card else by_place.get(place, end)
        if start != end:
            slides[index] = (start, end)
    return slides


def _in_hand(layout: Layout, card: QRectF) -> QRectF:
    """A card as it leaves the dealer, just inside the rail."""
    assert layout.dealer
    rect = QRectF(QPointF(), card.size() * IN_THE_DEALERS_HAND)
    inwards = 1 if layout.dealer.y() < layout.middle.center().y() else -1
    rect.moveCenter(layout.dealer + QPointF(0, inwards * rect.height() / 2))
    return rect


def is_pushed(before: Scene, scene: Scene) -> bool:
    """Whether a pot has left the middle for a seat."""
    has_gained = any(seat.chips > was.chips for seat, was in zip(scene.seats, before.seats, strict=True))
    return has_gained and _in_the_middle(scene) < _in_the_middle(before)


def _in_the_middle(scene: Scene) -> int:
    return sum(pot.amount for pot in scene.pots)


def moving_chips(before: Scene, scene: Scene, layout: Layout) -> list[Push]:
    """A bet comes from its stack and is swept to the middle. A pot goes to its winner, and then into their stack."""
    middle = layout.middle.center()
    pushes = []
    for seat, was in zip(scene.seats, before.seats, strict=True):
        stack = layout.plate(seat.number).center()
        in_front = layout.chips(seat).center()
        gained = seat.chips - was.chips
        if gained < 0:
            is_stacked = (seat.stack or 0) > (was.stack or 0)
            start = layout.chips(was).center()
            leaving = replace(was, chips=-gained).lying(before.rack)
            pushes.append(Push(seat.number, -gained, leaving, start, stack if is_stacked else middle, False))
        elif gained and is_pushed(before, scene):
            pushes.append(Push(seat.number, gained, scene.rack.as_a_pot(gained), middle, in_front, True))
        elif gained and seat.stack is not None:
            pushes.append(Push(seat.number, gained, scene.rack.as_bets(gained), stack, in_front, True))
    return pushes
