"""Which mistake comes next, in which game, and which hands are clean."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple, TypeVar

from trainer.engine.game import Game
from trainer.quiz.dealing.mix import Bag, Mix
from trainer.quiz.play.mistakes import mistakes_in
from trainer.quiz.play.mistakes.mistaken import Mistaken

Item = TypeVar("Item")
IN_A_BAG = 4
"""The share of hands with a mistake holds in each bag of this many."""


class Slot(NamedTuple):
    game: Game
    mistake: type[Mistaken]
    """What goes wrong or, in a clean hand, what would have."""
    is_clean: bool


class Rota:
    """Gives every kind of mistake before it gives any again, and takes each kind through the games that have it."""

    def __init__(self, mix: Mix, rate: float, dealt: Counter[object], rng: Random) -> None:
        """`dealt` counts what has been given, and is kept from round to round."""
        self._dealt = dealt
        self._rng = rng
        self._games: dict[type[Mistaken], list[Game]] = {}
        for game in mix.games:
            for mistake in mistakes_in(mix.rules(game)):
                self._games.setdefault(mistake, []).append(game)
        spoiled = round(rate * IN_A_BAG)
        self._is_clean = Bag([place >= spoiled for place in range(IN_A_BAG)], rng)
        for _ in range(rng.randrange(IN_A_BAG)):  # The round starts anywhere in a bag, so that counting is no help.
            self._is_clean.draw()

    def next_slot(self) -> Slot:
        is_clean = self._is_clean.draw()
        mistake = self._least_dealt(list(self._games), is_clean)
        game = self._least_dealt(self._games[mistake], (is_clean, mistake))
        return Slot(game, mistake, is_clean)

    def _least_dealt(self, items: Sequence[Item], bag: object) -> Item:
        """One of the items that have come out of this bag least often. None is let fall more than one behind."""
        most = max(self._dealt[bag, item] for item in items)
        for item in items:
            self._dealt[bag, item] = max(self._dealt[bag, item], most - 1)
        chosen = min(self._rng.sample(items, len(items)), key=lambda item: self._dealt[bag, item])
        self._dealt[bag, chosen] += 1
        return chosen
