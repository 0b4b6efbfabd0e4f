"""The checker, by keys and clicks."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.ui.driver import (
    CTRL,
    button,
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
    choose_in_menu(
        button(app.window.current, "Share"),
        "Add to the set",
    )
    assert app.window.current.document.questions[0].seats == ACE_TRAP.seats
