"""When each irregularity happens, and the rulings that the dealer chooses between."""

from collections.abc import Callable
from typing import NamedTuple

from trainer.engine.game import STANDARD, Game, Stud
from trainer.engine.rules.floor import Mishap, Ruling
from trainer.quiz.model.pitfall import Bait

RULING_WORDS = {
    Ruling.FLOOR: "Call the floor",
    Ruling.MISDEAL: "It is a misdeal",
    Ruling.PLAY_ON: "It stands; play on",
    Ruling.LIVE: "The hand may play",
    Ruling.DEAD: "The hand is dead",
    Ruling.DOOR_CARD: "It is the door card; deal the third card down",
    Ruling.REPLACE_CARD: "Take it back and deal a new hole card",
    Ruling.CORRECT: "Take it back; the right seat brings in",
    Ruling.RESHUFFLE: "Shuffle it into the stub; redeal with no new burn",
    Ruling.RESHUFFLE_AND_BURN: "Shuffle it into the stub; burn again and redeal",
    Ruling.TAKE_DISCARDS: "Take the discards now; the hand plays",
    Ruling.MOVE_CARDS: "Move the cards to where they belong",
    Ruling.REST_UP: "Deal the rest face up too",
    Ruling.REST_DOWN: "Deal the rest face down; nothing else changes",
    Ruling.REST_DOWN_WITH_CHOICE: "Deal the rest face down; that player chooses to be all in or to play on",
    Ruling.REPLACE_LAST: "Replace it after the others' cards; it is the next burn",
    Ruling.REPLACE_NOW: "Replace it at once, with the very next card",
    Ruling.KEEP_CARD: "The player keeps the card",
    Ruling.GIVE_CARD: "Give the missing card now",
    Ruling.MAKE_UP: "The hand plays, and is made up on the draw",
    Ruling.ALLOW: "Allow the change",
    Ruling.TOO_LATE: "It is too late to change",
    Ruling.BEST_HAND: "The cards speak; the best hand wins",
    Ruling.BACK_UP: "Go back to the skipped seat; it binds unless that seat bets or raises",
    Ruling.BINDS: "It binds",
    Ruling.RELEASED: "It does not bind; the player acts afresh",
    Ruling.CALL: "It is only a call",
    Ruling.RAISE: "It is a raise, of a whole bet",
    Ruling.MAKE_GOOD: "Bring it up to the right amount",
}
BEFORE_THE_DRAW = 3
AT_A_DRAW = 4
SHOWDOWN = 8
ANY_ROUND = 0
"""Moments other than the streets of stud."""


def in_stud(rules: Game) -> bool:
    return rules.is_stud


def in_draw(rules: Game) -> bool:
    return not rules.is_stud


def anywhere(rules: Game) -> bool:
    return True


def with_two_hole_cards(rules: Game) -> bool:
    """The books rule on exposed hole cards for the standard deal only."""
    return isinstance(rules.form, Stud) and rules.form.deal is STANDARD


def with_a_discard(rules: Game) -> bool:
    return rules.is_stud and not with_two_hole_cards(rules)


def with_plain_hands(rules: Game) -> bool:
    return rules.has_plain_hands


def in_lowball_draw(rules: Game) -> bool:
    """The book's penalties for a miscall are written for five-card lows."""
    return in_draw(rules) and with_plain_hands(rules) and rules.halves[0].id == "low"


class Setting(NamedTuple):
    family: Bait
    happens: Callable[[Game], bool]
    moment: int
    """The stud street on which the mishap happens, or one of the other moments above."""
    options: tuple[Ruling, ...] = (Ruling.LIVE, Ruling.DEAD, Ruling.MISDEAL)
    """The rulings that are offered besides calling the floor, which always is."""
    shown: int | None = None
    """How many of the unlucky seat's cards are face up, where that differs from the others'."""
    timed: bool = False
    """Whether the question says how many players have acted since the mishap."""
    facing_bet: bool = False
    last_options: tuple[Ruling, ...] = ()
    """Rulings offered after the floor. A result line names an option by its place, so the others keep theirs."""

    def face_up(self, rules: Game, unlucky: bool) -> int:
        if unlucky and self.shown is not None:
            return self.shown
        if self.moment == SHOWDOWN:
            return rules.form.cards
        return min(self.moment - 2, 4) if rules.is_stud else 0


