"""The learners, and every decision about them that a recovery must respect.

Each answer is filed under its learner's *era*, and counts only while that is the learner's era. Resetting,
deleting and restoring all begin a new one. The roster is in every copy of the database, and also in a small file
that is written first, so a decision outlives both a kill and the loss of the database.

The class and each person in it have a record here too, which never has a name. See facts.py.
"""

import json
import os
import sqlite3
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from trainer.storage.atomic import replacing
from trainer.storage.progress import schema

FIRST_ERA = 2**32
CLASS = 0
"""The id of the class itself. Its people have the ids below this, and the learners those above."""
FIRST_NAME = "Me"
RANDOM_BITS = 40


class Learner(NamedTuple):
    id: int
    name: str | None
    """None once deleted, or left out by a restore."""
    revision: int = 1
    """Of two records of a learner, the higher revision is the later."""
    era: int = FIRST_ERA
    erased_before: int = 0
    """The answers of earlier eras must be in no copy. Those that a restore only replaced may stay."""
    erased_from: str = ""
    """For somebody in the class: the ids of the evenings and homework that they were erased from, between spaces."""

    @classmethod
    def new(cls, name: str, others: Iterable[int]) -> "Learner":
        """The id is above the others, so the first learner has the lowest. Its random end keeps it from reuse."""
        number = (max([CLASS, *others]) >> RANDOM_BITS) + 1
        return cls(number << RANDOM_BITS | int.from_bytes(os.urandom(RANDOM_BITS // 8)), name)

    def named(self, name: str | None) -> "Learner":
        return self._replace(name=name, revision=self.revision + 1)

    def in_new_era(self) -> "Learner":
        return self._replace(revision=self.revision + 1, era=max(self.era, FIRST_ERA) + 1)

    def erased(self) -> "Learner":
        afresh = self.in_new_era()
        return afresh._replace(erased_before=afresh.era)

    def also_erased_from(self, sheets: Iterable[str]) -> "Learner":
        return self._replace(erased_from=" ".join(sorted({*self.erased_from.split(), *sheets})))


Roster = dict[int, Learner]
Decision = Callable[[Roster], Learner]
"""One learner's new record, given the records as they stand."""


def latest(*rosters: Roster) -> Roster:
    """The latest record of each learner. In a tie, the roster that is given first wins."""
    found: Roster = {}
    for roster in rosters:
        for each in roster.values():
            known = found.get(each.id)
            if known is None or (each.revision, each.era) > (known.revision, known.era):
                found[each.id] = each
    return found


def of(db: sqlite3.Connection) -> Roster:
    return {row[0]: Learner(*row) for row in db.execute("SELECT * FROM learners")}


def adopt(db: sqlite3.Connection, learners: Iterable[Learner]) -> None:
    """Store these records, and drop whatever belongs to another era. The caller holds the transaction."""
    before = of(db)
    for learner in learners:
        old = before.get(learner.id)
        if old != learner:
            db.execute("REPLACE INTO learners VALUES (?, ?, ?, ?, ?, ?)", learner)
        if old and old.era != learner.era:
            for table in (*schema.LOGS, *schema.DERIVED):
                db.execute(f"DELETE FROM {table} WHERE learner = ?", (learner.id,))


def erased_since(own: Roster, known: Roster) -> list[Learner]:
    """The known records of those who have been erased since a copy with its `own` roster was made."""
    return [known[key] for key, each in own.items() if key in known and each.era < known[key].erased_before]


def begin_new_eras(db: sqlite3.Connection, known: Roster) -> None:
    """Make this file the whole truth: from now on, nothing counts that is only in the older copies.

    Somebody who was erased from the class stays erased, and a file with no class leaves the known class alone.
    """
    own = of(db)
    if CLASS not in own:
        known = {key: each for key, each in known.items() if key > CLASS}
    with schema.transaction(db):
        adopt(db, [each for each in erased_since(own, known) if each.id < CLASS])
        for key in own | known:
            theirs = own.get(key, Learner(key, None))
            ours = known.get(key, Learner(key, None))
            learner = ours._replace(name=theirs.name, era=max(ours.era, theirs.era)).in_new_era()
            learner = learner.also_erased_from(theirs.erased_from.split())
            db.execute("REPLACE INTO learners VALUES (?, ?, ?, ?, ?, ?)", learner)
            for table in schema.LOGS:
                db.execute(f"UPDATE {table} SET era = ? WHERE learner = ?", (learner.era, key))


class Record(NamedTuple):
    """What the roster's own file holds."""

    roster: Roster
    erasing: bool = False
    """Whether some file may still hold the bytes of erased answers."""


def file_of(database: Path) -> Path:
    return database.with_name("learners.json")


def _read_learner(key: int, name: str | None, revision: int, era: int, before: int, sheets: str = "") -> Learner:
    return Learner(int(key), name and str(name), int(revision), int(era), int(before), str(sheets))


def recorded(database: Path) -> Record:
    """If the file is lost or garbled, the database and its copies say the same, and it is written again."""
    try:
        stored = json.loads(file_of(database).read_bytes())
        learners = [_read_learner(*fields) for fields in stored["learners"]]
        return Record({each.id: each for each in learners}, bool(stored["erasing"]))
    except (FileNotFoundError, ValueError, TypeError, KeyError):
        return Record({})


def record(database: Path, roster: Roster, cleaned: bool = False) -> None:
    """The caller holds the folder's lock."""
    old = recorded(database)
    was_erased = {each.id: each.erased_before for each in old.roster.values()}
    erases = any(each.erased_before > was_erased.get(each.id, 0) for each in roster.values())
    new = Record(old.roster | roster, erases or (old.erasing and not cleaned))
    if new != old:
        with replacing(file_of(database)) as scratch:
            scratch.write_text(json.dumps({"learners": [*new.roster.values()], "erasing": new.erasing}), "utf-8")


def decide(database: Path, db: sqlite3.Connection, decision: Decision) -> None:
    """The roster's file is written before the commit. The caller holds the folder's lock."""
    with schema.transaction(db):
        adopt(db, [decision(of(db))])
        record(database, of(db))
