"""How answers become masteries, daily tallies and the queue of hands to go over."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum, auto
from typing import NamedTuple

from trainer.study.progress.attempt import OPENING, Attempt, Skill
from trainer.study.progress.days import Dated, dated
from trainer.study.progress.journal import Tally
from trainer.study.progress.mastery import SLOWEST_PACE, Mark, Mastery


class Owing(Enum):
    """Whether a hand has to be gone over, and why."""

    NOTHING = auto()
    MISSED = auto()
    SLOW = auto()


class Answered(NamedTuple):
    """The facts of one answer that the ledger goes by. The log keeps them all, so nothing is graded again."""

    at: datetime
    game: str
    mode: str
    hand: Hashable
    """The question, in any form that is equal whenever the same hand is asked again."""
    correct: bool
    pace: float | None
    marks: Mapping[Skill, Mark]

    @classmethod
    def of(cls, attempt: Attempt) -> "Answered":
        result = attempt.result
        question = result.deal.question
        correct = result.verdict.correct
        return cls(attempt.at, question.game.id, attempt.mode, question, correct, result.pace, attempt.evidence())

    @property
    def owing(self) -> Owing:
        if not self.correct and self.mode != OPENING:
            return Owing.MISSED
        return Owing.SLOW if (self.pace or 0) > 1 else Owing.NOTHING


@dataclass
class Ledger:
    """It may start from a learner's masteries and last answer. The tallies and hands cover only what is added."""

    masteries: dict[Skill, Mastery] = field(default_factory=dict)
    last_answer: Dated | None = None
    tallies: dict[tuple[int, str, str], Tally] = field(default_factory=dict)
    hands: dict[Hashable, Owing] = field(default_factory=dict)
    """How each hand went the last time, with the latest hand last."""

    def add(self, answer: Answered) -> None:
        self.last_answer = dated(answer.at, self.last_answer)
        day = self.last_answer.day
        for skill, mark in answer.marks.items():
            self.masteries[skill] = self.masteries.get(skill, Mastery()).after(mark, day, answer.pace)
        self._tally(answer, day)
        self.hands.pop(answer.hand, None)
        self.hands[answer.hand] = answer.owing

    def _tally(self, answer: Answered, day: int) -> None:
        key = day, answer.game, answer.mode
        tally = self.tallies.get(key, Tally(*key))
        tally = tally._replace(answers=tally.answers + 1)
        if answer.correct:
            tally = tally._replace(right=tally.right + 1)
        if answer.pace is not None:
            tally = tally._replace(timed=tally.timed + 1, pace=tally.pace + min(answer.pace, SLOWEST_PACE))
        self.tallies[key] = tally
