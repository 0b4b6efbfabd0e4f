"""Building a set, and codes."""

import json
from dataclasses import replace

import pytest
from PySide6.QtTest import QTest

from tests.support import lines
from tests.ui.driver import (
    CTRL,
    Key,
    choose,
    choose_in_menu,
    click,
    in_dialogs,
    pressing,
    settle,
    shown_text,
    typing,
)
from tests.ui.test_table import ACE_TRAP
from trainer.formats.sets import read_line
from trainer.ui.widgets.working import Working


def test_a_set_is_built_reordered_noted_undone_saved_and_reopened(app, tmp_path):
    app.ask(ACE_TRAP)
    app.press("2", "1", Key.Key_Return)
    group = app.go("group")
    in_dialogs(pressing("Deal"))
    choose_in_menu(group.menus["Add"], "Dealt")
    app.qtbot.waitUntil(lambda: len(group.document.entries) == 10)
    choose_in_menu(group.menus["Add"], "My misses")
    click(group, "Up")
    group.note.selectAll()
    QTest.keyClicks(group.note, "Ask <why>")
    click(group, "Remove")
    click(group, "Undo")
    in_dialogs(typing(tmp_path / "friday"))
    click(group, "Save")
    saved = lines(tmp_path / "friday.jsonl")
    assert (len(saved), saved[9]["note"], saved[9]["seats"][0]) == (11, "Ask <why>", "Ac 2d 3h 4s 2c 3c 4c")
    questions = group.document.questions
    click(group, "Undo")
    assert group.document.questions[9].note == ACE_TRAP.note
    in_dialogs(typing(tmp_path / "friday.jsonl"), pressing("Discard"))
    choose_in_menu(group.menus["Set"], "Open")
    app.qtbot.waitUntil(lambda: group.document.questions == questions)


def test_a_question_is_changed_in_the_checker_and_keeps_its_place_and_note(app):
    group = app.go("group")
    group.add([ACE_TRAP, ACE_TRAP])
    settle()
    click(group, "Change it in the checker")
    choose(app.window.current.form.game, "Razzdugi")
    in_dialogs(pressing("Replace question 1"))
    click(app.window.current, "Add to the set")
    assert [(each.game.id, each.note) for each in group.document.questions] == [
        ("razzdugi", ACE_TRAP.note),
        ("razzdeucey", ACE_TRAP.note),
    ]


def by_the_button(app, group):
    click(group, "Change it in the checker")


def by_the_keys(app, group):
    app.press("k", modifier=CTRL)


def by_the_table(app, group):
    click(group, "Quiz me")
    app.wait()
    app.press("k", modifier=CTRL)


@pytest.mark.parametrize("route", [by_the_button, by_the_keys, by_the_table])
def test_a_mended_question_finds_its_place_however_it_left_and_wherever_it_has_moved(app, tmp_path, route):
    first = {"game": "razz", "ask": "bring-in", "seats": ["Ks", "Ad", "7c"], "note": "Old", "by": "Zoë", "given": 3}
    (path := tmp_path / "set.jsonl").write_text(f"{json.dumps(first)}\n" * 2)
    group = app.go("group")
    app.window.open_files([path])
    app.qtbot.waitUntil(lambda: bool(group.document.entries))
    click(group, "Show answers")
    route(app, group)
    checker = app.window.current
    app.go("group")
    group.note.selectAll()
    QTest.keyClicks(group.note, "Mind the ace")
    click(group, "Down")
    group.list.setCurrentIndex(group.document.index(0))
    app.go("checker")
    choose(checker.form.game, "Razzdeucey")
    in_dialogs(pressing("Replace question 2"))
    click(checker, "Add to the set")
    click(group, "Save")
    mended = {"game": "razzdeucey", "ask": "bring-in", "seats": first["seats"], "note": "Mind the ace", "by": "Zoë"}
    assert lines(path) == [first | {"answer": 1}, mended | {"answer": 2}]


