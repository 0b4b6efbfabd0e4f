"""The table screen: practice by default, and any other round that is started elsewhere."""

from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QSizePolicy, QStackedLayout

from trainer.quiz.dealing.mix import Mix
from trainer.quiz.model.question import Question
from trainer.study.rounds.round import Round
from trainer.study.sitting.sitting import Sitting
from trainer.ui.screens.play.view import SittingView
from trainer.ui.screens.screen import Screen, Services
from trainer.ui.widgets.boxes import Page, column, holding, row
from trainer.ui.widgets.controls import Button, Label
from trainer.ui.widgets.mixbar import MixBar

SETTLE_MS = 1_500


class PlayScreen(Screen):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.mixbar = MixBar(self.preferences.settings)
        self.mixbar.chosen.connect(self._choose)
        self._title = Label(role="heading")
        self.leave = Button("Back to practice", lambda: self.practise() if self.may_leave_round() else None)
        self._named = holding(row(self._title, self.leave))
        self._title.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.view = SittingView(self.preferences, holding(column(self.mixbar, self._named)), self.wants_lesson.emit)
        self.view.finished.connect(self._finished)
        self.view.wants_checker.connect(self.wants_checker)
        self.view.refused.connect(self.refuse)
        self.summary: Page | None = None
        self._stack = QStackedLayout(self)
        self._stack.addWidget(self.view)
        self._practising: object = None
        """What the practice on the table was set up from, or None during any other round."""

    @property
    def round(self) -> Round | None:
        return self.view.sitting.round if self.view.sitting else None

    def practise(self) -> None:
        settings = self.preferences.settings
        self.mixbar.show_settings(settings)
        if not self.attempt(lambda: self.begin(self.coach.practice(settings.mix, settings.length or None))):
            self.begin(None)

    def begin(self, new: Round | None) -> None:
        is_practice = new is None or new.is_practice
        self._practising = self._setup() if is_practice else None
        self.mixbar.setVisible(is_practice)
        self._named.setVisible(not is_practice)
        self._title.setText(new.title if new else "")
        self._stack.setCurrentWidget(self.view)
        if self.summary:
            self._stack.removeWidget(self.summary)
            self.summary.deleteLater()
            self.summary = None
        self.view.start(Sitting(self.coach, new) if new else None)

    def refresh(self) -> None:
        if self._practising not in (None, self._setup()):
            self.practise()
        elif self.summary:
            self._summarise()
        elif not QApplication.activePopupWidget():
            self.view.setFocus()

    def current_question(self) -> Question | None:
        return self.view.sitting.question if self.view.sitting else None

    def question_to_reveal(self) -> Question | None:
        return self.view.sitting.give_away() if self.view.sitting else None

    def may_leave_round(self) -> bool:
        """A test that is under way is not dropped without asking."""
        running = self.round
        if not running or not running.against_the_clock or not running.results or self.summary:
            return True
        from trainer.ui.widgets.dialogs import confirm

        return bool(confirm(self.window(), "Leave the test", f"Leave “{running.title}” unfinished?", ["Leave"]))

    def _setup(self) -> tuple[Mix, int]:
        return self.preferences.settings.mix, self.preferences.settings.length

    def _choose(self, values: dict[str, Any]) -> None:
        self.tells.emit("")
        self.preferences.set(**values)

    def _finished(self) -> None:
        self._summarise()
        self.store.database.back_up_daily(self.coach.now())

    def _summarise(self) -> None:
        from trainer.ui.screens.play.summary import Summary

        assert self.round
        old, words = self.summary, "Change the practice" if self._practising else "Back to practice"
        self.summary = summary = Summary(self, self.round, Button(words, self.practise))
        self._stack.addWidget(summary)
        self._stack.setCurrentWidget(summary)
        if old:
            self._stack.removeWidget(old)
            old.deleteLater()
        # When time runs out, the next Enter was meant for a hand, and must not skip the score.
        QTimer.singleShot(SETTLE_MS, summary, summary.greet) if self.round.time_limit else summary.greet()
