"""Playing one round at the table: ask, take the answer, explain, and go on."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from trainer.quiz.question import Answer, Question
from trainer.study.attempt import Result
from trainer.study.coach import Coach
from trainer.study.rounds import Round, Telling, Turn
from trainer.ui.drawing.cards import CardStyle
from trainer.ui.jobs import timer
from trainer.ui.preferences import Preferences
from trainer.ui.screens.play.clock import Clock
from trainer.ui.screens.play.feedback import Feedback
from trainer.ui.screens.play.leadin import LeadIn
from trainer.ui.screens.play.pads import SWITCH_KEYS, Pad
from trainer.ui.screens.play.panel import Panel
from trainer.ui.screens.play.stage import Stage
from trainer.ui.screens.play.supply import PAINT_FIRST_MS, Supply
from trainer.ui.widgets.boxes import column, row
from trainer.ui.widgets.controls import ENTER_KEYS, announce
from trainer.ui.widgets.explanation import sheet_html
from trainer.ui.widgets.table import TableView

RACE = "Others get these same hands, so the checker opens once you have answered."
HELPED = "You had seen the ruling, so this hand earns no credit in Progress."


class Player(QWidget):
    finished = Signal()
    answered = Signal()
    wants_checker = Signal(object)
    refused = Signal(str)

    def __init__(
        self, preferences: Preferences, coach: Coach, header: QWidget, on_link: Callable[[str], object]
    ) -> None:
        super().__init__()
        self._preferences, self._coach = preferences, coach
        self.round: Round | None = None
        self.turn: Turn | None = None
        self.feedback: Feedback | None = None
        self._graded: tuple[object, Feedback] | None = None
        self._helped = self._peeked = False
        self._clock = Clock(self)

        self.table, self.panel = TableView(preferences), Panel(preferences, on_link)
        self._stage = Stage(preferences, self.table, self.panel)
        side = column(header, self.table, spacing=8, margin=10)
        side.setStretch(1, 1)
        self.setLayout(row(side, self.panel, spacing=0))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAccessibleName("Question")

        self._supply, self._lead_in = Supply(self, self.table.warm), LeadIn(self)
        self._rehearsal = timer(self, PAINT_FIRST_MS, self._rehearse)
        self._clock.ticked.connect(self.panel.clock.say)
        self._clock.ran_out.connect(lambda: self._begin_turn(None))
        self._supply.stocked.connect(self._rehearsal.start)
        self._supply.arrived.connect(self._begin_turn)
        self._supply.job.refused.connect(self.refused)
        self._lead_in.frame_due.connect(self._stage.show_frame)
        self._lead_in.ended.connect(self._ask)
        self.table.seat_clicked.connect(self._seat_clicked)
        self.table.card_clicked.connect(lambda index: self.pad.number(index + 1) if self.asking else None)
        self.panel.answer_changed.connect(self._answer_changed)
        self.panel.verdict.view_chosen.connect(self._show_view)
        self.panel.verdict.swap_wanted.connect(self._swap_game)
        self.panel.main.clicked.connect(self.proceed)
        self.panel.cheat.clicked.connect(self.toggle_sheet)
        self.panel.check.clicked.connect(self._to_checker)
        preferences.changed.connect(self._restyle)

    @property
    def pad(self) -> Pad:
        return self._stage.pad

    @property
    def asking(self) -> bool:
        return self.turn is not None and self.feedback is None and not self._lead_in.playing

    @property
    def question(self) -> Question | None:
        """The question on the table, where it may be taken elsewhere."""
        if self.feedback:
            return self.feedback.verdict.question
        return self.turn.deal.question if self.turn and self._open_book else None

    def give_away(self) -> Question | None:
        """The question, for a place that shows its answer. It then earns no credit, and a race allows none."""
        if self.round and self.round.is_race and not self.feedback:
            return None
        if self.question and not self.feedback:
            self._peeked = self._helped = True
        return self.question

    @property
    def _open_book(self) -> bool:
        return self.round is not None and self.round.telling is Telling.ALWAYS

    # The round

    def start(self, new: Round | None) -> None:
        self._lead_in.stop()
        self._supply.start(new)
        self.round = new
        self._clock.reset(new.time_limit, new.against_the_clock) if new else self._clock.reset()
        self.table.style_override = CardStyle(classic=True, colours=2) if new and new.classic_cards else None
        self.table.show_scene(None)
        self.panel.show_pause("Shuffling…" if new else "")
        self.panel.tally.show_beads([], new.length if new else None)
        self.panel.cheat.setVisible(self._open_book)
        self.panel.check.setVisible(self._open_book)
        self._say("")
        self._advance()

    def proceed(self) -> None:
        """What Enter does."""
        if self._lead_in.playing:
            self._lead_in.skip()
        elif not self.panel.sheet_closed:
            self.toggle_sheet()
        elif self.feedback:
            self._advance()
        elif self.turn:
            self._submit()

    def _advance(self) -> None:
        self.turn = self.feedback = self._graded = None
        self._supply.ask()

    def _begin_turn(self, turn: Turn | None) -> None:
        self.turn = turn
        if turn:
            self._lead_in.play(turn.lead_in if self._preferences.settings.motion else ())
        else:
            self.feedback = None
            self._supply.start(None)
            self._clock.reset()
            self.finished.emit()

    # Asking

    def _ask(self) -> None:
        assert self.round and self.turn
        spoken = self._stage.show_question(self.turn)
        self.panel.show_place(self.round, self.round.answered)
        self._peeked = self._helped = False
        self._clock.begin_question()
        self._say(spoken)

    def _say(self, words: str) -> None:
        self.setAccessibleDescription(words.strip())
        if self.isVisible() and not QApplication.activePopupWidget():
            self.setFocus()
            announce(self, words)

    def _seat_clicked(self, seat: int, part: int | None) -> None:
        if self.asking and self.table.overlay.seats_live:
            self.pad.number(seat, part)
        elif self.feedback:
            self._show_view(self.feedback.view + 1)
        self._lead_in.skip()

    def _answer_changed(self) -> None:
        if self.asking:
            self._stage.show_answer_so_far()
            announce(self, self.pad.status())
            self._rehearsal.start()
            if not self.isAncestorOf(QApplication.focusWidget() or self.window()):
                self.setFocus()

    def _rehearse(self) -> None:
        if self.feedback and (turn := self._supply.coming) and not turn.lead_in:
            self._stage.rehearse_question(turn)
        elif self.round and self.turn and self.asking and (answer := self.pad.answer()):
            feedback = self._feedback_on(answer)
            if self.round.explains(feedback.verdict):
                self._stage.rehearse_verdict(feedback)
            elif turn := self._supply.coming:
                self._stage.rehearse_table(turn)
            elif deal := self.round.foresee(Result(self.turn.deal, feedback.verdict)):
                self._stage.rehearse_table(Turn(deal))

    def _feedback_on(self, answer: Answer) -> Feedback:
        assert self.round and self.turn
        fault = self.pad.fault()
        given = answer, fault, self._helped
        if not self._graded or self._graded[0] != given:
            verdict = self._coach.grade(self.round, self.turn.deal, answer)
            self._graded = (
                given,
                Feedback(verdict.faulted(fault) if fault else verdict, self.turn.pot, HELPED * self._helped),
            )
        return self._graded[1]

    def _submit(self) -> None:
        assert self.round and self.turn
        if (answer := self.pad.answer()) is None:
            self.panel.nudge.say(self.pad.lacking())
            announce(self, self.pad.lacking())
            return
        timed = not self._peeked and (self._preferences.settings.timing or self.round.against_the_clock)
        seconds, feedback = self._clock.on_question if timed else None, self._feedback_on(answer)
        self._coach.record(self.round, self.turn.deal, feedback.verdict, seconds, self._helped)
        self.answered.emit()
        if self.round.explains(feedback.verdict):
            self.feedback = feedback
            self.panel.show_place(self.round, self.round.answered - 1)
            self._explain(feedback)
            self._rehearsal.start()
        else:
            self._advance()

    # Explaining

    def _explain(self, feedback: Feedback) -> None:
        self._stage.show_verdict(feedback)
        self._say(feedback.spoken)

    def _show_view(self, index: int) -> None:
        if feedback := self.feedback:
            feedback.view = index % len(feedback.views)
            self._stage.show_view(feedback)

    def _swap_game(self) -> None:
        if self.feedback and self.feedback.other_game:
            self.feedback.swap()
            self._stage.retell()
            self._explain(self.feedback)

    def toggle_sheet(self) -> None:
        if not self.panel.sheet_closed:
            self.panel.show_verdict() if self.feedback else self.panel.show_question()
            self.setFocus()
        elif (question := self.question) and not self._lead_in.playing:
            self._peeked = True  # Time spent reading the rules says nothing about speed.
            self.panel.show_sheet(sheet_html(question.rules, self._preferences.theme))
            announce(self, self.panel.sheet.toPlainText())

    def _to_checker(self) -> None:
        if question := self.give_away():
            self.wants_checker.emit(question)
        elif self.asking and self._open_book:
            self.panel.nudge.say(RACE)
            announce(self, RACE)

    # Events

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, letter = event.key(), event.text().lower()
        chord = event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier)
        if event.isAutoRepeat() or chord:  # A held key must never answer twice.
            event.ignore()
        elif key in ENTER_KEYS:
            self.proceed()
        elif letter == "c" or (key == Qt.Key.Key_Escape and not self.panel.sheet_closed):
            self.toggle_sheet()
        elif action := {"g": self._swap_game, "k": self._to_checker}.get(letter):
            action()
        elif key in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self.panel.scroll_page(1 if key == Qt.Key.Key_PageDown else -1)
        elif self.feedback and (key in SWITCH_KEYS or letter == "/"):
            self._show_view(self.feedback.view + (-1 if key in (Qt.Key.Key_Left, Qt.Key.Key_Up) else 1))
        else:
            if letter.isdecimal():
                self._lead_in.skip()
            event.setAccepted(self.asking and self.pad.key(event))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.panel.fit(self.size())

    def _restyle(self) -> None:
        self.panel.fit(self.size())
        self._stage.retell()
        if not self.panel.sheet_closed and (question := self.question):
            self.panel.show_sheet(sheet_html(question.rules, self._preferences.theme))
