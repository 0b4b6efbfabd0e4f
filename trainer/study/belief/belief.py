"""One belief about a learner, as a fold over the clues in their answers.

A learner is more or less careful, and may hold any number of habits, each for part of the time. The same misses
can mean a careful learner with a habit or a careless one with none, so the chances of each habit are kept for each
level of care. All are updated by Bayes' rule after every answer. How habits depend on one another is then
forgotten, which is what keeps an update cheap (assumed-density filtering).
"""

from collections.abc import Iterable, Mapping
from math import prod
from operator import mul
from typing import NamedTuple

Chances = tuple[float, ...]

RATES = (0.005, 0.45, 0.7, 0.92)
"""How often a wrong rule is applied. The first is for somebody who does not hold it, and has a lapse."""
RATE_PRIOR = (0.975, 0.007, 0.01, 0.008)


class Care(NamedTuple):
    overlooks: float
    """The chance of missing or misreading a card of one hand."""
    fumbles: float
    """The chance that a reply has nothing to do with the cards."""


CARES = (Care(0.03, 0.02), Care(0.15, 0.04), Care(0.33, 0.14), Care(0.33, 1))
"""Careful, ordinary, careless, and guessing."""
CARE_PRIOR = (0.3, 0.4, 0.2, 0.1)
ORDINARY = 1
CARELESS = 2
GUESSING = 3

CHANGE = 0.015
"""People learn and forget: the chance that a habit, or their care, is drawn afresh before each test of it."""
NAMED = 0.88
DROPPED = 0.3
"""A habit is named once its chance reaches `NAMED`, and stays named until that falls below `DROPPED`."""
HANDS_NEEDED = 2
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

    def supports(self, key: str) -> bool:
        return any(part.supports(key) for part in self.parts)


class Habit(NamedTuple):
    by_care: tuple[Chances, ...] = (RATE_PRIOR,) * len(CARES)
    """The chance of each of `RATES`, given each level of care."""
    rates: Chances = RATE_PRIOR
    """The chance of each of `RATES`, over all levels of care."""
    hands: int = 0
    """The answers that have pointed to it since it was last cleared."""
    game: str = ""
    """The game of the latest of those answers."""
    named: bool = False

    @property
    def chance(self) -> float:
        """The chance that the learner holds this habit."""
        return 1 - self.rates[0]

    @property
    def applied(self) -> float:
        """The chance that it is at work on any one hand."""
        return _dot(self.rates, RATES)


Causes = dict[str | None, float]
"""The chance that each habit gave a reply. None stands for the true rules, and so for a slip if it is wrong."""


class _Story(NamedTuple):
    """One account of an answer: these habits were applied, and no others."""

    applied: tuple[str, ...]
    prior: float
    joint: float
    """The chance of the story and the answer together."""


Tables = dict[str, list[Chances]]
"""Each habit's rates by care, while they are being worked on."""


