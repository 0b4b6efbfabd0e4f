"""What a draft holds: a line of JSON about the work, and then a line for each question."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from random import Random
from typing import NamedTuple

from trainer.engine.errors import Refused
from trainer.formats.ballots import read_ballot, write_ballot
from trainer.formats.questions import Json, read_question
from trainer.formats.sets import Entry
from trainer.phrases import counted
from trainer.quiz.model.question import Question
from trainer.quiz.model.search import Search
from trainer.storage.drafts import DraftFolder, DraftKind
from trainer.study.group.evening import Evening
from trainer.study.group.people import Door, Person
from trainer.study.group.slide import Slide, Stage

VERSION = 1
Stamp = tuple[int, int] | None
"""When a file was last written, and its size."""


class SetDraft(NamedTuple):
    entries: Sequence[Entry]
    unread: Sequence[str]
    title: str
    path: Path | None
    stamp: Stamp


class EveningDraft(NamedTuple):
    evening: Evening
    seconds: int
    title: str
    path: Path | None
    """The file of the set that it is on."""
    on_open_set: bool = True


def _line(fields: Json) -> bytes:
    return json.dumps(fields).encode() + b"\n"


class Encoder:
    """It remembers the lines of the last draft, so that a change to one question of many costs one line."""

    def __init__(self) -> None:
        self._known: dict[int, tuple[Entry | Question, bytes]] = {}

    def set(self, draft: SetDraft) -> Search[list[bytes]]:
        head = {"about": counted(len(draft.entries), "question"), "unread": draft.unread, "stamp": draft.stamp}
        return self._lines(head, draft, draft.entries)

    def evening(self, draft: EveningDraft) -> Search[list[bytes]]:
        evening = draft.evening
        head = {
            "about": evening.summary(),
            "seconds": draft.seconds,
            "on_open_set": draft.on_open_set,
            "teams": evening.teams,
            "points": evening.points.copy(),
            "index": evening.index,
            "counts_hands": evening.counts_hands,
            "seed": evening.seed,
            "code": evening.code,
            "id": evening.id,
            "door": asdict(evening.door),
            "slides": {place: _write_slide(slide) for place, slide in enumerate(evening.slides) if slide.touched},
        }
        return self._lines(head, draft, [slide.question for slide in evening.slides])

    def _lines(
        self, head: Json, draft: SetDraft | EveningDraft, items: Sequence[Entry | Question]
    ) -> Search[list[bytes]]:
        path = str(draft.path.absolute()) if draft.path else None
        lines = [_line({"version": VERSION, "title": draft.title, "path": path, "questions": len(items)} | head)]
        known = {}
        for item in items:
            if id(item) not in self._known:
                entry = item if isinstance(item, Entry) else Entry(item)
                self._known[id(item)] = item, _line(entry.unsolved())
            known[id(item)] = self._known[id(item)]
            lines.append(known[id(item)][1])
            yield
        self._known = known
        return lines


def _write_slide(slide: Slide) -> Json:
    counts = {stage.name: list(count.items()) for stage, count in slide.counts.items()}
    return {
        "stage": slide.stage.name,
        "revealed": slide.revealed,
        "swapped": slide.swapped,
        "twin": slide.twin,
        "counts": counts,
        "ballots": {stage.name: dict(ballots) for stage, ballots in slide.ballots.items()},
        "closed": slide.is_closed,
    }


@contextmanager
def _decoding() -> Iterator[None]:
    try:
        yield
    except Refused:
        raise
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise Refused("it is damaged") from None


def _read_head(lines: list[bytes]) -> Json:
    head: Json = json.loads(lines[0])
    if head["version"] > VERSION:
        raise Refused("it was written by a newer version of the trainer")
    return head


def _read_entries(head: Json, lines: list[bytes]) -> Search[list[Entry]]:
    if len(lines) - 1 != head["questions"]:
        raise Refused("it is damaged")
    entries = []
    for fields in map(json.loads, lines[1:]):
        entries.append(Entry(read_question(fields), source=fields))
        yield
    return entries


def describe(folder: DraftFolder, part: DraftKind) -> str:
    """The draft in a few words, from its first line alone."""
    with _decoding():
        head = _read_head(folder.read(part, head_only=True))
        return f"{'the unsaved set' if part == 'set' else 'the evening on'} “{head['title']}” ({head['about']})"


def _path(head: Json) -> Path | None:
    return Path(head["path"]) if head["path"] else None


def read_set_draft(folder: DraftFolder) -> Search[SetDraft]:
    with _decoding():
        head = _read_head(lines := folder.read("set"))
        entries = yield from _read_entries(head, lines)
        stamp = tuple(head["stamp"]) if head["stamp"] else None
        return SetDraft(entries, list(map(str, head["unread"])), str(head["title"]), _path(head), stamp)


def read_evening_draft(folder: DraftFolder, rng: Random) -> Search[EveningDraft]:
    with _decoding():
        head = _read_head(lines := folder.read("evening"))
        entries = yield from _read_entries(head, lines)
        evening = Evening([entry.question for entry in entries], head["teams"], rng, bool(head["counts_hands"]))
        evening.index = range(len(entries)).index(head["index"])
        evening.points, evening.seed, evening.code = list(head["points"]), int(head["seed"]), str(head["code"])
        if door := head.get("door"):
            evening.id, evening.door = str(head["id"]), Door(**door | {"people": [Person(**p) for p in door["people"]]})
        names = {person.name: person.name for person in evening.door.people}
        for place, fields in head["slides"].items():
            slide = evening.slides[int(place)]
            slide.stage, slide.revealed = Stage[fields["stage"]], int(fields["revealed"])
            slide.swapped, slide.twin = bool(fields["swapped"]), bool(fields["twin"])
            for stage, count in fields["counts"].items():
                slide.counts[Stage[stage]] = Counter({range(len(slide.votes)).index(vote): int(n) for vote, n in count})
            slide.is_closed = bool(fields.get("closed", slide.revealed))
            for stage, ballots in fields.get("ballots", {}).items():
                given = {names[name]: read_ballot(slide.question, ballot) for name, ballot in ballots.items()}
                slide.ballots[Stage[stage]] = {name: write_ballot(slide.question, given[name]) for name in given}
            yield
        return EveningDraft(evening, int(head["seconds"]), str(head["title"]), _path(head), bool(head["on_open_set"]))
