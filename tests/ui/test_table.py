"""Playing rounds at the table."""

import itertools
import sys

import pytest
from PySide6.QtCore import QEvent, QMimeData, QPointF, QRectF, QSizeF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from tests.support import EXAMPLES, SHARED, dealer, needs_shared, question, tempted, trap
from tests.ui.driver import CTRL, Key, choose_in_menu, click, settle
from trainer.engine.games import CORE_GAMES, GAMES
from trainer.quiz.dealing.request import Request
from trainer.quiz.grading.analysis import traps
from trainer.quiz.kinds import DRILLS, right_answer
from trainer.quiz.model.scene import Pile
from trainer.ui.app import report_errors_in
from trainer.ui.drawing.cards import INDEX_SHARE
from trainer.ui.drawing.layout import around_table
from trainer.ui.screens.play.beads import Bead

ACE_TRAP = question(
    "razzdeucey", "showdown", "Ac 2d 3h 4s 2c 3c 4c", "Ks Qh Jd Tc 9s 8d 8c", note="<b>Mind</b> & the ace"
)


def falls_for_it(asked):
    """Where a pitfall would answer "nobody", which a game with no qualifier has no key for, that part is right."""
    right = right_answer(asked)
    given = tempted(asked, traps(asked)[0]) if traps(asked) else right
    return {part: right[part] if reply == () else reply for part, reply in given.items()}


def test_free_practice_starts_on_a_showdown_with_no_other_screen_made(app):
    assert app.wait().ask == "showdown"
    assert list(app.window.screens.made) == ["practice"]


@pytest.mark.parametrize("by_mouse", [True, False], ids=["mouse", "keyboard"])
@pytest.mark.parametrize("game", [game.id for game in CORE_GAMES])
def test_a_whole_round_ends_with_the_score(launch, game, by_mouse):
    app = launch(games=[game])
    assert {asked.game.id for asked in app.play_out(by_mouse=by_mouse)} == {game}
    assert "10 / 10" in app.text() and "A clean round!" in app.text()


@pytest.mark.parametrize("game", ["razzdugi", "archie"])
def test_every_drill_can_be_answered_on_the_number_pad(app, game):
    dealers = [dealer(game, ask) for ask in DRILLS if not Request(GAMES[game], ask).refusal()]
    app.ask(*(each.deal().question for each in dealers for _ in range(2)))
    app.play_out()
    assert app.window.table.round.score == 2 * len(dealers)


def test_cards_and_choices_can_be_clicked(app):
    app.ask(trap("razzdeucey", "pick"), trap("razz", "irregularity"), trap("razzdugi", "plaque"))
    app.play_out(by_mouse=True)
    assert app.window.table.round.score == 3


def test_a_pot_is_built_and_quartered_with_the_mouse(app):
    seats = ("Ac 2d 3h 4s 5c", "Ad 2h 3d 4d 5d", "Kc Qd Jh Ts 9d")
    app.ask(question("badacey", "payout", *seats, put_in=[30, 30, 10]))
    table, pad = app.player.table, app.player.panel.pad
    for seat in (3, 1):
        click(table.seats[seat - 1])
    assert table.scene.pots == (Pile("Main pot", 30, False), Pile("Side pot", 40, True))
    for cut, seat in (("Quarter", 2), ("All", 3), ("Undo", 1), ("Quarter", 2), ("All", 1)):
        click(pad, cut)
        click(table.seats[seat - 1])
    click(app.player.panel.main)
    assert "Right: 53 to seat 1 and 17 to seat 2." in app.text()


def test_a_mistake_is_named_only_afterwards_and_shown_on_the_table(app):
    app.ask(ACE_TRAP)
    assert "ace trap" not in app.text().lower() and "Mind" not in app.text()
    app.press("2", "1", Key.Key_Return, Key.Key_Escape)
    assert app.text().index("Half right") < app.text().index("The ace trap") < app.text().index("An ace decides")
    assert ACE_TRAP.note in app.text()
    first, second = app.player.table.scene.seats
    assert (str(first.decider), str(second.decider), len(second.playing)) == ("Ac", "Qh", 4)
    assert [(caption.text, caption.wins) for caption in second.captions] == [("K-J-10-9-8", True), ("Q-10-9-8", True)]
    app.press(Key.Key_Left)
    assert len(app.player.table.scene.seats[1].playing) == 5
    app.press("g")
    assert app.player.table.scene.title == "Razzdugi" and "In Razzdugi" in app.text()


