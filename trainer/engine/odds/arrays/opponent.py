"""The yardstick's opponent, and hands played out against them."""

from collections.abc import Generator
from functools import lru_cache
from random import Random

import numpy as np

from trainer.engine.cards import DECK, Cards
from trainer.engine.game import Game
from trainer.engine.odds.arrays.bits import Array, Hands, each_card, hand_of
from trainer.engine.odds.arrays.dealing import Decks, dealt, shuffled
from trainer.engine.odds.arrays.playing import later_draws, many_keepers
from trainer.engine.odds.arrays.reading import FIVE, read
from trainer.engine.odds.drawing import top_kept

DEALS_AT_ONCE = 4_096
GOOD_START = 3
MOST_DRAWN = 15
"""Five cards on each of three draws."""


class Opposition:
    """The hands with which the opponent reaches the showdown. Work on them that is dropped half way is not lost."""

    def __init__(self, rules: Game, size: int, gives_up: bool) -> None:
        """An opponent who `gives_up` folds if two good cards are lacking on fifth street or after the last draw."""
        self._rules = rules
        self._size = size
        self._gives_up = gives_up
        self._batches = 0
        self._hands = 0
        self._standings = [np.zeros(0, np.int64) for _ in rules.halves]
        """For each half, the different standings that the opponent has had, in order."""
        self._counts: list[Array] = [np.zeros(0) for _ in rules.halves]

    def chances(self, hands: Hands, size: int) -> Generator[None, None, list[float]]:
        """For each half, how often these hands of `size` cards win it. A tie counts as half a win."""
        yield from self._deal()
        chances = []
        for half, theirs, counts in zip(self._rules.halves, self._standings, self._counts, strict=True):
            ours = yield from read(half, hands, size)
            ours.sort()
            beaten = (ours.searchsorted(theirs, "left") + ours.searchsorted(theirs, "right")) / 2
            chances.append(float((beaten * counts).sum() / (len(ours) * self._hands)))
        return chances

    def _deal(self) -> Generator[None, None, None]:
        rules = self._rules
        while self._hands < self._size:
            batch = self._batches
            hands = yield from opponent_hands(rules, Random(f"opponent {batch}"), self._gives_up)
            found = []
            for half in rules.halves:
                found.append((yield from read(half, hands, rules.form.cards)))
            if batch == self._batches:  # Another search may have counted this batch during a pause.
                self._count(found)
            yield

    def _count(self, found: list[Array]) -> None:
        for half, standings in enumerate(found):
            every = np.concatenate([self._standings[half], standings])
            weights = np.concatenate([self._counts[half], np.ones(len(standings))])
            self._standings[half], places = np.unique(every, return_inverse=True)
            self._counts[half] = np.bincount(places, weights)
        self._batches += 1
        self._hands += len(found[0])


opposition = lru_cache(maxsize=32)(Opposition)


def opponent_hands(rules: Game, rng: Random, gives_up: bool) -> Generator[None, None, Hands]:
    """The showdown hands of one batch of deals, less those in which the opponent did not start well or gave up."""
    size = rules.form.cards
    first_cards = GOOD_START if rules.is_stud else size
    draws = 1 if rules.is_stud else rules.form.rounds - 1
    deck = each_card(DECK)
    places = shuffled(rng, len(deck), size if rules.is_stud else size + MOST_DRAWN, DEALS_AT_ONCE)
    starts = yield from many_keepers(rules, dealt(deck, places[:first_cards]), top_kept(rules, draws_left=3))
    plays = np.bitwise_count(starts) >= GOOD_START
    places = places[:, plays]
    hands = yield from _played_out(rules, starts[plays], draws, Decks(deck, places, first_cards))
    if not gives_up:
        return hands
    judged = dealt(deck, places[:FIVE]) if rules.is_stud else hands
    good = yield from many_keepers(rules, judged)
    stays: Array = np.bitwise_count(good) >= min(size, FIVE) - 1
    return hands[stays]


def _played_out(rules: Game, kept: Hands, draws: int, decks: Decks) -> Generator[None, None, Hands]:
    seats = decks.fill([kept], rules.form.cards)
    (hands,) = yield from later_draws(rules, seats, [False], draws - 1, decks)
    return hands


@lru_cache(maxsize=16)
def _shuffles(unseen: int, batch: int) -> Array:
    """Every keep meets the same cards, which takes most of the luck out of comparing them."""
    return shuffled(Random(batch), unseen, MOST_DRAWN, DEALS_AT_ONCE)


def chances_of(
    opponent: Opposition, rules: Game, kept: Cards, thrown: Cards, draws: int, deals: int
) -> Generator[None, None, list[float]]:
    """For each half, how often the kept cards win it once they have been played out this many times."""
    size = rules.form.cards
    if len(kept) == size or not draws:
        return (yield from opponent.chances(np.array([hand_of(kept)]), len(kept)))
    deck = each_card(card for card in DECK if card not in kept and card not in thrown)
    totals = np.zeros(len(rules.halves))
    for batch, done in enumerate(range(0, deals, DEALS_AT_ONCE)):
        places = _shuffles(len(deck), batch)[:, : deals - done]
        drawn = size - len(kept)
        seats = [dealt(deck, places[:drawn]) | hand_of(kept)]
        (hands,) = yield from later_draws(rules, seats, [False], draws - 1, Decks(deck, places, drawn))
        chances = yield from opponent.chances(hands, size)
        totals += np.array(chances) * len(hands)
        yield
    return [float(total / deals) for total in totals]
