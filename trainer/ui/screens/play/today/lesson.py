"""A step's lesson: teaching cards on the table, one at a time."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt

from trainer.study.lessons.teaching import lesson
from trainer.study.rounds.path import PathRound
from trainer.ui.preferences import Preferences
from trainer.ui.screens.play.today.side_page import SidePage
from trainer.ui.widgets.boxes import column, holding, row
from trainer.ui.widgets.controls import Button, Label
from trainer.ui.widgets.table import TableView


class LessonView(SidePage):
    def __init__(
        self, preferences: Preferences, walk: PathRound, done: Callable[[], object], leave: Callable[[], object]
    ) -> None:
        self.table, self._done = TableView(preferences), done
        self.cards, self.place = lesson(walk.mix, walk.game, walk.step.id), 0
        header = row(Label(walk.title, "heading"), Button("Back to today", leave))
        header.setStretch(0, 1)
        side = column(header, self.table, spacing=8)
        side.setStretch(1, 1)
        self._back = Button("Back", partial(self._turn, -1), "quiet")
        buttons = Button("", partial(self._turn, 1)), self._back, Button("Skip the lesson", done, "quiet")
        super().__init__(preferences, "Lesson", holding(side), *buttons)
        self.keys[Qt.Key.Key_Backspace] = partial(self._turn, -1)
        self._turn(0)

    def _turn(self, step: int) -> None:
        if self.place + step == len(self.cards):
            self._done()
            return
        self.place = max(self.place + step, 0)
        card, is_last = self.cards[self.place], self.place + 1 == len(self.cards)
        place = Label(f"Lesson, {self.place + 1} of {len(self.cards)}", "muted")
        self.words.fill(place, Label(card.title, "title"), Label(card.text, "reading"), spacing=10)
        self.table.show_scene(card.scene, lift=True)
        self.main.set_words("To the questions (Enter)" if is_last else "Next (Enter)")
        if not self.place and self._back.hasFocus():
            self.main.setFocus()
        self._back.setVisible(self.place > 0)
        self.say(f"{card.title}. {card.text}")
