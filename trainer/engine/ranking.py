"""What every ranking has in common: a function from cards to a value, where lower wins."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import chain, combinations, product
from typing import NamedTuple

from trainer.engine.cards import Ace, Card, Cards

Value = tuple[int, ...]
"""The kind of hand, then one rank for each card that plays, in the order that they are compared."""


class Hand(NamedTuple):
    cards: Cards
    """The cards that play, in the order that they are compared."""
    value: Value
    name: str


class Ranking(ABC):
    ace: Ace

    @abstractmethod
    def value(self, cards: Cards) -> Value:
        """The value of the best hand in these cards."""

    @abstractmethod
    def name(self, value: Value) -> str: ...

    def keys(self, cards: Cards) -> Collection[Value]:
        """What the cards are compared by: one key, unless the rule leaves the reader a choice."""
        return (self.value(cards),)

    def readings(self, cards: Cards) -> Iterator[Hand]:
        """Every way to pick the cards that play, those with the highest suits first."""
        value = self.value(cards)
        name = self.name(value)
        by_suit = sorted(cards, reverse=True)
        groups = (  # Modulo 13, an ace is the same at either end.
            combinations([card for card in by_suit if card.rank % 13 == abs(rank) % 13], count)
            for rank, count in Counter(value[1:]).items()
        )
        for parts in product(*groups):
            pick = tuple(chain.from_iterable(parts))
            if self.value(pick) == value:
                yield Hand(pick, value, name)

    def read(self, cards: Cards) -> Hand:
        return next(self.readings(cards))


def deciding_cards(better: Hand, worse: Hand) -> tuple[Card, Card] | None:
    """The card of each hand at which the two part ways, or None for equal hands."""
    for place, (ours, theirs) in enumerate(zip(better.value, worse.value, strict=False)):
        if ours != theirs:
            index = max(place - 1, 0)  # Hands of different kinds are told apart by their leading cards.
            return better.cards[index], worse.cards[index]
    return None
