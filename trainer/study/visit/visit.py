"""Where the learner is on the table screen, and where each command takes them."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from time import monotonic
from typing import TYPE_CHECKING

from trainer.engine.errors import Refused
from trainer.engine.games import GAMES
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.kinds import BETTING
from trainer.study.coach import Coach
from trainer.study.plan.guide import Guide
from trainer.study.plan.plan import Plan, PlanKeeper
from trainer.study.rounds.drill import DRILL_LENGTH
from trainer.study.rounds.path import PathRound
from trainer.study.rounds.round import Round
from trainer.study.visit.front import Change, Front, TablePage

if TYPE_CHECKING:  # These are imported when they are first wanted, to keep the launch quick.
    from trainer.study.lessons.teaching import Teaching
    from trainer.study.visit.playing import Playing
    from trainer.study.visit.summary import Onward, Summary

DEFAULT_PLAN = Plan((GAMES["razz"],))
"""The plan of somebody who skips the questions."""


@dataclass
class OpenLesson:
    walk: PathRound
    cards: "list[Teaching]"
    place: int = 0


class Visit:
    def __init__(self, coach: Coach, plans: PlanKeeper, front: Front, now: Callable[[], float] = monotonic) -> None:
        """`now` gives seconds from any fixed moment, for timing answers."""
        self.now = now
        self.page = TablePage.TODAY
        self.lesson: OpenLesson | None = None
        self.playing: Playing | None = None
        self.summary: Summary | None = None
        self.is_seated = False
        """Whether the learner has taken a seat, to play whole hands of the games that the pickers name."""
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
        return Guide(self._coach, self._plans.plan(), self._front.settings.mix)

    def enter(self) -> None:
        """Do what Enter does on this page. The planning page handles that key itself."""
        if self.page is TablePage.WELCOME:
            self.change_plan()
        elif self.page is TablePage.TODAY:
            self.start(self.guide().task().start, follows_the_plan=True)
        elif self.page is TablePage.LESSON:
            self.turn_lesson(1)
        elif self.page is TablePage.TABLE and self.playing:
            self.playing.enter()
        elif self.page is TablePage.SUMMARY and self.summary:
            self.go_on(self.summary.onward)

    def refresh(self) -> bool:
        """Catch up with the settings and the log. Returns whether the page had to be made again."""
        if self.page in (TablePage.WELCOME, TablePage.TODAY):
            self.go_home()
        elif self._picked is not None and self._picked != self._pickers:
            if self.is_seated:
                self.take_a_seat()
            else:
                self.practise()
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
        self.is_seated = False
        self.summary = None
        if self.playing:
            self.playing = None
            self._front.show_change(Change.ROUND)

    def go_home(self) -> None:
        self.clear_the_table()
        self._go(TablePage.WELCOME if self.guide().is_newcomer else TablePage.TODAY)

    def other_starts(self) -> dict[str, Callable[[], object]]:
        """What Today offers beside Continue."""
        return {
            "Take a seat": self.take_a_seat,
            "Free practice": self.practise,
            "Betting drill": lambda: self.start(self._betting_drill),
            "Sprint": lambda: self.start(self._sprint),
            "Change the plan" if self._plans.plan() else "Make a plan": self.change_plan,
        }

    def change_plan(self) -> None:
        if self.may_leave():
            self.clear_the_table()
            self._go(TablePage.PLANNING)

    def skip_plan(self) -> None:
        self._plans.keep_plan(DEFAULT_PLAN, self._coach.now())
        self.go_home()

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
            return self.playing is None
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
        """Put this round in place of whatever is on the table, after its lesson if it has one."""
        self.clear_the_table()
        self._follows_the_plan = follows_the_plan
        if new.is_practice:
            self._picked = self._pickers
        if isinstance(new, PathRound) and new.teaches:
            self._teach(new)
        else:
            self._play(new)

    def practise(self) -> None:
        """Free practice, as the pickers set it up."""
        mix, length = self._pickers
        self._from_the_pickers(lambda: self._coach.practice(mix, length or None), is_seated=False)

    def take_a_seat(self) -> None:
        self._from_the_pickers(lambda: self._coach.seat(self._front.settings.mix), is_seated=True)

    def _from_the_pickers(self, make: Callable[[], Round], is_seated: bool) -> None:
        """If the pickers ask for what cannot be dealt, they stay over an empty table, where they can be changed."""
        self.clear_the_table()
        self.is_seated = is_seated
        self._picked = self._pickers
        if new := self._try_to_make(make):
            self._play(new)
        else:
            self._go(TablePage.TABLE)

    @property
    def _pickers(self) -> tuple[Mix, int]:
        """What is chosen in the pickers over the table: the mix, and the length of a round."""
        return self._front.settings.mix, self._front.settings.length

    @property
    def _own_games(self) -> Mix:
        return replace(self.guide().mix, pitfalls=(), seats=None)

    def _betting_drill(self) -> Round:
        return self._coach.practice(replace(self._own_games, asks=BETTING), DRILL_LENGTH, "Betting drill")

    def _sprint(self) -> Round:
        from trainer.study.rounds.sprint import Sprint

        return Sprint(self._own_games, self._coach.rng, knows_how=False)

    def _play(self, new: Round) -> None:
        from trainer.study.sitting.sitting import Sitting
        from trainer.study.visit.playing import Playing

        self.playing = Playing(Sitting(self._coach, new), self._front, self.now, self._finish)
        self._go(TablePage.TABLE)
        self._front.show_change(Change.ROUND)
        self.playing.advance()

    def _finish(self) -> None:
        self._front.show_change(Change.OVER)
        self._summarise()

    def _summarise(self) -> None:
        from trainer.study.visit.summary import Summary

        assert self.round
        self.summary = Summary(self.round, self._coach, self.guide(), self._follows_the_plan)
        self._go(TablePage.SUMMARY)

    # A step's lesson

    def teach_again(self) -> None:
        """Show the step's lesson again, while its round waits."""
        if isinstance(self.round, PathRound):
            self._teach(self.round)

    def _teach(self, walk: PathRound) -> None:
        from trainer.study.lessons.teaching import lesson

        self.lesson = OpenLesson(walk, lesson(walk.mix, walk.game, walk.step.id))
        self._go(TablePage.LESSON)

    def turn_lesson(self, step: int) -> None:
        assert self.lesson
        if self.lesson.place + step == len(self.lesson.cards):
            self.end_lesson()
        else:
            self.lesson.place = max(self.lesson.place + step, 0)
            self._front.show_change(Change.LESSON_CARD)

    def end_lesson(self) -> None:
        assert self.lesson
        if self.playing:
            self._go(TablePage.TABLE)
        else:
            self._play(self.lesson.walk)
