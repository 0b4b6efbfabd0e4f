"""What commit 4ebfbbc stored opens whole.

version-2-folder.zip is a data folder that its own window wrote, zipped while three copies had it open. It is never
edited. Samantha, Gonzalo and Noor fall for every ace trap, and the rest are always right.

1. Me gives 5 answers, "mine", and Ann 4, "anns". All but her last are in a backup.
2. The first copy holds an evening on an unsaved set of 2 questions, "first draft", with Samantha, Kim and Gonzalo.
   It ends with a homework code.
3. The second saves an unsaved set of 9 as homework, and pastes the results of Samantha, Kim and Élodie. It erases
   Gonzalo, who stays in the first copy's draft.
4. The third is at the second of 3 questions, "second draft", with Kim for Hearts and Noor for Spades. Both have voted
   on it, 4 hands are up, and Spades was given a point.
"""

import os
import shutil
import subprocess
import sys
from datetime import date
from pathlib import Path
from random import Random
from zipfile import ZipFile

import pytest

from tests.storage.answering import NOW, daily, files_holding, notes
from tests.storage.teaching import DAY, table, teaching
from tests.support import ROOT
from trainer.formats.results import read_results
from trainer.quiz.model.search import finish
from trainer.storage.autosave import Autosave
from trainer.storage.evenings import last_evening
from trainer.storage.progress import copies
from trainer.storage.settings import load_settings
from trainer.storage.store import Store
from trainer.study.group.slide import Stage

FIRST, THIRD = "08482bff5292d611", "e53bb7aec8c3ddc4"
LATE = "Lowball: Lee got 9 of 9 [4850432222332232222337J]"
"""From the page that the second copy saved."""
SCORES = {
    "Élodie": ["9 of 9"],
    "Kim": ["1 of 1", "2 of 2", "9 of 9"],
    "Noor": ["0 of 1"],
    "Samantha": ["0 of 2", "1 of 9"],
}
ANSWERS = {"Ann": ["anns"] * 4, "Me": ["mine"] * 5}


@pytest.fixture
def old(path):
    with ZipFile(Path(__file__).with_name("version-2-folder.zip")) as folder:
        folder.extractall(path.parent)
    for draft in path.parent.glob(f"drafts/{FIRST}/*"):
        os.utime(draft, (NOW.timestamp(), NOW.timestamp()))
    return path


def scores(store):
    return {name: sorted(filter(None, own)) for name, own in table(store).items()}


def unsaved_sets(folder):
    copies_running = [Autosave(folder) for _ in range(5)]
    found = [copy.take_over() for copy in copies_running]
    for copy in copies_running:
        copy.release()
    return sorted((len(each.entries), each.entries[0].question.note) for each in found if each)


def assert_whole(store):
    folder = store.database.path.parent
    assert (notes(Store(store.database)), scores(store)) == (ANSWERS, SCORES)
    assert unsaved_sets(folder) == [(2, "first draft"), (3, "second draft"), (9, "")]
    evening = last_evening(store.database, Random(1))
    assert evening.summary() == "question 2 of 3; Hearts 1, Spades 1" and not evening.is_finished(date.max)
    assert (evening.slide.first_ballots, evening.slide.counts[Stage.COUNT]) == ({"Kim": "1|0", "Noor": "1|1"}, {0: 4})
    assert (evening.door.secret, len(evening.door.people[0].phone)) == ("09KYCY", 64)
    assert set(store.homework()) == {"JWDF", "4850"}
    assert files_holding(folder, "Gonzalo") == [] and not (folder / "drafts").exists()


def test_nothing_is_lost_and_a_line_from_a_page_that_was_already_sent_still_reads(old):
    with teaching(old) as store:
        daily(store)
        assert_whole(store)
        assert (store.database.take_news(), load_settings(old.with_name("settings.json")).zoom) == ("", 110)
        assert [sheet.work.id for sheet in store.register().sheets][:3] == ["evening-73045f60", "JWDF", "4850"]
        found = finish(store.register().findings_of("Samantha"))
        assert [habit.pitfall.id for habit in found.habits] == ["ace-trap"]
        assert store.take(read_results(LATE, store.homework()), DAY) == (1, []) and scores(store)["Lee"] == ["9 of 9"]


