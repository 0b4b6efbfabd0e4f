"""How accuracy and speed are going, day by day and in words."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import NamedTuple

from trainer.phrases import capital
from trainer.study.progress.journal import Tally

NEARLY = 0.1
"""Two paces that differ by less than this are called the same."""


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


def day_words(day: int) -> str:
    when = date.fromordinal(day)
    return f"{when.day} {when:%b}"


def _when(day: int, today: int) -> str:
    return {today: "today", today - 1: "yesterday"}.get(day, f"on {day_words(day)}")


def accuracy_words(days: Sequence[DayPoint], today: int) -> str:
    """The latest day, and the one before it."""
    if not days:
        return "You have not answered a question yet."
    sentences = []
    for each in reversed(days[-2:]):
        right = round(each.accuracy * each.answers)
        when = capital(_when(each.day, today))
        sentences.append(f"{when} you got {right:,} of {each.answers:,} right ({each.accuracy:.0%}).")
    return " ".join(sentences)


def paces(days: Iterable[DayPoint]) -> list[tuple[int, float]]:
    """Each day that had a timed answer, with its pace."""
    return [(each.day, each.pace) for each in days if each.pace is not None]


def speed_words(days: Sequence[DayPoint], today: int) -> str:
    timed = paces(days)
    if not timed:
        return "None of your answers has been timed yet."
    day, pace = timed[-1]
    if pace <= 1:
        how = "were quick enough for a real table"
    elif pace < 1.5:
        how = "were a little slow for a real table"
    else:
        how = "would have kept a real table waiting"
    words = f"{capital(_when(day, today))} you {how}, by our own estimate."
    if len(timed) == 1:
        return words
    day_before, pace_before = timed[-2]
    if abs(pace - pace_before) < NEARLY:
        change = "about as fast as"
    else:
        change = "faster than" if pace < pace_before else "slower than"
    return f"{words} That is {change} {_when(day_before, today)}."
