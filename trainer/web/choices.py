"""What the homework page offers for one part of a question. With no script, nothing can be typed."""

import json
from collections.abc import Sequence
from itertools import combinations
from random import Random

from trainer.engine.rankings.badugi import Badugi
from trainer.formats.ballots import write_reply
from trainer.formats.questions import write_question
from trainer.quiz.model.question import Kind, Part, Question, Reply

FEWEST_AMOUNTS = 4


def likely_amounts(question: Question, part: Part, foreseen: Sequence[Reply]) -> list[str]:
    """The right amounts or payouts and those that a pitfall gives, made up to four with slips, and shuffled."""
    rng = Random(json.dumps(write_question(question)))
    slips = _slips_in_paying(question, foreseen) if part.kind is Kind.CHIPS else _slips_in_adding(question, foreseen)
    others = sorted(slips.difference(foreseen))
    rng.shuffle(others)
    wanted = max(FEWEST_AMOUNTS - len(foreseen), 0)
    offered = [*foreseen, *others[:wanted]]
    rng.shuffle(offered)
    return [write_reply(question, part, reply) for reply in offered]


def _slips_in_adding(question: Question, foreseen: Sequence[int]) -> set[Reply]:
    """The figures on the table, and amounts that are out by one of them."""
    figures = set(question.put_in)
    if stakes := question.stakes:
        figures.update((stakes.small, stakes.big, stakes.bring_in))
    over = {amount + figure for amount in foreseen for figure in figures}
    under = {amount - figure for amount in foreseen for figure in figures}
    return {amount for amount in figures | over | under if amount > 0}


def _slips_in_paying(question: Question, foreseen: Sequence[Sequence[int]]) -> set[Reply]:
    """Payouts of the same chips, in which two seats change places, or share, or one of them has the other's too."""
    slips = set()
    for paid in foreseen:
        for one, other in combinations(question.in_hand, 2):
            both = paid[one - 1] + paid[other - 1]
            half = both // (2 * question.chip) * question.chip
            for share in (paid[other - 1], half, both, 0):
                slip = list(paid)
                slip[one - 1] = share
                slip[other - 1] = both - share
                slips.add(tuple(slip))
    return slips


def card_counts(part: Part) -> range | None:
    """How many cards make a whole answer, or None if any number does."""
    if part.needed:
        return range(part.needed, part.needed + 1)
    if part.kind is not Kind.CARDS:
        return None
    is_badugi = isinstance(part.rules.half(part.id).ranking, Badugi)
    return range(1, 5) if is_badugi else range(5, 6)


def every_pick(question: Question, part: Part) -> list[str]:
    counts = card_counts(part) or range(len(part.cards) + 1)
    return [write_reply(question, part, pick) for count in counts for pick in combinations(part.cards, count)]
