"""What it costs to call or raise, which bet applies, and whether a raise is open."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

from trainer.engine.errors import Refused
from trainer.engine.game import Game
from trainer.engine.play.table import open_betting
from trainer.engine.rewrite import setting
from trainer.engine.rules.betting import Betting, Limit, Stakes
from trainer.quiz.drills.drill import Drill
from trainer.quiz.drills.validity import check_amounts, check_mid_hand
from trainer.quiz.model.question import Choice, Kind, Part, Question, Reply


def stakes_of(question: Question) -> Stakes:
    assert question.stakes
    return question.stakes


def replay(question: Question, rules: Game) -> Betting:
    """The round after the question's actions. A wrong rule changes the amounts, but not whose turn it is."""
    betting = reduce(Betting.after, question.actions, open_betting(rules, question.table, stakes_of(question)))
    if rules is question.rules:
        return betting
    return replace(betting, waiting=betting_now(question).waiting)


def betting_now(question: Question) -> Betting:
    return replay(question, question.rules)


def check_round(question: Question) -> Betting:
    """Refuse a betting round that cannot be, and return its state after the actions."""
    check_mid_hand(question)
    stakes = question.stakes
    if not stakes or not 0 < stakes.small < stakes.big:
        raise Refused('this question needs "stakes", with a "small" bet and a larger "big" one')
    if question.game.is_stud and not 0 < stakes.bring_in < stakes.small:
        example = "small=20; big=40; bring_in=5"
        raise Refused(f'the "stakes" of a stud game need a "bring_in" that is less than the small bet, as in {example}')
    if not question.game.is_stud and stakes.small % 2:
        raise Refused("the small bet must be even, since the small blind is half of it")
    if question.out and not question.round_number:
        raise Refused('nobody is "out" before the first round: list its folds in "actions"')
    small_blind = 0 if question.game.is_stud else stakes.small // 2
    check_amounts(question, (*stakes, small_blind, *(action.total for action in question.actions)))
    betting = open_betting(question.rules, question.table, stakes)
    for action in question.actions:
        betting.check(action)
        betting = betting.after(action)
    return betting


class BettingDrill(Drill):
    skill = "Betting"
    keys: tuple[str, ...] = ("street", "stakes", "chip", "actions")
    also_diagnoses = ("to-call", "raise-to", "bet-size", "may-raise")
    why_not = "faces no bet"
    """What is said of the seat to act when `can_ask` is false."""

    @abstractmethod
    def can_ask(self, betting: Betting) -> bool:
        """Whether this question can be asked about the seat that is next to act."""

    def is_worth_asking(self, betting: Betting) -> bool:
        return betting.graded and self.can_ask(betting)

    def check(self, question: Question) -> None:
        betting = check_round(question)
        if not betting.waiting:
            raise Refused("the betting round is over, so nobody is to act")
        if not self.can_ask(betting):
            raise Refused(f'"{self.id}" cannot be asked here: seat {betting.seat} {self.why_not}')

    def parts(self, question: Question) -> tuple[Part, ...]:
        return (Part("amount", "Amount", Kind.AMOUNT, question.rules),)

    def also_right(self, question: Question, part: Part) -> Sequence[Reply]:
        if betting_now(question).graded:
            return ()
        return self.solve(question, part, setting(Limit, short_completion_is_a_bet=False)(question.rules))


class ToCall(BettingDrill):
    number = 7
    id = "to-call"
    name = "What it costs to call"
    keys = (*BettingDrill.keys, "you")
    why_not = "has nothing to call"

    def can_ask(self, betting: Betting) -> bool:
        return betting.to_call > 0

    def solve(self, question: Question, part: Part, rules: Game) -> Sequence[int]:
        return (replay(question, rules).to_call,)

    def also_right(self, question: Question, part: Part) -> Sequence[Reply]:
        """WSOP 154 and 221 ask for the whole bring-in or blind, and do not speak of the last seat with chips."""
        betting = betting_now(question)
        if betting.level < betting.forced:
            return (betting.forced - betting.chips[betting.seat - 1],)
        return super().also_right(question, part)


class RaiseTo(BettingDrill):
    number = 8
    id = "raise-to"
    name = "What a raise makes it"
    why_not = "may not raise"

    def can_ask(self, betting: Betting) -> bool:
        return betting.may_raise

    def is_worth_asking(self, betting: Betting) -> bool:
        return super().is_worth_asking(betting) and betting.level > 0 and not betting.faces_short_all_in

    def solve(self, question: Question, part: Part, rules: Game) -> Sequence[int]:
        return (replay(question, rules).raise_to,)


class BetSize(BettingDrill):
    number = 6
    id = "bet-size"
    name = "Small bet or big"

    def can_ask(self, betting: Betting) -> bool:
        return True

    def is_worth_asking(self, betting: Betting) -> bool:
        return not betting.closed_to

    def parts(self, question: Question) -> tuple[Part, ...]:
        stakes = stakes_of(question)
        choices = (
            Choice("small", f"The small bet, {stakes.small:,}"),
            Choice("big", f"The big bet, {stakes.big:,}"),
        )
        return (Part("bet", "Bet", Kind.CHOICE, question.rules, choices),)

    def solve(self, question: Question, part: Part, rules: Game) -> Sequence[str]:
        return ("small" if replay(question, rules).bet == stakes_of(question).small else "big",)


class MayRaise(BettingDrill):
    number = 9
    id = "may-raise"
    name = "Capped or reopened"

    def can_ask(self, betting: Betting) -> bool:
        return betting.level > 0

    def is_worth_asking(self, betting: Betting) -> bool:
        # A fresh player may complete a short all-in (WSOP 133), and it would be unfair to ask if that is a raise.
        fresh_over_short = betting.faces_short_all_in and betting.seat not in betting.closed_to
        return super().is_worth_asking(betting) and len(betting.able) > 1 and not fresh_over_short

    def parts(self, question: Question) -> tuple[Part, ...]:
        no = "No, only a check" if betting_now(question).is_option else "No, only a call or a fold"
        choices = Choice("yes", "Yes, a raise is open"), Choice("no", no)
        return (Part("raise", "Raise", Kind.CHOICE, question.rules, choices),)

    def solve(self, question: Question, part: Part, rules: Game) -> Sequence[str]:
        return ("yes" if replay(question, rules).may_raise else "no",)

    def house_rules(self, question: Question) -> tuple[str, ...]:
        return ("raises",)
