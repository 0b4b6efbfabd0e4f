"""The few events around a mistake, or around the same moment of the same hand played without it."""

from contextlib import suppress
from random import Random
from typing import NamedTuple

from trainer.engine.errors import Refused
from trainer.engine.game import Game
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.drafters.pack import Exhausted
from trainer.quiz.model.search import Search
from trainer.quiz.play.moments import Beat
from trainer.quiz.play.running import RunningHand
from trainer.quiz.play.tables import TABLE_KINDS, TRIES, Recipe, blank_of, set_up

TRIES_AT_THE_TABLE = 60
"""After this many, the table that was asked for is taken to have no room for the mistake."""
BEFORE = (2, 3, 4, 5)
"""How many events may be seen before the moment. The first of them is the table as the dealer finds it."""
AFTER = (3, 4, 5)
"""How many may be seen after it."""


class Excerpt(NamedTuple):
    running: RunningHand
    """The hand, not yet dealt."""
    start: int
    """How many of its events are over before the dealer joins."""
    length: int
    """How many the dealer sees, unless the hand ends first."""


def find_excerpt(rng: Random, mix: Mix, game: Game, recipe: Recipe, is_clean: bool) -> Search[Excerpt]:
    """The recipe names a mistake. A clean excerpt is cut from the same deal at the same place, so it is no hint."""
    blank = blank_of(mix, game)
    seats = mix.seats
    for tries in range(TRIES):
        if tries == TRIES_AT_THE_TABLE:
            recipe = recipe._replace(kind=TABLE_KINDS["ordinary"])
        if tries == 2 * TRIES_AT_THE_TABLE:
            seats = None
        seed = rng.getrandbits(64)
        with suppress(Exhausted):
            trial = set_up(Random(seed), blank, recipe, seats)
            trial.is_a_trial = True
            moment = yield from _moment_of(trial)
            if moment is not None:
                start = max(moment - rng.choice(BEFORE), 0)
                end = moment + 1 + rng.choice(AFTER)
                return Excerpt(set_up(Random(seed), blank, recipe, seats, is_clean), start, end - start)
    raise Refused(f"no such hand was found in {TRIES:,} tries")


def _moment_of(trial: RunningHand) -> Search[int | None]:
    """Play a hand out, and find the event at which its mistake can first be seen. None if it has none worth seeing."""
    troubled = []
    for moment in trial.moments():
        if isinstance(moment, Beat):
            troubled.append(bool(moment.trouble))
        yield
    return troubled.index(True) if trial.kept_its_promise and any(troubled) else None
