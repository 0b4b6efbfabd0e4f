"""Saving answers through kills, full disks and a second copy of the app: for real, with real processes."""

import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path, PureWindowsPath
from random import Random

import pytest

from tests.storage.answering import NOW, attempt, count_in, daily, filled, give, notes, running, stored
from tests.support import ROOT, finish_background_work
from trainer.engine.errors import Refused
from trainer.quiz.model.search import finish
from trainer.storage.atomic import replacing
from trainer.storage.export import export_csv
from trainer.storage.legacy import migrations
from trainer.storage.progress import schema, sqlite_files
from trainer.storage.progress.sqlite_files import uri


def answering(path, count, *hardship):
    command = [sys.executable, "-m", "tests.storage.answering", str(path), str(count), *hardship]
    return subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True)


def test_killing_the_app_at_any_moment_loses_no_answer_that_got_feedback(path):
    rng, acknowledged = Random(1), 0
    for kills in range(1, 7):
        with answering(path, 10**6) as process:
            process.stdout.readline()
            time.sleep(rng.random() / 20)
            process.kill()
            acknowledged += 1 + process.stdout.read().count("\n")
        with running(path) as store:
            assert acknowledged <= stored(store) <= acknowledged + kills
            assert store.database.read("SELECT count(*) FROM answers") == [(stored(store),)]
            assert not store.database.take_news()


def test_the_one_file_is_the_whole_truth_while_the_app_runs(path, tmp_path):
    with running(path) as store:
        for _ in range(30):
            store.append(attempt())
        finish_background_work(store.database)
        shutil.copy(path, tmp_path / "alone.db")
    assert count_in(tmp_path / "alone.db") == 30


def test_two_copies_started_at_once_lose_nothing(path):
    with answering(path, 300) as first, answering(path, 300) as second:
        first.communicate()
        second.communicate()
    assert (first.returncode, second.returncode) == (0, 0)
    with running(path) as store:
        assert (stored(store), list(store.learners().values())) == (600, ["Me"])


@pytest.mark.parametrize("removal", ["restore", "delete"])
def test_answers_stay_with_their_learner_when_another_copy_removes_that_learner(path, tmp_path, removal):
    with running(path) as first, running(path) as second:
        first.database.back_up(tmp_path / "early.db")
        first.learner = second.learner = second.add_learner("Ann")
        give(second, 2, "before")
        daily(second)
        first.delete() if removal == "delete" else first.database.restore(tmp_path / "early.db", NOW)
        first.learner = first.add_learner("Bob")
        give(second, 1, "after")
        assert "Ann was removed in another window" in second.database.take_news()
        daily(first)
        assert notes(first) == {"Ann": ["after"], "Bob": [], "Me": []}


def test_two_learners_who_come_to_share_a_name_are_told_apart(path):
    with running(path) as first, running(path) as second:
        first.learner = second.learner = first.add_learner("Ann")
        first.delete()
        first.add_learner("Ann")
        give(second, 1)
        assert list(first.learners().values()) == ["Ann", "Ann (2)", "Me"]


def test_a_file_from_a_newer_version_is_left_untouched_and_nothing_is_copied_from_it(path, tmp_path):
    filled(path, 50)
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    with running(path) as store:
        give(store, 1)
        daily(store)
        assert "newer version" in store.database.trouble and stored(store) == 1
        export = export_csv(store, tmp_path / "a.csv")
        for action in (store.reset, lambda: store.database.back_up(tmp_path / "a.db"), lambda: finish(export)):
            with pytest.raises(Refused, match="newer version"):
                action()
    assert path.read_bytes() == before and list(tmp_path.iterdir()) == [path.parent]


def test_unsaved_answers_are_in_a_backup_and_stop_an_export(path, tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite_files, "WAIT_SECONDS", 0.01)
    with running(path) as store:
        give(store, 2)
        with closing(sqlite3.connect(path)) as other:
            other.execute("BEGIN IMMEDIATE")
            give(store, 6)
            store.database.back_up(tmp_path / "all.db")
            with pytest.raises(Refused, match="another program"):
                finish(export_csv(store, tmp_path / "a.csv"))
        assert finish(export_csv(store, tmp_path / "a.csv")) == 8 and not store.database.trouble
    assert count_in(tmp_path / "all.db") == 8


def test_a_full_disk_is_reported_and_the_answers_are_saved_once_there_is_room(path, posix):
    with answering(path, 60, "full") as process:
        last = process.stdout.readlines()[-1]
    assert last.startswith("60 60 ") and "the disk is full" in last
    assert count_in(path) == 60


def test_a_read_only_folder_is_reported_while_practice_goes_on(posix):
    with tempfile.TemporaryDirectory() as folder:  # Unlike pytest's own, another user can be let into it.
        path = Path(folder, "progress.db")
        filled(path, 5)
        path.chmod(0o444)
        for each in (path.parent, path.with_name("pending")):
            each.chmod(0o555)
        with answering(path, 3, "unprivileged") as process:
            last = process.stdout.readlines()[-1]
        path.parent.chmod(0o700)
    assert last.startswith("3 8 3 ") and "read-only" in last


def test_the_log_cannot_be_edited(path):
    filled(path, 1)
    with closing(sqlite3.connect(path)) as db:
        for statement in ("DELETE FROM answers", "UPDATE answers SET correct = 0"):
            with pytest.raises(sqlite3.IntegrityError, match="append-only"):
                db.execute(statement)


def test_a_migration_runs_whole_or_not_at_all(path, monkeypatch):
    filled(path, 2)
    added, fails = "CREATE TABLE colours (colour)", "CREATE UNIQUE INDEX fails ON answers (game)"
    monkeypatch.setattr(schema, "VERSION", schema.VERSION + 1)
    monkeypatch.setattr(migrations, "MIGRATIONS", (*migrations.MIGRATIONS, (added, fails)))
    with running(path) as store:
        assert store.database.trouble
    monkeypatch.setattr(migrations, "MIGRATIONS", (*migrations.MIGRATIONS[:-1], (added,)))
    with running(path) as store:
        assert (store.database.read("SELECT * FROM colours"), stored(store), store.database.trouble) == ([], 2, "")


@pytest.mark.parametrize(
    ("where", "address"),
    [
        (r"\\server\share\a #1.db", "file:%5C%5Cserver%5Cshare%5Ca%20%231.db?mode=ro"),
        (r"C:\Zoë\a.db", "file:C%3A%5CZo%C3%AB%5Ca.db?mode=ro"),
    ],
)
def test_a_windows_path_is_given_to_sqlite_with_no_host(where, address):
    assert uri(PureWindowsPath(where), "mode=ro") == address


def test_a_file_is_saved_with_the_permissions_of_any_other_in_its_folder(tmp_path):
    (tmp_path / "plain").touch()
    with replacing(tmp_path / "saved") as scratch:
        assert scratch.parent == tmp_path.resolve()  # On Windows it would keep those of another folder.
    assert (tmp_path / "saved").stat().st_mode == (tmp_path / "plain").stat().st_mode


def test_a_damaged_file_is_recovered_while_another_copy_is_running(path):
    with running(path) as first:
        give(first, 3)
        first.database.back_up_daily(NOW)
        finish_background_work(first.database)
        path.write_bytes(b"junk" * 5_000)
        with running(path) as second:
            assert stored(second) == stored(first) == 3
