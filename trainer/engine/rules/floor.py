"""Rulings on irregularities, by the WSOP's rules."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple


class Mishap(StrEnum):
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
    NO_DISCARD = "no-discard"


class Ruling(StrEnum):
    DOOR_CARD = "door-card"
    REPLACE_CARD = "replace-card"
    MISDEAL = "misdeal"
    PLAY_ON = "play-on"
    CORRECT = "correct"
    RESHUFFLE = "reshuffle"
    RESHUFFLE_AND_BURN = "reshuffle-and-burn"
    LIVE = "live"
    DEAD = "dead"


class Incident(NamedTuple):
    mishap: Mishap
    seat: int
    acted: int = 0
    """Players who acted after the bring-in before anyone noticed."""


_RULINGS = {
    Mishap.ONE_EXPOSED: Ruling.DOOR_CARD,
    Mishap.BOTH_EXPOSED: Ruling.MISDEAL,
    Mishap.WRONG_BRING_IN: Ruling.CORRECT,
    Mishap.EARLY_CARD: Ruling.RESHUFFLE,
    Mishap.PICKED_UP_FACING_BET: Ruling.DEAD,
    Mishap.TURNED_DOWN_FACING_BET: Ruling.DEAD,
    Mishap.PICKED_UP_AT_SHOWDOWN: Ruling.LIVE,
    Mishap.NO_SEVENTH_CARD: Ruling.LIVE,
    Mishap.CARD_MISSING: Ruling.DEAD,
    Mishap.EXTRA_CARD: Ruling.DEAD,
    Mishap.TOUCHED_MUCK: Ruling.LIVE,
    Mishap.LOST_IN_MUCK: Ruling.DEAD,
    Mishap.NO_DISCARD: Ruling.DEAD,
}


@dataclass(frozen=True)
class Floor:
    misdeal_until: int | None = 2
    """A misdeal is too late once this many have acted after the bring-in (WSOP 109)."""
    correction_until: int | None = 1
    """A wrong bring-in stands once this many have acted after it (WSOP 222)."""
    rulings: frozenset[tuple[Mishap, Ruling]] = frozenset(_RULINGS.items())

    def rule(self, incident: Incident) -> Ruling:
        ruling = dict(self.rulings)[incident.mishap]
        deadline = {Ruling.MISDEAL: self.misdeal_until, Ruling.CORRECT: self.correction_until}.get(ruling)
        return Ruling.PLAY_ON if deadline is not None and incident.acted >= deadline else ruling

    def call_binds(self) -> bool:
        """No: the cards speak, whatever a player announces (WSOP 144)."""
        return False
