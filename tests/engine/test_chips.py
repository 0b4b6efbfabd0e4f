"""How chips lie in a limit game."""

from random import Random

import pytest

from trainer.engine.rules.betting import Stakes
from trainer.engine.rules.chips import Rack, Stack
from trainer.quiz.drafters.betting import STAKES


@pytest.mark.parametrize(
    ("small", "colour", "height"),
    [(8, 2, 4), (10, 5, 2), (20, 5, 4), (30, 10, 3), (40, 10, 4), (100, 25, 4), (200, 100, 2)],
)
def test_a_capped_round_is_five_equal_stacks_of_one_colour(small, colour, height):
    stakes = next(each for each in STAKES if each.small == small)
    for bet, chips in ((stakes.small, height), (stakes.big, 2 * height)):
        assert Rack.for_limit(stakes, bet, stakes.chip).as_bets(5 * bet) == {Stack(colour, chips): 5}


def test_part_of_a_bet_is_a_lower_stack_and_then_small_chips():
    rack = Rack.for_limit(Stakes(20, 40, 5, 3), 40, 1)
    assert rack.as_bets(70) == {Stack(5, 8): 1, Stack(5, 6): 1}
    assert rack.as_bets(53) == {Stack(5, 8): 1, Stack(5, 2): 1, Stack(1, 3): 1}


def test_a_pot_is_stacks_of_twenty_with_a_remainder_until_it_is_broken_down():
    assert Rack().as_a_pot(463) == {Stack(5, 20): 4, Stack(5, 5): 2, Stack(5): 2, Stack(1): 3}
    assert Rack().as_a_pot(108, Stack(5, 5)) == {Stack(5, 5): 4, Stack(5): 1, Stack(1): 3}


def test_no_chip_is_lost_or_broken_at_any_limit():
    rng = Random(1)
    for _ in range(2_000):
        chip = rng.choice((1, 2, 3, 5, 10, 25, 50, 2_000))
        stakes = Stakes(chip * rng.randrange(30), chip * rng.randrange(60))
        rack = Rack.for_limit(stakes, rng.choice(stakes[:2]), chip)
        amount = chip * rng.randrange(500)
        for stacks in (rack.as_bets(amount), rack.as_a_pot(amount)):
            assert sum(stack.worth * count for stack, count in stacks.items()) == amount
            assert all(stack.chip % chip == 0 for stack in stacks)
