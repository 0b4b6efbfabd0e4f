"""Turning what is said about a seat into what is said to its player.

The writers speak of every player by their seat, as a dealer does. Whatever reaches a learner who holds one of the
seats passes through `to_you`, so no writer has to know who is listening.
"""

import re
from collections.abc import Callable
from operator import methodcaller

from trainer.phrases import capital, listed

_IRREGULAR = {"is": "are", "has": "have", "was": "were", "does": "do", "goes": "go"}

# SEAT stands for the listener's seat. These are tried in order, before the plain cases.
_TURNS = (
    (r"SEAT's(?= is\b|[,.:;]|$)", "yours"),
    (r"SEAT's", "your"),
    (r"(you read|in) SEAT(?=,| as\b| from\b)", r"\1 your hand"),
    (r"(chose|turned to|let the big blind,) SEAT", r"\1 yourself"),
    (r"at SEAT", "with you"),
    (r"SEAT, which has", "you, as you have"),
)


def to_you(text: str, seat: int | None) -> str:
    """The text with this seat as "you": "seat 3's 8-6 beats seat 1" becomes "your 8-6 beats seat 1"."""
    if not seat:
        return text
    name = rf"seat {seat}\b"
    text = _replaced(r"seats ((?:\d+, )*\d+ and \d+)", text, lambda found: _among_others(found, seat))
    for pattern, words in _TURNS:
        text = _replaced(pattern.replace("SEAT", name), text, methodcaller("expand", words))
    text = _replaced(rf"{name} (?!as\b)([a-z]+s)\b(?:([^.:;,]*, and )(?!seats)([a-z]+s)\b)?", text, _as_subject)
    return _replaced(name, text, lambda _: "you")


def _replaced(pattern: str, text: str, words_for: Callable[[re.Match[str]], str]) -> str:
    """The words that replace a phrase take its capital, if it has one."""

    def in_its_case(found: re.Match[str]) -> str:
        words = words_for(found)
        return capital(words) if found[0][0].isupper() else words

    return re.sub(rf"\b{pattern}", in_its_case, text, flags=re.IGNORECASE)


def _among_others(found: re.Match[str], seat: int) -> str:
    seats = [int(number) for number in re.findall(r"\d+", found[1])]
    if seat not in seats:
        return found[0]
    return listed(["you", *(f"seat {other}" for other in seats if other != seat)])


def _as_subject(found: re.Match[str]) -> str:
    """The seat with its verb, and any second verb that follows ", and"."""
    first, between, second = found.groups("")
    return f"you {_plain_form(first)}{between}{_plain_form(second)}"


def _plain_form(verb: str) -> str:
    return _IRREGULAR.get(verb, verb.removesuffix("s"))
