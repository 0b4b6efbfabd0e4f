"""Both sides of every boundary in the count of the stub."""

import pytest

from tests.support import graded, question
from trainer.engine.games import GAMES
from trainer.engine.rules.stub import Count

BOARDS = ("2c 5d 8h Js", "3c 6d 9h Qs", "4c 7d Th Ks", "5c 8d Jh As", "6c 9d Qh 2s", "7c Td Kh 3s", "8c Jd Ah 4s")


def remedy(asked):
    choices = graded(asked, "deal").parts[0].part.choices
    return " or ".join(choice.id for choice in choices if graded(asked, choice.id).correct)


@pytest.mark.parametrize(
    ("players", "stub", "right"),
    [
        (7, 9, "deal"),
        (7, 8, "scramble-and-deal"),
        (7, 6, "scramble-and-deal"),
        (7, 5, "common-card"),
        (7, 3, "common-card"),
        (7, 2, "scramble-and-common-card"),
        (5, 7, "deal"),
        (5, 6, "scramble-and-deal"),
        (5, 4, "scramble-and-deal"),
        (5, 3, "common-card"),
        (5, 2, "scramble-and-common-card"),
        (3, 2, "scramble-and-deal"),
        (3, 1, "scramble-and-common-card"),
    ],
)
def test_the_standard_deal_needs_the_players_plus_two_and_a_common_card_needs_three(players, stub, right):
    """WSOP 232. There are three burns to count in."""
    assert remedy(question("razz", "short-stub", *BOARDS[:players], stub=stub)) == right


@pytest.mark.parametrize(
    ("players", "stub", "right"),
    [
        (5, 7, "deal"),
        (5, 6, "scramble-and-deal"),
        (5, 4, "scramble-and-deal"),
        (5, 3, "refill"),
        (3, 5, "deal"),
        (3, 4, "scramble-and-deal"),
        (3, 2, "scramble-and-deal"),
        (3, 1, "refill"),
    ],
)
def test_before_seventh_street_the_super_deal_tries_the_burns_and_then_the_muck(players, stub, right):
    """WSOP 253."""
    assert remedy(question("razz", "short-stub", *BOARDS[:players], deal="super", stub=stub)) == right


@pytest.mark.parametrize(
    ("players", "stub", "right"), [(5, 7, "deal"), (5, 6, "refill"), (3, 5, "deal"), (3, 4, "refill")]
)
def test_before_sixth_street_the_super_deal_goes_straight_to_the_muck(players, stub, right):
    """WSOP 253."""
    boards = [" ".join(board.split()[:3]) for board in BOARDS[:players]]
    assert remedy(question("razz", "short-stub", *boards, deal="super", stub=stub)) == right


@pytest.mark.parametrize("drawing", [1, 6])
@pytest.mark.parametrize(
    ("draws", "spare", "right"),
    [
        (2, 2, "deal"),
        (2, 1, "deal"),
        (2, 0, "refill"),
        (1, 2, "deal"),
        (1, 1, "deal or refill"),
        (0, 2, "deal"),
        (0, 1, "deal or refill"),
    ],
)
def test_a_draw_needs_a_burn_and_but_for_the_last_draw_a_card_left_over(drawing, draws, spare, right):
    """WSOP section X."""
    asked = question("badeucey", "short-stub", *[""] * 6, draws=draws, stub=drawing + spare, drawing=drawing)
    assert remedy(asked) == right


@pytest.mark.parametrize(("last", "ungraded"), [(False, [6]), (True, [])])
def test_only_a_stub_whose_last_card_would_complete_an_earlier_draw_is_ungraded(last, ungraded):
    draw, stud = GAMES["badeucey"].form.stub, GAMES["razz"].form.stub
    assert [stub for stub in range(12) if not draw.is_graded(Count(5, stub, last))] == ungraded
    assert all(stud.is_graded(Count(5, stub, last)) for stub in range(12))
