"""Making one deal a trap for several pitfalls, by seating the tempting hand of another trap in it."""

from dataclasses import replace
from itertools import permutations
from random import Random

from trainer.engine.cards import SUITS, Card
from trainer.quiz.dealing.dealer import Deal
from trainer.quiz.grading.analysis import bitten_parts
from trainer.quiz.model.question import Kind, Question

MOST_CARDS = 21
MOST_SEATS = 7
"""Limits that keep the table quick to read: three stud hands, four draw hands, or some more boards."""


def crossed(rng: Random, question: Question, trap: Deal) -> Question | None:
    """The question with one more seat, if the trap's pitfall then bites in it. Suits are renamed to find room."""
    other, pitfall = trap
    if pitfall is None or not _has_room(question, other):
        return None
    part, replies = next(iter(bitten_parts(other, pitfall).items()))
    tempting = rng.choice(sorted(replies))
    tempting_seat = rng.choice(tempting or (1,)) if part.kind is Kind.SEATS else tempting
    cards = other.seats[tempting_seat - 1]
    dealt = {card for seat in question.seats for card in seat}
    for suits in rng.sample(list(permutations(SUITS)), 24):
        hand = tuple(Card(rank, suits[suit]) for rank, suit in cards)
        if dealt.isdisjoint(hand):
            place = rng.randint(0, len(question.seats))
            joined = replace(question, seats=(*question.seats[:place], hand, *question.seats[place:]))
            return joined if bitten_parts(joined, pitfall) else None
    return None


def _has_room(question: Question, other: Question) -> bool:
    size = len(question.seats[0])
    seats = len(question.seats) + 1
    is_plain = not (question.out or question.all_in or question.common)
    is_alike = question.ask == other.ask and {len(cards) for cards in other.live.values()} == {size}
    return is_plain and is_alike and 0 < size * seats <= MOST_CARDS and seats <= MOST_SEATS
