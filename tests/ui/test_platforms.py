"""Other keyboards, macOS, screen readers and printers, as far as they can be acted out anywhere."""

import sys
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QKeyEvent, QPageSize
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QApplication

from tests.support import EXAMPLES
from tests.ui.driver import CTRL, Key, settle
from tests.ui.test_table import ACE_TRAP
from trainer.engine.errors import Refused
from trainer.quiz.model.search import finish
from trainer.storage.launcher import add_launcher
from trainer.ui import keyboard
from trainer.ui.printing import documents, printers
from trainer.ui.widgets import speech

PLAIN = Qt.KeyboardModifier.NoModifier
CODES = {"linux": (11, 10, 54, 45), "win32": (3, 2, 46, 37), "darwin": (19, 18, 8, 40)}
"""Of the keys that a US keyboard marks 2, 1, C and K."""
only_linux = pytest.mark.skipif(sys.platform != "linux", reason="it is for Linux desktops")


def strike(code, sign, modifier=PLAIN):
    event = QKeyEvent(QEvent.Type.KeyPress, ord(sign.upper()), modifier, code, code, 0, sign)
    QApplication.sendEvent(QApplication.focusWidget(), event)
    settle()


@pytest.mark.parametrize("system", CODES)
def test_azerty_digits_and_russian_letters_work_by_their_place(app, monkeypatch, system):
    monkeypatch.setattr(keyboard, "sys", SimpleNamespace(platform=system))
    two, one, c, k = CODES[system]
    app.ask(ACE_TRAP)
    strike(two, "é")
    strike(one, "&")
    assert app.player.answering.answer() == {"low": (2,), "badugi": (1,)}
    strike(c, "с")
    assert not app.player.panel.sheet_closed
    strike(k, "л", CTRL)
    assert app.window.windowTitle().startswith("Checker")
    strike(two, "é", CTRL)
    assert app.window.windowTitle().startswith("Learn")


def test_a_latin_letter_is_itself_wherever_it_lies_and_shift_keeps_its_sign():
    assert keyboard.typed(QKeyEvent(QEvent.Type.KeyPress, ord("A"), PLAIN, 24, 12, 0, "a")) == "a"
    assert (
        keyboard.typed(QKeyEvent(QEvent.Type.KeyPress, ord("*"), Qt.KeyboardModifier.ShiftModifier, 17, 28, 0, "*"))
        == "*"
    )


def test_what_macos_would_otherwise_take_away(launch, qapp, monkeypatch):
    qapp.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    app, stops = launch(), set()
    app.ask(ACE_TRAP)
    for _ in range(20):
        app.press(Key.Key_Tab)
        stops.add(QApplication.focusWidget())
    assert {app.player.table.seats[0], app.player.panel.main} <= stops
    settings = next(each for each in app.window.findChildren(QAction) if each.text() == "Settings")
    assert settings.menuRole() is QAction.MenuRole.NoRole
    (group := app.go("group")).add([ACE_TRAP])
    group.list.setFocus()
    app.press(Key.Key_Backspace)
    assert not group.document.entries
    app.window.open_soon(EXAMPLES)
    app.qtbot.waitUntil(lambda: bool(group.document.entries))
    monkeypatch.setattr(keyboard, "sys", SimpleNamespace(platform="darwin"))
    assert keyboard.as_named_here("Ctrl+Shift+Z, Alt+Up, Ctrl++") == "⌘⇧Z, ⌥Up, ⌘+"


@only_linux
def test_orca_is_told_of_a_nudge_a_pick_a_notice_and_a_screen_through_the_focus(app, monkeypatch):
    monkeypatch.setattr(speech, "QAccessible", SimpleNamespace(isActive=lambda: True))

    def hears(words):
        app.qtbot.waitUntil(lambda: words in QApplication.focusWidget().accessibleDescription())

    app.ask(ACE_TRAP)
    asked = app.player.accessibleDescription()
    app.press("2")
    hears("Low: seat 2")
    app.press(Key.Key_Return)
    hears(app.player.panel.nudge.text())
    app.window.notice.tell("Saved.")
    hears("Saved.")
    app.press("3", modifier=CTRL)
    hears("Progress screen.")
    assert app.player.accessibleDescription() == asked


def test_a_worksheet_and_its_key_are_two_jobs_and_a_stopped_service_is_reported(qapp, tmp_path, monkeypatch):
    printer, jobs = QPrinter(), []
    printer.setOutputFileName(str(tmp_path / "job.pdf"))
    listed = SimpleNamespace(availablePrinterNames=lambda: jobs.append(printer.docName()) or [printer.printerName()])
    monkeypatch.setattr(printers, "QPrinterInfo", listed)
    both = [documents.worksheet("A", [ACE_TRAP]), documents.answer_key("A", [ACE_TRAP])]
    assert "2 jobs" in finish(printers.print_each(printer, both, False, bool)) and jobs == ["A", "A: answer key"]
    listed.availablePrinterNames = list
    with pytest.raises(Refused, match="not answering"):
        finish(printers.print_each(printer, both, False, bool))
    with pytest.raises(Refused, match="no printer"):
        printers.choose_printer(None, "A4")


def test_the_chosen_paper_outlasts_the_systems_dialog(qapp, monkeypatch):
    letter = QPageSize(QPageSize.PageSizeId.Letter)

    office = Mock(return_value=Mock(defaultPageSize=lambda: letter), availablePrinterNames=lambda: ["Office"])
    monkeypatch.setattr(printers, "QPrinterInfo", office)
    monkeypatch.setattr(printers, "QPrintDialog", Mock(side_effect=lambda printer, parent: Mock(printer=printer)))
    monkeypatch.setattr(printers.dialogs, "run", lambda dialog: dialog.printer.setPageSize(letter))
    assert printers.choose_printer(None, "A4").pageLayout().pageSize().name() == "A4"


@only_linux
def test_the_launcher_has_the_name_that_wayland_looks_for(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setattr(sys, "executable", "/opt/100% $ure/python")
    assert add_launcher() == tmp_path / "applications" / "lowball-trainer.desktop"
    assert r'Exec="/opt/100%% \\$ure/python" "-m" "trainer" %F' in add_launcher().read_text()
