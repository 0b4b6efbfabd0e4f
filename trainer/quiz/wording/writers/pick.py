"""The cards that play, in words."""

from trainer.engine.cards import SUIT_NAMES, Cards, plural
from trainer.engine.rankings.badugi import Badugi
from trainer.engine.rankings.ranking import Ranking
from trainer.phrases import NUMBERS, counted, listed, sentence
from trainer.quiz.drills import parts_of
from trainer.quiz.drills.pick import best_pick, is_a_hand
from trainer.quiz.model.pitfall import Pitfall
from trainer.quiz.model.question import Part, Question, Reply, Slip
from trainer.quiz.wording.hands import edge, passed_over, titled
from trainer.quiz.wording.writers.writer import Writer


def _flaw(ranking: Ranking, pick: Cards) -> str:
    """Why these cards are no hand at all."""
    if not isinstance(ranking, Badugi):
        return f"you picked {counted(len(pick), 'card')}, and a low is always five"
    for names in ([plural(card.rank) for card in pick], [SUIT_NAMES[card.suit] for card in pick]):
        if repeated := next((name for name in names if names.count(name) > 1), None):
            return f"you picked {NUMBERS[names.count(repeated)]} {repeated}, and a badugi repeats no rank and no suit"
    return "you picked no cards"


class PickWriter(Writer):
    def prompt(self, question: Question) -> str:
        return "Pick the best badugi." if question.half == "badugi" else "Pick the five cards of the best low."

    def outcome(self, question: Question) -> str:
        part = parts_of(question)[0]
        return f"the best {part.id} is {best_pick(question, part, None).name}"

    def reason(self, question: Question, part: Part, given: Reply = None) -> str:
        ranking, best = part.rules.half(part.id).ranking, best_pick(question, part, given)
        aside = passed_over(ranking, question.seats[0], best)
        if given is None or set(given) == set(best.cards):
            return sentence(f"the {listed(card.name for card in best.cards)} make {titled(ranking, best)}{aside}")
        if not is_a_hand(ranking, given):
            return f"{sentence(_flaw(ranking, given))} The best {part.id} here is {best.name}."
        picked = ranking.read(given)
        return sentence(f"{best.name} beats your {picked.name}: {edge(ranking, best, picked)}")

    def explain(self, slip: Slip, pitfall: Pitfall) -> str:
        question, part, given, believed = slip
        ranking = part.rules.half(part.id).ranking
        readings = believed.half(part.id).ranking.readings(question.seats[0])
        seen = next(hand.name for hand in readings if set(hand.cards) == set(given))
        start = f"You took {seen} for the best {part.id}. {sentence(pitfall.truth(part.rules))}"
        if not is_a_hand(ranking, given):
            return f"{start} {sentence(self.outcome(question))}"
        return f"{start} {self.reason(question, part, given)}"
