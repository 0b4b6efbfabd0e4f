from collections import Counter
from random import Random

from trainer.engine.games import GAMES
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.drills import right_answer
from trainer.quiz.model.search import finish
from trainer.quiz.play.tables import TABLE_KINDS
from trainer.study.coach import Coach
from trainer.study.progress.memory import MemoryJournal
from trainer.study.rounds.dealers import AUDITION, Audition, WholeHands, skill_table


def turns(current):
    return iter(lambda: finish(current.search()), None)


def test_an_audition_is_forty_mixed_questions_scored_by_skill():
    audition, coach = Audition(Mix(), Random(1)), Coach(MemoryJournal(), Random(1))
    for turn in turns(audition):
        asked = turn.deal.question
        coach.record(audition, turn.deal, right_answer(asked), 500 if asked.ask == "payout" else 1)
    assert Counter(result.deal.question.ask for result in audition.results) == AUDITION
    rows = {row[0]: row[1:4] for row in skill_table(audition.results)}
    assert (rows["All"], rows["Paying the pot"], rows["Betting"]) == (
        ("40 of 40", "100%", "5"),
        ("5 of 5", "100%", "5"),
        ("6 of 6", "100%", "0"),
    )


def test_an_audition_in_draw_games_alone_is_still_forty():
    assert len(list(turns(Audition(Mix((GAMES["badugi"],)), Random(1))))) == 40


def test_a_rotation_changes_the_game_between_hands():
    hands = turns(WholeHands(Mix(), TABLE_KINDS["ordinary"], Random(1)))
    assert [t.deal.question.game for t in hands if t.deal.question.ask == "payout"] == list(Mix().games)
