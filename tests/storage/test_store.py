import csv
import json
import os
import subprocess
import sys
import tracemalloc
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from random import Random

import pytest

from tests.simulated import Simulated, play
from tests.storage.answering import NOW, attempt, give, running, stored
from tests.support import EXAMPLES, ROOT
from trainer.engine.errors import Refused
from trainer.formats.sets import Entry
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.model.search import finish
from trainer.storage.atomic import replacing
from trainer.storage.export import export_csv
from trainer.storage.files import read_set, save_set
from trainer.storage.progress import log
from trainer.storage.progress.sqlite_files import opened
from trainer.study.coach import Coach
from trainer.study.progress.journal import Score


@pytest.fixture
def store(tmp_path):
    with running(tmp_path / "progress.db") as store:
        yield store


def test_the_log_holds_the_cards_and_the_house_rules(store):
    store.append(attempt())
    ((line,),) = store.database.read("SELECT question FROM answers")
    assert json.loads(line)["seats"] == ["As 2h 3d 4c 9c", "2s 3h 4d 6c Tc"]
    assert json.loads(line)["house"] == {"draw-odd-chip": "five-card"}


def test_what_is_stored_is_what_the_coach_worked_out(store):
    rng = Random(1)
    coach = Coach(store, rng)
    practice, live = coach.practice(Mix(), 40), coach.recall().masteries
    for day, _ in enumerate(play(coach, practice, Simulated(1, ["bottom-up"]))):
        coach.now = lambda day=day: NOW.replace(year=2100) + timedelta(day // 10)
    assert len(live) > 20 and store.masteries() == live and store.belief() == coach.profile.belief
    derived = store.tallies(), store.queue(99)
    with opened(store.database.path) as db:
        db.execute("UPDATE masteries SET recent = ''")
        db.execute("INSERT INTO stale SELECT id FROM learners")
        log.rebuild(db)
    assert (store.masteries(), store.tallies(), store.queue(99)) == (live, *derived)
    assert store.belief() == coach.profile.belief


def test_bests_are_sorted_best_first_and_the_earlier_of_equals_first(store):
    for day, points in enumerate((9, 30, 100, 30)):
        store.append(Score(NOW + timedelta(day), "sprint", "razz", points))
    assert [(best.points, best.at.day) for best in store.scores("sprint", "razz")] == [
        (100, 3),
        (30, 2),
        (30, 4),
        (9, 1),
    ]


def test_a_missed_or_slow_hand_waits_until_it_is_put_right(store):
    for given, waiting in ((attempt(right=False), [False]), (attempt(seconds=99), [True]), (attempt(), [])):
        store.append(given)
        assert [queued.slow for queued in store.queue(10)] == waiting


def test_learners_keep_apart_and_a_reset_clears_only_one(store, tmp_path):
    store.append(attempt())
    first, store.learner = store.learner, store.add_learner("  Robert'); DROP  TABLE answers;-- ")
    store.append(attempt(right=False))
    store.append(Score(NOW, "sprint", "razz", 12))
    assert (stored(store), len(store.queue(9)), store.scores("sprint", "razz")[0].points) == (1, 1, 12)
    store.reset()
    assert (stored(store), store.queue(9), store.masteries(), store.scores("sprint", "razz")) == (0, [], {}, [])
    assert finish(export_csv(store, tmp_path / "none.csv")) == 0
    store.learner = first
    assert stored(store) == 1 and list(store.learners().values()) == ["Me", "Robert'); DROP TABLE answers;--"]


def test_a_learner_that_the_file_does_not_have_falls_back_to_the_first(store):
    first = store.learner
    for name in "ABCDEFGH":
        store.add_learner(name)
    store.learner = 7
    assert store.learner == first


@pytest.mark.parametrize(("name", "cause"), [(" ", "1 to 40"), ("x" * 41, "1 to 40"), ("ME", "already")])
def test_a_bad_name_is_refused(store, name, cause):
    with pytest.raises(Refused, match=cause):
        store.add_learner(name)


def test_users_text_stays_text_in_a_spreadsheet(store, tmp_path):
    store.rename("=1+1")
    store.append(attempt(right=False, note='@SUM(A1), "é"\nnext'))
    finish(export_csv(store, tmp_path / "out.csv"))
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        (row,) = csv.DictReader(file)
    assert (row["learner"], row["note"], row["pitfalls"], row["correct"]) == (
        "'=1+1",
        '\'@SUM(A1), "é"\nnext',
        "ace-trap",
        "0",
    )


def test_an_export_takes_no_more_memory_for_more_answers(store, tmp_path, monkeypatch):
    monkeypatch.setattr("trainer.storage.export.BATCH", 20)
    peaks = []
    for more, total in ((60, 60), (540, 600)):
        give(store, more, "x" * 2_000)
        tracemalloc.start()
        assert finish(export_csv(store, tmp_path / "out.csv")) == total
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[1] < 1.5 * peaks[0]


def test_an_export_that_is_cancelled_or_overtaken_by_a_reset_leaves_no_file(store, tmp_path):
    give(store, 5)
    (out := tmp_path / "out").mkdir()
    cancelled, overtaken = export_csv(store, out / "a.csv"), export_csv(store, out / "b.csv")
    next(cancelled), next(overtaken)
    cancelled.close()
    store.reset()
    with pytest.raises(Refused, match="changed during the export"):
        finish(overtaken)
    assert list(out.iterdir()) == []


def test_what_a_kill_left_half_saved_is_removed_by_the_next_save(tmp_path, posix):
    killed = f"""import os, pathlib, trainer.storage.atomic as atomic
with atomic.replacing(pathlib.Path({str(tmp_path / "a.csv")!r})): os._exit(0)"""
    subprocess.run([sys.executable, "-c", killed], cwd=ROOT, check=True)
    (old := tmp_path / ".saving-k3x_9ab1").touch()
    os.utime(old, (0, 0))
    assert len(list(tmp_path.iterdir())) == 2
    with replacing(tmp_path / "a.csv"), replacing(tmp_path / "b.csv"):
        (tmp_path / "plain").touch()
    assert sorted(each.name for each in tmp_path.iterdir()) == ["a.csv", "b.csv", "plain"]
    assert (tmp_path / "a.csv").stat().st_mode == (tmp_path / "plain").stat().st_mode


def test_a_saved_set_reopens_with_its_unknown_keys_and_unread_lines(tmp_path):
    path = tmp_path / "set.jsonl"
    path.write_text(
        '{"game": "razz", "ask": "bring-in", "seats": ["Ks", "Ad"], "author": "Zoë"}\nbroken\n', encoding="utf-8"
    )
    found = finish(read_set([path]))
    save_set(path, found.entries, [problem.text for problem in found.problems])
    first, second = path.read_text(encoding="utf-8").splitlines()
    assert (json.loads(first)["author"], json.loads(first)["answer"], second) == ("Zoë", 1, "broken")


def test_a_save_that_fails_half_way_leaves_the_old_file(tmp_path, monkeypatch):
    path = tmp_path / "set.jsonl"
    path.write_text("old")

    def fill_the_disk(self, data):
        self.write_text("half")
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", fill_the_disk)
    with pytest.raises(Refused, match="No space left"):
        save_set(path, finish(read_set([EXAMPLES])).entries)
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]


def test_whatever_is_saved_can_be_opened_again(tmp_path):
    path, asked = tmp_path / "set.jsonl", finish(read_set([EXAMPLES])).questions[0]
    odd = replace(asked, note="\ufffd \ud800 \u2028 \r\n \x00 \\")
    save_set(path, [Entry(odd)])
    with pytest.raises(Refused, match="question 2 is over the limit"):
        save_set(path, [Entry(odd), Entry(replace(asked, note="x" * 20_000))])
    assert finish(read_set([path])).questions == [odd]
