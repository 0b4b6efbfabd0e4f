"""Pitfalls in who brings in, who acts first and who shows first."""

from dataclasses import replace

from trainer.engine.cards import Ace, Card, Cards, spell
from trainer.engine.game import Game, Stud
from trainer.engine.rankings.poker import FLUSH, KIND_NAMES, NO_PAIR, STRAIGHT, Low
from trainer.engine.rankings.ranking import Value
from trainer.engine.rewrite import rewrite, setting
from trainer.engine.rules.order import Blinds, Boards, BringIn, LastRound, Showing
from trainer.quiz.model.pitfall import Bait, Distortion, Pitfall, instead, the_ace, where
from trainer.quiz.pitfalls.halves import splits_with_badugi
from trainer.quiz.pitfalls.misreadings import PairsIgnored

BRING_IN = ("bring-in",)
FIRST = ("first-to-act",)
SHOWS = ("shows-first",)


class LowestBringsIn(BringIn):
    def weight(self, door_card: Card) -> tuple[int, int]:
        return -self.ace.rank(door_card), -door_card.suit


class LowestSuitBringsIn(BringIn):
    def weight(self, door_card: Card) -> tuple[int, int]:
        return self.ace.rank(door_card), -door_card.suit


class HighestBoardActs(Boards):
    def key(self, board: Cards) -> Value:
        return tuple(-part for part in self.ranking.value(board))


class DrawsSpoil(Low):
    def value(self, cards: Cards) -> Value:
        value = super().value(cards)
        kind, *ranks = value
        if len(cards) != 4 or kind != NO_PAIR:
            return value
        if len({card.suit for card in cards}) == 1:
            return (FLUSH, *ranks)
        if ranks[0] - ranks[3] == 3:
            return (STRAIGHT, *ranks)
        return value

    def name(self, value: Value) -> str:
        kind, *ranks = value
        if kind in (FLUSH, STRAIGHT):
            return f"{spell(ranks)}, four to a {KIND_NAMES[kind]}"
        return super().name(value)


class SmallBlindOpens(Blinds):
    def seat(self, button: int, seats: int, draws: int) -> int:
        return super().seat(button, seats, draws) if draws else self.posted_by(button, seats)[0]


class ButtonActsLast(Blinds):
    def seat(self, button: int, seats: int, draws: int) -> int:
        return super().seat(button, seats, 1 if seats == 2 else draws)


class OpenerShows(Showing):
    def seat(self, last: LastRound) -> int:
        return last.opener


class FirstBettorShows(Showing):
    def seat(self, last: LastRound) -> int:
        return last.bettors[0] if last.bettors else last.opener


class CallerShows(Showing):
    def seat(self, last: LastRound) -> int:
        return last.callers[-1] if last.callers else super().seat(last)


class AllInShows(Showing):
    def seat(self, last: LastRound) -> int:
        return last.all_in[0] if last.all_in else super().seat(last)


def on_boards(distort: Distortion) -> Distortion:
    """Change how boards are ranked, and leave the halves alone."""
    return lambda game: replace(distort(game), halves=game.halves)


def flip_ace(kind: type[BringIn] | type[Low]) -> Distortion:
    return lambda game: setting(kind, ace=game.halves[0].ranking.ace.other)(game)


def as_in_stud_high(game: Game) -> Game:
    with_the_ace_high = on_boards(setting(Low, ace=Ace.HIGH))(game)
    return instead(Boards, HighestBoardActs)(with_the_ace_high)


def badugi_boards(game: Game) -> Game:
    return setting(Boards, ranking=game.half("badugi").ranking)(game)


def other_tie_rule(game: Game) -> Game:
    return rewrite(game, Boards, lambda boards: replace(boards, ties_by_suit=not boards.ties_by_suit))


def ties_by_suit(game: Game) -> bool:
    return isinstance(game.form, Stud) and game.form.boards.ties_by_suit


def counts_straights(game: Game) -> bool:
    return setting(Low, straights=False)(game) != game


