"""Worksheets, keys and cheat sheets."""

import re
from dataclasses import replace
from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.support import dealer
from tests.ui.driver import (
    click,
    in_dialogs,
    pressing,
    typing,
)
from tests.ui.test_table import ACE_TRAP
from trainer.engine.games import GAMES
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.model.search import finish
from trainer.ui.printing import documents
from trainer.ui.printing.output import write_pdfs
from trainer.ui.widgets.working import Working


def pages(path):
    return len(re.findall(rb"/Type /Page\b", path.read_bytes()))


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
