"""Every way that the books allow the odd chips of tied stud hands to fall."""

from collections.abc import Iterator
from itertools import combinations

from trainer.engine.cards import Cards
from trainer.engine.rankings.badugi import Badugi
from trainer.engine.rules.pots import OddChip, Payout, Pots, Share
from trainer.engine.rules.showdown import Half, Holdings


def allowed_totals(pots: Pots, payout: Payout, holdings: Holdings, seats: int) -> set[tuple[int, ...]]:
    """What each seat is paid in all, for this payout and for each that differs only in a doubtful odd chip."""
    totals = {tuple(payout.returned.get(seat, 0) for seat in range(1, seats + 1))}
    for award in payout.awards:
        for share in award.shares:
            ways = list(_ways_to_pay(pots, share, holdings))
            totals = {_plus(so_far, paid) for so_far in totals for paid in ways}
    return totals


def is_in_doubt(pots: Pots, share: Share, holdings: Holdings) -> bool:
    return len(list(_ways_to_pay(pots, share, holdings))) > 1


def _plus(totals: tuple[int, ...], paid: dict[int, int]) -> tuple[int, ...]:
    return tuple(chips + paid.get(seat, 0) for seat, chips in enumerate(totals, 1))


def _ways_to_pay(pots: Pots, share: Share, holdings: Holdings) -> Iterator[dict[int, int]]:
    half = share.half
    if half is None or not share.odd_chips or pots.among_ties is OddChip.POSITION:
        yield share.paid
        return
    more = max(share.paid.values())
    less = min(share.paid.values())
    for lucky in combinations(share.paid, share.odd_chips):
        others = [seat for seat in share.paid if seat not in lucky]
        if all(_may_come_first(pots, half, holdings[one], holdings[other]) for one in lucky for other in others):
            yield dict.fromkeys(lucky, more) | dict.fromkeys(others, less)


def _may_come_first(pots: Pots, half: Half, ours: Cards, theirs: Cards) -> bool:
    """Whether some reading gives our hand an odd chip before theirs. A common card that decides settles nothing."""
    order = half.ranking.ace.order
    if pots.among_ties is OddChip.LOWEST_OF_SEVEN:
        return min(map(order, ours)) <= min(map(order, theirs))
    if isinstance(half.ranking, Badugi):  # WSOP 153 speaks only of five-card hands.
        return True
    # A player with two cards of the top rank may be taken to play either.
    our_tops = [max(map(order, hand.cards)) for hand in half.ranking.readings(ours)]
    their_tops = [max(map(order, hand.cards)) for hand in half.ranking.readings(theirs)]
    return max(our_tops) >= min(their_tops)
