"""Opening, checking and copying one SQLite file."""

import errno
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path, PurePath
from urllib.parse import quote

from trainer.engine.errors import Refused
from trainer.storage import upgrade
from trainer.storage.atomic import NotSaved, replacing
from trainer.storage.progress import facts, schema
from trainer.storage.progress.schema import Damaged

WAIT_SECONDS = 5.0
"""How long to wait for another copy of the app to finish a write."""
SIDE_FILES = ("-journal", "-wal", "-shm")


FAILURES = (sqlite3.Error, OSError, Refused, schema.NewerVersion)


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_damage(error: Exception) -> bool:
    if isinstance(error, Damaged | schema.NotOurs) or _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return True
    return str(error) == "unsupported file format"  # A garbled head, for which SQLite has no code of its own.


def is_lack_of_room(error: BaseException) -> bool:
    """A full disk can be cleared, so a file that could not be read for this reason is not to be given up on."""
    no_room = getattr(error, "errno", None) in (errno.ENOSPC, errno.EFBIG, errno.EDQUOT)
    no_write = getattr(error, "sqlite_errorcode", None) in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE)
    return no_room or no_write or bool(error.__context__ and is_lack_of_room(error.__context__))


def may_be_damage(error: Exception) -> bool:
    """A missing table or column is either damage or a bug, which a deep check tells apart."""
    return is_damage(error) or _code(error) == sqlite3.SQLITE_ERROR


def cause(error: Exception) -> str:
    if isinstance(error, schema.NewerVersion):
        return "it is from a newer version of the trainer"
    if isinstance(error, NotSaved):
        return error.cause
    return {
        sqlite3.SQLITE_FULL: "the disk is full",
        sqlite3.SQLITE_IOERR: "the disk is full or failing",
        sqlite3.SQLITE_READONLY: "it is read-only",
        sqlite3.SQLITE_CANTOPEN: "it is read-only or cannot be opened",
        sqlite3.SQLITE_BUSY: "another program is holding the file",
        sqlite3.SQLITE_CORRUPT: "it is damaged",
        sqlite3.SQLITE_NOTADB: "it is not a progress file",
    }.get(_code(error), getattr(error, "strerror", None) or str(error))


def side_file(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)


def uri(path: PurePath, options: str) -> str:
    """The path's slashes are quoted too. Otherwise SQLite takes a network share's server for a host, and refuses."""
    return f"file:{quote(os.fsencode(path), safe='')}?{options}"


@contextmanager
def opened(path: Path, options: str = "mode=rw", synced: bool = True) -> Iterator[sqlite3.Connection]:
    """Open a file that exists. A scratch file need not be `synced`, since it is thrown away after a power cut."""
    with closing(sqlite3.connect(uri(path, options), timeout=WAIT_SECONDS, isolation_level=None, uri=True)) as db:
        db.text_factory = lambda data: data.decode(errors="replace")  # One garbled row does not hide the rest.
        try:
            db.execute("PRAGMA secure_delete = ON")
            db.execute("PRAGMA fullfsync = ON")  # On macOS a plain fsync stops at the drive's cache.
            if not synced:
                db.execute("PRAGMA synchronous = OFF")
            yield db
        except UnicodeDecodeError:  # SQLite's complaint about a garbled layout quotes the garbage.
            raise Damaged("it is damaged") from None


@contextmanager
def attached(db: sqlite3.Connection, path: Path) -> Iterator[None]:
    """Another file, readable as `other`."""
    db.execute("ATTACH ? AS other", (uri(path, "mode=ro"),))
    try:
        yield
    finally:
        db.execute("DETACH other")


def check(db: sqlite3.Connection, path: Path, deeply: bool = False) -> None:
    """Raise if the file is damaged. Only a check that looks `deeply` takes longer for a larger file."""
    if not schema.version(db):
        raise schema.NotOurs("it is empty")
    # SQLite notices missing pages, but reads the lost end of the last one as zeros.
    if path.stat().st_size % db.execute("PRAGMA page_size").fetchone()[0]:
        raise Damaged("it is cut short")
    if not deeply:
        return
    if db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",) or not _is_laid_out(db):
        raise Damaged("it is damaged")
    if schema.is_current(db) and facts.garbled(db):
        raise Damaged("it is damaged")


def _is_laid_out(db: sqlite3.Connection) -> bool:
    """Whether a file has every table, column, index and trigger that its version should."""
    columns = """SELECT m.type, m.name, m.tbl_name, c.name, c.type, c.pk
        FROM sqlite_master m LEFT JOIN pragma_table_info(m.name) c"""
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as blank:
        upgrade.lay_out(blank, schema.version(db))
        return set(blank.execute(columns)) <= set(db.execute(columns))


@contextmanager
def copying(source: sqlite3.Connection, path: Path) -> Iterator[sqlite3.Connection]:
    """A copy, which the block may change. It takes the path only once it has been checked."""
    with replacing(path) as scratch, opened(scratch, synced=False) as target:
        source.execute("BEGIN")
        with source:  # `backup` would wait for ever on a file that another program holds.
            schema.version(source)
            source.backup(target)
        yield target
        check(target, scratch, deeply=True)


def copy(source: sqlite3.Connection, path: Path) -> None:
    with copying(source, path):
        pass
