"""The checker, by keys and clicks."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.ui.driver import (
    CTRL,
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


def test_a_paste_shows_its_game_its_names_and_what_it_ignored_and_the_ruling_is_copied(app):
    checker = app.go("checker")
    paste(app, "2-7 Razz <b>tonight\nAl: 9h 7d 6c 5s 4h Kd Kc (he called it 7-6-5-4-2)\nBo: 8c 7s 6h 5d 2s Qd Qc")
    assert "The text names 2-7 Razz. Ignored: “7-6-5-4-2” (spoken of, not shown), “b>tonight”" in app.text()
    assert checker.headline.text() == "Bo wins the pot."
    QTest.keyClicks(checker.form.names[2], " <i>")
    assert "Bo <i> wins the pot." in checker.verdict.toPlainText() and "7-6-5-4-2" in app.text()
    assert "Bo <i>" in checker.table.seats[1].accessibleName() + checker.table.seats[1].accessibleDescription()
    click(checker, "Copy ruling")
    assert "Bo <i>: 8♣ 7♠ 6♥ 5♦ 2♠ Q♦ Q♣\nBo <i> wins the pot." in QApplication.clipboard().text()
    assert "The ruling is copied" in app.text()
    paste(app, "Cy had an 86")
    assert "The ruling is copied" not in app.text()
    QApplication.clipboard().clear()


def test_a_refused_paste_says_why_and_leaves_the_hand(app):
    checker = app.go("checker")
    paste(app, "Razz: Al had 97654, Bo had 87654")
    paste(app, "Cy had an 86 and Di had an 87")
    assert '"86" is not enough to rule on' in app.text() and not checker.headline.isVisible()
    assert checker.form.cards[2].text() == "8 7 6 5 4"
    QTest.keyClicks(checker.form.names[2], "b")
    assert "not enough" not in app.text() and "Bob has the best low" in app.text()


def test_any_seat_is_removed_and_one_hand_pasted_in_a_field_fills_only_that_seat(app):
    checker = app.go("checker")
    paste(app, "Razz\nAl: 76543\nBo: 97654\nCy: 8632A")
    click(checker, "Remove seat 1")
    assert "Cy has the best low" in app.text() and not checker.form.cards[3].isVisible()
    checker.form.cards[1].setFocus()
    paste(app, "Di had a wheel")
    assert "Di has the best low" in app.text() and checker.form.names[2].text() == "Cy"


def test_the_smallest_chip_is_asked_for_once_there_are_chips(app):
    checker = app.go("checker")
    paste(app, "Razz\nAs 2s 3s 4s 5s Kd Qc\nAh 2d 3c 4d 5h Td Jd\nKc Kh Ks Qd Qh Qs Jc")
    assert not checker.form.chip.isVisible()
    checker.form.chips[1].setFocus()
    app.press(*["2", "5", Qt.Key.Key_Return] * 3)
    QTest.keyClicks(checker.form.chip, "25")
    assert checker.form.chip.isVisible() and "50 to seat 1 and 25 to seat 2." in app.text()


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
