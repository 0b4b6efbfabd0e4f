"""Keys that mean the same on every layout, and their names on this system."""

import re
import sys
from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QMainWindow, QWidget

Modifier = Qt.KeyboardModifier

# What a US keyboard has at each scan code of a PC, and at each key code of a Mac. A space is a key of no interest.
_PC = "  1234567890    qwertyuiop    asdfghjkl     zxcvbnm,."
_MAC = "asdfhgzxcv bqweryt123465 97 80 ou ip lj k  , nm."
_FIRST_LINUX_CODE = 8
"""X11 and Wayland number a PC's keys from here."""
_NOT_LATIN = range(0x370, 0x2000)
"""In Unicode, from Greek to the scripts of South-East Asia."""
CHORDS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier


def _on_a_us_keyboard(event: QKeyEvent) -> str:
    """The character that a US keyboard has where this key is, or nothing."""
    if sys.platform == "darwin":
        keys = _MAC
        code = event.nativeVirtualKey()
    elif sys.platform == "win32":
        keys = _PC
        code = event.nativeScanCode()
    else:
        keys = _PC
        code = event.nativeScanCode() - _FIRST_LINUX_CODE
    return keys[code].strip() if 0 <= code < len(keys) else ""


def typed(event: QKeyEvent) -> str:
    """The character that a key stands for, in lower case.

    The top row is digits without Shift, and a letter that is not Latin is read as the US letter in its place.
    """
    us_key = _on_a_us_keyboard(event)
    is_digit = us_key.isdecimal() and not event.modifiers() & (Modifier.ShiftModifier | Modifier.AltModifier)
    if us_key and (is_digit or event.key() in _NOT_LATIN):
        return us_key
    return event.text().lower()


def press_shortcut(window: QMainWindow, event: QKeyEvent) -> None:
    """Fire the shortcut for a chord that Qt did not know on this layout."""
    us_key = _on_a_us_keyboard(event)
    if event.isAutoRepeat() or not us_key or us_key != typed(event):
        return
    keys = QKeySequence(event.modifiers().value | ord(us_key.upper()))
    actions: Iterable[QAction] = window.findChildren(QAction)
    shortcuts: Iterable[QShortcut] = window.findChildren(QShortcut)
    for action in actions:
        if keys in action.shortcuts():
            action.trigger()
    for title in window.menuBar().actions():
        if keys == QKeySequence.mnemonic(title.text()):
            window.menuBar().setActiveAction(title)
    for shortcut in shortcuts:
        owner = shortcut.parent()
        chords = shortcut.keys()
        if keys in chords and isinstance(owner, QWidget) and owner.isVisible():
            shortcut.activated.emit()


def as_named_here(words: str) -> str:
    """On a Mac, Ctrl+S is ⌘S."""
    if sys.platform != "darwin":
        return words
    signs = {"Ctrl": "⌘", "Alt": "⌥", "Shift": "⇧"}
    return re.sub(r"(Ctrl|Alt|Shift)\+", lambda found: signs[found[1]], words)
