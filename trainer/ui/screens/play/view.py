"""The table's controls and timers: each passes a command on to the round that is being played."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QAccessible, QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from trainer.quiz.model.search import Search
from trainer.study.lessons.glossary import glossary
from trainer.study.visit.front import Change
from trainer.study.visit.playing import Playing
from trainer.ui.jobs import Job, timer
from trainer.ui.keyboard import CHORDS, typed
from trainer.ui.preferences import Preferences
from trainer.ui.screens.play.display import SittingDisplay
from trainer.ui.screens.play.keys import pass_on
from trainer.ui.widgets.boxes import PAGE_KEYS
from trainer.ui.widgets.speech import announce

PAINT_FIRST_MS = 30
FRAME_MS = 320
LINGERING_MS = 900
AT_REST_MS = 120
"""The least time for which a frame is seen once its cards have landed."""
EVENT_MS = 1_400
"""How long a watched event is seen once its cards and chips have landed."""
COUNTING_MS = 4_000
"""The same, for the last action of every round, since the sweep takes away what has to be counted."""
SIGN_MS = 1_500
"""How long the sign of a right answer stays up."""
TICK_MS = 250
_LOOKING = (QEvent.Type.WindowActivate, QEvent.Type.WindowDeactivate, QEvent.Type.Show, QEvent.Type.Hide)


class SittingView(SittingDisplay):
    wants_checker = Signal(object)
    refused = Signal(str)

    def __init__(self, preferences: Preferences, header: QWidget, on_link: Callable[[str], object]) -> None:
        super().__init__(preferences, header, on_link)
        self._job = Job(self)
        self._job.refused.connect(self.refused)
        self._frame_timer = timer(self, FRAME_MS, lambda: self._send(Playing.next_frame))
        self._event_timer = timer(self, EVENT_MS, self._time_for_an_event, repeats=True)
        self._sign_timer = timer(self, SIGN_MS, self.panel.sign.hide)
        self._ticker = timer(self, TICK_MS, self._tick, repeats=True)
        self.table.seat_clicked.connect(lambda seat, part: self._send(Playing.click_seat, seat, part))
        self.table.card_clicked.connect(lambda index: self._send(Playing.click_card, index))
        self.moves.chosen.connect(lambda place: self._send(Playing.move, place))
        self.panel.answer_changed.connect(lambda: self._send(Playing.answer_changed))
        self.panel.pause.chosen.connect(lambda way: self._send(Playing.resume, way))
        self.panel.verdict.view_chosen.connect(lambda view: self._send(Playing.look_at, view))
        self.panel.verdict.denied.connect(lambda: self._send(Playing.deny))
        self.panel.verdict.swap_wanted.connect(lambda: self._send(Playing.swap_game))
        self.panel.verdict.more_wanted.connect(lambda: self._send(Playing.toggle_working))
        self.panel.main.clicked.connect(lambda: self._send(Playing.enter))
        self.panel.cheat.clicked.connect(lambda: self._send(Playing.toggle_sheet))
        self.panel.check.clicked.connect(self._to_checker)
        self.panel.words.clicked.connect(self.toggle_words)

    def _send(self, command: Callable[..., object], *arguments: object) -> None:
        if self.playing:
            command(self.playing, *arguments)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A held key is passed over, so that it never answers twice."""
        own_letters = {"k": self._to_checker, "w": self.toggle_words}
        if not self.playing or event.isAutoRepeat() or event.modifiers() & CHORDS:
            event.ignore()
        elif event.key() in PAGE_KEYS:
            self.panel.scroll_page(PAGE_KEYS[event.key()])
        elif pass_on(event, self.playing):
            event.accept()
        elif typed(event) in own_letters:
            own_letters[typed(event)]()
        else:
            event.ignore()

    def _to_checker(self) -> None:
        if self.sitting and (question := self.sitting.give_away()):
            self.wants_checker.emit(question)

    # Work and time

    def work(self, search: Search[None], then: Callable[[], object]) -> None:
        self._job.start(search, lambda _: then())
        self._job.hurry()

    def follow(self, playing: Playing | None, change: Change) -> None:
        """Draw the change, and start or stop the timers that it calls for."""
        self.playing = playing
        if change in (Change.ROUND, Change.OVER):
            self._job.cancel()
            for each in (self._frame_timer, self._event_timer, self._ticker):
                each.stop()
        if change in (Change.ROUND, Change.VERDICT):
            self.panel.sign.hide()
        if not playing:
            self.show_empty_table()
            return
        if change is Change.ROUND:
            self._watch_the_clock(playing)
        elif change is Change.RIGHT:
            self._show_the_sign()
        elif change is Change.DEALT:
            self._job.start(self._think(playing), delay=PAINT_FIRST_MS)
        elif change is Change.STEP:
            self._frame_timer.stop()
            self._event_timer.stop()
        self.show_change(playing, change)
        if change is Change.FRAME and playing.frame and self._preferences.settings.motion:  # A still waits for Enter.
            least = LINGERING_MS if playing.frame.lingers else FRAME_MS
            self._frame_timer.start(max(least, self.table.moving_for + AT_REST_MS))
        elif change is Change.STEP and playing.pause and playing.pause.event:
            at_rest = COUNTING_MS if playing.pause.closes_the_round else EVENT_MS
            self._event_timer.start(self.table.moving_for + at_rest)

    def _show_the_sign(self) -> None:
        self.panel.sign.say("✓ Right")
        announce(self, "Right.")
        self._sign_timer.start()

    def _think(self, playing: Playing) -> Search[None]:
        """Work for while the learner thinks: the sitting's own, and then drawing the coming cards into their caches."""
        glossary()
        yield from playing.sitting.think()
        if coming := playing.sitting.coming:
            yield from self.table.warm(coming.scene)

    @property
    def _is_watched(self) -> bool:
        return self.isVisible() and self.isActiveWindow()

    def _time_for_an_event(self) -> None:
        """With a screen reader or an open menu, the hand waits."""
        if self._is_watched and not QAccessible.isActive() and not QApplication.activePopupWidget():
            self._send(Playing.next_event)

    def _watch_the_clock(self, playing: Playing) -> None:
        playing.clock.watch(self._is_watched)
        if playing.sitting.round.against_the_clock:
            self._ticker.start()

    def _tick(self) -> None:
        if self.playing:
            self.show_clock(self.playing)
            self.playing.check_the_time()

    def event(self, event: QEvent) -> bool:
        if event.type() in _LOOKING and self.playing:
            self.playing.clock.watch(self._is_watched)
        return super().event(event)
