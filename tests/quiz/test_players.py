from collections import Counter

import pytest

from tests.regular import dealers_hand, drill_moves, seat_hand, tally
from trainer.engine.cards import parse_cards
from trainer.engine.games import GAMES
from trainer.engine.play.events import CardsDealt, Discarded, Posted
from trainer.engine.play.hand import HandInPlay
from trainer.engine.rules.betting import Stakes, Verb
from trainer.quiz import players

BAD_RAISE = "a bad board raises a clean one"


def heads_up(game, *hands, drew=None):
    """Two seats with four small bets each in the pot. With `drew`, the three draws are over."""
    hand = HandInPlay(GAMES[game], [4_000] * 2, 2, Stakes(20, 40, 5))
    for seat, cards in enumerate(hands, 1):
        hand.play([Posted(seat, 80, dead=True), CardsDealt(seat, parse_cards(cards))])
    for seat, count in enumerate(drew or (), 1):
        cards = tuple(hand.players[seat].cards[:count])
        hand.play([Discarded(seat, cards), CardsDealt(seat, cards)] * 3)
    return hand


def choice(hand, *before):
    for verb in before:
        hand.act(Verb(verb))
    return players.choose(hand.seen_by(hand.betting.seat), hand.betting)


@pytest.mark.parametrize(
    ("game", "hands", "drew", "before", "right"),
    [
        ("razz", ("7c 8c 6d 4d 2d", "Ac 3c Kh Qh Jh"), None, ["bet"], "fold"),
        ("razz", ("Ac 7c 8d 4d 2d", "Ah 3c 5h Qh Jh"), None, [], "bet"),
        ("razz", ("Ac 7c 4d 3d 2d", "Ah 2c 3h 4h 5s"), None, ["bet"], "raise"),
        ("2-7-razz", ("3c 7c 6d 4d 2d", "2h 3h As Kh Ah"), None, ["bet"], "fold"),
        ("action-razz", ("Ac 2c 3d 4d 5d Kd 9c", "Ah 2h 6h 7h 8s 9s Th"), None, ["bet"], "raise"),
        ("2-7-triple-draw", ("2c 3c 4d 5d 8h", "Jh Td 4c 3d 2d"), (0, 1), ["bet"], "fold"),
        ("2-7-triple-draw", ("2c 3c 4d 5d 8h", "7h 5c 4c 3d 2d"), (0, 1), ["bet"], "raise"),
        ("2-7-triple-draw", ("2c 3c 4d 5d 8h", "6h 5c 4c 3d 2d"), (0, 1), ["bet"], "fold"),
        ("badugi", ("Ac 2d 3h 9s", "Ad 2c 3s 3d"), (0, 1), ["bet"], "fold"),
        ("archie", ("Ac 2d 3h 4s 7s", "Kh Kd Kc 9d 9c"), (1, 2), ["bet"], "raise"),
        ("archie", ("Ac 2d 3h 4s 7s", "Ah 2h 3c 4d 9c"), (1, 1), ["bet"], "fold"),
    ],
)
def test_a_player_makes_the_plain_play(game, hands, drew, before, right):
    assert choice(heads_up(game, *hands, drew=drew), *before) == right


def test_a_ten_calls_a_seat_that_drew_two_and_folds_to_one_that_stood_pat_and_raised():
    hands = ("2c 3c 4d 5d 8h", "Th 8d 4c 3d 2d")
    assert choice(heads_up("2-7-triple-draw", *hands, drew=(2, 0)), "bet") is Verb.CALL
    assert choice(heads_up("2-7-triple-draw", *hands, drew=(0, 0)), "check", "bet", "raise") is Verb.FOLD


@pytest.mark.parametrize(
    ("game", "cards", "thrown"),
    [
        ("2-7-triple-draw", "Ac 2d 3h 4s 7s", "Ac"),
        ("a-5-triple-draw", "Ac 2d 3h 4s 7s", ""),
        ("2-7-triple-draw", "Tc 9d 6h 4s 3s", "Tc 9d"),
        ("badugi", "Ad Ah 3d 7c", "Ad"),
        ("archie", "Kc Kd Kh 9s 2s", "9s 2s"),
        ("archie", "Kc Qc 9c 2c Jd", "Jd"),
    ],
)
def test_a_player_makes_the_plain_first_draw(game, cards, thrown):
    assert players.discards(GAMES[game], parse_cards(cards), 0) == parse_cards(thrown)


@pytest.mark.parametrize("game", ["razz", "2-7-triple-draw", "badeucey"])
def test_a_regular_sees_nothing_absurd_at_the_seat_or_in_the_dealers_hands(game):
    counts = Counter()
    for seed in range(12):
        counts += tally(GAMES[game], seat_hand(GAMES[game], seed, is_wild=seed % 2)[1])
        counts += tally(GAMES[game], dealers_hand(GAMES[game], seed)[1])
    assert counts.total() > 10
    assert [fault for fault, was_made in counts if was_made and fault != BAD_RAISE] == []


def test_a_bad_board_seldom_raises_a_clean_one_in_the_drills():
    counts = tally(GAMES["razz"], drill_moves(GAMES["razz"], 1, 300))
    assert counts[BAD_RAISE, True] < 0.03 * counts[BAD_RAISE, False]


def test_most_seat_hands_reach_a_showdown_if_the_learner_stays():
    hands = [seat_hand(GAMES["razz"], seed)[0] for seed in range(30)]
    assert sum(any(player.shown for player in played.hand.players.values()) for played in hands) > 20
