"""What a dealer does and says as a matter of course."""

from collections.abc import Mapping
from dataclasses import dataclass

from trainer.engine.cards import Cards
from trainer.engine.rules.order import clockwise

BURN = 0
"""The move that burns a card. Every other move is the number of a seat."""
Moves = tuple[int, ...]


@dataclass(frozen=True)
class Routine:
    def moves(self, discards: Mapping[int, int], due: Mapping[int, int], button: int, seats: int) -> Moves:
        """Each seat whose discards are taken, the burn, and then the seat of each card that is dealt."""
        order = clockwise(self.first_seat(button), seats)
        taken = [seat for seat in order if discards.get(seat)]
        dealt = self.in_order({seat: due[seat] for seat in order if due.get(seat)})
        return (*taken, *self.burns(), *dealt)

    def first_seat(self, button: int) -> int:
        return button + 1

    def burns(self) -> Moves:
        return (BURN,)

    def in_order(self, due: Mapping[int, int]) -> Moves:
        """A player's cards come off the deck together (WSOP 274)."""
        return tuple(seat for seat, count in due.items() for _ in range(count))

    def tells_draw(self, has_been_action: bool) -> bool:
        """The dealer says how many cards a player drew, until there has been action (WSOP 277)."""
        return not has_been_action

    def pairs(self, boards: Mapping[int, Cards]) -> tuple[int, ...]:
        """The ranks that are paired on some board, each of which is announced (WSOP 229)."""
        ranks = ([card.rank for card in board] for board in boards.values())
        paired = {rank for board in ranks for rank in board if board.count(rank) > 1}
        return tuple(sorted(paired, reverse=True))
