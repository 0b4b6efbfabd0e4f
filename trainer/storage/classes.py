"""The class's file, which is apart from every learner's own progress."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path

from trainer.engine.errors import Refused
from trainer.formats.questions import Json, read_question
from trainer.formats.results import Homework
from trainer.formats.sets import Entry
from trainer.storage.atomic import replacing
from trainer.storage.folders import data_folder
from trainer.study.group.pupils import marked
from trainer.study.group.register import Register, Sheet

VERSION = 1


def class_file() -> Path:
    return data_folder() / "class.json"


def _read_sheet(fields: Json) -> Sheet:
    questions = list(map(read_question, fields["questions"]))
    ballots = {name: list(map(str, given)) for name, given in fields["ballots"].items()}
    for given in ballots.values():
        for question, ballot in zip(questions, given, strict=True):
            marked(question, ballot)
    work = Homework(str(fields["id"]), str(fields["title"]), questions, fields["replies"])
    return Sheet(work, date.fromisoformat(fields["day"]), ballots)


def _write_sheet(sheet: Sheet) -> Json:
    questions = [Entry(question).unsolved() for question in sheet.work.questions]
    return sheet.work._asdict() | {"questions": questions, "day": sheet.day.isoformat(), "ballots": sheet.ballots}


def read_class(path: Path) -> Register:
    """A file that cannot be read is refused, and so is never written over."""
    try:
        stored = json.loads(path.read_bytes())
        is_newer = stored["version"] > VERSION
        register = Register([] if is_newer else list(map(_read_sheet, stored["sheets"])))
    except FileNotFoundError:
        return Register()
    except OSError as error:
        raise Refused(f"the class cannot be read from {path}: {error.strerror}") from None
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise Refused(
            f"the class's file is damaged, and has been left as it is. To start afresh, move {path}"
        ) from None
    if is_newer:
        raise Refused(f"the class's file was written by a newer version of the trainer, and is left as it is: {path}")
    return register


@contextmanager
def changing_class(path: Path) -> Iterator[Register]:
    """Read afresh, since another copy of the app may have changed it, and saved if the block finishes."""
    yield (register := read_class(path))
    with replacing(path) as scratch:
        stored = {"version": VERSION, "sheets": list(map(_write_sheet, register.sheets))}
        scratch.write_text(json.dumps(stored), encoding="utf-8")
