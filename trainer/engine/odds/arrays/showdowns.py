"""Playing a position out many times, and counting who wins."""

from collections.abc import Generator, Iterator, Sequence
from itertools import accumulate, pairwise
from random import Random

import numpy as np

from trainer.engine.cards import SUITS, Card
from trainer.engine.odds.arrays.bits import SUIT_BITS, Array, Hands, bit_number, each_card, hand_of, one_by_one
from trainer.engine.odds.arrays.dealing import Decks, dealt, every_fall, shuffled
from trainer.engine.odds.arrays.playing import later_draws
from trainer.engine.odds.arrays.reading import UNQUALIFIED, read
from trainer.engine.odds.position import Position
from trainer.engine.rules.showdown import Half

HANDS_AT_ONCE = 16_384
"""This many hands take a millisecond or two, and fit in the processor's cache."""
CARD_BITS = SUIT_BITS * len(SUITS)


class Wins:
    """What each seat has won, summed over the deals. Seats and halves are counted from 0."""

    def __init__(self, position: Position) -> None:
        self._halves = position.rules.halves
        self._to_come = list(position.to_come.values())
        seats = len(position.hands)
        self.deals = 0
        self.pots = np.zeros(seats)
        self.scoops = np.zeros(seats)
        self.halves = np.zeros((len(self._halves), seats))
        self._deals_with_card = np.zeros((seats, CARD_BITS))
        self._halves_with_card = np.zeros((len(self._halves), seats, CARD_BITS))

    def add(self, standings: Sequence[Array], drawn: Sequence[Hands]) -> None:
        """Count some showdowns. For each half, `standings` has a row for each seat and a column for each deal.

        `drawn` has the next cards that each seat got, and is empty unless outs are wanted.
        """
        winners = _winners(self._halves, standings)
        parts = [won * (1 / np.maximum(_how_many(won), 1)) for won in winners]
        awarded = _how_many(np.array([won.any(axis=0) for won in winners]))
        # The halves that are won divide the pot. If none is, everybody shares it.
        self.pots += (sum(parts) * (1 / np.maximum(awarded, 1))).sum(axis=1)
        self.pots += np.count_nonzero(awarded == 0) / len(self.pots)
        self.halves += [part.sum(axis=1) for part in parts]
        self.deals += len(awarded)
        if len(winners) > 1:
            paid = np.logical_or.reduce(winners)
            self.scoops += [np.count_nonzero(alone) for alone in paid & (_how_many(paid) == 1)]
        for seat, hands in enumerate(drawn):
            for cards in one_by_one(hands, self._to_come[seat]):
                numbers = np.bitwise_count(cards - 1).astype(np.intp)
                self._deals_with_card[seat] += np.bincount(numbers, minlength=CARD_BITS)
                for half, part in enumerate(parts):
                    self._halves_with_card[half, seat] += np.bincount(numbers, part[seat], CARD_BITS)

    def chance_with(self, half: int, seat: int, cards: Sequence[Card]) -> float:
        """The seat's chance of the half when it gets one of these cards. It is 0 if the seat never did."""
        numbers = list(map(bit_number, cards))
        deals = self._deals_with_card[seat, numbers].sum()
        return float(self._halves_with_card[half, seat, numbers].sum() / max(deals, 1))


def _how_many(flags: Array) -> Array:
    counts: Array = flags.view(np.uint8).sum(axis=0, dtype=np.uint8)
    return counts


def _winners(halves: Sequence[Half], standings: Sequence[Array]) -> list[Array]:
    """For each half, whether each seat wins or ties it in each deal."""
    bests = [each.min(axis=0) for each in standings]
    qualified = [best < UNQUALIFIED for best in bests]
    nobody_qualifies = ~np.logical_or.reduce(qualified)
    winners = []
    for half, each, best, is_won in zip(halves, standings, bests, qualified, strict=True):
        if half.wins_unqualified:
            is_won = is_won | nobody_qualifies
        winners.append((each == best) & is_won)
    return winners


def play(position: Position, rng: Random, samples: int, with_outs: bool) -> Generator[None, None, Wins]:
    """Play every fall of the cards if they can be counted, and otherwise this many at random."""
    rules = position.rules
    wins = Wins(position)
    held = list(map(hand_of, position.holdings.values()))
    pat = [count == 0 for count in position.to_come.values()]
    for (common, *own), decks in _falls(position, rng, samples):
        drawn = [cards | common for cards in own]
        seats = [cards | start for cards, start in zip(drawn, held, strict=True)]
        if decks:
            seats = yield from later_draws(rules, seats, pat, position.later_draws, decks)
        hands = np.concatenate(seats)
        standings = []
        for half in rules.halves:
            found = yield from read(half, hands, rules.form.cards)
            standings.append(found.reshape(len(seats), -1))
            yield
        wins.add(standings, drawn if with_outs else ())
        yield
    return wins


def _falls(position: Position, rng: Random, samples: int) -> Iterator[tuple[list[Hands], Decks | None]]:
    """Batches of the next cards, the common card first and then each seat's, with the decks for any later draws."""
    deck = each_card(position.unseen)
    counts = [position.common_to_come, *position.own_to_come]
    batch = HANDS_AT_ONCE // len(position.hands) // (1 + position.later_draws)
    if position.can_be_counted:
        yield from ((fall, None) for fall in every_fall(deck, counts, batch))
        return
    spans = list(pairwise(accumulate(counts, initial=0)))
    most_needed = sum(counts) + position.later_draws * position.rules.form.cards * len(position.hands)
    held = each_card(card for cards in position.hands.values() for card in cards)
    for done in range(0, samples, batch):
        deals = min(batch, samples - done)
        places = shuffled(rng, len(deck), min(most_needed, len(deck)), deals)
        fall = [dealt(deck, places[first:last]) for first, last in spans]
        if most_needed > len(deck):  # The cards that are held now may be thrown, and come round again.
            places = np.concatenate([places, shuffled(rng, len(held), len(held), deals) + len(deck)])
        yield fall, Decks(np.concatenate([deck, held]), places, sum(counts)) if position.later_draws else None
