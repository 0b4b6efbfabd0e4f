"""The check-up: a few questions, each chosen to tell the most about which wrong rule a learner holds.

It keeps a probability for "holds this pitfall" and for "holds none", and asks the question whose answer
it can predict least. When one pitfall is plain, it is set aside and the rest are weighed again.
"""

from collections.abc import Collection, Iterable, Mapping
from itertools import product
from math import log
from random import Random
from typing import NamedTuple

from trainer.engine.game import Game
from trainer.quiz.dealing.dealer import Deal
from trainer.quiz.dealing.mix import Dealers, Mix
from trainer.quiz.dealing.request import pitfalls_of
from trainer.quiz.drills import BASICS
from trainer.quiz.grading.analysis import PartAnalysis, analyse
from trainer.quiz.model.pitfall import Pitfall
from trainer.quiz.model.question import Reply
from trainer.quiz.model.search import Search
from trainer.study.progress.attempt import Result
from trainer.study.rounds.round import Round, Telling, Turn

LENGTH = 20
SLIP = 0.05
STRAY_ANSWERS = 3
"""About how many wrong answers a slip is spread over."""
HOLDS_NONE = 0.3
GUESSES, LAPSE = 0.1, 0.2
"""The share of learners who guess, and how many parts a careless learner who does not may still get wrong."""
SURE, NOTHING_LEFT = 0.9, 0.02
STOCK = 3
"""Traps kept ready for each pitfall."""

Belief = dict[Pitfall | None, float]


class Finding(NamedTuple):
    pitfall: Pitfall
    hands: list[Result]
    """The wrong answers that it predicts."""
    is_habit: bool
    """False for a mere hint."""


def _expected(parts: Iterable[PartAnalysis], pitfall: Pitfall | None) -> list[tuple[Reply, ...]]:
    """The answers that a holder would give, all equally likely."""
    return list(product(*(list(p.predicted[pitfall]) if pitfall in p.predicted else p.right[:1] for p in parts)))


def _telling(parts: Iterable[PartAnalysis], found: Collection[Pitfall]) -> list[PartAnalysis]:
    """A part that a known habit can spoil says nothing about the others."""
    return [part for part in parts if not any(pitfall in part.predicted for pitfall in found)]


def _shown_by(results: Iterable[Result], pitfall: Pitfall, found: Collection[Pitfall]) -> list[Result]:
    def shows(result: Result) -> bool:
        return any(pitfall in p.pitfalls and not set(found) & set(p.pitfalls) for p in result.verdict.parts)

    return list(filter(shows, results))


def weigh(suspects: Collection[Pitfall], results: Iterable[Result], found: Collection[Pitfall] = ()) -> Belief:
    belief: Belief = {None: HOLDS_NONE} | {p: (1 - HOLDS_NONE) / len(suspects) for p in suspects if p not in found}
    for result in results:
        parts = _telling(analyse(result.deal.question), found)
        given = tuple(result.verdict.answer[part.part.id] for part in parts)
        for pitfall in belief:
            expected = _expected(parts, pitfall)
            belief[pitfall] *= (1 - SLIP) / len(expected) if given in expected else SLIP / STRAY_ANSWERS
    total = sum(belief.values())
    return {pitfall: weight / total for pitfall, weight in belief.items()}


def diagnose(
    suspects: Collection[Pitfall], results: list[Result], hands_needed: int = 2
) -> tuple[list[Finding], Belief]:
    """The habits that the answers show, and what is left to believe once they are allowed for."""
    habits: list[Finding] = []
    while True:
        found = [habit.pitfall for habit in habits]
        belief = weigh(suspects, results, found)
        leader = max(belief, key=belief.__getitem__)
        if leader is None or belief[leader] < SURE or len(hands := _shown_by(results, leader, found)) < hands_needed:
            return habits, belief
        habits.append(Finding(leader, hands, True))


