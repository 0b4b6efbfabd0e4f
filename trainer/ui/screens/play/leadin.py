"""The moments of a hand between two questions, shown one after another."""

from collections import deque
from collections.abc import Iterable

from PySide6.QtCore import QObject, Signal

from trainer.quiz.model.scene import Frame
from trainer.ui.jobs import timer

FRAME_MS = 320


class LeadIn(QObject):
    frame_due = Signal(object)
    ended = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._frames: deque[Frame] = deque()
        self._timer = timer(self, FRAME_MS, self._next)

    @property
    def playing(self) -> bool:
        return self._timer.isActive()

    def play(self, frames: Iterable[Frame]) -> None:
        self._frames = deque(frames)
        self._next()

    def skip(self) -> None:
        if self.playing:
            self.play(())

    def stop(self) -> None:
        self._timer.stop()

    def _next(self) -> None:
        if self._frames:
            self._timer.start()
            self.frame_due.emit(self._frames.popleft())
        else:
            self.stop()
            self.ended.emit()
