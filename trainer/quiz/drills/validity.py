"""Refusing situations that cannot happen at a table."""

from collections.abc import Iterable

from trainer.engine.cards import DECK, Card
from trainer.engine.errors import Refused
from trainer.engine.game import STANDARD, Game, Stud
from trainer.phrases import STREETS, counted, seat_words
from trainer.quiz.model.question import Question


class BadSeat(Refused):
    """A fault in the cards of these seats. Seat 0 is the common card."""

    def __init__(self, message: str, *seats: int) -> None:
        super().__init__(message)
        self.seats = seats


class ShortHand(BadSeat):
    """A seat has too few cards, as it has while they are being entered."""


def procedure_refusal(rules: Game) -> str | None:
    """Why procedure cannot be asked about in this deal, if it cannot."""
    if isinstance(rules.form, Stud) and not rules.form.deal.graded:
        return f"no rulebook gives the procedure of the {rules.form.deal.name} deal"
    return None


def check_table(question: Question, fewest_seats: int = 2) -> None:
    """Refuse a table that cannot be, whatever is asked about it."""
    rules = question.rules
    count = len(question.seats)
    if question.deal != STANDARD.id and not rules.is_stud:
        raise Refused(f"the {question.deal} deal is for stud games, and {rules.name} is a draw game")
    if not fewest_seats <= count <= rules.deck_seats:
        raise Refused(f"one deck serves 2 to {rules.deck_seats} seats of {rules.title}, not {count}")
    named = {"out": question.out, "all_in": question.all_in, "button": {question.button or 1}}
    for key, seats in named.items():
        if strays := sorted(seat for seat in seats if not 1 <= seat <= count):
            raise Refused(f'"{key}" names seat {strays[0]}, but the seats are 1 to {count}')
    if both := question.out & question.all_in:
        raise Refused(f"{seat_words(both)} cannot be both folded and all in")
    if not question.live:
        raise Refused("every seat has folded")
    if question.common and (not rules.is_stud or question.deal != STANDARD.id):
        raise BadSeat(f"{rules.title} never has a common card", 0)
    _check_one_deck(question, sum(max(len(cards), rules.form.first_cards) for cards in question.seats))
    most_cards = rules.form.cards + 1 if question.incident else rules.form.cards  # A card too many is an irregularity.
    for seat, cards in enumerate(question.seats, 1):
        if len(cards) > most_cards:
            raise BadSeat(f"seat {seat} has {len(cards)} cards, but a {rules.name} hand has {rules.form.cards}", seat)
    _check_each_card_once(question)


def _check_one_deck(question: Question, dealt: int) -> None:
    if question.common:
        dealt += 1
    if dealt > len(DECK):
        hint = ": eight in stud hold six and share a common card" if len(question.live) == 8 else ""
        raise Refused(f"one deck cannot give {len(question.seats)} seats that many cards{hint}")


def check_amounts(question: Question, amounts: Iterable[int]) -> None:
    if odd := next((amount for amount in amounts if amount % question.chip), None):
        raise Refused(f"{odd:,} cannot be made when the smallest chip is {question.chip:,}")


def _check_each_card_once(question: Question) -> None:
    holders: dict[Card, int] = {question.common: 0} if question.common else {}
    for seat, cards in enumerate(question.seats, 1):
        for card in cards:
            if (first := holders.get(card)) is not None:
                place = f"in seat {first}" if first else "as the common card"
                places = place if first == seat else f"{place} and in seat {seat}"
                raise BadSeat(f"{card} appears twice, {places}", first, seat)
            holders[card] = seat


def check_contested(question: Question) -> None:
    if len(question.live) < 2:
        raise Refused("all but one seat has folded, so the hand is over")


def check_counts(question: Question, needed: int, what: str) -> None:
    for seat, cards in question.live.items():
        if len(cards) != needed:
            hint = "" if cards else " (or has it folded?)"
            fault = ShortHand if len(cards) < needed else BadSeat
            raise fault(f"seat {seat} has {counted(len(cards), 'card')}, but {what} needs {needed}{hint}", seat)


def check_whole_hands(question: Question) -> None:
    game = question.game
    if question.common:
        check_counts(question, game.form.cards - 1, f"a {game.name} hand beside a common card")
    else:
        check_counts(question, game.form.cards, f"a {game.name} hand")


def check_mid_hand(question: Question) -> None:
    """Refuse a table that cannot be as a betting round begins."""
    check_contested(question)
    if not question.able:
        raise Refused("every live seat is all in, so nobody acts")
    if not question.game.is_stud:
        if question.draws > (draws := question.game.form.rounds - 1):
            raise Refused(f'"draws" is 0 to {draws}, not {question.draws}')
        for seat, cards in question.live.items():
            if 0 < len(cards) < question.game.form.cards:
                raise BadSeat(f"seat {seat} has {counted(len(cards), 'card')}: give a whole hand or none", seat)
        return
    seat, board = next(iter(question.live.items()))
    if not 1 <= len(board) <= 4:
        raise BadSeat(f"seat {seat} shows {counted(len(board), 'card')}, but a stud board has 1 to 4 up cards", seat)
    street = question.round_number + 3
    if street not in STREETS or (question.common and street != 7):
        raise Refused(f'"street" is 3 to 7, and 7 with a common card, not {street}')
    check_counts(question, min(street - 2, 4), f"a board on {STREETS[street]} street")
    _check_one_deck(question, (2 + len(board)) * len(question.live) + 3 * len(question.out))
