"""The ranks of up to seven cards, with suits left aside, and a place in a table for each such set.

A set is a number with a digit in base five for each rank, which counts its cards. So a hand's number is the sum
of its suits' numbers. The seven low ranks are in the low bits, and the six high ranks above them.
"""

from collections.abc import Iterator
from functools import cache

import numpy as np

from trainer.engine.odds.arrays.bits import RANKS, Array, Suits

BASE = 5
LOW_RANKS = 7
LOW_BITS = 17
LOW_PART = (1 << LOW_BITS) - 1
MOST_CARDS = 7
_ONE_CARD = [BASE**rank for rank in range(LOW_RANKS)] + [BASE**rank << LOW_BITS for rank in range(RANKS - LOW_RANKS)]
"""The number of one card of each rank, from the deuce up."""


def _sums(digits: int, weights: list[int]) -> Array:
    """For every number in the base `digits`, in order, the sum of its digits by these weights."""
    sums = np.zeros(1, np.int64)
    for weight in weights:
        sums = (np.arange(digits)[:, None] * weight + sums).ravel()
    return sums


@cache
def _suit_numbers() -> Array:
    return _sums(2, _ONE_CARD).astype(np.uint32)


@cache
def _parts(ranks: int) -> list[Array]:
    """For each count of cards, the ways to hold that many among so many ranks."""
    cards = _sums(BASE, [1] * ranks).astype(np.uint8)
    return [np.flatnonzero(cards == size) for size in range(MOST_CARDS + 1)]


@cache
def _layout(size: int) -> tuple[Array, Array]:
    """Among the sets of this many cards: where those with each high part start, and how far on each low part is."""
    lows = _parts(LOW_RANKS)
    highs = _parts(RANKS - LOW_RANKS)
    starts = np.zeros(BASE ** (RANKS - LOW_RANKS), np.intp)
    along = np.zeros(BASE**LOW_RANKS, np.uint16)
    start = 0
    for high_cards in range(size + 1):
        fitting = lows[size - high_cards]
        along[fitting] = np.arange(len(fitting))
        starts[highs[high_cards]] = start + len(fitting) * np.arange(len(highs[high_cards]))
        start += len(fitting) * len(highs[high_cards])
    return starts, along


def places_of(sets: Array, size: int) -> Array:
    """Where each of these sets is in `of_size(size)`."""
    starts, along = _layout(size)
    places: Array = starts.take(sets >> LOW_BITS) + along.take(sets & LOW_PART)
    return places


def places_of_hands(suits: Suits, size: int) -> Array:
    clubs, diamonds, hearts, spades = map(_suit_numbers().take, suits)
    return places_of(clubs + diamonds + hearts + spades, size)


def of_size(size: int) -> Array:
    """Every set of this many cards."""
    lows = _parts(LOW_RANKS)
    highs = _parts(RANKS - LOW_RANKS)
    return np.concatenate([(highs[high][:, None] << LOW_BITS | lows[size - high]).ravel() for high in range(size + 1)])


def _cards_of_rank(sets: Array, rank: int) -> Array:
    part = sets & LOW_PART if rank < LOW_RANKS else sets
    cards: Array = part // _ONE_CARD[rank] % BASE
    return cards


def less_one_card(sets: Array) -> Iterator[tuple[Array, Array]]:
    """For each rank: which of the sets have it, and those sets with one card of it taken out."""
    for rank in range(RANKS):
        has_rank = np.flatnonzero(_cards_of_rank(sets, rank))
        yield has_rank, sets[has_rank] - _ONE_CARD[rank]


def ranks_in(number: int) -> list[int]:
    """The rank of each card in one set, from the top down."""
    ranks = []
    for rank in reversed(range(RANKS)):
        cards, number = divmod(number, _ONE_CARD[rank])
        ranks += [rank + 2] * cards
    return ranks
