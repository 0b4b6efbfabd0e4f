"""The figures and findings that a learner is given: at the end of a round, on Continue and in Progress."""

from datetime import date
from random import Random

import pytest

from tests.journal import MemoryJournal
from tests.study.test_plan import MONDAY
from tests.support import graded, question
from trainer.engine.games import GAMES
from trainer.formats.codes import AuditionPaper
from trainer.quiz.dealing.dealer import Deal
from trainer.quiz.dealing.mix import Mix
from trainer.study.coach import Coach
from trainer.study.plan.ending import ending
from trainer.study.plan.guide import Guide
from trainer.study.plan.words import countdown
from trainer.study.progress.attempt import Result
from trainer.study.progress.journal import Tally
from trainer.study.progress.trend import by_day
from trainer.study.rounds.audition import Audition
from trainer.study.rounds.round import Listed
from trainer.study.rounds.sprint import Sprint

BRING_IN = question("razz", "bring-in", "Kd", "3c", "9h")


@pytest.fixture
def coach():
    return Coach(MemoryJournal(), Random(1), lambda: MONDAY)


def ended(coach, done, plan=None):
    coach.finish(done)
    return ending(done, Guide(coach, plan, Mix()), coach.journal)


def played(coach, current, right, wrong=0):
    for seat in [1] * right + [2] * wrong:
        coach.record(current, Deal(BRING_IN), {"seat": seat}, None)
    return ended(coach, current)


def test_four_in_five_earn_a_cheer(coach):
    rounds = [(4, 1), (3, 1), (12, 0), (1, 1), (2, 0)]
    assert [played(coach, Listed("", []), *each)[:3] for each in rounds] == [
        ("4 / 5", "Well played!", True),
        ("3 / 4", "Every miss teaches something.", False),
        ("12 / 12", "A clean round!", True),
        ("1 / 2", "Every miss teaches something.", False),
        ("2 / 2", "A clean round!", True),
    ]


def test_a_sprint_loses_a_point_for_a_miss_and_equalling_the_best_is_no_new_best(coach):
    sprints = [(1, 2), (4, 1), (3, 0), (2, 0), (4, 0)]
    assert [played(coach, Sprint(Mix(), coach.rng), *each)[:2] for each in sprints] == [
        ("0 points", "Your best is 0."),
        ("3 points", "A personal best!"),
        ("3 points", "Your best is 3."),
        ("2 points", "Your best is 3."),
        ("4 points", "A personal best!"),
    ]


@pytest.mark.parametrize(
    ("right", "words"), [(33, "1 short of the pass mark."), (34, "You passed!"), (40, "You passed!")]
)
def test_an_audition_at_83_percent_takes_34_of_its_40_questions(coach, right, words):
    audition = Audition(AuditionPaper(Mix(), 83, 1))
    for seat in [1] * right + [2] * (40 - right):
        audition.record(Result(Deal(BRING_IN), graded(BRING_IN, seat)))
    assert ended(coach, audition)[:3] == (f"{right} / 40", words, right >= 34)


def test_the_countdown_names_the_weekday_only_within_a_week():
    assert [countdown(date(2026, 5, 8), days) for days in (None, 0, 1, 2, 6, 7)] == [
        *("Today", "Your game is today", "Your game is tomorrow"),
        *("2 days to Friday", "6 days to Friday", "7 days to your game"),
    ]


def test_a_days_point_takes_its_accuracy_from_every_answer_and_its_pace_from_the_timed_ones():
    tallies = [Tally(9, "razz", "", 4, 1, 0, 0), Tally(2, "razz", "", 6, 3, 3, 2), Tally(2, "badugi", "", 2, 1, 1, 4)]
    assert by_day(tallies) == [(2, 8, 0.5, 1.5), (9, 4, 0.25, None)]


@pytest.mark.parametrize(("right", "cheers"), [(16, True), (15, False)])
def test_a_check_up_with_no_habit_cheers_four_in_five(coach, right, cheers):
    check_up = coach.check_up(Mix(), GAMES["razz"])
    for seat in [1] * right + [3] * (20 - right):
        check_up.record(Result(Deal(BRING_IN), graded(BRING_IN, seat)))
    assert ended(coach, check_up)[:3] == (f"{right} / 20", "No habit shows in your answers.", cheers)
