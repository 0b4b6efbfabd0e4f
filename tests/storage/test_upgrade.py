"""What version 1.1.0 stored opens whole.

version-1-folder.zip is a data folder that commit ba040e3's own Store and Database wrote, zipped while they had it
open. It is never edited. The steps, with each answer's note in quotes and a daily backup after each of the first three:

1. Me gives 10 identical answers, "mine". Ann gives 4, "hidden-by-reset", and scores 30. Bob misses 3, "bobs", and
   scores 7.
2. With the clock a year ahead, Me gives 6 more.
3. With the clock right again, Ann is reset, gives 2, "anns", and scores 12. Bob is renamed Robert.
4. Only in the write-ahead log: Robert gives the 6 slow "archie" answers below, and scores 9.
5. The settings name Robert, and the house rules archie-high and raises.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.storage.answering import NOW, attempt, daily, files_holding, give, notes, running, stored
from tests.support import question
from trainer.formats.questions import write_question
from trainer.quiz.dealing.dealer import Deal
from trainer.quiz.grading.verdict import grade
from trainer.quiz.kinds import right_answer
from trainer.storage.legacy import migrations
from trainer.storage.progress import schema
from trainer.storage.settings import load_settings
from trainer.study.progress.attempt import Attempt, Result

ME, ANN, ROBERT = 1, 2, 3
BACKED_UP = {"Ann": ["anns"] * 2, "Me": ["mine"] * 16, "Robert": ["bobs"] * 3}
WHOLE = BACKED_UP | {"Robert": ["bobs"] * 3 + ["archie"] * 6}
NINES, SIXES = {"archie-no-qualifier": "best-high"}, {"archie-high": "sixes", "archie-no-qualifier": "best-high"}
ARCHIE = [
    question("archie", "showdown", *seats, house=house, note="archie", button=1)
    for seats in (("7s 7h Kd Qc 2c", "As 2h 3d 4c 8c"), ("Ks Qh Jd 9c 2c", "Kd Qs Th 9d 3c"))
    for house in (SIXES, NINES, SIXES | {"raises": "3"})  # Then: no house rule, nines, and three raises.
]


@pytest.fixture
def old(path):
    with ZipFile(Path(__file__).with_name("version-1-folder.zip")) as folder:
        folder.extractall(path.parent)
    return path


def wal(path):
    return path.with_name("progress.db-wal")


def assert_whole(store):
    assert notes(store) == WHOLE
    store.learner = ROBERT
    assert [best.points for best in store.scores("sprint", "razz")] == [9, 7]
    logged = store.database.read("SELECT question FROM answers WHERE game = 'archie' ORDER BY place")
    assert [line for (line,) in logged] == [json.dumps(write_question(asked)) for asked in ARCHIE]
    assert [queued.question for queued in store.queue(99) if queued.question.game.id == "archie"] == ARCHIE[::-1]


def test_a_folder_that_was_killed_opens_whole_with_its_settings(old):
    settings = load_settings(old.with_name("settings.json"))
    assert (settings.house, settings.zoom) == ({"archie-high": "nines", "raises": "3"}, 125)
    with running(old, settings.learner) as store:
        assert (store.learners()[store.learner], stored(store)) == ("Robert", 9)
        daily(store)
        assert_whole(store)
        assert (store.database.take_news(), store.database.trouble, wal(old).exists()) == ("", "", False)


def test_an_old_archie_hand_leaves_the_queue_when_it_is_put_right(old):
    with running(old, ROBERT) as store:
        for asked in ARCHIE:
            store.append(Attempt.of(Result(Deal(asked), grade(asked, right_answer(asked))), "review", NOW))
        assert [queued.question.note for queued in store.queue(9)] == ["bobs"]


def test_a_hand_whose_ruling_has_since_been_corrected_can_still_leave_the_queue(old):
    with closing(sqlite3.connect(old)) as db, db:
        db.execute("DROP TRIGGER no_edits")
        db.execute("""UPDATE answers SET question = replace(question, '"low": [2]', '"low": [1]')""")
    with running(old, ROBERT) as store:
        give(store, 1, "bobs")
        assert "bobs" not in [queued.question.note for queued in store.queue(9)]


def test_what_a_reset_only_hid_is_erased_from_the_backups_too(old):
    assert len(files_holding(old.parent, "hidden-")) >= 4
    with running(old) as store:
        assert "progress.db" not in files_holding(old.parent, "hidden-")
        daily(store)
    assert files_holding(old.parent, "hidden-") == []


def test_reviews_that_a_wrong_clock_put_off_come_due(old):
    with running(old, ME) as store:
        tomorrow = NOW + timedelta(3)
        assert store.masteries()["badeucey", "ace-trap"].is_due(tomorrow.toordinal())
        give(store, 2, at=tomorrow)
        assert store.masteries()["badeucey", "ace-trap"].due == tomorrow.toordinal() + 8


def test_the_backups_alone_give_the_latest_names_and_resets_though_one_is_dated_a_year_ahead(old):
    for file in old.parent.glob("progress.db*"):
        file.unlink()
    with running(old) as store:
        assert notes(store) == BACKED_UP


@pytest.mark.parametrize("page", [0, 1])  # The head, and the learners.
def test_a_damaged_file_is_rescued_with_its_write_ahead_log(old, page):
    data = old.read_bytes()
    old.write_bytes(data[: page * 4096] + b"\xff" * 4096 + data[(page + 1) * 4096 :])
    with running(old) as store:
        assert_whole(store)
        daily(store)
    assert files_holding(old.parent, "hidden-") == []


def test_a_write_ahead_log_is_read_past_a_bad_frame(old):
    data = wal(old).read_bytes()
    wal(old).write_bytes(data[:200] + b"\xff" * 50 + data[250:])
    old.with_name("progress.db-shm").unlink()
    with running(old) as store:
        assert_whole(store)


def test_a_copied_folder_is_restored_with_its_write_ahead_log_and_left_as_it_was(old, tmp_path):
    before = {file: file.read_bytes() for file in old.parent.glob("progress.db*")}
    with running(tmp_path / "new" / "progress.db") as store:
        store.database.restore(old, NOW)
        store.learner = ME
        assert_whole(store)
    assert {file: file.read_bytes() for file in old.parent.glob("progress.db*")} == before
    assert files_holding(tmp_path / "new", "hidden-") == []


def test_a_restore_that_version_1_made_is_not_undone(old):
    old.rename(old.with_name("before-restore-2026-03-03-120000-000000.db"))
    for file in old.parent.glob("progress.db-*"):
        file.unlink()
    shutil.copy(min(old.parent.glob("backups/*.db")), old)
    with running(old) as store:
        daily(store)
        old.unlink()
        assert notes(store) == {"Ann": ["hidden-by-reset"] * 4, "Bob": ["bobs"] * 3, "Me": ["mine"] * 10}


def test_what_a_kill_left_in_a_scratch_folder_is_removed(old):
    scratch = old.with_name(".saving-k3x_9ab1")
    scratch.mkdir()
    shutil.copy(old, scratch)
    with running(old):
        assert not scratch.exists()


def test_the_migrations_end_at_the_layout_of_a_new_file():
    def layout(make):
        query = """SELECT m.type, m.name, m.tbl_name, c.*, i.name FROM sqlite_master m
            LEFT JOIN pragma_table_info(m.name) c LEFT JOIN pragma_index_info(m.name) i"""
        with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
            make(db)
            return schema.version(db), {row[:1] + row[2:] for row in db.execute(query)}

    assert layout(lambda db: migrations.create(db, schema.VERSION)) == layout(schema.create)


def test_a_file_of_format_version_1_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as db:
        db.executescript(Path(__file__).with_name("version-1.sql").read_text(encoding="utf-8"))
    with running(tmp_path / "old.db") as store:
        assert (stored(store), store.scores("sprint", "razz")[0].points, store.database.trouble) == (2, 12, "")
        assert store.masteries()["badeucey", "ace-trap"].recent == "10"
        assert store.queue(9)[0].question == attempt().result.deal.question
