"""What each game and deal declares, against docs/rules.md."""

import pytest

from tests.support import question
from trainer.engine.errors import Refused
from trainer.engine.games import CORE_GAMES, GAMES
from trainer.engine.house import as_played


def test_the_core_games_are_the_first_four():
    assert [game.id for game in CORE_GAMES] == ["razz", "razzdugi", "razzdeucey", "badeucey"]


@pytest.mark.parametrize(
    ("game", "deal", "seats", "first_cards", "rounds"),
    [
        ("razz", "standard", 8, 3, 5),
        ("razz", "super", 7, 5, 5),
        ("razz", "pineapple", 7, 4, 5),
        ("badeucey", "standard", 6, 5, 4),
        ("badugi", "standard", 8, 4, 4),
    ],
)
def test_each_deal_has_its_seats_its_first_cards_and_its_betting_rounds(game, deal, seats, first_cards, rounds):
    form = as_played(GAMES[game], (), deal).form
    assert (form.max_seats, form.first_cards, form.rounds) == (seats, first_cards, rounds)


def test_the_stub_is_not_ruled_on_in_the_pineapple_deal():
    with pytest.raises(Refused, match="Pineapple"):
        question("razz", "short-stub", "2c 5d 8h Js", "3c 6d 9h Qs", deal="pineapple", stub=3)
