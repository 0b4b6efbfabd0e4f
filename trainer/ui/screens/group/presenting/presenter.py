"""Running an evening on the wall. Nothing here touches the leader's own progress."""

from collections.abc import Callable
from functools import partial
from time import monotonic

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QScreen

from trainer.formats.codes import make_code
from trainer.quiz.model.question import Question
from trainer.study.group.counting import Counting
from trainer.study.group.evening import Evening, Stage
from trainer.ui.jobs import Job, timer
from trainer.ui.screens.group.presenting import slides
from trainer.ui.screens.group.presenting.wall import Wall
from trainer.ui.screens.play.clock import minutes
from trainer.ui.screens.screen import Screen
from trainer.ui.widgets.controls import ENTER_KEYS, announce

Key = Qt.Key


class Presentation(QObject):
    changed = Signal()

    def __init__(self, screen: Screen, evening: Evening, seconds: int, room: QScreen, leader: QScreen | None) -> None:
        super().__init__(screen)
        self.evening, self._seconds = evening, seconds
        self._screen = screen
        self._counting, self._blank = Counting(evening), False
        self._moment: object = None
        self._since = monotonic()
        self._job, self._ticker = Job(self), timer(self, 250, self._tick, repeats=True)
        controls: dict[str, Callable[[], object]] = {
            "Back": evening.back,
            "Next": evening.forward,
            "Reveal": evening.reveal,
            "Other game": evening.swap,
            "Twin": self._twin,
            "End": self._end,
        }
        buttons = {words: partial(self._do, action) for words, action in controls.items()}
        self.room = Wall(screen, screen.preferences, "The room's screen", {} if leader else buttons)
        self.leader = Wall(screen, screen.preferences, "The leader's screen", buttons) if leader else None
        self._walls = [self.room, *filter(None, [self.leader])]
        for wall, display in zip(self._walls, (room, leader), strict=False):
            assert display
            wall.make_room_for(len(evening.teams))
            wall.key_pressed.connect(self._key)
            wall.closed.connect(self.close)
            wall.setScreen(display)
            wall.setGeometry(display.geometry())
            wall.showFullScreen()
            wall.activateWindow()
            wall.setFocus()
        screen.preferences.app.screenRemoved.connect(self._screen_lost)
        self._ticker.start()
        self._show()

    @property
    def code(self) -> str:
        """The homework code, while the ending shows it."""
        return self.evening.code if self.evening.over else ""

    @property
    def showing(self) -> bool:
        return bool(self._walls)

    def close(self) -> None:
        self._job.cancel()
        self._ticker.stop()
        walls, self._walls = self._walls, []
        if walls and self.code:
            self._screen.tells.emit(f"The homework code is {self.code}. Present again to go back into the evening.")
        for wall in walls:
            wall.hide()
            wall.deleteLater()
        self.deleteLater()

    def _screen_lost(self) -> None:
        """The system would move the leader's window, answers and all, to whichever screen is left."""
        if self.leader in self._walls and self.leader:
            self._walls.remove(self.leader)
            self.leader.hide()
            self.leader.deleteLater()
            self.leader = None
            self.room.activateWindow()

    def _do(self, action: Callable[[], object]) -> None:
        if self._blank:
            self._blank = False
        else:
            action()
        self._show()

    def _key(self, event: QKeyEvent) -> None:
        evening, key, text = self.evening, event.key(), event.text().lower()
        counting = not evening.over and evening.slide.stage in slides.COUNTING
        if counting and (
            key in (Key.Key_Up, Key.Key_Down, Key.Key_Backspace) or text.isdecimal() or text in ("+", "-")
        ):
            self._do(partial(self._count, key, text))
        elif key in (Key.Key_PageDown, Key.Key_Right, Key.Key_Down, Key.Key_Space, *ENTER_KEYS):
            self._do(evening.forward)
        elif key in (Key.Key_PageUp, Key.Key_Left, Key.Key_Up, Key.Key_Backspace):
            self._do(evening.back)
        elif key == Key.Key_Escape:
            self._do(self._end)
        elif text.isdecimal():
            self._do(partial(evening.award, int(text) - 1))
        elif text in ("b", "."):
            self._blank = not self._blank
            self._show()
        elif action := {"r": evening.reveal, "g": evening.swap, "t": self._twin, "-": evening.take_back_point}.get(
            text
        ):
            self._do(action)

    def _count(self, key: int, text: str) -> None:
        if key in (Key.Key_Up, Key.Key_Down):
            self._counting.move(1 if key == Key.Key_Down else -1)
        elif text.isdecimal():
            self._counting.digit(int(text))
        elif text in ("+", "-"):
            self._counting.add(1 if text == "+" else -1)
        else:
            self._counting.erase()

    def _twin(self) -> None:
        if not self.evening.over:
            self._job.start(self.evening.deal_twin(), lambda _: self._show())

    def _end(self) -> None:
        if self.evening.over:
            self.close()
        self.evening.over = True

    def _got_code(self, made: tuple[str, list[Question]]) -> None:
        self.evening.code = made[0]
        self._show()

    def _show(self) -> None:
        evening, slide = self.evening, self.evening.slide
        if not self._walls:
            return
        if self._moment != (moment := (evening.index, slide.stage, evening.over)):
            self._moment, self._counting, self._since = moment, Counting(evening), monotonic()
            self._job.cancel()
            if evening.over and not evening.code:
                self._job.start(make_code(evening.homework()), self._got_code)
        self.changed.emit()
        scene = None if evening.over else slides.table_of(slide)
        html = (
            slides.ending_html(evening, self.code) if evening.over else slides.room_html(slide, self._counting.cursor)
        )
        self.room.show_slide(*((None, "") if self._blank else (scene, html)))
        if self.leader:
            self.leader.show_slide(scene, html, "" if evening.over else slides.leader_html(slide))
        for wall in self._walls:
            for words, button in wall.buttons.items():
                button.setVisible(not evening.over or words in ("Back", "End"))
        announce(self.room, self.room.words.plain)
        self._tick()

    def _tick(self) -> None:
        running = self._seconds and not self.evening.over and self.evening.slide.stage in (Stage.SHOW, Stage.DISCUSS)
        left = self._seconds - (monotonic() - self._since)
        clock = "" if not running else minutes(left) if left > 0 else "Time!"
        for wall in self._walls:
            if self.evening.over or (self._blank and wall is self.room):
                wall.footer.show_scores("", "", ())
            else:
                place = f"{self.evening.index + 1} of {len(self.evening.slides)}"
                wall.footer.show_scores(place, clock, self.evening.scores())
