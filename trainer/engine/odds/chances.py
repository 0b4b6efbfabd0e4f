"""Each seat's share of the pot, its chance of each half and of a scoop, and its outs.

A pitfall is a game, so the odds as its holder sees them are those of the same cards under that game.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from functools import cache
from itertools import islice
from random import Random
from typing import NamedTuple

from trainer.engine.cards import Card, Cards
from trainer.engine.odds.position import Position
from trainer.engine.rankings.badugi import Badugi
from trainer.engine.rankings.ranking import Ranking, Value
from trainer.engine.rules.showdown import Half, scooper

SAMPLES = 30_000
"""The standard error of a share is then at most 0.29 of a point, so a whole point is about three and a half."""
BATCH = 50
"""How many falls of the cards are tried between two pauses."""
WORTH_COUNTING = 0.02
"""What a card must add to a seat's chance of a half to be an out. Less can be the noise of sampling."""

Outcome = tuple[tuple[int, ...], ...]
"""The winners of each half, as places among the live seats. A half that nobody qualifies for has none."""


class SeatOdds(NamedTuple):
    share: float
    """The seat's share of the pot, on average."""
    halves: Mapping[str, float]
    """The chance of each half, with a tie counting as the part of it that the seat gets."""
    scoop: float
    outs: Mapping[str, Cards]
    """For each half, the cards that would improve the hand and raise that chance. Empty unless asked for."""


class Odds(NamedTuple):
    seats: Mapping[int, SeatOdds]
    exact: bool


def work_out(
    position: Position, rng: Random, with_outs: bool = False, samples: int = SAMPLES
) -> Generator[None, None, Odds]:
    """The odds of a position. The work pauses often, so that a window can run it in slices."""
    halves = position.rules.halves
    exact = position.can_be_counted
    falls = position.every_fall() if exact else islice(position.random_falls(rng), samples)
    readers = [_reader(halves, position.holdings[seat], count) for seat, count in position.to_come.items()]
    outcomes = Counter[Outcome]()
    by_cards = [Counter[tuple[Cards, Outcome]]() for _ in readers]
    while batch := list(islice(falls, BATCH)):
        by_seat = list(zip(*batch, strict=True))
        found = _outcomes(halves, [list(map(read, cards)) for read, cards in zip(readers, by_seat, strict=True)])
        outcomes.update(found)
        if with_outs:
            for tally, cards in zip(by_cards, by_seat, strict=True):
                tally.update(zip(cards, found, strict=True))
        yield
    seats = {}
    total = outcomes.total()
    for place, seat in enumerate(position.hands):
        chances = {half.id: _chance(outcomes, place, index) for index, half in enumerate(halves)}
        share = sum(count * _share(outcome, place, len(readers)) for outcome, count in outcomes.items())
        scoops = sum(count for outcome, count in outcomes.items() if scooper(outcome) == place)
        outs: dict[str, Cards] = {}
        if with_outs:
            outs = yield from _outs(position, seat, place, chances, by_cards[place])
        seats[seat] = SeatOdds(share / total, chances, scoops / total, outs)
    return Odds(seats, exact)


def standing(half: Half) -> Callable[[Cards], Value]:
    """What hands are compared by for this half. Where it can go unwon, the first item is 1 for a hand that is out."""
    ranking = half.ranking
    # A wrong ranking may leave its holder a choice, and they are taken to make the best of it.
    key = ranking.value if type(ranking).keys is Ranking.keys else lambda cards: min(ranking.keys(cards))
    if not half.qualifier and not half.key_card:
        return key
    return lambda cards: (not half.qualifies(cards), half.lacks_key_card(cards), *key(cards))


def _reader(halves: Sequence[Half], held: Cards, to_come: int) -> Callable[[Cards], list[Value]]:
    """A function from the cards that a seat is dealt to its standing in each half."""
    standings = list(map(standing, halves))

    def read(drawn: Cards) -> list[Value]:
        cards = held + drawn
        return [standing(cards) for standing in standings]

    return cache(read) if to_come <= 2 else read  # With more to come, the same cards seldom come again.


