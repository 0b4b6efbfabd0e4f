"""Seating a duel of two hands at a fuller table, without spoiling what it teaches."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random

from trainer.engine.cards import Card, Cards
from trainer.engine.game import Game
from trainer.engine.ranking import Value
from trainer.engine.showdown import Half, contenders
from trainer.quiz.drill import Search
from trainer.quiz.question import Question
from trainer.quiz.shapes import Exhausted, Pack, Shape, natural

SWAPS = 45
"""Tries at making one onlooker's hand lose, after which it folds."""

Threat = Callable[[Cards], Value | None]
"""How strong a hand is, if it is strong enough to change the result."""


def against(pack: Pack, shape: Shape, rival: Cards, common: Card | None) -> Cards:
    """A hand of this shape, less the card that the common card stands in for."""
    cards = list(shape(pack, rival))
    if common:
        same_rank = [card for card in cards if card.rank == common.rank]
        spare = same_rank[0] if same_rank else max(cards, key=pack.ace.order)
        cards.remove(spare)
        pack.dealt.remove(spare)
    return tuple(cards)


def threat(duel: Question, games: Sequence[Game], halves: Sequence[str]) -> Threat:
    """What an onlooker must stay behind, in these halves of each of these games."""
    bars: list[tuple[Half, Value | None]] = []
    for game in games:
        for half in map(game.half, halves):
            seats = [s for s in contenders(game.halves, half, duel.holdings) if half.qualifies(duel.holdings[s])]
            bars.append((half, min((max(half.ranking.keys(duel.holdings[s])) for s in seats), default=None)))

    def strength(cards: Cards) -> Value | None:
        cards = (*cards, duel.common) if duel.common else cards
        for place, (half, bar) in enumerate(bars):
            key = min(half.ranking.keys(cards))
            if (bar is None or key <= bar) and half.qualifies(cards):
                return (place, *key)
        return None

    return strength


def seat_among_others(rng: Random, duel: Question, seats: int, danger: Threat | None) -> Search[Question]:
    pack = Pack(rng, duel.rules, (card for cards in duel.holdings.values() for card in cards))
    others = [_onlooker(pack, duel) for _ in range(seats - len(duel.seats))]
    if danger:
        stub = pack.rest()
        for hand in others:
            yield from _weaken(rng, hand, [other for other in others if other and other is not hand], stub, danger)
    hands = [*duel.seats, *map(tuple, others)]
    order = rng.sample(range(seats), seats)
    called = duel.called and duel.called._replace(seat=order.index(duel.called.seat - 1) + 1)
    out = frozenset(seat for seat, index in enumerate(order, 1) if not hands[index])
    return replace(duel, seats=tuple(hands[index] for index in order), out=out, called=called)


def _onlooker(pack: Pack, duel: Question) -> list[Card]:
    before = set(pack.dealt)
    with suppress(Exhausted):
        return list(against(pack, natural, (), duel.common))
    pack.dealt = before
    cards = pack.rest()[: len(duel.seats[0])]
    pack.dealt.update(cards)
    return cards


def _weaken(rng: Random, hand: list[Card], others: list[list[Card]], stub: list[Card], danger: Threat) -> Search[None]:
    """Trade cards away until the hand is harmless, or else fold it."""
    strength = danger(tuple(hand))
    for _ in range(SWAPS):
        if strength is None:
            return
        yield
        other = rng.choices([stub, *others], [3 * len(stub), *map(len, others)])[0]
        ours, theirs = rng.randrange(len(hand)), rng.randrange(len(other))
        hand[ours], other[theirs] = other[theirs], hand[ours]
        now = danger(tuple(hand))
        improved = now is None or now >= strength
        if improved and other is not stub and danger(tuple(other)):
            # A hand that is dangerous either way has its own turn to come.
            improved = danger((*other[:theirs], hand[ours], *other[theirs + 1 :])) is not None
        if improved:
            strength = now
        else:
            hand[ours], other[theirs] = other[theirs], hand[ours]
    if strength is not None:
        stub += hand
        hand.clear()
