"""Reading files for the window, a little at a time, and saying what could not be read."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QWidget

from trainer.quiz.drill import Search
from trainer.quiz.sets import QuestionSet, gather
from trainer.quiz.words import counted
from trainer.storage.files import read_files
from trainer.study.rounds import Listed
from trainer.ui.screens.screen import Screen
from trainer.ui.widgets import dialogs


def choose_sets(parent: QWidget) -> list[Path]:
    kinds = "Question sets and hand histories (*.jsonl *.phh);;All files (*)"
    return dialogs.choose_files(parent, "Open", kinds, several=True)


def read_set(paths: Sequence[Path]) -> Search[QuestionSet]:
    items = []
    for item in read_files(paths):
        items.append(item)
        yield
    return gather(items)


def title_of(paths: Sequence[Path]) -> str:
    return paths[0].name if len(paths) == 1 else counted(len(paths), "file")


def report(paths: Sequence[Path], found: QuestionSet) -> str:
    if found.entries and not found.problems:
        return ""
    opened = f"Opened {counted(len(found.entries), 'question')}" if found.entries else "There are no questions"
    opening = f"{opened} {'from' if found.entries else 'in'} {title_of(paths)}." + " Left out:" * bool(found.problems)
    return "\n".join([opening, *map(str, found.problems)])


def quiz_on(screen: Screen, paths: Sequence[Path], found: QuestionSet) -> None:
    if found.entries:
        screen.wants_round.emit(Listed(title_of(paths), found.questions))
    screen.tells.emit(report(paths, found))
