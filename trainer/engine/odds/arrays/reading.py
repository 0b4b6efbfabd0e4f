"""Reading many hands at once. Every value comes from the plain rankings, which fill the tables here.

A hand's standing in a half is one number, and the lower number wins.
"""

from collections.abc import Callable, Generator
from dataclasses import replace
from functools import cache, lru_cache, reduce
from itertools import combinations

import numpy as np

from trainer.engine.cards import ACE, DECK, SUITS, Card, Cards, unsuited
from trainer.engine.odds.arrays import rank_sets
from trainer.engine.odds.arrays.bits import RANKS, Array, Hands, by_suit, cards_in, hand_of, lowest_bit, one_by_one
from trainer.engine.rankings.badugi import Badugi
from trainer.engine.rankings.poker import NO_PAIR
from trainer.engine.rules.showdown import Half

ITEM_BITS = 5
MOST_ITEMS = 8
ITEM_ZERO = 16
"""A standing has five bits for each item of a value, which may be negative. Above them are two flags."""
LACKS_KEY_CARD = 1 << ITEM_BITS * MOST_ITEMS
UNQUALIFIED = LACKS_KEY_CARD << 1
BETWEEN_PAUSES = 32
"""How many hands a plain ranking reads between two pauses."""
FIVE = 5
_NO_CARD = 0b111 << RANKS
"""Three ranks above the highest, which stand for the cards that a badugi lacks."""

Reading = Generator[None, None, Array]


def plain_standing(half: Half, cards: Cards) -> int:
    """The standing of one hand, leaving any key card aside."""
    key = min(half.ranking.keys(cards))  # Where a wrong ranking leaves a choice, its holder makes the best of it.
    number = 0
    for item in key:
        number = number << ITEM_BITS | item + ITEM_ZERO
    number <<= ITEM_BITS * (MOST_ITEMS - len(key))
    return number if half.qualifies(cards) else number | UNQUALIFIED


def is_no_pair(standings: Array) -> Array:
    """Whether each of these lows is free of pairs, and of any straight or flush that counts."""
    kinds = standings % LACKS_KEY_CARD >> ITEM_BITS * (MOST_ITEMS - 1)
    return np.asarray(kinds == NO_PAIR + ITEM_ZERO)


def read(half: Half, hands: Hands, size: int) -> Reading:
    """The standing of each hand. They all have `size` cards."""
    plain = replace(half, key_card=None, wins_unqualified=False)
    if type(half.ranking) is Badugi:
        standings = yield from _read_badugis(plain, hands)
    elif half.ranking.goes_by_ranks:
        standings = yield from _read_by_ranks(plain, hands, size)
    else:
        distinct, places = np.unique(hands, return_inverse=True)
        standings = yield from _read_plainly(plain, distinct, cards_in)
        standings = standings[places]
    if half.key_card:
        standings[hands & hand_of(half.key_card.among(DECK)) == 0] |= LACKS_KEY_CARD
    return standings


def _read_plainly(half: Half, numbers: Array, cards_of: Callable[[int], Cards]) -> Reading:
    """The standing of the hand that each number stands for, one hand at a time."""
    standings = np.empty(len(numbers), np.int64)
    for start in range(0, len(numbers), BETWEEN_PAUSES):
        some = slice(start, start + BETWEEN_PAUSES)
        standings[some] = [plain_standing(half, cards_of(number)) for number in numbers[some].tolist()]
        yield
    return standings


@lru_cache(maxsize=24)
def _tables(half: Half) -> dict[object, Array]:
    """The tables that have been finished for a half."""
    return {}


@cache
def _bit_sets(*sizes: int) -> Array:
    """Every set of different ranks that has one of these sizes, with a bit for each rank."""
    every = np.arange(1 << RANKS)
    return every[np.isin(np.bitwise_count(every), sizes)]


def _ranks_in(bits: int, lowest: int = 2) -> list[int]:
    ranks = [lowest + place for place in range(RANKS) if bits >> place & 1]
    return [ACE if rank == 1 else rank for rank in ranks]


def _read_badugis(half: Half, hands: Hands) -> Reading:
    ace = half.ranking.ace
    tables = _tables(half)
    if "badugis" not in tables:
        badugis = _bit_sets(1, 2, 3, 4)
        standings = yield from _read_plainly(half, badugis, lambda bits: unsuited(_ranks_in(bits, min(ace, 2))))
        tables["badugis"] = np.zeros(1 << RANKS, np.int64)
        tables["badugis"][badugis] = standings
    suits = by_suit(hands, ace) | _NO_CARD
    # The best badugi in some suits is the best in all but one of them, with the lowest rank that the last can add.
    best: dict[tuple[int, ...], Array] = {(suit,): lowest_bit(suits[suit]) for suit in SUITS}
    for count in (2, 3, 4):
        for some in combinations(SUITS, count):
            ways = []
            for last in some:
                others = best[tuple([suit for suit in some if suit != last])]
                ways.append(others | lowest_bit(suits[last] & ~others))
            best[some] = reduce(np.minimum, ways)
    return tables["badugis"].take(best[tuple(SUITS)] & (1 << RANKS) - 1)


def _read_by_ranks(half: Half, hands: Hands, size: int) -> Reading:
    table = yield from _rank_table(half, size)
    suits = by_suit(hands)
    standings = table.take(rank_sets.places_of_hands(suits, size))
    if size < FIVE:
        return standings
    flushes = yield from _flush_table(half)
    if not len(flushes):
        return standings
    suited = np.flatnonzero(np.bitwise_count(suits).max(axis=0) >= FIVE)
    if size == FIVE:
        standings[suited] = flushes[suits[:, suited].max(axis=0)]
    elif len(suited):
        cards = one_by_one(hands[suited], size)
        fives = [reduce(np.bitwise_xor, spare, hands[suited]) for spare in combinations(cards, size - FIVE)]
        each = yield from _read_by_ranks(half, np.concatenate(fives), FIVE)
        standings[suited] = each.reshape(len(fives), -1).min(axis=0)
    return standings


def _rank_table(half: Half, size: int) -> Reading:
    """The standing of each set of this many ranks where they make no flush, at its place among the rank sets."""
    tables = _tables(half)
    if size not in tables:
        sets = rank_sets.of_size(size)
        yield
        if size <= FIVE:
            standings = yield from _read_plainly(half, sets, lambda number: unsuited(rank_sets.ranks_in(number)))
        else:  # The best hand is the best that is left when one card is put aside.
            smaller = yield from _rank_table(half, size - 1)
            standings = np.full(len(sets), np.iinfo(np.int64).max)
            for has_rank, rest in rank_sets.less_one_card(sets):
                standings[has_rank] = np.minimum(standings[has_rank], smaller[rank_sets.places_of(rest, size - 1)])
                yield
        tables[size] = standings
    return tables[size]


def _flush_table(half: Half) -> Reading:
    """The standing of five cards of one suit, by their bits. It is empty for a ranking that ignores flushes."""
    tables = _tables(half)
    if "flushes" not in tables:
        fives = _bit_sets(FIVE)
        suited = yield from _read_plainly(half, fives, lambda bits: tuple(Card(rank, 0) for rank in _ranks_in(bits)))
        mixed = yield from _read_plainly(half, fives, lambda bits: unsuited(_ranks_in(bits)))
        table = np.zeros(1 << RANKS, np.int64)
        table[fives] = suited
        tables["flushes"] = table[:0] if np.array_equal(suited, mixed) else table
    return tables["flushes"]
