"""A hand as the dealer, or one seat, can see it."""

from collections.abc import Mapping
from typing import NamedTuple

from trainer.engine.cards import Cards
from trainer.engine.game import Game
from trainer.engine.play.events import Seen
from trainer.engine.play.table import Table
from trainer.engine.rules.betting import Action

DEALER = 0
"""The viewpoint that sees no hole cards. Any other is a seat's number."""


class SeatView(NamedTuple):
    cards: Seen
    """The seat's cards in the order dealt, with None for each that cannot be seen."""
    board: Seen
    """The cards that were dealt face up."""
    stack: int
    put_in: int
    """The chips put in during the whole hand."""
    bet: int
    """The chips put in on this round."""
    live: bool
    drew: tuple[int, ...] = ()
    """How many cards the seat threw away, each time that it discarded or stood pat."""


class HandView(NamedTuple):
    game: Game
    seats: Mapping[int, SeatView]
    common: Seen
    round_number: int
    button: int
    actions: tuple[Action, ...]
    """The actions of this round so far."""
    earlier_actions: tuple[Action, ...] = ()
    """The actions of the round before."""

    @property
    def live(self) -> list[int]:
        return [number for number, seat in self.seats.items() if seat.live]

    @property
    def opening(self) -> Table:
        """The table as this round began, with such up cards as are known."""
        acted = {action.seat for action in self.actions}
        seats = {number: seat for number, seat in self.seats.items() if seat.live or number in acted}
        boards = {number: known(seat.board) for number, seat in seats.items()}
        able = frozenset(number for number, seat in seats.items() if seat.stack or number in acted)
        return Table(len(self.seats), boards, able, self.round_number, self.button, next(iter(self.common), None))


def known(cards: Seen) -> Cards:
    return tuple(card for card in cards if card)
