"""What the dealer does when the cards run short."""

from dataclasses import dataclass
from enum import StrEnum

BURNS = 3
"""Cards burned before seventh street."""


class Remedy(StrEnum):
    DEAL = "deal"
    SCRAMBLE_AND_DEAL = "scramble-and-deal"
    COMMON_CARD = "common-card"
    SCRAMBLE_AND_COMMON_CARD = "scramble-and-common-card"
    REFILL = "refill"
    REFILL_WITH_ALL_DISCARDS = "refill-with-all-discards"


@dataclass(frozen=True)
class Stub:
    """Seventh street of the standard stud deal (WSOP 232, TDA RP-10-H)."""

    def needed(self, players: int) -> int:
        """One card each, a burn, and a last card that is never dealt."""
        return players + 2

    def remedy(self, players: int, stub: int) -> Remedy:
        if stub >= self.needed(players):
            return Remedy.DEAL
        if stub + BURNS >= self.needed(players):
            return Remedy.SCRAMBLE_AND_DEAL
        return Remedy.COMMON_CARD if stub >= self.needed(1) else Remedy.SCRAMBLE_AND_COMMON_CARD


@dataclass(frozen=True)
class Refill:
    """A stub that is remade from the burns and the muck, never from the current round's discards."""

    def needed(self, cards: int) -> int:
        return cards + 2

    def remedy(self, cards: int, stub: int) -> Remedy:
        return Remedy.DEAL if stub >= self.needed(cards) else Remedy.REFILL
