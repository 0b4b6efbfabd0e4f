"""Where a learner stands and what Continue does. Both are worked out from the log, so their place is never lost."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from math import ceil
from typing import NamedTuple

from trainer.engine.errors import Refused
from trainer.engine.game import Game
from trainer.engine.games import CORE_GAMES
from trainer.phrases import counted, listed, uncapital
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.model.question import Question
from trainer.study.belief.findings import Held, held, hint
from trainer.study.coach import Coach
from trainer.study.course.record import CourseRecord
from trainer.study.course.steps import CourseStep, Step, course_of, steps_of
from trainer.study.plan.audition import AuditionStanding
from trainer.study.plan.plan import Plan
from trainer.study.plan.standing import DEALING, SWITCHING, PartStanding
from trainer.study.progress.attempt import CHECK_UP, OPENING, REVIEW
from trainer.study.progress.days import dated, days_running
from trainer.study.progress.journal import Queued
from trainer.study.rounds.round import Listed, Round

MISSES_A_DAY = 5
MISSES_LOOKED_AT = 30
PRACTICE_LENGTH = 10
LONG_BREAK = 7
"""After this many days away, Continue starts with a check-up."""
FOCUSES = {
    "": "Fresh questions",
    "check-up": "A check-up",
    "misses": "Missed or slow hands",
    "habit": "What I keep getting wrong",
}
"""What Quiz me can be set to."""


class Task(NamedTuple):
    title: str
    why: str
    game: Game
    start: Callable[[], Round]


class Guide:
    """A view of the log as it stands. Make another after any answer."""

    def __init__(self, coach: Coach, plan: Plan | None, room: Mix, pass_mark: int = 100) -> None:
        """`room` is the mix of Quiz me's pickers. With no plan, its games are the learner's.

        `pass_mark` is the audition's, as a percentage.
        """
        self._coach = coach
        self.plan = plan
        self._now = coach.now()
        self._today = dated(self._now, coach.journal.last_answer()).day
        self._tallies = coach.journal.tallies()
        self._belief = coach.journal.belief()
        self.mix = (plan or Plan(room.games or CORE_GAMES, room.deals)).mix(room)
        self.for_a_dealer = bool(plan and plan.for_a_dealer)
        self._pass_mark = pass_mark
        self._record = CourseRecord(coach.journal.steps_passed(), self._tallies, self.for_a_dealer)
        self._played = [self.mix.rules(game) for game in self.mix.games]
        self._course = course_of(self._played, self.for_a_dealer)

    @property
    def is_newcomer(self) -> bool:
        return not self.plan and all(tally.mode == OPENING for tally in self._tallies)

    @property
    def days_left(self) -> int | None:
        """The days until the game by the calendar, and 0 on its day. None with no date, or once it has gone by."""
        days = (self.plan.day - self._now.date()).days if self.plan and self.plan.day else -1
        return days if days >= 0 else None

    @property
    def days_running(self) -> int:
        return days_running({tally.day for tally in self._tallies}, self._today)

    # Where the learner stands

    def standing(self, game: Game) -> PartStanding:
        rules = self.mix.rules(game)
        stops = [stop for stop in self._course if stop.rules == rules and not stop.step.is_switch]
        steps = list(dict.fromkeys([*steps_of(rules, self.for_a_dealer), *(stop.step for stop in stops)]))
        habits = (each for each in held(self._belief, self.mix.house) if each.is_wrong_in(rules))
        return self._standing(rules.title, rules, stops, steps)._replace(habit=next(habits, None))

    def _standing(self, title: str, rules: Game, stops: list[CourseStep], steps: list[Step]) -> PartStanding:
        record = self._record
        has_begun = any(record.is_passed(stop) or record.has_begun(stop) for stop in stops)
        minutes = record.minutes(stops)
        is_erratic = self._belief.is_unexplained
        return PartStanding(title, rules, stops, steps, record.passed, minutes, has_begun, is_erratic=is_erratic)

    @cached_property
    def games(self) -> list[PartStanding]:
        return [self.standing(game) for game in self.mix.games]

    @cached_property
    def switching(self) -> PartStanding | None:
        """None for a learner with one game."""
        return self._part(SWITCHING, [stop for stop in self._course if stop.step.is_switch])

    @cached_property
    def dealing(self) -> PartStanding | None:
        """None for a player."""
        if not self.for_a_dealer:
            return None
        from trainer.study.course.procedure import procedure_of

        return self._part(DEALING, procedure_of(self._played))

    def _part(self, title: str, stops: list[CourseStep]) -> PartStanding | None:
        return self._standing(title, stops[0].rules, stops, [stop.step for stop in stops]) if stops else None

    @cached_property
    def audition(self) -> AuditionStanding | None:
        """None for a player."""
        if not self.for_a_dealer:
            return None
        from trainer.study.rounds.audition import QUESTIONS, Audition
        from trainer.study.rounds.sprint import course

        best = max(
            (score.points for score in self._coach.journal.scores(Audition.mode, course(self.mix))), default=None
        )
        return AuditionStanding(best, ceil(self._pass_mark * QUESTIONS / 100), QUESTIONS)

    @property
    def parts(self) -> list[PartStanding]:
        return [*self.games, *filter(None, (self.switching, self.dealing))]

    @property
    def is_ready(self) -> bool:
        has_an_audition_to_pass = bool(self.audition and not self.audition.is_passed)
        return all(part.is_ready for part in self.parts) and not has_an_audition_to_pass

    @property
    def unlearned(self) -> PartStanding | None:
        """The first part of the course that has a step left."""
        return next((part for part in self.parts if not part.is_learned), None)

    @property
    def minutes_left(self) -> int:
        return sum(part.minutes for part in self.parts)

    # What Continue does

    def task(self) -> Task:
        """What matters most just now."""
        if self.unlearned:  # Its questions are the drill for any habit that is in the way.
            return self.lessons(self.unlearned)
        task = self._drill(self.mix) or self._due_check_up() or self._due_misses() or self._towards_the_audition()
        return task or self._practice()

    def lessons(self, part: PartStanding) -> Task:
        """The rest of this part of the course or, once it is learned, all of it again."""
        left = [stop.step for stop in part.stops if not self._record.is_passed(stop)]
        if part is self.switching:
            title = "Switch between your games"
            why = "The game keeps changing, as it will at the table."
        else:
            title = "Learn to deal them" if part is self.dealing else f"Learn {part.title}"
            why = f"Next: {uncapital(left[0].title)}." if left else "The same lessons, with new questions."
        return Task(title, why, part.rules, partial(self._coach.course, title, part.stops, self._record, self.mix))

    def _answers_today(self, mode: str) -> int:
        return sum(tally.answers for tally in self._tallies if (tally.day, tally.mode) == (self._today, mode))

    def _drill(self, mix: Mix) -> Task | None:
        """A drill on the surest habit that is a wrong rule in one of these games."""
        for habit in held(self._belief, mix.house):
            if game := _game_for(habit, mix):
                start = partial(self._coach.drill, mix, game, habit.pitfall)
                return Task("Put one thing right", habit.words, game, start)
        return None

    def _due_check_up(self) -> Task | None:
        """One a day at most, and only when the coach has a doubt."""
        if self._answers_today(CHECK_UP):
            return None
        last_day = max((tally.day for tally in self._tallies), default=self._today)
        suspected = hint(self._belief)
        if suspected and (game := _game_for(suspected, self.mix)):
            why = "Some of your misses look alike. A few questions will show whether a wrong rule is behind them."
        elif self._belief.is_unexplained:
            game = self._least_checked(self.mix.games)
            why = "You have missed a lot lately. A few questions will look for the reason."
        elif self._today - last_day >= LONG_BREAK:
            game = self._least_checked(self.mix.games)
            why = "You have been away for a while. A few questions will show what has slipped."
        else:
            return None
        return Task(f"{game.name} check-up", why, game, partial(self._coach.check_up, self.mix, game))

    def _least_checked(self, games: Sequence[Game]) -> Game:
        checked = [tally for tally in self._tallies if tally.mode == CHECK_UP]
        return min(games, key=lambda game: sum(tally.answers for tally in checked if tally.game == game.id))

    def _queued(self, games: Sequence[Game]) -> list[Queued]:
        return [each for each in self._coach.journal.queue(MISSES_LOOKED_AT) if each.question.game in games]

    def _due_misses(self) -> Task | None:
        wanted = max(MISSES_A_DAY - self._answers_today(REVIEW), 0)
        missed = [asked for asked, slow in self._queued(self.mix.games) if not slow][:wanted]
        if not missed:
            return None
        start = partial(going_over, missed)
        return Task("Go over your misses", f"Another look at {counted(len(missed), 'hand')}.", missed[0].game, start)

    def _towards_the_audition(self) -> Task | None:
        """A dealer runs some hands on each day that they mean to take the audition."""
        if not self.audition or self.audition.is_passed:
            return None
        from trainer.quiz.play.tables import TABLE_KINDS
        from trainer.study.rounds.audition import Audition
        from trainer.study.rounds.whole_hands import WholeHands

        game = self.mix.games[0]
        if not self._answers_today(WholeHands.mode):
            start = partial(self._coach.whole_hands, self.mix, TABLE_KINDS["ordinary"])
            return Task("Run a hand of each game", "Deal from the first card to the pushed pot.", game, start)
        sit = partial(Audition.fresh, self.mix, self._pass_mark, self._coach.rng)
        return Task("Take the audition", f"There is no feedback until the end. {self.audition.words}", game, sit)

    def _practice(self) -> Task:
        games = self.mix.games
        names = listed(self.mix.rules(game).title for game in games) if len(games) <= 4 else f"{len(games)} games"
        why = f"{PRACTICE_LENGTH} questions on {names}, with any rule that is due to be gone over."
        start = partial(self._coach.practice, self.mix, PRACTICE_LENGTH, "Today's practice")
        return Task("Today's practice", why, games[0], start)

    # What Quiz me can be set to

    def has_work(self, mix: Mix, focus: str) -> bool:
        if focus == "misses":
            return bool(self._queued(mix.games))
        return focus != "habit" or self._drill(mix) is not None

    def quiz(self, mix: Mix, focus: str, length: int | None) -> Round:
        """A round on the games of this mix. `focus` is a key of `FOCUSES`."""
        if not focus or not mix.games:
            return self._coach.practice(mix, length)
        if focus == "check-up":
            return self._coach.check_up(mix, self._least_checked(mix.games))
        if focus == "misses":
            if queued := self._queued(mix.games):
                return going_over([each.question for each in queued[:length]])
            raise Refused("you have no missed or slow hands to go over in these games")
        if drill := self._drill(replace(mix, pitfalls=())):
            return drill.start()
        raise Refused("your answers in these games show no mistake that you keep making")


def going_over(missed: Sequence[Question]) -> Round:
    return Listed("Going over the misses", missed, REVIEW)


def _game_for(habit: Held, mix: Mix) -> Game | None:
    """A game of the mix in which the habit is a wrong rule, and for choice the one where it last showed."""
    games = [game for game in mix.games if habit.is_wrong_in(mix.rules(game))]
    return habit.game if habit.game in games else next(iter(games), None)
