"""Which copies are made, trusted, cleaned and deleted, and where an answer waits."""

import os
import shutil
import sqlite3
from contextlib import closing, contextmanager
from datetime import timedelta

import pytest

from tests.storage.answering import NOW, attempt, count_in, daily, files_holding, filled, give, notes, running, stored
from tests.support import finish_background_work
from trainer.engine.errors import Refused
from trainer.storage.progress import copies, sqlite_files, upkeep
from trainer.storage.progress.database import Database
from trainer.study.progress.journal import Score

PAGE = 4096


@pytest.fixture
def store(path, monkeypatch):
    monkeypatch.setattr(sqlite_files, "WAIT_SECONDS", 0.01)
    with running(path) as store:
        yield store


@pytest.fixture
def mine(store, tmp_path):
    """A backup of one's own with one answer, after which two more were given."""
    give(store, 1, "kept")
    store.database.back_up(tmp_path / "mine.db")
    give(store, 2, "replaced")
    return tmp_path / "mine.db"


def execute(path, statement):
    with closing(sqlite3.connect(path)) as db:
        return db.execute(statement).fetchall()


def spoil_deeply(path):
    """The file still opens, and its answers can still be listed."""
    ((page,),) = execute(path, "SELECT rootpage FROM sqlite_master WHERE name = 'queue'")
    with path.open("r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(b"\xff" * PAGE)


@contextmanager
def held_by_another_program(path):
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


def before_restores(path):
    return list(path.parent.glob("before-restore-*.db"))


def test_backups_begin_with_the_first_best_and_are_numbered_in_the_order_made(path, store):
    daily(store)
    assert copies.backups(path) == []
    store.append(Score(NOW, "sprint", "razz", 12))
    for day in (9, 3):
        daily(store, NOW.replace(day=day))
    assert [each.name for each in copies.backups(path)] == [
        "progress-000002-2026-03-03.db",
        "progress-000001-2026-03-09.db",
    ]
    path.unlink()
    assert [best.points for best in store.scores("sprint", "razz")] == [12]


@pytest.mark.parametrize("sound", [True, False])
def test_an_old_backup_goes_only_if_the_copy_that_holds_its_answers_is_sound(path, store, mine, monkeypatch, sound):
    monkeypatch.setattr(upkeep, "DAYS_KEPT", 1)
    daily(store)
    (old,) = copies.backups(path)
    kept = store.database.restore(mine, NOW + timedelta(1))
    if not sound:
        spoil_deeply(kept)
    daily(store, NOW + timedelta(2))
    assert old.exists() != sound


def test_an_old_backup_stays_for_a_best_that_no_other_copy_has(path, store, tmp_path):
    give(store, 1)
    store.database.back_up(tmp_path / "mine.db")
    store.append(Score(NOW, "sprint", "only-here", 12))
    daily(store)
    store.database.restore(tmp_path / "mine.db", NOW).unlink()
    daily(store)
    assert len(files_holding(path.with_name("backups"), "only-here")) == 1


def test_a_backup_of_ones_own_in_the_backups_folder_is_never_touched(path, store):
    give(store, 1, "secret")
    daily(store)
    store.database.back_up(own := path.with_name("backups") / "progress-mine.db")
    before = own.read_bytes()
    store.reset()
    daily(store)
    assert own.read_bytes() == before and stored(store) == 0


def test_no_backup_is_made_with_damage_in_it(path, store, tmp_path):
    give(store, 3)
    spoil_deeply(path)
    store.database.back_up(tmp_path / "mine.db")
    assert execute(tmp_path / "mine.db", "PRAGMA integrity_check") == [("ok",)] and count_in(tmp_path / "mine.db") == 3


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (spoil_deeply, "it is damaged"),
        (lambda file: execute(file, "DROP TABLE scores"), "it is damaged"),
        (lambda file: execute(file, "PRAGMA application_id = 7"), "it is not a progress file"),
        (lambda file: execute(file, "PRAGMA user_version = -1"), "it is not a progress file"),
        (lambda file: execute(file, "PRAGMA user_version = 99"), "it is from a newer version"),
        (lambda file: file.write_text("learner,time\n" * 99), "it is not a progress file"),
        (lambda file: file.unlink(), "(No such file|File not found|The system cannot find)"),
    ],
)
def test_restoring_what_is_no_sound_backup_is_refused_and_changes_nothing(path, store, mine, spoil, cause):
    spoil(mine)
    with pytest.raises(Refused, match=f"mine.db cannot be restored: {cause}"):
        store.database.restore(mine, NOW)
    assert stored(store) == 3 and before_restores(path) == []


def test_the_file_in_use_cannot_be_restored(path, store):
    with pytest.raises(Refused, match="in use"):
        store.database.restore(path, NOW)


def test_each_restore_in_one_second_keeps_what_it_replaces_once(path, store, mine):
    kept = []
    for number in range(3):
        give(store, 1, f"<{number}>")
        kept.append(store.database.restore(mine, NOW))
    assert [files_holding(path.parent, f"<{number}>") for number in range(3)] == [[each.name] for each in kept]
    assert sorted(before_restores(path)) == sorted(kept)


def test_a_file_from_before_a_restore_is_saved_before_it_gives_way(path, store, mine):
    early = path.read_bytes()
    store.database.restore(mine, NOW).unlink()
    path.write_bytes(early)
    assert notes(store) == {"Me": ["kept"]} and stored(store) == 1
    store.database.restore(*before_restores(path), NOW)
    assert notes(store) == {"Me": ["kept", "replaced", "replaced"]}


