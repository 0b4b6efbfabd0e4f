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
START = "better-start"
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
        "in {game}'s low the ace is always high and cannot come below the deuce",
        where(plays(DEUCE_TO_SEVEN), instead(Low, wrong.WheelIsStraight)),
        PICKING, "2-7 lows", bait=Bait.WHEEL,
        slip="you counted A-5-4-3-2 as a straight",
        trap="A-5-4-3-2 only looks like a straight", source=Cite.WHEEL),
    Pitfall(
        50, "straight-ignored", "The overlooked straight",
        "You overlook straights in {game}'s low",
        "in {game} a straight counts against a low",
        setting(Low, straights=False), READING, "2-7 lows", bait=Bait.RUN,
        slip="you overlooked a straight and read {misread}",
        trap="a straight is easy to miss here"),
    Pitfall(
        51, "flush-ignored", "The overlooked flush",
        "You overlook flushes in {game}'s low",
        "in {game} a flush counts against a low",
        setting(Low, flushes=False), READING, "2-7 lows", bait=Bait.SUITED,
        slip="you overlooked a flush and read {misread}",
        trap="a flush is easy to miss here"),
    Pitfall(
        52, "straight-feared", "The harmless straight",
        "You count straights against the low in {game}",
        "in {game} a straight does not hurt a low",
        setting(Low, straights=True), READING, "A-5 lows", bait=Bait.RUN,
        slip="you counted a straight against the low and read {misread}",
        trap="five ranks in a row are fine here"),
    Pitfall(
        53, "flush-feared", "The harmless flush",
        "You count flushes against the low in {game}",
        "in {game} a flush does not hurt a low",
        setting(Low, flushes=True), READING, "A-5 lows", bait=Bait.SUITED,
        slip="you counted a flush against the low and read {misread}",
        trap="five cards of one suit are fine here"),
    Pitfall(
        54, "face-card-missed", "The missing face card",
        "You give {game}'s low to the best hand, face card or not",
        "a low with a jack, queen or king anywhere in its seven cards beats any low without one",
        setting(Half, key_card=None), COMPARING, "Action games", bait=Bait.NO_FACE,
        slip="you went by the lows alone, where {yours} looks good enough",
        trap="a face card decides this hand"),
    Pitfall(
        55, "qualifier-missed", "The missed qualifier",
        "You award a half of {game} to a hand that does not qualify",
        "a half goes only to a hand that qualifies for it",
        setting(Half, qualifier=None), COMPARING, "games with a qualifier",
        slip="you gave the {half} to {yours} with no look at the qualifier",
        trap="the qualifier decides this hand"),
    Pitfall(
        56, "ace-trap", "The ace trap",
        "You play the ace low in {game}'s badugi",
        "the ace is high in the badugi",
        setting(Badugi, ace=Ace.LOW), ACES, "ace-high badugis", bait=Bait.ACE,
        been="You have been playing it low there",
        slip="you played the ace low and read {misread}",
        trap="an ace decides this hand"),
    Pitfall(
        57, "badugi-ace-high", "The ace played high",
        "You play the ace high in {game}'s badugi",
        "the ace is low in the badugi",
        setting(Badugi, ace=Ace.HIGH), ACES, "ace-low badugis", bait=Bait.ACE,
        been="You have been playing it high there",
        slip="you played the ace high and read {misread}",
        trap="an ace decides this hand"),
    Pitfall(
        58, "two-pair-order", "Two pair in the wrong order",
        "You compare two-pair hands by their lower pair first",
        "two-pair hands are compared by their higher pair first",
        where(any_low_counts, miscompared(wrong.LowerPairFirst, Low)),
        COMPARING, "lows with no qualifier", bait=Bait.TWO_PAIR,
        slip="you went by {your_seat}'s lower pair",
        trap="the order of the pairs matters here"),
    Pitfall(
        59, "dead-card-kicker", "The kicker that does not count",
        "You break ties between badugis with a left-over card, as if it were a kicker",
        "a card that is not part of the badugi never breaks a tie",
        miscompared(wrong.DeadCardKicks, Badugi), COMPARING, "badugis", bait=Bait.TWINS,
        slip="you broke the tie with {your_seat}'s {spare_card}",
        trap="there are no kickers here"),
    Pitfall(
        60, "suit-breaks-tie", "Suits as a tie-break",
        "You break ties between equal hands by suit",
        "suits never decide a winner",
        miscompared(wrong.HighSuitWins), COMPARING, "any half", bait=Bait.TWINS,
        or_else=(miscompared(wrong.LowSuitWins),),
        slip="you let the suit of {your_seat}'s {top_card} break the tie",
        trap="the best hands here differ only in their suits", source=Cite.SUITS),
    Pitfall(
        61, "top-card-only", "Stopping at the top card",
        "You call it a tie when the top cards match",
        "the cards are compared one by one, from the top down, until two differ",
        miscompared(wrong.TopCardOnly), COMPARING, "any half", bait=Bait.TWINS,
        slip="you called a tie because {your_seats} each have {top_rank} as their top card",
        trap="this only looks like a tie"),
)
BROAD = (
    Pitfall(
        62, "a5-confusion", "Playing it as A-5",
        "You read {game}'s low as in Razz, with the ace low and straights and flushes ignored",
        "in {game}'s low the ace is high, and straights and flushes count against a hand",
        low_is(DEUCE_TO_SEVEN, ACE_TO_FIVE), ACES, "2-7 lows", bait=Bait.ACE,
        implies=("straight-ignored", "flush-ignored", "runs-ignored"),
        been="You have been reading the low as in Razz, with the ace low and straights and flushes ignored",
        slip="you went by the rules of Razz and read {misread}",
        trap="this is not the A-5 low of Razz"),
    Pitfall(
        63, "27-confusion", "Playing it as 2-7",
        "You read {game}'s low as 2-7, with the ace high and straights and flushes counted against it",
        "in {game}'s low the ace is low, and straights and flushes do not count",
        low_is(ACE_TO_FIVE, DEUCE_TO_SEVEN), ACES, "A-5 lows", bait=Bait.ACE,
        implies=("straight-feared", "flush-feared", "runs-feared"),
        been="You have been playing the ace high and counting straights and flushes against the low, as 2-7 games do",
        slip="you went by the rules of 2-7 games and read {misread}",
        trap="some other games would rank these cards differently"),
    Pitfall(
        64, "pair-ignored", "The overlooked pair",
        "You take small cards for a good low even when two of them are a pair",
        "even the smallest pair counts against a low",
        instead(Low, wrong.PairsIgnored), READING, "lows", bait=Bait.PAIR,
        slip="you overlooked a pair and read {misread}",
        trap="a pair is easy to miss here"),
    Pitfall(
        65, "badugi-size", "Low cards over more cards",
        "You let a low three-card badugi beat a higher four-card one",
        "the badugi with more cards wins, however high they are",
        miscompared(wrong.SizeIgnored, Badugi), COMPARING, "badugis", bait=Bait.SHORT_BADUGI,
        slip="you chose {yours} for its low cards",
        trap="count the cards first"),
    Pitfall(
        66, "suits-ignored", "The repeated suit",
        "You take any four different ranks for a badugi, whatever their suits",
        "a badugi may use each suit only once",
        instead(Badugi, wrong.SuitsIgnored), (*READING, START), "badugis", bait=Bait.SHORT_BADUGI,
        slip="you went by the ranks alone and read {misread}",
        trap="look at the suits"),
    Pitfall(
        67, "badugi-from-five", "The badugi from the low",
        "You take {game}'s badugi from the five cards of the low",
        "the badugi can use any of the seven cards, and not just the five of the low",
        badugi_from_the_low, PICKING, "stud badugis", bait=Bait.LOPSIDED,
        slip="you used only the cards of the low and read {misread}",
        trap="the best badugi is easy to miss here"),
    Pitfall(
        68, "greedy-badugi", "Taking the first card that fits",
        "You build a badugi from the lowest card up, and do not try other choices",
        "using the other card of a pair can free a suit for another card",
        instead(Badugi, wrong.Greedy), PICKING, "badugis", bait=Bait.TANGLE,
        tempts=instead(Badugi, wrong.GreedyAsDealt),
        slip="you took the first low cards that fitted and read {misread}",
        trap="there is more than one way to build this badugi"),
    Pitfall(
        69, "wrong-game", "The look-alike game",
        "You play {game} as if it were {other}, with the ace {wrong_ace} throughout",
        "in {where} the ace is {ace}, and straights and flushes {count}",
        look_alike, (*ACES, "bring-in", "first-to-act", START), "games with a look-alike",
        bait=Bait.ACE, flips=the_ace,
        implies=("ace-low", "ace-high", "a5-confusion", "27-confusion"),
        been="You have been playing it as {other}",
        slip="you played it as {look_alike} and read {misread}",
        trap="this game is easily mixed up with {look_alike}"),
    Pitfall(
        70, "bottom-up", "Reading from the bottom",
        "You compare hands from the lowest card up",
        "hands are compared from the highest card down",
        miscompared(wrong.FromTheBottom), COMPARING, "any half",
        slip="you read {your_seat} from the bottom, as {your_cards_up}",
        trap="having the lowest card is not enough"),
    Pitfall(
        71, "low-qualifier", "The eight that is not needed",
        "You think {game}'s low must be eight high or lower to win",
        "the best low always wins its half, however high its cards are",
        where(splits_with_badugi, needing(EIGHT_OR_BETTER, lambda half: half.id == "low")),
        COMPARING, "games split between a low and a badugi", bait=Bait.ROUGH,
        slip="you saw no low that was eight high or lower, and gave that half to the best badugi",
        trap="a poor low is enough to win here"),
    Pitfall(
        72, "badugi-qualifier", "The fourth card that is not needed",
        "You think {game}'s badugi half needs four cards",
        "the best badugi always wins its half, even with fewer than four cards",
        where(splits_with_badugi, needing(FOUR_CARDS, lambda half: half.id == "badugi")),
        COMPARING, "games split between a low and a badugi", bait=Bait.NO_BADUGI,
        slip="you saw no four-card badugi, and gave that half to the best low",
        trap="nobody has a four-card badugi here"),
    Pitfall(
        73, "one-winner", "One winner only",
        "You give the whole pot of {game} to the best low",
        "the pot is split, and each half is judged on its own",
        where(lambda game: game.is_split, needing(NoHandQualifies("", ()), lambda half: half.id != "low")),
        (*COMPARING, START), "split games",
        slip="you let the best low take the {half} half too",
        trap="the best low does not win everything"),
)
# fmt: on