class Belief(NamedTuple):
    care: Chances = CARE_PRIOR
    habits: Mapping[str, Habit] = {}

    def of(self, key: str) -> Habit:
        return self.habits.get(key) or Habit()

    @property
    def guessing(self) -> bool:
        return self.care[GUESSING] > 0.5

    @property
    def careless(self) -> bool:
        return self.care[CARELESS] > 0.75

    def after(self, clue: Clue) -> "Belief":
        if not clue.parts:
            return self
        care, tables = self._drifted(clue)
        by_care = [_stories(clue, level, tables) for level in range(len(CARES))]
        for key in _keys(clue):
            tables[key] = [_updated(rates, key, stories) for rates, stories in zip(tables[key], by_care, strict=True)]
        care = _weighed(care, [sum(story.joint for story in stories) for stories in by_care])
        return Belief(care, {key: _judged(self.of(key), key, table, care, clue) for key, table in tables.items()})

    def causes(self, clue: Clue) -> list[Causes]:
        """For each part of the next answer, what gave it."""
        cares, tables = self._drifted(clue)
        found: list[Causes] = [dict.fromkeys((None, *part.habits), 0.0) for part in clue.parts]
        for level, care in enumerate(cares):
            for story in _stories(clue, level, tables):
                for part, causes in zip(clue.parts, found, strict=True):
                    at_work: Causes = {key: part.habits[key][level] for key in story.applied if key in part.habits}
                    shares: Causes = at_work if at_work and level != GUESSING else {None: 1}
                    for key, share in shares.items():
                        causes[key] += care * story.joint * share / sum(shares.values())
        return [{key: chance / sum(causes.values()) for key, chance in causes.items()} for causes in found]

    def _drifted(self, clue: Clue) -> tuple[Chances, Tables]:
        """Care, and each habit by care, as they may be by now. Somebody whose care changes keeps their habits."""
        care = _towards(self.care, CARE_PRIOR, CHANGE)
        arrived = [CHANGE * usual / now for usual, now in zip(CARE_PRIOR, care, strict=True)]
        habits = {**dict.fromkeys(_keys(clue), Habit()), **self.habits}
        tables = {
            key: [_towards(rates, habit.rates, share) for rates, share in zip(habit.by_care, arrived, strict=True)]
            for key, habit in habits.items()
        }
        for key in _keys(clue):
            tables[key] = [_towards(rates, RATE_PRIOR, CHANGE) for rates in tables[key]]
        return care, tables


def _keys(clue: Clue) -> list[str]:
    return list({key: None for part in clue.parts for key in part.habits})


def _stories(clue: Clue, level: int, tables: Tables) -> list[_Story]:
    applied = {key: _dot(tables[key][level], RATES) for key in _keys(clue)}
    keys = sorted(applied, key=applied.__getitem__, reverse=True)
    pairs = [(key, other) for at, key in enumerate(keys) if applied[key] > LIKELY for other in keys[at + 1 :]]
    odds = {
        group: prod(applied[key] / (1 - applied[key]) for key in group)
        for group in ((), *((key,) for key in keys), *pairs)
    }
    total = sum(odds.values())
    return [
        _Story(group, each / total, each / total * prod(part.chance(level, group) for part in clue.parts))
        for group, each in odds.items()
    ]


def _updated(rates: Chances, key: str, stories: list[_Story]) -> Chances:
    def chance_of_answer(applied: bool) -> float:
        own = [story for story in stories if (key in story.applied) == applied]
        return sum(story.joint for story in own) / sum(story.prior for story in own)

    if_applied = chance_of_answer(True)
    if_not = chance_of_answer(False)
    return _weighed(rates, [rate * if_applied + (1 - rate) * if_not for rate in RATES])


def _judged(before: Habit, key: str, by_care: list[Chances], care: Chances, clue: Clue) -> Habit:
    rates = tuple(_dot(care, column) for column in zip(*by_care, strict=True))
    hands = before.hands
    game = before.game
    chance = 1 - rates[0]
    if chance > before.chance and clue.supports(key):
        hands += 1
        game = next(part.game for part in clue.parts if part.supports(key))
    elif rates[0] > RATE_PRIOR[0]:
        hands = 0
    # Guesses bear out no habit, so whatever chance it has with a guesser does not help to name it.
    borne_out = chance - care[GUESSING] * (1 - by_care[GUESSING][0])
    named = chance >= DROPPED if before.named else borne_out >= NAMED and hands >= HANDS_NEEDED
    return Habit(tuple(by_care), rates, hands, game, named)


def _dot(one: Iterable[float], other: Iterable[float]) -> float:
    return float(sum(map(mul, one, other)))


def _towards(chances: Chances, others: Chances, share: float) -> Chances:
    return tuple([chance + share * (other - chance) for chance, other in zip(chances, others, strict=True)])


def _weighed(chances: Chances, likelihoods: list[float]) -> Chances:
    total = _dot(chances, likelihoods)
    return tuple(chance * likelihood / total for chance, likelihood in zip(chances, likelihoods, strict=True))
