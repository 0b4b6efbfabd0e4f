"""Cutting a spreadsheet's text into rows and cells, and keeping a cell from being run as a formula."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from trainer.formats.sets import MAX_LINE, with_plain_line_ends
from trainer.formats.tables.headings import are_headings

DELIMITERS = ",;\t|"
ROWS_ABOVE = 20
"""Titles and blank rows that may stand over the headings."""
Cells = dict[int, str]
"""A row's filled cells, by column from 0."""
_MAX_TEXT = 2 * MAX_LINE
"""The most characters of a row as it stands in the file, where each quote in a cell is doubled."""
_FORMULA = re.compile(r"'*\s*[=+\-@]")
_OPEN_QUOTE = 'a quote (") is opened and not closed: close it, or take it out'
_TOO_LONG = f"it is longer than the limit of {MAX_LINE:,} characters"


class SheetRow(NamedTuple):
    number: int
    cells: Cells
    fault: str = ""
    """Why the row's cells could not be told apart, if they could not."""
    width: int = 0
    """How many cells the row has, blank ones too."""


def as_text(cell: str) -> str:
    """A spreadsheet runs a cell that begins like a formula, unless a quote comes first."""
    return f"'{cell}" if _FORMULA.match(cell) else cell


def _from_text(cell: str) -> str:
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell


def write_rows(rows: Iterable[Sequence[str]]) -> bytes:
    """The rows as CSV, with the mark by which spreadsheets know UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows(map(as_text, row) for row in rows)
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _split(lines: Iterable[str], delimiter: str, strict: bool = False) -> list[str]:
    """The first row of these lines. No more lines are taken than that row needs."""
    return next(csv.reader(lines, delimiter=delimiter, skipinitialspace=delimiter != "\t", strict=strict), [])


def _filled(row: list[str]) -> Cells:
    return {column: _from_text(filled) for column, cell in enumerate(row) if (filled := cell.strip())}


def find_headings(text: str) -> tuple[list[Cells], int, str] | None:
    """The rows over the headings, the place in the text where the headings begin, and what parts the cells."""
    lines = io.StringIO(text[:MAX_LINE], newline="").readlines()[: ROWS_ABOVE + 1]
    for number, line in enumerate(lines):
        for delimiter in DELIMITERS:
            if are_headings(_filled(_split([line], delimiter))):
                above = lines[:number]
                return [_filled(_split([title], delimiter)) for title in above], sum(map(len, above)), delimiter
    return None


def filled_rows(text: str, delimiter: str, number: int, is_question: Callable[[Cells], bool]) -> Iterator[SheetRow]:
    """The filled rows, numbered from `number` as in a spreadsheet. Blank rows are counted, and take no memory."""
    text = with_plain_line_ends(text)
    filling = re.compile(rf'[^\s"{re.escape(delimiter)}]')
    position = 0
    while filled := filling.search(text, position):
        start = max(position, text.rfind("\n", position, filled.start()) + 1)
        number += text.count("\n", position, start)
        row, position = _row_at(text, start, delimiter, number, is_question)
        yield row
        number += 1


def _line_end(text: str, start: int) -> int:
    return text.find("\n", start) + 1 or len(text)


def _row_at(
    text: str, start: int, delimiter: str, number: int, is_question: Callable[[Cells], bool]
) -> tuple[SheetRow, int]:
    """The row, and where the next begins. A faulty row is taken to be one line, so that it swallows no others."""
    next_line = _line_end(text, start)
    if next_line - start > _MAX_TEXT:
        return SheetRow(number, {}, _TOO_LONG), next_line
    lines: list[str] = []

    def lines_as_needed() -> Iterator[str]:
        position = start
        while position < len(text) and (end := _line_end(text, position)) - start <= _MAX_TEXT:
            lines.append(text[position:end])
            if position > start and delimiter in lines[-1] and is_question(_filled(_split(lines[-1:], delimiter))):
                break
            yield lines[-1]
            position = end
        raise csv.Error(_OPEN_QUOTE)

    try:
        row = _split(lines_as_needed(), delimiter)
        if len(lines) > 1:  # A quote that a later row happens to close has text straight after it.
            _split(lines, delimiter, strict=True)
    except csv.Error:
        return SheetRow(number, {}, _OPEN_QUOTE), next_line
    fault = _TOO_LONG if sum(map(len, row)) > MAX_LINE else ""
    return SheetRow(number, _filled(row), fault, len(row)), start + sum(map(len, lines))
