"""Pay the pot: halves, quarters, odd chips and side pots."""

from collections.abc import Sequence
from dataclasses import replace

from trainer.engine.errors import Refused
from trainer.engine.game import Game
from trainer.engine.rules.odd_chips import allowed_totals
from trainer.engine.rules.order import clockwise
from trainer.engine.rules.pots import Payout
from trainer.engine.rules.showdown import outcomes, rule_half
from trainer.phrases import seat_words
from trainer.quiz.drills.comparison import Comparison, compare_half
from trainer.quiz.drills.drill import Drill
from trainer.quiz.drills.validity import check_amounts, check_mid_hand, check_whole_hands
from trainer.quiz.model.marks import PartVerdict
from trainer.quiz.model.question import Answer, Kind, Part, Question

POTS_BUILT = "pots"
"""The key under which an answer can record the pots that were built on the way, the main pot first."""
KILLED = "killed"
"""The key under which an answer can record the seats whose hands were killed."""


def payout(question: Question, rules: Game) -> Payout:
    if len(question.live) == 1:  # Nobody called, so there is no showdown.
        return Payout((), dict.fromkeys(question.live, sum(question.put_in)))
    return rules.pots.pay(rules.halves, question.holdings, question.put_in, question.button_seat, question.chip)


def payout_is_graded(question: Question) -> bool:
    awards = payout(question, question.rules).awards
    order = clockwise(question.button_seat + 1, len(question.seats))
    return all(question.rules.pots.is_graded(award, question.holdings, order) for award in awards)


def losers(question: Question) -> tuple[int, ...]:
    """The live seats that win no part of any pot."""
    shares = [share for award in payout(question, question.rules).awards for share in award.shares]
    return tuple(seat for seat in question.live if shares and not any(seat in share.paid for share in shares))


def _check_put_in(question: Question) -> None:
    put_in = question.put_in
    if len(put_in) != len(question.seats):
        example = ", ".join(["100"] * len(question.seats))
        fix = f'write what each put in under "put_in", as in {example}'
        raise Refused(f"paying a pot takes an amount for each of the {len(question.seats)} seats, not a total: {fix}")
    check_amounts(question, put_in)
    most = max(put_in[seat - 1] for seat in question.live)
    if over := [seat for seat in sorted(question.out) if put_in[seat - 1] > most]:
        raise Refused(f"seat {over[0]} cannot have folded after putting in more than any live seat")


class PayThePot(Drill):
    number = 5
    id = "payout"
    name = "Pay the pot"
    also_called = ("Split the pot",)
    skill = "Paying the pot"
    keys = ("put_in", "stakes", "chip", "swept")
    also_diagnoses = ("showdown",)

    def check(self, question: Question) -> None:
        _check_put_in(question)
        if broke := [seat for seat in question.live if not question.put_in[seat - 1]]:
            raise Refused(f"{seat_words(broke)} cannot be in the hand with nothing put in")
        if len(question.live) > 1:
            check_whole_hands(question)

    def parts(self, question: Question) -> tuple[Part, ...]:
        return (Part("paid", "Paid", Kind.CHIPS, question.rules),)

    def solve(self, question: Question, part: Part, rules: Game) -> Sequence[tuple[int, ...]]:
        return (payout(question, rules).totals(len(question.seats)),)

    def also_right(self, question: Question, part: Part) -> Sequence[tuple[int, ...]]:
        rules = question.rules
        if rules.pots.odd_half == "high":  # WSOP 153 also sends it by position, in a mix of button games.
            return self.solve(question, part, replace(rules, pots=replace(rules.pots, odd_half=None)))
        return sorted(allowed_totals(rules.pots, payout(question, rules), question.holdings, len(question.seats)))

    def compare(self, question: Question, marked: PartVerdict) -> Comparison | None:
        """The first half of a pot that the wrong rule gives to other seats."""
        rules = question.rules
        believed = marked.believed
        if believed is None:
            return None
        for award in payout(question, rules).awards:
            holdings = {seat: question.holdings[seat] for seat in award.pot.seats}
            for half in rules.halves:
                result = rule_half(rules.halves, half, holdings)
                for chosen in outcomes(believed.halves, believed.half(half.id), holdings):
                    if chosen != result.winners:
                        return compare_half(result, holdings, chosen, marked)
        return None

    def is_worked_rightly(self, question: Question, answer: Answer) -> bool:
        """An uncalled bet may be swept into a pot of its own, on its way back."""
        awards, returned = payout(question, question.rules)
        pots = tuple(award.pot.chips for award in awards)
        if KILLED in answer and answer[KILLED] != losers(question):
            return False
        if not awards or POTS_BUILT not in answer:
            return True
        return answer[POTS_BUILT] in (pots, (*pots, *returned.values()))

    def house_rules(self, question: Question) -> tuple[str, ...]:
        return (*question.game.own_house_rules, "stud-odd-chip", "draw-odd-chip")


def bettors(question: Question) -> dict[int, int]:
    """The live seats with chips in front of them, and how many."""
    return {seat: question.put_in[seat - 1] for seat in question.live if question.put_in[seat - 1]}


def needs_a_side_pot(question: Question) -> bool:
    bets = sorted(bettors(question).values())
    return len(bets) > 2 and bets[0] < bets[-1] and bets[-2] == bets[-1]


class SidePot(Drill):
    """`put_in` is what lies in front of each seat as a betting round ends."""

    number = 24
    id = "side-pot"
    name = "Cut a side pot"
    skill = "Paying the pot"
    keys = ("street", "put_in", "stakes", "chip")

    def seat_counts(self, rules: Game) -> range:
        return range(3, rules.form.max_seats + 1)

    def check(self, question: Question) -> None:
        check_mid_hand(question)
        _check_put_in(question)
        if not needs_a_side_pot(question):
            raise Refused("a side pot needs a live seat that is short, and two that have each bet the most")

    def parts(self, question: Question) -> tuple[Part, ...]:
        return (Part("amount", "Side pot", Kind.AMOUNT, question.rules),)

    def solve(self, question: Question, part: Part, rules: Game) -> Sequence[int]:
        return (rules.pots.side_pot(question.put_in, bettors(question)),)
