"""The pages of Learn. An address such as `game/razz/rules` names one."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from html import escape

from PySide6.QtWidgets import QLayout, QWidget

from trainer.engine.game import Game
from trainer.engine.games import CORE_GAMES, GAMES, relatives
from trainer.phrases import capital, sentence
from trainer.quiz.dealing.dealer import Deal
from trainer.quiz.dealing.mix import Mix, MixDealer
from trainer.quiz.grading.analysis import analyse
from trainer.quiz.grading.verdict import grade, ruled
from trainer.quiz.kinds import right_answer
from trainer.quiz.model.pitfall import Pitfall
from trainer.quiz.pitfalls import PITFALLS
from trainer.study.lessons import passages as lessons
from trainer.study.lessons.glossary import glossary
from trainer.study.rounds.drill import DRILL_LENGTH
from trainer.study.rounds.path import reminder, steps
from trainer.study.rounds.round import Dealt
from trainer.ui.jobs import Job
from trainer.ui.screens.learn.comparison import comparison_html
from trainer.ui.screens.learn.game import Blocks, GamePage, prose
from trainer.ui.screens.learn.house import house_tips
from trainer.ui.screens.learn.own_hand import deals_blocks
from trainer.ui.screens.screen import Screen
from trainer.ui.screens.worked import worked_hand
from trainer.ui.widgets.boxes import Flow, Page, box, column, holding, row
from trainer.ui.widgets.controls import Button, Combo, Label, RichLabel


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
        blocks_of = pages.get(kind, self._glossary)
        self._page.fill(*blocks_of(*rest))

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
        return prose(self._screen, text, linked)

    def _game_picker(self, name: str, address: str, games: Iterable[Game], current: Game) -> Combo:
        """A picker that goes to the address with the chosen game's id added."""
        items = [(game.name, game.id) for game in games]
        return Combo(name, lambda game_id: self._go(f"{address}/{game_id}"), items, current.id)

    def _current_mix(self) -> Mix:
        """A planned game is dealt as the plan has it, and any other as the pickers do."""
        room = self._screen.preferences.settings.mix
        plan = self._screen.store.plan()
        return plan.mix(room) if plan else room

    def _start(self, game_id: str = "") -> Blocks:
        self._game_id = game_id or self._game_id
        screen = self._screen
        game = GAMES[self._game_id]
        yield Label("One step at a time", "title")
        yield self._prose(lessons.texts("path")["intro"])
        yield Flow(
            Label("I need to learn", "strong", wrap=False),
            self._game_picker("Game", "start", GAMES.values(), game),
            Button("Cheat sheet and rules", partial(self._go, f"game/{game.id}")),
        )
        guide = screen.guide()
        rules = guide.mix.rules(game)
        path = steps(rules)
        next_step = next((step for step in path if not guide.path.is_passed(step)), None)
        for number, step in enumerate(path, 1):
            last_try = guide.path.last_try(game, step)
            task = guide.step(game, step)
            state: Label | None
            if guide.path.is_passed(step):
                words = "Again"
                state = Label("✓ Done", "good")
            elif last_try:
                words = "Continue"
                state = Label(task.why) if last_try.number else None
            else:
                words = "Start"
                state = None
            start = Button(words, partial(screen.play, task.start), "primary" if step is next_step else "")
            start.setAccessibleName(f"{words}: {step.title}")
            yield _step(f"{number}. {step.title}", reminder(rules, step), start, state)
        check_up = partial(screen.coach.check_up, self._mix, game)
        yield _step(
            f"{len(path) + 1}. Find the wrong rule that you hold",
            "Up to 20 questions, each chosen from your answers so far.",
            Button("Check-up", partial(screen.play, check_up), "primary" if next_step is None else ""),
        )

    def _game(self, game_id: str, tab: str = "sheet") -> Blocks:
        self._game_id = game_id
        return GamePage(self._screen, self._job, self._mix, GAMES[game_id]).blocks(tab)

    def _compare(self, first: str = "razzdeucey", second: str = "") -> Blocks:
        game = GAMES[first]
        other = GAMES[second] if second else next(iter(relatives(game)), game)
        yield Label("Look-alike games", "title")
        yield Flow(
            self._game_picker("First game", "compare", GAMES.values(), game),
            Label("and", wrap=False),
            self._game_picker("Second game", f"compare/{first}", GAMES.values(), other),
        )
        room = Mix(house=self._mix.house)
        yield from house_tips(room.house, [game, other])
        yield box(RichLabel(comparison_html(room.rules(game), room.rules(other), self._screen.preferences.theme)))
        if other not in relatives(game):
            return
        for example in lessons.notes(game).examples:
            here = example.question
            there = replace(here, game=other)
            if right_answer(here) != right_answer(there):
                yield worked_hand(self._screen, ruled(here), f"One deal in {game.name}")
                yield worked_hand(self._screen, ruled(there), f"The same cards in {other.name}")
                break
        if other is relatives(game)[0]:
            mix = replace(self._mix.only(game), asks=("plaque",))
            make = partial(Dealt, "Check the plaque", mix, DRILL_LENGTH, self._screen.coach.rng)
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
            self._game_picker("Game", address, games, game),
            Button("Deal another example", partial(self._go, f"{address}/{game.id}")),
        )
        example = column()
        yield holding(example)
        search = MixDealer(self._mix.narrowed(game, pitfall), screen.coach.rng).search(trap=True)
        self._job.start(search, partial(self._show_trap, example, pitfall))

    def _show_trap(self, holder: QLayout, pitfall: Pitfall, deal: Deal) -> None:
        question = deal.question
        answer = dict(right_answer(question))
        for analysis in analyse(question):
            if pitfall in analysis.traps:
                wrong = [reply for reply in analysis.predicted[pitfall] if reply not in analysis.right]
                answer[analysis.part.id] = wrong[-1]
        verdict = grade(question, answer).blaming(pitfall)
        holder.addWidget(worked_hand(self._screen, verdict, own=False))

    def _glossary(self, wanted: str = "") -> Blocks:
        yield Label("Glossary", "title")
        terms = glossary().terms
        term = next((each for each in terms if each.name == wanted), None)
        if term:
            yield box(Label(capital(term.name), "heading"), self._prose(term.text, {term.name}))
            yield Flow(Button("Back to the table (Esc)", partial(self._screen.wants_screen.emit, "practice")))
        for term in terms:
            yield RichLabel(f"<b>{escape(capital(term.name))}.</b> {escape(term.text)}")


def _step(title: str, text: str, button: Button, state: Label | None = None) -> QWidget:
    words = column(Label(title, "strong"), Label(text, "muted"), spacing=3)
    if state:
        words.addWidget(state)
    line = row(words, button, spacing=14)
    line.setStretch(0, 1)
    return box(line)
