"""The room, homework and the class, from the leader's window."""

import csv
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtNetwork import QNetworkInterface
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.storage.answering import files_holding
from tests.support import ROOT, finish_background_work, result_line, trap
from tests.ui.driver import Key, choose, click, in_dialogs, pressing, shown_text, typing
from tests.ui.test_table import ACE_TRAP
from tests.ui.test_wall import said
from tests.web.hosting import Phone
from trainer.formats.results import set_homework
from trainer.formats.sets import Entry
from trainer.quiz.kinds import right_answer
from trainer.quiz.model.search import finish
from trainer.storage.classes import ClassStore
from trainer.storage.files import save_set
from trainer.ui.screens.group.presenting import phones
from trainer.ui.screens.group.presenting.networks import describe


def meanwhile(app, action):
    """What a phone does, while the window keeps the room running."""
    with ThreadPoolExecutor(1) as pool:
        app.qtbot.waitUntil((future := pool.submit(action)).done)
    return future.result()


def class_of(app):
    return ClassStore(app.services.store.database).register()


def open_room(app, *questions):
    def set_up(dialog):
        choose(dialog.phones, "Phones vote: This computer only, to try it (127.0.0.1)")
        click(dialog, "Start")

    (group := app.go("group")).add(questions)
    in_dialogs(set_up)
    click(group, "Present")
    return group.hosting.presentation


def test_an_evening_on_phones_shows_the_split_and_never_who_and_goes_to_the_class(app, monkeypatch, home):
    monkeypatch.setattr(phones, "UNREACHED_SECONDS", 0)
    show = open_room(app, ACE_TRAP)
    link = show.phones.room.link
    assert "Phones cannot join" in said(show.room) and "Wi-Fi" not in said(show.room)
    show.phones.is_local = False  # The wall now speaks as it does on a network.
    app.qtbot.waitUntil(lambda: link.removeprefix("http://") in said(show.room) and "firewall" in said(show.room))
    sam, _ = (meanwhile(app, lambda name=name: Phone(link, name, "Hearts")) for name in ("<i>Sam", "Kim"))
    app.qtbot.waitUntil(lambda: "<i>Sam, Kim" in said(show.room) and "firewall" not in said(show.room))

    def remove_kim(dialog):
        click(dialog.people.viewport(), at=dialog.people.visualItemRect(dialog.people.item(1)).center())
        in_dialogs(pressing("Remove"), after=dialog)
        click(dialog, "Remove")
        click(dialog, "Close")

    in_dialogs(remove_kim)
    QTest.keyClicks(show.room, "p ")
    assert meanwhile(app, lambda: sam.vote("1|0")) == 200
    app.qtbot.waitUntil(lambda: "1 of 1 phone voted" in said(show.room))
    QTest.keyClicks(show.room, "r ")
    assert "The ace trap" in said(show.room) and "Sam" not in said(show.room)
    for _ in range(2):
        QTest.keyClick(show.room, Key.Key_Escape)
    assert class_of(app).sheets[0].ballots == {"<i>Sam": ["1|0"]}
    assert app.services.store.database.read("SELECT count(*) FROM answers") == [(0,)]
    finish_background_work(app.services.store.database)
    assert files_holding(home, "Kim") == []
    with pytest.raises(OSError, match="refused"):
        sam.look()


def test_homework_goes_out_and_its_results_are_pasted_exported_and_erased(app, tmp_path):
    (group := app.go("group")).add([ACE_TRAP])
    in_dialogs(typing(tmp_path / "week"))
    click(group, "Homework")
    app.qtbot.waitUntil(lambda: "Saved week.html" in app.text())
    line = result_line(finish(set_homework("", [ACE_TRAP])), "=Sam", right_answer)
    QApplication.clipboard().setText(f"{line}\n{line[:-3]}")

    def use(dialog):
        click(dialog, "Paste results")
        app.qtbot.waitUntil(lambda: dialog.table.rowCount() == 2 and not dialog.waiting)
        assert "1 new result saved" in shown_text(dialog) and "Line 2" in shown_text(dialog)
        assert "already has" not in shown_text(dialog)
        click(dialog, "Paste results")
        app.qtbot.waitUntil(lambda: "1 line only repeated a result that is saved." in shown_text(dialog))
        click(names := dialog.table.verticalHeader().viewport(), at=names.rect().topLeft() + QPoint(8, 8))
        for words, step in (("Export", typing(tmp_path / "class")), ("Erase", pressing("Erase"))):
            in_dialogs(step, after=dialog)
            click(dialog, words)
        app.qtbot.waitUntil(lambda: "=Sam is erased" in shown_text(dialog))
        click(dialog, "Close")

    in_dialogs(use)
    click(group, "Class")
    rows = list(csv.reader((tmp_path / "class.csv").read_text("utf-8-sig").splitlines()))
    assert rows[1] == ["'=Sam", "1 of 1", "✓"] and not class_of(app).names


