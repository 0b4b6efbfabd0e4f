import pytest

from tests.support import graded, question, trap
from trainer.quiz.grading.analysis import analyse, traps
from trainer.quiz.grading.verdict import other_game
from trainer.quiz.pitfalls import PITFALLS
from trainer.quiz.wording.questions import house_lines
from trainer.quiz.wording.verdicts import explanation, headline, part_explanation, short_explanation

ACE_TRAP = ("Ac 2d 3h 4s 2c 3c 4c", "Ks Qh Jd Tc 9s 8d 8c")
DRAW = ("", "", "", "")
STAKES = {"small": 20, "big": 40, "bring_in": 5}
DOORS = ("Ks", "4d", "7c")
BOARDS = ("2c 3d 4h", "5c 6d 7h", "8c 9d Th")


def fits(game, ask, seats, given, **keys):
    return [pitfall.id for pitfall in graded(question(game, ask, *seats, **keys), given).pitfalls]


# fmt: off
WRONG_ANSWERS = [
    ("a5-confusion", "2-7-triple-draw", "showdown", ("Ac 2d 3h 4s 7c", "9c 8d 6h 4c 2s"), [1], {}),
    ("ace-trap", "razzdeucey", "showdown", ACE_TRAP, {"low": [2], "badugi": [1]}, {}),
    ("straight-ignored", "2-7-triple-draw", "showdown", ("7c 6d 5h 4s 3c", "9c 8d 6h 4c 2s"), [1], {}),
    ("flush-ignored", "2-7-triple-draw", "showdown", ("7c 5c 4c 3c 2c", "9d 8d 6h 4h 2s"), [1], {}),
    ("wheel-as-straight", "2-7-triple-draw", "showdown", ("Ac 5d 4h 3s 2c", "9d 9h 6h 4c 2s"), [2], {}),
    ("27-confusion", "a-5-triple-draw", "showdown", ("Ac 2d 3h 4s 7c", "9c 8d 6h 4c 2s"), [2], {}),
    ("straight-feared", "a-5-triple-draw", "showdown", ("7c 6d 5h 4s 3c", "9c 8d 6h 4c 2s"), [2], {}),
    ("flush-feared", "a-5-triple-draw", "showdown", ("7c 5c 4c 3c 2c", "9d 8d 6h 4h 2s"), [2], {}),
    ("badugi-ace-high", "badugi", "showdown", ("Ac 2d 3h 4s", "9c 8d 6h 2s"), [2], {}),
    ("bottom-up", "a-5-triple-draw", "showdown", ("9c 5d 4h 3s 2c", "8c 7d 6h 5c 3d"), [1], {}),
    ("top-card-only", "badugi", "showdown", ("8c 5d 3h 2s", "8d 6c 3s 2h"), [1, 2], {}),
    ("suit-breaks-tie", "badugi", "showdown", ("8c 5d 3h 2s", "8d 5c 3s 2h"), [2], {}),
    ("pair-ignored", "a-5-triple-draw", "showdown", ("2c 2d 3h 4s 5c", "9c 8d 6h 4c 2s"), [1], {}),
    ("two-pair-order", "a-5-triple-draw", "showdown", ("8c 8d 2h 2s 5c", "6c 6d 5h 5s 9c"), [1], {}),
    ("low-qualifier", "badacey", "showdown", ("9c 7c 5c 4c 2c", "Kd Qh Js Tc 8d"), {"low": [2], "badugi": [2]}, {}),
    ("suits-ignored", "badugi", "showdown", ("Kc 2c 3h 4s", "Kd 9c 8h 7s", "Ad 2d 3d 5d"), [3], {}),
    ("badugi-size", "badugi", "showdown", ("Kc 2c 3h 4s", "Qd 9c 8h 7s"), [1], {}),
    ("greedy-badugi", "badugi", "showdown", ("2s 3d 3c 4d", "2h 3s 5c 5h"), [2], {}),
    ("badugi-from-five", "razzdugi", "showdown", ("2c 3d 4h 5c 6c 9s Kc", "7c 8d 9h Ts Jc Kd Kh"),
     {"low": [1], "badugi": [2]}, {}),
    ("dead-card-kicker", "badugi", "showdown", ("Ac 2d 3h 4h", "Ad 2h 3s Ks"), [1], {}),
    ("badugi-qualifier", "badacey", "showdown", ("6c 5c 4c 3c 2c", "Kd Qh Js Td 8d"), {"low": [1], "badugi": [1]}, {}),
    ("one-winner", "badacey", "showdown", ("7c 5c 4c 3c 2c", "Kd Qh Js Tc 8d"), {"low": [1], "badugi": [1]}, {}),
    ("face-card-missed", "action-razz", "showdown", ("Ac 2d 3h 4s 5c 9d 9h", "Tc 9s 8h 7d 6s 6d Kh"), [1], {}),
    ("qualifier-missed", "archie", "showdown", ("5c 5d Kh Qs 9c", "8h 7d 4c 3s Ad"), {"high": [1], "low": [2]}, {}),
    ("low-card-brings-in", "razz", "bring-in", DOORS, 2, {}),
    ("ace-door", "razzdeucey", "bring-in", ("Ks", "Ad", "7c"), 1, {}),
    ("suit-order", "razz", "bring-in", ("Ks", "Kc", "7c"), 2, {}),
    ("high-board-acts", "razz", "first-to-act", BOARDS, 3, {}),
    ("board-ace", "razzdeucey", "first-to-act", ("Ac 2d", "7h 5s", "Kh Qs"), 1, {}),
    ("board-pair-ignored", "razz", "first-to-act", ("2c 2d", "Kh Qs"), 1, {}),
    ("board-draw-counts", "razzdeucey", "first-to-act", ("8c 4d 3s 2c", "6h 5h 4h 3h"), 1, {}),
    ("board-badugi", "razzdugi", "first-to-act", ("3c 2c", "7h 5s", "Kh Qs"), 2, {}),
    ("board-tie", "razz", "first-to-act", ("7c 3c", "7s 3h"), 2, {}),
    ("blind-acts-first", "badeucey", "first-to-act", DRAW, 1, {}),
    ("heads-up-button", "badeucey", "first-to-act", ("", ""), 1, {}),
    ("odd-chip-half", "razzdugi", "payout", ("As 2s 3s 4s 5s Kd Qc", "Ah 2d 3c 6s 9h Jd Jc", ""), [50, 51, 0],
     {"put_in": [50, 50, 1], "out": [3]}),
    ("odd-chip-card", "razz", "payout", ("7d 5h 3c 2s Ad 8h Qs", "7s 5c 3d 2h Ac 8d Jc", ""), [51, 50, 0],
     {"put_in": [50, 50, 1], "out": [3]}),
    ("quarter-missed", "razzdugi", "payout", ("As 2h 3d 4c 5h Kd Kc", "Ah 2d 3h 4h 5d Qd Qh"), [100, 100],
     {"put_in": [100, 100]}),
    ("all-in-wins-all", "2-7-triple-draw", "payout", ("7c 5d 4h 3s 2c", "8c 5h 4s 3c 2d", "9c 5s 4c 3d 2h"),
     [220, 0, 0], {"put_in": [20, 100, 100]}),
    ("completion-as-raise", "razz", "raise-to", DOORS, 25, {"stakes": STAKES, "actions": ["1 bring-in"]}),
    ("completion-as-raise", "razz", "may-raise", DOORS, "no",
     {"stakes": STAKES, "actions": ["1 bring-in", "2 complete", "3 raise", "1 raise", "2 raise"]}),
    ("open-pair-bet", "razz", "bet-size", ("2c 2d", "Kh Qs"), "big", {"stakes": STAKES}),
    ("all-in-rounded-up", "razz", "raise-to", ("2c 3d", "5c 6d", "8c 9d"), 40,
     {"stakes": STAKES, "actions": ["1 all-in 15"]}),
    ("opener-shows", "badugi", "shows-first", ("", ""), 1,
     {"stakes": STAKES, "draws": 3, "actions": ["1 bet", "2 raise", "1 call"]}),
    ("call-stands", "2-7-triple-draw", "miscall", ("9c 5d 4h 3s 2c", "8c 7d 5h 4c 2s"), [1],
     {"called": {"seat": 1, "hand": "7-5-4-3-2"}}),
    ("straight-ignored", "2-7-razz", "pick", ("2c 3d 4h 5s 6c 8d Kh",), "2c 3d 4h 5s 6c", {"half": "low"}),
]
# fmt: on


