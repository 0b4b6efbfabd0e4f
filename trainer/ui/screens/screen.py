"""What every screen can ask of the window."""

from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from trainer.engine.errors import Refused
from trainer.engine.game import Game
from trainer.phrases import sentence
from trainer.quiz.model.pitfall import Pitfall
from trainer.quiz.model.question import Question
from trainer.storage.store import Store
from trainer.study.coach import Coach
from trainer.study.plan.guide import Guide
from trainer.study.rounds.round import Round
from trainer.ui.preferences import Preferences


class Services(NamedTuple):
    preferences: Preferences
    coach: Coach
    store: Store


class Screen(QWidget):
    wants_round = Signal(object)
    wants_quiz = Signal(str)
    wants_checker = Signal(object)
    wants_lesson = Signal(str)
    wants_in_set = Signal(list)
    wants_screen = Signal(str)
    wants_house_rules = Signal()
    tells = Signal(str)
    learner_changed = Signal()

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.preferences, self.coach, self.store = services

    def refresh(self) -> None:
        """Called each time that the screen is shown, and when the look changes while it is."""

    def take_focus(self) -> None:
        self.setFocus()

    def current_question(self) -> Question | None:
        """The question that Copy would take."""
        return None

    def question_to_reveal(self) -> Question | None:
        """The question to hand to a screen that will show its answer."""
        return self.current_question()

    def may_close(self) -> bool:
        return True

    def close_down(self) -> None:
        """Called once every screen has agreed that the window may close."""

    def guide(self) -> Guide:
        """The learner's plan, and where they stand in it just now."""
        settings = self.preferences.settings
        return Guide(self.coach, self.store.plan(), settings.mix, settings.pass_mark)

    def attempt(self, action: Callable[[], object]) -> bool:
        """Do the action, or tell the user why it cannot be done. Returns whether it was done."""
        try:
            action()
        except Refused as error:
            self.refuse(str(error))
            return False
        return True

    def refuse(self, cause: str) -> None:
        self.tells.emit(sentence(cause.rstrip(".")))

    def play(self, make: Callable[[], Round]) -> None:
        self.attempt(lambda: self.wants_round.emit(make()))

    def quiz(self, focus: str = "", **pickers: Any) -> None:
        """Set Quiz me's pickers, and open it."""
        self.preferences.set(**pickers)
        self.wants_quiz.emit(focus)

    def drill(self, game: Game, pitfall: Pitfall) -> None:
        self.play(lambda: self.coach.drill(self.preferences.settings.mix, game, pitfall))
