"""A game's own page in Learn, with a tab for each way of reading about it."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from trainer.engine.game import Game
from trainer.engine.house import HOUSE_RULES, HouseRule
from trainer.phrases import capital, listed, sentence
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.dealing.request import pitfalls_of
from trainer.quiz.drills.validity import procedure_refusal
from trainer.quiz.grading.verdict import ruled
from trainer.quiz.kinds import BASICS
from trainer.study.lessons import passages as lessons
from trainer.study.lessons.irregularities import irregularities
from trainer.study.lessons.ladder import has_ladder
from trainer.ui.jobs import Job
from trainer.ui.printing.dialog import print_cheat_sheet
from trainer.ui.screens.learn.house import house_tips
from trainer.ui.screens.learn.own_hand import ladder_blocks
from trainer.ui.screens.learn.quizzing import quiz_button
from trainer.ui.screens.screen import Screen
from trainer.ui.screens.worked import worked_hand
from trainer.ui.widgets.boxes import Flow, box, column, holding
from trainer.ui.widgets.controls import Button, Label, RichLabel
from trainer.ui.widgets.explanation import link, sheet_html, with_terms

TABS = {
    "sheet": "Cheat sheet",
    "rules": "Full rules",
    "irregularities": "Irregularities",
    "ladder": "How good is it?",
    "examples": "Examples",
    "blunders": "Blunders",
    "rooms": "Rooms differ",
}
Blocks = Iterator[QWidget]


def prose(screen: Screen, text: str, linked: set[str] | None = None) -> QWidget:
    """A passage whose glossary terms are links. `linked` gathers the terms that have had their link."""
    if linked is None:
        linked = set()
    return RichLabel(with_terms(text, screen.preferences.theme, linked), screen.wants_lesson.emit)


class GamePage:
    def __init__(self, screen: Screen, job: Job, mix: Mix, game: Game) -> None:
        self._screen = screen
        self._job = job
        self._mix = mix
        self._game = game
        self._rules = mix.rules(game)
        self._notes = lessons.notes(game)

    def blocks(self, tab: str) -> Blocks:
        game = self._game
        intro = self._notes.intro
        if game.also_called:
            intro += f" Also called {listed(game.also_called, 'or')}."
        yield Label(self._rules.title, "title")
        yield prose(self._screen, intro)
        yield from house_tips(self._mix.house, [game])
        tabs: dict[str, Callable[[], Blocks]] = {
            "sheet": self._sheet,
            "rules": self._full_rules,
            "irregularities": self._irregularities,
            "ladder": partial(ladder_blocks, self._screen, self._job, self._rules),
            "examples": partial(self._worked, self._notes.examples),
            "blunders": self._blunders,
            "rooms": self._rooms,
        }
        if not has_ladder(self._rules):
            del tabs["ladder"]
        yield Flow(*(self._tab_button(each, is_current=each == tab) for each in tabs))
        yield from tabs.get(tab, self._sheet)()
        yield self._things_to_do()

    def _tab_button(self, tab: str, is_current: bool) -> Button:
        button = Button(TABS[tab], partial(self._screen.wants_lesson.emit, f"game/{self._game.id}/{tab}"))
        button.setCheckable(True)
        button.setChecked(is_current)
        return button

    def _things_to_do(self) -> Flow:
        screen = self._screen
        game = self._game
        return Flow(
            quiz_button(screen, {game.id: self._mix.deal_of(game)}, BASICS),
            Button("Print the cheat sheet…", partial(print_cheat_sheet, screen, game)),
        )

    def _sheet(self) -> Blocks:
        html = sheet_html(self._rules, self._screen.preferences.theme, titled=False)
        yield box(RichLabel(html, self._screen.wants_lesson.emit))
        yield from self._worked(self._notes.examples[:1])

    def _full_rules(self) -> Blocks:
        title = self._rules.title
        if title != self._game.name:
            yield Label(f"You play {title}. These are the standard rules, and its deal follows them.", "tip")
        with_standard_deal = Mix(house=self._mix.house).rules(self._game)
        linked = set[str]()
        for heading, text in lessons.full_rules(with_standard_deal):
            yield holding(column(Label(heading, "heading"), prose(self._screen, text, linked), spacing=4))

    def _irregularities(self) -> Blocks:
        rules = self._rules
        if reason := procedure_refusal(rules):
            yield Label(f"{sentence(reason)} These are the rulings for the standard deal.", "tip")
            rules = Mix(house=self._mix.house).rules(self._game)
        for heading, entries in irregularities(rules).items():
            lines = [RichLabel(f"<b>{each.what}.</b> {each.ruling} ({each.source})") for each in entries]
            yield box(Label(heading, "heading"), *lines, spacing=10)
        yield Label("What to do when the cards run out is under Full rules.", "muted")

    def _worked(self, examples: Iterable[lessons.Example]) -> Blocks:
        for example in examples:
            yield worked_hand(self._screen, ruled(example.question), example.title, example.text, example.lifts)

    def _blunders(self) -> Blocks:
        game = self._game
        blunders = [prose(self._screen, blunder) for blunder in self._notes.blunders]
        yield box(Label("How people embarrass themselves", "heading"), *blunders, spacing=12)
        accent = self._screen.preferences.theme.accent
        links = [link(f"pitfall/{pitfall.id}/{game.id}", pitfall.name, accent) for pitfall in pitfalls_of(game, BASICS)]
        heading = Label(f"Every pitfall of {game.name}", "heading")
        yield box(heading, RichLabel(" · ".join(links), self._screen.wants_lesson.emit))

    def _rooms(self) -> Blocks:
        if self._notes.rooms:
            yield prose(self._screen, self._notes.rooms)
        for rule in HOUSE_RULES.values():
            if rule.applies_to(self._game):
                yield self._house_rule(rule)
        yield Label("The trainer claims no room's approval. When in doubt, ask the floor.", "muted")
        yield Flow(Button("Change the house rules", self._screen.wants_house_rules.emit))

    def _house_rule(self, rule: HouseRule) -> QWidget:
        lines = []
        for option in rule.options:
            words = f"{capital(option.words)} ({option.source})."
            if option is rule.in_force(self._mix.house):
                words += "  ✓ Your setting"
            lines.append(Label(words))
        return box(Label(rule.name, "strong"), *lines, spacing=4)