KILLED_AT_A_STEP = """import contextlib, itertools, os, pathlib, sys
from trainer.storage.progress import schema
from trainer.storage.progress.database import Database
steps, transaction = itertools.count(1), schema.transaction
def step(event="", _=None):
    if event in ("", "os.rename", "os.remove", "os.rmdir") and next(steps) == int(sys.argv[2]):
        os._exit(9)
@contextlib.contextmanager
def interrupted(db):
    with transaction(db):
        yield
        step()
    step()
schema.transaction = interrupted
sys.addaudithook(step)
Database(pathlib.Path(sys.argv[1])).close()"""


def test_an_upgrade_that_is_killed_at_any_step_is_finished_at_the_next_launch(old, tmp_path):
    for step in range(1, 100):
        path = shutil.copytree(old.parent, tmp_path / str(step)) / old.name
        status = subprocess.run([sys.executable, "-c", KILLED_AT_A_STEP, path, str(step)], cwd=ROOT).returncode
        with teaching(path) as store:
            assert_whole(store)
        if status == 0:
            break
        assert status == 9
    assert 10 < step < 99


@pytest.mark.parametrize(
    ("whole", "damaged", "lost"),
    [
        (b'{"version"', b'\xff"version"', None),
        (b'"Kim": ["1|1", "0|1"]', b'"Kim": ["1|1"; "0|1"]', None),  # The evening's draft has these votes too.
        (b'lodie": [', b'lodie": {', "Élodie"),
    ],
)
def test_a_damaged_class_gives_all_that_can_be_read_and_is_kept_until_it_is_mended(old, whole, damaged, lost):
    file = old.with_name("class.json")
    assert whole in file.read_bytes()
    file.write_bytes(data := file.read_bytes().replace(whole, damaged, 1))
    with teaching(old) as store:
        assert "class.json was damaged" in store.database.take_news()
        # Only a whole class shows that Gonzalo was erased.
        assert scores(store) == {name: own for name, own in SCORES.items() if name != lost} | {"Gonzalo": ["0 of 2"]}
        (kept,) = old.parent.glob("unread-*")
        assert kept.read_bytes() == data
        for name in ("Gonzalo", "Samantha"):
            store.erase(name)
            assert files_holding(old.parent, name) == []
    file.write_bytes(kept.read_bytes().replace(damaged, whole, 1))
    with teaching(old) as store:
        assert scores(store) == {name: own for name, own in SCORES.items() if name != "Samantha"}


def test_a_damaged_draft_of_an_evening_is_kept_and_costs_nothing_else(old):
    draft = old.parent / "drafts" / THIRD / "evening.draft"
    draft.write_bytes(data := draft.read_bytes()[:-30])
    with teaching(old) as store:
        assert "evening.draft was damaged" in store.database.take_news()
        assert scores(store)["Kim"] == ["2 of 2", "9 of 9"] and len(unsaved_sets(old.parent)) == 3
    assert [kept.read_bytes() for kept in old.parent.glob("unread-*")] == [data]


@pytest.mark.parametrize("page", [0, 1])
def test_a_damaged_database_is_rescued_and_still_gains_its_class(old, page):
    data = old.read_bytes()
    old.write_bytes(data[: page * 4096] + b"\xff" * 4096 + data[(page + 1) * 4096 :])
    with teaching(old) as store:
        assert_whole(store)


def test_an_old_backup_restores_the_answers_and_leaves_the_class(old, tmp_path):
    (mine := tmp_path / "mine.db").write_bytes(copies.backups(old)[0].read_bytes())
    with teaching(old) as store:
        store.database.restore(mine, NOW)
        assert (notes(Store(store.database)), scores(store)) == (ANSWERS | {"Ann": ["anns"] * 3}, SCORES)


def test_a_copied_folder_is_restored_with_its_class_and_left_as_it_was(old, tmp_path):
    before = {file: file.read_bytes() for file in old.parent.rglob("*") if file.is_file()}
    with teaching(tmp_path / "new" / "progress.db") as store:
        store.database.restore(old, NOW)
        assert scores(store) == SCORES
    assert {file: file.read_bytes() for file in old.parent.rglob("*") if file.is_file()} == before
