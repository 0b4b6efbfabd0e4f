"""The showdown from one seat: which halves are yours, or do you muck?"""

from collections.abc import Sequence
from itertools import product

from trainer.engine.errors import Refused
from trainer.engine.game import Game
from trainer.engine.rules.showdown import Seats
from trainer.quiz.drills.drill import HalvesDrill
from trainer.quiz.drills.own_hand import OwnHandDrill, halves_in, which_halves
from trainer.quiz.drills.showdown import Showdown, half_result
from trainer.quiz.model.question import Choice, Kind, Part, Question

SHOWDOWN = Showdown()


def seats_meant(question: Question, half_id: str, claim: str | None) -> Seats:
    """The winners of this half that a claim implies: the true ones, wherever the claim agrees with them."""
    assert question.you
    result = half_result(question, question.rules, half_id)
    if claim is None:
        return result.winners
    is_claimed = half_id in halves_in(question.rules, claim)
    is_won = question.you in result.winners
    if is_claimed == is_won:
        return result.winners
    if is_claimed:
        return (question.you,)
    rivals = [seat for seat in result.hands if seat != question.you]
    return (min(rivals, key=lambda seat: result.hands[seat].value),)


class Claim(HalvesDrill):
    number = 18
    id = "claim"
    name = "Show or muck?"
    skill = OwnHandDrill.skill
    keys = ("you",)
    also_diagnoses = ("showdown",)

    def refusal(self, rules: Game) -> str | None:
        return f"a half of {rules.name} can go unwon, so this is not asked of it" if rules.has_qualifier else None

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
        claims = []
        for outcome in product(*winners):
            yours = [half.id for half, seats in zip(rules.halves, outcome, strict=True) if question.you in seats]
            claims.append(which_halves(rules, yours))
        return list(dict.fromkeys(claims))
