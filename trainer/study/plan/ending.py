"""How a round went, in a figure and a few words."""

from typing import NamedTuple

from trainer.phrases import counted
from trainer.study.plan.guide import Guide
from trainer.study.progress.journal import Journal
from trainer.study.rounds.audition import Audition
from trainer.study.rounds.check_up import CheckUp
from trainer.study.rounds.path import LENGTH, PASS, PathRound
from trainer.study.rounds.round import Round
from trainer.study.rounds.seat import SeatRound
from trainer.study.rounds.sprint import Sprint, course
from trainer.study.rounds.whole_hands import WholeHands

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
    if isinstance(done, PathRound):
        end = _step(done, guide)
        earlier = counted(LENGTH - (done.length or LENGTH), "answer")
        before = () if done.length == LENGTH else (f"The score includes {earlier} from before you stopped.",)
        return end._replace(details=(*end.details, *before))
    if isinstance(done, CheckUp):
        return Ending(figure, "No habit shows in your answers.", done.score >= WORTH_A_CHEER * len(done.results))
    if isinstance(done, Audition):
        passed = done.score >= done.needed
        words = "You passed!" if passed else f"{done.needed - done.score} short of the pass mark."
        return Ending(figure, words, passed, tuple(done.terms[-2:]))
    if isinstance(done, WholeHands) and done.rate:
        caught = sum(each.caught for each in done.sightings)
        is_sharp = all(each.caught for each in done.sightings)
        figure = f"{caught} / {len(done.sightings)}" if done.sightings else figure
        calls = f"Calls and rulings: {done.score} right of {len(done.results)}."
        is_sharp = is_sharp and not done.false_alarms
        return Ending(
            figure, "Nothing got past you!" if is_sharp else "Keep watching.", is_sharp, (*done.report, calls)
        )
    if isinstance(done, SeatRound):
        chips = f"You finish {done.standing}, which over so few hands is mostly the cards."
        return _plain(done, guide, figure)._replace(details=(chips,))
    return _plain(done, guide, figure)


def _plain(done: Round, guide: Guide, figure: str) -> Ending:
    goal = guide.goal()
    if goal.is_met and goal.right - done.score < goal.wanted:
        return Ending(figure, "That is today's goal!", True)
    if not done.misses:
        return Ending(figure, "A clean round!", True)
    good = done.score >= WORTH_A_CHEER * len(done.results)
    return Ending(figure, "Well played!" if good else "Every miss teaches something.", good)


def _sprint(done: Sprint, journal: Journal) -> Ending:
    as_good = [score.points for score in journal.scores(done.mode, course(done.mix)) if score.points >= done.points]
    is_best = len(as_good) <= 1 and done.points > 0
    words = "A personal best!" if is_best else f"Your best is {max(as_good, default=0)}."
    return Ending(counted(done.points, "point"), words, is_best, (f"{done.score} right and {len(done.misses)} wrong.",))


def _step(done: PathRound, guide: Guide) -> Ending:
    """By the log, which has the part of the try that came before a break, and no hand that was looked up."""
    last = guide.path.last_try(done.game, done.step)
    figure = f"{last.right} / {last.answers}" if last else f"{done.score} / {len(done.results)}"
    if last and last.passed:
        return Ending(figure, "Step passed!", True)
    if guide.path.is_passed(done.step):
        return Ending(figure, "This step stays passed.", False)
    if not last or last.answers < LENGTH:
        return Ending(figure, "Not yet.", False, ("A hand whose ruling you looked up does not count.",))
    words = "So close!" if last.right == PASS - 1 else "Not yet."
    return Ending(figure, words, False, (f"It takes {PASS} of {LENGTH} to pass. The next try has new cards.",))
