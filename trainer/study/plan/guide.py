"""What Continue does, and the daily goal. Both are worked out from the log, so a learner's place is never lost."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import NamedTuple

from trainer.engine.game import Game
from trainer.engine.games import CORE_GAMES
from trainer.phrases import counted, listed, uncapital
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.model.pitfall import Pitfall
from trainer.quiz.play import cannot_sit
from trainer.study.belief.findings import held
from trainer.study.coach import Coach
from trainer.study.plan.plan import Plan
from trainer.study.progress.attempt import REVIEW, SEAT
from trainer.study.progress.days import dated
from trainer.study.rounds import check_up
from trainer.study.rounds.path import LENGTH, PASS, PathRecord, PathRound, Step
from trainer.study.rounds.round import Listed, Round

USUAL_GOAL = 20
HIGHEST_GOAL = 60
GOAL_UNIT = 5
"""A goal counts right answers in a day, and is a multiple of `GOAL_UNIT`."""
PRACTICE_A_GAME = 40
"""The right answers that a goal allows for each game, past its path. This is our own estimate."""
MISSES_A_DAY = 5
MISSES_LOOKED_AT = 30
DAILY_DRILL = "drill"
"""The mode of the drill that Continue sets."""
SHORTEST_PRACTICE = 5
LONGEST_PRACTICE = 10


class Goal(NamedTuple):
    right: int
    wanted: int

    @property
    def is_met(self) -> bool:
        return self.right >= self.wanted

    @property
    def words(self) -> str:
        if self.is_met:
            return f"Today's goal of {self.wanted} is met, with {self.right:,} right"
        return f"Today's goal: {self.right} of {self.wanted} right answers"


class Task(NamedTuple):
    title: str
    why: str
    game: Game
    start: Callable[[], Round]
    step: Step | None = None


class Guide:
    """A view of the log as it stands. Make another after any answer."""

    def __init__(self, coach: Coach, plan: Plan | None, room: Mix) -> None:
        """`room` is the mix of the table's pickers. With no plan its games are practised, and no path is set."""
        self._coach = coach
        self.plan = plan
        self._now = coach.now()
        self._today = dated(self._now, coach.journal.last_answer()).day
        self._tallies = coach.journal.tallies()
        self.mix = (plan or Plan(room.games or CORE_GAMES, room.deals)).mix(room)
        self.path = PathRecord(self._tallies, self.mix)
        self._planned = plan.games if plan else ()

    @property
    def is_newcomer(self) -> bool:
        return not self.plan and not self._tallies

    @property
    def days_left(self) -> int | None:
        """The days until the game by the calendar, and 0 on its day. None with no date, or once it has gone by."""
        return self._days_to_game(self._now.toordinal())

    def _days_to_game(self, day: int) -> int | None:
        days = self.plan.day.toordinal() - day if self.plan and self.plan.day else -1
        return days if days >= 0 else None

    def goal(self) -> Goal:
        """With a date, the work that was left this morning is spread over the days before the game."""
        right = sum(tally.right for tally in self._tallies if tally.day == self._today)
        days = self._days_to_game(self._today)  # Not `days_left`, which would move the goal at midnight.
        if days is None:
            return Goal(right, USUAL_GOAL)
        this_morning = PathRecord((tally for tally in self._tallies if tally.day < self._today), self.mix)
        work = PASS * len(this_morning.steps_left(self._planned)) + PRACTICE_A_GAME * len(self._planned)
        share = ceil(work / max(days, 1) / GOAL_UNIT) * GOAL_UNIT
        return Goal(right, min(max(share, USUAL_GOAL), HIGHEST_GOAL))

    def task(self) -> Task:
        """What matters most just now."""
        left = self.path.steps_left(self._planned)
        if begun := next((each for each in left if self._is_open(*each)), None):
            return self.step(*begun)
        if drill := self._habit():
            return drill
        if left:
            return self.step(*left[0])
        if game := next((game for game in self._planned if not self._was_checked(game)), None):
            return self._check_up(game)
        return self._misses() or self._seat() or self._practice()

    def after(self, done: PathRound) -> Task:
        """The same step until it is passed, and then onwards, on that game's own path if it is not in the plan."""
        if not self.path.is_passed(done.step):
            return self.step(done.game, done.step)
        if done.game in self._planned:
            return self.task()
        left = self.path.steps_left([done.game])
        return self.step(*left[0]) if left else self._check_up(done.game)

    def step(self, game: Game, step: Step) -> Task:
        last = self.path.last_try(game, step)
        if last and last.is_open:
            why = f"You stopped with {counted(LENGTH - last.answers, 'question')} to go."
        elif last and last.number:
            why = f"Your last try had {last.right} right. It takes {PASS} of {LENGTH} to pass."
        else:
            why = f"A short lesson with cards, and then {LENGTH} questions. Nothing is timed."
        title = f"{self.mix.rules(game).title}: {uncapital(step.title)}"
        return Task(title, why, game, partial(self.path.round, game, step, self._coach.rng), step)

    def _is_open(self, game: Game, step: Step) -> bool:
        last = self.path.last_try(game, step)
        return bool(last and last.is_open)

    def _was_checked(self, game: Game) -> bool:
        """Whether the learner has finished a check-up, or has given as many answers as a whole one takes."""
        mode = check_up.CheckUp.mode
        answers = sum(tally.answers for tally in self._tallies if (tally.mode, tally.game) == (mode, game.id))
        return answers >= check_up.LENGTH or bool(self._coach.journal.scores(mode, game.id))

    def _check_up(self, game: Game) -> Task:
        why = f"The path is done. Now up to {check_up.LENGTH} questions look for any wrong rule that you hold."
        return Task(f"{game.name} check-up", why, game, partial(self._coach.check_up, self.mix, game))

    def _habit(self) -> Task | None:
        """One drill a day, on the surest habit that is a wrong rule in one of the learner's games."""
        if any((tally.day, tally.mode) == (self._today, DAILY_DRILL) for tally in self._tallies):
            return None
        for habit in held(self._coach.journal.belief(), self.mix.house):
            games = [game for game in self.mix.games if habit.is_wrong_in(self.mix.rules(game))]
            if games:
                game = habit.game if habit.game in games else games[0]
                pitfall = habit.pitfall
                return Task(f"Drill “{pitfall.name}”", habit.words, game, partial(self._drill, game, pitfall))
        return None

    def _drill(self, game: Game, pitfall: Pitfall) -> Round:
        drill = self._coach.drill(self.mix, game, pitfall)
        drill.mode = DAILY_DRILL
        return drill

    def _misses(self) -> Task | None:
        seen = sum(tally.answers for tally in self._tallies if (tally.day, tally.mode) == (self._today, REVIEW))
        if seen >= MISSES_A_DAY:
            return None
        queue = self._coach.journal.queue(MISSES_LOOKED_AT)
        missed = [asked for asked, slow in queue if not slow and asked.game in self.mix.games][: MISSES_A_DAY - seen]
        if not missed:
            return None
        start = partial(Listed, "Going over the misses", missed, REVIEW)
        return Task("Go over your misses", f"Another look at {counted(len(missed), 'hand')}.", missed[0].game, start)

    def _seat(self) -> Task | None:
        """Once a day, for a learner with a plan."""
        games = [game for game in self._planned if not cannot_sit(game)]
        if not games or any((tally.day, tally.mode) == (self._today, SEAT) for tally in self._tallies):
            return None
        why = "Play a few hands of your games, with a quick question now and then."
        return Task("Take a seat", why, games[0], partial(self._coach.seat, self.mix))

    def _practice(self) -> Task:
        """Practice as long as what is left of the goal, so a round that was left half done comes back shorter."""
        goal = self.goal()
        games = self.mix.games
        length = min(max(goal.wanted - goal.right, SHORTEST_PRACTICE), LONGEST_PRACTICE)
        length = LONGEST_PRACTICE if goal.is_met else length
        names = listed(self.mix.rules(game).title for game in games) if len(games) <= 4 else f"{len(games)} games"
        start = partial(self._coach.practice, self.mix, length, "Today's practice")
        return Task("Today's practice", f"{length} questions on {names}, chosen from your answers.", games[0], start)
