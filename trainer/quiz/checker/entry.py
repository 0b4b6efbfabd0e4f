"""A hand as somebody types it in, and every ruling that can be made from it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from trainer.engine.cards import Card, Cards, write_cards
from trainer.engine.errors import Refused
from trainer.engine.game import STANDARD, Game
from trainer.engine.house import House, as_played
from trainer.phrases import draw_rounds
from trainer.quiz.checker.fields import cards_in, pieces_of, read_chips, read_field, with_card, without_card
from trainer.quiz.checker.lows import LowAlone, low_alone, low_fault, ranks_in
from trainer.quiz.checker.naming import Names
from trainer.quiz.drills.pick import pickable
from trainer.quiz.kinds import DRILLS, check, only_its_keys
from trainer.quiz.model.question import Question
from trainer.quiz.model.scene import Scene, Spot
from trainer.quiz.sceneries.scenery import lay_out, shown_down
from trainer.quiz.talk.table import round_name

_FROM_THE_FORM = ("showdown", "bring-in", "first-to-act", "payout", "pick")
"""The kinds of question that can be made from the form's own facts."""


class SeatEntry(NamedTuple):
    cards: str = ""
    chips: str = ""
    state: str = ""
    """Either "folded" or "all in", or empty for a seat that can still act."""
    name: str = ""


class Settlement(NamedTuple):
    """One ruling: the question that settles it, or else the fault that prevents it."""

    title: str
    question: Question | None
    fault: Refused | None = None


