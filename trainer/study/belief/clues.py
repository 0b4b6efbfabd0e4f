"""The clue in an answer: how likely it is under the true rules and under each wrong one."""

from collections.abc import Callable, Sequence
from functools import cache, cached_property
from math import factorial
from operator import mul
from typing import NamedTuple

from trainer.engine.rankings.ranking import Ranking
from trainer.quiz.drills.showdown import half_asked
from trainer.quiz.grading.analysis import PartAnalysis, analyse, suspects
from trainer.quiz.grading.verdict import Verdict
from trainer.quiz.kinds import BASICS
from trainer.quiz.model.marks import PartVerdict, Reading
from trainer.quiz.model.pitfall import Pitfall
from trainer.quiz.model.question import Kind, Question, Reply
from trainer.study.belief import slips
from trainer.study.belief.assumptions import CARES, GUESSING, OWN_RULES, Care, Chances
from trainer.study.belief.belief import Clue, Observation
from trainer.study.belief.families import family_of

SLIPPED = "slipped"
"""In place of a pitfall's id, as the cause that a learner gives."""
MISREADS = 0.25
"""Of the mistakes with one card, the share in which it is taken for another and not missed."""
HARMLESS = 0.6
"""About how often an overlooked card changes nothing. It stands in where the exact chance matters little."""
UNSURE = 0.25
"""How often somebody with no habit simply does not know a point of procedure."""
SECOND_LOOK = 0.1
MISCLICKS = 0.05
"""Asked for their cards, somebody may find the true hand this time, or click on others than they meant."""
STILL_GUESSING = 0.2
"""The chance that somebody who did not look at the cards does not look now either."""
BY_LOOKS = 0.65
"""How often an unknown rule sides with the hand that looks lowest as a whole."""
OTHER_CARDS = 0.5
"""The chance that an unknown rule picks other cards, and does not only compare them otherwise."""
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
        if marked.part.id in verdict.answer  # Homework may say only that a reply was wrong, and not what it was.
    )
    return Clue(tuple(observations))


def _denial(marked: PartVerdict) -> Observation:
    """A denial replaces the reply, and counts against the habits that fit about as much as a right answer would."""
    rules = marked.part.rules
    habits = {pitfall.key(rules): _by_care(lambda _: WRONGLY_DENIED) for pitfall in marked.pitfalls}
    return Observation(rules.id, _by_care(lambda _: 1), habits)


def _share(given: Reply, replies: Sequence[Reply]) -> float:
    return 1 / len(replies) if given in replies else 0


def _by_care(chance: Callable[[Care], float]) -> Chances:
    return tuple(float(f"{chance(care):.3g}") for care in CARES)


