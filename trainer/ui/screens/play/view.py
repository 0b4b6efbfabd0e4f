"""A sitting on the screen: it moves the round on, and passes on keys and clicks."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtGui import QAccessible, QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from trainer.quiz.model.search import Search
from trainer.study.lessons.glossary import glossary
from trainer.study.rounds.round import GO_ON, STOP
from trainer.study.sitting.replies import Answering
from trainer.study.sitting.sitting import Sitting
from trainer.ui.drawing.cards import CardStyle
from trainer.ui.jobs import Job, timer
from trainer.ui.preferences import Preferences
from trainer.ui.screens.play.display import SittingDisplay
from trainer.ui.screens.play.keys import take_key
from trainer.ui.screens.play.panel import FOLLOW_UP_LEAD
from trainer.ui.widgets.explanation import sheet_html
from trainer.ui.widgets.speech import announce

PAINT_FIRST_MS, EVENT_MS = 30, 1_400


class SittingView(SittingDisplay):
    finished = Signal()
    answered = Signal()
    wants_checker = Signal(object)
    refused = Signal(str)

    def __init__(self, preferences: Preferences, header: QWidget, on_link: Callable[[str], object]) -> None:
        super().__init__(preferences, header, on_link)
        self._job, self._watch = Job(self), timer(self, EVENT_MS, self._time_for_the_next_event, repeats=True)
        self._clock.ran_out.connect(self._time_up)
        self._job.refused.connect(self.refused)
        self._lead_in.ended.connect(
            lambda: self._watch.start() if self.pause and self.pause.event else self._watch.stop()
        )
        self.table.seat_clicked.connect(self._seat_clicked)
        self.table.card_clicked.connect(lambda index: self._give(lambda answering: answering.card(index)))
        self.panel.pause.chosen.connect(self._resume)
        self.panel.verdict.denied.connect(self.deny)
        self.panel.verdict.swap_wanted.connect(self.swap_game)
        self.panel.verdict.more_wanted.connect(self.toggle_more)
        self.panel.main.clicked.connect(self.proceed)
        self.panel.cheat.clicked.connect(self.toggle_sheet)
        self.panel.check.clicked.connect(self.to_checker)
        self.panel.words.clicked.connect(self.toggle_words)

    # Moving on

    def start(self, sitting: Sitting | None) -> None:
        self._lead_in.stop()
        self._job.cancel()
        self.panel.offer_words(False)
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
            self._refuse("Choose what to do, by its number or by a click.") if self.pause.ways else self._resume(GO_ON)
        elif self.sitting and (follow_up := self.sitting.follow_up):
            self._nudge(follow_up.lacking()) if follow_up.begun and not follow_up.account() else self._end_follow_up()
        elif self.answering and self.answering.has_next_step:
            self.answering.move_on()
            self.show_answer_so_far()
        elif self.sitting and self.answering:
            self._submit(self.sitting, self.answering)

    def skip(self) -> None:
        self._lead_in.skip()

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

    def _time_for_the_next_event(self) -> None:
        """It waits for whoever steps through by hand, or is looking at something else."""
        is_watched = self.isVisible() and self.isActiveWindow() and self.panel.sheet_closed
        by_hand = not self._preferences.settings.motion or QAccessible.isActive() or QApplication.activePopupWidget()
        if self.pause and self.pause.event and is_watched and not by_hand:
            self._resume(GO_ON)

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
            self._draw(*sitting.table())
            self._say(f"{FOLLOW_UP_LEAD} {follow_up.spoken} Escape skips it.")
        elif sitting.feedback:
            self.panel.show_place(sitting.round, sitting.round.answered - 1)
            self._show_feedback(sitting.feedback)
        else:
            self._advance(sitting)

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

    def toggle_words(self) -> None:
        self._preferences.set(words=not self._preferences.settings.words)
        if self.sitting and self.sitting.turn and self.answering and not self.sitting.follow_up:
            self.panel.set_question(self.sitting.turn, self.answering)
        if self.sitting and (self.pause or self.answering):
            self._show_page() if not self.sitting.follow_up else None
            self._draw(*self.sitting.table())

    def stop_the_game(self) -> None:
        if self.pause and self.pause.can_stop:
            self._resume(STOP)

    def toggle_more(self) -> None:
        if self.feedback:
            self.feedback.more = not self.feedback.more
            self.panel.verdict.tell(self.feedback, self._preferences.theme)
            self.panel.show_verdict()
            self._say(self.feedback.spoken)

    def to_checker(self) -> None:
        if self.sitting and (question := self.sitting.give_away()):
            self.wants_checker.emit(question)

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
        elif pause:
            self._point_at(number) if number else self.stop_the_game()
        else:
            self._give(lambda answering: answering.number(number))

    def _point_at(self, seat: int) -> None:
        if self.pause and seat in self.pause.seats:
            self._resume(seat)

    def _give(self, change: Callable[[Answering], object]) -> None:
        if self.answering:
            change(self.answering)
            self.show_answer_so_far()

    def _seat_clicked(self, seat: int, part: int | None) -> None:
        if self.pause:
            self.stop_the_game() if self.pause.event else self._point_at(seat)
        elif self.table.overlay.seats_live:
            self._give(lambda answering: answering.number(seat, part))
        elif self.feedback:
            self.look_at(self.feedback.view + 1)
        self._lead_in.skip()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(take_key(self, event))
