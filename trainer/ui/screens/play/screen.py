"""The table screen. It opens on Continue, and holds every round, wherever that was started."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QStackedLayout, QWidget

from trainer.engine.games import GAMES
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.drills import BETTING
from trainer.quiz.model.question import Question
from trainer.study.coach import DRILL_LENGTH
from trainer.study.plan.guide import Task
from trainer.study.plan.plan import Plan
from trainer.study.rounds.path import PathRound
from trainer.study.rounds.round import Round
from trainer.ui.screens.play.today.home import today, welcome
from trainer.ui.screens.screen import Screen, Services

if TYPE_CHECKING:
    from trainer.ui.screens.play.header import Header
    from trainer.ui.screens.play.summary import Summary
    from trainer.ui.screens.play.view import SittingView

SETTLE_MS = 1_500
UNASKED = Plan((GAMES["razz"],))
"""The plan of somebody who skips the questions."""


class PlayScreen(Screen):
    answered = Signal()

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.page: QWidget | None = None
        """What is showing in place of a question."""
        self.summary: Summary | None = None
        self._seated: tuple[Header, SittingView] | None = None
        self._stack = QStackedLayout(self)
        self._practising: object = None
        """What the free practice on the table was set up from, or None during any other round."""
        self._set_up: Callable[[], object] = self.practise
        """What starts it afresh when the pickers change."""
        self._continued: Round | None = None
        """The last round that Continue started."""
        self._at_home = False

    @property
    def header(self) -> "Header":
        return self._seat()[0]

    @property
    def view(self) -> "SittingView":
        return self._seat()[1]

    def _seat(self) -> tuple["Header", "SittingView"]:
        """Made for the first round, and not at launch."""
        if not self._seated:
            from trainer.ui.screens.play.header import Header
            from trainer.ui.screens.play.view import SittingView

            header = Header(self.preferences.settings, self._leave, self._teach_again)
            header.mixbar.chosen.connect(self._choose)
            header.games.chosen.connect(self._choose)
            view = SittingView(self.preferences, header, self.wants_lesson.emit)
            view.finished.connect(self._finished)
            view.wants_checker.connect(self.wants_checker)
            view.refused.connect(self.refuse)
            view.answered.connect(self.answered)
            self._stack.addWidget(view)
            self._seated = header, view
        return self._seated

    @property
    def round(self) -> Round | None:
        return self.view.sitting.round if self._seated and self.view.sitting else None

    def _show(self, page: QWidget | None) -> None:
        """None is the question."""
        old, self.page, self.summary, self._at_home = self.page, page, None, False
        if page:
            self._stack.addWidget(page)
        self._stack.setCurrentWidget(page or self.view)
        if self.isVisible() or not self.window().isVisible():
            self.take_focus()
        if old:
            self._stack.removeWidget(old)
            old.hide()
            old.deleteLater()

    def take_focus(self) -> None:
        (self.page or (self.view if self._seated else self)).setFocus()

    def take_key(self, event: QKeyEvent) -> None:
        """A key that was pressed outside this screen."""
        (self.page or self.view).keyPressEvent(event)

    # Between rounds

    def stop(self) -> None:
        self._practising = None
        if self._seated:
            self.view.start(None)

    def show_today(self) -> None:
        self.stop()
        guide = self.guide()
        if guide.is_newcomer:
            self._show(welcome(self.preferences, self.change_plan, self._skip_plan))
        else:
            others = {
                "Take a seat": self.take_a_seat,
                "Free practice": self.practise,
                "Betting drill": lambda: self._begin_with(self._betting, guide.mix),
                "Sprint": lambda: self._begin_with(self._sprint, guide.mix),
                "Change the plan" if guide.plan else "Make a plan": self.change_plan,
            }
            self._show(today(self.preferences, guide, self.start, others))
        self._at_home = True

    def change_plan(self) -> None:
        from trainer.ui.screens.play.today.planner import PlanPages

        if self.may_leave_round():
            self.stop()
            plan = self.store.plan() or Plan((), self.preferences.settings.mix.deals)
            self._show(PlanPages(self.preferences, plan, self.coach.now().date(), self._keep_plan, self.show_today))

    def _skip_plan(self) -> None:
        self.store.keep_plan(UNASKED, self.coach.now())
        self.show_today()

    def _keep_plan(self, plan: Plan) -> None:
        """The pickers start out on the plan's games too."""
        self.store.keep_plan(plan, self.coach.now())
        deals = dict(plan.mix(self.preferences.settings.mix).deals)
        self.preferences.set(games=[game.id for game in plan.games], deals=deals, pitfall="")
        self.show_today()

    def _leave(self) -> None:
        if self.may_leave_round():
            self.show_today()

    # Rounds

    def start(self, task: Task) -> None:
        def begin() -> None:
            self._continued = task.start()
            self.begin(self._continued)

        self.attempt(begin)

    def practise(self) -> None:
        """Free practice, as the pickers set it up."""
        settings = self.preferences.settings
        self.header.mixbar.show_settings(settings)
        if not self.attempt(lambda: self.begin(self.coach.practice(settings.mix, settings.length or None))):
            self.begin(None)

    def _begin_with(self, make: Callable[[Mix], Round], mix: Mix) -> None:
        self.attempt(lambda: self.begin(make(replace(mix, pitfalls=(), seats=None))))

    def _betting(self, mix: Mix) -> Round:
        return self.coach.practice(replace(mix, asks=BETTING), DRILL_LENGTH, "Betting drill")

    def _sprint(self, mix: Mix) -> Round:
        from trainer.study.rounds.sprint import Sprint

        return Sprint(mix, self.coach.rng, knows_how=False)

    def take_a_seat(self) -> None:
        """At the games of the pickers."""
        settings = self.preferences.settings
        if not self.attempt(lambda: self.begin(self.coach.seat(settings.mix))):
            self.begin(None)
        self.header.games.show_settings(settings)
        self.header.show_round(self.round, is_seated=True)
        self._practising, self._set_up = self._setup(), self.take_a_seat

    def begin(self, new: Round | None) -> None:
        if isinstance(new, PathRound) and new.teaches:
            self.stop()
            self._teach(new, lambda: self._ask(new))
        else:
            self._ask(new)

    def _ask(self, new: Round | None) -> None:
        from trainer.study.sitting.sitting import Sitting

        self._practising = self._setup() if new is None or new.is_practice else None
        self._set_up = self.practise
        self.header.show_round(new)
        self._show(None)
        self.view.start(Sitting(self.coach, new) if new else None)

    def _teach(self, walk: PathRound, then: Callable[[], object]) -> None:
        from trainer.ui.screens.play.today.lesson import LessonView

        self._show(LessonView(self.preferences, walk, then, self._leave))

    def _teach_again(self) -> None:
        assert isinstance(self.round, PathRound)
        self._teach(self.round, lambda: self._show(None))

    def refresh(self) -> None:
        if self._at_home:
            self.show_today()
        elif self._practising not in (None, self._setup()):
            self._set_up()
        elif self.summary:
            self._summarise(self.summary.is_open).greet()
        elif not QApplication.activePopupWidget():
            self.take_focus()

    def show_cheat_sheet(self) -> None:
        if self.page:
            self.wants_lesson.emit(f"game/{self.guide().task().game.id}")
        else:
            self.view.toggle_sheet()

    def current_question(self) -> Question | None:
        return self.view.sitting.question if not self.page and self.view.sitting else None

    def question_to_reveal(self) -> Question | None:
        return self.view.sitting.give_away() if not self.page and self.view.sitting else None

    def may_leave_round(self) -> bool:
        """A test that is under way is not dropped without asking."""
        running = self.round
        if not running or not running.against_the_clock or not running.results or self.summary:
            return True
        from trainer.ui.widgets.dialogs import confirm

        return bool(confirm(self.window(), "Leave the test", f"Leave “{running.title}” unfinished?", ["Leave"]))

    def may_look_away(self) -> bool:
        """The other screens have the answers, so going to one ends a test that allows no aids."""
        sitting = self.view.sitting if self.round and not self.page else None
        if not sitting or not sitting.round.against_the_clock or sitting.open_book:
            return True
        self._leave()
        return not self.round

    def _setup(self) -> tuple[Mix, int]:
        return self.preferences.settings.mix, self.preferences.settings.length

    def _choose(self, values: dict[str, Any]) -> None:
        self.tells.emit("")
        self.preferences.set(**values)

    def _finished(self) -> None:
        assert self.round
        summary = self._summarise()
        summary.cheer.throw()
        # When time runs out, the next Enter was meant for a hand, and must not skip the score.
        QTimer.singleShot(SETTLE_MS, summary, summary.greet) if self.round.time_limit else summary.greet()
        self.store.database.back_up_daily(self.coach.now())

    def _summarise(self, is_open: bool = False) -> "Summary":
        from trainer.ui.screens.play.summary import Summary

        assert self.round
        summary = Summary(self, self.round, self.round is self._continued, self.start, self.show_today)
        summary.disclose(is_open)
        self._show(summary)
        self.summary = summary
        return summary