def test_a_held_key_never_answers_twice(app):
    app.ask(ACE_TRAP, ACE_TRAP)
    app.press("2", "2", Key.Key_Return)
    for target in (app.player, app.player.panel.main):
        for _ in range(5):
            QApplication.sendEvent(
                target, QKeyEvent(QEvent.Type.KeyPress, Key.Key_Return, Qt.KeyboardModifier.NoModifier, "\r", True)
            )
    assert app.player.feedback and len(app.window.table.round.results) == 1


def test_half_an_answer_is_not_graded(app):
    app.ask(ACE_TRAP)
    app.press("2", Key.Key_Return)
    assert "Choose a seat for Badugi" in app.text() and not app.window.table.round.results


def test_the_cheat_sheet_is_one_key_away_and_keeps_the_answer_so_far(app):
    app.ask(ACE_TRAP)
    app.press("2", "c")
    assert "Razzdeucey in 30 seconds" in app.text() and not app.player.panel.cheat.isVisible()
    app.press("c", "2", Key.Key_Return)
    assert app.player.panel.cheat.isVisible()
    assert app.window.table.round.results[0].verdict.correct and app.window.table.round.results[0].seconds is None


def test_an_answer_that_was_looked_up_earns_no_credit(app):
    app.ask(ACE_TRAP)
    app.press("k", Key.Key_Escape, "2", "2", Key.Key_Return)
    assert "does not count towards" in app.text() and app.services.store.masteries() == {}


def test_wrongly_built_pots_are_a_miss_even_when_the_totals_are_right(app):
    app.ask(question("badugi", "payout", "Ac 2d 3h 4s", "2c 3d 4h 6s", "5c 7d 8h 9s", put_in=[100, 100, 20]))
    app.press("1", "1", Key.Key_Return)
    assert "Not quite" in app.text() and "You built 220, but the pots are 60 and 160." in app.text()
    assert app.window.table.round.score == 0 and "a step on the way" in app.text() and "You said" not in app.text()


def test_the_chips_in_hand_can_be_cut_and_typed_over_from_their_field(app):
    app.ask(question("badacey", "payout", "Ac 2d 3h 4s 5c", "Ad 2h 3d 4d 5d", put_in=[22, 22]))
    click(field := app.player.panel.pad.field)
    app.press("/")
    assert field.text() == "22"
    app.press("1", "1", Key.Key_Return, "2")
    assert app.player.answering.paying.paid == (0, 11)


def test_the_halves_can_be_switched_after_a_verdict(app):
    app.ask(ACE_TRAP)
    app.press("2", "1", Key.Key_Return, Key.Key_Escape)
    assert not app.player.panel.verdict.views[0].visibleRegion().isEmpty()
    assert [marker.state.name for marker in app.player.table.overlay.markers[2]] == ["RIGHT", "MISSED"]


@pytest.mark.parametrize(
    ("answered", "length", "shown"),
    [(0, 10, (0, 10)), (20, 20, (20, 0)), (20, 45, (20, 0)), (21, 45, (1, 19)), (43, 45, (3, 2)), (23, None, (3, 1))],
)
def test_the_beads_show_the_stretch_that_a_round_has_reached(app, answered, length, shown):
    tally = app.player.panel.beads
    tally.show_beads([Bead.RIGHT] * answered, length)
    assert (tally.beads.count(Bead.RIGHT), tally.beads.count(Bead.TO_COME)) == shown


def test_the_misses_can_be_gone_over(launch):
    app = launch(length=5, pitfall="ace-trap")
    app.play_out(falls_for_it)
    missed = [result.deal.question for result in app.window.table.round.misses]
    click(app.window.table.summary, "Show")
    click(app.window.table.summary, "Go over the misses")
    assert missed and app.play_out() == missed
    assert app.services.store.queue(9) == []


def test_choices_are_made_in_the_menus_and_remembered(launch):
    app = launch()
    buttons = app.window.table.header.mixbar.buttons
    choose_in_menu(buttons["games"], "Razzdeucey")
    choose_in_menu(buttons["seats"], "8 seats")
    choose_in_menu(buttons["pitfall"], "Reading hands", "The overlooked flush")
    for each in (app, launch()):
        asked = each.wait()
        assert (asked.game.id, len(asked.seats), each.player.sitting.turn.deal.pitfall.id) == (
            "razzdeucey",
            8,
            "flush-ignored",
        )


