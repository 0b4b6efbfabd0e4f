"""Choosing files for the window, and saying what was left out of them."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QWidget

from trainer.formats.own_answers import OtherAnswer, other_answers
from trainer.formats.sets import PassedOver, Problem, QuestionSet
from trainer.phrases import counted, listed, sentence
from trainer.study.rounds.round import Listed
from trainer.ui.jobs import Job
from trainer.ui.screens.screen import Screen
from trainer.ui.widgets import dialogs

NAMED_PLACES = 5


class AnswerCheck(Job):
    """A window has one, so that opening a set drops the check of the one before."""


def choose_sets(parent: QWidget) -> list[Path]:
    kinds = "Question sets and hand histories (*.jsonl *.csv *.phh *.phhs);;All files (*)"
    return dialogs.choose_files(parent, "Open", kinds, several=True)


def title_of(paths: Sequence[Path]) -> str:
    return paths[0].name if len(paths) == 1 else counted(len(paths), "file")


def report(
    paths: Sequence[Path], found: QuestionSet, others: Sequence[OtherAnswer] = (), to_be_asked: bool = False
) -> str:
    """What to say about the files, or nothing if all is well. With `to_be_asked` no ruling is given away."""
    if found.entries and not found.problems and not others:
        return ""
    if found.entries:
        opening = f"Opened {counted(len(found.entries), 'question')} from {title_of(paths)}."
    else:
        opening = f"No questions were opened from {title_of(paths)}."
    rulings = []
    if others:
        opening += f" The set's own answer differs from the ruling in {_places(others)}."
        if to_be_asked:
            opening += " You are marked by the ruling. Open the set under Groups to see both."
        else:
            rulings = [f"In {other.place}, {other.cause}." for other in others]
    faults = list(map(_line, found.faults))
    if found.entries and faults:
        opening += " Left out:"
    passed_over = [_line(each) for each in found.problems if isinstance(each, PassedOver)]
    return "\n".join([opening, *faults, *rulings, *passed_over])


def _line(problem: Problem) -> str:
    return str(problem) if problem.file or problem.line else sentence(problem.cause)


def _places(others: Sequence[OtherAnswer]) -> str:
    places = [other.place for other in others[:NAMED_PLACES]]
    if unnamed := len(others) - len(places):
        places.append(f"{unnamed:,} more")
    return listed(places)


def tell_of(screen: Screen, paths: Sequence[Path], found: QuestionSet, to_be_asked: bool = False) -> None:
    """Reports at once, and again if any of the set's own answers turns out to differ from its ruling."""

    def tell_again(others: list[OtherAnswer]) -> None:
        if others:
            screen.tells.emit(report(paths, found, others, to_be_asked))

    screen.tells.emit(report(paths, found))
    window = screen.window()
    check = window.findChild(AnswerCheck) or AnswerCheck(window)
    check.start(other_answers(found.entries), tell_again)


def quiz_on(screen: Screen, paths: Sequence[Path], found: QuestionSet) -> None:
    if found.entries:
        screen.wants_round.emit(Listed(title_of(paths), found.questions))
    tell_of(screen, paths, found, to_be_asked=True)
