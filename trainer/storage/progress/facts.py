"""The class's log: small facts about its evenings and homework, of which the latest on each item stands.

A fact belongs to the class itself or to one person, and is filed under its owner's era as an answer is. So backups,
recovery, restoring and erasing treat the two alike. A person's name is only ever in their own facts.
"""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from hashlib import blake2b
from typing import Any, NamedTuple

from trainer.storage.progress import roster, schema

NOBODY = ""
"""The name on a fact of the class itself."""
JOINED = "joined"
"""The item that says that a person has come into an evening."""
Values = dict[tuple[str, str], Any]
"""What stands on one sheet, by name and item, in the order in which each was first stored."""
_ROWS = "SELECT uid, learner, place, name, sheet, item, value FROM facts NOT INDEXED"
"""A damaged index could hide a fact without a word."""


def digest(text: str) -> int:
    return int.from_bytes(blake2b(text.encode(errors="replace"), digest_size=8).digest(), signed=True)


@lru_cache(maxsize=2_000)
def owner_of(name: str) -> int:
    """A person's id comes from their name, so that every copy agrees on it. Letter case makes no other person."""
    return roster.CLASS if name == NOBODY else -abs(digest(name.casefold()))


class Fact(NamedTuple):
    place: int
    """Higher than that of every fact that its writer had seen."""
    name: str
    sheet: str
    """The id of an evening or a homework."""
    item: str
    value: str
    """JSON, in which `null` withdraws the item."""

    @property
    def uid(self) -> int:
        """A digest of the whole fact, which therefore also shows whether a byte of it has changed."""
        return digest(f"{self.place}\n{self.name}\n{self.sheet}\n{self.item}\n{self.value}")


def next_place(db: sqlite3.Connection) -> int:
    return int(db.execute("SELECT coalesce(max(place), 0) + 1 FROM facts").fetchone()[0])


def numbered(sheet: str, values: Values, first_place: int) -> list[Fact]:
    return [
        Fact(place, name, sheet, item, json.dumps(value))
        for place, ((name, item), value) in enumerate(values.items(), first_place)
    ]


# Writing. The caller holds the transaction.


def add(db: sqlite3.Connection, new: Iterable[Fact]) -> None:
    """Somebody who was erased from a sheet gets nothing more on it, unless they join it again."""
    for fact in new:
        if fact.item != JOINED and is_shut_out(db, fact.name, fact.sheet):
            continue
        owner = owner_of(fact.name)
        db.execute("INSERT OR IGNORE INTO learners VALUES (?, ?, ?, ?, ?, ?)", roster.Learner(owner, None))
        insert = "INSERT OR IGNORE INTO facts SELECT ?, id, era, ?, ?, ?, ?, ? FROM learners WHERE id = ?"
        db.execute(insert, (fact.uid, *fact, owner))


def add_lacking(db: sqlite3.Connection, sheet: str, values: Values) -> None:
    """Add the items that the sheet has never had, except those of anybody who was erased from it."""
    stored = set(db.execute("SELECT learner, item FROM facts WHERE sheet = ?", (sheet,)))
    lacking = {
        (name, item): value
        for (name, item), value in values.items()
        if (owner_of(name), item) not in stored and not was_erased_from(db, name, sheet)
    }
    add(db, numbered(sheet, lacking, next_place(db)))


# Reading


def was_erased_from(db: sqlite3.Connection, name: str, sheet: str) -> bool:
    row = db.execute("SELECT erased_from FROM learners WHERE id = ?", (owner_of(name),)).fetchone()
    return row is not None and sheet in row[0].split()


def is_on(db: sqlite3.Connection, name: str, sheet: str, item: str) -> bool:
    query = "SELECT 1 FROM facts WHERE (learner, sheet, item) = (?, ?, ?) LIMIT 1"
    return bool(db.execute(query, (owner_of(name), sheet, item)).fetchall())


def is_shut_out(db: sqlite3.Connection, name: str, sheet: str) -> bool:
    return was_erased_from(db, name, sheet) and not is_on(db, name, sheet, JOINED)


def count_people(db: sqlite3.Connection) -> int:
    return int(db.execute("SELECT count(DISTINCT learner) FROM facts WHERE name != ''").fetchone()[0])


def standing(db: sqlite3.Connection, **where: object) -> dict[str, Values]:
    """What stands on each sheet, the oldest first, of the facts with these columns. A changed fact is damage."""
    conditions = " AND ".join(f"{column} = :{column}" for column in where) or "true"
    rows = db.execute(f"{_ROWS} WHERE {conditions} ORDER BY place, uid", where)
    sheets = defaultdict[str, Values](dict)
    for uid, owner, *fields in rows.fetchall():
        fact = Fact(*fields)
        if not _is_whole(uid, owner, fact):
            raise schema.Damaged("it is damaged")
        if fact.value == "null":
            sheets[fact.sheet].pop((fact.name, fact.item), None)
        else:
            sheets[fact.sheet][fact.name, fact.item] = json.loads(fact.value)
    return sheets


def garbled(db: sqlite3.Connection) -> list[tuple[int]]:
    """The rowids of the facts that have changed since they were written."""
    rows = db.execute("SELECT rowid, uid, learner, place, name, sheet, item, value FROM facts")
    return [(rowid,) for rowid, uid, owner, *fields in rows if not _is_whole(uid, owner, Fact(*fields))]


def _is_whole(uid: int, owner: int, fact: Fact) -> bool:
    return uid == fact.uid and owner == owner_of(fact.name)
