"""The table screen: the window's front for a visit. It holds every round, wherever that was started."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QStackedLayout, QWidget

from trainer.quiz.model.question import Question
from trainer.quiz.model.search import Search
from trainer.storage.settings import Settings
from trainer.study.plan.plan import Plan
from trainer.study.rounds.round import Round
from trainer.study.visit.front import Change, TablePage
from trainer.study.visit.visit import Visit
from trainer.ui.screens.play.today.home import today, welcome
from trainer.ui.screens.screen import Screen, Services

if TYPE_CHECKING:
    from trainer.ui.screens.play.header import Header
    from trainer.ui.screens.play.summary import SummaryPage
    from trainer.ui.screens.play.today.lesson import LessonView
    from trainer.ui.screens.play.view import SittingView

SETTLE_MS = 1_500
"""When time runs out, the next Enter was meant for a hand. For this long it cannot skip the score."""


class PlayScreen(Screen):
    answered = Signal()

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.visit = Visit(self.coach, self.store, self)
        self.page: QWidget | None = None
        """What is showing in place of the table."""
        self.summary: SummaryPage | None = None
        self._lesson: LessonView | None = None
        self._seated: tuple[Header, SittingView] | None = None
        self._stack = QStackedLayout(self)

    @property
    def header(self) -> "Header":
        header, _ = self._seat()
        return header

    @property
    def view(self) -> "SittingView":
        _, view = self._seat()
        return view

    def _seat(self) -> tuple["Header", "SittingView"]:
        """The header and the table, which are made for the first round and not at launch."""
        if not self._seated:
            from trainer.ui.screens.play.header import Header
            from trainer.ui.screens.play.view import SittingView

            header = Header(self.settings, self.visit.leave, self.visit.teach_again)
            header.mixbar.chosen.connect(self.choose)
            header.games.chosen.connect(self.choose)
            view = SittingView(self.preferences, header, self.open_lesson)
            view.wants_checker.connect(self.wants_checker)
            view.refused.connect(self.refuse)
            self._stack.addWidget(view)
            self._seated = header, view
        return self._seated

    @property
    def round(self) -> Round | None:
        return self.visit.round

    # What the visit asks of its front

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    def choose(self, values: dict[str, Any]) -> None:
        self.tells.emit("")
        self.preferences.set(**values)

    def work(self, search: Search[None], then: Callable[[], object]) -> None:
        self.view.work(search, then)

    def confirm(self, title: str, question: str, yes: str) -> bool:
        from trainer.ui.widgets.dialogs import confirm

        return bool(confirm(self.window(), title, question, [yes]))

    def open_lesson(self, address: str) -> None:
        self.wants_lesson.emit(address)

    def show_change(self, change: Change) -> None:
        if change is Change.LESSON_CARD:
            assert self._lesson
            self._lesson.show_card()
        elif change is Change.ANSWERED:
            self.answered.emit()
        else:
            self.view.follow(self.visit.playing, change)

    def show_page(self, page: TablePage) -> None:
        shown_by = {
            TablePage.WELCOME: lambda: self._show(welcome(self.preferences, self.visit)),
            TablePage.TODAY: lambda: self._show(today(self.preferences, self.visit)),
            TablePage.PLANNING: self._show_planning,
            TablePage.LESSON: self._show_lesson,
            TablePage.TABLE: self._show_table,
            TablePage.SUMMARY: self._show_summary,
        }
        shown_by[page]()

    # Pages

    def _show(self, page: QWidget | None) -> None:
        """Show the page, or with None the table."""
        old = self.page
        self.page = page
        self.summary = None
        if page:
            self._stack.addWidget(page)
        self._stack.setCurrentWidget(page or self.view)
        if self.isVisible() or not self.window().isVisible():
            self.take_focus()
        if old:
            self._stack.removeWidget(old)
            old.hide()
            old.deleteLater()

    def _show_planning(self) -> None:
        from trainer.ui.screens.play.today.planner import PlanPages

        plan = self.store.plan() or Plan((), self.settings.mix.deals)
        date = self.coach.now().date()
        self._show(PlanPages(self.preferences, plan, date, self.visit.keep_plan, self.visit.go_home))

    def _show_lesson(self) -> None:
        from trainer.ui.screens.play.today.lesson import LessonView

        self._lesson = LessonView(self.preferences, self.visit)
        self._show(self._lesson)

    def _show_table(self) -> None:
        self.header.show_round(self.round, self.settings, self.visit.is_seated)
        self._show(None)

    def _show_summary(self) -> None:
        from trainer.ui.screens.play.summary import SummaryPage

        assert self.visit.summary
        before = self.summary
        page = SummaryPage(self, self.visit, self.visit.summary)
        page.disclose(bool(before and before.is_open))
        self._show(page)
        self.summary = page
        if before:
            page.greet()
            return
        page.cheer.throw()
        if self.visit.summary.round.time_limit:
            QTimer.singleShot(SETTLE_MS, page, page.greet)
        else:
            page.greet()
        self.store.database.back_up_daily(self.coach.now())

    # What the window asks of a screen

    def take_focus(self) -> None:
        if self.page:
            self.page.setFocus()
        elif self._seated:
            self.view.setFocus()
        else:
            self.setFocus()

    def take_key(self, event: QKeyEvent) -> None:
        """Act on a key that was pressed outside this screen."""
        showing = self.page or self.view
        showing.keyPressEvent(event)

    def refresh(self) -> None:
        was_refreshed = self.visit.refresh()
        if not was_refreshed and not QApplication.activePopupWidget():
            self.take_focus()

    def show_cheat_sheet(self) -> None:
        if self.page:
            self.open_lesson(f"game/{self.guide().task().game.id}")
        elif self.visit.playing:
            self.visit.playing.toggle_sheet()

    def current_question(self) -> Question | None:
        return self.view.sitting.question if not self.page and self.view.sitting else None

    def question_to_reveal(self) -> Question | None:
        return self.view.sitting.give_away() if not self.page and self.view.sitting else None
