"""Choosing what to deal, for a set or for a quiz code."""

from dataclasses import replace

from PySide6.QtWidgets import QDialog, QSpinBox

from trainer.phrases import sentence
from trainer.quiz.dealing.mix import Mix, MixDealer
from trainer.quiz.model.question import Question
from trainer.quiz.model.search import Search
from trainer.ui.screens.screen import Screen
from trainer.ui.widgets import dialogs
from trainer.ui.widgets.boxes import Flow, column, row
from trainer.ui.widgets.controls import Button, Label
from trainer.ui.widgets.mixbar import MixBar
from trainer.ui.widgets.working import Working

MAX_AT_ONCE = 1_000


class MixDialog(QDialog):
    def __init__(self, screen: Screen, title: str, verb: str, most: int) -> None:
        super().__init__(screen)
        self.setWindowTitle(verb)
        settings = replace(screen.preferences.settings, pitfall="")
        self.mixbar = MixBar(settings, screen.store.plan, ("games", "asks", "seats", "pitfall"))
        self.mixbar.chosen.connect(self._check)
        self.count = QSpinBox()
        self.count.setRange(1, most)
        self.count.setValue(10)
        self.count.setAccessibleName("Number of questions")
        self._fault = Label(role="error")
        self.go = Button(verb, self.accept, "primary")
        self.go.setDefault(True)
        counting = Flow(Label(f"Questions, up to {most:,}", wrap=False), self.count)
        self.setLayout(
            column(
                Label(title, "heading"),
                self.mixbar,
                counting,
                self._fault,
                None,
                row(None, Button("Cancel", self.reject), self.go),
                margin=16,
            )
        )
        dialogs.size_in_ems(self, 44, 20)
        self._check()

    def _check(self) -> None:
        reason = self.mixbar.settings.mix.refusal()
        self._fault.say(sentence(reason) if reason else "")
        self.go.setEnabled(not reason)


def choose_mix(screen: Screen, title: str, verb: str, most: int) -> tuple[Mix, int] | None:
    dialog = MixDialog(screen, title, verb, most)
    return (dialog.mixbar.settings.mix, dialog.count.value()) if dialogs.run(dialog) else None


def generate(screen: Screen) -> None:
    if chosen := choose_mix(screen, "Deal questions for the set", "Deal", MAX_AT_ONCE):
        dealer = MixDealer(chosen[0], screen.coach.rng)
        working = Working(screen, "Dealing…", screen.refuse, chosen[1])

        def deal(count: int) -> Search[list[Question]]:
            questions = []
            for _ in range(count):
                questions.append((yield from dealer.search()).question)
                working.step()
            return questions

        working.run(deal(chosen[1]), screen.wants_in_set.emit)
