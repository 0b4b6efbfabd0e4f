"""The dealer's box: whole hands, the dealer's drills, and the two tests against the clock."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from trainer.engine.house import RULEBOOKS
from trainer.phrases import uncapital
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.drafters.betting import STAKES
from trainer.quiz.drills.own_hand import NameHand
from trainer.quiz.kinds import DRILLS, SKILLS
from trainer.quiz.play.tables import TABLE_KINDS, TableKind
from trainer.storage.settings import PASS_MARKS, Settings
from trainer.study.rounds.audition import QUESTIONS, Audition
from trainer.study.rounds.round import Round
from trainer.study.rounds.sprint import HOW, Sprint, course
from trainer.ui.screens.group.codes import enter_code
from trainer.ui.screens.screen import Screen, Services
from trainer.ui.widgets.boxes import Flow, Page, column, holding, offer, row
from trainer.ui.widgets.controls import Button, Combo, Label
from trainer.ui.widgets.mixbar import MixBar

BESTS_SHOWN = 3
MISTAKES = {
    0: "No mistakes",
    25: "A mistake in 1 hand of 4",
    50: "A mistake in half the hands",
    75: "A mistake in 3 hands of 4",
}


class DealerScreen(Screen):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        settings = self.preferences.settings
        self.mixbar = MixBar(settings, self.store.plan, ("games", "seats"))
        self.mixbar.chosen.connect(self._choose)
        self._planned = Mix()
        self._chosen: dict[str, Any] = {}
        """What the pickers here have changed of the plan's games. Neither the plan nor Quiz me is touched by it."""
        self._ask = ""
        limits = [("Varied stakes", 0)]
        limits += [(f"Limit {stakes.small}/{stakes.big}", stakes.small) for stakes in sorted(STAKES)]
        self._book = Button("", self.wants_house_rules.emit)
        self.mixbar.add(Combo("Stakes", lambda small: self.preferences.set(stakes=small), limits, settings.stakes))
        self.mixbar.add(self._book)
        self._kind = TABLE_KINDS["ordinary"]
        self.page = Page("The dealer's box", widest=70, margin=16)
        head = holding(row(Label("Dealer's box", "title", wrap=False), self.mixbar, spacing=20))
        head.setContentsMargins(18, 12, 16, 6)
        self.setLayout(column(head, self.page, spacing=0))
        self._shown: object = None

    def _choose(self, values: dict[str, Any]) -> None:
        self._chosen |= values
        self.refresh()

    @property
    def _settings(self) -> Settings:
        games = [game.id for game in self._planned.games]
        planned = replace(self.preferences.settings, games=games, deals=dict(self._planned.deals), seats=0, pitfall="")
        return replace(planned, **self._chosen)

    @property
    def _mix(self) -> Mix:
        settings = self._settings
        stakes = next((each for each in STAKES if each.small == settings.stakes), None)
        return replace(settings.mix, stakes=stakes)

    def refresh(self) -> None:
        planned = self.guide().mix
        if (planned.games, planned.deals) != (self._planned.games, self._planned.deals):
            self._chosen = {}
        self._planned = planned
        self.mixbar.show_settings(self._settings)
        book = next((name for name, house in RULEBOOKS.items() if house == self._mix.house), "your own")
        self._book.set_words(f"House rules: {book}")
        audition_bests = self._bests(Audition.mode, "right")
        sprint_bests = self._bests(Sprint.mode, "points")
        shown = (self._mix, audition_bests, sprint_bests)
        if shown == self._shown:  # The page is left as it is, so that a picker on it keeps its focus.
            return
        self._shown = shown
        offers = (self._hands(), self._drills(), self._audition(audition_bests), self._sprint(sprint_bests))
        self.page.fill(Flow(*offers, spacing=12, tile=28), keep_place=True)

    def _hands(self) -> QWidget:
        def start(mix: Mix) -> Round:
            return self.coach.whole_hands(mix, self._kind, self.preferences.settings.mistakes / 100)

        kinds = [(kind.name, kind) for kind in TABLE_KINDS.values()]
        rates = [(words, rate) for rate, words in MISTAKES.items()]
        chosen_rate = self.preferences.settings.mistakes
        return offer(
            "Run a hand",
            "From the antes to the pushed pot. With mistakes on, you take over in mid-hand and have to spot them.",
            Combo("Kind of table", self._choose_kind, kinds, self._kind),
            Combo("Mistakes", lambda rate: self.preferences.set(mistakes=rate), rates, chosen_rate),
            *self._starter("Run a hand", start),
        )

    def _choose_kind(self, kind: TableKind) -> None:
        self._kind = kind

    def _audition(self, bests: str) -> QWidget:
        def start(mix: Mix) -> Round:
            return Audition.fresh(mix, self.preferences.settings.pass_mark, self.coach.rng)

        marks = [(f"Pass mark {mark}%", mark) for mark in PASS_MARKS]
        return offer(
            "Mock audition",
            f"{QUESTIONS} questions, with two whole hands and no feedback until the end.",
            Label(bests, "hint"),
            Combo(
                "Pass mark",
                lambda mark: self.preferences.set(pass_mark=mark),
                marks,
                self.preferences.settings.pass_mark,
            ),
            Button("Repeat one by its code…", partial(enter_code, self)),
            *self._starter("Start the audition", start),
        )

    def _sprint(self, bests: str) -> QWidget:
        return offer(
            "Three-minute sprint",
            HOW,
            Label(bests, "hint"),
            *self._starter("Start the sprint", lambda mix: Sprint(mix, self.coach.rng)),
        )

    def _starter(self, words: str, make: Callable[[Mix], Round]) -> list[QWidget]:
        button = Button(words, lambda: self.play(lambda: make(self._mix)), "primary")
        if self._mix.games:
            return [button]
        reason = "Choose at least one game."
        button.refuse(reason)
        return [Label(reason, "hint"), button]

    def _bests(self, mode: str, unit: str) -> str:
        scores = self.coach.journal.scores(mode, course(self._mix))[:BESTS_SHOWN]
        bests = ", ".join(f"{score.points} {unit} ({score.at.day} {score.at:%b})" for score in scores)
        return f"Your best in these games: {bests}" if scores else "No score in these games yet."

    def _drills(self) -> QWidget:
        def start(mix: Mix) -> Round:
            length = self.preferences.settings.length or None
            return self.coach.practice(replace(mix, asks=(picker.value,)), length, DRILLS[picker.value].name)

        drills = sorted(DRILLS.values(), key=lambda drill: SKILLS.index(drill.skill))
        mix = self._mix if self._mix.games else self._planned
        offered = [
            (f"{drill.skill}: {uncapital(drill.name)}", drill.id)
            for drill in drills
            if drill.skill != NameHand.skill and not replace(mix, asks=(drill.id,)).refusal()
        ]
        picker = Combo("Drill", self._choose_drill, offered, self._ask)
        words = "A round of one kind of question, with every miss explained."
        return offer("Drill one thing", words, picker, *self._starter("Start the drill", start))

    def _choose_drill(self, ask: str) -> None:
        self._ask = ask
