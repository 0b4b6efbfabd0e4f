"""The steps that a learner passed on the path of databases 1 to 3 stay passed in the course."""

import sqlite3
from contextlib import closing

import pytest

from tests.storage.answering import NOW, running
from tests.support import question
from trainer.quiz.dealing.dealer import Deal
from trainer.quiz.grading.verdict import grade
from trainer.study.progress.attempt import Attempt, Result

SEATS = ("7s 5h 4d 3c 2c", "Ks Qh 9d 8c 6c")
BEGUN = ("guided/badeucey/standard", "showdown/badeucey")
LOW = {*BEGUN, "low", "pairs", "deuce-ace", "deuce-runs"}


def upgraded(path, tries, **keys):
    """The steps passed once these tries are upgraded. Database 3 has today's layout, so today's code can write one."""
    asked = question("badeucey", "showdown", *SEATS, half="low", **keys)
    with running(path) as store:
        for mode, answers, right in tries:
            for number in range(answers):
                verdict = grade(asked, {"low": (1,) if number < right else (2,)})
                store.append(Attempt.of(Result(Deal(asked), verdict), f"path/badeucey/{mode}", NOW))
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 3")
    with running(path) as store:
        return store.steps_passed()


@pytest.mark.parametrize(
    ("tries", "passed"),
    [
        ([("low/1", 8, 7)], LOW),
        ([("low/1", 7, 7)], set()),
        ([("low/1", 8, 6), ("low/2", 8, 6)], set()),
        ([("low/1", 8, 8), ("low/2", 8, 0)], LOW),
        ([("low", 6, 5)], LOW),
        ([("low", 12, 8)], LOW),
        ([("low", 12, 6)], set()),
        ([("low", 4, 4)], set()),
        ([("badugi/1", 8, 8), ("both/1", 8, 8)], {*BEGUN, "badugi", "badugi-ace-high", "split"}),
        ([("order/1", 8, 8), ("betting/1", 8, 8)], {*BEGUN, "draw-order", "draw-bets"}),
        ([("own/1", 8, 8), ("switch/1", 8, 8)], {*BEGUN, "draw-keep", "switch/badeucey"}),
    ],
)
def test_seven_of_eight_in_one_try_passed_a_step_as_did_version_1s_five_if_they_were_no_guesses(path, tries, passed):
    assert upgraded(path, tries) == passed


def test_a_step_is_passed_under_the_house_rules_that_it_was_played_by(path):
    assert "badugi-ace-low" in upgraded(path, [("badugi/1", 8, 8)], house={"badeucey-ace": "low"})
