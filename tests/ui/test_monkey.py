"""Any exception or Qt warning fails these. MONKEY_STEPS and MONKEY_SEED set a longer run."""

import os
from random import Random

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from tests.support import one_of_each_kind, result_line
from tests.ui.driver import Key, click, settle
from tests.ui.monkey import Monkey
from tests.ui.test_classroom import open_room
from tests.ui.test_table import ACE_TRAP
from trainer.formats.results import set_homework
from trainer.quiz.kinds import right_answer
from trainer.quiz.model.search import finish
from trainer.ui.screens.group.presenting import setup
from trainer.ui.screens.group.presenting.networks import networks

SEED, STEPS = os.environ.get("MONKEY_SEED", "1"), int(os.environ.get("MONKEY_STEPS", 1_200))


@pytest.fixture(autouse=True)
def kept_in(monkeypatch, tmp_path):
    """A room that it opens is on loopback, and a launcher that it adds is not the user's."""
    monkeypatch.setattr(setup, "networks", lambda: [each for each in networks() if each.address == "127.0.0.1"])
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    yield
    QApplication.clipboard().clear()


def at_the_dealers_table(app):
    app.go("dealer")
    click(app.window.current, "Run a hand")


def in_a_seat(app):
    app.window.table.visit.go_home()
    settle()
    app.press(Key.Key_Escape)
    click(app.window, "Home")
    click(app.window, "Take a seat")


def on_the_wall_with_phones(app):
    show = open_room(app, *one_of_each_kind())
    for name in ("Sam", "Kim"):
        show.evening.join(name, name, "Hearts")
    show.evening.vote(show.evening.door.people[0], show.evening.open_vote, "0|1")


def in_the_class(app):
    work = finish(set_homework("Week 1", [ACE_TRAP]))
    QApplication.clipboard().setText("\n".join(result_line(work, name, right_answer) for name in ("Sam", "Kim")))
    (group := app.go("group")).add([ACE_TRAP])
    QTimer.singleShot(0, group.buttons["Class"].click)


@pytest.mark.parametrize("put", [at_the_dealers_table, in_a_seat, on_the_wall_with_phones, in_the_class])
def test_and_nor_does_one_that_is_put_down_somewhere_deep(launch, put):
    put(app := launch(motion=True))
    (monkey := Monkey(app.window, Random(SEED), STEPS // 6)).run()
    assert {on_the_wall_with_phones: "Wall", in_the_class: "ClassDialog"}.get(put, "PlayScreen") in monkey.visited
    for screen in app.window.screens.made.values():
        screen.close_down()


def test_a_monkey_raises_no_exception_and_no_warning(launch):
    app = launch(practising=False, motion=True)
    monkey = Monkey(app.window, Random(SEED), STEPS)
    monkey.run()
    assert {type(screen).__name__ for screen in app.window.screens.made.values()} <= monkey.visited
    assert len(app.window.screens.made) == 7
