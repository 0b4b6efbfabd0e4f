"""The welcome, the plan, Continue, the lessons and the end of a round."""

from datetime import timedelta

from tests.support import ROOT
from tests.ui.driver import Key, button, choose_in_menu, click, in_dialogs, pressing, shown_text
from tests.ui.test_table import ACE_TRAP, falls_for_it
from trainer.quiz.kinds import right_answer
from trainer.ui.widgets.controls import Button

ENTER = Key.Key_Return


def test_a_newcomer_hears_that_the_lowest_hand_wins_and_skips_with_one_key_for_good(launch):
    app = launch(practising=False)
    assert "the lowest hand wins" in app.text()
    app.press(Key.Key_Escape)
    assert "Razz: read the low" in app.text()
    assert "Today's goal: 0 of 20" in launch(practising=False).text()


def test_a_plan_is_made_by_keys_and_the_path_the_pickers_and_the_cheat_sheet_follow_it(launch):
    app = launch(practising=False)
    app.press(ENTER, " ", Key.Key_Right, Key.Key_Right, " ", ENTER)
    app.press(Key.Key_Down, Key.Key_Right, Key.Key_Right, ENTER)
    app.press(Key.Key_Right, Key.Key_Right, ENTER)
    games, deals, day = app.services.store.plan()
    assert [game.id for game in games] == ["razz", "razzdeucey"] and deals == (("razzdeucey", "super"),)
    assert day == app.services.coach.now().date() + timedelta(1)
    assert "Your game is tomorrow" in app.text() and "0 of 60" in app.text()
    click(app.window.table, "Free practice")
    assert app.wait() and button(app.window.table, "Games: 2 games, with Super Razzdeucey")
    choose_in_menu(app.window.table.header.mixbar.buttons["games"], "Deal of Razz", "Pineapple")
    assert app.services.preferences.settings.deals == {"razz": "pineapple", "razzdeucey": "super"}
    app.window.open_lesson("game/razzdeucey")
    assert "Super deal" in app.text()
    app.window.open_lesson("game/razz")
    assert "Pineapple" not in app.text()


def test_a_plan_is_changed_by_mouse_and_needs_a_game(launch):
    app = launch(practising=False)
    app.press(Key.Key_Escape)
    click(app.go("settings"), "Change the plan")
    table = app.window.table
    for words in ("Razz,", "Next"):
        click(table, words)
    assert "Choose at least one game." in app.text()
    for words in ("Badeucey", "Next", "Later days", "Monday", "Done"):
        click(table, words)
    assert "Badeucey: read the low" in app.text() and "days to your game" in app.text()


def test_one_enter_starts_the_lesson_and_a_step_left_half_done_is_picked_up_at_the_next_launch(launch):
    app = launch(practising=False)
    app.press(Key.Key_Escape, ENTER)
    assert "Seven cards each" in app.text() and app.window.table.page.table.scene.title == "Razz"
    app.press(ENTER, ENTER, Key.Key_Backspace)
    assert "Read from the top" in app.text()
    app.press(*[ENTER] * 5)
    for _ in range(3):
        app.answer_by_keys(right_answer(app.wait()))
        app.press(ENTER)
    asked = app.wait()
    click(app.window.table, "Lesson")
    click(app.window.table, "Skip the lesson")
    assert app.wait() is asked
    app.services.store.database.flush()
    app = launch(practising=False)
    assert "You stopped with 5 questions to go." in app.text() and "3 of 20" in app.text()
    app.press(ENTER)
    assert app.wait() and [bead.name for bead in app.player.panel.beads.beads] == ["RIGHT"] * 3 + ["TO_COME"] * 5
    assert len(app.play_out()) == 5 and "8 / 8\nStep passed!" in app.text()
    assert "The score includes 3 answers from before you stopped." in app.text()
    app.press(ENTER)
    assert "The door card" in app.text()


def test_somebody_with_answers_is_no_newcomer_until_they_are_reset(launch):
    app = launch()
    app.answer_by_keys(right_answer(app.wait()))
    app.services.store.database.flush()
    app = launch(practising=False)
    assert "Today's practice" in app.text() and "Welcome" not in app.text()
    in_dialogs(pressing("Reset"))
    choose_in_menu(button(app.go("progress"), "Manage"), "Reset")
    app.qtbot.waitUntil(lambda: "Welcome" in shown_text(app.go("practice")))


def test_a_file_from_the_command_line_comes_before_the_welcome(launch):
    app = launch(ROOT / "assets/sets/razz.jsonl")
    assert app.window.table.round.title == "razz.jsonl" and "Welcome" not in app.text()


def test_a_round_ends_with_two_buttons_and_its_misses_behind_a_quiet_one(app):
    app.ask(ACE_TRAP)
    app.play_out(falls_for_it)
    summary = app.window.table.summary
    shown = [each.text() for each in summary.findChildren(Button) if each.isVisible()]
    assert shown == ["Go over the misses", "Done for now", "Show 1 missed question"] and not summary.cheer.cheers
    click(summary, "Show 1 missed question")
    assert "You said:" in app.text() and button(summary, "Add the misses to a set")
    app.go("learn")
    assert "You said:" in shown_text(app.go("practice"))


def test_the_cheer_moves_only_if_motion_is_on(launch):
    for motion in (False, True):
        app = launch(motion=motion)
        app.ask(ACE_TRAP)
        app.play_out()
        cheer = app.window.table.summary.cheer
        assert cheer.cheers and (cheer.thrown < 1) is motion
