"""A sitting as it is drawn: the table, and the panel beside it."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from trainer.quiz.model.scene import Frame, Scene
from trainer.study.rounds.round import Pause
from trainer.study.sitting.feedback import Feedback
from trainer.study.sitting.moves import MakingMoves
from trainer.study.sitting.overlay import Overlay
from trainer.study.sitting.paying import PayingPots
from trainer.study.sitting.replies import Answering
from trainer.study.sitting.sitting import Sitting
from trainer.ui.preferences import Preferences
from trainer.ui.screens.play.clock import Clock
from trainer.ui.screens.play.leadin import LeadIn
from trainer.ui.screens.play.panel import Panel
from trainer.ui.widgets.boxes import column, row
from trainer.ui.widgets.explanation import sheet_html
from trainer.ui.widgets.speech import announce
from trainer.ui.widgets.table import TableView


class SittingDisplay(QWidget):
    def __init__(self, preferences: Preferences, header: QWidget, on_link: Callable[[str], object]) -> None:
        super().__init__()
        self._preferences = preferences
        self.sitting: Sitting | None = None
        self._clock, self._lead_in = Clock(self), LeadIn(self)
        self.table, self.panel = TableView(preferences), Panel(preferences, on_link)
        side = column(header, self.table, spacing=8, margin=10)
        side.setStretch(1, 1)
        self.setLayout(row(side, self.panel, spacing=0))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAccessibleName("Question")
        self._clock.ticked.connect(self.panel.clock.say)
        self._lead_in.frame_due.connect(self._show_frame)
        self._lead_in.ended.connect(self._show_step)
        self.panel.answer_changed.connect(self.show_answer_so_far)
        self.panel.verdict.view_chosen.connect(self.look_at)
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

    def _show_frame(self, frame: Frame) -> None:
        if frame.told:
            self.panel.show_meanwhile(frame.told)
        self._draw(frame.scene, Overlay(), travel=True)

    def _draw(self, scene: Scene, overlay: Overlay, **motion: bool) -> None:
        assert self.sitting
        is_read = self.sitting.round.reads_chips if self._lead_in.playing else self.sitting.reads_chips
        self.panel.offer_words(is_read)
        self.table.show_scene(
            scene, overlay._replace(figures=self._preferences.settings.words or not is_read), **motion
        )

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
        self._draw(*self.sitting.table(), travel=bool(step.lead_in or (self.pause and self.pause.event)))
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
            else:
                self.panel.show_next_step()
            self._draw(*self.sitting.table(), travel=isinstance(answering, PayingPots | MakingMoves))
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
            self._draw(*self.sitting.table(), lift=True, travel=True)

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