def test_next_weeks_questions_in_the_same_file_leave_last_weeks_votes_alone(app, tmp_path):
    path = tmp_path / "friday.jsonl"
    group = app.go("group")

    def hold_an_evening(asked, name):
        def set_up(dialog):
            assert dialog.start.count() == 1  # A finished evening cannot be gone back into.
            choose(dialog.phones, "Phones vote: This computer only, to try it (127.0.0.1)")
            click(dialog, "Start")

        save_set(path, [Entry(asked)])
        app.window.open_files([path])
        app.qtbot.waitUntil(lambda: group.document.questions == [asked])
        in_dialogs(set_up)
        click(group, "Present")
        show = group.hosting.presentation
        QTest.keyClicks(show.room, " ")
        assert meanwhile(app, lambda: Phone(show.phones.room.link, name).vote("1|0")) == 200
        QTest.keyClicks(show.room, "r  ")
        QTest.keyClick(show.room, Key.Key_Escape)

    next_week = trap("razzdeucey", "showdown", 2, "ace-trap")
    hold_an_evening(ACE_TRAP, "Sam")
    hold_an_evening(next_week, "Kim")
    assert [(sheet.work.questions, sheet.ballots) for sheet in class_of(app).answered] == [
        ([ACE_TRAP], {"Sam": ["1|0"]}),
        ([next_week], {"Kim": ["1|0"]}),
    ]


def test_a_starter_set_opens_with_its_answers_hidden(app):
    click(group := app.go("group"), "Razzdeucey starter")
    app.qtbot.waitUntil(lambda: "Show answers” to see" in shown_text(group))
    assert "scoops" not in shown_text(group) and not group.note.isVisible()


def test_wifi_is_offered_before_a_public_address_a_vpn_and_loopback():
    kind = QNetworkInterface.InterfaceType
    found = [
        describe("lo", "127.0.0.1", kind.Loopback, False, False),
        describe("NordLynx", "10.5.0.2", kind.Ethernet, False, True),
        describe("eth1", "203.0.113.4", kind.Ethernet, False, False),
        describe("wlan0", "192.168.1.7", kind.Wifi, False, True),
    ]
    assert sorted(found) == found[::-1] and "VPN" in found[1].words


def test_the_servers_libraries_are_not_loaded_until_a_room_opens():
    code = "import sys, trainer.ui.app, trainer.ui.screens.group.screen; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, cwd=ROOT).stdout.split()
    assert "trainer.ui.screens.group.presenting.presenter" in loaded and not {"aiohttp", "segno"} & set(loaded)


def test_homework_that_is_done_by_its_code_reaches_the_class_too(app):
    (group := app.go("group")).add([ACE_TRAP])
    in_dialogs(pressing("Start"))
    click(group, "Present")
    show = group.hosting.presentation
    QTest.keyClick(show.room, Key.Key_Escape)
    app.qtbot.waitUntil(lambda: any(sheet.work.replies for sheet in class_of(app).sheets))
    code = show.code
    QTest.keyClick(show.room, Key.Key_Escape)
    in_dialogs(typing(code))
    click(app.go("dealer"), "Repeat one by its code")
    app.activate()
    assert app.wait() and app.window.table.round.title == f"Quiz {code}"
    app.press("k", Key.Key_Escape)
    asked = len(app.play_out())
    in_dialogs(typing("Élodie"))
    click(app.window.table, "Copy my result")
    app.qtbot.waitUntil(lambda: f"Lowball: Élodie got {asked - 1} of {asked} [" in app.text())

    def paste(dialog):
        click(dialog, "Paste results")
        app.qtbot.waitUntil(lambda: "1 new result saved" in shown_text(dialog))
        click(dialog, "Close")

    in_dialogs(paste)
    click(app.go("group"), "Class")
    QApplication.clipboard().clear()
    assert class_of(app).answered[0].score("Élodie") == f"{asked - 1} of {asked}, 1 looked up"
