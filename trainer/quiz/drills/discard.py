"""What to throw away. Each keep is marked as the best, as close to it, or as a mistake, and only a mistake is wrong."""

from collections.abc import Iterable, Mapping, Sequence
from enum import Enum
from functools import lru_cache
from itertools import combinations

from trainer.engine.cards import Card, Cards
from trainer.engine.errors import Refused
from trainer.engine.game import STANDARD, Game, Stud
from trainer.engine.odds.drawing import to_keep
from trainer.engine.odds.yardstick import DEALS, OPPONENTS, worth_of
from trainer.quiz.drills.keeping import is_made, looks_sensible, useless_cards
from trainer.quiz.drills.own_hand import OwnHandDrill
from trainer.quiz.model.question import Kind, Part, Question
from trainer.quiz.model.search import Search, finish

AS_GOOD = 0.005
"""Sampling cannot tell apart two keeps whose shares of the pot are this near."""
CLOSE = 0.03
"""A keep is a mistake if it wins more than this much less of the pot than the best."""
ROUGH_DEALS = 2_048
ROUGH_DOUBT = 0.03
"""Every keep first gets a rough figure, which is out by less than this. Those far behind need no better."""
FEWER_OPPONENTS = 4_000
PREDICTED = 0.02
"""A wrong rule is weighed only roughly and against fewer opponents, and predicts the keeps this near to its best."""


class KeepMark(Enum):
    BEST = "best"
    CLOSE = "close"
    MISTAKE = "mistake"


def draws_left(question: Question) -> int:
    return 1 if question.game.is_stud else question.game.form.rounds - 1 - question.draws


def without(question: Question, cards: Cards) -> Cards:
    """The rest of the hand: what is kept if these are thrown, or thrown if these are kept."""
    return tuple(sorted(card for card in question.seats[0] if card not in cards))


def _door_card(question: Question) -> Card | None:
    return question.seats[0][-1] if question.game.is_stud else None


def _choices(question: Question) -> list[Cards]:
    held = question.seats[0]
    if question.game.is_stud:
        return [tuple(sorted((*two, held[-1]))) for two in combinations(held[:-1], 2)]
    return [kept for count in range(len(held) + 1) for kept in combinations(sorted(held), count)]


def _tempting(question: Question) -> list[Cards]:
    door_card = _door_card(question)
    choices = _choices(question)
    return [kept for kept in choices if looks_sensible(question.rules, kept, without(question, kept), door_card)]


def _share(question: Question, rules: Game, kept: Cards, deals: int = DEALS) -> Search[float]:
    opponents = OPPONENTS if rules == question.rules else FEWER_OPPONENTS
    found = yield from worth_of(rules, kept, draws_left(question), without(question, kept), deals, opponents)
    return found.share


def worth(question: Question, kept: Cards) -> float:
    """The share of the pot that these kept cards win against the yardstick's opponent."""
    return finish(_share(question, question.rules, kept))


def _useless(question: Question, rules: Game, kept: Cards) -> Cards:
    return useless_cards(rules, kept, _door_card(question))


def _near_the_top(shares: Mapping[Cards, float], margin: float) -> dict[Cards, float]:
    least = max(shares.values()) - margin
    return {kept: shares[kept] for kept in sorted(shares, key=lambda kept: -shares[kept]) if shares[kept] >= least}


def _shares(question: Question, rules: Game, keeps: Iterable[Cards], deals: int) -> Search[dict[Cards, float]]:
    shares = {}
    for kept in keeps:
        shares[kept] = yield from _share(question, rules, kept, deals)
        yield
    return shares


@lru_cache(maxsize=256)
def _weighed(question: Question, rules: Game) -> dict[Cards, float]:
    """A place for what `_good_keeps` finds, which is empty until a search for it has finished."""
    return {}


