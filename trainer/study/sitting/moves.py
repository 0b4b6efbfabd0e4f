"""A dealer's hands on the cards: taking discards, burning, and dealing."""

from dataclasses import replace

from trainer.engine.rules.routine import BURN, Moves
from trainer.phrases import counted
from trainer.quiz.drills.procedure.draws import discards_of, split_moves, tidied
from trainer.quiz.model.question import Answer
from trainer.quiz.model.scene import Scene
from trainer.quiz.sceneries.routine import after_moves
from trainer.study.sitting.overlay import Overlay
from trainer.study.sitting.replies import Answering, Press

MOST_OF_ONE = 6
"""Times that one move can be made, which is past any draw."""


class MakingMoves(Answering):
    """A seat's number takes its discards, and after that deals it a card."""

    def clear(self) -> None:
        self.moves: Moves = ()

    def answer(self) -> Answer | None:
        has_dealt = set(split_moves(self.question, self.moves)[1]) - {BURN}
        return {self.parts[0].id: tidied(self.question, self.moves)} if has_dealt else None

    def status(self) -> str:
        if not self.moves:
            return "Nothing done yet"
        last = self.moves[-1]
        dealt = split_moves(self.question, self.moves)[1]
        if last == BURN:
            return f"{counted(dealt.count(BURN), 'card')} burned"
        took = f"Took {counted(discards_of(self.question)[last], 'card')} from seat {last}"
        return f"{counted(dealt.count(last), 'card')} to seat {last}" if last in dealt else took

    def lacking(self) -> str:
        return "No card has been dealt yet."

    def number(self, number: int, part: int | None = None) -> None:
        most = MOST_OF_ONE if number == BURN else MOST_OF_ONE + 1  # A seat's first move takes its discards.
        if number in (BURN, *self.question.live) and self.moves.count(number) < most:
            self.moves += (number,)

    def press(self, key: Press) -> bool:
        if key not in (Press.BACK, Press.CLEAR):
            return False
        self.moves = self.moves[:-1]
        return True

    def on(self, scene: Scene) -> tuple[Scene, Overlay]:
        moved = after_moves(self.question, self.moves)
        return replace(moved, subtitle=scene.subtitle, pots=scene.pots), Overlay(seats_live=True)
