"""The stub, the burns and the muck on the table."""

from dataclasses import replace

from trainer.phrases import STREETS
from trainer.quiz.drills.procedure.stub import COMMON_CARD_REMEDIES, street_dealt, stub_count
from trainer.quiz.model.question import Part, Question, Reply
from trainer.quiz.model.scene import Pile, Scene
from trainer.quiz.sceneries.scenery import Scenery, in_play, lay_out


class StubScenery(Scenery):
    replaces_the_table = True

    def scene(self, question: Question) -> Scene:
        stud = question.game.is_stud
        street = street_dealt(question)
        moment = f"{STREETS[street].capitalize()} street" if stud else "Drawing"
        scene = lay_out(question, lambda cards: in_play(question, cards, street), moment)
        stacks = [Pile("Stub", question.stub or 0), Pile("Burns", street - 3 if stud else question.draws)]
        elsewhere = sum(stack.amount for stack in stacks) + sum(len(seat.spots) for seat in scene.seats)
        if elsewhere < 52:
            stacks.append(Pile("Muck", 52 - elsewhere))
        return replace(scene, common=None, stacks=tuple(stacks))

    def reveal(self, question: Question, part: Part, given: Reply = None) -> Scene:
        if not question.game.is_stud or not stub_count(question).last:
            return self.scene(question)
        if self.drill.right_reply(question) in COMMON_CARD_REMEDIES:
            return replace(self.scene(question), subtitle="Seventh street", common=question.common, stacks=())
        dealt = replace(question, common=None)
        return lay_out(dealt, lambda cards: in_play(dealt, cards, 7), "Seventh street")
