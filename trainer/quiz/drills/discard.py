"""What to throw away. Only a choice that is clearly worse by the yardstick is wrong."""

from collections.abc import Mapping, Sequence
from itertools import combinations

from trainer.engine.cards import Cards
from trainer.engine.errors import Refused
from trainer.engine.game import STANDARD, Game, Stud
from trainer.engine.odds.drawing import to_keep
from trainer.engine.odds.yardstick import DEALS, OPPONENTS, worth_of
from trainer.quiz.drills.own_hand import OwnHandDrill
from trainer.quiz.model.question import Kind, Part, Question
from trainer.quiz.model.search import Search, finish

CLEARLY_WORSE = 0.08
"""A keep is wrong if it wins this much less of the pot than the best. Sampling moves that by about 0.015."""
WORTH_SHOWING = 0.15
AS_GOOD = 0.03
ROUGH_DEALS = 1_024
FEWER_OPPONENTS = 5_000


def draws_left(question: Question) -> int:
    return 1 if question.game.is_stud else question.game.form.rounds - 1 - question.draws


def without(question: Question, cards: Cards) -> Cards:
    """The rest of the hand: what is kept if these are thrown, or thrown if these are kept."""
    return tuple(sorted(card for card in question.seats[0] if card not in cards))


def _choices(question: Question) -> list[Cards]:
    held = question.seats[0]
    if question.game.is_stud:
        return [tuple(sorted((*two, held[-1]))) for two in combinations(held[:-1], 2)]
    return [kept for count in range(len(held) + 1) for kept in combinations(sorted(held), count)]


def _share(question: Question, rules: Game, kept: Cards, deals: int = DEALS) -> Search[float]:
    opponents = OPPONENTS if rules is question.rules else FEWER_OPPONENTS
    found = yield from worth_of(rules, kept, draws_left(question), without(question, kept), deals, opponents)
    return found.share


def _weigh(question: Question, rules: Game) -> Search[Mapping[Cards, float]]:
    shares = dict.fromkeys(_choices(question), 0.0)
    stages = [(ROUGH_DEALS, AS_GOOD)]
    if rules is question.rules:
        stages = [(deals, 1 if rules.is_stud else WORTH_SHOWING) for deals in (ROUGH_DEALS, DEALS)]
    for deals, margin in stages:
        for kept in shares:
            shares[kept] = yield from _share(question, rules, kept, deals)
        shares = {kept: share for kept, share in shares.items() if share >= max(shares.values()) - margin}
    return dict(sorted(shares.items(), key=lambda pair: -pair[1]))


def ranked_keeps(question: Question) -> Mapping[Cards, float]:
    """The keeps, the best first, each with its share of the pot. In a draw game the worst are left out."""
    return finish(_weigh(question, question.rules))


def worth(question: Question, kept: Cards) -> float:
    return finish(_share(question, question.rules, kept))


def judgement_call(question: Question) -> Cards | None:
    """Breaking a weak hand to draw one card depends on what the others do, so it is never wrong."""
    held = question.seats[0]
    kept = to_keep(question.rules, held, draws_left=2)
    draws_one = not question.game.is_stud and len(kept) == len(held) - 1
    return tuple(sorted(kept)) if draws_one else None


class Discard(OwnHandDrill):
    """In stud the hand's last card is the door card."""

    number = 17
    id = "discard"
    name = "What do you keep?"

    def refusal(self, rules: Game) -> str | None:
        if isinstance(rules.form, Stud) and rules.form.deal is STANDARD:
            return f"{rules.name} has discards only in the Super and Pineapple deals"
        return super().refusal(rules) if rules.has_qualifier else None

    def sizes(self, rules: Game) -> range:
        return range(rules.form.first_cards, rules.form.first_cards + 1)

    def check(self, question: Question) -> None:
        super().check(question)
        if draws_left(question) < 1:
            raise Refused(f'"draws" is 0 to {question.game.form.rounds - 2} while a draw is to come')

    def parts(self, question: Question) -> tuple[Part, ...]:
        held = question.seats[0]
        if question.game.is_stud:
            return (Part("thrown", "Thrown", Kind.SUBSET, question.rules, cards=held[:-1], needed=len(held) - 3),)
        return (Part("thrown", "Thrown", Kind.SUBSET, question.rules, cards=held, none_words="Stand pat"),)

    def prepare(self, question: Question, rules: Game) -> Search[object]:
        return _weigh(question, rules)

    def solve(self, question: Question, part: Part, rules: Game) -> Sequence[Cards]:
        worths = finish(_weigh(question, rules))
        good = [kept for kept, share in worths.items() if share >= max(worths.values()) - CLEARLY_WORSE]
        if rules is question.rules and (broken := judgement_call(question)) and broken not in good:
            good.append(broken)
        return [without(question, kept) for kept in good]

    def can_change(self, question: Question, part: Part, games: Sequence[Game]) -> bool:
        """Weighing is slow, so it is done only for a wrong rule that reads the hand otherwise as it stands."""
        held = question.seats[0]
        return any(
            wrong.ranking.value(held) != true.ranking.value(held)
            for game in games
            for wrong, true in zip(game.halves, part.rules.halves, strict=True)
        )
