"""The menu bar, which is also where the window's shortcuts live. A command imports what it needs when it is run."""

import sys
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Protocol

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenuBar

from trainer.storage.settings import ZOOMS
from trainer.ui.screens.screen import Screen

Command = tuple[str, Sequence[str], Callable[[], object]] | None
"""A menu item's words, its keys and what it does. None is a separator."""
Role = QAction.MenuRole
ROLES = {"&Quit": Role.QuitRole, "&About": Role.AboutRole}
"""What macOS keeps in the application's own menu."""


class MenuHost(Protocol):
    """What the menus need of their window."""

    @property
    def current(self) -> Screen: ...

    def go(self, name: str) -> object: ...

    def open_files(self, paths: Sequence[Path]) -> None: ...

    def open_lesson(self, address: str) -> None: ...

    def toggle_cheat_sheet(self) -> None: ...

    def close(self) -> bool: ...


def build_menus(bar: QMenuBar, window: MenuHost, screens: Mapping[str, str]) -> None:
    bar.setAccessibleName("Menu bar")
    for title, commands in _Commands(window).menus(screens).items():
        menu = bar.addMenu(title)
        for command in commands:
            if command is None:
                menu.addSeparator()
                continue
            words, keys, action = command
            item = menu.addAction(words)
            item.setShortcuts([QKeySequence(key) for key in keys])
            item.setAutoRepeat(False)
            item.setMenuRole(ROLES.get(words, Role.NoRole))  # By its name, Settings would lose its place and its key.
            item.triggered.connect(lambda _=False, action=action: action())


class _Commands:
    def __init__(self, window: MenuHost) -> None:
        self._window = window

    def menus(self, screens: Mapping[str, str]) -> dict[str, list[Command]]:
        window = self._window
        launcher: list[Command] = []
        if sys.platform == "linux":
            launcher.append(("Add to the applications &menu", [], self._add_launcher))
        go_to_screens = [
            (title, [f"Ctrl+{number}"], partial(window.go, name))
            for number, (name, title) in enumerate(screens.items(), 1)
        ]
        return {
            "&File": [
                ("&Open a set or hand histories…", ["Ctrl+O"], self._open),
                ("Enter a &code…", ["Ctrl+L"], self._enter_code),
                *launcher,
                None,
                ("&Quit", ["Ctrl+Q"], window.close),
            ],
            "&Question": [
                ("Copy as &text", ["Ctrl+C"], partial(self._copy, picture=False)),
                ("Copy as a &picture", ["Ctrl+Shift+C"], partial(self._copy, picture=True)),
                None,
                ("Open in the &checker", ["Ctrl+K"], partial(self._reveal, in_set=False)),
                ("&Add to the set in Groups", [], partial(self._reveal, in_set=True)),
            ],
            "&View": [
                *go_to_screens,
                None,
                ("Zoom &in", ["Ctrl++", "Ctrl+="], partial(self._zoom, 1)),
                ("Zoom &out", ["Ctrl+-"], partial(self._zoom, -1)),
                ("&Normal size", ["Ctrl+0"], lambda: window.current.preferences.set(zoom=100)),
            ],
            "&Help": [
                ("&Keyboard shortcuts", ["?", "F1"], self._shortcuts),
                ("&Cheat sheet", [], window.toggle_cheat_sheet),
                ("&Glossary", [], partial(window.open_lesson, "glossary")),
                ("&About", [], self._about),
            ],
        }

    def _open(self) -> None:
        from trainer.ui.opening import choose_sets

        self._window.open_files(choose_sets(self._window.current.window()))

    def _enter_code(self) -> None:
        from trainer.ui.screens.group.codes import enter_code

        enter_code(self._window.current)

    def _add_launcher(self) -> None:
        from trainer.storage.launcher import add_launcher

        screen = self._window.current
        screen.attempt(lambda: screen.tells.emit(f"The trainer is in the applications menu, by {add_launcher()}."))

    def _copy(self, picture: bool) -> None:
        from trainer.ui.clipboard import copy_picture, copy_text

        screen = self._window.current
        question = screen.current_question()
        if not question:
            screen.tells.emit("There is no question here that can be copied.")
        elif picture:
            copy_picture(screen, question)
        else:
            copy_text(screen, question)

    def _reveal(self, in_set: bool) -> None:
        screen = self._window.current
        question = screen.question_to_reveal()
        if not question:
            screen.tells.emit("There is no question here that can be taken.")
        elif in_set:
            screen.wants_in_set.emit([question])
        else:
            screen.wants_checker.emit(question)

    def _zoom(self, step: int) -> None:
        preferences = self._window.current.preferences
        place = ZOOMS.index(preferences.settings.zoom) + step
        if 0 <= place < len(ZOOMS):
            preferences.set(zoom=ZOOMS[place])

    def _shortcuts(self) -> None:
        from trainer.ui.help import show_shortcuts

        show_shortcuts(self._window.current.window())

    def _about(self) -> None:
        from trainer.ui.help import show_about

        show_about(self._window.current.window())
