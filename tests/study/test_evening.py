from datetime import date
from random import Random

import pytest

from tests.support import question, trap
from trainer.engine.errors import Refused
from trainer.formats.codes import deal_quiz, make_code
from trainer.quiz.grading.analysis import traps
from trainer.quiz.model.search import finish
from trainer.quiz.pitfalls import PITFALLS
from trainer.study.group.counting import Counting
from trainer.study.group.evening import Evening
from trainer.study.group.slide import Slide, Stage
from trainer.study.group.teams import read_teams

ACE_TRAP = question("razzdeucey", "showdown", "Ac 2d 3h 4s 2c 3c 4c", "Ks Qh Jd Tc 9s 8d 8c")


def caught_evening():
    evening = Evening([ACE_TRAP], ["Hearts", "Spades"], Random(1))
    evening.forward()
    wrong = next(n for n, vote in enumerate(evening.slide.votes) if (vote.part.id, vote.words) == ("badugi", "Seat 1"))
    evening.count(wrong, 7)
    return evening


def test_the_stages_run_forward_and_back_with_one_half_revealed_at_a_time():
    evening, seen = caught_evening(), []
    while not evening.over:
        seen.append((evening.slide.stage, evening.slide.revealed))
        evening.forward()
    assert seen == [(Stage.COUNT, 0), (Stage.DISCUSS, 0), (Stage.RECOUNT, 0), (Stage.REVEAL, 1), (Stage.REVEAL, 2)]
    for expected in reversed(seen):
        evening.back()
        assert (evening.slide.stage, evening.slide.revealed) == expected


def test_it_ends_with_what_caught_the_group_and_homework_on_it():
    evening = caught_evening()
    evening.reveal()
    assert evening.caught() == [(PITFALLS["ace-trap"], 7)]
    homework = finish(deal_quiz(evening.homework()))
    assert {asked.game.id for asked in homework} == {"razzdeucey"}
    assert sum(PITFALLS["ace-trap"] in traps(asked) for asked in homework) >= 3


def test_a_twin_has_new_cards_and_the_same_catch():
    evening = caught_evening()
    finish(evening.deal_twin())
    assert evening.slide.question != ACE_TRAP and PITFALLS["ace-trap"] in traps(evening.slide.question)


def test_the_choices_do_not_give_away_a_tie():
    tie = trap("razzdeucey", "showdown", 2, "suit-breaks-tie")
    assert [vote.words for vote in Slide(tie).votes] == [vote.words for vote in Slide(ACE_TRAP).votes]


def test_points_can_be_given_and_taken_back():
    evening = caught_evening()
    for team in (1, 1, 0, 5):
        evening.award(team)
    evening.take_back_point()
    assert evening.scores() == [("Hearts", 0), ("Spades", 2)]


A, B, C = (question("razz", "bring-in", door, "2c", "3c") for door in ("Ks", "Qs", "Js"))


def evening_at_b():
    """Five hands went up at A and seven at B."""
    evening = Evening([A, B, C], ["Hearts"], Random(1))
    for index, hands in enumerate((5, 7)):
        evening.index = index
        evening.forward()
        evening.count(1, hands)
    evening.award(0)
    evening.over = True
    return evening


def test_an_evening_that_was_ended_is_finished_unless_that_was_today_with_questions_to_come():
    evening = evening_at_b()
    evening.day = date(2026, 3, 6)
    assert not evening.is_finished(date(2026, 3, 6)) and evening.is_finished(date(2026, 3, 7))
    evening.over = False
    for index in range(3):
        evening.index = index
        evening.reveal()
    evening.over = True
    assert evening.is_finished(date(2026, 3, 6))
    evening.over = False
    assert not evening.is_finished(date(2026, 3, 13))


def test_the_homework_and_its_code_stand_whatever_is_counted_later():
    evening = Evening([A, B, C], [], Random(1))
    code, questions = finish(make_code(evening.homework()))
    evening.code = code
    evening.forward()
    evening.count(1, 8)
    evening.reveal()
    assert evening.caught() and evening.code == code
    assert finish(deal_quiz(evening.homework())) == questions


def test_a_count_of_hands_is_typed_digit_by_digit_and_can_be_corrected():
    evening = Evening([ACE_TRAP], [], Random(1))
    evening.forward()
    counting, counts = Counting(evening), evening.slide.counts[Stage.COUNT]
    counting.digit(1)
    counting.digit(2)
    assert counts[0] == 12
    counting.erase()
    counting.add(3)
    assert counts[0] == 4
    counting.digit(7)
    assert counts[0] == 7


def test_each_half_is_explained_by_the_groups_mistake_in_it_or_else_by_the_ruling():
    slide = caught_evening().slide
    assert slide.verdict_on(0).correct and slide.verdict_on(1).pitfalls[0].id == "ace-trap"


def test_a_slide_counts_as_touched_once_anything_has_been_done_with_it():
    assert not Slide(ACE_TRAP).touched
    for change in ({"stage": Stage.COUNT}, {"twin": True}, {"is_closed": True}):
        assert Slide(ACE_TRAP, **change).touched


@pytest.mark.parametrize(("teams", "told"), [("A, B,", "A 1, B 0"), ("A,B,C,D,E", "5 teams")])
def test_a_summary_gives_the_scores_of_a_few_teams_and_the_number_of_many(teams, told):
    evening = Evening([ACE_TRAP], read_teams(teams), Random(1))
    evening.award(0)
    assert evening.summary() == f"question 1 of 1; {told}"


def test_a_teams_name_may_have_forty_characters():
    assert read_teams("x" * 40) == ["x" * 40]
    with pytest.raises(Refused, match="has 41 characters"):
        read_teams("x" * 41)


def test_going_back_from_the_second_question_reaches_the_first():
    evening = Evening([ACE_TRAP, ACE_TRAP], [], Random(1))
    while not evening.index:
        evening.forward()
    evening.back()
    assert evening.index == 0
