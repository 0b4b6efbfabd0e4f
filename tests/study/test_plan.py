from datetime import UTC, date, datetime, timedelta
from random import Random

import pytest

from tests.journal import MemoryJournal
from tests.study.test_belief import ace_traps, fall_for
from tests.study.test_path import presses_one
from tests.support import stay_in
from trainer.engine.games import GAMES
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.kinds import right_answer
from trainer.quiz.model.search import finish
from trainer.storage.progress.database import Database
from trainer.storage.store import Store
from trainer.study.coach import Coach
from trainer.study.plan.guide import Guide
from trainer.study.plan.plan import Plan, read_plan
from trainer.study.sitting.sitting import Sitting

MONDAY = datetime(2026, 5, 4, 20, tzinfo=UTC)
BADUGI = Plan((GAMES["badugi"],))
FRIDAY = Plan((GAMES["razz"], GAMES["razzdeucey"]), (("razzdeucey", "super"),), date(2026, 5, 8))


@pytest.fixture
def coach():
    return Coach(MemoryJournal(), Random(1), lambda: MONDAY)


def carry_on(coach, plan, give=right_answer, most=99):
    """Press Continue, and answer so many questions at most. Returns the task's title."""
    task = Guide(coach, plan, Mix()).task()
    current = task.start()
    sitting = Sitting(coach, current)
    while current.answered < most and not (finish(sitting.advance()) or sitting.over):
        if sitting.pause:
            stay_in(sitting)
        else:
            coach.record(current, sitting.turn.deal, give(sitting.turn.deal.question), None)
    return task.title


def test_continue_takes_the_path_then_the_check_up_then_the_misses_and_practice(coach):
    first = carry_on(coach, BADUGI, lambda asked: presses_one(None, asked))
    assert [first, *(carry_on(coach, BADUGI) for _ in range(9))] == [
        *("Badugi: read the badugi", "Badugi: read the badugi", "Badugi: who starts the betting"),
        *("Badugi: limit betting", "Badugi: your own hand", "Badugi check-up", "Go over your misses", "Take a seat"),
        *("Today's practice", "Today's practice"),
    ]


def test_a_step_left_half_done_comes_back_the_next_day_with_the_rest_of_its_questions(coach):
    carry_on(coach, BADUGI, most=5)
    coach.now = lambda: MONDAY + timedelta(1)
    assert Guide(coach, BADUGI, Mix()).task().why == "You stopped with 3 questions to go."
    carry_on(coach, BADUGI)
    guide = Guide(coach, BADUGI, Mix())
    assert guide.task().title == "Badugi: who starts the betting" and guide.goal() == (3, 20)


def test_somebody_with_answers_and_no_plan_practises_their_games_for_the_rest_of_the_goal(coach):
    assert Guide(coach, None, Mix()).is_newcomer
    assert [carry_on(coach, None), carry_on(coach, None, most=3)] == ["Today's practice"] * 2
    guide = Guide(coach, None, Mix())
    assert not guide.is_newcomer and guide.goal() == (13, 20) and guide.task().start().length == 7


@pytest.mark.parametrize(("days", "goal"), [(None, 20), (-1, 20), (30, 20), (4, 40), (3, 55), (1, 60), (0, 60)])
def test_the_nearer_the_game_the_higher_the_goal(coach, days, goal):
    """Razz has 5 steps and Razzdeucey 6 more: 11 x 7 + 2 x 40 is 157 right answers."""
    plan = FRIDAY._replace(day=None if days is None else MONDAY.date() + timedelta(days))
    assert Guide(coach, plan, Mix()).goal() == (0, goal)


def test_the_goal_holds_still_through_the_day(coach):
    carry_on(coach, FRIDAY)
    assert Guide(coach, FRIDAY, Mix()).goal() == (8, 40)


def test_a_planned_game_is_dealt_as_planned_whatever_the_pickers_say():
    mix = FRIDAY.mix(Mix(deals=(("2-7-razz", "pineapple"), ("razz", "super"))))
    assert mix.deals == (("2-7-razz", "pineapple"), ("razzdeucey", "super"))


@pytest.mark.parametrize("text", ["", "[]", '{"games": ["gone"], "deals": {}, "day": null}', '{"games": 3}'])
def test_a_garbled_plan_is_no_plan(text):
    assert read_plan(text) is None


@pytest.mark.parametrize("erase", [Store.reset, Store.delete])
def test_each_learner_has_a_plan_of_their_own_which_is_erased_from_every_file(tmp_path, erase):
    store = Store(database := Database(tmp_path / "progress.db"))
    store.keep_plan(BADUGI, MONDAY)
    first, store.learner = store.learner, store.add_learner("Second")
    assert store.plan() is None
    store.keep_plan(BADUGI, MONDAY)
    store.keep_plan(FRIDAY, MONDAY - timedelta(9))  # The clock has been put back.
    database.back_up_daily(MONDAY)
    database.close()
    store = Store(database := Database(tmp_path / "progress.db"), store.learner)
    assert store.plan() == FRIDAY and list(tmp_path.glob("backups/*"))
    erase(store)
    assert store.plan() != FRIDAY and Store(database, first).plan() == BADUGI
    database.close()
    assert not [path for path in tmp_path.rglob("*") if path.is_file() and b"2026-05-08" in path.read_bytes()]


def test_continue_drills_a_habit_once_a_day_if_it_is_a_wrong_rule_in_a_planned_game(coach):
    fall_for("ace-trap", ace_traps("razzdeucey", 12), coach)
    assert Guide(coach, BADUGI, Mix()).task().title == "Badugi: read the badugi"
    plan = Plan((GAMES["badeucey"],))
    assert [carry_on(coach, plan, most=1) for _ in range(2)] == ["Drill “The ace trap”", "Badeucey: read the low"]
