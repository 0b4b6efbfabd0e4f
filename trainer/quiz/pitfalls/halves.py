"""Pitfalls in reading hands and awarding halves, the most specific first."""

from collections.abc import Callable
from dataclasses import replace

from trainer.engine.cards import ACE, JACK, KING, QUEEN, Ace
from trainer.engine.citations import Cite
from trainer.engine.game import Game
from trainer.engine.games import EIGHT_OR_BETTER, GAMES
from trainer.engine.rankings.badugi import Badugi
from trainer.engine.rankings.poker import ACE_TO_FIVE, DEUCE_TO_SEVEN, Low
from trainer.engine.rankings.ranking import Ranking, Value
from trainer.engine.rewrite import rewrite, setting
from trainer.engine.rules.order import Boards, BringIn
from trainer.engine.rules.showdown import Half, Qualifier
from trainer.quiz.model.pitfall import Bait, Distortion, Pitfall, instead, the_ace, where
from trainer.quiz.pitfalls import misreadings as wrong

COMPARING = ("showdown",)
PICKING = (*COMPARING, "pick")
READING = (*PICKING, "name-hand", "helped", "outs", "claim")
ACES = (*READING, "plaque")


FOUR_CARDS = Qualifier("four cards", (0, ACE, KING, QUEEN, JACK))


class NoHandQualifies(Qualifier):
    """The qualifier of somebody who does not know that the half is there to be won."""

    def admits(self, value: Value) -> bool:
        return False


def plays(ranking: Ranking) -> Callable[[Game], bool]:
    return lambda game: any(half.ranking == ranking for half in game.halves)


def splits_with_badugi(game: Game) -> bool:
    return game.is_split and any(isinstance(half.ranking, Badugi) for half in game.halves)


def low_is(ranking: Low, read_as: Low) -> Distortion:
    return lambda game: rewrite(game, Low, lambda low: read_as if low == ranking else low)


def miscompared(how: type[wrong.Miscompared], kind: type = Ranking) -> Distortion:
    def change(half: Half) -> Half:
        return replace(half, ranking=how(half.ranking.ace, half.ranking)) if isinstance(half.ranking, kind) else half

    return lambda game: rewrite(game, Half, change)


def needing(qualifier: Qualifier, chosen: Callable[[Half], bool]) -> Distortion:
    return lambda game: rewrite(game, Half, lambda half: replace(half, qualifier=qualifier) if chosen(half) else half)


def look_alike(game: Game) -> Game:
    """The game with the rankings of the one that looks like it. Its deal and house rules stay as they are."""
    if game.look_alike is None:
        return game
    other = GAMES[game.look_alike]
    low = other.half("low").ranking
    game = setting(BringIn, ace=low.ace)(game)
    game = setting(Boards, ranking=low)(game)
    return replace(game, halves=other.halves)


def badugi_from_the_low(game: Game) -> Game:
    if not (game.is_stud and game.is_split):
        return game
    return instead(Badugi, wrong.FromTheLow, low=game.half("low").ranking)(game)


def any_low_counts(game: Game) -> bool:
    return not game.has_qualifier


