"""Each seat's share of the pot, its chance of each half and of a scoop, and its outs.

A pitfall is a game, so the odds as its holder sees them are those of the same cards under that game.
"""

from collections import defaultdict
from collections.abc import Callable, Generator, Iterable, Mapping
from functools import partial
from random import Random
from typing import NamedTuple

from trainer.engine.cards import Card, Cards
from trainer.engine.odds.loading import load_numpy
from trainer.engine.odds.position import Position
from trainer.engine.rankings.badugi import Badugi
from trainer.engine.rankings.ranking import Value
from trainer.engine.rules.showdown import Half

SAMPLES = 100_000
"""The standard error of a share is then at most 0.16 of a point, so half a point is about three."""
WORTH_COUNTING = 0.02
"""What a card must add to a seat's chance of a half to be an out. Less can be the noise of sampling."""


class SeatOdds(NamedTuple):
    share: float
    """The seat's share of the pot, on average."""
    halves: Mapping[str, float]
    """The chance of each half, with a tie counting as the part of it that the seat gets."""
    scoop: float
    outs: Mapping[str, Cards]
    """For each half, the cards that would improve the hand and raise that chance. Empty unless asked for."""


class Odds(NamedTuple):
    seats: Mapping[int, SeatOdds]
    exact: bool


def work_out(
    position: Position, rng: Random, with_outs: bool = False, samples: int = SAMPLES
) -> Generator[None, None, Odds]:
    """The odds of a position. The work pauses often, so that a window can run it in slices."""
    yield from load_numpy()
    from trainer.engine.odds.arrays.showdowns import play

    wins = yield from play(position, rng, samples, with_outs)
    seats = {}
    for place, seat in enumerate(position.hands):
        chances = {}
        outs = {}
        for index, half in enumerate(position.rules.halves):
            chances[half.id] = float(wins.halves[index, place] / wins.deals)
            if with_outs:
                outs[half.id] = _outs(position, seat, half, chances[half.id], partial(wins.chance_with, index, place))
                yield
        share = float(wins.pots[place] / wins.deals)
        seats[seat] = SeatOdds(share, chances, float(wins.scoops[place] / wins.deals), outs)
    return Odds(seats, position.can_be_counted)


def standing(half: Half, cards: Cards) -> Value:
    """What one hand is compared by for this half."""
    return (not half.qualifies(cards), half.lacks_key_card(cards), *min(half.ranking.keys(cards)))


def _outs(
    position: Position, seat: int, half: Half, chance: float, chance_with: Callable[[list[Card]], float]
) -> Cards:
    outs = []
    for alike in _alike(position, seat, half):
        if chance_with(alike) - chance >= WORTH_COUNTING and _may_improve(half, position.holdings[seat], alike[0]):
            outs += alike
    return tuple(sorted(outs, key=half.ranking.ace.order))


def _alike(position: Position, seat: int, half: Half) -> Iterable[list[Card]]:
    """Cards that differ only in a suit which cannot matter are sampled as one, so that noise never parts them."""
    held = position.holdings[seat]
    groups = defaultdict[object, list[Card]](list)
    for card in position.unseen:
        may_flush = sum(other.suit == card.suit for other in held) + position.to_come[seat] >= 5
        by_suit = position.can_be_counted or may_flush or isinstance(half.ranking, Badugi)
        groups[card if by_suit else card.rank].append(card)
    return groups.values()


def _may_improve(half: Half, held: Cards, card: Card) -> bool:
    """Short of five cards there is no hand yet to improve on, except in a badugi."""
    if not held or (len(held) < 5 and not isinstance(half.ranking, Badugi)):
        return True
    return standing(half, (*held, card)) < standing(half, held)