def _good_keeps(question: Question, rules: Game) -> Search[Mapping[Cards, float]]:
    """The keeps that are best or close under these rules, the best first, each with its share of the pot."""
    found = _weighed(question, rules)
    if found:
        return found
    shares = yield from _shares(question, rules, _choices(question), ROUGH_DEALS)
    margin = PREDICTED
    if rules == question.rules:
        shares = yield from _shares(question, rules, _near_the_top(shares, CLOSE + ROUGH_DOUBT), DEALS)
        margin = CLOSE
    # A useless card is excused only if the best keep has one too, as where two bad hole cards must stay.
    useless = {kept: len(_useless(question, rules, kept)) for kept in _near_the_top(shares, margin + AS_GOOD)}
    excused = min(useless[kept] for kept in _near_the_top(shares, AS_GOOD))
    found.update(_near_the_top({kept: shares[kept] for kept in useless if useless[kept] <= excused}, margin))
    return found


def best_keep(question: Question) -> Cards:
    return next(iter(finish(_good_keeps(question, question.rules))))


def nearest_best_keep(question: Question, kept: Cards) -> Cards:
    """Of the keeps that are as good as any, the one that differs least from this one."""
    best = _near_the_top(finish(_good_keeps(question, question.rules)), AS_GOOD)
    return min(best, key=lambda each: len(set(each) ^ set(kept)))


def judgement_call(question: Question) -> Cards | None:
    """Breaking a weak made hand to draw one card depends on what the others do, so it is never a mistake."""
    held = question.seats[0]
    if question.game.is_stud or not is_made(question.rules.halves[0].ranking, held):
        return None
    kept = to_keep(question.rules, held, draws_left=2)
    return tuple(sorted(kept)) if len(kept) == len(held) - 1 else None


def mark_of(question: Question, thrown: Cards) -> KeepMark:
    """How good it is to throw these cards away. This is quick once the question has been prepared."""
    kept = without(question, thrown)
    good = finish(_good_keeps(question, question.rules))
    if kept in good:
        return KeepMark.BEST if good[kept] >= max(good.values()) - AS_GOOD else KeepMark.CLOSE
    return KeepMark.CLOSE if kept == judgement_call(question) else KeepMark.MISTAKE


def wasted_cards(question: Question, kept: Cards) -> Cards:
    """The cards that make this keep a mistake whatever it is worth, because they can help neither half."""
    useless = _useless(question, question.rules, kept)
    excused = _useless(question, question.rules, best_keep(question))
    if len(useless) <= len(excused) or mark_of(question, without(question, kept)) is not KeepMark.MISTAKE:
        return ()
    return tuple(card for card in useless if card not in excused)


def finds_a_mistake(question: Question) -> Search[bool]:
    """Whether some choice that looks sensible is a mistake. If none is, the discard is not worth asking about."""
    tempting = _tempting(question)
    if tempting:
        yield from _good_keeps(question, question.rules)
    return any(mark_of(question, without(question, kept)) is KeepMark.MISTAKE for kept in tempting)


def _worth_showing(question: Question) -> Search[Mapping[Cards, float]]:
    good = yield from _good_keeps(question, question.rules)
    broken = judgement_call(question)
    keeps = [*good, *_tempting(question), *([broken] if broken else [])]
    shares = yield from _shares(question, question.rules, keeps, DEALS)
    return dict(sorted(shares.items(), key=lambda pair: (pair[0] not in good, -pair[1])))


def ranked_keeps(question: Question) -> Mapping[Cards, float]:
    """The keeps that are good or tempting, the best first, each with its share of the pot."""
    return finish(_worth_showing(question))


class Discard(OwnHandDrill):
    """In stud the hand's last card is the door card."""

    number = 17
    id = "discard"
    has_cards_to_come = True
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
        return _worth_showing(question) if rules == question.rules else _good_keeps(question, rules)

    def solve(self, question: Question, part: Part, rules: Game) -> Sequence[Cards]:
        good = list(finish(_good_keeps(question, rules)))
        if rules == question.rules and (broken := judgement_call(question)) and broken not in good:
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
