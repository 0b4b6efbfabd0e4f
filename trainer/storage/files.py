"""Opening and saving question sets, and opening hand histories."""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from trainer.engine.errors import Refused
from trainer.quiz.sets import MAX_BYTES, MAX_LINE, MAX_QUESTIONS, Entry, Problem, decode, json_line, read_lines
from trainer.storage.atomic import replacing

STANDARD_INPUT = Path("-")
MAX_FILES = 2_000


class PassedOver(Problem):
    """A sound file that holds nothing for the trainer, which is no fault."""


def read_files(paths: Sequence[Path]) -> Iterator[Entry | Problem]:
    """Several files as one set. A file that cannot be read is a problem like a line that cannot."""
    if len(paths) > MAX_FILES:
        yield Problem(f"{len(paths):,} files were given, and the limit is {MAX_FILES:,}")
        return
    count = 0
    for path in paths:
        for item in _read_file(path):
            if (count := count + 1) > MAX_QUESTIONS:
                yield Problem(f"the files hold more than the limit of {MAX_QUESTIONS:,} questions", file=path.name)
                return
            named = isinstance(item, Problem) and (len(paths) > 1 or item.line is None) and path != STANDARD_INPUT
            yield item._replace(file=path.name or str(path)) if isinstance(item, Problem) and named else item


def _read_file(path: Path) -> Iterator[Entry | Problem]:
    try:
        if path == STANDARD_INPUT:
            text = decode(sys.stdin.buffer.read(MAX_BYTES + 1))
        else:
            with path.open("rb") as file:
                text = decode(file.read(MAX_BYTES + 1))
        if not text.strip():
            yield PassedOver("there is nothing in it" if path != STANDARD_INPUT else "no questions were given")
            return
        yield from _read_history(text) if path.suffix.lower() == ".phh" else read_lines(text)
    except OSError as error:
        yield Problem(f"cannot be read: {error.strerror}")
    except Refused as error:
        yield Problem(str(error))


def _read_history(text: str) -> Iterator[Entry | Problem]:
    from trainer.quiz.phh import OtherVariant, read_history  # Most launches never need a TOML parser.

    try:
        yield from map(Entry, read_history(text))
    except OtherVariant as error:
        yield PassedOver(str(error))


def save_set(path: Path, entries: Sequence[Entry], unread: Sequence[str] = ()) -> None:
    """Lines that could not be read when the set was opened go back in as they were."""
    lines = [json_line(entry.write()) for entry in entries]
    if long := next((number for number, line in enumerate(lines, 1) if len(line) > MAX_LINE), None):
        raise Refused(f"question {long} is over the limit of {MAX_LINE:,} characters: shorten its note")
    lines += unread
    data = "".join(f"{line}\n" for line in lines).encode()
    if len(lines) > MAX_QUESTIONS or len(data) > MAX_BYTES:
        raise Refused(f"a set is limited to {MAX_QUESTIONS:,} questions and {MAX_BYTES // 1_000_000} MB")
    with replacing(path) as scratch:
        scratch.write_bytes(data)