_VOID = Ruling.MISDEAL, Ruling.PLAY_ON
_BURN = Ruling.MOVE_CARDS, *_VOID
_SEVENTH = Ruling.REST_UP, Ruling.REST_DOWN, Ruling.REST_DOWN_WITH_CHOICE
_EXPOSED = Ruling.REPLACE_LAST, Ruling.REPLACE_NOW, Ruling.KEEP_CARD, Ruling.MISDEAL
_FIRST_EXPOSED = Ruling.REPLACE_LAST, *_VOID
_SHORT = Ruling.GIVE_CARD, Ruling.MAKE_UP, Ruling.DEAD
_CHANGE = Ruling.ALLOW, Ruling.TOO_LATE
_INTACT = (Ruling.BEST_HAND, Ruling.DEAD)
_MUCKED = (Ruling.LIVE, Ruling.DEAD)
_TURN = Ruling.BINDS, Ruling.RELEASED, Ruling.DEAD
_RAISE = (Ruling.CALL, Ruling.RAISE)
_AMOUNT = (Ruling.MAKE_GOOD, Ruling.PLAY_ON, Ruling.DEAD)
_DISCARD = Ruling.TAKE_DISCARDS, Ruling.LIVE, Ruling.DEAD, Ruling.MISDEAL

# fmt: off
SETTINGS = {
    Mishap.ONE_EXPOSED: Setting(
        Bait.EXPOSED, with_two_hole_cards, 3, (Ruling.DOOR_CARD, Ruling.REPLACE_CARD, Ruling.MISDEAL)),
    Mishap.BOTH_EXPOSED: Setting(Bait.EXPOSED, with_two_hole_cards, 3, (Ruling.DEAD, *_VOID), 3, timed=True),
    Mishap.WRONG_BRING_IN: Setting(Bait.WRONG_BRING_IN, in_stud, 3, (Ruling.CORRECT, *_VOID), timed=True),
    Mishap.EARLY_CARD: Setting(
        Bait.EARLY_CARD, in_stud, 4, (Ruling.RESHUFFLE, Ruling.RESHUFFLE_AND_BURN, *_VOID), 3, facing_bet=True),
    Mishap.PICKED_UP_FACING_BET: Setting(Bait.PICKED_UP, in_stud, 5, shown=0, facing_bet=True),
    Mishap.TURNED_DOWN_FACING_BET: Setting(Bait.PICKED_UP, in_stud, 5, shown=0, facing_bet=True),
    Mishap.PICKED_UP_AT_SHOWDOWN: Setting(Bait.PICKED_UP, in_stud, SHOWDOWN, shown=0),
    Mishap.NO_SEVENTH_CARD: Setting(Bait.MISCOUNT, in_stud, SHOWDOWN, shown=6),
    Mishap.CARD_MISSING: Setting(Bait.MISCOUNT, in_stud, SHOWDOWN, shown=6),
    Mishap.EXTRA_CARD: Setting(Bait.MISCOUNT, in_stud, SHOWDOWN, shown=8),
    Mishap.DISCARD_DUE: Setting(Bait.MISCOUNT, with_a_discard, 3, (Ruling.TAKE_DISCARDS, Ruling.DEAD, Ruling.MISDEAL)),
    Mishap.NO_DISCARD: Setting(Bait.MISCOUNT, with_a_discard, 4, _DISCARD),
    Mishap.TOUCHED_MUCK: Setting(Bait.MUCK, in_stud, SHOWDOWN, shown=0),
    Mishap.LOST_IN_MUCK: Setting(Bait.MUCK, in_stud, SHOWDOWN, shown=0),
    Mishap.NO_BURN: Setting(Bait.BURN, in_stud, 5, _BURN, timed=True),
    Mishap.TWO_BURNS: Setting(Bait.BURN, in_stud, 4, _BURN, timed=True),
    Mishap.BURN_ERROR_SEEN: Setting(Bait.BURN, in_stud, 7, _BURN),
    Mishap.SEVENTH_UP_FIRST: Setting(Bait.SEVENTH_UP, in_stud, 7, _SEVENTH, 5),
    Mishap.SEVENTH_UP_LATER: Setting(Bait.SEVENTH_UP, in_stud, 7, _SEVENTH, 5),
    Mishap.SEVENTH_UP_ALL_IN: Setting(Bait.SEVENTH_UP, in_stud, 7, _SEVENTH, 5),

    Mishap.FIRST_CARD_EXPOSED: Setting(Bait.EXPOSED, in_draw, BEFORE_THE_DRAW, _FIRST_EXPOSED, 1, timed=True),
    Mishap.TWO_CARDS_EXPOSED: Setting(Bait.EXPOSED, in_draw, BEFORE_THE_DRAW, _FIRST_EXPOSED, 2, timed=True),
    Mishap.LATER_CARD_EXPOSED: Setting(Bait.EXPOSED, in_draw, BEFORE_THE_DRAW, _EXPOSED, 1, timed=True),
    Mishap.DRAW_CARD_EXPOSED: Setting(Bait.EXPOSED, in_draw, AT_A_DRAW, _EXPOSED, 1, timed=True),
    Mishap.PITCHED_CARD_EXPOSED: Setting(Bait.EXPOSED, in_draw, AT_A_DRAW, _EXPOSED, 1),
    Mishap.BUTTON_MISPLACED: Setting(Bait.WRONG_START, in_draw, BEFORE_THE_DRAW, _VOID, timed=True),
    Mishap.WRONG_FIRST_SEAT: Setting(Bait.WRONG_START, in_draw, BEFORE_THE_DRAW, _VOID, timed=True),
    Mishap.CARD_SHORT: Setting(
        Bait.MISCOUNT, in_draw, BEFORE_THE_DRAW, _SHORT, timed=True, last_options=(Ruling.MISDEAL,)),
    Mishap.BUTTON_CARD_SHORT: Setting(Bait.MISCOUNT, in_draw, BEFORE_THE_DRAW, _SHORT, timed=True),
    Mishap.WRONG_COUNT: Setting(Bait.MISCOUNT, in_draw, AT_A_DRAW),
    Mishap.CHANGE_OF_DRAW: Setting(Bait.CHANGE, in_draw, AT_A_DRAW, _CHANGE),
    Mishap.CHANGE_AFTER_BURN: Setting(Bait.CHANGE, in_draw, AT_A_DRAW, _CHANGE),
    Mishap.CHANGE_AFTER_NEXT: Setting(Bait.CHANGE, in_draw, AT_A_DRAW, _CHANGE),
    Mishap.MISCALL_HEADS_UP: Setting(Bait.MISCALL, in_lowball_draw, SHOWDOWN, _MUCKED),
    Mishap.MISCALL_MULTIWAY: Setting(Bait.MISCALL, in_lowball_draw, SHOWDOWN, _MUCKED),
    Mishap.SECOND_CARD_MISCALLED: Setting(Bait.MISCALL, in_lowball_draw, SHOWDOWN, _MUCKED),
    Mishap.PAIR_UNSAID: Setting(Bait.MISCALL, in_lowball_draw, SHOWDOWN, _INTACT),
    Mishap.PAIR_UNSAID_MUCK: Setting(Bait.MISCALL, in_lowball_draw, SHOWDOWN, _MUCKED),

    Mishap.MISCALL: Setting(Bait.MISCALL, with_plain_hands, SHOWDOWN, _INTACT),
    Mishap.OUT_OF_TURN: Setting(Bait.OUT_OF_TURN, anywhere, ANY_ROUND, (Ruling.BACK_UP, Ruling.RELEASED, Ruling.DEAD)),
    Mishap.OUT_OF_TURN_UNCHANGED: Setting(Bait.OUT_OF_TURN, anywhere, ANY_ROUND, _TURN),
    Mishap.OUT_OF_TURN_CHANGED: Setting(Bait.OUT_OF_TURN, anywhere, ANY_ROUND, _TURN),
    Mishap.TWO_OUT_OF_TURN: Setting(Bait.OUT_OF_TURN, anywhere, ANY_ROUND, (Ruling.BACK_UP, Ruling.RELEASED)),
    Mishap.STRING_RAISE: Setting(Bait.SILENT_RAISE, anywhere, ANY_ROUND, _RAISE),
    Mishap.HALF_RAISE: Setting(Bait.SILENT_RAISE, anywhere, ANY_ROUND, _RAISE),
    Mishap.OVERSIZED_CHIP: Setting(Bait.SILENT_RAISE, anywhere, ANY_ROUND, _RAISE),
    Mishap.OVERSIZED_ANNOUNCED: Setting(Bait.SILENT_RAISE, anywhere, ANY_ROUND, _RAISE),
    Mishap.SHORT_CALL: Setting(Bait.WRONG_AMOUNT, anywhere, ANY_ROUND, _AMOUNT),
    Mishap.SHORT_CALL_SWEPT: Setting(Bait.WRONG_AMOUNT, anywhere, ANY_ROUND, _AMOUNT),
    Mishap.WRONG_SIZE: Setting(Bait.WRONG_AMOUNT, anywhere, ANY_ROUND, _AMOUNT),
    Mishap.WRONG_SIZE_SWEPT: Setting(Bait.WRONG_AMOUNT, anywhere, ANY_ROUND, _AMOUNT),
    Mishap.EXTRA_RAISE: Setting(Bait.WRONG_AMOUNT, anywhere, ANY_ROUND, (Ruling.CALL, Ruling.PLAY_ON), timed=True),
}
# fmt: on
