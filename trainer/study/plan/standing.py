"""Where a learner stands in one part of the course: a game, switching between their games, or dealing."""

from collections.abc import Collection
from typing import NamedTuple

from trainer.engine.game import Game
from trainer.phrases import counted
from trainer.study.belief.findings import Held
from trainer.study.course.steps import CourseStep, Step

SWITCHING = "Switching games"
DEALING = "Dealing"


class PartStanding(NamedTuple):
    title: str
    rules: Game
    stops: list[CourseStep]
    """The steps that the course first comes to in this part."""
    steps: list[Step]
    """Those, and the ones that carry over from an earlier part."""
    passed: Collection[str]
    minutes: int
    has_begun: bool
    habit: Held | None = None
    """A wrong rule that the learner is known to follow here."""
    is_erratic: bool = False
    """Whether their latest answers have many misses that nothing explains."""

    @property
    def is_learned(self) -> bool:
        return all(step.id in self.passed for step in self.steps)

    @property
    def is_ready(self) -> bool:
        return self.is_learned and not self.habit and not self.is_erratic

    @property
    def verdict(self) -> str:
        if self.habit and self.has_begun:
            return "One thing to fix"
        if self.is_learned:
            return "Needs practice" if self.is_erratic else "Ready"
        return "Under way" if self.has_begun else "No lessons yet"

    @property
    def words(self) -> str:
        if self.habit and self.has_begun:
            return self.habit.words
        if not self.is_learned:
            return f"About {counted(max(self.minutes, 1), 'minute')} to go."
        if self.is_erratic:
            return "You have had every lesson, but many of your latest answers were wrong."
        return "You have passed every step."
