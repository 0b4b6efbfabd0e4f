"""Running an evening on the wall. Nothing here touches the leader's own progress."""

from collections.abc import Callable
from functools import partial
from time import monotonic
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from trainer.formats.codes import make_code
from trainer.phrases import minutes
from trainer.quiz.model.question import Question
from trainer.storage.evenings import EveningKeeper
from trainer.study.group.counting import Counting
from trainer.study.group.evening import Evening
from trainer.study.group.slide import Stage
from trainer.ui.jobs import Job, timer
from trainer.ui.keyboard import typed
from trainer.ui.screens.group.presenting import slides
from trainer.ui.screens.group.presenting.displays import Displays, share_of
from trainer.ui.screens.group.presenting.wall import Wall
from trainer.ui.screens.screen import Screen
from trainer.ui.widgets import dialogs
from trainer.ui.widgets.controls import ENTER_KEYS
from trainer.ui.widgets.speech import announce

if TYPE_CHECKING:
    from trainer.ui.screens.group.presenting.phones import Phones

Key = Qt.Key
LETTERS = {
    "Reveal": "r",
    "Other game": "g",
    "Twin": "t",
    "Undo point": "u",
    "Join": "j",
    "People": "p",
    "Homework": "h",
}
"""The letter key of each control that has one."""


def _is_offered(control: str, is_over: bool) -> bool:
    if is_over:
        return control in ("Back", "People", "Homework", "End")
    return control != "Homework"


