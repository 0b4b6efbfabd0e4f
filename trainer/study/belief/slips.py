"""What somebody who knows the rules may still do: overlook a card, press a wrong key, or show cards out of order."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import combinations
from math import comb, factorial

from trainer.engine.cards import Card, Cards
from trainer.engine.rankings.badugi import Badugi
from trainer.engine.rankings.ranking import Ranking
from trainer.engine.rules.showdown import Seats
from trainer.quiz.drills.pick import is_a_hand
from trainer.quiz.drills.showdown import half_asked, part_result
from trainer.quiz.kinds import DRILLS
from trainer.quiz.model.question import Kind, Part, Question, Reply
from trainer.quiz.pitfalls.misreadings import FromTheBottom

TIES = 0.1
"""The share of stray replies that name several seats, or nobody."""
STRAY_AMOUNT = 0.1
"""The chance that a stray amount or payout is any particular one of those that could be worked out."""
DOWNWARDS = 0.86
UPWARDS = 0.04
ANY_ORDER = 0.1
"""How cards are shown when they are asked for from the highest down."""


def stray(question: Question, part: Part, given: Reply) -> float:
    """The chance of this reply from somebody who does not look at the cards."""
    seats = len(question.in_hand)
    match part.kind:
        case Kind.SEAT:
            return 1 / seats
        case Kind.SEATS:
            return (1 - TIES) / seats if len(given) == 1 else TIES / comb(seats, 2)
        case Kind.CARDS:
            return stray_cards(question.seats[0], given)
        case Kind.SUBSET:
            return 1 / comb(len(part.cards), part.needed) if part.needed else 0.5 ** len(part.cards)
        case Kind.CARD:
            return 1 / len(part.cards)
        case Kind.CHOICE:
            return 1 / len(part.choices)
    return STRAY_AMOUNT


def looks_best(question: Question, part: Part) -> Seats:
    """The seats whose hands look best at a glance: of the best kind, and with the smallest cards all told."""
    hands = part_result(question, part).hands
    looks = {seat: (hand.value[0], sum(hand.value[1:])) for seat, hand in hands.items()}
    return tuple(seat for seat in sorted(looks) if looks[seat] == min(looks.values()))


def stray_cards(cards: Cards, shown: Cards) -> float:
    return 1 / max(comb(len(cards), len(shown)), len(cards))


def some_hand(ranking: Ranking, cards: Cards, shown: Cards) -> float:
    """The chance of those shown, among all the proper hands of their size in these cards."""
    hands = [set(each) for each in combinations(cards, len(shown)) if is_a_hand(ranking, each)]
    return 1 / len(hands) if set(shown) in hands else 0


def hand_size(ranking: Ranking) -> int:
    return 4 if isinstance(ranking, Badugi) else 5


def can_be_overlooked(question: Question, part: Part, seat: int) -> Cards:
    """The seat's own cards, if a whole hand can be made with one fewer."""
    if part.kind not in (Kind.SEATS, Kind.CARDS):
        return ()
    return question.live[seat] if len(question.holdings[seat]) > hand_size(half_asked(question, part).ranking) else ()


@lru_cache(maxsize=8)
def overlooking(question: Question, part: Part) -> Mapping[int, Mapping[Card, Sequence[Reply]]]:
    """By seat and card, the replies of somebody who misses it. Only a winner's cards can matter."""
    solve = DRILLS[question.ask].solve

    def without(card: Card) -> Question:
        return replace(question, seats=tuple(tuple(c for c in cards if c != card) for cards in question.seats))

    winners = solve(question, part, part.rules)[0] if part.kind is Kind.SEATS else (1,)
    found = {
        seat: {card: solve(without(card), part, part.rules) for card in can_be_overlooked(question, part, seat)}
        for seat in winners
    }
    return {seat: replies for seat, replies in found.items() if replies}


def showing(ranking: Ranking, cards: Cards, shown: Cards) -> float:
    """The chance that somebody who reads these cards by this ranking shows those ones, in that order."""
    if not set(shown) <= set(cards):
        return 0
    hands = list(ranking.readings(cards))
    hand = next((hand for hand in hands if set(hand.cards) == set(shown)), None)
    if hand is None:
        return 0
    ranks = [ranking.ace.rank(card) for card in shown]
    orders = [ranking.ace.rank(card) for card in hand.cards], sorted(ranks, reverse=True)  # A pair may be put first.
    # Somebody who reads upwards may well do as they are asked every time, so that never counts against the habit.
    up = DOWNWARDS / 2 if isinstance(ranking, FromTheBottom) else UPWARDS
    order = ANY_ORDER / factorial(len(shown))
    if ranks in orders:
        order += DOWNWARDS
    elif ranks[::-1] in orders:
        order += up
    return order / len(hands)


def is_read_so(ranking: Ranking, cards: Cards, shown: Cards) -> bool:
    """Whether those shown are the hand that this ranking finds, in whatever order."""
    return any(set(hand.cards) == set(shown) for hand in ranking.readings(cards))


def overlooked_card(ranking: Ranking, cards: Cards, shown: Cards) -> Card | None:
    """The card without which those shown would be the best hand, if they are not the best as it is."""
    if len(cards) <= hand_size(ranking) or is_read_so(ranking, cards, shown):
        return None
    left_out = sorted(set(cards) - set(shown), key=ranking.ace.order)
    return next((card for card in left_out if is_read_so(ranking, tuple(c for c in cards if c != card), shown)), None)
