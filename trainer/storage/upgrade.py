"""Bringing what an earlier release stored up to date. Nothing else calls `legacy`.

Each step can be run again, so one that is interrupted is finished at the next launch.
"""

import sqlite3
from pathlib import Path
from typing import Any

from trainer.storage.legacy import files, migrations, version1
from trainer.storage.legacy.settings import current
from trainer.storage.progress import roster, schema


def settings(stored: dict[str, Any]) -> dict[str, Any]:
    return current(stored)


def folder(data: Path) -> None:
    """What must be done before the database is opened, since a recovery may need the backups."""
    files.number_backups(data)
    files.remove_scratch_folders(data)


# The database


def lay_out(db: sqlite3.Connection, version: int) -> None:
    """Make an empty database of any version."""
    if version == schema.VERSION:
        schema.create(db)
    else:
        migrations.create(db, version)


def database(db: sqlite3.Connection) -> None:
    """Make a database current, in one file, with nothing left of what the migrations dropped."""
    if not schema.is_current(db):
        db.execute("PRAGMA journal_mode = DELETE")  # This takes in a write-ahead log.
        migrations.migrate(db, schema.VERSION)
        db.execute("VACUUM")


def learners(path: Path, db: sqlite3.Connection) -> None:
    """Make the learners of the database in use outrank those of its backups. The caller holds the folder's lock."""
    version1.settle_learners(path, db)


def in_use(records: roster.Roster) -> roster.Roster:
    """The records that were rescued from the database in use, ranked above those of its backups."""
    return version1.outranking(records)


def rescued(db: sqlite3.Connection, known: roster.Roster, name: str) -> None:
    """Make the rows rescued from a damaged file current. A learner whose own row is lost is called `name`."""
    version1.name_rescued_learners(db, known, name)
    migrations.migrate(db, schema.VERSION)


# The class and the drafts


def has_group_files(data: Path) -> bool:
    return files.has_group_files(data)


def copy_class(data: Path, db: sqlite3.Connection) -> list[Path]:
    """Add a folder's class and evenings to a database. Returns the files that could not be read whole."""
    from trainer.storage.legacy import classes  # It is slow to load, and seldom needed.

    return classes.copy_into(db, data)


def move_group_files(data: Path, db: sqlite3.Connection) -> list[str]:
    """Returns what to tell the user. The caller holds the folder's lock."""
    return files.clear_away(data, damaged=copy_class(data, db))


def erase_name(data: Path, name: str) -> None:
    """Take a person's name out of the damaged files that an upgrade kept."""
    files.erase_name(data, name)