def test_a_mix_that_cannot_be_dealt_says_why(launch):
    app = launch(games=["badugi"])
    choose_in_menu(app.window.table.header.mixbar.buttons["asks"], "Who brings in")
    assert "Badugi is a draw game" in app.text()


def test_time_counts_only_while_the_window_has_the_focus(app, qtbot):
    now = [0.0]
    app.window.table.visit.now = lambda: now[0]
    app.ask(ACE_TRAP, ACE_TRAP)
    now[0] += 3
    qtbot.addWidget(other := QWidget())
    with qtbot.waitActive(other):
        other.show()
        other.activateWindow()
    now[0] += 600
    app.activate()
    now[0] += 2
    app.press("2", "2", Key.Key_Return)
    app.services.preferences.set(timing=False)
    app.press(Key.Key_Return)
    app.play_out()
    assert [result.seconds for result in app.window.table.round.results] == [5, None]


def test_a_set_with_bad_lines_opens_with_the_good_ones_and_each_answer_is_stored(launch, tmp_path):
    path = tmp_path / "mine.jsonl"
    path.write_text("<b>oops</b>\n" + EXAMPLES.read_text())
    app = launch(path)
    app.qtbot.waitUntil(lambda: app.window.table.round.title == "mine.jsonl")
    assert "Opened 39 questions" in app.text() and "line 1: not valid JSON" in app.text()
    app.answer_by_keys(right_answer(app.wait()))
    assert app.services.store.database.read("SELECT mode, correct FROM answers") == [("set", 1)]


@needs_shared
def test_dropped_hand_histories_open_as_one_set(app):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path) for path in sorted((SHARED / "phh").glob("*.phh"))])
    app.window.dropEvent(
        QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    )
    app.qtbot.waitUntil(lambda: app.window.table.round.title == "13 files")
    assert "no-limit 2-7 single draw" in app.text()
    assert len(app.play_out()) == app.window.table.round.score == 30  # Six of the 36 are exact repeats.


def test_a_question_copies_as_text_and_as_a_picture(app):
    app.ask(ACE_TRAP)
    app.press("c", modifier=CTRL)
    assert "Seat 1: A♣ 2♦ 3♥ 4♠ 2♣ 3♣ 4♣" in QApplication.clipboard().text()
    app.press(Key.Key_C, modifier=CTRL | Qt.KeyboardModifier.ShiftModifier)
    assert QApplication.clipboard().image().width() == 1100
    QApplication.clipboard().clear()


@pytest.mark.parametrize("seats", range(2, 9))
@pytest.mark.parametrize(("size", "zoom"), [((1280, 720), 100), ((1024, 640), 200)])
def test_no_index_is_ever_covered(launch, seats, size, zoom):
    app = launch(zoom=zoom)
    app.window.resize(*size)
    app.ask(dealer("razzdeucey", "showdown", seats).deal().question)
    settle()
    table = app.player.table
    placing = around_table(table.scene, QSizeF(table.size()), app.services.preferences.em)
    assert placing.card_width >= (48 if zoom == 100 else 30)
    for one, other in itertools.combinations([*placing.cells, placing.middle], 2):
        assert not one.adjusted(1, 1, -1, -1).intersects(other)
    for seat in table.scene.seats:
        rects = placing.cards(seat.number, len(seat.spots))
        assert all(QRectF(table.rect()).contains(rect) for rect in rects)
        assert all(b.left() - a.left() >= INDEX_SHARE * a.width() for a, b in itertools.pairwise(rects))


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_exception_shows_a_message_and_leaves_a_log(app, home, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    report_errors_in(app.window)
    app.ask(ACE_TRAP)
    monkeypatch.setattr(app.player.panel, "show_verdict", lambda: 1 / 0)
    app.press("2", "2")
    click(app.player.panel.main)
    assert "Something unexpected went wrong" in app.text()
    assert "ZeroDivisionError" in (home / "errors.log").read_text()
    assert app.services.store.database.read("SELECT count(*) FROM answers") == [(1,)]


def test_a_disk_that_cannot_be_written_is_reported_while_practice_goes_on(launch, home):
    home.write_text("a file, where the folder should be")
    app = launch(length=5)
    assert "Progress cannot be saved" in app.text()
    assert len(app.play_out()) == 5