@pytest.mark.parametrize(("pitfall", "game", "ask", "seats", "given", "keys"), WRONG_ANSWERS)
def test_a_wrong_answer_fits_the_pitfall_that_predicts_it(pitfall, game, ask, seats, given, keys):
    assert pitfall in fits(game, ask, seats, given, **keys)


def test_the_most_specific_pitfall_comes_first_and_each_half_has_its_own():
    assert fits("razzdeucey", "showdown", ACE_TRAP, {"low": [2], "badugi": [1]})[0] == "ace-trap"
    seats = ("6c 5d 4h 3s 2c", "9c 8d 6h 4c 2s")
    assert fits("2-7-triple-draw", "showdown", seats, [1])[:3] == ["straight-ignored", "runs-ignored", "a5-confusion"]
    both = fits("badeucey", "showdown", ("As 2h 3d 4c 9c", "2s 3h 4d 6c Tc"), {"low": [1], "badugi": [1]})
    assert both[:2] == ["ace-low", "ace-trap"] and "wrong-game" in both


def test_the_full_explanation_tells_the_trap_and_what_decides():
    verdict = graded(question("razzdeucey", "showdown", *ACE_TRAP), {"low": [2], "badugi": [1]})
    assert str(headline(verdict)) == "Half right: seat 2 scoops."
    assert part_explanation(verdict, verdict.parts[1]) == (
        "An ace decides this hand: the ace is high in the badugi, so seat 1's best badugi is A-4-3-2. "
        "Seat 2's Q-10-9-8 beats seat 1's A-4-3-2: the top cards decide, and the queen is lower than the ace."
    )
    assert other_game(verdict).id == "razzdugi"


