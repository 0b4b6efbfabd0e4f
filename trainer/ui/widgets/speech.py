"""Telling a screen reader of something that has happened away from the focus."""

import sys
from functools import cache

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

SETTLE_MS = 60
"""For the focus to come to rest, and its own words to be sent first."""


def announce(widget: QWidget, text: str) -> None:
    if text and QAccessible.isActive():
        if sys.platform == "linux":
            _voice().add(text)
        else:
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


class Voice(QObject):
    """Orca 43 ignores announcements, but reads a change in the description of what has the focus. So that is lent."""

    def __init__(self) -> None:
        super().__init__()
        self._waiting: list[str] = []
        self._lent: tuple[QWidget, str, str] | None = None
        """The widget, its own description, and the one that it was given."""
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._give_back)

    def add(self, text: str) -> None:
        if not self._waiting:
            QTimer.singleShot(SETTLE_MS, self, self._speak)
        self._waiting.append(text)

    def _speak(self) -> None:
        texts = list(dict.fromkeys(self._waiting))
        self._waiting = []
        if not (focus := QApplication.focusWidget() or QApplication.activeWindow()):
            return
        now = focus.accessibleDescription()
        lent = self._lent if self._lent and self._lent[0] is focus and self._lent[2] == now else None
        # A description of its own has been read already, when it was set or when the focus came.
        if words := " ".join(text for text in texts if lent or text.strip() != now.strip()):
            words = f"{words} " if words == now else words  # The same nudge twice must still be a change.
            self._lent = focus, lent[1] if lent else now, words
            focus.setAccessibleDescription(words)

    def _give_back(self) -> None:
        lent = self._lent
        self._lent = None
        if lent and isValid(lent[0]) and lent[0].accessibleDescription() == lent[2]:
            lent[0].setAccessibleDescription(lent[1])


_voice = cache(Voice)
