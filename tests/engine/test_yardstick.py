"""The yardstick for keeps and hands, against what any player knows and against counting."""

from itertools import combinations
from random import Random
from unittest.mock import Mock

import pytest

from tests.support import hands
from trainer.engine.cards import DECK, parse_cards, spell
from trainer.engine.games import CORE_GAMES, GAMES
from trainer.engine.odds.chances import work_out
from trainer.engine.odds.drawing import keepers, played_out, to_keep
from trainer.engine.odds.ladder import number_one, rungs
from trainer.engine.odds.position import Position
from trainer.engine.odds.race import race
from trainer.engine.odds.yardstick import Opposition, keeps, opposition
from trainer.quiz.model.search import finish
from trainer.study.lessons.ladder import Rung, ladders


def worth(game, held, kept, draws=1):
    return finish(keeps(GAMES[game], tuple(sorted(parse_cards(held))), draws).worth(parse_cards(kept)))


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
    finish((others := opposition(game, 3_000)).deal())
    counted = [others.share((*held[:4], card)) for card in DECK if card not in held]
    assert worth("badeucey", "2s 3h 4d 7d Kc", "2s 3h 4d 7d") == pytest.approx(sum(counted) / 47, abs=0.02)


def test_dropping_keeps_early_loses_none_that_is_close_to_the_best():
    rng, game = Random(5), GAMES["badeucey"]
    for _ in range(3):
        held = tuple(sorted(rng.sample(DECK[:32], 5)))
        choices, ways = [kept for count in range(6) for kept in combinations(held, count)], keeps(game, held, 2)
        raced, every = finish(ways.best(choices, 0.08)), {kept: finish(ways.worth(kept)) for kept in choices}
        assert set(raced) == {kept for kept in choices if every[kept] >= max(every.values()) - 0.08}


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


def test_a_race_agrees_with_the_exact_odds_and_is_certain_once_the_cards_are_out():
    game, held = GAMES["razzdugi"], hands("Ac 2d 3h 9h Kc Qd", "4s 5s 6d 8c Jh Ks")
    exact, raced = finish(work_out(Position(game, held), Random(1))), finish(race(game, held, (), 1, Random(1)))
    assert all(raced[half][1] == pytest.approx(exact.seats[1].halves[half], abs=0.05) for half in ("low", "badugi"))
    final = hands("2s 3h 4d 5c 7c", "2d 3s 4h 5h 7d")
    assert finish(race(GAMES["badeucey"], final, (), 0, Random(1))) == {"low": {1: 0.5, 2: 0.5}, "badugi": {1: 1, 2: 0}}


def test_number_one_is_the_best_hand_of_the_rules():
    names = [number_one(half.ranking).name for game in ("razzdugi", "razzdeucey") for half in GAMES[game].halves]
    assert names == ["5-4-3-2-A", "4-3-2-A", "7-5-4-3-2", "5-4-3-2"]


@pytest.mark.parametrize("game", CORE_GAMES, ids=lambda game: game.id)
def test_a_ladder_runs_from_number_one_down_and_says_whether_an_eight_six_is_good(game):
    found = finish(ladders(game))
    for ladder in found.values():
        assert "number one" in ladder[0].words and ladder[0].wins > 0.95 and ladder[-1].wins < 0.5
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
    chances = []
    for gives_up in (True, False):
        opponent = Opposition(GAMES["razz"], 400, gives_up)
        finish(opponent.deal())
        chances.append(opponent.chance(0, parse_cards("Jc 4d 3h 2s Ac")))
    assert chances[0] < chances[1] - 0.05


@pytest.mark.parametrize(("game", "draws", "kept"), [("razz", 1, {3}), ("badugi", 3, {3, 4})])
def test_the_opponent_starts_with_three_good_cards_and_gets_the_draws_of_the_game(monkeypatch, game, draws, kept):
    playing = Mock(wraps=played_out)
    monkeypatch.setattr("trainer.engine.odds.yardstick.played_out", playing)
    finish(Opposition(GAMES[game], 200).deal())
    assert {(len(call.args[1]), call.args[2]) for call in playing.call_args_list} == {(size, draws) for size in kept}
