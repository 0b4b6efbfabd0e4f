"""The checker, sets, codes, the presenter and print."""

import json
import re
from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from tests.support import dealer, lines, one_of_each_kind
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
from trainer.engine.games import GAMES
from trainer.formats.codes import open_code
from trainer.formats.sets import read_line
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.drills import DRILLS
from trainer.quiz.model.search import finish
from trainer.study.group.evening import Evening
from trainer.ui.printing import documents
from trainer.ui.printing.output import write_pdfs
from trainer.ui.screens.group.presenting.presenter import Displays, Presentation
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
    QTest.keyClicks(group.presentation.room, "99")
    assert "H: 0. I: 2" in said(group.presentation.room)
    group.presentation.close()
    group.add([dealer("razz").deal().question])
    in_dialogs(pressing("Start"))
    click(group, "Present")
    assert "1 of 2" in said(group.presentation.room) and "I: 2" in said(group.presentation.room)
    group.presentation.close()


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


def test_presenting_again_keeps_the_scores_and_the_end_ranks_the_teams(app):
    group = app.go("group")
    group.add([ACE_TRAP])
    for step, keys in ((typing("Hearts, Spades"), "22"), (pressing("Start"), "1")):
        in_dialogs(step)
        click(group, "Present")
        room = group.presentation.room
        QTest.keyClicks(room, keys)
        QTest.keyClick(room, Key.Key_Escape)
        ending = said(room).split()
        group.presentation.close()
    assert " ".join(ending).startswith("THE SCORES 1 Spades 2 2 Hearts 1")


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


def present(app, questions, two_screens):
    group, display = app.go("group"), app.window.screen()
    return Presentation(
        group, Evening(questions, ["Hearts"], Random(1)), 60, Displays(display, display if two_screens else None)
    )


def said(wall):
    return " ".join(widget.accessibleName() for widget in wall.findChildren(QWidget) if widget.isVisible())


def test_the_room_never_sees_the_answer_or_the_note_before_the_leader_reveals_them(app):
    show = present(app, [ACE_TRAP], two_screens=True)

    def keys(*pressed):
        for key in pressed:
            QTest.keyClick(show.leader, key)
        settle()

    for step in ([], [Key.Key_PageDown, *[Key.Key_Down] * 3, "1", "2"], [Key.Key_PageDown], [Key.Key_PageDown, "g"]):
        keys(*step)
        assert "<b>Mind</b>" in said(show.leader) and "Q-T-9-8" in said(show.leader)
        assert not re.search("Mind|Q-T-9-8|T-9-8|wins\\.|ace trap", said(show.room))
    keys("g", Key.Key_PageDown)
    assert "K-J-T-9-8" in said(show.room) and not re.search("Mind|Q-T-9-8", said(show.room))
    keys(Key.Key_PageDown, "1")
    assert all(words in said(show.room) for words in ("Q-T-9-8", "The ace trap", "<b>Mind</b>"))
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
    show = group.presentation
    assert "Would catch" not in shown_text(group)
    assert show.room.isFullScreen() and show.leader is None
    for _ in range(5 * len(DRILLS)):
        QTest.keyClick(show.room, Key.Key_PageDown)
    app.qtbot.waitUntil(lambda: bool(show.code))
    show.close()


def pages(path):
    return len(re.findall(rb"/Type /Page\b", path.read_bytes()))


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


def test_a_worksheet_has_room_to_write_in_and_its_key_a_marking_strip():
    pieces, paper = [], SimpleNamespace(add=lambda *added, **_: pieces.extend(added))
    finish(documents.worksheet("A", [ACE_TRAP]).write(paper))
    assert len(re.findall("_{7,}", repr(pieces))) == 3  # The name, and each half.
    finish(documents.answer_key("A", [ACE_TRAP]).write(paper))
    assert "1.  Low 2, Badugi 2" in repr(pieces)
    pieces.clear()
    finish(documents.answer_key("A", [ACE_TRAP] * 17).write(paper))
    assert re.findall(r"(\d+)\.  Low", repr(pieces)) == [str(number) for number in range(1, 18)]


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize("game", ["razz", "razzdugi", "razzdeucey", "badeucey"])
def test_twelve_heads_up_questions_fit_on_two_pages(qapp, tmp_path, game, paper):
    deal = dealer(game, "showdown", 2).deal
    sheet = documents.worksheet("Week 1", [deal().question for _ in range(12)])
    finish(write_pdfs({tmp_path / "a.pdf": sheet}, paper, False, bool))
    assert pages(tmp_path / "a.pdf") == 2


def test_a_worksheet_and_its_key_go_to_separate_files(app, tmp_path):
    group = app.go("group")
    click(group, "Razzdeucey starter")
    app.qtbot.waitUntil(lambda: bool(group.document.entries))
    in_dialogs(pressing("Save as PDF"), typing(tmp_path / "sheet"))
    click(group, "Print")
    app.qtbot.waitUntil(lambda: "Saved sheet.pdf and sheet-key.pdf" in app.text())
    assert 2 <= pages(tmp_path / "sheet.pdf") <= 5 and 2 <= pages(tmp_path / "sheet-key.pdf") <= 6


@pytest.mark.parametrize(("paper", "points"), [("A4", b"595"), ("Letter", b"612")])
def test_each_games_cheat_sheet_is_one_page(qapp, tmp_path, paper, points):
    path = tmp_path / "sheets.pdf"
    finish(
        write_pdfs(
            {path: documents.cheat_sheets(list(GAMES.values()), Mix(deals=(("razzdeucey", "super"),)))},
            paper,
            False,
            bool,
        )
    )
    assert pages(path) == len(GAMES) and b"/MediaBox [0 0 " + points in path.read_bytes()


def test_a_pdfs_information_is_well_formed(qapp, tmp_path):
    finish(write_pdfs({tmp_path / "a.pdf": documents.worksheet("A", [ACE_TRAP])}, "A4", False, bool))
    assert re.search(rb"/Title.*?endobj", (tmp_path / "a.pdf").read_bytes(), re.DOTALL)[0].endswith(b">>\nendobj")


def test_nothing_in_a_pdf_is_transparent(qapp, tmp_path):
    """Qt's PDF writer carries a transparent fill over to the next shape, which would print the black suits hollow."""
    finish(write_pdfs({tmp_path / "a.pdf": documents.worksheet("A", [ACE_TRAP])}, "A4", False, bool))
    assert set(map(float, re.findall(rb"/ca ([\d.]+)", (tmp_path / "a.pdf").read_bytes()))) == {1}


def test_a_note_longer_than_a_page_runs_on(qapp, tmp_path):
    key = documents.answer_key("<h1>", [replace(ACE_TRAP, note="word " * 3_000)])
    finish(write_pdfs({tmp_path / "key.pdf": key}, "A4", True, bool))
    assert pages(tmp_path / "key.pdf") >= 3


def test_a_long_job_shows_progress_and_cancelling_it_spoils_no_file(app, tmp_path):
    (path := tmp_path / "out" / "long.pdf").parent.mkdir()
    path.write_text("the old one")
    working = Working(app.window, "Drawing", print, 20_000)
    working.run(write_pdfs({path: documents.worksheet("Long", [ACE_TRAP] * 20_000)}, "A4", False, working.step), print)
    app.qtbot.waitUntil(lambda: working.isVisible() and working.bar.value() > 0)
    QTest.mouseClick(working.cancel, Qt.MouseButton.LeftButton)
    assert [each.read_text() for each in path.parent.iterdir()] == ["the old one"]
