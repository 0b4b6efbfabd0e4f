"""The row over the table: free practice's pickers or a round's title, and the way back."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from trainer.storage.settings import Settings
from trainer.study.rounds.path import PathRound
from trainer.study.rounds.round import Round
from trainer.ui.widgets.boxes import column, holding, row
from trainer.ui.widgets.controls import Button, Label
from trainer.ui.widgets.mixbar import MixBar


class Header(QWidget):
    def __init__(self, settings: Settings, leave: Callable[[], object], teach: Callable[[], object]) -> None:
        super().__init__()
        self.mixbar = MixBar(settings)
        self._title = Label(role="heading")
        self.mixbar.add(Button("Back to today", leave))
        self.games = MixBar(settings, ("games",))
        self.games.add(Button("Back to today", leave))
        self._lesson = Button("Lesson", teach, "quiet")
        line = row(self._title, self._lesson, Button("Back to today", leave))
        line.setStretch(0, 1)
        self._named = holding(line)
        self.setLayout(column(self.mixbar, self.games, self._named))

    def show_round(self, current: Round | None, settings: Settings, is_seated: bool) -> None:
        """`is_seated` says that the learner has taken a seat at the picked games, so only the games picker shows."""
        is_practice = current is None or current.is_practice
        self.mixbar.show_settings(settings)
        self.games.show_settings(settings)
        self._title.setText(current.title if current else "")
        self.mixbar.setVisible(is_practice and not is_seated)
        self.games.setVisible(is_seated)
        self._named.setVisible(not is_practice and not is_seated)
        self._lesson.setVisible(isinstance(current, PathRound))
