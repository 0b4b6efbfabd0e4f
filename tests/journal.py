"""A journal that is kept only in memory, for somebody who is not one of this computer's learners."""

from functools import reduce

from trainer.quiz.grading.verdict import Verdict
from trainer.quiz.model.question import Question
from trainer.study.belief.belief import Belief
from trainer.study.progress.attempt import Attempt, Result, Skill
from trainer.study.progress.days import Dated, dated
from trainer.study.progress.journal import Queued, Score, Tally
from trainer.study.progress.mastery import Mastery


class MemoryJournal:
    def __init__(self) -> None:
        self.attempts: list[Attempt] = []
        self._dates: list[Dated] = []
        self._scores: list[Score] = []

    def append(self, entry: Attempt | Score) -> None:
        if isinstance(entry, Score):
            self._scores.append(entry)
        else:
            self.attempts.append(entry)
            self._dates.append(dated(entry.at, self.last_answer()))

    def amend(self, attempt: Attempt) -> None:
        self.attempts[-1] = attempt

    def belief(self) -> Belief:
        return reduce(Belief.after, (attempt.clue for attempt in self.attempts), Belief())

    def hands_showing(self, key: str, limit: int) -> list[Verdict]:
        return [attempt.result.verdict for attempt in reversed(self.attempts) if attempt.clue.supports(key)][:limit]

    def masteries(self) -> dict[Skill, Mastery]:
        known: dict[Skill, Mastery] = {}
        for attempt, (_, day) in zip(self.attempts, self._dates, strict=True):
            for skill, mark in attempt.evidence().items():
                known[skill] = known.get(skill, Mastery()).after(mark, day, attempt.result.pace)
        return known

    def last_answer(self) -> Dated | None:
        return self._dates[-1] if self._dates else None

    def tallies(self) -> list[Tally]:
        return [
            Tally(day, r.deal.question.game.id, mode, 1, r.verdict.correct, r.pace is not None, r.pace or 0)
            for (r, mode, *_), (_, day) in zip(self.attempts, self._dates, strict=True)
        ]

    def queue(self, limit: int) -> list[Queued]:
        latest: dict[Question, Result] = {}
        for attempt in reversed(self.attempts):
            latest.setdefault(attempt.result.deal.question, attempt.result)
        return [Queued(asked, r.slow) for asked, r in latest.items() if r.slow or not r.verdict.correct][:limit]

    def latest(self, limit: int) -> list[tuple[str, bool]]:
        return [(each.result.deal.question.ask, each.result.verdict.correct) for each in self.attempts[::-1][:limit]]

    def scores(self, mode: str, course: str) -> list[Score]:
        own = (score for score in self._scores if (score.mode, score.course) == (mode, course))
        return sorted(own, key=lambda score: -score.points)