class _Seen:
    """One part's reply, with whatever the learner said about it.

    Where they showed a hand, a card of it may have been missed both then and in the reply. So the two are weighed
    together, once with no card missed and once for each card.
    """

    def __init__(self, question: Question, analysis: PartAnalysis, marked: PartVerdict, account: Account) -> None:
        self._question = question
        self._analysis = analysis
        self._marked = marked
        self._account = account
        self._part = marked.part
        self._given = marked.given
        reading = account.reading
        self._stray = slips.stray(question, self._part, self._given)
        self._unsure = 0 if question.ask in (*BASICS, "pick", "plaque") else UNSURE
        overlookable = slips.can_be_overlooked(question, self._part, reading.seat) if reading else ()
        self._missed = (None, *overlookable)
        self._replied = cache(self._chances_of_reply)
        self._showing = cache(self._chances_of_showing)

    def observe(self) -> Observation:
        rules = self._part.rules
        plain = self._plain
        bearing = suspects(self._question.ask, rules) if self._account.reading else self._analysis.predicted
        habits = {pitfall.key(rules): self._chances(pitfall) for pitfall in bearing}
        return Observation(rules.id, plain, {key: chances for key, chances in habits.items() if chances != plain})

    def _chances(self, pitfall: Pitfall | None) -> Chances:
        biting = pitfall if pitfall in self._analysis.predicted else None
        shown = self._shown(pitfall) if self._account.reading else None

        def chance(care: Care) -> float:
            said = shown(care) if shown else [self._cause_given(care, pitfall)]
            nothing_missed, *one_missed = map(mul, self._replied(care, biting), said)
            if not one_missed:
                return float(nothing_missed)
            average = sum(one_missed) / len(one_missed)
            return float(nothing_missed + care.overlooks * (average - nothing_missed))

        chances = list(_by_care(chance))
        if pitfall and self._part.kind in (Kind.SEATS, Kind.CARDS):  # An unknown rule takes the place of any habit.
            for level in OWN_RULES:
                chances[level] = self._plain[level]
        return tuple(chances)

    @cached_property
    def _plain(self) -> Chances:
        return self._chances(None)

    # The reply

    def _chances_of_reply(self, care: Care, pitfall: Pitfall | None) -> list[float]:
        """The chance of the reply with no card missed, and then with each that may have been."""
        if pitfall is None:
            clean = _share(self._given, self._analysis.right)
        elif self._marked.correct or pitfall in self._marked.pitfalls:
            clean = _share(self._given, list(self._analysis.predicted[pitfall]))
            if pitfall.or_else:  # A holder keeps to one of its ways, so each answer is not a fresh toss of a coin.
                clean **= 0.5
        else:
            clean = 0
        if clean or pitfall:
            read = [clean + care.overlooks * (1 - HARMLESS) * (self._stray - clean)] * len(self._missed)
        else:
            read = self._by_overlooking(care)
        if care.own_rule and self._part.kind in (Kind.SEATS, Kind.CARDS):
            read = [(1 - care.own_rule) * each + care.own_rule * self._by_own_rule for each in read]
        fumbles = 1 - (1 - care.fumbles) * (1 - self._unsure)
        return [(1 - fumbles) * each + fumbles * self._stray for each in read]

    @cached_property
    def _by_own_rule(self) -> float:
        """The chance of the reply by a rule that is in no list."""
        if self._part.kind is Kind.CARDS:
            ranking = half_asked(self._question, self._part).ranking
            return max(self._stray, slips.some_hand(ranking, self._question.seats[0], self._given))
        by_its_looks = _share(self._given, [slips.looks_best(self._question, self._part)])
        return BY_LOOKS * by_its_looks + (1 - BY_LOOKS) * self._stray

    def _by_overlooking(self, care: Care) -> list[float]:
        """The chances of a wrong reply under the true rules."""
        seats = dict(slips.overlooking(self._question, self._part))
        shown = seats.pop(self._account.reading.seat, {}) if self._account.reading else {}
        others = sum(
            _share(self._given, each) / len(replies) for replies in seats.values() for each in replies.values()
        )
        own = (_share(self._given, shown.get(card, ())) if card else 0 for card in self._missed)
        misread = MISREADS * care.overlooks * self._stray
        return [(1 - MISREADS) * (care.overlooks * others + each) + misread for each in own]

    # What was said about it

    def _cause_given(self, care: Care, pitfall: Pitfall | None) -> float:
        if not self._account.cause:
            return 1
        real = [SLIPPED]
        if pitfall and pitfall in self._marked.pitfalls:  # One cause is offered for a whole family.
            family = family_of(pitfall.key(self._part.rules))
            real = [each.id for each in self._marked.pitfalls if family_of(each.key(self._part.rules)) == family]
        offered = len(self._marked.pitfalls) + 1
        honest = OWN_CAUSE if self._account.cause in real else (1 - OWN_CAUSE) / max(offered - 1, 2)
        return (1 - care.fumbles) * honest + care.fumbles / offered

    def _shown(self, pitfall: Pitfall | None) -> Callable[[Care], list[float]]:
        """The chances of the cards that were shown."""
        half = half_asked(self._question, self._part)
        true = self._showing(half.ranking)
        games = pitfall.games(self._part.rules) if pitfall else ()
        ways = [self._showing(game.half(half.id).ranking) for game in games] or [true]
        habitual = [sum(each) / len(ways) for each in zip(*ways, strict=True)]

        def chances(care: Care) -> list[float]:
            wild = 1 - (1 - MISCLICKS) * (1 - care.fumbles * STILL_GUESSING)
            otherwise = (1 - wild) * SECOND_LOOK * true[0] + wild * self._any_cards
            first_look = true if care is CARES[GUESSING] else habitual
            if other := care.own_rule * OTHER_CARDS:
                first_look = [(1 - other) * each + other * self._any_hand for each in first_look]
            return [(1 - wild) * (1 - SECOND_LOOK) * each + otherwise for each in first_look]

        return chances

    def _chances_of_showing(self, ranking: Ranking) -> list[float]:
        assert self._account.reading
        seat, shown = self._account.reading
        cards = self._question.holdings[seat]
        return [slips.showing(ranking, tuple(c for c in cards if c != missed), shown) for missed in self._missed]

    @cached_property
    def _any_hand(self) -> float:
        """The chance of what was shown from somebody who picks a proper hand, but by a rule that is in no list."""
        assert self._account.reading
        seat, shown = self._account.reading
        ranking = half_asked(self._question, self._part).ranking
        return slips.some_hand(ranking, self._question.holdings[seat], shown) * slips.showing(ranking, shown, shown)

    @cached_property
    def _any_cards(self) -> float:
        """The chance that cards clicked at random are those shown. Even so they may be put from the top down."""
        assert self._account.reading
        seat, shown = self._account.reading
        from_the_top = slips.showing(half_asked(self._question, self._part).ranking, shown, shown)
        return slips.stray_cards(self._question.holdings[seat], shown) * (1 / factorial(len(shown)) + from_the_top) / 2
