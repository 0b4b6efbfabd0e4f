"""The checker while it waits for a look at a paste: the text, the table that it would make, and no ruling."""

from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.formats.pastes.proposal import Proposal
from trainer.phrases import sentence
from trainer.quiz.checker.entry import HandEntry
from trainer.quiz.drills.validity import BadSeat
from trainer.study.sitting.overlay import Overlay
from trainer.ui.preferences import Preferences
from trainer.ui.screens.checker.form import Form, side_width
from trainer.ui.screens.checker.marked import KEYS, MarkedText
from trainer.ui.widgets.boxes import Flow, Page, column, holding, row
from trainer.ui.widgets.controls import ENTER_KEYS, Button, Label
from trainer.ui.widgets.speech import announce
from trainer.ui.widgets.table import TableView

WORDS_UNREAD = "Check the text for folds, corrections and house rules, and enter any that are missing here."
TABLE_EMS = 16
"""The least height at which the table is worth showing under the text."""


class PasteLook(QWidget):
    accepted = Signal(object)
    """The entry to rule on."""
    given_up = Signal()
    to_read = Signal(str)
    """Another paste, made in one of the fields."""

    def __init__(self, preferences: Preferences, proposal: Proposal) -> None:
        super().__init__()
        self._preferences = preferences
        self.proposal = proposal
        self._earlier: list[Proposal] = []
        self.text = MarkedText(preferences)
        self.text.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Maximum)
        self.table = TableView(preferences)
        self.table.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._heading = Label("Are these the hands?", "heading")
        self._keys = Label(KEYS, "hint")
        self._spare = QWidget()
        left = column(self._heading, self.text, self._keys, self.table, self._spare, spacing=6, margin=10)
        left.setStretchFactor(self.table, 1)
        left.setStretchFactor(self._spare, 1)

        self.form = Form(proposal.entry)
        page = Page("The hand", margin=0)
        page.fill(self.form)
        self.account = Label(f"{WORDS_UNREAD} {_game_line(proposal)}", "tip")
        self.fault = Label(role="error")
        self.rule = Button("Rule on these (Enter)", self._accept, "primary")
        buttons = Flow(self.rule, Button("Cancel (Esc)", self.given_up.emit), spacing=5)
        side = column(self.account, page, self.fault, buttons, spacing=8, margin=10)
        side.setStretchFactor(page, 1)
        self._side = holding(side, "panel")
        self.setLayout(row(left, self._side, spacing=0))

        self.text.changed.connect(self._change)
        self.text.document().documentLayout().documentSizeChanged.connect(self._fit)
        self.form.edited.connect(self._edit)
        self.form.seat_removed.connect(lambda seat: self._change(self.proposal.without_seat(seat)))
        self.form.entered.connect(self._accept)
        self.form.to_read.connect(lambda _, text: self.to_read.emit(text))

    def begin(self) -> None:
        fault = self.proposal.fault()
        said = (self._heading.text(), self.proposal.text, self.account.text(), sentence(str(fault)) if fault else "")
        # Orca takes the text for a label, and says only its name when the focus comes.
        self.text.setAccessibleName(f"{' '.join(said)} {KEYS} Enter rules.")
        self.text.setFocus()  # Orca says nothing of a text that is filled before it has the focus.
        self.refresh()
        seated = (run for run in range(len(self.proposal.runs)) if self.proposal.place_of(run) is not None)
        first = next(seated, 0)
        self.text.current = first
        QTimer.singleShot(0, self, partial(self.text.go_to, first))  # The text can scroll once it has been laid out.

    def refresh(self) -> None:
        proposal = self.proposal
        fault = proposal.fault()
        self.text.show_proposal(proposal)
        self.form.show_entry(proposal.entry, fault.seats if isinstance(fault, BadSeat) else ())
        self.table.show_scene(proposal.entry.names.on(proposal.entry.scene()), Overlay())
        for seat in proposal.vacant():
            self.form.cards[seat].setPlaceholderText("Left out")
        for field in self.form.chips.values():
            field.setVisible(proposal.entry.has_chips)  # The cards need the room.
        self.fault.say(sentence(str(fault)) if fault else "")
        self.rule.refuse("" if proposal.settled() else self.fault.text())
        self._fit()

    def undo(self) -> None:
        if self._earlier:
            self.proposal = self._earlier.pop()
            self.refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (*ENTER_KEYS, Qt.Key.Key_Escape):
            event.ignore()
        elif event.isAutoRepeat():  # The Enter that asked for the text to be read must not also rule on it.
            event.accept()
        elif event.key() == Qt.Key.Key_Escape:
            self.given_up.emit()
        else:
            self._accept()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """The text has the room that it needs, and the table is shown if there is enough left."""
        em = self._preferences.em
        self._side.setFixedWidth(min(side_width(em, self.width()), round(self.width() * 0.58)))
        width = self.width() - self._side.width()
        taken = self.text.sizeHint().height() + self._keys.heightForWidth(width) + self._heading.height()
        has_cards = any(self.proposal.entry.readable_cards(seat) for seat in range(len(self.proposal.entry.seats) + 1))
        has_table = has_cards and self.height() - taken > em * TABLE_EMS
        self.table.setVisible(has_table)
        self._spare.setVisible(not has_table)

    def _edit(self, entry: HandEntry) -> None:
        self._change(self.proposal.edited(entry))

    def _change(self, proposal: Proposal) -> None:
        if proposal != self.proposal:
            self._earlier.append(self.proposal)
            self.proposal = proposal
            self.refresh()
            announce(self, self.fault.text())

    def _accept(self) -> None:
        if entry := self.proposal.settled():
            self.accepted.emit(entry)


def _game_line(proposal: Proposal) -> str:
    title = proposal.entry.rules.title
    return f"The text names {title}." if proposal.names_game else f"The text seems to name no game, so {title} stands."
