"""Dealing questions without end: plain ones, and a pitfall's traps and controls."""

from collections import Counter
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from trainer.engine.cards import ACE
from trainer.engine.errors import Refused
from trainer.engine.game import STANDARD, Game
from trainer.engine.games import relatives
from trainer.engine.house import House, as_played, house_for
from trainer.quiz.analysis import analyse, bitten_parts
from trainer.quiz.drill import Drill, Search, finish
from trainer.quiz.drills import DRILLS
from trainer.quiz.pitfall import Pitfall
from trainer.quiz.pitfalls import PITFALLS
from trainer.quiz.question import Question
from trainer.quiz.shapes import Exhausted
from trainer.quiz.words import listed

TRIES = 20_000
"""Bounds a search by tries and never by time, so that a seed repeats."""
CONTROL_TRIES = 12
PITFALL_SHARE = 0.3
"""How much of a plain drill is built around some pitfall, so that the rare ones come up."""


class Deal(NamedTuple):
    question: Question
    pitfall: Pitfall | None = None
    """What it was built to test, as a trap or as a control."""


@dataclass(frozen=True)
class Request:
    game: Game
    ask: str = "showdown"
    seats: int | None = None
    pitfall: Pitfall | None = None
    house: House = ()
    deal: str = STANDARD.id

    @property
    def drill(self) -> Drill:
        return DRILLS[self.ask]

    @property
    def rules(self) -> Game:
        return as_played(self.game, self.house, self.deal)

    def seat_counts(self) -> list[int]:
        counts = self.drill.seat_counts(self.rules)
        return [count for count in counts if not self.pitfall or count in self.pitfall.seats]

    def refusal(self) -> str | None:
        """Why no such deal can exist, if none can."""
        rules, pitfall = self.rules, self.pitfall
        if self.deal != STANDARD.id and not rules.is_stud:
            return f"the {self.deal} deal is for stud games, and {rules.name} is a draw game"
        if reason := self.drill.refusal(rules):
            return reason
        if pitfall and self.ask not in pitfall.asks:
            return f"{pitfall.id} is dealt for {listed(pitfall.asks)} questions, not for {self.ask}"
        if pitfall and not self.drill.is_bitten_by(pitfall, rules):
            return (
                f"{pitfall.id} cannot change the answer to {self.ask} in {rules.title}: it bites in {pitfall.bites_in}"
            )
        counts = self.seat_counts()
        if self.seats is not None and self.seats not in counts:
            span = (
                f"{counts[0]} to {counts[-1]} seats" if len(counts) > 1 else f"{counts[0]} seat{'s' * (counts[0] > 1)}"
            )
            return f"{pitfall.id if pitfall else self.ask} in {rules.title} takes {span}, not {self.seats}"
        return None


def pitfalls_of(rules: Game, asks: tuple[str, ...] = tuple(DRILLS)) -> list[Pitfall]:
    """The pitfalls that one of these drills can deal in this game."""
    drills = [DRILLS[ask] for ask in asks if not DRILLS[ask].refusal(rules)]
    return [pitfall for pitfall in PITFALLS.values() if any(drill.is_bitten_by(pitfall, rules) for drill in drills)]


def ask_for(pitfall: Pitfall, rules: Game) -> str:
    """The drill in which a pitfall is met first."""
    return next((ask for ask in pitfall.asks if pitfall in pitfalls_of(rules, (ask,))), pitfall.asks[0])


