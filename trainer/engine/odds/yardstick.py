"""What a start, a keep or a made hand is worth against one opponent, who starts with three good cards.

The opponent draws as `drawing` says, from a deck of their own. Every figure comes from a fixed seed, and so repeats.
"""

from collections.abc import Generator, Mapping
from functools import lru_cache
from typing import NamedTuple

from trainer.engine.cards import Cards
from trainer.engine.game import Game
from trainer.engine.odds.loading import load_numpy

OPPONENTS = 40_000
DEALS = 16_384
"""How often a hand is played out. The standard error of the difference between two keeps is then a quarter point."""


class Worth(NamedTuple):
    share: float
    """The share of the pot, on average."""
    halves: Mapping[str, float]
    """The chance of each half, with a tie counting as half a win."""


@lru_cache(maxsize=2_048)
def _remembered(*asked: object) -> list[Worth]:
    """A place for the answer to what was asked, which is empty until a search for it has finished."""
    return []


def worth_of(
    rules: Game,
    kept: Cards,
    draws_left: int = 1,
    thrown: Cards = (),
    deals: int = DEALS,
    opponents: int = OPPONENTS,
    gives_up: bool = False,
) -> Generator[None, None, Worth]:
    """What these cards win once they are filled up. In stud the cards to come are one draw.

    A whole hand stands pat to the end, and with no draws left any hand is shown down as it is. The `thrown` cards
    cannot come. An opponent who `gives_up` folds if two good cards are lacking on fifth street or after the last draw.
    """
    if rules.is_stud:
        draws_left = min(draws_left, 1)
    known = _remembered(rules, frozenset(kept), draws_left, frozenset(thrown), deals, opponents, gives_up)
    if not known:
        yield from load_numpy()
        from trainer.engine.odds.arrays.opponent import chances_of, opposition

        chances = yield from chances_of(opposition(rules, opponents, gives_up), rules, kept, thrown, draws_left, deals)
        halves = {half.id: chance for half, chance in zip(rules.halves, chances, strict=True)}
        known.append(Worth(sum(chances) / len(chances), halves))
    return known[0]
