"""Which habits compete to explain the same misses, and how likely each is at first. Habits go by their keys."""

from functools import cache

from trainer.quiz.model.pitfall import Pitfall
from trainer.quiz.pitfalls import PITFALLS, parts_of_idea, widest_idea
from trainer.study.belief.assumptions import HABIT_PRIOR, IDEA_PRIOR, Chances

_WHERE_THE_ACE_IS = {"high": ("ace-low", "a5-confusion"), "low": ("ace-high", "27-confusion")}
"""The look-alike game is two ideas, one for games whose ace is high and one for the rest. These are their parts."""


@cache
def family_of(key: str) -> str:
    """The key of the widest idea that implies this habit, or else its own."""
    pitfall = PITFALLS.get(Pitfall.id_in(key))
    if pitfall is None or (widest := widest_idea(pitfall)) is pitfall:
        return key
    if not widest.flips:
        return widest.id
    return f"{widest.id}/{key.partition('/')[2] or _true_ace(pitfall)}"


def _true_ace(pitfall: Pitfall) -> str:
    for ace, ids in _WHERE_THE_ACE_IS.items():
        if any(pitfall.id == each or pitfall in parts_of_idea(PITFALLS[each]) for each in ids):
            return ace
    raise ValueError(f"{pitfall.id} is in neither half of the look-alike game")


@cache
def prior_of(key: str) -> Chances:
    pitfall = PITFALLS.get(Pitfall.id_in(key))
    return IDEA_PRIOR if pitfall and pitfall.is_idea else HABIT_PRIOR


@cache
def width_of(key: str) -> int:
    """How many narrower pitfalls the habit implies."""
    pitfall = PITFALLS.get(Pitfall.id_in(key))
    return len(parts_of_idea(pitfall)) if pitfall else 0


def are_apart(key: str, other: str) -> bool:
    """Whether these are two ideas, of which neither implies the other."""
    if key == other or not width_of(key) or not width_of(other):
        return False
    one = PITFALLS[Pitfall.id_in(key)]
    two = PITFALLS[Pitfall.id_in(other)]
    return one not in parts_of_idea(two) and two not in parts_of_idea(one)
