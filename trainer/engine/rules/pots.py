"""Building the pots and paying them, down to the odd chip."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from trainer.engine.cards import Card, Cards
from trainer.engine.rules.order import clockwise
from trainer.engine.rules.showdown import Half, Holdings, Seats, outcomes


class Pot(NamedTuple):
    chips: int
    seats: Seats
    """The seats that can win this pot."""


class Share(NamedTuple):
    """One half of a pot, or the whole of one that is not halved."""

    half: Half | None
    """None for a pot that everyone in it shares, because nobody qualifies."""
    chips: int
    paid: dict[int, int]
    """The winners, in their order of claim to an odd chip, with what each gets."""

    @property
    def odd_chips(self) -> int:
        least = min(self.paid.values())
        return sum(chips > least for chips in self.paid.values())

    def times(self, chip: int) -> "Share":
        return Share(self.half, self.chips * chip, {seat: chips * chip for seat, chips in self.paid.items()})


class Award(NamedTuple):
    pot: Pot
    shares: tuple[Share, ...]

    @property
    def odd_half(self) -> Half | None:
        """The half that has an odd chip more than the other, if one has."""
        larger = max(self.shares, key=lambda share: share.chips)
        return larger.half if any(share.chips < larger.chips for share in self.shares) else None


class Payout(NamedTuple):
    awards: tuple[Award, ...]
    """The main pot first. They are pushed in the reverse order."""
    returned: dict[int, int]
    """The uncalled part of a bet."""

    def totals(self, seats: int) -> tuple[int, ...]:
        chips = Counter(self.returned)
        for award in self.awards:
            for share in award.shares:
                chips.update(share.paid)
        return tuple(chips[seat] for seat in range(1, seats + 1))


class OddChip(Enum):
    """Which of the hands that tie has the first claim to an odd chip."""

    POSITION = auto()
    HIGHEST_OF_FIVE = auto()
    LOWEST_OF_SEVEN = auto()


def uncalled(put_in: Sequence[int]) -> dict[int, int]:
    """The part of the largest bet that nobody matched, by its seat. Empty if there is none."""
    second, most = sorted(put_in)[-2:]
    return {put_in.index(most) + 1: most - second} if most > second else {}


def divide(half: Half | None, chips: int, winners: Sequence[int]) -> Share:
    each, odd = divmod(chips, len(winners))
    return Share(half, chips, {seat: each + 1 if place < odd else each for place, seat in enumerate(winners)})


def first_from_the_button(won: Mapping[Half, Collection[int]], order: Seats) -> Half:
    return min(won, key=lambda half: min(map(order.index, won[half])))


@dataclass(frozen=True)
class Pots:
    among_ties: OddChip
    odd_half: str | None
    """The half that gets the odd chip, or None for the one whose winner is first from the button."""

    def pay(
        self, halves: Sequence[Half], holdings: Holdings, put_in: Sequence[int], button: int, chip: int = 1
    ) -> Payout:
        """Every amount is a multiple of `chip`, the smallest in play, which is never broken (WSOP 152)."""
        returned = uncalled(put_in)
        called = [chips - returned.get(seat, 0) for seat, chips in enumerate(put_in, 1)]
        order = clockwise(button + 1, len(put_in))
        awards = []
        for pot in self.build(called, holdings):
            shares = self.split(halves, {seat: holdings[seat] for seat in pot.seats}, pot.chips // chip, order)
            awards.append(Award(pot, tuple(share.times(chip) for share in shares)))
        return Payout(tuple(awards), returned)

    def build(self, put_in: Sequence[int], live: Collection[int]) -> list[Pot]:
        """Each live seat wins from every other only what it put in itself."""
        pots = []
        floor = 0
        for level in sorted({put_in[seat - 1] for seat in live}):
            chips = sum(min(chips, level) - min(chips, floor) for chips in put_in)
            pots.append(Pot(chips, tuple(seat for seat in live if put_in[seat - 1] >= level)))
            floor = level
        return pots

    def side_pot(self, bets: Sequence[int], live: Collection[int]) -> int:
        """Of one round's bets, the chips that the shortest all-in cannot win."""
        level = min(bets[seat - 1] for seat in live)
        return sum(max(chips - level, 0) for chips in bets)

    def split(self, halves: Sequence[Half], holdings: Holdings, chips: int, order: Seats) -> tuple[Share, ...]:
        won = {
            half: self.claims(half, winners, holdings, order)
            for half in halves
            if (winners := outcomes(halves, half, holdings)[0])
        }
        if not won:  # WSOP 295.
            return (divide(None, chips, sorted(holdings, key=order.index)),)
        first, *others = won
        if all(set(won[half]) == set(won[first]) for half in others):  # Divided once (WSOP 153).
            return (divide(first, chips, won[first]),)
        lucky = self.half_with_odd_chip(won, order)
        smaller = chips // 2
        larger = chips - smaller
        return tuple(divide(half, larger if half is lucky else smaller, won[half]) for half in won)

    def half_with_odd_chip(self, won: dict[Half, Seats], order: Seats) -> Half:
        if self.odd_half:
            return next(half for half in won if half.id == self.odd_half)
        return first_from_the_button(won, order)

    def claims(self, half: Half, winners: Seats, holdings: Holdings, order: Seats) -> Seats:
        """The winners of a half, in their order of claim to an odd chip."""
        if self.among_ties is OddChip.POSITION or len(winners) == 1:
            return tuple(sorted(winners, key=order.index))

        def claim(seat: int) -> list[tuple[int, int]]:
            return [half.ranking.ace.order(card) for card in self.claim_cards(half, holdings[seat])]

        return tuple(sorted(winners, key=claim, reverse=self.among_ties is OddChip.HIGHEST_OF_FIVE))

    def claim_cards(self, half: Half, cards: Cards) -> list[Card]:
        """The cards by which a stud hand claims an odd chip, the one that counts first."""
        if self.among_ties is OddChip.LOWEST_OF_SEVEN:
            return sorted(cards, key=half.ranking.ace.order)
        return sorted(half.ranking.read(cards).cards, key=half.ranking.ace.order, reverse=True)

    def is_graded(self, award: Award, holdings: Holdings, order: Seats) -> bool:
        """False where the books leave one of this pot's odd chips in doubt."""
        won = {share.half: share.paid for share in award.shares if share.half}
        # WSOP 153 sends it to the high half, but also by position in a mix of button games.
        if award.odd_half and award.odd_half.id == "high" and first_from_the_button(won, order) != award.odd_half:
            return False
        return all(self.tie_is_graded(share, holdings) for share in award.shares)

    def tie_is_graded(self, share: Share, holdings: Holdings) -> bool:
        if not share.half or not share.odd_chips or self.among_ties is OddChip.POSITION:
            return True
        claims = {seat: self.claim_cards(share.half, holdings[seat])[0] for seat in share.paid}
        holds_two = self.among_ties is OddChip.HIGHEST_OF_FIVE and any(
            [card.rank for card in holdings[seat]].count(claim.rank) > 1 for seat, claim in claims.items()
        )
        by_common_card = len(set(claims.values())) < len(claims)
        return share.half.id == "low" and not holds_two and not by_common_card