class Dealer:
    """Deals for one request. It remembers only enough to keep its drill from being guessable."""

    def __init__(self, request: Request, rng: Random, candidates: int = 3) -> None:
        """`candidates` is how many deals are compared to find one that tells pitfalls apart."""
        if reason := request.refusal():
            raise Refused(reason)
        self._request, self._drill, self._rng, self._candidates = request, request.drill, rng, candidates
        games = [request.game, *relatives(request.game)[:1]] if "versus" in self._drill.keys else [request.game]
        house = tuple(sorted({pair for game in games for pair in house_for(game, request.house)}))
        self._blank = Question(request.game, request.ask, house=house, deal=request.deal)
        self._surplus_traps = 0
        self._blind_leads = Counter[tuple[str, str]]()

    def deal(self) -> Deal:
        return finish(self.search())

    def search(self, trap: bool | None = None, plain: bool = False) -> Search[Deal]:
        """`trap` insists on a trap or on a control, and `plain` on no pitfall that was not asked for."""
        request, rng = self._request, self._rng
        counts = request.seat_counts()
        seats = request.seats or rng.choice(
            [n for n in self._drill.usual_seats(request.rules) if n in counts] or counts
        )
        pitfall = request.pitfall
        if pitfall is None and not plain and rng.random() < PITFALL_SHARE:
            fitting = [each for each in pitfalls_of(request.rules, (request.ask,)) if seats in each.seats]
            pitfall = rng.choice(fitting) if fitting else None
        if pitfall:
            if trap is None:
                trap = not pitfall.has_controls or rng.random() < 0.5 - self._surplus_traps / 8
            question = yield from self._best_of_several(seats, pitfall, trap)
            # A full table is not broken up for a pitfall that nobody asked for.
            if request.pitfall or not (self._drill.is_duel and question.out):
                self._surplus_traps += (1 if trap else -1) * pitfall.has_controls
                self._blind_leads.update(self._blind_wins(question))
                return Deal(question, pitfall)
        return Deal((yield from self._find(seats, None, False)))

    def _best_of_several(self, seats: int, pitfall: Pitfall, trap: bool) -> Search[Question]:
        """Prefer a deal that no blind rule predicts, that keeps every seat in, and that isolates the pitfall."""
        heads_up = self._drill.is_duel and seats == 2
        wanted = self._candidates if seats <= 4 else 1
        found: dict[Question, int] = {}
        for tries in range(4 * wanted - 3 if heads_up else wanted):
            if tries >= wanted and not min(found.values()):
                break
            question = yield from self._find(seats, pitfall, trap)
            found[question] = self._bias(question)
        costs = {}
        for question in [question for question in found if found[question] == min(found.values())][:wanted]:
            costs[question] = (
                len(question.out) * self._drill.is_duel,
                _rivals(question, pitfall) if wanted > 1 else 0,
            )
            yield
        return min(costs, key=costs.__getitem__)

    def _blind_wins(self, question: Question) -> dict[tuple[str, str], int]:
        """For each half of a duel, how two blind rules do: 1 if right and -1 if wrong."""
        if not self._drill.is_duel or len(question.seats) != 2:
            return {}
        aces = [sum(card.rank == ACE for card in cards) for cards in question.seats]
        picks = {"seat 1": 1} | ({"fewer aces": aces.index(min(aces)) + 1} if aces[0] != aces[1] else {})
        won = {part.id: self._drill.right(question, part) for part in self._drill.parts(question)}
        return {
            (rule, half): 1 if won[half] == (seat,) else -1
            for rule, seat in picks.items()
            for half in won
            if len(won[half]) == 1
        }

    def _bias(self, question: Question) -> int:
        """How far, after this deal, the blind rules would be from a coin toss. Small drifts are free."""
        wins = self._blind_wins(question)
        return sum(max(abs(lead + wins.get(rule, 0)) - 3, 0) ** 2 for rule, lead in self._blind_leads.items())

    def _find(self, seats: int, pitfall: Pitfall | None, trap: bool) -> Search[Question]:
        drill, rng = self._drill, self._rng
        for _ in range(TRIES):
            yield
            try:
                draft = drill.draft(rng, self._blank, seats, pitfall.bait if pitfall else None)
            except Exhausted:
                continue
            if draft and pitfall:
                if not (bitten := bitten_parts(draft, pitfall)):
                    continue
                if seats > 3 and rng.random() < 0.8 and not all(drill.leaves_room(draft, part) for part in bitten):
                    continue
                draft = draft if trap else (yield from self._control(draft, seats, pitfall))
            if draft:
                question = yield from drill.fill(rng, draft, seats, pitfall)
                if not pitfall or bool(bitten_parts(question, pitfall)) == trap:
                    return question
        raise Refused(f"no such deal was found in {TRIES:,} tries")

    def _control(self, trap: Question, seats: int, pitfall: Pitfall) -> Search[Question | None]:
        """A deal that looks like the trap, where the tempting answer is right."""
        drill, tempting = self._drill, bitten_parts(trap, pitfall)
        for _ in range(CONTROL_TRIES):
            yield
            try:
                draft = drill.redraft(self._rng, trap, self._blank, seats, pitfall.bait)
            except Exhausted:
                continue
            if draft is None or bitten_parts(draft, pitfall):
                continue
            right = (replies.intersection(drill.solve(draft, part, part.rules)) for part, replies in tempting.items())
            if not drill.is_duel or any(right):
                return draft
        return None


def _rivals(question: Question, pitfall: Pitfall) -> int:
    """How many other pitfalls give the same wrong answer."""
    return sum(
        any(reply in replies for reply in analysis.predicted[pitfall])
        for analysis in analyse(question)
        if pitfall in analysis.traps
        for replies in analysis.predicted.values()
    )
