"""A pasted text with a place for each run of cards in it, and the ways in which a person can change that."""

from dataclasses import dataclass, replace

from trainer.engine.cards import parse_cards
from trainer.engine.errors import Refused
from trainer.formats.pastes.runs import BOARD_CARDS, LOW_CARDS, STUD_CARDS, Run, as_dealt
from trainer.quiz.checker.entry import HandEntry, SeatEntry
from trainer.quiz.checker.unfinished import position_of
from trainer.quiz.drills.validity import ShortHand

COMMON = 0
"""The place of the common card. Seats count from 1."""


@dataclass(frozen=True)
class Proposal:
    text: str
    runs: tuple[Run, ...]
    places: tuple[int | None, ...]
    """Each run's seat, or None for a run that has never had one."""
    entry: HandEntry
    """The table as it stands, with any seat that has been emptied."""
    names_game: bool
    needs_a_look: bool
    """False only for text that is nothing but hands."""
    dropped: frozenset[int] = frozenset()
    """The runs that have been taken from their places, to which they can be brought back."""
    emptied: frozenset[int] = frozenset()
    """The seats that a run has left."""

    def place_of(self, run: int) -> int | None:
        return None if run in self.dropped else self.places[run]

    def places_for(self, run: int) -> list[int]:
        """Every seat, a new one if the deck serves it, and the middle if the run can be a common card."""
        seats = len(self.entry.seats)
        places = list(range(1, seats + 1))
        if seats < self.entry.rules.deck_seats:
            places.append(seats + 1)
        if self.entry.game.is_stud and len(self.runs[run].cards) == 1:
            places.append(COMMON)
        return places

    def moved(self, run: int, place: int) -> "Proposal":
        if place not in self.places_for(run):
            return self
        places = (*self.places[:run], place, *self.places[run + 1 :])
        entry = self.entry
        if place > len(entry.seats):
            entry = replace(entry, seats=(*entry.seats, SeatEntry()))
        dropped = (self.dropped - {run}) | self._displaced(run, place)
        return self._after(run, replace(self, places=places, entry=entry, dropped=dropped))

    def _displaced(self, run: int, place: int) -> set[int]:
        """The runs in a place, if this run cannot make one hand with them. A card or two never replace a hand."""
        if place != COMMON and len(self.runs[run].cards) <= 2:
            return set()
        there = {other for other in range(len(self.runs)) if other != run and self.place_of(other) == place}
        pieces = [self.runs[each] for each in (run, *there)]
        cards = [card for piece in pieces for card in piece.cards]
        room = 1 if place == COMMON else self.entry.rules.form.cards
        repeats_a_card = self.runs[run].is_suited and len(set(cards)) < len(cards)
        is_mixed = len({piece.is_suited for piece in pieces}) > 1
        return there if len(cards) > room or repeats_a_card or is_mixed else set()

    def toggled(self, run: int) -> "Proposal":
        """Drop the run, or bring it back. A run that never had a seat gets an empty one, or else the last."""
        if self.place_of(run) is not None:
            return self._after(run, replace(self, dropped=self.dropped | {run}))
        place = self.places[run]
        if place is None:
            place = min(self.vacant(), default=max(self.places_for(run)))
        return self.moved(run, place)

    def without_seat(self, seat: int) -> "Proposal":
        """The seat's runs lose their place, and the later seats move up."""
        renumbered = {old: old if old < seat else old - 1 for old in range(len(self.entry.seats) + 1) if old != seat}
        places = tuple(None if place is None else renumbered.get(place) for place in self.places)
        emptied = frozenset(renumbered[old] for old in self.emptied - {seat})
        return replace(self, places=places, entry=self.entry.without_seat(seat), emptied=emptied)

    def edited(self, entry: HandEntry) -> "Proposal":
        """The proposal after a change in the form. Four cards are a board in stud, and a whole hand in Badugi."""
        if entry.game.is_stud == self.entry.game.is_stud:
            return replace(self, entry=entry)
        return replace(self, entry=replace(entry, mid_hand=False))._rewritten(self._written())

    def dealt(self) -> "Proposal":
        """The proposal with the cards of its runs written into their seats."""
        return self._rewritten({})

    def settled(self) -> HandEntry | None:
        """The table to rule on, without the seats that were emptied, or None if no seat is left."""
        entry = self.entry
        for seat in sorted(self.vacant(), reverse=True):
            entry = entry.without_seat(seat)
        return entry if entry.seats else None

    def fault(self) -> Refused | None:
        """What stands in the way of a ruling, with the seats numbered as they are shown."""
        if self.settled() is None:
            return Refused("no cards have a seat")
        entry = self.entry
        for seat in self.vacant():
            entry = entry.with_seat(seat, state="folded")
        fault = entry.rulings()[0].fault
        if isinstance(fault, ShortHand) and (entry.low_alone() or position_of(entry)):
            return None
        return fault

    def spoken(self, run: int) -> str:
        """The run and its place, for a screen reader."""
        cards = self.runs[run].cards
        if self.runs[run].is_suited:
            cards = tuple(card.name for card in parse_cards(" ".join(cards)))
        return f"{place_name(self.place_of(run))}: {', '.join(cards)}. Run {run + 1} of {len(self.runs)}."

    def vacant(self) -> list[int]:
        """The seats that have lost their cards, and will be left out of the ruling."""
        return [seat for seat in self.emptied if seat != COMMON and not self.entry.seats[seat - 1].cards.strip()]

    def _after(self, run: int, changed: "Proposal") -> "Proposal":
        left = self.place_of(run)
        if left is not None:
            changed = replace(changed, emptied=self.emptied | {left})
        return changed._rewritten(self._written())

    def _rewritten(self, before: dict[int, str]) -> "Proposal":
        """Only the places whose runs have changed are written, so that what was typed in the others stays."""
        now = self._written()
        entry = replace(self.entry, mid_hand=self._is_mid_hand())
        for place in now.keys() | before.keys():
            cards = now.get(place, "")
            if cards != before.get(place, ""):
                entry = replace(entry, common=cards) if place == COMMON else entry.with_seat(place, cards=cards)
        return replace(self, entry=entry)

    def _hands(self) -> dict[int, Run]:
        """All the runs of each place, as one."""
        pieces: dict[int, list[Run]] = {}
        for index, run in enumerate(self.runs):
            if (place := self.place_of(index)) is not None:
                pieces.setdefault(place, []).append(run)
        return {
            place: runs[0]._replace(cards=as_dealt(runs), board=tuple(card for run in runs for card in run.up))
            for place, runs in pieces.items()
        }

    def _live(self) -> list[Run]:
        hands = self._hands().items()
        return [hand for seat, hand in hands if seat != COMMON and self.entry.seats[seat - 1].state != "folded"]

    def _is_mid_hand(self) -> bool:
        if not self.entry.game.is_stud:
            return self.entry.mid_hand
        live = self._live()
        whole = STUD_CARDS - 1 if COMMON in self._hands() else STUD_CARDS
        return all(len(hand.up) <= BOARD_CARDS for hand in live) and any(len(hand.cards) < whole for hand in live)

    def _written(self) -> dict[int, str]:
        is_mid_hand = self._is_mid_hand()
        is_stud_showdown = self.entry.game.is_stud and any(len(hand.cards) == STUD_CARDS for hand in self._live())
        written = {}
        for place, hand in self._hands().items():
            has_folded = place != COMMON and self.entry.seats[place - 1].state == "folded"
            if is_mid_hand:
                written[place] = " ".join(hand.up)
            elif is_stud_showdown and has_folded and hand.cards == hand.up and len(hand.cards) < LOW_CARDS:
                written[place] = ""  # Its up cards would be taken for hole cards, and misplace the bring-in.
            else:
                written[place] = " ".join(hand.cards)
        return written


def place_name(place: int | None) -> str:
    if place is None:
        return "Dropped"
    return "Common card" if place == COMMON else f"Seat {place}"
