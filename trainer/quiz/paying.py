"""A dealer's hands on the chips: sweeping them into pots, then cutting each pot and pushing it."""

from dataclasses import dataclass, replace

from trainer.quiz.drills.payout import pot_name
from trainer.quiz.scene import Pile, Scene


@dataclass(frozen=True)
class Paying:
    in_front: tuple[int, ...]
    """Chips not yet swept into a pot."""
    paid: tuple[int, ...]
    chip: int
    """The smallest in play, which cannot be broken."""
    pots: tuple[int, ...] = ()
    """What is left in each."""
    cut: int | None = None
    """The chips in the dealer's hand, or None for all that is left of the pot."""

    @classmethod
    def start(cls, put_in: tuple[int, ...], chip: int = 1) -> "Paying":
        return cls(put_in, (0,) * len(put_in), chip)

    @property
    def building(self) -> bool:
        return any(self.in_front)

    @property
    def done(self) -> bool:
        return not self.building and not any(self.pots)

    @property
    def current(self) -> int:
        """The pot being paid: the last formed goes first."""
        return max(index for index, chips in enumerate(self.pots) if chips)

    @property
    def left(self) -> int:
        return self.pots[self.current]

    @property
    def in_hand(self) -> int:
        return self.left if self.cut is None else self.cut

    def sweep(self, seat: int) -> "Paying":
        """Take as much as this seat has from everyone, to make the next pot."""
        level = self.in_front[seat - 1]
        taken = [min(chips, level) for chips in self.in_front]
        rest = tuple(chips - gone for chips, gone in zip(self.in_front, taken, strict=True))
        return replace(self, in_front=rest, pots=(*self.pots, sum(taken))) if level else self

    def holding(self, chips: int) -> "Paying":
        return replace(self, cut=min(max(chips - chips % self.chip, self.chip), self.left))

    def push(self, seat: int) -> "Paying":
        paid = tuple(chips + self.in_hand * (number == seat) for number, chips in enumerate(self.paid, 1))
        pots = tuple(chips - self.in_hand * (index == self.current) for index, chips in enumerate(self.pots))
        return replace(self, paid=paid, pots=pots, cut=None)

    def name(self, index: int) -> str:
        return pot_name(index, len(self.pots) + self.building)

    def on(self, scene: Scene) -> Scene:
        chips = self.in_front if self.building else self.paid
        being_paid = None if self.building or self.done else self.current
        piles = tuple(Pile(self.name(n), left, n == being_paid) for n, left in enumerate(self.pots) if left)
        return replace(scene.with_seats(lambda seat: {"chips": chips[seat.number - 1]}), pots=piles)
