"""The learners and their progress: the coach's journal, on a database."""

import json
import sqlite3
from contextlib import suppress
from datetime import datetime

from trainer.engine.errors import Refused
from trainer.quiz.format import read_question
from trainer.storage import log, schema
from trainer.storage.database import Database
from trainer.study.attempt import Attempt, Skill
from trainer.study.journal import Queued, Score, Tally
from trainer.study.mastery import Mastery

MAX_NAME = 40


class Store:
    def __init__(self, database: Database, learner: int = 1) -> None:
        self.database = database
        self.learner = learner

    # Learners

    @property
    def learner(self) -> int:
        return self._learner

    @learner.setter
    def learner(self, learner: int) -> None:
        """An id that the file does not have, as after a restore, falls back to its first learner."""
        learners = self.learners()
        self._learner = learner if learner in learners else min(learners, default=1)

    def learners(self) -> dict[int, str]:
        return dict(self.database.read("SELECT id, name FROM learners ORDER BY name"))

    def add_learner(self, name: str) -> int:
        name = self._free_name(name)
        self.database.change(lambda db: db.execute("INSERT INTO learners (name) VALUES (?)", (name,)))
        return next(learner for learner, known in self.learners().items() if known == name)

    def rename(self, name: str) -> None:
        name = self._free_name(name, but=self.learner)
        self.database.change(lambda db: db.execute("UPDATE learners SET name = ? WHERE id = ?", (name, self.learner)))

    def _free_name(self, name: str, but: int | None = None) -> str:
        name = " ".join(name.encode(errors="replace").decode().split())
        if not 1 <= len(name) <= MAX_NAME:
            raise Refused(f"a name has 1 to {MAX_NAME} characters")
        if any(known.casefold() == name.casefold() for learner, known in self.learners().items() if learner != but):
            raise Refused(f"there is already a learner called {name}")
        return name

    def reset(self) -> None:
        """Start this learner afresh. The log keeps the old answers, but nothing counts them."""

        def change(db: sqlite3.Connection) -> None:
            last = "SELECT coalesce(max(id), 0) FROM answers"
            db.execute(f"UPDATE learners SET reset_after = ({last}) WHERE id = ?", (self.learner,))
            for table in (*schema.DERIVED, "scores"):
                db.execute(f"DELETE FROM {table} WHERE learner = ?", (self.learner,))

        self.database.change(change)

    # The journal

    def append(self, entry: Attempt | Score) -> None:
        learner = self.learner
        if isinstance(entry, Score):
            self.database.write(lambda db: log.insert_score(db, learner, entry))
        else:
            row = log.Row.of(learner, entry)
            self.database.write(lambda db: log.insert(db, row))

    def masteries(self) -> dict[Skill, Mastery]:
        query = f"SELECT game, pitfall, {log.MASTERY_COLUMNS} FROM masteries WHERE learner = ?"
        return {Skill(*row[:2]): Mastery(*row[2:]) for row in self.database.read(query, self.learner)}

    def tallies(self) -> list[Tally]:
        return [Tally(*row[1:]) for row in self.database.read("SELECT * FROM tallies WHERE learner = ?", self.learner)]

    def queue(self, limit: int) -> list[Queued]:
        query = "SELECT question, slow FROM queue WHERE learner = ? ORDER BY answer DESC LIMIT ?"
        queued = []
        for line, slow in self.database.read(query, self.learner, limit):
            with suppress(ValueError):  # One garbled row does not hide the rest.
                queued.append(Queued(read_question(json.loads(line)), bool(slow)))
        return queued

    def scores(self, mode: str, course: str) -> list[Score]:
        query = "SELECT at, points FROM scores WHERE (learner, mode, course) = (?, ?, ?) ORDER BY points DESC, at"
        rows = self.database.read(query, self.learner, mode, course)
        return [Score(datetime.fromisoformat(at), mode, course, points) for at, points in rows]
