"""The hands that a ruling turns on, and a mistaken reading of one of them. Words and pictures both come from it."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from trainer.engine.cards import Cards, ranks_of
from trainer.engine.rankings.ranking import Hand, Ranking
from trainer.engine.rules.showdown import Half, HalfResult, Holdings, Seats
from trainer.quiz.model.marks import PartVerdict
from trainer.quiz.pitfalls.misreadings import Miscompared


class Seen(NamedTuple):
    """One seat's cards as somebody sees them, in their order."""

    seat: int
    cards: Cards
    taken_for: Hand | None = None
    """The hand that a wrong rule makes of the cards. None where the learner showed these cards."""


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
    """The half that is compared. None where boards are compared."""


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
    return set(cards) == set(true) and any(ranks_of(cards) == ranks_of(order) for order in orders)


def believed_ranking(marked: PartVerdict, half: Half) -> Ranking | None:
    """How the wrong rule that is blamed ranks this half, if one is blamed."""
    return marked.believed.half(half.id).ranking if marked.believed else None


def compare_half(result: HalfResult, holdings: Holdings, chosen: Seats, marked: PartVerdict) -> Comparison:
    """The winners of a half, set against the seat that was `chosen` or else against the next best."""
    half = result.half
    loser = foil(result, chosen)
    if not result.winners and loser is None:  # The nearest miss shows what the qualifier rules out.
        loser = min(result.hands, key=lambda seat: result.hands[seat].value)
    seats = sorted([*result.winners, loser] if loser else result.winners)
    believed = believed_ranking(marked, half)
    hands = {seat: result.hands[seat] for seat in seats}
    plain = Comparison(half.ranking, holdings, hands, result.winners, loser, believed=believed, half=half)
    return with_seen(plain, chosen, marked)


def with_seen(plain: Comparison, chosen: Seats, marked: PartVerdict) -> Comparison:
    """The comparison with a mistaken reading added: the cards that the learner showed, or a wrong rule's."""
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
        values = [hand.value for hand in readings]
        value = min(values) if seat in chosen else max(values)
        hand = nearest((hand for hand in readings if hand.value == value), true.cards)
        cards = believed.as_compared(hand, plain.holdings[seat]) if isinstance(believed, Miscompared) else hand.cards
        if hand.name != true.name or ranks_of(cards) != ranks_of(true.cards):
            found.append(Seen(seat, cards, hand))

    def changes_the_result(seen: Seen) -> bool:
        assert seen.taken_for
        values = {seat: hand.value for seat, hand in plain.hands.items()} | {seen.seat: seen.taken_for.value}
        return {seat for seat in values if values[seat] == min(values.values())} != set(plain.winners)

    return max(found, key=lambda seen: (changes_the_result(seen), seen.seat == plain.loser), default=None)
