"""The settings as version 1.1 wrote them."""

from typing import Any

from trainer.engine.games import GAMES

_LISTED_HOUSE = {
    "badeucey-ace": "low",
    "tied-boards": "suit",
    "draw-odd-chip": "five-card",
    "stud-odd-chip": "lowest-of-seven",
    "raises": "3",
    "common-card-acts": "yes",
    "archie-high": "nines",
}
"""Version 1.1 stored a list of the rules that were not at its defaults. This is what each entry meant."""
_LISTED_BARGE = {"draw-odd-chip": "five-card", "archie-high": "sixes", "archie-no-qualifier": "best-high"}


def current(stored: dict[str, Any]) -> dict[str, Any]:
    """The same choices as they are written now. Version 1.1 had one `deal` for every stud game."""
    settings = dict(stored)
    house = settings.get("house")
    if house == ["draw-odd-chip"]:
        settings["house"] = dict(_LISTED_BARGE)
    elif isinstance(house, list):
        settings["house"] = {rule: value for rule, value in _LISTED_HOUSE.items() if rule in house}
    if "deal" in settings:
        settings.setdefault("deals", dict.fromkeys(GAMES, settings.pop("deal")))
    return settings
