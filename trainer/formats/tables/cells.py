"""A cell as people type it, turned into the value that its key has in a question's line."""

import re
from collections.abc import Callable
from typing import Any
from unicodedata import normalize

from trainer.engine.errors import Refused, quoted
from trainer.formats.sets import parse_line
from trainer.formats.values import Json
from trainer.quiz.kinds import DRILLS, parts_of
from trainer.quiz.model.question import Kind, Question

NOTHING = ("-", "–", "—", "n/a")
"""What people put in a cell to show that they left it empty on purpose."""
_CURRENCY = re.compile(r"[$€£¥₩₽₹￥]")
_AMOUNT = re.compile(
    r"""(?P<whole> \d+
        | [1-9]\d{0,2} (?P<mark>[,'’\s]) \d{3} (?:(?P=mark)\d{3})*  # 1,000 or 1 000
        | [1-9]\d{0,2} (?:\.\d{3}){2,} | [1-9]\d{0,2} \.\d{3} (?=,)  # 1.000.000 or 1.000,00
    ) (?:[.,]0{1,2})?""",
    re.VERBOSE,
)
_MONTH = "(?:jan|feb|fév|fev|mar|mär|mrz|apr|avr|abr|ma[yi]|ju[nli]|aug|ago|sep|o[ck]t|nov|de[cz]|dic|ene|фев|июл)"
_DATE = re.compile(
    rf"""\d\d?[-./\s]+{_MONTH}\w*\.?(?:[-./\s]+\d+)?  # 7-Feb
    | {_MONTH}\w*[-./\s]+\d\d?(?:[-,\s]+\d+)?  # Feb-07
    | (?:\d\d?/\d\d?/\d\d | \d\d?[-./]\d\d?[-./]\d{{4}} | \d{{4}}[-./]\d\d?[-./]\d\d?) (?:[T\s][\d:]+)?
    | \d\d?[月월]\s?\d\d?[日일]""",
    re.VERBOSE | re.IGNORECASE,
)
_DATE_NUMBER = re.compile(r"[45]\d{4}")
"""A date of these decades, as a spreadsheet counts it in days."""
_YES_OR_NO = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


def narrowed(cell: str) -> str:
    """The cell with plain letters and digits for the full-width ones that a Japanese or Korean keyboard types."""
    return normalize("NFKC", cell)


def _amount(text: str) -> int:
    number = _CURRENCY.sub("", text).strip()
    if re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", number):
        fix = f"write {number.replace('.', '')} if the point marks thousands"
        raise Refused(f"{quoted(text)} can be read two ways: {fix}, and otherwise a whole number")
    if len(number) > 30 or not (found := _AMOUNT.fullmatch(number)):
        raise Refused(f"{quoted(text)} is not a whole number: write one such as 20 or 1,000")
    return int(re.sub(r"\D", "", found["whole"]))


def _amounts(cell: str) -> list[int]:
    """Semicolons or slashes part the amounts if there are any, and otherwise spaces, and otherwise commas."""
    if re.search(r"[^\W\d]|[=:]", cell):
        raise Refused(f"{quoted(cell)} is not a list of amounts: write one for each seat in order, as in 200; 0")
    bare = _CURRENCY.sub(" ", cell).strip()
    if re.search("[;|/]", bare):
        words = re.split("[;|/]", bare.strip(";|/"))
    elif re.search(r"\s", bare):
        words = [word.rstrip(",") for word in bare.split() if word != ","]
    else:
        words = bare.split(",")
    may_be_thousands = re.fullmatch(r"[\d,]+", bare) and re.search(r"\b\d\d?,\d{3}\b", bare)
    if may_be_thousands or any(re.match(r"\s*0\d", word) for word in words):
        raise Refused(f"{quoted(cell)} can be read two ways: put a semicolon between amounts, as in 1,500; 20")
    return list(map(_amount, words))


def seat_numbers(cell: str) -> list[int]:
    words = re.findall(r"[^\s,;|&+#]+", re.sub(r"\b(?:seats?|players?)|\band\b", " ", cell, flags=re.I))
    if not words or not all(re.fullmatch(r"\d\d?(?:\.0+)?", word) for word in words):
        raise Refused(f"{quoted(cell)} is not a list of seats: write their numbers, such as 1 3")
    return [int(word.partition(".")[0]) for word in words]


def _seat(cell: str) -> int:
    return _amount(re.sub(r"^(?:seat|player)\s*#?", "", cell, flags=re.I))


def _street(cell: str) -> int:
    return _amount(re.sub(r"(?<=\d)(?:rd|th)(?: street)?$", "", cell, flags=re.I))


def _actions(cell: str) -> list[str]:
    """A comma parts two actions only where a seat and a word follow it."""
    items = re.split(r"[;|\n]|,(?=\s*(?:seat\s*)?\d\d?\s+[a-z])", cell, flags=re.I)
    return [_action(item.strip(" ,")) for item in items if item.strip(" ,")]


