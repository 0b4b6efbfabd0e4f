"""Running an evening on the wall. Nothing here touches the leader's own progress."""

from collections.abc import Callable
from functools import partial
from time import monotonic
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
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
from trainer.ui.screens.group.presenting import keys, slides
from trainer.ui.screens.group.presenting.displays import Displays
from trainer.ui.screens.group.presenting.people import PeopleDialog
from trainer.ui.screens.group.presenting.wall import Wall
from trainer.ui.screens.group.presenting.walls import Walls
from trainer.ui.screens.screen import Screen
from trainer.ui.widgets import dialogs
from trainer.ui.widgets.speech import announce

if TYPE_CHECKING:
    from trainer.ui.screens.group.presenting.phones import Phones

AT_THE_END = {"Back", "People", "Homework", "End"}
WITH_A_QUESTION = {"Back", "Next", "Twin", "Undo point", "Join", "People", "End"}


def _offered(evening: Evening) -> set[str]:
    """The controls that have a button just now."""
    if evening.over:
        return AT_THE_END
    if evening.slide.can_swap:
        return WITH_A_QUESTION | {"Other game"}
    return WITH_A_QUESTION | {"Reveal"}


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
        self._moment: tuple[int, Stage, bool] | None = None
        """The slide's index, its stage and whether the evening was over, when the wall was last shown."""
        self._news = ""
        screen.tells.connect(self._told)
        self._scores: list[tuple[str, int]] = []
        self._clock_started = monotonic()
        self._job = Job(self)
        self._ticker = timer(self, 250, self._tick, repeats=True)
        self._controls = self._make_controls()
        buttons = {words: partial(self._do, action) for words, action in self._controls.items()}
        self._walls = Walls(self, screen, displays, buttons)
        self._walls.key_pressed.connect(self._key)
        self._walls.closed.connect(self.close)
        self._ticker.start()
        self._show()

    def _make_controls(self) -> dict[str, Callable[[], object]]:
        evening = self.evening
        controls: dict[str, Callable[[], object]] = {
            "Back": evening.back,
            "Next": self._forward,
            "Reveal": evening.reveal,
            "Other game": evening.swap,
            "Twin": self._twin,
        }
        if evening.teams or self.phones:
            controls["Undo point"] = evening.take_back_point
            controls["People"] = self._people
        if self.phones:
            controls["Join"] = self._toggle_lobby
        controls["Homework"] = self._homework
        controls["End"] = self._end
        return controls

    @property
    def room(self) -> Wall:
        return self._walls.room

    @property
    def leader(self) -> Wall | None:
        return self._walls.leader

    @property
    def code(self) -> str:
        """The homework code, while the ending shows it."""
        return self.evening.code if self.evening.over else ""

    @property
    def showing(self) -> bool:
        return self._walls.are_up

    def close(self) -> None:
        self._job.cancel()
        self._ticker.stop()
        if not self.showing:
            return
        self._walls.take_down()
        if self.phones:
            self.phones.close()
        if self.code:
            self._screen.tells.emit(f"The homework code is {self.code}.")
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
        is_here = self.phones.room.is_here if self.phones else None
        dialogs.run(PeopleDialog(self._walls.nearest, self.evening, is_here, self._show))

    def _homework(self) -> None:
        if self.evening.over:
            self.wants_homework.emit(self._walls.nearest)

    def _do(self, action: Callable[[], object]) -> None:
        """Carry out a control. While the room's screen is blank, any control only brings the slide back."""
        if self._walls.is_blank:
            self._walls.is_blank = False
        else:
            action()
        self._show()

    def _key(self, event: QKeyEvent) -> None:
        evening = self.evening
        is_counting = not evening.over and evening.slide.stage in slides.COUNTING
        control = keys.control_for(event)
        if is_counting and (step := keys.counting_step(event, self._counting)):
            self._do(step)
        elif control in self._controls:
            self._do(self._controls[control])
        elif control == keys.BLANK:
            self._walls.is_blank = not self._walls.is_blank
            self._show()
        elif typed(event).isdecimal():
            self._do(partial(evening.award, int(typed(event)) - 1))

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
        if not self.showing:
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
        self._is_stale = False
        if phones and self._shows_lobby:
            html = slides.lobby_html(evening, phones.room.link, phones.is_unreached, phones.is_local)
            self._walls.show_slide(None, html, None if phones.is_local else phones.qr_code)
        elif evening.over:
            self._walls.show_slide(None, slides.ending_html(evening, self.code, self._news))
        else:
            people = len(evening.door.people) if phones else None
            html = slides.room_html(slide, self._counting.cursor, people)
            secrets = slides.leader_html(slide) if self.leader else ""
            self._walls.show_slide(slides.table_of(slide), html, secrets=secrets)
        self._walls.fit(len(evening.teams), _offered(evening))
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
        evening = self.evening
        if evening.over:
            self._walls.show_footer("", "", ())
        else:
            self._walls.show_footer(f"{evening.index + 1} of {len(evening.slides)}", self._clock(), self._scores)
