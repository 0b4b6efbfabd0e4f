"""Presenting an evening."""

import re
from random import Random

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from tests.support import one_of_each_kind
from tests.ui.driver import (
    Key,
    choose,
    click,
    in_dialogs,
    pressing,
    settle,
    shown_text,
    typing,
)
from tests.ui.test_table import ACE_TRAP
from trainer.formats.codes import open_code
from trainer.quiz.kinds import DRILLS
from trainer.quiz.model.search import finish
from trainer.study.group.evening import Evening
from trainer.study.group.slide import Stage
from trainer.ui.screens.group.presenting.displays import Displays
from trainer.ui.screens.group.presenting.presenter import Presentation


def test_teams_past_the_limits_keep_the_dialog_open_and_nine_can_score(app):
    group = app.go("group")
    group.add([ACE_TRAP])

    def try_each(dialog):
        for teams, fault in ((",".join("ABCDEFGHIJ"), "10 teams"), ("A, " + "x" * 41, "41 characters")):
            typing(teams)(dialog)
            assert dialog.isVisible() and fault in shown_text(dialog)
        typing(",".join("ABCDEFGHI"))(dialog)

    in_dialogs(try_each)
    click(group, "Present")
    QTest.keyClicks(group.hosting.presentation.room, "99")
    assert "H: 0. I: 2" in said(group.hosting.presentation.room)
    group.hosting.presentation.close()
    in_dialogs(pressing("Start"))
    click(group, "Present")
    assert "1 of 1" in said(group.hosting.presentation.room) and "I: 2" in said(group.hosting.presentation.room)
    group.hosting.presentation.close()


def test_presenting_again_keeps_the_scores_and_the_end_ranks_the_teams(app):
    group = app.go("group")
    group.add([ACE_TRAP])

    def reopen(dialog):
        choose(dialog.start, dialog.start.itemText(1))
        click(dialog, "Start")

    for step, keys in ((typing("Hearts, Spades"), "22"), (reopen, "1")):
        in_dialogs(step)
        click(group, "Present")
        room = group.hosting.presentation.room
        QTest.keyClicks(room, keys)
        QTest.keyClick(room, Key.Key_Escape)
        ending = said(room).split()
        group.hosting.presentation.close()
    assert " ".join(ending).startswith("THE SCORES 1 Spades 2 2 Hearts 1")


def present(app, questions, two_screens):
    group, display = app.go("group"), app.window.screen()
    evening = Evening(questions, ["Hearts"], Random(1))
    evening.seconds = 60
    return Presentation(group, evening, Displays(display, display if two_screens else None))


def said(wall):
    return " ".join(widget.accessibleName() for widget in wall.findChildren(QWidget) if widget.isVisible())


def test_the_room_never_sees_the_answer_or_the_note_before_the_leader_reveals_them(app):
    show = present(app, [ACE_TRAP], two_screens=True)

    def keys(*pressed):
        for key in pressed:
            QTest.keyClick(show.leader, key)
        settle()

    for step in ([], [Key.Key_PageDown, *[Key.Key_Down] * 3, "1", "2"], [Key.Key_PageDown], [Key.Key_PageDown]):
        keys(*step)
        assert "<b>Mind</b>" in said(show.leader) and "Q-10-9-8" in said(show.leader)
        assert not re.search("Mind|Q-10-9-8|10-9-8|wins\\.|ace trap", said(show.room))
    keys(Key.Key_PageDown)
    assert "K-J-10-9-8" in said(show.room) and not re.search("Mind|Q-10-9-8", said(show.room))
    keys(Key.Key_PageDown, "1")
    assert all(words in said(show.room) for words in ("Q-10-9-8", "The ace trap", "<b>Mind</b>"))
    assert "Hearts: 1" in said(show.room)
    keys("b")
    assert not said(show.room).strip()
    keys(Key.Key_PageDown, "t")
    app.qtbot.waitUntil(lambda: "2 of 2" in said(show.room))
    keys(Key.Key_Escape)
    app.qtbot.waitUntil(lambda: bool(show.code))
    assert "The ace trap: 12 votes" in said(show.room) and show.code in said(show.room)
    assert len(finish(open_code(show.code))) == 10
    keys(Key.Key_Escape)
    assert app.services.store.database.read("SELECT count(*) FROM answers") == [(0,)]


def test_a_clicker_alone_takes_every_kind_of_question_to_the_end(app):
    group = app.go("group")
    group.add(one_of_each_kind())
    in_dialogs(pressing("Start"))
    click(group, "Present")
    show = group.hosting.presentation
    assert "Would catch" not in shown_text(group)
    assert show.room.isFullScreen() and show.leader is None
    for _ in range(5 * len(DRILLS)):
        QTest.keyClick(show.room, Key.Key_PageDown)
    app.qtbot.waitUntil(lambda: bool(show.code))
    show.close()


def test_enter_ends_a_count_and_u_takes_back_a_point(app):
    show = present(app, [ACE_TRAP], two_screens=False)
    for key in ("1", "1", "u", Key.Key_Return, "1", "2", Key.Key_Return, "3", Key.Key_Return, Key.Key_Return):
        QTest.keyClick(show.room, key)
    assert show.evening.slide.counts[Stage.COUNT] == {0: 12, 1: 3} and show.evening.slide.stage is Stage.DISCUSS
    assert "Hearts: 1" in said(show.room)
    show.close()


def test_an_ended_evening_is_offered_but_is_not_the_default_and_opens_no_room(app):
    def look(dialog):
        assert dialog.start.currentText() == "Start at the first question" and not dialog.phones.value
        assert "This ends" not in shown_text(dialog)
        assert dialog.start.itemText(dialog.start.count() - 1).startswith("Reopen the evening")
        click(dialog, "Cancel")

    (group := app.go("group")).add([ACE_TRAP])
    in_dialogs(pressing("Start"))
    click(group, "Present")
    show = group.hosting.presentation
    show.evening.door.address = "127.0.0.1"
    for _ in range(2):
        QTest.keyClick(show.room, Key.Key_Escape)
    in_dialogs(look)
    click(group, "Present")


def test_set_up_says_when_it_would_end_the_last_evening(app):
    def look(dialog):
        assert "This ends" not in shown_text(dialog)
        choose(dialog.start, "Start at the first question")
        assert "This ends the evening" in shown_text(dialog) and "Hearts 1" in shown_text(dialog)
        click(dialog, "Cancel")

    (group := app.go("group")).add([ACE_TRAP])
    in_dialogs(typing("Hearts"))
    click(group, "Present")
    QTest.keyClick(group.hosting.presentation.room, "1")
    group.hosting.presentation.close()
    in_dialogs(look)
    click(group, "Present")
