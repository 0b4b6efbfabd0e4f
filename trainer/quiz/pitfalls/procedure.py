"""Pitfalls in handling a short stub and in ruling on irregularities."""

from dataclasses import replace

from trainer.engine.game import STANDARD, Game, Stud
from trainer.engine.rewrite import rewrite, setting
from trainer.engine.rules.floor import Floor, Mishap, Ruling
from trainer.engine.rules.stub import Count, DrawStub, Remedy, Stub, StudStub, SuperStub
from trainer.quiz.model.pitfall import Bait, Distortion, Pitfall, instead, where

STUB, FLOOR = ("short-stub",), ("irregularity",)


class BurnsStayDead(StudStub):
    def burns_are_enough(self, count: Count) -> bool:
        return False


class MuckRefills(StudStub):
    def when_short(self, count: Count) -> Remedy:
        return Remedy.REFILL


class MuckBeforeBurns(SuperStub):
    def burns_are_enough(self, count: Count) -> bool:
        return False


class CommonCardAnyway(SuperStub):
    def when_short(self, count: Count) -> Remedy:
        remedy = super().when_short(count)
        return Remedy.COMMON_CARD if count.last and remedy is Remedy.REFILL else remedy


class FreshDiscardsReturn(DrawStub):
    def when_short(self, count: Count) -> Remedy:
        return Remedy.REFILL_WITH_ALL_DISCARDS


class CallBinds(Floor):
    def call_binds(self) -> bool:
        return True


def standard_stud(game: Game) -> bool:
    return isinstance(game.form, Stud) and game.form.deal is STANDARD


def rules_it(ruling: Ruling, *mishaps: Mishap) -> Distortion:
    def change(floor: Floor) -> Floor:
        return replace(floor, rulings=frozenset((dict(floor.rulings) | dict.fromkeys(mishaps, ruling)).items()))

    return lambda game: rewrite(game, Floor, change)


# fmt: off
PITFALLS = (
    Pitfall(
        0, "last-card-dealt", "Dealing the last card",
        "You count on dealing the last card of the stub",
        "in stud the last card of the stub is never dealt",
        where(lambda game: game.is_stud, setting(Stub, deals_last_card=True)), STUB, "stud games",
        slip="you allowed for a burn and no card left over",
        trap="this count turns on one card"),
    Pitfall(
        1, "burns-stay-dead", "The forgotten burns",
        "You go to a common card without trying the burns",
        "a common card is the last resort, after counting in the three burns",
        instead(StudStub, BurnsStayDead), STUB, "the standard stud deal",
        slip="you saw {stub} in the stub and went straight to a common card",
        trap="this count turns on the burns"),
    Pitfall(
        2, "muck-refills-stub", "Dealing from the muck",
        "You refill a short stud stub from the muck",
        "in the standard deal folded cards never come back",
        instead(StudStub, MuckRefills), STUB, "the standard stud deal",
        slip="you made up the stub of {stub} from the muck",
        trap="the muck is the trap here"),
    Pitfall(
        3, "common-card-in-super", "A common card in the Super deal",
        "You deal a common card in the Super deal",
        "the Super deal never has a common card",
        instead(SuperStub, CommonCardAnyway), STUB, "the Super deal",
        slip="you met the stub of {stub} with a common card",
        trap="the kind of deal is the trap here"),
    Pitfall(
        4, "muck-before-burns", "The muck before the burns",
        "You shuffle in the muck for seventh street of the Super deal without trying the burns",
        "before seventh street the muck comes in only if the stub and the three burns fall short",
        instead(SuperStub, MuckBeforeBurns), STUB, "the Super deal",
        slip="you saw {stub} in the stub and went straight to the muck",
        trap="this count turns on the burns"),
    Pitfall(
        5, "last-card-kept", "Keeping the last card",
        "You keep back the last card of the stub even when it would complete the last draw",
        "draw, unlike stud, can use up the whole stub",
        setting(DrawStub, deals_last_card=False), STUB, "draw games",
        slip="you counted on a card being left over from the stub of {stub}",
        trap="this count turns on the stub's last card"),
    Pitfall(
        6, "fresh-discards-return", "This round's discards",
        "You shuffle this round's discards into a spent stub",
        "nobody may draw a card that was thrown away on the same round",
        instead(DrawStub, FreshDiscardsReturn), STUB, "draw games",
        slip="you made up the stub of {stub} with every discard, this round's too",
        trap="the fresh discards are the trap here"),
    Pitfall(
        7, "exposed-is-misdeal", "One exposed card, one misdeal",
        "You call a misdeal for one exposed hole card",
        "one exposed hole card is no misdeal in a live game",
        where(standard_stud, rules_it(Ruling.MISDEAL, Mishap.ONE_EXPOSED)), FLOOR, "the standard stud deal",
        bait=Bait.EXPOSED, slip="you called a misdeal for {seat}'s one exposed card",
        trap="this only looks like a misdeal"),
    Pitfall(
        8, "exposed-replaced", "Replacing the exposed card",
        "You replace an exposed hole card, as in hold'em",
        "in stud an exposed card stays with its player",
        where(standard_stud, rules_it(Ruling.REPLACE_CARD, Mishap.ONE_EXPOSED)), FLOOR, "the standard stud deal",
        bait=Bait.EXPOSED, slip="you took back {seat}'s exposed card, as in hold'em",
        trap="stud differs from hold'em here"),
    Pitfall(
        9, "misdeal-any-time", "The late misdeal",
        "You call a misdeal however late it is noticed",
        "a misdeal has a deadline",
        where(standard_stud, setting(Floor, misdeal_until=None)), FLOOR,
        "the standard stud deal with three seats or more", seats=range(3, 9),
        bait=Bait.EXPOSED, slip="you called a misdeal after {acted} had acted",
        trap="the timing is the trap here"),
    Pitfall(
        10, "bring-in-any-time", "The late correction",
        "You correct a wrong bring-in even after the next player has acted",
        "a wrong bring-in can be corrected only until the next player acts",
        setting(Floor, correction_until=None), FLOOR, "stud games",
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
        "a missing seventh card is the one exception to a wrong count",
        rules_it(Ruling.DEAD, Mishap.NO_SEVENTH_CARD), FLOOR, "stud games",
        bait=Bait.MISCOUNT, slip="you killed {seat}'s hand for having six cards",
        trap="this only looks like a dead hand"),
    Pitfall(
        15, "miscount-plays", "Any count plays",
        "You let a hand play with the wrong number of cards",
        "a hand must have the right number of cards, though only five of them play",
        rules_it(Ruling.LIVE, Mishap.CARD_MISSING, Mishap.EXTRA_CARD, Mishap.NO_DISCARD), FLOOR, "stud games",
        bait=Bait.MISCOUNT, slip="you let {seat}'s hand play",
        trap="this ruling turns on the count"),
    Pitfall(
        16, "muck-always-kills", "The magic muck",
        "You kill any hand that touches the muck",
        "the muck kills only a hand that cannot be told from it",
        rules_it(Ruling.DEAD, Mishap.TOUCHED_MUCK), FLOOR, "stud games",
        bait=Bait.MUCK, slip="you killed {seat}'s hand for touching the muck",
        trap="this only looks like a dead hand"),
    Pitfall(
        17, "call-stands", "Believing the call",
        "You go by the hand that a player announces",
        "the cards speak, whatever a player says",
        instead(Floor, CallBinds), ("miscall",), "showdowns", slip="you took {caller} at their word for {call}",
        trap="the call is the trap here"),
)
# fmt: on
