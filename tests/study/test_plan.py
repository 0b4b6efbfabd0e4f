from datetime import UTC, date, datetime, timedelta
from random import Random

import pytest

from tests.journal import MemoryJournal
from tests.study.test_belief import ace_traps, fall_for
from tests.support import stay_in
from trainer.engine.games import GAMES
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.kinds import right_answer
from trainer.quiz.model.search import finish
from trainer.storage.progress.database import Database
from trainer.storage.store import Store
from trainer.study.coach import Coach
from trainer.study.course.steps import course_of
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


def learn(coach, plan):
    for stop in course_of([plan.mix(Mix()).rules(game) for game in plan.games]):
        coach.note_passed(stop.step.id)


def test_once_the_learner_is_ready_continue_goes_over_the_misses_and_then_practises(coach):
    plan = Plan((GAMES["badeucey"],))
    learn(coach, plan)
    assert carry_on(coach, plan) == "Today's practice"
    fall_for("ace-trap", ace_traps("badeucey", 1), coach)
    assert Guide(coach, plan, Mix()).is_ready
    titles = [carry_on(coach, plan) for _ in range(2)]
    assert titles == ["Go over your misses", "Today's practice"]


def test_after_a_week_away_continue_gives_one_check_up(coach):
    learn(coach, BADUGI)
    carry_on(coach, BADUGI)
    coach.now = lambda: MONDAY + timedelta(6)
    assert Guide(coach, BADUGI, Mix()).task().title == "Today's practice"
    coach.now = lambda: MONDAY + timedelta(7)
    assert [carry_on(coach, BADUGI, most=2) for _ in range(2)] == ["Badugi check-up", "Today's practice"]


def test_somebody_with_answers_and_no_plan_learns_the_games_of_their_pickers(coach):
    assert Guide(coach, None, Mix()).is_newcomer
    fall_for("ace-trap", ace_traps("badeucey", 1), coach)
    guide = Guide(coach, None, Mix((GAMES["badugi"],)))
    assert not guide.is_newcomer and guide.task().title == "Learn Badugi"


@pytest.mark.parametrize(("days", "run"), [((), 0), ((0,), 1), ((1,), 1), ((2,), 0), ((4, 2, 1, 0), 3), ((3, 2, 1), 3)])
def test_a_run_of_days_lasts_until_a_whole_day_is_missed(coach, days, run):
    for days_ago in days:
        coach.now = lambda days_ago=days_ago: MONDAY - timedelta(days_ago)
        fall_for("ace-trap", ace_traps("badeucey", 1), coach)
    coach.now = lambda: MONDAY
    assert Guide(coach, BADUGI, Mix()).days_running == run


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


def test_nobody_is_ready_for_a_game_in_which_they_follow_a_wrong_rule_and_continue_drills_it(coach):
    plan = Plan((GAMES["badeucey"], GAMES["badugi"]))
    learn(coach, plan)
    fall_for("ace-trap", ace_traps("razzdeucey", 12), coach)
    guide = Guide(coach, plan, Mix())
    assert [part.is_ready for part in guide.games] == [False, True] and not guide.is_ready
    assert guide.games[0].verdict == "One thing to fix" and "ace is high" in guide.games[0].words
    assert carry_on(coach, plan) == "Put one thing right"
