"""The dealer's table in the window: chips, draws, announcing, and noticing mistakes."""

from random import Random

import pytest
from PySide6.QtWidgets import QComboBox

from tests.ui.driver import CTRL, KEYPAD, Key, choose, click, in_dialogs, pressing, shown_text, typing
from trainer.formats.questions import read_question
from trainer.quiz.play.excerpts import Excerpt
from trainer.quiz.play.mistakes.betting import ExtraRaise, ShortCall
from trainer.quiz.play.mistakes.burns import DoubleBurn
from trainer.quiz.play.tables import TABLE_KINDS, Recipe, run_hand
from trainer.ui.screens.play import view

RAISED = {"seats": ["", "", ""], "draws": 1, "stakes": {"small": 20, "big": 40}, "actions": ["1 bet", "2 raise"]}
DRAW = read_question(
    {"game": "badugi", "ask": "take-discards", "seats": ["", "", ""], "button": 2, "thrown": [1, 0, 2]}
)
HANDS = ["Ac 2d 3h 4s 5d", "2c 3d 4h 6s 5c", "5h 7d 8h 9s Kc"]
SWEPT = read_question({"game": "badacey", "ask": "payout", "seats": HANDS, "put_in": [20, 100, 100], "swept": True})


def picker(screen, name):
    return next(c for c in screen.findChildren(QComboBox) if c.isVisible() and c.accessibleName() == name)


def test_a_bet_is_read_from_its_chips_until_words_are_asked_for(app):
    app.ask(read_question({"game": "badugi", "ask": "to-call", **RAISED}))
    table = app.player.table
    assert [seat.chips for seat in table.scene.seats] == [20, 40, 0] and not table.overlay.figures
    assert "seat 2 raises" not in app.text() and "seat 2 raises" in app.player.accessibleDescription()
    app.press("w")
    assert "Seat 1 bets and seat 2 raises." in app.text() and table.overlay.figures
    for chip in ("+25", "+5", "+5", "+5"):
        click(app.player.panel.pad, chip)
    click(app.player.panel.main)
    assert app.player.feedback.verdict.correct


@pytest.mark.parametrize(
    ("keys", "told"),
    [
        ("310331", "Right"),
        ("033311", "Right"),  # Seat by seat, as the WSOP's dealers push and pull.
        ("31331", "burn"),
        ("3103311", "seat 1 is due one, and got 2"),
        ("130133", "button"),
    ],
)
def test_a_draw_is_dealt_on_the_number_pad(app, keys, told):
    app.ask(DRAW)
    app.press(*keys, Key.Key_Enter, modifier=KEYPAD)
    if app.player.sitting.follow_up:
        app.press(Key.Key_Escape)
    assert told.lower() in app.text().lower() and app.player.feedback.verdict.correct == (told == "Right")


@pytest.mark.parametrize(
    ("line", "keys"),
    [
        ({"game": "razz", "ask": "call-bring-in", "seats": ["Kc", "Ks", "Ah"]}, "ks"),
        ({"game": "razz", "ask": "call-bring-in", "seats": ["Kc", "Ks", "Ah"]}, "//"),
        ({"game": "razz", "ask": "call-board", "seats": ["8c 6d 2h", "4h 4s 3d"]}, "86\n4"),
        ({"game": "razz", "ask": "call-board", "seats": ["Jc 6d", "Kh 4s"]}, "0+6\n"),
        ({"game": "badeucey", "ask": "call-hand", "seats": ["8c 6d 4h 3s 2s"]}, "86\n86"),
    ],
)
def test_a_call_is_typed_as_it_is_spoken(app, line, keys):
    app.ask(read_question(line))
    app.press(*(Key.Key_Return if key == "\n" else key for key in f"{keys}\n"))
    assert app.player.feedback.verdict.correct


@pytest.mark.parametrize(("killed", "told"), [("3", "Right"), ("", "seat 3 wins nothing")])
def test_losing_hands_are_killed_before_the_pots_are_pushed(app, killed, told):
    app.ask(SWEPT)
    app.press(*killed, Key.Key_Enter, "2", "1", Key.Key_Enter, modifier=KEYPAD)
    assert told.lower() in app.text().lower()


def test_a_seat_that_folded_on_the_last_round_cannot_be_chosen(app):
    actions = ["1 bet", "2 fold", "3 call"]
    app.ask(read_question({"game": "badugi", "ask": "shows-first", **RAISED, "draws": 3, "actions": actions}))
    app.press("2")
    assert set(app.player.table.overlay.markers) == {1, 3} and app.player.answering.answer() is None


def test_the_picker_of_drills_has_only_those_that_the_games_have(launch):
    drills = picker(launch(games=["badugi"]).go("dealer"), "Drill")
    offered = [drills.itemText(place) for place in range(drills.count())]
    assert "Procedure: taking the discards" in offered and not [words for words in offered if "bring" in words]


def test_the_chosen_stakes_are_dealt(app):
    choose(picker(app.go("dealer"), "Stakes"), "Limit 200/400")
    choose(picker(app.window.current, "Drill"), "Betting: what it costs to call")
    click(app.window.current, "Start the drill")
    assert app.wait().stakes[:2] == (200, 400)


def watch(app, until):
    """Step through events, and answer rightly, until a pause is the one wanted."""
    while (question := app.wait()) or (app.player.pause and not until(app.player.pause)):
        app.play_one() if question else app.press(Key.Key_Return)


