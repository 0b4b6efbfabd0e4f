"""Finding the questions of a set again after it has been edited."""

from collections import defaultdict, deque
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from trainer.quiz.model.question import Question


class Place(NamedTuple):
    now: int | None
    """None for a question that was removed."""
    same: bool
    """Whether nothing but its note has changed."""


def new_places(old: Sequence[Question], new: Sequence[Question]) -> list[Place]:
    """Where each old question is now. One that is gone was mended if a stranger stands in its place."""
    unclaimed: dict[Question, deque[int]] = defaultdict(deque)
    for place, question in enumerate(new):
        unclaimed[replace(question, note="")].append(place)
    found = [equal.popleft() if (equal := unclaimed[replace(question, note="")]) else None for question in old]
    strangers = {place for equal in unclaimed.values() for place in equal}
    places, last = [], -1
    for now in found:
        if now is not None:
            last = now
            places.append(Place(now, True))
        elif last + 1 in strangers:
            last += 1
            strangers.remove(last)
            places.append(Place(last, False))
        else:
            places.append(Place(None, False))
    return places
