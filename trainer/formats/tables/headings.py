"""What a spreadsheet's headings mean, however they are spelt."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from trainer.engine.errors import Refused, quoted
from trainer.formats.questions import ALL_KEYS
from trainer.phrases import NUMBERS

EXTRA = "extra: "
"""Begins the heading of a column that is kept with its row, and is not meant to be read."""
_OTHER_SPELLINGS = {
    "game": ("variant", "game name", "game type"),
    "ask": ("question", "question type", "kind of question", "drill"),
    "seats": ("hands",),
    "out": ("folded", "fold", "folds", "folded seats", "seats folded", "seats out", "mucked"),
    "all_in": ("all ins", "all in seats", "seats all in"),
    "button": ("button seat", "dealer button", "btn"),
    "draws": ("draws done",),
    "common": ("common card", "community card"),
    "house": ("house rules", "house rule"),
    "note": ("notes", "comment", "comments"),
    "answer": (
        "answers",
        "right answer",
        "correct answer",
        "expected answer",
        "expected",
        "ruling",
        "my answer",
        "our answer",
        "answer key",
        "solution",
        "result",
        "winner",
        "winners",
        "who wins",
    ),
    "given": ("given answer", "answer given"),
    "put_in": ("chips put in",),
    "chip": ("smallest chip",),
    "versus": ("vs",),
    "actions": ("action",),
}
_ASIDE = re.compile(r"[(\[]\s*(?:optional|required|if any|cards|seats?|chips|[$€£])\s*[)\]]", re.I)
_SEAT = re.compile(rf"(?:seat|player|hand|s|p)(?:no|number)?0?([1-9][0-9]?|{'|'.join(NUMBERS[1:])})(?:cards|hand)?")


def _plain(heading: str) -> str:
    return re.sub(r"[\W_]", "", _ASIDE.sub("", heading).casefold())


_OWN = {_plain(key): key for key in ALL_KEYS}
_OTHER = {_plain(spelling): key for key, spellings in _OTHER_SPELLINGS.items() for spelling in spellings}


class Heading(NamedTuple):
    words: str = ""
    key: str = ""
    """The key of the format that the column holds, if it holds one."""
    seat: int = 0
    """The seat whose cards the column holds, if it holds one."""

    @property
    def meaning(self) -> str | int:
        return self.key or self.seat


def read_heading(cell: str) -> Heading:
    words = " ".join(cell.replace("\ufeff", "").split())
    plain = _plain(words)
    if seat := _SEAT.fullmatch(plain):
        return Heading(words, seat=int(seat[1]) if seat[1].isdecimal() else NUMBERS.index(seat[1]))
    return Heading(words, _OWN.get(plain) or _OTHER.get(plain, ""))


def are_headings(cells: Mapping[int, str]) -> bool:
    meanings = {read_heading(cell).meaning for cell in cells.values()}
    return "game" in meanings and not meanings.isdisjoint({"ask", "seats", 1})


def read_headings(cells: Mapping[int, str]) -> dict[int, Heading]:
    """Each column's heading. Of two that mean the same, such as "Ask" and "Question", the format's own is read."""
    headings = {column: read_heading(cell) for column, cell in cells.items()}
    own = {heading.meaning for heading in headings.values() if _is_own_word(heading)}
    seen: dict[str | int, Heading] = {}
    for column, heading in headings.items():
        if heading.meaning in own and not _is_own_word(heading):
            heading = Heading(heading.words)
            headings[column] = heading
        if first := seen.get(heading.meaning or heading.words):
            names = " and ".join(dict.fromkeys([quoted(first.words), quoted(heading.words)]))
            raise Refused(f"two columns are headed {names}: keep one, or rename it")
        seen[heading.meaning or heading.words] = heading
    return headings


def _is_own_word(heading: Heading) -> bool:
    plain = _plain(heading.words)
    return plain in _OWN or (heading.seat > 0 and plain.startswith("seat"))
