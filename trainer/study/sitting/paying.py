"""A dealer's hands on the chips: sweeping them into pots, then cutting each pot and pushing it."""

from dataclasses import dataclass, replace
from functools import reduce

from trainer.engine.rules.chips import Stack
from trainer.phrases import seat_words
from trainer.quiz.drills.payout import KILLED, POTS_BUILT
from trainer.quiz.model.question import Answer
from trainer.quiz.model.scene import Pile, Scene
from trainer.quiz.talk.table import pot_name
from trainer.study.sitting.overlay import Overlay
from trainer.study.sitting.replies import Answering, Press

CUTS = {"All": 1, "Half": 2, "Third": 3, "Quarter": 4}


@dataclass(frozen=True)
class Paying:
    in_front: tuple[int, ...]
    """Chips not yet swept into a pot."""
    paid: tuple[int, ...]
    chip: int
    """The smallest chip in play, which cannot be broken."""
    pots: tuple[int, ...] = ()
    """What is left in each pot."""
    cut: int | None = None
    """The chips in the dealer's hand, or None for all that is left of the pot."""
    broken_to: Stack | None = None
    """The largest piece left of the pot that is being paid, once its stacks have been broken down by hand."""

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
        paid = tuple(chips + self.in_hand if number == seat else chips for number, chips in enumerate(self.paid, 1))
        pots = tuple(chips - self.in_hand if index == self.current else chips for index, chips in enumerate(self.pots))
        broken_to = self.broken_to if pots[self.current] else None
        return replace(self, paid=paid, pots=pots, cut=None, broken_to=broken_to)

    def name(self, index: int) -> str:
        return pot_name(index, len(self.pots) + 1 if self.building else len(self.pots))

    @property
    def piles(self) -> tuple[Pile, ...]:
        being_paid = None if self.building or self.done else self.current
        return tuple(Pile(self.name(n), left, n == being_paid) for n, left in enumerate(self.pots) if left)

    def at_the_seats(self, scene: Scene) -> Scene:
        if self.building:
            return scene.with_seats(lambda seat: {"chips": self.in_front[seat.number - 1]})
        return scene.with_winnings(dict(enumerate(self.paid, 1)))


class PayingPots(Answering):
    """Every step has a key on the number pad."""

    @property
    def paying(self) -> Paying:
        return self._steps[-1]

    @property
    def awarding(self) -> bool:
        return not self.killing and not self.paying.building and not self.paying.done

    @property
    def can_undo(self) -> bool:
        return len(self._steps) > 1 or (self.question.swept and not self.killing)

    def clear(self) -> None:
        put_in = self.question.put_in
        live = self.question.live
        paying = Paying.start(put_in, self.question.chip)
        if self.question.swept or len({put_in[seat - 1] for seat in live}) == 1:  # There is nothing to decide.
            paying = reduce(Paying.sweep, sorted(live, key=lambda seat: put_in[seat - 1]), paying)
        self._steps = [paying]
        self._cut_into = 1
        self.killing = self.question.swept
        self.killed = set[int]()

    @property
    def has_next_step(self) -> bool:
        return self.killing

    def move_on(self) -> None:
        self.killing = False

    def answer(self) -> Answer | None:
        if not self.paying.done:
            return None
        built = next(step.pots for step in self._steps if not step.building)
        step = {KILLED: tuple(sorted(self.killed))} if self.question.swept else {POTS_BUILT: built}
        return {self.parts[0].id: self.paying.paid, **step}

    def instruction(self) -> tuple[str, str]:
        """The step that is next, and how to take it."""
        paying = self.paying
        if self.killing:
            return "Kill the losing hands", "Choose each seat that wins nothing, if there is one. Then press Enter."
        if paying.building:
            how = "Choose the live seat with the fewest chips in front. That much is swept from everyone into a pot."
            return "Build the pots", how
        if paying.done:
            return "Every chip is paid", "Check your answer, or undo a step."
        step = f"{paying.name(paying.current)}: {paying.left:,} left to pay"
        return step, "Cut off the chips to pay, then choose the seat that gets them."

    def status(self) -> str:
        step = f"Killed: {seat_words(self.killed)}" if self.killing else self.instruction()[0]
        return f"{step}. In your hand: {self.paying.in_hand}" if self.awarding else step

    def lacking(self) -> str:
        return "Build the pots first." if self.paying.building else "There are chips still to pay."

    def number(self, number: int, part: int | None = None) -> None:
        if self.killing:
            self._kill_or_spare(number)
        elif number in self.question.live and number not in self.killed and not self.paying.done:
            after = self.paying.sweep(number) if self.paying.building else self._pushed(number)
            if after != self.paying:
                self._steps.append(after)
            self._cut_into = 1

    def _pushed(self, seat: int) -> Paying:
        return self.paying.push(seat)

    def _kill_or_spare(self, seat: int) -> None:
        """The last live hand cannot be killed."""
        if seat in self.killed:
            self.killed.remove(seat)
        elif seat in self.question.live and len(self.killed) + 1 < len(self.question.live):
            self.killed.add(seat)

    def press(self, key: Press) -> bool:
        if key in (Press.BACK, Press.CLEAR) and len(self._steps) > 1:
            self._steps.pop()
        elif key in (Press.BACK, Press.CLEAR):
            self.clear()
        elif key in (Press.SLASH, Press.STAR):
            self.move_on()
            self.cut(self._cut_into % len(CUTS) + 1 if key is Press.SLASH else 1)
        elif key in (Press.PLUS, Press.MINUS) and self.awarding:
            self.hold(self.paying.in_hand + (self.paying.chip if key is Press.PLUS else -self.paying.chip))
        return key is not Press.ARROW

    def cut(self, parts: int) -> None:
        if self.awarding:
            self.hold(self.paying.left // parts)
            self._cut_into = parts

    def hold(self, chips: int) -> None:
        if self.awarding:
            self._steps[-1] = self.paying.holding(chips)

    def on(self, scene: Scene) -> tuple[Scene, Overlay]:
        dead = {"playing": frozenset(), "says": "Killed"}
        scene = scene.with_seats(lambda seat: dead if seat.number in self.killed else {})
        scene = replace(self.paying.at_the_seats(scene), pots=self._piles(scene))
        return scene, Overlay(seats_live=not self.paying.done)

    def _piles(self, scene: Scene) -> tuple[Pile, ...]:
        return self.paying.piles
