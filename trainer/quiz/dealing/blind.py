"""Keeping a heads-up drill from being won without reading the cards."""

from collections import Counter

from trainer.engine.cards import ACE
from trainer.quiz.kinds import right_answer
from trainer.quiz.model.question import Question

FREE_DRIFT = 3


class BlindRules:
    """How far "always seat 1" and "the hand with fewer aces" are from a coin toss, in each half."""

    def __init__(self) -> None:
        self._leads = Counter[tuple[str, str]]()

    def record(self, question: Question) -> None:
        self._leads.update(_scores(question))

    def drift_after(self, question: Question) -> int:
        """A cost that is 0 while every rule would still be within a few answers of even."""
        scores = _scores(question)
        leads = (abs(lead + scores.get(rule, 0)) for rule, lead in self._leads.items())
        return sum((lead - FREE_DRIFT) ** 2 for lead in leads if lead > FREE_DRIFT)


def _scores(question: Question) -> dict[tuple[str, str], int]:
    """For each blind rule and half: 1 if the rule names the winner, and -1 if it names the loser."""
    aces = [sum(card.rank == ACE for card in cards) for cards in question.seats]
    picks = {"seat 1": 1}
    if aces[0] != aces[1]:
        picks["fewer aces"] = aces.index(min(aces)) + 1
    return {
        (rule, half): 1 if winners == (seat,) else -1
        for rule, seat in picks.items()
        for half, winners in right_answer(question).items()
        if len(winners) == 1
    }
