"""Who is practising, and looking after their data."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu

from trainer.phrases import counted
from trainer.storage.export import export_csv
from trainer.ui.screens.screen import Screen
from trainer.ui.widgets import dialogs
from trainer.ui.widgets.boxes import Flow
from trainer.ui.widgets.controls import Button, Combo, add_item, menu_button
from trainer.ui.widgets.working import Working

BACKUP = "Progress backup"
ERASED = "The answers, bests and plan are erased."
FOR_GOOD = "from the automatic backups too. This cannot be undone, except from a backup that you saved yourself."


class LearnerBar(Flow):
    switched = Signal()
    """Another learner's progress is now the one in use, or this one's has been replaced."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._store = screen.store
        self.learners = Combo("Learner", self._switch)
        self.new = Button("New learner…", self._add)
        self.data = menu_button("Manage", self._fill_menu)
        super().__init__(self.learners, self.new, self.data)

    def refresh(self) -> None:
        self.learners.fill([(name, learner) for learner, name in self._store.learners().items()], self._store.learner)

    def _fill_menu(self, menu: QMenu) -> None:
        for words, action in (
            ("Rename this learner…", self._rename),
            ("Export answers to CSV…", self._export),
            ("Back up all learners…", self._back_up),
            ("Restore a backup…", self._restore),
            ("Reset this learner…", self._reset),
            ("Delete this learner…", self._delete),
        ):
            add_item(menu, words, partial(self._screen.attempt, action))

    def _switch(self, learner: int) -> None:
        self._store.learner = learner
        self._screen.preferences.set(learner=self._store.learner)
        self.switched.emit()

    def _add(self) -> None:
        if (name := dialogs.ask_text(self, "New learner", "Name:")) is not None:
            self._screen.attempt(lambda: self._switch(self._store.add_learner(name)))

    def _rename(self) -> None:
        if (name := dialogs.ask_text(self, "Rename", "Name:", self.learners.currentText())) is not None:
            self._store.rename(name)
            self._screen.refresh()

    def _working(self, words: str, steps: int = 0) -> Working:
        return Working(self._screen, words, self._screen.refuse, steps)

    def _answers(self) -> int:
        return sum(tally.answers for tally in self._store.tallies())

    def _export(self) -> None:
        if path := dialogs.choose_save_path(self, "Export answers", "lowball-answers.csv", "Spreadsheet"):
            working = self._working("Exporting the answers…", self._answers())
            working.run(
                export_csv(self._store, path, working.step),
                lambda count: self._tell(f"Exported {counted(count, 'answer')} to {path}."),
            )

    def _back_up(self) -> None:
        suggested = f"lowball-backup-{self._screen.coach.now():%Y-%m-%d}.db"
        if path := dialogs.choose_save_path(self, "Back up", suggested, BACKUP):
            self._working("Backing up…").run_to_the_end(
                partial(self._store.database.back_up, path),
                lambda _: self._tell(f"Every learner's progress is backed up in {path}, with the class."),
            )

    def _restore(self) -> None:
        def done(path: Path, kept: Path) -> None:
            self._changed(f"Restored {path.name}. What it replaced is kept in {kept}.")

        for path in dialogs.choose_files(self, "Restore a backup", f"{BACKUP} (*.db)"):
            warning = f"Replace every learner's progress and the class with {path.name}? A copy of them is kept."
            if dialogs.confirm(self, "Restore", warning, ["Restore"]):
                restore = partial(self._store.database.restore, path, self._screen.coach.now())
                self._working("Restoring…").run_to_the_end(restore, partial(done, path))

    def _reset(self) -> None:
        name = self.learners.currentText()
        answers = counted(self._answers(), "answer")
        warning = f"Reset “{name}”? This erases {answers}, any bests and the plan, {FOR_GOOD}"
        if dialogs.confirm(self, "Reset progress", warning, ["Reset"]):
            self._working("Erasing…").run_to_the_end(
                self._store.reset,
                lambda left: self._changed(f"Reset “{name}”. {left or ERASED}"),
            )

    def _delete(self) -> None:
        name = self.learners.currentText()
        answers = counted(self._answers(), "answer")
        was_last = self.learners.count() == 1

        def done(left: str) -> None:
            successor = self._store.learners()[self._store.learner]
            who = "A new learner" if was_last else "Another learner"
            self._changed(f"Deleted “{name}”. {left or ERASED} {who}, “{successor}”, takes over.")

        warning = f"Delete “{name}”? This erases the name, {answers}, any bests and the plan, {FOR_GOOD}"
        if dialogs.confirm(self, "Delete learner", warning, ["Delete"]):
            self._working("Erasing…").run_to_the_end(self._store.delete, done)

    def _changed(self, outcome: str) -> None:
        self._tell(outcome)
        self._switch(self._store.learner)

    def _tell(self, outcome: str) -> None:
        """Tell the outcome after any recovery that the work set off, which a word of success must not hide."""
        self._screen.tells.emit(f"{self._store.database.take_news()} {outcome}".strip())
