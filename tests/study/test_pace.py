"""A hand keeps moving for a dealer who is getting it right."""

from collections import Counter
from random import Random

from tests.windowless import Windowless
from trainer.engine.games import GAMES
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.grading.analysis import analyse
from trainer.quiz.kinds import right_answer
from trainer.quiz.play.tables import TABLE_KINDS
from trainer.study.visit.front import Change


def running(game, seed=1, **settings):
    front = Windowless(seed, **settings)
    front.visit.begin(front.coach.whole_hands(Mix((GAMES[game],)), TABLE_KINDS["ordinary"]))
    return front, front.visit.playing


def wrong_answer(question, rng):
    """A wrong seat or a wrong choice, where the question has one."""
    part = analyse(question)[0].part
    right = right_answer(question)
    if isinstance(right[part.id], str) and part.choices:
        return {part.id: rng.choice([choice.id for choice in part.choices if choice.id != right[part.id]])}
    if question.ask == "first-to-act":
        return {part.id: rng.choice([seat for seat in question.live if seat != right[part.id]])}
    if question.ask == "showdown":
        return {name: tuple(question.live) for name in right}
    return right


def test_a_right_answer_goes_straight_on_with_a_sign():
    front, playing = running("badeucey")
    while playing.answering:
        playing.give(right_answer(playing.answering.question))
        assert not playing.feedback
    assert front.changes.count(Change.RIGHT) == len(playing.sitting.round.results) > 1


def test_a_miss_is_explained_with_no_follow_up_and_the_rules_can_be_looked_up():
    for seed in range(6):
        front, playing = running("badeucey", seed)
        while playing.answering:
            assert playing.sitting.open_book
            playing.give(wrong_answer(playing.answering.question, Random(seed)))
            if playing.feedback:
                playing.enter()
        assert Change.FOLLOW_UP not in front.changes
        assert front.changes.count(Change.VERDICT) == len(playing.sitting.round.misses) > 0


def test_an_enter_from_habit_skips_nothing_and_the_next_one_counts():
    front, playing = running("razz", motion=True)
    while playing.sitting.turn:
        playing.skip_lead_in()
        playing.give(right_answer(playing.answering.question))
        front.seconds += 1
        front.changes.clear()
        playing.enter()
        assert not front.changes
    assert playing.frame
    playing.enter()
    assert not playing.frame


def test_an_enter_after_a_look_at_the_table_is_no_habit():
    front, playing = running("razz")
    playing.give(right_answer(playing.answering.question))
    front.seconds += 3
    playing.enter()
    assert playing.nudge


def test_a_dealer_who_got_a_hand_right_is_asked_far_less_in_the_next():
    asked = Counter()
    for seed in range(6):
        front, playing = running("badeucey", seed)
        for hand in ("first", "second"):
            while playing.answering:
                playing.give(right_answer(playing.answering.question))
            asked[hand] += len(playing.sitting.round.results)
            front.visit.begin(playing.sitting.round.again())
            playing = front.visit.playing
    assert asked["second"] < 0.6 * asked["first"]
