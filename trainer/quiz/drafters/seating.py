"""Seating a duel of two hands at a fuller table, without spoiling what it teaches."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random

from trainer.engine.cards import Card, Cards
from trainer.engine.game import Game
from trainer.engine.rankings.ranking import Value
from trainer.engine.rules.showdown import Half, contenders
from trainer.quiz.drafters.pack import Exhausted, Pack
from trainer.quiz.drafters.shapes import Shape, natural
from trainer.quiz.model.question import Question
from trainer.quiz.model.search import Search

SWAPS = 45
"""Tries at making one onlooker's hand lose, after which it folds."""

Threat = Callable[[Cards], Value | None]
"""Gives None for a hand that cannot change the duel's result. Otherwise it gives a value, lower for a worse threat."""


def against(pack: Pack, shape: Shape, rival: Cards, common: Card | None) -> Cards:
    """A hand of this shape, less the card that the common card stands in for."""
    cards = list(shape(pack, rival))
    if common:
        same_rank = [card for card in cards if card.rank == common.rank]
        spare = same_rank[0] if same_rank else max(cards, key=pack.ace.order)
        cards.remove(spare)
        pack.dealt.remove(spare)
    return tuple(cards)


def threat_to(duel: Question, games: Sequence[Game], halves: Sequence[str]) -> Threat:
    """What an onlooker must stay behind, in these halves of each of these games."""
    bars: list[tuple[Half, Value | None]] = []
    for game in games:
        for half in map(game.half, halves):
            seats = [s for s in contenders(game.halves, half, duel.holdings) if half.qualifies(duel.holdings[s])]
            bars.append((half, min((max(half.ranking.keys(duel.holdings[s])) for s in seats), default=None)))

    def threatening_value(cards: Cards) -> Value | None:
        if duel.common:
            cards = (*cards, duel.common)
        for place, (half, bar) in enumerate(bars):
            key = min(half.ranking.keys(cards))
            if (bar is None or key <= bar) and half.qualifies(cards):
                return (place, *key)
        return None

    return threatening_value


def seat_among_others(rng: Random, duel: Question, seats: int, threat: Threat | None) -> Search[Question]:
    pack = Pack(rng, duel.rules, (card for cards in duel.holdings.values() for card in cards))
    others = [_onlooker(pack, duel) for _ in range(seats - len(duel.seats))]
    if threat:
        stub = pack.rest()
        for hand in others:
            yield from _weaken(rng, hand, [other for other in others if other and other is not hand], stub, threat)
    hands = [*duel.seats, *map(tuple, others)]
    order = rng.sample(range(seats), seats)
    called = duel.called._replace(seat=order.index(duel.called.seat - 1) + 1) if duel.called else None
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


def _weaken(rng: Random, hand: list[Card], others: list[list[Card]], stub: list[Card], threat: Threat) -> Search[None]:
    """Trade cards with the stub or with other onlookers until the hand is harmless, or else fold it."""
    value = threat(tuple(hand))
    for _ in range(SWAPS):
        if value is None:
            return
        yield
        other = rng.choices([stub, *others], [3 * len(stub), *map(len, others)])[0]
        ours = rng.randrange(len(hand))
        theirs = rng.randrange(len(other))
        other_before = tuple(other)
        hand[ours], other[theirs] = other[theirs], hand[ours]
        traded = threat(tuple(hand))
        no_better = traded is None or traded >= value
        # An onlooker that is a threat already has its own turn to come, but a harmless one must stay so.
        if no_better and (other is stub or not threat(tuple(other)) or threat(other_before)):
            value = traded
        else:
            hand[ours], other[theirs] = other[theirs], hand[ours]
    if value is not None:
        stub += hand
        hand.clear()
