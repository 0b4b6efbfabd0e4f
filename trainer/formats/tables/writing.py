"""Questions as a spreadsheet that opens again with no message."""

import json
from collections.abc import Sequence
from typing import Any

from trainer.formats.questions import keys_read
from trainer.formats.sets import Entry
from trainer.formats.tables.headings import EXTRA
from trainer.formats.tables.rows import write_rows


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def _cell(key: str, value: Any) -> str:
    if key in ("answer", "given"):
        return _json(value)
    if isinstance(value, dict):
        return "; ".join(f"{name}={' '.join(v) if isinstance(v, list) else v}" for name, v in value.items())
    if isinstance(value, list):
        return ("; " if key == "actions" else " ").join(map(str, value))
    return value if isinstance(value, str) else _json(value)


def _row(entry: Entry) -> dict[str, str]:
    """A seat with no cards is a dash, so that the table's size is not lost."""
    fields = Entry(entry.question).write()
    row = {f"seat {number}": cards or "–" for number, cards in enumerate(fields.pop("seats"), 1)}
    row |= {key: _cell(key, value) for key, value in fields.items()}
    own = keys_read(entry.question.ask)
    for name, value in entry.beside(fields).items():
        key = name.strip().lower()
        if key == "given" and value is not None:
            row[key] = _cell(key, value)
        elif key not in own and value is not None:
            heading = EXTRA + (" ".join(name.removeprefix(EXTRA).split()) or "unnamed")
            row[heading] = value if isinstance(value, str) else _json(value)
    return row


def write_table(entries: Sequence[Entry]) -> bytes:
    rows = list(map(_row, entries))
    keys = list(dict.fromkeys(key for row in rows for key in row))
    hands = [key for key in keys if key.startswith("seat ")] or ["seat 1", "seat 2"]
    # After the answer, a note such as "Kc" or "500" cannot be taken for the end of the cell before it.
    last = [key for key in ("answer", "note") if key in keys] + [key for key in keys if key.startswith(EXTRA)]
    headings = list(dict.fromkeys(["game", "ask", *hands, *(key for key in keys if key not in last), *last]))
    return write_rows([headings, *([row.get(key, "") for key in headings] for row in rows)])
