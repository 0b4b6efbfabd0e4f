"""The pages of Learn that are worked out from simulated hands: the ladders, and the deals with discards."""

from collections.abc import Callable, Iterator

from PySide6.QtWidgets import QWidget

from trainer.engine.game import STANDARD, Game
from trainer.engine.games import CORE_GAMES
from trainer.formats.questions import read_question
from trainer.phrases import capital
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.grading.analysis import prepare
from trainer.quiz.grading.verdict import ruled
from trainer.quiz.model.search import Search
from trainer.study.lessons.glossary import glossary
from trainer.study.lessons.ladder import Rung, ladder_method, ladders
from trainer.study.lessons.passages import texts
from trainer.ui.jobs import Job
from trainer.ui.screens.learn.house import house_tips
from trainer.ui.screens.learn.ladder import LadderView
from trainer.ui.screens.learn.quizzing import quiz_button
from trainer.ui.screens.screen import Screen
from trainer.ui.screens.worked import worked_hand
from trainer.ui.widgets.boxes import Flow, box, column, holding
from trainer.ui.widgets.controls import Label


def ladder_blocks(screen: Screen, job: Job, rules: Game) -> Iterator[QWidget]:
    words = texts("own-hand")
    waiting = Label("Playing the hands out…", "muted")
    holder = column(waiting)

    def show(found: dict[str, list[Rung]]) -> None:
        waiting.hide()
        views = (
            holding(column(Label(f"The {half}", "heading"), LadderView(screen.preferences, rungs, index), None))
            for index, (half, rungs) in enumerate(found.items())
        )
        holder.addWidget(Flow(*views, spacing=12, tile=25))

    yield Label(words["ladder"])
    yield holding(holder)
    yield Label(ladder_method(rules), "muted")
    terms = {term.name: term.text for term in glossary().terms}
    meanings = [Label(f"{capital(word)}: {terms[word]}") for word in words["words"]]
    yield box(Label("The table's words", "heading"), *meanings)
    job.start(ladders(rules), show)


def deals_blocks(screen: Screen, job: Job, prose: Callable[[str, set[str]], QWidget]) -> Iterator[QWidget]:
    lesson = texts("own-hand")["deals"]
    holder = column(spacing=14)
    linked = set[str]()
    house = screen.preferences.settings.mix.house
    questions = [read_question({"ask": "discard", **example["hand"]}) for example in lesson["examples"]]

    def work() -> Search[None]:
        for example, question in zip(lesson["examples"], questions, strict=True):
            yield from prepare(question)
            holder.addWidget(worked_hand(screen, ruled(question), example["title"], example["text"]))

    yield Label("The Super and Pineapple deals", "title")
    yield from house_tips(house, [question.game for question in questions])
    yield from (prose(text, linked) for text in lesson["intro"])
    yield holding(holder)
    yield Flow(quiz_button(screen, _deals_to_quiz(screen.guide().mix), ["discard"]))
    job.start(work())


def _deals_to_quiz(mix: Mix) -> dict[str, str]:
    """The learner's own games that have discards or, if they have none, the core stud games dealt Super."""
    own = {game.id: mix.deal_of(game) for game in mix.games if mix.deal_of(game) != STANDARD.id}
    return own or {game.id: "super" for game in CORE_GAMES if game.is_stud}
