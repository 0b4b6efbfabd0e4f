from random import Random

import pytest

from tests.benchmarks import learners
from tests.support import tempted, trap
from trainer.engine.games import CORE_GAMES, GAMES
from trainer.quiz.dealing.dealer import Deal
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.dealing.request import pitfalls_of
from trainer.quiz.drills import BASICS
from trainer.quiz.grading.verdict import grade
from trainer.quiz.pitfalls import PITFALLS
from trainer.study.coach import Coach
from trainer.study.progress.attempt import Result
from trainer.study.rounds.check_up import LENGTH, CheckUp, findings

GAME = GAMES["razzdeucey"]


@pytest.mark.parametrize("game", [game.id for game in CORE_GAMES])
def test_it_names_a_simulated_learners_pitfall_and_seldom_accuses_one_who_has_none(game):
    named, _, accused, length = learners.check_ups(game, each=1, clean=20)
    assert named >= 0.9 and accused <= 0.05 and length <= LENGTH


def test_one_matching_answer_is_a_hint_and_not_a_habit():
    asked = trap("razzdeucey", "showdown", 2, "ace-trap")
    found = findings(pitfalls_of(GAME, BASICS), [Result(Deal(asked), grade(asked, tempted(asked, "ace-trap")))])
    assert [(f.pitfall.id, f.is_habit) for f in found] == [("ace-trap", False)]


def test_two_habits_are_both_found_with_the_hands_that_show_them(monkeypatch):
    monkeypatch.setattr(learners, "SLIPS", 0)
    rng, held = Random(2), [PITFALLS["ace-trap"], PITFALLS["low-card-brings-in"]]
    check_up = CheckUp(GAME, Mix(), rng)
    list(learners.play(Coach(learners.NoJournal(), rng), check_up, lambda asked: learners.answer(rng, asked, held)))
    found = {finding.pitfall: finding for finding in check_up.findings() if finding.is_habit}
    assert set(found) == set(held)
    assert all(len(f.hands) >= 2 and all(p in hand.verdict.pitfalls for hand in f.hands) for p, f in found.items())
    assert held[0].finding(GAME) == "You play the ace low in Razzdeucey's badugi"


def test_a_guesser_is_given_no_habit_and_a_holder_of_several_is_not_called_one():
    accused, *dismissed = learners.hard_cases("razzdeucey", 6)
    assert accused == 0 and max(dismissed) < 0.2
