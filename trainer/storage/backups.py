"""Backups, and getting back on one's feet after the database is damaged."""

import sqlite3
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from trainer.storage import log, schema
from trainer.storage.atomic import replacing

DAYS_KEPT = 14


class Damaged(sqlite3.DatabaseError):
    """The file failed a check."""


def is_damage(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return isinstance(error, Damaged | schema.NotOurs) or code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def read_only(path: Path, at_rest: bool = False) -> sqlite3.Connection:
    """A file `at_rest` is read with no locks and no side files, so its folder may be read-only too."""
    return sqlite3.connect(
        f"{path.resolve().as_uri()}?mode=ro{'&immutable=1' * at_rest}", uri=True, isolation_level=None
    )


def verify(db: sqlite3.Connection) -> None:
    if not schema.version(db):
        raise schema.NotOurs("it is empty")
    if db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise Damaged("it is damaged")


def copy(source: sqlite3.Connection, path: Path) -> None:
    """The copy is checked before it takes the path, so a damaged file never displaces a good backup."""
    with replacing(path) as scratch, closing(sqlite3.connect(scratch)) as target:
        source.backup(target)
        target.execute("PRAGMA journal_mode = DELETE")
        verify(target)


def daily(database: Path) -> list[Path]:
    """The automatic backups, the newest first."""
    return sorted(database.with_name("backups").glob("progress-*.db"), reverse=True)


def back_up_daily(database: Path, now: datetime) -> None:
    folder = database.with_name("backups")
    folder.mkdir(exist_ok=True)
    with closing(read_only(database)) as source:
        if source.execute("SELECT max(id) FROM answers").fetchone()[0]:
            copy(source, folder / f"progress-{now:%Y-%m-%d}.db")
    for old in daily(database)[DAYS_KEPT:]:
        old.unlink(missing_ok=True)


def set_aside(database: Path, now: datetime) -> Path:
    aside = database.with_name(f"damaged-{now:%Y-%m-%d-%H%M%S-%f}.db")
    for suffix in ("-wal", "-shm", ""):
        with suppress(FileNotFoundError):
            Path(f"{database}{suffix}").rename(f"{aside}{suffix}")
    return aside


def restore_newest(database: Path) -> Path | None:
    for backup in daily(database):
        with suppress(sqlite3.Error, schema.NewerVersion), closing(read_only(backup, at_rest=True)) as source:
            copy(source, database)
            return backup
    return None


def salvage(damaged: Path, db: sqlite3.Connection) -> int:
    """Carry over the answers since the backup, as far as the damaged file can still be read."""
    (last,) = db.execute("SELECT coalesce(max(id), 0) FROM answers").fetchone()
    learners, rows = [], []
    with suppress(sqlite3.Error), closing(read_only(damaged)) as source:
        learners = source.execute("SELECT id, name FROM learners").fetchall()
        for row in source.execute(f"SELECT {log.COLUMNS} FROM answers WHERE id > ? ORDER BY id", (last,)):
            rows.append(log.Row(*row))
    saved = 0
    with schema.transaction(db):
        db.executemany("INSERT OR IGNORE INTO learners (id, name) VALUES (?, ?)", learners)
        for row in rows:
            with suppress(ValueError, TypeError, sqlite3.IntegrityError):
                log.insert(db, row)
                saved += 1
    return saved
