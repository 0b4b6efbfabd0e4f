"""Settle a hand: enter it, and see every ruling at once."""

from dataclasses import replace
from functools import partial
from html import escape

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QApplication, QMenu

from trainer.engine.cards import Card
from trainer.engine.games import CORE_GAMES
from trainer.quiz.checker import HandEntry, Ruling, SeatEntry
from trainer.quiz.checks import BadSeat, ShortHand
from trainer.quiz.drills import DRILLS
from trainer.quiz.grading import right_answer, ruling_line
from trainer.quiz.pasting import pasted
from trainer.quiz.question import Question
from trainer.quiz.words import sentence
from trainer.ui.clipboard import copy_picture, copy_text
from trainer.ui.drawing.seats import Overlay
from trainer.ui.screens.checker.deck import Deck
from trainer.ui.screens.checker.form import Form
from trainer.ui.screens.checker.rulings import low_alone_html, ruling_html
from trainer.ui.screens.screen import Screen, Services
from trainer.ui.widgets.boxes import ROOMY_EMS, Flow, Page, column, holding, row
from trainer.ui.widgets.controls import Button, Label, add_item, announce, menu_button
from trainer.ui.widgets.reader import Reader
from trainer.ui.widgets.table import TableView

UNDO_STEPS = 500
INVITATION = (
    "Type each seat's cards, or click them from the deck. You can also paste all the hands at once, "
    "on separate lines or with “vs” between them. Add the chips that each seat put in to see the payout."
)


