"""Laying a miss at the door of its likeliest cause, and saying how sure that is."""

from trainer.quiz.drills.pick import is_a_hand
from trainer.quiz.drills.showdown import half_asked
from trainer.quiz.grading.analysis import analyse
from trainer.quiz.grading.verdict import Verdict
from trainer.quiz.kinds import right_reply
from trainer.quiz.model.marks import PartVerdict, Reading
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
        if marked.part.kind is Kind.CARDS and not marked.correct and causes[None] >= RULED_OUT:
            cards = verdict.question.seats[0]
            ranking = rules.half(marked.part.id).ranking
            marked = marked._replace(overlooked=slips.overlooked_card(ranking, cards, marked.given))
        elif account.reading and account.part == marked.part.id:
            marked = _with_reading(verdict.question, marked, account.reading, causes)
        parts.append(marked)
    return verdict._replace(parts=tuple(parts))


def _with_reading(question: Question, marked: PartVerdict, reading: Reading, causes: Causes) -> PartVerdict:
    """The cards that were shown are kept for the explanation only where they account for something."""
    half = half_asked(question, marked.part)
    cards = question.holdings[reading.seat]
    ranks = [half.ranking.ace.rank(card) for card in reading.cards]
    is_true = slips.is_read_so(half.ranking, cards, reading.cards)
    if is_true and ranks == [half.ranking.ace.rank(card) for card in half.ranking.read(cards).cards]:
        return marked
    # A card that is missed in a losing hand only makes it look worse, so it is not why that hand was chosen.
    could_win = reading.seat in right_reply(question, marked.part)
    overlooked = slips.overlooked_card(half.ranking, cards, reading.cards) if could_win else None
    fits = marked.believed and slips.is_read_so(marked.believed.half(half.id).ranking, cards, reading.cards)
    if overlooked and (causes[None] >= RULED_OUT or not fits):
        return marked._replace(reading=reading, overlooked=overlooked, sure=False)
    if fits:
        return marked._replace(reading=reading)
    if not is_a_hand(half.ranking, reading.cards):
        return marked._replace(reading=reading, pitfalls=(), believed=None, sure=False)
    return marked
