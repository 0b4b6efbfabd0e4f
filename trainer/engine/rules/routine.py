"""What a dealer does and says as a matter of course."""

from collections.abc import Mapping
from dataclasses import dataclass

from trainer.engine.cards import Cards
from trainer.engine.rules.order import clockwise

BURN = 0
"""Among moves, where any other is a seat."""
Moves = tuple[int, ...]


@dataclass(frozen=True)
class Routine:
    burns: int = 1
    from_the_button: bool = True
    tells_before_action: bool = True
    tells_after_action: bool = False
    """Whether the dealer says how many cards a player drew (WSOP 277)."""
    calls_pairs: bool = True

    def moves(self, discards: Mapping[int, int], due: Mapping[int, int], button: int, seats: int) -> Moves:
        """Each seat whose discards are taken, the burn, and then the seat of each card that is dealt."""
        order = clockwise(button + 1 if self.from_the_button else 1, seats)
        cards = self.in_order({seat: due[seat] for seat in order if due.get(seat)})
        return (*(seat for seat in order if discards.get(seat)), *[BURN] * self.burns, *cards)

    def in_order(self, due: Mapping[int, int]) -> Moves:
        """A player's cards come off the deck together (WSOP 274)."""
        return tuple(seat for seat, count in due.items() for _ in range(count))

    def tells_draw(self, has_been_action: bool) -> bool:
        return self.tells_after_action if has_been_action else self.tells_before_action

    def pairs(self, boards: Mapping[int, Cards]) -> tuple[int, ...]:
        """The ranks that are paired on some board, each of which is announced (WSOP 229)."""
        ranks = ([card.rank for card in board] for board in boards.values())
        paired = {rank for board in ranks for rank in board if board.count(rank) > 1}
        return tuple(sorted(paired, reverse=True)) if self.calls_pairs else ()
