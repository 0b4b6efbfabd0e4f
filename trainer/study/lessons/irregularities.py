"""What can go wrong in a game, and the ruling on each."""

from typing import NamedTuple

from trainer.engine.citations import Cite
from trainer.engine.game import Game
from trainer.engine.rules.floor import Mishap
from trainer.quiz.drills.procedure.settings import SETTINGS
from trainer.study.lessons.passages import texts

HEADINGS = {"cards": "With the cards", "betting": "In the betting", "showdown": "At the showdown"}


class Irregular(NamedTuple):
    what: str
    ruling: str
    source: str


def irregularities(rules: Game) -> dict[str, list[Irregular]]:
    """The game's irregularities under their headings. A heading with none is left out."""
    sections: dict[str, list[Irregular]] = {}
    for key, heading in HEADINGS.items():
        for entry in texts("irregularities")[key]:
            happens = [SETTINGS[Mishap(mishap)].happens(rules) for mishap in entry["mishaps"]]
            if any(happens) or not happens:
                source = "; ".join(Cite[name].in_game(rules.id) for name in entry["cites"])
                sections.setdefault(heading, []).append(Irregular(entry["what"], entry["ruling"], source))
    return sections
