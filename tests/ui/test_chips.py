"""Chips in the window: counting bets, splitting stacks, and amounts in the audition."""

from types import SimpleNamespace

import pytest
from PySide6.QtGui import QAccessible

from tests.ui.driver import KEYPAD, Key, click, settle
from trainer.engine.rules.chips import Stack
from trainer.formats.questions import read_question
from trainer.quiz.model.search import finish
from trainer.quiz.scenes import scene_of, views_of
from trainer.quiz.wording.questions import prompt
from trainer.study.rounds.round import Listed
from trainer.ui.printing.documents import audition_result

LIMIT = {"small": 20, "big": 40}
# Seat 1 has the better low, and the badugis tie. The pot is 340, so seat 1 gets 255 and seat 2 gets 85.
QUARTERED = read_question(
    {
        "game": "badacey",
        "ask": "payout",
        "seats": ["Ac 2d 3h 4s 5d", "Ad 2h 3s 4c 9d", "5h 7d 8h 9s Kc", ""],
        "out": [4],
        "put_in": [100, 100, 100, 40],
        "stakes": LIMIT,
        "chip": 5,
        "swept": True,
    }
)


def split(app):
    dealing = Listed("Test", [QUARTERED])
    dealing.reads_chips = True
    app.window.play(dealing)
    app.wait()


def test_a_pot_is_quartered_from_its_stacks_on_the_number_pad(launch):
    app = launch(words=True)
    split(app)
    app.press("3", Key.Key_Enter, "/", "+", modifier=KEYPAD)
    assert "Left: 3 stacks of twenty, 1 stack of five and 3 chips of 5." in app.text()
    assert "340" not in app.text() + app.player.table.accessibleName() and not app.player.table.overlay.figures
    app.press("2", Key.Key_Backspace, "-", Key.Key_Backspace, *"11-2221-", modifier=KEYPAD)
    assert "Left: 8 chips of 5. Seat 1 has 2 stacks of twenty and 1 stack of five." in app.player.answering.status()
    app.press(*"22*1", Key.Key_Enter, modifier=KEYPAD)
    assert app.player.feedback.verdict.correct


def test_a_pot_is_quartered_from_its_stacks_by_the_mouse(app):
    split(app)
    seats = app.player.table.seats
    panel = app.player.panel
    for step in (3, "Next part", 1, 1, "Break", "Undo", "Break", 2, 2, 2, 1, "Break", 2, 2, "Take all", 1, "Answer"):
        if isinstance(step, int):
            click(seats[step - 1])
        else:
            click(panel, step)
    assert app.player.feedback.verdict.correct


def test_the_drill_keeps_its_total_and_its_key_for_a_quarter(app):
    app.ask(QUARTERED)
    app.press("3", Key.Key_Enter)
    assert "340 left to pay" in app.text()
    app.press(*"///21", Key.Key_Enter)
    assert app.player.feedback.verdict.correct


def test_a_capped_big_bet_can_be_counted_at_eight_seats(app):
    app.window.resize(1280, 720)
    boards = [f"{rank}c {rank}d {rank}h" for rank in "23456789"]
    actions = ["1 bet", "2 raise", "3 raise", "4 raise", "5 raise", "6 all-in 199", "7 call"]
    stakes = LIMIT | {"bring_in": 5}
    app.ask(read_question({"game": "razz", "ask": "to-call", "seats": boards, "stakes": stakes, "actions": actions}))
    table = app.player.table
    assert table.scene.seats[4].lying(table.scene.rack) == {Stack(5, 8): 5}
    assert table.can_count(table.scene)


def test_an_oversized_chip_is_one_chip_until_it_is_changed_for_a_call():
    line = {"game": "badugi", "ask": "irregularity", "seats": ["", "", ""], "draws": 1, "stakes": LIMIT}
    question = read_question(line | {"actions": ["1 bet"], "incident": {"what": "oversized-chip", "seat": 2}})
    scene = scene_of(question)
    assert [seat.lying(scene.rack) for seat in scene.seats] == [{Stack(5, 4): 1}, {Stack(100): 1}, {}]
    assert views_of(question, {})[0].scene.seats[1].lying(scene.rack) == {Stack(5, 4): 1}


def test_the_side_pot_question_names_no_pot_since_one_may_be_open_already():
    line = {"game": "badugi", "ask": "side-pot", "seats": [""] * 4, "draws": 2, "all_in": [1, 2]}
    question = read_question(line | {"put_in": [0, 15, 40, 40], "answer": 50})
    assert prompt(question).endswith("goes on the side, where seat 2 cannot win it?")


def audition_at_a_bet(app):
    click(app.go("dealer"), "Start the audition")
    app.wait()
    app.press(Key.Key_Return)
    while not (app.wait().ask in ("to-call", "raise-to", "side-pot") and len(app.player.table.scene.seats) > 4):
        app.play_one()
    return app.window.table.round


def test_an_audition_offers_no_amounts_until_the_window_is_too_small_and_then_says_so(launch):
    app = launch(words=True)
    app.window.resize(1280, 720)
    audition = audition_at_a_bet(app)
    app.press("w")
    assert app.services.preferences.settings.words and not audition.remarks
    assert not app.player.table.overlay.figures and app.player.panel.words.isHidden()
    app.window.resize(800, 520)
    settle()
    assert app.player.table.overlay.figures and not app.player.panel.words.isHidden()
    app.window.resize(1280, 720)
    settle()
    assert not app.player.table.overlay.figures
    app.play_out()
    assert "Amounts were written out in 1 question," in app.text()
    pieces = []
    paper = SimpleNamespace(add=lambda *added, **_: pieces.extend(added))
    finish(audition_result(audition, "Learner", app.services.coach.now()).write(paper))
    assert "Amounts were written out in 1 question," in repr(pieces)


@pytest.mark.parametrize("has_a_reader", [True, False])
def test_the_result_says_when_a_screen_reader_had_the_amounts(app, monkeypatch, has_a_reader):
    monkeypatch.setattr(QAccessible, "isActive", lambda: has_a_reader)
    app.window.resize(1280, 720)
    audition = audition_at_a_bet(app)
    assert app.player.panel.words.isHidden() != has_a_reader
    app.play_one()
    assert bool(audition.remarks) == has_a_reader
