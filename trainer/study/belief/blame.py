"""Laying a miss at the door of its likeliest cause, and saying how sure that is."""

from trainer.quiz.drills.pick import is_a_hand
from trainer.quiz.drills.showdown import half_asked
from trainer.quiz.grading.analysis import analyse
from trainer.quiz.grading.verdict import Verdict
from trainer.quiz.kinds import right_reply
from trainer.quiz.model.marks import PartVerdict, Reading
from trainer.quiz.model.pitfall import Pitfall
from trainer.quiz.model.question import Kind, Question
from trainer.study.belief import slips
from trainer.study.belief.belief import Belief, Causes
from trainer.study.belief.clues import Account
from trainer.study.belief.findings import holds

SURE = 0.9
"""The chance that a named habit gave this very reply, from which an explanation says that it did."""
PLAUSIBLE = 0.2
"""A cause is passed over when its chance is less than this share of the likeliest one's."""
BLUNT = 0.5
"""The chance from which a miss is explained by a pitfall that fits most misses."""
RULED_OUT = 0.8
"""The chance of a slip from which an overlooked card is named in place of a pitfall that also fits."""


def blamed(verdict: Verdict, account: Account, by_part: list[Causes], after: Belief) -> Verdict:
    """The verdict with each wrong part's pitfalls in the order to teach them, and with what is known of why."""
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
            pitfalls = _in_teaching_order(chances, account.cause)
            first = pitfalls[0]
            sure = chances[first] >= SURE and holds(after, first, rules)
            is_blamed = not first.is_blunt or chances[first] >= BLUNT or first.id == account.cause
            believed = analysis.predicted[first][marked.given] if is_blamed else None
            marked = marked._replace(pitfalls=pitfalls, believed=believed, sure=sure)
        if marked.part.kind is Kind.CARDS and not marked.correct and causes[None] >= RULED_OUT:
            cards = verdict.question.seats[0]
            ranking = rules.half(marked.part.id).ranking
            marked = marked._replace(overlooked=slips.overlooked_card(ranking, cards, marked.given))
        elif account.reading and account.part == marked.part.id:
            marked = _with_reading(verdict.question, marked, account.reading, causes)
        parts.append(marked)
    return verdict._replace(parts=tuple(parts), focus=account.part)


def _in_teaching_order(chances: dict[Pitfall, float], owned: str) -> tuple[Pitfall, ...]:
    """The cause that the learner `owned` comes first. Then, of the plausible ones, the rule that decides this hand.

    That is the most specific, as they were given. A pitfall with no controls fits nearly any hand, so it comes later.
    """
    least = PLAUSIBLE * max(chances.values())

    def place(pitfall: Pitfall) -> tuple[bool, ...]:
        return pitfall.id != owned, chances[pitfall] < least, not pitfall.has_controls

    return tuple(sorted(chances, key=place))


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
