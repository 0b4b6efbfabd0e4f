"""A round's time, which counts only while the learner can be looking."""

from collections.abc import Callable

from trainer.phrases import minutes


class Clock:
    """It runs from the round's first question."""

    def __init__(self, now: Callable[[], float], limit: int | None) -> None:
        """`now` gives seconds from any fixed moment. With a `limit`, the clock counts down."""
        self._now = now
        self._limit = limit
        self._is_watched = True
        self._counted = 0.0
        self._running_since: float | None = None
        self._asked_at: float | None = None

    def watch(self, is_watched: bool) -> None:
        """Say whether the table is in front of the learner."""
        self._counted = self.seconds
        self._is_watched = is_watched
        has_begun = self._asked_at is not None
        self._running_since = self._now() if is_watched and has_begun else None

    def begin_question(self) -> None:
        self._asked_at = self.seconds
        self.watch(self._is_watched)

    @property
    def seconds(self) -> float:
        if self._running_since is None:
            return self._counted
        return self._counted + self._now() - self._running_since

    @property
    def on_question(self) -> float:
        return self.seconds - (self._asked_at or 0)

    @property
    def has_run_out(self) -> bool:
        return self._limit is not None and self.seconds >= self._limit

    @property
    def words(self) -> str:
        """The time left or, with no limit, the time used."""
        return minutes(self._limit - self.seconds if self._limit else self.seconds)
