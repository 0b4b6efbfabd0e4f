"""Pitfalls in ruling on the irregularities of draw."""

from trainer.engine.rules.floor import Floor, Mishap, Ruling
from trainer.quiz.model.pitfall import Bait, Pitfall, instead, where
from trainer.quiz.pitfalls.rulings.misrulings import FLOOR, TwoFoldsAreAction, at_any_time, rules_it

# fmt: off
PITFALLS = (
    Pitfall(
        85, "any-exposure-misdeals", "Any exposed card, a misdeal",
        "You call a misdeal for any card that is exposed in a draw game",
        "one exposed card is a misdeal only if it is the first or second dealt",
        rules_it(Ruling.MISDEAL, Mishap.LATER_CARD_EXPOSED, Mishap.DRAW_CARD_EXPOSED),
        FLOOR, "draw games", bait=Bait.EXPOSED,
        slip="you called a misdeal for {seat}'s one card", trap="this only looks like a misdeal"),
    Pitfall(
        86, "replaced-at-once", "Replacing it at once",
        "You replace an exposed card with the very next one",
        "the others get their own cards first, and the replacement comes last",
        rules_it(Ruling.REPLACE_NOW, Mishap.LATER_CARD_EXPOSED, Mishap.DRAW_CARD_EXPOSED),
        FLOOR, "draw games", bait=Bait.EXPOSED,
        slip="you gave {seat} the next player's card", trap="the order is the trap here"),
    Pitfall(
        87, "exposed-card-kept", "Keeping an exposed card",
        "You have a draw player keep an exposed card, as in stud",
        "in draw a card that the dealer exposes is replaced",
        rules_it(Ruling.KEEP_CARD, Mishap.LATER_CARD_EXPOSED, Mishap.DRAW_CARD_EXPOSED),
        FLOOR, "draw games", bait=Bait.EXPOSED,
        slip="you had {seat} keep it", trap="draw differs from stud here"),
    Pitfall(
        88, "pitched-card-replaced", "Replacing a pitched card",
        "You replace an exposed card that the player asked to have pitched",
        "cards are pitched at the player's own risk",
        rules_it(Ruling.REPLACE_LAST, Mishap.PITCHED_CARD_EXPOSED),
        FLOOR, "draw games", bait=Bait.EXPOSED,
        slip="you replaced {seat}'s pitched card", trap="the pitch is the trap here"),
    Pitfall(
        89, "first-card-replaced", "Replacing the first card",
        "You replace exposed cards of the deal, whichever and however many",
        "the first or second card exposed, or any two, is a misdeal",
        rules_it(Ruling.REPLACE_LAST, Mishap.FIRST_CARD_EXPOSED, Mishap.TWO_CARDS_EXPOSED),
        FLOOR, "draw games", bait=Bait.EXPOSED,
        slip="you only replaced what {seat} showed", trap="this is more than one stray card"),
    Pitfall(
        90, "wrong-start-stands", "Playing on from a wrong start",
        "You play on after a misplaced button or a deal from the wrong seat",
        "a wrong start is a misdeal until there has been enough action",
        rules_it(Ruling.PLAY_ON, Mishap.BUTTON_MISPLACED, Mishap.WRONG_FIRST_SEAT),
        FLOOR, "draw games with three seats or more", bait=Bait.WRONG_START, seats=range(3, 9),
        slip="you let the deal stand", trap="this only looks harmless"),
    Pitfall(
        91, "two-folds-are-action", "Two folds as action",
        "You take two folds to be too late for a misdeal in a draw game",
        "in a button game two folds are not enough: it takes a third, or a call or a raise",
        instead(Floor, TwoFoldsAreAction),
        FLOOR, "draw games with four seats or more", bait=Bait.WRONG_START, seats=range(4, 9),
        slip="you played on after two folds", trap="draw differs from stud here"),
    Pitfall(
        92, "short-hand-dead", "Killing a short hand",
        "You kill a hand that is a card short before the draw",
        "a hand that is short before the draw is live",
        rules_it(Ruling.DEAD, Mishap.CARD_SHORT, Mishap.BUTTON_CARD_SHORT),
        FLOOR, "draw games", bait=Bait.MISCOUNT,
        slip="you killed {seat}'s hand", trap="this only looks like a dead hand"),
    Pitfall(
        93, "missing-card-late", "The missing card, too late",
        "You give a missing card even after there has been action",
        "after any action only the button gets a missing card before the draw",
        at_any_time(Mishap.CARD_SHORT),
        FLOOR, "draw games", bait=Bait.MISCOUNT,
        slip="you gave {seat} the card after {acted} had acted", trap="the timing is the trap here"),
    Pitfall(
        94, "change-any-time", "Changing the draw too late",
        "You let a player change their draw until they have their cards",
        "the burn, or the next player acting, fixes the number",
        rules_it(Ruling.ALLOW, Mishap.CHANGE_AFTER_BURN, Mishap.CHANGE_AFTER_NEXT),
        FLOOR, "draw games", bait=Bait.CHANGE,
        slip="you let {seat} change", trap="the timing is the trap here"),
    Pitfall(
        95, "no-change-of-draw", "No change of draw",
        "You hold a player to the first number that they ask for",
        "a draw can be changed until a card leaves the deck or someone acts on it",
        rules_it(Ruling.TOO_LATE, Mishap.CHANGE_OF_DRAW),
        FLOOR, "draw games", bait=Bait.CHANGE,
        slip="you held {seat} to the first number", trap="the first number does not bind yet"),
    Pitfall(
        96, "miscall-always-kills", "Every miscall kills",
        "You kill a hand for being miscalled in a draw game",
        "an honest miscall can cost the hand only if it makes another player muck",
        where(lambda game: not game.is_stud and game.halves[0].id == "low",
              rules_it(Ruling.DEAD, Mishap.MISCALL, Mishap.PAIR_UNSAID, Mishap.SECOND_CARD_MISCALLED)),
        FLOOR, "five-card draw lows", bait=Bait.MISCALL,
        slip="you killed {seat}'s hand", trap="this only looks like a dead hand"),
    Pitfall(
        97, "miscall-never-kills", "No miscall kills",
        "You let a miscalled hand play, even when it made another muck",
        "with three or more in, a hand is dead if miscalling it makes another player muck",
        rules_it(Ruling.LIVE, Mishap.MISCALL_MULTIWAY),
        FLOOR, "five-card draw lows with three seats or more", bait=Bait.MISCALL, seats=range(3, 9),
        slip="you let {seat}'s hand play", trap="the muck is the trap here"),
)
# fmt: on
