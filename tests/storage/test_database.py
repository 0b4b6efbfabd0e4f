"""What happens to the file: for real, with real processes."""

import os
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from random import Random

import pytest

from tests.storage.answering import NOW, attempt, stored
from tests.support import ROOT
from trainer.engine.errors import Refused
from trainer.storage import backups, schema
from trainer.storage.database import Database
from trainer.storage.store import Store

posix_only = pytest.mark.skipif(os.name != "posix", reason="it needs POSIX file limits and permissions")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "a folder #1%" / "progress.db"


def answering(path, count, *hardship):
    command = [sys.executable, "-m", "tests.storage.answering", str(path), str(count), *hardship]
    return subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True)


def filled(path, count, backed_up_on=None):
    with closing(Database(path)) as database:
        store = Store(database)
        for _ in range(count):
            store.append(attempt())
        if backed_up_on:
            database.back_up_daily(backed_up_on)


def count_in(path):
    with closing(Database(path)) as database:
        return stored(Store(database))


def test_killing_the_app_at_any_moment_loses_no_answer_that_got_feedback(path):
    rng, acknowledged = Random(1), 0
    for kills in range(1, 7):
        with answering(path, 10**6) as process:
            process.stdout.readline()
            time.sleep(rng.random() / 20)
            process.kill()
            acknowledged += 1 + process.stdout.read().count("\n")
        with closing(Database(path)) as database:
            assert acknowledged <= stored(Store(database)) <= acknowledged + kills
            assert database.read("SELECT count(*) FROM answers") == [(stored(Store(database)),)]
            assert not database.news


def test_two_copies_started_at_once_lose_nothing(path):
    with answering(path, 300) as first, answering(path, 300) as second:
        first.communicate()
        second.communicate()
    assert (first.returncode, second.returncode, count_in(path)) == (0, 0, 600)


@pytest.mark.parametrize("damage", [lambda data: b"garbage" * 500, lambda data: data[:5000], lambda data: b""])
def test_a_damaged_file_is_set_aside_and_the_newest_good_backup_restored(path, damage):
    for day in range(3):
        filled(path, 10, NOW + timedelta(day))
    backups.daily(path)[0].write_bytes(b"this one is bad too")
    path.write_bytes(damaged := damage(path.read_bytes()))
    with closing(Database(path)) as database:
        assert stored(Store(database)) == 20
        assert "progress-2026-03-02.db was restored" in database.news and not database.trouble
    assert [aside.read_bytes() for aside in path.parent.glob("damaged-*.db")] == [damaged]


def test_damage_deep_in_the_file_never_displaces_a_backup_and_later_answers_are_rescued(path):
    filled(path, 10, NOW)
    filled(path, 5)
    good = backups.daily(path)[0].read_bytes()
    with closing(sqlite3.connect(path)) as db:
        (page,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'scores'").fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    with closing(Database(path)) as database:
        database.back_up_daily(NOW)
        database.wait()
        assert backups.daily(path)[0].read_bytes() == good
        assert stored(Store(database)) == 15 and "5 later answers could be rescued" in database.news


@posix_only
def test_a_copy_that_is_running_follows_the_file_when_another_replaces_it(path):
    filled(path, 3, NOW)
    with closing(Database(path)) as running:
        store = Store(running)
        backups.set_aside(path, NOW)
        backups.restore_newest(path)
        store.append(attempt())
    assert count_in(path) == 4


def test_a_file_from_a_newer_version_is_left_untouched(path):
    filled(path, 3)
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    with closing(Database(path)) as database:
        store = Store(database)
        store.append(attempt())
        database.back_up_daily(NOW)
        assert "newer version" in database.trouble and stored(store) == 1
        with pytest.raises(Refused, match="newer version"):
            store.reset()
    assert path.read_bytes() == before
    assert [each.name for each in path.parent.iterdir()] == ["progress.db"]


@posix_only
def test_a_full_disk_is_reported_and_the_answers_are_saved_once_there_is_room(path):
    with answering(path, 60, "full") as process:
        last = process.stdout.readlines()[-1]
    assert last.startswith("60 ") and int(last.split()[1]) > 0 and "the disk is full" in last
    assert count_in(path) == 60


@posix_only
def test_a_read_only_folder_is_reported_while_practice_goes_on():
    with tempfile.TemporaryDirectory() as folder:  # Unlike pytest's own, another user can be let into it.
        path = Path(folder, "progress.db")
        filled(path, 5)
        path.chmod(0o444)
        path.parent.chmod(0o555)
        with answering(path, 3, "unprivileged") as process:
            last = process.stdout.readlines()[-1]
        path.parent.chmod(0o700)
    assert last.startswith("3 3 8 ") and "read-only" in last


def test_the_log_cannot_be_edited(path):
    filled(path, 1)
    with closing(sqlite3.connect(path)) as db:
        for statement in ("DELETE FROM answers", "UPDATE answers SET correct = 0"):
            with pytest.raises(sqlite3.IntegrityError, match="append-only"):
                db.execute(statement)


def test_a_migration_runs_whole_or_not_at_all(path, monkeypatch):
    filled(path, 2)
    added = "ALTER TABLE learners ADD COLUMN colour"
    monkeypatch.setattr(
        schema, "MIGRATIONS", (*schema.MIGRATIONS, (added, "CREATE UNIQUE INDEX fails ON answers (game)"))
    )
    with closing(Database(path)) as database:
        assert database.trouble
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS[:-1], (added,)))
    with closing(Database(path)) as database:
        assert database.read("SELECT colour FROM learners") == [(None,)]
        assert (stored(Store(database)), database.trouble) == (2, "")


def test_backing_up_and_restoring_keeps_what_is_replaced(path, tmp_path):
    filled(path, 2)
    with closing(Database(path)) as database:
        store = Store(database)
        database.back_up(tmp_path / "mine.db")
        store.append(attempt())
        (tmp_path / "other.db").write_text("not a backup")
        with pytest.raises(Refused, match=r"other\.db cannot be restored"):
            database.restore(tmp_path / "other.db", NOW)
        assert stored(store) == 3
        kept = database.restore(tmp_path / "mine.db", NOW)
        store.append(attempt(at=NOW + timedelta(1)))
        assert [tally.answers for tally in store.tallies()] == [2, 1]
    assert count_in(kept) == 3
