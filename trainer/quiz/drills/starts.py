"""Which of two starting hands is the better, by what each wins when they are played out against each other."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from random import Random

from trainer.engine.cards import Cards
from trainer.engine.errors import Refused
from trainer.engine.game import Game
from trainer.engine.odds.chances import SeatOdds, work_out
from trainer.engine.odds.drawing import to_keep
from trainer.engine.odds.position import Position
from trainer.quiz.drills.own_hand import OwnHandDrill
from trainer.quiz.drills.validity import check_counts
from trainer.quiz.model.pitfall import Bait, Pitfall
from trainer.quiz.model.question import Kind, Part, Question
from trainer.quiz.model.search import Search, finish

STUD_START = 3
"""The cards of a stud start, of which the last is the door card. In the Super deal they are those that are kept."""
DEALS = 4_000
"""The standard error of a share is then at most 0.8 of a point."""
CLEARLY_BETTER = 0.54
"""If neither start wins this share of the pot, either answer is right."""
FAR_APART = 0.59
"""The share from which two starts are dealt as a question."""


def start_size(rules: Game) -> int:
    return STUD_START if rules.is_stud else rules.form.cards


@lru_cache(maxsize=128)
def _worked_out(starts: tuple[Cards, ...], rules: Game) -> dict[int, SeatOdds]:
    """A place for what `play_out` finds, which is empty until a search for it has finished."""
    return {}


def play_out(starts: tuple[Cards, ...], rules: Game) -> Search[Mapping[int, SeatOdds]]:
    """What each start wins under these rules. The same cards always get the same figures."""
    found = _worked_out(starts, rules)
    if not found:
        draws = 1 if rules.is_stud else rules.form.rounds - 1
        hands = {seat: cards if rules.is_stud else to_keep(rules, cards, draws) for seat, cards in enumerate(starts, 1)}
        thrown = tuple(card for seat, cards in enumerate(starts, 1) for card in cards if card not in hands[seat])
        odds = yield from work_out(Position(rules, hands, thrown, draws_left=draws), Random(0), samples=DEALS)
        found.update(odds.seats)
    return found


def odds_of(question: Question) -> Mapping[int, SeatOdds]:
    return finish(play_out(question.seats, question.rules))


class BetterStart(OwnHandDrill):
    number = 25
    id = "better-start"
    has_cards_to_come = True
    name = "Which start is better?"
    also_diagnoses = ()

    def seat_counts(self, rules: Game) -> range:
        return range(2, 3)

    def check(self, question: Question) -> None:
        if len(question.seats) != 2 or question.out or question.common:
            raise Refused("this question is about the first cards of two seats")
        check_counts(question, start_size(question.rules), f"a start in {question.game.name}")

    def parts(self, question: Question) -> tuple[Part, ...]:
        return (Part("seat", "Better", Kind.SEAT, question.rules),)

    def is_bitten_by(self, pitfall: Pitfall, rules: Game) -> bool:
        """With one half, only the ace can make a worse start look the better."""
        return super().is_bitten_by(pitfall, rules) and (rules.is_split or pitfall.bait is Bait.ACE)

    def prepare(self, question: Question, rules: Game) -> Search[object]:
        return play_out(question.seats, rules)

    def solve(self, question: Question, part: Part, rules: Game) -> Sequence[int]:
        odds = finish(play_out(question.seats, rules))
        better, worse = sorted(odds, key=lambda seat: -odds[seat].share)
        return (better,) if odds[better].share >= CLEARLY_BETTER else (better, worse)