def looks_like_guessing(suspects: Collection[Pitfall], results: list[Result]) -> bool:
    """Whether chance explains the answers better than wrong rules do. Of many misses, some always fit a rule."""
    parts = [pair for r in results for pair in zip(analyse(r.deal.question), r.verdict.parts, strict=True)]

    def fit(held: list[Pitfall]) -> float:
        chance = -len(held) * log(len(suspects))
        for part, verdict in parts:
            expected = {reply for pitfall in held for reply in part.predicted.get(pitfall, ())} or set(part.right)
            chance += log((1 - LAPSE) / len(expected) if verdict.given in expected else LAPSE / STRAY_ANSWERS)
        return chance

    held: list[Pitfall] = []
    while fit(more := max(([*held, pitfall] for pitfall in suspects), key=fit)) > fit(held):
        held = more
    by_chance = -sum(len(result.verdict.parts) * log(len(result.deal.question.live)) for result in results)
    return log(GUESSES) + by_chance > fit(held)


def findings(suspects: Collection[Pitfall], results: list[Result]) -> list[Finding]:
    """The habits, and then hints: for each miss that no habit explains, the likeliest pitfall that does."""
    if looks_like_guessing(suspects, results):
        return []
    habits, belief = diagnose(suspects, results)
    found = [habit.pitfall for habit in habits]
    fits = [part.pitfalls for result in results for part in result.verdict.parts if not set(found) & set(part.pitfalls)]
    hints = dict.fromkeys(max(fit, key=lambda pitfall: belief.get(pitfall, 0)) for fit in fits if fit)
    return habits + [Finding(pitfall, _shown_by(results, pitfall, found), False) for pitfall in hints]


def information(parts: list[PartAnalysis], belief: Mapping[Pitfall | None, float]) -> float:
    """How much the answer is expected to tell: its entropy, less what is only a holder's coin toss."""
    biting = [p for p in dict.fromkeys(p for part in parts for p in part.predicted) if p in belief]
    chances = {_expected(parts, None)[0]: 1 - sum(belief[pitfall] for pitfall in biting)}
    noise = 0.0
    for pitfall in biting:
        expected = _expected(parts, pitfall)
        noise += belief[pitfall] * log(len(expected))
        for answer in expected:
            chances[answer] = chances.get(answer, 0) + belief[pitfall] / len(expected)
    return -sum(chance * log(chance) for chance in chances.values() if chance > 0) - noise


class CheckUp(Round):
    mode = "check-up"
    telling = Telling.AT_END  # An explanation half way would cure the habit that is being looked for.
    deals_ahead = False

    def __init__(self, game: Game, mix: Mix, rng: Random) -> None:
        """`mix` gives the house rules and the deal."""
        super().__init__(f"{game.name} check-up", LENGTH)
        self.game = game
        self.suspects = pitfalls_of(mix.rules(game), BASICS)
        self._mix, self._rng = mix.only(game), rng
        self._dealers = Dealers(rng, candidates=1)
        self._ready: dict[Deal, tuple[PartAnalysis, ...]] = {}

    def place(self, index: int) -> str:
        return f"{index + 1} of up to {LENGTH}"

    def findings(self) -> list[Finding]:
        return findings(self.suspects, self.results)

    @property
    def guessed(self) -> bool:
        return looks_like_guessing(self.suspects, self.results)

    def stock_up(self, each: int = STOCK) -> Search[None]:
        for pitfall in self.suspects:
            for _ in range(each - sum(deal.pitfall is pitfall for deal in self._ready)):
                deal = yield from self._deal_trap(pitfall)
                self._ready[deal] = analyse(deal.question)
                yield

    def next_turn(self, index: int) -> Search[Turn | None]:
        yield from self.stock_up(each=1)
        if not (deal := self._choose(self.results)):
            return None
        del self._ready[deal]
        return Turn(deal)

    def _choose(self, results: list[Result]) -> Deal | None:
        """The most telling of the deals that are ready, or None once nothing is left to find."""
        habits, belief = diagnose(self.suspects, results, hands_needed=3)
        if belief[None] > 1 - NOTHING_LEFT:
            return None
        found = [habit.pitfall for habit in habits]
        choices = {deal: _telling(parts, found) for deal, parts in self._ready.items()}
        leader = max(belief, key=belief.__getitem__)
        if leader and belief[leader] > SURE:  # Nearly sure, but a habit is shown with three hands.
            choices = {d: parts for d, parts in choices.items() if any(leader in p.traps for p in parts)} or choices
        return max(choices, key=lambda deal: information(choices[deal], belief))

    def _deal_trap(self, pitfall: Pitfall) -> Search[Deal]:
        return self._dealers.search(self._rng.choice(self._mix.for_pitfall(self.game, pitfall)), trap=True)
