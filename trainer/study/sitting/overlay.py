"""What a learner has put on the table, as plain data."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from trainer.engine.cards import Card, Cards
from trainer.quiz.model.question import Kind, Part, Question

WINNER = "Winner"


class Placed(Enum):
    OPEN = auto()
    NEXT = auto()  # Open, and the one that a number key fills.
    CHOSEN = auto()
    RIGHT = auto()
    WRONG = auto()
    TIED = auto()  # One of several winners, chosen in a reply that got the others wrong.
    ALONE = auto()  # The only winner, chosen in a reply that called a tie.
    MISSED = auto()  # Right, and not chosen.


class Marker(NamedTuple):
    part: int
    label: str
    state: Placed


class Overlay(NamedTuple):
    markers: Mapping[int, tuple[Marker, ...]] = {}
    picked: frozenset[Card] | None = None
    """The cards chosen, when it is cards that are being chosen."""
    offered: Cards = ()
    """The cards that can be clicked, wherever they lie. Each has its place among them as a key."""
    keyed: bool = True
    """False where the digits mean something else, and so are not shown under the cards."""
    seats_live: bool = False
    """Whether a click on a seat does anything."""
    figures: bool = True
    """False where a bet is to be read from its chips."""


def marker_label(question: Question, part: Part) -> str:
    return WINNER if part.kind is Kind.SEATS and not (question.game.is_split or question.versus) else part.label
