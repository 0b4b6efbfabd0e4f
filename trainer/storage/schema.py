"""The database's layout, as numbered migrations. A released migration is never edited: add the next."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

APPLICATION_ID = 0x4C4F5754

MIGRATIONS: Sequence[Sequence[str]] = (
    (
        f"PRAGMA application_id = {APPLICATION_ID}",
        """CREATE TABLE learners (
            id INTEGER PRIMARY KEY,
            name TEXT NOT NULL UNIQUE COLLATE NOCASE,
            reset_after INTEGER NOT NULL DEFAULT 0  -- Answers up to this id no longer count.
        )""",
        "INSERT INTO learners (name) VALUES ('Me')",
        """CREATE TABLE answers (
            id INTEGER PRIMARY KEY,
            learner INTEGER NOT NULL,
            at TEXT NOT NULL,        -- ISO 8601, with the learner's offset.
            mode TEXT NOT NULL,
            game TEXT NOT NULL,
            question TEXT NOT NULL,  -- A line of the question format.
            given TEXT NOT NULL,
            correct INTEGER NOT NULL,
            seconds REAL,
            pace REAL,
            evidence TEXT NOT NULL   -- [[game, pitfall, mark], ...]
        )""",
        "CREATE TRIGGER no_edits BEFORE UPDATE ON answers BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END",
        "CREATE TRIGGER no_deletes BEFORE DELETE ON answers BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END",
        "CREATE TABLE scores (learner INTEGER, at TEXT, mode TEXT, course TEXT, points INTEGER)",
        # The rest is derived from the log in the same transaction, so that nothing has to scan it.
        """CREATE TABLE masteries (
            learner INTEGER, game TEXT, pitfall TEXT, recent TEXT, day INTEGER, opening INTEGER,
            was_ready INTEGER, interval INTEGER, due INTEGER, pace REAL,
            PRIMARY KEY (learner, game, pitfall)
        ) WITHOUT ROWID""",
        """CREATE TABLE tallies (
            learner INTEGER, day INTEGER, game TEXT, mode TEXT, answers INTEGER, correct INTEGER,
            timed INTEGER, pace REAL,
            PRIMARY KEY (learner, day, game, mode)
        ) WITHOUT ROWID""",
        """CREATE TABLE queue (
            learner INTEGER, question TEXT, answer INTEGER, slow INTEGER,
            PRIMARY KEY (learner, question)
        ) WITHOUT ROWID""",
        "CREATE INDEX queue_order ON queue (learner, answer)",
    ),
)
DERIVED = ("masteries", "tallies", "queue")


class NewerVersion(Exception):
    """The file was written by a later release."""


class NotOurs(sqlite3.DatabaseError):
    """The file is a database, but not of this app."""


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    """It takes the write lock first, so that two copies of the app take turns."""
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield


def version(db: sqlite3.Connection) -> int:
    """The number of migrations that a file has had. It refuses a file that must not be written to."""
    number, owner, tables = db.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version, pragma_application_id"
    ).fetchone()
    if number > len(MIGRATIONS) and owner == APPLICATION_ID:
        raise NewerVersion
    if tables and owner != APPLICATION_ID:
        raise NotOurs("it is not a progress file")
    return int(number)


def migrate(db: sqlite3.Connection) -> None:
    if version(db) < len(MIGRATIONS):
        with transaction(db):
            for statements in MIGRATIONS[version(db) :]:  # Another copy may have got there first.
                for statement in statements:
                    db.execute(statement)
            db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
