"""The pages of Learn. An address such as `game/razz/rules` names one."""

from collections.abc import Callable, Iterable
from functools import partial
from html import escape

from PySide6.QtWidgets import QLayout, QWidget

from trainer.engine.game import Game
from trainer.engine.games import GAMES
from trainer.phrases import capital, sentence
from trainer.quiz.dealing.dealer import Deal
from trainer.quiz.dealing.mix import MixDealer
from trainer.quiz.grading.analysis import analyse
from trainer.quiz.grading.verdict import grade
from trainer.quiz.kinds import right_answer
from trainer.quiz.model.pitfall import Pitfall
from trainer.quiz.pitfalls import PITFALLS
from trainer.study.lessons import passages as lessons
from trainer.study.lessons.glossary import glossary
from trainer.ui.jobs import Job
from trainer.ui.screens.learn.game import Blocks, GamePage, prose
from trainer.ui.screens.learn.games import games_blocks
from trainer.ui.screens.learn.own_hand import deals_blocks
from trainer.ui.screens.screen import Screen
from trainer.ui.screens.worked import worked_hand
from trainer.ui.widgets.boxes import Flow, Page, box, column, holding
from trainer.ui.widgets.controls import Button, Combo, Label, RichLabel


class Pages:
    def __init__(self, screen: Screen, page: Page) -> None:
        self._screen = screen
        self._page = page
        self._job = Job(page)
        self._mix = screen.guide().mix

    def show(self, address: str) -> None:
        kind, *rest = address.split("/")
        self._job.cancel()
        self._mix = self._screen.guide().mix
        pages: dict[str, Callable[..., Blocks]] = {
            "games": partial(games_blocks, self._screen, self._mix),
            "game": self._game,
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

    def _game(self, game_id: str, tab: str = "sheet") -> Blocks:
        return GamePage(self._screen, self._job, self._mix, GAMES[game_id]).blocks(tab)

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
