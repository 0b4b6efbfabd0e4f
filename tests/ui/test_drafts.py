"""An unsaved set and an evening outlast the app."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtTest import QTest

from tests.support import EXAMPLES, ROOT, lines
from tests.ui.driver import Key, click, in_dialogs, pressing, settle, typing
from tests.ui.test_table import ACE_TRAP
from tests.ui.test_wall import said
from trainer.storage.drafts import claim_abandoned

DRAFTS = "*/[!.]*.draft"
LINE = '{"game": "razz", "ask": "bring-in", "seats": ["Ks", "Ad"], "author": "Zoë"}\n'


@pytest.fixture
def drafts(home):
    return home / "drafts"


@pytest.fixture
def after_a_kill(launch, qtbot, drafts):
    """Once these words are on the disk, a launch that finds just what is there and no lock on it."""

    def relaunch(words):
        qtbot.waitUntil(lambda: any(words in path.read_text() for path in drafts.glob(DRAFTS)))
        qtbot.wait(30)
        for path in list(drafts.glob(DRAFTS)):
            left = drafts / f"{path.parent.name}-left"
            left.mkdir(exist_ok=True)
            path.rename(left / path.name)
        app = launch()
        settle()
        return app

    return relaunch


def opened(app, path):
    group = app.go("group")
    app.window.open_files([path])
    app.qtbot.waitUntil(lambda: bool(group.document.entries))
    return group


def restore(app):
    click(app.window, "Restore")
    app.qtbot.waitUntil(lambda: bool(app.window.current.document.entries))
    settle()
    return app.window.current


def present(group, step, *keys):
    in_dialogs(step)
    click(group, "Present")
    for key in keys:
        QTest.keyClick(group.presentation.room, key)
    return group.presentation


def test_a_launch_with_no_drafts_builds_and_writes_nothing(app, drafts):
    settle()
    assert list(app.window.screens.made) == ["practice"]
    opened(app, EXAMPLES)
    assert app.window.close() and not drafts.exists()


def test_every_kind_of_question_comes_back_and_saving_removes_the_draft(app, after_a_kill, drafts, tmp_path):
    group = opened(app, shutil.copy(EXAMPLES, tmp_path / "set.jsonl"))
    group.note.setPlainText("Café \u2028 " + "long " * 5_000)
    app = after_a_kill("long long")
    assert "Groups has a draft of an unsaved set." in app.text()
    again = restore(app)
    assert again.document.questions == group.document.questions and "not saved" in app.text()
    again.note.setPlainText("Short")
    click(again, "Save")
    assert not list(drafts.glob(DRAFTS)) and lines(tmp_path / "set.jsonl")[0]["note"] == "Short"


def test_a_restored_set_has_its_unknown_keys_and_unread_lines_and_sees_a_change_to_its_file(
    app, after_a_kill, tmp_path
):
    (path := tmp_path / "set.jsonl").write_text(LINE + "broken\n", encoding="utf-8")
    opened(app, path).note.setPlainText("Mine")
    app = after_a_kill("Mine")
    path.write_text(LINE * 2, encoding="utf-8")
    group = restore(app)
    in_dialogs(pressing("Save over it"))
    click(group, "Save")
    first, second = path.read_text(encoding="utf-8").splitlines()
    assert (json.loads(first), second) == (json.loads(LINE) | {"note": "Mine", "answer": 1}, "broken")


def test_an_ignored_offer_outlasts_new_work_and_each_is_discarded_apart(app, after_a_kill, drafts):
    app.go("group").add([ACE_TRAP])
    app = after_a_kill("Mind")
    app.go("group").add([ACE_TRAP] * 2)
    app = after_a_kill("2 questions")
    app.go("group")
    for offered in ("(2 questions)", "(1 question)"):
        assert offered in app.text()
        in_dialogs(pressing("Discard"))
        click(app.window, "Discard")
    assert "Kept from" not in app.text() and not list(drafts.glob(DRAFTS))


def test_a_second_copy_leaves_the_firsts_draft_alone(launch, drafts, qtbot):
    launch().go("group").add([ACE_TRAP])
    qtbot.waitUntil(lambda: bool(list(drafts.glob("*/set.draft"))))
    (first,) = drafts.glob("*/set.draft")
    before, second = first.read_bytes(), launch()
    second.go("group").add([ACE_TRAP] * 2)
    qtbot.waitUntil(lambda: len(list(drafts.glob("*/set.draft"))) == 2)
    assert not second.window.offer and "Kept from" not in second.text()
    in_dialogs(pressing("Discard"))
    assert second.window.close()
    assert [path.read_bytes() for path in drafts.glob("*/set.draft")] == [before]


def test_a_draft_is_free_once_its_process_is_killed_and_not_before(drafts):
    script = (
        "import sys, pathlib; from trainer.storage.drafts import DraftFolder;"
        "folder = DraftFolder.new(pathlib.Path(sys.argv[1])); folder.write('set', [b'x']); print(flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script, drafts], cwd=ROOT, **pipes) as other:
        other.stdout.readline()
        assert claim_abandoned(drafts) == ([], [])
        other.kill()
    assert [folder.read("set") for folder in claim_abandoned(drafts)[0]] == [[b"x"]]


def test_an_evening_comes_back_after_a_kill_with_its_counts_twin_place_and_code(app, after_a_kill):
    group = app.go("group")
    group.add([ACE_TRAP])
    show = present(group, typing("Hearts, Spades"), *"221", Key.Key_PageDown, *[Key.Key_Down] * 3, "7", "t")
    app.qtbot.waitUntil(lambda: "2 of 2" in said(show.room))
    twin = show.evening.slide.question
    QTest.keyClick(show.room, Key.Key_Escape)
    app.qtbot.waitUntil(lambda: bool(show.code))
    code, ending = show.code, said(show.room)
    show.close()
    app = after_a_kill(code)
    app.go("group")
    assert f"(question 2 of 2; Hearts 1, Spades 2; homework code {code})" in app.text()
    show = present(restore(app), pressing("Start"))
    assert show.evening.slide.question == twin
    QTest.keyClick(show.room, Key.Key_Escape)
    assert said(show.room) == ending and "The ace trap: 7 votes" in ending
    show.close()


@pytest.mark.parametrize(("lines_now", "place"), [(3, "1 of 3"), (0, "1 of 1")])
def test_an_evening_outlasts_quitting_and_takes_its_file_as_it_now_is(launch, tmp_path, lines_now, place):
    (path := tmp_path / "set.jsonl").write_text(LINE, encoding="utf-8")
    app = launch()
    present(opened(app, path), typing("Hearts"), "1")
    assert app.window.close()
    path.write_text(LINE * lines_now, encoding="utf-8")
    app = launch()
    settle()
    group = restore(app)
    assert ("could not be opened" in app.text()) == (not lines_now)
    show = present(group, pressing("Start"))
    assert f"{place}. Hearts: 1" in said(show.room)
    show.close()


def test_restoring_an_evening_puts_the_one_that_it_displaces_on_offer(launch):
    for team in ("Hearts", "Spades"):
        app = launch()
        present(opened(app, EXAMPLES), typing(team), "1").close()
        assert team == "Spades" or app.window.close()
    click(app.window, "Restore")
    app.qtbot.waitUntil(lambda: "is back (question 1 of 39; Hearts 1)" in app.text())
    assert "Spades 1" in app.window.current.recovery.bar.text


@pytest.mark.parametrize("keep", [0, 20, -20])
def test_a_damaged_draft_is_reported_and_kept_and_the_evening_beside_it_is_restored(app, after_a_kill, drafts, keep):
    group = app.go("group")
    group.add([ACE_TRAP])
    present(group, typing("Hearts"), "1").close()
    app.qtbot.waitUntil(lambda: len(list(drafts.glob(DRAFTS))) == 2)
    (path,) = drafts.glob("*/set.draft")
    path.write_bytes(damaged := path.read_bytes()[:keep])
    app = after_a_kill("Hearts 1")
    restore(app)
    assert "unsaved set cannot be restored: it is damaged" in app.text() and "The evening is back" in app.text()
    assert [path.read_bytes() for path in drafts.glob("*/set.draft")] == [damaged]


def test_a_draft_that_cannot_be_written_is_reported_until_it_can(app, monkeypatch):
    def fill_the_disk(self, data):
        raise OSError(28, "No space left on device")

    group = app.go("group")
    with monkeypatch.context() as full:
        full.setattr(Path, "write_bytes", fill_the_disk)
        group.add([ACE_TRAP])
        app.qtbot.waitUntil(lambda: "No draft of the set is being kept" in app.text())
        assert "No space left" in app.text()
        present(group, typing("Hearts")).close()
        in_dialogs(pressing("Cancel"))
        assert not app.window.close()
    group.add([ACE_TRAP])
    app.qtbot.waitUntil(lambda: "No draft" not in app.text())
