"""What a phone is told of a wrong answer, in the room and in homework."""

import re

import pytest

from tests.support import dealer, question
from trainer.quiz.grading.verdict import grade
from trainer.quiz.kinds import parts_of, right_answer
from trainer.web.pages import lesson

HANDS = ("Ac 2d 3h 4s 6c Kc Kd", "Ad 2h 3s 4c 7d Qc Qd", "Ah 2s 3c 4d 8h Jc Jd", "As 2c 3d 4h 9s Tc Td")


def told(asked, reply):
    verdict = grade(asked, {parts_of(asked)[0].id: reply})
    assert not verdict.correct
    return lesson(verdict, verdict.parts[0]).words


def test_every_seat_that_was_chosen_is_compared_and_no_other():
    words = told(question("razz", "showdown", *HANDS), (3, 4))
    assert "beats seat 3" in words and "beats seat 4" in words and "seat 2" not in words.lower()


def test_saying_that_nobody_wins_is_answered_with_the_winning_hand():
    words = told(question("razz", "showdown", *HANDS), ())
    assert words == "Seat 1 has the winning hand for the low, with 6-4-3-2-A."


@pytest.mark.parametrize("ask", ["bring-in", "first-to-act", "shows-first"])
@pytest.mark.parametrize("game", ["razz", "razzdeucey"])
def test_a_wrong_seat_is_spoken_of(game, ask):
    deals = dealer(game, ask)
    for asked in (deals.deal().question for _ in range(10)):
        for seat in set(asked.in_hand) - set(right_answer(asked).values()):
            assert re.search(rf"[Ss]eats? (\d,? (and )?)*{seat}", told(asked, seat))


def test_a_wrong_door_card_is_named():
    assert "Seat 2's nine of hearts is lower." in told(question("razz", "bring-in", "Kc", "9h", "2d"), 2)


def test_a_wrong_payout_says_who_is_out_and_why_a_loser_gets_nothing():
    words = told(question("razz", "payout", *HANDS[:3], put_in=[100, 100, 100]), (200, 0, 100))
    assert "That pays 100 too little to seat 1 and 100 too much to seat 3." in words
    assert "For the low, seat 1's 6-4" in words and "beats seat 3's" in words


def test_a_wrong_amount_says_how_far_out_it_is():
    asked = dealer("razz", "to-call").deal().question
    assert "That is 3 too much." in told(asked, right_answer(asked)["amount"] + 3)
