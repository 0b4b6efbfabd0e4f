"""Remakes the manual's pictures and the icon's PNG. Run it from a clone, with a display and Chromium."""

import os
import shutil
import tempfile
import time
from datetime import timedelta
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QIcon
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from trainer.engine.games import GAMES
from trainer.formats.questions import read_question
from trainer.formats.results import set_homework
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.drills.payout import losers
from trainer.quiz.grading.analysis import analyse
from trainer.quiz.kinds import right_answer
from trainer.quiz.model.search import finish
from trainer.quiz.pitfalls import PITFALLS
from trainer.quiz.play.tables import TABLE_KINDS
from trainer.resources import ASSETS
from trainer.study.coach import local_now
from trainer.study.course.steps import course_of
from trainer.study.group.evening import Evening
from trainer.study.plan.plan import Plan
from trainer.study.rounds.round import Listed
from trainer.study.rounds.turns import STAY
from trainer.ui.app import make_services
from trainer.ui.screens.group.presenting.displays import Displays
from trainer.ui.screens.group.presenting.presenter import Presentation
from trainer.ui.window import Window
from trainer.web.homework import homework_page

IMAGES = Path(__file__).parent / "images"
GAME = GAMES["razzdeucey"]
ACE_TRAP = read_question(
    {"game": GAME.id, "ask": "showdown", "seats": ["2c Ah 3d 9c Kd 4s Jc", "6c 2h 5d Qc 9h 7s 7d"]}
)
MESSAGE = (
    "Razzdugi last night, and we still disagree. Al had A♠ 3♦ 4♣ 7♥ 9♠ K♦ Q♣ (he called it 7-5-4-3-A), "
    "and Bo showed 2♠ 3♥ 5♦ 6♣ 8♠ J♦ J♣. Who gets what?"
)


def wait(seconds=0.4):
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        time.sleep(0.002)


def save(widget, name):
    wait()
    widget.grab().save(str(IMAGES / f"{name}.png"))


def simulate(coach, current, held, rng):
    """Answer a round as a simulated learner who holds these pitfalls."""
    while turn := finish(current.search()):
        finish(current.stock_up())
        answer = {}
        for analysis in analyse(turn.deal.question):
            wrong = [reply for pitfall in held if pitfall in analysis.traps for reply in analysis.predicted[pitfall]]
            answer[analysis.part.id] = next(
                (reply for reply in wrong if reply not in analysis.right), analysis.right[0]
            )
        coach.record(current, turn.deal, answer, rng.uniform(3, 7 + 2 * len(held)))


def play_a_hand(view):
    """Check or call to the first showdown, and answer rightly."""
    while not (view.pause and view.pause.review and view.pause.scene.seats[2].captions):
        if view.pause and view.pause.ways:
            view.playing.move(STAY)
        elif view.answering:
            view.sitting.give(right_answer(view.answering.question))
        if not view.answering and not (view.pause and view.pause.ways):
            view.playing.enter()
        wait(0.1)


def watch_a_hand(view):
    """Up to a round with three bets out, and a pot."""
    while not (view.pause and view.pause.event and sum(seat.chips > 0 for seat in view.pause.scene.seats) > 2):
        if view.answering:
            view.playing.give(right_answer(view.answering.question))
        view.playing.enter()
        wait(0.05)


def kill_the_losers(view):
    """Up to the first pot that is to be split, with its losing hands killed."""
    while not (view.answering and view.answering.question.ask == "payout"):
        if view.answering:
            view.playing.give(right_answer(view.answering.question))
        wait(0.05)
        if not view.answering:
            view.playing.enter()
    wait(1)
    for seat in losers(view.answering.question):
        QTest.keyClick(view, str(seat))
    QTest.keyClick(view, Qt.Key.Key_Return)


def homework_on_a_phone():
    """The ace trap, answered wrongly with scripts off."""
    html = finish(homework_page(finish(set_homework("This week", [ACE_TRAP]))))
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(
            viewport={"width": 390, "height": 1200}, device_scale_factor=2, java_script_enabled=False
        )
        page.set_content(html)
        for control in (".a[value='1'] + label", ".b[value='0'] + label", ".check"):
            page.locator(control).click()
        whole_width = page.locator("#q1").bounding_box() | {"x": 0, "width": 390}
        page.screenshot(path=IMAGES / "homework.png", clip=whole_width)


