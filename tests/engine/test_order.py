import pytest

from tests.support import question
from trainer.engine.cards import DECK
from trainer.engine.games import GAMES
from trainer.engine.play.table import due_to_act, first_to_act


def first(game, *seats, **keys):
    asked = question(game, "first-to-act", *seats, **keys)
    return first_to_act(asked.rules, asked.table)


@pytest.mark.parametrize(
    ("game", "card"), [("razz", "Ks"), ("razzdugi", "Ks"), ("razzdeucey", "As"), ("2-7-razz", "As")]
)
def test_one_card_always_brings_in(game, card):
    assert str(max(DECK, key=GAMES[game].form.bring_in.weight)) == card


def test_an_all_in_bring_in_passes_clockwise_and_not_to_the_next_highest():
    asked = question("razz", "first-to-act", "Qs", "Kd", "2c", "Jh", all_in=[2])
    assert (due_to_act(asked.rules, asked.table), first_to_act(asked.rules, asked.table)) == (2, 3)


def test_an_all_in_low_board_passes_clockwise_over_folded_seats():
    assert first("razz", "Kc Qd", "7c 5d", "3c 2d", "", out=[4], all_in=[3]) == 1


def test_equal_boards_go_by_position_or_by_the_suit_of_the_highest_card():
    boards = ("7c 3s", "7h 3c", "7d 3d")
    assert first("razz", *boards) == 1
    assert first("razz", *boards, house={"tied-boards": "suit"}) == 2


def test_the_common_card_joins_the_boards_only_where_the_room_says_so():
    boards = ("6c 4d 3h 2s", "9c 8d 7h 5s")
    assert first("razz", *boards, common="6d") == 1
    assert first("razz", *boards, common="6d", house={"common-card-acts": "yes"}) == 2


@pytest.mark.parametrize(
    ("seats", "keys", "seat"),
    [
        (3, {"button": 3}, 3),
        (6, {"button": 5}, 2),
        (2, {"button": 1}, 1),
        (2, {"button": 1, "draws": 2}, 2),
        (4, {"button": 4, "out": [3], "all_in": [4]}, 1),
        (4, {"button": 1, "draws": 1, "out": [2, 3]}, 4),
    ],
)
def test_the_order_of_a_draw_game_goes_by_the_seats_dealt_in(seats, keys, seat):
    assert first("badeucey", *[""] * seats, **keys) == seat


@pytest.mark.parametrize(("boards", "paired"), [(("5c 5d", "9h 7s"), True), (("5c 9d", "9h 5s"), False)])
def test_an_open_pair_is_two_of_a_rank_on_one_board(boards, paired):
    assert question("razz", "first-to-act", *boards).table.has_open_pair is paired
