"""The autosave of the open set: a line of JSON about the set, and then a line for each question.

Each running copy of the app holds one numbered file by a lock beside it, so two copies never write over each other.
"""

import json
import sqlite3
import weakref
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from trainer.formats.questions import read_question
from trainer.formats.sets import Entry
from trainer.storage.atomic import NotSaved, move, replacing
from trainer.storage.progress.beliefs import GARBLED

FOLDER = "autosave"
Stamp = tuple[int, int] | None
"""When a file was last written, and its size."""


class UnsavedSet(NamedTuple):
    entries: Sequence[Entry]
    unread: Sequence[str]
    title: str
    path: Path | None
    stamp: Stamp


def _lock(path: Path) -> sqlite3.Connection | None:
    """None if another copy holds the file. SQLite's lock is portable, and dies with its holder."""
    lock = sqlite3.connect(path.with_suffix(".lock"), timeout=0, isolation_level=None, check_same_thread=False)
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        lock.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            return None
        raise
    return lock


def _unused(data: Path) -> tuple[Path, sqlite3.Connection]:
    (data / FOLDER).mkdir(parents=True, exist_ok=True)
    for number in count(1):
        path = data / FOLDER / f"{number}.jsonl"
        if lock := _lock(path):
            if not path.exists():
                return path, lock
            lock.close()
    raise AssertionError("the numbers never end")


def _left(data: Path) -> Iterator[tuple[Path, sqlite3.Connection]]:
    """The autosaves that no running copy holds, the newest first, each with its lock."""
    with suppress(OSError, sqlite3.Error):  # A folder that cannot be used is reported by the database in it.
        for path in sorted(data.glob(f"{FOLDER}/[0-9]*.jsonl"), key=lambda path: -path.stat().st_mtime):
            if lock := _lock(path):
                yield path, lock


def count_left(data: Path) -> int:
    """How many unsaved sets wait to be opened."""
    locks = [lock for _, lock in _left(data)]
    for lock in locks:
        lock.close()
    return len(locks)


def take_in(data: Path, file: Path) -> None:
    """Move a file that is in the form of an autosave among those that wait."""
    path, lock = _unused(data)
    with closing(lock):
        move(file, path)


class Autosave:
    def __init__(self, data: Path) -> None:
        self._data = data
        self._held: tuple[Path, sqlite3.Connection] | None = None
        self._lines: dict[int, tuple[Entry, str]] = {}
        """The lines last written, by the `id` of their entries, so that a change to one question costs one line."""

    def take_over(self) -> UnsavedSet | None:
        """The newest set that a copy left unsaved, whose file becomes this copy's autosave."""
        for path, lock in _left(self._data):
            try:
                text = path.read_text(encoding="utf-8", errors="replace")
            except OSError:
                lock.close()
                continue
            self.release()
            self._hold(path, lock)
            return _read(text)
        return None

    def _hold(self, path: Path, lock: sqlite3.Connection) -> Path:
        self._held = path, lock
        weakref.finalize(self, lock.close)  # On a signal or a logout the app ends without calling `release`.
        return path

    def write(self, unsaved: UnsavedSet) -> None:
        self._lines = {
            id(entry): self._lines.get(id(entry)) or (entry, json.dumps(entry.unsolved())) for entry in unsaved.entries
        }
        file = str(unsaved.path.absolute()) if unsaved.path else None
        head = {"title": unsaved.title, "path": file, "stamp": unsaved.stamp, "unread": unsaved.unread}
        lines = [json.dumps(head), *(self._lines[id(entry)][1] for entry in unsaved.entries)]
        try:
            path = self._held[0] if self._held else self._hold(*_unused(self._data))
        except (OSError, sqlite3.Error) as error:
            raise NotSaved(self._data / FOLDER, getattr(error, "strerror", None) or str(error)) from None
        with replacing(path) as scratch:
            scratch.write_bytes("\n".join(lines).encode())

    def remove(self) -> None:
        """The set has been saved or discarded."""
        if self._held:
            try:
                self._held[0].unlink(missing_ok=True)
            except OSError as error:
                raise NotSaved(self._held[0], error.strerror or str(error)) from None

    def release(self) -> None:
        if self._held:
            self._held[1].close()
            self._held = None


def _read(text: str) -> UnsavedSet:
    """A line that is damaged joins the unread ones, which are saved with the set as they are."""
    first, *lines = text.split("\n")
    try:
        head = json.loads(first)
        path = Path(head["path"]) if head["path"] else None
        stamp = tuple(head["stamp"]) if head["stamp"] else None
        about = UnsavedSet([], [str(line) for line in head["unread"]], str(head["title"]), path, stamp)
    except GARBLED:
        about = UnsavedSet([], [], "Rescued set", None, None)
        lines.insert(0, first)
    entries = []
    unread = list(about.unread)
    for line in filter(None, lines):
        try:
            fields = json.loads(line)
            entries.append(Entry(read_question(fields), source=fields))
        except GARBLED:
            unread.append(line)
    return about._replace(entries=entries, unread=unread)
