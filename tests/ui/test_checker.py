"""The checker, by keys and clicks."""

from PySide6.QtCore import QEvent, Qt, QUrl
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.ui.driver import (
    CTRL,
    Key,
    choose,
    choose_in_menu,
    click,
)
from tests.ui.test_table import ACE_TRAP


def test_a_hand_is_typed_and_clicked_in_and_switching_the_game_shows_what_changes(app):
    checker = app.go("checker")
    choose(checker.form.game, "Badeucey")
    QTest.keyClicks(checker.form.cards[1], "as,2h 3d4c 9C")
    assert "Seat 2 has 0 cards" in app.text() and checker.form.cards[2].property("faulty")
    click(checker.table.seats[1])
    for name in ("deuce of spades", "three of hearts", "four of diamonds", "six of clubs", "ten of clubs"):
        click(checker.deck, name)
    assert "Seat 2 scoops." in app.text() and "The ace trap" in app.text()
    choose_in_menu(checker.form.house, "The ace is low")
    assert "seat 1 wins the badugi" in app.text() and "It was: Seat 2 scoops." in app.text()
    QTest.keyClicks(checker.form.cards[2], " As")
    assert "has 6 cards" in app.text() and checker.form.cards[1].text() == "as,2h 3d4c 9C"


def test_a_whole_hand_is_pasted_and_clearing_can_be_undone(app):
    checker = app.go("checker")
    QApplication.clipboard().setText("Badugi\nAc 2d 3h 4s\nAc 5d 6h 7s")
    app.press("v", modifier=CTRL)
    QApplication.clipboard().clear()
    assert "Ac appears twice, in seat 1 and in seat 2" in app.text()
    click(checker, "Clear")
    click(checker, "Undo")
    assert checker.form.cards[2].text() == "Ac 5d 6h 7s"


def test_a_question_at_the_table_opens_in_the_checker_and_goes_into_the_set(app):
    app.ask(ACE_TRAP)
    app.press("k")
    assert app.window.current.form.cards[1].text() == "Ac 2d 3h 4s 2c 3c 4c"
    click(app.window.current, "Add to the set")
    assert app.window.current.document.questions[0].seats == ACE_TRAP.seats


def paste(app, text):
    QApplication.clipboard().setText(text)
    app.press("v", modifier=CTRL)
    QApplication.clipboard().clear()


def test_labelled_hands_are_ruled_on_at_once_and_the_ruling_is_copied(app):
    checker = app.go("checker")
    paste(app, "2-7 Razz\nAl: 9h 7d 6c 5s 4h Kd Kc\nBo: 8c 7s 6h 5d 2s Qd Qc")
    assert checker.headline.text() == "Bo wins the pot." and checker.form.game.currentText() == "2-7 Razz"
    QTest.keyClicks(checker.form.names[2], " <i>")
    assert "Bo <i> wins the pot." in checker.verdict.toPlainText()
    assert "Bo <i>" in checker.table.seats[1].accessibleName() + checker.table.seats[1].accessibleDescription()
    click(checker, "Copy ruling")
    assert "Bo <i>: 8♣ 7♠ 6♥ 5♦ 2♠ Q♦ Q♣\nBo <i> wins the pot." in QApplication.clipboard().text()
    assert "The ruling is copied" in app.text()
    paste(app, "Cy had an 86")
    assert "The ruling is copied" not in app.text()


def test_a_paste_with_no_cards_says_so_and_leaves_the_hand(app):
    checker = app.go("checker")
    paste(app, "Razz\nAl: 97654\nBo: 87654")
    paste(app, "See you on Friday, as usual")
    assert "No cards were found" in app.text() and not checker.headline.isVisible()
    assert checker.form.cards[2].text() == "8 7 6 5 4"
    QTest.keyClicks(checker.form.names[2], "b")
    assert "No cards" not in app.text() and "Bob has the best low" in app.text()


PROSE = "Razz <b>tonight</b> 😭. Al had 97654, Bo had 87654 and Cy almost had 76543"


def shown(app):
    return app.text().replace("\N{NO-BREAK SPACE}", " ").replace("\N{LEFT-TO-RIGHT MARK}", "")


