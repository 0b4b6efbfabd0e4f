"""The pages of Learn. An address such as `game/razz/rules` names one."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from html import escape

from PySide6.QtWidgets import QWidget

from trainer.engine.game import Game
from trainer.engine.games import CORE_GAMES, GAMES, relatives
from trainer.engine.house import HOUSE_RULES
from trainer.phrases import capital, listed, sentence
from trainer.quiz.dealing.dealer import Deal
from trainer.quiz.dealing.mix import Mix, MixDealer
from trainer.quiz.dealing.request import pitfalls_of
from trainer.quiz.grading.analysis import analyse
from trainer.quiz.grading.verdict import grade, ruled
from trainer.quiz.kinds import BASICS, right_answer
from trainer.quiz.model.pitfall import Pitfall
from trainer.quiz.pitfalls import PITFALLS
from trainer.quiz.play import cannot_sit
from trainer.study.lessons import passages as lessons
from trainer.study.lessons.glossary import glossary
from trainer.study.lessons.ladder import has_ladder
from trainer.study.rounds.path import reminder, steps
from trainer.study.rounds.round import Dealt
from trainer.ui.jobs import Job
from trainer.ui.printing.dialog import print_cheat_sheet
from trainer.ui.screens.learn.comparison import comparison_html
from trainer.ui.screens.learn.own_hand import deals_blocks, ladder_blocks
from trainer.ui.screens.screen import Screen
from trainer.ui.screens.worked import worked_hand
from trainer.ui.widgets.boxes import Flow, Page, box, column, holding, row
from trainer.ui.widgets.controls import Button, Combo, Label, RichLabel
from trainer.ui.widgets.explanation import link, sheet_html, with_terms

TABS = {
    "sheet": "Cheat sheet",
    "rules": "Full rules",
    "ladder": "How good is it?",
    "examples": "Examples",
    "blunders": "Blunders",
    "rooms": "Rooms differ",
}
FOLLOWING_THE_HOUSE = "Your questions, cheat sheet and full rules go by your house. The examples and blunders do not."
Blocks = Iterator[QWidget]


class Pages:
    def __init__(self, screen: Screen, page: Page) -> None:
        self._screen = screen
        self._page = page
        self._job = Job(page)
        self._mix = self._current_mix()
        self._game_id = (self._mix.games or CORE_GAMES)[0].id

    def show(self, address: str) -> None:
        kind, *rest = address.split("/")
        self._job.cancel()
        self._mix = self._current_mix()
        pages: dict[str, Callable[..., Blocks]] = {
            "start": self._start,
            "game": self._game,
            "compare": self._compare,
            "pitfall": self._pitfall,
            "deals": partial(deals_blocks, self._screen, self._job, self._prose),
        }
        self._page.fill(*pages.get(kind, self._glossary)(*rest))

    def show_nothing_found(self, query: str) -> None:
        self._job.cancel()
        self._page.fill(
            Label("Nothing found", "title"),
            Label(f"No lesson mentions “{query}”. Try fewer words, or the name of a game or a term."),
            Flow(Button("Open the glossary", partial(self._go, "glossary"))),
        )

    def _go(self, address: str) -> None:
        self._screen.wants_lesson.emit(address)

    def _prose(self, text: str, linked: set[str] | None = None) -> QWidget:
        return RichLabel(
            with_terms(text, self._screen.preferences.theme, set() if linked is None else linked), self._go
        )

    def _current_mix(self) -> Mix:
        """A planned game is dealt as the plan has it, and any other as the pickers do."""
        room = self._screen.preferences.settings.mix
        plan = self._screen.store.plan()
        return plan.mix(room) if plan else room

    def _start(self, game_id: str = "") -> Blocks:
        game_id = self._game_id = game_id or self._game_id
        screen = self._screen
        game = GAMES[game_id]
        yield Label("One step at a time", "title")
        yield self._prose(lessons.texts("path")["intro"])
        chooser = Combo(
            "Game", lambda chosen: self._go(f"start/{chosen}"), [(g.name, g.id) for g in GAMES.values()], game_id
        )
        yield Flow(
            Label("I need to learn", "strong", wrap=False),
            chooser,
            Button("Cheat sheet and rules", partial(self._go, f"game/{game_id}")),
        )
        guide = screen.guide()
        rules = guide.mix.rules(game)
        path = steps(rules)
        primary = True
        for number, step in enumerate(path, 1):
            done = guide.path.is_passed(step)
            last = guide.path.last_try(game, step)
            task = guide.step(game, step)
            start = Button(
                "Again" if done else "Continue" if last else "Start",
                partial(screen.play, task.start),
                "primary" if primary and not done else "",
            )
            start.setAccessibleName(f"{start.text()}: {step.title}")
            primary = primary and done
            state = Label("✓ Done", "good") if done else Label(task.why) if last and last.number else None
            yield _step(f"{number}. {step.title}", reminder(rules, step), start, state)
        check_up = Button(
            "Check-up",
            lambda: screen.play(lambda: screen.coach.check_up(self._mix, game)),
            "primary" if primary else "",
        )
        yield _step(
            f"{len(path) + 1}. Find the wrong rule that you hold",
            "20 questions, each chosen from your answers so far.",
            check_up,
        )

    def _game(self, game_id: str, tab: str = "sheet") -> Blocks:
        screen = self._screen
        game = GAMES[game_id]
        rules = self._mix.rules(game)
        notes = lessons.notes(game)
        yield Label(rules.title, "title")
        yield self._prose(notes.intro + (f" Also called {listed(game.also_called, 'or')}." if game.also_called else ""))
        self._game_id = game_id
        for rule, _ in self._mix.house:
            if rule in game.own_house_rules:
                words = HOUSE_RULES[rule].other.words
                yield Label(f"That is the usual rule, but in your house {words}. {FOLLOWING_THE_HOUSE}", "tip")
        tabs = [each for each in TABS if each != "ladder" or has_ladder(rules)]
        buttons = [Button(TABS[each], partial(self._go, f"game/{game_id}/{each}")) for each in tabs]
        for each, button in zip(tabs, buttons, strict=True):
            button.setCheckable(True)
            button.setChecked(each == tab)
        yield Flow(*buttons)
        if tab == "sheet" or tab not in tabs:
            yield box(RichLabel(sheet_html(rules, screen.preferences.theme, titled=False), self._go))
            yield from self._examples(game, 1)
        elif tab == "rules":
            linked = set[str]()
            if rules.title != game.name:
                yield Label(f"You play {rules.title}. These are the standard rules, and its deal follows them.", "tip")
            for heading, text in lessons.full_rules(Mix(house=self._mix.house).rules(game)):
                yield holding(column(Label(heading, "heading"), self._prose(text, linked), spacing=4))
        elif tab == "ladder":
            yield from ladder_blocks(screen, self._job, rules)
        elif tab == "examples":
            yield from self._examples(game, len(notes.examples))
        else:
            yield from self._blunders(game) if tab == "blunders" else self._rooms(game)
        mix = self._mix.only(game)
        yield Flow(
            Button("Take the path", partial(self._go, f"start/{game_id}"), "primary"),
            Button("Practise it", lambda: screen.play(lambda: Dealt(game.name, mix, 10, screen.coach.rng))),
            *(
                []
                if cannot_sit(rules)
                else [Button("Take a seat", lambda: screen.play(lambda: screen.coach.seat(mix)))]
            ),
            Button("Check-up", lambda: screen.play(lambda: screen.coach.check_up(mix, game))),
            Button("Print the cheat sheet…", partial(print_cheat_sheet, screen, game)),
        )

    def _examples(self, game: Game, count: int) -> Blocks:
        for title, text, question, lifts in lessons.notes(game).examples[:count]:
            yield worked_hand(self._screen, ruled(question), title, text, lifts)

    def _blunders(self, game: Game) -> Blocks:
        yield box(
            Label("How people embarrass themselves", "heading"),
            *map(self._prose, lessons.notes(game).blunders),
            spacing=12,
        )
        accent = self._screen.preferences.theme.accent
        links = (link(f"pitfall/{p.id}/{game.id}", p.name, accent) for p in pitfalls_of(game, BASICS))
        yield box(Label(f"Every pitfall of {game.name}", "heading"), RichLabel(" · ".join(links), self._go))

    def _rooms(self, game: Game) -> Blocks:
        if text := lessons.notes(game).rooms:
            yield self._prose(text)
        for rule in HOUSE_RULES.values():
            if rule.applies_to(game):
                chosen = rule.in_force(self._mix.house)
                lines = (
                    f"{capital(o.words)} ({o.source})." + ("  ✓ Your setting" if o is chosen else "")
                    for o in rule.options
                )
                yield box(Label(rule.name, "strong"), *map(Label, lines), spacing=4)
        yield Label("The trainer claims no room's approval. When in doubt, ask the floor.", "muted")
        yield Flow(Button("Change the house rules", self._screen.wants_house_rules.emit))

    def _compare(self, first: str = "razzdeucey", second: str = "") -> Blocks:
        game = GAMES[first]
        other = GAMES[second] if second else next(iter(relatives(game)), game)
        games = [(each.name, each.id) for each in GAMES.values()]
        yield Label("Look-alike games", "title")
        yield Flow(
            Combo("First game", lambda chosen: self._go(f"compare/{chosen}"), games, game.id),
            Label("and", wrap=False),
            Combo("Second game", lambda chosen: self._go(f"compare/{first}/{chosen}"), games, other.id),
        )
        yield box(RichLabel(comparison_html(game, other, self._screen.preferences.theme)))
        if other not in relatives(game):
            return
        questions = (example.question for example in lessons.notes(game).examples)
        if question := next((q for q in questions if right_answer(q) != right_answer(replace(q, game=other))), None):
            yield worked_hand(self._screen, ruled(question), f"One deal in {game.name}")
            yield worked_hand(self._screen, ruled(replace(question, game=other)), f"The same cards in {other.name}")
        if other is relatives(game)[0]:
            mix = replace(self._mix.only(game), asks=("plaque",))
            make = partial(Dealt, "Check the plaque", mix, 10, self._screen.coach.rng)
            yield Flow(Button("Drill the difference", partial(self._screen.play, make), "primary"))

    def _pitfall(self, pitfall_id: str, game_id: str = "") -> Blocks:
        pitfall = PITFALLS[pitfall_id]
        screen = self._screen
        games = [game for game in GAMES.values() if not self._mix.narrowed(game, pitfall).refusal()]
        game = next((game for game in games if game.id == game_id), games[0])
        yield Label(pitfall.name, "title")
        yield Flow(
            box(Label("The wrong rule", "error"), self._prose(sentence(pitfall.finding(game))), None, role="wrong"),
            box(Label("The right rule", "good"), self._prose(sentence(pitfall.truth(game))), None, role="right"),
            spacing=12,
            tile=18,
        )
        if tip := lessons.remedy(pitfall):
            yield box(Label("How to catch yourself", "strong"), self._prose(tip))
        address = f"pitfall/{pitfall_id}"
        yield Flow(
            Button("Drill it", partial(screen.drill, game, pitfall), "primary"),
            Combo("Game", lambda chosen: self._go(f"{address}/{chosen}"), [(g.name, g.id) for g in games], game.id),
            Button("Deal another example", partial(self._go, f"{address}/{game.id}")),
        )
        yield (example := holding(column()))
        search = MixDealer(self._mix.narrowed(game, pitfall), screen.coach.rng).search(trap=True)
        self._job.start(search, partial(self._show_trap, example, pitfall))

    def _show_trap(self, holder: QWidget, pitfall: Pitfall, deal: Deal) -> None:
        question = deal.question
        tempted = {
            a.part.id: next(reply for reply in reversed(a.predicted[pitfall]) if reply not in a.right)
            for a in analyse(question)
            if pitfall in a.traps
        }
        verdict = grade(question, {**right_answer(question), **tempted}).blaming(pitfall)
        if layout := holder.layout():
            layout.addWidget(worked_hand(self._screen, verdict, own=False))

    def _glossary(self, wanted: str = "") -> Blocks:
        yield Label("Glossary", "title")
        terms = glossary().terms
        for term in (term for term in terms if term.name == wanted):
            yield box(Label(capital(term.name), "heading"), self._prose(term.text, {term.name}))
            yield Flow(Button("Back to the table (Esc)", partial(self._screen.wants_screen.emit, "practice")))
        for term in terms:
            yield RichLabel(f"<b>{escape(capital(term.name))}.</b> {escape(term.text)}")


def _step(title: str, text: str, button: Button, state: Label | None = None) -> QWidget:
    words = column(Label(title, "strong"), Label(text, "muted"), *([state] if state else []), spacing=3)
    line = row(words, button, spacing=14)
    line.setStretch(0, 1)
    return box(line)
