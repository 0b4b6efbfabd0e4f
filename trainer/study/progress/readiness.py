"""Am I ready, and what next?"""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from trainer.engine.game import Game
from trainer.phrases import counted
from trainer.quiz.dealing.request import pitfalls_of
from trainer.quiz.kinds import BASICS
from trainer.quiz.model.pitfall import Pitfall
from trainer.study.progress.journal import Tally
from trainer.study.progress.mastery import Standing
from trainer.study.progress.profile import Profile


class Readiness(NamedTuple):
    standings: Counter[Standing]
    verdict: str
    advice: str
    next_pitfall: Pitfall | None = None
    """The one to drill, where a drill is the next thing to do."""


def readiness(rules: Game, profile: Profile, today: int, steps_left: int = 0) -> Readiness:
    """Over the pitfalls that every player meets: halves, the bring-in and the order of action.

    `steps_left` are those of the path that the learner's plan still holds for this game.
    """
    known = {pitfall: profile.standing(rules, pitfall) for pitfall in pitfalls_of(rules, BASICS)}
    # An idea is proved absent by its parts, so it counts only while it is held.
    known = {pitfall: known[pitfall] for pitfall in known if not pitfall.is_idea or known[pitfall] is Standing.SHAKY}
    standings = Counter(known.values())
    if standings[Standing.NEW] == len(known):
        return Readiness(standings, "Not started", "Follow the path in Learn, or take the check-up.")
    if standings[Standing.SHAKY]:
        worst = max((p for p in known if known[p] is Standing.SHAKY), key=lambda p: profile.habit(rules, p).chance)
        return Readiness(standings, "Not yet", f"Drill “{worst.name}” next.", worst)
    untested = standings[Standing.NEW] + standings[Standing.UNCLEAR]
    if steps_left:
        advice = f"Continue: {counted(steps_left, 'step')} of the path still to pass."
        return Readiness(standings, "Too early to say" if untested else "Nearly", advice)
    if untested:
        return Readiness(standings, "Too early to say", f"Practise: {counted(untested, 'pitfall')} still to prove.")
    due = sum(profile.mastery(rules, pitfall).is_due(today) for pitfall in known)
    if standings[Standing.SOLID] == len(known):
        return Readiness(standings, "Ready", f"Practise: {due} due for review." if due else "Every pitfall is solid.")
    advice = (
        f"Practise today to confirm {counted(due, 'pitfall')}." if due else "No habit shows. Practise to make it solid."
    )
    return Readiness(standings, "Ready to sit down", advice)


class DayPoint(NamedTuple):
    day: int
    answers: int
    accuracy: float
    pace: float | None


def by_day(tallies: Iterable[Tally]) -> list[DayPoint]:
    days: dict[int, list[Tally]] = {}
    for tally in tallies:
        days.setdefault(tally.day, []).append(tally)
    points = []
    for day, own in sorted(days.items()):
        answers = sum(t.answers for t in own)
        timed = sum(t.timed for t in own)
        pace = sum(t.pace for t in own) / timed if timed else None
        points.append(DayPoint(day, answers, sum(t.right for t in own) / answers, pace))
    return points