@pytest.mark.parametrize(("name", "restored"), [("progress.db", ["saved", "waiting"]), ("backup.db", ["saved"])])
def test_the_answers_that_wait_in_a_copied_folder_are_restored_with_its_own_file(path, store, tmp_path, name, restored):
    give(store, 1, "saved")
    store.database.back_up(path.with_name("backup.db"))
    with held_by_another_program(path):
        give(store, 1, "waiting")
        finish_background_work(store.database)
        shutil.copytree(path.parent, tmp_path / "copied")
    with running(tmp_path / "new" / "progress.db") as new:
        new.database.restore(tmp_path / "copied" / name, NOW)
    with running(tmp_path / "new" / "progress.db") as new:
        assert notes(new) == {"Me": restored}


def test_an_erasure_that_only_a_backup_remembers_is_carried_out_everywhere(path, store, mine):
    kept = store.database.restore(mine, NOW)
    early = {each: each.read_bytes() for each in (path, kept, path.with_name("learners.json"))}
    store.reset()
    for each, data in early.items():
        each.write_bytes(data)
    daily(store)
    assert stored(store) == 0 and files_holding(path.parent, "kept") == [] and not store.database.take_news()


def test_a_reset_outlasts_a_rename_made_in_an_older_file(path, store):
    give(store, 1, "secret")
    early = {each: each.read_bytes() for each in (path, path.with_name("learners.json"))}
    store.reset()
    give(store, 1, "new")
    daily(store)
    for each, data in early.items():
        each.write_bytes(data)
    store.rename("Sam")
    daily(store)
    assert list(notes(store).values()) == [["new"]]


def test_erasing_reaches_what_a_kill_left_half_written(path, store):
    give(store, 1, "secret")
    daily(store)
    scratch = f".saving-{os.getpid()}-0a1b2c3d-"  # The dead process's number is in use again.
    for name in (f"{scratch}progress.db", f"backups/{scratch}progress-000002-2026-03-01.db", "pending/0a-1.json"):
        (path.parent / name).write_text('[1, 2, "secret')
    (under_way := path.with_name(f"{scratch}settings.json")).touch()
    assert store.reset() == "" and files_holding(path.parent, "secret") == [] and under_way.exists()


def test_nothing_is_erased_restored_renamed_or_backed_up_during_another_copys_turn(path, store, mine, monkeypatch):
    monkeypatch.setattr(copies, "LOCK_WAIT_SECONDS", 0.01)
    with copies.locked(path):
        for action in (store.reset, lambda: store.database.restore(mine, NOW), lambda: store.rename("Sam")):
            with pytest.raises(Refused, match="another program"):
                action()
        daily(store)
        give(store, 1, "answered")
    assert notes(store) == {"Me": ["kept", "replaced", "replaced", "answered"]} and copies.backups(path) == []


def test_a_commit_waits_for_the_disk_so_that_a_power_cut_leaves_the_file_whole(store):
    ((level,),) = store.database.read("PRAGMA synchronous")
    assert level >= 2  # FULL, or EXTRA.


def test_trouble_is_told_from_the_launch_and_ends_with_its_cause_though_no_answer_waits(path):
    path.parent.write_text("in the way")
    with closing(Database(path)) as database:
        assert "Progress cannot be saved" in database.trouble
        path.parent.unlink()
        assert database.flush() and not database.trouble


def test_answers_that_can_be_put_nowhere_are_at_risk_until_they_are_saved(path, store):
    path.with_name("pending").write_text("in the way")
    with held_by_another_program(path):
        give(store, 2)
        finish_background_work(store.database)
        assert len(store.database.at_risk) == stored(store) == 2 and "another program" in store.database.trouble
    store.append(attempt())
    finish_background_work(store.database)
    assert (store.database.at_risk, store.database.trouble, store.database.take_news()) == ([], "", "")
    assert count_in(path) == 3


def test_answers_that_wait_for_a_held_file_are_not_at_risk_and_are_there_at_the_next_launch(path, store):
    with held_by_another_program(path):
        with running(path) as earlier:
            give(earlier, 3)
        assert earlier.database.at_risk == []
    assert count_in(path) == 3


def test_an_answer_that_is_both_saved_and_still_waiting_counts_once_and_hides_no_other(path, store, tmp_path):
    with held_by_another_program(path):
        give(store, 1, "first")
        finish_background_work(store.database)
        shutil.copytree(path.with_name("pending"), tmp_path / "left")
    store.database.flush()
    with held_by_another_program(path):
        give(store, 1, "second")
        finish_background_work(store.database)
        shutil.copytree(tmp_path / "left", path.with_name("pending"), dirs_exist_ok=True)
        for name, text in (("0-cut.json", "[1, "), ("0-short.json", "[1]")):
            (path.with_name("pending") / name).write_text(text)
    assert store.database.flush() and notes(store) == {"Me": ["first", "second"]} and stored(store) == 2


def test_an_unexpected_error_in_a_backup_is_told_and_logged_and_the_next_backup_is_made(path, store, home, monkeypatch):
    give(store, 1)
    with monkeypatch.context() as patch:
        patch.setattr(upkeep, "back_up", lambda *_: 1 / 0)
        for _ in range(2):
            daily(store)
    assert f"The details are in {home / 'errors.log'}" in store.database.take_news()
    assert (home / "errors.log").read_text().count("ZeroDivisionError") == 2
    daily(store)
    assert len(copies.backups(path)) == 1


def test_the_log_of_errors_is_not_said_to_be_written_when_it_is_not(path, home, monkeypatch):
    filled(path, 1)
    home.write_text("in the way")
    monkeypatch.setattr(upkeep, "back_up", lambda *_: 1 / 0)
    with running(path) as store:
        daily(store)
        assert "The log could not be written" in store.database.take_news()
