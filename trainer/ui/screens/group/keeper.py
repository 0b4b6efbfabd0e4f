"""Writing drafts as the work changes: the lines are made between events, and a thread waits on the disk."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from trainer.engine.errors import Refused
from trainer.quiz.model.search import Search, finish
from trainer.storage.drafts import DraftFolder, DraftKind
from trainer.ui.jobs import SLICE_SECONDS, Job, timer

SOON_MS, RETRY_MS = 150, 5_000
Encoding = Callable[[], Search[list[bytes]]]


class Keeper(QObject):
    trouble_changed = Signal()

    def __init__(self, parent: QObject, drafts: Path) -> None:
        super().__init__(parent)
        self.folder = DraftFolder.new(drafts)
        self.troubles: dict[DraftKind, str] = {}
        self._kept: set[DraftKind] = set()
        self._waiting: dict[DraftKind, Encoding | None] = {}
        """None asks for the draft to be removed."""
        self._disk = ThreadPoolExecutor(1)  # One thread does its jobs in order, so no write outlives a removal.
        self._job = Job(self)
        self._timer = timer(self, SOON_MS, lambda: self._job.start(self._catch_up(), lambda _: self._plan_next()))

    def keep(self, part: DraftKind, encoding: Encoding) -> None:
        """The timer is not put back by further changes, so steady typing is written too."""
        self._kept.add(part)
        self._waiting[part] = encoding
        if not self._job.running and not 0 <= self._timer.remainingTime() <= SOON_MS:
            self._timer.start(SOON_MS)

    def drop(self, part: DraftKind) -> None:
        if part in self._kept:
            self._kept.remove(part)
            self._waiting[part] = None
            self.flush()

    def flush(self) -> None:
        self._job.cancel()
        finish(self._catch_up())
        self._plan_next()

    def hand_over(self) -> DraftFolder:
        """What has been written is left as it is, and later work goes to a new folder."""
        self.flush()
        self._timer.stop()
        self._kept, self._waiting, self.troubles = set(), {}, {}
        self.trouble_changed.emit()
        old, self.folder = self.folder, DraftFolder.new(self.folder.path.parent)
        return old

    def _plan_next(self) -> None:
        if self._waiting:
            self._timer.start(RETRY_MS if self._waiting.keys() <= self.troubles.keys() else SOON_MS)
        else:
            self._timer.stop()

    def _catch_up(self) -> Search[None]:
        for part, encoding in list(self._waiting.items()):
            before = self.troubles.copy()
            try:
                yield from self._write(part, encoding)
            except Refused as error:
                state = f"No draft of the {part} is being kept" if encoding else f"An old draft of the {part} remains"
                self.troubles[part] = f"{state}: {error}."
            else:
                self.troubles.pop(part, None)
                if self._waiting[part] is encoding:
                    del self._waiting[part]
            if self.troubles != before:
                self.trouble_changed.emit()

    def _write(self, part: DraftKind, encoding: Encoding | None) -> Search[None]:
        if encoding:
            work = partial(self.folder.write, part, (yield from encoding()))
        else:
            work = partial(self.folder.remove, part)
        done = self._disk.submit(work)
        while wait([done], SLICE_SECONDS).not_done:
            yield
        done.result()
