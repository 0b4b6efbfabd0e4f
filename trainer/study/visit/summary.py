"""The end of a round: what is said of it, and what comes next."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from trainer.phrases import counted
from trainer.quiz.model.question import Kind
from trainer.study.belief.findings import Held, held, short_of_a_finding, trouble
from trainer.study.coach import Coach
from trainer.study.course.round import CourseRound
from trainer.study.plan.ending import Ending, ending
from trainer.study.plan.guide import Guide, Task, going_over
from trainer.study.progress.attempt import Result
from trainer.study.rounds.audition import Audition
from trainer.study.rounds.check_up import CheckUp
from trainer.study.rounds.drill import DRILL_LENGTH, Cure
from trainer.study.rounds.practice import has_tie
from trainer.study.rounds.round import Listed, Round
from trainer.study.rounds.sprint import Sprint


class Onward(NamedTuple):
    """A way on from the summary: to another round, or else to a page of the Learn screen."""

    words: str
    start: Callable[[], Round] | None = None
    follows_the_plan: bool = False
    lesson: str = ""


class ShownFinding(NamedTuple):
    """The habit that a round has borne out, with the one of its misses that shows it best."""

    habit: Held
    hand: Result


class Summary:
    def __init__(self, done: Round, coach: Coach, guide: Guide, followed_the_plan: bool) -> None:
        self.round = done
        self._coach = coach
        self._guide = guide
        belief = coach.profile.belief
        verdicts = [result.verdict for result in done.results]
        findings = _findings(held(belief, guide.mix.house), done)
        self.finding = findings[0] if findings else None
        self._trouble = trouble(belief, verdicts)
        cleared = coach.cleared()
        doubt = "" if findings else short_of_a_finding(belief, verdicts)
        self.ending = self._ending(cleared, doubt)
        self.lines = list(self.ending.details)
        self.lines += [f"{each.rule} Your latest answers follow that rule." for each in cleared]
        if doubt:
            self.lines.append(doubt)
        self.also = f"Progress lists {counted(len(findings) - 1, 'other habit')}." if findings[1:] else ""
        self.onward = self._onward(followed_the_plan)

    def _ending(self, cleared: list[Held], doubt: str) -> Ending:
        """A round that is passed or failed keeps its words. Nothing is cheered over a wrong rule."""
        end = ending(self.round, self._guide, self._coach.journal)
        has_own_words = isinstance(self.round, Audition | Sprint)
        if self.finding:
            return end._replace(words=end.words if has_own_words else "One thing to put right.", cheers=False)
        if cleared and not has_own_words and not isinstance(self.round, CourseRound):
            return end._replace(words="That habit is cleared!", cheers=True)
        if doubt and isinstance(self.round, CheckUp):
            return end._replace(words="The check-up is done.", cheers=False)
        return end

    @property
    def spoken(self) -> str:
        score = f"The round is over. {self.ending.figure}. {self.ending.words}"
        found = [self.finding.habit.words] if self.finding else []
        return " ".join([score, *found, *self.lines])

    @property
    def going_over(self) -> Onward:
        missed = [result.deal.question for result in self.round.misses]
        return Onward("Go over the misses", partial(going_over, missed))

    def _onward(self, followed_the_plan: bool) -> Onward:
        done = self.round
        if isinstance(done, CourseRound):  # A drill could ask about steps that are still to come.
            return self._after_lessons(done)
        if self.finding:
            return self._drill(self.finding.habit, followed_the_plan)
        if self._trouble and (isinstance(done, CheckUp) or self._coach.profile.belief.is_unexplained):
            return Onward(f"Take the lesson on {self._trouble.game.name}", lesson=self._trouble.lesson)
        if not followed_the_plan:
            if isinstance(done, Cure) and self._coach.cleared():
                (game,) = done.mix.games
                start = partial(self._coach.practice, done.mix.only(game), DRILL_LENGTH, f"{game.name} practice")
                return Onward(f"Practise {game.name}", start)
            if again := done.again():
                return Onward("Another round", lambda: again)
            if isinstance(done, Listed) and done.misses:
                return self.going_over
        return _on_to(self._guide.task())

    def _drill(self, habit: Held, followed_the_plan: bool) -> Onward:
        words = "Drill it again" if isinstance(self.round, Cure) else "Drill it"
        start = partial(self._coach.drill, self._guide.mix, habit.game, habit.pitfall)
        return Onward(words, start, followed_the_plan)

    def _after_lessons(self, done: CourseRound) -> Onward:
        if self._guide.is_ready:
            return Onward("See your games on one sheet", lesson="games")
        same = [part for part in self._guide.parts if part.stops == done.stops]
        if done.left and same:
            return Onward("Go on with the lessons", self._guide.lessons(*same).start, follows_the_plan=True)
        return _on_to(self._guide.task())


def _on_to(task: Task) -> Onward:
    return Onward(f"Next: {task.title}", task.start, follows_the_plan=True)


def _findings(habits: list[Held], done: Round) -> list[ShownFinding]:
    """The habits that fit a miss of this round."""
    found = []
    for habit in habits:
        if hands := [result for result in done.misses if habit.pitfall in result.verdict.pitfalls]:
            found.append(ShownFinding(habit, max(reversed(hands), key=partial(_clearness, habit))))
    return found


def _clearness(habit: Held, hand: Result) -> tuple[bool, bool, int]:
    """A showdown can be read both ways, and a small table with no tie is the easiest to take in."""
    fitted = [marked for marked in hand.verdict.parts if habit.pitfall in marked.pitfalls]
    return fitted[0].part.kind is Kind.SEATS, not has_tie(hand.deal), -len(hand.deal.question.seats)
