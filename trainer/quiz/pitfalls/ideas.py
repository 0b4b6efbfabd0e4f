"""Ideas: wrong rules that bite in several places, each of which is a narrower pitfall too."""

from trainer.engine.cards import Ace
from trainer.engine.game import Game
from trainer.engine.rankings.badugi import Badugi
from trainer.engine.rankings.poker import Low
from trainer.engine.rewrite import setting
from trainer.engine.rules.order import BringIn
from trainer.quiz.model.pitfall import Bait, Distortion, Pitfall, instead, where
from trainer.quiz.pitfalls import misreadings
from trainer.quiz.pitfalls.halves import ACES, PICKING, READING, START, any_low_counts
from trainer.quiz.pitfalls.order import LowestBringsIn, as_in_stud_high

STARTING = ("bring-in", "first-to-act")


def ace_everywhere(ace: Ace) -> Distortion:
    """The ace ranks this way in the low, the badugi, the door and the board, in a game whose low has it otherwise."""

    def distort(game: Game) -> Game:
        if not any(isinstance(half.ranking, Low) and half.ranking.ace is not ace for half in game.halves):
            return game
        for kind in (Low, Badugi, BringIn):
            game = setting(kind, ace=ace)(game)
        return game

    return distort


def by_the_high_hand(ranking: type[Low]) -> Distortion:
    return where(any_low_counts, instead(Low, ranking, ace=Ace.HIGH, straights=True, flushes=True))


def starts_as_in_stud_high(game: Game) -> Game:
    return as_in_stud_high(instead(BringIn, LowestBringsIn, ace=Ace.HIGH)(game))


# fmt: off
PITFALLS = (
    Pitfall(
        108, "ace-low", "Playing the ace low",
        "You play the ace low in {game}",
        "in {where} the ace is high{everywhere}",
        ace_everywhere(Ace.LOW), (*ACES, *STARTING, START), "games with a 2-7 low", bait=Bait.ACE,
        implies=("ace-trap", "ace-door", "board-ace", "wheel-as-straight"),
        been="You have been playing it low",
        slip="you played the ace low and read {misread}",
        trap="an ace decides this hand"),
    Pitfall(
        109, "ace-high", "Playing the ace high",
        "You play the ace high in {game}",
        "in {where} the ace is low{everywhere}",
        ace_everywhere(Ace.HIGH), (*ACES, *STARTING, START), "games with an A-5 low", bait=Bait.ACE,
        implies=("badugi-ace-high", "ace-door", "board-ace"),
        been="You have been playing it high",
        slip="you played the ace high and read {misread}",
        trap="an ace decides this hand"),
    Pitfall(
        110, "runs-ignored", "Overlooking straights and flushes",
        "You overlook straights and flushes in {game}'s low",
        "in {game} a straight or a flush counts against a low",
        setting(Low, straights=False, flushes=False), READING, "2-7 lows", bait=Bait.RUN,
        implies=("straight-ignored", "flush-ignored"),
        been="You have been overlooking both",
        slip="you overlooked a straight or a flush and read {misread}",
        trap="this one is easy to miss"),
    Pitfall(
        111, "runs-feared", "Fearing straights and flushes",
        "You count straights and flushes against the low in {game}",
        "in {game} a straight or a flush does not hurt a low",
        setting(Low, straights=True, flushes=True), READING, "A-5 lows", bait=Bait.RUN,
        implies=("straight-feared", "flush-feared"),
        been="You have been counting both against it",
        slip="you counted a straight or a flush against the low and read {misread}",
        trap="five in a row, or five of a suit, are fine here"),
    Pitfall(
        112, "stud-high", "Starting as in ordinary stud",
        "You start the betting of {game} as in ordinary stud",
        "in {game} the highest door card brings in, and then the lowest board acts first",
        starts_as_in_stud_high, STARTING, "stud games", has_controls=False,
        implies=("low-card-brings-in", "high-board-acts"),
        been="You have been doing the reverse, as in ordinary stud",
        slip="you went by the rules of ordinary stud",
        trap="low cards are the good ones here"),
)
HIGH_HAND_WINS = Pitfall(
    113, "high-hand-wins", "The best poker hand",
    "You give {game}'s low to the best ordinary poker hand",
    "in {game} the lowest hand is best, and {faults} count against it",
    by_the_high_hand(misreadings.HighHandWins), PICKING, "lows with no qualifier", has_controls=False, is_blunt=True,
    or_else=(by_the_high_hand(misreadings.HighHandMissesTheWheel),),
    been="You have been choosing the best ordinary poker hand",
    slip="you went by the best poker hand and read {misread}",
    trap="the best hold'em hand does not win here")
# fmt: on
