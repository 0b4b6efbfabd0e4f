"""The dealer's box: whole hands, the dealer's drills, and the two tests against the clock."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from trainer.engine.house import RULEBOOKS
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.drills import DRILLS, SKILLS
from trainer.quiz.drills.own_hand import NameHand
from trainer.quiz.play.tables import TABLE_KINDS
from trainer.study.rounds.dealers import AUDITION, Audition, Sprint, WholeHands, course
from trainer.study.rounds.round import Round
from trainer.ui.screens.screen import Screen, Services
from trainer.ui.widgets.boxes import Flow, Page, box, column, holding, offer, row
from trainer.ui.widgets.controls import Button, Combo, Label
from trainer.ui.widgets.mixbar import MixBar


class DealerScreen(Screen):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.mixbar = MixBar(self.preferences.settings, ("games", "seats"))
        self.mixbar.chosen.connect(lambda values: self.preferences.set(**values))
        self._book = Button("", self.wants_house_rules.emit)
        self.mixbar.add(self._book)
        self._kind = TABLE_KINDS["ordinary"]
        self.page = Page("The dealer's box", widest=84, margin=16)
        head = holding(row(Label("Dealer's box", "title", wrap=False), self.mixbar, spacing=20))
        head.setContentsMargins(18, 12, 16, 6)
        self.setLayout(column(head, self.page, spacing=0))

    @property
    def _mix(self) -> Mix:
        return replace(self.preferences.settings.mix, pitfalls=())

    def refresh(self) -> None:
        self.mixbar.show_settings(self.preferences.settings)
        book = next((name for name, house in RULEBOOKS.items() if house == self._mix.house), "your own")
        self._book.set_words(f"House rules: {book}")
        kinds = Combo(
            "Kind of table", partial(setattr, self, "_kind"), [(k.name, k) for k in TABLE_KINDS.values()], self._kind
        )
        rng = self.coach.rng
        hand = offer(
            "Run a hand",
            "From the antes to the pushed pot, with simulated players. It stops at every call that you would make, "
            "and deals one hand of each game chosen.",
            kinds,
            Button("Run a hand", partial(self._start, lambda mix: WholeHands(mix, self._kind, rng)), "primary"),
        )
        audition = offer(
            "Mock audition",
            f"{sum(AUDITION.values())} mixed questions on classic cards, with no feedback until the end. You get your "
            "accuracy and time by skill, and a PDF.",
            self._bests(Audition.mode, "right"),
            Button("Start the audition", partial(self._start, lambda mix: Audition(mix, rng)), "primary"),
        )
        sprint = offer(
            "Three-minute sprint",
            "Winners, bring-ins and first to act, as fast as you can. "
            "A right answer scores a point and a wrong one costs one, down to zero.",
            self._bests(Sprint.mode, "points"),
            Button("Start the sprint", partial(self._start, lambda mix: Sprint(mix, rng)), "primary"),
        )
        self.page.fill(
            Flow(hand, audition, sprint, spacing=12, tile=20),
            Label("Drill one thing", "heading"),
            Flow(*(self._drills(skill) for skill in SKILLS if skill != NameHand.skill), spacing=12, tile=15.5),
            keep_place=True,
        )

    def _start(self, make: Callable[[Mix], Round]) -> None:
        if self._mix.games:
            self.play(lambda: make(self._mix))
        else:
            self.tells.emit("Choose at least one game.")

    def _bests(self, mode: str, unit: str) -> QWidget:
        scores = self.coach.journal.scores(mode, course(self._mix))[:3]
        bests = ", ".join(f"{score.points} {unit} ({score.at.day} {score.at:%b})" for score in scores)
        return Label(f"Your best in these games: {bests}" if scores else "No score in these games yet.", "hint")

    def _drills(self, skill: str) -> QWidget:
        length = self.preferences.settings.length or None
        buttons = [
            Button(d.name, partial(self._start, partial(self._drill, d.id, length)))
            for d in DRILLS.values()
            if d.skill == skill
        ]
        return box(Label(skill, "strong"), Flow(*buttons), None)

    def _drill(self, ask: str, length: int | None, mix: Mix) -> Round:
        return self.coach.practice(replace(mix, asks=(ask,)), length, DRILLS[ask].name)
