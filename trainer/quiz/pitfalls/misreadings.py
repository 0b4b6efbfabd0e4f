"""Ways to rank hands that no real game has."""

from abc import abstractmethod
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, product

from trainer.engine.cards import ACE, Ace, Cards
from trainer.engine.rankings.badugi import Badugi
from trainer.engine.rankings.poker import DEUCE_TO_SEVEN, NO_PAIR, STRAIGHT, TWO_PAIR, WHEEL, High, Low, five_of_a_suit
from trainer.engine.rankings.ranking import Hand, Ranking, Value

_NOTHING = ACE + 1
"""Stands for a card that a hand does not have, and is worse than any."""


class WheelIsStraight(Low):
    def is_straight(self, ranks: Sequence[int]) -> bool:
        return tuple(ranks) == WHEEL or super().is_straight(ranks)

    def unsuited(self, ranks: tuple[int, ...]) -> Value:
        return (STRAIGHT, 5, 4, 3, 2, 1) if ranks == WHEEL else super().unsuited(ranks)


class PairsIgnored(Low):
    def value(self, cards: Cards) -> Value:
        lowest = self.unsuited(tuple(sorted(map(self.ace.rank, cards))[4::-1]))
        if lowest[0] == STRAIGHT or (self.flushes and five_of_a_suit(cards)):
            return min(map(self.score, combinations(cards, min(len(cards), 5))))
        return lowest

    def unsuited(self, ranks: tuple[int, ...]) -> Value:
        return (STRAIGHT if len(set(ranks)) == 5 and self.is_straight(ranks) else NO_PAIR, *ranks)


class HighHandWins(Low):
    """The best ordinary poker hand plays, and wins. Its value is negated, so that lower is still better."""

    def value(self, cards: Cards) -> Value:
        return _best_high(cards)


class HighHandMissesTheWheel(Low):
    """The same, for somebody who does not see the straight in A-5-4-3-2."""

    def value(self, cards: Cards) -> Value:
        return tuple(-part for part in _worst_low(cards))


def _fives(cards: Cards) -> Iterator[Cards]:
    return combinations(cards, min(len(cards), 5))


@lru_cache(maxsize=256)
def _worst_low(cards: Cards) -> Value:
    return max(map(DEUCE_TO_SEVEN.score, _fives(cards)))


def _best_high(cards: Cards) -> Value:
    if set(WHEEL) <= {card.rank for card in cards}:
        return min(map(High().value, _fives(cards)))
    return tuple(-part for part in _worst_low(cards))


@dataclass(frozen=True)
class Miscompared(Ranking):
    """The right cards play, but hands are compared wrongly."""

    ace: Ace
    true: Ranking

    def value(self, cards: Cards) -> Value:
        return self.true.value(cards)

    def name(self, value: Value) -> str:
        return self.true.name(value)

    def keys(self, cards: Cards) -> Collection[Value]:
        return (self.key(self.value(cards), cards),)

    def key(self, value: Value, cards: Cards) -> Value:
        return value

    def as_compared(self, hand: Hand, cards: Cards) -> Cards:
        """The cards that this reader looks at, in their order."""
        return hand.cards


class FromTheBottom(Miscompared):
    def as_compared(self, hand: Hand, cards: Cards) -> Cards:
        return tuple(sorted(hand.cards, key=self.ace.order))

    def key(self, value: Value, cards: Cards) -> Value:
        return (value[0], *sorted(value[1:], key=abs))


class TopCardOnly(Miscompared):
    def as_compared(self, hand: Hand, cards: Cards) -> Cards:
        return hand.cards[:1]

    def key(self, value: Value, cards: Cards) -> Value:
        return value[:2]


class LowerPairFirst(Miscompared):
    def as_compared(self, hand: Hand, cards: Cards) -> Cards:
        return (*hand.cards[2:4], *hand.cards[:2], hand.cards[4]) if hand.value[0] == TWO_PAIR else hand.cards

    def key(self, value: Value, cards: Cards) -> Value:
        return (TWO_PAIR, value[3], value[1], value[5]) if value[0] == TWO_PAIR else value


class SizeIgnored(Miscompared):
    def key(self, value: Value, cards: Cards) -> Value:
        return (*value[1:], _NOTHING)


class DeadCardKicks(Miscompared):
    def as_compared(self, hand: Hand, cards: Cards) -> Cards:
        return (*hand.cards, *sorted(set(cards) - set(hand.cards), key=self.ace.order)[:1])

    def key(self, value: Value, cards: Cards) -> Value:
        dead = sorted(map(self.ace.rank, cards))
        for rank in value[1:]:
            dead.remove(rank)
        return (*value, dead[0] if dead else _NOTHING)


class HighSuitWins(Miscompared):
    direction = -1

    def keys(self, cards: Cards) -> Collection[Value]:
        value = self.value(cards)
        tops = [card for card in cards if card.rank % 13 == abs(value[1]) % 13]
        if len(tops) > 1:  # Only one that can play counts.
            tops = [hand.cards[0] for hand in self.true.readings(cards)]
        return {(*value, self.direction * card.suit) for card in tops}


class LowSuitWins(HighSuitWins):
    direction = 1


class Mispicked(Badugi):
    """The wrong cards are taken for the badugi. Where there is a choice, each gives a reading."""

    @abstractmethod
    def picks(self, cards: Cards) -> Iterator[Cards]: ...

    def value(self, cards: Cards) -> Value:
        return min(self.keys(cards))

    def keys(self, cards: Cards) -> Collection[Value]:
        return set(map(self._taken_as, self.picks(cards)))

    def readings(self, cards: Cards) -> Iterator[Hand]:
        for pick in self.picks(cards):
            value = self._taken_as(pick)
            yield Hand(tuple(sorted(pick, key=self.ace.order, reverse=True)), value, self.name(value))

    def _taken_as(self, pick: Cards) -> Value:
        return (4 - len(pick), *sorted(map(self.ace.rank, pick), reverse=True))


class SuitsIgnored(Mispicked):
    goes_by_ranks = True

    def keys(self, cards: Cards) -> Collection[Value]:
        return (self._taken_as(next(self.picks(cards))),)

    def picks(self, cards: Cards) -> Iterator[Cards]:
        ranks = sorted(set(map(self.ace.rank, cards)))[:4]
        return product(*([card for card in cards if self.ace.rank(card) == rank] for rank in ranks))


class Greedy(Mispicked):
    def picks(self, cards: Cards) -> Iterator[Cards]:
        if not cards:
            yield ()
            return
        lowest = min(map(self.ace.rank, cards))
        for taken in cards:
            if self.ace.rank(taken) == lowest:
                fitting = tuple(card for card in cards if card.rank != taken.rank and card.suit != taken.suit)
                yield from ((taken, *rest) for rest in Greedy.picks(self, fitting))


class GreedyAsDealt(Greedy):
    """Of two equal cards, the one that lies first is taken.

    Some choice among equal cards always leads the greedy pick to the best badugi, so no deal makes
    every choice wrong. A trap is a deal on which this, the natural choice, is wrong.
    """

    def picks(self, cards: Cards) -> Iterator[Cards]:
        yield next(super().picks(cards))


@dataclass(frozen=True)
class FromTheLow(Mispicked):
    low: Ranking

    def picks(self, cards: Cards) -> Iterator[Cards]:
        for five in self.low.readings(cards):
            yield from (hand.cards for hand in Badugi(self.ace).readings(five.cards))
