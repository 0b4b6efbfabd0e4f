"""Pitfalls in ruling on the irregularities of stud."""

from trainer.engine.rules.floor import Floor, Mishap, Ruling
from trainer.quiz.model.pitfall import Bait, Pitfall, instead
from trainer.quiz.pitfalls.rulings.misrulings import FLOOR, MisdealAnyTime, at_any_time, rules_it

# fmt: off
PITFALLS = (
    Pitfall(
        7, "exposed-is-misdeal", "One exposed card, one misdeal",
        "You call a misdeal for one exposed hole card",
        "one exposed hole card is no misdeal in a live game",
        rules_it(Ruling.MISDEAL, Mishap.ONE_EXPOSED), FLOOR, "the standard stud deal",
        bait=Bait.EXPOSED, slip="you called a misdeal for {seat}'s one exposed card",
        trap="this only looks like a misdeal"),
    Pitfall(
        8, "exposed-replaced", "Replacing the exposed card",
        "You replace an exposed hole card, as in hold'em",
        "in stud an exposed card stays with its player",
        rules_it(Ruling.REPLACE_CARD, Mishap.ONE_EXPOSED), FLOOR, "the standard stud deal",
        bait=Bait.EXPOSED, slip="you took back {seat}'s exposed card, as in hold'em",
        trap="stud differs from hold'em here"),
    Pitfall(
        9, "misdeal-any-time", "The late misdeal",
        "You call a misdeal however late it is noticed",
        "a misdeal has a deadline",
        instead(Floor, MisdealAnyTime), FLOOR,
        "draw games and the standard stud deal, with three seats or more", seats=range(3, 9),
        bait=Bait.EXPOSED, slip="you called a misdeal after {acted} had acted",
        trap="the timing is the trap here"),
    Pitfall(
        10, "bring-in-any-time", "The late correction",
        "You correct a wrong bring-in even after the next player has acted",
        "a wrong bring-in can be corrected only until the next player acts",
        at_any_time(Mishap.WRONG_BRING_IN), FLOOR, "stud games",
        bait=Bait.WRONG_BRING_IN, slip="you corrected {seat}'s bring-in after {acted} had acted on it",
        trap="the timing is the trap here"),
    Pitfall(
        11, "early-card-burn", "The second burn",
        "You burn again after reshuffling a card that was dealt too soon",
        "a street has one burn, and this one has had it",
        rules_it(Ruling.RESHUFFLE_AND_BURN, Mishap.EARLY_CARD), FLOOR, "stud games",
        bait=Bait.EARLY_CARD, has_controls=False, slip="you burned again before redealing {seat}'s card",
        trap="the burn is the trap here"),
    Pitfall(
        12, "pick-up-harmless", "Picking up, facing a bet",
        "You let a player take their up cards off the table while facing a bet",
        "taking the up cards out of sight is how a stud player folds",
        rules_it(Ruling.LIVE, Mishap.PICKED_UP_FACING_BET, Mishap.TURNED_DOWN_FACING_BET), FLOOR, "stud games",
        bait=Bait.PICKED_UP, slip="you let {seat} play on",
        trap="this only looks harmless"),
    Pitfall(
        13, "pick-up-kills", "Picking up at showdown",
        "You kill a hand that is picked up at showdown",
        "picking up the cards is a fold only while facing a bet",
        rules_it(Ruling.DEAD, Mishap.PICKED_UP_AT_SHOWDOWN), FLOOR, "stud games",
        bait=Bait.PICKED_UP, slip="you took {seat}'s gathering of the cards for a fold",
        trap="this only looks like a fold"),
    Pitfall(
        14, "six-cards-dead", "The missing seventh card",
        "You kill a hand that lacks only its seventh card",
        "a missing seventh card is the one wrong count that the floor may let play",
        rules_it(Ruling.DEAD, Mishap.NO_SEVENTH_CARD), FLOOR, "stud games",
        bait=Bait.MISCOUNT, slip="you killed {seat}'s hand for having six cards",
        trap="this only looks like a dead hand"),
    Pitfall(
        15, "miscount-plays", "Any count plays",
        "You let a hand play with the wrong number of cards",
        "a hand must have the right number of cards, whichever of them play",
        rules_it(Ruling.LIVE, Mishap.CARD_MISSING, Mishap.EXTRA_CARD, Mishap.NO_DISCARD, Mishap.WRONG_COUNT),
        FLOOR, "any game",
        bait=Bait.MISCOUNT, slip="you let {seat}'s hand play",
        trap="this ruling depends on the count"),
    Pitfall(
        16, "muck-always-kills", "The magic muck",
        "You kill any hand that touches the muck",
        "cards that can be told from the muck are live until the dealer pushes them in",
        rules_it(Ruling.DEAD, Mishap.TOUCHED_MUCK), FLOOR, "stud games",
        bait=Bait.MUCK, slip="you killed {seat}'s hand for touching the muck",
        trap="this only looks like a dead hand"),
    Pitfall(
        80, "burn-fixed-late", "Moving cards too late",
        "You put a burn error right after there has been action",
        "once there has been action on a street, its cards stand",
        at_any_time(Mishap.NO_BURN, Mishap.TWO_BURNS),
        FLOOR, "stud games", bait=Bait.BURN,
        slip="you moved the cards after {acted} had acted", trap="the timing is the trap here"),
    Pitfall(
        81, "burn-error-stands", "Letting a burn error stand",
        "You let a missed or double burn stand, however soon it is noticed",
        "a burn error is put right until the street's betting starts",
        rules_it(Ruling.PLAY_ON, Mishap.NO_BURN, Mishap.TWO_BURNS),
        FLOOR, "stud games", bait=Bait.BURN,
        slip="you let it stand, though nobody had acted", trap="the cards are out, but they need not stand"),
    Pitfall(
        82, "seventh-always-down", "The rest always come down",
        "You deal the rest of seventh street down, even when the first card came up",
        "if the first player's last card comes up, everybody's does",
        rules_it(Ruling.REST_DOWN_WITH_CHOICE, Mishap.SEVENTH_UP_FIRST),
        FLOOR, "stud games", bait=Bait.SEVENTH_UP,
        slip="you dealt the rest down after {seat}'s came up", trap="this depends on who got the card"),
    Pitfall(
        83, "seventh-always-up", "The rest always come up",
        "You deal the rest of seventh street up, whoever got the exposed card",
        "the rest come up only after the first player, and only if that one has chips",
        rules_it(Ruling.REST_UP, Mishap.SEVENTH_UP_LATER, Mishap.SEVENTH_UP_ALL_IN),
        FLOOR, "stud games", bait=Bait.SEVENTH_UP,
        slip="you dealt the rest up after {seat}'s", trap="this depends on who got the card"),
    Pitfall(
        84, "discard-killed-early", "Killing before fourth street",
        "You kill a hand that has not discarded, before fourth street is dealt",
        "a player may discard until the first card of fourth street",
        rules_it(Ruling.DEAD, Mishap.DISCARD_DUE),
        FLOOR, "the Super deal", bait=Bait.MISCOUNT,
        slip="you killed {seat}'s hand before fourth street", trap="the timing is the trap here"),
)
# fmt: on
