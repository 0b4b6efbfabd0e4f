from collections import Counter
from datetime import UTC, datetime
from random import Random

import pytest

from tests.benchmarks import learners
from tests.journal import MemoryJournal
from tests.simulated import Simulated, play
from tests.support import question, tempted, trap
from trainer.engine.games import GAMES
from trainer.quiz.dealing.dealer import Deal
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.dealing.request import pitfalls_of
from trainer.quiz.grading.analysis import traps
from trainer.quiz.grading.verdict import grade
from trainer.quiz.kinds import BASICS, right_answer
from trainer.quiz.model.search import finish
from trainer.quiz.pitfalls import PITFALLS
from trainer.study.belief.belief import Belief, Habit
from trainer.study.coach import Coach
from trainer.study.progress.attempt import REVIEW, Attempt, Result, Skill, par
from trainer.study.progress.mastery import Mark, Mastery, Standing
from trainer.study.progress.profile import Profile
from trainer.study.rounds.practice import AT_A_TIME, Practice

GAME = GAMES["razzdeucey"]
MIX, MET = Mix((GAME,)), pitfalls_of(GAME, BASICS)
SKILLS = [Skill(GAME.id, pitfall.id) for pitfall in MET]
ACE_TRAP = Skill("razzdeucey", "ace-trap")


def after(*days, pace=None):
    mastery = Mastery()
    for day, marks in enumerate(days, 1):
        for mark in marks:
            mastery = mastery.after(Mark(mark), day, pace)
    return mastery


def test_solid_is_nine_of_ten_and_then_six_in_a_row_at_the_start_of_a_later_day():
    assert after("0111111111", "111111").standing is Standing.SOLID
    assert after("0111111111", "11111").standing is Standing.READY
    assert after("1" * 40).standing is Standing.READY
    assert after("1111111111", "0111111111").standing is Standing.READY
    assert after("0011111111", "1111111111").standing is Standing.READY
    assert after("1111111111", "111", "111").standing is Standing.READY


def test_a_solid_pitfall_comes_back_at_growing_intervals_and_can_be_lost():
    solid = after("1" * 10, "1" * 6)
    assert [solid.is_due(day) for day in (4, 5)] == [False, True]
    assert solid.after(Mark.RIGHT, 5).after(Mark.RIGHT, 5).due == 13
    assert solid.after(Mark.CAUGHT, 5).due == 6 and solid.after(Mark.CAUGHT, 5).standing is Standing.SOLID
    assert solid.after(Mark.CAUGHT, 5).after(Mark.CAUGHT, 5).standing is Standing.STARTED


def answering(mastery, day, count):
    for _ in range(count):
        mastery = mastery.after(Mark.RIGHT, day)
    return mastery


@pytest.mark.parametrize("error", [365, -365])
def test_a_day_with_the_clock_a_year_out_stops_neither_confirming_nor_reviews(error):
    ready = answering(answering(Mastery(), 1000, 9), 1001 + error, 1)
    assert ready.standing is Standing.READY and ready.is_due(1002)
    solid = answering(ready, 1002, 6)
    assert solid.standing is Standing.SOLID and [solid.is_due(day) for day in (1004, 1005)] == [False, True]
    reviewed = answering(solid, 1005 + error, 2)
    assert reviewed.is_due(1006)
    assert answering(reviewed, 1006, 2).due == 1006 + 20  # Three days, times 2.5 for each of two reviews.


def test_travelling_west_over_midnight_is_no_later_day():
    assert answering(answering(Mastery(), 1000, 10), 999, 6).standing is Standing.READY


def test_a_simulated_guesser_is_not_solid():
    stages = learners.guessed_standings("razz")
    assert stages.total() == 19 and not stages[Standing.SOLID]


def test_a_pitfall_is_credited_or_blamed_only_where_it_changes_the_answer():
    asked = question("razzdeucey", "showdown", "Ac 2d 3h 4s 2c 3c 4c", "Ks Qh Jd Tc 9s 8d 8c")
    right = Result(Deal(asked), grade(asked, right_answer(asked)))
    assert right.evidence() == {Skill("razzdeucey", pitfall.id): Mark.RIGHT for pitfall in traps(asked)}
    wrong = Result(Deal(asked), grade(asked, tempted(asked, "ace-trap"))).evidence()
    assert wrong[ACE_TRAP] is Mark.CAUGHT
    assert Skill("razzdeucey", "flush-ignored") not in wrong
    assert Attempt.of(right, REVIEW, datetime.now(UTC)).evidence() == {}


