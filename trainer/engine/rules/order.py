"""Who brings in, who acts first and who shows first."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from trainer.engine.cards import Ace, Card, Cards
from trainer.engine.rankings.ranking import Ranking, Value
from trainer.engine.rules.showdown import Holdings, Seats


def clockwise(start: int, seats: int) -> Seats:
    """Every seat of the table once, beginning with `start`, which may lie past the last."""
    return tuple((start - 1 + step) % seats + 1 for step in range(seats))


def first_able(start: int, seats: int, able: Collection[int]) -> int:
    """The `start` seat or, if that has folded or is all in, the next clockwise that can act."""
    return next(seat for seat in clockwise(start, seats) if seat in able)


@dataclass(frozen=True)
class BringIn:
    """The highest door card brings in, and the highest suit among equals (WSOP 150, 239)."""

    ace: Ace

    def weight(self, door_card: Card) -> tuple[int, int]:
        return self.ace.order(door_card)

    def seat(self, boards: Holdings) -> int:
        return max(boards, key=lambda seat: self.weight(boards[seat][0]))


@dataclass(frozen=True)
class Boards:
    """From fourth street on the lowest board acts first."""

    ranking: Ranking
    ties_by_suit: bool = False
    common_card_joins: bool = False

    def shown(self, boards: Holdings, common: Card | None) -> Holdings:
        """The cards that count towards each board."""
        if common and self.common_card_joins:
            return {seat: (*cards, common) for seat, cards in boards.items()}
        return boards

    def key(self, board: Cards) -> Value:
        return self.ranking.value(board)

    def best(self, boards: Holdings) -> Seats:
        keys = {seat: self.key(board) for seat, board in boards.items()}
        lowest = min(keys.values())
        return tuple(seat for seat in keys if keys[seat] == lowest)

    def seat(self, boards: Holdings, common: Card | None = None) -> int:
        boards = self.shown(boards, common)
        tied = self.best(boards)
        if self.ties_by_suit:
            return max(tied, key=lambda seat: sorted(map(self.ranking.ace.order, boards[seat]), reverse=True))
        return tied[0]


@dataclass(frozen=True)
class Blinds:
    """The order of a draw game, which goes by the seats dealt in (WSOP, Button and Blind Use)."""

    def posted_by(self, button: int, seats: int) -> tuple[int, int]:
        """The small blind and the big blind. Heads-up the button posts the small one (WSOP 157)."""
        small, big = clockwise(button if seats == 2 else button + 1, seats)[:2]
        return small, big

    def seat(self, button: int, seats: int, draws: int) -> int:
        """The seat that opens a round: left of the big blind before the draws, and then left of the button."""
        _, big_blind = self.posted_by(button, seats)
        last_to_act = button if draws else big_blind
        return last_to_act % seats + 1


class LastRound(NamedTuple):
    opener: int
    """Who was first to act."""
    bettors: Sequence[int]
    """Who bet or raised, in order."""
    callers: Sequence[int]
    all_in: Sequence[int]
    """Who had no chips when the round began."""


@dataclass(frozen=True)
class Showing:
    """The last to bet or raise shows first; with no bet, the first to act (WSOP 149, TDA 17)."""

    def seat(self, last: LastRound) -> int:
        return last.bettors[-1] if last.bettors else last.opener
