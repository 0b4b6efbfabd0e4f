"""A sitting on the screen: it draws the table and the panel, and passes on keys and clicks."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from trainer.quiz.model.scene import Frame
from trainer.quiz.model.search import Search
from trainer.study.lessons.glossary import glossary
from trainer.study.rounds.round import Pause
from trainer.study.sitting.feedback import Feedback
from trainer.study.sitting.paying import PayingPots
from trainer.study.sitting.replies import Answering
from trainer.study.sitting.sitting import Sitting
from trainer.ui.drawing.cards import CardStyle
from trainer.ui.jobs import Job
from trainer.ui.preferences import Preferences
from trainer.ui.screens.play.clock import Clock
from trainer.ui.screens.play.keys import take_key
from trainer.ui.screens.play.leadin import LeadIn
from trainer.ui.screens.play.panel import FOLLOW_UP_LEAD, Panel
from trainer.ui.widgets.boxes import column, row
from trainer.ui.widgets.controls import announce
from trainer.ui.widgets.explanation import sheet_html
from trainer.ui.widgets.table import TableView

PAINT_FIRST_MS = 30
RACE = "Others get these same hands, so the checker opens once you have answered."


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
        self._lead_in.ended.connect(self._show_step)
        self.table.seat_clicked.connect(self._seat_clicked)
        self.table.card_clicked.connect(lambda index: self._give(lambda answering: answering.card(index)))
        self.panel.pause.chosen.connect(self._resume)
        self.panel.answer_changed.connect(self.show_answer_so_far)
        self.panel.verdict.view_chosen.connect(self.look_at)
        self.panel.verdict.denied.connect(self.deny)
        self.panel.verdict.swap_wanted.connect(self.swap_game)
        self.panel.verdict.more_wanted.connect(self.toggle_more)
        self.panel.main.clicked.connect(self.proceed)
        self.panel.cheat.clicked.connect(self.toggle_sheet)
        self.panel.check.clicked.connect(self.to_checker)
        preferences.changed.connect(self._restyle)

    @property
    def answering(self) -> Answering | None:
        """The answer that keys and clicks go to just now."""
        return self.sitting.answering if self.sitting and not self._lead_in.playing else None

    @property
    def pause(self) -> Pause | None:
        return self.sitting.pause if self.sitting and not self._lead_in.playing else None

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
        self.panel.show_meanwhile("Shuffling…" if new else "")
        self.panel.main.setVisible(bool(new))
        self.panel.place.clear()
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
        elif self.pause:
            self._resume(0) if self.pause.onward else self._refuse("Choose what to do, by its number or by a click.")
        elif self.sitting and (follow_up := self.sitting.follow_up):
            self._nudge(follow_up.lacking()) if follow_up.begun and not follow_up.account() else self._end_follow_up()
        elif self.sitting and self.answering:
            self._submit(self.sitting, self.answering)

    def _advance(self, sitting: Sitting) -> None:
        self._job.start(sitting.advance(), lambda _: self._advanced(sitting))
        self._job.hurry()

    def _advanced(self, sitting: Sitting) -> None:
        if coming := sitting.turn or sitting.pause:
            self._job.start(self._think(sitting), delay=PAINT_FIRST_MS)
            if frames := coming.lead_in if self._preferences.settings.motion else ():
                self.panel.show_meanwhile("")
            self._lead_in.play(frames)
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

    def _resume(self, way: int) -> None:
        if self.sitting and self.pause:
            self._refuse(why) if (why := self.sitting.resume(way)) else self._advance(self.sitting)

    def _refuse(self, words: str) -> None:
        self.panel.pause.refuse(words)
        announce(self, words)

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

    def deny(self) -> None:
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
        if frame.told:
            self.panel.show_meanwhile(frame.told)
        self.table.show_scene(frame.scene, travel=True)

    def _show_step(self) -> None:
        """The question or the pause that a lead-in has come to."""
        step = self.sitting and (self.sitting.turn or self.sitting.pause)
        assert self.sitting and step
        if self.sitting.turn and self.answering:
            self.panel.set_question(self.sitting.turn, self.answering)
            self._clock.begin_question()
        self._show_page()
        self.panel.check.setEnabled(not self.pause)
        self.panel.show_place(self.sitting.round, self.sitting.round.answered)
        self.table.show_scene(*self.sitting.table(), travel=bool(step.lead_in))
        self._say(step.spoken)

    def _show_page(self) -> None:
        if self.pause:
            self.panel.show_pause(self.pause)
        else:
            self.panel.show_verdict() if self.feedback else self.panel.show_question()

    def show_answer_so_far(self) -> None:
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
        self.look_at(feedback.view)
        self._say(feedback.spoken)

    def look_at(self, view: int) -> None:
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
        if not self.panel.sheet_closed and self.sitting and (rules := self.sitting.rules):
            self.panel.show_sheet(sheet_html(rules, self._preferences.theme))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.panel.fit(self.size())

    # Keys and clicks

    def toggle_sheet(self) -> None:
        if not self.panel.sheet_closed:
            self._show_page()
            self.setFocus()
        elif self.sitting and (rules := self.sitting.rules) and not self._lead_in.playing:
            self.sitting.read_the_rules()
            self.panel.show_sheet(sheet_html(rules, self._preferences.theme))
            announce(self, self.panel.sheet.toPlainText())

    def swap_game(self) -> None:
        if self.feedback and self.feedback.other_game:
            self.feedback.swap()
            self._show_feedback(self.feedback)

    def toggle_more(self) -> None:
        if self.feedback:
            self.feedback.more = not self.feedback.more
            self.panel.verdict.tell(self.feedback, self._preferences.theme)
            self.panel.show_verdict()
            self._say(self.feedback.spoken)

    def to_checker(self) -> None:
        if self.sitting and (question := self.sitting.give_away()):
            self.wants_checker.emit(question)
        elif self.sitting and self.sitting.round.is_race and self.sitting.question:
            self._nudge(RACE)

    def escape(self) -> bool:
        if not self.panel.sheet_closed:
            self.toggle_sheet()
        elif self.sitting and self.sitting.follow_up:
            self._end_follow_up(skip=True)
        else:
            return False
        return True

    def digit(self, number: int) -> None:
        """A question may be answered before it is shown. A move may not, since it cannot be taken back."""
        pause = self.pause
        self._lead_in.skip()
        if pause and 1 <= number <= len(pause.ways):
            self._resume(number - 1)
        else:
            self._give(lambda answering: answering.number(number))

    def _give(self, change: Callable[[Answering], object]) -> None:
        if self.answering:
            change(self.answering)
            self.show_answer_so_far()

    def _seat_clicked(self, seat: int, part: int | None) -> None:
        if self.table.overlay.seats_live:
            self._give(lambda answering: answering.number(seat, part))
        elif self.feedback:
            self.look_at(self.feedback.view + 1)
        self._lead_in.skip()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(take_key(self, event))
