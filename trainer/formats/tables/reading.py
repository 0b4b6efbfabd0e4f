"""A spreadsheet's rows as questions. No filled cell is dropped without a word."""

import re
from collections.abc import Iterator
from itertools import islice

from trainer.engine.errors import Refused, quoted
from trainer.engine.games import find_game
from trainer.formats.answers import read_given
from trainer.formats.questions import DRILL_KEYS, keys_read, read_question
from trainer.formats.sets import MAX_QUESTIONS, NOT_TEXT, Entry, PassedOver, Problem
from trainer.formats.tables.cells import NOTHING, narrowed, read_answer_cell, read_cell, refuse_a_date
from trainer.formats.tables.headings import EXTRA, Heading, are_headings, read_headings
from trainer.formats.tables.rows import Cells, SheetRow, filled_rows, find_headings
from trainer.formats.tables.unread import doubt_about, looks_like_a_rule, looks_like_cards, may_run_on
from trainer.formats.values import Json, naming_key
from trainer.phrases import listed
from trainer.quiz.kinds import find_drill
from trainer.quiz.model.question import Question

NAMED_COLUMNS = 20
_NO_HEADING = Heading()
_DECISIVE = ("actions", "half", "versus", "incident", "called")
"""Keys that would change a ruling, so that a kind of question which does not read them cannot pass them over."""
_IN_PIECES = ("out", "all_in", "stakes", "chip", "actions", "put_in", "house", "incident", "called", "given")
_PUT_QUOTES = "put quotes round a cell that has a comma or a semicolon in it"
_ONE_HALF = re.compile(r"who (?:wins|won) (?:the )?(low|badugi|high)(?: half)?\s*\??", re.IGNORECASE)
_FOLDED = re.compile(r"fold(?:s|ed)?|muck(?:s|ed)?|out", re.IGNORECASE)


def read_table(text: str) -> Iterator[Entry | Problem]:
    if not (found := find_headings(text)):
        raise Refused(NOT_TEXT)
    above, start, delimiter = found
    sheet = SheetReader()
    rows = filled_rows(text[start:], delimiter, len(above) + 1, sheet.is_question)
    sheet.take_headings(next(rows))
    body = list(islice(rows, MAX_QUESTIONS + 1))
    if len(body) > MAX_QUESTIONS:
        raise Refused(f"the file has too many rows: the limit is {MAX_QUESTIONS:,}")
    if not body:
        yield PassedOver("there are no rows under the headings")
    for number, cells in enumerate(above, 1):
        if sheet.is_question(cells):
            yield Problem(f"row {number}: this question stands over the headings: move it under them")
        elif rule := next(filter(looks_like_a_rule, cells.values()), None):
            raise Refused(f"row {number}: {quoted(rule)} is not read over the headings: put it in each question's row")
    for row in body:
        try:
            yield from sheet.read(row)
        except Refused as error:
            if are_headings(row.cells):  # Tables that were joined each bring their own.
                sheet.take_headings(row)
            else:
                yield Problem(f"row {row.number}: {error}")
    if names := list(sheet.passed_over):
        if len(names) > NAMED_COLUMNS:
            names[NAMED_COLUMNS:] = [f"{len(names) - NAMED_COLUMNS:,} more"]
        yield PassedOver(f"passed over the {'column' if len(names) == 1 else 'columns'} {listed(names)}")


def _letters(column: int) -> str:
    """A column's name in a spreadsheet: A to Z, and then AA."""
    earlier, last = divmod(column, 26)
    return (_letters(earlier - 1) if earlier else "") + chr(ord("A") + last)


def _with_its_half(cells: dict[str, str]) -> dict[str, str]:
    """The question "Who wins the low?" is a showdown that asks about one half."""
    if not (asked := _ONE_HALF.fullmatch(cells.get("ask", ""))):
        return cells
    half = asked[1].lower()
    if cells.get("half", half).lower() != half:
        raise Refused(f'it asks {quoted(cells["ask"])}, but "half" has {quoted(cells["half"])}: keep one')
    return cells | {"ask": "showdown", "half": half}


