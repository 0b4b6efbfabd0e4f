"""How much a question is expected to tell about a learner's habits."""

from collections.abc import Iterable
from math import log

from trainer.quiz.grading.analysis import PartAnalysis
from trainer.study.belief.belief import RATES, Belief

SLIPS = 0.05
"""About how often a slip gives the very reply that a wrong rule would."""
TO_SETTLE = 2
"""A habit that some answer points to counts this much more, since one more hand may name it or clear it."""


def information(parts: Iterable[PartAnalysis], belief: Belief) -> float:
    """What an answer should tell, in nats. Each habit counts once, by the part that tests it best."""
    gains: dict[str, float] = {}
    for part in parts:
        habits = {
            pitfall: belief.of(pitfall.key(part.part.rules)) for pitfall in part.predicted if not pitfall.is_compound
        }
        applied = {pitfall: habit.applied for pitfall, habit in habits.items()}
        wrong = {pitfall: set(part.predicted[pitfall]).difference(part.right) for pitfall in habits}
        for pitfall, habit in habits.items():
            # Another habit that gives the same reply makes this one's absence hard to see.
            rivals = sum(applied[other] for other in wrong if other is not pitfall and wrong[other] & wrong[pitfall])
            anyway = min(SLIPS + rivals, 1)
            bites = 1 if pitfall in part.traps else len(wrong[pitfall]) / len(part.predicted[pitfall])
            shown = [anyway + (1 - anyway) * rate * bites for rate in RATES]
            overall = sum(chance * each for chance, each in zip(habit.rates, shown, strict=True))
            if_held = (overall - habit.rates[0] * shown[0]) / habit.chance
            gain = _entropy(overall) - habit.rates[0] * _entropy(shown[0]) - habit.chance * _entropy(if_held)
            key = pitfall.key(part.part.rules)
            gains[key] = max(gains.get(key, 0), gain * TO_SETTLE if habit.hands and not habit.named else gain)
    return sum(gains.values())


def _entropy(chance: float) -> float:
    return -sum(each * log(each) for each in (chance, 1 - chance) if each > 0)
