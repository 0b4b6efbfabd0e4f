"""What the coach assumes of any learner before their first answer. None of it has been measured on real people."""

from typing import NamedTuple

Chances = tuple[float, ...]

EDITION = 3
"""Raised whenever the model or the pitfalls change, so that stored answers are weighed again."""

RATES = (0.45, 0.7, 0.92)
"""How often somebody who holds a wrong rule applies it."""
HABIT_PRIOR = (0.007, 0.01, 0.008)
"""The chance of holding a narrow pitfall at each of those rates."""
IDEA_PRIOR = (0.005, 0.012, 0.023)
"""The same for an idea, which is commoner, and is seldom held by halves."""
LAPSE = 0.005
"""How often somebody who does not hold a wrong rule applies it all the same."""


class Care(NamedTuple):
    overlooks: float
    """The chance of missing or misreading a card of one hand."""
    fumbles: float
    """The chance that a reply has nothing to do with the cards."""
    own_rule: float = 0
    """The chance that a hand is judged by a rule that is in no list."""


CARES = (Care(0.03, 0.02), Care(0.15, 0.04), Care(0.33, 0.14), Care(0.33, 1), Care(0.15, 0.04, 0.8), Care(1, 0.04))
CARE_PRIOR = (0.27, 0.35, 0.16, 0.08, 0.08, 0.06)
CAREFUL, ORDINARY, CARELESS, GUESSING, OWN_ORDER, OWN_CARDS = range(len(CARES))
OWN_RULES = (OWN_ORDER, OWN_CARDS)
"""Somebody whose rule is in no list either compares hands in a way of their own, or keeps leaving cards out."""

CHANGE = 0.015
"""People learn and forget: the chance that a habit, or their care, is drawn afresh before each test of it."""
