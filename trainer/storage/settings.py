"""What the user has chosen, remembered between launches."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from trainer.engine.errors import Refused
from trainer.engine.game import DEALS
from trainer.engine.games import CORE_GAMES, GAMES
from trainer.engine.house import HOUSE_RULES, read_house
from trainer.quiz.drills import BASICS, DRILLS
from trainer.quiz.mix import Mix
from trainer.quiz.pitfalls import PITFALLS
from trainer.storage.atomic import replacing

ZOOMS = (80, 90, 100, 110, 125, 150, 175, 200)
LENGTHS = (5, 10, 20, 40, 0)
"""Questions in a round, where 0 is no end."""


@dataclass(frozen=True)
class Settings:
    games: list[str] = field(default_factory=lambda: [game.id for game in CORE_GAMES])
    asks: list[str] = field(default_factory=lambda: list(BASICS))
    seats: int = 0
    """0 leaves it to each drill."""
    pitfall: str = ""
    deal: str = "standard"
    length: int = 10
    house: list[str] = field(default_factory=list)
    """The house rules that are not at their default."""
    theme: str = "system"
    zoom: int = 100
    classic_cards: bool = False
    four_colours: bool = True
    motion: bool = True
    timing: bool = True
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
            read_house({rule.id: rule.other.id for rule in HOUSE_RULES.values() if rule.id in self.house}),
            self.deal,
        )


_ALLOWED = {
    "seats": (0, *range(2, 9)),
    "pitfall": ("", *PITFALLS),
    "deal": tuple(DEALS),
    "length": LENGTHS,
    "theme": ("system", "light", "dark"),
    "zoom": ZOOMS,
}


def load_settings(path: Path) -> Settings:
    """Any setting that is missing or makes no sense takes its default."""
    settings = Settings()
    with suppress(OSError, ValueError, AttributeError, RecursionError):
        stored = json.loads(path.read_bytes())
        for name, default in asdict(settings).items():
            value: Any = stored.get(name)
            value = [each for each in value if isinstance(each, str)] if isinstance(value, list) else value
            if type(value) is type(default) and value in _ALLOWED.get(name, (value,)):
                settings = replace(settings, **{name: value})
    return settings


def save_settings(path: Path, settings: Settings) -> None:
    """A disk that cannot be written is reported by the database beside it."""
    with suppress(Refused), replacing(path) as scratch:
        scratch.write_text(json.dumps(asdict(settings), indent=2), encoding="utf-8")