def _outcomes(halves: Sequence[Half], by_seat: list[list[list[Value]]]) -> list[Outcome]:
    """The outcome of each fall in a batch. `by_seat` has the standings by seat, then by fall, then by half."""
    won = []
    unqualified = []
    for index, half in enumerate(halves):
        falls = list(zip(*([standings[index] for standings in seat] for seat in by_seat), strict=True))
        bests = list(map(min, falls))
        won.append(list(map(_places, falls, bests)))
        unqualified.append([bool(half.qualifier and best[0]) for best in bests])
    outcomes: list[Outcome] = list(zip(*won, strict=True))
    if not any(half.qualifier for half in halves):
        return outcomes
    return [_qualified(halves, *each) for each in zip(outcomes, zip(*unqualified, strict=True), strict=True)]


def _places(standings: tuple[Value, ...], best: Value) -> tuple[int, ...]:
    if standings.count(best) == 1:
        return (standings.index(best),)
    return tuple(place for place, standing in enumerate(standings) if standing == best)


def _qualified(halves: Sequence[Half], best: Outcome, unqualified: tuple[bool, ...]) -> Outcome:
    """The outcome with no winners for each half whose best hand does not qualify."""
    return tuple(
        places if not is_out or (half.wins_unqualified and all(unqualified)) else ()
        for half, places, is_out in zip(halves, best, unqualified, strict=True)
    )


def _share(outcome: Outcome, place: int, seats: int) -> float:
    """The halves that are won divide the pot. If none is, everybody shares it."""
    won = [places for places in outcome if places]
    if not won:
        return 1 / seats
    return sum(1 / len(places) for places in won if place in places) / len(won)


def _chance(outcomes: Counter[Outcome], place: int, half: int) -> float:
    won = sum(count / len(outcome[half]) for outcome, count in outcomes.items() if place in outcome[half])
    return won / outcomes.total()


def _outs(
    position: Position, seat: int, place: int, chances: Mapping[str, float], falls: Counter[tuple[Cards, Outcome]]
) -> Generator[None, None, dict[str, Cards]]:
    with_card = defaultdict[Card, Counter[Outcome]](Counter)
    for number, ((cards, outcome), count) in enumerate(falls.items()):
        for card in cards:
            with_card[card][outcome] += count
        if number % BATCH == 0:
            yield
    outs = {}
    for index, half in enumerate(position.rules.halves):
        better = list[Card]()
        held = position.holdings[seat]
        for alike in _alike(position, seat, half, with_card):
            gain = _chance(sum((with_card[card] for card in alike), Counter()), place, index) - chances[half.id]
            if gain >= WORTH_COUNTING and _may_improve(half, held, alike[0]):
                better += alike
            yield
        outs[half.id] = tuple(sorted(better, key=half.ranking.ace.order))
    return outs


def _alike(position: Position, seat: int, half: Half, cards: Iterable[Card]) -> Iterable[list[Card]]:
    """Cards that differ only in a suit which cannot matter are sampled as one, so that noise never parts them."""
    held = position.holdings[seat]
    groups = defaultdict[object, list[Card]](list)
    for card in cards:
        may_flush = sum(other.suit == card.suit for other in held) + position.to_come[seat] >= 5
        by_suit = position.can_be_counted or may_flush or isinstance(half.ranking, Badugi)
        groups[card if by_suit else card.rank].append(card)
    return groups.values()


def _may_improve(half: Half, held: Cards, card: Card) -> bool:
    """Short of five cards there is no hand yet to improve on, except in a badugi."""
    if not held or (len(held) < 5 and not isinstance(half.ranking, Badugi)):
        return True
    return standing(half)((*held, card)) < standing(half)(held)
