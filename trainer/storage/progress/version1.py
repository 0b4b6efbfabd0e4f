"""What the migration from version 1 works out. Like the migration, it is never edited once released."""

import json
from hashlib import blake2b

BEFORE_HOUSE = ("game", "ask", "seats", "common", "out", "all_in", "button", "draws", "deal")
"""The keys that the question format writes ahead of `house`."""


def identity(number: int, learner: int, contents: bytes) -> int:
    """From a row's number and contents, which were the same in the file and in its backups."""
    row = f"{number} {learner} ".encode() + contents
    return int.from_bytes(blake2b(row, digest_size=8).digest(), signed=True)


def same_meaning(stored: bytes) -> str:
    """Version 1 played Archie with sixes unless told nines, and gave the best high a pot with no qualifier."""
    line = stored.decode(errors="replace")
    if "archie" not in line:
        return line
    try:
        question = json.loads(line)
        house = question.pop("house", {})
        nines = house.pop("archie-high", None) == "nines"  # It is now the default, which is not written.
    except (ValueError, TypeError, AttributeError):
        return line  # One garbled row does not stop the rest.
    if question.get("game") == "archie":
        house["archie-no-qualifier"] = "best-high"
        if not nines:
            house["archie-high"] = "sixes"
    written = {key: value for key, value in question.items() if key in BEFORE_HOUSE}
    if house:
        written["house"] = dict(sorted(house.items()))
    return json.dumps(written | question)
