"""Cells that no key reads: which of them may be passed over, and which might have changed the ruling."""

import re
from difflib import get_close_matches
from functools import lru_cache

from trainer.engine.cards import parse_cards
from trainer.engine.errors import Refused
from trainer.engine.game import DEALS
from trainer.engine.house import HOUSE_RULES, RULEBOOKS
from trainer.formats.questions import DRILL_KEYS, KEYS
from trainer.formats.tables.cells import narrowed, seat_numbers

_LABELS = re.compile(
    r"(?:.* )?(?:name|date|time|author|source|reference|explanation|notes?|comments?)"
    r"|(?:(?:hand|question|row) )?id|(?:(?:added|written|made|checked) )?by|ref|class|pitfalls"
)
"""Headings under which nothing is about the hand, not even initials such as JD."""
_COUNTS = re.compile(
    r"(?:(?:hand|question|q|row|line) )?(?:no|nr|num|number)|(?:hand|question|row|line|index|unnamed)(?: 0)?"
    r"|week|lesson|chapter|page|level|difficulty|points|score|room|table|correct"
)
"""Headings under which a small number changes no ruling."""
_TABLE_WORDS = (
    *(key for key in (*KEYS, *DRILL_KEYS) if key not in ("note", "about", "you")),
    *("seat", "player", "hand", "card", "cards", "board", "fold", "folds", "folded", "muck", "mucked", "dead"),
    *("allin", "rules", "ace", "cap", "raises", "chips", "draw", "action", "super", "pineapple", "variant"),
)
_RULE = re.compile(
    rf"\b(?:{'|'.join(rule.replace('-', '.') for rule in HOUSE_RULES)}|small|big|bring.?in|ante)\s*=", re.IGNORECASE
)
_RULE_NAMES = {name.lower() for name in (*DEALS, *RULEBOOKS)} - {"standard", "wsop"}
_ACTION = re.compile(r"(?:seat ?)?\d\d? (?:is |has )?(?:fold|all.?in|out\b|call|check|bet|raise|complete|bring)", re.I)


@lru_cache(maxsize=256)
def _words(heading: str) -> str:
    return " ".join(re.findall(r"[^\W\d_]+|\d+", heading.lower().replace("#", " no ")))


@lru_cache(maxsize=256)
def _speaks_of_the_table(heading: str) -> bool:
    words = _words(heading)
    if "all in" in words or words.replace(" ", "-") in HOUSE_RULES:
        return True
    return any(get_close_matches(word, _TABLE_WORDS, cutoff=0.85) for word in words.split())


def looks_like_cards(cell: str) -> bool:
    try:
        return bool(parse_cards(narrowed(cell)))
    except Refused:
        return False


def looks_like_a_rule(cell: str) -> bool:
    return bool(_RULE.search(cell))


def _looks_like_seats(cell: str, seats: int) -> bool:
    try:
        return all(1 <= seat <= seats for seat in seat_numbers(cell))
    except Refused:
        return bool(_ACTION.match(cell))


def may_run_on(before: str, cell: str) -> bool:
    """Whether the cell may be the rest of the one before it, which had a comma or a semicolon and no quotes."""
    is_rest_of_number = before[-1].isdecimal() and re.match(r"\d+(?:$|;)", cell)
    return bool(is_rest_of_number or re.match(r"[\w-]+=|\d\d? [\w-]+(?: \d+)?$", cell))


def doubt_about(heading: str, cell: str, seats: int) -> str:
    """What the cell might be, at a table of this many seats. Empty if it can be passed over."""
    if _LABELS.fullmatch(_words(heading)):
        return ""
    if looks_like_cards(cell) or (not heading and cell in ("-", "–", "—")):
        return "a seat's cards"
    if looks_like_a_rule(cell) or cell.lower() in _RULE_NAMES:
        return "a rule"
    if _COUNTS.fullmatch(_words(heading)):
        return ""
    if _looks_like_seats(cell, seats):
        return "seats"
    return "part of the hand" if _speaks_of_the_table(heading) else ""
