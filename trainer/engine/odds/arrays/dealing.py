"""The cards to come: at random, or in every way that they can fall."""

from collections.abc import Iterator, Sequence
from random import Random

import numpy as np

from trainer.engine.odds.arrays.bits import Array, Hands


def shuffled(rng: Random, deck: int, cards: int, deals: int) -> Array:
    """The top cards of many shuffled decks, as places in the deck: a row for each card and a column for each deal.

    The random numbers are Python's, which repeat from a seed in every version. NumPy does not promise that.
    """
    fractions = np.frombuffer(rng.randbytes(2 * cards * deals), np.uint16).reshape(cards, deals)
    left = np.arange(deck, deck - cards, -1, dtype=np.uint32)
    places = (fractions * left[:, None] >> 16).astype(np.uint8)
    # Each place is so far one among the cards that were left. Put back the cards before it, the latest first.
    for card in reversed(range(cards - 1)):
        later = places[card + 1 :]
        later += (later >= places[card]).view(np.uint8)
    return places


def dealt(deck: Hands, places: Array) -> Hands:
    """For each deal, the hand that the cards at these places make."""
    hands = np.zeros(places.shape[1], np.uint64)
    for row in places:
        hands |= deck.take(row)
    return hands


def every_fall(deck: Hands, counts: Sequence[int], batch: int) -> Iterator[list[Hands]]:
    """Every way to deal hands of these sizes from the deck, at most `batch` ways at a time."""
    choices = {count: _every_hand(deck, count) for count in set(counts)}

    def completed(so_far: list[Hands], gone: Hands) -> Iterator[list[Hands]]:
        if len(so_far) == len(counts):
            yield so_far
            return
        hands = choices[counts[len(so_far)]]
        step = max(1, batch // len(hands))
        for start in range(0, len(gone), step):
            for first in range(0, len(hands), batch):
                some = hands[first : first + batch]
                falls, fitting = np.nonzero(gone[start : start + step, None] & some == 0)
                falls += start
                new = some[fitting]
                yield from completed([*(hand[falls] for hand in so_far), new], gone[falls] | new)

    return completed([], np.zeros(1, np.uint64))


def _every_hand(deck: Hands, count: int) -> Hands:
    hands = np.zeros(1, np.uint64)
    for _ in range(count):
        hands = np.concatenate([hands[hands < card] | card for card in deck])
    return hands


class Decks:
    """A shuffled deck for each deal, from which hands draw as many cards as they lack."""

    def __init__(self, deck: Hands, places: Array, used: int = 0) -> None:
        """`places` is as `shuffled` gives it, and its first `used` cards have been dealt."""
        self._deck = deck
        self._places = places.ravel()
        self._deals = places.shape[1]
        self._next = np.arange(self._deals) + used * self._deals

    def fill(self, seats: Sequence[Hands], size: int) -> list[Hands]:
        """Each seat's hands, drawn up to this size. A deck that runs out starts again, less the cards now held."""
        held = np.bitwise_or.reduce(seats)
        filled = []
        for kept in seats:
            hands = kept.copy()
            short = np.flatnonzero(np.bitwise_count(hands) < size)
            while len(short):
                at = self._next[short]
                self._next[short] = at + self._deals
                cards = self._deck.take(self._places.take(at, mode="wrap"))
                better = hands[short] | cards & ~held[short]
                hands[short] = better
                short = short[np.bitwise_count(better) < size]
            held |= hands
            filled.append(hands)
        return filled
