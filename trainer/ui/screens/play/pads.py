"""The ways of giving an answer: one pad for each kind of part."""

from functools import partial

from PySide6.QtCore import QRegularExpression, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit, QWidget

from trainer.engine.cards import Card
from trainer.quiz.question import Answer, Kind, Part, Question
from trainer.quiz.scene import Scene
from trainer.quiz.words import capital, counted, listed, seat_words
from trainer.ui.drawing.seats import WINNER, Marker, Overlay, Placed
from trainer.ui.widgets.boxes import column
from trainer.ui.widgets.controls import Label
from trainer.ui.widgets.option import Option

ERASE_KEYS = (Qt.Key.Key_Backspace, Qt.Key.Key_Delete)
SWITCH_KEYS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down)


def marker_label(question: Question, part: Part) -> str:
    return WINNER if part.kind is Kind.SEATS and not (question.game.is_split or question.versus) else part.label


class Pad(QWidget):
    changed = Signal()
    question: Question
    parts: tuple[Part, ...]

    def start(self, question: Question, parts: tuple[Part, ...]) -> None:
        self.question, self.parts = question, parts
        self.clear()

    def clear(self) -> None:
        raise NotImplementedError

    def answer(self) -> Answer | None:
        """None until there is something to grade."""
        raise NotImplementedError

    def status(self) -> str:
        """What has been given so far, for a screen reader."""
        return ""

    def lacking(self) -> str:
        return "Choose an answer first."

    def fault(self) -> str:
        """Anything amiss in how the answer was reached."""
        return ""

    def number(self, number: int, part: int | None = None) -> None:
        """A digit was pressed, or the seat or card with that number was clicked."""

    def key(self, event: QKeyEvent) -> bool:
        if event.text().isdecimal():
            self.number(int(event.text()))
        elif event.key() in ERASE_KEYS or event.text() in (".", ","):
            self.clear()
            self.changed.emit()
        else:
            return False
        return True

    def dress(self, scene: Scene) -> tuple[Scene, Overlay]:
        """The table with the answer so far on it."""
        return scene, Overlay()


class SeatPad(Pad):
    """A marker for each part. Placing the first moves on to the next part, so "1, 2" answers both halves."""

    def __init__(self) -> None:
        super().__init__()
        self.rows = [Option(partial(self._activate, index)) for index in range(2)]
        self.nobody = Option(lambda: self.number(0), "0", "Nobody qualifies")
        self._hint = Label(role="hint")
        self.setLayout(column(*self.rows, self.nobody, self._hint, spacing=6))

    def clear(self) -> None:
        self._chosen: list[set[int] | None] = [None] * len(self.parts)
        self._active = self._last = 0
        several = self.parts[0].kind is Kind.SEATS
        self._qualified = several and any(half.qualifier for half in self.question.rules.halves)
        self.nobody.setVisible(self._qualified)
        hint = "Click a seat or press its number."
        if len(self.parts) > 1:
            hint = "Click the markers, or press a seat's number for each in turn. For a tie, press + between the seats."
        elif several:
            hint += " Choose several for a tie."
        if len(self.question.seats) > 9:
            hint += " Tab and Space reach the seats past 9."
        self._hint.setText(hint)
        self._show()

    def answer(self) -> Answer | None:
        replies = [tuple(sorted(seats)) for seats in self._chosen if seats is not None]
        if len(replies) < len(self.parts):
            return None
        return {p.id: seats if p.kind is Kind.SEATS else seats[0] for p, seats in zip(self.parts, replies, strict=True)}

    def status(self) -> str:
        return ". ".join(f"{part.label}: {self._words(index)}" for index, part in enumerate(self.parts))

    def lacking(self) -> str:
        if len(self.parts) == 1:
            return "Choose a seat first."
        return (
            f"Choose a seat for {listed(p.label for p, s in zip(self.parts, self._chosen, strict=True) if s is None)}."
        )

    def number(self, number: int, part: int | None = None) -> None:
        if number not in self.question.live and not (number == 0 and self._qualified):
            return
        index = self._last = self._active if part is None else part
        before = self._chosen[index] or set()
        if number == 0:
            self._chosen[index] = set()
        else:
            self._chosen[index] = (before ^ {number} or None) if self.parts[index].kind is Kind.SEATS else {number}
        self._activate(self._chosen.index(None) if None in self._chosen and self._chosen[index] is not None else index)

    def key(self, event: QKeyEvent) -> bool:
        if event.text() in ("+", "="):
            self._activate(self._last)
        elif event.key() in SWITCH_KEYS or event.text() == "/":
            self._activate((self._active + 1) % len(self.parts))
        else:
            return super().key(event)
        return True

    def dress(self, scene: Scene) -> tuple[Scene, Overlay]:
        def marker(index: int, seat: int) -> Marker:
            chosen = seat in (self._chosen[index] or ())
            state = Placed.CHOSEN if chosen else Placed.NEXT if index == self._active else Placed.OPEN
            return Marker(index, marker_label(self.question, self.parts[index]), state)

        markers = {seat: tuple(marker(index, seat) for index in range(len(self.parts))) for seat in self.question.live}
        return scene, Overlay(markers, seats_live=True)

    def _activate(self, index: int) -> None:
        self._active = index
        self._show()
        self.changed.emit()

    def _words(self, index: int) -> str:
        seats = self._chosen[index]
        return "not chosen" if seats is None else seat_words(seats) + " tie" * (len(seats) > 1)

    def _show(self) -> None:
        for index, option in enumerate(self.rows):
            option.setVisible(index < len(self.parts))
            if index < len(self.parts):
                label = marker_label(self.question, self.parts[index])
                option.show_as(index, f"{label}: {self._words(index)}", index == self._active)


