"""Rescuing the rows of a damaged file.

SQLite gives up at the first bad page, and on the whole file if its head is bad. So this reads each page by itself,
by the published layout (sqlite.org/fileformat2.html), and knows a row's table by the types of its values.
"""

import json
import sqlite3
import struct
from collections.abc import Iterator
from contextlib import ExitStack, closing, suppress
from datetime import datetime
from pathlib import Path
from typing import Any, BinaryIO

from trainer.storage import upgrade
from trainer.storage.progress import facts, roster, schema
from trainer.storage.progress.sqlite_files import opened, side_file

PAGE = 4096
TABLE_LEAF = b"\x0d"
WAL_HEADER = 32
FRAME_HEADER = 24
INTEGER_SIZES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
TYPES: dict[str, Any] = {"INTEGER": int, "REAL": int | float, "TEXT": str}
DEFAULT = 4
"""Where `PRAGMA table_info` gives a column's default."""
UNNAMED = "Rescued learner"
UNREADABLE = (ValueError, IndexError, TypeError, struct.error)


def salvage(damaged: Path, into: Path, known: roster.Roster) -> None:
    """Make a sound file of what can be read. `known` stands in for learners whose own rows are lost."""
    with ExitStack() as files:
        pages = _Pages(damaged, files)
        version = pages.version()
        if version > schema.VERSION:
            raise schema.NewerVersion
        if version < 1 or not _fits(pages, version):
            versions = range(schema.VERSION, 0, -1)
            version = next((each for each in versions if _fits(pages, each)), versions[0])
        into.write_bytes(b"")
        with opened(into, synced=False) as db:
            upgrade.lay_out(db, version)
            with schema.transaction(db):
                for table, row in _rows(pages, db):
                    marks = ", ".join("?" for _ in row)
                    db.execute(f"INSERT OR IGNORE INTO {table} ({', '.join(row)}) VALUES ({marks})", [*row.values()])
            named = {learner for (learner,) in db.execute("SELECT id FROM learners")}
            upgrade.rescued(db, known, UNNAMED)
            db.executemany("DELETE FROM facts WHERE rowid = ?", facts.garbled(db))
            owners = " UNION ".join(f"SELECT learner, era FROM {table}" for table in schema.LOGS)
            for learner, era in db.execute(f"SELECT learner, max(era) FROM ({owners}) GROUP BY learner").fetchall():
                if learner not in named:  # Any true record of the learner outranks revision -1.
                    name = UNNAMED if learner > roster.CLASS else None
                    db.execute("REPLACE INTO learners VALUES (?, ?, -1, ?, 0, '')", (learner, name, era))
            db.execute("INSERT OR IGNORE INTO stale SELECT id FROM learners")


def answers_held(damaged: Path) -> dict[int, int] | None:
    """How many answers each learner had by the file's own tallies, or None if those cannot be read."""
    wal = side_file(damaged, "-wal")
    if wal.exists() and wal.stat().st_size:
        return None
    with suppress(sqlite3.Error), opened(damaged, "mode=ro&immutable=1") as db:
        db.execute("PRAGMA writable_schema = ON")  # SQLite then reads a file that is shorter than its head says.
        if db.execute("PRAGMA integrity_check(tallies)").fetchone() == ("ok",):
            return dict(db.execute("SELECT learner, sum(answers) FROM tallies GROUP BY learner")) or None
    return None


def _fits(pages: "_Pages", version: int) -> bool:
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        upgrade.lay_out(db, version)
        return any(_rows(pages, db))


def _rows(pages: "_Pages", db: sqlite3.Connection) -> Iterator[tuple[str, dict[str, Any]]]:
    """The records that make sense as rows of this database's tables."""
    tables = {name: db.execute(f"PRAGMA table_info({name})").fetchall() for name in ("learners", *schema.LOGS)}
    for rowid, values in pages.records():
        for table, columns in tables.items():
            with suppress(*UNREADABLE):
                yield table, _as_row(columns, rowid, values)
                break