class CheckerScreen(Screen):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        mix = self.preferences.settings.mix
        self.entry = HandEntry((mix.games or CORE_GAMES)[0], house=mix.house)
        self.rulings: list[Ruling] = []
        self._earlier: list[HandEntry] = []
        self._was: dict[str, str] = {}
        self._seat, self._view = 1, (0, 0)
        self.table, self.deck, self.form = TableView(self.preferences), Deck(self.preferences), Form(self.entry)
        self._target, self.fault, self.verdict = (
            Label(role="hint"),
            Label(role="error"),
            Reader("Rulings", self._follow),
        )
        self.undo = Button("Undo", self._undo)
        tools = Flow(
            Button("Paste", lambda: self._paste(QApplication.clipboard().text())),
            Button("Clear", self._clear),
            self.undo,
            menu_button("Share", self._fill_share),
            spacing=5,
        )
        self._page = Page("The hand", margin=0)
        self._page.fill(self.form)
        side = column(self._page, self.verdict, tools, spacing=8, margin=10)
        side.setStretch(1, 1)
        self._side = holding(side, "panel")
        self.headline = Label(role="heading")
        left = column(self.headline, self.fault, self.table, self._target, self.deck, spacing=4, margin=10)
        left.setStretch(2, 1)
        self.setLayout(row(left, self._side, spacing=0))
        self.form.edited.connect(self._change)
        self.form.several_pasted.connect(self._paste)
        self.form.seat_focused.connect(self._aim)
        self.table.seat_clicked.connect(self._aim)
        self.deck.picked.connect(self._pick)
        QShortcut(QKeySequence.StandardKey.Paste, self).activated.connect(
            lambda: self._paste(QApplication.clipboard().text())
        )
        QShortcut(QKeySequence.StandardKey.Undo, self).activated.connect(self._undo)

    def load(self, question: Question) -> None:
        self._change(HandEntry.of(question))

    def current_question(self) -> Question | None:
        return self.rulings[self._view[0]].question if self.rulings else None

    def refresh(self) -> None:
        entry = self.entry
        blank = not any(seat.cards.strip() for seat in entry.seats) and (entry.game.is_stud or not entry.mid_hand)
        self.rulings = [] if blank else entry.rulings()
        if self._view[0] >= len(self.rulings):
            self._view = 0, 0
        fault = self.rulings[0].fault if self.rulings else None
        low = entry.low_alone() if isinstance(fault, ShortHand) else None
        self.form.show_entry(entry, fault.seats if isinstance(fault, BadSeat) and not low else ())
        if question := self.current_question():
            headline, html = ruling_line(question), self._rulings_html()
        elif low and fault:
            headline, html = low.line, low_alone_html(low, fault, self.preferences.theme)
        elif fault:
            headline, html = sentence(str(fault)) * isinstance(fault, ShortHand), ""
        else:
            headline, html = "Settle a hand", escape(INVITATION)
        self.headline.say(headline)
        self.fault.say("" if headline else sentence(str(fault)))
        place = self.verdict.verticalScrollBar().value()
        self.verdict.setHtml(html)
        self.verdict.verticalScrollBar().setValue(place)
        self.deck.show_used({card for seat in range(len(entry.seats) + 1) for card in entry.readable_cards(seat)})
        self.deck.updateGeometry()
        self.undo.setEnabled(bool(self._earlier))
        self._aim(min(self._seat, len(entry.seats)))
        self._fit()
        QTimer.singleShot(0, self, self._fit)  # The form knows its height only once it has been laid out.

    def take_focus(self) -> None:
        self.form.cards[1].setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """Where height is short, the hint goes, and so does a headline that the rulings repeat."""
        em, roomy = self.preferences.em, self.height() > self.preferences.em * ROOMY_EMS
        wanted = self.form.heightForWidth(self._page.viewport().width()) + 4
        self._page.setFixedHeight(min(wanted, round(self.height() * (0.5 if roomy else 0.42))))
        self._side.setFixedWidth(round(min(em * 31, self.width() * 0.6)))
        self._target.setVisible(roomy)
        self.headline.setVisible(bool(self.headline.text()) and (roomy or not self.current_question()))

    # Editing

    def _change(self, entry: HandEntry) -> None:
        before = self.entry
        if entry != before:
            same_cards = (entry.seats, entry.common) == (before.seats, before.common)
            self._was = {r.title: ruling_line(r.question) for r in self.rulings if r.question and same_cards}
            self._earlier = [*self._earlier[-UNDO_STEPS:], before]
            self.entry = entry
            if entry.origin and entry.origin is not before.origin:
                asks = [ruling.question and ruling.question.ask for ruling in entry.rulings()]
                self._view = asks.index(entry.origin.ask) if entry.origin.ask in asks else 0, 0
            self.refresh()
            announce(self, self.headline.text() or self.fault.text())

    def _undo(self) -> None:
        if self._earlier:
            self.entry, self._was = self._earlier.pop(), {}
            self.refresh()

    def _clear(self) -> None:
        self._seat = 1
        self._change(replace(self.entry, seats=(SeatEntry(),) * 2, common="", origin=None, mid_hand=False))

    def _paste(self, text: str) -> None:
        self.attempt(lambda: self._change(pasted(self.entry, text)))

    def _aim(self, seat: int) -> None:
        self._seat = seat
        self._target.setText(
            f"A card from the deck goes to {f'seat {seat}' if seat else 'the middle'}. Click it again to take it back."
        )
        if question := self.current_question():
            views = DRILLS[question.ask].views(question, right_answer(question))
            scene = views[self._view[1] % len(views)].scene
        else:
            scene = self.entry.scene().with_seat(seat, to_act=True)
            for number, caption in low.captions.items() if (low := self.entry.low_alone()) else ():
                scene = scene.with_seat(number, captions=(caption,))
        self.table.show_scene(scene, Overlay(seats_live=True))

    def _pick(self, card: Card) -> None:
        entry = self.entry.toggled(card, self._seat)
        full = 4 if entry.mid_hand else entry.game.form.cards - bool(entry.common.strip())
        if self._seat and len(entry.readable_cards(self._seat)) >= full:
            self._seat = min(self._seat + 1, len(entry.seats))
        self._change(entry)

    # Rulings

    def _rulings_html(self) -> str:
        theme = self.preferences.theme
        return "".join(
            ruling_html(ruling, index, self._view, self._was.get(ruling.title), theme)
            for index, ruling in enumerate(self.rulings)
        )

    def _follow(self, address: str) -> None:
        kind, *place = address.split("/")
        if kind == "view":
            self._view = int(place[0]), int(place[1])
            self.refresh()
        else:
            self.wants_lesson.emit(address)

    def _fill_share(self, menu: QMenu) -> None:
        if question := self.current_question():
            add_item(menu, "Copy as text", partial(copy_text, self, question))
            add_item(menu, "Copy as a picture", partial(copy_picture, self, question))
            add_item(menu, "Add to the set", partial(self.wants_in_set.emit, [question]))
        else:
            menu.addAction("Enter a whole hand first").setEnabled(False)