class SheetReader:
    """Reads rows under the latest headings, and remembers the columns that it passed over."""

    def __init__(self) -> None:
        self._headings: dict[int, Heading] = {}
        self._columns: dict[str | int, int] = {}
        """The column of each key and of each seat."""
        self._width = 0
        self.passed_over: dict[str, None] = {}

    def take_headings(self, row: SheetRow) -> None:
        if row.fault:
            raise Refused(f"row {row.number}: {row.fault}")
        self._width = row.width
        self._headings = read_headings(row.cells)
        self._columns = {heading.meaning: column for column, heading in self._headings.items() if heading.meaning}

    def is_question(self, cells: Cells) -> bool:
        try:
            find_game(cells[self._columns["game"]])
            find_drill(_with_its_half({"ask": cells[self._columns["ask"]]})["ask"])
        except (KeyError, Refused):
            return False
        return True

    def read(self, row: SheetRow) -> Iterator[Entry | Problem]:
        if row.fault:
            raise Refused(row.fault)
        if not row.cells:
            return
        place = f"row {row.number}"
        cells = _with_its_half(self._keyed(row.cells))
        answer = cells.pop("answer", "")
        given = cells.pop("given", "")
        unused = self._take_unused(cells)
        fields = {key: naming_key(key, read_cell, key, cell) for key, cell in cells.items()}
        if seats := self._seats(row.cells, fields):
            fields["seats"] = seats
        kept = unused | self._unread(row.cells, fields)
        self._check_for_overflow(row.cells)
        question = read_question(fields)
        if given:
            fields["given"] = naming_key("given", read_answer_cell, question, given)
        entry = Entry(question, read_given(question, fields), fields, place)
        if answer:
            try:
                fields["answer"] = read_answer_cell(question, answer)
            except Refused as error:
                yield PassedOver(f"{place}: its answer was not checked, as {error}")
        yield entry._replace(source=fields | _without_clashes(kept, question))

    def _keyed(self, cells: Cells) -> dict[str, str]:
        keyed = {}
        for column, cell in cells.items():
            key = self._headings.get(column, _NO_HEADING).key
            is_nothing = cell.lower() in NOTHING or (cell.lower() == "none" and key not in ("answer", "given"))
            if key == "note":
                keyed[key] = cell
            elif key and not is_nothing:
                keyed[key] = narrowed(cell)
        return keyed

    def _take_unused(self, cells: dict[str, str]) -> dict[str, str]:
        """Takes out the keys that this kind of question does not read."""
        if "ask" not in cells:
            return {}
        drill = find_drill(cells["ask"])
        unused = {key: cells.pop(key) for key in list(cells) if key in DRILL_KEYS and key not in drill.keys}
        for key, cell in unused.items():
            if key in _DECISIVE:
                fix = 'clear the cell, and name any seats that have folded under "out"'
                fix = fix if key == "actions" else "clear the cell, or change the question"
                raise Refused(f'a {drill.id} question does not read "{key}", which has {quoted(cell)}: {fix}')
            self.passed_over[f'"{key}" (where the question does not use it)'] = None
        return unused

    def _seats(self, cells: Cells, fields: Json) -> list[str]:
        hands = {seat: cells[column] for seat, column in self._columns.items() if column in cells}
        filled = [seat for seat in hands if isinstance(seat, int)]
        if filled and "seats" in fields:
            raise Refused('it has cards under "seats" and under a seat of their own: keep one or the other')
        out = fields.get("out")
        seats = []
        for seat in range(1, max(filled, default=0) + 1):
            if seat not in hands and not (isinstance(out, list) and seat in out):
                gap = f"seat {seat} is blank" if seat in self._columns else f"no column is headed seat {seat}"
                fix = "give it cards or a dash, or close the gap"
                raise Refused(f"{gap}, but seat {max(filled)} has {quoted(hands[max(filled)])}: {fix}")
            cards = narrowed(hands.get(seat, ""))
            if _FOLDED.fullmatch(cards):
                fix = f'write a dash for its cards, and {seat} in a column headed "Folded"'
                raise Refused(f"seat {seat} has {quoted(cards)}: {fix}")
            naming_key(f"seat {seat}", refuse_a_date, "seats", cards)
            seats.append("" if cards in NOTHING else cards)
        return seats

    def _check_for_overflow(self, cells: Cells) -> None:
        """A row with one cell too many runs over into its note, or into a column with no heading."""
        for column, cell in cells.items():
            heading = self._headings.get(column, _NO_HEADING)
            if (heading.words and heading.key != "note") or column - 1 not in cells:
                continue
            before = self._headings.get(column - 1, _NO_HEADING)
            if before.seat and looks_like_cards(cell):
                fix = f'add a column headed "seat {before.seat + 1}", or add words to the note'
                raise Refused(f"the note {quoted(cell)} may be a seat's cards: {fix}")
            if before.key in _IN_PIECES and may_run_on(cells[column - 1], cell):
                raise Refused(f'{quoted(cell)} may be the rest of "{before.key}": {_PUT_QUOTES}')
            if column >= self._width:
                raise Refused(f"{quoted(cell)} is past the last heading: give it one, or {_PUT_QUOTES}")

    def _unread(self, cells: Cells, fields: Json) -> dict[str, str]:
        """The cells to keep under their own headings. One that might have changed the ruling refuses the row."""
        kept = {}
        seats = len(fields["seats"]) if isinstance(fields.get("seats"), list) else 0
        for column, cell in cells.items():
            heading = self._headings.get(column, _NO_HEADING)
            if heading.meaning:
                continue
            if heading.words.lower().startswith(EXTRA):
                kept[heading.words[len(EXTRA) :]] = cell
                continue
            name = quoted(heading.words) if heading.words else f"{_letters(column)} (which has no heading)"
            is_row_number = not heading.words and column == 0 and cell.isdecimal()
            if not is_row_number and (doubt := doubt_about(heading.words, narrowed(cell), seats)):
                own = EXTRA + (heading.words or "name")
                fix = f'head it as what it is, such as "Seat 3", "Folded" or "Answer", or "{own}"'
                raise Refused(f"column {name} is not read, but {quoted(cell)} may be {doubt}: {fix} to pass it over")
            self.passed_over[name] = None
            if heading.words:
                kept[heading.words] = cell
        return kept


def _without_clashes(kept: dict[str, str], question: Question) -> Json:
    """A cell that is only kept must not come back as one of the question's own keys."""
    own = keys_read(question.ask)
    return {EXTRA + name if name.lower() in own else name: cell for name, cell in kept.items()}
