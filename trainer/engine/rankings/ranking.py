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
    goes_by_ranks = False
    """Whether the best five cards play, and their suits matter only if all five are alike. The odds are then quick."""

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


def deciding_cards(better: Hand, worse: Hand) -> tuple[Card | None, Card | None]:
    """The card of each hand at which the two part ways.

    Hands of different kinds have no such place. There it is a card that pairs, or that makes the longer badugi.
    """
    if better.value[0] != worse.value[0]:
        return _telling_card(better, worse), _telling_card(worse, better)
    places = zip(better.value[1:], worse.value[1:], better.cards, worse.cards, strict=True)
    return next(((ours, theirs) for one, other, ours, theirs in places if one != other), (None, None))


def _telling_card(hand: Hand, other: Hand) -> Card | None:
    paired = hand.value[1:].count(hand.value[1]) > 1
    return hand.cards[0] if paired or len(hand.cards) > len(other.cards) else None
