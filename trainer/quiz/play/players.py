"""Simulated players: no experts, but they play good cards and let bad ones go."""

from collections.abc import Mapping
from random import Random

from trainer.engine.cards import Card, Cards
from trainer.engine.game import Game
from trainer.engine.odds.drawing import GOOD_CARD, keepers, to_keep
from trainer.engine.play.hand import HandInPlay
from trainer.engine.play.shoe import Shoe
from trainer.engine.play.view import HandView, known
from trainer.engine.rankings.poker import PAIR, High
from trainer.engine.rules.betting import Betting, Verb

FAIR_CARD = 10
MOST_BETS = 4
"""The most bets and raises that simulated players make in one round."""
# How far a hand must lead the best that the others seem to have, counted in good cards.
BETS_AT = -0.4
RAISES_AT = 0.1
EACH_BET = 0.45
FOLDS_AT = -1.0
WHIM = 0.5


def _made_high(game: Game, cards: Cards) -> Cards:
    """The cards of a high hand that qualifies, in a game that has one."""
    high = game.halves[0]
    if not isinstance(high.ranking, High) or not high.qualifies(cards):
        return ()
    hand = high.ranking.read(cards)
    ranks = [card.rank for card in cards]
    return tuple(card for card in hand.cards if hand.value[0] < -PAIR or ranks.count(card.rank) > 1)


def discards(game: Game, cards: Cards, draws_done: int) -> Cards:
    """Players settle for more on the last draw, and never throw most of a hand away."""
    kept = _made_high(game, cards) or to_keep(game, cards, game.form.rounds - 1 - draws_done)
    worst_first = sorted(
        (card for card in cards if card not in kept), key=game.halves[-1].ranking.ace.order, reverse=True
    )
    return tuple(worst_first[: len(cards) - 2])


def spare_hole_cards(game: Game, cards: Cards) -> Cards:
    """The hole cards to discard on third street: all but the two that go best with the door card."""
    *down, door_card = cards
    ace = game.halves[0].ranking.ace
    kept = keepers(game, cards, top=14)
    best_first = sorted(down, key=lambda card: (card not in kept or card.rank == door_card.rank, ace.order(card)))
    return tuple(best_first[2:])


def _strength(game: Game, cards: Cards) -> float:
    """The good cards, with fair ones counting for half and a little more for a smooth hand."""
    if made := _made_high(game, cards):
        return max(len(made), 4)
    good = keepers(game, cards)
    fair = keepers(game, cards, FAIR_CARD)
    top = max(map(game.halves[-1].ranking.ace.rank, good), default=GOOD_CARD)
    return (len(good) + len(fair)) / 2 + (GOOD_CARD - top) / 8


def starts_well(hand: HandView, seat: int) -> bool:
    """Whether the seat starts with three good cards. In stud the door card must be one of them."""
    own = hand.seats[seat]
    cards = known(hand.seats[seat].cards)
    door_is_good = all(keepers(hand.game, (card,)) for card in known(own.board))
    return door_is_good and (len(keepers(hand.game, cards)) >= 3 or bool(_made_high(hand.game, cards)))


def _to_beat(hand: HandView, seat: int) -> float:
    """The strength to beat: in stud the best other board with good hole cards, and in draw what is usual by now."""
    size = min(hand.game.form.cards, 5)
    progress = hand.round_number / (hand.game.form.rounds - 1)
    if not hand.game.is_stud:
        return size - 1.6 + 1.1 * progress
    boards = (known(other.board) for number, other in hand.seats.items() if other.live and number != seat)
    return min(max(len(keepers(hand.game, board)) for board in boards) + 2 + 0.3 * progress, size)


def choose(rng: Random, hand: HandView, betting: Betting, stubborn: bool) -> Verb:
    """The action of the seat that is next to act, chosen from its own view of the hand."""
    if betting.bring_in:
        return Verb.BRING_IN
    seat = betting.seat
    player = hand.seats[betting.seat]
    strength = _strength(hand.game, known(player.cards)) + rng.uniform(-WHIM, WHIM)
    lead = strength - _to_beat(hand, seat)
    bets = betting.full_bets
    if hand.round_number:
        attacks = lead > (RAISES_AT + EACH_BET * bets if bets else BETS_AT)
        stays = lead > FOLDS_AT
    else:  # Good first cards come in for a raise, and fair ones only defend what they have had to put in.
        opens = starts_well(hand, seat)
        attacks = opens and (betting.level <= betting.forced or lead > RAISES_AT + EACH_BET * (bets + 1))
        stays = opens or strength > (2.7 if player.bet else 3.3)
    if attacks and betting.may_raise and bets < MOST_BETS:
        return betting.raise_verb
    if not betting.to_call:
        return Verb.CHECK
    return Verb.CALL if stays or stubborn or player.stack <= betting.bet else Verb.FOLD


class StackedShoe(Shoe):
    """A shoe that gives chosen seats chosen cards, so that a rare showdown can be played out."""

    def __init__(self, hand: HandInPlay, rng: Random, plans: Mapping[int, list[Card | None]]) -> None:
        """`plans` gives the cards that each chosen seat gets, in order. None stands for any card."""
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
