"""The badugi ranking: up to four cards with no rank and no suit repeated."""

from dataclasses import dataclass
from functools import cache

from trainer.engine.cards import ACE, Ace, Cards, spell
from trainer.engine.rankings.ranking import Ranking, Value

SIZES = ("four", "three", "two", "one")
"""By a value's kind, which counts the cards that the badugi lacks."""


@dataclass(frozen=True)
class Badugi(Ranking):
    ace: Ace

    def value(self, cards: Cards) -> Value:
        # Take one card of each suit in every way, as a set of ranks with one bit a rank. A repeated
        # rank adds nothing to the set, which is just what it adds to a badugi.
        suits: tuple[list[int], ...] = ([], [], [], [])
        for rank, suit in cards:
            suits[suit].append(1 << (self.ace if rank == ACE else rank))
        clubs, diamonds, hearts, spades = (bits or [0] for bits in suits)
        return min([_value(c | d | h | s) for c in clubs for d in diamonds for h in hearts for s in spades])

    def name(self, value: Value) -> str:
        return f"{SIZES[value[0]]}-card {spell(value[1:])}" if value[0] else spell(value[1:])


@cache
def _value(bits: int) -> Value:
    ranks = [rank for rank in range(ACE, 0, -1) if bits >> rank & 1]
    return (4 - len(ranks), *ranks)
