"""The pads for seats, cards, choices, moves and amounts."""

from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QRegularExpression, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit, QWidget

from trainer.engine.rules.betting import CHIPS
from trainer.engine.rules.routine import BURN
from trainer.quiz.model.question import Kind
from trainer.study.sitting.moves import MakingMoves
from trainer.study.sitting.overlay import marker_label
from trainer.study.sitting.picking import MarkingCards, PickingCards
from trainer.study.sitting.replies import Answering, Choosing, NamingSeats, Press, TypingAmount
from trainer.ui.keyboard import typed
from trainer.ui.widgets.boxes import Flow, column, row
from trainer.ui.widgets.controls import Button, Label
from trainer.ui.widgets.option import Option, show_first

MOST_PARTS = 2
MOST_CHOICES = 7
PICKING_HINT = "Click the cards, or press the numbers under them."
Given = TypeVar("Given", bound=Answering)


class Pad(QWidget, Generic[Given]):
    changed = Signal()
    """One of the pad's controls has changed the answer."""
    answering: Given

    def start(self, answering: Given) -> None:
        self.answering = answering
        self.refresh()

    def refresh(self) -> None:
        raise NotImplementedError

    def _number(self, number: int) -> None:
        self.answering.number(number)
        self.changed.emit()

    def _press(self, key: Press) -> None:
        self.answering.press(key)
        self.changed.emit()


class SeatPad(Pad[NamingSeats]):
    def __init__(self) -> None:
        super().__init__()
        self.rows = [Option(partial(self._activate, index)) for index in range(MOST_PARTS)]
        self.nobody = Option(partial(self._number, 0), "0", "Nobody qualifies")
        self._hint = Label(role="hint")
        self.setLayout(column(*self.rows, self.nobody, self._hint, spacing=6))

    def refresh(self) -> None:
        naming = self.answering
        show_first(self.rows, len(naming.parts))
        for index, part in enumerate(naming.parts):
            words = f"{marker_label(naming.question, part)}: {naming.words(index)}"
            self.rows[index].show_as(index, words, checked=index == naming.active)
        self.nobody.setVisible(naming.allows_nobody)
        hint = "Click a seat or press its number."
        if len(naming.parts) > 1:
            hint = "Click the markers, or press a seat's number for each in turn. For a tie, press + between the seats."
        elif naming.parts[0].kind is Kind.SEATS:
            hint += " Choose several for a tie."
        if naming.question.you:
            hint += f" Your own key is {naming.question.you}."
        if len(naming.question.seats) > 9:
            hint += " Tab and Space reach the seats past 9."
        self._hint.setText(hint)

    def _activate(self, index: int) -> None:
        self.answering.active = index
        self.changed.emit()


class CardPad(Pad[PickingCards]):
    def __init__(self) -> None:
        super().__init__()
        self._count = Label(role="strong")
        self.setLayout(column(self._count, Label(PICKING_HINT, "hint"), spacing=6))

    def refresh(self) -> None:
        self._count.setText(self.answering.status())


class MarkingPad(Pad[MarkingCards]):
    def __init__(self) -> None:
        super().__init__()
        self._marked = Label(role="strong")
        self.none = Option(partial(self._number, 0))
        hint = Label(PICKING_HINT, "hint")
        self.setLayout(column(self._marked, self.none, hint, spacing=6))

    def refresh(self) -> None:
        marking = self.answering
        self._marked.setText(marking.status() if marking.picked else "No cards picked")
        self.none.setVisible(bool(marking.none_words))
        self.none.show_as("0", marking.none_words, marking.says_none)


class ChoicePad(Pad[Choosing]):
    def __init__(self) -> None:
        super().__init__()
        self.options = [Option(partial(self._number, number)) for number in range(1, MOST_CHOICES + 1)]
        self.setLayout(column(*self.options, spacing=6))

    def refresh(self) -> None:
        choices = self.answering.parts[0].choices
        show_first(self.options, len(choices))
        for number, (option, choice) in enumerate(zip(self.options, choices, strict=False), 1):
            option.show_as(str(number), choice.words, checked=choice == self.answering.chosen)


class MovesPad(Pad[MakingMoves]):
    def __init__(self) -> None:
        super().__init__()
        self._done = Label(role="strong")
        self.burn = Option(partial(self._number, BURN))
        hint = Label(
            "Click a seat or press its number to take its discards, and again for each card that it gets.", "hint"
        )
        undo = Button("Undo (Backspace)", partial(self._press, Press.BACK), "quiet")
        self.setLayout(column(self._done, self.burn, hint, row(undo, None), spacing=6))

    def refresh(self) -> None:
        self._done.setText(self.answering.status())
        self.burn.show_as("0", "Burn a card", checked=False)


class AmountField(QLineEdit):
    """A field in which typed digits replace what was there. The number pad's other keys are left to the table."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        digits = QRegularExpression(f"[0-9]{{0,{TypingAmount.MAX_DIGITS}}}")
        self.setValidator(QRegularExpressionValidator(digits, self))

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        QTimer.singleShot(0, self, self.selectAll)  # After the click that would place the cursor.

    def keyPressEvent(self, event: QKeyEvent) -> None:
        character = typed(event)
        if character in ("/", "*", "+", "=", "-"):
            event.ignore()
        elif character.isdecimal() and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.insert(character)
        else:
            super().keyPressEvent(event)


class AmountPad(Pad[TypingAmount]):
    """The table keeps the focus, so that its other keys still work, but the field can be typed in too."""

    def __init__(self) -> None:
        super().__init__()
        self.field = AmountField("Amount in chips")
        self.field.setPlaceholderText("Type the amount")
        self.field.textEdited.connect(self._type)
        chips = [Button(f"+{chip}", partial(self._add, chip), "key") for chip in CHIPS[:5]]
        clear = Button("⌫", partial(self._press, Press.CLEAR), "key")
        clear.setAccessibleName("Clear the amount")
        self.setLayout(column(self.field, Flow(*chips, clear, spacing=4, tile=3.4), spacing=6))

    def _type(self, digits: str) -> None:
        self.answering.digits = digits

    def _add(self, chips: int) -> None:
        self.answering.add(chips)
        self.changed.emit()

    def refresh(self) -> None:
        self.field.setText(self.answering.digits)
