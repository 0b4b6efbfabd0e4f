"""Asking the leader whose a result line is, where the chat does not say for sure."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QCompleter, QDialog, QWidget

from trainer.engine.errors import Refused
from trainer.formats.results import ResultLine, tidy_name
from trainer.phrases import sentence
from trainer.study.group.register import Register
from trainer.ui.widgets import dialogs
from trainer.ui.widgets.boxes import box, column, row
from trainer.ui.widgets.controls import Button, Label


def ask_whose(parent: QWidget, results: Sequence[ResultLine], register: Register) -> list[ResultLine]:
    """The same results, with the names that the leader gave before finishing or closing the dialog."""
    dialog = WhoseDialog(parent, results, register)
    dialogs.run(dialog)
    return dialog.results


class WhoseDialog(QDialog):
    def __init__(self, parent: QWidget, results: Sequence[ResultLine], register: Register) -> None:
        super().__init__(parent)
        self.setWindowTitle("Whose result is this?")
        self.results = list(results)
        self._register = register
        self._place = 0
        self._given: dict[tuple[str, str], list[str]] = {}
        """The ballots that have been given a name here, by the folded name and the homework's id."""
        self._heading = Label()
        self._excerpt = Label()
        self._facts = Label(role="muted")
        self._refusal = Label()
        self.name = QComboBox()
        self.name.setAccessibleName("Whose result it is")
        self.name.setEditable(True)
        self.name.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        completer = self.name.completer()
        assert completer
        # Completing in the field would turn a new Sam into the class's Samantha.
        completer.setCompletionMode(QCompleter.CompletionMode.PopupCompletion)
        self.name.addItems(register.names)
        field = self.name.lineEdit()
        assert field
        field.setPlaceholderText("Choose somebody in the class, or type a new name")
        save = Button("Save", self._save, "primary")
        save.setDefault(True)
        buttons = row(Button("Skip this line", self._go_on), None, Button("Skip the rest", self.reject), save)
        parts = self._heading, box(self._excerpt), self._facts, self.name, self._refusal
        self.setLayout(column(*parts, None, buttons, margin=16))
        dialogs.size_in_ems(self, 38, 20)
        self._show()

    def _show(self) -> None:
        result = self.results[self._place]
        assert result.source
        count = f" ({self._place + 1} of {len(self.results)} to name)" if len(self.results) > 1 else ""
        self._heading.say(f"Whose result is on line {result.line} of the chat?{count}")
        self._excerpt.say(result.source.excerpt)
        self._facts.say(self._known_of(result, result.source.sender))
        self._refusal.say("")
        self.name.setCurrentIndex(-1)
        self.name.clearEditText()
        self.name.setFocus(Qt.FocusReason.OtherFocusReason)

    def _known_of(self, result: ResultLine, sender: str) -> str:
        facts = [f"It is in a message from {sender}." if sender else "The chat does not make clear who sent it."]
        if alike := self._register.sent_the_same(result):
            others = f" and {len(alike) - 1} more" if alike[1:] else ""
            facts.append(f"The class already has the same answers from {alike[0]}{others}.")
        return " ".join(facts)

    def _result_of(self, name: str, result: ResultLine) -> list[str] | None:
        return self._given.get((name.casefold(), result.homework.id)) or self._register.result_of(name, result.homework)

    def _save(self) -> None:
        result = self.results[self._place]
        try:
            if not (name := tidy_name(self.name.currentText())):
                raise Refused("choose or type a name, or skip this line")
            if self._result_of(name, result) not in (None, result.ballots):
                raise Refused(f"{name} has another result for this set, so give another name or skip this line")
        except Refused as error:
            self._refusal.say(sentence(str(error)))
            return
        self._given[name.casefold(), result.homework.id] = result.ballots
        self.results[self._place] = result._replace(name=name)
        self._go_on()

    def _go_on(self) -> None:
        if self._place + 1 == len(self.results):
            self.accept()
        else:
            self._place += 1
            self._show()
