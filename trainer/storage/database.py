"""The database file, kept open through whatever happens to it. Trouble is reported, and never raised."""

import os
import sqlite3
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from trainer.engine.errors import Refused
from trainer.quiz.words import counted
from trainer.storage import backups, schema

WAIT_SECONDS = 2.0
"""How long to wait for another copy of the app to finish a write."""
Change = Callable[[sqlite3.Connection], object]


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.trouble = ""
        """Why answers are not being saved just now."""
        self.news = ""
        """What was done about a damaged file."""
        self._unsaved: list[Change] = []
        self._file: os.stat_result | None = None
        self._found_damaged = False
        self._worker: threading.Thread | None = None
        self._db = _in_memory()
        self._guarded(lambda db: None)
        if self._file is None:
            self._show_stored_progress()

    @property
    def unsaved(self) -> int:
        return len(self._unsaved)

    def read(self, query: str, *values: object) -> list[Any]:
        rows: list[Any] = []
        if not self._guarded(lambda db: rows.extend(db.execute(query, values).fetchall())):
            with suppress(sqlite3.Error):
                rows += self._db.execute(query, values).fetchall()
        return rows

    def write(self, change: Change) -> None:
        """Commit it, with any earlier changes that could not be. If that fails, hold them for the next try."""
        self._unsaved.append(change)
        if not self.flush() and self._file is None:
            with suppress(sqlite3.Error), schema.transaction(self._db):
                change(self._db)  # The stand-in keeps today's progress on screen.

    def flush(self) -> bool:
        def commit(db: sqlite3.Connection) -> None:
            with schema.transaction(db):
                for change in self._unsaved:
                    change(db)
            self._unsaved.clear()
            self.trouble = ""

        return not self._unsaved or self._guarded(commit)

    def change(self, change: Change) -> None:
        """Commit it now, or refuse."""

        def commit(db: sqlite3.Connection) -> None:
            with schema.transaction(db):
                change(db)

        if not (self.flush() and self._guarded(commit)):
            raise Refused(self.trouble)

    def sync(self) -> None:
        """Make the commits so far outlive a power cut. That waits on the disk, which an answer must not."""

        def work() -> None:
            with Path(f"{self.path}-wal").open("rb+") as journal:
                os.fsync(journal.fileno())

        self._in_background(work)

    def back_up_daily(self, now: datetime) -> None:
        self._in_background(lambda: backups.back_up_daily(self.path, now))

    def _in_background(self, work: Callable[[], None]) -> None:
        """After any earlier work. Damage that it finds is dealt with at the next use."""
        earlier = self._worker

        def run() -> None:
            if earlier:
                earlier.join()
            try:
                work()
            except (sqlite3.Error, OSError, Refused, schema.NewerVersion) as error:
                self._found_damaged = self._found_damaged or backups.is_damage(error)

        if self._file:
            self._worker = threading.Thread(target=run)
            self._worker.start()

    def wait(self) -> None:
        if self._worker:
            self._worker.join()

    def back_up(self, path: Path) -> None:
        self.flush()
        if path.resolve() == self.path.resolve():
            raise Refused("that is the progress file itself: choose another name")
        try:
            backups.copy(self._db, path)
        except sqlite3.Error as error:
            raise Refused(f"the backup could not be made: {error}") from None

    def restore(self, path: Path, now: datetime) -> Path:
        """Replace everything with a backup. What is replaced is saved first, at the path returned."""
        if self._file is None or not self.flush():
            raise Refused(self.trouble)
        kept = self.path.with_name(f"before-restore-{now:%Y-%m-%d-%H%M%S-%f}.db")
        try:
            with closing(backups.read_only(path, at_rest=True)) as source:
                backups.verify(source)
                self.back_up(kept)
                source.backup(self._db)
            schema.migrate(self._db)
        except schema.NewerVersion:
            raise Refused(f"{path.name} is from a newer version of the trainer") from None
        except sqlite3.Error as error:
            raise Refused(f"{path.name} cannot be restored: {error}") from None
        return kept

    def close(self) -> None:
        self.flush()
        self.wait()
        self._db.close()

    def _guarded(self, action: Change) -> bool:
        """Run it on the real file, recovering once from damage. False means that `trouble` says why not."""
        for may_recover in (True, False):
            try:
                self._ensure_open()
                action(self._db)
                return True
            except schema.NewerVersion:
                self.trouble = "Your progress file is from a newer version of the trainer, so it is left untouched."
            except (sqlite3.Error, OSError) as error:
                if may_recover and backups.is_damage(error) and self._recover():
                    continue
                self.trouble = f"Progress cannot be saved in {self.path.parent}: {_cause(error)}."
            break
        return False

    def _ensure_open(self) -> None:
        if self._found_damaged:
            raise backups.Damaged("it is damaged")
        # Another copy of the app may have set the file aside and put a backup in its place.
        if self._file and self.path.exists() and os.path.samestat(self._file, self.path.stat()):
            return
        if self._file:
            self._stand_down()
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if self.path.exists() and not self.path.stat().st_size and backups.daily(self.path):
            raise backups.Damaged("it is empty")
        db = _connect(self.path)
        self._db.close()
        self._db, self._file, self.trouble = db, self.path.stat(), ""

    def _stand_down(self) -> None:
        self._db.close()
        self._db, self._file = _in_memory(), None

    def _recover(self) -> bool:
        self.wait()
        self._stand_down()
        try:
            aside = backups.set_aside(self.path, datetime.now())
            self._found_damaged = False
            backup = backups.restore_newest(self.path)
            self._ensure_open()
            saved = backups.salvage(aside, self._db)
        except (sqlite3.Error, OSError, Refused):
            return False
        restored = f"The backup {backup.name} was restored" if backup else "There was no good backup"
        rescued = f", and {counted(saved, 'later answer')} could be rescued" * bool(saved)
        self.news = f"Your progress file was damaged, and is kept as {aside.name}. {restored}{rescued}."
        return True

    def _show_stored_progress(self) -> None:
        """A file that cannot be written can often still be read."""
        with suppress(sqlite3.Error, schema.NewerVersion), closing(backups.read_only(self.path, at_rest=True)) as file:
            if schema.version(file):
                file.backup(self._db)
                schema.migrate(self._db)


