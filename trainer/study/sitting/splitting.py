"""Splitting a pot by hand: its stacks go to the winners in turn, and what will not go round is broken down."""

from dataclasses import replace

from trainer.engine.rules.chips import Stack, Stacks
from trainer.quiz.model.question import Question
from trainer.quiz.model.scene import Pile, Scene, stacks_words
from trainer.quiz.sceneries.scenery import rack_of
from trainer.study.sitting.overlay import Overlay
from trainer.study.sitting.paying import Paying, PayingPots
from trainer.study.sitting.replies import Press


class SplittingStacks(PayingPots):
    """Nothing is added up or divided for the dealer. The hand holds the largest piece of the pot, or all of it."""

    def __init__(self, question: Question, pot_name: str = "") -> None:
        """`pot_name` is given where the question is about one of several pots on the table."""
        self._rack = rack_of(question)
        self._pot_name = pot_name
        super().__init__(question)

    @property
    def stacks(self) -> Stacks:
        """What is left of the pot that is being paid."""
        return self._rack.as_a_pot(self.paying.left, self.paying.broken_to)

    @property
    def piece(self) -> Stack:
        return next(iter(self.stacks))

    @property
    def has_one_winner(self) -> bool:
        """Whether every other hand has been killed, so that the pot is pushed whole."""
        return len(self.question.live) - len(self.killed) == 1

    @property
    def holds_all(self) -> bool:
        return self.has_one_winner or self.paying.cut is not None

    @property
    def can_break(self) -> bool:
        return self.awarding and self.piece != self._rack.pieces[-1]

    @property
    def _name(self) -> str:
        return self._pot_name or self.paying.name(self.paying.current)

    @property
    def in_hand_words(self) -> str:
        return "all that is left" if self.holds_all else stacks_words({self.piece: 1})

    @property
    def lying_words(self) -> list[str]:
        """The pot and what each seat has been pushed, stack by stack."""
        paid = enumerate(self.paying.paid, 1)
        lines = [f"Seat {seat} has {stacks_words(self._rack.as_a_pot(chips))}." for seat, chips in paid if chips]
        return [f"Left: {stacks_words(self.stacks)}.", *lines] if self.awarding else lines

    def instruction(self) -> tuple[str, str]:
        if not self.awarding:
            return super().instruction()
        how = "Choose the seat that gets it."
        if not self.holds_all:
            how = "Choose the seat that gets it. To split the pot, go round the winners."
        return f"{self._name}: you hold {self.in_hand_words}", how

    def status(self) -> str:
        if self.killing:
            return super().status()
        return " ".join([f"{self.instruction()[0]}.", *self.lying_words])

    def _pushed(self, seat: int) -> Paying:
        chips = self.paying.left if self.holds_all else self.piece.worth
        return self.paying.holding(chips).push(seat)

    def press(self, key: Press) -> bool:
        if key in (Press.BACK, Press.CLEAR):
            return super().press(key)
        if key is Press.STAR:
            self.move_on()
            self._take_all_or_one()
        elif key is Press.MINUS and self.can_break:
            smaller = self._rack.pieces[self._rack.pieces.index(self.piece) + 1]
            self._steps.append(replace(self.paying, broken_to=smaller, cut=None))
        return key is not Press.ARROW

    def _take_all_or_one(self) -> None:
        if self.awarding:
            self._steps[-1] = replace(self.paying, cut=None if self.paying.cut else self.paying.left)

    def _piles(self, scene: Scene) -> tuple[Pile, ...]:
        """The table's other pots stay where they are."""
        waiting = tuple(pot for pot in scene.pots if not pot.lit) if self._pot_name else ()
        return (*waiting, *(self._in_stacks(pot) if pot.lit else pot for pot in self.paying.piles))

    def on(self, scene: Scene) -> tuple[Scene, Overlay]:
        """Once the pots are built, no amount is written out, whatever the setting."""
        scene, overlay = super().on(scene)
        return scene, overlay._replace(figures=self.paying.building)

    def _in_stacks(self, pot: Pile) -> Pile:
        stacks = self.stacks
        held = sum(stacks.values()) if self.holds_all else 1
        return Pile(self._name, pot.amount, lit=True, stacks=tuple(stacks.items()), in_hand=0 if self.killing else held)
