"""Making a quiz code, and entering a quiz's or an audition's."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit

from trainer.formats.codes import MAX_COUNT, SEEDS, AuditionPaper, Quiz, make_code, open_code, tidy_code
from trainer.phrases import counted, sentence
from trainer.quiz.model.question import Question
from trainer.quiz.model.search import Search
from trainer.study.progress.attempt import CODE
from trainer.study.rounds.audition import Audition
from trainer.study.rounds.round import Listed
from trainer.ui.jobs import Job
from trainer.ui.screens.group.classroom.homework import expect_results
from trainer.ui.screens.group.generate import choose_mix
from trainer.ui.screens.screen import Screen
from trainer.ui.widgets import dialogs
from trainer.ui.widgets.boxes import Flow, column, row
from trainer.ui.widgets.controls import Button, Label
from trainer.ui.widgets.speech import announce
from trainer.ui.widgets.working import Working

HOW_TO_ENTER = "Choose File, then Enter a code."


def new_code(screen: Screen) -> None:
    if chosen := choose_mix(
        screen, "Make a code for fresh questions (it cannot carry the open set)", "Make the code", MAX_COUNT
    ):
        quiz = Quiz(*chosen, screen.coach.rng.randrange(SEEDS))
        Working(screen, "Dealing…", screen.refuse).run(_make(screen, quiz), partial(_show_code, screen))


def _make(screen: Screen, quiz: Quiz) -> Search[tuple[str, list[Question]]]:
    code, questions = yield from make_code(quiz)
    yield from expect_results(screen, f"Quiz {code}", questions)
    return code, questions


def _show_code(screen: Screen, made: tuple[str, list[Question]]) -> None:
    code, questions = made
    dialog = QDialog(screen)
    dialog.setWindowTitle("Quiz code")
    shown = Label(code, "title")
    shown.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)

    def leave_for(action: Callable[[], object]) -> None:
        dialog.accept()
        action()

    copy = Button("Copy", lambda: QApplication.clipboard().setText(code), "primary")
    copy.clicked.connect(lambda: copy.set_words("Copied"))
    buttons = Flow(
        copy,
        Button("Quiz me", partial(leave_for, partial(_play, screen, code, questions))),
        Button("Add to the set", partial(leave_for, partial(screen.wants_in_set.emit, questions))),
        Button("Close", dialog.reject),
    )
    words = f"Everyone who enters it gets the same {counted(len(questions), 'question')}. {HOW_TO_ENTER}"
    dialog.setLayout(column(shown, Label(words), None, buttons, margin=16))
    dialogs.size_in_ems(dialog, 36, 13)
    dialogs.run(dialog)


def _play(screen: Screen, code: str, questions: list[Question]) -> None:
    screen.wants_round.emit(Listed(f"Quiz {code}", questions, CODE))


class CodeDialog(QDialog):
    """The dialog stays open on a mistyped code, with the code still in it."""

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self.setWindowTitle("Enter a code")
        self.opened: list[Question] | AuditionPaper = []
        self.field = QLineEdit()
        self.fault = Label(role="error")
        self.field.setAccessibleName("Code")
        self.field.setPlaceholderText("Letters and digits, in groups of four")
        self._job = Job(self)
        self._job.refused.connect(self._refused)
        self.finished.connect(self._job.cancel)
        go = Button("Start", lambda: self._job.start(open_code(self.field.text()), self._opened), "primary")
        go.setDefault(True)
        hint = Label("For a quiz, homework or an audition. Letter case, spaces and hyphens do not matter.", "muted")
        self.setLayout(
            column(hint, self.field, self.fault, None, row(None, Button("Cancel", self.reject), go), margin=16)
        )
        dialogs.size_in_ems(self, 32, 14)

    def _refused(self, cause: str) -> None:
        self.fault.setText(sentence(cause))
        announce(self, cause)

    def _opened(self, opened: list[Question] | AuditionPaper) -> None:
        self.opened = opened
        self.accept()


def enter_code(screen: Screen) -> None:
    if not dialogs.run(dialog := CodeDialog(screen)):
        return
    if isinstance(dialog.opened, AuditionPaper):
        screen.wants_round.emit(Audition(dialog.opened))
    else:
        _play(screen, tidy_code(dialog.field.text()), dialog.opened)
