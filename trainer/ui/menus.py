"""The menu bar, which is also where the window's shortcuts live."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMainWindow

Command = tuple[str, Sequence[str], Callable[[], object]] | None
"""Its words, its keys and what it does. None is a separator."""


def build_menus(window: QMainWindow, menus: Mapping[str, Sequence[Command]]) -> None:
    window.menuBar().setAccessibleName("Menu bar")
    for title, commands in menus.items():
        menu = window.menuBar().addMenu(title)
        for command in commands:
            if command is None:
                menu.addSeparator()
                continue
            words, keys, action = command
            item = menu.addAction(words)
            item.setShortcuts([QKeySequence(key) for key in keys])
            item.setAutoRepeat(False)
            item.triggered.connect(lambda _=False, action=action: action())