def test_a_straight_or_flush_that_forces_a_higher_card_is_always_mentioned():
    asked = question("2-7-razz", "showdown", "5s 2s 7s Th Kc 3s 9s", "9c 7d 5h 3d 2c Qd Qh")
    assert "10-7-5-3-2 (9-7-5-3-2 would be a flush)" in explanation(graded(asked, [2]))


def test_a_raise_is_called_a_raise_when_the_bettor_has_folded():
    actions = ["1 bet", "2 raise", "3 call", "1 fold"]
    asked = question("badugi", "shows-first", "", "", "", stakes=STAKES, draws=3, actions=actions)
    assert "seat 2 made the last raise" in explanation(graded(asked, 2))


def test_an_answer_that_no_pitfall_gives_is_honestly_undiagnosed():
    verdict = graded(question("badugi", "showdown", "2c 3d 4h 5s", "Kc Qd Jh Ts"), [2])
    assert (verdict.correct, verdict.pitfalls, other_game(verdict)) == (False, [], None)
    assert "the five is lower than the king" in explanation(verdict)


def test_a_pitfall_changes_only_what_it_bites_in():
    assert "a5-confusion" not in fits("razzdeucey", "first-to-act", ("Ac 2d", "Kh Qs"), 1)
    assert "ace-door" not in fits("razzdeucey", "first-to-act", ("Ac 2d", "Kh Qs"), 1)


def test_a_pitfall_that_leaves_a_choice_predicts_each_answer():
    asked = question("badugi", "showdown", "8c 5d 3h 2s", "8d 5c 3s 2h")
    assert set(analyse(asked)[0].predicted[PITFALLS["suit-breaks-tie"]]) == {(1,), (2,)}


def test_a_greedy_trap_is_one_where_taking_the_card_that_lies_first_goes_wrong():
    greedy, rival = PITFALLS["greedy-badugi"], "2h 3s 5c 5h"
    assert greedy in traps(question("badugi", "showdown", "2s 3d 3c 4d", rival))
    assert greedy not in traps(question("badugi", "showdown", "2s 3c 3d 4d", rival))


def test_an_answer_that_is_right_in_another_room_is_told_so_by_name():
    asked = question("razz", "first-to-act", "7c 3c", "7s 3h")
    assert house_lines(asked) == ["House rule: a tie between boards goes to the first seat clockwise from the dealer."]
    assert "a room where equal boards go by the suit of the highest card (TDA RP-10-D)" in explanation(graded(asked, 2))
    incident = {"what": "both-hole-cards-exposed", "seat": 1}
    assert "Robert's Rules" in explanation(
        graded(question("razz", "irregularity", "2c 3d Kh", "7s", incident=incident), "dead")
    )


