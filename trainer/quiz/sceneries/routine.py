"""The table during a draw, and as the dealer announces it."""

from collections.abc import Sequence
from dataclasses import replace

from trainer.engine.play.table import due_to_act
from trainer.engine.rules.order import clockwise
from trainer.engine.rules.routine import BURN
from trainer.phrases import NUMBERS
from trainer.quiz.drills.announce import PAIRS, seat_called
from trainer.quiz.drills.procedure.draws import discards_of, split_moves
from trainer.quiz.model.question import Part, Question, Reply
from trainer.quiz.model.scene import BACK, Caption, Frame, Pile, Scene, Seat, Spot
from trainer.quiz.sceneries.order import BringInScenery, round_scene, with_first_to_act
from trainer.quiz.sceneries.own_hand import NameHandScenery
from trainer.quiz.sceneries.scenery import Scenery, lay_out, mid_hand
from trainer.quiz.talk.table import draw_announced, draw_declared


def burns_pile(burns: int) -> tuple[Pile, ...]:
    """The burns as a dealer keeps them, spread so that they can be counted. There is no pile before the first."""
    return (Pile("Burns", burns, is_spread=True),) if burns else ()


def after_moves(question: Question, moves: Sequence[int]) -> Scene:
    """The table after these moves of the dealer. Discards lie pushed forward until they are taken."""
    taken, dealt = split_moves(question, moves)
    discards = discards_of(question)
    rules = question.rules

    def marks(seat: Seat) -> dict[str, object]:
        if seat.out:
            return {}
        number = seat.number
        count = discards[seat.number]
        forward = [Spot(None, hole=rules.is_stud, astray=True)] * (0 if number in taken else count)
        if not rules.is_stud:
            held = [Spot(None)] * (rules.form.cards - count + dealt.count(number))
            return {"spots": (*held, *forward), "says": "" if count else "Pat"}
        door_card, coming = question.live[number]
        new = [Spot(coming if place == 0 else None) for place in range(dealt.count(number))]
        return {"spots": (*forward, BACK, BACK, Spot(door_card), *new)}

    scene = lay_out(question, lambda cards: (), "Discards" if rules.is_stud else "Drawing").with_seats(marks)
    stacks = burns_pile(question.draws + dealt.count(BURN))
    if taken:
        stacks += (Pile("Discards", sum(discards[seat] for seat in taken)),)
    return replace(scene, stacks=stacks)


class TakeDiscardsScenery(Scenery):
    replaces_the_table = True

    def scene(self, question: Question) -> Scene:
        return after_moves(question, ())

    def reveal(self, question: Question, part: Part, given: Reply = None) -> Scene:
        moves = self.drill.right_reply(question)
        scene = after_moves(question, moves)
        taken, dealt = split_moves(question, moves)
        for place, seat in enumerate(taken):
            order = ("1st", "2nd", "3rd")[place] if place < 3 else f"{place + 1}th"
            scene = scene.with_seat(seat, captions=(Caption(order, f"gets {dealt.count(seat)}"),))
        return scene


class HowManyScenery(Scenery):
    def lead_in(self, question: Question) -> tuple[Frame, ...]:
        """The players draw in turn."""
        discards = discards_of(question)
        before = replace(question, draws=question.draws - 1)
        scene = after_moves(replace(before, thrown=(0,) * len(question.seats)), ()).with_seats(lambda _: {"says": ""})
        declared = after_moves(before, ())
        frames = [Frame(scene, "The players are about to draw.", lingers=True)]
        for seat in clockwise(question.button_seat + 1, len(question.seats)):
            if seat in discards:
                spots = declared.seats[seat - 1].spots
                scene = scene.with_seat(seat, spots=spots, says=draw_declared(discards[seat]))
                frames.append(Frame(scene, draw_announced(seat, discards[seat]), lingers=True))
        return tuple(frames)

    def scene(self, question: Question) -> Scene:
        return round_scene(question).with_seat(question.about or 0, to_act=True)

    def reveal(self, question: Question, part: Part, given: Reply = None) -> Scene:
        seat = question.about or 0
        count = discards_of(question)[seat]
        drew = f"Drew {NUMBERS[count]}" if count else "Stood pat"
        return self.scene(question).with_seat(seat, captions=(Caption("", drew),))


class CallBringInScenery(Scenery):
    def scene(self, question: Question) -> Scene:
        return mid_hand(question)

    def reveal(self, question: Question, part: Part, given: Reply = None) -> Scene:
        due = due_to_act(question.rules, question.table)
        return with_first_to_act(question, due, caption=BringInScenery.caption)


class CallBoardScenery(Scenery):
    def scene(self, question: Question) -> Scene:
        return mid_hand(question)

    def reveal(self, question: Question, part: Part, given: Reply = None) -> Scene:
        if part.id != PAIRS:
            low = due_to_act(question.rules, question.table)
            return with_first_to_act(replace(question, all_in=frozenset()), low, seat_called(question, given))
        scene = mid_hand(question)
        for seat, board in question.live.items():
            paired = part.rules.routine.pairs({seat: board})
            scene = scene.with_seat(seat, playing=frozenset(card for card in board if card.rank in paired))
        return scene


class CallHandScenery(NameHandScenery):
    def scene(self, question: Question) -> Scene:
        scene = replace(super().scene(question), subtitle="Showdown")
        return scene.with_seat(question.own_seat, to_act=True) if len(question.seats) > 1 else scene