# fmt: off
PITFALLS = (
    Pitfall(
        34, "suit-order", "Suits in the wrong order",
        "You give the bring-in to the lowest suit among equal door cards",
        "between door cards of one rank the highest suit brings in (spades, then hearts, diamonds and clubs)",
        instead(BringIn, LowestSuitBringsIn), BRING_IN, "the bring-in", bait=Bait.TWINS,
        slip="you chose {yours}, the lowest suit of that rank",
        trap="the suits decide this one"),
    Pitfall(
        35, "ace-door", "The ace as a door card",
        "You count the ace as {wrong_ace} for the bring-in",
        "in {game} the ace counts as {ace} for the bring-in",
        flip_ace(BringIn), BRING_IN, "the bring-in", bait=Bait.ACE, flips=the_ace,
        slip="you ranked the ace {believed_ace}, which makes {yours} the highest door card",
        trap="an ace decides this one"),
    Pitfall(
        36, "low-card-brings-in", "The low card brings in",
        "You give the bring-in to the lowest door card, as in ordinary stud",
        "the worst door card brings in, and in a lowball game that is the highest",
        instead(BringIn, LowestBringsIn), BRING_IN, "the bring-in", has_controls=False,
        or_else=(instead(BringIn, LowestBringsIn, ace=Ace.HIGH),),
        slip="you chose {yours} for being the lowest door card",
        trap="high cards are the bad ones here"),
    Pitfall(
        37, "board-tie", "Equal boards",
        "You break a tie between boards by another card room's rule",
        "the house rule says which of two equal boards acts first",
        other_tie_rule, FIRST, "stud boards", bait=Bait.TWINS, flips=ties_by_suit,
        slip="you broke the tie by {believed_tie}",
        trap="the lowest boards are tied here"),
    Pitfall(
        38, "board-draw-counts", "Four to a straight or flush",
        "You count four cards in a row, or four of one suit, against a board",
        "it takes five cards to make a straight or a flush",
        where(counts_straights, on_boards(instead(Low, DrawsSpoil))), FIRST, "2-7 stud boards", bait=Bait.RUN,
        slip="you passed over a board for having four cards in a row or of one suit",
        trap="one board here looks worse than it is"),
    Pitfall(
        39, "board-ace", "The ace on the board",
        "You rank an ace on the board {wrong_ace} in {game}",
        "in {game} an ace on the board is {ace}",
        on_boards(flip_ace(Low)), FIRST, "stud boards", bait=Bait.ACE, flips=the_ace,
        slip="you ranked the ace {believed_ace}, which makes {your_seat}'s {your_believed} the lowest board",
        trap="an ace decides this one"),
    Pitfall(
        40, "board-pair-ignored", "The pair on the board",
        "You take a low pair for a low board",
        "a pair counts against a board just as it does against a hand",
        on_boards(instead(Low, PairsIgnored)), FIRST, "stud boards", bait=Bait.PAIR,
        slip="you overlooked a pair and chose {your_seat}",
        trap="a board here has a pair"),
    Pitfall(
        41, "board-badugi", "The badugi on the board",
        "You let the best badugi showing act first in {game}",
        "boards are compared as lows, and not as badugis",
        where(splits_with_badugi, badugi_boards), FIRST, "split stud boards", bait=Bait.SUITED,
        slip="you chose {your_seat} for the best badugi showing, {your_believed}",
        trap="the best badugi showing does not act first"),
    Pitfall(
        42, "high-board-acts", "The high board acts",
        "You let the highest board act first, as in ordinary stud",
        "the best board acts first, and in a lowball game that is the lowest",
        instead(Boards, HighestBoardActs), FIRST, "stud boards", has_controls=False, or_else=(as_in_stud_high,),
        slip="you went by the highest board",
        trap="low cards are the good ones here"),
    Pitfall(
        43, "heads-up-button", "The heads-up button",
        "You have the button act last in every round heads-up",
        "with two players the button acts last only after a draw",
        instead(Blinds, ButtonActsLast), FIRST, "the order of a draw game, heads-up", seats=range(2, 3),
        slip="you let the big blind, {your_seat}, act first so that the button could act last",
        trap="the button is not always last"),
    Pitfall(
        44, "blind-acts-first", "Starting with the small blind",
        "You start the first round of {game} at the small blind",
        "the blinds have already bet, so they act last in the first round",
        instead(Blinds, SmallBlindOpens), FIRST, "the order of a draw game with three seats or more",
        seats=range(3, 9), slip="you started from the small blind, as after a draw, and so chose {your_seat}",
        trap="the small blind does not start this round"),
    Pitfall(
        45, "all-in-shows-first", "The all-in shows first",
        "You ask the all-in player to show first",
        "the side pot is settled first, so its players show before anyone who is all in",
        instead(Showing, AllInShows), SHOWS, "showdowns with three seats or more", bait=Bait.SIDE_POT,
        seats=range(3, 9), has_controls=False, slip="you turned to {your_seat} for being all in",
        trap="being all in does not make a player show first"),
    Pitfall(
        46, "first-bettor-shows", "The first bettor shows",
        "You ask the first bettor to show, even after a raise",
        "a raise passes the duty to show to the raiser",
        instead(Showing, FirstBettorShows), SHOWS, "the order of showing",
        slip="you turned to {your_seat}, who made the first bet",
        trap="the first bet was raised"),
    Pitfall(
        47, "opener-shows", "The first to act shows",
        "You ask the first to act to show, whoever bet",
        "the first to act shows first only when the last round has no bet",
        instead(Showing, OpenerShows), SHOWS, "the order of showing",
        slip="you turned to {your_seat}, who was first to act",
        trap="somebody bet on this round"),
    Pitfall(
        48, "caller-shows", "The caller shows",
        "You ask the last caller to show first",
        "the caller has paid to see the bettor's hand",
        instead(Showing, CallerShows), SHOWS, "the order of showing",
        slip="you turned to {your_seat}, who called last",
        trap="the caller does not show first"),
)
# fmt: on