def test_any_equally_good_pick_is_right():
    asked = question("razzdugi", "pick", "2c 2d 3h 4s 5c 9d Kh", half="low")
    assert [graded(asked, cards).correct for cards in ("2c 3h 4s 5c 9d", "9d 5c 4s 3h 2d", "2c 2d 3h 4s 5c")] == [
        True,
        True,
        False,
    ]
    assert "a low is always five" in explanation(graded(asked, "2c 3h"))


def test_a_half_that_nobody_qualifies_for_may_be_given_to_nobody_or_to_the_scooper():
    asked = question("archie", "showdown", "9c 9d 4h 3s 2c", "9h 7d 4c 3d Ad")
    assert [graded(asked, {"high": [1], "low": low}).correct for low in ([], [1], [2])] == [True, True, False]


def test_the_plaque_question_rules_one_half_under_two_games():
    asked = question("razzdeucey", "plaque", *ACE_TRAP, versus="razzdugi", half="badugi")
    assert graded(asked, {"razzdeucey": [2], "razzdugi": [1]}).correct
    assert graded(asked, {"razzdeucey": [1], "razzdugi": [1]}).pitfalls[0].id == "ace-trap"


def test_one_winner_fits_only_an_answer_that_names_one_winner():
    seats = ("7c 5c 4c 3d 2d", "8s 6h 4d 3c Kd")
    assert "one-winner" in fits("badeucey", "showdown", seats, {"low": [1], "badugi": [1]})
    assert "one-winner" not in fits("badeucey", "showdown", seats, {"low": [2], "badugi": [1]})


def test_an_answer_on_one_half_is_not_put_down_to_a_belief_about_both():
    seats = ("9c 7c 5c 4c 2c", "Kd Qh Js Tc 8d")
    assert not {"low-qualifier", "one-winner"} & set(fits("badacey", "showdown", seats, {"low": [2]}, half="low"))


def test_a_quartered_main_pot_is_told_by_its_halves():
    seats = ("Ac 2c 3c 4c 5c", "Ad 2h 3s 4d 5d", "Kc Kd Qh Js 9s")
    verdict = graded(question("badacey", "payout", *seats, put_in=[8, 20, 20]), [0, 0, 48])
    assert short_explanation(verdict, verdict.parts[0]).endswith(
        "In the main pot of 24 the low's 12 is shared by seats 1 and 2 and the badugi's 12 goes to seat 2; "
        "the side pot of 24 goes to seat 2."
    )


def test_a_house_rule_names_its_game_where_two_are_compared():
    asked = question("badacey", "plaque", "7c 5c 4c 3d 2d", "8s 6h 4d 3c Ad", versus="badeucey", half="badugi")
    assert house_lines(asked, answered=True) == ["House rule in Badeucey: the ace is high in the badugi."]


def test_an_all_in_hand_is_called_the_best_and_not_the_winner_of_every_pot():
    seats = ("7c 5d 4h 3s 2c", "8c 6d 4s 3c 2d", "9c 6h 4d 3d 2h")
    verdict = graded(question("2-7-triple-draw", "showdown", *seats, all_in=[1]), {"low": [1]})
    assert str(headline(verdict)) == "Right: seat 1 has the best hand."


def test_an_odd_chip_that_no_book_places_is_called_inferred():
    seats = ("", "9c 3s 2h 8d Jc", "", "6d 3d 2c 8s 9h")
    asked = question("badeucey", "payout", *seats, out=[1, 3], button=3, put_in=[2, 20, 1, 20])
    assert "both halves, so the low half has the odd chip (inferred)" in explanation(graded(asked, [0, 11, 0, 32]))


def test_any_answer_to_a_miscall_is_told_that_the_cards_speak():
    for seed in range(10):
        asked = trap("razzdeucey", "miscall", seed=seed)
        assert all("the cards speak" in explanation(graded(asked, {"low": seats})) for seats in ([1], [2], [1, 2]))
