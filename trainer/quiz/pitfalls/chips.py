"""Pitfalls in paying the pot and in the betting."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from trainer.engine.cards import Card, Cards
from trainer.engine.game import Game
from trainer.engine.rewrite import rewrite
from trainer.engine.rules.betting import Betting, Limit, Stakes, Verb
from trainer.engine.rules.pots import OddChip, Pot, Pots, Share, divide
from trainer.engine.rules.showdown import Half, Holdings, Seats
from trainer.quiz.model.pitfall import Bait, Distortion, Pitfall, instead, where

PAYOUT = ("payout",)


class OtherHalf(Pots):
    def half_with_odd_chip(self, won: dict[Half, Seats], order: Seats) -> Half:
        right = super().half_with_odd_chip(won, order)
        return next(half for half in won if half is not right)


class HighestOfSeven(Pots):
    def claim_cards(self, half: Half, cards: Cards) -> list[Card]:
        return sorted(cards, key=half.ranking.ace.order, reverse=True)


class EqualShares(Pots):
    def split(self, halves: Sequence[Half], holdings: Holdings, chips: int, order: Seats) -> tuple[Share, ...]:
        shares = super().split(halves, holdings, chips, order)
        winners = dict.fromkeys(seat for share in shares for seat in share.paid)
        nobody_wins_twice = len(winners) == sum(len(share.paid) for share in shares)
        is_already_equal = len(shares) == 1 or (nobody_wins_twice and len(winners) <= 2)
        return shares if is_already_equal else (divide(shares[0].half, chips, list(winners)),)


class OnePot(Pots):
    def build(self, put_in: Sequence[int], live: Collection[int]) -> list[Pot]:
        return [Pot(sum(put_in), tuple(live))]


class OneShareAside(Pots):
    def side_pot(self, bets: Sequence[int], live: Collection[int]) -> int:
        return max(bets) - min(bets[seat - 1] for seat in live)


class FoldedChipsToMain(Pots):
    def side_pot(self, bets: Sequence[int], live: Collection[int]) -> int:
        return super().side_pot([chips if seat in live else 0 for seat, chips in enumerate(bets, 1)], live)


class CompletionRaises(Limit):
    def is_a_post(self, verb: Verb, total: int, forced: int) -> bool:
        return verb is not Verb.BRING_IN and super().is_a_post(verb, total, forced)


class OpenPairDoubles(Limit):
    def bet(self, stakes: Stakes, round_number: int, open_pair: bool) -> int:
        return stakes.big if round_number == 1 and open_pair else super().bet(stakes, round_number, open_pair)


class BigBetEarly(Limit):
    def bet(self, stakes: Stakes, round_number: int, open_pair: bool) -> int:
        return super().bet(stakes, round_number + 1, open_pair)


class BigBetLate(Limit):
    def bet(self, stakes: Stakes, round_number: int, open_pair: bool) -> int:
        return super().bet(stakes, round_number - 1, open_pair)


class ChipsInForgotten(Limit):
    def to_call(self, level: int, already_in: int) -> int:
        return level


class ShortPostLowers(Limit):
    def level(self, betting: Betting) -> int:
        return max(betting.chips)


class NoOption(Limit):
    def may_raise(self, betting: Betting) -> bool:
        return not betting.is_option and super().may_raise(betting)


class AnyAllInReopens(Limit):
    def counts_as_full(self, increase: int, bet: int) -> bool:
        return True


class OnlyFullBetReopens(Limit):
    def counts_as_full(self, increase: int, bet: int) -> bool:
        return increase >= bet


class AllInRoundedUp(Limit):
    def raise_to(self, betting: Betting) -> int:
        short_of_a_whole_bet = -betting.full % betting.bet
        return super().raise_to(betting) + short_of_a_whole_bet


class AlwaysCapped(Limit):
    def is_capped(self, betting: Betting) -> bool:
        return betting.full_bets > self.raises


def in_stud(distort: Distortion) -> Distortion:
    return where(lambda game: game.is_stud, distort)


def in_split(distort: Distortion) -> Distortion:
    return where(lambda game: game.is_split, distort)


def has_two_small_rounds(game: Game) -> bool:
    return game.limit.small_rounds == 2


def one_raise_fewer(game: Game) -> Game:
    return rewrite(game, Limit, lambda limit: replace(limit, raises=limit.raises - 1))


THREE_OR_MORE = range(3, 9)

# fmt: off
PITFALLS = (
    Pitfall(
        18, "odd-chip-card", "The odd chip by a dead card",
        "You award the odd chip by the highest of all seven cards",
        "a high card that does not play has no claim to the odd chip",
        in_stud(instead(Pots, HighestOfSeven, among_ties=OddChip.HIGHEST_OF_FIVE)),
        PAYOUT, "stud payouts with three seats or more", bait=Bait.TWINS, seats=THREE_OR_MORE,
        slip="you gave the odd chip to {overpaid}, who holds the highest card of all",
        trap="this pot has an odd chip"),
    Pitfall(
        19, "odd-chip-half", "The odd chip to the wrong half",
        "You give the odd chip to the wrong half of the pot",
        "each game has a rule for which half gets the odd chip",
        in_split(instead(Pots, OtherHalf)), PAYOUT, "split payouts with three seats or more", bait=Bait.ODD_CHIP,
        seats=THREE_OR_MORE, slip="you put the odd chip with the half that {overpaid} won",
        trap="this pot does not halve evenly"),
    Pitfall(
        20, "quarter-missed", "The missed quarter",
        "You share the pot equally among all its winners",
        "the pot is halved first, and then each half is divided among its own winners",
        in_split(instead(Pots, EqualShares)), PAYOUT, "split payouts", bait=Bait.TWINS,
        slip="you shared the pot equally among its winners",
        trap="these winners are not owed equal shares"),
    Pitfall(
        21, "all-in-wins-all", "The forgotten side pot",
        "You let a short all-in win the side pot too",
        "an all-in player wins from each opponent only what they put in themselves",
        instead(Pots, OnePot), PAYOUT, "payouts with three seats or more", bait=Bait.SIDE_POT,
        seats=THREE_OR_MORE, slip="you let a seat that is all in for less win from the side pot",
        trap="this hand has a short all-in"),
    Pitfall(
        106, "one-share-aside", "One share on the side",
        "You put only one player's excess in the side pot",
        "every bet gives the side pot whatever it has over the all-in",
        instead(Pots, OneShareAside), ("side-pot",), "side pots", has_controls=False,
        slip="you took the excess from one seat alone", trap="several seats have bet more than the all-in"),
    Pitfall(
        107, "folded-chips-to-main", "Folded chips in the main pot",
        "You put all of a folded player's bet in the main pot",
        "the all-in wins no more of a folded player's bet than of any other",
        instead(Pots, FoldedChipsToMain), ("side-pot",), "side pots with four seats or more", seats=range(4, 9),
        slip="you left a folded seat's whole bet in the main pot", trap="a folded seat has chips in too"),
    Pitfall(
        22, "completion-as-raise", "Completing as a raise",
        "You treat completing the bring-in as a raise on top of it",
        "completing only brings the bet up to one small bet, and does not count as a raise",
        in_stud(instead(Limit, CompletionRaises)), ("raise-to", "to-call"), "stud betting",
        bait=Bait.COMPLETION, slip="you counted the bring-in of {bring_in} as a bet, and the completion as a raise",
        trap="the bring-in is not added on top"),
    Pitfall(
        23, "open-pair-bet", "The open pair",
        "You double the bet when a pair is showing on fourth street",
        "in lowball a pair showing does not change the size of the bet",
        in_stud(instead(Limit, OpenPairDoubles)), ("bet-size", "raise-to", "to-call"), "stud betting",
        bait=Bait.PAIR, slip="you saw a pair showing and went to the big bet of {big}",
        trap="the pair makes no difference"),
    Pitfall(
        24, "short-all-in-reopens", "Any all-in reopens",
        "You let any all-in reopen the betting, however small",
        "an all-in of under half a bet does not let those who have acted raise again",
        instead(Limit, AnyAllInReopens), ("may-raise",), "betting with three seats or more",
        bait=Bait.SHORT_ALL_IN, seats=THREE_OR_MORE, slip="you counted the all-in for {all_in} as a full bet",
        trap="this all-in is too small to count"),
    Pitfall(
        25, "full-bet-to-reopen", "The no-limit all-in",
        "You need a whole bet to reopen the betting, as in no-limit",
        "in a limit game half a bet or more counts as a full one",
        instead(Limit, OnlyFullBetReopens), ("may-raise", "raise-to"), "betting with three seats or more",
        bait=Bait.SHORT_ALL_IN, seats=THREE_OR_MORE,
        slip="you did not count the all-in for {all_in} as a bet, because it is short of a whole one",
        trap="this all-in is bigger than it looks"),
    Pitfall(
        26, "all-in-rounded-up", "The all-in rounded up",
        "You round a short all-in up to a whole bet before adding the raise",
        "a raise is measured from the all-in itself",
        instead(Limit, AllInRoundedUp), ("raise-to",), "betting with three seats or more",
        bait=Bait.SHORT_ALL_IN, seats=THREE_OR_MORE,
        slip="you rounded the all-in for {all_in} up to a whole bet, and raised to {given}",
        trap="the all-in is not rounded up"),
    Pitfall(
        27, "short-post-lowers", "The short bring-in or blind",
        "You let the others call a bring-in or big blind that is all in for less",
        "the others owe the whole bring-in or big blind even when its player is all in for less",
        instead(Limit, ShortPostLowers), ("to-call",), "the first round's betting", bait=Bait.SHORT_POST,
        seats=THREE_OR_MORE, slip="you went by the all-in for {short_post}",
        trap="the all-in does not lower the price"),
    Pitfall(
        28, "option-denied", "The big blind's option",
        "You end the first round once the big blind has been called",
        "posting the blind does not use up a turn",
        where(lambda game: not game.is_stud, instead(Limit, NoOption)), ("may-raise",), "the first round of draw games",
        bait=Bait.OPTION, slip="you took the big blind to have acted already",
        trap="the big blind has not had a turn yet"),
    Pitfall(
        29, "cap-heads-up", "The heads-up cap",
        "You cap the betting between two players",
        "the cap is there to protect a third player",
        instead(Limit, AlwaysCapped), ("may-raise",), "betting", bait=Bait.CAP,
        slip="you called the betting capped with two players in",
        trap="this round is heads-up"),
    Pitfall(
        30, "cap-miscounted", "The bet counted as a raise",
        "You count the opening bet as one of the raises",
        "the opening bet is not one of the raises",
        one_raise_fewer, ("may-raise",), "betting with three seats or more", bait=Bait.CAP, seats=THREE_OR_MORE,
        slip="you counted the opening bet towards the cap",
        trap="this round only looks capped"),
    Pitfall(
        31, "chips-in-forgotten", "The chips already in",
        "You ask for the whole bet from a player who has chips in already",
        "what a player has put in on this round counts towards the call",
        instead(Limit, ChipsInForgotten), ("to-call",), "betting",
        slip="you asked for the whole {given}",
        trap="this seat has chips in already"),
    Pitfall(
        32, "big-bet-early", "The big bet too early",
        "You go to the big bet on the second round",
        "the first two rounds are both played for the small bet",
        where(has_two_small_rounds, instead(Limit, BigBetEarly)), ("bet-size",), "betting",
        slip="you went to the big bet of {big} on the second betting round",
        trap="this is only the second betting round"),
    Pitfall(
        33, "big-bet-late", "The big bet too late",
        "You keep the small bet on the third round",
        "only the first two rounds are played for the small bet",
        where(has_two_small_rounds, instead(Limit, BigBetLate)), ("bet-size",), "betting",
        slip="you kept the small bet of {small} on the third betting round",
        trap="this is the third betting round"),
)
# fmt: on
