"""Rows of the log, and the tables that are derived from them."""

import json
import os
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from functools import partial
from typing import Any, NamedTuple

from trainer.formats.answers import write_answer
from trainer.formats.questions import write_question
from trainer.storage.progress import beliefs, facts, roster, schema
from trainer.study.progress import days
from trainer.study.progress.attempt import Attempt, Skill
from trainer.study.progress.journal import Score
from trainer.study.progress.ledger import Answered, Ledger, Owing
from trainer.study.progress.mastery import Mark, Mastery

MASTERY_COLUMNS = ", ".join(Mastery._fields)
TIMES_AT_ONCE = 500
"""How many answers' times are read in one query, when looking back for the start of a day."""


class Row(NamedTuple):
    at: str
    mode: str
    game: str
    question: str
    given: str
    correct: bool
    seconds: float | None
    pace: float | None
    evidence: str
    account: str | None
    clue: str

    @classmethod
    def of(cls, attempt: Attempt) -> "Row":
        result = attempt.result
        question = result.deal.question
        verdict = result.verdict
        return cls(
            attempt.at.isoformat(timespec="seconds"),
            attempt.mode,
            question.game.id,
            json.dumps(write_question(question)),
            json.dumps(write_answer(question, verdict.answer)),
            verdict.correct,
            result.seconds,
            result.pace,
            json.dumps([[*skill, mark] for skill, mark in attempt.evidence().items()]),
            beliefs.write_account(attempt.account),
            beliefs.write_clue(attempt.clue),
        )

    def answered(self) -> Answered:
        """The hand is written without its answer, so that it can still leave the queue after a ruling is corrected."""
        asked = json.loads(self.question)
        asked.pop("answer", None)
        marks = {Skill(game, pitfall): Mark(mark) for game, pitfall, mark in json.loads(self.evidence)}
        at = datetime.fromisoformat(self.at)
        return Answered(at, self.game, self.mode, json.dumps(asked), bool(self.correct), self.pace, marks)


COLUMNS = ", ".join(Row._fields)
AMENDMENT = "amendment"
"""What an entry has in place of a table's name, when it is a later account of an answer."""


class LogEntry(NamedTuple):
    """An answer, a score, a later account of an answer, or some facts of the class, on the way to the log."""

    uid: int
    learner: int
    name: str
    table: str
    values: tuple[Any, ...]

    @classmethod
    def of(cls, learner: int, name: str, given: Attempt | Score) -> "LogEntry":
        uid = int.from_bytes(os.urandom(8), signed=True)
        if isinstance(given, Score):
            return cls(uid, learner, name, "scores", (given.at.isoformat(), *given[1:]))
        return cls(uid, learner, name, "answers", Row.of(given))

    @classmethod
    def of_class(cls, new: Iterable[facts.Fact]) -> "LogEntry":
        return cls(0, roster.CLASS, "", "facts", tuple(new))

    def amended(self, attempt: Attempt) -> "LogEntry":
        values = beliefs.write_account(attempt.account), beliefs.write_clue(attempt.clue)
        return self._replace(table=AMENDMENT, values=values)


def append(db: sqlite3.Connection, entries: Iterable[LogEntry]) -> list[str]:
    """Add the entries that are not there yet. The caller holds the transaction.

    An answer goes to nobody but its own learner. One who has been removed meanwhile is put back, with nothing
    from before, and their name is returned.
    """
    learners = roster.of(db)
    put_back = []
    clues = defaultdict[int, list[tuple[int, str]]](list)
    previous: dict[int, days.Dated | None] = {}
    for entry in entries:
        if entry.table == "facts":
            facts.add(db, [facts.Fact(*fields) for fields in entry.values])
            continue
        if entry.table == AMENDMENT:
            beliefs.fold(db, entry.learner, clues.pop(entry.learner, ()))
            _amend(db, entry)
            continue
        if db.execute(f"SELECT 1 FROM {entry.table} WHERE uid = ?", (entry.uid,)).fetchone():
            continue
        learner = learners.get(entry.learner, roster.Learner(entry.learner, None))
        if learner.name is None:
            if learner.id in learners:
                put_back.append(entry.name)
            learner = learners[learner.id] = learner.named(entry.name)
            roster.adopt(db, [learner])
        values = entry.values
        if entry.table == "answers":
            last = "SELECT coalesce(max(place), 0) FROM answers WHERE (learner, era) = (?, ?)"
            place = db.execute(last, (learner.id, learner.era)).fetchone()[0] + 1
            if learner.id not in previous:
                previous[learner.id] = last_answer(partial(_read, db), learner.id)
            previous[learner.id] = _derive(db, learner.id, [(place, Row(*values))], previous[learner.id])
            clues[learner.id].append((entry.uid, Row(*values).clue))
            values = (place, *values)
        values = (entry.uid, learner.id, learner.era, *values)
        db.execute(f"INSERT INTO {entry.table} VALUES ({', '.join('?' for _ in values)})", values)
    for key, own in clues.items():
        beliefs.fold(db, key, own)
    return put_back


