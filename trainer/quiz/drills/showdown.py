"""Who wins each half: plainly, under two games, and after a miscall."""

from collections.abc import Sequence
from functools import lru_cache

from trainer.engine.cards import unsuited
from trainer.engine.errors import Refused
from trainer.engine.game import Game
from trainer.engine.games import relatives
from trainer.engine.house import as_played
from trainer.engine.rules.showdown import Half, HalfResult, Holdings, Seats, contenders, outcomes, rule_half
from trainer.phrases import capital, listed
from trainer.quiz.drills.comparison import Comparison, compare_half
from trainer.quiz.drills.drill import HalvesDrill
from trainer.quiz.drills.validity import check_contested, check_whole_hands
from trainer.quiz.model.marks import PartVerdict
from trainer.quiz.model.question import Answer, Call, Kind, Part, Question, Slip


@lru_cache(maxsize=64)
def half_result(question: Question, rules: Game, half_id: str) -> HalfResult:
    return rule_half(rules.halves, rules.half(half_id), question.holdings)


def half_asked(question: Question, part: Part) -> Half:
    """Where two games are compared, each part is a game, and the question names the half."""
    return part.rules.half(question.half or part.id)


def part_result(question: Question, part: Part) -> HalfResult:
    return half_result(question, part.rules, half_asked(question, part).id)


def is_shared(question: Question) -> bool:
    """Whether everyone shares the pot, because nobody qualifies."""
    return not any(contenders(question.rules.halves, half, question.holdings) for half in question.rules.halves)


def called_half(rules: Game) -> Half:
    """Players announce their low, where the game has one."""
    return next((half for half in rules.halves if half.id == "low"), rules.halves[0])


def call_of(question: Question) -> Call:
    assert question.called
    return question.called


class Showdown(HalvesDrill):
    number = 0
    id = "showdown"
    name = "Who wins"
    also_called = ("Winner", "Winners", "Who won", "Who wins the pot", "Who scoops")
    skill = "Reading hands"
    keys: tuple[str, ...] = ("half",)
    answers_by_part = True

    def check(self, question: Question) -> None:
        check_contested(question)
        check_whole_hands(question)
        halves = [half.id for half in question.game.halves]
        if question.half not in (*halves, None):
            raise Refused(f'"half" must be {listed(halves, "or")}')

    def parts(self, question: Question) -> tuple[Part, ...]:
        halves = (half for half in question.rules.halves if question.half in (half.id, None))
        return tuple(Part(half.id, capital(half.id), Kind.SEATS, question.rules) for half in halves)

    def holdings(self, question: Question, rules: Game) -> Holdings:
        return question.holdings

    def solve(self, question: Question, part: Part, rules: Game) -> Sequence[Seats]:
        half = rules.half(half_asked(question, part).id)
        holdings = self.holdings(question, rules)
        found = outcomes(rules.halves, half, holdings)
        if found != [()]:
            return found
        # Nobody qualifies. Naming whoever takes the half instead is right too.
        other_half = next(other for other in rules.halves if other is not half)
        takers = outcomes(rules.halves, other_half, holdings)
        if takers == [()]:
            takers = [tuple(holdings)]
        return [(), *takers]

    def compare(self, question: Question, marked: PartVerdict) -> Comparison:
        return compare_half(part_result(question, marked.part), question.holdings, marked.given or (), marked)

    def can_change(self, question: Question, part: Part, games: Sequence[Game]) -> bool:
        half = half_asked(question, part)
        return any(game.half(half.id) != half or game.has_qualifier for game in games)

    def is_consistent(self, slip: Slip, answer: Answer) -> bool:
        """A belief that this half goes to the other's winner fits only an answer with the same seats for both."""
        halves = slip.believed.halves
        half = slip.believed.half(half_asked(slip.question, slip.part).id)
        if slip.given and not contenders(halves, half, slip.question.holdings):
            if all(each.id in answer for each in halves):
                return all(answer[each.id] == slip.given for each in halves)
            return slip.part.rules.has_qualifier  # There it is the true rule.
        return True


class Plaque(Showdown):
    """One half of the same cards, under two games."""

    number = 4
    id = "plaque"
    name = "Check the plaque"
    keys = ("versus", "half")
    also_diagnoses = ("showdown",)

    def refusal(self, rules: Game) -> str | None:
        return None if relatives(rules) else f"no other game is dealt and split like {rules.name}"

    def check(self, question: Question) -> None:
        others = relatives(question.game)
        if question.versus not in others:
            raise Refused(f'"versus" must be {listed((game.id for game in others), "or")}')
        if question.half is None:
            raise Refused('this question needs the "half" to compare')
        super().check(question)

    def parts(self, question: Question) -> tuple[Part, ...]:
        assert question.versus
        games = (question.rules, as_played(question.versus, question.house, question.deal))
        return tuple(Part(rules.id, rules.name, Kind.SEATS, rules) for rules in games)

    def house_rules(self, question: Question) -> tuple[str, ...]:
        return tuple(rule for part in self.parts(question) for rule in part.rules.own_house_rules)


class Miscall(Showdown):
    """A player announces one hand, and the cards say another."""

    number = 13
    id = "miscall"
    name = "Miscalled hands"
    skill = "Procedure"
    keys = ("called",)
    also_diagnoses = ("showdown",)

    def check(self, question: Question) -> None:
        super().check(question)
        size = min(question.game.form.cards, 5)
        if not question.called or question.called.seat not in question.live:
            raise Refused('a miscall needs "called", with a live "seat" and the "hand" that it announces')
        if len(set(question.called.ranks)) != size or len(question.called.ranks) != size:
            raise Refused(f"the hand that is called needs {size} different ranks")

    def parts(self, question: Question) -> tuple[Part, ...]:
        return tuple(part for part in super().parts(question) if part.id == called_half(question.rules).id)

    def holdings(self, question: Question, rules: Game) -> Holdings:
        seat, ranks = call_of(question)
        held = question.holdings[seat]
        key_card = called_half(rules).key_card
        key_cards = key_card.among(held) if key_card else ()
        announced = (*unsuited(ranks), *key_cards)
        return {**question.holdings, seat: rules.floor.cards_that_count(held, announced)}

    def can_change(self, question: Question, part: Part, games: Sequence[Game]) -> bool:
        return any(game.floor != part.rules.floor for game in games) or super().can_change(question, part, games)

    def reads(self, rules: Game) -> object:
        return rules.floor
