"""Five-card rankings: ace-to-five and deuce-to-seven lows, and the ordinary high hand."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

from trainer.engine.cards import ACE, Ace, Cards, plural, spell
from trainer.engine.rankings.ranking import Ranking, Value

NO_PAIR, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH = range(9)
KIND_NAMES = (
    *("no pair", "one pair", "two pair", "three of a kind", "straight"),
    *("flush", "full house", "four of a kind", "straight flush"),
)
WHEEL = (ACE, 5, 4, 3, 2)
_KINDS = {(): NO_PAIR, (2,): PAIR, (2, 2): TWO_PAIR, (3,): TRIPS, (3, 2): FULL_HOUSE, (4,): QUADS}


@lru_cache(maxsize=2048)
def by_pairs(ranks: tuple[int, ...]) -> Value:
    """The value of up to five ranks, leaving straights and flushes aside."""
    groups = sorted(((ranks.count(rank), rank) for rank in set(ranks)), reverse=True)
    kind = _KINDS[tuple(count for count, _ in groups if count > 1)]
    return (kind, *(rank for count, rank in groups for _ in range(count)))


def hand_name(value: Value) -> str:
    kind, *ranks = map(abs, value)
    if kind == NO_PAIR:
        return spell(ranks)
    if kind in (STRAIGHT, FLUSH, STRAIGHT_FLUSH):
        return f"{spell(ranks)} {KIND_NAMES[kind]}"
    first = plural(ranks[0])
    if kind == FULL_HOUSE:
        return f"{first} full of {plural(ranks[-1])}"
    if kind == TWO_PAIR:
        made = f"two pair, {first} and {plural(ranks[2])}"
    else:
        made = {PAIR: "pair of", TRIPS: "three", QUADS: "four"}[kind] + f" {first}"
    kickers = [rank for rank in ranks if ranks.count(rank) == 1]
    return f"{made} with {spell(kickers)}" if kickers else made


@dataclass(frozen=True)
class Low(Ranking):
    """The lowest five cards. Fewer than five, as on a stud board, make no straight or flush."""

    ace: Ace
    straights: bool
    flushes: bool
    goes_by_ranks = True

    def value(self, cards: Cards) -> Value:
        ace = int(self.ace)
        ranks = sorted([ace if rank == ACE else rank for rank, _ in cards])
        if self.flushes and len(cards) >= 5 and five_of_a_suit(cards):
            return min(map(self.score, combinations(cards, 5)))
        different = sorted(set(ranks))
        lowest_five = different[4::-1]  # From the top down.
        if len(different) >= 5 and not self.is_straight(lowest_five):
            return (NO_PAIR, *lowest_five)
        if len(different) == 4 and len(ranks) > 4:  # One pair is forced, so the lowest pair plays.
            pair = next(rank for rank in different if ranks.count(rank) > 1)
            return by_pairs((pair, *different))
        return min(map(self.unsuited, set(combinations(ranks[::-1], min(len(ranks), 5)))))

    def score(self, five: Cards) -> Value:
        """The value of exactly these five cards."""
        value = self.unsuited(tuple(sorted(map(self.ace.rank, five), reverse=True)))
        if self.flushes and five_of_a_suit(five):
            return (STRAIGHT_FLUSH if value[0] == STRAIGHT else FLUSH, *value[1:])
        return value

    def is_straight(self, ranks: Sequence[int]) -> bool:
        """Whether these different ranks, highest first, count as a straight."""
        return self.straights and len(ranks) == 5 and ranks[0] - ranks[4] == 4

    def name(self, value: Value) -> str:
        return hand_name(value)

    def unsuited(self, ranks: tuple[int, ...]) -> Value:
        """The value of exactly these ranks, highest first, where they make no flush."""
        value = by_pairs(ranks)
        return (STRAIGHT, *ranks) if value[0] == NO_PAIR and self.is_straight(ranks) else value


def five_of_a_suit(cards: Cards) -> bool:
    suits = [suit for _, suit in cards]
    return max(map(suits.count, suits[:3])) >= 5  # Of seven cards, one of any three is in a flush.


ACE_TO_FIVE = Low(Ace.LOW, straights=False, flushes=False)
DEUCE_TO_SEVEN = Low(Ace.HIGH, straights=True, flushes=True)


@dataclass(frozen=True)
class High(Ranking):
    """The ordinary poker hand, of five cards. Its values are negated, so that lower still wins."""

    ace: Ace = Ace.HIGH
    goes_by_ranks = True

    def value(self, cards: Cards) -> Value:
        value = DEUCE_TO_SEVEN.score(cards)
        if value[1:] == WHEEL:
            value = (STRAIGHT_FLUSH if value[0] == FLUSH else STRAIGHT, 5, 4, 3, 2, 1)
        return tuple(-part for part in value)

    def name(self, value: Value) -> str:
        return hand_name(value)
