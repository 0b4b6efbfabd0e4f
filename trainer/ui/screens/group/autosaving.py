"""Keeping the open set's autosave up to date. A thread does the writing, so typing never waits on the disk."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from trainer.engine.errors import Refused
from trainer.phrases import counted
from trainer.storage.autosave import Autosave, UnsavedSet, count_left
from trainer.ui.jobs import timer
from trainer.ui.screens.group.document import SetDocument

SOON_MS = 150
RETRY_MS = 5_000


class Autosaving(QObject):
    troubled = Signal(str)
    """Receives why the autosave could not be written or removed, or an empty text once it could."""

    def __init__(self, parent: QObject, document: SetDocument, data: Path) -> None:
        super().__init__(parent)
        self._document = document
        self._data = data
        self._autosave = Autosave(data)
        self._is_closed = False
        self._disk = ThreadPoolExecutor(1)  # One thread does its jobs in order, so no write outlives a removal.
        self._timer = timer(self, SOON_MS, self._start)
        self._retry = timer(self, RETRY_MS, self._start)
        document.changed.connect(self._changed)
        self.troubled.connect(self._retry_later)

    def reopen(self) -> str:
        """Open the newest set that was left unsaved, in place of the open one. Returns what to tell the user."""
        self._disk.submit(self._store, None).result()
        unsaved = self._autosave.take_over()
        if unsaved is None:
            return ""
        self._document.restore(unsaved)
        news = f"“{unsaved.title}” is back, with the changes that were not saved."
        if unsaved.unread:
            news += f" {counted(len(unsaved.unread), 'line')} could not be read, and will be saved with it unchanged."
        if waiting := self.waiting():
            news += f" The Set menu has {counted(waiting, 'more unsaved set')}."
        return news

    def waiting(self) -> int:
        return count_left(self._data)

    def flush(self) -> None:
        self._disk.submit(self._store, self._wanted()).result()

    def close(self) -> None:
        """The set has been saved or discarded by now."""
        self._is_closed = True
        self.flush()
        self._autosave.release()

    def _changed(self) -> None:
        if not self._document.unsaved:
            self.flush()
        elif not self._timer.isActive():  # Further changes do not put the timer back, so steady typing is written too.
            self._timer.start()

    def _retry_later(self, trouble: str) -> None:
        if trouble and not self._is_closed:
            self._retry.start()

    def _start(self) -> None:
        self._disk.submit(self._store, self._wanted())

    def _wanted(self) -> UnsavedSet | None:
        return self._document.as_unsaved() if self._document.unsaved and not self._is_closed else None

    def _store(self, unsaved: UnsavedSet | None) -> None:
        try:
            if unsaved:
                self._autosave.write(unsaved)
            else:
                self._autosave.remove()
        except Refused as error:
            self.troubled.emit(f"The set's autosave is not up to date: {error}.")
        else:
            self.troubled.emit("")
