"""Dealing questions without end: plain ones, and a pitfall's traps and controls."""

from collections.abc import Collection
from random import Random
from typing import NamedTuple

from trainer.engine.errors import Refused
from trainer.engine.games import relatives
from trainer.engine.house import house_for
from trainer.quiz.dealing.blind import BlindRules
from trainer.quiz.dealing.request import Request, pitfalls_of
from trainer.quiz.drafters.pack import Exhausted
from trainer.quiz.grading.analysis import analyse, bitten_parts
from trainer.quiz.kinds import KINDS
from trainer.quiz.model.pitfall import Pitfall
from trainer.quiz.model.question import Question
from trainer.quiz.model.search import Search, finish
from trainer.quiz.pitfalls import PITFALLS

TRIES = 20_000
"""Bounds a search by tries and never by time, so that a seed repeats."""
CONTROL_TRIES = 12
PITFALL_SHARE = 0.3
"""How much of a plain drill is built around some pitfall, so that the rare ones come up."""
LEAN = 1 / 8
"""How much the chance of a trap falls for each trap dealt beyond the number of controls."""
SMALL_TABLE = 4
"""The most seats at which several deals are made and the best kept. At more, a deal costs too much."""
SPARE_DEALS = 3
"""For each candidate past the first, how many more deals may be tried to keep the blind rules even."""


class Deal(NamedTuple):
    question: Question
    pitfall: Pitfall | None = None
    """The pitfall that the question was built to test, as a trap or as a control."""


