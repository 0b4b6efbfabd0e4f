"""The simple way to draw of `drawing.py`, for many hands at once."""

from collections.abc import Generator, Sequence

import numpy as np

from trainer.engine.cards import SUITS
from trainer.engine.game import Game
from trainer.engine.odds.arrays.bits import Hands, Suits, by_suit, from_suits, lowest_bit
from trainer.engine.odds.arrays.dealing import Decks
from trainer.engine.odds.arrays.reading import FIVE, is_no_pair, read
from trainer.engine.odds.drawing import GOOD_CARD, top_kept
from trainer.engine.rankings.badugi import Badugi


def many_keepers(rules: Game, hands: Hands, top: int = GOOD_CARD) -> Generator[None, None, Hands]:
    """What `keepers` keeps of each of these hands, which have five cards at most."""
    ace = rules.halves[-1].ranking.ace
    lowest_rank = min(ace, 2)
    good = by_suit(hands, ace) & (1 << top - lowest_rank + 1) - 1
    kept = np.zeros_like(good)
    fitting = good
    for _ in SUITS:
        rank = lowest_bit(np.bitwise_or.reduce(fitting))
        taken = _one_of_each_rank(fitting & rank)
        kept |= taken
        fitting = (fitting & ~rank) * (taken == 0)
    if isinstance(rules.halves[0].ranking, Badugi):
        return from_suits(kept, ace)
    kept |= _one_of_each_rank(good & ~np.bitwise_or.reduce(kept))
    ranks = np.bitwise_or.reduce(kept)
    made = np.flatnonzero(np.bitwise_count(ranks) == FIVE)
    lows = yield from read(rules.half("low"), hands[made], FIVE)
    spoilt = made[~is_no_pair(lows)]
    highest = ranks[spoilt]
    for _ in range(FIVE - 1):
        highest ^= lowest_bit(highest)
    kept[:, spoilt] &= ~highest
    return from_suits(kept, ace)


def _one_of_each_rank(suits: Suits) -> Suits:
    """Of each rank, only the card of the lowest suit."""
    clubs, diamonds, hearts, spades = suits
    return np.array([clubs, diamonds & ~clubs, hearts & ~(clubs | diamonds), spades & ~(clubs | diamonds | hearts)])


def later_draws(
    rules: Game, seats: Sequence[Hands], pat: Sequence[bool], draws: int, decks: Decks
) -> Generator[None, None, list[Hands]]:
    """Each seat's hands after this many more draws. A seat that is `pat` draws no card."""
    hands = list(seats)
    for draws_left in range(draws, 0, -1):
        for place, is_pat in enumerate(pat):
            if not is_pat:
                hands[place] = yield from many_keepers(rules, hands[place], top_kept(rules, draws_left))
        hands = decks.fill(hands, rules.form.cards)
        yield
    return hands
