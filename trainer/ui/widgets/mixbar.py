"""Choosing games, questions, seats and a pitfall."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QMenu, QWidget

from trainer.engine.game import DEALS
from trainer.engine.games import CORE_GAMES, GAMES
from trainer.quiz.dealing.mix import Mix, read_deals
from trainer.quiz.dealing.request import pitfalls_of
from trainer.quiz.kinds import BASICS, BETTING, DRILLS, OWN_HAND, SKILLS, skill_of
from trainer.quiz.pitfalls import PITFALLS
from trainer.storage.settings import LENGTHS, Settings
from trainer.study.plan.plan import Plan
from trainer.ui.widgets.boxes import Flow
from trainer.ui.widgets.controls import add_item, menu_button

GAME_GROUPS = {"Core games": [game.id for game in CORE_GAMES], "All games": list(GAMES)}
ASK_GROUPS = {
    "The basics": list(BASICS),
    "Your own hand": list(OWN_HAND),
    "Limit betting": list(BETTING),
    "All questions": list(DRILLS),
}
PICKERS = {"games": "Games", "asks": "Questions", "seats": "Seats", "pitfall": "Pitfall", "length": "Round"}
"""What each picker is called, by the setting that it changes."""
SEAT_COUNTS = (0, 2, 3, 4, 5, 6, 7, 8)
"""0 is the usual number for each question."""


class TickMenu(QMenu):
    """A menu that stays open while several items are ticked."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if action := self.actionAt(event.position().toPoint()):
            action.activate(action.ActionEvent.Trigger)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and (action := self.activeAction()):
            action.activate(action.ActionEvent.Trigger)
        else:
            super().keyPressEvent(event)


class MixBar(Flow):
    chosen = Signal(dict)
    """The settings that changed, by name."""

    def __init__(
        self, settings: Settings, plan: Callable[[], Plan | None], pickers: Iterable[str], *first: QWidget
    ) -> None:
        """`plan` gives the learner's plan as it is just now, whose games are offered as a group."""
        super().__init__(*first)
        self._plan = plan
        ask_names = {drill.id: drill.name for drill in DRILLS.values()}
        fillers: dict[str, Callable[[QMenu], None]] = {
            "games": self._games,
            "asks": partial(self._several, "asks", ASK_GROUPS, ask_names),
            "seats": partial(self._one, "seats", {seats: _seat_words(seats) for seats in SEAT_COUNTS}),
            "pitfall": self._pitfalls,
            "length": partial(self._one, "length", {length: _length_words(length) for length in LENGTHS}),
        }
        self.buttons = {name: menu_button(name.capitalize(), fillers[name]) for name in pickers}
        for button in self.buttons.values():
            self.add(button)
        self.show_settings(settings)

    def show_settings(self, settings: Settings) -> None:
        self.settings = settings
        mix = settings.mix
        ask_names = [DRILLS[ask].name for ask in mix.asks]
        words = {
            "games": _game_words(mix),
            "asks": _summary(mix.asks, ASK_GROUPS, ask_names, "kinds of question"),
            "seats": _seat_words(settings.seats),
            "pitfall": PITFALLS[settings.pitfall].name if settings.pitfall else "All pitfalls",
            "length": _length_words(settings.length),
        }
        for name, button in self.buttons.items():
            button.set_words(words[name])
            button.setAccessibleName(f"{PICKERS[name]}: {words[name]}")

    def _set(self, **values: Any) -> None:
        settings = replace(self.settings, **values)
        if settings.pitfall and "pitfall" not in values and settings.mix.refusal():
            values["pitfall"] = ""  # The new games do not have it.
        self.show_settings(replace(self.settings, **values))
        self.chosen.emit(values)

    def _one(self, name: str, options: Mapping[Any, str], menu: QMenu) -> None:
        """Fill the menu for a setting that takes one of the options."""
        for value, words in options.items():
            add_item(menu, words, partial(self._set, **{name: value}), getattr(self.settings, name) == value)

    def _several(self, name: str, groups: Mapping[str, list[str]], names: Mapping[str, str], menu: QMenu) -> None:
        """Fill the menu for a setting that is a list of ids: the groups, a submenu to tick, and each id alone."""
        current = getattr(self.settings, name)
        presets = dict[QAction, list[str]]()

        def preset(words: str, ids: list[str]) -> None:
            item = add_item(menu, words, partial(self._set, **{name: ids}), checked=set(ids) == set(current))
            presets[item] = ids

        def ticked() -> None:
            chosen = [each for each, item in zip(names, mixer.actions(), strict=True) if item.isChecked()]
            for item, ids in presets.items():
                item.setChecked(set(ids) == set(chosen))
            self._set(**{name: chosen})

        for words, ids in groups.items():
            preset(words, ids)
        mixer = TickMenu("Your own mix", menu)
        menu.addMenu(mixer)
        menu.addSeparator()
        for each, words in names.items():
            preset(words, [each])
            add_item(mixer, words, ticked, each in current)

    def _games(self, menu: QMenu) -> None:
        plan = self._plan()
        own = {"Your games": [game.id for game in plan.games]} if plan else {}
        groups = own | GAME_GROUPS
        self._several("games", groups, {game.id: game.name for game in GAMES.values()}, menu)
        menu.addSeparator()
        mix = self.settings.mix
        stud_games = [game for game in mix.games if game.is_stud]
        for game in stud_games:
            choices = menu.addMenu(f"Deal of {game.name}")
            for deal in DEALS.values():
                deals = dict(read_deals(self.settings.deals | {game.id: deal.id}))
                add_item(choices, deal.name, partial(self._set, deals=deals), deal.id == mix.deal_of(game))

    def _pitfalls(self, menu: QMenu) -> None:
        self._one("pitfall", {"": "All pitfalls"}, menu)
        menu.addSeparator()
        mix = self.settings.mix
        pitfalls = {pitfall for game in mix.games for pitfall in pitfalls_of(mix.rules(game))}
        by_name = sorted(pitfalls, key=lambda pitfall: pitfall.name)
        for skill in SKILLS:
            names = {pitfall.id: pitfall.name for pitfall in by_name if skill_of(pitfall) == skill}
            if names:
                self._one("pitfall", names, menu.addMenu(skill))


def _summary(ids: Sequence[str], groups: Mapping[str, list[str]], names: list[str], noun: str) -> str:
    """The name of the group that the ids make up, or of the only one, or else how many there are."""
    for words, members in groups.items():
        if set(members) == set(ids):
            return words
    return names[0] if len(names) == 1 else f"{len(names)} {noun}"


def _game_words(mix: Mix) -> str:
    titles = [mix.rules(game).title for game in mix.games]
    return _summary([game.id for game in mix.games], GAME_GROUPS, titles, "games")


def _seat_words(seats: int) -> str:
    return {0: "Usual seats", 2: "Heads-up"}.get(seats, f"{seats} seats")


def _length_words(length: int) -> str:
    return f"{length} questions" if length else "No end"
