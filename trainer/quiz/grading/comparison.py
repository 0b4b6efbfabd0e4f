"""The hands that a ruling turns on, and a mistaken reading of one of them. Words and pictures both come from it."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from trainer.engine.cards import Cards
from trainer.engine.play.table import due_to_act
from trainer.engine.rankings.ranking import Hand, Ranking
from trainer.engine.rules.showdown import Half, HalfResult, Holdings, Seats, outcomes, rule_half
from trainer.quiz.drills.order import board_hands, rival_board, stud_form
from trainer.quiz.drills.payout import payout
from trainer.quiz.drills.pick import is_a_hand
from trainer.quiz.drills.showdown import part_result
from trainer.quiz.grading.verdict import PartVerdict, Reading
from trainer.quiz.model.question import Question
from trainer.quiz.pitfalls.misreadings import Miscompared


class Seen(NamedTuple):
    """One seat's cards as somebody sees them, in their order."""

    seat: int
    cards: Cards
    taken_for: Hand | None = None
    """What a wrong rule makes of them. None where they are the cards that the learner showed."""


class Comparison(NamedTuple):
    ranking: Ranking
    holdings: Holdings
    hands: Mapping[int, Hand]
    """The true hands of the seats that are compared, with the one that is seen otherwise first."""
    winners: Seats
    loser: int | None
    """The seat that the winners are set against. None where the point is that they tie."""
    seen: Seen | None = None
    believed: Ranking | None = None
    half: Half | None = None
    """None where it is boards that are compared."""


def compare(question: Question, marked: PartVerdict) -> Comparison | None:
    """None where the answer turns on no hands."""
    comparing = _COMPARING.get(question.ask)
    if marked.overlooked:  # No wrong rule is then to blame.
        marked = marked._replace(believed=None)
    return comparing(question, marked) if comparing else None


def foil(result: HalfResult, given: Seats | None) -> int | None:
    """The losing seat worth comparing with: the one the learner chose, or else the next best, unless there is a tie."""
    if chosen := [seat for seat in given or () if seat in result.hands and seat not in result.winners]:
        return min(chosen, key=lambda seat: result.hands[seat].value)
    return result.runner_up if len(result.winners) == 1 else None


def nearest(hands: Iterable[Hand], cards: Cards) -> Hand:
    """Of equally good hands, the one that has most of these cards."""
    return max(hands, key=lambda hand: len(set(hand.cards) & set(cards)))


def is_read_rightly(compared: Comparison) -> bool:
    """Whether the cards that the learner showed are the true hand, highest first or in the order compared."""
    assert compared.seen
    cards = compared.seen.cards
    true = compared.hands[compared.seen.seat].cards
    orders = (true, sorted(true, key=compared.ranking.ace.order, reverse=True))
    return set(cards) == set(true) and [card.rank for card in cards] in ([c.rank for c in order] for order in orders)


def _showdown(question: Question, marked: PartVerdict) -> Comparison:
    return _of_half(part_result(question, marked.part), question.holdings, marked.given or (), marked)


def _of_half(result: HalfResult, holdings: Holdings, chosen: Seats, marked: PartVerdict) -> Comparison:
    half = result.half
    loser = foil(result, chosen)
    if not result.winners and loser is None:  # The nearest miss shows what the qualifier rules out.
        loser = min(result.hands, key=lambda seat: result.hands[seat].value)
    seats = sorted([*result.winners, *([loser] if loser else [])])
    believed = marked.believed.half(half.id).ranking if marked.believed else None
    hands = {seat: result.hands[seat] for seat in seats}
    plain = Comparison(half.ranking, holdings, hands, result.winners, loser, None, believed, half)
    return _with_seen(plain, chosen, marked)


def _boards(question: Question, marked: PartVerdict) -> Comparison | None:
    if not question.game.is_stud or not question.round_number:
        return None
    boards = stud_form(question.rules).boards
    due = due_to_act(question.rules, question.table)
    chosen = due_to_act(marked.believed, question.table) if marked.believed else marked.given
    hands = board_hands(question, boards)
    best = [seat for seat in hands if hands[seat].value == hands[due].value]
    equal = [seat for seat in best if seat != due]
    if equal and (chosen in best or chosen not in hands):
        rival = chosen if chosen in equal else equal[0]
    else:
        rival = rival_board(hands, best, chosen)
    believed = stud_form(marked.believed).boards.ranking if marked.believed else None
    shown = boards.shown(question.live, question.common)
    compared = {s: hands[s] for s in sorted((due, rival))}
    return _with_seen(Comparison(boards.ranking, shown, compared, (due,), rival, None, believed), (chosen,), marked)


