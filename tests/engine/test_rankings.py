from collections import Counter
from itertools import combinations, combinations_with_replacement, pairwise
from random import Random

import pokerkit
import pytest

from trainer.engine.cards import DECK, Ace, Card, parse_cards
from trainer.engine.rankings.badugi import Badugi
from trainer.engine.rankings.poker import ACE_TO_FIVE, DEUCE_TO_SEVEN, High

ACE_LOW, ACE_HIGH = Badugi(Ace.LOW), Badugi(Ace.HIGH)
REFEREES = {
    ACE_TO_FIVE: pokerkit.RegularLowHand,
    DEUCE_TO_SEVEN: pokerkit.StandardLowHand,
    ACE_LOW: pokerkit.BadugiHand,
    ACE_HIGH: pokerkit.StandardBadugiHand,
    High(): pokerkit.StandardHighHand,
}
LADDERS = {
    ACE_TO_FIVE: "5c4c3c2cAc 6c4d3h2sAc 6c5d3h2sAc 6c5d4h2sAc 6c5d4h3s2c KcQdJhTs9c AcAd4h3s2c 2c2dAh3s4c "
    "3c3d2h2sKc 4c4dAhAs2c AcAdAh3s2c AcAdAh2s2c AcAdAhAs2c",
    DEUCE_TO_SEVEN: "7c5d4h3s2c 7c6d4h3s2c 7c6d5h3s2c 7c6d5h4s2c KcQdJhTs8c Ac5d4h3s2c Ac6d4h3s2c 2c2d5h4s3c "
    "AcAdKhQsJc 3c3d2h2s4c 2c2d2h4s3c 6c5d4h3s2c AcKdQhJsTc 7c5c4c3c2c Ac5c4c3c2c 2c2d2h3s3c 2c2d2h2s3c 6c5c4c3c2c",
    ACE_LOW: "4c3d2hAs 5c3d2hAs 6c5d4h3s 7c3d2hAs KcQdJhTs 3c2dAhKh KcQdJhJs 2cAdKcKd AcKcQcJc",
    ACE_HIGH: "5c4d3h2s 6c4d3h2s KcQdJhTs Ac4d3h2s AcKdQhJs 4c3d2hKh 3c2dKcKd 2cKcQcJc",
    High(): "AcKcQcJcTc 5c4c3c2cAc AcAdAhAs2c 2c2d2h3s3c 7c5c4c3c2c 6c5d4h3s2c 5c4d3h2sAc AcAdAhKsQc "
    "6c6d4h3s2c AcKdQhJs9c",
}


def text(cards):
    return "".join(map(str, cards))


def one_of_each_kind(ranking):
    """Every set of ranks, unsuited and also suited where it can be."""
    if isinstance(ranking, Badugi):
        for size in range(1, 5):
            for ranks in combinations(range(2, 15), size):
                yield tuple(Card(rank, suit) for suit, rank in enumerate(ranks))
        return
    for ranks in combinations_with_replacement(range(2, 15), 5):
        if max(Counter(ranks).values()) < 5:
            yield tuple(Card(rank, place % 4) for place, rank in enumerate(ranks))
        if len(set(ranks)) == 5:
            yield tuple(Card(rank, 0) for rank in ranks)


def is_wheel(value):
    return value[1:] == (14, 5, 4, 3, 2)


@pytest.mark.parametrize("ranking", LADDERS, ids=repr)
def test_each_hand_of_the_ladder_beats_the_next_however_it_is_ordered_or_suited(ranking):
    rng = Random(1)
    for _ in range(5):
        suits = rng.sample(range(4), 4)
        hands = [[Card(card.rank, suits[card.suit]) for card in parse_cards(hand)] for hand in LADDERS[ranking].split()]
        values = [ranking.value(tuple(rng.sample(hand, len(hand)))) for hand in hands]
        assert all(better < worse for better, worse in pairwise(values))


