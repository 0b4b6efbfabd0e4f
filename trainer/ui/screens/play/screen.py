"""The table screen: the window's front for a visit. It holds every round, wherever that was started."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QStackedLayout, QWidget

from trainer.quiz.model.question import Question
from trainer.quiz.model.search import Search
from trainer.storage.settings import Settings
from trainer.study.course.opening import Opening
from trainer.study.plan.plan import Plan
from trainer.study.rounds.round import Round
from trainer.study.visit.front import Change, TablePage
from trainer.study.visit.visit import Visit
from trainer.ui.screens.play.home.page import home_page
from trainer.ui.screens.screen import Screen, Services

if TYPE_CHECKING:
    from trainer.ui.screens.play.header import Header
    from trainer.ui.screens.play.summary import SummaryPage
    from trainer.ui.screens.play.view import SittingView

SETTLE_MS = 1_500
"""When time runs out, the next Enter was meant for a hand. For this long it cannot skip the score."""


class Origin(NamedTuple):
    name: str
    title: str


class PlayScreen(Screen):
    answered = Signal()

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.visit = Visit(self.coach, self.store, self)
        self.page: QWidget | None = None
        """What is showing in place of the table."""
        self.summary: SummaryPage | None = None
        self.came_from: Origin | None = None
        """The screen on which the round was started, if that is not this one."""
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

            header = Header(self.settings, self.visit, self.leave)
            header.mixbar.chosen.connect(self.choose)
            view = SittingView(self.preferences, header, self.open_lesson)
            view.wants_checker.connect(self.wants_checker)
            view.refused.connect(self.refuse)
            self._stack.addWidget(view)
            self._seated = header, view
        return self._seated

    @property
    def round(self) -> Round | None:
        return self.visit.round

    @property
    def way_back(self) -> str:
        if isinstance(self.round, Opening):
            return "Skip, and just quiz me (Esc)"
        return f"Back to {self.came_from.title}" if self.came_from else "Home"

    def forget_origin(self) -> None:
        self.came_from = None
        if self.visit.playing:
            self.header.show_round(self.settings, self.way_back)

    def leave(self) -> None:
        """Go back to where the round was started."""
        origin = self.came_from
        if self.visit.escape() or not self.visit.may_leave():
            return
        self.came_from = None
        self.visit.go_home()
        if origin:
            self.wants_screen.emit(origin.name)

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
        if change is Change.ANSWERED:
            self.answered.emit()
        else:
            self.view.follow(self.visit.playing, change)

    def show_page(self, page: TablePage) -> None:
        shown_by = {
            TablePage.HOME: self._show_home,
            TablePage.PLANNING: self._show_planning,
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

    def _show_home(self) -> None:
        self.came_from = None
        self._show(home_page(self, self.visit))

    def _show_planning(self) -> None:
        from trainer.ui.screens.play.home.planner import PlanPage

        self.came_from = None
        guide = self.guide()
        plan = guide.plan or Plan(() if guide.is_newcomer else guide.mix.games, guide.mix.deals)
        self._show(PlanPage(self.preferences, self.visit, plan, self.coach.now().date(), guide.is_newcomer))

    def _show_table(self) -> None:
        if isinstance(self.round, Opening):
            self.came_from = None
        self.header.show_round(self.settings, self.way_back)
        self._show(None)

    def _show_summary(self) -> None:
        from trainer.ui.screens.play.summary import SummaryPage

        assert self.visit.summary
        before = self.summary
        page = SummaryPage(self, self.visit, self.visit.summary, self.leave)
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