def test_mending_leaves_behind_no_fact_of_the_old_question():
    old = read_line('{"game": "razz", "ask": "bring-in", "seats": ["Ks", "Ad", "7c"], "Out": [1], "id": 4}')
    written = old.mended(replace(old.question, out=frozenset())).write()
    assert written == {"game": "razz", "ask": "bring-in", "seats": ["Ks", "Ad", "7c"], "answer": 1, "id": 4}


def test_a_file_changed_by_another_program_is_not_saved_over_unasked(app, tmp_path):
    group, path = app.go("group"), tmp_path / "Quiz 12.10.jsonl"
    group.add([ACE_TRAP])
    in_dialogs(typing(tmp_path / "Quiz 12.10"))
    click(group, "Save")
    path.write_text("mended by hand")
    in_dialogs(pressing("Save a copy"), typing(tmp_path / "copy"))
    click(group, "Save")
    assert path.read_text() == "mended by hand" and len(lines(tmp_path / "copy.jsonl")) == 1


def test_a_saved_set_is_offered_at_the_next_launch(launch, tmp_path):
    group = launch().go("group")
    group.add([ACE_TRAP])
    in_dialogs(typing(tmp_path / "R&D night"))
    click(group, "Save")
    app = launch()
    click(app.go("group"), "R&&D night")
    app.qtbot.waitUntil(lambda: app.window.current.document.questions == [ACE_TRAP])


def test_a_set_with_a_line_in_another_encoding_opens_as_a_copy(app, tmp_path):
    line = '{"game": "razz", "ask": "bring-in", "seats": ["Ks", "Ad"], "note": "%s"}\n'
    (tmp_path / "old.jsonl").write_bytes((line % "plain" + line % "café").encode("cp1252"))
    group = app.go("group")
    app.window.open_files([tmp_path / "old.jsonl"])
    app.qtbot.waitUntil(lambda: bool(group.document.entries))
    assert group.document.path is None and "line 2: this is not UTF-8" in app.text()


def test_unsaved_work_is_never_dropped_without_asking(app):
    group = app.go("group")
    group.add([ACE_TRAP])
    in_dialogs(pressing("Cancel"))
    choose_in_menu(group.menus["Set"], "New")
    in_dialogs(pressing("Save"), lambda dialog: dialog.reject())
    assert not app.window.close() and group.document.questions == [ACE_TRAP]
    in_dialogs(pressing("Discard"))
    assert app.window.close()


def test_a_code_made_here_is_entered_there_and_a_slip_is_caught(launch):
    app, made = launch(), []

    def read_code(dialog):
        if isinstance(dialog, Working):
            in_dialogs(read_code)
        else:
            made.append(shown_text(dialog).split()[0])
            click(dialog, "Quiz me")

    def slip_and_mend(dialog):
        typing(made[0][:-1] + ("2" if made[0][-1] != "2" else "3"))(dialog)
        app.qtbot.waitUntil(lambda: "mistyped" in shown_text(dialog))
        typing(made[0].lower())(dialog)

    in_dialogs(pressing("Make the code"), read_code)
    click(app.go("group"), "Make a code")
    app.qtbot.waitUntil(lambda: bool(made))
    dealt = app.window.table.round.questions
    app = launch(games=["archie"], house=["raises"])
    in_dialogs(slip_and_mend)
    app.press("l", modifier=CTRL)
    assert app.window.table.round.questions == dealt


def test_a_question_whose_note_was_just_typed_is_still_mended_in_its_place(app, tmp_path):
    (path := tmp_path / "set.jsonl").write_text(json.dumps({"game": "razz", "ask": "bring-in", "seats": ["Ks", "Ad"]}))
    group = app.go("group")
    app.window.open_files([path])
    app.qtbot.waitUntil(lambda: bool(group.document.entries))
    click(group, "Show answers")
    QTest.keyClicks(group.note, "Mind the ace")
    click(group, "Change it in the checker")
    choose(app.window.current.form.game, "Razzdeucey")
    in_dialogs(pressing("Replace question 1"))
    click(app.window.current, "Add to the set")
    assert [(asked.game.id, asked.note) for asked in group.document.questions] == [("razzdeucey", "Mind the ace")]
