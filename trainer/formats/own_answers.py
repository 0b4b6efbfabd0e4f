"""Checking the `answer` that a set's writer gave against the ruling."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from trainer.engine.errors import Refused
from trainer.formats.answers import read_answer, write_answer
from trainer.formats.sets import Entry, Problem
from trainer.quiz.drills.showdown import Miscall, Showdown
from trainer.quiz.grading.analysis import prepare
from trainer.quiz.grading.verdict import grade
from trainer.quiz.kinds import DRILLS, parts_of, right_answer
from trainer.quiz.model.search import Search
from trainer.quiz.wording.questions import outcome

SHOWN = 80
"""Characters of an answer that a message repeats."""


class OtherAnswer(NamedTuple):
    place: str
    cause: str

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}"


def in_order(messages: Iterable[Problem | OtherAnswer]) -> list[str]:
    """The messages about whole files, and then each file's by row or line."""

    def place(message: str) -> tuple[str, int]:
        found = re.match(r"([^:]*: )??(?:row|line) (\d+):", message)
        return (found[1] or "", int(found[2])) if found else ("", 0)

    return sorted(map(str, messages), key=place)


def _spelled(answer: object) -> str:
    """An answer as it would be typed in a cell, such as "low=1; badugi=2 3"."""
    if isinstance(answer, dict):
        return "; ".join(f"{part}={_spelled(reply)}" for part, reply in answer.items())
    if isinstance(answer, list):
        return " ".join(map(str, answer)) or "nobody"
    return str(answer)


def _shown(answer: object) -> str:
    text = _spelled(answer).encode(errors="backslashreplace").decode()
    return text if len(text) <= SHOWN else f"{text[:SHOWN]}..."


def other_answers(entries: Iterable[Entry]) -> Search[list[OtherAnswer]]:
    """The written answers that would be marked wrong. Ruling takes longer than reading, so it is a job of its own."""
    found = []
    for entry in entries:
        if cause := (yield from _difference(entry)):
            found.append(OtherAnswer(entry.place, cause))
        yield
    return found


def _difference(entry: Entry) -> Search[str]:
    question = entry.question
    own = next((value for key, value in (entry.source or {}).items() if key.strip().lower() == "answer"), None)
    if own is None:
        return ""
    for part in parts_of(question):
        yield from DRILLS[question.ask].prepare(question, part.rules)
    ruling = write_answer(question, right_answer(question))
    if own == ruling:
        return ""
    is_who_wins = question.ask in (Showdown.id, Miscall.id)
    ruled = outcome(question) if is_who_wins else f"the ruling is {_shown(ruling)}"
    try:
        answer = read_answer(question, own)
    except Refused as error:
        return f"its answer {_shown(own)} cannot be read ({error}), and {ruled}"
    yield from prepare(question)
    if grade(question, answer).correct:
        return ""
    return f"its answer is {_shown(own)}, but {ruled}"