class Presentation(QObject):
    closed = Signal()
    wants_homework = Signal(QWidget)
    dealt_homework = Signal(object)

    def __init__(self, screen: Screen, evening: Evening, displays: Displays, address: str = "") -> None:
        """With an `address`, a room for phones is opened on it."""
        super().__init__()
        self.phones: Phones | None = None
        self._is_stale = False
        self._shows_lobby = False
        self._keeper = EveningKeeper(screen.store.database, evening)
        if address:
            from trainer.ui.screens.group.presenting import phones  # The server's libraries are slow to load.

            self.phones = phones.Phones(self, evening, address, self._keeper, self._phone_heard)
            self.phones.room.views.in_lobby = not evening.slide.touched
            self._shows_lobby = not evening.slide.touched or not evening.door.people
        self.setParent(screen)
        self.evening = evening
        self._screen = screen
        self._counting = Counting(evening)
        self._is_blank = False
        self._moment: tuple[int, Stage, bool] | None = None
        """The slide's index, its stage and whether the evening was over, when the wall was last shown."""
        self._news = ""
        screen.tells.connect(self._told)
        self._scores: list[tuple[str, int]] = []
        self._clock_started = monotonic()
        self._job = Job(self)
        self._ticker = timer(self, 250, self._tick, repeats=True)
        controls: dict[str, Callable[[], object]] = {
            "Back": evening.back,
            "Next": self._forward,
            "Reveal": evening.reveal,
            "Other game": evening.swap,
            "Twin": self._twin,
        }
        if evening.teams or address:
            controls["Undo point"] = evening.take_back_point
        if address:
            controls["Join"] = self._toggle_lobby
            controls["People"] = self._people
        controls["Homework"] = self._homework
        controls["End"] = self._end
        self._letters = {LETTERS[words]: action for words, action in controls.items() if words in LETTERS}
        self._letters["-"] = evening.take_back_point
        buttons = {words: partial(self._do, action) for words, action in controls.items()}
        self.room = Wall(screen, screen.preferences, "The room's screen", {} if displays.leader else buttons)
        self.leader: Wall | None = None
        self._walls = [self.room]
        if displays.leader:
            self.leader = Wall(screen, screen.preferences, "The leader's screen, with the answers", buttons)
            self._walls.append(self.leader)
        self._put_up_the_walls(displays)
        self._ticker.start()
        self._show()

    def _put_up_the_walls(self, displays: Displays) -> None:
        for wall, display in zip(self._walls, (displays.room, displays.leader), strict=False):
            assert display
            for words in LETTERS.keys() & wall.buttons:
                wall.buttons[words].set_words(f"{words} ({LETTERS[words].upper()})")
            wall.key_pressed.connect(self._key)
            wall.closed.connect(self.close)
            wall.setScreen(display)
            if displays.is_windowed:
                wall.setGeometry(share_of(display.availableGeometry(), wall is self.room))
                wall.show()
            else:
                wall.setGeometry(display.geometry())
                wall.showFullScreen()
            wall.activateWindow()
            wall.setFocus()
        if not displays.is_windowed:
            self._screen.preferences.app.screenRemoved.connect(self._screen_lost)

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
        walls = self._walls
        self._walls = []
        if not walls:
            return
        if self.phones:
            self.phones.close()
        if self.code:
            self._screen.tells.emit(f"The homework code is {self.code}.")
        for wall in walls:
            wall.hide()
            wall.deleteLater()
        self._keeper.mend()
        self.closed.emit()
        self.deleteLater()

    def forget_the_erased(self) -> None:
        self._keeper.mend()
        self._show()

    def _phone_heard(self) -> None:
        """The wall is drawn again at its next tick."""
        self._is_stale = True

    def _told(self, news: str) -> None:
        """Show news that the wall would hide, such as that the homework is saved."""
        self._news = news
        self._is_stale = True

    def _forward(self) -> None:
        if self._shows_lobby:
            self._toggle_lobby()
        else:
            self.evening.forward()

    def _toggle_lobby(self) -> None:
        if self.phones:
            self._shows_lobby = not self._shows_lobby
            self.phones.room.views.in_lobby = False
            self._clock_started = monotonic()

    def _people(self) -> None:
        if self.phones:
            from trainer.ui.screens.group.presenting.phones import PeopleDialog

            dialogs.run(PeopleDialog(self.leader or self.room, self.evening, self.phones.room, self._show))

    def _homework(self) -> None:
        if self.evening.over:
            self.wants_homework.emit(self.leader or self.room)

    def _screen_lost(self) -> None:
        """The system would move the leader's window, answers and all, to whichever screen is left."""
        if self.leader and self.leader in self._walls:
            self._walls.remove(self.leader)
            self.leader.hide()
            self.leader.deleteLater()
            self.leader = None
            self.room.activateWindow()

    def _do(self, action: Callable[[], object]) -> None:
        """Carry out a control. While the room's screen is blank, any control only brings the slide back."""
        if self._is_blank:
            self._is_blank = False
        else:
            action()
        self._show()

    def _key(self, event: QKeyEvent) -> None:
        evening = self.evening
        key = event.key()
        text = typed(event)
        is_counting = not evening.over and evening.slide.stage in slides.COUNTING
        is_for_counting = key in (Key.Key_Up, Key.Key_Down, Key.Key_Backspace) or text.isdecimal() or text in ("+", "-")
        if is_counting and is_for_counting:
            self._do(partial(self._count, key, text))
        elif key in ENTER_KEYS and self._counting.is_typing:  # Going on would make the next count a team's point.
            self._do(partial(self._counting.move, 1))
        elif key in (Key.Key_PageDown, Key.Key_Right, Key.Key_Down, Key.Key_Space, *ENTER_KEYS):
            self._do(self._forward)
        elif key in (Key.Key_PageUp, Key.Key_Left, Key.Key_Up, Key.Key_Backspace):
            self._do(evening.back)
        elif key == Key.Key_Escape:
            self._do(self._end)
        elif text.isdecimal():
            self._do(partial(evening.award, int(text) - 1))
        elif text in ("b", "."):
            self._is_blank = not self._is_blank
            self._show()
        elif action := self._letters.get(text):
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
        """Go to the ending, or close the wall if the ending is showing."""
        if self.evening.over:
            self.close()
        else:
            self.evening.over = True

    def _got_code(self, made: tuple[str, list[Question]]) -> None:
        self.evening.code, questions = made
        self.dealt_homework.emit(questions)
        self._show()

    def _show(self) -> None:
        """Store the evening as it now is, and pass it on to the phones and the walls."""
        evening = self.evening
        if not self._walls:
            return
        moment = (evening.index, evening.slide.stage, evening.over)
        if moment != self._moment:
            if self.phones and self._moment:
                self._shows_lobby = False
                self.phones.room.views.in_lobby = False
            self._moment = moment
            self._counting = Counting(evening)
            self._clock_started = monotonic()
            self._job.cancel()
            if evening.over and not evening.code:
                self._job.start(make_code(evening.homework()), self._got_code)
        self._keeper.keep()
        if self.phones:
            self.phones.room.refresh()
        self._draw()
        announce(self.room, self.room.words.plain)

    def _draw(self) -> None:
        evening = self.evening
        slide = self.evening.slide
        phones = self.phones
        qr_code = None
        self._is_stale = False
        if phones and self._shows_lobby:
            scene = None
            qr_code = None if phones.is_local else phones.qr_code
            html = slides.lobby_html(evening, phones.room.link, phones.is_unreached, phones.is_local)
        elif evening.over:
            scene = None
            html = slides.ending_html(evening, self.code, self._news)
        else:
            people = len(evening.door.people) if phones else None
            scene = slides.table_of(slide)
            html = slides.room_html(slide, self._counting.cursor, people)
        if self._is_blank:
            self.room.show_slide(None, "")
        else:
            self.room.show_slide(scene, html, qr_code=qr_code)
        if self.leader:
            self.leader.show_slide(scene, html, slides.leader_html(slide) if scene else "", qr_code)
        for wall in self._walls:
            wall.make_room_for(len(evening.teams))
            for words, button in wall.buttons.items():
                button.setVisible(_is_offered(words, evening.over))
        self._scores = evening.scores()
        self._show_footer()

    def _tick(self) -> None:
        if self._is_stale or self._shows_lobby:
            self._draw()
        else:
            self._show_footer()

    def _clock(self) -> str:
        evening = self.evening
        is_thinking = not evening.over and evening.slide.stage in (Stage.SHOW, Stage.DISCUSS)
        if self._shows_lobby or not evening.seconds or not is_thinking:
            return ""
        left = evening.seconds - (monotonic() - self._clock_started)
        return minutes(left) if left > 0 else "Time!"

    def _show_footer(self) -> None:
        clock = self._clock()
        for wall in self._walls:
            if self.evening.over or (self._is_blank and wall is self.room):
                wall.footer.show_scores("", "", ())
            else:
                place = f"{self.evening.index + 1} of {len(self.evening.slides)}"
                wall.footer.show_scores(place, clock, self._scores)
