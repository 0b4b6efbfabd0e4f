"""Long work done in slices between events, so that the window never freezes."""

from collections.abc import Callable
from time import perf_counter
from typing import Any, NamedTuple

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


class _Work(NamedTuple):
    search: Search[Any]
    then: Callable[[Any], object] | None


class Job(QObject):
    """Runs one search at a time. Starting another drops the first."""

    refused = Signal(str)
    ended = Signal()
    """Sent when a search finishes, fails or is cancelled."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._work: _Work | None = None
        self._timer = timer(self, 0, lambda: self._slice(), repeats=True)

    def start(self, search: Search[Found], then: Callable[[Found], object] | None = None, delay: int = 0) -> None:
        """`then` receives what the search finds. A delay, in milliseconds, lets a repaint go first."""
        self.cancel()
        self._work = _Work(search, then)
        self._timer.start(delay)

    def hurry(self) -> None:
        """Run the search now for as long as goes unnoticed, because somebody is waiting for it."""
        if self._work:
            self._slice(HURRIED_SECONDS)

    def cancel(self) -> None:
        self._timer.stop()
        if work := self._work:
            self._work = None
            work.search.close()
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
            if then:
                then(done.value)
        except Refused as error:
            self.cancel()
            self.refused.emit(str(error))
        except BaseException:
            self.cancel()
            raise
