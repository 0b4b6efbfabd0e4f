"""Time that counts only while the learner can be looking."""

from time import monotonic

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QWidget

from trainer.ui.jobs import timer

_WATCHING = (QEvent.Type.WindowActivate, QEvent.Type.WindowDeactivate, QEvent.Type.Show, QEvent.Type.Hide)


class Clock(QObject):
    """It runs from a round's first question, while the widget is showing in the active window."""

    ticked = Signal(str)
    ran_out = Signal()

    def __init__(self, watched: QWidget) -> None:
        super().__init__(watched)
        self._watched = watched
        self._ticker = timer(self, 250, self._tick, repeats=True)
        self.reset()
        watched.installEventFilter(self)

    def reset(self, limit: int | None = None, shown: bool = False) -> None:
        """With a limit it counts down. Without one it shows the time used, if it is shown at all."""
        self._limit, self._counted = limit, 0.0
        self._since: float | None = None
        self._asked_at: float | None = None
        self._ticker.start() if shown else self._ticker.stop()
        self._tick() if shown else self.ticked.emit("")

    def begin_question(self) -> None:
        self._asked_at = self._seconds
        self._run()

    @property
    def on_question(self) -> float:
        return self._seconds - (self._asked_at or 0)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _WATCHING:
            self._run()
        return False

    @property
    def _seconds(self) -> float:
        return self._counted + (0 if self._since is None else monotonic() - self._since)

    def _run(self) -> None:
        running = self._watched.isVisible() and self._watched.isActiveWindow() and self._asked_at is not None
        self._counted, self._since = self._seconds, monotonic() if running else None

    def _tick(self) -> None:
        if self._limit and self._seconds >= self._limit:
            self.ran_out.emit()
        else:
            self.ticked.emit(minutes(self._limit - self._seconds if self._limit else self._seconds))


def minutes(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(max(round(seconds), 0), 60))