def _action(text: str) -> str:
    text = re.sub(r"^seat\s*", "", text, flags=re.I)
    text = re.sub(r"\b(all|bring)[\s_]?in\b", r"\1-in", text, flags=re.I)
    if all_in := re.fullmatch(r"(\d+\s+all-in)\s+(.+)", text, re.I):
        return f"{all_in[1]} {_amount(all_in[2])}"
    return text


def _pairs(cell: str, example: str) -> dict[str, str]:
    """A comma parts two pairs only where a name follows it."""
    pairs = {}
    for item in filter(str.strip, re.split(r"[;|\n]|,(?=\s*[A-Za-z][\w -]{0,30}[=:])", cell)):
        name, *value = re.split("[=:]", item, maxsplit=1)
        if not value:
            raise Refused(f"{quoted(item.strip())} needs a name and a value, as in {example}")
        if (name := name.strip().lower()) in pairs:
            raise Refused(f"{quoted(name)} is there twice: keep one")
        pairs[name] = value[0].strip()
    return pairs


def _stakes(cell: str) -> Json:
    """A limit may be written as on a plaque, such as $20/$40."""
    if limit := re.fullmatch(r"([^/=:;]+)/([^/=:;]+)", cell):
        return {"small": _amount(limit[1]), "big": _amount(limit[2])}
    return {name: _amount(chips) for name, chips in _pairs(cell, "small=20; big=40").items()}


def _incident(cell: str) -> Json:
    facts = _pairs(cell, "what=wrong-bring-in; seat=1")
    return {name: re.findall(r"[^\s,]+", fact) if name == "since" else fact for name, fact in facts.items()}


_SINGLE: dict[str, Callable[[str], Any]] = {
    **dict.fromkeys(("chip", "draws", "stub", "drawing"), _amount),
    **dict.fromkeys(("button", "you", "about"), _seat),
    "street": _street,
    "swept": lambda cell: _YES_OR_NO.get(cell.lower(), cell),
}
_SEVERAL: dict[str, Callable[[str], Any]] = {
    **dict.fromkeys(("out", "all_in"), seat_numbers),
    **dict.fromkeys(("put_in", "thrown"), _amounts),
    "seats": lambda cell: [hand.strip() for hand in cell.split("|")],
    "actions": _actions,
    "stakes": _stakes,
    "incident": _incident,
    "house": lambda cell: _pairs(cell, "raises=3; badeucey-ace=low"),
    "called": lambda cell: _pairs(cell, "seat=1; hand=7-5-4-3-2"),
}
_REPLIES: dict[Kind, Callable[[str], Any]] = {
    Kind.SEAT: _seat,
    Kind.SEATS: lambda cell: [] if cell.lower() in ("", "none", "nobody") else seat_numbers(cell),
    Kind.AMOUNT: _amount,
    Kind.CHIPS: _amounts,
}
_EXAMPLES = {Kind.RANKS: "8-6", Kind.RANK_SET: "2"}
"""A reply to show in a message, for the parts that are not answered with a seat."""
_ONE_SEAT = re.compile(r"(?:seat|player)?\s*#?\d\d?(?:\.0+)?", re.IGNORECASE)
_WHAT_THE_SEAT_DOES = re.compile(
    r"\s+(?:(?:wins?|scoops?)(?: both(?: halves)?| the pot)?|brings in|acts first)[.!]?$", re.IGNORECASE
)


def refuse_a_date(key: str, cell: str) -> None:
    if _DATE.fullmatch(cell) or (key in ("game", "versus") and _DATE_NUMBER.fullmatch(cell)):
        fix = "write the game in full, such as 2-7 TD" if key in ("game", "versus") else "type it again with spaces"
        raise Refused(f"{quoted(cell)} is a date, which a spreadsheet makes out of text such as 2-7: {fix}")


def read_cell(key: str, cell: str) -> Any:
    if key == "note":
        return cell
    refuse_a_date(key, cell)
    if key in _SEVERAL:
        return parse_line(cell) if cell[0] in "[{" else _SEVERAL[key](cell)
    return _SINGLE.get(key, str)(cell)


def read_answer_cell(question: Question, cell: str) -> Any:
    """An `answer` or a `given`, whose shape depends on the question."""
    refuse_a_date("answer", cell)
    if cell[0] in '[{"':
        return parse_line(cell)
    cell = _WHAT_THE_SEAT_DOES.sub("", cell)
    parts = parts_of(question)
    readers = {part.id: _REPLIES.get(part.kind, str) for part in parts}
    if len(parts) > 1 and parts[0].kind is Kind.SEATS and _ONE_SEAT.fullmatch(cell):
        return dict.fromkeys(readers, seat_numbers(cell))
    if len(readers) > 1 or (DRILLS[question.ask].answers_by_part and re.search("[=:]", cell)):
        examples = (f"{part.id}={_EXAMPLES.get(part.kind, number)}" for number, part in enumerate(parts, 1))
        replies = _pairs(cell, "; ".join(examples))
        return {part: readers.get(part, str)(reply) for part, reply in replies.items()}
    (read,) = readers.values()
    return read(cell)
