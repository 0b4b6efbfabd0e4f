"""Playing one round at the table: ask, take the answer, explain, and go on."""

from collections import deque
from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from trainer.quiz.analysis import analyse
from trainer.quiz.drill import Search
from trainer.quiz.drills import DRILLS
from trainer.quiz.question import Kind, Question
from trainer.quiz.scene import Frame, with_pot
from trainer.quiz.sharing import givens
from trainer.study import rounds
from trainer.study.coach import Coach
from trainer.study.rounds import Round, Turn
from trainer.ui.drawing.cards import CardStyle
from trainer.ui.jobs import Job, timer
from trainer.ui.preferences import Preferences
from trainer.ui.screens.play.clock import Stopwatch, minutes
from trainer.ui.screens.play.feedback import Feedback
from trainer.ui.screens.play.pads import SWITCH_KEYS, Pad
from trainer.ui.screens.play.panel import Panel
from trainer.ui.widgets.boxes import column, row
from trainer.ui.widgets.controls import ENTER_KEYS, announce
from trainer.ui.widgets.explanation import sheet_html, verdict_html
from trainer.ui.widgets.table import TableView

FRAME_MS = 320
LOOK_AHEAD_MS = 30
PANEL_EMS = 24.5


class Player(QWidget):
    finished = Signal()
    answered = Signal()
    wants_checker = Signal(object)
    tells = Signal(str)

    def __init__(
        self, preferences: Preferences, coach: Coach, header: QWidget, on_link: Callable[[str], object]
    ) -> None:
        super().__init__()
        self._preferences, self._coach = preferences, coach
        self.table, self.panel = TableView(preferences), Panel(preferences, on_link)
        side = column(header, self.table, spacing=8, margin=10)
        side.setStretch(1, 1)
        self.setLayout(row(side, self.panel, spacing=0))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAccessibleName("Question")

        self.round: Round | None = None
        self.turn: Turn | None = None
        self.feedback: Feedback | None = None
        self.pad: Pad
        self._upcoming: list[Turn | None] = []
        self._frames: deque[Frame] = deque()
        self._stopwatch, self._round_clock = Stopwatch(), Stopwatch()
        self._peeked = False
        self._job = Job(self)
        self._job.refused.connect(self.tells)
        self._frame_timer = timer(self, FRAME_MS, self._frame_done)
        self._ticker = timer(self, 250, self._tick, repeats=True)

        self.table.seat_clicked.connect(self._seat_clicked)
        self.table.card_clicked.connect(lambda index: self._clicked(index + 1))
        self.panel.answer_changed.connect(self._answer_changed)
        self.panel.view_chosen.connect(self._show_view)
        self.panel.main.clicked.connect(self.proceed)
        self.panel.cheat.clicked.connect(self.toggle_sheet)
        self.panel.check.clicked.connect(self._to_checker)
        self.panel.other_game.clicked.connect(self._swap_game)
        preferences.changed.connect(self._restyle)

    @property
    def asking(self) -> bool:
        return self.turn is not None and self.feedback is None and not self._frames

    @property
    def question(self) -> Question | None:
        """The question on the table, where it may be taken elsewhere."""
        if self.feedback:
            return self.feedback.verdict.question
        return self.turn.deal.question if self.turn and self._open_book else None

    @property
    def _open_book(self) -> bool:
        return self.round is not None and self.round.feedback is rounds.Feedback.ALWAYS

    # The round

    def start(self, new: Round | None) -> None:
        self._job.cancel()
        self._frames.clear()
        self.round, self.turn, self.feedback, self._upcoming = new, None, None, []
        self._round_clock = Stopwatch()
        self.table.style_override = CardStyle(True, 2) if new and new.classic_cards else None
        self.table.show_scene(None)
        self.panel.show_only(None)
        self.panel.clock.say("")
        self.panel.place.setText("Shuffling…" if new else "")
        self.panel.main.set_words("Check (Enter)")
        self.panel.cheat.setVisible(self._open_book)
        self.panel.check.setVisible(self._open_book)
        self._ticker.start() if new and new.time_limit else self._ticker.stop()
        self._look_ahead(0)

    def proceed(self) -> None:
        """What Enter does."""
        if self._frames:
            self._skip_frames()
        elif not self.panel.sheet.isHidden():
            self.toggle_sheet()
        elif self.feedback:
            self._advance()
        elif self.turn:
            self._submit()

    def _look_ahead(self, delay: int) -> None:
        if current := self.round:
            self._job.start(self._seek(current), self._found, delay)

    def _seek(self, current: Round) -> Search[Turn | None]:
        if turn := (yield from current.search()):
            yield
            analyse(turn.deal.question)  # Grading then has nothing left to work out.
        return turn

    def _found(self, turn: Turn | None) -> None:
        self._upcoming.append(turn)
        if self.turn is None:
            self._advance()

    def _advance(self) -> None:
        assert self.round
        self.turn = self.feedback = None
        if not self._upcoming:
            self._job.hurry() if self.round.deals_ahead else self._look_ahead(0)
        elif turn := self._upcoming.pop():
            self.turn = turn
            self._frames.extend(turn.lead_in if self._preferences.settings.motion else ())
            self._next_frame()
            if self.round.deals_ahead:
                self._look_ahead(LOOK_AHEAD_MS)
            else:
                self._job.start(self.round.stock_up(), delay=LOOK_AHEAD_MS)
        else:
            self._finish()

    def _finish(self) -> None:
        self._job.cancel()
        self._ticker.stop()
        self.turn = self.feedback = None
        self.finished.emit()

    # Asking

    def _next_frame(self) -> None:
        if not self._frames:
            self._ask()
            return
        self.panel.show_only(None)
        self.panel.main.set_words("Skip ahead (Enter)")
        self.panel.place.setText(self._frames[0].told)
        self.table.show_scene(self._frames[0].scene, travel=True)
        self._frame_timer.start()

    def _frame_done(self) -> None:
        if self._frames:
            self._frames.popleft()
            self._next_frame()

    def _skip_frames(self) -> None:
        self._frames.clear()
        self._ask()

    def _ask(self) -> None:
        assert self.round and self.turn
        question, panel = self.turn.deal.question, self.panel
        drill = DRILLS[question.ask]
        parts, details = drill.parts(question), givens(question)
        self.pad = panel.pad(parts[0].kind)
        self.pad.start(question, parts)
        self._scene = with_pot(drill.scene(question), self.turn.pot)
        panel.prompt.setText(drill.prompt(question))
        panel.details.say("\n".join(details))
        panel.tip.say(self.turn.tip)
        panel.story.say(" ".join(frame.told for frame in self.turn.lead_in if frame.told))
        panel.nudge.say("")
        panel.show_question()
        self._show_place(len(self.round.results))
        self.table.show_scene(*self.pad.dress(self._scene), travel=bool(self.turn.lead_in))
        self._stopwatch, self._peeked = Stopwatch(), False
        self._run_clocks()
        if self.isVisible() and not QApplication.activePopupWidget():
            self.setFocus()
        spoken = " ".join([panel.story.text(), self._scene.describe(), *details, panel.prompt.text()]).strip()
        self.setAccessibleDescription(spoken)
        announce(self, spoken)

    def _show_place(self, index: int) -> None:
        assert self.round
        hidden = self.round.feedback is rounds.Feedback.AT_END
        self.panel.place.setText(self.round.place(index))
        self.panel.tally.show_marks(
            [None if hidden else r.verdict.correct for r in self.round.results], self.round.length
        )

    def _seat_clicked(self, seat: int, part: int | None) -> None:
        if self.table.overlay.seats_live or self._frames:
            self._clicked(seat, part)

    def _clicked(self, number: int, part: int | None = None) -> None:
        if self._frames:
            self._skip_frames()
        elif self.asking:
            self.pad.number(number, part)

    def _answer_changed(self) -> None:
        if self.asking:
            self.panel.nudge.say("")
            self.table.show_scene(*self.pad.dress(self._scene), travel=self.pad.parts[0].kind is Kind.CHIPS)
            announce(self, self.pad.status())
            if not self.isAncestorOf(QApplication.focusWidget()):
                self.setFocus()

    def _submit(self) -> None:
        assert self.round and self.turn
        if (answer := self.pad.answer()) is None:
            self.panel.nudge.say(self.pad.lacking())
            announce(self, self.pad.lacking())
            return
        timed = not self._peeked and (self._preferences.settings.timing or self.round.against_the_clock)
        result = self._coach.answer(self.round, self.turn.deal, answer, self._stopwatch.seconds if timed else None)
        self.answered.emit()
        when = self.round.feedback
        if when is rounds.Feedback.AT_END or (when is rounds.Feedback.WHEN_WRONG and result.verdict.correct):
            self._advance()
            return
        self.feedback = Feedback(result.verdict)
        self._show_place(len(self.round.results) - 1)
        self._explain()
        self.setFocus()

    # Explaining

    def _explain(self) -> None:
        assert self.feedback
        feedback, panel, theme = self.feedback, self.panel, self._preferences.theme
        verdict = feedback.verdict
        headline = feedback.headline
        panel.set_headline(
            headline, theme.text if feedback.swapped else theme.right if verdict.correct else theme.wrong
        )
        panel.body.setText(verdict_html(verdict, theme))
        panel.said.say(feedback.said)
        panel.note.say(verdict.question.note)
        panel.other_game.set_words(feedback.swap_words)
        panel.other_game.setVisible(feedback.other_game is not None)
        panel.show_verdict()
        self._show_view(feedback.view)
        names = "".join(f" Pitfall: {part.pitfalls[0].name}." for part in verdict.parts if part.pitfalls)
        spoken = f"{headline}{names} {verdict.explanation} {verdict.question.note}".strip()
        self.setAccessibleDescription(spoken)
        announce(self, spoken)

    def _show_view(self, index: int) -> None:
        if (feedback := self.feedback) and self.turn:
            feedback.view = index % len(feedback.views)
            self.panel.set_views([view.label for view in feedback.views], feedback.view)
            scene = with_pot(feedback.views[feedback.view].scene, self.turn.pot)
            self.table.show_scene(scene, feedback.overlay(), lift=True, travel=True)

    def _swap_game(self) -> None:
        if self.feedback and self.feedback.other_game:
            self.feedback.swap()
            self._explain()

    def toggle_sheet(self) -> None:
        if not self.panel.sheet.isHidden():
            self.panel.show_verdict() if self.feedback else self.panel.show_question()
        elif (question := self.question) and not self._frames:
            self._peeked = True  # Time spent reading the rules says nothing about speed.
            self.panel.sheet.setText(sheet_html(question.rules, self._preferences.theme))
            self.panel.show_only(self.panel.sheet)
            self.panel.main.set_words("Back to the hand (C)")

    def _to_checker(self) -> None:
        if question := self.question:
            self._peeked = True
            self.wants_checker.emit(question)

    # Events

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, letter = event.key(), event.text().lower()
        chord = event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier)
        if event.isAutoRepeat() or chord:  # A held key must never answer twice.
            event.ignore()
        elif key in ENTER_KEYS:
            self.proceed()
        elif letter == "c" or (key == Qt.Key.Key_Escape and not self.panel.sheet.isHidden()):
            self.toggle_sheet()
        elif action := {"g": self._swap_game, "k": self._to_checker}.get(letter):
            action()
        elif key in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self.panel.page.keyPressEvent(event)
        elif self.feedback and (key in SWITCH_KEYS or letter == "/"):
            self._show_view(self.feedback.view + (-1 if key in (Qt.Key.Key_Left, Qt.Key.Key_Up) else 1))
        else:
            if self._frames and letter.isdecimal():
                self._skip_frames()
            event.setAccepted(self.asking and self.pad.key(event))

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        if kind in (QEvent.Type.WindowActivate, QEvent.Type.WindowDeactivate, QEvent.Type.Show, QEvent.Type.Hide):
            self._run_clocks()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_panel()

    def _fit_panel(self) -> None:
        self.panel.setFixedWidth(round(min(self._preferences.em * PANEL_EMS, self.width() * 0.42)))

    def _restyle(self) -> None:
        self._fit_panel()
        if self.feedback:
            self._explain()

    def _run_clocks(self) -> None:
        watching = self.isVisible() and self.isActiveWindow() and self.turn is not None
        self._stopwatch.run(watching)
        self._round_clock.run(watching)

    def _tick(self) -> None:
        if self.round and self.round.time_limit:
            left = self.round.time_limit - self._round_clock.seconds
            self.panel.clock.say(minutes(left))
            if left <= 0:
                self._finish()
