"""Question sets as spreadsheets: a column for each key and for each seat, and a row for each question."""

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from trainer.engine.errors import Refused, quoted
from trainer.formats.questions import DRILL_KEYS, KEYS, Json, read_given, read_question
from trainer.formats.sets import MAX_LINE, MAX_QUESTIONS, Entry, Problem, parse_line

DELIMITERS = ",;\t|"
ROWS_ABOVE = 20
"""Titles and blank rows that may stand over the headings."""
_NUMBERS, _OBJECTS = ("out", "all_in", "put_in", "thrown"), ("stakes", "house", "incident", "called")
_KNOWN = ("game", "ask", "answer", "given", *KEYS, *DRILL_KEYS)
_FORMULA = r"\s*[=+\-@]"


def as_text(cell: str) -> str:
    """A spreadsheet runs a cell that begins like a formula, unless a quote comes first."""
    return f"'{cell}" if re.match(f"'*{_FORMULA}", cell) else cell


def write_rows(rows: Iterable[Sequence[str]]) -> bytes:
    """With the mark by which spreadsheets know UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows(map(as_text, row) for row in rows)
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _key(heading: str) -> str:
    key = re.sub(r"[\s_-]+", "_", heading.strip().lstrip("\ufeff").lower())
    key = re.sub(r"^seat_?(\d+)$", r"seat \1", {"notes": "note"}.get(key, key))
    return key if key in _KNOWN or key.startswith("seat ") else heading.strip()


def find_headings(text: str) -> tuple[int, str] | None:
    """The row that has them, from 0, and what parts its cells."""
    for number, line in enumerate(text[:MAX_LINE].splitlines()[: ROWS_ABOVE + 1]):
        for delimiter in DELIMITERS:
            keys = set(
                map(_key, next(csv.reader([line.replace("\0", "")], delimiter=delimiter, skipinitialspace=True), []))
            )
            if "game" in keys and keys & {"ask", "seats", "seat 1"}:
                return number, delimiter
    return None


def read_table(text: str) -> Iterator[Entry | Problem]:
    found = find_headings(text)
    assert found
    above, delimiter = found
    body = io.StringIO("".join(text.splitlines(keepends=True)[above:]), newline=None)
    reader = csv.reader(body, delimiter=delimiter, skipinitialspace=delimiter != "\t", strict=False)
    try:
        keys, *rows = [[_key(cell) for cell in next(reader)], *reader]
    except csv.Error as error:
        raise Refused(f"line {above + reader.line_num} cannot be read: {error}") from None
    if twice := [key for key in keys if key and keys.count(key) > 1]:
        raise Refused(f"two columns are headed {quoted(twice[0])}")
    filled = [(number, row) for number, row in enumerate(rows, above + 2) if any(cell.strip() for cell in row)]
    if len(filled) > MAX_QUESTIONS:
        raise Refused(f"the file has {len(filled):,} rows, and the limit is {MAX_QUESTIONS:,}")
    for number, row in filled:
        try:
            if [_key(cell) for cell in row] != keys:  # Tables that were joined repeat their headings.
                fields = _fields(keys, row)
                yield Entry(question := read_question(fields), read_given(question, fields), fields)
        except Refused as error:
            yield Problem(f"row {number}: {error}")


def _fields(keys: list[str], row: list[str]) -> Json:
    if any(cell.strip() for cell in row[len(keys) :]):
        raise Refused("it has more cells than there are headings: put quotes round a cell that has a comma in it")
    if sum(map(len, row)) > MAX_LINE:
        raise Refused(f"it is longer than the limit of {MAX_LINE:,} characters")
    cells = {key: re.sub(f"^'(?='*{_FORMULA})", "", cell.strip()) for key, cell in zip(keys, row, strict=False) if key}
    hands = {int(key[5:7]): cells.pop(key) for key in list(cells) if re.fullmatch(r"seat \d\d?", key)}
    fields = {key: _value(key, cell) for key, cell in cells.items() if cell}
    last = max((seat for seat, cards in hands.items() if cards), default=0)
    seats = ["" if hands.get(seat, "-") in tuple("-–—") else hands[seat] for seat in range(1, last + 1)]
    return fields | {"seats": seats} if seats else fields


def _value(key: str, cell: str) -> Any:
    if key == "given" or (key in (*_NUMBERS, *_OBJECTS, "actions", "seats") and cell[0] in "[{"):
        return parse_line(cell) if cell[0] in '[{"' else cell
    if key in _NUMBERS:  # Where spaces part the numbers, a comma inside one marks its thousands.
        return [_whole(word.strip(",;")) for word in (cell.split() if " " in cell else re.split("[,;]", cell))]
    if key in ("actions", "seats"):
        return [item.strip() for item in re.split(r"[|;,]" if key == "actions" else r"\|", cell)]
    if key in _OBJECTS:
        pairs = (pair.partition("=") for pair in re.split("[;,]", cell))
        return {name.strip(): value.split() if name.strip() == "since" else value.strip() for name, _, value in pairs}
    if key == "swept":
        return {"true": True, "false": False}.get(cell.lower(), cell)
    return _whole(cell) if key in _KNOWN and key != "note" else cell


def _whole(word: str) -> str:
    """A number as a spreadsheet shows it, such as 1,000 or 2.0, and anything else as it is."""
    number = re.fullmatch(r"(\d{1,3}(?:,\d{3})+|\d+)(?:[.,]0{1,2})?", word)
    return number[1].replace(",", "") if number else word


def _cell(key: str, value: Any) -> str:
    if key in _OBJECTS:
        return "; ".join(f"{name}={' '.join(v) if isinstance(v, list) else v}" for name, v in value.items())
    if key in (*_NUMBERS, "actions"):
        return ("; " if key == "actions" else " ").join(map(str, value))
    return value if isinstance(value, str) and key != "answer" else json.dumps(value, ensure_ascii=False)


def write_table(entries: Sequence[Entry]) -> bytes:
    """A seat with no cards is a dash, so that the table's size is not lost."""
    rows = []
    for fields in (entry.write() for entry in entries):
        seats = {f"seat {number}": cards or "–" for number, cards in enumerate(fields.pop("seats"), 1)}
        rows.append(seats | {key: _cell(key, value) for key, value in fields.items()})
    keys = list(dict.fromkeys(key for row in rows for key in row))
    hands = [key for key in keys if re.fullmatch(r"seat \d+", key)] or ["seat 1", "seat 2"]
    headings = list(dict.fromkeys(["game", "ask", *hands, *keys]))
    return write_rows([headings, *([row.get(key, "") for key in headings] for row in rows)])
