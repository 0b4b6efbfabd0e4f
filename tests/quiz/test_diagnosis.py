"""The order of the pitfalls that fit one wrong answer.

A known habit is first. Then one that would have spoiled a part which the learner got right is put back.
Then a trap goes before a mere possibility. What is still level keeps the order of the list.
"""

from tests.support import PITFALLS, graded, question

# The 7-6-5-4-3 straight wins only if straights pass, as they also do in A-5.
STRAIGHT = question("2-7-triple-draw", "showdown", "7c 6d 5h 4s 3c", "9c 8d 6h 4c 2s")

# Seat 2 scoops with 9-8-4-3-2 and 8-4-3-2. Seat 1 has the low with the ace low, as A-5, as Badacey, or from the
# bottom (2-3-4-7). Of those, only the low ace and Badacey would give it the badugi too.
ACE = question("badeucey", "showdown", "Ac 2d 3h 4s 7s", "2c 3d 4h 8s 9d")

# The three-card 7-5-3 beats 8-6-2, but loses from the bottom. It also loses if the 5c is taken, which shuts out the 7c.
# That is a trap for a greedy pick where the 5c lies first, and otherwise a mere possibility.
GREEDY_TRAP = question("badugi", "showdown", "3h 5c 5d 7c", "2s 6d 8h 8s")
GREEDY_POSSIBLE = question("badugi", "showdown", "3h 5d 5c 7c", "2s 6d 8h 8s")

# The same badugis, beside lows in which the fives beat the sixes, but lose from the bottom.
GREEDY_POSSIBLE_SPLIT = question("badacey", "showdown", "3h 5d 5c 7c 9c", "2s 6d 6s 8h 9h")


def diagnosis(asked, given, half, habit=None):
    verdict = graded(asked, given)
    if habit:
        verdict = verdict.blaming(PITFALLS[habit])
    fitting = [pitfall for part in verdict.parts if part.part.id == half for pitfall in part.pitfalls]
    return [pitfall.id for pitfall in fitting if not pitfall.is_blunt]


def test_a_pitfall_that_fits_most_misses_comes_last():
    assert graded(ACE, {"low": [1], "badugi": [2]}).pitfalls[-1].id == "high-hand-wins"


def test_pitfalls_that_are_equally_likely_keep_the_order_of_the_list():
    assert diagnosis(STRAIGHT, [1], "low") == ["straight-ignored", "runs-ignored", "a5-confusion"]
    assert diagnosis(ACE, {"low": [1], "badugi": [1]}, "low") == ["ace-low", "a5-confusion", "wrong-game", "bottom-up"]
    assert diagnosis(GREEDY_TRAP, [2], "badugi") == ["greedy-badugi", "bottom-up"]


def test_a_trap_comes_before_a_mere_possibility():
    assert diagnosis(GREEDY_POSSIBLE, [2], "badugi") == ["bottom-up", "greedy-badugi"]


def test_a_pitfall_that_would_have_spoiled_a_right_part_comes_later():
    assert diagnosis(ACE, {"low": [1], "badugi": [2]}, "low") == ["a5-confusion", "bottom-up", "ace-low", "wrong-game"]


def test_a_trap_that_would_have_spoiled_a_right_part_comes_after_even_a_mere_possibility():
    assert diagnosis(GREEDY_POSSIBLE_SPLIT, {"low": [2], "badugi": [2]}, "badugi") == ["bottom-up", "greedy-badugi"]
    assert diagnosis(GREEDY_POSSIBLE_SPLIT, {"low": [1], "badugi": [2]}, "badugi") == ["greedy-badugi", "bottom-up"]


def test_a_known_habit_comes_first():
    assert diagnosis(STRAIGHT, [1], "low", habit="a5-confusion") == ["a5-confusion", "straight-ignored", "runs-ignored"]


def test_a_known_habit_comes_first_though_it_is_a_mere_possibility():
    assert diagnosis(GREEDY_POSSIBLE, [2], "badugi", habit="greedy-badugi") == ["greedy-badugi", "bottom-up"]


def test_a_known_habit_comes_first_though_it_would_have_spoiled_a_right_part():
    found = diagnosis(ACE, {"low": [1], "badugi": [2]}, "low", habit="wrong-game")
    assert found == ["wrong-game", "a5-confusion", "bottom-up", "ace-low"]


def test_a_known_habit_that_does_not_give_the_answer_is_not_blamed():
    assert diagnosis(STRAIGHT, [1], "low", habit="flush-ignored") == [
        "straight-ignored",
        "runs-ignored",
        "a5-confusion",
    ]


def test_the_whole_verdict_names_each_halfs_best_fit_before_the_rest():
    found = [pitfall.id for pitfall in graded(ACE, {"low": [1], "badugi": [1]}).pitfalls]
    assert found[:5] == ["ace-low", "ace-trap", "a5-confusion", "wrong-game", "bottom-up"]
