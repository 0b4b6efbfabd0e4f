"""What a learner's hand was worth at one of their moves, from what they could see and nothing else."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import combinations
from random import Random
from typing import NamedTuple

from trainer.engine.cards import DECK, Card, Cards
from trainer.engine.game import Game
from trainer.engine.odds.chances import standing, work_out
from trainer.engine.odds.drawing import keepers, to_keep
from trainer.engine.odds.position import Position
from trainer.engine.play.view import HandView, SeatView, known
from trainer.engine.rankings.ranking import Value
from trainer.engine.rules.showdown import Half
from trainer.quiz.model.search import Search
from trainer.quiz.play.seat import OWN_SEAT
from trainer.quiz.players import spare_hole_cards

GUESSES = 120
DEALS_A_GUESS = 40
"""The others' hidden cards are guessed `GUESSES` times, and each guess is played out this often."""
GOOD_HOLE_CARDS = 2
GOOD_BEFORE_A_DRAW = 3
PAUSE_EVERY = 100


class Estimate(NamedTuple):
    share: float
    halves: Mapping[str, float]


def estimate(view: HandView, thrown: Cards) -> Search[Estimate]:
    """The learner's chances against everybody still in, if each of those has been playing good cards.

    `thrown` are the learner's own discards, which nobody else can hold.
    """
    rules = view.game
    rng = Random(0)
    draws = 1 if rules.is_stud else rules.form.rounds - 1 - view.round_number
    share = 0.0
    halves = dict.fromkeys((half.id for half in rules.halves), 0.0)
    for _ in range(GUESSES):
        hands = _guessed_hands(view, thrown, rng)
        kept = {seat: _kept(rules, cards, view.round_number, draws) for seat, cards in hands.items()}
        gone = {*_seen(view, thrown), *(card for cards in hands.values() for card in cards)}
        dead = tuple(sorted(gone.difference(*kept.values())))
        position = Position(rules, kept, dead, draws_left=draws)
        odds = (yield from work_out(position, rng, samples=DEALS_A_GUESS)).seats[OWN_SEAT]
        share += odds.share / GUESSES
        for half, chance in odds.halves.items():
            halves[half] += chance / GUESSES
    return Estimate(share, halves)


def _kept(rules: Game, cards: Cards, round_number: int, draws: int) -> Cards:
    if not rules.is_stud:
        return to_keep(rules, cards, draws) if draws else cards
    spare = () if round_number else spare_hole_cards(rules, cards)
    return tuple(card for card in cards if card not in spare)


def _seen(view: HandView, thrown: Cards) -> set[Card]:
    boards = (card for seat in view.seats.values() for card in known(seat.board))
    return {*boards, *known(view.seats[OWN_SEAT].cards), *thrown}


def _guessed_hands(view: HandView, thrown: Cards, rng: Random) -> dict[int, Cards]:
    seen = _seen(view, thrown)
    deck = [card for card in rng.sample(DECK, len(DECK)) if card not in seen]
    hands = {}
    for number in view.live:
        seat = view.seats[number]
        hands[number] = known(seat.cards) if number == OWN_SEAT else _guessed_hand(view, seat, deck)
    return hands


def _guessed_hand(view: HandView, seat: SeatView, deck: list[Card]) -> Cards:
    """A stud player has two good hole cards, and a draw player kept only good cards. The rest come as they fall.

    The cards are taken out of `deck`.
    """
    rules = view.game
    board = known(seat.board)
    if rules.is_stud:
        wanted = GOOD_HOLE_CARDS
    elif seat.drew:
        wanted = len(seat.cards) - seat.drew[-1]
    else:
        wanted = GOOD_BEFORE_A_DRAW
    start = keepers(rules, board[:1])
    hidden: list[Card] = []
    for card in deck:
        trial = (*start, *hidden, card)
        if len(hidden) < wanted and len(keepers(rules, trial)) == len(trial):
            hidden.append(card)
    for card in hidden:
        deck.remove(card)
    while len(hidden) + len(board) < len(seat.cards):
        hidden.append(deck.pop())
    return (*hidden, *board)


def cannot_win(view: HandView, thrown: Cards) -> Search[bool]:
    """Whether, in every half, some board beats the best that the learner can make, whatever lies under it."""
    rules = view.game
    own = known(view.seats[OWN_SEAT].cards)
    to_come = rules.form.cards - len(own)
    if not rules.is_stud or to_come > 1:
        return False
    seen = _seen(view, thrown)
    unseen = [card for card in DECK if card not in seen]
    boards = [known(view.seats[seat].board) for seat in view.live if seat != OWN_SEAT]
    for half in rules.halves:
        best = min(standing(half, (*own, *last)) for last in combinations(unseen, to_come))
        is_lost = False
        for board in boards:
            is_lost = is_lost or (yield from _always_beats(half, board, unseen, best))
        if not is_lost:
            return False
    return True


def _always_beats(half: Half, board: Cards, unseen: list[Card], best: Value) -> Search[bool]:
    for number, hidden in enumerate(_worst_first(board, unseen)):
        if standing(half, (*board, *hidden)) >= best:
            return False
        if number % PAUSE_EVERY == 0:
            yield
    return True


def _worst_first(board: Cards, unseen: list[Card]) -> Iterator[Cards]:
    """Every three cards that could lie under a board of four. Those that pair it come first."""
    showing = Counter(card.rank for card in board)
    return combinations(sorted(unseen, key=lambda card: (-showing[card.rank], -card.rank)), 3)
