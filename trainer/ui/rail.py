"""The slim rail of screens."""

from collections.abc import Mapping
from math import ceil

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QFrame, QSizePolicy, QToolButton

from trainer.ui.drawing.art import icon
from trainer.ui.keyboard import as_named_here
from trainer.ui.preferences import Preferences
from trainer.ui.widgets.boxes import column


class Rail(QFrame):
    chosen = Signal(str)

    def __init__(self, preferences: Preferences, titles: Mapping[str, str]) -> None:
        super().__init__()
        self._preferences = preferences
        self.setProperty("role", "rail")
        self.buttons: dict[str, QToolButton] = {}
        for number, (name, title) in enumerate(titles.items(), 1):
            button = QToolButton()
            self.buttons[name] = button
            button.setText(title)
            button.setCheckable(True)
            button.setToolTip(as_named_here(f"{title} (Ctrl+{number})"))
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
            button.clicked.connect(lambda _=False, name=name: self.chosen.emit(name))
        *main, last = self.buttons.values()
        self.setLayout(column(*main, None, last, spacing=3, margin=5))
        self._fit()
        preferences.changed.connect(self._fit)

    def show_current(self, name: str) -> None:
        for each, button in self.buttons.items():
            button.setChecked(each == name)

    def _fit(self) -> None:
        """At a large zoom the icons grow and the words go, which leaves the room to the table."""
        roomy = self._preferences.settings.zoom <= 125
        size = round(self._preferences.em * 1.7)
        theme = self._preferences.theme
        pixels = ceil(size * self.devicePixelRatioF())
        for name, button in self.buttons.items():
            button.setIcon(icon(name, pixels, theme.rail_text, theme.gold))
            button.setIconSize(QSize(size, size))
            button.setToolButtonStyle(
                Qt.ToolButtonStyle.ToolButtonTextUnderIcon if roomy else Qt.ToolButtonStyle.ToolButtonIconOnly
            )
