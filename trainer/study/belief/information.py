"""How much a question is expected to tell about a learner's habits."""

from collections import defaultdict
from collections.abc import Sequence
from math import log
from typing import NamedTuple

from trainer.quiz.grading.analysis import PartAnalysis
from trainer.quiz.model.question import Reply
from trainer.study.belief.belief import Belief, Habit
from trainer.study.belief.families import family_of

SLIPS = 0.05
"""About how often a slip gives the very reply that a wrong rule would."""
TO_SETTLE = 2
"""A family that some answer points to counts this much more, since one more hand may name a habit or clear it."""
Sign = frozenset[tuple[int, Reply]]
"""The wrong replies by which a habit shows, each with the place of its part."""


class _Showing(NamedTuple):
    """How one habit would show on a question."""

    habit: Habit
    sign: Sign
    bites: float
    """The chance that applying the habit gives a wrong reply. It is under 1 where the habit leaves a choice."""


def information(parts: Sequence[PartAnalysis], belief: Belief) -> float:
    """What an answer should tell, in nats, about which member of each family is held."""
    showings = _showings(parts, belief)
    families = defaultdict[str, list[_Showing]](list)
    for key, showing in showings.items():
        families[family_of(key)].append(showing)
    total = 0.0
    for family, members in families.items():
        others = [showing for key, showing in showings.items() if family_of(key) != family]
        gain = _gain(members, others)
        is_in_doubt = any(each.habit.hands for each in members) and not any(each.habit.named for each in members)
        total += gain * TO_SETTLE if is_in_doubt else gain
    return total


def _showings(parts: Sequence[PartAnalysis], belief: Belief) -> dict[str, _Showing]:
    found: dict[str, _Showing] = {}
    for place, part in enumerate(parts):
        for pitfall, replies in part.predicted.items():
            key = pitfall.key(part.part.rules)
            wrong = frozenset((place, reply) for reply in replies if reply not in part.right)
            bites = 1 if pitfall in part.traps else len(wrong) / len(replies)
            before = found.get(key) or _Showing(belief.of(key), frozenset(), 0)
            found[key] = _Showing(before.habit, before.sign | wrong, max(before.bites, bites))
    return found


def _gain(members: list[_Showing], others: list[_Showing]) -> float:
    """The mutual information between the member that is held, if any, and the sign that is seen, if any."""
    anyway = {}
    for member in members:  # A habit of another family that gives the same reply makes this one hard to see.
        anyway[member.sign] = SLIPS + sum(other.habit.applied for other in others if other.sign & member.sign)
    scale = max(sum(anyway.values()) + SLIPS, 1)
    anyway = {sign: chance / scale for sign, chance in anyway.items()}
    none_held = 1 - sum(member.habit.chance for member in members)
    overall = {sign: none_held * chance for sign, chance in anyway.items()}
    doubt_left = none_held * _entropy(anyway)
    for member in members:
        shows = member.bites * member.habit.applied / member.habit.chance
        if_held = {sign: (1 - shows) * chance for sign, chance in anyway.items()}
        if_held[member.sign] += shows
        doubt_left += member.habit.chance * _entropy(if_held)
        for sign, chance in if_held.items():
            overall[sign] += member.habit.chance * chance
    return _entropy(overall) - doubt_left


def _entropy(chances: dict[Sign, float]) -> float:
    """Of these signs and, with whatever chance is left, of seeing none."""
    outcomes = [*chances.values(), 1 - sum(chances.values())]
    return -sum(chance * log(chance) for chance in outcomes if chance > 0)
