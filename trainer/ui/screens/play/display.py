"""A round as it is drawn: the table, and the panel beside it."""

from collections.abc import Callable
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from trainer.study.rounds.turns import Pause
from trainer.study.sitting.feedback import Feedback
from trainer.study.sitting.moves import MakingMoves
from trainer.study.sitting.paying import PayingPots
from trainer.study.sitting.replies import Answering
from trainer.study.sitting.sitting import Sitting
from trainer.study.visit.front import Change
from trainer.study.visit.playing import Playing
from trainer.ui.drawing.cards import CardStyle
from trainer.ui.preferences import Preferences
from trainer.ui.screens.play.moves import MoveBar
from trainer.ui.screens.play.panel import FOLLOW_UP_LEAD, Panel
from trainer.ui.widgets.boxes import column, row
from trainer.ui.widgets.explanation import sheet_html
from trainer.ui.widgets.speech import announce
from trainer.ui.widgets.table import TableView


class SittingDisplay(QWidget):
    playing: Playing | None = None
    _offered_words = True
    """Whether the amounts could be asked for when the table was last drawn."""

    def __init__(self, preferences: Preferences, header: QWidget, on_link: Callable[[str], object]) -> None:
        super().__init__()
        self._preferences = preferences
        self.table = TableView(preferences)
        self.moves = MoveBar(self.table)
        self.panel = Panel(preferences, on_link)
        side = column(header, self.table, spacing=8, margin=10)
        side.setStretch(1, 1)
        self.setLayout(row(side, self.panel, spacing=0))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        for before, after in pairwise((self, *self.moves.buttons.values())):  # Tab comes to the moves first.
            self.setTabOrder(before, after)
        self.setAccessibleName("Question")
        preferences.changed.connect(self._restyle)
        self.table.arranged.connect(self._table_arranged)
        self.show_empty_table()

    @property
    def sitting(self) -> Sitting | None:
        return self.playing.sitting if self.playing else None

    @property
    def answering(self) -> Answering | None:
        return self.playing.answering if self.playing else None

    @property
    def pause(self) -> Pause | None:
        return self.playing.pause if self.playing else None

    @property
    def feedback(self) -> Feedback | None:
        return self.playing.feedback if self.playing else None

    def show_change(self, playing: Playing, change: Change) -> None:
        drawn_by = {
            Change.ROUND: self._show_new_round,
            Change.DEALT: self._show_dealt,
            Change.FRAME: self._show_frame,
            Change.STEP: self._show_step,
            Change.ANSWER_SO_FAR: self._show_answer_so_far,
            Change.NUDGE: self._show_nudge,
            Change.FOLLOW_UP: self._show_follow_up,
            Change.VERDICT: self._show_verdict,
            Change.VIEW: self._show_view,
            Change.WORKING: self._show_working,
            Change.CHEAT_SHEET: self._show_sheet,
        }
        if change in drawn_by:
            drawn_by[change](playing)

    def show_empty_table(self) -> None:
        self.table.show_scene(None)
        self.moves.offer(())
        self.panel.offer_words(False)
        self.panel.show_meanwhile("")
        self.panel.main.hide()
        self.panel.place.clear()
        self.panel.clock.say("")
        self.panel.beads.show_beads([], None)
        self.panel.cheat.hide()
        self.panel.check.hide()
        self._say("")

    def show_clock(self, playing: Playing) -> None:
        self.panel.clock.say(playing.clock.words if playing.sitting.round.against_the_clock else "")

    def toggle_words(self) -> None:
        if self.playing and self._offers_words(self.playing):
            self._preferences.set(words=not self._preferences.settings.words)
            self._show_words()

    def _offers_words(self, playing: Playing) -> bool:
        if not playing.sitting.round.withholds_amounts or QAccessible.isActive():
            return True
        return self._has_a_table(playing) and not self.table.can_count(playing.table()[0])

    def _has_a_table(self, playing: Playing) -> bool:
        return bool(playing.frame or playing.pause or playing.answering or playing.feedback)

    def _wants_words(self, playing: Playing) -> bool:
        return self._preferences.settings.words and self._offers_words(playing)

    def _table_arranged(self) -> None:
        """The window may have grown or shrunk past the size at which chips can be counted."""
        playing = self.playing
        if not playing or not playing.answering or not playing.sitting.round.withholds_amounts:
            return
        if self._offers_words(playing) != self._offered_words:
            self._show_words()

    def _show_words(self) -> None:
        """Show the same moment again, with or without the amounts written out."""
        playing = self.playing
        if not playing or not (playing.pause or playing.answering):
            return
        if not playing.sitting.follow_up and not playing.sheet:
            self._show_page(playing)
        if not playing.sitting.follow_up and playing.sitting.turn and playing.answering:
            self.panel.set_question(playing.sitting.turn, playing.answering, self._wants_words(playing))
        self._draw(playing)

    def _show_new_round(self, playing: Playing) -> None:
        new = playing.sitting.round
        self.show_empty_table()
        self.table.style_override = CardStyle(classic=True, colours=2) if new.classic_cards else None
        self.panel.show_meanwhile("Shuffling…")
        self.panel.beads.show_beads([], new.length)
        self.show_clock(playing)
        for aid in (self.panel.cheat, self.panel.check):
            aid.setVisible(playing.sitting.open_book)
            aid.setEnabled(True)

    def _show_dealt(self, playing: Playing) -> None:
        if playing.has_lead_in:
            self.panel.show_meanwhile("")

    def _show_frame(self, playing: Playing) -> None:
        frame = playing.frame
        if frame and not self._preferences.settings.motion:  # It is a still, which waits for Enter.
            self.panel.show_meanwhile(frame.told, "Go on (Enter)")
            self._say(f"{frame.told} Enter: Go on.")
        elif frame and frame.told:
            may_be_told = self._offers_words(playing) or frame.of_cards or frame.lingers
            self.panel.show_meanwhile(frame.told if may_be_told else "")
        self._draw(playing, travel=True)

    def _show_step(self, playing: Playing) -> None:
        sitting = playing.sitting
        step = sitting.turn or sitting.pause
        assert step
        if sitting.turn and sitting.answering:
            self.panel.set_question(sitting.turn, sitting.answering, self._wants_words(playing))
        self._show_page(playing)
        self.panel.cheat.setEnabled(True)
        self.panel.check.setEnabled(not sitting.pause)
        self.panel.show_place(sitting.round, sitting.round.answered)
        is_event = bool(sitting.pause and sitting.pause.event)
        is_lesson = bool(sitting.pause and sitting.pause.is_lesson)
        is_seated = bool(sitting.pause and sitting.pause.scene.own_seat)
        self._draw(playing, travel=is_event or is_seated or bool(step.lead_in), lift=is_lesson)
        self._say(step.spoken)

    def _show_page(self, playing: Playing) -> None:
        if playing.pause:
            self.panel.show_pause(playing.pause)
        elif playing.feedback:
            self.panel.show_verdict()
        else:
            self.panel.show_question()

    def _show_answer_so_far(self, playing: Playing) -> None:
        answering = playing.answering
        if not answering:
            return
        self.panel.nudge.say("")
        self.panel.pad.refresh()
        if follow_up := playing.sitting.follow_up:
            self.panel.show_follow_up(follow_up)
        elif not playing.sheet:
            self.panel.show_next_step()
        self._draw(playing, travel=isinstance(answering, PayingPots | MakingMoves))
        announce(self, answering.status())
        if not self.isAncestorOf(QApplication.focusWidget() or self.window()):
            self.setFocus()

    def _show_nudge(self, playing: Playing) -> None:
        if playing.pause:
            self.panel.pause.refuse(playing.nudge)
        else:
            self.panel.nudge.say(playing.nudge)
        announce(self, playing.nudge)

    def _show_follow_up(self, playing: Playing) -> None:
        follow_up = playing.sitting.follow_up
        assert follow_up
        self._enable_aids(False)
        self.panel.set_follow_up(follow_up)
        self.panel.show_follow_up(follow_up)
        self._draw(playing)
        self._say(f"{FOLLOW_UP_LEAD} {follow_up.spoken} Escape skips it.")

    def _show_verdict(self, playing: Playing) -> None:
        current = playing.sitting.round
        self._enable_aids(True)
        self.panel.show_place(current, current.answered - 1)
        self._show_working(playing)
        self._show_view(playing)

    def _show_working(self, playing: Playing) -> None:
        assert playing.feedback
        self.panel.verdict.tell(playing.feedback, self._preferences.theme)
        self.panel.show_verdict()
        self._say(playing.feedback.spoken)

    def _show_view(self, playing: Playing) -> None:
        assert playing.feedback
        self.panel.verdict.show_views(playing.feedback)
        self._draw(playing, lift=True, travel=True)

    def _show_sheet(self, playing: Playing) -> None:
        if playing.sheet:
            self.panel.show_sheet(sheet_html(playing.sheet, self._preferences.theme))
            announce(self, self.panel.sheet.toPlainText())
        else:
            self._show_page(playing)
            self.setFocus()

    def _enable_aids(self, enabled: bool) -> None:
        self.panel.cheat.setEnabled(enabled)
        self.panel.check.setEnabled(enabled)

    def _draw(self, playing: Playing, **motion: bool) -> None:
        scene, overlay = playing.table()
        self._offered_words = self._offers_words(playing)
        self.panel.offer_words(playing.reads_chips and overlay.figures and self._offered_words)
        has_figures = overlay.figures and (self._wants_words(playing) or not playing.reads_chips)
        current = playing.sitting.round
        if current.withholds_amounts and self._offered_words and scene.has_chips:
            current.note_amounts_written_out()
        self.table.show_scene(scene, overlay._replace(figures=has_figures), **motion)
        self.moves.offer(playing.ways)

    def _say(self, words: str) -> None:
        self.setAccessibleDescription(words.strip())
        if self.isVisible() and not QApplication.activePopupWidget():
            self.setFocus()
            announce(self, words)

    def _restyle(self) -> None:
        self.panel.fit(self.size())
        if self.feedback:
            self.panel.verdict.tell(self.feedback, self._preferences.theme)
        if self.playing and self.playing.sheet:
            self.panel.show_sheet(sheet_html(self.playing.sheet, self._preferences.theme))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.panel.fit(self.size())
