import runpy
from random import Random

from tests.harness import sit
from tests.journal import MemoryJournal
from tests.simulated import Simulated, guesser, play
from tests.study.test_belief import named
from tests.support import SHARED, needs_shared
from trainer.engine.games import GAMES
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.kinds import check
from trainer.quiz.pitfalls import PITFALLS
from trainer.study.coach import Coach
from trainer.study.progress.mastery import Mark, Standing

GAME = GAMES["razzdeucey"]


def checked(learner, game=GAME):
    coach = Coach(MemoryJournal(), Random(2))
    list(play(coach, done := coach.check_up(Mix(), game), learner))
    return coach, done


def test_two_habits_are_both_found_with_the_hands_that_show_them_and_progress_agrees():
    coach, done = checked(Simulated(1, ["ace-trap", "low-card-brings-in"], applies=1, overlooks=0, fumbles=0))
    found = named(coach)
    assert set(found) == {"ace-trap", "low-card-brings-in"} and not coach.profile.belief.is_unexplained
    assert all(sum(PITFALLS[each] in miss.verdict.pitfalls for miss in done.misses) >= 2 for each in found)
    profile = coach.recall()
    assert {p.id for p in done.suspects if profile.standing(GAME, p) is Standing.SHAKY} == set(found)


def test_a_habit_that_came_after_many_right_answers_is_still_found():
    coach, _ = checked(Simulated(1, overlooks=0, fumbles=0))
    list(play(coach, coach.drill(Mix(), GAME, PITFALLS["ace-door"]), Simulated(1, overlooks=0, fumbles=0)))
    list(play(coach, coach.check_up(Mix(), GAME), Simulated(1, ["ace-door"], 1, 0, 0)))
    assert named(coach) == ["ace-door"]


def test_a_guesser_is_called_one_and_is_given_no_habit():
    coach, _ = checked(guesser(1))
    assert coach.profile.belief.is_unexplained and not named(coach)


def test_every_question_is_a_possible_one_and_some_have_a_seat_for_each_of_several_traps():
    questions = [result.deal.question for result in checked(Simulated(1), GAMES["badeucey"])[1].results]
    for asked in questions:
        check(asked)
    assert len(questions) == 20 and {len(asked.seats) for asked in questions if asked.ask == "showdown"} > {2}


def test_a_habit_marks_down_no_rule_that_the_learner_got_right_and_no_hand_comes_twice():
    game = GAMES["badeucey"]
    coach, done = checked(Simulated(1, ["badugi-size"], applies=1, overlooks=0, fumbles=0), game)
    of_lows = ("two-pair-order", "wheel-as-straight", "straight-ignored", "a5-confusion")
    evidence = [pair for attempt in coach.journal.attempts for pair in attempt.evidence().items()]
    marks = [mark for skill, mark in evidence if skill.pitfall in of_lows]
    assert done.misses and set(marks) == {Mark.RIGHT}
    hands = [cards for result in done.results for cards in result.deal.question.seats if cards]
    assert len(set(hands)) == len(hands)


def test_a_finding_is_one_plain_belief_that_names_its_game():
    for pitfall in PITFALLS.values():
        assert all(game.name in pitfall.finding(game) for game in GAMES.values() if pitfall.games(game)), pitfall
    assert PITFALLS["ace-door"].finding(GAMES["razz"]) == "In Razz, you count the ace as high for the bring-in"
    assert "as if it were Razzdugi, with the ace low" in PITFALLS["wrong-game"].finding(GAME)


@needs_shared
def test_simulated_learners_that_share_no_code_with_the_coach_are_named_and_told_the_truth():
    habits = {"razzdeucey": ("ace-trap", "bottom-up"), "razzdugi": ("suits-ignored", "board-ace")}
    figures = runpy.run_path(str(SHARED / "learners.py"))["report"](sit, each=2, habits=habits)
    assert figures["statements that are true"] >= 0.95 and figures["follow-ups for each miss"] < 1
    assert min(figures["holders named in practice"], figures["holders named by the check-up"]) >= 0.75
