"""The showdown from one seat: which halves are yours, or do you muck?"""

from collections.abc import Sequence
from itertools import compress, product

from trainer.engine.errors import Refused
from trainer.engine.game import Game
from trainer.engine.rules.showdown import Seats
from trainer.quiz.drills.drill import Drill
from trainer.quiz.drills.own_hand import OwnHandDrill, halves_in, which_halves
from trainer.quiz.drills.showdown import Showdown, half_result
from trainer.quiz.model.question import Choice, Kind, Part, Question

SHOWDOWN = Showdown()


def seats_meant(question: Question, half_id: str, claim: str | None) -> Seats:
    """The winners of this half that a claim implies: the true ones, wherever it agrees with them."""
    assert question.you
    result = half_result(question, question.rules, half_id)
    if claim is None or (half_id in halves_in(question.rules, claim)) == (question.you in result.winners):
        return result.winners
    if question.you not in result.winners:
        return (question.you,)
    return (min((seat for seat in result.hands if seat != question.you), key=lambda seat: result.hands[seat].value),)


class Claim(Drill):
    number = 18
    id = "claim"
    name = "Show or muck?"
    skill = OwnHandDrill.skill
    keys = ("you",)
    also_diagnoses = ("showdown",)

    def refusal(self, rules: Game) -> str | None:
        unwon = any(half.qualifier for half in rules.halves)
        return f"a half of {rules.name} can go unwon, so this is not asked of it" if unwon else None

    def seat_counts(self, rules: Game) -> range:
        return range(2, 3)

    def check(self, question: Question) -> None:
        SHOWDOWN.check(question)
        if question.you not in question.live:
            raise Refused('this question needs "you", a seat that has not folded')

    def parts(self, question: Question) -> tuple[Part, ...]:
        rules = question.rules
        choices = [Choice("yes", "Show it: it wins or ties"), Choice("no", "Muck it")]
        if rules.is_split:
            only = (Choice(half.id, f"Show it, for the {half.id}") for half in rules.halves)
            choices = [Choice("both", "Show it, for both halves"), *only, Choice("neither", "Muck it")]
        return (Part("claim", "Claim", Kind.CHOICE, rules, tuple(choices)),)

    def solve(self, question: Question, part: Part, rules: Game) -> Sequence[str]:
        winners = [filter(None, SHOWDOWN.solve(question, half, rules)) for half in SHOWDOWN.parts(question)]
        ids = [half.id for half in rules.halves]
        yours = (list(compress(ids, (question.you in seats for seats in won))) for won in product(*winners))
        return list(dict.fromkeys(which_halves(rules, halves) for halves in yours))

    def house_rules(self, question: Question) -> tuple[str, ...]:
        return question.game.own_house_rules

    def reads(self, rules: Game) -> object:
        return rules.halves
