"""What the coach needs from whatever keeps the log."""

from datetime import datetime
from typing import NamedTuple, Protocol

from trainer.quiz.grading.verdict import Verdict
from trainer.quiz.model.question import Question
from trainer.study.belief.belief import Belief
from trainer.study.progress.attempt import Attempt, Skill
from trainer.study.progress.days import Dated
from trainer.study.progress.mastery import Mastery


class Tally(NamedTuple):
    """The answers of one day, game and mode."""

    day: int
    game: str
    mode: str
    answers: int = 0
    right: int = 0
    timed: int = 0
    pace: float = 0
    """Summed over the timed answers."""


class Queued(NamedTuple):
    question: Question
    slow: bool
    """Right but slow, as against missed."""


class Score(NamedTuple):
    at: datetime
    mode: str
    course: str
    points: int


STEP = "step"
"""The mode of a score that notes a step of the course as passed. Its `course` is the step's id."""


class Journal(Protocol):
    def append(self, entry: Attempt | Score) -> None:
        """Put it where a kill cannot lose it before returning, or hold it and report why that cannot be done."""

    def amend(self, attempt: Attempt) -> None:
        """Replace the account and the clue of the attempt that was appended last."""

    def belief(self) -> Belief: ...

    def hands_showing(self, key: str, limit: int) -> list[Verdict]:
        """The misses that point to this habit, the latest first."""

    def masteries(self) -> dict[Skill, Mastery]: ...

    def last_answer(self) -> Dated | None: ...

    def tallies(self) -> list[Tally]: ...

    def queue(self, limit: int) -> list[Queued]:
        """The missed and then the slow hands that have not been put right since, each with the latest first."""

    def latest(self, limit: int) -> list[tuple[str, bool]]:
        """The kind of each question and whether it was answered rightly, the latest first."""

    def steps_passed(self) -> set[str]: ...

    def scores(self, mode: str, course: str) -> list[Score]:
        """The best first."""
