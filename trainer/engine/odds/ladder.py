"""A half's hands from the best down, one for each name that they have at the table."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, groupby

from trainer.engine.cards import ACE, JACK, KING, Card, Cards, unsuited
from trainer.engine.rankings.badugi import Badugi
from trainer.engine.rankings.poker import NO_PAIR
from trainer.engine.rankings.ranking import Hand, Ranking

BY_TWO_CARDS = 8
"""Up to this top card a low is known by its top two, as an eight-six is."""


def _hands(ranking: Ranking, size: int, top: int) -> list[Hand]:
    ranks = [rank for rank in range(2, ACE + 1) if ranking.ace.rank(Card(rank, 0)) <= top]
    return sorted((ranking.read(unsuited(some)) for some in combinations(ranks, size)), key=lambda hand: hand.value)


@cache
def number_one(ranking: Ranking) -> Hand:
    return _hands(ranking, 4 if isinstance(ranking, Badugi) else 5, 7)[0]


def rungs(ranking: Ranking) -> Iterator[tuple[Cards, str]]:
    """Each with its word: smooth for the best under a top card, and rough for the worst."""
    is_badugi = isinstance(ranking, Badugi)
    hands = [hand for hand in _hands(ranking, 4 if is_badugi else 5, KING) if hand.value[0] == NO_PAIR]
    for top, group in groupby(hands, key=lambda hand: hand.value[1]):
        under = list(group)
        if top in (JACK + 1, KING) and not (is_badugi and top == KING):
            continue
        yield under[0].cards, "" if under[0] == hands[0] else "smooth"
        if top == BY_TWO_CARDS and not is_badugi:
            yield next(hand for hand in reversed(under) if hand.value[2] == 6).cards, ""
        if 7 <= top <= 9:
            yield under[-1].cards, "rough"
    threes = _hands(ranking, 3, BY_TWO_CARDS)
    for lowest in (threes[0].cards, threes[-1].cards) if is_badugi else (hands[0].cards[-4:],):
        yield (*lowest, Card(lowest[-1].rank, lowest[0].suit)), ""  # With its lowest rank twice.
