"""What a hand or a keep is worth against one opponent, who starts with three good cards.

The opponent draws as `drawing` says, from a deck of their own. Every figure comes from a fixed seed, and so repeats.
"""

from bisect import bisect_left, bisect_right, insort
from collections import defaultdict
from collections.abc import Generator, Iterable, Mapping
from functools import cache, lru_cache
from random import Random

from trainer.engine.cards import DECK, Cards
from trainer.engine.game import Game
from trainer.engine.odds.chances import standing
from trainer.engine.odds.drawing import keepers, played_out, to_keep
from trainer.engine.rankings.ranking import Value

OPPONENTS = 3_000
GOOD_START = 3
BATCH = 30
"""Hands played out between two pauses."""
BATCHES = 40
"""How many batches weigh a keep with one draw to come. With more draws there are fewer, at the same cost."""
SPREAD = 0.3
"""About the standard deviation of the difference between two keeps on the same cards."""
MOST_DRAWN = 15


class Opposition:
    """The hands with which the yardstick's opponent reaches the showdown."""

    def __init__(self, rules: Game, size: int = OPPONENTS, gives_up: bool = False) -> None:
        """An opponent who `gives_up` folds if two good cards are lacking on fifth street or after the last draw."""
        self._rules = rules
        self._size = size
        self._gives_up = gives_up
        self._rng = Random(0)
        self._standings = [standing(half) for half in rules.halves]
        self._ends: list[list[Value]] = [[] for _ in rules.halves]
        self._known: dict[Value, Value] = {}

    def deal(self) -> Generator[None, None, None]:
        """Play out the opponent's hands. This must run to its end before `chance` or `share` is called."""
        rules = self._rules
        draws = 1 if rules.is_stud else rules.form.rounds - 1
        while len(self._ends[0]) < self._size:
            start = to_keep(rules, tuple(self._rng.sample(DECK, 3 if rules.is_stud else rules.form.cards)), 3)
            if len(start) >= GOOD_START:
                deck = (card for card in self._rng.sample(DECK, MOST_DRAWN + len(start)) if card not in start)
                hand = played_out(rules, start, draws, deck)
                if not self._gives_up or len(keepers(rules, hand[:5])) >= len(hand[:5]) - 1:
                    for ends, value in zip(self._ends, (read(hand) for read in self._standings), strict=True):
                        insort(ends, self._known.setdefault(value, value))
                yield

    def chance(self, half: int, hand: Cards) -> float:
        """The hand's chance of winning the half with this index. A tie counts as half a win."""
        ends = self._ends[half]
        value = self._standings[half](hand)
        return 1 - (bisect_left(ends, value) + bisect_right(ends, value)) / (2 * self._size)

    def share(self, hand: Cards) -> float:
        return sum([self.chance(half, hand) for half in range(len(self._ends))]) / len(self._ends)


opposition = lru_cache(maxsize=32)(Opposition)


@cache
def _shuffles(unseen: int, batch: int) -> list[bytes]:
    """Places in the deck. Every keep meets the same cards, which takes most of the luck out of comparing them."""
    rng = Random(batch)
    return [bytes(rng.sample(range(unseen), MOST_DRAWN)) for _ in range(BATCH)]


class Keeps:
    """The ways to keep some of one hand. Work that is dropped half way is not lost."""

    def __init__(self, rules: Game, held: Cards, draws: int, opponents: int = OPPONENTS) -> None:
        self._rules = rules
        self._draws = draws
        self._opposition = opposition(rules, opponents)
        self._unseen = [card for card in DECK if card not in held]
        self._means = defaultdict[frozenset[object], list[float]](list)
        self.batches = BATCHES // draws

    def worth(self, kept: Cards, batches: int = BATCHES) -> Generator[None, None, float]:
        """The share of the pot that these kept cards win, on average."""
        yield from self._opposition.deal()
        means = self._means[frozenset(kept)]
        batches = min(batches, self.batches)
        while len(means) < batches:
            decks = (map(self._unseen.__getitem__, places) for places in _shuffles(len(self._unseen), len(means)))
            hands = (played_out(self._rules, kept, self._draws, deck) for deck in decks)
            means.append(sum(map(self._opposition.share, hands)) / BATCH)
            yield
        return sum(means[:batches]) / batches

    def best(
        self, choices: Iterable[Cards], margin: float, batches: int = BATCHES
    ) -> Generator[None, None, Mapping[Cards, float]]:
        """The choices worth within `margin` of the best, the best first. One that is far behind is dropped early."""
        worths = dict.fromkeys(choices, 0.0)
        early_stages = [stage for stage in (1, 4) if stage < batches]
        for stage in (*early_stages, batches):
            for kept in worths:
                worths[kept] = yield from self.worth(kept, stage)
            doubt = 0 if stage == batches else 3 * SPREAD / (stage * BATCH) ** 0.5
            least = max(worths.values()) - margin - doubt
            worths = {kept: worth for kept, worth in worths.items() if worth >= least}
        return dict(sorted(worths.items(), key=lambda pair: -pair[1]))


keeps = lru_cache(maxsize=256)(Keeps)