class CardPad(Pad):
    def __init__(self) -> None:
        super().__init__()
        self._count = Label(role="strong")
        self.setLayout(
            column(self._count, Label("Click the cards, or press the numbers under them.", "hint"), spacing=6)
        )

    def clear(self) -> None:
        self._picked = frozenset[Card]()
        self._count.setText(self.status())

    def answer(self) -> Answer | None:
        whole = len(self._picked) == 5 if self.parts[0].id == "low" else bool(self._picked)
        return {self.parts[0].id: tuple(sorted(self._picked))} if whole else None

    def status(self) -> str:
        return capital(f"{counted(len(self._picked), 'card')} picked")

    def lacking(self) -> str:
        return "A low is exactly five cards." if self.parts[0].id == "low" else "Pick some cards first."

    def number(self, number: int, part: int | None = None) -> None:
        if 1 <= number <= len(self.question.seats[0]):
            self._picked ^= {self.question.seats[0][number - 1]}
            self._count.setText(self.status())
            self.changed.emit()

    def dress(self, scene: Scene) -> tuple[Scene, Overlay]:
        return scene, Overlay(picked=self._picked)


class ChoicePad(Pad):
    def __init__(self) -> None:
        super().__init__()
        self.options = [Option(partial(self.number, number)) for number in range(1, 6)]
        self.setLayout(column(*self.options, spacing=6))

    def clear(self) -> None:
        self._show(None)

    def answer(self) -> Answer | None:
        return None if self._chosen is None else {self.parts[0].id: self.parts[0].choices[self._chosen].id}

    def status(self) -> str:
        return "" if self._chosen is None else self.parts[0].choices[self._chosen].words

    def number(self, number: int, part: int | None = None) -> None:
        if 1 <= number <= len(self.parts[0].choices):
            self._show(number - 1)
            self.changed.emit()

    def _show(self, chosen: int | None) -> None:
        self._chosen, choices = chosen, self.parts[0].choices
        for index, option in enumerate(self.options):
            option.setVisible(index < len(choices))
            if index < len(choices):
                option.show_as(str(index + 1), choices[index].words, index == chosen)


class AmountField(QLineEdit):
    """It takes digits in place of what it shows, and leaves the signs to the table."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{0,13}"), self))

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        QTimer.singleShot(0, self, self.selectAll)  # After the click that would place the cursor.

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore() if event.text() in ("/", "*", "+", "=", "-") else super().keyPressEvent(event)


class AmountPad(Pad):
    """The table keeps the focus, so that its other keys still work, and digits are passed to the field."""

    def __init__(self) -> None:
        super().__init__()
        self.field = AmountField("Amount in chips")
        self.field.setPlaceholderText("Type the amount")
        self.setLayout(column(self.field))

    def clear(self) -> None:
        self.field.clear()

    def answer(self) -> Answer | None:
        return {self.parts[0].id: int(self.field.text())} if self.field.text() else None

    def status(self) -> str:
        return self.field.text()

    def lacking(self) -> str:
        return "Type an amount first."

    def number(self, number: int, part: int | None = None) -> None:
        self.field.insert(str(number))
        self.changed.emit()

    def key(self, event: QKeyEvent) -> bool:
        if event.key() != Qt.Key.Key_Backspace:
            return super().key(event)
        self.field.backspace()
        return True
