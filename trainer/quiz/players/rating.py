"""A rule of thumb for how a hand will finish, on one scale for every half.

A rating is the top card of a finished hand that is about as good: 8 is a rough eight, and 7.6 a smooth one. Lower is
better. A draw rates as the hand that it draws to, and some ranks worse for each card that it lacks.
"""

from collections.abc import Sequence
from functools import lru_cache

from trainer.engine.cards import ACE, Ace, Cards
from trainer.engine.game import Game
from trainer.engine.rankings.badugi import Badugi
from trainer.engine.rankings.poker import FLUSH, NO_PAIR, PAIR, STRAIGHT, TRIPS, TWO_PAIR, High, Low
from trainer.engine.rules.showdown import Half

Ratings = tuple[float, ...]
"""One rating for each half of the game."""

NOTHING = 15.0
"""A paired low, or a hand that does not qualify."""
MISSING_CARD = 3.5
"""What the lack of one card costs a low, with one chance left to catch it."""
NO_KEY_CARD = 7.0
KEY_CARD_MISSED = 0.7
"""The chance that one more card is not a key card."""
HIGH_HANDS = {PAIR: 12.3, TWO_PAIR: 10.7, TRIPS: 9.0, STRAIGHT: 7.0, FLUSH: 6.0}
FULL_HOUSE_OR_BETTER = 5.0


@lru_cache(maxsize=1024)
def rate(game: Game, cards: Cards, chances: int) -> Ratings:
    """`chances` is the number of cards to come in stud, and of draws that the hand will use in a draw game."""
    return tuple(_rate_half(game, half, cards, chances) for half in game.halves)


def overall(game: Game, ratings: Ratings) -> float:
    """One rating for the hand. Where the halves have qualifiers, a hand is played for its better half."""
    return min(ratings) if game.has_qualifier else sum(ratings) / len(ratings)


def ranks_from_the_nuts(game: Game, ratings: Ratings) -> float:
    """How far the hand is from the best low there is, or the best badugi in a game with no low."""
    ranking = game.halves[0].ranking
    if isinstance(ranking, Badugi):
        return ratings[0] - _made(4, 3)
    if isinstance(ranking, High):
        return min(ratings) - _made(5, 4)
    return ratings[0] - (_made(7, 5) if ranking.ace is Ace.HIGH else _made(5, 4))


def _rate_half(game: Game, half: Half, cards: Cards, chances: int) -> float:
    ranking = half.ranking
    if isinstance(ranking, Badugi):
        return _badugi(ranking, cards, chances)
    if not isinstance(ranking, Low):
        return _high(half, cards, chances)
    if half.qualifier and not chances and not (len(cards) == 5 and half.qualifies(cards)):
        return NOTHING
    most_missing = chances if game.is_stud or not chances else 4
    rating = _low(ranking, cards, chances, most_missing)
    if half.lacks_key_card(cards):
        rating += NO_KEY_CARD * KEY_CARD_MISSED**chances
    return rating


def _made(top: int, second: int) -> float:
    return top - 1 + second / (top - 1)


def _low(ranking: Low, cards: Cards, chances: int, most_missing: int) -> float:
    """The best of the hand as it stands and of the draws to its lowest cards."""
    best = NOTHING + 2
    if len(cards) >= 5:
        kind, top, second, *_ = ranking.value(cards)
        best = _made(top, second) if kind == NO_PAIR else NOTHING + min(kind - 1 + top / ACE, 2)
    ranks = sorted({ranking.ace.rank(card) for card in cards})
    for held in range(max(5 - most_missing, 1), min(len(ranks), 4) + 1):
        best = min(best, _low_draw(ranking, ranks[:held], chances))
    return best


def _low_draw(ranking: Low, ranks: Sequence[int], chances: int) -> float:
    """Smooth cards count for more as the hand fills, since until then the cards to come will top it."""
    usual_top = 9 if ranking.ace is Ace.HIGH else 8
    smoothness = max(usual_top - ranks[-1], 0) * 0.12 * (len(ranks) - 1)
    rating = max(ranks[-1], usual_top) - smoothness
    if ranking.straights and len(ranks) == 4 and ranks[-1] - ranks[0] == 3:
        rating += 1
    missing = 5 - len(ranks)
    return float(rating + MISSING_CARD * missing**1.2 / chances**0.75)


def _badugi(ranking: Badugi, cards: Cards, chances: int) -> float:
    """Any four-card badugi beats any of three cards, and so on down. A rough one may be worth more as a draw."""
    ranks = sorted(ranking.value(cards)[1:]) if cards else []
    worst_badugi = 14 if ranking.ace is Ace.HIGH else 13
    ratings = [worst_badugi + 9 - 1.9 * chances]
    if len(ranks) >= 2:
        ratings.append(worst_badugi + 5.5 + 0.3 * ranks[1] - 1.7 * chances)
    if len(ranks) >= 3:
        ratings.append(worst_badugi - 0.85 + 0.45 * ranks[2] - 1.3 * chances)
    if len(ranks) == 4:
        ratings.append(_made(ranks[3], ranks[2]))
    return min(ratings)


def _high(half: Half, cards: Cards, chances: int) -> float:
    if not cards:
        return NOTHING
    if chances and len(cards) == 4 and len({card.suit for card in cards}) == 1:
        return HIGH_HANDS[FLUSH] + 7 - chances
    if not half.qualifies(cards):
        return NOTHING
    kind, top, *_ = map(abs, half.ranking.value(cards))
    return HIGH_HANDS.get(kind, FULL_HOUSE_OR_BETTER) + 0.1 * (ACE - top) - 0.5 * chances
