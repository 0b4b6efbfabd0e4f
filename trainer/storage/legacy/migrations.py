"""The steps from each layout of the database to the next. A released one is never edited: add another."""

import sqlite3
from collections.abc import Callable, Sequence

from trainer.storage.legacy import path, version1
from trainer.storage.progress import schema

MIGRATIONS: Sequence[Sequence[str | Callable[[sqlite3.Connection], None]]] = (
    (
        f"PRAGMA application_id = {schema.APPLICATION_ID}",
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
    (  # Identities that survive copying, eras, and the belief. Its functions are in version1.py.
        "ALTER TABLE learners RENAME TO old_learners",
        "ALTER TABLE answers RENAME TO old_answers",
        "ALTER TABLE scores RENAME TO old_scores",
        """CREATE TABLE learners (  -- See roster.py.
            id INTEGER PRIMARY KEY,
            name TEXT,
            revision INTEGER NOT NULL,
            era INTEGER NOT NULL,
            erased_before INTEGER NOT NULL
        )""",
        """CREATE TABLE answers (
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
            clue TEXT                -- Worked out from the rest, and missing from version 1's older rows.
        )""",
        """CREATE TABLE beliefs (
            learner INTEGER PRIMARY KEY, now TEXT,
            last INTEGER, before TEXT  -- The last answer's uid and the belief before it, since its account can change.
        )""",
        """CREATE TABLE scores (
            uid INTEGER NOT NULL UNIQUE, learner INTEGER NOT NULL, era INTEGER NOT NULL,
            at TEXT NOT NULL, mode TEXT NOT NULL, course TEXT NOT NULL, points INTEGER NOT NULL
        )""",
        # A reset hid the answers up to `reset_after`. As an era, it marks them as erased in older copies too.
        "INSERT INTO learners SELECT id, name, 0, reset_after, reset_after FROM old_learners",
        """INSERT INTO answers
            SELECT identity(a.id, learner, CAST(at || question || given AS BLOB)), learner, reset_after, a.id,
                at, mode, game, same_meaning(CAST(question AS BLOB)), given, correct, seconds, pace, evidence,
                NULL, NULL
            FROM old_answers a JOIN old_learners l ON l.id = learner WHERE a.id > reset_after ORDER BY a.id""",
        """INSERT OR IGNORE INTO scores
            SELECT identity(s.rowid, learner, CAST(at || mode || course || points AS BLOB)), learner, reset_after,
                at, mode, course, points
            FROM old_scores s JOIN old_learners l ON l.id = learner""",
        "DROP TABLE old_answers",
        "DROP TABLE old_scores",
        "DROP TABLE old_learners",
        "CREATE INDEX answers_order ON answers (learner, era, place, uid)",
        """CREATE TRIGGER no_edits
            BEFORE UPDATE OF uid, learner, place, at, mode, game, question, given, correct, seconds, pace, evidence
            ON answers BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END""",
        """CREATE TRIGGER no_deletes BEFORE DELETE ON answers
            WHEN old.era = (SELECT era FROM learners WHERE id = old.learner)
            BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END""",
        "CREATE TABLE stale (learner INTEGER PRIMARY KEY)  -- Whose derived rows wait for `log.rebuild`.",
        "INSERT INTO stale SELECT id FROM learners",
        "DELETE FROM masteries",
        "DELETE FROM tallies",
        "DELETE FROM queue",
    ),
    (  # The class.
        "ALTER TABLE learners ADD COLUMN erased_from TEXT NOT NULL DEFAULT ''",
        """CREATE TABLE facts (
            uid INTEGER NOT NULL UNIQUE, learner INTEGER NOT NULL, era INTEGER NOT NULL, place INTEGER NOT NULL,
            name TEXT NOT NULL, sheet TEXT NOT NULL, item TEXT NOT NULL, value TEXT NOT NULL
        )""",
        "CREATE INDEX facts_owner ON facts (learner, sheet)",
        "CREATE INDEX facts_order ON facts (place)",
        "CREATE TABLE findings (learner INTEGER PRIMARY KEY, basis TEXT, found TEXT)",
    ),
    (path.note_passed_steps,),
)


def migrate(db: sqlite3.Connection, to: int) -> None:
    db.create_function("identity", 3, version1.identity)
    db.create_function("same_meaning", 1, version1.same_meaning)
    with schema.transaction(db):
        for statements in MIGRATIONS[schema.version(db) : to]:
            for statement in statements:
                if isinstance(statement, str):
                    db.execute(statement)
                else:
                    statement(db)
        db.execute(f"PRAGMA user_version = {to}")


def create(db: sqlite3.Connection, version: int) -> None:
    """Lay out an empty file, without even the learner that version 1 began with."""
    migrate(db, 1)
    db.execute("DELETE FROM learners")
    migrate(db, version)
