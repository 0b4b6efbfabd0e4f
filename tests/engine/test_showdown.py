import pytest

from tests.support import hands
from trainer.engine.games import GAMES, find_game
from trainer.engine.house import HOUSE_RULES, RULEBOOKS, as_played, read_house
from trainer.engine.rankings.ranking import deciding_cards
from trainer.engine.rules.showdown import rule_half, scooper


def winners(game, *texts, **house):
    halves = as_played(GAMES[game], read_house({key.replace("_", "-"): value for key, value in house.items()})).halves
    return [rule_half(halves, half, hands(*texts)).winners for half in halves]


def test_a_result_carries_the_cards_that_play_the_name_and_the_deciding_card():
    game = GAMES["razz"]
    result = rule_half(game.halves, game.halves[0], hands("8c 6d 4h 3s 2c Kd Kh", "8d 7h 4s 3c 2d Qc Qs"))
    assert result.winners == (1,)
    assert " ".join(map(str, result.hands[1].cards)) == "8c 6d 4h 3s 2c"
    assert result.hands[2].name == "8-7-4-3-2"
    assert list(map(str, deciding_cards(result.hands[1], result.hands[result.runner_up]))) == ["6d", "7h"]


def test_a_scoop_is_both_halves_alone():
    assert [scooper(won) for won in ([(1,), (1,)], [(1,), (2,)], [(1, 2), (1,)], [(1,)], [(2,), ()])] == [
        1,
        None,
        None,
        None,
        2,
    ]


@pytest.mark.parametrize(
    ("seats", "won"),
    [
        (("Ac 2d 3h 4s 5c 9d 9h", "Tc 9s 8h 7d 6s 6d Kh"), [(2,), (1,)]),
        (("Ac 2d 3h 4s 5c 9d 9h", "Tc 9s 8h 7d 6s 6d 7h"), [(1,), (1,)]),
        (("Ac 2d 3h 4s 5c 9d Jh", "Tc 9s 8h 7d 6s 6d Kh"), [(1,), (1,)]),
    ],
)
def test_an_action_low_needs_a_face_card_unless_nobody_has_one(seats, won):
    assert winners("action-razzdugi", *seats) == won
    assert winners("action-razz", *seats) == won[:1]


@pytest.mark.parametrize(
    ("seats", "high", "low"),
    [
        (("9c 9d 4h 3c 2c", "8h 7d 6c 5s 3d"), (1,), (2,)),
        (("8c 8d Ah Ks Qc", "8h 7d 4c 3s Ad"), (), (2,)),
        (("9c 9d 4h 3s 2c", "9h 4c 3d 2d Ad"), (1,), ()),
        (("4c 4d Qh Js 9c", "9h 7d 5c 3s 2d"), (), ()),
        (("Kc Kd Kh Ks 9c", "8h 7d 6c 5s 4d"), (1,), (2,)),
        (("Ac 2d 3h 4s 5c", "Kc Kd Kh 9s 7c"), (1,), (1,)),
    ],
)
def test_archies_halves_need_their_qualifiers(seats, high, low):
    assert winners("archie", *seats) == [high, low]


@pytest.mark.parametrize(
    ("hand", "qualifies"),
    [("8h 7d 6c 5s 4d", True), ("9h 4d 3c 2s Ad", False), ("Ah Ad 2c 3s 4d", False), ("5h 4h 3h 2h Ah", True)],
)
def test_the_worst_eight_qualifies_for_the_low_and_the_best_nine_does_not(hand, qualifies):
    assert winners("archie", hand, "Kc Kd Qh Js Tc")[1] == ((1,) if qualifies else ())


@pytest.mark.parametrize(
    ("house", "worst_in", "best_out"),
    [("nines", "9c 9d 4h 3s 2c", "8c 8d Ah Ks Qc"), ("sixes", "6c 6d 4h 3s 2c", "5c 5d Ah Ks Qc")],
)
def test_the_worst_hand_with_the_pair_qualifies_for_the_high_and_the_best_below_does_not(house, worst_in, best_out):
    assert winners("archie", worst_in, "7h 5s 4c 3d 2d", archie_high=house)[0] == (1,)
    assert winners("archie", best_out, "7h 5s 4c 3d 2d", archie_high=house)[0] == ()