def test_a_mistake_is_stopped_pointed_at_and_ruled_on(launch, monkeypatch):
    always_with(monkeypatch, ShortCall, seed=1)
    monkeypatch.setattr("trainer.study.rounds.watching.HANDS", 2)
    app = launch(games=["razz"], mistakes=75)
    click(app.go("dealer"), "Run a hand")
    current = app.window.table.round
    watch(app, lambda pause: pause.can_stop)
    app.press(" ", "1")
    assert "Nothing is wrong at seat 1." in app.text()
    watch(app, lambda pause: pause.can_stop and current.running.trouble)
    seat = current.running.trouble.question.incident.seat
    app.press("0")
    click(app.player.table.seats[seat - 1])
    assert app.wait().incident.seat == seat and "What is the ruling?" in app.text()
    watch(app, lambda pause: False)
    assert "You caught 1 of" in app.text() and "with 1 false alarm." in app.text()


def always_with(monkeypatch, mistake, seed):
    """Every hand is the same one, with this mistake in it."""

    def same_hand(rng, mix, game, recipe, is_clean):
        recipe = Recipe(TABLE_KINDS["ordinary"], mistake, watched=True)
        running = yield from run_hand(Random(seed), mix, game, recipe)
        return Excerpt(running, start=0, length=99)

    monkeypatch.setattr("trainer.study.rounds.watching.find_excerpt", same_hand)


def test_a_mistake_is_named_only_after_the_ruling_with_what_the_ruling_did(launch, monkeypatch):
    always_with(monkeypatch, ExtraRaise, seed=1)
    app = launch(games=["badugi"], mistakes=75, words=False)
    click(app.go("dealer"), "Run a hand")
    current = app.window.table.round
    watch(app, lambda pause: pause.can_stop and current.running.trouble)
    app.press("0", str(current.running.trouble.question.incident.seat))
    app.wait()
    assert "past the cap" not in app.text() and "raised from" not in app.text()
    app.play_one()  # With its Enter from habit.
    assert "✓ Right" in app.text() and "You caught a raise past the cap." in app.text()
    assert "only calls, and whatever was bet over" in app.text()
    assert not app.player._event_timer.isActive()


@pytest.mark.parametrize("by_mouse", [True, False])
def test_a_wrong_burn_is_pointed_at_by_its_own_key_or_button(launch, monkeypatch, by_mouse):
    always_with(monkeypatch, DoubleBurn, seed=1)
    app = launch(games=["razz"], mistakes=75)
    click(app.go("dealer"), "Run a hand")
    watch(app, lambda pause: pause.can_stop and app.window.table.round.running.trouble)
    app.press(" ")
    click(app.player.panel.pause.burns) if by_mouse else app.press("9")
    assert app.wait().incident.mishap == "two-burns" and "stuck together" not in app.text()


def test_the_last_action_of_a_round_is_in_view_for_longer(launch, monkeypatch):
    always_with(monkeypatch, ShortCall, seed=1)
    app = launch(games=["razz"], mistakes=75)
    click(app.go("dealer"), "Run a hand")
    watch(app, lambda pause: pause.can_stop)
    usual = app.player._event_timer.interval()
    watch(app, lambda pause: pause.closes_the_round)
    assert app.player._event_timer.interval() > 2 * usual


@pytest.mark.parametrize("motion", [True, False])
def test_events_come_by_themselves_only_with_motion_on(launch, monkeypatch, motion):
    monkeypatch.setattr(view, "EVENT_MS", 5)
    app = launch(games=["badugi"], mistakes=25, motion=motion)
    click(app.go("dealer"), "Run a hand")
    watch(app, lambda pause: pause.can_stop)
    first = app.player.pause
    app.qtbot.waitUntil(lambda: app.player.pause is not first) if motion else app.qtbot.wait(60)
    assert (app.player.pause is first) != motion


@pytest.mark.parametrize("from_the_menu", [True, False])
def test_an_audition_is_repeated_by_its_code(app, from_the_menu):
    click(app.go("dealer"), "Start the audition")
    app.wait()
    code = app.window.table.round.code
    assert code in app.text() and "Rulebook: WSOP" in app.text()
    app.press(Key.Key_Return)
    first = app.wait()
    in_dialogs(typing(code))
    app.press("l", modifier=CTRL) if from_the_menu else click(app.go("dealer"), "Repeat one")
    app.activate()
    app.wait()
    app.press(Key.Key_Return)
    assert app.wait() == first


def test_going_to_another_screen_ends_an_audition_and_asks_first(app):
    click(app.go("dealer"), "Start the audition")
    app.wait()
    app.press(Key.Key_Return)
    app.wait()
    app.play_one()
    in_dialogs(pressing("Cancel"))
    assert app.go("learn") is app.window.table and app.window.table.round

    def leave(dialog):
        assert "answers so far stay in your progress" in shown_text(dialog)
        click(dialog, "Leave")

    in_dialogs(leave)
    assert app.go("checker") is not app.window.table and not app.window.table.round


def test_a_short_caller_who_has_since_folded_can_be_clicked(launch, monkeypatch):
    always_with(monkeypatch, ShortCall, seed=38)
    app = launch(games=["razz"], mistakes=75)

    def has_folded(pause):
        trouble = app.window.table.round.running.trouble
        return pause.can_stop and trouble and pause.scene.seats[min(trouble.seats) - 1].out

    click(app.go("dealer"), "Run a hand")
    watch(app, has_folded)
    (seat,) = app.window.table.round.running.trouble.seats
    app.press("0")
    click(app.player.table.seats[seat - 1])
    assert app.wait().incident.seat == seat and "short call" not in app.text()
