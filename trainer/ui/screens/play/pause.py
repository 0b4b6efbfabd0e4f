"""The panel's page for a moment of a hand that waits for the learner: a move to make, or the hand in review."""

from functools import partial

from PySide6.QtCore import Signal

from trainer.study.rounds.round import BACK, STOP, Pause
from trainer.ui.preferences import Preferences
from trainer.ui.screens.play.chances import ChancesChart
from trainer.ui.widgets.boxes import Flow, Page
from trainer.ui.widgets.controls import Button, Label
from trainer.ui.widgets.option import Option


class PausePage(Page):
    chosen = Signal(int)

    def __init__(self, preferences: Preferences) -> None:
        super().__init__("The hand", margin=0)
        self.prompt = Label(role="heading")
        self._details = Label()
        self._lesson = Label(role="lesson")
        self._back = Flow(Button("Back (Backspace)", partial(self.chosen.emit, BACK), "quiet"))
        self.nudge = Label(role="error")
        self._heading = Label(role="muted")
        self.chart = ChancesChart(preferences)
        self._story = Label(role="hint")
        self._turns = Label()
        self._preferences = preferences
        self.stop = Option(partial(self.chosen.emit, STOP), "0", "Stop the game (or press Space)")
        self.fill(
            self.prompt,
            self._details,
            self._lesson,
            self._back,
            self.stop,
            self.nudge,
            self._heading,
            self.chart,
            self._turns,
            self._story,
            spacing=10,
        )

    def show_pause(self, pause: Pause) -> None:
        review = pause.review
        ruling = pause.event.told if pause.event and pause.event.of_a_ruling else ""
        self.prompt.say(ruling or pause.prompt)
        self._details.say("" if pause.is_lesson else pause.details)
        self._lesson.say(pause.details if pause.is_lesson else "")
        self._back.setVisible(pause.can_go_back)
        self.nudge.say("")
        self._story.say("" if ruling else self._story_of(pause))
        self.stop.setVisible(pause.can_stop)
        self.stop.setChecked(False)
        self._heading.say(review.heading if review else "")
        self._turns.say(" ".join(course.words for course in review.courses).strip() if review else "")
        self.chart.show_story(review)
        self.ensureVisible(0, 0)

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
