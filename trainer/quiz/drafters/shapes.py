"""Hands that look like real ones, and the baits that are planted in them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from trainer.engine.cards import ACE, JACK, SUITS, Cards
from trainer.engine.rankings.badugi import Badugi
from trainer.quiz.drafters.pack import Pack
from trainer.quiz.model.pitfall import Bait

Shape = Callable[[Pack, Cards], Cards]
"""Builds a hand, given the hand that it is up against."""


def natural(pack: Pack, rival: Cards = ()) -> Cards:
    luck = pack.rng.random()
    if pack.has_high and luck < 0.5:
        return pack.rng.choice((any_pair, any_pair, any_pair, two_pair, run, suited))(pack, rival)
    if luck > 0.93:
        return paired(pack, rival)
    return pack.hand(pack.low_ranks(pack.width))


def rough(pack: Pack, rival: Cards) -> Cards:
    top = pack.rng.choice((9, 9, 10, 10, 11, 12, 13))
    ranks = pack.low_ranks(pack.width, top)
    pack.rng.shuffle(ranks)
    return pack.hand(ranks, spare=[*ranks, *pack.ladder[pack.ladder.index(top) :]])


def with_ace(pack: Pack, rival: Cards) -> Cards:
    ranks = [ACE, *sorted(pack.rng.sample(range(2, pack.rng.randint(6, 10)), pack.width - 1))]
    return pack.hand(ranks, spare=[*ranks, *range(8, ACE)], tidy=0.8)


def run(pack: Pack, rival: Cards) -> Cards:
    start = pack.rng.choice((0, 0, 1, 1, 2, 3))
    ranks = pack.ladder[start : start + 5]
    return pack.hand(ranks, spare=[*ranks, *pack.ladder[start + 6 :]])


def suited(pack: Pack, rival: Cards) -> Cards:
    ranks = pack.low_ranks(pack.width, pack.rng.choice((6, 7, 7, 8, 8, 9)))
    return pack.hand(ranks, [pack.rng.choice(SUITS)], spare=range(9, ACE))


def broken_run(pack: Pack, rival: Cards) -> Cards:
    """One card off a straight."""
    start = pack.rng.choice((0, 0, 1, 1, 2))
    ranks = pack.ladder[start : start + 6]
    del ranks[pack.rng.randint(1, 4)]
    return pack.hand(ranks, spare=[*ranks, *pack.ladder[start + 6 :]])


def nearly_suited(pack: Pack, rival: Cards) -> Cards:
    ranks = pack.low_ranks(pack.width, pack.rng.choice((6, 7, 7, 8, 8, 9)))
    pack.rng.shuffle(ranks)
    main, *others = pack.rng.sample(SUITS, 4)
    cards = [pack.take([rank], [main] if place else others) for place, rank in enumerate(ranks)]
    return pack.as_dealt(cards + [pack.take(range(9, ACE)) for _ in range(pack.size - len(cards))])


def lopsided(pack: Pack, rival: Cards) -> Cards:
    """A low that lacks a suit, which a card outside it supplies."""
    ranks = pack.low_ranks(pack.width, pack.rng.choice((6, 7, 7, 8, 8)))
    missing, *suits = pack.rng.sample(SUITS, 4)
    cards = [*(pack.take([rank], suits) for rank in ranks), pack.take((9, 9, 10, 10, JACK), [missing])]
    return pack.as_dealt([*cards, pack.take(range(9, ACE))])


def wheel(pack: Pack, rival: Cards) -> Cards:
    return pack.hand([2, 3, 4, 5, ACE], spare=[2, 3, 4, 5, ACE, ACE, 6])


def ace_high(pack: Pack, rival: Cards) -> Cards:
    ranks = [*pack.rng.sample(range(2, 11), 4), ACE]
    return pack.hand(ranks, spare=ranks)


def paired(pack: Pack, rival: Cards) -> Cards:
    """A pair that has to play."""
    ranks = pack.low_ranks(pack.width - 1)
    return pack.hand([*ranks, pack.rng.choice(ranks)], spare=ranks, tidy=0.3)


def low_pair(pack: Pack, rival: Cards) -> Cards:
    """A pair among the lowest cards, which a stud hand can play around."""
    ranks = pack.low_ranks(pack.width - 1, pack.rng.choice((5, 6, 7, 8)))
    return pack.hand([*ranks, pack.rng.choice(ranks[:2])], spare=range(8, ACE))


def any_pair(pack: Pack, rival: Cards) -> Cards:
    ranks = pack.rng.sample(pack.ladder, 4)
    return pack.hand([*ranks, ranks[0]])


def two_pair(pack: Pack, rival: Cards) -> Cards:
    ranks = pack.rng.sample(pack.ladder[:11], 3)
    return pack.hand([*ranks, *ranks[:2]], spare=ranks)


def three_suits(pack: Pack, rival: Cards) -> Cards:
    return pack.hand(pack.low_ranks(pack.width), pack.rng.sample(SUITS, 3))


def tangle(pack: Pack, rival: Cards) -> Cards:
    """A rank held twice, where taking the wrong one of the two blocks a later card."""
    ranks = pack.low_ranks(pack.width - 1)
    return pack.hand([*ranks, pack.rng.choice(ranks[:-1])], tidy=0)


def no_face(pack: Pack, rival: Cards) -> Cards:
    return pack.hand(pack.low_ranks(5, pack.rng.choice((6, 7, 8))), spare=[ACE, *range(2, JACK)])


def with_face(pack: Pack, rival: Cards) -> Cards:
    return pack.hand(pack.low_ranks(5, pack.rng.choice((6, 7, 8))), spare=range(10, ACE))


def _lowest_ranks(pack: Pack, cards: Cards) -> list[int]:
    ranks = sorted((card.rank for card in cards), key=pack.ladder.index)
    different = list(dict.fromkeys(ranks))
    return (different if len(different) >= pack.width else ranks)[: pack.width]


def twin(pack: Pack, rival: Cards) -> Cards:
    """The rival's ranks, which tie its low."""
    ranks = _lowest_ranks(pack, rival)
    return pack.hand(ranks, spare=pack.ladder[pack.ladder.index(ranks[-1]) :])


