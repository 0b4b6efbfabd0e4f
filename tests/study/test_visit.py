"""A learner's way through the table screen, with no window."""

import pytest

from tests.study.test_belief import ace_traps, fall_for
from tests.support import question
from tests.windowless import Windowless
from trainer.engine.games import GAMES
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.kinds import right_answer
from trainer.quiz.play.tables import TABLE_KINDS
from trainer.study.plan.plan import Plan
from trainer.study.rounds.round import Listed
from trainer.study.rounds.sprint import SPRINT_SECONDS, Sprint
from trainer.study.visit.front import Change, TablePage
from trainer.study.visit.visit import Doorway

DOORS = question("razzdeucey", "bring-in", "Ks", "Ad", "7c")
ACE_TRAP = question("badeucey", "showdown", "As 2h 3d 4c 8c", "2s 3h 4d 6c 9d")


@pytest.fixture
def front():
    return Windowless()


def at_the_table(front, *questions):
    front.visit.begin(Listed("Test", questions))
    return front.visit.playing


def answer_rightly(visit):
    visit.playing.give(right_answer(visit.playing.answering.question))
    if visit.playing.feedback:
        visit.enter()


def sprinting(front):
    front.visit.begin(Sprint(Mix(), front.coach.rng))
    return front.visit


def test_a_first_launch_is_three_hands_that_prove_nothing_and_then_one_page_for_the_games(front):
    visit = front.visit
    visit.go_home()
    assert visit.playing.sitting.turn.asked == "The lowest hand wins. Which of these two is it?"
    for answer in ({"low": (1,)}, {"low": (1,), "badugi": (2,)}, {"badugi": (1,)}):
        visit.playing.give(answer)
        verdict = visit.playing.feedback.verdict
        visit.enter()
    assert [attempt.result.verdict.correct for attempt in front.journal.attempts] == [False, True, False]
    assert "ace-trap" in [pitfall.id for pitfall in verdict.pitfalls]
    assert not front.journal.belief().habits and not front.journal.masteries() and not front.journal.queue(5)
    assert visit.page is TablePage.PLANNING
    visit.keep_plan(Plan((GAMES["badugi"],)))
    assert visit.page is TablePage.HOME and front.settings.games == ["badugi"]


@pytest.mark.parametrize("is_at_the_games", [False, True])
def test_escape_skips_a_first_launch_for_good_and_goes_to_quiz_hands(front, is_at_the_games):
    visit = front.visit
    visit.go_home()
    if is_at_the_games:
        visit.change_plan()
    assert visit.escape() and visit.door is Doorway.QUIZ and visit.playing.answering
    assert not visit.escape()
    visit.go_home()
    assert visit.page is TablePage.HOME


def test_quiz_me_can_be_set_to_a_check_up_the_misses_or_a_habit(front):
    visit = front.visit
    front.choose({"games": ["badeucey"]})
    for focus in ("misses", "habit"):
        visit.quiz(focus)
        assert not visit.playing and visit.door is Doorway.QUIZ
    assert len(front.refusals) == 2
    fall_for("ace-trap", ace_traps("badeucey", 12), front.coach)
    titles = []
    for focus in ("check-up", "misses", "habit"):
        visit.quiz(focus)
        titles.append(visit.round.title)
    assert titles == ["Badeucey check-up", "Going over the misses", "Badeucey drill"]


def test_enter_asks_for_an_answer_then_marks_it_and_then_goes_on(front):
    playing = at_the_table(front, DOORS, ACE_TRAP)
    playing.enter()
    assert playing.nudge == "Choose a seat first." and not front.journal.attempts
    playing.letter("2")
    assert not playing.nudge
    playing.enter()
    assert playing.feedback.verdict.correct and front.changes[-2:] == [Change.ANSWERED, Change.VERDICT]
    playing.enter()
    assert playing.answering.question == ACE_TRAP


def test_enter_and_escape_close_the_cheat_sheet_before_they_do_anything_else(front):
    playing = at_the_table(front, DOORS)
    playing.letter("2")
    for close in (playing.enter, playing.escape):
        playing.letter("c")
        assert playing.sheet.id == "razzdeucey"
        close()
        assert not playing.sheet and not playing.feedback
    assert not playing.escape()


def test_escape_skips_a_follow_up_and_shows_the_verdict(front):
    playing = at_the_table(front, ACE_TRAP)
    playing.give({"low": (2,), "badugi": (1,)})
    assert playing.sitting.follow_up
    assert playing.escape() and not playing.feedback.verdict.correct


def test_a_key_during_a_lead_in_skips_to_the_question():
    front = Windowless(motion=True)
    front.visit.begin(front.coach.whole_hands(Mix((GAMES["razz"],)), TABLE_KINDS["ordinary"]))
    playing = front.visit.playing
    assert playing.frame and not playing.answering
    playing.letter("k")
    assert not playing.frame and playing.answering.status().startswith("King")


def test_an_answer_is_timed_only_while_the_table_is_watched(front):
    playing = at_the_table(front, DOORS)
    for seconds, is_watched in ((3, False), (600, True), (2, True)):
        front.seconds += seconds
        playing.clock.watch(is_watched)
    playing.give({"seat": 2})
    assert front.journal.attempts[0].result.seconds == 5


def test_a_sprint_ends_when_its_time_is_up_and_not_before(front):
    visit = sprinting(front)
    answer_rightly(visit)
    front.seconds += SPRINT_SECONDS - 1
    visit.playing.check_the_time()
    assert visit.page is TablePage.TABLE and visit.playing.clock.words == "0:01"
    front.seconds += 1
    visit.playing.check_the_time()
    assert visit.page is TablePage.SUMMARY and visit.summary.ending.figure == "1 point"


def test_a_test_is_left_without_asking_only_before_its_first_answer(front):
    assert sprinting(front).may_look_away() and not front.asked
    visit = sprinting(front)
    answer_rightly(visit)
    front.says_yes = False
    assert not visit.may_look_away() and visit.page is TablePage.TABLE
    front.says_yes = True
    assert visit.may_look_away() and visit.page is TablePage.HOME and len(front.asked) == 2


def test_an_open_book_round_waits_while_the_learner_looks_away(front):
    playing = at_the_table(front, DOORS)
    assert front.visit.may_look_away() and front.visit.playing is playing


def test_a_set_with_a_miss_goes_on_to_that_miss(front):
    playing = at_the_table(front, DOORS)
    playing.give({"seat": 3})
    while front.visit.page is TablePage.TABLE:
        playing.enter()
    assert front.visit.summary.onward.words == "Go over the misses"
    front.visit.enter()
    assert front.visit.playing.answering.question == DOORS


def test_quiz_me_starts_afresh_only_when_the_pickers_change(front):
    front.visit.quiz()
    playing = front.visit.playing
    assert not front.visit.refresh() and front.visit.playing is playing
    front.choose({"games": ["badugi"]})
    assert front.visit.refresh() and front.visit.playing.answering.question.game.id == "badugi"


def test_pickers_that_can_deal_nothing_leave_an_empty_table_that_recovers():
    front = Windowless(games=["badugi"], asks=["bring-in"])
    front.visit.quiz()
    assert front.visit.page is TablePage.TABLE and not front.visit.playing and front.refusals
    front.choose({"games": ["razz"]})
    front.visit.refresh()
    assert front.visit.playing.answering.question.ask == "bring-in"
