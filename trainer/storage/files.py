"""Opening and saving question sets, and opening hand histories."""

import io
import re
import sys
from collections.abc import Iterable, Sequence
from itertools import islice
from pathlib import Path

from trainer.engine.errors import Refused
from trainer.formats.histories.harvest import Harvest
from trainer.formats.sets import (
    MAX_BYTES,
    MAX_LINE,
    MAX_QUESTIONS,
    Entry,
    PassedOver,
    Problem,
    QuestionSet,
    as_set,
    decode,
    json_line,
    read_lines,
)
from trainer.formats.sorts import Sort, fold_strays, sort_of
from trainer.formats.tables.reading import read_table
from trainer.formats.tables.writing import write_table
from trainer.phrases import counted
from trainer.quiz.model.question import Question
from trainer.quiz.model.search import Search
from trainer.storage.atomic import replacing

STANDARD_INPUT = Path("-")
MAX_FILES = 20_000
LINES_TO_JUDGE_BY = 1_000
_NOT_PLAIN = re.compile(rb"[^\x01-\x7f]")
SPREADSHEET_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "cp1251", "cp932", "cp949")
"""Among every encoding that there is, a file with only a few words to go by is often taken for a rare one."""


def read_set(paths: Sequence[Path], have: Sequence[Entry] = ()) -> Search[QuestionSet]:
    """Several files as one set, to go after the entries that it has. A file's fault is a problem like a line's."""
    if len(paths) > MAX_FILES:
        return QuestionSet([], [Problem(f"{len(paths):,} files were given, and the limit is {MAX_FILES:,}")])
    found: list[Entry | Question] = []
    problems: list[Problem] = []
    harvest = Harvest()
    room = MAX_QUESTIONS
    from_histories = False
    for path in paths:
        name = "" if path == STANDARD_INPUT else path.name or str(path)
        try:
            if not (text := decode(data := read_bytes(path))).strip():
                problems.append(PassedOver("there is nothing in it" if name else "no questions were given", file=name))
            elif (sort := sort_of(text)) is Sort.HISTORY:
                from_histories = True
                found += yield from harvest.read(text, name)
            else:
                entries, faults = yield from _read(
                    read_table(_spreadsheet(data)) if sort is Sort.TABLE else read_lines(text)
                )
                if len(paths) > 1 and name:
                    entries = [entry._replace(place=f"{name}: {entry.place}") for entry in entries]
                found += entries[:room]
                problems += [fault._replace(file=name if len(paths) > 1 else "") for fault in faults]
                if (room := room - len(entries)) < 0:
                    cause = f"the files hold more than the limit of {MAX_QUESTIONS:,} questions"
                    problems.append(Problem(cause, file=name))
                    break
        except Refused as error:
            problems.append(Problem(str(error), file=name))
        yield
    if not from_histories:
        return QuestionSet([each for each in found if isinstance(each, Entry)], problems)
    return as_set([*problems, *(yield from harvest.sift(found, have))])._replace(from_histories=True)


def read_text(path: Path) -> str:
    return decode(read_bytes(path))


def read_bytes(path: Path) -> bytes:
    try:
        if path == STANDARD_INPUT:
            return sys.stdin.buffer.read(MAX_BYTES + 1)
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Refused(f"cannot be read: {error.strerror}") from None


def _spreadsheet(data: bytes) -> str:
    """Excel's plain CSV is in the Windows code page. The lines that are not plain show which one it is.

    All the plain lines would drown them, and with none at all, a Western accent or two passes for Cyrillic.
    """
    import chardet

    lines = io.BytesIO(data)
    telling = [lines.readline(), *islice(filter(_NOT_PLAIN.search, lines), LINES_TO_JUDGE_BY)]
    found = chardet.detect(b"".join(telling), max_bytes=MAX_BYTES, include_encodings=SPREADSHEET_ENCODINGS)
    return data.decode(str(found["encoding"]), errors="replace")


def _read(read: Iterable[Entry | Problem]) -> Search[tuple[list[Entry], list[Problem]]]:
    items = []
    for item in read:
        items.append(item)
        yield
    found = as_set(items)
    return found.entries, fold_strays(found.problems, len(found.entries))


def save_set(path: Path, entries: Sequence[Entry], unread: Sequence[str] = ()) -> None:
    """Lines that could not be read when the set was opened go back in as they were."""
    lines = [json_line(entry.write()) for entry in entries]
    if long := next((number for number, line in enumerate(lines, 1) if len(line) > MAX_LINE), None):
        raise Refused(f"question {long} is over the limit of {MAX_LINE:,} characters: shorten its note")
    if (is_table := path.suffix.lower() == ".csv") and unread:
        raise Refused(f"{counted(len(unread), 'line')} could not be read, and a CSV file cannot keep such lines")
    lines += unread
    data = write_table(entries) if is_table else "".join(f"{line}\n" for line in lines).encode()
    if len(lines) > MAX_QUESTIONS or len(data) > MAX_BYTES:
        raise Refused(f"a set is limited to {MAX_QUESTIONS:,} questions and {MAX_BYTES // 1_000_000} MB")
    with replacing(path) as scratch:
        scratch.write_bytes(data)
