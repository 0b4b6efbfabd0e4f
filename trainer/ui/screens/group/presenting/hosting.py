"""Starting an evening, or going back into one that was cut short."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from trainer.formats.codes import deal_quiz
from trainer.quiz.model.question import Question
from trainer.storage.classes import ClassStore
from trainer.storage.evenings import last_evening
from trainer.study.group.evening import Evening
from trainer.ui.jobs import Job
from trainer.ui.screens.group.classroom.homework import expect_results, save_homework
from trainer.ui.screens.group.document import SetDocument
from trainer.ui.screens.group.presenting.presenter import Presentation
from trainer.ui.screens.group.presenting.setup import Staging, set_up_evening
from trainer.ui.screens.screen import Screen


class Hosting(QObject):
    left_the_wall = Signal()

    def __init__(self, screen: Screen, document: SetDocument) -> None:
        super().__init__(screen)
        self._screen = screen
        self._document = document
        self._database = screen.store.database
        self._job = Job(self)
        self.presentation: Presentation | None = None

    def last(self) -> Evening | None:
        """The last evening, read from the database, since another copy of the app may have changed it."""
        return last_evening(self._database, self._screen.coach.rng)

    def present(self, selected: int) -> None:
        self.leave_the_wall()
        last = self.last()
        can_go_back = last is not None and not last.is_finished(self._screen.coach.now().date())
        if not self._document.entries and not can_go_back:
            self._screen.tells.emit("Open a set to present.")
        elif plan := set_up_evening(self._screen, last, self._document, selected):
            self._screen.attempt(partial(self.stage, plan))

    def stage(self, plan: Staging) -> None:
        self.presentation = Presentation(self._screen, plan.evening, plan.displays, plan.address)
        self.presentation.closed.connect(self._closed)
        self.presentation.wants_homework.connect(partial(self.save_homework, plan.evening))
        self.presentation.dealt_homework.connect(partial(self._expect_results, plan.evening))

    def _expect_results(self, evening: Evening, questions: Sequence[Question]) -> None:
        self._job.start(expect_results(self._screen, f"{evening.title} homework", questions))

    def _closed(self) -> None:
        self._screen.attempt(ClassStore(self._database).erase_the_removed)
        self._database.back_up_daily(self._screen.coach.now())
        self.left_the_wall.emit()

    def save_homework(self, evening: Evening, parent: QWidget) -> None:
        """Save a page on what caught the group."""
        save_homework(self._screen, f"{evening.title} homework", deal_quiz(evening.homework()), parent)

    def forget_the_erased(self) -> None:
        if self.presentation and self.presentation.showing:
            self.presentation.forget_the_erased()

    def leave_the_wall(self) -> None:
        if self.presentation and self.presentation.showing:
            self.presentation.close()
