"""The row over the table: a door's pickers or a round's title, and the way back."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from trainer.storage.settings import Settings
from trainer.study.plan.guide import FOCUSES
from trainer.study.visit.visit import Doorway, Visit
from trainer.ui.widgets.boxes import row
from trainer.ui.widgets.controls import Button, Label, add_item, menu_button
from trainer.ui.widgets.mixbar import PICKERS, MixBar


class Header(QWidget):
    def __init__(self, settings: Settings, visit: Visit, leave: Callable[[], object]) -> None:
        super().__init__()
        self._visit = visit
        self.focus = menu_button("", self._fill_focuses)
        self.mixbar = MixBar(settings, lambda: visit.guide().plan, PICKERS, self.focus)
        self._title = Label(role="heading")
        self._back = Button("", leave)
        line = row(self._title, self.mixbar, self._back)
        line.setStretch(0, 1)
        line.setStretch(1, 1)
        line.setAlignment(self._back, Qt.AlignmentFlag.AlignTop)
        self.setLayout(line)

    def show_round(self, settings: Settings, way_back: str) -> None:
        visit = self._visit
        self._back.set_words(way_back)
        self._title.say(visit.round.title if visit.round and not visit.door else "")
        self.mixbar.show_settings(settings)
        self.mixbar.setVisible(bool(visit.door))
        for name, picker in self.mixbar.buttons.items():
            picker.setVisible(name == "games" or (visit.door is Doorway.QUIZ and not visit.focus))
        self.focus.setVisible(visit.door is Doorway.QUIZ)
        self.focus.set_words(FOCUSES[visit.focus])
        self.focus.setAccessibleName(f"Quiz me on: {FOCUSES[visit.focus]}")

    def _fill_focuses(self, menu: QMenu) -> None:
        guide = self._visit.guide()
        for focus, words in FOCUSES.items():
            has_work = guide.has_work(self.mixbar.settings.mix, focus)
            words = words if has_work else f"{words}: nothing so far"
            add_item(menu, words, partial(self._visit.quiz, focus), focus == self._visit.focus).setEnabled(has_work)
