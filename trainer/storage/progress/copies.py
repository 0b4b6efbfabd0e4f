"""The copies of the database that the app keeps in its folder: finding, naming and reading them."""

import re
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from trainer.storage import upgrade
from trainer.storage.atomic import SCRATCH, discard, move, scratch_beside
from trainer.storage.progress import roster, schema
from trainer.storage.progress.salvage import salvage
from trainer.storage.progress.sqlite_files import FAILURES, SIDE_FILES, check, is_damage, opened, side_file

LOCK_WAIT_SECONDS = 120
BACKUP = re.compile(r"progress-(?P<number>\d{6,})-(?P<day>\d{4}-\d\d-\d\d)\.db")
DAMAGED = "damaged"
BEFORE_RESTORE = "before-restore"


@contextmanager
def locked(database: Path) -> Iterator[None]:
    """One copy of the app at a time looks after the folder. SQLite's lock is portable, and dies with its holder."""
    database.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(database.with_name(".lock"), timeout=LOCK_WAIT_SECONDS, isolation_level=None)) as lock:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
        for folder in (database.parent, backup_folder(database)):
            for scratch in folder.glob(f"{SCRATCH}*"):
                # Only the lock's holder makes these, and they may hold what is about to be erased.
                if ".db" in scratch.name or scratch.name.endswith(roster.file_of(database).name):
                    discard(scratch)
        yield


def backup_folder(database: Path) -> Path:
    return database.with_name("backups")


def backups(database: Path) -> list[Path]:
    """The automatic backups, the last made first, whatever the clock said."""
    found = (path for path in backup_folder(database).glob("*.db") if BACKUP.fullmatch(path.name))
    return sorted(found, key=number_and_day, reverse=True)


def number_and_day(backup: Path) -> tuple[int, str]:
    match = BACKUP.fullmatch(backup.name)
    assert match
    return int(match["number"]), match["day"]


def next_backup(database: Path, now: datetime) -> Path:
    backup_folder(database).mkdir(exist_ok=True)
    last = max((number_and_day(path)[0] for path in backups(database)), default=0)
    return backup_folder(database) / f"progress-{last + 1:06}-{now.date()}.db"


def kept(database: Path, kind: str) -> list[Path]:
    return sorted(database.parent.glob(f"{kind}-[0-9]*.db"), reverse=True)


def next_kept(database: Path, kind: str, now: datetime) -> Path:
    path = database.with_name(f"{kind}-{now:%Y-%m-%d-%H%M%S}.db")
    number = 1
    while path.exists():
        number += 1
        path = database.with_name(f"{kind}-{now:%Y-%m-%d-%H%M%S}-{number}.db")
    return path


def every(database: Path) -> list[Path]:
    return [*backups(database), *kept(database, DAMAGED), *kept(database, BEFORE_RESTORE)]


def set_aside(database: Path, path: Path) -> Path:
    """Move a damaged file, or the side files of a missing one."""
    aside = next_kept(database, DAMAGED, datetime.now())
    aside.touch()
    for suffix in ("", *SIDE_FILES):
        with suppress(FileNotFoundError):
            move(side_file(path, suffix), side_file(aside, suffix))
    return aside


def load(path: Path, scratch: Path) -> None:
    """Make a checked, current copy of a file and its side files, without touching them or their folder."""
    shutil.copyfile(path, scratch)
    for suffix in ("-journal", "-wal"):
        with suppress(FileNotFoundError):
            shutil.copyfile(side_file(path, suffix), side_file(scratch, suffix))
    with opened(scratch, synced=False) as db:
        check(db, scratch, deeply=True)
        upgrade.database(db)


class Copy(NamedTuple):
    path: Path
    readable: Path
    """The file itself, or a scratch file that holds its contents at the current version."""
    learners: roster.Roster
    last_place: int
    damaged: bool


class Survey(NamedTuple):
    copies: list[Copy]
    unread: dict[Path, Exception]


@contextmanager
def surveyed(database: Path, paths: list[Path], deeply: bool) -> Iterator[Survey]:
    """Each file made readable, be it sound, old or damaged."""
    survey = Survey([], {})
    with ExitStack() as scratches:
        for path in paths:
            try:
                known = roster.latest(roster.recorded(database).roster, *(each.learners for each in survey.copies))
                survey.copies.append(_read(path, scratches.enter_context(scratch_beside(database)), known, deeply))
            except FAILURES as error:
                survey.unread[path] = error
        yield survey


def _read(path: Path, scratch: Path, known: roster.Roster, deeply: bool) -> Copy:
    try:
        if not any(side_file(path, suffix).exists() for suffix in SIDE_FILES):
            with opened(path, "mode=ro&immutable=1") as db:
                check(db, path, deeply)
                if schema.is_current(db):
                    return _described(path, path, damaged=False)
        load(path, scratch)
        return _described(path, scratch, damaged=False)
    except sqlite3.Error as error:
        if not is_damage(error):
            raise
    for suffix in SIDE_FILES:
        side_file(scratch, suffix).unlink(missing_ok=True)
    salvage(path, scratch, known)
    return _described(path, scratch, damaged=True)


def _described(path: Path, readable: Path, damaged: bool) -> Copy:
    with opened(readable, "mode=ro") as db:
        (last,) = db.execute("SELECT coalesce(max(place), 0) FROM answers").fetchone()
        return Copy(path, readable, roster.of(db), last, damaged)
