"""Taking a seat, and the pages of Learn that go with it."""

import pytest

from tests.support import question
from tests.ui.driver import Key, choose_in_menu, click, settle, shown_text
from trainer.quiz.kinds import right_answer
from trainer.study.rounds.turns import FOLD, STAY
from trainer.ui.screens.learn.ladder import LadderView


def to_a_move(app):
    while not (app.wait() is None and app.player.pause.ways):
        app.stay_in() if app.player.pause else app.play_one()


def seated(launch, **settings):
    app = launch(**settings)
    app.window.table.visit.go_home()
    app.press(Key.Key_Escape)
    click(app.window.table, "Home")
    click(app.window.table, "Take a seat")
    return app


@pytest.mark.parametrize(("game", "by_mouse"), [("razzdeucey", True), ("badeucey", False)])
def test_a_round_at_a_seat_is_played_by_mouse_or_by_keys(launch, game, by_mouse):
    app = seated(launch, games=[game], deals={"razzdeucey": "super"})
    asked = app.play_out(by_mouse=by_mouse)
    assert "discard" in {each.ask for each in asked}
    assert app.window.table.round.score and not app.window.table.round.misses
    assert "You finish" in app.text() and app.window.table.summary.main.words == "Another round"


def offered(app):
    return [button.accessibleName() for button in app.player.moves.buttons.values() if button.isVisible()]


def test_folding_when_a_check_is_free_has_to_be_chosen_twice(launch):
    app = seated(launch, games=["razz"])
    to_a_move(app)
    while "Check" not in offered(app):
        app.stay_in()
        to_a_move(app)
    pause = app.player.pause
    assert offered(app)[:2] == ["Fold", "Check"]
    click(app.player.moves.buttons[FOLD])
    assert app.player.pause is pause and "It costs nothing to check." in app.text()
    app.press("1")
    app.wait()
    assert app.player.table.scene.seats[2].says == "Folded" and not offered(app)


def test_tab_comes_to_the_moves_first_and_enter_makes_the_one_with_the_focus(launch):
    app = seated(launch, games=["badugi"])
    to_a_move(app)
    pause = app.player.pause
    app.press(Key.Key_Tab, Key.Key_Tab)
    assert app.player.moves.buttons[STAY].hasFocus()
    app.press(Key.Key_Return)
    app.wait()
    step = app.player.pause or app.player.sitting.turn
    assert step is not pause and step.lead_in[0].told in ("You call.", "You check.")
    assert app.player.hasFocus()


def test_the_button_of_a_discard_says_what_it_does(launch):
    app = seated(launch, games=["badeucey"])
    while (asked := app.wait()) is None or asked.ask != "discard":
        app.play_one() if asked else app.stay_in()
    assert offered(app) == ["Stand pat"] and not app.player.panel.main.isVisible()
    app.press(Key.Key_Return, "2", "4")
    assert offered(app) == ["Draw two"]
    app.press("2", "4")
    click(app.player.moves.buttons[STAY])
    assert app.player.feedback.verdict.answer == {"thrown": ()} and not offered(app)


@pytest.mark.parametrize("game", ["razz", "badeucey"])
def test_no_place_at_the_table_moves_or_changes_its_size_in_a_hand(launch, game):
    app = seated(launch, games=[game])
    table = app.player.table
    seen = set()
    line_ups = 0

    def look():
        for seat in table.scene.seats:
            rects = table.placing.spots(seat)
            seen.update((seat.number, place, rect.getRect()) for place, rect in zip(seat.places, rects, strict=True))

    while (asked := app.wait()) or not app.player.pause.review:
        look()
        if asked:
            app.answer_by_keys(right_answer(asked))
            look()
            line_ups += bool(table.scene.line_up)
            app.press(Key.Key_Return)
        else:
            app.stay_in()
    look()
    assert line_ups and len(seen) == len({(seat, place) for seat, place, _ in seen})


def test_enter_never_makes_a_move_and_c_is_still_the_cheat_sheet(launch):
    app = seated(launch, games=["razz"])
    to_a_move(app)
    pause = app.player.pause
    app.press(Key.Key_Return, "c")
    assert "Razz in 30 seconds" in app.text()
    app.press("c")
    assert app.player.pause is pause and "It is on you." in app.text()


def test_a_digit_that_skips_the_others_play_makes_no_move(launch):
    app = seated(launch, games=["razz"], motion=True)
    app.wait()
    app.press(Key.Key_Return)
    app.qtbot.waitUntil(lambda: bool(app.player.sitting.pause or app.player.sitting.turn))
    step = app.player.sitting.pause or app.player.sitting.turn
    app.press("1")
    assert step is (app.player.pause or app.player.sitting.turn)


def test_the_picker_changes_the_game_of_the_seat(launch):
    app = seated(launch, games=["razz"])
    choose_in_menu(app.window.table.header.mixbar.buttons["games"], "Badugi")
    app.wait()
    assert "The game is Badugi." in app.text()


def test_a_hand_is_typed_as_it_is_said_and_k_is_then_a_king(app):
    app.ask(question("razz", "name-hand", "Kc Td 4h 3s Ac", half="low"))
    app.press("k", "1", "0", "4", "9", Key.Key_Backspace)
    click(app.player.table.cards[3])
    app.press("1")
    assert app.player.panel.pad.rows[0].accessibleName() == "Low: K-10-4-3-A"
    app.press(Key.Key_Return)
    assert "Right: you have a king-ten" in app.text()


def test_a_stray_enter_does_not_stand_pat(app):
    app.ask(question("badugi", "discard", "Ac 2d 3h 5s"))
    app.press(Key.Key_Return)
    assert "press 0 for “Stand pat”" in app.text()
    app.press("0", Key.Key_Return)
    assert "Right: the best choice is to keep every card" in app.text()


def test_learn_has_a_ladder_for_each_half_and_a_lesson_on_the_discard(app):
    learn = app.go("learn")
    learn.open("game/razzdeucey")
    click(learn.page, "How good is it?")
    app.qtbot.waitUntil(lambda: len(learn.page.findChildren(LadderView)) == 2)
    assert "40,000 simulated opponents" in shown_text(learn.page) and "Rainbow:" in shown_text(learn.page)
    learn.open("deals")
    app.qtbot.waitUntil(lambda: "A Pineapple hand" in shown_text(learn.page))
    settle()
    assert all(
        f"The best choice is to throw away {cards}" in shown_text(learn.page)
        for cards in ("K♣ A♠", "8♦ K♣", "2♣ 4♣", "4♠")
    )
