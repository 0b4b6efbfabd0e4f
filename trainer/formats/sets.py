"""Question sets: a file's bytes in, and questions out, with a clear word on each line that is not one."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import islice
from typing import Any, NamedTuple, TypeVar

from trainer.engine.errors import Refused
from trainer.formats.answers import read_given
from trainer.formats.questions import ALL_KEYS, DRILL_KEYS, KEYS, read_question, write_question
from trainer.formats.values import Json
from trainer.quiz.model.question import Answer, Question

MAX_BYTES = 10_000_000
MAX_QUESTIONS = 20_000
MAX_LINE = 20_000
NOT_TEXT = "this is not UTF-8 text: save the file as UTF-8"
Read = TypeVar("Read")
_FACTS = KEYS | DRILL_KEYS
# Files that were joined end to end have a byte-order mark in the middle too.
_FILLED_LINE = re.compile(r"[^\s\ufeff][^\n]*")


class Entry(NamedTuple):
    question: Question
    given: Answer | None = None
    source: Json | None = None
    """The line as it was written, with any keys that the trainer does not know."""
    place: str = ""
    """Where the entry was read, in the words that a message uses."""

    def write(self) -> Json:
        """The line again, with its cards tidied and its answer worked out afresh."""
        return self._with_source(write_question(self.question))

    def unsolved(self) -> Json:
        """The line without the work of finding its answer, for a draft."""
        question = self.question
        blank = Question(self.question.game, self.question.ask)
        fields: Json = {"game": question.game.id, "ask": question.ask}
        for name, key in _FACTS.items():
            if (value := getattr(question, name)) != getattr(blank, name):
                fields[name] = key.write(value)
        return self._with_source(fields)

    def mended(self, question: Question) -> "Entry":
        """This entry with another question. The note and the unknown keys are kept, and `given` is dropped."""
        unknown = {key: value for key, value in (self.source or {}).items() if key.strip().lower() not in ALL_KEYS}
        return Entry(replace(question, note=self.question.note), source=unknown)

    def beside(self, written: Json) -> Json:
        """The keys of the source that are kept beside `written`, the keys that were written afresh."""
        stale = {"explanation", "correct", "pitfalls", "note", *written}
        return {key: value for key, value in (self.source or {}).items() if key.strip().lower() not in stale}

    def _with_source(self, written: Json) -> Json:
        return written | self.beside(written)


class Problem(NamedTuple):
    cause: str
    line: int | None = None
    file: str = ""
    text: str = ""
    """The line that could not be read, where it can be written back unharmed."""

    def __str__(self) -> str:
        return ": ".join(filter(None, (self.file, f"line {self.line}" if self.line else "", self.cause)))


class PassedOver(Problem):
    """Something that the trainer did not use, and that costs no question."""


class QuestionSet(NamedTuple):
    entries: list[Entry]
    problems: list[Problem]
    from_histories: bool = False

    @property
    def questions(self) -> list[Question]:
        return [entry.question for entry in self.entries]

    @property
    def faults(self) -> list[Problem]:
        """The problems that cost a question."""
        return [problem for problem in self.problems if not isinstance(problem, PassedOver)]


def decode(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise Refused(f"the file is larger than the limit of {MAX_BYTES // 1_000_000} MB")
    return data.decode(json.detect_encoding(data), errors="replace")


def with_plain_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_lines(text: str) -> Iterator[Entry | Problem]:
    return each_line(text, lambda line, number: read_line(line, f"line {number}"))


def each_line(text: str, read: Callable[[str, int], Read]) -> Iterator[Read | Problem]:
    """Reads each line that is not blank, given its text and its number."""
    text = with_plain_line_ends(text)
    filled = list(islice(_FILLED_LINE.finditer(text), MAX_QUESTIONS + 1))
    if len(filled) > MAX_QUESTIONS:
        raise Refused(f"the file has too many lines: the limit is {MAX_QUESTIONS:,}")
    number = 1
    position = 0
    for found in filled:
        number += text.count("\n", position, found.start())
        position = found.end()
        line = found[0].strip()
        try:
            yield read(line, number)
        except Refused as error:
            yield Problem(str(error), number, text="" if "\ufffd" in line else line)


def read_line(line: str, place: str = "") -> Entry:
    fields = parse_line(line)
    question = read_question(fields)
    return Entry(question, read_given(question, fields), fields, place)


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
