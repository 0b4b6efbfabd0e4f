"""Long work done in slices between events, so that the window never freezes."""

from collections.abc import Callable
from time import perf_counter
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from trainer.engine.errors import Refused
from trainer.quiz.model.search import Found, Search

SLICE_SECONDS = 0.001
HURRIED_SECONDS = 0.01


def timer(parent: QObject, milliseconds: int, action: Callable[[], object], repeats: bool = False) -> QTimer:
    """A timer that has not been started."""
    made = QTimer(parent)
    made.setInterval(milliseconds)
    made.setSingleShot(not repeats)
    made.timeout.connect(action)
    return made


class Job(QObject):
    """Runs one search at a time. Starting another drops the first."""

    refused = Signal(str)
    ended = Signal()
    """However it ended."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._work: tuple[Search[Any], Callable[[Any], object]] | None = None
        self._timer = timer(self, 0, lambda: self._slice(), repeats=True)

    @property
    def running(self) -> bool:
        return self._work is not None

    def start(
        self, search: Search[Found], then: Callable[[Found], object] = lambda found: None, delay: int = 0
    ) -> None:
        """A delay, in milliseconds, lets a repaint go first."""
        self.cancel()
        self._work = search, then
        self._timer.start(delay)

    def hurry(self) -> None:
        """Somebody is waiting: work on it now for as long as goes unnoticed, and then in slices."""
        if self._work:
            self._slice(HURRIED_SECONDS)

    def cancel(self) -> None:
        self._timer.stop()
        if work := self._work:
            self._work = None
            work[0].close()
            self.ended.emit()

    def _slice(self, seconds: float = SLICE_SECONDS) -> None:
        assert self._work
        search, then = self._work
        self._timer.setInterval(0)
        end = perf_counter() + seconds
        try:
            while perf_counter() < end:
                next(search)
        except StopIteration as done:
            self.cancel()
            then(done.value)
        except Refused as error:
            self.cancel()
            self.refused.emit(str(error))
        except BaseException:
            self.cancel()
            raise
