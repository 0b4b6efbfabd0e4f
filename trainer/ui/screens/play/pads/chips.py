"""The pad for paying a pot."""

from functools import partial

from PySide6.QtGui import QKeyEvent

from trainer.study.sitting.paying import CUTS, PayingPots
from trainer.study.sitting.replies import Press
from trainer.ui.screens.play.pads.plain import AmountField, Pad
from trainer.ui.widgets.boxes import Flow, column, holding, row
from trainer.ui.widgets.controls import ENTER_KEYS, Button, Label


class ChipPad(Pad[PayingPots]):
    def __init__(self) -> None:
        super().__init__()
        self._step = Label(role="strong")
        self._how = Label()
        self.field = AmountField("Chips in your hand")
        self.field.textEdited.connect(self._hold)
        self.cuts = {words: Button(words, partial(self._cut, parts)) for words, parts in CUTS.items()}
        self.less = Button("", partial(self._press, Press.MINUS))
        self.more = Button("", partial(self._press, Press.PLUS))
        self.less.setAccessibleName("One chip fewer")
        self.more.setAccessibleName("One chip more")
        self._hand = holding(
            column(
                Label("Chips in your hand", "muted"),
                row(self.field, self.less, self.more, spacing=4),
                Flow(*self.cuts.values(), spacing=4),
                Label("Press / once for a half, twice for a third, three times for a quarter. * takes all.", "hint"),
                spacing=6,
            )
        )
        self.undo = Button("Undo (Backspace)", partial(self._press, Press.BACK), "quiet")
        self.setLayout(column(self._step, self._how, self._hand, row(self.undo, None), spacing=6))

    def refresh(self) -> None:
        paying = self.answering.paying
        step, how = self.answering.instruction()
        self._step.setText(step)
        self._how.setText(how)
        self.less.set_words(f"−{paying.chip:,}")
        self.more.set_words(f"+{paying.chip:,}")
        if self.answering.awarding:
            self.field.setText(str(paying.in_hand))
            if self.field.hasFocus():
                self.field.selectAll()
        self._hand.setVisible(self.answering.awarding)
        self.undo.setVisible(self.answering.can_undo)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter in the field hands the keys back to the table, where a digit is a seat."""
        if event.key() in ENTER_KEYS and self.field.hasFocus():
            self.field.clearFocus()
            self.changed.emit()
        else:
            event.ignore()

    def _hold(self, digits: str) -> None:
        if digits:
            self.answering.hold(int(digits))

    def _cut(self, parts: int) -> None:
        self.answering.cut(parts)
        self.changed.emit()
