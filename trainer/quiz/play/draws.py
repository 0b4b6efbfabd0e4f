"""The draws of a running hand."""

from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Any

from trainer.engine.cards import Cards
from trainer.engine.game import Draw
from trainer.engine.play.shoe import RESHUFFLE, DrawStep
from trainer.engine.rules.routine import BURN
from trainer.phrases import NUMBERS
from trainer.quiz import players
from trainer.quiz.drills.procedure.stub import stub_is_graded
from trainer.quiz.model.question import Question
from trainer.quiz.model.scene import Frame, Pile, Scene, Seat
from trainer.quiz.play.asking import table_now
from trainer.quiz.play.moments import Running, WatchedHand
from trainer.quiz.sceneries.routine import burns_pile
from trainer.quiz.talk.table import draw_announced, draw_declared


@dataclass
class ShownDraw:
    """How much of a draw the dealer has seen. The shoe deals it all at once, so that no ruling comes in the middle."""

    stub: int
    burns: int
    pushed: dict[int, list[int]] = field(default_factory=dict)
    """For each seat whose discards still lie in front of it, their places in its hand."""
    owed: dict[int, int] = field(default_factory=dict)
    """The cards still to come to a seat whose discards have been taken."""
    is_reshuffled: bool = False

    @property
    def wanted(self) -> int:
        return sum(map(len, self.pushed.values())) + sum(self.owed.values())

    @property
    def piles(self) -> tuple[Pile, ...]:
        return (Pile("New stub" if self.is_reshuffled else "Stub", self.stub), *burns_pile(self.burns))

    def follow(self, step: DrawStep) -> None:
        self.stub = step.stub
        self.burns = step.burns
        if step.move == RESHUFFLE:
            self.is_reshuffled = True
        elif step.move != BURN:
            if step.move in self.pushed:
                self.owed[step.move] = len(self.pushed.pop(step.move))
            self.owed[step.move] -= 1

    def marks(self, seat: Seat) -> dict[str, Any]:
        places = self.pushed.get(seat.number, [])
        kept = [spot for place, spot in enumerate(seat.spots) if place not in places]
        forward = [spot._replace(astray=True) for place, spot in enumerate(seat.spots) if place in places]
        held = kept[: len(kept) - self.owed.get(seat.number, 0)]
        return {"spots": (*held, *forward)}


@dataclass
class DrawingHand(WatchedHand):
    has_run_short: bool = False
    was_remade_unasked: bool = False
    """Whether there was a reshuffle that the book does not settle, or that came before any card of its draw."""
    _thrown: tuple[int, ...] = ()
    _draw: ShownDraw | None = None

    def scene(self) -> Scene:
        """In a draw game the burns tell the round, and the plaque does not."""
        scene = super().scene()
        if self.hand.game.is_stud or self._is_showdown:
            return scene
        if self._draw:
            return replace(scene.with_seats(self._draw.marks), subtitle="", stacks=self._draw.piles)
        return replace(scene, subtitle="", stacks=burns_pile(len(self.shoe.burns)))

    def next_draw(self) -> Running:
        draw = ShownDraw(len(self.shoe.stub), len(self.shoe.burns))
        self._draw = draw
        yield from self._declare(draw)
        if not self.is_void:
            yield from self._deal(draw)
        self._draw = None

    def after_the_draw(self, discards: dict[int, Cards]) -> None:
        """A step for a mistake to override, between a draw's being dealt and its being shown complete."""

    def _declare(self, draw: ShownDraw) -> Running:
        """Each player in turn pushes their discards forward, and the dealer says how many."""
        for seat in self.in_turn:
            if self.is_void:
                return
            held = self.cards_of(seat)
            discards = players.discards(self.hand.game, held, self.hand.round_number)
            if discards:  # A ruling can replace a card that is about to be thrown, so discards go by their places.
                draw.pushed[seat] = [held.index(card) for card in discards]
            self.say(seat, draw_declared(len(discards)))
            self._frames.append(Frame(self.scene(), draw_announced(seat, len(discards)), lingers=True))
            yield from self.beats()

    def _deal(self, draw: ShownDraw) -> Running:
        discards = {
            seat: tuple(self.cards_of(seat)[place] for place in draw.pushed.get(seat, ())) for seat in self.in_turn
        }
        self._thrown = tuple(len(discards.get(seat, ())) for seat in self.hand.players)
        table = replace(table_now(self.blank, self.view, "short-stub"), thrown=self._thrown)
        reaches_the_last_card = draw.stub <= draw.wanted + 1
        if draw.wanted and not reaches_the_last_card:
            yield from self._stop_at_this_table(replace(table, ask="take-discards"))
        self.hand.play(self.shoe.draw(discards))
        self.begin_round()
        for seat, places in draw.pushed.items():  # The new cards are the last in the hand.
            size = len(self.cards_of(seat))
            draw.pushed[seat] = list(range(size - len(places), size))
        yield from self._show_steps(draw, table)
        self._draw = None
        self._says = {}
        if not self.is_void:
            self.after_the_draw(discards)
            self.tell("The draw is complete.", of_cards=True)
            yield from self.beats()

    def _show_steps(self, draw: ShownDraw, table: Question) -> Running:
        """Show the burn, each seat's cards and any reshuffle, with a stop when the stub is down to its last card."""
        for (move, _), group in groupby(self.shoe.draw_steps, key=lambda step: (step.move, step.stub == 0)):
            steps = list(group)
            if move == RESHUFFLE or steps[0].stub == 0:
                yield from self._at_the_last_card(draw, table, steps[0])
            for step in steps:
                draw.follow(step)
            self._says.pop(move, None)
            self._frames.append(Frame(self.scene(), self._words_for(move, len(steps)), lingers=move == RESHUFFLE))
            yield from self.beats()
            if self.is_void:
                return

    def _at_the_last_card(self, draw: ShownDraw, table: Question, coming: DrawStep) -> Running:
        question = replace(table, stub=draw.stub, drawing=draw.wanted)
        is_in_mid_draw = draw.wanted < sum(self._thrown)
        has_stand_ins = coming.burns == self.hand.round_number
        is_settled = is_in_mid_draw and has_stand_ins and stub_is_graded(question)
        if coming.move == RESHUFFLE:
            self.has_run_short = True
            self.was_remade_unasked |= not is_settled
        if is_settled:
            yield from self._stop_at_this_table(question, needed=True)

    def _words_for(self, move: int, cards: int) -> str:
        if move == BURN:
            return "You burn a card."
        if move == RESHUFFLE:
            form = self.hand.game.form
            assert isinstance(form, Draw)
            stand_ins = ", and discards stand in for the burns" if form.stub.takes_burns else ""
            return f"You reshuffle{stand_ins}."
        return f"Seat {move} gets {NUMBERS[cards]}."
