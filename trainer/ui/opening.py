"""Choosing files for the window, and saying what was left out of them."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QWidget

from trainer.formats.sets import PassedOver, QuestionSet
from trainer.phrases import counted, sentence
from trainer.study.rounds.round import Listed
from trainer.ui.screens.screen import Screen
from trainer.ui.widgets import dialogs


def choose_sets(parent: QWidget) -> list[Path]:
    kinds = "Question sets and hand histories (*.jsonl *.csv *.phh *.phhs);;All files (*)"
    return dialogs.choose_files(parent, "Open", kinds, several=True)


def title_of(paths: Sequence[Path]) -> str:
    return paths[0].name if len(paths) == 1 else counted(len(paths), "file")


def report(paths: Sequence[Path], found: QuestionSet) -> str:
    if found.entries and not found.problems:
        return ""
    if found.entries:
        opening = f"Opened {counted(len(found.entries), 'question')} from {title_of(paths)}."
        if not all(isinstance(problem, PassedOver) for problem in found.problems):
            opening += " Left out:"
    else:
        opening = f"No questions were opened from {title_of(paths)}."
    lines = (str(each) if each.file or each.line else sentence(each.cause) for each in found.problems)
    return "\n".join([opening, *lines])


def quiz_on(screen: Screen, paths: Sequence[Path], found: QuestionSet) -> None:
    if found.entries:
        screen.wants_round.emit(Listed(title_of(paths), found.questions))
    screen.tells.emit(report(paths, found))
