"""Pitfalls in ruling on the betting, and in knowing when to call the floor."""

from trainer.engine.rules.floor import Mishap, Ruling
from trainer.quiz.model.pitfall import Bait, Pitfall
from trainer.quiz.pitfalls.rulings.misrulings import FLOOR, rules_it

# fmt: off
PITFALLS = (
    Pitfall(
        98, "dealer-decides", "Deciding for the floor",
        "You let a hand play where the book leaves it to the floor",
        "what the book says “may” be ruled is the floor's to rule",
        rules_it(Ruling.LIVE, Mishap.NO_SEVENTH_CARD, Mishap.MISCALL_HEADS_UP, Mishap.PAIR_UNSAID_MUCK),
        FLOOR, "stud games and five-card draw lows",
        slip="you let {seat}'s hand play", trap="this one is a matter of judgement"),
    Pitfall(
        99, "floor-for-everything", "The floor for everything",
        "You call the floor where the book is definite",
        "a dealer is expected to know the rulings that the book spells out",
        rules_it(Ruling.FLOOR, *Mishap),
        FLOOR, "any game with three seats or more", seats=range(3, 9),
        slip="you took this to be for the floor to decide", trap="this one is in the book"),
    Pitfall(
        100, "out-of-turn-free", "Out of turn never binds",
        "You let a player take back whatever they did out of turn",
        "action out of turn binds unless a bet or a raise comes before it",
        rules_it(Ruling.RELEASED, Mishap.OUT_OF_TURN, Mishap.OUT_OF_TURN_UNCHANGED),
        FLOOR, "any game", bait=Bait.OUT_OF_TURN,
        slip="you let {seat} act afresh", trap="this only looks free"),
    Pitfall(
        101, "out-of-turn-binds", "Out of turn always binds",
        "You hold a player to action out of turn, even after a bet or a raise",
        "a bet or a raise before it frees a player who acted out of turn",
        rules_it(Ruling.BINDS, Mishap.OUT_OF_TURN_CHANGED),
        FLOOR, "any game", bait=Bait.OUT_OF_TURN,
        slip="you held {seat} to it", trap="the action has changed here"),
    Pitfall(
        102, "string-raise-allowed", "The string raise",
        "You allow a raise that is made in two motions",
        "a raise is announced, or made in one motion",
        rules_it(Ruling.RAISE, Mishap.STRING_RAISE),
        FLOOR, "any game", bait=Bait.SILENT_RAISE,
        slip="you let {seat} go back for more", trap="the second motion is the trap here"),
    Pitfall(
        103, "big-chip-raises", "The big chip",
        "You take one oversized chip for a raise",
        "one chip with nothing said is a call",
        rules_it(Ruling.RAISE, Mishap.OVERSIZED_CHIP),
        FLOOR, "any game", bait=Bait.SILENT_RAISE,
        slip="you took {seat}'s chip for a raise", trap="this only looks like a raise"),
    Pitfall(
        104, "half-raise-calls", "A bet and a half as a call",
        "You take anything short of a whole raise for a call",
        "a bet and a half in one motion is a raise",
        rules_it(Ruling.CALL, Mishap.HALF_RAISE),
        FLOOR, "any game", bait=Bait.SILENT_RAISE,
        slip="you held {seat} to a call", trap="this only looks like a call"),
    Pitfall(
        105, "wrong-amount-stands", "Letting a wrong amount stand",
        "You let a wrong amount stand once it is out",
        "a wrong amount is put right while the round is on",
        rules_it(Ruling.PLAY_ON, Mishap.SHORT_CALL, Mishap.WRONG_SIZE, Mishap.EXTRA_RAISE),
        FLOOR, "any game", bait=Bait.WRONG_AMOUNT, has_controls=False,
        slip="you let {seat}'s chips stand", trap="the chips are out, but they need not stand"),
)
# fmt: on
