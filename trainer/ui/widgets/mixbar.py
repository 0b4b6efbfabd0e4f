"""Choosing games, questions, seats and a pitfall."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QMenu

from trainer.engine.game import DEALS
from trainer.engine.games import CORE_GAMES, GAMES
from trainer.quiz.dealing.mix import Mix, read_deals
from trainer.quiz.dealing.request import pitfalls_of
from trainer.quiz.kinds import BASICS, BETTING, DRILLS, OWN_HAND, SKILLS, skill_of
from trainer.quiz.pitfalls import PITFALLS
from trainer.storage.settings import LENGTHS, Settings
from trainer.ui.widgets.boxes import Flow
from trainer.ui.widgets.controls import add_item, menu_button

GAME_GROUPS = {"Core games": [game.id for game in CORE_GAMES], "All games": list(GAMES)}
ASK_GROUPS = {
    "The basics": list(BASICS),
    "Your own hand": list(OWN_HAND),
    "Limit betting": list(BETTING),
    "All questions": list(DRILLS),
}
PICKERS = ("games", "asks", "seats", "pitfall", "length")


class TickMenu(QMenu):
    """It stays open while several items are ticked."""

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

    def __init__(self, settings: Settings, pickers: Sequence[str] = PICKERS) -> None:
        super().__init__()
        fillers: dict[str, Callable[[QMenu], None]] = {
            "games": self._games,
            "asks": partial(self._several, "asks", ASK_GROUPS, {d.id: d.name for d in DRILLS.values()}),
            "seats": partial(self._one, "seats", {n: _seat_words(n) for n in (0, *range(2, 9))}),
            "pitfall": self._pitfalls,
            "length": partial(self._one, "length", {n: _length_words(n) for n in LENGTHS}),
        }
        self.buttons = {name: menu_button(name.capitalize(), fillers[name]) for name in pickers}
        for button in self.buttons.values():
            self.add(button)
        self.show_settings(settings)

    def show_settings(self, settings: Settings) -> None:
        self.settings = settings
        mix = settings.mix
        words = {
            "games": ("Games", _game_words(mix)),
            "asks": (
                "Questions",
                _summary(mix.asks, ASK_GROUPS, [DRILLS[a].name for a in mix.asks], "kinds of question"),
            ),
            "seats": ("Seats", _seat_words(settings.seats)),
            "pitfall": ("Pitfall", PITFALLS[settings.pitfall].name if settings.pitfall else "All pitfalls"),
            "length": ("Round", _length_words(settings.length)),
        }
        for name, button in self.buttons.items():
            button.set_words(words[name][1])
            button.setAccessibleName(": ".join(words[name]))

    def _set(self, **values: Any) -> None:
        settings = replace(self.settings, **values)
        if settings.pitfall and "pitfall" not in values and settings.mix.refusal():
            values["pitfall"] = ""  # The new games do not have it.
        self.show_settings(replace(self.settings, **values))
        self.chosen.emit(values)

    def _one(self, name: str, options: Mapping[Any, str], menu: QMenu) -> None:
        for value, words in options.items():
            add_item(menu, words, partial(self._set, **{name: value}), getattr(self.settings, name) == value)

    def _several(self, name: str, groups: Mapping[str, list[str]], names: Mapping[str, str], menu: QMenu) -> None:
        current = getattr(self.settings, name)
        presets = dict[QAction, list[str]]()

        def preset(words: str, ids: list[str]) -> None:
            presets[add_item(menu, words, partial(self._set, **{name: ids}), set(ids) == set(current))] = ids

        def ticked() -> None:
            chosen = [each for each, item in zip(names, mixer.actions(), strict=True) if item.isChecked()]
            for item, ids in presets.items():
                item.setChecked(set(ids) == set(chosen))
            self._set(**{name: chosen})

        for words, ids in groups.items():
            preset(words, ids)
        menu.addMenu(mixer := TickMenu("Your own mix", menu))
        menu.addSeparator()
        for each, words in names.items():
            preset(words, [each])
            add_item(mixer, words, ticked, each in current)

    def _games(self, menu: QMenu) -> None:
        self._several("games", GAME_GROUPS, {game.id: game.name for game in GAMES.values()}, menu)
        menu.addSeparator()
        mix = self.settings.mix
        for game in (game for game in mix.games if game.is_stud):
            choices = menu.addMenu(f"Deal of {game.name}")
            for deal in DEALS.values():
                deals = dict(read_deals(self.settings.deals | {game.id: deal.id}))
                add_item(choices, deal.name, partial(self._set, deals=deals), deal.id == mix.deal_of(game))

    def _pitfalls(self, menu: QMenu) -> None:
        self._one("pitfall", {"": "All pitfalls"}, menu)
        menu.addSeparator()
        mix = self.settings.mix
        skills = dict[str, dict[str, str]]()
        for pitfall in dict.fromkeys(pitfall for game in mix.games for pitfall in pitfalls_of(mix.rules(game))):
            skills.setdefault(skill_of(pitfall), {})[pitfall.id] = pitfall.name
        for skill in SKILLS:
            if skill in skills:
                self._one("pitfall", dict(sorted(skills[skill].items(), key=lambda pair: pair[1])), menu.addMenu(skill))


def _summary(ids: Sequence[str], groups: Mapping[str, list[str]], names: list[str], noun: str) -> str:
    group = next((words for words, members in groups.items() if set(members) == set(ids)), None)
    return group or (names[0] if len(names) == 1 else f"{len(names)} {noun}")


def _game_words(mix: Mix) -> str:
    titles = [mix.rules(game).title for game in mix.games]
    words = _summary([game.id for game in mix.games], GAME_GROUPS, titles, "games")
    others = [title for game, title in zip(mix.games, titles, strict=True) if title != game.name]
    if len(titles) == 1 or not others:
        return words
    return f"{words}, with {others[0]}" if len(others) == 1 else f"{words}, {len(others)} with other deals"


def _seat_words(seats: int) -> str:
    return {0: "Usual seats", 2: "Heads-up"}.get(seats, f"{seats} seats")


def _length_words(length: int) -> str:
    return f"{length} questions" if length else "No end"
