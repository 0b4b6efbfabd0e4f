"""Whole hands on the table, with the cards that play lifted once the answer is in."""

from dataclasses import replace

from trainer.engine.cards import spell
from trainer.engine.rankings.ranking import deciding_cards
from trainer.quiz.drills.comparison import foil
from trainer.quiz.drills.pick import best_pick
from trainer.quiz.drills.showdown import call_of, part_result
from trainer.quiz.model.question import Part, Question, Reply
from trainer.quiz.model.scene import Caption, Scene, Seat
from trainer.quiz.sceneries.scenery import Scenery, tabled


class ShowdownScenery(Scenery):
    replaces_the_table = True

    def scene(self, question: Question) -> Scene:
        return tabled(question)

    def reveal(self, question: Question, part: Part, given: Reply = None) -> Scene:
        parts = self.drill.parts(question)
        results = [part_result(question, each) for each in parts]
        result = part_result(question, part)
        deciders = {}
        if result.winners and (loser := foil(result, given)):
            for winner in result.winners:
                better = result.hands[winner]
                worse = result.hands[loser]
                if better.value < worse.value:
                    deciders[winner], deciders[loser] = deciding_cards(better, worse)
                elif result.half.key_card:
                    deciders[winner] = result.half.key_card.among(question.holdings[winner])[0]

        def marks(seat: Seat) -> dict[str, object]:
            if seat.out:
                return {}
            captions = tuple(
                Caption(
                    label=each.label if len(parts) > 1 else "",
                    text=its_result.hands[seat.number].name,
                    wins=seat.number in its_result.winners,
                    current=each == part,
                )
                for each, its_result in zip(parts, results, strict=True)
            )
            playing = frozenset(result.hands[seat.number].cards)
            return {"playing": playing, "decider": deciders.get(seat.number), "captions": captions}

        return self.scene(question).with_seats(marks)


class PlaqueScenery(ShowdownScenery):
    def scene(self, question: Question) -> Scene:
        names = " / ".join(part.rules.name for part in self.drill.parts(question))
        return replace(super().scene(question), title=names, subtitle="Same cards, two games")

    def reveal(self, question: Question, part: Part, given: Reply = None) -> Scene:
        return replace(super().reveal(question, part, given), title=part.rules.title)


class MiscallScenery(ShowdownScenery):
    def scene(self, question: Question) -> Scene:
        seat, ranks = call_of(question)
        return super().scene(question).with_seat(seat, says=f"“{spell(ranks)}!”")


class PickScenery(Scenery):
    def scene(self, question: Question) -> Scene:
        return tabled(question)

    def reveal(self, question: Question, part: Part, given: Reply = None) -> Scene:
        best = best_pick(question, part, given)
        missed = (card for card in best.cards if given and card not in given)
        return self.scene(question).with_seat(
            1,
            playing=frozenset(best.cards),
            decider=next(missed, None),
            captions=(Caption(part.label, best.name, wins=True),),
        )
