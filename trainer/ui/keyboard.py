"""Keys that mean the same on every layout, and their names on this system."""

import re
import sys
from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QMainWindow, QWidget

Modifier = Qt.KeyboardModifier
_PC = "  1234567890    qwertyuiop    asdfghjkl     zxcvbnm,."
_MAC = "asdfhgzxcv bqweryt123465 97 80 ou ip lj k  , nm."
"""What a US keyboard has at each scan code of a PC, and at each key code of a Mac."""


def _in_its_place(event: QKeyEvent) -> str:
    if sys.platform == "darwin":
        keys = _MAC
        code = event.nativeVirtualKey()
    else:  # X11 and Wayland count from 8.
        keys = _PC
        code = event.nativeScanCode() - (0 if sys.platform == "win32" else 8)
    return keys[code].strip() if 0 <= code < len(keys) else ""


def typed(event: QKeyEvent) -> str:
    """In lower case. The top row is digits without Shift, and a letter that is not Latin is the one in its place."""
    text = event.text().lower()
    placed = _in_its_place(event)
    is_digit = placed.isdecimal() and not event.modifiers() & (Modifier.ShiftModifier | Modifier.AltModifier)
    is_foreign = event.key() in range(0x370, 0x2000)  # From Greek to the scripts of South-East Asia.
    return placed if placed and (is_digit or is_foreign) else text


def press_shortcut(window: QMainWindow, event: QKeyEvent) -> None:
    """For a chord that Qt did not know on this layout."""
    if event.isAutoRepeat() or not (placed := _in_its_place(event)) or placed != typed(event):
        return
    keys = QKeySequence(event.modifiers().value | ord(placed.upper()))
    actions: Iterable[QAction] = window.findChildren(QAction)
    shortcuts: Iterable[QShortcut] = window.findChildren(QShortcut)
    for action in actions:
        if keys in action.shortcuts():
            action.trigger()
    for title in window.menuBar().actions():
        if keys == QKeySequence.mnemonic(title.text()):
            window.menuBar().setActiveAction(title)
    for shortcut in shortcuts:
        if keys in shortcut.keys() and isinstance(owner := shortcut.parent(), QWidget) and owner.isVisible():  # noqa: SIM118
            shortcut.activated.emit()


def as_named_here(words: str) -> str:
    """On a Mac, Ctrl+S is ⌘S."""
    if sys.platform != "darwin":
        return words
    signs = {"Ctrl": "⌘", "Alt": "⌥", "Shift": "⇧"}
    return re.sub(r"(Ctrl|Alt|Shift)\+", lambda found: signs[found[1]], words)
