"""The cards that play, in words."""

from collections.abc import Mapping

from trainer.phrases import listed, sentence
from trainer.quiz.drills.pick import best_pick, is_a_hand
from trainer.quiz.model.question import Part, Question, Reply, Slip
from trainer.quiz.talk.hands import edge, passed_over, titled
from trainer.quiz.talk.readings import no_hand, spelled
from trainer.quiz.talk.reason import Reason
from trainer.quiz.writers.writer import Writer


class PickWriter(Writer):
    def prompt(self, question: Question) -> str:
        return "Pick the best badugi." if question.half == "badugi" else "Pick the five cards of the best low."

    def outcome(self, question: Question) -> str:
        part = self.drill.parts(question)[0]
        name = best_pick(question, part, None).name
        return f"the best {part.id} is {'a ' if name.startswith('pair') else ''}{name}"

    def reason(self, question: Question, part: Part, given: Reply = None) -> Reason:
        ranking = part.rules.half(part.id).ranking
        best = best_pick(question, part, given)
        aside = passed_over(ranking, question.seats[0], best)
        if given is None or set(given) == set(best.cards):
            makes = f"the {listed(card.name for card in best.cards)} make {titled(ranking, best)}{aside}"
            return Reason(f"no other choice of cards is better{aside}", working=sentence(makes))
        if not is_a_hand(ranking, given):
            flawed = no_hand(ranking, given, "that choice has")
            return Reason(flawed, working=f"{sentence(flawed)} The best {part.id} here is {best.name}.")
        picked = ranking.read(given)
        why = edge(ranking, best, picked)
        return Reason(f"{best.name} is better: {why}", working=sentence(f"{best.name} beats {picked.name}: {why}"))

    def facts(self, slip: Slip) -> Mapping[str, object]:
        readings = slip.believed.half(slip.part.id).ranking.readings(slip.question.seats[0])
        seen = next(hand for hand in readings if set(hand.cards) == set(slip.given))
        return {"misread": f"the hand as {spelled(seen.cards)}"}
