"""The sprint: as many quick calls as three minutes allow."""

from random import Random

from trainer.phrases import counted
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.kinds import BASICS
from trainer.study.rounds.round import Dealt, Round, Telling

SPRINT_SECONDS = 180
HOW = (
    "Winners, bring-ins and first to act, as fast as you can. "
    "A right answer scores a point and a wrong one costs one, down to zero."
)


class Sprint(Dealt):
    mode = "sprint"
    telling = Telling.WHEN_WRONG
    against_the_clock = True
    time_limit = SPRINT_SECONDS

    def __init__(self, mix: Mix, rng: Random) -> None:
        # Only the games and the room are the learner's choice, so that scores compare.
        super().__init__("Three-minute sprint", Mix(mix.games, BASICS, house=mix.house), None, rng)

    def again(self) -> Round:
        return Sprint(self.mix, self._rng)

    def final_score(self) -> tuple[str, int]:
        return course(self.mix), self.points

    def place(self, index: int) -> str:
        return counted(self.points, "point")

    @property
    def points(self) -> int:
        """A wrong answer costs one, so that guessing fast does not pay."""
        return max(self.score - len(self.misses), 0)


def course(mix: Mix) -> str:
    """What a score is filed under. Bests compare only over the same games."""
    return " ".join(sorted(game.id for game in mix.games))
