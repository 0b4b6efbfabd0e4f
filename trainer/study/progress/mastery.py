"""How well one pitfall is known in one game. It is a fold over the log, and nothing else."""

from enum import Enum, StrEnum
from typing import NamedTuple

WINDOW = 10
NEEDED = 9
CONFIRMATION = 6
GOING_WELL = 0.75
FIRST_INTERVAL = 3
GROWTH = 2.5
LONGEST_INTERVAL = 180
REVIEW = 2
"""Right answers that put off a solid pitfall's next review."""
SLOWEST_PACE = 3
"""No answer counts as slower than this many times par, since the learner may have left the room."""


class Mark(StrEnum):
    RIGHT = "1"
    CAUGHT = "0"
    """Wrong, and this is the most specific pitfall that fits. Whether it is held is for the belief to say."""
    DOUBT = "?"
    """Wrong where the pitfall was in play, and is not the closest fit."""


class Standing(Enum):
    NEW = "Not asked yet"
    SHAKY = "You keep getting it wrong"
    """The coach believes that it is held. No count of answers gives this."""
    UNCLEAR = "Some misses"
    STARTED = "Mostly right"
    READY = "Right at least 9 times in 10"
    SOLID = "Still right on a later day"


class Mastery(NamedTuple):
    recent: str = ""
    """The last ten answers, oldest first, as marks."""
    day: int = 0
    """The day of the last answer, as an ordinal."""
    opening: int = 0
    """Right in a row from the start of that day, or -1 once there was a miss."""
    was_ready: bool = False
    """Whether that day began with nine of ten."""
    interval: int = 0
    """Days between reviews, which is 0 until it is solid."""
    due: int = 0
    pace: float = 0
    """A running average of time over par, or 0 with no timed answer."""

    @property
    def right(self) -> int:
        return self.recent.count(Mark.RIGHT)

    @property
    def ready(self) -> bool:
        return len(self.recent) == WINDOW and self.right >= NEEDED

    @property
    def standing(self) -> Standing:
        if self.interval:
            return Standing.SOLID
        if self.ready:
            return Standing.READY
        if not self.recent:
            return Standing.NEW
        return Standing.STARTED if self.right >= GOING_WELL * len(self.recent) else Standing.UNCLEAR

    def is_due(self, today: int) -> bool:
        """Whether today can confirm it, or is its day for review."""
        now = self._on(today)
        return today >= now.due if now.interval else now.ready and bool(now.was_ready) and now.opening >= 0

    def _on(self, day: int) -> "Mastery":
        """As it stands on this day.

        Travelling west can turn the date back by one, and that is still the same day. Any earlier date means that
        the clock is wrong or was, so the time since the last answer is unknown: it is a new day, and a review is due.
        """
        if self.recent and self.day - 1 <= day <= self.day:
            return self
        due = self.due if day > self.day else min(self.due, day)
        return self._replace(day=day, opening=0, was_ready=self.ready, due=due)

    def after(self, mark: Mark, day: int, pace: float | None = None) -> "Mastery":
        hit = mark is Mark.RIGHT
        now = self._on(day)
        now = now._replace(
            recent=(self.recent + mark)[-WINDOW:],
            opening=now.opening + 1 if hit and now.opening >= 0 else -1,
        )
        if hit and pace is not None:
            pace = min(pace, SLOWEST_PACE)
            now = now._replace(pace=0.7 * self.pace + 0.3 * pace if self.pace else pace)
        if not now.ready:
            return now._replace(interval=0, due=0)
        if not now.interval:
            confirmed = now.was_ready and now.opening >= CONFIRMATION
            return now._replace(interval=FIRST_INTERVAL, due=day + FIRST_INTERVAL) if confirmed else now
        if not hit:
            return now._replace(interval=1, due=day + 1)
        if day >= now.due and now.opening >= REVIEW:
            interval = min(round(now.interval * GROWTH), LONGEST_INTERVAL)
            return now._replace(interval=interval, due=day + interval)
        return now
