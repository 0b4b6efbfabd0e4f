"""A page laid out like the table: a wide part, and a panel beside it with the buttons at its foot."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from trainer.ui.keyboard import CHORDS, typed
from trainer.ui.preferences import Preferences
from trainer.ui.widgets.boxes import PAGE_KEYS, Page, column, holding, row, scroll_by_pages
from trainer.ui.widgets.controls import ENTER_KEYS, Button
from trainer.ui.widgets.speech import announce

PANEL_EMS = 24.5
LARGEST_PANEL_SHARE = 0.42


def panel_width(em: float, room: int) -> int:
    """The width of the panel, here and beside the table, on a screen that is `room` wide."""
    return round(min(em * PANEL_EMS, room * LARGEST_PANEL_SHARE))


class SidePage(QWidget):
    def __init__(self, preferences: Preferences, name: str, picture: QWidget, main: Button) -> None:
        super().__init__()
        self._preferences = preferences
        self.main = main
        self.words = Page(name, margin=0)
        main.setProperty("role", "primary")
        self._foot = column(main, spacing=6)
        self._panel = holding(column(self.words, self._foot, margin=14), "panel")
        self.setLayout(row(picture, self._panel, spacing=0))
        self.setAccessibleName(name)
        self.keys: dict[int, Callable[[], object]] = dict.fromkeys(ENTER_KEYS, main.click)
        self.letters: dict[str, Callable[[], object]] = {}
        preferences.changed.connect(self._fit)

    def add_to_foot(self, widget: QWidget) -> None:
        self._foot.addWidget(widget)

    def add_over_the_main_button(self, widget: QWidget) -> None:
        """For a way out. At the very foot it would lie where the last page's main button was, and be hit by mistake."""
        self._foot.insertWidget(0, widget)

    def say(self, words: str) -> None:
        """Say this to a screen reader, now and whenever the main button gets the focus."""
        self.main.setAccessibleDescription(words)
        announce(self, words)

    def setFocus(self, reason: Qt.FocusReason = Qt.FocusReason.OtherFocusReason) -> None:
        """A focus proxy would hide the other buttons from Tab, and passing the focus on would mislead Orca."""
        self.main.setFocus(reason)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        self._panel.setFixedWidth(panel_width(self._preferences.em, self.width()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in self.keys and not event.isAutoRepeat():
            self.keys[key]()
        elif typed(event) in self.letters and not event.isAutoRepeat() and not event.modifiers() & CHORDS:
            self.letters[typed(event)]()
        elif key in PAGE_KEYS:
            scroll_by_pages(self.words, PAGE_KEYS[key])
        else:
            event.ignore()