def _in_memory() -> sqlite3.Connection:
    db = sqlite3.connect(":memory:", isolation_level=None)
    schema.migrate(db)
    return db


def _connect(path: Path) -> sqlite3.Connection:
    db = sqlite3.connect(path, timeout=WAIT_SECONDS, isolation_level=None)
    try:
        schema.version(db)  # Before anything is written.
        _use_write_ahead_log(db)
        # A commit then outlives the app being killed without waiting on the disk. `sync` does the rest.
        db.execute("PRAGMA synchronous = NORMAL")
        db.execute("PRAGMA wal_autocheckpoint = 8000")  # About once in a thousand answers, since it does wait.
        schema.migrate(db)
    except BaseException:
        db.close()
        raise
    return db


def _use_write_ahead_log(db: sqlite3.Connection) -> None:
    """SQLite does not wait for the lock that this needs, and two copies may be starting together."""
    deadline = time.monotonic() + WAIT_SECONDS
    while True:
        try:
            db.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def _cause(error: Exception) -> str:
    return {
        sqlite3.SQLITE_FULL: "the disk is full",
        sqlite3.SQLITE_IOERR: "the disk is full or failing",
        sqlite3.SQLITE_READONLY: "it is read-only",
        sqlite3.SQLITE_CANTOPEN: "it is read-only or cannot be opened",
        sqlite3.SQLITE_BUSY: "another program is holding the file",
    }.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, getattr(error, "strerror", None) or str(error))
