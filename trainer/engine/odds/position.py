"""Hands with cards still to come, and the ways in which those can fall."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, combinations, pairwise
from math import comb, prod
from random import Random

from trainer.engine.cards import DECK, Card, Cards
from trainer.engine.errors import Refused
from trainer.engine.game import STANDARD, Game, Stud
from trainer.engine.rules.showdown import Holdings

FEW_DEALS = 150_000
"""Up to this many falls are all tried, which covers three seats with one card each to come."""

Fall = tuple[Cards, ...]
"""One way for the cards to come: what each seat gets, in the order of the seats."""


@dataclass(frozen=True)
class Position:
    rules: Game
    hands: Holdings
    """Each live seat's own cards so far. In draw, those that it keeps for one last draw."""
    dead: Cards = ()
    common: Card | None = None

    def __post_init__(self) -> None:
        form = self.rules.form
        known = [*self._own, *self.dead, *filter(None, [self.common])]
        if len(self.hands) < 2:
            raise Refused("odds need two live seats or more")
        if self.common and not self.rules.is_stud:
            raise Refused("a draw game has no common card")
        if twice := [card for card, count in Counter(known).items() if count > 1]:
            raise Refused(f"the {twice[0].name} is there twice")
        for seat, cards in self.holdings.items():
            if len(cards) > form.cards:
                raise Refused(f"seat {seat} has {len(cards)} cards, and a hand of {self.rules.name} has {form.cards}")
        if (needed := sum(self._own_to_come) + self._common_to_come) > len(self.unseen):
            raise Refused(f"these hands need {needed} more cards, and only {len(self.unseen)} are left in the deck")

    @cached_property
    def holdings(self) -> Holdings:
        """What each seat can play so far."""
        return {seat: (*cards, self.common) if self.common else cards for seat, cards in self.hands.items()}

    @cached_property
    def unseen(self) -> Cards:
        known = {*self._own, *self.dead, self.common}
        return tuple(card for card in DECK if card not in known)

    @cached_property
    def to_come(self) -> dict[int, int]:
        return {seat: self.rules.form.cards - len(cards) for seat, cards in self.holdings.items()}

    @property
    def can_be_counted(self) -> bool:
        """Whether every fall can be tried. Two seats with two cards each to come are worth the wait."""
        drawing = [count for count in self._own_to_come if count]
        left = accumulate(drawing, lambda cards, count: cards - count, initial=len(self.unseen))
        falls = prod(map(comb, left, drawing)) * (len(self.unseen) if self._common_to_come else 1)
        return falls <= FEW_DEALS or (len(drawing) <= 2 and max(drawing) <= 2)

    def every_fall(self) -> Iterator[Fall]:
        def falls(counts: Sequence[int], deck: Cards, common: Cards) -> Iterator[Fall]:
            for cards in combinations(deck, counts[0]):
                own = (cards + common,)
                if len(counts) == 1:
                    yield own
                else:
                    for others in falls(counts[1:], tuple(card for card in deck if card not in cards), common):
                        yield own + others

        for common in combinations(self.unseen, self._common_to_come):
            yield from falls(self._own_to_come, tuple(card for card in self.unseen if card not in common), common)

    def random_falls(self, rng: Random) -> Iterator[Fall]:
        """An endless supply of random falls. One shuffle serves as many as the deck holds."""
        ends = list(accumulate(self._own_to_come, initial=self._common_to_come))
        spans = list(pairwise(ends))
        size = ends[-1]
        random = rng.random
        while True:
            deck = tuple(sorted(self.unseen, key=lambda _: random()))
            for start in range(0, len(deck) - size + 1, size):
                common = deck[start : start + ends[0]]
                yield tuple([deck[start + first : start + last] + common for first, last in spans])

    @property
    def _own(self) -> list[Card]:
        return [card for cards in self.hands.values() for card in cards]

    @cached_property
    def _common_to_come(self) -> int:
        """How many common cards are to come: one if a standard stud deal cannot give each seat its own seventh."""
        form = self.rules.form
        counts = self.to_come.values()
        allowed = isinstance(form, Stud) and form.deal is STANDARD and not self.common and min(counts) > 0
        return 1 if allowed and sum(counts) > len(self.unseen) else 0

    @cached_property
    def _own_to_come(self) -> list[int]:
        return [count - self._common_to_come for count in self.to_come.values()]
