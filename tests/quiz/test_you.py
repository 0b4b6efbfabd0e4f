"""What is said about a seat, as it is put to the player in it."""

import pytest

from tests.support import graded, question
from trainer.engine.games import GAMES
from trainer.formats.chat import as_text
from trainer.formats.pastes.reader import read_paste
from trainer.quiz.checker.entry import HandEntry
from trainer.quiz.talk.you import to_you
from trainer.study.sitting.feedback import Feedback


@pytest.mark.parametrize(
    ("about", "to"),
    [
        ("Seat 3 wins the low.", "You win the low."),
        ("seat 3 is all in", "you are all in"),
        ("seat 1 beats seat 3: the seven is lower", "seat 1 beats you: the seven is lower"),
        ("Seat 3's 8-6 beats seat 1's 9-5", "Your 8-6 beats seat 1's 9-5"),
        ("so seat 3's is the highest", "so yours is the highest"),
        ("seat 1's board is lower than seat 3's: a pair", "seat 1's board is lower than yours: a pair"),
        ("Seats 1, 3 and 4 tie", "You, seat 1 and seat 4 tie"),
        ("seats 1 and 2 post the blinds", "seats 1 and 2 post the blinds"),
        ("seat 3 has put in 20 already, and owes 20", "you have put in 20 already, and owe 20"),
        ("you read seat 3 as 7-5", "you read your hand as 7-5"),
        ("you overlooked a pair and chose seat 3", "you overlooked a pair and chose yourself"),
        ("the action starts left of the button, at seat 3", "the action starts left of the button, with you"),
        ("that seat 31 wins", "that seat 31 wins"),
    ],
)
def test_a_seat_becomes_you_with_the_right_verb(about, to):
    assert to_you(about, 3) == to
    assert to_you(about, None) == about


def told(asked, given):
    feedback = Feedback(graded(asked, given))
    feedback.more = True
    return f"{feedback.spoken} {feedback.said} {feedback.scene.describe()}"


@pytest.mark.parametrize("given", [1, 2, 3])
def test_the_learner_is_never_named_by_their_seat(given):
    words = told(question("razz", "bring-in", "4c", "9d", "Kh", you=3), given)
    assert "you bring in" in words and "Your king of hearts" in words
    assert "seat 3" not in words.lower()


HANDS = ("2c 3c 4d 5d 7h", "2d 3d 4c 6c 7s", "2h 3s 5c 8d Kh")


@pytest.mark.parametrize(
    ("given", "half"), [("badugi", "Badugi"), ("neither", "Badugi"), ("both", "Low"), ("low", "Low")]
)
def test_the_line_up_after_a_claim_has_your_hand_in_the_half_that_is_spoken_of(given, half):
    scene = Feedback(graded(question("badeucey", "claim", *HANDS, you=3), given)).scene
    assert scene.line_up.title == half
    assert "You" in map(scene.label_of, scene.line_up.rows)


def test_a_hand_that_comes_last_is_lined_up_after_it_is_mucked():
    scene = Feedback(graded(question("2-7-triple-draw", "claim", *HANDS, you=3), "no")).scene
    assert [scene.label_of(row) for row in scene.line_up.rows] == ["Seat 1", "You"]


@pytest.mark.parametrize(
    "asked",
    [
        question("badeucey", "claim", *HANDS, you=3),
        question("razz", "bring-in", "4c", "9d", "Kh", you=3),
        question(
            "razz",
            "to-call",
            "4c",
            "Kh",
            "9d",
            you=3,
            stakes={"small": 20, "big": 40, "bring_in": 5},
            actions=["2 bring-in"],
        ),
    ],
)
def test_a_copied_question_says_which_seat_is_yours_and_reads_back(asked):
    assert "You are seat 3." in as_text(asked)
    assert not read_paste(HandEntry(GAMES["badugi"]), as_text(asked)).needs_a_look
