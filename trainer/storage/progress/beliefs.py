"""The coach's belief as it is stored, with the clues and accounts that it comes from. All are JSON."""

import json
import sqlite3
from collections.abc import Iterable
from contextlib import suppress

from trainer.engine.cards import parse_cards, write_cards
from trainer.formats.answers import read_answer
from trainer.formats.questions import read_question
from trainer.quiz.grading.verdict import Verdict, grade
from trainer.quiz.model.marks import Reading
from trainer.study.belief.assumptions import EDITION
from trainer.study.belief.belief import Belief, Clue, Habit, Observation
from trainer.study.belief.clues import Account
from trainer.study.progress.attempt import clue_of

LOOK_BACK = 5_000
"""Older answers have long been outweighed, and weighing them again would hold up a launch."""
GARBLED = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError)
"""What reading a damaged row can raise. One such row does not hide the rest."""


def write_account(account: Account) -> str | None:
    """Such as `{"part": "badugi", "seat": 1, "cards": "4c 3d 2h As", "denied": true}`, or None if nothing was said."""
    seat, cards = account.reading or (0, ())
    said = {"part": account.part, "seat": seat, "cards": write_cards(cards), "cause": account.cause}
    said = {key: value for key, value in {**said, "denied": account.denied}.items() if value}
    return json.dumps(said) if said else None


def says_more(account: str | None, than: str | None) -> bool:
    """An account is only ever added to, so the later of two has more keys."""
    return len(_keys(account)) > len(_keys(than))


def _keys(account: str | None) -> set[str]:
    with suppress(*GARBLED):
        return set(json.loads(account or "{}"))
    return set()


def read_account(text: str | None) -> Account:
    said = json.loads(text or "{}")
    reading = Reading(said["seat"], parse_cards(said["cards"])) if "seat" in said else None
    return Account(said.get("part", ""), reading, said.get("cause", ""), said.get("denied", False))


def write_clue(clue: Clue) -> str:
    return json.dumps({"edition": EDITION, "parts": clue.parts}, separators=(",", ":"))


def read_clue(text: str) -> Clue:
    """A clue holds the chances that one edition of the model gave, so no other edition can use it."""
    stored = json.loads(text)
    if stored["edition"] != EDITION:
        raise ValueError("the clue is of another edition")
    return Clue(tuple(Observation(*part) for part in stored["parts"]))


def write_belief(belief: Belief) -> str:
    return json.dumps({"edition": EDITION, "care": belief.care, "habits": belief.habits})


def read_belief(text: str | None) -> Belief:
    with suppress(*GARBLED):
        stored = json.loads(text or "")
        return Belief(tuple(stored["care"]), {key: _habit(*fields) for key, fields in stored["habits"].items()})
    return Belief()


def _habit(by_care: list[list[float]], rates: list[float], hands: int, game: str, named: bool) -> Habit:
    return Habit(tuple(map(tuple, by_care)), tuple(rates), hands, game, named)


def regraded(question: str, given: str) -> Verdict:
    asked = read_question(json.loads(question))
    return grade(asked, read_answer(asked, json.loads(given)))


def refold(db: sqlite3.Connection, learner: int) -> None:
    """Fold a learner's belief from their latest answers. One with no clue of this edition is graded again first."""
    query = f"""SELECT uid, mode, question, given, account, clue, {_edition_of("clue")} FROM answers WHERE learner = ?
        ORDER BY era DESC, place DESC, uid DESC LIMIT {LOOK_BACK}"""
    clues = []
    for uid, mode, question, given, account, clue, edition in reversed(db.execute(query, (learner,)).fetchall()):
        if edition != EDITION:
            clue = write_clue(Clue())
            with suppress(*GARBLED):
                clue = write_clue(clue_of(regraded(question, given), mode, read_account(account)))
            db.execute("UPDATE answers SET clue = ? WHERE uid = ?", (clue, uid))
        clues.append((uid, clue))
    db.execute("DELETE FROM beliefs WHERE learner = ?", (learner,))
    fold(db, learner, clues)


def outdated(db: sqlite3.Connection) -> list[int]:
    """The learners whose belief was worked out by another edition of the model, or cannot be read."""
    query = f"SELECT learner FROM beliefs WHERE {_edition_of('now')} IS NOT ?"
    return [learner for (learner,) in db.execute(query, (EDITION,))]


def _edition_of(column: str) -> str:
    return f"CASE WHEN json_valid({column}) THEN json_extract({column}, '$.edition') END"


def fold(db: sqlite3.Connection, learner: int, clues: Iterable[tuple[int, str]]) -> None:
    """Take in a learner's next clues, each with its answer's uid. The last answer's may be given again."""
    query = "SELECT now, last, before FROM beliefs WHERE learner = ?"
    stored, last, earlier = db.execute(query, (learner,)).fetchone() or (None, None, None)
    now = read_belief(stored)
    before = read_belief(earlier)
    for uid, clue in clues:
        if uid != last:
            before = now
        last = uid
        now = before
        with suppress(*GARBLED):
            now = before.after(read_clue(clue))
    if last is not None:
        db.execute("REPLACE INTO beliefs VALUES (?, ?, ?, ?)", (learner, write_belief(now), last, write_belief(before)))
