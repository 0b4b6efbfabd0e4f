"""The end of a round: what is said of it, and what comes next."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from trainer.phrases import counted, sentence
from trainer.quiz.model.pitfall import Pitfall
from trainer.study.coach import Coach
from trainer.study.plan.ending import ending
from trainer.study.plan.guide import Guide, Task
from trainer.study.progress.attempt import REVIEW, Result
from trainer.study.rounds.check_up import CheckUp
from trainer.study.rounds.path import PathRound
from trainer.study.rounds.round import Listed, Round

COACH_LINES = 2
HANDS_A_FINDING = 3


class Onward(NamedTuple):
    """A way on from the summary: to another round, or else to a page of the Learn screen."""

    words: str
    start: Callable[[], Round] | None = None
    follows_the_plan: bool = False
    lesson: str = ""


class ShownFinding(NamedTuple):
    pitfall: Pitfall
    heading: str
    words: str
    lesson: str
    hands: list[Result]


class Summary:
    def __init__(self, done: Round, coach: Coach, guide: Guide, followed_the_plan: bool) -> None:
        self.round = done
        self.ending = ending(done, guide, coach.journal)
        self.goal = guide.goal()
        self.findings = _findings(done) if isinstance(done, CheckUp) else []
        self.lines = list(self.ending.details)
        if not isinstance(done, CheckUp):
            self.lines += coach.remarks(done)[:COACH_LINES]
        self._coach = coach
        self._guide = guide
        self.onward = self._onward(followed_the_plan)

    @property
    def spoken(self) -> str:
        score = f"The round is over. {self.ending.figure}. {self.ending.words}"
        return " ".join([score, *self.lines, f"{self.goal.words}."])

    @property
    def other_misses(self) -> list[Result]:
        """The misses that no finding shows."""
        shown = [hand for finding in self.findings for hand in finding.hands]
        return [result for result in self.round.misses if result not in shown]

    @property
    def going_over(self) -> Onward:
        missed = [result.deal.question for result in self.round.misses]
        return Onward("Go over the misses", partial(Listed, "Going over the misses", missed, REVIEW))

    def _onward(self, followed_the_plan: bool) -> Onward:
        done = self.round
        if isinstance(done, PathRound):
            return self._after_a_step(done)
        if isinstance(done, CheckUp):
            if habit := next((finding.pitfall for finding in done.findings() if finding.is_habit), None):
                return Onward(f"Drill “{habit.name}”", partial(self._coach.drill, self._guide.mix, done.game, habit))
            if done.guessed:
                return Onward("Take the path", lesson=f"start/{done.game.id}")
        if not followed_the_plan:
            if again := done.again():
                return Onward("Another round", lambda: again)
            if isinstance(done, Listed) and done.misses:
                return self.going_over
        return _on_to(self._guide.task())

    def _after_a_step(self, done: PathRound) -> Onward:
        task = self._guide.after(done)
        onward = _on_to(task)
        if not task.step or task.game != done.game:
            return onward
        if task.step == done.step:
            return onward._replace(words="Try this step again")
        return onward._replace(words=f"Next: {task.step.title}")


def _on_to(task: Task) -> Onward:
    words = f"On to {task.title}" if task.step else f"Next: {task.title}"
    return Onward(words, task.start, follows_the_plan=True)


def _findings(done: CheckUp) -> list[ShownFinding]:
    shown = []
    for finding in done.findings():
        pitfall = finding.pitfall
        if finding.is_habit:
            evidence = counted(len(finding.hands), "hand") if len(finding.hands) > 1 else "your earlier answers"
            heading = f"A habit, shown by {evidence}: {pitfall.name}"
            words = sentence(pitfall.truth(done.game))
        else:
            heading = f"Only a hint: {pitfall.name}"
            words = "This fits too few of your answers to call it a habit."
        lesson = f"pitfall/{pitfall.id}/{done.game.id}"
        shown.append(ShownFinding(pitfall, heading, words, lesson, list(finding.hands[-HANDS_A_FINDING:])))
    return shown
