"""The panel's page for a moment of a hand that waits for the learner: a move to make, or the hand in review."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal

from trainer.quiz.model.scene import BURNS
from trainer.study.rounds.turns import BACK, STOP, Pause
from trainer.ui.preferences import Preferences
from trainer.ui.screens.play.chances import ChancesChart
from trainer.ui.widgets.boxes import Flow, Page, column, holding
from trainer.ui.widgets.controls import Button, Label
from trainer.ui.widgets.option import Option

if TYPE_CHECKING:
    from trainer.quiz.play.story import Review


class PausePage(Page):
    chosen = Signal(int)

    def __init__(self, preferences: Preferences) -> None:
        super().__init__("The hand", margin=0)
        self.prompt = Label(role="heading")
        self._details = Label()
        self._lesson = Label(role="lesson")
        self._back = Flow(Button("Back (Backspace)", partial(self.chosen.emit, BACK), "quiet"))
        self.nudge = Label(role="error")
        self._blunder_title = Label(role="error")
        self._blunder_words = Label()
        self._blunder = holding(column(self._blunder_title, self._blunder_words, spacing=4, margin=10), "wrong")
        self._price = Label()
        self._heading = Label(role="muted")
        self.chart = ChancesChart(preferences)
        self._story = Label(role="hint")
        self._turns = Label()
        self._preferences = preferences
        self.stop = Option(partial(self.chosen.emit, STOP), "0", "Stop the game (or press Space)")
        self.burns = Option(partial(self.chosen.emit, BURNS), str(BURNS), "It is the burn cards")
        self.fill(
            self.prompt,
            self._details,
            self._lesson,
            self._back,
            self.stop,
            self.burns,
            self.nudge,
            self._blunder,
            self._price,
            self._turns,
            self._heading,
            self.chart,
            self._story,
            spacing=10,
        )

    def show_pause(self, pause: Pause) -> None:
        self.prompt.say(pause.prompt)
        self._details.say("" if pause.is_lesson else pause.details)
        self._lesson.say(pause.details if pause.is_lesson else "")
        self._back.setVisible(pause.can_go_back)
        self.nudge.say("")
        self._story.say(self._story_of(pause))
        self.stop.setVisible(pause.can_stop)
        self.stop.setChecked(False)
        self.burns.setVisible(BURNS in pause.seats)
        self.burns.setChecked(False)
        self._show_review(pause.review)
        self.ensureVisible(0, 0)

    def _show_review(self, review: "Review | None") -> None:
        blunder = review.blunder if review else None
        chart = review.chart if review else None
        self._blunder.setVisible(bool(blunder))
        self._blunder_title.say(blunder.title if blunder else "")
        self._blunder_words.say(blunder.words if blunder else "")
        self._price.say(review.price if review else "")
        self._heading.say(chart.heading if chart else "")
        self._turns.say(review.turns if review else "")
        self.chart.show_chart(chart)

    def _story_of(self, pause: Pause) -> str:
        """A dealer who is watching for mistakes must read the table, and is told nothing unless they ask for words."""
        in_words = self._preferences.settings.words or bool(pause.scene.own_seat)
        if pause.event and (in_words or not pause.can_stop):
            return pause.event.told
        return pause.story if in_words else ""

    def refuse(self, words: str) -> None:
        self.nudge.say(words)
        if (body := self.widget()) and (layout := body.layout()):
            layout.activate()
            body.adjustSize()
        self.ensureWidgetVisible(self.nudge, 0, 0)
