"""Hands with cards still to come."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from math import comb, prod

from trainer.engine.cards import DECK, Card, Cards
from trainer.engine.errors import Refused
from trainer.engine.game import STANDARD, Game, Stud
from trainer.engine.odds.drawing import has_simple_draws
from trainer.engine.rules.showdown import Holdings

FEW_DEALS = 150_000
"""Up to this many falls are all tried, which covers three seats with one card each to come."""


@dataclass(frozen=True)
class Position:
    rules: Game
    hands: Holdings
    """Each live seat's own cards so far. In draw, those that it keeps for the next draw."""
    dead: Cards = ()
    common: Card | None = None
    draws_left: int = 1
    """In draw, the draws to come, counting the next. A whole hand stands pat on them all, and the others make any
    later draw as `drawing` says. Stud pays no heed to this."""

    def __post_init__(self) -> None:
        form = self.rules.form
        known = [*self._own, *self.dead, *filter(None, [self.common])]
        if len(self.hands) < 2:
            raise Refused("odds need two live seats or more")
        if self.common and not self.rules.is_stud:
            raise Refused("a draw game has no common card")
        if self.later_draws and not has_simple_draws(self.rules):
            raise Refused(f"the odds of {self.rules.name} are worked out only for the last draw")
        if twice := [card for card, count in Counter(known).items() if count > 1]:
            raise Refused(f"the {twice[0].name} is there twice")
        for seat, cards in self.holdings.items():
            if len(cards) > form.cards:
                raise Refused(f"seat {seat} has {len(cards)} cards, and a hand of {self.rules.name} has {form.cards}")
        if (needed := sum(self.own_to_come) + self.common_to_come) > len(self.unseen):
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
    def later_draws(self) -> int:
        """How many draws follow the next one. There are none if everybody stands pat."""
        if self.rules.is_stud or not any(self.to_come.values()):
            return 0
        return max(self.draws_left - 1, 0)

    @cached_property
    def can_be_counted(self) -> bool:
        """Whether every fall can be tried. Two seats with two cards each to come are worth the wait."""
        if self.later_draws:
            return False
        drawing = [count for count in self.own_to_come if count]
        left = accumulate(drawing, lambda cards, count: cards - count, initial=len(self.unseen))
        falls = prod(map(comb, left, drawing)) * (len(self.unseen) if self.common_to_come else 1)
        return falls <= FEW_DEALS or (len(drawing) <= 2 and max(drawing) <= 2)

    @property
    def _own(self) -> list[Card]:
        return [card for cards in self.hands.values() for card in cards]

    @cached_property
    def common_to_come(self) -> int:
        """How many common cards are to come: one if a standard stud deal cannot give each seat its own seventh."""
        form = self.rules.form
        counts = self.to_come.values()
        allowed = isinstance(form, Stud) and form.deal is STANDARD and not self.common and min(counts) > 0
        return 1 if allowed and sum(counts) > len(self.unseen) else 0

    @cached_property
    def own_to_come(self) -> list[int]:
        return [count - self.common_to_come for count in self.to_come.values()]
