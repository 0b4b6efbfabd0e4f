"""Looking after the learners and their data, in the window."""

import os
import signal
import subprocess
import sys
import threading

import pytest
from PySide6.QtCore import QObject, Signal
from PySide6.QtTest import QTest

from tests.storage.answering import NOW, attempt, count_in, files_holding, filled
from tests.support import ROOT
from tests.ui.driver import Key, choose, choose_in_menu, click, in_dialogs, pressing, typing
from tests.ui.test_table import ACE_TRAP
from trainer.storage import export
from trainer.storage.progress import copies
from trainer.storage.settings import load_settings
from trainer.ui.app import leave_when_told
from trainer.ui.widgets.working import Working


class Session(QObject):
    """Stands in for the application, which has no session manager under test."""

    commitDataRequest = Signal(object)


def test_learners_export_back_up_reset_and_restore(app, tmp_path):
    app.ask(ACE_TRAP)
    app.press("2", "1", Key.Key_Return)
    bar = app.go("progress").bar
    for item, steps, answers in (
        ("Export", [typing(tmp_path / "answers")], 1),
        ("Back up", [typing(tmp_path / "backup")], 1),
        ("Reset", [pressing("Cancel")], 1),
        ("Reset", [pressing("Reset")], 0),
        ("Restore", [typing(tmp_path / "backup.db"), pressing("Restore")], 1),
    ):
        in_dialogs(*steps)
        choose_in_menu(bar.data, item)
        app.qtbot.waitUntil(lambda: not app.window.findChildren(Working))
        assert ("0 of 1 right" if answers else "not answered a question yet") in app.text(), item
    assert "ace-trap" in (tmp_path / "answers.csv").read_text(encoding="utf-8")
    in_dialogs(typing("<i>Sam</i>"))
    click(bar.new)
    assert bar.learners.currentText() == "<i>Sam</i>" and "not answered a question yet" in app.text()


def test_deleting_a_learner_erases_them_and_says_who_takes_over(app, home):
    bar = app.go("progress").bar
    in_dialogs(typing("Annabel"))
    click(bar.new)
    in_dialogs(pressing("Delete"))
    choose_in_menu(bar.data, "Delete")
    app.qtbot.waitUntil(lambda: "Deleted “Annabel”. The answers, bests and plan are erased." in app.text())
    assert "Another learner, “Me”, takes over." in app.text()
    assert bar.learners.count() == 1 and files_holding(home, "Annabel") == []


def test_a_long_export_leaves_the_window_alive_and_can_be_cancelled(app, tmp_path, monkeypatch):
    app.ask(ACE_TRAP)
    app.press("2", "1", Key.Key_Return)
    read = app.services.store.database.read
    (row,) = read(f"SELECT place, uid, {export.log.COLUMNS} FROM answers")
    bar = app.go("progress").bar
    monkeypatch.setattr(app.services.store.database, "read", lambda q, *v: [row] if "uid" in q else read(q, *v))
    (out := tmp_path / "out").mkdir()
    in_dialogs(typing(out / "endless"), pressing("Cancel"))
    choose_in_menu(bar.data, "Export")
    assert len(list(out.iterdir())) == 1
    app.qtbot.waitUntil(lambda: not app.window.findChildren(Working))
    assert list(out.iterdir()) == [] and "Exported" not in app.text()


def test_work_that_cannot_be_called_off_ignores_escape(app):
    release, done = threading.Event(), []
    working = Working(app.window, "Erasing…", print)
    working.run_to_the_end(lambda: release.wait(10), done.append)
    QTest.keyClick(working, Key.Key_Escape)
    assert working.isVisible() and not working.cancel.isVisible()
    release.set()
    app.qtbot.waitUntil(lambda: done == [True])


def test_a_recovery_and_a_failed_backup_are_told(launch, home):
    filled(home / "progress.db", 17, NOW)
    (home / "progress.db").unlink()
    app = launch()
    assert "Your progress file was missing. Recovered 17 answers" in app.text()
    (home / "backups").rename(home / "moved")
    (home / "backups").touch()
    app.services.store.database.back_up_daily(NOW)
    app.qtbot.waitUntil(lambda: "The automatic backup" in app.text())


def test_a_backup_that_finds_damage_tells_of_that_too(launch, home, tmp_path):
    filled(path := home / "progress.db", 40)
    app = launch()
    bar = app.go("progress").bar
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 3 // 4])
    in_dialogs(typing(tmp_path / "backup"))
    choose_in_menu(bar.data, "Back up")
    app.qtbot.waitUntil(lambda: "could not be rescued. Every learner's progress is backed up" in app.text())


def test_logging_out_saves_and_leaves_without_closing_the_window(app, monkeypatch):
    left = []
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    session = Session()
    session.exit = left.append
    leave_when_told(session, app.services.store.database)
    app.services.store.append(attempt())
    session.commitDataRequest.emit(None)
    assert list(app.services.store.database.path.with_name("pending").iterdir()) == []
    app.qtbot.waitUntil(lambda: left == [0])


def test_closing_asks_first_when_an_answer_could_be_put_nowhere(app, home):
    (home / "pending").touch()
    (home / "progress.db").write_bytes((data := (home / "progress.db").read_bytes())[:63] + b"\x63" + data[64:])
    app.ask(ACE_TRAP)
    app.press("2", "1", Key.Key_Return)
    app.qtbot.waitUntil(lambda: "answers are not being saved" in app.text())
    asked = []
    in_dialogs(lambda dialog: (asked.append(dialog.text()), click(dialog, "Cancel")))
    assert not app.window.close() and asked[0].endswith("Closing now loses 1 answer.")


def test_closing_one_copy_keeps_the_house_rules_that_another_chose(launch, home):
    second, first = launch(), launch()
    choose(first.go("settings").book, "TDA")
    assert second.window.close()
    assert load_settings(home / "settings.json").house == {"tied-boards": "suit"}


LEAVING = """
from PySide6.QtCore import QTimer
from tests.storage.answering import attempt
from trainer.ui import app

class Asking(app.Window):
    def __init__(self, services, files):
        super().__init__(services, files)
        services.store.append(attempt())
        QTimer.singleShot(0, self.ask)

    def ask(self):
        from trainer.ui.widgets.dialogs import confirm

        QTimer.singleShot(0, lambda: print(flush=True))
        confirm(self, "Open", "A dialog that nobody answers", [])

    def closeEvent(self, event):
        self.ask()

app.Window = Asking
raise SystemExit(app.open_window([]))
"""


@pytest.mark.skipif(os.name != "posix", reason="it needs POSIX signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT", "SIGHUP"])
def test_a_signal_closes_cleanly_with_no_dialog(home, name):
    with subprocess.Popen([sys.executable, "-c", LEAVING], cwd=ROOT, stdout=subprocess.PIPE) as process:
        try:
            process.stdout.readline()
            process.send_signal(getattr(signal, name))
            assert process.wait(30) == 0
        finally:
            process.kill()
    assert list((home / "pending").iterdir()) == [] and len(copies.backups(home / "progress.db")) == 1
    assert count_in(home / "progress.db") == 1
