"""Question sets: a file's bytes in, and questions out, with a clear word on each line that is not one."""

import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from trainer.engine.errors import Refused
from trainer.formats.questions import DRILL_KEYS, KEYS, Json, read_given, read_question, write_question
from trainer.quiz.model.question import Answer, Question

MAX_BYTES = 10_000_000
MAX_QUESTIONS = 20_000
MAX_LINE = 20_000
NOT_TEXT = "this is not UTF-8 text: save the file as UTF-8"
Read = TypeVar("Read")
_FACTS = KEYS | DRILL_KEYS


class Entry(NamedTuple):
    question: Question
    given: Answer | None = None
    source: Json | None = None
    """The line as it was written, with any keys that the trainer does not know."""

    def write(self) -> Json:
        """The line again, with its cards tidied and its answer worked out afresh."""
        return self._with_source(write_question(self.question))

    def unsolved(self) -> Json:
        """The line without the work of finding its answer, for a draft."""
        question, blank = self.question, Question(self.question.game, self.question.ask)
        fields: Json = {"game": question.game.id, "ask": question.ask}
        for name, key in _FACTS.items():
            if (value := getattr(question, name)) != getattr(blank, name):
                fields[name] = key.write(value)
        return self._with_source(fields)

    def mended(self, question: Question) -> "Entry":
        """Another question in its place, with its note and its unknown keys. What was `given` was for the old one."""
        known = {"game", "ask", "answer", "given", *_FACTS}
        unknown = {key: value for key, value in (self.source or {}).items() if key.strip().lower() not in known}
        return Entry(replace(question, note=self.question.note), source=unknown)

    def _with_source(self, written: Json) -> Json:
        stale = {"explanation", "correct", "pitfalls", "note", *written}
        return written | {key: value for key, value in (self.source or {}).items() if key.strip().lower() not in stale}


class Problem(NamedTuple):
    cause: str
    line: int | None = None
    file: str = ""
    text: str = ""
    """The line that could not be read, where it can be written back unharmed."""

    def __str__(self) -> str:
        return ": ".join(filter(None, (self.file, f"line {self.line}" if self.line else "", self.cause)))


class PassedOver(Problem):
    """Something sound that holds nothing for the trainer, which is no fault."""


class QuestionSet(NamedTuple):
    entries: list[Entry]
    problems: list[Problem]
    from_histories: bool = False

    @property
    def questions(self) -> list[Question]:
        return [entry.question for entry in self.entries]


def decode(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise Refused(f"the file is larger than the limit of {MAX_BYTES // 1_000_000} MB")
    return data.decode(json.detect_encoding(data), errors="replace")


def read_lines(text: str) -> Iterator[Entry | Problem]:
    return each_line(text, read_line)


def each_line(text: str, read: Callable[[str], Read]) -> Iterator[Read | Problem]:
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    # Files that were joined end to end have a byte-order mark in the middle too.
    numbered = [(number, line) for number, raw in enumerate(lines, 1) if (line := raw.strip().lstrip("\ufeff"))]
    if len(numbered) > MAX_QUESTIONS:
        raise Refused(f"the file has {len(numbered):,} lines, and the limit is {MAX_QUESTIONS:,}")
    for number, line in numbered:
        try:
            yield read(line)
        except Refused as error:
            yield Problem(str(error), number, text="" if "\ufffd" in line else line)


def read_line(line: str) -> Entry:
    question = read_question(fields := parse_line(line))
    return Entry(question, read_given(question, fields), fields)


def parse_line(line: str) -> Any:
    if len(line) > MAX_LINE:
        raise Refused(f"the line is longer than the limit of {MAX_LINE:,} characters")
    if "\ufffd" in line:
        raise Refused(NOT_TEXT)
    try:
        return json.loads(line)
    except json.JSONDecodeError as error:
        hint = 'use straight quotes (")' if line[error.pos : error.pos + 1] in tuple("“”‘’'") else error.msg
        hint = hint.removesuffix(" at").removesuffix(" starting")
        raise Refused(
            f"not valid JSON at column {error.colno}: {hint}. Write one whole question on each line"
        ) from None
    except (RecursionError, ValueError):
        raise Refused("not a question: the JSON is nested too deeply, or a number is too long") from None


def as_set(items: Iterable[Entry | Problem]) -> QuestionSet:
    found = QuestionSet([], [])
    for item in items:
        if isinstance(item, Entry):
            found.entries.append(item)
        else:
            found.problems.append(item)
    return found


def json_line(fields: Json) -> str:
    # Half of a surrogate pair would stop a UTF-8 writer, and a replacement character would read back as a
    # fault in the file's encoding. Both go back to their escapes.
    line = json.dumps(fields, ensure_ascii=False).replace("\ufffd", "\\ufffd")
    return line.encode(errors="backslashreplace").decode()
