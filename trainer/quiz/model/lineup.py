"""The hands that a ruling compares, as rows of cards in the order that they are compared."""

from enum import Enum
from typing import NamedTuple

from trainer.engine.cards import Card, Cards
from trainer.phrases import listed, sentence

_PLACES = ("first", "second", "third", "fourth", "fifth")


class Sign(Enum):
    """The mark beside a row. Its value is what a screen reader says for it."""

    WINS = "the best"
    TIES = "tied for the best"
    WRONG = "which is wrong"


class HandRow(NamedTuple):
    seat: int | None
    """Whose cards they are. None where each comes from another seat."""
    cards: Cards
    label: str = ""
    """The row's heading. It is empty for a seat's true hand, which goes by the seat's name."""
    note: str = ""
    sign: Sign | None = None
    marked: frozenset[Card] = frozenset()
    compared: bool = True
    """Whether the marked column runs through this row. It skips a mistaken reading."""
    playing: frozenset[Card] | None = None
    """The cards that play, where the row holds all of a seat's cards, gathered by suit."""

    def describe(self, you: int | None = None) -> str:
        whose = "your hand" if self.seat == you else f"seat {self.seat}"
        head = self.label or whose
        if self.label and self.seat:
            head += f", {whose}"
        clauses = [f"{head}: {listed(map(self._card_words, self.cards))}"]
        if self.note:
            clauses.append(self.note)
        if self.sign:
            clauses.append(self.sign.value)
        return sentence("; ".join(clauses))

    def _card_words(self, card: Card) -> str:
        words = card.name
        if self.playing and card in self.playing:
            words += " (plays)"
        if card in self.marked:
            words += " (marked)"
        return words


class LineUp(NamedTuple):
    title: str
    rows: tuple[HandRow, ...]
    column: int | None = None
    """The first column at which the compared rows differ, from 0. None where no one card decides."""

    def describe(self, you: int | None = None) -> str:
        """`you` is the listener's seat, if they have one."""
        decides = [] if self.column is None else [f"The {_PLACES[self.column]} card decides."]
        return " ".join([f"{self.title}, lined up.", *(row.describe(you) for row in self.rows), *decides])
