"""Answers, and changes to an evening, between the key press and the commit.

A commit waits on the disk, which feedback must not. So an answer is first put in a small file of its own, which
is quick and outlives a kill. Whichever copy of the app commits next takes in all such files, and removes them.
"""

import json
import os
from contextlib import suppress
from itertools import count
from pathlib import Path

from trainer.storage.progress import schema
from trainer.storage.progress.log import AMENDMENT, LogEntry


class Pending:
    def __init__(self, database: Path) -> None:
        self._folder = database.with_name("pending")
        self._prefix = os.urandom(4).hex()
        self._numbers = count()
        self._in_memory: dict[str, LogEntry] = {}
        """The entries that the disk would not take."""

    def add(self, entry: LogEntry) -> None:
        name = f"{self._prefix}-{next(self._numbers):09}.json"
        try:
            self._folder.mkdir(exist_ok=True)
            (self._folder / name).write_text(json.dumps(entry), encoding="utf-8")
        except OSError:
            self._in_memory[name] = entry

    @property
    def only_in_memory(self) -> list[LogEntry]:
        return list(self._in_memory.values())

    def waiting(self) -> dict[str, LogEntry]:
        """The entries by name, in the order given."""
        found = dict(self._in_memory)
        for path in self._files():
            with suppress(OSError, ValueError, TypeError):  # It is half written, or another copy has just taken it.
                entry = LogEntry(*json.loads(path.read_bytes()))
                if entry.table in (*schema.LOGS, AMENDMENT):
                    found[path.name] = entry
        return dict(sorted(found.items()))

    def remove(self, names: list[str]) -> None:
        for name in names:
            self._in_memory.pop(name, None)
            with suppress(OSError):
                (self._folder / name).unlink()

    def remove_fragments(self) -> None:
        """Remove what a kill or a power cut left half written, which may be part of an answer that is being erased."""
        names = [path.name for path in self._files()]
        whole = self.waiting()
        self.remove([name for name in names if name not in whole])

    def _files(self) -> list[Path]:
        try:
            return list(self._folder.glob("*.json"))
        except OSError:
            return []
