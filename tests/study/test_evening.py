from random import Random

from tests.support import question, trap
from trainer.quiz.analysis import traps
from trainer.quiz.codes import deal_quiz
from trainer.quiz.drill import finish
from trainer.quiz.pitfalls import PITFALLS
from trainer.study.evening import Evening, Slide, Stage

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
