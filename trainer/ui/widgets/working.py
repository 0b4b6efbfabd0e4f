"""A long job with a progress bar and a way out."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from trainer.quiz.model.search import Found, Search
from trainer.ui.jobs import Job, timer
from trainer.ui.widgets.boxes import column, row
from trainer.ui.widgets.controls import Button, Label

SHOW_AFTER_MS = 250


class Working(QDialog):
    """A dialog that appears only if its job lasts long enough to be noticed, and deletes itself when the job ends."""

    def __init__(self, parent: QWidget, words: str, tell: Callable[[str], object], steps: int = 0) -> None:
        super().__init__(parent)
        self.setWindowTitle("Working")
        self.setWindowModality(Qt.WindowModality.WindowModal)
        self.bar = QProgressBar()
        self.bar.setRange(0, steps)
        self.bar.setTextVisible(False)
        self.bar.setAccessibleName(words)
        self.cancel = Button("Cancel", self.reject)
        self.setLayout(column(Label(words), self.bar, row(None, self.cancel), margin=16))
        self.setMinimumWidth(self.fontInfo().pixelSize() * 24)
        self._stoppable = True
        self._job = Job(self)
        self._job.refused.connect(lambda cause: tell(cause))
        self._job.ended.connect(self._end)
        self.finished.connect(self._job.cancel)
        self._timer = timer(self, SHOW_AFTER_MS, self.show)

    def run(self, search: Search[Found], then: Callable[[Found], object]) -> None:
        self._job.start(search, then)
        self._timer.start()

    def run_to_the_end(self, work: Callable[[], Found], then: Callable[[Found], object]) -> None:
        """For work that cannot be sliced or called off. It runs in a thread, and nothing else can be done meanwhile."""
        pool = ThreadPoolExecutor(1)
        future = pool.submit(work)
        pool.shutdown(wait=False)
        self._stoppable = False
        self.cancel.hide()
        if not wait([future], SHOW_AFTER_MS / 1000).done:
            self.show()
        self._job.start(_awaiting(future), then)
        self._job.hurry()

    def reject(self) -> None:
        if self._stoppable:
            super().reject()

    def step(self) -> None:
        done = max(self.bar.value(), 0)  # A bar that has not started is at -1.
        self.bar.setValue(done + 1)

    def _end(self) -> None:
        self._timer.stop()
        self.hide()
        self.deleteLater()


def _awaiting(future: Future[Found]) -> Search[Found]:
    while not wait([future], 0.005).done:
        yield
    return future.result()