def _amend(db: sqlite3.Connection, entry: LogEntry) -> None:
    """An answer that has been erased meanwhile stays erased."""
    account, clue = entry.values
    query = "SELECT account, last FROM answers LEFT JOIN beliefs USING (learner) WHERE uid = ?"
    for earlier, last in db.execute(query, (entry.uid,)).fetchall():
        if beliefs.says_more(account, earlier):
            db.execute("UPDATE answers SET (account, clue) = (?, ?) WHERE uid = ?", (account, clue, entry.uid))
            if last == entry.uid:
                beliefs.fold(db, entry.learner, [(entry.uid, clue)])
            else:  # Another copy of the app has added answers since.
                beliefs.refold(db, entry.learner)


def last_answer(read: Callable[..., list[Any]], learner: int) -> days.Dated | None:
    """The time and the day of a learner's latest answer. `read` takes a query and its values, and gives the rows."""
    return days.last_answer(_times_latest_first(read, learner))


def _times_latest_first(read: Callable[..., list[Any]], learner: int) -> Iterator[datetime]:
    query = "SELECT at FROM answers WHERE learner = ? ORDER BY era DESC, place DESC, uid DESC LIMIT ? OFFSET ?"
    seen = 0
    while rows := read(query, learner, TIMES_AT_ONCE, seen):
        seen += len(rows)
        for (at,) in rows:
            with suppress(ValueError, TypeError):  # One garbled row does not hide the rest.
                yield datetime.fromisoformat(at)


def _read(db: sqlite3.Connection, query: str, *values: object) -> list[Any]:
    return db.execute(query, values).fetchall()


def is_stale(db: sqlite3.Connection) -> bool:
    return bool(db.execute("SELECT 1 FROM stale").fetchone() or beliefs.outdated(db))


def rebuild(db: sqlite3.Connection) -> None:
    """Fill the derived tables again for the learners in `stale`, from the marks and clues that their answers hold."""
    if not is_stale(db):
        return
    with schema.transaction(db):
        db.executemany("INSERT OR IGNORE INTO stale VALUES (?)", [(learner,) for learner in beliefs.outdated(db)])
        for (learner,) in db.execute("SELECT learner FROM stale").fetchall():
            for table in schema.DERIVED:
                db.execute(f"DELETE FROM {table} WHERE learner = ?", (learner,))
            query = f"SELECT place, {COLUMNS} FROM answers WHERE learner = ? ORDER BY era, place, uid"
            answers = ((place, Row(*row)) for place, *row in db.execute(query, (learner,)))
            _derive(db, learner, answers, previous=None)
            beliefs.refold(db, learner)
        db.execute("DELETE FROM stale")


def _derive(
    db: sqlite3.Connection, learner: int, answers: Iterable[tuple[int, Row]], previous: days.Dated | None
) -> days.Dated | None:
    """Store what a learner's next answers add to the ledger. Each comes with its place in the log.

    `previous` is the answer before them. Returns the last of them, to be the next call's `previous`.
    """
    ledger = Ledger(last_answer=previous)
    places = {}
    for place, row in answers:
        try:
            answer = row.answered()
        except beliefs.GARBLED:
            continue
        for skill in answer.marks.keys() - ledger.masteries.keys():
            ledger.masteries[skill] = _stored_mastery(db, learner, skill)
        ledger.add(answer)
        places[answer.hand] = place
    for skill, mastery in ledger.masteries.items():
        db.execute("REPLACE INTO masteries VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", (learner, *skill, *mastery))
    for tally in ledger.tallies.values():
        db.execute(
            """INSERT INTO tallies VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (learner, day, game, mode) DO UPDATE SET
                answers = answers + excluded.answers, correct = correct + excluded.correct,
                timed = timed + excluded.timed, pace = pace + excluded.pace""",
            (learner, *tally),
        )
    for hand, owing in ledger.hands.items():
        if owing is Owing.NOTHING:
            db.execute("DELETE FROM queue WHERE (learner, question) = (?, ?)", (learner, hand))
        else:
            db.execute("REPLACE INTO queue VALUES (?, ?, ?, ?)", (learner, hand, places[hand], owing is Owing.SLOW))
    return ledger.last_answer


def _stored_mastery(db: sqlite3.Connection, learner: int, skill: Skill) -> Mastery:
    query = f"SELECT {MASTERY_COLUMNS} FROM masteries WHERE (learner, game, pitfall) = (?, ?, ?)"
    stored = db.execute(query, (learner, *skill)).fetchone()
    return Mastery(*stored) if stored else Mastery()
