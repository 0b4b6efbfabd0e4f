"""Settle a hand: enter it, and see every ruling at once."""

from dataclasses import replace
from functools import partial
from random import Random

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QApplication, QSizePolicy, QStackedLayout

from trainer.engine.cards import Card
from trainer.engine.errors import Refused
from trainer.engine.games import CORE_GAMES
from trainer.engine.odds.chances import Odds, work_out
from trainer.engine.odds.position import Position
from trainer.formats.pastes.proposal import Proposal
from trainer.formats.pastes.reader import read_paste
from trainer.formats.settled import low_text, ruling_text
from trainer.phrases import sentence
from trainer.quiz.checker.entry import HandEntry, Settlement
from trainer.quiz.checker.naming import named_headline
from trainer.quiz.model.question import Question
from trainer.study.sitting.overlay import Overlay
from trainer.ui.jobs import Job
from trainer.ui.screens.checker.deck import Deck
from trainer.ui.screens.checker.form import Form, side_width
from trainer.ui.screens.checker.look import PasteLook
from trainer.ui.screens.checker.report import HandReport
from trainer.ui.screens.checker.rulings import OnTable
from trainer.ui.screens.screen import Screen, Services
from trainer.ui.widgets.boxes import ROOMY_EMS, Flow, Page, column, holding, row
from trainer.ui.widgets.controls import Button, Label
from trainer.ui.widgets.reader import Reader
from trainer.ui.widgets.speech import announce
from trainer.ui.widgets.table import TableView

UNDO_STEPS = 500
TYPING_MS = 250
"""The odds wait this long, in case another card is on its way."""


