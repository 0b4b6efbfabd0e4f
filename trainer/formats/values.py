"""Reading the plain values of a JSON line, each with a refusal that says what was expected."""

import re
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from trainer.engine.cards import Cards, parse_cards, parse_rank
from trainer.engine.errors import Refused, quoted
from trainer.phrases import listed

MAX_CHIPS = 10**12
MAX_ACTIONS = 200
MOST_RANKS = 7
Json = dict[str, Any]
Item = TypeVar("Item")


def read_typed(value: object, kind: type[Item], what: str) -> Item:
    if not isinstance(value, kind):
        raise Refused(f"expected {what}, not {quoted(value)}")
    return value


def read_text(value: object) -> str:
    return read_typed(value, str, "text in quotes")


def read_number(value: object) -> int:
    """A whole number, which people and spreadsheets also write as "2" or 2.0."""
    if isinstance(value, str) and value.strip().isdecimal() and len(value) < 20:
        value = int(value)
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value <= MAX_CHIPS or value % 1:
        raise Refused(f"expected a whole number from 0 to {MAX_CHIPS:,}, not {quoted(value)}")
    return int(value)


def read_each(read: Callable[[Any], Item], value: object) -> tuple[Item, ...]:
    items = read_typed(value, list, "a list in [ ]")
    if len(items) > MAX_ACTIONS:
        raise Refused(f"a list may have {MAX_ACTIONS} items at most")
    return tuple(map(read, items))


def read_object(value: object) -> Json:
    pairs = read_typed(value, dict, "an object in { }").items()
    return {key.strip().lower(): item for key, item in pairs if item is not None}


def read_facts(value: object, names: Sequence[str]) -> Json:
    """An object with only these keys, however they are spaced. A misspelt one would otherwise count as absent."""
    spellings = {name.replace("_", ""): name for name in names}
    facts = {}
    for key, item in read_object(value).items():
        name = spellings.get(re.sub(r"[\s_-]|bet$", "", key))
        if name is None:
            raise Refused(f"unknown key {quoted(key)}: the keys are {listed(names)}")
        if name in facts:
            raise Refused(f'"{name}" is there twice: keep one')
        facts[name] = item
    return facts


def read_word(value: object, options: Any) -> str:
    word = read_text(value).strip().lower()
    if word not in list(options):
        raise Refused(f"expected {listed(options, 'or')}, not {quoted(value)}")
    return word


def read_cards(value: object) -> Cards:
    return parse_cards(" ".join(read_each(read_text, value)) if isinstance(value, list) else read_text(value))


def read_seats(value: object) -> frozenset[int]:
    return frozenset(read_each(read_number, value if isinstance(value, list) else [value]))


def read_ranks(value: object) -> tuple[int, ...]:
    """The ranks of a hand written as "8-6-4-3-2", "8 6 4 3 2" or 86432."""
    ranks = re.findall(r"10|[^\s,-]", str(value) if type(value) is int else read_text(value))
    if len(ranks) > MOST_RANKS:
        raise Refused(f"a hand has {MOST_RANKS} ranks at most")
    return tuple(map(parse_rank, ranks))


def naming_key(key: str, read: Callable[..., Item], *arguments: object) -> Item:
    """Calls `read`, and names the key in any refusal."""
    try:
        return read(*arguments)
    except Refused as error:
        raise Refused(f'"{key}": {error}') from None