class Dealer:
    """Deals for one request. It remembers only enough to keep its drill from being guessable."""

    def __init__(self, request: Request, rng: Random, candidates: int = 3, among: Collection[Pitfall] = ()) -> None:
        """`candidates` is how many deals are compared to find one that tells pitfalls apart.

        `among`, if given, are the only pitfalls that the dealer plants unasked or tells apart.
        """
        if reason := request.refusal():
            raise Refused(reason)
        self._request = request
        self._drafter = KINDS[request.ask].drafter
        self._rng = rng
        self._candidates = candidates
        self._among = among or PITFALLS.values()
        games = [request.game, *relatives(request.game)[:1]] if "versus" in request.drill.keys else [request.game]
        house = tuple(sorted({pair for game in games for pair in house_for(game, request.house)}))
        stakes = request.stakes if "chip" in request.drill.keys else None
        self._blank = Question(request.game, request.ask, house=house, deal=request.deal, stakes=stakes)
        self._surplus_traps = 0
        self._blind_rules = BlindRules()

    def deal(self) -> Deal:
        return finish(self.search())

    def search(self, trap: bool | None = None, plain: bool = False) -> Search[Deal]:
        """`trap` insists on a trap or on a control, and `plain` on no pitfall that was not asked for."""
        seats = self._request.seats or self._usual_seats()
        pitfall = self._request.pitfall
        if not pitfall and not plain:
            pitfall = self._planted(seats)
        if pitfall:
            if trap is None:
                trap = self._trap_is_next(pitfall)
            question = yield from self._best_of_several(seats, pitfall, trap)
            # A full table is not broken up for a pitfall that nobody asked for.
            if self._request.pitfall or not self._forced_folds(question):
                if pitfall.has_controls:
                    self._surplus_traps += 1 if trap else -1
                if self._is_heads_up(seats):
                    self._blind_rules.record(question)
                return Deal(question, pitfall)
        question = yield from self._find(seats, pitfall=None, trap=False)
        return Deal(question)

    def _usual_seats(self) -> int:
        possible = self._request.seat_counts()
        usual = [count for count in self._drafter.usual_seats(self._request.rules) if count in possible]
        return self._rng.choice(usual or possible)

    def _planted(self, seats: int) -> Pitfall | None:
        """Now and then, a pitfall to build a plain drill's deal around."""
        if self._rng.random() >= PITFALL_SHARE:
            return None
        dealt_here = pitfalls_of(self._request.rules, (self._request.ask,))
        fitting = [pitfall for pitfall in dealt_here if seats in pitfall.seats and pitfall in self._among]
        return self._rng.choice(fitting) if fitting else None

    def _trap_is_next(self, pitfall: Pitfall) -> bool:
        """A coin that leans towards whichever of traps and controls has come up less."""
        return not pitfall.has_controls or self._rng.random() < 0.5 - self._surplus_traps * LEAN

    def _is_heads_up(self, seats: int) -> bool:
        return self._drafter.is_duel and seats == 2

    def _forced_folds(self, question: Question) -> int:
        """The seats that were folded because no harmless hand could be found for them."""
        return len(question.out) if self._drafter.is_duel else 0

    def _best_of_several(self, seats: int, pitfall: Pitfall, trap: bool) -> Search[Question]:
        """Make several deals, and keep the one that is hardest to guess blind.

        Among equals, the one with the fewest forced folds wins, and then the one that fewest other pitfalls explain.
        """
        wanted = self._candidates if seats <= SMALL_TABLE else 1
        spare = SPARE_DEALS * (wanted - 1) if self._is_heads_up(seats) else 0
        drifts: dict[Question, int] = {}
        for tries in range(wanted + spare):
            if tries >= wanted and 0 in drifts.values():
                break
            question = yield from self._find(seats, pitfall, trap)
            drifts[question] = self._blind_rules.drift_after(question) if self._is_heads_up(seats) else 0
        least = min(drifts.values())
        finalists = [question for question, drift in drifts.items() if drift == least][:wanted]
        if len(finalists) == 1:
            return finalists[0]
        costs = {}
        for question in finalists:
            costs[question] = self._forced_folds(question), self._rivals(question, pitfall)
            yield
        return min(costs, key=costs.__getitem__)

    def _rivals(self, question: Question, pitfall: Pitfall) -> int:
        """How many pitfalls give the same wrong answer as this one."""
        return sum(
            not replies.keys().isdisjoint(analysis.predicted[pitfall])
            for analysis in analyse(question)
            if pitfall in analysis.traps
            for rival, replies in analysis.predicted.items()
            if rival in self._among
        )

    def _find(self, seats: int, pitfall: Pitfall | None, trap: bool) -> Search[Question]:
        yield from self._drafter.warm_up(self._blank, pitfall)
        for _ in range(TRIES):
            yield
            draft = self._draft(seats, pitfall)
            if draft and pitfall and not trap:
                draft = yield from self._control(draft, seats, pitfall)
            if draft:
                question = yield from self._drafter.fill(self._rng, draft, seats, pitfall)
                if not pitfall or bool(bitten_parts(question, pitfall)) == trap:
                    return question
        raise Refused(f"no such deal was found in {TRIES:,} tries")

    def _draft(self, seats: int, pitfall: Pitfall | None) -> Question | None:
        """One try at a draft. Given a pitfall, only a trap for that pitfall is returned."""
        try:
            draft = self._drafter.draft(self._rng, self._blank, seats, pitfall.bait if pitfall else None)
        except Exhausted:
            return None
        if draft is None or pitfall is None:
            return draft
        if not (bitten := bitten_parts(draft, pitfall)):
            return None
        # At a large table a weak winner leaves the other seats few hands to hold, so most such drafts are passed over.
        choosy = seats > 3 and self._rng.random() < 0.8
        if choosy and not all(self._drafter.leaves_room(draft, part) for part in bitten):
            return None
        return draft

    def _control(self, trap: Question, seats: int, pitfall: Pitfall) -> Search[Question | None]:
        """A deal that looks like the trap, where the tempting answer is right."""
        drill = self._request.drill
        tempting = bitten_parts(trap, pitfall)
        for _ in range(CONTROL_TRIES):
            yield
            try:
                draft = self._drafter.redraft(self._rng, trap, self._blank, seats, pitfall.bait)
            except Exhausted:
                continue
            if draft is None or bitten_parts(draft, pitfall):
                continue
            right = (replies.intersection(drill.solve(draft, part, part.rules)) for part, replies in tempting.items())
            if not self._drafter.is_duel or any(right):
                return draft
        return None
