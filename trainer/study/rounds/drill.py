"""The drill that cures one wrong rule, in every place where it bites."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from trainer.engine.game import Game
from trainer.quiz.dealing.mix import Bag, Dealers, Mix
from trainer.quiz.dealing.request import Request
from trainer.quiz.grading.analysis import bitten_parts
from trainer.quiz.model.pitfall import Pitfall
from trainer.quiz.model.search import Search
from trainer.quiz.pitfalls import parts_of_idea
from trainer.study.rounds.round import Round
from trainer.study.rounds.turns import Turn

DRILL_LENGTH = 10


class Place(NamedTuple):
    request: Request
    half: str = ""
    """The half in which a showdown's trap has to bite."""


def places(mix: Mix) -> list[Place]:
    """Where the mix's one pitfall bites: each half, each other kind of question, and each other way to plant it."""
    (pitfall,) = mix.pitfalls
    found = []
    for request in mix.requests:
        halves = _halves_changed(pitfall, request.rules) if request.ask == "showdown" and pitfall.is_idea else []
        found += [Place(request, half) for half in halves] or [Place(request)]
    for part in parts_of_idea(pitfall):
        if not part.implies and part.bait not in (pitfall.bait, None):
            requests = mix.for_pitfall(mix.games[0], part)
            found += [Place(request) for request in requests if not request.refusal()]
    return found


def _halves_changed(pitfall: Pitfall, rules: Game) -> list[str]:
    mistaken = pitfall.games(rules)[0]
    return [half.id for half in rules.halves if half.ranking != mistaken.half(half.id).ranking]


class Cure(Round):
    """An idea's drill has a trap in each place first. After that a hand may only look like one."""

    deals_afresh = True

    def __init__(self, mix: Mix, rng: Random) -> None:
        """`mix` has one game and one pitfall."""
        super().__init__(f"{mix.games[0].name} drill", DRILL_LENGTH)
        self.mix = mix
        self._rng = rng
        self._dealers = Dealers(rng)
        every_place = places(mix)
        self._traps_first = len(every_place) if mix.pitfalls[0].implies else 0
        self._places = Bag(every_place, rng)

    def again(self) -> Round:
        return Cure(self.mix, self._rng)

    def next_turn(self, index: int) -> Search[Turn | None]:
        request, half = self._places.draw()
        assert request.pitfall
        is_owed = self._traps_first > 0
        self._traps_first -= 1
        while True:
            deal = yield from self._dealers.search(request, True if is_owed else None)
            bitten = [part.id for part in bitten_parts(deal.question, request.pitfall)]
            if request.pitfall.is_blunt and request.rules.is_split:  # Its holder may not have met the other half yet.
                deal = deal._replace(question=replace(deal.question, half=half))
            if not (is_owed and half) or half in bitten:
                return Turn(deal)

    def catches_in(self, turn: Turn) -> set[object]:
        """An idea is a different catch in each place, and no place comes twice before the others have come."""
        return set() if self.mix.pitfalls[0].implies else super().catches_in(turn)
