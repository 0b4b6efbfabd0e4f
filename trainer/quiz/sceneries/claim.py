"""A claim on the table, where its answer is shown as the showdown that it implies."""

from dataclasses import replace

from trainer.quiz.drills.claim import SHOWDOWN, seats_meant
from trainer.quiz.drills.own_hand import halves_in
from trainer.quiz.model.marks import Marks, PartVerdict
from trainer.quiz.model.question import Question
from trainer.quiz.model.scene import Scene
from trainer.quiz.sceneries.scenery import Scenery, tabled


class ClaimScenery(Scenery):
    def scene(self, question: Question) -> Scene:
        return tabled(question)

    def parts_spoken_of(self, question: Question) -> list[str]:
        return list(halves_in(question.rules, self.drill.right_reply(question)))

    def shown_as(self, question: Question, marks: Marks) -> tuple[Question, Marks]:
        assert question.you
        claim = marks[0]
        showdown = replace(question, ask=SHOWDOWN.id)
        halves = []
        for part in SHOWDOWN.parts(showdown):
            meant = seats_meant(showdown, part.id, claim.given)
            if meant == SHOWDOWN.right_reply(showdown, part):
                with_yours = tuple(sorted({*meant, question.you}))  # A hand that lost is lined up as well.
                halves.append(PartVerdict(part, with_yours, correct=True))
            else:
                halves.append(claim._replace(part=part, given=meant))
        return showdown, tuple(halves)
