"""The class in the database: its sheets, what the coach has found in each person, and erasing a person."""

import json
import sqlite3
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date
from functools import partial

from trainer import __version__
from trainer.engine.errors import Refused
from trainer.engine.games import GAMES
from trainer.formats.results import Homework, ResultLine
from trainer.formats.sets import Problem
from trainer.quiz.pitfalls import PITFALLS
from trainer.storage import evenings, homework, upgrade
from trainer.storage.progress import facts
from trainer.storage.progress.beliefs import GARBLED
from trainer.storage.progress.database import Database
from trainer.storage.progress.roster import CLASS, Learner, Roster
from trainer.study.belief.assumptions import EDITION
from trainer.study.belief.findings import Held
from trainer.study.group.register import Findings, Register, Sheet

MODEL = __version__, EDITION
"""Findings that were stored under another value of this are worked out again."""
ERASED = "{} was erased from the class, so this result is not taken. If this is somebody else, change the name"


class ClassStore:
    def __init__(self, database: Database) -> None:
        self.database = database

    def register(self) -> Register:
        return self.database.look(_read_register)

    def homework(self) -> dict[str, Homework]:
        """Every homework whose result lines can be read, by its id."""
        keys = self.database.look(partial(_read_register, learner=CLASS, item=homework.KEY[1]))
        return {sheet.work.id: sheet.work for sheet in keys.sheets}

    def expect(self, work: Homework, today: date) -> None:
        """Store a homework's key, so that its result lines can be read whatever set is open by then."""
        self.database.write(lambda db: facts.add_lacking(db, work.id, homework.values_of(Sheet(work, today))))

    def take(self, items: Iterable[ResultLine | Problem], today: date) -> tuple[int, list[Problem]]:
        """Store pasted results in one transaction. Returns how many were new, and what is wrong with the rest."""
        pasted = list(items)

        def store(db: sqlite3.Connection) -> tuple[int, list[Problem]]:
            taken, problems = _read_register(db).take([_unless_erased(db, item) for item in pasted], today)
            for work in {result.homework.id: result.homework for result in taken}.values():
                ballots = {result.name: result.ballots for result in taken if result.homework.id == work.id}
                facts.add_lacking(db, work.id, homework.values_of(Sheet(work, today, ballots)))
            return len(taken), problems

        return self.database.write(store)

    # Erasing

    def erase(self, name: str) -> str:
        """Erase a person from every file. Returns a warning if some file may still hold them."""
        owner = facts.owner_of(name)
        sheets = list(self.database.look(partial(facts.standing, learner=owner)))
        try:
            upgrade.erase_name(self.database.path.parent, name)
        except OSError as error:
            raise Refused(f"nothing was erased, as {error.filename} cannot be read: {error.strerror}") from None
        return self.database.erase(partial(_erased, owner, sheets))

    def erase_the_removed(self) -> None:
        """Erase the names of those who were removed from an evening, and have nothing else in the class."""
        withdrawn = self.database.read("SELECT DISTINCT learner FROM facts WHERE name != '' AND value = 'null'")
        if withdrawn:
            remaining = {facts.owner_of(name) for name in self.register().names}
            for owner in {owner for (owner,) in withdrawn} - remaining:
                self.database.decide(partial(_erased, owner, []))

    # Findings

    def findings(self, register: Register) -> dict[str, Findings]:
        """The stored findings that still hold, by name. Everybody else's have to be worked out."""
        stored = {owner: (basis, found) for owner, basis, found in self.database.read("SELECT * FROM findings")}
        findings = {}
        for name in register.names:
            with suppress(*GARBLED):
                basis, found = stored[facts.owner_of(name)]
                if basis == _basis(register, name, found):
                    findings[name] = _read_findings(found)
        return findings

    def keep_findings(self, register: Register, findings: Mapping[str, Findings]) -> None:
        """Findings that cannot be stored are only worked out again. Those of somebody erased meanwhile are dropped."""
        texts = {name: _write_findings(found) for name, found in findings.items()}
        rows = [(_basis(register, name, text), text, facts.owner_of(name)) for name, text in texts.items()]
        insert = "REPLACE INTO findings SELECT learner, ?, ? FROM facts WHERE learner = ? LIMIT 1"
        with suppress(Refused):
            self.database.write(lambda db: db.executemany(insert, rows))


def _erased(owner: int, sheets: list[str], roster: Roster) -> Learner:
    return roster.get(owner, Learner(owner, None)).erased().also_erased_from(sheets)


def _unless_erased(db: sqlite3.Connection, item: ResultLine | Problem) -> ResultLine | Problem:
    if isinstance(item, ResultLine) and facts.was_erased_from(db, item.name, item.homework.id):
        return Problem(ERASED.format(item.name), item.line)
    return item


def _read_register(db: sqlite3.Connection, **where: object) -> Register:
    register = Register()
    for sheet_id, values in facts.standing(db, **where).items():
        for name in dict.fromkeys(name for name, _ in values if name != facts.NOBODY):
            register.enrol(name)
        if sheet_id.startswith(evenings.PREFIX):
            register.add(evenings.read_sheet(sheet_id, values))
        elif homework.KEY in values:
            with suppress(Refused):  # One homework that the rules no longer allow does not hide the rest.
                register.add(homework.read_sheet(sheet_id, values))
    return register


def _basis(register: Register, name: str, found: str) -> str:
    """A digest of a person's findings as they are stored, and of everything that they were worked out from."""
    own = [(sheet.work.id, sheet.day, sheet.ballots[name]) for sheet in register.answered if name in sheet.ballots]
    return str(facts.digest(repr((MODEL, own, found))))


def _write_findings(found: Findings) -> str:
    habits = [[habit.key, habit.pitfall.id, habit.game.id] for habit in found.habits]
    fits = {pitfall.id: hands for pitfall, hands in found.fits.items()}
    since = {pitfall.id: day.isoformat() for pitfall, day in found.since.items()}
    return json.dumps([habits, fits, since, found.scores, found.told])


def _read_findings(text: str) -> Findings:
    habits, fits, since, scores, told = json.loads(text)
    return Findings(
        [Held(key, PITFALLS[pitfall], GAMES[game]) for key, pitfall, game in habits],
        Counter({PITFALLS[pitfall]: hands for pitfall, hands in fits.items()}),
        {PITFALLS[pitfall]: date.fromisoformat(day) for pitfall, day in since.items()},
        scores,
        told,
    )