@pytest.mark.parametrize(
    ("ranking", "count"),
    [(ACE_TO_FIVE, 6175), (DEUCE_TO_SEVEN, 7462), (ACE_LOW, 1092), (ACE_HIGH, 1092), (High(), 7462)],
)
def test_a_ranking_has_its_known_count_of_values_in_pokerkits_order(ranking, count):
    ranked = sorted((ranking.value(cards), text(cards)) for cards in one_of_each_kind(ranking))
    assert len({value for value, _ in ranked}) == count
    refereed = [(value, REFEREES[ranking](cards)) for value, cards in ranked]
    for (value, hand), (next_value, next_hand) in pairwise(refereed):
        assert hand == next_hand if value == next_value else hand > next_hand, (hand, next_hand)


DECKS = {
    "whole": DECK,
    "straights": [card for card in DECK if card.rank <= 8 or card.rank == 14],
    "flushes": [card for card in DECK if card.suit < 2],
    "straight flushes": [card for card in DECK if card.suit < 2 and (card.rank <= 7 or card.rank == 14)],
    "pairs": [card for card in DECK if card.rank in (2, 3, 4, 9, 14)],
    "full houses": [card for card in DECK if card.rank in (2, 3, 14)],
}


@pytest.mark.parametrize("deck", DECKS)
@pytest.mark.parametrize("ranking", [ACE_TO_FIVE, DEUCE_TO_SEVEN, ACE_LOW, ACE_HIGH], ids=repr)
def test_the_cards_that_play_from_seven_are_as_good_as_pokerkits(ranking, deck):
    rng, referee = Random(deck), REFEREES[ranking]
    for _ in range(300):
        cards = tuple(rng.sample(DECKS[deck], 7))
        hand = ranking.read(cards)
        assert set(hand.cards) <= set(cards)
        assert ranking.value(hand.cards) == hand.value
        assert referee(text(hand.cards)) == referee.from_game(text(cards)), text(cards)


def test_ace_four_three_two_is_496th_of_the_715_ace_high_badugis():
    values = sorted({ACE_HIGH.value(cards) for cards in one_of_each_kind(ACE_HIGH) if len(cards) == 4})
    assert (values.index(ACE_HIGH.value(parse_cards("Ac4d3h2s"))) + 1, len(values)) == (496, 715)
    assert ACE_HIGH.name(values[-1]) == "A-K-Q-J"


@pytest.mark.parametrize(
    ("ranking", "cards", "name"),
    [
        (ACE_TO_FIVE, "8c 2d 6h 4s 3c Kd Kh", "8-6-4-3-2"),
        (ACE_TO_FIVE, "Ac Ah 6c 6s 8d Qc Qh", "pair of aces with Q-8-6"),
        (ACE_TO_FIVE, "5d 5c 6d 6c 7d 7c 7h", "two pair, sixes and fives with 7"),
        (DEUCE_TO_SEVEN, "6c 5d 4h 3s 2c", "6-5-4-3-2 straight"),
        (DEUCE_TO_SEVEN, "Ac 5d 4h 3s 2c", "A-5-4-3-2"),
        (ACE_LOW, "Qs 7h 3d 9h 8h 4d Kd", "three-card Q-7-3"),
        (High(), "Ac 5d 4h 3s 2c", "5-4-3-2-A straight"),
        (High(), "Kc Kd Kh 3s 3c", "kings full of threes"),
    ],
)
def test_hands_are_named_from_the_top(ranking, cards, name):
    assert ranking.read(parse_cards(cards)).name == name


def test_every_equally_good_pick_is_a_reading():
    picks = {text(hand.cards) for hand in DEUCE_TO_SEVEN.readings(parse_cards("7h 5h 4h 3h 2h 2c 7d"))}
    assert picks == {"7h5h4h3h2c", "7d5h4h3h2h", "7d5h4h3h2c"}


def test_a_flush_is_seen_wherever_its_cards_lie_among_the_seven():
    for places in combinations(range(7), 2):
        cards = list(parse_cards("7c 5c 4c 3c 2c"))
        for place, card in zip(places, parse_cards("9d Kh"), strict=True):
            cards.insert(place, card)
        assert DEUCE_TO_SEVEN.read(tuple(cards)).name == "9-5-4-3-2", text(cards)