def _pick(question: Question, marked: PartVerdict) -> Comparison:
    half = marked.part.rules.half(marked.part.id)
    given = marked.given or ()
    ranking = half.ranking
    plain = Comparison(ranking, question.holdings, {1: nearest(ranking.readings(question.seats[0]), given)}, (1,), None)
    plain = plain._replace(half=half, believed=marked.believed.half(half.id).ranking if marked.believed else None)
    if not given or set(given) == set(plain.hands[1].cards):
        return plain
    in_order = ranking.read(given).cards if is_a_hand(ranking, given) else sorted(given, key=ranking.ace.order)[::-1]
    return _with_seen(plain, (1,), marked._replace(reading=Reading(1, tuple(in_order))))


def _naming(question: Question, marked: PartVerdict) -> Comparison:
    half = marked.part.rules.half(marked.part.id)
    believed = marked.believed.half(half.id).ranking if marked.believed else None
    seat = question.own_seat
    hands = {seat: half.ranking.read(question.own_hand)}
    plain = Comparison(half.ranking, {seat: question.own_hand}, hands, (seat,), None, None, believed, half)
    return _with_seen(plain, (seat,), marked)


def _payout(question: Question, marked: PartVerdict) -> Comparison | None:
    """The first half of a pot that the wrong rule gives to other seats."""
    rules = question.rules
    believed = marked.believed
    for award in payout(question, rules).awards:
        holdings = {seat: question.holdings[seat] for seat in award.pot.seats}
        for half in rules.halves if believed else ():
            assert believed
            result = rule_half(rules.halves, half, holdings)
            for chosen in outcomes(believed.halves, believed.half(half.id), holdings):
                if chosen != result.winners:
                    return _of_half(result, holdings, chosen, marked)
    return None


def _with_seen(plain: Comparison, chosen: Seats, marked: PartVerdict) -> Comparison:
    seen: Seen | None = None
    if marked.reading and marked.reading.seat in plain.holdings:
        seen = Seen(*marked.reading)
    elif plain.believed:
        seen = _misread(plain, plain.believed, chosen)
    if seen is None:
        return plain
    readings = list(plain.ranking.readings(plain.holdings[seen.seat]))
    true = nearest([hand for hand in readings if marked.overlooked in hand.cards] or readings, seen.cards)
    others = {seat: hand for seat, hand in plain.hands.items() if seat != seen.seat}
    return plain._replace(hands={seen.seat: true, **others}, seen=seen)


def _misread(plain: Comparison, believed: Ranking, chosen: Seats) -> Seen | None:
    """The compared hand that the wrong rule reads otherwise. Of several, one that is enough to change the result."""
    found = []
    for seat, true in plain.hands.items():
        readings = list(believed.readings(plain.holdings[seat]))
        value = (min if seat in chosen else max)(hand.value for hand in readings)
        hand = nearest((hand for hand in readings if hand.value == value), true.cards)
        cards = believed.as_compared(hand, plain.holdings[seat]) if isinstance(believed, Miscompared) else hand.cards
        if hand.name != true.name or [card.rank for card in cards] != [card.rank for card in true.cards]:
            found.append(Seen(seat, cards, hand))

    def changes_the_result(seen: Seen) -> bool:
        assert seen.taken_for
        values = {seat: hand.value for seat, hand in plain.hands.items()} | {seen.seat: seen.taken_for.value}
        return {seat for seat in values if values[seat] == min(values.values())} != set(plain.winners)

    return max(found, key=lambda seen: (changes_the_result(seen), seen.seat == plain.loser), default=None)


_COMPARING: dict[str, Callable[[Question, PartVerdict], Comparison | None]] = {
    **dict.fromkeys(("showdown", "plaque", "miscall"), _showdown),
    "first-to-act": _boards,
    "pick": _pick,
    **dict.fromkeys(("name-hand", "call-hand"), _naming),
    "payout": _payout,
}
