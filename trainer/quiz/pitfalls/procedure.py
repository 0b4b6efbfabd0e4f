"""Pitfalls in the dealer's routine: a short stub, the draw, and what is said."""

from collections.abc import Mapping

from trainer.engine.cards import Cards
from trainer.engine.rewrite import setting
from trainer.engine.rules.floor import Floor
from trainer.engine.rules.routine import Moves, Routine
from trainer.engine.rules.stub import Count, DrawStub, Remedy, Stub, StudStub, SuperStub
from trainer.quiz.model.pitfall import Bait, Pitfall, instead, where

STUB = ("short-stub",)
DRAW = ("take-discards",)
HOW_MANY = ("how-many",)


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


class EarlyReshuffle(DrawStub):
    def when_short(self, count: Count) -> Remedy:
        return Remedy.REFILL_EARLY


class CallBinds(Floor):
    def cards_that_count(self, held: Cards, announced: Cards) -> Cards:
        return announced


class FromSeatOne(Routine):
    def first_seat(self, button: int) -> int:
        return 1


class NoBurn(Routine):
    def burns(self) -> Moves:
        return ()


class RoundTheTable(Routine):
    def in_order(self, due: Mapping[int, int]) -> Moves:
        return tuple(seat for lap in range(max(due.values())) for seat, count in due.items() if count > lap)


class AlwaysTells(Routine):
    def tells_draw(self, has_been_action: bool) -> bool:
        return True


class NeverTells(Routine):
    def tells_draw(self, has_been_action: bool) -> bool:
        return False


class PairsUnsaid(Routine):
    def pairs(self, boards: Mapping[int, Cards]) -> tuple[int, ...]:
        return ()


# fmt: off
PITFALLS = (
    Pitfall(
        0, "last-card-dealt", "Dealing the last card",
        "You count on dealing the last card of the stub",
        "in stud the last card of the stub is never dealt",
        where(lambda game: game.is_stud, setting(Stub, deals_last_card=True)), STUB, "stud games",
        slip="you allowed for a burn and no card left over",
        trap="this count depends on one card"),
    Pitfall(
        1, "burns-stay-dead", "The forgotten burns",
        "You go to a common card without trying the burns",
        "a common card is the last resort, after counting in the three burns",
        instead(StudStub, BurnsStayDead), STUB, "the standard stud deal",
        slip="you saw {stub} in the stub and went straight to a common card",
        trap="this count depends on the burns"),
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
        trap="this count depends on the burns"),
    Pitfall(
        5, "last-card-kept", "Keeping the last card",
        "You keep back the last card of the stub even when it would finish the last draw",
        "the last card of the stub is dealt when it finishes the last draw",
        setting(DrawStub, deals_last_card=False), STUB, "draw games",
        slip="you counted on a card being left over from the stub of {stub}",
        trap="this count depends on the stub's last card"),
    Pitfall(
        6, "fresh-discards-return", "This round's discards",
        "You shuffle this round's discards into a spent stub",
        "nobody may draw a card that was thrown away on the same round",
        instead(DrawStub, FreshDiscardsReturn), STUB, "draw games",
        slip="you reshuffled with every discard, this round's too",
        trap="the fresh discards are the trap here"),
    Pitfall(
        114, "early-reshuffle", "Reshuffling too early",
        "You reshuffle as soon as you see that the stub will not cover the draw",
        "the stub is dealt down to its last card before any reshuffle",
        instead(DrawStub, EarlyReshuffle), STUB, "draw games",
        slip="you reshuffled with {stub} still in the stub",
        trap="the moment of the reshuffle is the trap here"),
    Pitfall(
        17, "call-stands", "Believing the call",
        "You go by the hand that a player announces",
        "the cards speak, whatever a player says",
        instead(Floor, CallBinds), ("miscall",), "showdowns", slip="you took {caller} at their word for {call}",
        trap="the call is the trap here"),
    Pitfall(
        74, "draw-from-seat-one", "Drawing from your left",
        "You start a draw at your own left, as in stud",
        "a draw starts at the first live seat left of the button",
        instead(Routine, FromSeatOne), DRAW, "draw games",
        slip="you started at your own left", trap="the button is the trap here"),
    Pitfall(
        75, "draw-unburned", "No burn after the discards",
        "You deal straight after the discards, with no burn",
        "a card is burned between the discards and the new cards",
        instead(Routine, NoBurn), DRAW, "draw games and the Super deal", has_controls=False,
        slip="you dealt with no burn", trap="the burn is easily forgotten here"),
    Pitfall(
        76, "draw-round-the-table", "One card at a time",
        "You deal a draw one card at a time round the table",
        "a player's draw cards come off the deck together",
        instead(Routine, RoundTheTable), DRAW, "draw games",
        slip="you went round the table a card at a time", trap="a draw is not dealt as the first cards are"),
    Pitfall(
        77, "count-told-late", "Telling the draw too late",
        "You say how many a player drew, even after there has been action",
        "once anybody has acted after the draw, the dealer may not say",
        instead(Routine, AlwaysTells), HOW_MANY, "draw games",
        slip="you answered after there had been action", trap="the timing is the trap here"),
    Pitfall(
        78, "count-never-told", "Never telling the draw",
        "You never say how many a player drew",
        "the dealer must say how many a player drew, until there is action",
        instead(Routine, NeverTells), HOW_MANY, "draw games",
        slip="you would not say, though nobody had acted", trap="this only sounds like a secret"),
    Pitfall(
        79, "pairs-unannounced", "Passing over a pair",
        "You call the low board, and leave the pairs unsaid",
        "the dealer announces every pair that shows",
        instead(Routine, PairsUnsaid), ("call-board",), "stud boards", bait=Bait.PAIR,
        trap="there is a pair on the table"),
)
# fmt: on
