"""A journal that is kept only in memory, for simulated learners."""

from functools import reduce

from trainer.quiz.grading.verdict import Verdict
from trainer.study.belief.belief import Belief
from trainer.study.progress.attempt import Attempt
from trainer.study.progress.journal import STEP, Queued, Score
from trainer.study.progress.ledger import Answered, Ledger, Owing


class MemoryJournal:
    def __init__(self) -> None:
        self.attempts: list[Attempt] = []
        self._ledger = Ledger()
        self._scores: list[Score] = []
        self._plan = None

    def plan(self):
        return self._plan

    def keep_plan(self, plan, now):
        self._plan = plan

    def append(self, entry: Attempt | Score) -> None:
        if isinstance(entry, Score):
            self._scores.append(entry)
        else:
            self.attempts.append(entry)
            self._ledger.add(Answered.of(entry))

    def amend(self, attempt: Attempt) -> None:
        self.attempts[-1] = attempt

    def belief(self) -> Belief:
        return reduce(Belief.after, (attempt.clue for attempt in self.attempts), Belief())

    def hands_showing(self, key: str, limit: int) -> list[Verdict]:
        return [attempt.result.verdict for attempt in reversed(self.attempts) if attempt.clue.supports(key)][:limit]

    def masteries(self):
        return dict(self._ledger.masteries)

    def last_answer(self):
        return self._ledger.last_answer

    def tallies(self):
        return list(self._ledger.tallies.values())

    def queue(self, limit):
        hands = reversed(self._ledger.hands.items())
        queued = [Queued(asked, owing is Owing.SLOW) for asked, owing in hands if owing is not Owing.NOTHING]
        return sorted(queued, key=lambda each: each.slow)[:limit]

    def latest(self, limit: int) -> list[tuple[str, bool]]:
        return [(each.result.deal.question.ask, each.result.verdict.correct) for each in self.attempts[::-1][:limit]]

    def steps_passed(self):
        return {score.course for score in self._scores if score.mode == STEP}

    def scores(self, mode: str, course: str) -> list[Score]:
        own = (score for score in self._scores if (score.mode, score.course) == (mode, course))
        return sorted(own, key=lambda score: -score.points)
