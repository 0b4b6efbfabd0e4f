"""An unsaved set and an evening outlast the app."""

import json
import shutil
from pathlib import Path

import pytest
from PySide6.QtTest import QTest

from tests.support import EXAMPLES, lines
from tests.ui.driver import Key, choose, choose_in_menu, click, in_dialogs, pressing, settle, shown_text, typing
from tests.ui.test_table import ACE_TRAP
from tests.ui.test_wall import said

LINE = '{"game": "razz", "ask": "bring-in", "seats": ["Ks", "Ad"], "author": "Zoë"}\n'


@pytest.fixture
def autosaves(home):
    return lambda: sorted(home.glob("autosave/[0-9]*.jsonl"))


@pytest.fixture
def after_a_kill(launch, qtbot, autosaves):
    """Once these words are on the disk, a launch that finds just what is there and no lock on it."""

    def relaunch(words):
        qtbot.waitUntil(lambda: any(words in path.read_text() for path in autosaves()))
        for path in autosaves():
            path.rename(path.with_stem(f"{path.stem}00"))
        app = launch(practising=False)
        settle()
        return app

    return relaunch


def opened(app, path):
    group = app.go("group")
    app.window.open_files([path])
    app.qtbot.waitUntil(lambda: bool(group.document.entries))
    return group


def present(group, step, *keys):
    in_dialogs(step)
    click(group, "Present")
    for key in keys:
        QTest.keyClick(group.hosting.presentation.room, key)
    return group.hosting.presentation


def test_a_launch_with_nothing_unsaved_builds_and_writes_nothing(app, home):
    settle()
    assert list(app.window.screens.made) == ["practice"]
    opened(app, EXAMPLES)
    assert app.window.close() and not (home / "autosave").exists()


def test_every_kind_of_question_comes_back_and_saving_removes_the_autosave(app, after_a_kill, autosaves, tmp_path):
    group = opened(app, shutil.copy(EXAMPLES, tmp_path / "set.jsonl"))
    group.note.setPlainText("Café \u2028 " + "long " * 5_000)
    app = after_a_kill("long long")
    assert "Groups has 1 unsaved set." in app.text()
    again = app.go("group")
    assert again.document.questions == group.document.questions and "not saved" in app.text()
    assert not again.answers.isChecked()  # The room may be looking on.
    click(again, "Show answers")
    again.note.setPlainText("Short")
    click(again, "Save")
    assert not autosaves() and lines(tmp_path / "set.jsonl")[0]["note"] == "Short"


def test_a_set_comes_back_with_its_unknown_keys_and_unread_lines_and_sees_a_change_to_its_file(
    app, after_a_kill, tmp_path
):
    (path := tmp_path / "set.jsonl").write_text(LINE + "broken\n", encoding="utf-8")
    opened(app, path).note.setPlainText("Mine")
    app = after_a_kill("Mine")
    path.write_text(LINE * 2, encoding="utf-8")
    group = app.go("group")
    in_dialogs(pressing("Save over it"))
    click(group, "Save")
    first, second = path.read_text(encoding="utf-8").splitlines()
    assert (json.loads(first), second) == (json.loads(LINE) | {"note": "Mine", "answer": 1}, "broken")


def test_a_second_copy_leaves_the_firsts_autosave_alone(launch, autosaves, qtbot):
    launch().go("group").add([ACE_TRAP])
    qtbot.waitUntil(lambda: len(autosaves()) == 1)
    before, second = autosaves()[0].read_bytes(), launch()
    second.go("group").add([ACE_TRAP] * 2)
    qtbot.waitUntil(lambda: len(autosaves()) == 2)
    assert "2 questions" in second.text() and "is back" not in second.text()
    in_dialogs(pressing("Discard"))
    assert second.window.close()
    assert [path.read_bytes() for path in autosaves()] == [before]


def test_the_sets_that_two_copies_left_are_opened_in_turn(launch, after_a_kill, autosaves, qtbot):
    for count in (1, 2):
        launch().go("group").add([ACE_TRAP] * count)
        qtbot.waitUntil(lambda count=count: len(autosaves()) == count)
    app = after_a_kill("Mind")
    group = app.go("group")
    assert len(group.document.entries) == 2 and "The Set menu has 1 more unsaved set." in app.text()
    in_dialogs(pressing("Discard"))
    choose_in_menu(group.menus["Set"], "The next unsaved set")
    assert len(group.document.entries) == 1 and group.document.unsaved and len(autosaves()) == 1


def test_an_evening_comes_back_after_a_kill_with_its_counts_twin_place_and_code(app, launch):
    group = app.go("group")
    group.add([ACE_TRAP])
    show = present(group, typing("Hearts, Spades"), *"221", Key.Key_PageDown, *[Key.Key_Down] * 3, "7", "r", "t")
    app.qtbot.waitUntil(lambda: "2 of 2" in said(show.room))
    twin = show.evening.slide.question
    QTest.keyClick(show.room, Key.Key_Escape)
    app.qtbot.waitUntil(lambda: bool(show.code))
    code, ending = show.code, said(show.room)
    QTest.keyClick(show.room, Key.Key_PageUp)
    app = launch()
    group = app.go("group")
    assert f"(question 2 of 2; Hearts 1, Spades 2; homework code {code})" in app.text()
    show = present(group, pressing("Start"))
    assert show.evening.slide.question == twin
    QTest.keyClick(show.room, Key.Key_Escape)
    assert said(show.room) == ending and "The ace trap: 7 votes" in ending
    show.close()


def test_an_evening_cut_short_keeps_its_own_questions_and_is_not_the_default_for_others(launch, tmp_path):
    (path := tmp_path / "set.jsonl").write_text(LINE, encoding="utf-8")
    app = launch()
    present(opened(app, path), typing("Hearts"), "1")
    assert app.window.close()
    path.write_text(LINE * 3, encoding="utf-8")

    def go_back(dialog):
        assert dialog.start.currentText() == "Start at the first question"
        choose(dialog.start, "Go back into the evening on “set”")
        assert "its own questions" in shown_text(dialog)
        click(dialog, "Start")

    show = present(opened(launch(), path), go_back)
    assert "1 of 1. Hearts: 1" in said(show.room)
    show.close()


def test_an_autosave_that_cannot_be_written_is_reported_until_it_can(app, monkeypatch):
    def fill_the_disk(self, data):
        raise OSError(28, "No space left on device")

    group = app.go("group")
    with monkeypatch.context() as full:
        full.setattr(Path, "write_bytes", fill_the_disk)
        group.add([ACE_TRAP])
        app.qtbot.waitUntil(lambda: "autosave is not up to date" in app.text())
        assert "No space left" in app.text()
    group.add([ACE_TRAP])
    app.qtbot.waitUntil(lambda: "autosave" not in app.text())
