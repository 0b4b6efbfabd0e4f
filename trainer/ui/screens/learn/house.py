"""A word on the learner's own house rules, for a page whose examples go by the usual ones."""

from collections.abc import Iterable, Iterator

from trainer.engine.game import Game
from trainer.engine.house import HOUSE_RULES, House
from trainer.ui.widgets.controls import Label

WHAT_FOLLOWS_IT = "Your questions, cheat sheets and full rules follow that. Examples and advice go by the usual rule."


def house_tips(house: House, games: Iterable[Game]) -> Iterator[Label]:
    for game in dict.fromkeys(games):
        for rule, _ in house:
            if rule in game.own_house_rules:
                yield Label(f"In your house's {game.name}, {HOUSE_RULES[rule].other.words}. {WHAT_FOLLOWS_IT}", "tip")
