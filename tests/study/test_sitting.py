"""The loop that the window drives, with no window."""

import subprocess
import sys
from random import Random

import pytest

from tests.journal import MemoryJournal
from tests.support import ROOT, question
from trainer.formats.answers import read_answer, write_answer
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.grading.verdict import grade
from trainer.quiz.kinds import right_answer
from trainer.quiz.model.search import finish
from trainer.study.coach import Coach
from trainer.study.rounds.round import Listed
from trainer.study.sitting.sitting import Sitting

ACE_TRAP = question("badeucey", "showdown", "As 2h 3d 4c 9c", "2s 3h 4d 6c Tc")
SIDE_POT = question("badugi", "payout", "Ac 2d 3h 4s", "2c 3d 4h 6s", "5c 7d 8h 9s", put_in=[100, 100, 20])


def coach():
    return Coach(MemoryJournal(), Random(1))


def seated(*questions, mode="set"):
    sitting = Sitting(own := coach(), Listed("Test", questions, mode))
    finish(sitting.advance())
    return sitting, own.journal


def test_a_question_is_asked_answered_logged_and_explained_and_the_round_ends():
    sitting, journal = seated(ACE_TRAP)
    sitting.answering.number(2)
    assert sitting.answering.answer() is None and sitting.answering.lacking() == "Choose a seat for Badugi."
    sitting.answering.number(1)
    sitting.give(sitting.answering.answer(), 3.0)
    sitting.explain(skip=True)
    assert sitting.feedback.headline.word == "Half right" and sitting.answering is None
    assert [(each.result.verdict.answer, each.result.seconds) for each in journal.attempts] == [
        ({"low": (2,), "badugi": (1,)}, 3.0)
    ]
    finish(sitting.advance())
    assert sitting.over and sitting.turn is None


@pytest.mark.parametrize(("sweeps", "right"), [((3, 1), True), ((1,), False)])
def test_a_wrongly_built_pot_is_a_miss_and_is_logged_so_that_it_grades_the_same_again(sweeps, right):
    sitting, journal = seated(SIDE_POT)
    for seat in sweeps:
        sitting.answering.number(seat)
    while sitting.answering.answer() is None:
        sitting.answering.number(1)
    sitting.give(sitting.answering.answer())
    logged = write_answer(SIDE_POT, journal.attempts[0].result.verdict.answer)
    assert logged == {"paid": [220, 0, 0], "pots": [60, 160] if right else [220]}
    assert sitting.feedback.verdict.correct is grade(SIDE_POT, read_answer(SIDE_POT, logged)).correct is right


def test_thinking_that_is_dropped_half_way_loses_no_question():
    def asked(interrupted):
        sitting, questions = Sitting(own := coach(), own.practice(Mix(), 5)), []
        while finish(sitting.advance()) or not sitting.over:
            thinking = sitting.think()
            for _ in zip(range(3 if interrupted else 0), thinking, strict=False):
                pass
            thinking.close()
            finish(sitting.think())
            questions.append(sitting.turn.deal.question)
            sitting.give(right_answer(questions[-1]))
        return questions

    assert len(asked(True)) == 5 and asked(True) == asked(False)


def test_a_looked_up_answer_earns_no_credit():
    sitting, journal = seated(ACE_TRAP)
    assert sitting.give_away() == ACE_TRAP
    sitting.give(right_answer(ACE_TRAP), 1.0)
    assert journal.masteries() == {} and journal.attempts[0].result.seconds is None
    assert seated(ACE_TRAP, mode="code")[0].give_away() == ACE_TRAP


def test_the_harness_seats_a_learner_with_no_qt():
    script = (
        "import sys; from tests.harness import sit; from tests.support import Flawless\n"
        "print(sit(Flawless(), 'razzdeucey', 'practice', 1), 'PySide6' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    expected = {"questions": 40, "misses": 0, "follow_ups": 0, "told": [], "habits": []}
    assert done.stdout.strip() == f"{expected} False", done.stderr


@pytest.mark.parametrize(("half", "whole_after"), [("low", [5]), ("badugi", [1, 2, 3, 4, 5, 6])])
def test_a_number_picks_the_card_under_it_and_a_low_is_exactly_five(half, whole_after):
    sitting, _ = seated(question("razzdugi", "pick", "Ac 2d 3h 4s 5c 9d Kh", half=half))
    picking, whole = sitting.answering, []
    for number in range(1, 7):
        picking.number(number)
        if picking.answer():
            whole.append(number)
    assert whole == whole_after and picking.picked == set(picking.parts[0].cards[:6])


def test_one_seat_is_read_back_as_the_winner_and_two_as_a_tie():
    choosing = seated(ACE_TRAP)[0].answering
    choosing.number(1, part=0)
    assert choosing.words(0) == "seat 1"
    choosing.number(2, part=0)
    assert choosing.words(0) == "seats 1 and 2 tie"


@pytest.mark.parametrize(
    ("given", "marks"),
    [((2,), {2: "RIGHT"}), ((1,), {1: "WRONG", 2: "MISSED"}), ((1, 2), {1: "WRONG", 2: "ALONE"})],
)
def test_a_marker_is_ticked_only_for_the_whole_answer_and_a_winner_left_out_is_shown(given, marks):
    sitting, _ = seated(question("razz", "showdown", "2c 3d 4h 5s 9c Kd Kh", "3c 4d 5h 6s 8c Qd Qh"))
    sitting.give({"low": given})
    if sitting.follow_up:
        sitting.explain(skip=True)
    assert {seat: marker.state.name for seat, (marker,) in sitting.feedback.overlay().markers.items()} == marks
