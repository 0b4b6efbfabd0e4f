"""A heads-up showdown, with the learner in one of the two seats."""

from dataclasses import replace
from random import Random

from trainer.engine.game import Game
from trainer.quiz.drafters.drafter import Drafter
from trainer.quiz.drafters.showdown import ShowdownDrafter
from trainer.quiz.drills.claim import SHOWDOWN
from trainer.quiz.model.pitfall import Bait
from trainer.quiz.model.question import Question


class ClaimDrafter(Drafter):
    def usual_seats(self, rules: Game) -> range:
        return range(2, 3)

    def draft(self, rng: Random, blank: Question, seats: int, bait: Bait | None) -> Question | None:
        duel = ShowdownDrafter(SHOWDOWN).draft(rng, blank, 2, bait)
        assert duel
        return replace(duel, seats=tuple(rng.sample(duel.seats, 2)), you=1)
