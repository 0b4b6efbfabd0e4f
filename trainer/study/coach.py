"""The one object that the window drives: it starts rounds, takes answers and keeps the log."""

from collections.abc import Callable
from datetime import datetime
from random import Random

from trainer.engine.game import Game
from trainer.quiz.dealing.dealer import Deal
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.grading.verdict import Verdict, grade
from trainer.quiz.model.pitfall import Pitfall
from trainer.quiz.model.question import Answer
from trainer.study.progress.attempt import REVIEW, Attempt, Result, Skill
from trainer.study.progress.journal import Journal, Score
from trainer.study.progress.mastery import Mark, Mastery
from trainer.study.rounds.check_up import CheckUp
from trainer.study.rounds.practice import Practice
from trainer.study.rounds.round import Dealt, Round

DRILL_LENGTH = 10


def local_now() -> datetime:
    return datetime.now().astimezone()


class Coach:
    def __init__(self, journal: Journal, rng: Random, now: Callable[[], datetime] = local_now) -> None:
        self.journal, self.rng, self.now = journal, rng, now
        self._masteries: dict[Skill, Mastery] = {}

    def today(self) -> int:
        return self.now().toordinal()

    def masteries(self) -> dict[Skill, Mastery]:
        """Read afresh, since the learner or another copy of the app may have changed them."""
        self._masteries.clear()
        self._masteries.update(self.journal.masteries())
        return self._masteries

    def practice(self, mix: Mix, length: int | None, title: str = "") -> Round:
        """Adaptive, unless the learner has chosen the pitfalls."""
        if mix.pitfalls:
            return Dealt(title, mix, length, self.rng)
        return Practice(title, mix, length, self.masteries(), self.today, self.rng)

    def check_up(self, mix: Mix, game: Game) -> CheckUp:
        return CheckUp(game, mix, self.rng)

    def drill(self, mix: Mix, game: Game, pitfall: Pitfall) -> Round:
        """One pitfall's traps and controls, under the mix's house rules."""
        return Dealt(f"{game.name} drill", mix.narrowed(game, pitfall), DRILL_LENGTH, self.rng)

    def grade(self, current: Round, deal: Deal, answer: Answer) -> Verdict:
        verdict = grade(deal.question, answer, suspect := current.suspect(deal))
        habit = None if suspect else self._known_habit(verdict)
        return verdict.blaming(habit) if habit else verdict

    def record(
        self, current: Round, deal: Deal, verdict: Verdict, seconds: float | None, helped: bool = False
    ) -> Result:
        """Feedback is shown only after this returns, so an answer that got any is kept."""
        result = Result(deal, verdict, seconds if current.timed else None)
        attempt = Attempt(result, REVIEW if helped else current.mode, self.now())
        self.journal.append(attempt)
        for skill, mark in attempt.evidence().items():
            known = self._masteries.get(skill, Mastery())
            self._masteries[skill] = known.after(mark, attempt.at.toordinal(), result.pace)
        current.record(result)
        return result

    def finish(self, done: Round) -> None:
        if score := done.final_score():
            self.journal.append(Score(self.now(), done.mode, *score))

    def _known_habit(self, verdict: Verdict) -> Pitfall | None:
        """Of the pitfalls that fit, the one that has caught this learner most, if any has more than once."""
        game = verdict.question.game.id
        misses = {
            p: self._masteries.get(Skill(game, p.id), Mastery()).recent.count(Mark.CAUGHT) for p in verdict.pitfalls
        }
        worst = max(misses, key=misses.__getitem__, default=None)
        return worst if worst and misses[worst] > 1 and worst is not verdict.pitfalls[0] else None
