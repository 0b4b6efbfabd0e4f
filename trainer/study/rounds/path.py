"""The beginner's path through a game: one half at a time, then both, then switching games."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from trainer.engine.game import Game
from trainer.engine.games import relatives
from trainer.quiz.dealing.dealer import Deal
from trainer.quiz.dealing.mix import Dealers, Mix
from trainer.quiz.dealing.request import pitfalls_of
from trainer.quiz.drills.pick import pickable
from trainer.quiz.grading.analysis import traps
from trainer.quiz.model.pitfall import Bait, Pitfall
from trainer.quiz.model.search import Search
from trainer.study.lessons.passages import half_in_brief, texts
from trainer.study.rounds.round import Round, Turn

LENGTH = 6
ACES_AT = (1, 3)
"""The questions on a half that turn on the ace, which is what these games most differ in."""
PASS = 5
"""Right answers, over any number of tries, that tick a step off."""


class Step(NamedTuple):
    id: str
    title: str
    tip: str
    asks: tuple[str, ...]
    """Taken in turn."""
    half: str | None = None

    def mode(self, game: Game) -> str:
        return f"path/{game.id}/{self.id}"


def steps(rules: Game) -> list[Step]:
    path, tips = [], texts("path")
    for half in rules.halves:
        asks = (("pick",) * 2 if half in pickable(rules) else ()) + ("showdown",) * 4
        path.append(Step(half.id, f"Read the {half.id}", half_in_brief(half), asks, half.id))
    if rules.is_split:
        path.append(Step("both", "Both halves at once", tips["both"], ("showdown",)))
    tip = tips["stud-order" if rules.is_stud else "draw-order"].format(ace=rules.halves[0].ranking.ace.word)
    path.append(
        Step(
            "order", "Who starts the betting", tip, ("bring-in", "first-to-act") if rules.is_stud else ("first-to-act",)
        )
    )
    for other in relatives(rules)[:1]:
        tip = tips["switch"].format(game=rules.name, other=other.name)
        path.append(Step("switch", f"Switch with {other.name}", tip, ("plaque",) * 2 + ("showdown",) * 4))
    return path


class PathRound(Round):
    timed = False

    def __init__(self, game: Game, step: Step, mix: Mix, rng: Random) -> None:
        super().__init__(f"{game.name}: {step.title[0].lower()}{step.title[1:]}", LENGTH)
        self.game, self.step, self.mode = game, step, step.mode(game)
        self._mix, self._rng, self._dealers = mix.only(game), rng, Dealers(rng)

    def following(self) -> "PathRound | None":
        path = steps(self._mix.rules(self.game))
        rest = path[path.index(self.step) + 1 :]
        return PathRound(self.game, rest[0], self._mix, self._rng) if rest else None

    def afresh(self) -> "PathRound":
        return PathRound(self.game, self.step, self._mix, self._rng)

    def next_turn(self, index: int) -> Search[Turn | None]:
        step = self.step
        ask = step.asks[index % len(step.asks)]
        switched = step.id == "switch" and ask == "showdown" and index % 2 == 0
        pitfall = self._ace_pitfall(ask) if index in ACES_AT else None
        request = self._mix.request(relatives(self.game)[0] if switched else self.game, ask, pitfall)
        while True:
            question = (yield from self._dealers.search(request, True if pitfall else None)).question
            if step.half and ask == "showdown":
                question = replace(question, half=step.half)
            # The later questions of a step are the ones with a catch in them.
            if step.half in (None, question.half) and not question.all_in and (index < 3 or traps(question)):
                return Turn(Deal(question), tip=step.tip)

    def _ace_pitfall(self, ask: str) -> Pitfall | None:
        """The mistake of playing the ace at the wrong end in this step's half."""
        rules, half = self._mix.rules(self.game), self.step.half
        aces = (pitfall for pitfall in pitfalls_of(rules, (ask,)) if pitfall.bait is Bait.ACE)
        return next((p for p in aces if half and _changes_only(p, rules, half)), None)


def _changes_only(pitfall: Pitfall, rules: Game, half_id: str) -> bool:
    return {half.id for game in pitfall.games(rules) for half in game.halves if half not in rules.halves} == {half_id}
