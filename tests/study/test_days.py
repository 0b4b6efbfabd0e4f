"""One sitting is one day, and a later day needs a night between. 4 May 2026 is a Monday."""

from datetime import date, datetime
from random import Random

import pytest

from tests.journal import MemoryJournal
from tests.storage.answering import attempt, give, running
from trainer.engine.games import GAMES
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.kinds import right_answer
from trainer.storage.progress import log
from trainer.storage.progress.sqlite_files import opened
from trainer.study.coach import Coach
from trainer.study.plan.guide import Guide
from trainer.study.plan.plan import Plan
from trainer.study.progress.mastery import Standing
from trainer.study.progress.trend import by_day
from trainer.study.rounds.round import Listed

ACE_TRAP = ("badeucey", "ace-trap")


def may(text):
    """Such as `04 23:55`, in UTC unless an offset follows."""
    return datetime.fromisoformat(f"2026-05-{text}" if len(text) > len("04 23:55") else f"2026-05-{text}+00:00")


def day(number):
    return date(2026, 5, number).toordinal()


@pytest.fixture
def store(tmp_path):
    with running(tmp_path / "progress.db") as store:
        yield store


@pytest.fixture(params=["database", "memory"])
def journal(request):
    return request.getfixturevalue("store") if request.param == "database" else MemoryJournal()


def launched(journal, at):
    coach = Coach(journal, Random(1), lambda: may(at))
    coach.begin()
    return coach


def answer(coach, count):
    """Rightly, on an ace trap."""
    deal = attempt().result.deal
    current = Listed("", [deal.question], "practice")
    for _ in range(count):
        coach.record(current, deal, right_answer(deal.question), None)


def answers_by_day(journal):
    return {date.fromordinal(point.day).day: point.answers for point in by_day(journal.tallies())}


ONE_DAY = {
    "through midnight": ("04 23:55", "05 00:03"),
    "through four in the morning": ("05 03:55", "05 04:05"),
    "a break of twenty minutes": ("04 23:50", "05 00:10"),
    "early and late in one evening": ("04 19:00", "05 01:00"),
    "morning and evening": ("04 04:00", "04 22:00"),
    "a minute short of a night": ("04 23:30", "05 04:29"),
    "a time zone to the east": ("04 20:00-07:00", "05 12:10+09:00"),
    "a time zone to the west": ("04 09:00+09:00", "03 17:10-07:00"),
    "summer time begins": ("04 23:30+01:00", "05 05:00+02:00"),
    "the clock is put back an hour": ("04 04:30", "04 03:40"),
}
TWO_DAYS = {
    "the next morning": ("04 23:55", "05 07:00"),
    "the morning after a late start": ("05 00:30", "05 07:00"),
    "the shortest night": ("04 23:00", "05 04:00"),
    "summer time ends": ("04 23:30+02:00", "05 04:00+01:00"),
    "the next night, after midnight": ("04 22:00", "06 00:30"),
}


@pytest.mark.parametrize("case", ONE_DAY)
def test_with_no_night_between_twenty_answers_are_one_day_and_make_nothing_solid(journal, case):
    first, second = ONE_DAY[case]
    answer(launched(journal, first), 10)
    coach = launched(journal, second)
    assert coach.today() == day(4) and not coach.profile.masteries[ACE_TRAP].is_due(coach.today())
    answer(coach, 10)
    assert coach.profile.masteries == journal.masteries()
    assert journal.masteries()[ACE_TRAP].standing is Standing.READY
    assert Guide(coach, None, Mix()).days_running == 1
    assert answers_by_day(journal) == {4: 20}


@pytest.mark.parametrize("case", TWO_DAYS)
def test_after_a_night_the_run_is_two_days_and_six_right_make_it_solid(journal, case):
    first, second = TWO_DAYS[case]
    answer(launched(journal, first), 10)
    coach = launched(journal, second)
    assert coach.today() == day(5) and coach.profile.masteries[ACE_TRAP].is_due(coach.today())
    answer(coach, 6)
    assert coach.profile.masteries == journal.masteries()
    assert journal.masteries()[ACE_TRAP].standing is Standing.SOLID
    assert Guide(coach, None, Mix()).days_running == 2
    assert answers_by_day(journal) == {4: 10, 5: 6}


def test_a_review_does_not_fall_due_in_the_middle_of_a_sitting(journal):
    answer(launched(journal, "04 20:00"), 10)
    answer(launched(journal, "05 20:00"), 6)  # Solid, and so due on the 8th.
    coach = launched(journal, "08 03:55")
    answer(coach, 1)
    due = []
    for at in ("08 04:05", "08 09:00"):
        coach.now = lambda at=at: may(at)
        due.append(coach.profile.masteries[ACE_TRAP].is_due(coach.today()))
    assert due == [False, True]


def test_the_countdown_follows_the_calendar_in_the_middle_of_a_sitting(journal):
    plan = Plan((GAMES["razz"], GAMES["razzdeucey"]), (("razzdeucey", "super"),), date(2026, 5, 8))
    answer(launched(journal, "05 03:55"), 3)
    guides = [Guide(Coach(journal, Random(1), lambda at=at: may(at)), plan, Mix()) for at in ("05 04:05", "05 09:00")]
    assert [guide.days_left for guide in guides] == [3, 3]


def test_a_whole_night_of_practice_is_one_day_as_it_is_saved_and_when_it_is_worked_out_afresh(store, monkeypatch):
    monkeypatch.setattr(log, "TIMES_AT_ONCE", 2)
    for at in ("03 12:00", "04 22:00", "05 01:00", "05 04:00", "05 07:00", "05 10:00", "05 11:00", "05 20:00"):
        give(store, 1, at=may(at))
    assert answers_by_day(store) == {3: 1, 4: 6, 5: 1}
    with opened(store.database.path) as db:
        db.execute("INSERT INTO stale SELECT id FROM learners")
        log.rebuild(db)
    assert answers_by_day(store) == {3: 1, 4: 6, 5: 1}


def test_one_learners_late_night_does_not_hold_back_anothers_morning(store):
    give(store, 1, at=may("05 03:00"))
    store.learner = store.add_learner("Early")
    give(store, 1, at=may("05 06:00"))
    assert answers_by_day(store) == {5: 1}


def test_a_garbled_time_is_passed_over_in_looking_for_the_start_of_the_day(store):
    for at in ("05 03:50", "05 03:55"):
        give(store, 1, at=may(at))
    path = store.database.path
    path.write_bytes(path.read_bytes().replace(b"2026-05-05T03:55", b"2026-95-05T03:55"))
    give(store, 1, at=may("05 04:05"))
    assert answers_by_day(store) == {4: 3}
