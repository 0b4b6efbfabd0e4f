"""Telling a screen reader of something that has happened away from the focus."""

import sys
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

SETTLE_MS = 60
"""How long an announcement waits, so that the focus comes to rest and is spoken of first."""


def announce(widget: QWidget, text: str) -> None:
    if text and QAccessible.isActive():
        if sys.platform == "linux":
            _voice().add(text)
        else:
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


class _Loan(NamedTuple):
    """A widget whose accessible description has been borrowed to carry an announcement."""

    widget: QWidget
    own_words: str
    lent_words: str

    @property
    def is_untouched(self) -> bool:
        return isValid(self.widget) and self.widget.accessibleDescription() == self.lent_words


class Voice(QObject):
    """Speaks through the description of the widget that has the focus.

    Orca 43 ignores Qt's announcements, but reads out a change in that description.
    """

    def __init__(self) -> None:
        super().__init__()
        self._waiting: list[str] = []
        self._loan: _Loan | None = None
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
        focus = QApplication.focusWidget() or QApplication.activeWindow()
        if not focus:
            return
        description = focus.accessibleDescription()
        if self._loan and self._loan.widget is focus and self._loan.is_untouched:
            own_words = self._loan.own_words
        else:  # The widget's own description has been read already, when it was set or when the focus came.
            own_words = description
            texts = [text for text in texts if text.strip() != description.strip()]
        words = " ".join(texts)
        if not words:
            return
        if words == description:
            words += " "  # The same nudge twice must still be a change.
        self._loan = _Loan(focus, own_words, words)
        focus.setAccessibleDescription(words)

    def _give_back(self) -> None:
        loan = self._loan
        self._loan = None
        if loan and loan.is_untouched:
            loan.widget.setAccessibleDescription(loan.own_words)


_voice = cache(Voice)
