"""The stub, the burns and the muck on the table."""

from dataclasses import replace

from trainer.engine.cards import DECK
from trainer.engine.rules.routine import BURN
from trainer.phrases import STREETS
from trainer.quiz.drills.procedure.draws import discards_of
from trainer.quiz.drills.procedure.stub import COMMON_CARD_REMEDIES, cards_served, street_dealt, stub_count
from trainer.quiz.model.question import Part, Question, Reply
from trainer.quiz.model.scene import Pile, Scene
from trainer.quiz.sceneries.routine import after_moves, burns_pile
from trainer.quiz.sceneries.scenery import Scenery, in_play, lay_out


def _so_far(question: Question) -> Scene:
    """A draw as far as it has been dealt. A seat's discards lie in front of it until it is served."""
    served = cards_served(question)
    if not served:
        return after_moves(question, ())
    discards = discards_of(question)
    moves = question.rules.routine.moves({}, discards, question.button_seat, len(question.seats))
    dealt = [move for move in moves if move != BURN][:served]
    return after_moves(question, (*dict.fromkeys(dealt), BURN, *dealt))


class StubScenery(Scenery):
    replaces_the_table = True

    def scene(self, question: Question) -> Scene:
        if question.game.is_stud:
            street = street_dealt(question)
            moment = f"{STREETS[street].capitalize()} street"
            scene = lay_out(question, lambda cards: in_play(question, cards, street), moment)
            scene = replace(scene, stacks=(Pile("Burns", street - 3),))
        elif question.thrown:
            scene = _so_far(question)
        else:
            scene = lay_out(question, lambda cards: in_play(question, cards, 0), "Drawing")
            scene = replace(scene, stacks=burns_pile(question.draws))
        stacks = [Pile("Stub", question.stub or 0), *scene.stacks]
        elsewhere = sum(stack.amount for stack in stacks) + sum(len(seat.spots) for seat in scene.seats)
        if elsewhere < len(DECK):
            stacks.append(Pile("Muck", len(DECK) - elsewhere))
        return replace(scene, common=None, stacks=tuple(stacks))

    def reveal(self, question: Question, part: Part, given: Reply = None) -> Scene:
        if not question.game.is_stud or not stub_count(question).last:
            return self.scene(question)
        if self.drill.right_reply(question) in COMMON_CARD_REMEDIES:
            return replace(self.scene(question), subtitle="Seventh street", common=question.common, stacks=())
        dealt = replace(question, common=None)
        return lay_out(dealt, lambda cards: in_play(dealt, cards, 7), "Seventh street")
