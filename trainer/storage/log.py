"""Rows of the log, and the tables that are derived from them."""

import json
import sqlite3
from datetime import datetime
from typing import NamedTuple

from trainer.quiz.format import write_answer, write_question
from trainer.study.attempt import Attempt
from trainer.study.journal import Score
from trainer.study.mastery import Mark, Mastery

MASTERY_COLUMNS = ", ".join(Mastery._fields)


class Row(NamedTuple):
    learner: int
    at: str
    mode: str
    game: str
    question: str
    given: str
    correct: bool
    seconds: float | None
    pace: float | None
    evidence: str

    @classmethod
    def of(cls, learner: int, attempt: Attempt) -> "Row":
        result = attempt.result
        question, verdict = result.deal.question, result.verdict
        return cls(
            learner,
            attempt.at.isoformat(timespec="seconds"),
            attempt.mode,
            question.game.id,
            json.dumps(write_question(question)),
            json.dumps(write_answer(question, verdict.answer)),
            verdict.correct,
            result.seconds,
            result.pace,
            json.dumps([[*skill, mark] for skill, mark in attempt.evidence().items()]),
        )


COLUMNS = ", ".join(Row._fields)


def insert(db: sqlite3.Connection, row: Row) -> None:
    """Append an answer and bring what is derived up to date. The caller holds the transaction."""
    answer = db.execute(f"INSERT INTO answers ({COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row).lastrowid
    day = datetime.fromisoformat(row.at).toordinal()
    for game, pitfall, mark in json.loads(row.evidence):
        key = (row.learner, game, pitfall)
        known = db.execute(f"SELECT {MASTERY_COLUMNS} FROM masteries WHERE (learner, game, pitfall) = (?, ?, ?)", key)
        mastery = Mastery(*known.fetchone() or ()).after(Mark(mark), day, row.pace)
        db.execute("REPLACE INTO masteries VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", (*key, *mastery))
    db.execute(
        """INSERT INTO tallies VALUES (?, ?, ?, ?, 1, ?, ?, ?) ON CONFLICT (learner, day, game, mode) DO UPDATE SET
            answers = answers + 1, correct = correct + excluded.correct,
            timed = timed + excluded.timed, pace = pace + excluded.pace""",
        (row.learner, day, row.game, row.mode, row.correct, row.pace is not None, min(row.pace or 0, 3)),
    )
    if row.correct and (row.pace or 0) <= 1:
        db.execute("DELETE FROM queue WHERE (learner, question) = (?, ?)", (row.learner, row.question))
    else:
        db.execute("REPLACE INTO queue VALUES (?, ?, ?, ?)", (row.learner, row.question, answer, row.correct))


def insert_score(db: sqlite3.Connection, learner: int, score: Score) -> None:
    db.execute("INSERT INTO scores VALUES (?, ?, ?, ?, ?)", (learner, score.at.isoformat(), *score[1:]))
