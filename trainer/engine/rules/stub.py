"""What the dealer does when the cards run short."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

BURNS = 3
"""Cards burned before seventh street."""


class Remedy(StrEnum):
    DEAL = "deal"
    SCRAMBLE_AND_DEAL = "scramble-and-deal"
    COMMON_CARD = "common-card"
    SCRAMBLE_AND_COMMON_CARD = "scramble-and-common-card"
    REFILL = "refill"
    REFILL_WITH_ALL_DISCARDS = "refill-with-all-discards"
    REFILL_EARLY = "refill-early"


class Count(NamedTuple):
    """What the dealer knows before a street, or before or during a draw."""

    wanted: int
    """The cards that the players have still to get."""
    stub: int
    last: bool
    """Whether they are the last cards of the hand."""
    has_burned: bool = False


@dataclass(frozen=True)
class Stub(ABC):
    deals_last_card: bool = False
    """Whether the stub's last card is dealt when it ends the hand. It never is before that."""

    def needed(self, count: Count) -> int:
        """The cards wanted, a burn and, as a rule, a last card that is not dealt."""
        burn = 0 if count.has_burned else 1
        left_over = 0 if self.deals_last_card and count.last else 1
        return count.wanted + burn + left_over

    def remedy(self, count: Count) -> Remedy:
        return Remedy.DEAL if count.stub >= self.needed(count) else self.when_short(count)

    @abstractmethod
    def when_short(self, count: Count) -> Remedy: ...

    def burns_are_enough(self, count: Count) -> bool:
        return count.last and count.stub + BURNS >= self.needed(count)

    def is_graded(self, count: Count) -> bool:
        return True


class StudStub(Stub):
    """The standard deal, which runs short only before seventh street (WSOP 232, TDA RP-10-H)."""

    def when_short(self, count: Count) -> Remedy:
        if self.burns_are_enough(count):
            return Remedy.SCRAMBLE_AND_DEAL
        alone = count.stub >= self.needed(count._replace(wanted=1))
        return Remedy.COMMON_CARD if alone else Remedy.SCRAMBLE_AND_COMMON_CARD


class SuperStub(Stub):
    """Counted before sixth street and before seventh. There is never a common card (WSOP 253)."""

    def when_short(self, count: Count) -> Remedy:
        return Remedy.SCRAMBLE_AND_DEAL if self.burns_are_enough(count) else Remedy.REFILL


@dataclass(frozen=True)
class DrawStub(Stub):
    """Dealt down to its last card, and only then remade, never from this round's discards (WSOP section X)."""

    deals_last_card: bool = True
    takes_burns: bool = True
    """Whether the burns are shuffled in with the muck and the earlier discards."""

    def when_short(self, count: Count) -> Remedy:
        return Remedy.REFILL

    def is_due_a_reshuffle(self, count: Count) -> bool:
        """Whether the dealer is down to the last card, and may not finish with it."""
        return count.stub <= 1 and count.stub < self.needed(count)

    def is_graded(self, count: Count) -> bool:
        """The book reads both ways on whether the last card may complete an earlier draw."""
        return count.last or count.stub != self.needed(count._replace(last=True))
