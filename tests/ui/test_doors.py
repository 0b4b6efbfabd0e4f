"""The few ways from Learn and Progress to the table, and what Progress says of each game."""

from tests.ui.driver import Key, click, shown_text
from tests.ui.test_side_by_side import FRIDAY, learn_with
from tests.ui.test_table import ACE_TRAP


def test_a_games_page_quizzes_on_that_game_as_it_is_planned(app):
    learn = learn_with(app, FRIDAY)
    learn.open("game/razzdeucey")
    click(learn.page, "Quiz me on it")
    assert app.wait().rules.title == "Super Razzdeucey"
    assert app.services.preferences.settings.games == ["razzdeucey"]


def test_the_page_on_the_super_deal_quizzes_on_the_learners_own_discard(app):
    learn = learn_with(app, FRIDAY)
    learn.open("deals")
    click(learn.page, "Quiz me on it")
    asked = app.wait()
    assert (asked.ask, asked.rules.title) == ("discard", "Super Razzdeucey")


def test_a_learner_with_no_such_deal_is_quizzed_on_the_super_discard(app):
    learn = learn_with(app, ["badugi"])
    learn.open("deals")
    click(learn.page, "Quiz me on it")
    asked = app.wait()
    assert asked.ask == "discard" and asked.rules.title.startswith("Super")


def test_a_missed_hand_is_asked_again_from_progress_whatever_games_were_picked(launch):
    app = launch(games=["razz"])
    app.ask(ACE_TRAP)
    app.press("2", "1", Key.Key_Return, Key.Key_Escape)
    click(app.go("progress"), "Quiz me on them")
    assert app.play_out() == [ACE_TRAP]
    assert "No recent misses are waiting." in shown_text(app.go("progress"))


def test_progress_gives_each_game_the_standing_that_the_home_page_does(app):
    learn_with(app, FRIDAY)
    app.ask(ACE_TRAP)
    app.play_out()
    progress = app.go("progress")
    text = shown_text(progress)
    assert all(f"{part.title}: {part.verdict}\n{part.words}" in text for part in progress.guide().parts)
    assert "Badeucey: No lessons yet" in text and text.count("So far you have 1 of 1 right.") == 1
