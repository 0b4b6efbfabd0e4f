"""Ways to get a ruling on an irregularity wrong."""

from dataclasses import replace

from trainer.engine.rewrite import rewrite
from trainer.engine.rules.floor import Floor, Mishap, Ruling
from trainer.quiz.model.pitfall import Distortion

FLOOR = ("irregularity",)


def rules_it(ruling: Ruling, *mishaps: Mishap) -> Distortion:
    """Whenever it is noticed."""

    def change(floor: Floor) -> Floor:
        rulings = dict(floor.rulings) | dict.fromkeys(mishaps, ruling)
        return replace(_undated(floor, mishaps), rulings=frozenset(rulings.items()))

    return lambda game: rewrite(game, Floor, change)


def at_any_time(*mishaps: Mishap) -> Distortion:
    """The true ruling, with no deadline."""
    return lambda game: rewrite(game, Floor, lambda floor: _undated(floor, mishaps))


def _undated(floor: Floor, mishaps: tuple[Mishap, ...]) -> Floor:
    return replace(floor, late_rulings=frozenset(pair for pair in floor.late_rulings if pair[0] not in mishaps))