def badugi_twin(pack: Pack, rival: Cards) -> Cards:
    """The rival's badugi in other suits, with other cards beside it."""
    turn = pack.rng.randint(1, 3)
    playing = Badugi(pack.ace).read(rival).cards
    cards = [pack.take([card.rank], [(card.suit + turn) % 4]) for card in playing]
    suits = [card.suit for card in cards]
    higher = pack.ladder[pack.ladder.index(playing[0].rank) :]
    return pack.as_dealt(cards + [pack.take(higher, suits) for _ in range(pack.size - len(cards))])


def equal(pack: Pack, rival: Cards) -> Cards:
    if pack.has_badugi and pack.rng.random() < 0.5:
        return badugi_twin(pack, rival)
    return twin(pack, rival)


def close(pack: Pack, rival: Cards) -> Cards:
    """The rival's ranks but for one, below the top."""
    ranks = _lowest_ranks(pack, rival)
    lower = [rank for rank in pack.ladder[: pack.ladder.index(ranks[-1])] if rank not in ranks]
    if not lower:
        return natural(pack)
    ranks[pack.rng.randrange(len(ranks) - 1)] = pack.rng.choice(lower)
    return pack.hand(sorted(ranks, key=pack.ladder.index), spare=pack.ladder[pack.ladder.index(ranks[-1]) :])


class Duel(NamedTuple):
    baited: Sequence[Shape]
    """The shapes that the hand with the bait can have."""
    rivals: Sequence[Shape]


_ANY = (natural, natural, rough)
DUELS: dict[Bait | None, Duel] = {
    None: Duel((natural,), (*[natural] * 8, close, close, close, equal)),
    Bait.ACE: Duel((with_ace,), (*_ANY, with_ace, three_suits, paired)),
    Bait.RUN: Duel((run,), (*_ANY, paired)),
    Bait.SUITED: Duel((suited,), (*_ANY, paired)),
    Bait.WHEEL: Duel((wheel,), (natural, rough, ace_high, ace_high, paired)),
    Bait.PAIR: Duel((low_pair, low_pair, paired), (*_ANY, paired)),
    Bait.TWO_PAIR: Duel((two_pair,), (two_pair,)),
    Bait.TWINS: Duel((natural, natural, three_suits), (equal, close)),
    Bait.ROUGH: Duel((rough,), (rough,)),
    Bait.SHORT_BADUGI: Duel((three_suits,), (*_ANY, three_suits)),
    Bait.NO_BADUGI: Duel((three_suits,), (three_suits,)),
    Bait.TANGLE: Duel((tangle,), (*_ANY, three_suits)),
    Bait.LOPSIDED: Duel((lopsided,), (*_ANY, three_suits)),
    Bait.NO_FACE: Duel((no_face,), (*_ANY, no_face)),
}
DECOYS: dict[Bait | None, Shape] = {Bait.RUN: broken_run, Bait.SUITED: nearly_suited, Bait.NO_FACE: with_face}
"""Hands that only look like the bait, for controls where the bait itself could never win."""
