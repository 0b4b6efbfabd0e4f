"""How far a learner has come on the course, and how much is left."""

from collections import Counter
from collections.abc import Collection, Iterable
from math import ceil

from trainer.study.course.steps import CourseStep
from trainer.study.progress.journal import Tally

MODE = "course/"
PRACTISED = 20
"""The answers in a game, outside the course, after which the learner may know a step without its lesson."""
FIRST_OWED = 2
MOST_OWED = 4
"""A step wants `FIRST_OWED` right answers. Each miss adds one, up to `MOST_OWED` still to give."""

# Our own estimates of the time that a beginner takes, misses included.
GUIDED_SECONDS = 75
CARD_SECONDS = 12
QUESTION_SECONDS = 22


def mode_of(stop: CourseStep) -> str:
    """How the log files the answers to a step."""
    return f"{MODE}{stop.step.id}"


class CourseRecord:
    def __init__(self, passed: Collection[str], tallies: Iterable[Tally], for_a_dealer: bool = False) -> None:
        """`passed` has the ids of the steps that the log notes as passed."""
        self.passed = passed
        self.for_a_dealer = for_a_dealer
        self._answers = Counter[str]()
        self._right = Counter[str]()
        self._practice = Counter[str]()
        for tally in tallies:
            if not tally.mode.startswith(MODE):
                self._practice[tally.game] += tally.answers
            self._answers[tally.mode] += tally.answers
            self._right[tally.mode] += tally.right

    def is_passed(self, stop: CourseStep) -> bool:
        return stop.step.id in self.passed

    def has_begun(self, stop: CourseStep) -> bool:
        return self._answers[mode_of(stop)] > 0

    def has_practised(self, stop: CourseStep) -> bool:
        return self._practice[stop.rules.id] >= PRACTISED

    def asks_first(self, stop: CourseStep) -> bool:
        """A dealer knows much of any game already, so a step's lesson waits until they miss a question."""
        return self.for_a_dealer and not (stop.step.is_procedure or stop.step.is_switch)

    def first_owed(self, stop: CourseStep) -> int:
        if stop.step.is_only_read:
            return 0
        return 1 if self.asks_first(stop) else FIRST_OWED

    def owed(self, stop: CourseStep) -> int:
        """The right answers that a step still wants, at the least."""
        right = self._right[mode_of(stop)]
        missed = self._answers[mode_of(stop)] - right
        first = self.first_owed(stop)
        return min(max(first - right + missed, min(first, 1)), MOST_OWED)

    def minutes(self, stops: Iterable[CourseStep]) -> int:
        """About how long those of these steps will take that are not passed."""
        return ceil(sum(self._seconds(stop) for stop in stops if not self.is_passed(stop)) / 60)

    def _seconds(self, stop: CourseStep) -> int:
        step = stop.step
        if step.is_guided:
            return GUIDED_SECONDS
        if step.is_switch:
            return CARD_SECONDS + QUESTION_SECONDS * self.owed(stop)
        cards = 0 if self.asks_first(stop) else len(step.cards)
        return CARD_SECONDS * cards + QUESTION_SECONDS * max(self.owed(stop), len(step.pitfalls))
