"""The line-up on the felt, and the controls under an explanation."""

from itertools import combinations
from random import Random

import pytest
from PySide6.QtCore import QRectF, QSizeF

from tests.support import changed, graded, question, tempted, trap
from tests.ui.driver import Key, click
from tests.ui.test_table import ACE_TRAP
from trainer.engine.cards import DECK, write_cards
from trainer.quiz.grading.verdict import grade, ruled
from trainer.study.sitting.feedback import Feedback
from trainer.ui.drawing.cards import INDEX_SHARE
from trainer.ui.drawing.layout import around_table
from trainer.ui.drawing.seats import _marker_pill

TIE = question("badugi", "showdown", "8c 5d 3h 2s", "8d 5c 3s 2h")


def verdicts():
    for seats in range(2, 9):
        for pitfall in ("suits-ignored", "straight-ignored"):
            asked = trap("razzdeucey", "showdown", seats, pitfall)
            yield changed(grade(asked, tempted(asked, pitfall)), sure=True)
    deck = Random(1).sample(DECK, 50)
    yield ruled(question("badeucey", "showdown", *(write_cards(deck[n : n + 5]) for n in range(0, 50, 5))))
    yield graded(question("razzdugi", "pick", "3h 3c 6h 2d As Kd Ks", half="badugi"), "3h 2d As")


def test_a_line_up_covers_no_seat_and_none_of_its_own_indexes(qapp):
    for scene in (Feedback(verdict).scene for verdict in verdicts()):
        for width, height, em in ((580, 560, 14), (510, 520, 28), (1480, 980, 23)):
            layout = around_table(scene, QSizeF(width, height), em)
            panel = layout.grid.panel
            assert QRectF(0, 0, width, height).contains(panel.united(layout.middle))
            assert not any(cell.intersects(panel) or cell.intersects(layout.middle) for cell in layout.cells)
            cards = [card for row in layout.grid.rows for card in row.cards]
            assert all(panel.contains(card) and card.width() >= 20 for card in cards)
            for under, over in combinations(cards, 2):
                assert not over.intersects(under.adjusted(0, 0, -under.width() * (1 - INDEX_SHARE), 0))


def test_rule_numbers_wait_behind_more(app):
    app.ask(TIE, ACE_TRAP)
    app.press("2", Key.Key_Return, Key.Key_Escape)
    assert "suits never decide" in app.text() and "WSOP" not in app.text()
    app.press("m")
    assert "WSOP 150" in app.text()
    click(app.player.panel, "Less")
    assert "WSOP" not in app.text()
    app.press(Key.Key_Return)
    app.wait()
    app.press("2", "1", Key.Key_Return, Key.Key_Escape)
    assert "Or it could be" not in app.text()
    app.press("m")
    assert "The look-alike game" in app.text()


@pytest.mark.parametrize(("zoom", "keys", "offered"), [(100, "2", True), (200, "2", True), (100, "1+2", False)])
def test_a_named_cause_can_be_denied_in_any_window(launch, qtbot, zoom, keys, offered):
    app = launch(zoom=zoom)
    app.ask(TIE)
    app.press(*keys, Key.Key_Return, Key.Key_Escape)
    page = app.player.panel.verdict
    assert (page.deny.isVisible() or "it (N)" in app.text()) == offered
    if page.deny.isVisible():
        with qtbot.waitSignal(page.denied):
            click(page.deny)


def test_with_motion_the_line_up_comes_to_rest_where_it_lies_without(launch, qtbot):
    pictures = []
    for motion in (False, True):
        app = launch(motion=motion)
        app.ask(asked := trap("razzdeucey", "showdown", 3, "ace-trap"))
        app.press(*(str(seat) for (seat,) in tempted(asked, "ace-trap").values()), Key.Key_Return, Key.Key_Escape)
        pictures.append(app.player.table.grab().toImage())
    qtbot.waitUntil(lambda: app.player.table.grab().toImage() == pictures[0])
    assert pictures[0] != pictures[1]


@pytest.mark.parametrize("zoom", [100, 200])
def test_more_is_not_offered_where_it_would_add_nothing(launch, zoom):
    app = launch(zoom=zoom)
    app.ask(question("razz", "name-hand", "2c 3d 8h", half="low"))
    app.press("8", "3", "2", Key.Key_Return)
    before = app.text()
    assert "Right" in before and "More" not in before
    app.press("m")
    assert app.text() == before


def test_a_winner_named_in_a_missed_tie_is_ticked_and_said_to_be_tied():
    markers = Feedback(graded(TIE, [2])).overlay().markers
    pills = [_marker_pill(markers[seat][0]) for seat in (1, 2)]
    assert [(pill.text, pill.emblem) for pill in pills] == [("Winner", "star"), ("Winner, tied", "tick")]
