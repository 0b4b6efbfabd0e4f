"""What is particular to a database of version 1."""

import json
import sqlite3
from hashlib import blake2b
from pathlib import Path

from trainer.storage.progress import roster, schema

BEFORE_HOUSE = ("game", "ask", "seats", "common", "out", "all_in", "button", "draws", "deal")
"""The keys that the question format writes ahead of `house`."""


def identity(number: int, learner: int, contents: bytes) -> int:
    """A uid, from a row's number and contents, which were the same in the file and in its backups."""
    row = f"{number} {learner} ".encode() + contents
    return int.from_bytes(blake2b(row, digest_size=8).digest(), signed=True)


def same_meaning(stored: bytes) -> str:
    """Version 1 played Archie with sixes unless told nines, and gave the best high a pot with no qualifier."""
    line = stored.decode(errors="replace")
    if "archie" not in line:
        return line
    try:
        question = json.loads(line)
        house = question.pop("house", {})
        nines = house.pop("archie-high", None) == "nines"  # It is now the default, which is not written.
    except (ValueError, TypeError, AttributeError):
        return line  # One garbled row does not stop the rest.
    if question.get("game") == "archie":
        house["archie-no-qualifier"] = "best-high"
        if not nines:
            house["archie-high"] = "sixes"
    written = {key: value for key, value in question.items() if key in BEFORE_HOUSE}
    if house:
        written["house"] = dict(sorted(house.items()))
    return json.dumps(written | question)


def name_rescued_learners(db: sqlite3.Connection, known: roster.Roster, name: str) -> None:
    """The migration keeps only the rows whose learner it finds. An era below the first is a reset's last answer."""
    if schema.version(db) != 1:
        return
    for (learner,) in db.execute("SELECT learner FROM answers UNION SELECT learner FROM scores").fetchall():
        reset_after = known[learner].erased_before if learner in known else 0
        db.execute("INSERT OR IGNORE INTO learners VALUES (?, ?, ?)", (learner, f"{name} {learner}", reset_after))


def outranking(learners: roster.Roster) -> roster.Roster:
    """Version 1's records all have revision 0. Those of its file in use outrank those of its backups."""
    return {key: each._replace(revision=each.revision or 1) for key, each in learners.items()}


def settle_learners(database: Path, db: sqlite3.Connection) -> None:
    """Version 1's backups may hold what one of its restores replaced, which must not be gathered in again."""
    from trainer.storage.progress import copies, upkeep

    own = roster.of(db)
    if all(each.revision for each in own.values()):
        return
    if copies.kept(database, copies.BEFORE_RESTORE) and not roster.recorded(database).roster:
        with copies.surveyed(database, copies.backups(database), deeply=True) as survey:
            roster.begin_new_eras(db, upkeep.known_learners(database, outranking(own), survey.copies))
    with schema.transaction(db):
        roster.adopt(db, outranking(roster.of(db)).values())