# fmt: off
NARROW = (
    Pitfall(
        49, "wheel-as-straight", "The wheel as a straight",
        "You count A-5-4-3-2 as a straight in {game}",
        "in a 2-7 low the ace is only ever high and cannot begin a straight",
        where(plays(DEUCE_TO_SEVEN), instead(Low, wrong.WheelIsStraight)),
        PICKING, "2-7 lows", bait=Bait.WHEEL,
        slip="you counted A-5-4-3-2 as a straight",
        trap="this hand has a false straight", source=Cite.WHEEL),
    Pitfall(
        50, "straight-ignored", "The overlooked straight",
        "You let straights pass in {game}'s low",
        "in a 2-7 low a straight counts against the hand",
        setting(Low, straights=False), READING, "2-7 lows", bait=Bait.RUN,
        slip="you let a straight pass and read {misread}",
        trap="this hand hides a straight"),
    Pitfall(
        51, "flush-ignored", "The overlooked flush",
        "You let flushes pass in {game}'s low",
        "in a 2-7 low a flush counts against the hand",
        setting(Low, flushes=False), READING, "2-7 lows", bait=Bait.SUITED,
        slip="you let a flush pass and read {misread}",
        trap="this hand hides a flush"),
    Pitfall(
        52, "straight-feared", "The harmless straight",
        "You count straights against the low in {game}",
        "in an A-5 low a straight does not count",
        setting(Low, straights=True), READING, "A-5 lows", bait=Bait.RUN,
        slip="you held a straight against the low and read {misread}",
        trap="this hand has a harmless straight"),
    Pitfall(
        53, "flush-feared", "The harmless flush",
        "You count flushes against the low in {game}",
        "in an A-5 low a flush does not count",
        setting(Low, flushes=True), READING, "A-5 lows", bait=Bait.SUITED,
        slip="you held a flush against the low and read {misread}",
        trap="this hand has a harmless flush"),
    Pitfall(
        54, "face-card-missed", "The missing face card",
        "You give {game}'s low to the best hand, face card or not",
        "a low with a jack, queen or king anywhere in its seven cards beats any low without one",
        setting(Half, key_card=None), COMPARING, "Action games", bait=Bait.NO_FACE,
        slip="you went by the lows alone, where {yours} looks good enough",
        trap="this hand turns on a face card"),
    Pitfall(
        55, "qualifier-missed", "The missed qualifier",
        "You award a half of {game} to a hand that does not qualify",
        "a half goes only to a hand that qualifies for it",
        setting(Half, qualifier=None), COMPARING, "games with a qualifier",
        slip="you gave the {half} to {yours} with no look at the qualifier",
        trap="this hand turns on the qualifier"),
    Pitfall(
        56, "ace-trap", "The ace trap",
        "You play the ace low in {game}'s badugi",
        "the ace is high in the badugi",
        setting(Badugi, ace=Ace.LOW), ACES, "ace-high badugis", bait=Bait.ACE,
        been="You have been playing it low there",
        slip="you played the ace low and read {misread}",
        trap="this hand is an ace trap"),
    Pitfall(
        57, "badugi-ace-high", "The ace played high",
        "You play the ace high in {game}'s badugi",
        "the ace is low in the badugi",
        setting(Badugi, ace=Ace.HIGH), ACES, "ace-low badugis", bait=Bait.ACE,
        been="You have been playing it high there",
        slip="you played the ace high and read {misread}",
        trap="this hand turns on an ace"),
    Pitfall(
        58, "two-pair-order", "Two pair, upside down",
        "You compare two pair from the lower pair in {game}",
        "the higher pair is compared first",
        where(any_low_counts, miscompared(wrong.LowerPairFirst, Low)),
        COMPARING, "lows with no qualifier", bait=Bait.TWO_PAIR,
        slip="you began with the lower pair of {yours}",
        trap="this hand turns on two pair"),
    Pitfall(
        59, "dead-card-kicker", "The dead kicker",
        "You break ties between badugis with a card that does not play",
        "a card that does not play breaks no tie",
        miscompared(wrong.DeadCardKicks, Badugi), COMPARING, "badugis", bait=Bait.TWINS,
        slip="you broke the tie with {your_seat}'s {spare_card}",
        trap="a spare card is the trap here"),
    Pitfall(
        60, "suit-breaks-tie", "Suits as a tie-break",
        "You break ties between equal hands by suit",
        "suits never decide a winner",
        miscompared(wrong.HighSuitWins), COMPARING, "any half", bait=Bait.TWINS,
        or_else=(miscompared(wrong.LowSuitWins),),
        slip="you let the suit of {your_seat}'s {top_card} break the tie",
        trap="the suits are the trap here", source=Cite.SUITS),
    Pitfall(
        61, "top-card-only", "Stopping at the top card",
        "You call it a tie when the top cards match",
        "when the top cards match, the next card down decides",
        miscompared(wrong.TopCardOnly), COMPARING, "any half", bait=Bait.TWINS,
        slip="you called a tie because {your_seats} each lead with {top_rank}",
        trap="this only looks like a tie"),
)
BROAD = (
    Pitfall(
        62, "a5-confusion", "Playing it as A-5",
        "You read {game}'s low as A-5, with a low ace and no straights or flushes",
        "in {game}'s low the ace is high, and straights and flushes count against a hand",
        low_is(DEUCE_TO_SEVEN, ACE_TO_FIVE), ACES, "2-7 lows", bait=Bait.ACE,
        implies=("straight-ignored", "flush-ignored", "runs-ignored"),
        been="You have been reading the low as A-5, with a low ace and no straights or flushes",
        slip="you played it as A-5 and read {misread}",
        trap="this hand would read differently in A-5, another kind of low"),
    Pitfall(
        63, "27-confusion", "Playing it as 2-7",
        "You read {game}'s low as 2-7, with a high ace and with straights and flushes",
        "in {game}'s low the ace is low, and straights and flushes do not count",
        low_is(ACE_TO_FIVE, DEUCE_TO_SEVEN), ACES, "A-5 lows", bait=Bait.ACE,
        implies=("straight-feared", "flush-feared", "runs-feared"),
        been="You have been reading the low as 2-7, with a high ace and with straights and flushes",
        slip="you played it as 2-7 and read {misread}",
        trap="this hand would read differently in 2-7, another kind of low"),
    Pitfall(
        64, "pair-ignored", "The overlooked pair",
        "You take low cards for a low hand in {game}, paired or not",
        "a pair counts against a low however small it is",
        instead(Low, wrong.PairsIgnored), READING, "lows", bait=Bait.PAIR,
        slip="you let a pair pass and read {misread}",
        trap="this hand hides a pair"),
    Pitfall(
        65, "badugi-size", "Low cards over more cards",
        "You let a low three-card badugi beat a higher four-card one",
        "the number of cards comes before their ranks",
        miscompared(wrong.SizeIgnored, Badugi), COMPARING, "badugis", bait=Bait.SHORT_BADUGI,
        slip="you chose {yours} for its low cards",
        trap="a short badugi is the trap here"),
    Pitfall(
        66, "suits-ignored", "The repeated suit",
        "You take any four different ranks for a badugi, whatever their suits",
        "a badugi may use each suit only once",
        instead(Badugi, wrong.SuitsIgnored), READING, "badugis", bait=Bait.SHORT_BADUGI,
        slip="you went by the ranks alone and read {misread}",
        trap="a repeated suit is the trap here"),
    Pitfall(
        67, "badugi-from-five", "The badugi from the low",
        "You take {game}'s badugi from the five cards of the low",
        "each half is picked afresh from all seven cards",
        badugi_from_the_low, PICKING, "stud badugis", bait=Bait.LOPSIDED,
        slip="you kept to the five low cards and read {misread}",
        trap="the five low cards are the trap here"),
    Pitfall(
        68, "greedy-badugi", "The greedy badugi",
        "You build a badugi from the lowest card up, and never go back",
        "the choice between two cards of one rank can free a suit",
        instead(Badugi, wrong.Greedy), PICKING, "badugis", bait=Bait.TANGLE,
        tempts=instead(Badugi, wrong.GreedyAsDealt),
        slip="you built from the lowest card up and read {misread}",
        trap="this badugi is a tangle"),
    Pitfall(
        69, "wrong-game", "The look-alike game",
        "You play {game} as if it were {other}, with the ace {wrong_ace} throughout",
        "in {where} the ace is {ace}, and straights and flushes {count}",
        look_alike, (*ACES, "bring-in", "first-to-act"), "games with a look-alike", bait=Bait.ACE, flips=the_ace,
        implies=("ace-low", "ace-high", "a5-confusion", "27-confusion"),
        been="You have been playing it as {other}",
        slip="you played it as {look_alike} and read {misread}",
        trap="this is not {look_alike}"),
    Pitfall(
        70, "bottom-up", "Reading from the bottom",
        "You compare hands from the lowest card up",
        "hands are compared from the top card down",
        miscompared(wrong.FromTheBottom), COMPARING, "any half",
        slip="you read {your_seat} from the bottom, as {your_cards_up}",
        trap="the lowest cards are the trap here"),
    Pitfall(
        71, "low-qualifier", "The eight that is not needed",
        "You think {game}'s low must be an eight or better",
        "there is no qualifier, so the best low wins however bad it is",
        where(splits_with_badugi, needing(EIGHT_OR_BETTER, lambda half: half.id == "low")),
        COMPARING, "games split between a low and a badugi", bait=Bait.ROUGH,
        slip="you saw no low of eight or better, and let the badugi take the low half too",
        trap="a poor low can still win here"),
    Pitfall(
        72, "badugi-qualifier", "The fourth card that is not needed",
        "You think {game}'s badugi half needs four cards",
        "there is no qualifier, so the best badugi wins however short it is",
        where(splits_with_badugi, needing(FOUR_CARDS, lambda half: half.id == "badugi")),
        COMPARING, "games split between a low and a badugi", bait=Bait.NO_BADUGI,
        slip="you saw no four-card badugi, and let the low take the badugi half too",
        trap="a short badugi can still win here"),
    Pitfall(
        73, "one-winner", "One winner only",
        "You give the whole pot of {game} to the best low",
        "the pot is split, and each half is judged on its own",
        where(lambda game: game.is_split, needing(NoHandQualifies("", ()), lambda half: half.id != "low")),
        COMPARING, "split games",
        slip="you let the best low take the {half} half too",
        trap="this hand has two halves to award"),
)
# fmt: on
