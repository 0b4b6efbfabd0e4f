"""Saving a set as a page for phones."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QWidget

from trainer.engine.errors import Refused
from trainer.formats.results import set_homework
from trainer.quiz.model.question import Question
from trainer.quiz.model.search import Search
from trainer.storage.atomic import replacing
from trainer.storage.classes import changing_class, class_file
from trainer.ui.screens.screen import Screen
from trainer.ui.widgets import dialogs
from trainer.ui.widgets.working import Working


def save_homework(screen: Screen, title: str, finding: Search[Sequence[Question]], parent: QWidget) -> None:
    """The class is told of it, so that its result lines can be read whatever set is open by then."""
    from trainer.web.homework import homework_page, left_out

    def write(path: Path) -> Search[str]:
        questions = yield from finding
        work = yield from set_homework(title, questions)
        page = yield from homework_page(work)
        with replacing(path) as scratch:
            scratch.write_text(page, encoding="utf-8", errors="replace")
        told = [f"Saved {path.name} in {path.parent}. Send it round, and paste the result lines into Class."]
        try:
            with changing_class(class_file()) as register:
                register.sheet_for(work, screen.coach.now().date())
        except Refused as error:
            told.append(f"Keep the set, to read them with: {error}.")
        return "\n".join([*told, *left_out(questions)])

    if path := dialogs.choose_save_path(parent, "Save as homework", dialogs.file_name(title, ".html"), "Web page"):
        Working(parent, "Writing the page…", screen.refuse).run(write(path), screen.tells.emit)