@dataclass(frozen=True)
class HandEntry:
    game: Game
    seats: tuple[SeatEntry, ...] = (SeatEntry(), SeatEntry())
    house: House = ()
    deal: str = STANDARD.id
    common: str = ""
    button: int | None = None
    draws: int = 0
    mid_hand: bool = False
    """Whether the cards are only those that show, as against whole hands."""
    origin: Question | None = None
    """The question that the entry came from, which may have facts that the form does not."""
    chip: str = ""
    """The smallest chip in play. Nothing means 1."""
    note: str = ""
    draws_left: int = 1
    """For the odds of unfinished draw hands, how many draws are to come."""

    @classmethod
    def of(cls, question: Question) -> "HandEntry":
        seats = tuple(
            SeatEntry(
                write_cards(cards),
                str(question.put_in[seat - 1]) if question.put_in else "",
                state_of(question, seat),
            )
            for seat, cards in enumerate(question.seats, 1)
        )
        mid_hand = max(map(len, question.holdings.values())) < question.game.form.cards
        return cls(
            question.game,
            seats,
            house=question.house,
            deal=question.deal,
            common=str(question.common or ""),
            button=question.button,
            draws=question.draws,
            mid_hand=mid_hand,
            origin=question,
            chip=str(question.chip) if question.chip > 1 else "",
            note=question.note,
        )

    @property
    def rules(self) -> Game:
        return as_played(self.game, self.house, self.deal if self.game.is_stud else STANDARD.id)

    @property
    def names(self) -> Names:
        return Names(tuple(seat.name.strip() for seat in self.seats))

    @property
    def has_chips(self) -> bool:
        return any(seat.chips.strip() for seat in self.seats)

    def without_seat(self, number: int) -> "HandEntry":
        """The later seats move up, and the button with them. The origin is dropped if its seats are renumbered."""
        button = self.button - 1 if self.button and self.button >= number else self.button
        seats = self.seats[: number - 1] + self.seats[number:]
        origin = self.origin if number == len(self.seats) else None
        return replace(self, seats=seats, button=button or None, origin=origin)

    def with_seat(self, number: int, **fields: str) -> "HandEntry":
        seats = list(self.seats)
        seats[number - 1] = seats[number - 1]._replace(**fields)
        return replace(self, seats=tuple(seats))

    def toggled(self, card: Card, seat: int) -> "HandEntry":
        """The entry with the card taken from whoever has it, or else given to this seat. Seat 0 is the middle."""
        holder = next((number for number in range(len(self.seats) + 1) if card in self.readable_cards(number)), None)
        number = seat if holder is None else holder
        text = self.seats[number - 1].cards if number else self.common
        text = with_card(text, card) if holder is None else without_card(text, card)
        return self.with_seat(number, cards=text) if number else replace(self, common=text)

    def readable_cards(self, number: int) -> Cards:
        """As much as can be read of a seat's cards, or of the common card for seat 0."""
        text = self.seats[number - 1].cards if number else self.common
        return tuple(card for piece in pieces_of(text) for card in cards_in(piece))

    def scene(self) -> Scene:
        """The table with whatever has been entered so far, right or wrong."""
        dealt = tuple(self.readable_cards(number)[:8] for number in range(1, len(self.seats) + 1))
        table = self._table(dealt, self.readable_cards(0))
        return lay_out(
            table, lambda cards: tuple(map(Spot, cards)) if self.mid_hand else shown_down(table.rules, cards)
        )

    def rulings(self) -> list[Settlement]:
        """Every ruling that can be made. If the first has a fault, that is what is wrong with the cards."""
        try:
            self._check_hands_without_suits()
            seats = enumerate(self.seats, 1)
            dealt = tuple(read_field(seat.cards, number, self.names.of(number)) for number, seat in seats)
            common = read_field(self.common, 0, "common card") if self.game.is_stud else ()
            table = self._table(dealt, common)
        except Refused as fault:
            return [Settlement("The cards", None, fault)]
        questions = self._questions(table)
        first = _ruling(*next(questions))
        rulings = [first]
        if not first.fault:
            if not self.mid_hand and self.has_chips:
                rulings.append(self._payout(table))
            rulings += [_ruling(title, question) for title, question in questions]
        if self.origin and self.origin.ask not in _FROM_THE_FORM:
            shared = ("game", "seats", "out", "all_in", "button", "draws", "common", "deal", "house")
            own = replace(self.origin, **{name: getattr(table, name) for name in shared})
            if not (ruling := _ruling(DRILLS[own.ask].name, own)).fault:
                return [ruling, *(each for each in rulings if not each.fault)]
        return rulings

    def low_alone(self) -> LowAlone | None:
        """What can still be said of hands that are not given in full."""
        return low_alone(self.rules, self._lows())

    def _lows(self) -> dict[int, str]:
        """The live seats' cards as typed, if they are all that a low is made from."""
        if self.mid_hand or self.common.strip():
            return {}
        return {number: seat.cards for number, seat in enumerate(self.seats, 1) if seat.state != "folded"}

    def _check_hands_without_suits(self) -> None:
        """A low needs no suits, so any other fault is named before the lack of them."""
        lows = self._lows()
        if any(map(ranks_in, lows.values())):
            for number, text in lows.items():
                if not ranks_in(text):
                    read_field(text, number, self.names.of(number))
            if fault := low_fault(self.rules, lows, self.names.of):
                raise fault

    def _table(self, dealt: tuple[Cards, ...], common: Cards) -> Question:
        def seats(state: str) -> frozenset[int]:
            return frozenset(number for number, seat in enumerate(self.seats, 1) if seat.state == state)

        table = Question(self.game, "showdown", dealt, seats("folded"), seats("all in"), house=self.house)
        table = replace(table, note=self.note)
        if self.game.is_stud:
            return replace(table, common=next(iter(common), None), deal=self.deal)
        button = None if self.button and self.button > len(dealt) else self.button
        return replace(table, button=button, draws=self.draws)

    def _questions(self, table: Question) -> Iterator[tuple[str, Question]]:
        if self.mid_hand:
            yield from self._mid_hand_questions(table)
        elif len(table.seats) == 1 and pickable(table.rules):
            yield from ((f"Best {half.id}", replace(table, ask="pick", half=half.id)) for half in pickable(table.rules))
        else:
            yield "Showdown", table
            yield from self._earlier_rounds(replace(table, ask="first-to-act", all_in=frozenset()))

    def _mid_hand_questions(self, table: Question) -> Iterator[tuple[str, Question]]:
        third_street = table.game.is_stud and all(len(cards) <= 1 for cards in table.live.values())
        if third_street:
            # A seat that has folded since was still dealt its door card.
            out = table.out if self.origin else frozenset(s for s in table.out if len(table.seats[s - 1]) != 1)
            yield "Bring-in", replace(table, ask="bring-in", out=out)
        if table.all_in or not third_street:
            yield "First to act", replace(table, ask="first-to-act")
        if table.game.is_stud and not third_street and all(table.seats):
            doors = tuple(cards[:1] for cards in table.seats)
            nobody = frozenset[int]()
            yield "Bring-in", replace(table, ask="bring-in", seats=doors, out=nobody, all_in=nobody, common=None)

    def _earlier_rounds(self, table: Question) -> Iterator[tuple[str, Question]]:
        """The order of action that whole hands imply, as far as the folded seats' cards are known."""
        if not table.game.is_stud:
            moments = draw_rounds(table.game.form.rounds - 1)
            yield f"First to act {moments[0]}", replace(table, out=frozenset(), draws=0)
            yield f"First to act {moments[-1]}", replace(table, draws=len(moments) - 1)
            return
        aside = "" if all(table.seats) else ", of the hands given"
        for street in range(3, 7):
            boards = tuple(cards[2:street] if len(cards) >= street else () for cards in table.seats)
            out = frozenset(seat for seat, board in enumerate(boards, 1) if not board)
            question = replace(table, seats=boards, out=out, common=None)
            if street == 3 and not out:
                yield "Bring-in", replace(question, ask="bring-in")
            elif street > 3:
                yield f"First to act on {round_name(question)}{aside}", question
        if table.common:
            yield "First to act on seventh street", replace(table, seats=tuple(cards[2:6] for cards in table.seats))

    def _payout(self, table: Question) -> Settlement:
        try:
            put_in = tuple(read_chips(seat.chips, if_blank=0) for seat in self.seats)
            chip = read_chips(self.chip, if_blank=1)
        except Refused as fault:
            return Settlement("Payout", None, fault)
        if not chip:
            return Settlement("Payout", None, Refused("the smallest chip is worth 1 or more"))
        return _ruling("Payout", replace(table, ask="payout", put_in=put_in, chip=chip))


def state_of(question: Question, seat: int) -> str:
    """A seat's state, as `SeatEntry` has it."""
    if seat in question.out:
        return "folded"
    return "all in" if seat in question.all_in else ""


def _ruling(title: str, question: Question) -> Settlement:
    try:
        check(question)
    except Refused as fault:
        return Settlement(title, None, fault)
    return Settlement(title, only_its_keys(question))
