"""The cards not yet dealt, from which hands are built to order."""

from collections.abc import Iterable, Sequence
from random import Random

from trainer.engine.cards import ACE, DECK, SUITS, Ace, Card, Cards
from trainer.engine.game import Game
from trainer.engine.rankings.badugi import Badugi
from trainer.engine.rankings.poker import High

# How often each rank tops a hand that is taken to a showdown.
_TOPS = {5: 3, 6: 10, 7: 23, 8: 28, 9: 17, 10: 9, 11: 5, 12: 3, 13: 2}


class Exhausted(Exception):
    """The card that a shape needs has been dealt already."""


class Pack:
    def __init__(self, rng: Random, rules: Game, dealt: Iterable[Card] = ()) -> None:
        self.rng = rng
        self.dealt = set(dealt)
        self.size = rules.form.cards
        self.width = min(self.size, 5)
        rankings = [half.ranking for half in rules.halves]
        self.has_badugi = any(isinstance(ranking, Badugi) for ranking in rankings)
        self.has_high = any(isinstance(ranking, High) for ranking in rankings)
        self.ace = next(ranking.ace for ranking in rankings if not isinstance(ranking, High))
        self.ladder = [ACE, *range(2, ACE)] if self.ace is Ace.LOW else list(range(2, ACE + 1))

    def rest(self) -> list[Card]:
        cards = [card for card in DECK if card not in self.dealt]
        self.rng.shuffle(cards)
        return cards

    def take(self, ranks: Sequence[int], suits: Sequence[int] = SUITS) -> Card:
        """Deal a card at random from those of these ranks and suits."""
        wanted = [DECK[(rank - 2) * len(SUITS) + suit] for rank in ranks for suit in suits]
        free = [card for card in wanted if card not in self.dealt]
        if not free:
            raise Exhausted
        card = self.rng.choice(free)
        self.dealt.add(card)
        return card

    def fitting(self, cards: Cards, ranks: Sequence[int], tidy: bool) -> list[Card]:
        """The free cards of these ranks that pair none of `cards`. With `tidy`, a badugi gets a new suit."""
        held = {card.rank for card in cards}
        low = (Card(rank, suit) for rank in ranks if rank not in held for suit in SUITS)
        free = [card for card in low if card not in self.dealt]
        suits = {card.suit for card in cards} if self.has_badugi and tidy else set()
        return [card for card in free if card.suit not in suits] or free

    def low_ranks(self, count: int, top: int | None = None) -> list[int]:
        """Different ranks, lowest first, under a top card as likely as at a real showdown."""
        top = top or self.rng.choices(list(_TOPS), list(_TOPS.values()))[0]
        lowest_top = count - 1 if self.ace is Ace.LOW else count  # With the ace high, the very lowest is a straight.
        place = max(self.ladder.index(top), lowest_top)
        return [self.ladder[index] for index in (*sorted(self.rng.sample(range(place), count - 1)), place)]

    def hand(
        self,
        ranks: Sequence[int],
        suits: Sequence[int] = SUITS,
        spare: Sequence[int] = (),
        tidy: float = 0.55,
    ) -> Cards:
        """These ranks in these suits, made up to a whole hand from the `spare` ranks or from any.

        In a game with a badugi, `tidy` is the chance that the ranks are given different suits where they can be.
        """
        fresh = list(suits) if self.has_badugi and self.rng.random() < tidy else []
        cards = []
        for rank in ranks:
            unused = [suit for suit in fresh if Card(rank, suit) not in self.dealt]
            cards.append(self.take([rank], unused or suits))
            fresh = [suit for suit in fresh if suit != cards[-1].suit]
        spare_suits = suits if len(suits) > 1 else SUITS
        while len(cards) < self.size:
            cards.append(self.take(spare or self.ladder, spare_suits))
        return self.as_dealt(cards)

    def as_dealt(self, cards: list[Card]) -> Cards:
        """The cards shuffled, but with three of the first five leading, since a stud hand is played for its start."""
        start = cards[:5]
        late = cards[5:]
        self.rng.shuffle(start)
        late += start[3:]
        self.rng.shuffle(late)
        return (*start[:3], *late)