def test_a_control_counts_for_the_pitfall_that_it_was_dealt_for():
    asked = question("razzdeucey", "showdown", "2c 3d 4h 5s 7c Kd Kh", "2d 3h 4s 6c 8d Qc Qs")
    assert (
        Result(Deal(asked, PITFALLS["ace-trap"]), grade(asked, right_answer(asked))).evidence()[ACE_TRAP] is Mark.RIGHT
    )


def test_a_missed_pitfall_returns_within_three_questions_with_new_cards():
    coach, missed = Coach(MemoryJournal(), Random(1)), trap("razzdeucey", "showdown", 2, "flush-ignored")
    practice = coach.practice(MIX, None)
    finish(practice.search())
    fitting = coach.record(practice, Deal(missed), tempted(missed, "flush-ignored"), None).verdict.pitfalls
    following = [finish(practice.search()).deal for _ in range(3)]
    assert any(pitfall in fitting for deal in following for pitfall in traps(deal.question))
    assert missed not in [deal.question for deal in following]


def dealt(profile, today=1, count=120, mix=MIX):
    practice = Practice("", mix, None, profile, lambda: today, Random(1))
    return [finish(practice.search()).deal for _ in range(count)]


def dealt_for(*arguments):
    return Counter(deal.pitfall.id for deal in dealt(*arguments) if deal.pitfall)


def test_only_a_few_habits_are_worked_on_at_a_time():
    held = {pitfall.key(GAME): Habit((), (0, 1, 0), named=True) for pitfall in MET[:8]}
    worked_on = dealt_for(Profile(dict.fromkeys(SKILLS, after("1" * 10)), Belief(habits=held)))
    assert len(worked_on) == AT_A_TIME and min(worked_on.values()) > 8


def test_practice_goes_where_the_learner_is_slow_and_to_what_is_due():
    known = dict.fromkeys(SKILLS, after("1" * 10, "1" * 6)._replace(due=99))
    slow = known | {ACE_TRAP: after("1" * 10, "1" * 6, pace=2)._replace(due=99)}
    due = known | {ACE_TRAP: after("1" * 10, "1" * 6)}
    counts = [dealt_for(Profile(masteries), 9)["ace-trap"] for masteries in (slow, due, known)]
    assert min(counts[:2]) > 20 and counts[2] == 0


def test_a_default_round_mixes_its_games_and_questions_and_about_one_showdown_in_ten_has_a_tie():
    questions = [deal.question for deal in dealt(Profile(), count=120, mix=Mix())]
    assert len({asked.game for asked in questions[:20]}) == 4 and len({asked.ask for asked in questions[:20]}) == 3
    showdowns = [right_answer(asked) for asked in questions if asked.ask == "showdown"]
    ties = sum(any(len(seats) > 1 for seats in answer.values()) for answer in showdowns)
    assert 0.06 < ties / len(showdowns) < 0.14


def test_a_habit_that_is_never_cured_does_not_take_over_the_round():
    coach = Coach(MemoryJournal(), Random(1))
    results = play(coach, coach.practice(MIX, 40), Simulated(1, ["low-card-brings-in"], applies=1))
    assert 8 < Counter(result.deal.question.ask for result in results)["bring-in"] < 20


def test_a_round_with_no_end_keeps_only_its_latest_results():
    practice, asked = Coach(MemoryJournal(), Random(1)).practice(MIX, None), trap("razzdeucey")
    result = Result(Deal(asked), grade(asked, right_answer(asked)))
    for _ in range(2_000):
        practice.record(result)
    assert (practice.answered, len(practice.results)) == (2_000, 500)


def test_par_grows_with_seats_and_halves():
    assert (
        par(trap("razz", "showdown", 2)) < par(trap("razzdugi", "showdown", 2)) < par(trap("razzdugi", "showdown", 5))
    )


def test_adaptive_practice_cures_simulated_learners_faster_than_uniform():
    adaptive, uniform = learners.practice("badeucey", learners=10)
    assert adaptive < uniform


def test_a_poor_score_is_never_called_going_well_and_no_count_alone_means_needs_work():
    standings = [after(marks).standing for marks in ("?????1", "00111?1?11", "?1111111", "0000")]
    assert standings == [Standing.UNCLEAR, Standing.UNCLEAR, Standing.STARTED, Standing.UNCLEAR]


def test_paying_a_pot_is_allowed_longer_than_naming_its_winners():
    assert par(trap("razzdugi", "payout", 3)) > par(trap("razzdugi", "showdown", 3))