def test_barge_asks_for_sixes_and_gives_a_pot_with_no_qualifier_to_the_best_high():
    assert winners("archie", "5c 5d Ah Ks Qc", "8h 7d 4c 3s Ad", archie_high="sixes") == [(), (2,)]
    assert winners("archie", "6c 6d 4h 3c 2c", "8h 7d 4c 3s Ad", archie_high="sixes") == [(1,), (2,)]
    assert winners("archie", "4c 4d Qh Js 9c", "9h 7d 5c 3s 2d", archie_no_qualifier="best-high") == [(1,), ()]


def test_badeuceys_house_rule_leaves_razzdeucey_alone():
    house = read_house({"badeucey-ace": "low"})
    assert as_played(GAMES["razzdeucey"], house) == GAMES["razzdeucey"]
    assert as_played(GAMES["badeucey"], house) != GAMES["badeucey"]


def test_a_rulebook_sets_only_what_it_speaks_of():
    assert {name: dict(house) for name, house in RULEBOOKS.items()} == {
        "WSOP": {},
        "TDA": {"tied-boards": "suit"},
        "Robert's Rules": {"stud-odd-chip": "lowest-of-seven", "raises": "3", "common-card-acts": "yes"},
        "BARGE": {"draw-odd-chip": "five-card", "archie-high": "sixes", "archie-no-qualifier": "best-high"},
    }


@pytest.mark.parametrize(
    ("name", "game"),
    [
        ("RAZZDACEY", "razzdugi"),
        ("2-7 Razzdugi", "razzdeucey"),
        (" baduci ", "badeucey"),
        ("Deuce-to-Seven Triple Draw", "2-7-triple-draw"),
        *((name, "2-7-triple-draw") for name in ("2-7 TD", "27TD", "Triple Draw 2-7", "Limit 2-7 Lowball Triple Draw")),
        *((name, "a-5-triple-draw") for name in ("A5 TD", "Ace to 5 triple draw", "TD A-5")),
        ("Razz 2-7", "2-7-razz"),
    ],
)
def test_other_spellings_find_their_game(name, game):
    assert find_game(name).id == game


@pytest.mark.parametrize(
    ("game", "better", "worse", "marked"),
    [
        ("badugi", "Kc 7d 3h 2s", "4c 3d 2h 9h", ["Kc", "None"]),
        ("badugi", "Kd 7h 8h 9h", "3c 5c 7c 9c", ["Kd", "None"]),
        ("2-7-triple-draw", "8c 7d 4h 3s 2c", "8h 7h 6h 5h 4d", ["None", "None"]),
        ("2-7-triple-draw", "Kc 7d 4h 3s 2c", "3h 3d 6h 5h 4d", ["None", "3h"]),
    ],
)
def test_between_hands_of_different_kinds_only_a_card_that_makes_the_difference_is_marked(game, better, worse, marked):
    read = GAMES[game].halves[0].ranking.read
    assert list(map(str, deciding_cards(*map(read, hands(better, worse).values())))) == marked


@pytest.mark.parametrize(("card", "winner"), [("Th", 1), ("Jh", 2), ("Qh", 2), ("Kh", 2), ("Ah", 1)])
def test_the_face_cards_are_the_jack_the_queen_and_the_king(card, winner):
    assert winners("action-razz", "Ac 2d 3h 4s 5c 9d 9h", f"Tc 9s 8h 7d 6s 6d {card}") == [(winner,)]


def test_flipping_a_house_rule_goes_either_way_and_leaves_the_others():
    rule, without = HOUSE_RULES["tied-boards"], read_house({"raises": 3})
    both = read_house({"raises": 3, "tied-boards": "suit"})
    assert (rule.flipped(without), rule.flipped(both)) == (both, without)
