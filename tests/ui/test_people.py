"""Putting teams right under People, and what the wall shows of a vote."""

from random import Random

import pytest
from PySide6.QtTest import QTest

from tests.study.test_scoring import ACE_TRAP, evening_of, three_teams, vote
from tests.support import question
from tests.ui.driver import Key, choose_in_menu, click, in_dialogs, pressing, shown_text, typing
from tests.ui.test_wall import said
from trainer.storage.evenings import last_evening
from trainer.study.group.evening import Evening
from trainer.ui.screens.group.presenting.displays import Displays
from trainer.ui.screens.group.presenting.presenter import Presentation
from trainer.ui.widgets.controls import Button

FIRST_TWO_TIE = question("razz", "showdown", "Ac 2c 3c 4c 5c Kd Kh", "Ad 2d 3d 4d 5d Qd Qh", "6h 7h 8h 9h Th Js Jd")


@pytest.fixture
def present(app):
    shows = []

    def put_up(evening):
        shows.append(Presentation(app.go("group"), evening, Displays(app.window.screen())))
        return shows[-1].room

    yield put_up
    for show in shows:
        show.close()


def pick(rows, place):
    click(rows.viewport(), at=rows.visualItemRect(rows.item(place)).center())


def menu(dialog, words):
    return next(button for button in dialog.findChildren(Button) if button.words == words)


def test_the_leader_renames_merges_and_removes_teams_and_moves_a_person(app, present):
    def put_right(dialog):
        pick(dialog.teams, 1)
        in_dialogs(typing("reds"), after=dialog)
        click(dialog, "Rename…")
        assert "merge the two" in shown_text(dialog)
        in_dialogs(pressing("Merge"), after=dialog)
        choose_in_menu(menu(dialog, "Merge into"), "Reds")
        assert "Reds: 3. Blues: 3" in said(wall)
        pick(dialog.teams, 0)
        in_dialogs(typing("<b>R&B"), after=dialog)
        click(dialog, "Rename…")
        pick(dialog.people, 0)
        choose_in_menu(menu(dialog, "Move to"), "No team")
        pick(dialog.people, 1)
        in_dialogs(typing("Greens"), after=dialog)
        choose_in_menu(menu(dialog, "Move to"), "A new team")
        pick(dialog.teams, 1)
        in_dialogs(pressing("Disband"), after=dialog)
        click(dialog, "Disband…")
        assert [dialog.people.item(place).text() for place in range(3)] == ["a", "b · Greens", "c"]
        click(dialog, "Close")

    wall = present(three_teams())
    in_dialogs(put_right)
    QTest.keyClick(wall, "p")
    assert "<b>R&B: 3. Greens: 0" in said(wall)
    assert last_evening(app.services.store.database, Random(1)).scores() == [("<b>R&B", 3), ("Greens", 0)]


def test_only_the_right_tie_is_ticked_and_hands_for_some_tie_are_not_marked(present):
    evening = Evening([FIRST_TWO_TIE], [], Random(1))
    for name in "abcd":
        evening.join(name, name)
    vote(evening, a="0.1", b="0.2", c="0.2", d="0.1.2")
    evening.forward()
    evening.count(3, 5)
    wall = present(evening)
    QTest.keyClick(wall, "r")
    shown = " ".join(wall.words.plain.split())
    assert "✓ Seats 1 and 2 1" in shown and shown.count("✓") == 1
    assert "Seats 1 and 3 2" in shown and "? A tie (not marked) 5" in shown


def test_g_waits_for_the_whole_answer_and_the_wall_then_says_which_game_it_shows(present):
    wall = present(evening_of(a="Reds"))
    for key in ("g", "r", "g", Key.Key_PageDown):
        assert not wall.buttons["Other game"].isVisible()
        QTest.keyClick(wall, key)
        assert wall.table.scene.title == ACE_TRAP.game.name
    click(wall, "Other game (G)")
    assert "IF THIS WERE RAZZDUGI" in said(wall)
