"""Who wins each half."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from trainer.engine.cards import Cards
from trainer.engine.rankings.ranking import Hand, Ranking, Value

Seats = tuple[int, ...]
Holdings = Mapping[int, Cards]
"""The cards of each seat that is in the pot, by seat number, in rising order."""


class Qualifier(NamedTuple):
    """The worst hand that can win a half."""

    words: str
    worst: Value

    def admits(self, value: Value) -> bool:
        return value <= self.worst


class KeyCard(NamedTuple):
    """A hand that holds one of these ranks, played or not, beats any hand that does not."""

    words: str
    ranks: frozenset[int]

    def among(self, cards: Cards) -> Cards:
        return tuple(card for card in cards if card.rank in self.ranks)


@dataclass(frozen=True)
class Half:
    id: str
    ranking: Ranking
    qualifier: Qualifier | None = None
    key_card: KeyCard | None = None
    wins_unqualified: bool = False
    """Whether its best hand takes a pot in which nobody qualifies for either half. Otherwise all share it."""

    def qualifies(self, cards: Cards) -> bool:
        return self.qualifier is None or self.qualifier.admits(self.ranking.value(cards))

    def lacks_key_card(self, cards: Cards) -> bool:
        return self.key_card is not None and not self.key_card.among(cards)


class HalfResult(NamedTuple):
    half: Half
    winners: Seats
    """Empty when nobody qualifies."""
    hands: Mapping[int, Hand]
    runner_up: int | None
    nobody_qualifies: bool
    """Whether no hand qualifies for either half."""


def nobody_qualifies(halves: Sequence[Half], holdings: Holdings) -> bool:
    return not any(half.qualifies(cards) for half in halves for cards in holdings.values())


def contenders(halves: Sequence[Half], half: Half, holdings: Holdings) -> Seats:
    """The seats whose hands are compared for this half."""
    seats = [seat for seat, cards in holdings.items() if half.qualifies(cards)]
    if half.wins_unqualified and nobody_qualifies(halves, holdings):
        seats = list(holdings)
    return tuple([seat for seat in seats if not half.lacks_key_card(holdings[seat])] or seats)


def outcomes(halves: Sequence[Half], half: Half, holdings: Holdings) -> list[Seats]:
    """Each set of winners that the half's ranking allows. A true ranking allows exactly one."""
    keys = {seat: half.ranking.keys(holdings[seat]) for seat in contenders(halves, half, holdings)}
    if not keys:
        return [()]
    bar = min(map(max, keys.values()))
    seats = [seat for seat in keys if min(keys[seat]) <= bar]
    found = set()
    for chosen in product(*(keys[seat] for seat in seats)):
        best = min(chosen)
        found.add(tuple(seat for seat, key in zip(seats, chosen, strict=True) if key == best))
    return sorted(found)


def rule_half(halves: Sequence[Half], half: Half, holdings: Holdings) -> HalfResult:
    winners = outcomes(halves, half, holdings)[0]
    hands = {seat: half.ranking.read(cards) for seat, cards in holdings.items()}
    losers = [seat for seat in holdings if seat not in winners] if winners else []
    runner_up = min(losers, key=lambda seat: hands[seat].value, default=None)
    return HalfResult(half, winners, hands, runner_up, nobody_qualifies(halves, holdings))


def scooper(winners: Sequence[Seats]) -> int | None:
    """The seat that wins every awarded half of a split pot alone."""
    seats = {seat for half in winners for seat in half}
    return seats.pop() if len(winners) > 1 and len(seats) == 1 else None