def main(folder):
    app, rng = QApplication(["screenshots", "-style", "fusion"]), Random(4)
    QIcon(str(ASSETS / "icon.svg")).pixmap(256, 256).save(str(ASSETS / "icon.png"))
    services = make_services(app, folder, rng)
    preferences, coach, store = services
    preferences.set(theme="light")
    window = Window(services)
    window.resize(1280, 720)
    window.show()

    save(window, "first-hand")

    def at_table(question, keys, name):
        window.play(Listed(question.rules.title, [question] * 10))
        wait()
        for key in keys:
            QTest.keyClick(window.table.view, Qt.Key.Key_Return if key == "\n" else key)
        wait(1)
        save(window, name)

    at_table(ACE_TRAP, "21\n6312\n", "table")
    seats = ["Ac 2d 3h 4s 9c", "", "Ad 2h 3s 5c 6c", "Ah 2s 3c 5h 6h"]
    payout = read_question(
        {"game": "badacey", "ask": "payout", "seats": seats, "out": [2], "put_in": [45, 10, 120, 120]}
    )
    at_table(payout, "13/", "payout")

    window.play(coach.seat(Mix((GAMES["razzdugi"],))))
    play_a_hand(window.table.view)
    save(window, "seat")

    window.play(coach.whole_hands(Mix((GAMES["razz"],), seats=6), TABLE_KINDS["ordinary"], 0.5))
    watch_a_hand(window.table.view)
    save(window, "dealing")

    window.play(coach.whole_hands(Mix((GAMES["badeucey"],)), TABLE_KINDS["side-pots"]))
    kill_the_losers(window.table.view)
    save(window, "splitting")

    friday = Plan((GAMES["razz"], GAME, GAMES["badeucey"]), ((GAME.id, "super"),), coach.now().date() + timedelta(3))
    for stop in course_of([friday.mix(Mix()).rules(game) for game in friday.games])[:10]:
        coach.note_passed(stop.step.id)
    window.table.visit.keep_plan(friday)
    save(window, "home")

    window.table.visit.keep_plan(friday._replace(for_a_dealer=True))
    window.resize(1280, 860)
    save(window, "dealers-home")
    window.resize(1280, 720)
    window.table.visit.keep_plan(friday)

    habits = [PITFALLS[name] for name in ("ace-low", "suit-order", "straight-ignored", "badugi-size")]
    for day in range(8):
        coach.now = lambda day=day: local_now() - timedelta(7 - day)
        simulate(coach, coach.practice(Mix(Mix().games[:3]), 40), habits[: 4 - (day + 1) // 2 or 1], rng)
    simulate(coach, check_up := coach.check_up(Mix(), GAME), habits[:1], rng)
    window.play(check_up)
    save(window, "check-up")
    window.go("progress")
    save(window, "progress")
    window.go("learn")
    save(window, "learn")
    window.go("checker").load(ACE_TRAP)
    save(window, "checker")
    QApplication.clipboard().setText(MESSAGE)
    window.current.paste.click()
    save(window, "paste")

    window.go("group").open_files([ASSETS / "sets" / "razzdeucey.jsonl"])
    wait(1)
    save(window, "set")
    show = Presentation(window.current, Evening([ACE_TRAP], ["Hearts", "Spades"], rng), Displays(window.screen()))
    wait()
    show.room.showNormal()
    wait()
    show.room.resize(1280, 720)
    for key in (Qt.Key.Key_PageDown, *[Qt.Key.Key_Down] * 3, "6", Qt.Key.Key_Down, "3", "r", Qt.Key.Key_PageDown, "1"):
        QTest.keyClick(show.room, key)
    wait(1)  # Until the misread ace has moved to its true place.
    save(show.room, "presenter")
    show.close()
    store.database.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["LOWBALL_TRAINER_HOME"] = scratch
        main(Path(scratch))
    homework_on_a_phone()
