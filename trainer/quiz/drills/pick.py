"""Pick the cards that play. Any equally good pick is right."""

from collections.abc import Sequence

from trainer.engine.cards import Cards
from trainer.engine.errors import Refused
from trainer.engine.game import Game
from trainer.engine.rankings.badugi import Badugi
from trainer.engine.rankings.ranking import Hand, Ranking
from trainer.engine.rules.showdown import Half
from trainer.phrases import capital, listed
from trainer.quiz.drills.comparison import Comparison, believed_ranking, nearest, with_seen
from trainer.quiz.drills.drill import HalvesDrill
from trainer.quiz.drills.validity import check_whole_hands
from trainer.quiz.model.marks import PartVerdict, Reading
from trainer.quiz.model.question import Kind, Part, Question, Reply


def pickable(rules: Game) -> list[Half]:
    """The halves for which some cards may be left out."""
    return [half for half in rules.halves if rules.form.cards > 5 or isinstance(half.ranking, Badugi)]


def is_a_hand(ranking: Ranking, pick: Cards) -> bool:
    """Whether all of these cards play together: five for a low, and no rank or suit twice for a badugi."""
    if isinstance(ranking, Badugi):
        return bool(pick) and len(ranking.read(pick).cards) == len(pick)
    return len(pick) == 5


def best_pick(question: Question, part: Part, given: Reply) -> Hand:
    """The best hand, made from the learner's own cards as far as it can be."""
    readings = part.rules.half(part.id).ranking.readings(question.seats[0])
    return nearest(readings, given or ())


class Pick(HalvesDrill):
    number = 3
    id = "pick"
    name = "Pick the cards that play"
    skill = "Reading hands"
    keys = ("half",)

    def refusal(self, rules: Game) -> str | None:
        return None if pickable(rules) else f"all five cards play in {rules.name}, so there is nothing to pick"

    def seat_counts(self, rules: Game) -> range:
        return range(1, 2)

    def check(self, question: Question) -> None:
        halves = [half.id for half in pickable(question.rules)]
        if question.half not in halves:
            raise Refused(f'"half" must be {listed(halves, "or")}')
        if len(question.seats) != 1 or question.common:
            raise Refused("a pick is made from one seat's own cards")
        check_whole_hands(question)

    def parts(self, question: Question) -> tuple[Part, ...]:
        assert question.half
        return (Part(question.half, capital(question.half), Kind.CARDS, question.rules, cards=question.seats[0]),)

    def solve(self, question: Question, part: Part, rules: Game) -> Sequence[Cards]:
        return [tuple(sorted(hand.cards)) for hand in rules.half(part.id).ranking.readings(question.seats[0])]

    def compare(self, question: Question, marked: PartVerdict) -> Comparison:
        half = marked.part.rules.half(marked.part.id)
        ranking = half.ranking
        given = marked.given or ()
        best = best_pick(question, marked.part, given)
        believed = believed_ranking(marked, half)
        plain = Comparison(ranking, question.holdings, {1: best}, (1,), loser=None, believed=believed, half=half)
        if not given or set(given) == set(best.cards):
            return plain
        if is_a_hand(ranking, given):
            in_order = ranking.read(given).cards
        else:
            in_order = tuple(sorted(given, key=ranking.ace.order, reverse=True))
        return with_seen(plain, (1,), marked._replace(reading=Reading(1, in_order)))

    def reads(self, rules: Game) -> object:
        return pickable(rules)
