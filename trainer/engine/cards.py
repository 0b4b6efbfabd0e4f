"""Cards, and how people write them."""

import re
from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from trainer.engine.errors import Refused, quoted

JACK = 11
QUEEN = 12
KING = 13
ACE = 14
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")  # Rising order, for the bring-in and odd chips.
SUITS = range(len(SUIT_NAMES))

# Indexed by rank. The ace is at both ends, so a rank reads the same whichever way it plays.
RANK_LETTERS = "?A23456789TJQKA"
RANK_FACES = tuple("10" if letter == "T" else letter for letter in RANK_LETTERS)
"""Each rank as it is printed on a card, and so as it is shown to people. Files use the letters."""
RANK_NAMES = (
    *("", "ace", "deuce", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "jack", "queen", "king", "ace"),
)


class Card(NamedTuple):
    rank: int
    suit: int

    def __str__(self) -> str:
        return RANK_LETTERS[self.rank] + "cdhs"[self.suit]

    @property
    def name(self) -> str:
        return f"{RANK_NAMES[self.rank]} of {SUIT_NAMES[self.suit]}"


Cards = tuple[Card, ...]
DECK: Cards = tuple(Card(rank, suit) for rank in range(2, ACE + 1) for suit in SUITS)


class Ace(IntEnum):
    """Which end of the ranks the ace plays at. The value is the rank it takes."""

    LOW = 1
    HIGH = 14

    def rank(self, card: Card) -> int:
        return int(self) if card.rank == ACE else card.rank

    def order(self, card: Card) -> tuple[int, int]:
        """A sort key by rank and then by suit, under which no two cards are equal."""
        return self.rank(card), card.suit

    @property
    def other(self) -> "Ace":
        return Ace.HIGH if self is Ace.LOW else Ace.LOW

    @property
    def word(self) -> str:
        return self.name.lower()


_SUIT_SYMBOLS = {symbol: suit for suit, symbols in enumerate(("c♣♧", "d♦♢", "h♥♡", "s♠♤")) for symbol in symbols}
# Chat programs follow a suit symbol with a variation selector; hand histories bracket their cards.
_TOKEN = re.compile(
    rf"(10|[2-9tjqka])\s?([{''.join(_SUIT_SYMBOLS)}])|[\s,;\[\]()\ufe0e\ufe0f-]+|([^\s,]+)", re.I | re.A
)


def parse_rank(text: str) -> int:
    letter = "T" if text == "10" else text.upper()
    if len(letter) != 1 or letter not in RANK_LETTERS[2:]:
        raise Refused(f"{quoted(text)} is not a rank")
    return RANK_LETTERS.rindex(letter)


def parse_cards(text: str) -> Cards:
    """Read `Td`, `10d`, `td` or `T♦`, with or without spaces or commas between cards."""
    cards = []
    for match in _TOKEN.finditer(" ".join(text.split())):
        rank, suit, stray = match.groups()
        if stray:
            raise Refused(f"{quoted(stray)} is not a card: write a rank and a suit, such as Td or 7c")
        if rank:
            cards.append(Card(parse_rank(rank), _SUIT_SYMBOLS[suit.lower()]))
    return tuple(cards)


def unsuited(ranks: Iterable[int]) -> Cards:
    """Cards of these ranks, taking the suits in turn: they make no flush, and equal neighbours differ."""
    return tuple(Card(rank, index % len(SUITS)) for index, rank in enumerate(ranks))


def ranks_of(cards: Iterable[Card]) -> list[int]:
    return [card.rank for card in cards]


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def spell(ranks: Iterable[int]) -> str:
    """Ranks as a hand is named at the table: 10-6-4-3-2."""
    return "-".join(RANK_FACES[rank] for rank in ranks)


def write_ranks(ranks: Iterable[int]) -> str:
    """Ranks as a file has them: T-6-4-3-2."""
    return "-".join(RANK_LETTERS[rank] for rank in ranks)


def plural(rank: int) -> str:
    return "sixes" if rank == 6 else RANK_NAMES[rank] + "s"
