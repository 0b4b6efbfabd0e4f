"""A thread for work that waits on the disk."""

import threading
from collections.abc import Callable
from queue import SimpleQueue


class Background:
    """The thread stays between jobs, since starting one can take as long as painting the table."""

    def __init__(self, tell: Callable[[str], object]) -> None:
        self._tell = tell
        self._jobs: SimpleQueue[Callable[[], object] | None] = SimpleQueue()
        self._thread: threading.Thread | None = None

    def ask(self, job: Callable[[], object]) -> None:
        """The jobs are all alike, so one that has yet to start will do for this one too."""
        if self._jobs.empty():
            self._jobs.put(job)
        if self._thread is None:
            self._thread = threading.Thread(target=self._work, daemon=True)
            self._thread.start()

    def close(self) -> None:
        """Finish the jobs that are waiting, and end the thread. A later job starts another."""
        if self._thread:
            self._jobs.put(None)
            self._thread.join()
            self._thread = None

    def _work(self) -> None:
        while job := self._jobs.get():
            try:
                job()
            except Exception as error:
                from trainer.storage.crashes import log_crash

                self._tell(log_crash(error))
