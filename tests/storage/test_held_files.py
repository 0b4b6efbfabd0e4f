"""Windows refuses to move a file while a virus scanner has it open."""

import errno
import time
from pathlib import Path

import pytest

from trainer.storage import crashes
from trainer.storage.atomic import NotSaved, move, replacing
from trainer.storage.autosave import count_left, take_in
from trainer.storage.progress.copies import set_aside


@pytest.fixture
def scanner(monkeypatch):
    """Holds every file for so many seconds of a clock that only sleeping moves. Returns the list of sleeps."""
    sleeps = []
    really_replace = Path.replace

    def hold(seconds):
        def replace(source, target):
            if sum(sleeps) < seconds:
                raise PermissionError(errno.EACCES, "Access is denied")
            return really_replace(source, target)

        monkeypatch.setattr(Path, "replace", replace)
        monkeypatch.setattr(time, "sleep", sleeps.append)
        return sleeps

    return hold


def test_a_file_that_is_held_for_a_moment_is_saved(scanner, tmp_path):
    scanner(0.5)
    with replacing(tmp_path / "set.jsonl") as scratch:
        scratch.write_text("new")
    assert (tmp_path / "set.jsonl").read_text() == "new"


def test_a_file_that_stays_held_is_given_up_within_a_second_and_stays_whole(scanner, tmp_path):
    path = tmp_path / "set.jsonl"
    path.write_text("old")
    sleeps = scanner(60)
    with pytest.raises(NotSaved, match="Access is denied"), replacing(path) as scratch:
        scratch.write_text("new")
    assert sum(sleeps) <= 1
    assert path.read_text() == "old"
    assert list(tmp_path.iterdir()) == [path]


def test_no_other_failure_is_waited_for(scanner, tmp_path):
    sleeps = scanner(0)
    with pytest.raises(FileNotFoundError):
        move(tmp_path / "missing", tmp_path / "target")
    assert sleeps == []


def test_a_held_file_is_taken_in_as_an_autosave(scanner, tmp_path):
    (tmp_path / "set").write_text("work")
    scanner(0.5)
    take_in(tmp_path, tmp_path / "set")
    assert count_left(tmp_path) == 1


def test_a_held_damaged_file_is_set_aside(scanner, tmp_path):
    database = tmp_path / "progress.db"
    database.write_text("damaged")
    scanner(0.5)
    assert set_aside(database, database).read_text() == "damaged"


def test_a_held_full_log_makes_way_for_the_next_error(scanner, home, monkeypatch):
    monkeypatch.setattr(crashes, "MAX_BYTES", 1)
    crashes.log_crash(ValueError("first"))
    scanner(0.5)
    crashes.log_crash(ValueError("second"))
    assert "first" in (home / "errors.old.log").read_text()
    assert "second" in (home / "errors.log").read_text()
