"""The habits that the coach is sure enough of to tell a learner."""

from typing import NamedTuple

from trainer.engine.game import Game
from trainer.engine.games import GAMES
from trainer.quiz.model.pitfall import Pitfall
from trainer.quiz.pitfalls import PITFALLS, are_rivals
from trainer.study.belief.belief import Belief


class Held(NamedTuple):
    key: str
    pitfall: Pitfall
    game: Game
    """The game in which the habit last showed."""

    @property
    def words(self) -> str:
        return self.pitfall.finding(self.game)

    def is_wrong_in(self, rules: Game) -> bool:
        return bool(self.pitfall.games(rules)) and self.pitfall.key(rules) == self.key


def held(belief: Belief) -> list[Held]:
    """The named habits, the surest first. Of two that one person cannot hold together, only the surer is given."""
    named = sorted((key for key, habit in belief.habits.items() if habit.named), key=lambda k: -belief.of(k).chance)
    found: list[Held] = []
    for key in named:
        pitfall = PITFALLS.get(Pitfall.id_in(key))
        game = GAMES.get(belief.of(key).game)
        if pitfall and game:
            habit = Held(key, pitfall, game)
            if not any(are_rivals(pitfall, each.pitfall) and habit.is_wrong_in(each.game) for each in found):
                found.append(habit)
    return found


def holds(belief: Belief, pitfall: Pitfall, rules: Game) -> bool:
    key = pitfall.key(rules)
    return belief.of(key).named and any(each.key == key for each in held(belief))
