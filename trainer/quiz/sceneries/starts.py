"""Two starting hands on the table, with their good cards lifted once the answer is in."""

from dataclasses import replace

from trainer.engine.odds.drawing import keepers
from trainer.phrases import capital
from trainer.quiz.drills.starts import CLEARLY_BETTER, odds_of
from trainer.quiz.model.question import Part, Question, Reply
from trainer.quiz.model.scene import Caption, Scene
from trainer.quiz.sceneries.scenery import Scenery, lay_out, shown_down
from trainer.quiz.talk.table import share_words


class BetterStartScenery(Scenery):
    def scene(self, question: Question) -> Scene:
        table = lay_out(question, lambda cards: shown_down(question.rules, cards), "The first cards")
        return replace(table, button=None)

    def reveal(self, question: Question, part: Part, given: Reply = None) -> Scene:
        scene = self.scene(question)
        for seat, odds in odds_of(question).items():
            halves = odds.halves.items()
            captions = tuple(Caption(capital(half), f"wins {share_words(won)}", won > 0.5) for half, won in halves)
            good = frozenset(keepers(part.rules, question.live[seat]))
            scene = scene.with_seat(seat, playing=good, captions=captions)
            if odds.share >= CLEARLY_BETTER and seat != given:
                scene = scene.with_seat(seat, says="The better start")
        return scene
