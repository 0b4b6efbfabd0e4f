"""A message across the top of the window, which never stops the work under it."""

from PySide6.QtWidgets import QFrame

from trainer.ui.widgets.boxes import row
from trainer.ui.widgets.controls import Button, Label
from trainer.ui.widgets.speech import announce

# How much of a long message shows before it is cut short.
LINES = 3
CHARACTERS = 400


class Notice(QFrame):
    def __init__(self, *buttons: Button, dismissable: bool = True) -> None:
        super().__init__()
        self.setProperty("role", "notice")
        self.text = ""
        self.label = Label()
        self.more = Button("Show all", self._show_all)
        layout = row(self.label, self.more, *buttons, margin=7)
        if dismissable:
            layout.addWidget(Button("Dismiss", self.hide))
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.hide()

    def tell(self, text: str) -> None:
        self.text = text
        brief = "\n".join(text.splitlines()[:LINES])[:CHARACTERS]
        self.label.setText(text if brief == text else f"{brief} …")
        self.more.setVisible(brief != text)
        self.setVisible(bool(text))
        if text:
            announce(self, brief)

    def _show_all(self) -> None:
        from trainer.ui.help import show_text

        show_text(self, "Messages", self.text)
