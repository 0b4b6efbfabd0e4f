import csv
import json
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from random import Random

import pytest

from tests.benchmarks import learners
from tests.storage.answering import NOW, attempt, stored
from tests.support import EXAMPLES
from trainer.engine.errors import Refused
from trainer.quiz.mix import Mix
from trainer.quiz.pitfalls import PITFALLS
from trainer.quiz.sets import Entry, gather
from trainer.storage.database import Database
from trainer.storage.export import export_csv
from trainer.storage.files import read_files, save_set
from trainer.storage.settings import Settings, load_settings, save_settings
from trainer.storage.store import Store
from trainer.study.coach import Coach
from trainer.study.journal import Score


@pytest.fixture
def store(tmp_path):
    with closing(Database(tmp_path / "progress.db")) as database:
        yield Store(database)


def test_the_log_holds_the_cards_and_the_house_rules(store):
    store.append(attempt())
    ((line,),) = store.database.read("SELECT question FROM answers")
    assert json.loads(line)["seats"] == ["As 2h 3d 4c 9c", "2s 3h 4d 6c Tc"]
    assert json.loads(line)["house"] == {"draw-odd-chip": "five-card"}


def test_what_is_stored_is_what_the_coach_worked_out(store):
    rng = Random(1)
    coach = Coach(store, rng)
    practice, live = coach.practice(Mix(), 40), coach.masteries()
    for day, _ in enumerate(learners.play(coach, practice, lambda q: learners.answer(rng, q, [PITFALLS["bottom-up"]]))):
        coach.now = lambda day=day: NOW.replace(year=2100) + timedelta(day // 10)
    assert len(live) > 20 and store.masteries() == live


def test_a_missed_or_slow_hand_waits_until_it_is_put_right(store):
    for given, waiting in ((attempt(right=False), [False]), (attempt(seconds=99), [True]), (attempt(), [])):
        store.append(given)
        assert [queued.slow for queued in store.queue(10)] == waiting


def test_learners_keep_apart_and_a_reset_clears_only_one(store, tmp_path):
    store.append(attempt())
    store.learner = store.add_learner("  Robert'); DROP  TABLE answers;-- ")
    store.append(attempt(right=False))
    store.append(Score(NOW, "sprint", "razz", 12))
    assert (stored(store), len(store.queue(9)), store.scores("sprint", "razz")[0].points) == (1, 1, 12)
    store.reset()
    assert (stored(store), store.queue(9), store.masteries(), store.scores("sprint", "razz")) == (0, [], {}, [])
    assert export_csv(store, tmp_path / "none.csv") == 0
    store.learner = 1
    assert stored(store) == 1 and list(store.learners().values()) == ["Me", "Robert'); DROP TABLE answers;--"]


@pytest.mark.parametrize(("name", "cause"), [(" ", "1 to 40"), ("x" * 41, "1 to 40"), ("ME", "already")])
def test_a_bad_name_is_refused(store, name, cause):
    with pytest.raises(Refused, match=cause):
        store.add_learner(name)


def test_users_text_stays_text_in_a_spreadsheet(store, tmp_path):
    store.rename("=1+1")
    store.append(attempt(right=False, note='@SUM(A1), "é"\nnext'))
    export_csv(store, tmp_path / "out.csv")
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        (row,) = csv.DictReader(file)
    assert (row["learner"], row["note"], row["pitfalls"], row["correct"]) == (
        "'=1+1",
        '\'@SUM(A1), "é"\nnext',
        "ace-trap",
        "0",
    )


def test_settings_are_remembered_and_nonsense_takes_the_default(tmp_path):
    path, chosen = tmp_path / "settings.json", Settings(games=["archie"], zoom=150, house=["raises"], motion=False)
    save_settings(path, chosen)
    assert load_settings(path) == chosen
    path.write_text('{"zoom": 7, "seats": "many", "theme": "dark", "pitfall": "gone", "games": [[], "razz"]}')
    assert (load_settings(path).zoom, load_settings(path).theme, len(load_settings(path).mix.games)) == (100, "dark", 1)
    path.write_text("[")
    assert load_settings(path) == Settings()


def test_a_saved_set_reopens_with_its_unknown_keys_and_unread_lines(tmp_path):
    path = tmp_path / "set.jsonl"
    path.write_text(
        '{"game": "razz", "ask": "bring-in", "seats": ["Ks", "Ad"], "author": "Zoë"}\nbroken\n', encoding="utf-8"
    )
    found = gather(read_files([path]))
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
        save_set(path, gather(read_files([EXAMPLES])).entries)
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]


def test_whatever_is_saved_can_be_opened_again(tmp_path):
    path, asked = tmp_path / "set.jsonl", gather(read_files([EXAMPLES])).questions[0]
    odd = replace(asked, note="\ufffd \ud800 \u2028 \r\n \x00 \\")
    save_set(path, [Entry(odd)])
    with pytest.raises(Refused, match="question 2 is over the limit"):
        save_set(path, [Entry(odd), Entry(replace(asked, note="x" * 20_000))])
    assert gather(read_files([path])).questions == [odd]


def test_a_file_of_format_version_1_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as db:
        db.executescript(Path(__file__).with_name("version-1.sql").read_text(encoding="utf-8"))
    with closing(Database(tmp_path / "old.db")) as database:
        store = Store(database)
        assert (stored(store), store.scores("sprint", "razz")[0].points, database.trouble) == (2, 12, "")
        assert store.masteries()["badeucey", "ace-trap"].recent == "10"
        assert store.queue(9)[0].question == attempt().result.deal.question
