"""The set that is being built: its questions as a list model, with undo and a file."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt, Signal

from trainer.engine.errors import Refused
from trainer.formats.chat import in_a_line
from trainer.formats.sets import MAX_QUESTIONS, Entry, QuestionSet
from trainer.quiz.model.question import Question
from trainer.storage.autosave import Stamp, UnsavedSet
from trainer.storage.files import save_set

UNDO_STEPS = 200
Index = QModelIndex | QPersistentModelIndex


class State(NamedTuple):
    entries: tuple[Entry, ...] = ()
    row: int = -1
    """Where the last change was made."""
    noting: bool = False
    """Whether that change was to the note, so that more typing joins it."""


def _stamp(path: Path | None) -> Stamp:
    with suppress(OSError):
        if path:
            return (status := path.stat()).st_mtime_ns, status.st_size
    return None


class SetDocument(QAbstractListModel):
    changed = Signal(int)
    """The row to show."""
    opening = Signal()
    """Questions from a file are about to be shown."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._start(QuestionSet([], []), None, "")

    def _start(self, found: QuestionSet, path: Path | None, title: str) -> None:
        self._states = [State(tuple(found.entries), 0)]
        self._at = 0
        self._saved: tuple[Entry, ...] | None = self.entries
        """None for a set from an autosave, which no undo can bring back to what was saved."""
        self._marked: list[Entry] = []
        """Each form that one entry has had, so that it is found again after a move, a note or an undo."""
        self._unread = [problem.text for problem in found.problems if problem.text and path]
        self.path = path
        self._title = title
        self._on_disk = _stamp(path)

    def load(self, found: QuestionSet, path: Path | None, title: str = "") -> None:
        """With no path, saving asks for one."""
        if found.entries:
            self.opening.emit()
        self.beginResetModel()
        self._start(found, path, title)
        self._end_loading()

    def restore(self, unsaved: UnsavedSet) -> None:
        self.opening.emit()
        self.beginResetModel()
        self._start(QuestionSet(list(unsaved.entries), []), unsaved.path, unsaved.title)
        self._saved = None
        self._unread = list(unsaved.unread)
        self._on_disk = unsaved.stamp
        self._end_loading()

    def as_unsaved(self) -> UnsavedSet:
        return UnsavedSet(self.entries, self._unread, self.title, self.path, self._on_disk)

    def _end_loading(self) -> None:
        self.endResetModel()
        self.changed.emit(0)

    @property
    def entries(self) -> tuple[Entry, ...]:
        return self._states[self._at].entries

    @property
    def questions(self) -> list[Question]:
        return [entry.question for entry in self.entries]

    @property
    def title(self) -> str:
        return self.path.stem if self.path else self._title or "New set"

    @property
    def unsaved(self) -> bool:
        return self.entries is not self._saved and (self.entries != () or self._saved != ())

    @property
    def changed_elsewhere(self) -> bool:
        """Whether something else has written to its file since it was opened or saved here."""
        return _stamp(self.path) not in (self._on_disk, None)

    def save(self, path: Path) -> None:
        save_set(path, self.entries, self._unread)
        self.path = path
        self._saved = self.entries
        self._on_disk = _stamp(path)
        self._states[self._at] = self._states[self._at]._replace(noting=False)
        self.changed.emit(-1)

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent is not None and parent.isValid() else len(self.entries)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role != Qt.ItemDataRole.DisplayRole or not 0 <= index.row() < len(self.entries):
            return None
        return f"{index.row() + 1}. " + in_a_line(self.entries[index.row()].question, "\n")

    # Changes

    def add(self, entries: Sequence[Entry]) -> None:
        if len(self.entries) + len(entries) > MAX_QUESTIONS:
            raise Refused(f"nothing was added, as a set holds {MAX_QUESTIONS:,} questions at most")
        if entries:
            self._push(State((*self.entries, *entries), len(self.entries)))

    def remove(self, row: int) -> None:
        self._push(State(self.entries[:row] + self.entries[row + 1 :], row))

    def mark(self, row: int | None) -> None:
        self._marked = [] if row is None else [self.entries[row]]

    @property
    def marked_row(self) -> int | None:
        forms = set(map(id, self._marked))
        return next((row for row, entry in enumerate(self.entries) if id(entry) in forms), None)

    def put(self, row: int, question: Question) -> None:
        """Put a question in place of the one there, whose note and unknown keys it keeps."""
        self._push(State(self._swapped(row, self.entries[row].mended(question)), row))

    def _swapped(self, row: int, entry: Entry) -> tuple[Entry, ...]:
        if any(form is self.entries[row] for form in self._marked):
            self._marked.append(entry)
        return (*self.entries[:row], entry, *self.entries[row + 1 :])

    def move(self, row: int, to: int) -> None:
        if 0 <= to < len(self.entries) and to != row:
            entries = list(self.entries)
            entries.insert(to, entries.pop(row))
            self._push(State(tuple(entries), to))

    def set_note(self, row: int, note: str) -> None:
        entry = self.entries[row]
        noted = entry._replace(question=replace(entry.question, note=note))
        state = State(self._swapped(row, noted), row, noting=True)
        last = self._states[self._at]
        joins_the_last = last.noting and last.row == row
        start = self._at if joins_the_last else self._at + 1
        self._states[start:] = [state]
        self._at = len(self._states) - 1
        self.changed.emit(-1)

    def can_step(self, step: int) -> bool:
        return 0 <= self._at + step < len(self._states)

    def step(self, step: int) -> None:
        """Undo with -1, and redo with 1."""
        if self.can_step(step):
            row = self._states[max(self._at, self._at + step)].row
            self._go(self._states, self._at + step, row)

    def _push(self, state: State) -> None:
        states = [*self._states[: self._at + 1], state][-UNDO_STEPS:]
        self._go(states, len(states) - 1, state.row)

    def _go(self, states: list[State], at: int, row: int) -> None:
        self.beginResetModel()
        self._states = states
        self._at = at
        self.endResetModel()
        self.changed.emit(min(row, len(self.entries) - 1))
