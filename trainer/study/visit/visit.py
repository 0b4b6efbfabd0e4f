"""Where the learner is on the table screen, and where each command takes them."""

from collections.abc import Callable
from enum import Enum, auto
from time import monotonic
from typing import TYPE_CHECKING

from trainer.engine.errors import Refused
from trainer.quiz.dealing.mix import Mix
from trainer.study.coach import Coach
from trainer.study.course.opening import Opening
from trainer.study.plan.guide import Guide
from trainer.study.plan.plan import Plan, PlanKeeper
from trainer.study.rounds.round import Round
from trainer.study.visit.front import Change, Front, TablePage

if TYPE_CHECKING:  # These are imported when they are first wanted, to keep the launch quick.
    from trainer.study.visit.playing import Playing
    from trainer.study.visit.summary import Onward, Summary


class Doorway(Enum):
    """The ways in that have pickers over the table."""

    QUIZ = auto()
    SEAT = auto()


class Visit:
    def __init__(self, coach: Coach, plans: PlanKeeper, front: Front, now: Callable[[], float] = monotonic) -> None:
        """`now` gives seconds from any fixed moment, for timing answers."""
        self.now = now
        self.page = TablePage.HOME
        self.playing: Playing | None = None
        self.summary: Summary | None = None
        self.door: Doorway | None = None
        self.focus = ""
        """What Quiz me is set to, as a key of `FOCUSES`. Unlike its other pickers, this is not remembered."""
        self._coach = coach
        self._plans = plans
        self._front = front
        self._picked: tuple[Mix, int] | None = None
        """The pickers as they were when the table was set up from them. None for any other round."""
        self._follows_the_plan = False

    @property
    def round(self) -> Round | None:
        return self.playing.sitting.round if self.playing else None

    def guide(self) -> Guide:
        settings = self._front.settings
        return Guide(self._coach, self._plans.plan(), settings.mix, settings.pass_mark)

    def enter(self) -> None:
        """Do what Enter does on this page. The planning page handles that key itself."""
        if self.page is TablePage.HOME:
            self.start(self.guide().task().start, follows_the_plan=True)
        elif self.page is TablePage.TABLE and self.playing:
            self.playing.enter()
        elif self.page is TablePage.SUMMARY and self.summary:
            self.go_on(self.summary.onward)

    def escape(self) -> bool:
        """Skip a first launch's hands and questions, or leave the plan as it was. Returns False anywhere else."""
        is_planning = self.page is TablePage.PLANNING
        if isinstance(self.round, Opening) or (is_planning and self.guide().is_newcomer):
            mix = self.guide().mix
            self._plans.keep_plan(Plan(mix.games, mix.deals), self._coach.now())
            self.quiz()
        elif is_planning:
            self.go_home()
        else:
            return False
        return True

    def refresh(self) -> bool:
        """Catch up with the settings and the log. Returns whether the page had to be made again."""
        if self.page is TablePage.HOME:
            self.go_home()
        elif self.door is Doorway.SEAT and self._picked != self._pickers:
            self.take_a_seat()
        elif self.door is Doorway.QUIZ and self._picked != self._pickers:
            self.quiz(self.focus)
        elif self.page is TablePage.SUMMARY:
            self._summarise()
        else:
            return False
        return True

    def _go(self, page: TablePage) -> None:
        self.page = page
        self._front.show_page(page)

    # Between rounds

    def clear_the_table(self) -> None:
        self._picked = None
        self._follows_the_plan = False
        self.door = None
        self.focus = ""
        self.summary = None
        if self.playing:
            self.playing = None
            self._front.show_change(Change.ROUND)

    def go_home(self) -> None:
        self.clear_the_table()
        if not self._plans.plan() and self.guide().is_newcomer:  # The plan is much quicker to read than the guide.
            self._play(Opening())
        else:
            self._go(TablePage.HOME)

    def change_plan(self) -> None:
        if self.may_leave():
            self.clear_the_table()
            self._go(TablePage.PLANNING)

    def keep_plan(self, plan: Plan) -> None:
        """The pickers start out on the plan's games too."""
        self._plans.keep_plan(plan, self._coach.now())
        deals = dict(plan.mix(self._front.settings.mix).deals)
        self._front.choose({"games": [game.id for game in plan.games], "deals": deals, "pitfall": ""})
        self.go_home()

    # Leaving a round

    def may_leave(self) -> bool:
        """A test that is under way is not dropped without asking."""
        running = self.round
        if running and running.against_the_clock and running.results and not self.summary:
            outcome = "Your answers so far stay in your progress, but the test gets no score and cannot be resumed."
            return self._front.confirm("Leave the test", f"Leave “{running.title}” unfinished? {outcome}", "Leave")
        return True

    def leave(self) -> None:
        if self.may_leave():
            self.go_home()

    def may_look_away(self) -> bool:
        """The other screens have the answers, so going to one ends a test that allows no aids."""
        sitting = self.playing.sitting if self.playing and self.page is TablePage.TABLE else None
        if sitting and sitting.round.against_the_clock and not sitting.open_book:
            self.leave()
            return self.round is not sitting.round
        return True

    # Starting a round

    def start(self, make: Callable[[], Round], follows_the_plan: bool = False) -> None:
        if new := self._try_to_make(make):
            self.begin(new, follows_the_plan)

    def _try_to_make(self, make: Callable[[], Round]) -> Round | None:
        """Make the round. If it cannot be dealt, tell the learner why and return None."""
        try:
            return make()
        except Refused as error:
            self._front.refuse(str(error))
            return None

    def go_on(self, onward: "Onward") -> None:
        if onward.start:
            self.start(onward.start, onward.follows_the_plan)
        else:
            self._front.open_lesson(onward.lesson)

    def begin(self, new: Round, follows_the_plan: bool = False) -> None:
        """Put this round in place of whatever is on the table."""
        self.clear_the_table()
        self._follows_the_plan = follows_the_plan
        if new.is_practice:
            self.door = Doorway.QUIZ
            self._picked = self._pickers
        self._play(new)

    def quiz(self, focus: str = "") -> None:
        """Quiz hands, as the pickers set them up."""
        mix, length = self._pickers
        self._from_the_pickers(Doorway.QUIZ, lambda: self.guide().quiz(mix, focus, length or None), focus)

    def take_a_seat(self) -> None:
        self._from_the_pickers(Doorway.SEAT, lambda: self._coach.seat(self._front.settings.mix))

    def _from_the_pickers(self, door: Doorway, make: Callable[[], Round], focus: str = "") -> None:
        """If the pickers ask for what cannot be dealt, they stay over an empty table, where they can be changed."""
        self.clear_the_table()
        self.door = door
        self.focus = focus
        self._picked = self._pickers
        if new := self._try_to_make(make):
            self._play(new)
        else:
            self._go(TablePage.TABLE)

    @property
    def _pickers(self) -> tuple[Mix, int]:
        """What is chosen in the pickers over the table: the mix, and the length of a round."""
        return self._front.settings.mix, self._front.settings.length

    def _play(self, new: Round) -> None:
        from trainer.study.sitting.sitting import Sitting
        from trainer.study.visit.playing import Playing

        self.playing = Playing(Sitting(self._coach, new), self._front, self.now, self._finish)
        self._go(TablePage.TABLE)
        self._front.show_change(Change.ROUND)
        self.playing.advance()

    def _finish(self) -> None:
        self._front.show_change(Change.OVER)
        if isinstance(self.round, Opening):
            self.change_plan()
        else:
            self._summarise()

    def _summarise(self) -> None:
        from trainer.study.visit.summary import Summary

        assert self.round
        self.summary = Summary(self.round, self._coach, self.guide(), self._follows_the_plan)
        self._go(TablePage.SUMMARY)
