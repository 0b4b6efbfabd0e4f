"""Everything that can happen in a hand, whether it is being dealt here or read from a record."""

from typing import NamedTuple

from trainer.engine.cards import Card
from trainer.engine.rules.betting import Action

Seen = tuple[Card | None, ...]
"""Cards, with None for each that is not known."""


class CardsDealt(NamedTuple):
    """Cards dealt to one seat. The game says which of them lie face up."""

    seat: int
    cards: Seen


class CommonDealt(NamedTuple):
    cards: Seen


class Posted(NamedTuple):
    """An ante, which is dead money, or a blind, which counts as a bet. A short stack posts what it has."""

    seat: int
    chips: int
    dead: bool = False


class Acted(NamedTuple):
    action: Action
    total: int
    """What the seat then has in on this round, if its stack covers that."""


class Discarded(NamedTuple):
    """Cards thrown away. In a draw game this event is the seat's draw, and with no cards the seat stands pat."""

    seat: int
    cards: Seen


class Shown(NamedTuple):
    seat: int
    cards: Seen | None = None
    """The cards that are shown. None means the whole hand, as it was dealt."""


class Mucked(NamedTuple):
    seat: int


Event = CardsDealt | CommonDealt | Posted | Acted | Discarded | Shown | Mucked
