"""The look of the app, and the rules of the house."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from PySide6.QtCore import QPoint, QTimer
from PySide6.QtWidgets import QCheckBox, QWidget

from trainer.engine.games import GAMES
from trainer.engine.house import HOUSE_RULES, RULEBOOKS, House, HouseRule
from trainer.phrases import capital
from trainer.quiz.scenes import scene_of
from trainer.storage.folders import data_folder
from trainer.storage.settings import ZOOMS
from trainer.study.lessons.passages import notes
from trainer.ui.screens.screen import Screen, Services
from trainer.ui.widgets.boxes import Flow, Page, box, column, holding
from trainer.ui.widgets.controls import Combo, Label, check_box
from trainer.ui.widgets.option import Option
from trainer.ui.widgets.strip import HandStrip

_CHOICES: dict[str, tuple[str, Iterable[tuple[str, Any]]]] = {
    "theme": ("Theme", [("As the system", "system"), ("Light", "light"), ("Dark", "dark")]),
    "zoom": ("Text size", [(f"{zoom}%", zoom) for zoom in ZOOMS]),
    "classic_cards": ("Card face", [("Bold index", False), ("Classic, with pips", True)]),
    "four_colours": ("Suits", [("Four colours", True), ("Two colours", False)]),
}
_SWITCHES = {"motion": "Move cards and chips", "timing": "Time my answers"}


class SettingsScreen(Screen):
    """The controls are made once, so that the focus stays where it is as the look changes."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.combos = {name: Combo(words, partial(self._set, name), items) for name, (words, items) in _CHOICES.items()}
        self.switches: dict[str, QCheckBox] = {
            name: check_box(words, False, partial(self._set, name)) for name, words in _SWITCHES.items()
        }
        self.book = Combo("Rulebook", self._set_house)
        self.options = {
            rule: [Option(partial(self._choose, rule, index)) for index in range(2)] for rule in HOUSE_RULES.values()
        }
        sample = notes(GAMES["badeucey"]).examples[1].question
        labelled = [
            holding(column(Label(words, "muted"), self.combos[name], spacing=3))
            for name, (words, _) in _CHOICES.items()
        ]
        self._page = Page("Settings", widest=60)
        self._house_heading = Label("House rules", "heading")
        self._page.fill(
            Label("Settings", "title"),
            box(
                Label("Look and feel", "heading"),
                Flow(*labelled, spacing=10, tile=12),
                HandStrip(self.preferences, scene_of(sample)),
                *self.switches.values(),
                Label("With timing off, nothing counts as slow. The audition and the sprint are always timed.", "hint"),
            ),
            box(
                self._house_heading,
                Flow(Label("Rulebook", wrap=False), self.book),
                Label(
                    "A rulebook sets only the rules below, and keeps the default where it is silent. "
                    "All other procedure is ruled by the WSOP's live-action rules.",
                    "hint",
                ),
                *map(self._rule, HOUSE_RULES.values()),
            ),
            Label(f"Progress, backups and settings are kept in {data_folder()}.", "hint"),
        )
        self.setLayout(column(self._page))

    def refresh(self) -> None:
        settings = self.preferences.settings
        for name, combo in self.combos.items():
            combo.choose(getattr(settings, name))
        for name, switch in self.switches.items():
            switch.setChecked(getattr(settings, name))
        house = settings.mix.house
        books = RULEBOOKS if house in RULEBOOKS.values() else RULEBOOKS | {"Your own": house}
        self.book.fill(books.items(), house)
        for rule, buttons in self.options.items():
            for option, button in zip(rule.options, buttons, strict=True):
                button.show_as("", f"{capital(option.words)} ({option.source})", option is rule.in_force(house))

    def show_house_rules(self) -> None:
        def scroll() -> None:
            if body := self._page.widget():
                just_over_heading = self._house_heading.mapTo(body, QPoint(0, -24))
                self._page.verticalScrollBar().setValue(int(just_over_heading.y()))

        self.book.setFocus()
        QTimer.singleShot(0, self, scroll)  # Once the page has been laid out.

    def _rule(self, rule: HouseRule) -> QWidget:
        return holding(column(Label(rule.name, "strong"), Flow(*self.options[rule], tile=22), spacing=4))

    def _set(self, name: str, value: Any) -> None:
        self.preferences.set(**{name: value})

    def _set_house(self, house: House) -> None:
        self.preferences.set(house=dict(house))

    def _choose(self, rule: HouseRule, index: int) -> None:
        self.preferences.set(house=self.preferences.settings.house | {rule.id: rule.options[index].id})
