"""The database's layout. A change to it raises `VERSION`, and comes with a migration for `upgrade` to run."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

APPLICATION_ID = 0x4C4F5754
VERSION = 4

LAYOUT = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {VERSION};

CREATE TABLE learners (  -- See roster.py.
    id INTEGER PRIMARY KEY,
    name TEXT,
    revision INTEGER NOT NULL,
    era INTEGER NOT NULL,
    erased_before INTEGER NOT NULL,
    erased_from TEXT NOT NULL DEFAULT ''
);
CREATE TABLE answers (
    uid INTEGER NOT NULL UNIQUE,  -- The same in every copy.
    learner INTEGER NOT NULL,
    era INTEGER NOT NULL,
    place INTEGER NOT NULL,  -- The order of a learner's answers, whatever the clock said.
    at TEXT NOT NULL,        -- ISO 8601, with the learner's offset.
    mode TEXT NOT NULL,
    game TEXT NOT NULL,
    question TEXT NOT NULL,  -- A line of the question format.
    given TEXT NOT NULL,
    correct INTEGER NOT NULL,
    seconds REAL,
    pace REAL,
    evidence TEXT NOT NULL,  -- [[game, pitfall, mark], ...]
    account TEXT,            -- What the learner said about it afterwards. See beliefs.py.
    clue TEXT                -- Worked out from the rest wherever it is missing or outdated.
);
CREATE INDEX answers_order ON answers (learner, era, place, uid);
CREATE TRIGGER no_edits
    BEFORE UPDATE OF uid, learner, place, at, mode, game, question, given, correct, seconds, pace, evidence
    ON answers BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
CREATE TRIGGER no_deletes BEFORE DELETE ON answers
    WHEN old.era = (SELECT era FROM learners WHERE id = old.learner)
    BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
CREATE TABLE scores (
    uid INTEGER NOT NULL UNIQUE, learner INTEGER NOT NULL, era INTEGER NOT NULL,
    at TEXT NOT NULL, mode TEXT NOT NULL, course TEXT NOT NULL, points INTEGER NOT NULL
);
CREATE TABLE facts (  -- See facts.py.
    uid INTEGER NOT NULL UNIQUE, learner INTEGER NOT NULL, era INTEGER NOT NULL, place INTEGER NOT NULL,
    name TEXT NOT NULL, sheet TEXT NOT NULL, item TEXT NOT NULL, value TEXT NOT NULL
);
CREATE INDEX facts_owner ON facts (learner, sheet);
CREATE INDEX facts_order ON facts (place);

-- The rest is derived from those logs, so that nothing has to scan them.
CREATE TABLE masteries (
    learner INTEGER, game TEXT, pitfall TEXT, recent TEXT, day INTEGER, opening INTEGER,
    was_ready INTEGER, interval INTEGER, due INTEGER, pace REAL,
    PRIMARY KEY (learner, game, pitfall)
) WITHOUT ROWID;
CREATE TABLE tallies (
    learner INTEGER, day INTEGER, game TEXT, mode TEXT, answers INTEGER, correct INTEGER, timed INTEGER, pace REAL,
    PRIMARY KEY (learner, day, game, mode)
) WITHOUT ROWID;
CREATE TABLE queue (
    learner INTEGER, question TEXT, answer INTEGER, slow INTEGER,
    PRIMARY KEY (learner, question)
) WITHOUT ROWID;
CREATE INDEX queue_order ON queue (learner, answer);
CREATE TABLE beliefs (
    learner INTEGER PRIMARY KEY, now TEXT,
    last INTEGER, before TEXT  -- The last answer's uid and the belief before it, since its account can change.
);
CREATE TABLE findings (learner INTEGER PRIMARY KEY, basis TEXT, found TEXT);  -- See classes.py.
CREATE TABLE stale (learner INTEGER PRIMARY KEY);  -- Whose derived rows wait for `log.rebuild`.
"""
LOGS = ("answers", "scores", "facts")
DERIVED = ("masteries", "tallies", "queue", "beliefs", "findings")


class NewerVersion(Exception):
    """The file was written by a later release."""


class Damaged(sqlite3.DatabaseError):
    """The file failed a check."""


class NotOurs(sqlite3.DatabaseError):
    """The file is a database, but not of this app."""


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    """The write lock is taken first, so that two copies of the app take turns."""
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield


def version(db: sqlite3.Connection) -> int:
    """The version of a file's layout. A file that must not be written to is refused."""
    number, owner, tables = db.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version, pragma_application_id"
    ).fetchone()
    if number > VERSION and owner == APPLICATION_ID:
        raise NewerVersion
    if number < 0 or (tables and owner != APPLICATION_ID):
        raise NotOurs("it is not a progress file")
    return int(number)


def is_current(db: sqlite3.Connection) -> bool:
    return version(db) == VERSION


def create(db: sqlite3.Connection) -> None:
    db.executescript(f"BEGIN; {LAYOUT} COMMIT;")
