"""A sitting on the screen: it draws the table and the panel, and passes on keys and clicks."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from trainer.quiz.model.scene import Frame
from trainer.quiz.model.search import Search
from trainer.study.lessons.glossary import glossary
from trainer.study.sitting.feedback import Feedback
from trainer.study.sitting.paying import PayingPots
from trainer.study.sitting.replies import Answering, Press
from trainer.study.sitting.sitting import Sitting
from trainer.ui.drawing.cards import CardStyle
from trainer.ui.jobs import Job
from trainer.ui.preferences import Preferences
from trainer.ui.screens.play.clock import Clock
from trainer.ui.screens.play.leadin import LeadIn
from trainer.ui.screens.play.panel import FOLLOW_UP_LEAD, Panel
from trainer.ui.widgets.boxes import column, row
from trainer.ui.widgets.controls import ENTER_KEYS, announce
from trainer.ui.widgets.explanation import sheet_html
from trainer.ui.widgets.table import TableView

PAINT_FIRST_MS = 30
RACE = "Others get these same hands, so the checker opens once you have answered."
ARROWS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}
PRESSES: dict[object, Press] = {
    **dict.fromkeys(ARROWS, Press.ARROW),
    Qt.Key.Key_Backspace: Press.BACK,
    **dict.fromkeys((Qt.Key.Key_Delete, ".", ","), Press.CLEAR),
    **dict.fromkeys("+=", Press.PLUS),
    "-": Press.MINUS,
    "/": Press.SLASH,
    "*": Press.STAR,
}
"""By key, or by the character that it types."""


class SittingView(QWidget):
    finished = Signal()
    answered = Signal()
    wants_checker = Signal(object)
    refused = Signal(str)

    def __init__(self, preferences: Preferences, header: QWidget, on_link: Callable[[str], object]) -> None:
        super().__init__()
        self._preferences = preferences
        self.sitting: Sitting | None = None
        self._clock, self._job, self._lead_in = Clock(self), Job(self), LeadIn(self)
        self.table, self.panel = TableView(preferences), Panel(preferences, on_link)
        side = column(header, self.table, spacing=8, margin=10)
        side.setStretch(1, 1)
        self.setLayout(row(side, self.panel, spacing=0))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAccessibleName("Question")

        self._clock.ticked.connect(self.panel.clock.say)
        self._clock.ran_out.connect(self._time_up)
        self._job.refused.connect(self.refused)
        self._lead_in.frame_due.connect(self._show_frame)
        self._lead_in.ended.connect(self._show_question)
        self.table.seat_clicked.connect(self._seat_clicked)
        self.table.card_clicked.connect(lambda index: self._number(index + 1))
        self.panel.answer_changed.connect(self._show_answer_so_far)
        self.panel.verdict.view_chosen.connect(self._look_at)
        self.panel.verdict.denied.connect(self._deny)
        self.panel.verdict.swap_wanted.connect(self._swap_game)
        self.panel.verdict.more_wanted.connect(self._toggle_more)
        self.panel.main.clicked.connect(self.proceed)
        self.panel.cheat.clicked.connect(self.toggle_sheet)
        self.panel.check.clicked.connect(self._to_checker)
        preferences.changed.connect(self._restyle)

    @property
    def answering(self) -> Answering | None:
        """The answer that keys and clicks go to just now."""
        return self.sitting.answering if self.sitting and not self._lead_in.playing else None

    @property
    def feedback(self) -> Feedback | None:
        return self.sitting.feedback if self.sitting else None

    # Moving on

    def start(self, sitting: Sitting | None) -> None:
        self._lead_in.stop()
        self._job.cancel()
        self.sitting, new = sitting, sitting.round if sitting else None
        self._clock.reset(new.time_limit, new.against_the_clock) if new else self._clock.reset()
        self.table.style_override = CardStyle(classic=True, colours=2) if new and new.classic_cards else None
        self.table.show_scene(None)
        self.panel.show_pause("Shuffling…" if new else "")
        self.panel.beads.show_beads([], new.length if new else None)
        for aid in (self.panel.cheat, self.panel.check):
            aid.setVisible(bool(sitting and sitting.open_book))
            aid.setEnabled(True)
        self._say("")
        if sitting:
            self._advance(sitting)

    def proceed(self) -> None:
        """What Enter does."""
        if self._lead_in.playing:
            self._lead_in.skip()
        elif not self.panel.sheet_closed:
            self.toggle_sheet()
        elif self.sitting and self.feedback:
            self._advance(self.sitting)
        elif self.sitting and (follow_up := self.sitting.follow_up):
            self._nudge(follow_up.lacking()) if follow_up.begun and not follow_up.account() else self._end_follow_up()
        elif self.sitting and self.answering:
            self._submit(self.sitting, self.answering)

    def _advance(self, sitting: Sitting) -> None:
        self._job.start(sitting.advance(), lambda _: self._advanced(sitting))
        self._job.hurry()

    def _advanced(self, sitting: Sitting) -> None:
        if sitting.turn:
            self._job.start(self._think(sitting), delay=PAINT_FIRST_MS)
            self._lead_in.play(sitting.turn.lead_in if self._preferences.settings.motion else ())
        else:
            self._job.cancel()
            self._clock.reset()
            self.finished.emit()

    def _think(self, sitting: Sitting) -> Search[None]:
        """While the learner does: the sitting's own work, and then the coming cards into their caches."""
        glossary()
        yield from sitting.think()
        if sitting.coming:
            yield from self.table.warm(sitting.coming.scene)

    def _time_up(self) -> None:
        if self.sitting:
            self.sitting.finish()
            self._advanced(self.sitting)

    def _submit(self, sitting: Sitting, answering: Answering) -> None:
        if (answer := answering.answer()) is None:
            self._nudge(answering.lacking())
            return
        sitting.give(answer, self._clock.on_question, self._preferences.settings.timing)
        self.answered.emit()
        self._respond(sitting)

    def _end_follow_up(self, skip: bool = False) -> None:
        if self.sitting and self.sitting.follow_up:
            self.sitting.explain(skip)
            self._respond(self.sitting)

    def _deny(self) -> None:
        if self.sitting and self.feedback and self.feedback.blames:
            self.sitting.deny()
            self._respond(self.sitting)

    def _respond(self, sitting: Sitting) -> None:
        for aid in (self.panel.cheat, self.panel.check):
            aid.setEnabled(not sitting.follow_up)
        if follow_up := sitting.follow_up:
            self.panel.set_follow_up(follow_up)
            self.panel.show_follow_up(follow_up)
            self.table.show_scene(*sitting.table())
            self._say(f"{FOLLOW_UP_LEAD} {follow_up.spoken} Escape skips it.")
        elif sitting.feedback:
            self.panel.show_place(sitting.round, sitting.round.answered - 1)
            self._show_feedback(sitting.feedback)
        else:
            self._advance(sitting)

    # Drawing

    def _show_frame(self, frame: Frame) -> None:
        self.panel.show_pause(frame.told)
        self.table.show_scene(frame.scene, travel=True)

    def _show_question(self) -> None:
        assert self.sitting and self.sitting.turn and self.answering
        turn = self.sitting.turn
        self.panel.set_question(turn, self.answering)
        self.panel.show_question()
        self.panel.show_place(self.sitting.round, self.sitting.round.answered)
        self.table.show_scene(*self.sitting.table(), travel=bool(turn.lead_in))
        self._clock.begin_question()
        self._say(turn.spoken)

    def _show_answer_so_far(self) -> None:
        if self.sitting and (answering := self.answering):
            self.panel.nudge.say("")
            self.panel.pad.refresh()
            if follow_up := self.sitting.follow_up:
                self.panel.show_follow_up(follow_up)
            self.table.show_scene(*self.sitting.table(), travel=isinstance(answering, PayingPots))
            announce(self, answering.status())
            if not self.isAncestorOf(QApplication.focusWidget() or self.window()):
                self.setFocus()

    def _show_feedback(self, feedback: Feedback) -> None:
        self.panel.verdict.tell(feedback, self._preferences.theme)
        self.panel.show_verdict()
        self._look_at(feedback.view)
        self._say(feedback.spoken)

    def _look_at(self, view: int) -> None:
        if self.sitting and (feedback := self.feedback):
            feedback.look_at(view)
            self.panel.verdict.show_views(feedback)
            self.table.show_scene(*self.sitting.table(), lift=True, travel=True)

    def _say(self, words: str) -> None:
        self.setAccessibleDescription(words.strip())
        if self.isVisible() and not QApplication.activePopupWidget():
            self.setFocus()
            announce(self, words)

    def _nudge(self, words: str) -> None:
        self.panel.nudge.say(words)
        announce(self, words)

    def _restyle(self) -> None:
        self.panel.fit(self.size())
        if self.feedback:
            self.panel.verdict.tell(self.feedback, self._preferences.theme)
        if not self.panel.sheet_closed and self.sitting and (question := self.sitting.question):
            self.panel.show_sheet(sheet_html(question.rules, self._preferences.theme))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.panel.fit(self.size())

    # Keys and clicks

    def toggle_sheet(self) -> None:
        if not self.panel.sheet_closed:
            self.panel.show_verdict() if self.feedback else self.panel.show_question()
            self.setFocus()
        elif self.sitting and (question := self.sitting.question) and not self._lead_in.playing:
            self.sitting.read_the_rules()
            self.panel.show_sheet(sheet_html(question.rules, self._preferences.theme))
            announce(self, self.panel.sheet.toPlainText())

    def _swap_game(self) -> None:
        if self.feedback and self.feedback.other_game:
            self.feedback.swap()
            self._show_feedback(self.feedback)

    def _toggle_more(self) -> None:
        if self.feedback:
            self.feedback.more = not self.feedback.more
            self.panel.verdict.tell(self.feedback, self._preferences.theme)
            self.panel.show_verdict()
            self._say(self.feedback.spoken)

    def _to_checker(self) -> None:
        if self.sitting and (question := self.sitting.give_away()):
            self.wants_checker.emit(question)
        elif self.sitting and self.sitting.round.is_race and self.sitting.question:
            self._nudge(RACE)

    def _number(self, number: int, part: int | None = None) -> None:
        if self.answering:
            self.answering.number(number, part)
            self._show_answer_so_far()

    def _seat_clicked(self, seat: int, part: int | None) -> None:
        if self.answering and self.table.overlay.seats_live:
            self._number(seat, part)
        elif self.feedback:
            self._look_at(self.feedback.view + 1)
        self._lead_in.skip()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, letter = event.key(), event.text().lower()
        press = PRESSES.get(letter) or PRESSES.get(key)
        chord = event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier)
        if event.isAutoRepeat() or chord:  # A held key must never answer twice.
            event.ignore()
        elif key in ENTER_KEYS:
            self.proceed()
        elif letter == "c" or (key == Qt.Key.Key_Escape and not self.panel.sheet_closed):
            self.toggle_sheet()
        elif key == Qt.Key.Key_Escape and self.sitting and self.sitting.follow_up:
            self._end_follow_up(skip=True)
        elif action := {"n": self._deny, "g": self._swap_game, "k": self._to_checker, "m": self._toggle_more}.get(
            letter
        ):
            action()
        elif key in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self.panel.scroll_page(1 if key == Qt.Key.Key_PageDown else -1)
        elif self.feedback and press in (Press.ARROW, Press.SLASH):
            self._look_at(self.feedback.view + ARROWS.get(key, 1))
        elif letter.isdecimal():
            self._lead_in.skip()
            self._number(int(letter))
        elif press and self.answering and self.answering.press(press):
            self._show_answer_so_far()
        else:
            event.ignore()