class CheckerScreen(Screen):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        mix = self.preferences.settings.mix
        self.entry = HandEntry((mix.games or CORE_GAMES)[0], house=mix.house)
        self._own_house = mix.house
        """The house rules of Settings, as they were when the checker last took them up."""
        self._report = HandReport(self.entry, [])
        self.odds: Odds | None = None
        self._odds_job = Job(self)
        self.look: PasteLook | None = None
        """What is shown in place of the table while a paste waits to be confirmed."""
        self._undo_stack: list[HandEntry] = []
        self._was: dict[str, str] = {}
        """Each ruling's headline, by its title, before a change that left the cards alone."""
        self._seat = 1
        """Where a card from the deck goes. 0 is the middle."""
        self._on_table = OnTable()
        self._told_of_copy = False
        self.table = TableView(self.preferences)
        self.deck = Deck(self.preferences)
        self.form = Form(self.entry)
        self._target = Label(role="hint")
        self.fault = Label(role="error")
        self.verdict = Reader("Rulings", self._open_link)
        self.undo = Button("Undo", self._undo)
        self.copy = Button("Copy ruling", self._copy_ruling)
        self.add = Button("Add to the set", self._add_to_the_set)
        self.paste = Button("Paste", self._paste_clipboard)
        tools = Flow(self.paste, Button("Clear", self._clear), self.undo, self.copy, self.add, spacing=5)
        self._page = Page("The hand", margin=0)
        self._page.fill(self.form)
        side = column(self._page, self.verdict, tools, spacing=8, margin=10)
        side.setStretch(1, 1)
        self._side = holding(side, "panel")
        self.headline = Label(role="heading")
        self.refusal = Label(role="error")
        self.refusal.hide()
        notes = (self.refusal, self.headline, self.fault)
        left = column(*notes, self.table, self._target, self.deck, spacing=4, margin=10)
        left.setStretch(len(notes), 1)
        self._side.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        both = row(left, self._side, spacing=0)
        both.setStretch(1, 1)  # The side takes all that the deck can spare, up to its own limit.
        self._pages = QStackedLayout(self)
        self._pages.addWidget(holding(both))
        self.form.edited.connect(self._change)
        self.form.seat_removed.connect(lambda seat: self._change(self.entry.without_seat(seat)))
        self.form.to_read.connect(self._paste)
        self.form.seat_focused.connect(self._aim)
        self.table.seat_clicked.connect(self._aim)
        self.deck.picked.connect(self._pick)
        QShortcut(QKeySequence.StandardKey.Paste, self).activated.connect(self._paste_clipboard)
        QShortcut(QKeySequence.StandardKey.Undo, self).activated.connect(self._undo)

    @property
    def rulings(self) -> list[Settlement]:
        return self._report.rulings

    def load(self, question: Question) -> None:
        self._replace(HandEntry.of(question))

    def current_question(self) -> Question | None:
        return None if self.look else self._report.question(self._on_table)

    def _follow_settings(self) -> None:
        """A house rule that has been changed in Settings applies to the hand that is here, as to any other."""
        house = self.preferences.settings.mix.house
        if house == self._own_house:
            return
        dropped = set(self._own_house) - set(house)
        added = set(house) - set(self._own_house)
        self._own_house = house
        kept = set(self.entry.house) - dropped
        self.entry = replace(self.entry, house=tuple(sorted(kept | added)))

    def refresh(self) -> None:
        self._follow_settings()
        if self.look:
            self.look.refresh()
            return
        entry = self.entry
        report = HandReport.of(entry)
        if report.position != self._report.position:
            self._start_on_odds(report.position)
        self._report = report
        if not self.current_question():
            self._on_table = OnTable()
        self.form.show_entry(entry, report.faulty_seats, has_odds=report.position is not None)
        self._show_report()
        self.deck.show_used({card for seat in range(len(entry.seats) + 1) for card in entry.readable_cards(seat)})
        self.deck.updateGeometry()
        self.undo.setEnabled(bool(self._undo_stack))
        self._aim(min(self._seat, len(entry.seats)))
        self._fit()
        QTimer.singleShot(0, self, self._fit)  # The form knows its height only once it has been laid out.

    def _show_report(self) -> None:
        """Fill in the headline and the panel."""
        report = self._report
        question = self.current_question()
        line = report.headline(self._on_table, self.odds)
        self.headline.say(line)
        self.fault.say("" if line else sentence(str(report.fault)))
        self.copy.setEnabled(bool(question or report.low))
        self.add.setEnabled(bool(question))
        html = report.html(self._on_table, self._was, self.odds, self.preferences, self.verdict)
        self.verdict.setAccessibleDescription(report.spoken_odds(self.odds))
        place = self.verdict.verticalScrollBar().value()
        self.verdict.setHtml(html)
        self.verdict.verticalScrollBar().setValue(place)

    def _start_on_odds(self, position: Position | None) -> None:
        """Drop the odds of the hands as they were. Those of this position are shown when they are ready."""
        self.odds = None
        self._odds_job.cancel()
        if position:
            self._odds_job.start(work_out(position, Random(0), with_outs=True), self._show_odds, delay=TYPING_MS)

    def _show_odds(self, odds: Odds) -> None:
        self.odds = odds
        self.refresh()
        announce(self, self.headline.text())

    def take_focus(self) -> None:
        if self.look:
            self.look.text.setFocus()
        else:
            self.form.cards[1].setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """Where height is short, the hint goes, and so does a headline that the rulings repeat."""
        em = self.preferences.em
        roomy = self.height() > em * ROOMY_EMS
        wanted = self.form.heightForWidth(self._page.viewport().width()) + 4
        self._page.setFixedHeight(min(wanted, round(self.height() * (0.5 if roomy else 0.42))))
        self._side.setMaximumWidth(side_width(em, self.width()))
        self._target.setVisible(roomy)
        wanted_line = bool(self.headline.text()) and (roomy or not self.current_question())
        self.headline.setVisible(wanted_line and not self.refusal.text())  # It would seem to rule on the refused text.

    # Editing

    def _change(self, entry: HandEntry) -> None:
        before = self.entry
        if entry != before:
            self._was = {}
            if entry.seats == before.seats and entry.common == before.common:
                self._was = {title: named_headline(asked, before.names) for title, asked, _ in self.rulings if asked}
            self._undo_stack = [*self._undo_stack[-UNDO_STEPS:], before]
            self.entry = entry
            if entry.origin and entry.origin is not before.origin:
                asks = [ruling.question and ruling.question.ask for ruling in entry.rulings()]
                self._on_table = OnTable(asks.index(entry.origin.ask) if entry.origin.ask in asks else 0)
        self._show()

    def _replace(self, entry: HandEntry) -> None:
        """Put another hand on the table, and show its rulings from the top."""
        self._end_look()
        if entry != self.entry:
            self._on_table = OnTable()
            self.verdict.verticalScrollBar().setValue(0)
        self._change(entry)

    def _clear_notices(self) -> None:
        self.refusal.say("")
        if self._told_of_copy:
            self._told_of_copy = False
            self.tells.emit("")

    def _show(self, refusal: str = "") -> None:
        self._clear_notices()
        self.refusal.say(refusal)
        self.refresh()
        announce(self, refusal or self.headline.text() or self.fault.text())

    def _undo(self) -> None:
        if self.look:
            self.look.undo()
        elif self._undo_stack:
            self.entry = self._undo_stack.pop()
            self._was = {}
            self._show()

    def _clear(self) -> None:
        self._seat = 1
        self._replace(HandEntry(self.entry.game, house=self.entry.house, deal=self.entry.deal))

    def _paste_clipboard(self) -> None:
        self._paste(0, QApplication.clipboard().text())

    def _paste(self, seat: int, text: str) -> None:
        try:
            proposal = read_paste(self.entry, text, seat)
        except Refused as cause:
            refusal = f"That text was not read, and the table is as it was. {sentence(str(cause).rstrip('.'))}"
            if self.look:
                self.tells.emit(refusal)
            else:
                self._show(refusal)
            return
        if proposal.needs_a_look:
            self._begin_look(proposal)
        else:
            self._replace(proposal.entry)

    def _begin_look(self, proposal: Proposal) -> None:
        self._end_look()
        self._clear_notices()
        self.look = PasteLook(self.preferences, proposal)
        self.look.accepted.connect(self._replace)
        self.look.given_up.connect(self._end_look)
        self.look.to_read.connect(partial(self._paste, 0))
        self._pages.addWidget(self.look)
        self._pages.setCurrentWidget(self.look)
        self.look.begin()

    def _end_look(self) -> None:
        if self.look:
            look = self.look
            self.look = None
            self._pages.removeWidget(look)
            self.take_focus()
            look.deleteLater()
            self.refresh()

    def _aim(self, seat: int) -> None:
        """Send the deck's cards to this seat, and draw the table again."""
        self._seat = seat
        where = f"seat {seat}" if seat else "the middle"
        self._target.setText(f"A card from the deck goes to {where}. Click it again to take it back.")
        self.table.show_scene(self._report.scene(self._on_table, self.odds, seat), Overlay(seats_live=True))

    def _pick(self, card: Card) -> None:
        entry = self.entry.toggled(card, self._seat)
        full = 4 if entry.mid_hand else entry.game.form.cards - len(entry.readable_cards(0))
        if self._seat and len(entry.readable_cards(self._seat)) >= full:
            self._seat = min(self._seat + 1, len(entry.seats))
        self._change(entry)

    # Rulings

    def _open_link(self, address: str) -> None:
        kind, *place = address.split("/")
        if kind == "view":
            self._on_table = OnTable(*map(int, place))
            self.refresh()
        else:
            self.wants_lesson.emit(address)

    def _copy_ruling(self) -> None:
        if question := self.current_question():
            QApplication.clipboard().setText(ruling_text(question, self.entry.names))
        elif self._report.low:
            QApplication.clipboard().setText(low_text(self.entry, self._report.low))
        self._told_of_copy = True
        self.tells.emit("The ruling is copied as text.")

    def _add_to_the_set(self) -> None:
        self.wants_in_set.emit([self.current_question()])
