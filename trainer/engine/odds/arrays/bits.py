"""Hands as bits. A hand is one 64-bit number with 16 bits for each suit, in which the deuce is the lowest bit."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trainer.engine.cards import ACE, DECK, SUITS, Ace, Card, Cards

Array = NDArray[Any]
Hands = Array
"""One hand for each deal, as an unsigned 64-bit number."""
Suits = Array
"""A row for each suit and a column for each deal, with one of 16 bits for each rank that is held."""

RANKS = 13
SUIT_BITS = 16


def bit_number(card: Card) -> int:
    return card.suit * SUIT_BITS + card.rank - 2


def hand_of(cards: Iterable[Card]) -> np.uint64:
    return np.uint64(sum(1 << bit_number(card) for card in cards))


def each_card(cards: Iterable[Card]) -> Hands:
    """A hand of one card for each of these cards."""
    return np.array([1 << bit_number(card) for card in cards], np.uint64)


_BITS = {card: 1 << bit_number(card) for card in DECK}
_ACES = hand_of(card for card in DECK if card.rank == ACE)


def cards_in(hand: int) -> Cards:
    return tuple([card for card, bit in _BITS.items() if hand & bit])


def by_suit(hands: Hands, ace: Ace = Ace.HIGH) -> Suits:
    """The ranks held in each suit. The lowest bit is the lowest rank, which is the ace where the ace is low."""
    if ace is Ace.LOW:
        hands = (hands & ~_ACES) << 1 | (hands & _ACES) >> (RANKS - 1)
    return np.ascontiguousarray(hands.view(np.uint16).reshape(-1, len(SUITS)).T)


def from_suits(suits: Suits, ace: Ace) -> Hands:
    """The reverse of `by_suit`."""
    if ace is Ace.LOW:
        suits = suits >> 1 | (suits & 1) << (RANKS - 1)
    return np.stack(list(suits), axis=1).view(np.uint64).ravel()


def lowest_bit(numbers: Array) -> Array:
    lowest: Array = numbers & -numbers
    return lowest


def one_by_one(hands: Hands, count: int) -> list[Hands]:
    """Hands of `count` cards each, taken apart into their first cards, their second cards and so on."""
    cards = []
    for _ in range(count):
        cards.append(lowest_bit(hands))
        hands = hands ^ cards[-1]
    return cards
