"""The clue in an answer: how likely it is under the true rules and under each wrong one."""

from collections.abc import Callable, Sequence
from functools import cache
from math import factorial
from statistics import fmean
from typing import NamedTuple

from trainer.engine.cards import Card
from trainer.engine.rankings.ranking import Ranking
from trainer.quiz.drills import BASICS
from trainer.quiz.drills.showdown import half_asked
from trainer.quiz.grading.analysis import PartAnalysis, analyse, suspects
from trainer.quiz.grading.verdict import PartVerdict, Reading, Verdict
from trainer.quiz.model.pitfall import Pitfall
from trainer.quiz.model.question import Question, Reply
from trainer.study.belief import slips
from trainer.study.belief.belief import CARES, GUESSING, Care, Chances, Clue, Observation

SLIPPED = "slipped"
"""In place of a pitfall's id, as the cause that a learner gives."""
MISREADS = 0.25
"""Of the mistakes with one card, the share in which it is taken for another and not missed."""
HARMLESS = 0.6
"""About how often an overlooked card changes nothing. It stands in where the exact chance matters little."""
UNSURE = 0.25
"""How often somebody with no habit simply does not know a point of procedure."""
SECOND_LOOK, MISCLICKS = 0.1, 0.05
"""Asked for their cards, somebody may find the true hand this time, or click on others than they meant."""
STILL_GUESSING = 0.5
"""The chance that somebody who did not look at the cards does not look now either."""
WRONGLY_DENIED = 0.2
"""How often somebody says "That wasn't it" when it was, against when it was not."""
OWN_CAUSE = 0.8
"""How often somebody who is offered the real cause of their miss chooses it."""


class Account(NamedTuple):
    """What a learner said about a miss."""

    part: str = ""
    """The id of the part that they were asked about, and then either a reading or a cause."""
    reading: Reading | None = None
    cause: str = ""
    denied: bool = False


NOTHING_SAID = Account()


def clue_in(verdict: Verdict, account: Account = NOTHING_SAID) -> Clue:
    if account.denied:
        return Clue(tuple(_denial(marked) for marked in verdict.parts if marked.pitfalls))
    if verdict.badly_worked:  # The steps were wrong, and no wrong rule is run on steps.
        return Clue()
    observations = (
        _Seen(verdict.question, analysis, marked, account if account.part == marked.part.id else NOTHING_SAID).observe()
        for analysis, marked in zip(analyse(verdict.question), verdict.parts, strict=True)
    )
    return Clue(tuple(observations))


def _denial(marked: PartVerdict) -> Observation:
    """The reply no longer counts. That it was denied counts against the habits that fit, about as a right one would."""
    rules = marked.part.rules
    habits = {pitfall.key(rules): _by_care(lambda _: WRONGLY_DENIED) for pitfall in marked.pitfalls}
    return Observation(rules.id, _by_care(lambda _: 1), habits)


def _share(given: Reply, replies: Sequence[Reply]) -> float:
    return 1 / len(replies) if given in replies else 0


def _by_care(chance: Callable[[Care], float]) -> Chances:
    return tuple(float(f"{chance(care):.3g}") for care in CARES)


