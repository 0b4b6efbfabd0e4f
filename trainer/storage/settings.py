"""What the user has chosen, remembered between launches."""

import json
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from trainer.engine.errors import Refused
from trainer.engine.games import CORE_GAMES, GAMES
from trainer.engine.house import HOUSE_RULES, read_house
from trainer.quiz.dealing.mix import Mix, read_deals
from trainer.quiz.kinds import BASICS, DRILLS
from trainer.quiz.pitfalls import PITFALLS
from trainer.storage import upgrade
from trainer.storage.atomic import replacing

ZOOMS = (80, 90, 100, 110, 125, 150, 175, 200)
LENGTHS = (5, 10, 20, 40, 0)
"""Questions in a round, where 0 is no end."""
PASS_MARKS = (60, 70, 80, 90, 100)


@dataclass(frozen=True)
class Settings:
    games: list[str] = field(default_factory=lambda: [game.id for game in CORE_GAMES])
    asks: list[str] = field(default_factory=lambda: list(BASICS))
    seats: int = 0
    """0 leaves it to each drill."""
    pitfall: str = ""
    deals: dict[str, str] = field(default_factory=dict)
    """The deal of each stud game that is not dealt the standard way."""
    length: int = 10
    house: dict[str, str] = field(default_factory=dict)
    """The value of each house rule that the user has chosen. The rest follow the default."""
    theme: str = "system"
    zoom: int = 100
    classic_cards: bool = False
    four_colours: bool = True
    motion: bool = True
    timing: bool = True
    words: bool = False
    """Whether what the chips show is written out as well."""
    stakes: int = 0
    """The small bet of a dealer's tables, or 0 for varied ones."""
    mistakes: int = 0
    """The percentage of whole hands in which something goes wrong."""
    pass_mark: int = 90
    learner: int = 1
    geometry: str = ""
    recent_sets: list[str] = field(default_factory=list)

    @property
    def mix(self) -> Mix:
        return Mix(
            tuple(game for game in GAMES.values() if game.id in self.games),
            tuple(ask for ask in DRILLS if ask in self.asks),
            self.seats or None,
            (PITFALLS[self.pitfall],) if self.pitfall else (),
            read_house(self.house),
            read_deals(self.deals),
        )


_ALLOWED = {
    "seats": (0, *range(2, 9)),
    "pitfall": ("", *PITFALLS),
    "length": LENGTHS,
    "theme": ("system", "light", "dark"),
    "zoom": ZOOMS,
    "mistakes": (0, 25, 50, 75),
    "pass_mark": PASS_MARKS,
}


def _stored(path: Path) -> dict[str, Any]:
    try:
        stored = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError):
        return {}
    return upgrade.settings(stored) if isinstance(stored, dict) else {}


def _mapping(stored: dict[str, Any], key: str) -> dict[str, Any]:
    value = stored.get(key)
    return value if isinstance(value, dict) else {}


def _deals(stored: dict[str, Any]) -> dict[str, Any]:
    return dict(read_deals(_mapping(stored, "deals")))


def load_settings(path: Path) -> Settings:
    """Any setting that is missing or makes no sense takes its default."""
    settings = Settings()
    stored = _stored(path)
    stored["house"] = {
        rule: value
        for rule, value in _mapping(stored, "house").items()
        if rule in HOUSE_RULES and value in [option.id for option in HOUSE_RULES[rule].options]
    }
    stored["deals"] = _deals(stored)
    for name, default in asdict(settings).items():
        value: Any = stored.get(name)
        value = [each for each in value if isinstance(each, str)] if isinstance(value, list) else value
        if type(value) is type(default) and value in _ALLOWED.get(name, (value,)):
            settings = replace(settings, **{name: value})
    return settings


def save_settings(path: Path, old: Settings, new: Settings) -> bool:
    """Store only what differs, so that another copy's changes stand. Returns whether it was stored."""
    stored = _stored(path)
    house = _changed(_mapping(stored, "house"), old.house, new.house)
    deals = _changed(_deals(stored), old.deals, new.deals)
    stored = _changed(stored, asdict(old), asdict(new)) | {"house": house, "deals": deals}
    try:
        with replacing(path) as scratch:
            scratch.write_text(json.dumps(stored, indent=2), encoding="utf-8")
    except Refused:
        return False  # A disk that cannot be written is reported by the database beside it.
    return True


def _changed(stored: dict[str, Any], old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    kept = {key: value for key, value in stored.items() if key in new or key not in old}
    return kept | {key: value for key, value in new.items() if old.get(key) != value}
