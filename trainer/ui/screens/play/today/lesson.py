"""A step's lesson: teaching cards on the table, one at a time."""

from functools import partial

from PySide6.QtCore import Qt

from trainer.study.visit.visit import Visit
from trainer.ui.preferences import Preferences
from trainer.ui.screens.play.today.side_page import SidePage
from trainer.ui.widgets.boxes import column, holding, row
from trainer.ui.widgets.controls import Button, Label
from trainer.ui.widgets.table import TableView


class LessonView(SidePage):
    def __init__(self, preferences: Preferences, visit: Visit) -> None:
        assert visit.lesson
        self.lesson = visit.lesson
        self.table = TableView(preferences)
        header = row(Label(self.lesson.walk.title, "heading"), Button("Back to today", visit.leave))
        header.setStretch(0, 1)
        side = column(header, self.table, spacing=8)
        side.setStretch(1, 1)
        go_back = partial(visit.turn_lesson, -1)
        self._back = Button("Back", go_back, "quiet")
        skip = Button("Skip the lesson", visit.end_lesson, "quiet")
        super().__init__(preferences, "Lesson", holding(side), Button("", visit.enter), self._back, skip)
        self.keys[Qt.Key.Key_Backspace] = go_back
        self.show_card()

    def show_card(self) -> None:
        cards = self.lesson.cards
        place = self.lesson.place
        card = cards[place]
        count = Label(f"Lesson, {place + 1} of {len(cards)}", "muted")
        self.words.fill(count, Label(card.title, "title"), Label(card.text, "reading"), spacing=10)
        self.table.show_scene(card.scene, lift=True)
        self.main.set_words("To the questions (Enter)" if place + 1 == len(cards) else "Next (Enter)")
        if place == 0 and self._back.hasFocus():
            self.main.setFocus()
        self._back.setVisible(place > 0)
        self.say(f"{card.title}. {card.text}")
