"""How a round went, in a figure and a few words."""

from typing import NamedTuple

from trainer.phrases import capital, counted, uncapital
from trainer.study.course.round import CourseRound
from trainer.study.lessons.differences import main_facts
from trainer.study.plan.guide import Guide
from trainer.study.plan.words import time_left
from trainer.study.progress.journal import Journal
from trainer.study.rounds.audition import Audition
from trainer.study.rounds.check_up import CheckUp
from trainer.study.rounds.round import Round
from trainer.study.rounds.seat import SeatRound
from trainer.study.rounds.sprint import Sprint, course
from trainer.study.rounds.watching import Watching

WORTH_A_CHEER = 0.8
"""The share of right answers."""


class Ending(NamedTuple):
    figure: str
    words: str
    cheers: bool
    details: tuple[str, ...] = ()
    """Whole sentences, to go under the score."""


def ending(done: Round, guide: Guide, journal: Journal) -> Ending:
    figure = f"{done.score} / {len(done.results)}"
    if isinstance(done, Sprint):
        return _sprint(done, journal)
    if isinstance(done, CourseRound):
        return _course(done, guide)
    if isinstance(done, CheckUp):
        return Ending(figure, "No habit shows in your answers.", done.score >= WORTH_A_CHEER * len(done.results))
    if isinstance(done, Audition):
        passed = done.score >= done.needed
        words = "You passed!" if passed else f"{done.needed - done.score} short of the pass mark."
        return Ending(figure, words, passed, (*done.terms[-2:], *done.remarks))
    if isinstance(done, Watching):
        caught = sum(each.caught for each in done.sightings)
        is_sharp = all(each.caught for each in done.sightings)
        figure = f"{caught} / {len(done.sightings)}" if done.sightings else figure
        calls = f"Rulings: {done.score} right of {len(done.results)}."
        is_sharp = is_sharp and not done.false_alarms
        return Ending(
            figure, "Nothing got past you!" if is_sharp else "Keep watching.", is_sharp, (*done.report, calls)
        )
    if isinstance(done, SeatRound):
        return _seat(done, figure)
    return _plain(done, figure)


def _plain(done: Round, figure: str) -> Ending:
    if not done.misses:
        return Ending(figure, "A clean round!", True)
    good = done.score >= WORTH_A_CHEER * len(done.results)
    return Ending(figure, "Well played!" if good else "Every miss teaches something.", good)


def _seat(done: SeatRound, figure: str) -> Ending:
    """The figure is of the questions. Nothing is cheered over a blunder at the table."""
    blunders = (f"Hand {number}: {uncapital(blunder.title)}." for number, blunder in done.blunders)
    score = f" You got {done.score} of {counted(len(done.results), 'question')} right." if done.results else ""
    details = (f"You finish {done.standing}.{score}", *blunders)
    if done.blunders:
        return Ending(figure, f"{capital(counted(len(done.blunders), 'hand'))} had a clear mistake.", False, details)
    if not done.results:
        return Ending(capital(done.standing), "The round is over.", False)
    return _plain(done, figure)._replace(details=details)


def _sprint(done: Sprint, journal: Journal) -> Ending:
    as_good = [score.points for score in journal.scores(done.mode, course(done.mix)) if score.points >= done.points]
    is_best = len(as_good) <= 1 and done.points > 0
    words = "A personal best!" if is_best else f"Your best is {max(as_good, default=0)}."
    return Ending(counted(done.points, "point"), words, is_best, (f"{done.score} right and {len(done.misses)} wrong.",))


def _course(done: CourseRound, guide: Guide) -> Ending:
    score = (
        [f"This time you got {done.score} of {counted(len(done.results), 'question')} right."] if done.results else []
    )
    details: tuple[str, ...] = (" ".join([*score, time_left(guide.minutes_left, guide.is_ready, guide.for_a_dealer)]),)
    if done.left:
        passed = len(done.stops) - len(done.left)
        return Ending(f"{passed} of {len(done.stops)} steps", "A good place for a break.", False, details)
    rules = done.stops[0].rules
    if not (done.stops[0].step.is_switch or done.stops[0].step.is_procedure):
        details += ("\n".join([f"{rules.title} in short:", *(f"• {fact}" for fact in main_facts(rules))]),)
    if guide.is_ready:
        return Ending("Ready", "You know the rules.", True, details)
    return Ending("Done", "Every step is passed.", True, details)
