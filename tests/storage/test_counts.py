"""What the tallies, the queue and an export say of the answers. Par for the hand used is 3 + 2 * 2 * 2 = 11 seconds."""

import csv
import json
from datetime import timedelta

import pytest

from tests.storage.answering import NOW, attempt, give, running, stored
from trainer.quiz.model.search import finish
from trainer.storage.export import export_csv


@pytest.fixture
def store(path):
    with running(path) as store:
        yield store


@pytest.fixture
def exported(store, tmp_path):
    def export():
        count = finish(export_csv(store, tmp_path / "out.csv"))
        with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
            rows = list(csv.DictReader(file))
        assert count == len(rows)
        return rows

    return export


def test_a_days_tally_counts_every_answer_and_takes_its_pace_from_the_timed_ones(store):
    for right, seconds in ((True, 5.5), (False, 22), (True, None)):
        give(store, 1, right=right, seconds=seconds)
    give(store, 1, seconds=None, at=NOW + timedelta(1))
    assert sorted((t.day - NOW.toordinal(), t.answers, t.right, t.timed, t.pace) for t in store.tallies()) == [
        (0, 3, 2, 2, 2.5),
        (1, 1, 1, 0, 0),
    ]


def test_the_queue_has_the_latest_misses_first_then_slow_hands_and_no_other(store):
    for note, right, seconds in (("a", False, 1), ("b", True, 11.1), ("c", True, 11), ("d", True, None)):
        give(store, 1, note, right=right, seconds=seconds)
    give(store, 1, "e", right=False, at=NOW - timedelta(9))
    assert [(each.question.note, each.slow) for each in store.queue(9)] == [("e", False), ("a", False), ("b", True)]
    assert [each.question.note for each in store.queue(1)] == ["e"]


def test_an_export_has_each_answer_once_in_the_order_given(store, exported, monkeypatch):
    monkeypatch.setattr("trainer.storage.export.BATCH", 2)
    for day, seconds in enumerate((2.04, None, 30, 0, 7.26)):
        store.append(attempt(right=day != 2, seconds=seconds, note=str(day), at=NOW - timedelta(day)))
    rows = exported()
    assert [(row["note"], row["correct"], row["seconds"], row["pitfalls"]) for row in rows] == [
        ("0", "1", "2.0", ""),
        ("1", "1", "", ""),
        ("2", "0", "30.0", "ace-trap"),
        ("3", "1", "0.0", ""),
        ("4", "1", "7.3", ""),
    ]
    assert [rows[0][column] for column in ("learner", "time", "mode", "game", "ask", "seats")] == [
        *("Me", "2026-03-01T12:00:00+00:00", "practice", "badeucey", "showdown"),
        "As 2h 3d 4c 9c | 2s 3h 4d 6c Tc",
    ]
    assert rows[0]["given"] == rows[0]["answer"] == rows[2]["answer"] != rows[2]["given"]
    assert json.loads(rows[0]["question"])["house"] == {"draw-odd-chip": "five-card"}


def test_an_export_after_a_reset_has_only_the_new_answers(store, exported):
    give(store, 2, "old")
    store.reset()
    give(store, 1, "new")
    assert [row["note"] for row in exported()] == ["new"]


@pytest.mark.parametrize("garbled", [b'"seats"; ["As', b'"seets": ["As', b'"seats":[1,"s'])
def test_a_garbled_answer_is_exported_as_it_is_and_hides_no_other(path, store, exported, garbled):
    give(store, 1, "garbled", right=False)
    path.write_bytes(path.read_bytes().replace(b'"seats": ["As', garbled))
    give(store, 1, "sound", right=False)
    first, second = exported()
    assert garbled.decode() in first["question"] and (first["game"], second["note"]) == ("badeucey", "sound")
    assert [each.question.note for each in store.queue(9)] == ["sound"] and stored(store) == 2


def test_a_name_may_have_one_to_forty_characters_and_a_learner_may_keep_their_own(store):
    store.rename("ME")
    for name in ("x" * 40, "a"):
        store.add_learner(name)
    assert list(store.learners().values()) == ["a", "ME", "x" * 40]
