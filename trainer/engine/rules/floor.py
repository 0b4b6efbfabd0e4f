"""Rulings on irregularities, by the WSOP's rules."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from trainer.engine.cards import Cards
from trainer.engine.rules.betting import Verb


class Mishap(StrEnum):
    # In stud
    ONE_EXPOSED = "one-hole-card-exposed"
    BOTH_EXPOSED = "both-hole-cards-exposed"
    WRONG_BRING_IN = "wrong-bring-in"
    EARLY_CARD = "card-dealt-early"
    PICKED_UP_FACING_BET = "picked-up-facing-bet"
    TURNED_DOWN_FACING_BET = "turned-down-facing-bet"
    PICKED_UP_AT_SHOWDOWN = "picked-up-at-showdown"
    NO_SEVENTH_CARD = "no-seventh-card"
    CARD_MISSING = "card-missing"
    EXTRA_CARD = "extra-card"
    TOUCHED_MUCK = "touched-muck"
    LOST_IN_MUCK = "lost-in-muck"
    DISCARD_DUE = "discard-due"
    NO_DISCARD = "no-discard"
    NO_BURN = "no-burn"
    TWO_BURNS = "two-burns"
    BURN_ERROR_SEEN = "burn-error-card-seen"
    SEVENTH_UP_FIRST = "seventh-up-to-first"
    SEVENTH_UP_LATER = "seventh-up-to-later"
    SEVENTH_UP_ALL_IN = "seventh-up-to-all-in"

    # In draw
    FIRST_CARD_EXPOSED = "first-card-exposed"
    TWO_CARDS_EXPOSED = "two-cards-exposed"
    LATER_CARD_EXPOSED = "later-card-exposed"
    DRAW_CARD_EXPOSED = "draw-card-exposed"
    PITCHED_CARD_EXPOSED = "pitched-card-exposed"
    BUTTON_MISPLACED = "button-misplaced"
    WRONG_FIRST_SEAT = "dealt-from-wrong-seat"
    CARD_SHORT = "card-short"
    BUTTON_CARD_SHORT = "button-card-short"
    WRONG_COUNT = "wrong-count-after-draw"
    CHANGE_OF_DRAW = "change-of-draw"
    CHANGE_AFTER_BURN = "change-after-burn"
    CHANGE_AFTER_NEXT = "change-after-next-player"
    MISCALL_HEADS_UP = "miscall-and-muck-heads-up"
    MISCALL_MULTIWAY = "miscall-and-muck-multiway"
    SECOND_CARD_MISCALLED = "second-card-miscalled"
    PAIR_UNSAID = "pair-unannounced"
    PAIR_UNSAID_MUCK = "pair-unannounced-and-muck"

    # In any game
    MISCALL = "miscall"
    OUT_OF_TURN = "out-of-turn"
    OUT_OF_TURN_UNCHANGED = "out-of-turn-unchanged"
    OUT_OF_TURN_CHANGED = "out-of-turn-changed"
    TWO_OUT_OF_TURN = "two-out-of-turn"
    STRING_RAISE = "string-raise"
    HALF_RAISE = "bet-and-a-half"
    OVERSIZED_CHIP = "oversized-chip"
    OVERSIZED_ANNOUNCED = "oversized-chip-announced"
    SHORT_CALL = "short-call"
    SHORT_CALL_SWEPT = "short-call-swept"
    WRONG_SIZE = "wrong-size-bet"
    WRONG_SIZE_SWEPT = "wrong-size-bet-swept"
    EXTRA_RAISE = "raise-past-the-cap"


class Ruling(StrEnum):
    FLOOR = "floor"
    MISDEAL = "misdeal"
    PLAY_ON = "play-on"
    LIVE = "live"
    DEAD = "dead"
    DOOR_CARD = "door-card"
    REPLACE_CARD = "replace-card"
    CORRECT = "correct"
    RESHUFFLE = "reshuffle"
    RESHUFFLE_AND_BURN = "reshuffle-and-burn"
    TAKE_DISCARDS = "take-discards"
    MOVE_CARDS = "move-cards"
    REST_UP = "rest-up"
    REST_DOWN = "rest-down"
    REST_DOWN_WITH_CHOICE = "rest-down-with-choice"
    REPLACE_LAST = "replace-last"
    REPLACE_NOW = "replace-now"
    KEEP_CARD = "keep-card"
    GIVE_CARD = "give-card"
    MAKE_UP = "make-up-on-draw"
    ALLOW = "allow"
    TOO_LATE = "too-late"
    BEST_HAND = "best-hand"
    BACK_UP = "back-up"
    BINDS = "binds"
    RELEASED = "released"
    CALL = "call"
    RAISE = "raise"
    MAKE_GOOD = "make-good"


class Incident(NamedTuple):
    mishap: Mishap
    seat: int
    since: tuple[Verb, ...] = ()
    """What players did before anyone noticed. A bring-in is not counted."""


_BUTTON_MISDEALS = (
    *(Mishap.FIRST_CARD_EXPOSED, Mishap.TWO_CARDS_EXPOSED),
    *(Mishap.BUTTON_MISPLACED, Mishap.WRONG_FIRST_SEAT),
)
_RULED = {
    Ruling.FLOOR: (Mishap.NO_SEVENTH_CARD, Mishap.MISCALL_HEADS_UP, Mishap.PAIR_UNSAID_MUCK, Mishap.TWO_OUT_OF_TURN),
    Ruling.MISDEAL: (Mishap.BOTH_EXPOSED, *_BUTTON_MISDEALS),
    Ruling.PLAY_ON: (Mishap.BURN_ERROR_SEEN, Mishap.WRONG_SIZE_SWEPT),
    Ruling.LIVE: (Mishap.PICKED_UP_AT_SHOWDOWN, Mishap.SECOND_CARD_MISCALLED, Mishap.TOUCHED_MUCK),
    Ruling.DEAD: (
        *(Mishap.PICKED_UP_FACING_BET, Mishap.TURNED_DOWN_FACING_BET, Mishap.LOST_IN_MUCK, Mishap.MISCALL_MULTIWAY),
        *(Mishap.CARD_MISSING, Mishap.EXTRA_CARD, Mishap.NO_DISCARD, Mishap.WRONG_COUNT),
    ),
    Ruling.DOOR_CARD: (Mishap.ONE_EXPOSED,),
    Ruling.CORRECT: (Mishap.WRONG_BRING_IN,),
    Ruling.RESHUFFLE: (Mishap.EARLY_CARD,),
    Ruling.TAKE_DISCARDS: (Mishap.DISCARD_DUE,),
    Ruling.MOVE_CARDS: (Mishap.NO_BURN, Mishap.TWO_BURNS),
    Ruling.REST_UP: (Mishap.SEVENTH_UP_FIRST,),
    Ruling.REST_DOWN: (Mishap.SEVENTH_UP_ALL_IN,),
    Ruling.REST_DOWN_WITH_CHOICE: (Mishap.SEVENTH_UP_LATER,),
    Ruling.REPLACE_LAST: (Mishap.LATER_CARD_EXPOSED, Mishap.DRAW_CARD_EXPOSED),
    Ruling.KEEP_CARD: (Mishap.PITCHED_CARD_EXPOSED,),
    Ruling.GIVE_CARD: (Mishap.CARD_SHORT, Mishap.BUTTON_CARD_SHORT),
    Ruling.ALLOW: (Mishap.CHANGE_OF_DRAW,),
    Ruling.TOO_LATE: (Mishap.CHANGE_AFTER_BURN, Mishap.CHANGE_AFTER_NEXT),
    Ruling.BEST_HAND: (Mishap.MISCALL, Mishap.PAIR_UNSAID),
    Ruling.BACK_UP: (Mishap.OUT_OF_TURN,),
    Ruling.BINDS: (Mishap.OUT_OF_TURN_UNCHANGED,),
    Ruling.RELEASED: (Mishap.OUT_OF_TURN_CHANGED,),
    Ruling.CALL: (Mishap.STRING_RAISE, Mishap.OVERSIZED_CHIP, Mishap.EXTRA_RAISE),
    Ruling.RAISE: (Mishap.HALF_RAISE, Mishap.OVERSIZED_ANNOUNCED),
    Ruling.MAKE_GOOD: (Mishap.SHORT_CALL, Mishap.SHORT_CALL_SWEPT, Mishap.WRONG_SIZE),
}
_IN_TIME = {mishap: ruling for ruling, mishaps in _RULED.items() for mishap in mishaps}
_ONCE_ACTED_ON = {
    **dict.fromkeys((Mishap.WRONG_BRING_IN, Mishap.NO_BURN, Mishap.TWO_BURNS), Ruling.PLAY_ON),
    **dict.fromkeys((Mishap.LATER_CARD_EXPOSED, Mishap.DRAW_CARD_EXPOSED, Mishap.EXTRA_RAISE), Ruling.FLOOR),
    Mishap.CARD_SHORT: Ruling.MAKE_UP,
}
_ALSO_SUPPORTED = {
    # WSOP 139 has any short amount made good, and 142 only until the round ends.
    Mishap.SHORT_CALL_SWEPT: (Ruling.PLAY_ON, Ruling.FLOOR),
    Mishap.WRONG_SIZE_SWEPT: (Ruling.MAKE_GOOD, Ruling.FLOOR),
    # WSOP 111 gives management a say over cards in the muck.
    Mishap.TOUCHED_MUCK: (Ruling.FLOOR,),
    Mishap.LOST_IN_MUCK: (Ruling.FLOOR,),
}
_REPLACED_OR_KEPT = (Ruling.REPLACE_LAST, Ruling.REPLACE_NOW, Ruling.KEEP_CARD)
_OPEN_ONCE_ACTED_ON = {
    Mishap.LATER_CARD_EXPOSED: _REPLACED_OR_KEPT,
    Mishap.DRAW_CARD_EXPOSED: _REPLACED_OR_KEPT,
    Mishap.EXTRA_RAISE: (Ruling.CALL, Ruling.PLAY_ON),
}


def is_unsettled(incident: Incident) -> bool:
    """Whether the mishap was noticed so late that the book allows nearly any ruling."""
    if incident.mishap in (Mishap.SHORT_CALL_SWEPT, Mishap.WRONG_SIZE_SWEPT):
        return True
    return bool(incident.since) and incident.mishap in _OPEN_ONCE_ACTED_ON


@dataclass(frozen=True)
class Floor:
    def rule(self, incident: Incident) -> Ruling:
        ruling = self.in_time(incident.mishap)
        if ruling is Ruling.MISDEAL:
            in_a_button_game = incident.mishap in _BUTTON_MISDEALS
            return Ruling.PLAY_ON if self.is_too_late_for_a_misdeal(incident.since, in_a_button_game) else ruling
        return self.once_acted_on(incident.mishap) if incident.since else ruling

    def in_time(self, mishap: Mishap) -> Ruling:
        """The ruling on a mishap that is noticed before anybody acts."""
        return _IN_TIME[mishap]

    def once_acted_on(self, mishap: Mishap) -> Ruling:
        return _ONCE_ACTED_ON.get(mishap, self.in_time(mishap))

    def also_supported(self, incident: Incident) -> tuple[Ruling, ...]:
        """The other rulings that are right, where the book is silent or can be read two ways."""
        if incident.mishap is Mishap.CARD_SHORT:  # WSOP 266 has a misdeal, against 110 and 275.
            too_late = self.is_too_late_for_a_misdeal(incident.since, in_a_button_game=True)
            return () if too_late else (Ruling.MISDEAL, Ruling.FLOOR)
        if incident.since:
            return _OPEN_ONCE_ACTED_ON.get(incident.mishap, ())
        return _ALSO_SUPPORTED.get(incident.mishap, ())

    def is_too_late_for_a_misdeal(self, since: tuple[Verb, ...], in_a_button_game: bool) -> bool:
        """Two actions make it too late. In a button game it takes three if all are folds or all checks (WSOP 109)."""
        only_passes = in_a_button_game and set(since) in ({Verb.FOLD}, {Verb.CHECK})
        return len(since) >= (3 if only_passes else 2)

    def cards_that_count(self, held: Cards, announced: Cards) -> Cards:
        """The cards speak, whatever a player announces (WSOP 144)."""
        return held
