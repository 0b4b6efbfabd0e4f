"""What the coach is sure enough of to tell a learner, and what it says when it is sure of nothing."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from trainer.engine.game import Game
from trainer.engine.games import GAMES
from trainer.engine.house import House, as_played
from trainer.quiz.grading.verdict import Verdict
from trainer.quiz.kinds import BASICS
from trainer.quiz.model.pitfall import Pitfall
from trainer.quiz.model.question import Kind, Part
from trainer.quiz.pitfalls import PITFALLS, are_rivals
from trainer.study.belief.belief import HANDS_NEEDED, Belief

HINT = 0.4
"""The chance from which a habit that is not named is mentioned as possible."""
MANY_MISSES = 3
MANY_SHARE = 0.25
"""Misses of one kind need accounting for when there are this many, and they are this share of those asked."""


class Held(NamedTuple):
    key: str
    pitfall: Pitfall
    game: Game
    """The game in which the habit last showed."""
    house: House = ()

    @property
    def rule(self) -> str:
        """The true rule, which always comes first, so that the wrong one cannot be taken for an instruction."""
        return self.pitfall.teaching(self._rules)

    @property
    def mistake(self) -> str:
        return self.pitfall.mistake(self._rules)

    @property
    def words(self) -> str:
        return f"{self.rule} {self.mistake}"

    @property
    def lesson(self) -> str:
        """The address of its page in Learn."""
        return f"pitfall/{self.pitfall.id}/{self.game.id}"

    def is_wrong_in(self, rules: Game) -> bool:
        return bool(self.pitfall.games(rules)) and self.pitfall.key(rules) == self.key

    @property
    def _rules(self) -> Game:
        played = as_played(self.game, self.house)
        return played if self.is_wrong_in(played) else self.game


def held(belief: Belief, house: House = ()) -> list[Held]:
    """The named habits, the surest first. Of two that one person cannot hold together, only the surer is given."""
    found: list[Held] = []
    for habit in _likeliest_first(belief, house):
        contradicts = (are_rivals(habit.pitfall, each.pitfall) and habit.is_wrong_in(each.game) for each in found)
        if belief.of(habit.key).named and not any(contradicts):
            found.append(habit)
    return found


def holds(belief: Belief, pitfall: Pitfall, rules: Game) -> bool:
    key = pitfall.key(rules)
    return belief.of(key).named and any(each.key == key for each in held(belief))


def hint(belief: Belief) -> Held | None:
    """The likeliest habit that several answers point to, though not enough to name it."""
    for each in _likeliest_first(belief):
        habit = belief.of(each.key)
        if not habit.named and habit.chance >= HINT and habit.hands >= HANDS_NEEDED:
            return each
    return None


def _likeliest_first(belief: Belief, house: House = ()) -> list[Held]:
    """The habits that some answer has pointed to."""
    found = []
    for key in sorted(belief.habits, key=lambda key: -belief.of(key).chance):
        pitfall = PITFALLS.get(Pitfall.id_in(key))
        game = GAMES.get(belief.of(key).game)
        if pitfall and game:
            found.append(Held(key, pitfall, game, house))
    return found


class Unexplained(NamedTuple):
    """Many misses of one kind, which no wrong rule is known to explain."""

    missed: int
    asked: int
    kind: str
    """In the plural, such as "lows"."""
    game: Game

    @property
    def words(self) -> str:
        return f"You missed {self.missed} of {self.asked} {self.kind}, and no one rule explains them."

    @property
    def lesson(self) -> str:
        return f"game/{self.game.id}"


def trouble(belief: Belief, verdicts: Iterable[Verdict]) -> Unexplained | None:
    """The kind of question that these answers miss most, if they miss many, and no habit is even suspected."""
    if held(belief) or hint(belief):
        return None
    asked = Counter[str]()
    missed: dict[str, list[Game]] = {}
    for verdict in verdicts:
        for marked in verdict.parts:
            kind = _kind_of(verdict, marked.part)
            asked[kind] += 1
            if not marked.correct:
                missed.setdefault(kind, []).append(verdict.question.game)
    for kind, games in sorted(missed.items(), key=lambda pair: -len(pair[1])):
        if kind and len(games) >= max(MANY_MISSES, MANY_SHARE * asked[kind]):
            return Unexplained(len(games), asked[kind], kind, Counter(games).most_common(1)[0][0])
    return None


def _kind_of(verdict: Verdict, part: Part) -> str:
    """Empty for a kind that the beginner's lessons do not teach."""
    if part.kind in (Kind.SEATS, Kind.CARDS) and not verdict.question.versus:
        return f"{part.id}s"
    return "questions on who acts first or brings in" if verdict.question.ask in BASICS else ""


def short_of_a_finding(belief: Belief, verdicts: list[Verdict]) -> str:
    """What can be said of some answers when no habit is named. Empty if their misses look like no more than slips."""
    if found := trouble(belief, verdicts):
        return found.words
    suspected = hint(belief)
    if suspected and any(suspected.pitfall in verdict.pitfalls for verdict in verdicts):
        return f"{suspected.rule} Some of your misses fit “{suspected.pitfall.name}”, but too few to be sure."
    return ""
