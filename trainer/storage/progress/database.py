"""The database, through whatever happens to its file. Trouble with an answer is reported, and never raised.

The file is opened for each use, so it is always the one that is there now, and between uses it is the whole truth.
The modules that look after the folder are imported where they are used, since a launch seldom needs them.
"""

import os
import sqlite3
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from trainer.engine.errors import Refused
from trainer.storage import upgrade
from trainer.storage.progress import log, roster, schema
from trainer.storage.progress.background import Background
from trainer.storage.progress.pending import Pending
from trainer.storage.progress.roster import Decision
from trainer.storage.progress.sqlite_files import FAILURES, cause, check, copy, may_be_damage, opened, side_file

Done = TypeVar("Done")
PAINT_SECONDS = 0.02
"""A commit lets the feedback be painted first, since the two would take turns at the interpreter."""
NEWER = "Your progress file is from a newer version of the trainer, so it is left untouched."
PUT_BACK = "{} was removed in another window, and is back with only the answers given since."


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.trouble = ""
        """Why answers are not reaching the file just now."""
        self._news: deque[str] = deque()
        self._warned: set[str] = set()
        self._pending = Pending(path)
        self._saving = threading.RLock()
        self._stand_in: sqlite3.Connection | None = None
        """A copy in memory, which is read in place of the file while there is trouble."""
        self._commits = Background(self._news.append)
        self._backups = Background(self._news.append)
        upgrade.folder(path.parent)
        if self._save(always_open=True) and upgrade.has_group_files(path.parent):
            try:
                self._news += self._use(lambda db: upgrade.move_group_files(path.parent, db), locked=True)
            except FAILURES as error:
                self._warn(f"The class and the drafts are kept, but could not be upgraded yet: {cause(error)}.")

    def take_news(self) -> str:
        """What has been done, or has failed, in the background since the news was last taken."""
        return " ".join(self._news.popleft() for _ in range(len(self._news)))

    @property
    def at_risk(self) -> list[log.LogEntry]:
        """What closing now would lose."""
        return self._pending.only_in_memory

    # Answers

    def append(self, entry: log.LogEntry) -> None:
        """Once this returns, a kill does not lose the entry, unless the entry is `at_risk`."""
        self._pending.add(entry)
        self.flush_soon()

    def flush_soon(self) -> None:
        def work() -> None:
            time.sleep(PAINT_SECONDS)
            self.flush()

        self._commits.ask(work)

    def flush(self) -> bool:
        """Commit whatever is waiting. False means that `trouble` says why not."""
        return self._save(always_open=bool(self.trouble))

    def _save(self, always_open: bool) -> bool:
        """Commit what is waiting. With `always_open`, the file is opened and checked even if nothing is."""

        def commit(db: sqlite3.Connection) -> None:
            if self._pending.waiting():
                with schema.transaction(db):
                    waiting = self._pending.waiting()  # Again, now that no other copy can be taking them.
                    put_back = log.append(db, waiting.values())
                self._pending.remove(list(waiting))
                self._news += map(PUT_BACK.format, put_back)

        with self._saving:
            if always_open or self._pending.waiting():
                try:
                    self._use(commit)
                    self.trouble = ""
                    self._drop_stand_in()
                except FAILURES as error:
                    self.trouble = self._trouble_from(error)
            return not self.trouble

    def read(self, query: str, *values: object) -> list[Any]:
        return self.look(lambda db: db.execute(query, values).fetchall())

    def look(self, reading: Callable[[sqlite3.Connection], Done]) -> Done:
        """Run `reading` on a connection that holds everything appended so far, saved or not."""
        with self._saving:
            if not self.trouble and self.flush():
                try:
                    return self._use(reading)
                except FAILURES as error:
                    self.trouble = self._trouble_from(error)
            if self._stand_in is None:
                self._stand_in = _in_memory()
                try:
                    self._load_stored(self._stand_in)
                except FAILURES:
                    self._stand_in.close()
                    self._stand_in = _in_memory()
            self._add_waiting(self._stand_in)
            return reading(self._stand_in)

    def write(self, change: Callable[[sqlite3.Connection], Done]) -> Done:
        """Make a change in one transaction now, or refuse."""

        def commit(db: sqlite3.Connection) -> Done:
            with schema.transaction(db):
                return change(db)

        self.require_saved()
        with self._refusing():
            return self._use(commit)

    def require_saved(self) -> None:
        if not self.flush():
            raise Refused(self.trouble)

    # Decisions

    def decide(self, decision: Decision) -> None:
        """Change a learner's record now, or refuse."""
        from trainer.storage.progress import upkeep

        self.require_saved()
        with self._refusing():
            self._use(partial(check, path=self.path, deeply=True))  # A damaged index would hide rows from an erasure.
            # Catch up with the copies first, so that the decision outranks them all.
            self._news += self._use(lambda db: upkeep.tidy(self.path, db), locked=True).news
            self._use(lambda db: roster.decide(self.path, db, decision), locked=True)

    def erase(self, decision: Decision) -> str:
        """Decide on an erasure, and then clean every file. Returns a warning if some file could not be."""
        from trainer.storage.progress import upkeep

        self.decide(decision)
        self._pending.remove_fragments()
        try:
            return self._use(lambda db: upkeep.tidy(self.path, db), locked=True).warning
        except FAILURES as error:
            return upkeep.still_held({self.path.parent: error})

    def restore(self, path: Path, now: datetime) -> Path:
        """Replace everything with a backup. What is replaced is saved first, at the path returned."""
        from trainer.storage.progress import recovery

        self.require_saved()
        with self._refusing():
            return self._use(lambda db: recovery.restore(self.path, db, path, now), locked=True)

    # Backups

    def back_up(self, path: Path) -> None:
        """Copy everything to the path, with any answers that could not be saved, or refuse."""
        from trainer.storage.progress import copies

        if path.resolve() in [each.resolve() for each in (self.path, *copies.every(self.path))]:
            raise Refused(f"the file {path.name} is one of the trainer's own: choose another name")
        try:
            if self.flush():
                self._use(lambda db: copy(db, path))
            else:
                with closing(_in_memory()) as whole:
                    self._load_stored(whole)
                    self._add_waiting(whole)
                    copy(whole, path)
        except schema.NewerVersion:
            raise Refused("no backup was made: your progress file is from a newer version of the trainer") from None
        except FAILURES as error:
            raise Refused(f"no backup was made: {cause(error)}") from None

    def back_up_daily(self, now: datetime) -> None:
        """Make an automatic backup in the background. A failure becomes news."""

        def work() -> None:
            from trainer.storage.progress import upkeep

            def look_after(db: sqlite3.Connection) -> None:
                news, warning = upkeep.tidy(self.path, db)
                self._news += news
                self._warn(warning)
                upkeep.back_up(self.path, db, now)

            try:
                if self.flush():  # Or else `trouble` is on show already.
                    self._use(look_after, locked=True)
            except FAILURES as error:
                self._warn(f"The automatic backup in {self.path.with_name('backups')} failed: {cause(error)}.")

        self._backups.ask(work)

    def close(self) -> None:
        self._commits.close()
        self._backups.close()
        self.flush()
        self._drop_stand_in()

    # The file

    def _use(self, action: Callable[[sqlite3.Connection], Done], locked: bool = False) -> Done:
        """Run the action on the file, which is repaired first if it needs that, or if the action finds damage."""
        suspect = False
        try:
            with self._locked() if locked else nullcontext():
                if self.path.exists() and not side_file(self.path, "-wal").exists():
                    with opened(self.path) as db:
                        if self._is_ready(db):
                            return action(db)
        except sqlite3.Error as error:
            if not may_be_damage(error) and self.path.exists():
                raise
            suspect = True
        from trainer.storage.progress import recovery

        with self._locked():
            if news := recovery.repair(self.path, suspect):
                self._news.append(news)
            with opened(self.path) as db:
                return action(db)

    def _is_ready(self, db: sqlite3.Connection) -> bool:
        check(db, self.path)
        if not schema.is_current(db) or log.is_stale(db):
            return False
        recorded = roster.recorded(self.path).roster
        own = roster.of(db)
        has_every_decision = roster.latest(own, recorded) == own
        has_a_learner = any(each.name and each.revision > 0 for each in own.values())
        return has_every_decision and has_a_learner

    def _locked(self) -> AbstractContextManager[None]:
        from trainer.storage.progress import copies

        return copies.locked(self.path)

    def _load_stored(self, into: sqlite3.Connection) -> None:
        """Copy the file into another database. A file that cannot be written can often still be read."""
        # A file in write-ahead mode can be read in a read-only folder only by promising that it will not change.
        at_rest = not os.access(self.path.parent, os.W_OK) and not side_file(self.path, "-wal").exists()
        with opened(self.path, "mode=ro&immutable=1" if at_rest else "mode=ro") as file:
            file.execute("BEGIN")
            check(file, self.path, deeply=True)
            file.backup(into)
        upgrade.database(into)
        with schema.transaction(into):
            learners = roster.latest(roster.of(into), roster.recorded(self.path).roster)
            roster.adopt(into, learners.values())
        log.rebuild(into)

    def _add_waiting(self, db: sqlite3.Connection) -> None:
        with schema.transaction(db):
            log.append(db, self._pending.waiting().values())

    def _drop_stand_in(self) -> None:
        if self._stand_in:
            self._stand_in.close()
            self._stand_in = None

    # Reporting

    def _trouble_from(self, error: Exception) -> str:
        if isinstance(error, schema.NewerVersion):
            return NEWER
        return f"Progress cannot be saved in {self.path.parent}: {cause(error)}."

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError, schema.NewerVersion) as error:
            raise Refused(self._trouble_from(error)) from None

    def _warn(self, warning: str) -> None:
        """Add a warning to the news, unless it has been given already."""
        if warning and warning not in self._warned:
            self._warned.add(warning)
            self._news.append(warning)


def _in_memory() -> sqlite3.Connection:
    db = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
    schema.create(db)
    return db