class _Seen:
    """One part's reply, with whatever the learner said about it."""

    def __init__(self, question: Question, analysis: PartAnalysis, marked: PartVerdict, account: Account) -> None:
        self._question, self._analysis, self._marked, self._account = question, analysis, marked, account
        self._part, self._given = marked.part, marked.given
        self._stray = slips.stray(question, self._part, self._given)
        self._unsure = 0 if question.ask in (*BASICS, "pick", "plaque") else UNSURE
        self._showing = cache(self._showing_by)

    def observe(self) -> Observation:
        rules, plain = self._part.rules, self._chances(None)
        bearing = suspects(self._question.ask, rules) if self._account.reading else self._analysis.predicted
        habits = {pitfall.key(rules): self._chances(pitfall) for pitfall in bearing}
        return Observation(rules.id, plain, {key: chances for key, chances in habits.items() if chances != plain})

    def _chances(self, pitfall: Pitfall | None) -> Chances:
        """Over the cards that may have been overlooked in the hand that was shown, and in none of it."""
        reading = self._account.reading
        cards = slips.can_be_overlooked(self._question, self._part, reading.seat) if reading else ()

        def chance(care: Care) -> float:
            def with_(missed: Card | None) -> float:
                return self._replied(care, pitfall, missed) * self._said(care, pitfall, missed)

            if not cards:
                return with_(None)
            return (1 - care.overlooks) * with_(None) + care.overlooks * fmean(map(with_, cards))

        return _by_care(chance)

    # The reply

    def _replied(self, care: Care, pitfall: Pitfall | None, missed: Card | None) -> float:
        if pitfall in self._analysis.predicted:
            fits = self._marked.correct or pitfall in self._marked.pitfalls
            clean = _share(self._given, list(self._analysis.predicted[pitfall])) if fits else 0
            if pitfall and pitfall.or_else:  # A holder keeps to one way, so each answer is not a fresh toss of a coin.
                clean **= 0.5
        else:
            clean = _share(self._given, self._analysis.right)
        if clean or pitfall in self._analysis.predicted:
            read = clean + care.overlooks * (1 - HARMLESS) * (self._stray - clean)
        else:
            read = self._by_overlooking(care, missed)
        fumbles = 1 - (1 - care.fumbles) * (1 - self._unsure)
        return (1 - fumbles) * read + fumbles * self._stray

    def _by_overlooking(self, care: Care, missed: Card | None) -> float:
        """The chance of a wrong reply under the true rules. In the hand that was shown, just `missed` is missed."""
        reading, chance = self._account.reading, 0.0
        for seat, replies in slips.overlooking(self._question, self._part).items():
            if not reading or seat != reading.seat:
                chance += care.overlooks * fmean(_share(self._given, each) for each in replies.values())
            elif missed:
                chance += _share(self._given, replies[missed])
        return (1 - MISREADS) * chance + MISREADS * care.overlooks * self._stray

    # What was said about it

    def _said(self, care: Care, pitfall: Pitfall | None, missed: Card | None) -> float:
        _, reading, cause, _ = self._account
        if reading:
            return self._shown(care, pitfall, missed, reading)
        if not cause:
            return 1
        real = pitfall.id if pitfall in self._marked.pitfalls else SLIPPED
        offered = len(self._marked.pitfalls) + 1
        honest = OWN_CAUSE if cause == real else (1 - OWN_CAUSE) / max(offered - 1, 2)
        return (1 - care.fumbles) * honest + care.fumbles / offered

    def _shown(self, care: Care, pitfall: Pitfall | None, missed: Card | None, reading: Reading) -> float:
        half = half_asked(self._question, self._part)
        games = pitfall.games(self._part.rules) if pitfall else (self._part.rules,)
        if care is CARES[GUESSING]:
            games = (self._part.rules,)
        first_look = fmean(self._showing(game.half(half.id).ranking, missed) for game in games)
        meant = (1 - SECOND_LOOK) * first_look + SECOND_LOOK * self._showing(half.ranking, None)
        any_cards = slips.stray_cards(self._question.holdings[reading.seat], reading.cards)
        from_the_top = slips.showing(half.ranking, reading.cards, reading.cards)  # Even a guesser may manage that.
        any_order = (1 / factorial(len(reading.cards)) + from_the_top) / 2
        wild = 1 - (1 - MISCLICKS) * (1 - care.fumbles * STILL_GUESSING)
        return (1 - wild) * meant + wild * any_cards * any_order

    def _showing_by(self, ranking: Ranking, missed: Card | None) -> float:
        assert self._account.reading
        seat, shown = self._account.reading
        return slips.showing(ranking, tuple(card for card in self._question.holdings[seat] if card != missed), shown)
