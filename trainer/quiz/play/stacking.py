"""A shoe that deals the cards for the hand that is wanted, since no player stays in or raises without them."""

from collections.abc import Callable, Mapping
from random import Random
from typing import NamedTuple

from trainer.engine.cards import JACK, KING, Ace, Card
from trainer.engine.odds.drawing import keepers
from trainer.engine.play.hand import HandInPlay
from trainer.engine.play.shoe import Shoe
from trainer.engine.play.view import known

GOOD_START = 3
LEFT_OUT = 0.1
"""The chance that a seat in an even draw game gets no favour, so that the stub runs out at different moments."""


class Favour(NamedTuple):
    """Seats that start with three good cards, and may go on catching them."""

    seats: frozenset[int]
    luck: float
    """The chance that a later card is picked to be a good one."""
    ranks: int = 7
    """How many of the lowest ranks count as good."""
    is_even: bool = False
    """Whether nobody is to get ahead: each start is a rough one, and each draw but the last misses."""


class StackedShoe(Shoe):
    def __init__(self, hand: HandInPlay, rng: Random, favour: Favour, plans: Mapping[int, list[Card | None]]) -> None:
        """`plans` gives the very cards that some seats get, in order. None stands for a face card, to be thrown."""
        super().__init__(hand, rng)
        if favour.is_even and not hand.game.is_stud:
            favour = favour._replace(seats=frozenset(seat for seat in sorted(favour.seats) if rng.random() > LEFT_OUT))
        self._favour = favour
        self._plans = plans

    def next_card(self, seat: int | None = None) -> Card:
        plan = self._plans.get(seat or 0)
        if plan:
            planned = plan.pop(0)
            return self._take(lambda card: card == planned if planned else JACK <= card.rank <= KING)
        if seat and seat in self._favour.seats:
            return self._take(self._favoured_card(seat))
        return self._take(lambda _: True)

    def _take(self, suits_the_plan: Callable[[Card], bool]) -> Card:
        """The top card that suits the plan, or else the top card. Cards that are planned for later are passed over."""
        reserved = {card for plan in self._plans.values() for card in plan}
        free = [card for card in reversed(self.stub) if card not in reserved] or self.stub
        card = next(filter(suits_the_plan, free), free[0])
        self.stub.remove(card)
        return card

    def _favoured_card(self, seat: int) -> Callable[[Card], bool]:
        """The test of the next card for a favoured seat."""
        favour = self._favour
        game = self._hand.game
        dealt = self._hand.players[seat].dealt
        first_good = game.form.first_cards - GOOD_START if game.is_stud else 0  # The door card must be a good one.
        if dealt == first_good and favour.is_even:
            return self._helpful(seat, favour.ranks - 1, favour.ranks)
        if first_good <= dealt < first_good + GOOD_START:
            return self._helpful(seat, 1, favour.ranks - 2 if favour.is_even else favour.ranks)
        if favour.is_even and not game.is_stud and self._hand.round_number < game.form.rounds - 1:
            helps = self._helpful(seat, 1, 9 if game.form.cards == 5 else 13)
            return lambda card: not helps(card)
        if dealt >= game.form.first_cards and self._rng.random() < favour.luck:
            return self._helpful(seat, 1, favour.ranks)
        return lambda _: True

    def _helpful(self, seat: int, lowest: int, highest: int) -> Callable[[Card], bool]:
        """A card helps if its rank is new, and between these places from the bottom. A badugi needs a new suit too."""
        game = self._hand.game
        last_half = game.halves[-1]
        ace = last_half.ranking.ace
        shift = 1 if ace is Ace.HIGH else 0
        held = keepers(game, known(tuple(self._hand.players[seat].cards)), self._favour.ranks + shift)
        ranks = set(range(lowest + shift, highest + shift + 1)) - {ace.rank(card) for card in held}
        minds_suits = last_half.id == "badugi" and (len(held) < GOOD_START or not game.is_split)
        suits = {card.suit for card in held} if minds_suits else set()
        return lambda card: ace.rank(card) in ranks and card.suit not in suits
