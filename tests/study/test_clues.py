"""The chances that the coach gives an answer, and what it takes from the cards that a learner shows."""

from itertools import permutations

import pytest

from tests.study.test_belief import TANGLE
from tests.support import graded, one_of_each_kind, question
from trainer.engine.cards import parse_cards
from trainer.quiz.grading.analysis import analyse
from trainer.quiz.grading.verdict import ruled
from trainer.quiz.model.marks import Reading
from trainer.quiz.pitfalls import PITFALLS
from trainer.study.belief.belief import GUESSING, ORDINARY, Belief, Habit
from trainer.study.belief.blame import blamed
from trainer.study.belief.clues import SLIPPED, Account, clue_in
from trainer.study.belief.information import information
from trainer.study.belief.slips import showing

BRING_IN = question("razz", "bring-in", "Kd", "3c", "9h")
LOW_CARD = PITFALLS["low-card-brings-in"]


def test_the_chances_of_a_bring_in_are_those_worked_out_from_the_levels_of_care():
    """An ordinary learner fumbles 4% of replies, a third to each seat, and goes astray on a card 15% of the time.

    So the king has 0.96 x (1 - 0.15 x 0.4 x 2/3) + 0.04/3, and the three 0.96 x 0.15 x 0.25/3 + 0.04/3.
    """
    expected, unexpected = (0.979, 0.935, 0.831, 0.333), (0.00912, 0.0253, 0.0703, 0.333)
    (right,) = clue_in(graded(BRING_IN, 1)).parts
    (wrong,) = clue_in(graded(BRING_IN, 2)).parts
    assert (right.plain[:4], wrong.plain[:4]) == (expected, unexpected)
    assert wrong.habits[LOW_CARD.key(BRING_IN.rules)][:4] == expected


def test_a_right_answer_of_any_kind_is_likelier_the_more_careful_the_learner():
    for asked in one_of_each_kind():
        for part in clue_in(ruled(asked)).parts:
            by_care = list(part.plain[: GUESSING + 1])
            assert by_care == sorted(by_care, reverse=True), asked.ask
            assert all(0 < chance <= 1 for chance in part.plain), asked.ask


@pytest.mark.parametrize(("hands", "named", "nats"), [(0, False, 0.320), (1, False, 0.641), (2, True, 0.320)])
def test_a_trap_tells_the_mutual_information_and_counts_double_while_a_habit_is_in_doubt(hands, named, nats):
    """One in five holds it and falls 92.4% of the time, and the rest 5%: H(0.2248) - 0.8 x 0.1985 - 0.2 x 0.269."""
    (part,) = analyse(BRING_IN)
    alone = part._replace(predicted={LOW_CARD: part.predicted[LOW_CARD]})
    belief = Belief(habits={LOW_CARD.key(BRING_IN.rules): Habit((), (0, 0, 0.2), hands=hands, named=named)})
    assert information([alone], belief) == pytest.approx(nats, abs=0.001)


@pytest.mark.parametrize(("shown", "is_kept"), [("2c 3d 4h 5s 9c", True), ("9c 5s 4h 3d 2c", False)])
def test_the_true_cards_show_reading_from_the_bottom_only_when_they_are_given_from_the_bottom(shown, is_kept):
    asked = question("razz", "showdown", "2c 3d 4h 5s 9c Kd Kh", "3c 4d 5h 6s 8c Qd Qh")
    causes = [{None: 0.1, PITFALLS["bottom-up"].key(asked.rules): 0.9}]
    account = Account("low", Reading(1, parse_cards(shown)))
    (part,) = blamed(graded(asked, {"low": [1]}), account, causes, Belief()).parts
    assert part.reading == (account.reading if is_kept else None)


def test_a_card_left_out_of_the_winner_is_named_if_no_pitfall_would_leave_it_out_however_unlikely_a_slip_was():
    account = Account("badugi", Reading(1, parse_cards("Tc 6h 4d 2s")))
    (part,) = blamed(graded(TANGLE, {"badugi": [2]}), account, [{None: 0.1}], Belief()).parts
    assert str(part.overlooked) == "3c"


def test_the_orders_in_which_a_hand_can_be_shown_have_chances_that_add_up_to_one():
    ranking, cards = BRING_IN.rules.halves[0].ranking, parse_cards("9c 5s 4h 3d 2c")
    assert sum(showing(ranking, cards, order) for order in permutations(cards)) == pytest.approx(1)


def test_a_guesser_picks_any_five_of_seven_cards_one_time_in_21():
    asked = question("razz", "pick", "Ac 2d 3h 4s 5c 9d Kh", half="low")
    (part,) = clue_in(ruled(asked)).parts
    assert part.plain[GUESSING] == pytest.approx(1 / 21, abs=0.0001)


def test_the_causes_that_can_be_given_for_a_miss_share_out_no_more_than_its_chance():
    verdict = graded(BRING_IN, 2)
    causes = [SLIPPED, *(pitfall.id for pitfall in verdict.pitfalls)]
    said = [clue_in(verdict, Account("seat", cause=cause)).parts[0].plain[ORDINARY] for cause in causes]
    assert said[0] > 3 * max(said[1:]) and sum(said) <= clue_in(verdict).parts[0].plain[ORDINARY] * 1.01
