"""Homework: a page for phones, and the result lines that come back from it or from a code."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from PySide6.QtWidgets import QApplication, QWidget

from trainer.engine.errors import Refused
from trainer.formats.results import Homework, set_homework, tidy_name, write_result
from trainer.quiz.model.question import Question
from trainer.quiz.model.search import Search
from trainer.storage.atomic import replacing
from trainer.storage.classes import ClassStore
from trainer.study.rounds.round import Round
from trainer.ui.screens.screen import Screen
from trainer.ui.widgets import dialogs
from trainer.ui.widgets.working import Working


def _tell_the_class(screen: Screen, work: Homework) -> None:
    ClassStore(screen.store.database).expect(work, screen.coach.now().date())


def expect_results(screen: Screen, title: str, questions: Sequence[Question]) -> Search[None]:
    """Store the key to a code's results. The code is good without it, and the window says when nothing can be saved."""
    with suppress(Refused):
        _tell_the_class(screen, (yield from set_homework(title, questions)))


def copy_result(screen: Screen, done: Round) -> None:
    def write(typed: str) -> Search[str]:
        if not (name := tidy_name(typed)):
            raise Refused("a result line needs a name")
        work = yield from set_homework("", [result.deal.question for result in done.results])
        return write_result(name, work, {r.deal.question: r.verdict for r in done.results if not r.helped})

    def copy(line: str) -> None:
        QApplication.clipboard().setText(line)
        screen.tells.emit(f"This is copied, to paste into your group's chat: {line}")

    if (typed := dialogs.ask_text(screen, "Copy my result", "Your name, as your group knows it:")) is not None:
        Working(screen, "Marking…", screen.refuse).run(write(typed), copy)


def save_homework(screen: Screen, title: str, finding: Search[Sequence[Question]], parent: QWidget) -> None:
    from trainer.web.homework import homework_page, left_out

    def write(path: Path) -> Search[str]:
        questions = yield from finding
        work = yield from set_homework(title, questions)
        page = yield from homework_page(work)
        with replacing(path) as scratch:
            scratch.write_text(page, encoding="utf-8", errors="replace")
        told = [f"Saved {path.name} in {path.parent}. Send it round, and paste the result lines into Class."]
        try:
            _tell_the_class(screen, work)
        except Refused as error:
            told.append(f"Keep the set, to read them with: {error}.")
        return "\n".join([*told, *left_out(questions)])

    if path := dialogs.choose_save_path(parent, "Save as homework", dialogs.file_name(title, ".html"), "Web page"):
        Working(parent, "Writing the page…", screen.refuse).run(write(path), screen.tells.emit)
