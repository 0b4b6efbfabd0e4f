"""Which day an answer counts for. Mastery, reviews, the run of days and the progress plot all go by these days.

A day lasts until the learner has had a night: a long break that ends after the small hours. So no sitting is ever
split in two, whatever hour it runs through and whatever happens to the time zone.
"""

from collections.abc import Collection, Iterable
from datetime import datetime, timedelta
from typing import NamedTuple

NIGHT = timedelta(hours=5)
"""The shortest break between two answers that can part one day from the next."""
MORNING = 4
"""Practice that begins before this hour belongs to the evening before."""


class Dated(NamedTuple):
    """When an answer was given, and the day that it counts for, as an ordinal."""

    at: datetime
    day: int


def dated(at: datetime, previous: Dated | None) -> Dated:
    """Give an answer its day. `previous` is the learner's answer before it, if there is one."""
    if previous and not _is_night_between(previous.at, at):
        return Dated(at, previous.day)
    if at.hour < MORNING:
        return Dated(at, at.toordinal() - 1)
    return Dated(at, at.toordinal())


def last_answer(latest_first: Iterable[datetime]) -> Dated | None:
    """Date the latest of a learner's answers. The times are read only as far back as the last night."""
    since_night: list[datetime] = []
    for at in latest_first:
        if since_night and _is_night_between(at, since_night[-1]):
            break
        since_night.append(at)
    if not since_night:
        return None
    first = dated(since_night[-1], None)
    return Dated(since_night[0], first.day)


def _is_night_between(one: datetime, other: datetime) -> bool:
    """By the time that really passed. A clock that was put back a little is no night either."""
    return abs(other.timestamp() - one.timestamp()) >= NIGHT.total_seconds()


def days_running(days: Collection[int], today: int) -> int:
    """How many days in a row have had an answer. A run that reached yesterday is still alive."""
    last = today if today in days else today - 1
    run = 0
    while last - run in days:
        run += 1
    return run
