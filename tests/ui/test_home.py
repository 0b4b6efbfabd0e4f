"""A first launch, the plan, the home page and its doors, and the end of a round."""

from datetime import timedelta

from tests.support import ROOT
from tests.ui.driver import Key, button, choose, choose_in_menu, click, in_dialogs, pressing, shown_text
from tests.ui.test_table import ACE_TRAP, falls_for_it
from trainer.quiz.kinds import right_answer
from trainer.ui.widgets.controls import Button

ENTER = Key.Key_Return


def through_the_opening(app):
    for keys in ("2", "12", "2"):
        app.wait()
        app.press(*keys, ENTER)
        assert "Right" in app.text()
        app.press(ENTER)


def test_a_newcomer_is_dealt_a_hand_and_skips_to_the_quiz_with_one_key_for_good(launch):
    app = launch(practising=False)
    assert app.wait() and "The lowest hand wins" in app.text()
    app.press(Key.Key_Escape)
    assert app.wait() and button(app.window.table, "Games: Core games")
    assert "Learn Razz" in launch(practising=False).text()


def test_a_plan_is_made_on_one_page_by_keys_and_the_map_the_pickers_and_the_cheat_sheet_follow_it(launch):
    app = launch(practising=False)
    through_the_opening(app)
    app.press(" ", Key.Key_Right, Key.Key_Right, " ")
    app.press(*[Key.Key_Tab] * 10)
    while app.window.focusWidget().accessibleName() != "The day of your game":
        app.press(Key.Key_Tab)
    app.press(Key.Key_Down, Key.Key_Down, Key.Key_Tab, Key.Key_Tab, Key.Key_Down, Key.Key_Down, ENTER)
    games, deals, day, _ = app.services.store.plan()
    assert [game.id for game in games] == ["razz", "razzdeucey"] and deals == (("razzdeucey", "super"),)
    assert day == app.services.coach.now().date() + timedelta(1)
    assert "Your game is tomorrow" in app.text() and "minutes of lessons to go" in app.text()
    assert app.text().count("No lessons yet") == 3 and "It shares its other lessons with Razz." in app.text()
    app.press("q")
    assert app.wait() and button(app.window.table, "Games: 2 games")
    choose_in_menu(app.window.table.header.mixbar.buttons["games"], "Deal of Razz", "Pineapple")
    assert app.services.preferences.settings.deals == {"razz": "pineapple", "razzdeucey": "super"}
    app.window.open_lesson("game/razzdeucey")
    assert "Super deal" in app.text()
    app.window.open_lesson("game/razz")
    assert "Pineapple" not in app.text()


def test_a_plan_is_changed_by_mouse_and_needs_a_game(launch):
    app = launch(practising=False)
    app.press(Key.Key_Escape)
    table = app.window.table
    for words in ("Home", "Change the games", "Razz,", "Razzdugi", "Razzdeucey", "Badeucey", "Done"):
        click(table, words)
    assert "Choose at least one game." in app.text()
    for words in ("Badeucey", "Done"):
        click(table, words)
    assert "Learn Badeucey" in app.text() and "Switching" not in app.text()


def test_continue_teaches_and_asks_and_the_next_launch_goes_on_from_there(launch):
    app = launch(practising=False)
    through_the_opening(app)
    app.press(" ", ENTER, ENTER)
    app.wait()
    assert "Your first cards" in app.text() and app.player.table.scene.own_seat
    app.press(ENTER, Key.Key_Backspace)
    assert "Your first cards" in app.text()
    for _ in range(3):
        while not app.wait():
            app.press(ENTER)
        app.answer_by_keys(right_answer(app.wait()))
        app.press(ENTER)
    app.services.store.database.flush()
    app = launch(practising=False)
    assert "✓ Reading a low" in app.text() and "Next: pairs and ties." in app.text()
    app.press(ENTER)
    assert app.wait() and app.play_out() and "You know the rules." in app.text()
    click(app.window.table, "Done for now")
    assert "You are ready to play." in app.text() and "Today's practice" in app.text()


def test_the_home_page_has_three_doors(launch):
    app = launch(practising=False)
    app.press(Key.Key_Escape)
    table = app.window.table
    for door, title in (("Continue", "Learn Razz"), ("Take a seat", "Take a seat"), ("Quiz me", "")):
        click(table, "Home")
        click(table, door)
        assert table.round.title == title
    choose_in_menu(table.header.focus, "A check-up")
    assert table.round.title == "Razz check-up" and button(table, "Games")


def test_the_rail_lights_the_screen_that_a_round_came_from_and_the_way_back_leads_there(app):
    def lit():
        return [name for name, each in app.window.rail.buttons.items() if each.isChecked()]

    click(app.go("dealer"), "Start the sprint")
    assert app.wait() and app.window.current is app.window.table and lit() == ["dealer"]
    click(app.window.table, "Back to Dealer")
    assert app.window.current is app.window.screens.dealer() and lit() == ["dealer"]
    click(app.window.current, "Start the sprint")
    app.go("practice")
    assert lit() == ["practice"] and not app.window.table.came_from


def test_somebody_with_answers_is_no_newcomer_until_they_are_reset(launch):
    app = launch()
    app.answer_by_keys(right_answer(app.wait()))
    app.services.store.database.flush()
    app = launch(practising=False)
    assert "Your games" in app.text()
    in_dialogs(pressing("Reset"))
    choose_in_menu(button(app.go("progress"), "Manage"), "Reset")
    app.qtbot.waitUntil(lambda: "The lowest hand wins" in shown_text(app.go("practice")))


def test_a_file_from_the_command_line_comes_before_the_first_hands(launch):
    app = launch(ROOT / "assets/sets/razz.jsonl")
    assert app.window.table.round.title == "razz.jsonl" and "The lowest hand" not in app.text()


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


def test_a_dealer_says_so_in_the_plan_and_a_game_chosen_on_the_dealer_screen_leaves_the_plan_alone(launch):
    app = launch(games=["razz", "badeucey"])
    app.window.table.visit.change_plan()
    app.press(" ", Key.Key_Right, " ")
    choose(app.window.table.page.role, "I will deal them")
    app.press(Key.Key_Return)
    assert "Push and pull" not in app.text() and "The pitch and the burn in stud" in app.text()
    click(app.window.table, "Take these lessons now")
    app.wait()
    assert "Stud has no button" in app.text()
    games = app.go("dealer").mixbar.buttons["games"]
    choose_in_menu(games, "Badugi")
    assert games.accessibleName() == "Games: Badugi"
    assert app.services.preferences.settings.games == ["razz", "razzdugi"]
    choose_in_menu(games, "Your games")
    assert games.accessibleName() == "Games: 2 games"
