"""The learners and their progress: the coach's journal, on a database."""

import json
from contextlib import suppress
from datetime import datetime

from trainer.engine.errors import Refused
from trainer.formats.questions import read_question
from trainer.quiz.grading.verdict import Verdict
from trainer.storage.progress import beliefs, log
from trainer.storage.progress.database import Database
from trainer.storage.progress.roster import FIRST_NAME, Learner, Roster
from trainer.study.belief.belief import Belief
from trainer.study.plan.plan import Plan, read_plan, write_plan
from trainer.study.progress.attempt import Attempt, Skill
from trainer.study.progress.days import Dated
from trainer.study.progress.journal import STEP, Queued, Score, Tally
from trainer.study.progress.mastery import Mastery

MAX_NAME = 40
MISSES_SEARCHED = 50
PLAN = "plan"
"""The mode of the rows of `scores` that hold a learner's plans. `course` is the plan, and `points` its revision."""


class Store:
    def __init__(self, database: Database, learner: int = 1) -> None:
        self.database = database
        self.learner = learner
        self._last_answer: log.LogEntry | None = None

    # Learners

    @property
    def learner(self) -> int:
        """The learner in use, who stays so even if another copy of the app removes them."""
        return self._learner

    @learner.setter
    def learner(self, learner: int) -> None:
        """An id that the file does not have, as after a restore, falls back to its first learner."""
        names = self._stored_names()
        self._learner = learner if learner in names else min(names, default=learner)
        self._name = names.get(self._learner, FIRST_NAME)

    def _stored_names(self) -> dict[int, str]:
        return dict(self.database.read("SELECT id, name FROM learners WHERE name IS NOT NULL"))

    def learners(self) -> dict[int, str]:
        """The names by id, in order of name. A merge can bring together two learners of one name, who are numbered."""
        names = self._stored_names()
        self._name = names.setdefault(self.learner, self._name)
        shown: dict[int, str] = {}
        for learner in sorted(names, key=lambda learner: (names[learner].casefold(), learner)):
            namesakes = sum(names[other] == names[learner] for other in shown)
            shown[learner] = f"{names[learner]} ({namesakes + 1})" if namesakes else names[learner]
        return shown

    def add_learner(self, name: str) -> int:
        learner = Learner.new(self._free_name(name), self.learners())
        self.database.decide(lambda roster: learner)
        return learner.id

    def rename(self, name: str) -> None:
        name = self._free_name(name, but=self.learner)
        self.database.decide(lambda roster: self._record(roster).named(name))
        self._name = name

    def _record(self, roster: Roster) -> Learner:
        return roster.get(self.learner, Learner(self.learner, self._name))

    def _free_name(self, name: str, but: int | None = None) -> str:
        name = " ".join(name.encode(errors="replace").decode().split())
        if not 1 <= len(name) <= MAX_NAME:
            raise Refused(f"a name has 1 to {MAX_NAME} characters")
        if any(known.casefold() == name.casefold() for learner, known in self.learners().items() if learner != but):
            raise Refused(f"there is already a learner called {name}")
        return name

    def reset(self) -> str:
        """Erase this learner's answers, scores and plan. Returns a warning if some file may still hold them."""
        return self.database.erase(lambda roster: self._record(roster).erased())

    def delete(self) -> str:
        """Erase the learner too, as well as what `reset` does. Another takes over: a new one, if this was the last."""
        warning = self.database.erase(lambda roster: self._record(roster).erased().named(None))
        self.learner = self.learner
        return warning

    # The plan is kept in the log, so that it is backed up, recovered and erased with the answers.

    def plan(self) -> Plan | None:
        return next((read_plan(text) for text, _ in self._latest_plan()), None)

    def keep_plan(self, plan: Plan, now: datetime) -> None:
        last = next((revision for _, revision in self._latest_plan()), 0)
        self.append(Score(now, PLAN, write_plan(plan), last + 1))

    def _latest_plan(self) -> list[tuple[str, int]]:
        query = "SELECT course, points FROM scores WHERE (learner, mode) = (?, ?) ORDER BY points DESC, at DESC LIMIT 1"
        return self.database.read(query, self.learner, PLAN)

    # The journal

    def append(self, entry: Attempt | Score) -> None:
        logged = log.LogEntry.of(self.learner, self._name, entry)
        self.database.append(logged)
        if isinstance(entry, Attempt):
            self._last_answer = logged

    def amend(self, attempt: Attempt) -> None:
        assert self._last_answer
        self.database.append(self._last_answer.amended(attempt))

    def belief(self) -> Belief:
        rows = self.database.read("SELECT now FROM beliefs WHERE learner = ?", self.learner)
        return beliefs.read_belief(rows[0][0] if rows else None)

    def hands_showing(self, key: str, limit: int) -> list[Verdict]:
        query = f"""SELECT question, given, clue FROM answers WHERE learner = ? AND NOT correct AND instr(clue, ?)
            ORDER BY era DESC, place DESC LIMIT {MISSES_SEARCHED}"""
        hands: list[Verdict] = []
        for question, given, clue in self.database.read(query, self.learner, json.dumps(key)):
            with suppress(*beliefs.GARBLED):
                if len(hands) < limit and beliefs.read_clue(clue).supports(key):
                    hands.append(beliefs.regraded(question, given))
        return hands

    def masteries(self) -> dict[Skill, Mastery]:
        query = f"SELECT game, pitfall, {log.MASTERY_COLUMNS} FROM masteries WHERE learner = ?"
        return {Skill(*row[:2]): Mastery(*row[2:]) for row in self.database.read(query, self.learner)}

    def last_answer(self) -> Dated | None:
        return log.last_answer(self.database.read, self.learner)

    def tallies(self) -> list[Tally]:
        return [Tally(*row[1:]) for row in self.database.read("SELECT * FROM tallies WHERE learner = ?", self.learner)]

    def queue(self, limit: int) -> list[Queued]:
        query = "SELECT question, slow FROM queue WHERE learner = ? ORDER BY slow, answer DESC LIMIT ?"
        queued = []
        for line, slow in self.database.read(query, self.learner, limit):
            with suppress(ValueError):  # One garbled row does not hide the rest.
                queued.append(Queued(read_question(json.loads(line)), bool(slow)))
        return queued

    def latest(self, limit: int) -> list[tuple[str, bool]]:
        query = "SELECT question, correct FROM answers WHERE learner = ? ORDER BY era DESC, place DESC LIMIT ?"
        answers = []
        for line, correct in self.database.read(query, self.learner, limit):
            with suppress(*beliefs.GARBLED):
                answers.append((str(json.loads(line)["ask"]), bool(correct)))
        return answers

    def steps_passed(self) -> set[str]:
        rows = self.database.read("SELECT course FROM scores WHERE (learner, mode) = (?, ?)", self.learner, STEP)
        return {step for (step,) in rows}

    def scores(self, mode: str, course: str) -> list[Score]:
        query = "SELECT at, points FROM scores WHERE (learner, mode, course) = (?, ?, ?) ORDER BY points DESC, at"
        rows = self.database.read(query, self.learner, mode, course)
        return [Score(datetime.fromisoformat(at), mode, course, points) for at, points in rows]
