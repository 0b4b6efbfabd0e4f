"""The row over the table: free practice's pickers or a round's title, and the way back."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from trainer.storage.settings import Settings
from trainer.study.rounds.path import PathRound
from trainer.study.rounds.round import Round
from trainer.ui.widgets.boxes import row
from trainer.ui.widgets.controls import Button, Label
from trainer.ui.widgets.mixbar import MixBar


class Header(QWidget):
    def __init__(self, settings: Settings, leave: Callable[[], object], teach: Callable[[], object]) -> None:
        super().__init__()
        self.mixbar, self._title = MixBar(settings), Label(role="heading")
        self._lesson, back = Button("Lesson", teach, "quiet"), Button("Back to today", leave)
        self.setLayout(line := row(self.mixbar, self._title, self._lesson, back))
        line.setStretch(0, 1)
        line.setStretch(1, 1)
        line.setAlignment(back, Qt.AlignmentFlag.AlignTop)

    def show_round(self, current: Round | None) -> None:
        self._title.say(current.title if current else "")
        self.mixbar.setVisible(current is None or current.is_practice)
        self._lesson.setVisible(isinstance(current, PathRound))