def _as_row(columns: list[Any], rowid: int, values: list[Any]) -> dict[str, Any]:
    row: dict[str, Any] = {"rowid": rowid}
    if len(values) == len(columns) - 1 and columns[-1][DEFAULT] is not None:
        columns = columns[:-1]  # The row was written before its table gained that column.
    for (_, name, kind, required, _, is_rowid), value in zip(columns, values, strict=True):
        if value is None and not required:
            continue
        if is_rowid or not isinstance(value, TYPES[kind]):
            raise TypeError(name)
        if name == "at":
            datetime.fromisoformat(value)
        elif name in ("question", "given", "evidence", "account", "clue"):
            json.loads(value)
        row[name] = value
    return row


class _Pages:
    """A file's pages, with those in any write-ahead log laid over them."""

    def __init__(self, path: Path, files: ExitStack) -> None:
        self._places: dict[int, tuple[BinaryIO, int]] = {}
        file = files.enter_context(path.open("rb"))
        for number, start in enumerate(range(0, path.stat().st_size, PAGE), 1):
            self._places[number] = file, start
        if (wal := side_file(path, "-wal")).exists():
            file = files.enter_context(wal.open("rb"))
            head = file.read(WAL_HEADER + FRAME_HEADER)
            salts = head[16:24], head[40:48]  # A frame with another salt is left over from before a checkpoint.
            for start in range(WAL_HEADER, wal.stat().st_size - FRAME_HEADER - PAGE + 1, FRAME_HEADER + PAGE):
                file.seek(start)
                if (frame := file.read(FRAME_HEADER))[8:16] in salts:
                    self._places[int.from_bytes(frame[:4])] = file, start + FRAME_HEADER

    def _read(self, number: int) -> bytes:
        if number not in self._places:
            return b""
        file, start = self._places[number]
        file.seek(start)
        return file.read(PAGE)

    def version(self) -> int:
        """0 if the head of the file does not say."""
        head = self._read(1)
        return int.from_bytes(head[60:64], signed=True) if int.from_bytes(head[68:72]) == schema.APPLICATION_ID else 0

    def records(self) -> Iterator[tuple[int, list[Any]]]:
        for number in self._places:
            if (page := self._read(number)).startswith(TABLE_LEAF):
                for cell in range(min(int.from_bytes(page[3:5]), PAGE // 2)):
                    with suppress(*UNREADABLE):
                        yield self._cell(page, *struct.unpack_from(">H", page, 8 + 2 * cell))

    def _cell(self, page: bytes, at: int) -> tuple[int, list[Any]]:
        size, at = _varint(page, at)
        rowid, at = _varint(page, at)
        most = PAGE - 35
        least = (PAGE - 12) * 32 // 255 - 23  # How much of a record stays on its page.
        here = size if size <= most else least + (size - least) % (PAGE - 4)
        here = here if here <= most else least
        payload = page[at : at + here]
        following = int.from_bytes(page[at + here : at + here + 4])
        seen = set()
        while len(payload) < size and following not in seen:
            seen.add(following)
            overflow = self._read(following)
            payload = payload + overflow[4:]
            following = int.from_bytes(overflow[:4])
        if len(payload) < size or rowid >= 2**63:
            raise ValueError("the record is not whole")
        return rowid, _values(payload[:size])


def _varint(data: bytes, at: int) -> tuple[int, int]:
    """A number of seven bits to the byte, and where it ends."""
    number = 0
    for place in range(at, at + 8):
        number = number << 7 | data[place] & 0x7F
        if data[place] < 0x80:
            return number, place + 1
    return number << 8 | data[at + 8], at + 9


def _values(record: bytes) -> list[Any]:
    header, at = _varint(record, 0)
    start = header
    values = list[Any]()
    while at < header:
        kind, at = _varint(record, at)
        size = 0
        if kind == 0:
            values.append(None)
        elif kind in INTEGER_SIZES:
            size = INTEGER_SIZES[kind]
            values.append(int.from_bytes(record[start : start + size], signed=True))
        elif kind == 7:
            size = 8
            values += struct.unpack_from(">d", record, start)
        elif kind in (8, 9):
            values.append(kind - 8)  # The numbers 0 and 1 are stored as types.
        elif kind >= 13 and kind % 2:
            size = (kind - 13) // 2
            values.append(record[start : start + size].decode())
        else:
            raise ValueError("no table has such a value")
        start += size
    if start != len(record):
        raise ValueError("the values do not fill the record")
    return values
