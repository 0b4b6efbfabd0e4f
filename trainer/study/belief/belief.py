"""One belief about a learner, as a fold over the clues in their answers.

A learner is more or less careful, and may hold any number of habits, each for part of the time. The same misses
can mean a careful learner with a habit or a careless one with none, so the chances of each habit are kept for each
level of care. Two levels stand for somebody who follows a rule that is in no list.

An idea and the narrower pitfalls that it implies make a family, of which a learner holds one member at most. So the
evidence for the parts adds up for the idea, and a part is believed only once the idea is ruled out.

All is updated by Bayes' rule after every answer. How families depend on one another is then forgotten, which is
what keeps an update cheap (assumed-density filtering).
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from math import prod
from operator import mul
from typing import NamedTuple

from trainer.study.belief.assumptions import (
    CARE_PRIOR,
    CARELESS,
    CARES,
    CHANGE,
    GUESSING,
    LAPSE,
    ORDINARY,
    OWN_RULES,
    RATES,
    Chances,
)
from trainer.study.belief.families import are_apart, family_of, prior_of, width_of

NAMED = 0.88
DROPPED = 0.3
"""A habit is named once its chance reaches `NAMED`, and stays named until that falls below `DROPPED`."""
RIVAL = 0.2
HANDS_NEEDED = 2
HANDS_FOR_A_FAMILY = 4
LIKELY = 0.1
"""Two habits at work in one answer are allowed for only when one of them is this likely."""


class Observation(NamedTuple):
    """The chance of what was given for one part, at each level of care."""

    game: str
    plain: Chances
    """Under the true rules."""
    habits: Mapping[str, Chances]
    """Under each wrong rule that makes a difference, by its key."""

    def supports(self, key: str) -> bool:
        return key in self.habits and self.habits[key][ORDINARY] > self.plain[ORDINARY]

    def chance(self, level: int, applied: tuple[str, ...]) -> float:
        """Where two habits bear on one part, either may be the one that decides it."""
        at_work = [self.habits[key][level] for key in applied if key in self.habits]
        return sum(at_work) / len(at_work) if at_work else self.plain[level]


class Clue(NamedTuple):
    """What one answer shows."""

    parts: tuple[Observation, ...] = ()

    @property
    def keys(self) -> list[str]:
        """The habits that it bears on."""
        return list({key: None for part in self.parts for key in part.habits})

    def supports(self, key: str) -> bool:
        return any(part.supports(key) for part in self.parts)


class Habit(NamedTuple):
    by_care: tuple[Chances, ...]
    """For each level of care, the chance that the habit is held at each of `RATES`."""
    rates: Chances
    """The same, over all levels of care."""
    hands: int = 0
    """The answers that have pointed to the habit since it was last cleared."""
    game: str = ""
    """The game of the latest of those answers."""
    named: bool = False

    @property
    def chance(self) -> float:
        """The chance that the learner holds this habit."""
        return sum(self.rates)

    @property
    def applied(self) -> float:
        """The chance that the habit is held, and is at work on any one hand."""
        return _dot(self.rates, RATES)


Causes = dict[str | None, float]
"""The chance that each habit gave a reply. None stands for the true rules, and so for a slip if it is wrong."""
Table = dict[str, Chances]
"""The rates of each habit at one level of care, while they are being worked on."""


class _Story(NamedTuple):
    """One account of an answer: these habits were applied, and no others."""

    applied: tuple[str, ...]
    prior: float
    joint: float
    """The chance of the story and the answer together."""


class Belief(NamedTuple):
    care: Chances = CARE_PRIOR
    habits: Mapping[str, Habit] = {}

    def of(self, key: str) -> Habit:
        if known := self.habits.get(key):
            return known
        return Habit((prior_of(key),) * len(CARES), prior_of(key))

    @property
    def is_unexplained(self) -> bool:
        """Whether the learner is probably guessing, or following a rule that is in no list."""
        return sum(self.care[level] for level in (GUESSING, *OWN_RULES)) > 0.5

    @property
    def careless(self) -> bool:
        return self.care[CARELESS] > 0.75

    def after(self, clue: Clue) -> "Belief":
        if not clue.parts:
            return self
        care, tables = self._drifted(clue)
        chances_of_answer = []
        for level, table in enumerate(tables):
            stories = _stories(clue, level, table)
            chances_of_answer.append(sum(story.joint for story in stories))
            for family in _families(clue.keys, table).values():
                _update(table, family, stories)
        care = _weighed(care, chances_of_answer)
        by_key = {key: tuple(table[key] for table in tables) for key in tables[0]}
        habits = {key: _judged(self.of(key), key, by_care, care, clue) for key, by_care in by_key.items()}
        for family in _families(clue.keys, tables[0]).values():
            if key := _stands_for({key: habits[key] for key in family}, care):
                habits[key] = habits[key]._replace(named=True)
        return Belief(care, habits)

    def causes(self, clue: Clue) -> list[Causes]:
        """For each part of the next answer, what gave it."""
        cares, tables = self._drifted(clue)
        found: list[Causes] = [dict.fromkeys((None, *part.habits), 0.0) for part in clue.parts]
        for level, care in enumerate(cares):
            for story in _stories(clue, level, tables[level]):
                for part, causes in zip(clue.parts, found, strict=True):
                    at_work: Causes = {key: part.habits[key][level] for key in story.applied if key in part.habits}
                    shares: Causes = at_work if at_work and level != GUESSING else {None: 1}
                    for key, share in shares.items():
                        causes[key] += care * story.joint * share / sum(shares.values())
        return [{key: chance / sum(causes.values()) for key, chance in causes.items()} for causes in found]

    def _drifted(self, clue: Clue) -> tuple[Chances, list[Table]]:
        """Care, and a table for each level of it, as they may be by now. Whoever changes in care keeps their habits."""
        care = _towards(self.care, CARE_PRIOR, CHANGE)
        tables = []
        for level in range(len(CARES)):
            arrived = CHANGE * CARE_PRIOR[level] / care[level]
            table = {key: _towards(habit.by_care[level], habit.rates, arrived) for key, habit in self.habits.items()}
            for family in _families(clue.keys, table).values():
                _drift(table, family)
            tables.append(table)
        return care, tables


def _families(tested: list[str], table: Table) -> dict[str, list[str]]:
    """The families of these habits, each with all of its members that have been met."""
    families: dict[str, list[str]] = {family_of(key): [] for key in tested}
    for key in dict.fromkeys([*table, *tested]):
        if family_of(key) in families:
            families[family_of(key)].append(key)
    return families


def _drift(table: Table, family: list[str]) -> None:
    """Allow for learning and forgetting. A member that is new here has fared so far just as holding none has."""
    none_held = 1 - sum(sum(table[key]) for key in family if key in table)
    for key in family:
        so_far = table.get(key) or tuple(none_held * chance for chance in prior_of(key))
        table[key] = _towards(so_far, prior_of(key), CHANGE)


def _stories(clue: Clue, level: int, table: Table) -> list[_Story]:
    applied = {key: _applied(table[key]) for key in clue.keys}
    none_applied = defaultdict[str, float](lambda: 1)
    for key, chance in applied.items():
        none_applied[family_of(key)] -= chance
    odds = {key: chance / none_applied[family_of(key)] for key, chance in applied.items()}
    groups: list[tuple[str, ...]] = [(), *((key,) for key in applied)]
    likeliest_first = sorted(applied, key=applied.__getitem__, reverse=True)
    for place, key in enumerate(likeliest_first):
        if applied[key] > LIKELY:
            groups += [(key, other) for other in likeliest_first[place + 1 :] if family_of(other) != family_of(key)]
    weights = [prod(odds[key] for key in group) for group in groups]
    total = sum(weights)
    return [
        _Story(group, weight / total, weight / total * prod(part.chance(level, group) for part in clue.parts))
        for group, weight in zip(groups, weights, strict=True)
    ]


def _update(table: Table, family: list[str], stories: list[_Story]) -> None:
    """Weigh the members of one family against each other, and against holding none of them."""
    joint = defaultdict[str | None, float](float)
    prior = defaultdict[str | None, float](float)
    for story in stories:
        member = next((key for key in story.applied if key in family), None)
        joint[member] += story.joint
        prior[member] += story.prior
    if_applied = {key: joint[key] / prior[key] for key in family if key in prior}
    if_none = joint[None] / prior[None]
    otherwise = if_none + LAPSE * sum(chance - if_none for chance in if_applied.values())
    total = otherwise * (1 - sum(sum(table[key]) for key in family))
    for key in family:
        own = if_applied.get(key, otherwise)
        likelihoods = (rate * own + (1 - rate) * otherwise for rate in RATES)
        table[key] = tuple(map(mul, table[key], likelihoods))
        total += sum(table[key])
    for key in family:
        table[key] = tuple([chance / total for chance in table[key]])


def _judged(before: Habit, key: str, by_care: tuple[Chances, ...], care: Chances, clue: Clue) -> Habit:
    rates = tuple([_dot(care, column) for column in zip(*by_care, strict=True)])
    chance = sum(rates)
    hands = before.hands
    game = before.game
    if clue.supports(key):
        hands += 1
        game = next(part.game for part in clue.parts if part.supports(key))
    elif chance < sum(prior_of(key)):
        hands = 0
    named = chance >= DROPPED if before.named else _borne_out(by_care, care) >= NAMED and hands >= HANDS_NEEDED
    return Habit(by_care, rates, hands, game, named)


def _stands_for(family: dict[str, Habit], care: Chances) -> str | None:
    """The member to name when many answers show that one of a family is held, and none shows which.

    An idea goes before a narrow pitfall, and of two ideas the narrower, which is true of the holder of either. None is
    named while an idea that does not imply it fits as well.
    """
    if any(habit.named for habit in family.values()):
        return None
    if sum(_borne_out(habit.by_care, care) for habit in family.values()) < NAMED:
        return None
    likely = [key for key, habit in family.items() if habit.chance >= DROPPED and habit.hands >= HANDS_FOR_A_FAMILY]
    chosen = min(likely, key=lambda key: (not width_of(key), width_of(key), -family[key].chance), default=None)
    if chosen and any(habit.chance >= RIVAL and are_apart(chosen, key) for key, habit in family.items()):
        return None
    return chosen


def _borne_out(by_care: tuple[Chances, ...], care: Chances) -> float:
    """The chance of a habit, leaving out guessers and unknown rules, whose answers bear out none."""
    levels = (level for level in range(len(CARES)) if level not in (GUESSING, *OWN_RULES))
    return sum(care[level] * sum(by_care[level]) for level in levels)


def _applied(rates: Chances) -> float:
    return LAPSE + (1 - LAPSE) * _dot(rates, RATES)


def _dot(one: Iterable[float], other: Iterable[float]) -> float:
    return float(sum(map(mul, one, other)))


def _towards(chances: Chances, others: Chances, share: float) -> Chances:
    return tuple([chance + share * (other - chance) for chance, other in zip(chances, others, strict=True)])


def _weighed(chances: Chances, likelihoods: list[float]) -> Chances:
    total = _dot(chances, likelihoods)
    return tuple(chance * likelihood / total for chance, likelihood in zip(chances, likelihoods, strict=True))
