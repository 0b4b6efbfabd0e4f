"""The hands that a ruling compares, as rows of cards in the order that they are compared."""

from enum import Enum
from typing import NamedTuple

from trainer.engine.cards import Card, Cards
from trainer.phrases import listed, sentence

_PLACES = ("first", "second", "third", "fourth", "fifth")


class Sign(Enum):
    """The value is how it is spoken."""

    WINS = "the best"
    TIES = "tied for the best"
    WRONG = "which is wrong"


class HandRow(NamedTuple):
    seat: int | None
    """Whose cards they are. None where each comes from another seat."""
    cards: Cards
    label: str = ""
    """Empty for a seat's true hand, which goes by the seat's name."""
    note: str = ""
    sign: Sign | None = None
    marked: frozenset[Card] = frozenset()
    compared: bool = True
    """Whether the marked column runs through it. It does not through a mistaken reading."""
    playing: frozenset[Card] | None = None
    """Given for a row of all of a seat's cards, gathered by suit."""

    def describe(self) -> str:
        head = f"seat {self.seat}" if not self.label else self.label
        head += f", seat {self.seat}" if self.label and self.seat else ""
        cards = listed(
            card.name
            + (" (plays)" if card in (self.playing or ()) else "")
            + (" (marked)" if card in self.marked else "")
            for card in self.cards
        )
        return sentence("; ".join(filter(None, [f"{head}: {cards}", self.note, self.sign.value if self.sign else ""])))


class LineUp(NamedTuple):
    title: str
    rows: tuple[HandRow, ...]
    column: int | None = None
    """The first at which the compared rows differ, from 0. None where no one card decides."""

    def describe(self) -> str:
        decides = [] if self.column is None else [f"The {_PLACES[self.column]} card decides."]
        return " ".join([f"{self.title}, lined up.", *(row.describe() for row in self.rows), *decides])