def click_on(look, words):
    cursor = look.text.document().find(words)
    cursor.setPosition(cursor.selectionStart() + 1)
    click(look.text.viewport(), at=look.text.cursorRect(cursor).center())


def test_prose_is_shown_as_written_with_no_ruling_until_enter(app):
    checker = app.go("checker")
    paste(app, PROSE)
    assert "Razz <b>tonight</b> 😭. Al had  Seat 1 ▾  97654 , Bo had  Seat 2 ▾  87654 " in shown(app)
    assert "The text names Razz." in app.text() and checker.look.account.text().startswith("Check the")
    assert "best low" not in app.text() and checker.current_question() is None
    app.press(Key.Key_Left, Key.Key_Space)
    assert "Dropped ▾  76543" in shown(app)
    app.press(Key.Key_Return)
    assert "Bo has the best low" in app.text() and len(checker.entry.seats) == 2
    click(checker, "Undo")
    assert not checker.form.cards[1].text()


def test_escape_gives_up_a_paste_and_leaves_the_table_as_it_was(app):
    checker = app.go("checker")
    paste(app, "Badugi\nAc 2d 3h 4s\n5c 6d 7h 8s")
    before = checker.entry
    paste(app, PROSE)
    app.press(Key.Key_Space, Key.Key_Escape)
    assert app.window.current is checker and checker.entry == before
    assert "Seat 1 wins" in app.text() and "tonight" not in app.text()


def test_a_click_drops_a_run_or_brings_it_back_and_its_tag_lists_the_seats(app):
    checker = app.go("checker")
    paste(app, PROSE)
    click_on(checker.look, "97654")
    assert "Dropped ▾  97654" in shown(app)
    click_on(checker.look, "97654")
    assert "Seat 1 ▾  97654" in shown(app)
    click_on(checker.look, "87654")
    click_on(checker.look, "Seat 3")
    menu = QApplication.activePopupWidget()
    assert [item.text() for item in menu.actions()][:2] == ["Seat 1: Al", "Seat 2: Bo"]
    click(menu, at=menu.actionGeometry(menu.actions()[1]).center())
    click(checker.look, "Rule on these")
    assert [(seat.name, seat.cards) for seat in checker.entry.seats] == [("Al", "9 7 6 5 4"), ("Bo", "7 6 5 4 3")]


def test_a_repeated_card_is_shown_and_mended_before_the_ruling(app):
    checker = app.go("checker")
    paste(app, "In badugi Al had Ac 2d 3h 9s and Bo had Ac 5d 6h 7s")
    assert "Ac appears twice" in app.text()
    field = checker.look.form.cards[2]
    field.setFocus()
    app.press(Key.Key_Home, Key.Key_Delete, "4")
    assert "appears twice" not in app.text()
    app.press(Key.Key_Return)
    assert "Bo wins the pot." in app.text()


def test_a_number_changes_a_seat_and_undo_takes_it_back(app):
    app.go("checker")
    paste(app, PROSE)
    app.press("9")
    assert "Seat 4 ▾  97654" in shown(app)
    app.press("z", modifier=CTRL)
    assert "Seat 1 ▾  97654" in shown(app)


def test_a_held_enter_does_not_rule_on_prose_typed_in_a_field(app):
    checker = app.go("checker")
    QTest.keyClicks(checker.form.cards[1], "Al had 97654 and Bo had 87654")
    checker.form.cards[1].setFocus()
    app.press(Key.Key_Return)
    held = QKeyEvent(QEvent.Type.KeyPress, Key.Key_Return, Qt.KeyboardModifier.NoModifier, "\r", True)
    QApplication.sendEvent(QApplication.focusWidget(), held)
    assert "Are these the hands?" in app.text()


def test_any_seat_is_removed_and_one_hand_pasted_in_a_field_fills_only_that_seat(app):
    checker = app.go("checker")
    paste(app, "Razz\nAl: 76543\nBo: 97654\nCy: 8632A")
    app.press(Key.Key_Return)
    click(checker, "Remove seat 1")
    assert "no suits yet" not in app.text()
    assert "Cy has the best low" in app.text() and not checker.form.cards[3].isVisible()
    checker.form.cards[1].setFocus()
    paste(app, "Di had a wheel")
    app.press(Key.Key_Return)
    assert "Di has the best low" in app.text() and checker.form.names[2].text() == "Cy"


