"""The beginner's path of databases 1 to 3, whose passed steps were worked out from the answers' modes.

An answer's mode was `path/GAME/STEP/TRY`, or in database 1 `path/GAME/STEP`.
"""

import json
import sqlite3
from contextlib import suppress

from trainer.engine.game import Game
from trainer.formats.questions import read_question
from trainer.storage.legacy.version1 import identity
from trainer.storage.progress.beliefs import GARBLED
from trainer.study.course.steps import SWITCH, Step, showdown_in, steps_of
from trainer.study.progress.journal import STEP

TRIES = """SELECT learner, era, mode, max(at), question FROM answers
    WHERE mode LIKE 'path/' || game || '/%' GROUP BY learner, era, mode"""
"""Each try, with one question of its own game. The switching step also asked about a second game."""
WHOLE_TRY = "SELECT count(*), sum(correct) FROM answers WHERE (learner, era, mode) = (?, ?, ?)"


def note_passed_steps(db: sqlite3.Connection) -> None:
    """Note as passed each step of the course that a passed step of the path covered."""
    for learner, era, mode, at, line in db.execute(TRIES).fetchall():
        with suppress(*GARBLED):
            _, _, old_step, *number = mode.split("/")
            if not _was_passed(bool(number), *db.execute(WHOLE_TRY, (learner, era, mode)).fetchone()):
                continue
            for step in _covered(old_step, read_question(json.loads(line)).rules):
                uid = identity(era, learner, step.encode())
                db.execute(
                    "INSERT OR IGNORE INTO scores VALUES (?, ?, ?, ?, ?, ?, 1)", (uid, learner, era, at, STEP, step)
                )


def _was_passed(is_numbered: bool, answers: int, right: int) -> bool:
    """A numbered try took seven of eight. Database 1's took five right, which had to be two thirds of the answers."""
    if is_numbered:
        return answers >= 8 and right / answers >= 7 / 8
    return right >= 5 and right / answers >= 2 / 3


def _covered(old_step: str, rules: Game) -> list[str]:
    covered = [step.id for step in steps_of(rules) if step.is_guided or _old_name(step) == old_step]
    covered.append(showdown_in(rules).id)
    return [*covered, f"{SWITCH}/{rules.id}"] if old_step == "switch" else covered


def _old_name(step: Step) -> str:
    by_ask = {"showdown": "both", "bet-size": "betting", "discard": "own"}
    return step.half or by_ask.get(step.ask, "order")
