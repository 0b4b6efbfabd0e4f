"""Telling a question set from a spreadsheet or a hand history, and those from any other file, by what is in it."""

import json
import re
from enum import Enum, auto

from trainer.engine.errors import Refused
from trainer.formats.sets import Problem
from trainer.formats.tables.rows import find_headings

READS = (
    "question sets (.jsonl, with one JSON question on each line, or .csv, with columns headed game, ask and seat 1) "
    "and PHH hand histories (.phh, .phhs)"
)
NAMED_STRAYS = 10
_QUESTION = re.compile(r"(?:^|(?<=\r))[^\S\r\n]*\ufeff?\{[^\r\n]*?\b(?:game|ask|seats)\b", re.I | re.M)
_ASK = re.compile(r"\bask\b", re.I)
_FIELD = re.compile(r"""(?:^|(?<=\r))[^\S\r\n]*["']?(?:variant|starting_stacks)["']?[^\S\r\n]*=""", re.I | re.M)


class Sort(Enum):
    SET = auto()
    HISTORY = auto()
    TABLE = auto()


def sort_of(text: str) -> Sort:
    start = text[:1000].lstrip()
    # An archive or a database may have sets inside it, but it has a zero byte before them.
    if start.startswith("{") or "\0" not in start:
        if not start.startswith("{") and find_headings(text):
            return Sort.TABLE
        if _QUESTION.search(text) and not _is_one_document(text):
            return Sort.SET
        if _FIELD.search(text):
            return Sort.HISTORY
    raise Refused(f"this is not a kind of file that the trainer reads. It reads {READS}")


def _is_one_document(text: str) -> bool:
    """Whether the text is one JSON value spread over several lines, some of which may look like a set's."""
    if not re.search(r"[\r\n]", text.strip()) or _QUESTION.match(text.lstrip()):
        return False
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True


def fold_strays(problems: list[Problem], good_lines: int) -> list[Problem]:
    """Where most of a file's lines do not even try to be questions, one message stands for them all."""
    strays = [problem for problem in problems if problem.text and not _ASK.search(problem.text)]
    if len(strays) <= max(NAMED_STRAYS, good_lines):
        return problems
    cause = f"this and {len(strays) - 1:,} more lines are not questions. The trainer reads {READS}"
    folded = set(strays)
    return [strays[0]._replace(cause=cause, text=""), *(problem for problem in problems if problem not in folded)]