def test_tab_goes_through_the_seats_in_order_when_a_paste_has_added_one(app):
    checker = app.go("checker")
    paste(app, "Razz\nAl: 76543\nBo: 97654\nCy: 8632A")
    app.press(Key.Key_Return)
    checker.form.removers[2].setFocus()
    app.press(Key.Key_Tab)
    assert checker.form.names[3].hasFocus()
    app.press(*[Key.Key_Tab] * 5)
    assert checker.form.more.hasFocus()


def test_the_smallest_chip_is_asked_for_once_there_are_chips(app):
    checker = app.go("checker")
    paste(app, "Razz\nAs 2s 3s 4s 5s Kd Qc\nAh 2d 3c 4d 5h Td Jd\nKc Kh Ks Qd Qh Qs Jc")
    assert not checker.form.chip.isVisible()
    checker.form.chips[1].setFocus()
    app.press(*["2", "5", Qt.Key.Key_Return] * 3)
    QTest.keyClicks(checker.form.chip, "25")
    assert checker.form.chip.isVisible() and "50 to seat 1 and 25 to seat 2." in app.text()


def test_a_typo_in_the_chips_while_the_payout_is_on_the_table_hides_no_ruling(app):
    checker = app.go("checker")
    paste(app, "Razz\nAs 2s 3s 4s 5s Kd Qc\nKc Kh Ks Qd Qh Qs Jc")
    checker.form.chips[1].setFocus()
    app.press(*["2", "0", Qt.Key.Key_Return] * 2)
    payout = [ruling.title for ruling in checker.rulings].index("Payout")
    checker.verdict.anchorClicked.emit(QUrl(f"view/{payout}/0"))
    assert checker.current_question().ask == "payout"
    QTest.keyClicks(checker.form.chips[1], "x")
    assert checker.current_question().ask == "showdown" and "Settle a hand" not in app.text()


def test_unfinished_hands_get_what_they_hold_now_their_outs_as_cards_and_their_shares(app):
    checker = app.go("checker")
    choose(checker.form.game, "Badugi")
    QTest.keyClicks(checker.form.cards[1], "Ac 2d 3h")
    QTest.keyClicks(checker.form.cards[2], "9s 8h 7d 6c")
    assert "working out the odds" in app.text()
    app.qtbot.waitUntil(lambda: "Seat 1: 11% of the pot." in app.text())  # Five spades, of 45 cards.
    assert "Badugi now three-card 3-2-A. 5 outs:" in app.text().replace("\N{WORD JOINER}", "")
    assert checker.verdict.toHtml().count("<img") == 5 and "eight of spades" in checker.verdict.accessibleDescription()
    QTest.keyClicks(checker.form.cards[1], " Ks")
    assert "Seat 2 wins" in app.text() and "outs" not in app.text()


def test_the_odds_play_out_as_many_draws_as_are_chosen(app):
    checker = app.go("checker")
    choose(checker.form.game, "Badugi")
    assert not checker.form.draws_left.isVisible()
    QTest.keyClicks(checker.form.cards[1], "Ac 2d 3h")
    QTest.keyClicks(checker.form.cards[2], "Ks Qh Jd Tc")
    app.qtbot.waitUntil(lambda: "With one draw to come, seat 2 has 80% of the pot." in app.text())  # 9 outs of 45.
    choose(checker.form.draws_left, "Two draws to come")
    app.qtbot.waitUntil(lambda: "With two draws to come, seat 2 has about 64% of the pot." in app.text())
    assert "a pat hand stays pat" in app.text()


def test_a_house_rule_that_is_changed_in_settings_reaches_the_hand_in_the_checker(app):
    app.go("checker").load(ACE_TRAP)
    assert "Seat 2 scoops." in app.text()
    app.go("settings")
    app.services.preferences.set(house={"badeucey-ace": "low", "razzdeucey-ace": "low"})
    app.go("checker")
    assert "seat 1 wins the badugi" in app.text()
