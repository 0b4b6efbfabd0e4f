"""The chances of known hands with any number of draws to come. `chances.py` deals only with the last draw."""

from collections.abc import Generator
from itertools import cycle
from random import Random

from trainer.engine.cards import DECK, Cards
from trainer.engine.game import Game
from trainer.engine.odds.chances import standing
from trainer.engine.odds.drawing import played_out, to_keep
from trainer.engine.rules.showdown import Holdings

RACES = 1_000
"""The standard error of a chance is then at most 1.6 points."""


def race(
    rules: Game, hands: Holdings, dead: Cards, draws: int, rng: Random
) -> Generator[None, None, dict[str, dict[int, float]]]:
    """Each seat's chance of each half. In stud `draws` is 1, and in draw games everybody draws by the simple rule."""
    seen = {*dead, *(card for cards in hands.values() for card in cards)}
    unseen = [card for card in DECK if card not in seen]
    standings = list(map(standing, rules.halves))
    is_drawn = draws and not rules.is_stud
    kept = {seat: to_keep(rules, cards, draws) if is_drawn else cards for seat, cards in hands.items()}
    races = RACES if any(len(cards) < rules.form.cards for cards in kept.values()) else 1
    won = {half.id: dict.fromkeys(hands, 0.0) for half in rules.halves}
    for number in range(races):
        rng.shuffle(unseen)
        deck = cycle(unseen)  # Many draws can need more cards than are left, and then the discards come round again.
        ends = {seat: played_out(rules, cards, draws, deck) for seat, cards in kept.items()}
        for tally, read in zip(won.values(), standings, strict=True):
            values = {seat: read(cards) for seat, cards in ends.items()}
            winners = [seat for seat in values if values[seat] == min(values.values())]
            for seat in winners:
                tally[seat] += 1 / len(winners) / races
        if number % 10 == 0:
            yield
    return won
