"""Simulated players: no experts, but they play good cards and let bad ones go."""

from collections.abc import Mapping
from random import Random

from trainer.engine.cards import Card, Cards
from trainer.engine.game import Game
from trainer.engine.play.hand import HandInPlay
from trainer.engine.play.shoe import Shoe
from trainer.engine.play.view import HandView, known
from trainer.engine.rankings.badugi import Badugi
from trainer.engine.rankings.poker import NO_PAIR, PAIR, High
from trainer.engine.rules.betting import Betting, Verb


def keepers(game: Game, cards: Cards, top: int = 8) -> list[Card]:
    """The cards that a player is pleased to hold, the best first."""
    first, last = game.halves[0], game.halves[-1].ranking
    if isinstance(first.ranking, High) and first.qualifies(cards):
        hand, ranks = first.ranking.read(cards), [card.rank for card in cards]
        made = hand.value[0] < -PAIR
        return [card for card in hand.cards if made or ranks.count(card.rank) > 1]
    low_first = sorted(cards, key=last.ace.order)
    if isinstance(first.ranking, Badugi):
        return [card for card in low_first if card in last.read(cards).cards and last.ace.rank(card) <= top + 2]
    kept = list({card.rank: card for card in low_first if last.ace.rank(card) <= top}.values())[:5]
    return kept[:4] if len(kept) == 5 and game.half("low").ranking.value(tuple(kept))[0] != NO_PAIR else kept


def discards(game: Game, cards: Cards, draws_done: int) -> Cards:
    """Players settle for more as the draws run out, and never throw most of a hand away."""
    kept = keepers(game, cards, top=8 + draws_done)
    worst_first = sorted((card for card in cards if card not in kept), key=game.halves[-1].ranking.ace.order)[::-1]
    return tuple(worst_first[: len(cards) - 2])


def spare_hole_cards(game: Game, down: Cards, door_card: Card) -> Cards:
    """All but the two that go best with the door card."""
    ace, kept = game.halves[0].ranking.ace, keepers(game, (*down, door_card), top=14)
    return tuple(sorted(down, key=lambda card: (card not in kept or card.rank == door_card.rank, ace.order(card)))[2:])


def choose(rng: Random, hand: HandView, betting: Betting, stubborn: bool) -> Verb:
    """For the seat that is next to act, from its own view of the hand."""
    if betting.bring_in:
        return Verb.BRING_IN
    player = hand.seats[betting.seat]
    hoped_for = 3 + 2 * hand.round_number / (hand.game.form.rounds - 1)  # Good cards: three at first, five at last.
    target = hoped_for * min(hand.game.form.cards, 5) / 5
    strength = len(keepers(hand.game, known(player.cards), top=9)) - target + rng.uniform(-0.9, 0.9)
    if betting.may_raise and strength > 0.5 * betting.full_bets - 0.3 and betting.full_bets < 5:
        return betting.raise_verb
    if not betting.to_call:
        return Verb.CHECK
    committed = stubborn or player.stack <= betting.bet
    return Verb.FOLD if strength < -0.9 and not committed else Verb.CALL


class StackedShoe(Shoe):
    """A shoe that gives chosen seats chosen cards, so that a rare showdown can be played out."""

    def __init__(self, hand: HandInPlay, rng: Random, plans: Mapping[int, list[Card | None]]) -> None:
        """None in a plan is any card."""
        super().__init__(hand, rng)
        self._plans = plans

    def next_card(self, seat: int | None = None) -> Card:
        plan = self._plans.get(seat or 0)
        card = plan.pop(0) if plan else None
        if card not in self.stub:
            reserved = {card for plan in self._plans.values() for card in plan}
            card = next((card for card in reversed(self.stub) if card not in reserved), self.stub[-1])
        assert card
        self.stub.remove(card)
        return card
