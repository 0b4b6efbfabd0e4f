"""The check-up: a few questions, each chosen to tell the most about which wrong rules a learner holds."""

from random import Random
from typing import NamedTuple

from trainer.engine.game import Game
from trainer.quiz.dealing.crossing import crossed
from trainer.quiz.dealing.dealer import Deal
from trainer.quiz.dealing.mix import Dealers, Mix
from trainer.quiz.dealing.request import pitfalls_of
from trainer.quiz.grading.analysis import PartAnalysis, analyse
from trainer.quiz.grading.verdict import ruled
from trainer.quiz.kinds import BASICS
from trainer.quiz.model.pitfall import Pitfall
from trainer.quiz.model.question import Question
from trainer.quiz.model.search import Search
from trainer.study.belief.belief import NAMED, Belief, Clue
from trainer.study.belief.clues import clue_in
from trainer.study.belief.families import prior_of
from trainer.study.belief.findings import held
from trainer.study.belief.information import information
from trainer.study.progress.attempt import CHECK_UP, Result
from trainer.study.progress.profile import Profile
from trainer.study.rounds.round import Round, Telling, catches_of
from trainer.study.rounds.turns import Turn

LENGTH = 20
STOCK = 8
"""Traps kept ready for each pitfall."""
CROSSED = 3
JOINING = 14
"""While the learner thinks, the best `CROSSED` deals are each tried with a seat for the `JOINING` likeliest habits."""
WORTH_A_SEAT = 1.05
"""A seat is added only if the deal then tells this many times as much."""
NO_CLUE = Clue()
HANDS_FOR_AN_IDEA = 3
"""The check-up ends once an idea is sure and fits this many of its misses, since more would only show it again."""


class _Ready(NamedTuple):
    deal: Deal
    parts: tuple[PartAnalysis, ...]

    @property
    def traps(self) -> set[Pitfall]:
        return {pitfall for part in self.parts for pitfall in part.traps}


class CheckUp(Round):
    mode = CHECK_UP
    telling = Telling.AT_END  # An explanation half way would cure the habit that is being looked for.
    deals_ahead = False
    deals_afresh = True

    def __init__(self, game: Game, mix: Mix, profile: Profile, rng: Random) -> None:
        """`mix` gives the house rules and the deal."""
        super().__init__(f"{game.name} check-up", LENGTH)
        self.game = game
        self._rules = mix.rules(game)
        self.suspects = pitfalls_of(self._rules, BASICS)
        self._mix = mix.only(game)
        self._profile = profile
        self._rng = rng
        self._dealers = Dealers(rng, candidates=1)
        self._ready: dict[Pitfall, list[_Ready]] = {pitfall: [] for pitfall in self.suspects}
        habits = profile.belief.habits
        self._cleared = {key for key, habit in habits.items() if habit.chance < sum(prior_of(key))}
        self._afresh = Belief(profile.belief.care, {key: habits[key] for key in habits.keys() - self._cleared})
        """People forget, so questions are chosen as if the habits that earlier answers cleared had not been tested."""
        self._asked: Question | None = None
        self._if_right: list[_Ready] | None = None
        """Where the next question comes from if this one is answered rightly, as most are."""

    @property
    def has_found_an_idea(self) -> bool:
        for habit in held(self._profile.belief):
            hands = sum(habit.pitfall in result.verdict.pitfalls for result in self.results)
            is_sure = self._profile.belief.of(habit.key).chance >= NAMED
            if habit.pitfall.is_idea and is_sure and hands >= HANDS_FOR_AN_IDEA:
                return True
        return False

    def place(self, index: int) -> str:
        return f"{index + 1} of {LENGTH} at most"

    def record(self, result: Result) -> None:
        super().record(result)
        if self._cleared:
            self._afresh = self._afresh.after(clue_in(result.verdict))

    def stock_up(self) -> Search[None]:
        """Deal traps for every pitfall, and put each one's most telling first, since only those are compared."""
        for pitfall, ready in self._ready.items():
            while len(ready) < STOCK:
                yield from self._deal(pitfall)
            ready.sort(key=self._worth, reverse=True)
            yield
        for pitfall in sorted(self._ready, key=lambda each: -self._worth(self._ready[each][0]))[:CROSSED]:
            yield from self._cross(self._ready[pitfall])
        if self._asked and len(self.results) == self._dealt - 1:
            self._if_right = self._best(self._doubts(clue_in(ruled(self._asked))))

    @property
    def likely_next(self) -> Turn | None:
        return Turn(self._if_right[0].deal) if self._if_right else None

    def next_turn(self, index: int) -> Search[Turn | None]:
        if self.has_found_an_idea:
            return None
        for pitfall, ready in self._ready.items():
            if not ready:
                yield from self._deal(pitfall)
        foreseen = self._if_right
        self._if_right = None
        was_right = self.results and self.results[-1].verdict.correct
        best = foreseen if foreseen and was_right else self._best(self._doubts())
        deal = best.pop(0).deal
        self._asked = deal.question
        return Turn(deal)

    def _doubts(self, clue: Clue = NO_CLUE) -> Belief:
        """The belief by which questions are chosen, once it has taken in this clue."""
        belief = self._profile.belief.after(clue)
        afresh = self._afresh.after(clue) if self._cleared else belief
        reopened = {key: afresh.of(key) for key in self._cleared if not afresh.of(key).named}
        return belief._replace(habits={**belief.habits, **reopened})

    def _best(self, belief: Belief) -> list[_Ready]:
        """The stock whose first deal would tell the most, without repeating a catch."""
        fresh = [ready for ready in self._ready.values() if not self.repeats(catches_of(*ready[0]))]
        return max(fresh or self._ready.values(), key=lambda ready: information(ready[0].parts, belief))

    def _deal(self, pitfall: Pitfall) -> Search[None]:
        request = self._rng.choice(self._mix.for_pitfall(self.game, pitfall))
        deal = yield from self._dealers.search(request, trap=True)
        self._ready[pitfall].append(_Ready(deal, analyse(deal.question)))

    def _cross(self, ready: list[_Ready]) -> Search[None]:
        """Add seats to the first deal of this stock, so that it tests more of the likeliest habits."""
        worth = self._worth(ready[0])
        doubts = self._doubts()
        for pitfall in sorted(self.suspects, key=lambda each: -doubts.of(each.key(self._rules)).chance)[:JOINING]:
            stock = self._ready[pitfall]
            for trap in stock[1:]:
                yield
                if pitfall in ready[0].traps:
                    break
                if question := crossed(self._rng, ready[0].deal.question, trap.deal):
                    joined = _Ready(ready[0].deal._replace(question=question), analyse(question))
                    if ready[0].deal.pitfall in joined.traps and self._worth(joined) > worth * WORTH_A_SEAT:
                        ready[0] = joined
                        worth = self._worth(joined)
                        stock.remove(trap)  # Or its hand would come round again and again.

    def _worth(self, ready: _Ready) -> float:
        return information(ready.parts, self._doubts())
