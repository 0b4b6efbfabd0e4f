"""The yardstick for keeps and hands, against what any player knows and against counting."""

from random import Random

import pytest

from trainer.engine.cards import DECK, parse_cards, spell
from trainer.engine.games import CORE_GAMES, GAMES
from trainer.engine.odds.drawing import keepers, to_keep
from trainer.engine.odds.ladder import number_one, rungs
from trainer.engine.odds.yardstick import worth_of
from trainer.quiz.model.search import finish
from trainer.study.lessons.ladder import Rung, ladders


def worth(game, held, kept, draws=1):
    thrown = tuple(set(parse_cards(held)) - set(parse_cards(kept)))
    return finish(worth_of(GAMES[game], parse_cards(kept), draws, thrown)).share


def test_an_ace_goes_in_razzdeucey_and_stays_in_razzdugi():
    gains = [
        worth(game, "As 8d 4h Kc 3c", "As 4h 3c") - worth(game, "As 8d 4h Kc 3c", "8d 4h 3c")
        for game in ("razzdeucey", "razzdugi")
    ]
    assert gains[0] < -0.08 and gains[1] > 0.08


@pytest.mark.parametrize("game", ["razzdeucey", "razzdugi"])
def test_three_low_cards_of_three_suits_beat_three_of_one(game):
    assert worth(game, "2c 4c 2d 4h 3c", "2d 4h 3c") > worth(game, "2c 4c 2d 4h 3c", "2c 4c 3c") + 0.1


def test_a_one_card_draw_is_worth_what_counting_every_card_gives():
    game, held = GAMES["badeucey"], parse_cards("2s 3h 4d 7d Kc")
    counted = [finish(worth_of(game, (*held[:4], card))).share for card in DECK if card not in held]
    assert worth("badeucey", "2s 3h 4d 7d Kc", "2s 3h 4d 7d") == pytest.approx(sum(counted) / 47, abs=0.006)


@pytest.mark.parametrize(
    ("game", "cards", "draws_left", "kept"),
    [
        ("2-7-triple-draw", "2c 3d 4h 5s 6c", 3, "2-3-4-5"),
        ("2-7-triple-draw", "2c 3d 4h 9s Ac", 2, "2-3-4"),
        ("2-7-triple-draw", "2c 3d 4h 9s 7c", 1, "2-3-4-7-9"),
        ("a-5-triple-draw", "2c 3d 4h 5s Ac", 3, "A-2-3-4-5"),
        ("badugi", "2c 3c 4h Ks", 2, "2-4"),
        ("badugi", "2c 3d 4h Ks", 1, "2-3-4-K"),
    ],
)
def test_the_simple_rule_keeps_what_the_manual_says(game, cards, draws_left, kept):
    assert spell(card.rank for card in to_keep(GAMES[game], parse_cards(cards), draws_left)) == kept


def test_of_two_equal_ranks_the_one_in_a_new_suit_is_kept():
    assert set(keepers(GAMES["badeucey"], parse_cards("2c 3c 3d Kh Ks"))) == set(parse_cards("2c 3d"))


def test_number_one_is_the_best_hand_of_the_rules():
    names = [number_one(half.ranking).name for game in ("razzdugi", "razzdeucey") for half in GAMES[game].halves]
    assert names == ["5-4-3-2-A", "4-3-2-A", "7-5-4-3-2", "5-4-3-2"]


@pytest.mark.parametrize("game", CORE_GAMES, ids=lambda game: game.id)
def test_a_ladder_runs_from_number_one_down_and_says_whether_an_eight_six_is_good(game):
    found = finish(ladders(game))
    for ladder in found.values():
        assert "the best there is" in ladder[0].words and ladder[0].wins > 0.95 and ladder[-1].wins < 0.5
        assert [rung.wins for rung in ladder] == sorted((rung.wins for rung in ladder), reverse=True)
    assert "an eight-six" in [rung.words for rung in found["low"]]


@pytest.mark.parametrize(
    ("game", "expected"),
    [
        (
            "razz",
            "5432A, 6432A smooth, 7432A smooth, 76543 rough, 8432A smooth, 86543, 87654 rough, "
            "9432A smooth, 98765 rough, T432A smooth, J432A smooth, 432AA",
        ),
        (
            "2-7-triple-draw",  # The straights 7-6-5-4-3, 8-7-6-5-4 and 9-8-7-6-5 are no lows.
            "75432, 76542 rough, 85432 smooth, 86543, 87653 rough, "
            "95432 smooth, 98764 rough, T5432 smooth, J5432 smooth, 54322",
        ),
        (
            "badugi",
            "432A, 532A smooth, 632A smooth, 732A smooth, 7654 rough, 832A smooth, 8765 rough, "
            "932A smooth, 9876 rough, T32A smooth, J32A smooth, K32A smooth, 32AA, 8766",
        ),
    ],
)
def test_a_ladder_has_the_best_hand_under_each_top_card_and_the_worst_seven_eight_and_nine(game, expected):
    found = [("".join(str(card)[0] for card in cards), word) for cards, word in rungs(GAMES[game].halves[0].ranking)]
    assert ", ".join(f"{ranks} {word}".strip() for ranks, word in found) == expected


def test_a_rung_is_never_said_to_win_always_or_never():
    assert [Rung((), "", "", wins).figure for wins in (0.999, 0.99, 0.5, 0.01, 0.001)] == [
        *("over 99%", "99%", "50%", "1%", "under 1%")
    ]


def test_a_jack_low_wins_less_often_against_somebody_who_folds_bad_hands():
    jack = parse_cards("Jc 4d 3h 2s Ac")
    folding, staying = (finish(worth_of(GAMES["razz"], jack, 0, gives_up=each)).share for each in (True, False))
    assert folding < staying - 0.05


def played_out(rules, kept, draws, deck):
    """One hand played to the showdown a card at a time, by the plain drawing rule."""
    for draws_left in range(draws - 1, -1, -1):
        hand = (*kept, *(deck.pop() for _ in range(rules.form.cards - len(kept))))
        kept = to_keep(rules, hand, draws_left)
    return hand


@pytest.mark.parametrize(
    ("game", "kept", "draws"), [("razzdugi", "Ac 4d 8d", 1), ("badugi", "2c 5d", 2), ("badeucey", "2c 3d 7d", 3)]
)
def test_the_yardstick_agrees_with_plain_play_against_an_opponent_with_three_good_cards(game, kept, draws):
    rules, kept, rng = GAMES[game], parse_cards(kept), Random(2)
    ours, theirs = [], []
    while len(theirs) < 3_000:
        deck = rng.sample(DECK, 25)
        start = to_keep(rules, tuple(deck.pop() for _ in range(3 if rules.is_stud else rules.form.cards)), 3)
        if len(start) >= 3:
            theirs.append(played_out(rules, start, 1 if rules.is_stud else 3, deck))
            ours.append(played_out(rules, kept, draws, [card for card in rng.sample(DECK, 25) if card not in kept]))
    found = finish(worth_of(rules, kept, draws))
    for half in rules.halves:
        pairs = zip(map(half.ranking.value, ours), map(half.ranking.value, theirs), strict=True)
        won = sum((own < other) + (own == other) / 2 for own, other in pairs)
        assert found.halves[half.id] == pytest.approx(won / 3_000, abs=0.025)
