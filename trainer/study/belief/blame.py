"""Laying a miss at the door of its likeliest cause, and saying how sure that is."""

from trainer.quiz.drills.showdown import half_asked
from trainer.quiz.grading.analysis import analyse
from trainer.quiz.grading.verdict import PartVerdict, Verdict
from trainer.quiz.model.question import Kind, Question
from trainer.study.belief import slips
from trainer.study.belief.belief import Belief, Causes
from trainer.study.belief.clues import Account
from trainer.study.belief.findings import holds

SURE = 0.9
"""The chance that a named habit gave this very reply, from which an explanation says that it did."""
RULED_OUT = 0.8
"""The chance of a slip from which an overlooked card is named in place of a pitfall that also fits."""


def blamed(verdict: Verdict, account: Account, by_part: list[Causes], after: Belief) -> Verdict:
    """The verdict with each wrong part's pitfalls in the order of their chances, and with what is known of why."""
    if account.denied:
        cleared = (p._replace(pitfalls=(), believed=None, sure=False, overlooked=None) for p in verdict.parts)
        return verdict._replace(parts=tuple(cleared))
    if not by_part:
        return verdict
    parts = []
    for marked, analysis, causes in zip(verdict.parts, analyse(verdict.question), by_part, strict=True):
        rules = marked.part.rules
        if marked.pitfalls:
            chances = {pitfall: causes.get(pitfall.key(rules), 0) for pitfall in marked.pitfalls}
            # Rounded, so that of those which the evidence cannot tell apart the most specific stays first.
            pitfalls = tuple(sorted(chances, key=lambda pitfall: -round(chances[pitfall], 2)))
            sure = chances[pitfalls[0]] >= SURE and holds(after, pitfalls[0], rules)
            marked = marked._replace(
                pitfalls=pitfalls, believed=analysis.predicted[pitfalls[0]][marked.given], sure=sure
            )
        if account.part == marked.part.id:
            marked = marked._replace(reading=account.reading)
        parts.append(marked if marked.correct else _with_overlooked(verdict.question, marked, causes))
    return verdict._replace(parts=tuple(parts))


def _with_overlooked(question: Question, marked: PartVerdict, causes: Causes) -> PartVerdict:
    shown = (1, marked.given) if marked.part.kind is Kind.CARDS else marked.reading
    if shown is None or causes[None] < RULED_OUT:
        return marked
    ranking = half_asked(question, marked.part).ranking
    return marked._replace(overlooked=slips.overlooked_card(ranking, question.holdings[shown[0]], shown[1]))
