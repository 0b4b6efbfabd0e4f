"""A half's hands from the best down, one for each name that they have at the table."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, groupby

from trainer.engine.cards import ACE, KING, QUEEN, Card, Cards, unsuited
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
    """Each hand of the ladder with its word: smooth for the best under a top card, and rough for the worst."""
    is_badugi = isinstance(ranking, Badugi)
    hands = [hand for hand in _hands(ranking, 4 if is_badugi else 5, KING) if hand.value[0] == NO_PAIR]
    tops_left_out = (QUEEN,) if is_badugi else (QUEEN, KING)
    for top, group in groupby(hands, key=lambda hand: hand.value[1]):
        if top in tops_left_out:
            continue
        under = list(group)
        yield under[0].cards, "" if under[0] == hands[0] else "smooth"
        if top == BY_TWO_CARDS and not is_badugi:
            worst_eight_six = next(hand for hand in reversed(under) if hand.value[2] == 6)
            yield worst_eight_six.cards, ""
        if 7 <= top <= 9:
            yield under[-1].cards, "rough"
    if is_badugi:
        threes = _hands(ranking, 3, BY_TWO_CARDS)
        yield _paired(threes[0].cards), ""
        yield _paired(threes[-1].cards), ""
    else:
        yield _paired(hands[0].cards[-4:]), ""


def _paired(cards: Cards) -> Cards:
    """These cards, highest first, with a second card of their lowest rank."""
    return (*cards, Card(cards[-1].rank, cards[0].suit))
