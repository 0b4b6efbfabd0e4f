"""A real window that is played and timed.

Run as a module it answers 5,000 questions, and prints its memory after each thousand. It imports no test
tools, which would count towards that.
"""

import gc
import os
import sys
from functools import cache
from pathlib import Path
from random import Random
from time import perf_counter, sleep

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from trainer.quiz.grading.analysis import analyse
from trainer.study.sitting.follow_up import ShowingCards
from trainer.ui.app import make_services
from trainer.ui.window import Window


def timed(action):
    start = perf_counter()
    action()
    return perf_counter() - start


@cache
def application():
    app = QApplication([])
    app.setStyle("Fusion")
    return app


def idle(seconds):
    end = perf_counter() + seconds
    while perf_counter() < end:
        application().processEvents()
        application().sendPostedEvents(None, QEvent.Type.DeferredDelete)
        sleep(0.0002)


class Seated(QObject):
    """A window with an endless round in it."""

    def __init__(self, folder, **settings):
        super().__init__()
        self.services = make_services(application(), folder, Random(1))
        self.services.preferences.set(length=0, **settings)
        self.window = Window(self.services)
        self.window.resize(1280, 720)
        self.window.show()
        self.window.table.visit.quiz()
        self.player = self.window.table.view
        self.player.table.installEventFilter(self)
        self._awaited = None
        gc.freeze()  # As the app does once it has started.
        idle(1)

    def eventFilter(self, watched, event):
        if event.type() is QEvent.Type.Paint and self._awaited and self._awaited():
            self._awaited = None
        return False

    def enter(self, until):
        """Seconds from the key to the window painted with its result."""
        start, self._awaited = perf_counter(), until
        QTest.keyClick(self.player, Qt.Key.Key_Return)
        while self._awaited:
            assert perf_counter() - start < 10
            application().processEvents()
        return perf_counter() - start

    def fill_in(self, wrong):
        for index, analysis in enumerate(analyse(self.player.sitting.turn.deal.question)):
            slips = [reply for replies in analysis.predicted.values() for reply in replies if reply and wrong]
            reply = (slips or analysis.right)[0]
            for seat in reply if isinstance(reply, tuple) else [reply]:
                self.player.table.seat_clicked.emit(seat, index)

    def question(self, wrong, thinking):
        self.fill_in(wrong)
        idle(thinking)
        feedback = self.enter(lambda: self.player.feedback or self.player.sitting.follow_up)
        if self.player.sitting.follow_up:
            feedback = max(feedback, self.follow_up(thinking, lambda: self.player.feedback))
        idle(thinking)
        bare = timed(self.player.table.repaint)
        return feedback, self.enter(lambda: self.player.answering), bare

    def follow_up(self, thinking, until):
        for number in (1, 2, 3, 4, 5) if isinstance(self.player.answering, ShowingCards) else (1,):
            self.player.table.card_clicked.emit(number - 1)
        idle(thinking)
        return self.enter(until)

    def question_with_no_feedback(self, thinking):
        turn = self.player.sitting.turn
        self.fill_in(wrong=False)
        idle(thinking)
        bare = timed(self.player.table.repaint)
        idle(thinking)
        return self.enter(lambda: self.player.answering and self.player.sitting.turn is not turn), bare

    def close(self):
        self.window.close()
        self.services.store.database.close()


if __name__ == "__main__":
    seated = Seated(Path(sys.argv[1]), motion=False)
    for number in range(1, 5_001):
        seated.question(number % 3 == 0, 0.001 if number % 5 else 0.05)  # Long enough to deal ahead.
        if number % 1_000 == 0:
            print(int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") // 1024)
    seated.close()
