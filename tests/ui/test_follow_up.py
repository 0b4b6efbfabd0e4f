"""The question before the explanation, and "That wasn't it" after it."""

from tests.study.test_belief import ACE_TRAP, TANGLE
from tests.support import question, tempted, trap
from tests.ui.driver import Key, button, click, shown_text


def test_cards_are_shown_by_keys_and_the_answer_is_not_given_away_meanwhile(app):
    app.ask(ACE_TRAP)
    app.press("1", Key.Key_Return)
    assert "Which cards did you take for seat 1's badugi?" in app.text() and "Not quite" not in app.text()
    app.press("c", "k", "n", "6", "3", "4", Key.Key_Backspace, "1", "2")
    assert app.window.current is app.window.table and not button(app.player, "Checker").isEnabled()
    app.press(Key.Key_Return)
    assert [str(card) for card in app.player.feedback.verdict.parts[0].reading.cards] == ["4s", "3d", "2c", "Ah"]
    assert "You played" in app.player.table.accessibleName() + app.player.accessibleDescription()


def test_cards_are_shown_by_mouse_and_an_overlooked_one_is_named(app):
    app.ask(TANGLE)
    app.answer_by_mouse({"badugi": (2,)})
    for place in (4, 3, 1, 0):
        click(app.player.table.cards[place])
    click(app.player.panel, "Done")
    assert "An overlooked card" in app.text() and "play the 3♣" in app.text()


def test_half_a_low_is_not_taken_and_escape_skips(app):
    app.ask(asked := trap("razz", "showdown", 2, "27-confusion"))
    app.answer_by_keys(tempted(asked, "27-confusion"))
    app.press("1", "2", Key.Key_Return)
    assert "A low is five cards" in app.text() and not app.player.feedback
    app.press(Key.Key_Escape)
    assert app.player.feedback.verdict.parts[0].reading is None


def test_a_cause_is_chosen_and_one_key_then_lifts_the_blame(app):
    app.ask(question("razz", "bring-in", "Kd", "3c", "9h"))
    app.press("2", Key.Key_Return, "1", Key.Key_Return)
    assert "The low card brings in" in app.text()
    app.press("n")
    assert "will not take this miss" in app.text() and "The low card brings in" not in app.text()
    assert app.services.store.belief().of("low-card-brings-in").chance < 0.03


def test_progress_leads_with_the_habit_and_its_hands_and_keeps_the_map_for_the_detail(app):
    assert "Nothing yet." in shown_text(app.go("progress"))
    app.ask(*(trap("razzdeucey", "bring-in", 6, "suit-order", seed=seed) for seed in range(5)))
    app.play_out(lambda asked: tempted(asked, "suit-order"))
    finding = "clubs).\nWhere you go wrong: you give the bring-in to the lowest suit among equal door cards."
    assert finding in app.text()
    progress = app.go("progress")
    assert finding in app.text() and "Who brings in?" not in app.text()
    click(progress, "See 3 hands")
    assert app.text().count("Who brings in?") == 3
    click(progress, "Show every pitfall")
    cell = progress.map.item([p.id for p in progress.map.pitfalls].index("suit-order"), 2)
    assert cell.text() == "✗ 0/5"
    click(progress.map.viewport(), at=progress.map.visualItemRect(cell).center())
    click(app.window.current.page, "Drill it")
    assert (app.wait().game.id, app.player.sitting.turn.deal.pitfall.id) == ("razzdeucey", "suit-order")
