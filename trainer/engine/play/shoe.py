"""The dealer's part: the events that deal a hand from a shuffled deck."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import NamedTuple

from trainer.engine.cards import DECK, Card, Cards
from trainer.engine.game import Draw
from trainer.engine.play.events import CardsDealt, CommonDealt, Discarded, Event, Posted
from trainer.engine.play.hand import HandInPlay
from trainer.engine.rules.order import clockwise
from trainer.engine.rules.routine import BURN
from trainer.engine.rules.stub import Count, Remedy

RESHUFFLE = -1


class DrawStep(NamedTuple):
    """One thing that the dealer did in a draw, and the cards that were then in the stub and among the burns."""

    move: int
    """`BURN`, `RESHUFFLE`, or the seat that was dealt a card."""
    stub: int
    burns: int


class Shoe:
    """The stub and the burns of one hand. The muck is whatever is in neither, and in no live hand."""

    def __init__(self, hand: HandInPlay, rng: Random) -> None:
        self._hand = hand
        self._rng = rng
        self.stub = rng.sample(DECK, len(DECK))
        self.burns: list[Card] = []
        self.draw_steps: list[DrawStep] = []
        """How the latest draw was dealt."""

    @property
    def muck(self) -> list[Card]:
        held = (card for player in self._hand.live.values() for card in player.cards)
        elsewhere = {*self.stub, *self.burns, *self._hand.common, *held}
        return [card for card in DECK if card not in elsewhere]

    def next_card(self, seat: int | None = None) -> Card:
        """The top card, for this seat or for the table."""
        return self.stub.pop()

    def remedy(self, cards_wanted: int) -> Remedy:
        form = self._hand.game.form
        return form.stub.remedy(Count(cards_wanted, len(self.stub), last=self._hand.round_number + 2 == form.rounds))

    def deal_in(self) -> Iterator[Event]:
        """The antes or the blinds, and everybody's first cards."""
        hand = self._hand
        form = self._hand.game.form
        assert hand.stakes
        yield from (Posted(seat, hand.stakes.ante, dead=True) for seat in hand.players)
        if isinstance(form, Draw):
            small, big = form.blinds.posted_by(hand.button, len(hand.players))
            yield from (Posted(small, hand.stakes.small // 2), Posted(big, hand.stakes.small))
        for _ in range(form.first_cards):
            yield from self._one_each()

    def street(self) -> Iterator[Event]:
        remedy = self.remedy(len(self._hand.live))
        self._burn(remedy)
        if remedy in (Remedy.COMMON_CARD, Remedy.SCRAMBLE_AND_COMMON_CARD):
            yield CommonDealt((self.next_card(),))
        else:
            yield from self._one_each()

    def draw(self, discards: Mapping[int, Cards]) -> Iterator[Event]:
        """A burn, and then each seat's cards in turn, with a reshuffle if the stub comes down to its last card."""
        form = self._hand.game.form
        assert isinstance(form, Draw)
        muck = self.muck  # This round's discards are still in the hands, so none of them comes back.
        thrown = [card for cards in discards.values() for card in cards]
        is_last = self._hand.round_number + 1 == form.draws
        self.draw_steps = []

        def take(move: int) -> Card:
            moves = [step.move for step in self.draw_steps]
            dealt = sum(each in discards for each in moves)
            count = Count(len(thrown) - dealt, len(self.stub), is_last, has_burned=BURN in moves)
            if form.stub.is_due_a_reshuffle(count) and RESHUFFLE not in moves:
                self._reshuffle(muck, thrown, form.stub.takes_burns)
            return self.next_card(None if move == BURN else move)

        burn = take(BURN)
        self.burns.append(burn)
        self._note(BURN)
        for seat, cards in discards.items():
            yield Discarded(seat, cards)
            drawn = []
            for _ in cards:
                drawn.append(take(seat))
                self._note(seat)
            yield CardsDealt(seat, tuple(drawn))

    def _reshuffle(self, muck: list[Card], thrown: list[Card], takes_burns: bool) -> None:
        """The book does not say where the undealt last card goes. Here it is shuffled in with the rest."""
        self.stub += muck
        if takes_burns:
            self.stub += self.burns
            self.burns = thrown[: len(self.burns)]
        self._rng.shuffle(self.stub)
        self._note(RESHUFFLE)

    def _note(self, move: int) -> None:
        self.draw_steps.append(DrawStep(move, len(self.stub), len(self.burns)))

    def _burn(self, remedy: Remedy) -> None:
        """Make up the stub as the remedy says, and then burn a card."""
        if remedy not in (Remedy.DEAL, Remedy.COMMON_CARD):
            muck = self.muck if remedy is Remedy.REFILL else []
            self.stub += self.burns + muck
            self.burns = []
            self._rng.shuffle(self.stub)
        self.burns.append(self.next_card())

    def _one_each(self) -> Iterator[Event]:
        for seat in clockwise(self._hand.button + 1, len(self._hand.players)):
            if self._hand.players[seat].live:
                yield CardsDealt(seat, (self.next_card(seat),))
