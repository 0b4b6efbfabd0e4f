"""The pad for paying a pot. Every step has a key on the number pad."""

from functools import partial

from PySide6.QtGui import QKeyEvent

from trainer.quiz.drills.payout import payout
from trainer.quiz.paying import Paying
from trainer.quiz.question import Answer
from trainer.quiz.scene import Scene
from trainer.quiz.words import listed
from trainer.ui.drawing.seats import Overlay
from trainer.ui.screens.play.pads import ERASE_KEYS, AmountField, Pad
from trainer.ui.widgets.boxes import Flow, column, holding, row
from trainer.ui.widgets.controls import ENTER_KEYS, Button, Label

CUTS = {"All": 1, "Half": 2, "Third": 3, "Quarter": 4}


class ChipPad(Pad):
    def __init__(self) -> None:
        super().__init__()
        self._step, self._how = Label(role="strong"), Label()
        self.field = AmountField("Chips in your hand")
        self.field.textEdited.connect(self._typed)
        self.cuts = {words: Button(words, partial(self._cut, parts)) for words, parts in CUTS.items()}
        self.less, self.more = Button("−1", partial(self._nudge, -1)), Button("+1", partial(self._nudge, 1))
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
        self.undo = Button("Undo (Backspace)", self._undo, "quiet")
        self.setLayout(column(self._step, self._how, self._hand, row(self.undo, None), spacing=6))

    @property
    def paying(self) -> Paying:
        return self._history[-1]

    @property
    def _awarding(self) -> bool:
        return not self.paying.building and not self.paying.done

    def clear(self) -> None:
        paying, live = Paying.start(self.question.put_in, self.question.chip), self.question.live
        if len({self.question.put_in[seat - 1] for seat in live}) == 1:  # There is only one way to build it.
            paying = paying.sweep(min(live))
        self._history, self._parts = [paying], 1
        self.less.set_words(f"−{paying.chip:,}")
        self.more.set_words(f"+{paying.chip:,}")
        self._show()

    def answer(self) -> Answer | None:
        return {self.parts[0].id: self.paying.paid} if self.paying.done else None

    def status(self) -> str:
        return self._step.text() + (f". In your hand: {self.paying.in_hand}" if self._awarding else "")

    def lacking(self) -> str:
        return "Build the pots first." if self.paying.building else "There are chips still to pay."

    def fault(self) -> str:
        awards, returned = payout(self.question, self.question.rules)
        built = next((step.pots for step in self._history if not step.building), ())
        true = (*(award.pot.chips for award in awards), *returned.values())
        if not awards or built in (true, true[: len(awards)]):
            return ""
        return f"You built {listed(built)}, but the pots are {listed(true[: len(awards)])}."

    def number(self, number: int, part: int | None = None) -> None:
        if number in self.question.live and not self.paying.done:
            after = self.paying.sweep(number) if self.paying.building else self.paying.push(number)
            self._history += [after] * (after != self.paying)
            self._parts = 1
            self._changed()

    def key(self, event: QKeyEvent) -> bool:
        if event.key() in ERASE_KEYS or event.text() in (".", ","):
            self._undo()
        elif event.text() in ("/", "*"):
            self._cut(self._parts % len(CUTS) + 1 if event.text() == "/" else 1)
        elif event.text() in ("+", "=", "-"):
            self._nudge(-1 if event.text() == "-" else 1)
        else:
            return super().key(event)
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter in the field hands the keys back to the table, where a digit is a seat."""
        if event.key() in ENTER_KEYS and self.field.hasFocus():
            self.field.clearFocus()
            self._changed()
        else:
            event.ignore()

    def dress(self, scene: Scene) -> tuple[Scene, Overlay]:
        return self.paying.on(scene), Overlay(seats_live=not self.paying.done)

    def _typed(self, text: str) -> None:
        if self._awarding and text:
            self._history[-1] = self.paying.holding(int(text))

    def _cut(self, parts: int) -> None:
        if self._awarding:
            self._history[-1], self._parts = self.paying.holding(self.paying.left // parts), parts
            self._changed()

    def _nudge(self, chips: int) -> None:
        if self._awarding:
            self._history[-1] = self.paying.holding(self.paying.in_hand + chips * self.paying.chip)
            self._changed()

    def _undo(self) -> None:
        del self._history[max(len(self._history) - 1, 1) :]
        self._changed()

    def _changed(self) -> None:
        self._show()
        self.changed.emit()

    def _show(self) -> None:
        paying = self.paying
        if paying.building:
            step = "Build the pots"
            how = "Choose the live seat with the fewest chips in front. That much is swept from everyone into a pot."
        elif paying.done:
            step, how = "Every chip is paid", "Check your answer, or undo a step."
        else:
            step = f"{paying.name(paying.current)}: {paying.left:,} left to pay"
            how = "Cut off the chips to pay, then choose the seat that gets them."
            self.field.setText(str(paying.in_hand))
            if self.field.hasFocus():
                self.field.selectAll()
        self._step.setText(step)
        self._how.setText(how)
        self._hand.setVisible(self._awarding)
        self.undo.setVisible(len(self._history) > 1)
