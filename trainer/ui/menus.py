"""The menu bar, which is also where the window's shortcuts live. A command imports what it needs when it is run."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QKeySequence

from trainer.storage.settings import ZOOMS

if TYPE_CHECKING:
    from trainer.ui.window import Window

Command = tuple[str, Sequence[str], Callable[[], object]] | None
"""Its words, its keys and what it does. None is a separator."""


def build_menus(window: "Window", screens: Mapping[str, str]) -> None:
    window.menuBar().setAccessibleName("Menu bar")
    for title, commands in _Commands(window).menus(screens).items():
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


class _Commands:
    def __init__(self, window: "Window") -> None:
        self._window = window

    def menus(self, screens: Mapping[str, str]) -> dict[str, list[Command]]:
        window = self._window
        return {
            "&File": [
                ("&Open a set or hand histories…", ["Ctrl+O"], self._open),
                ("Enter a quiz &code…", ["Ctrl+L"], self._enter_code),
                None,
                ("&Quit", ["Ctrl+Q"], window.close),
            ],
            "&Question": [
                ("Copy as &text", ["Ctrl+C"], partial(self._copy, picture=False)),
                ("Copy as a &picture", ["Ctrl+Shift+C"], partial(self._copy, picture=True)),
                None,
                ("Open in the &checker", ["Ctrl+K"], partial(self._reveal, in_set=False)),
                ("&Add to the set", [], partial(self._reveal, in_set=True)),
            ],
            "&View": [
                *((screens[name], [f"Ctrl+{n}"], partial(window.go, name)) for n, name in enumerate(screens, 1)),
                None,
                ("Zoom &in", ["Ctrl++", "Ctrl+="], partial(self._zoom, 1)),
                ("Zoom &out", ["Ctrl+-"], partial(self._zoom, -1)),
                ("&Normal size", ["Ctrl+0"], lambda: window.current.preferences.set(zoom=100)),
            ],
            "&Help": [
                ("&Keyboard shortcuts", ["?", "F1"], self._shortcuts),
                ("&Cheat sheet", [], lambda: window.go("practice").player.toggle_sheet()),
                ("&Glossary", [], lambda: window.go("learn").open("glossary")),
                ("&About", [], self._about),
            ],
        }

    def _open(self) -> None:
        from trainer.ui.opening import choose_sets

        self._window.open_files(choose_sets(self._window))

    def _enter_code(self) -> None:
        from trainer.ui.screens.group.codes import enter_code

        enter_code(self._window.current)

    def _copy(self, picture: bool) -> None:
        from trainer.ui.clipboard import copy_picture, copy_text

        screen = self._window.current
        if question := screen.current_question():
            (copy_picture if picture else copy_text)(screen, question)
        else:
            screen.tells.emit("There is no question here that can be copied.")

    def _reveal(self, in_set: bool) -> None:
        screen = self._window.current
        if question := screen.question_to_reveal():
            screen.wants_in_set.emit([question]) if in_set else screen.wants_checker.emit(question)
        else:
            screen.tells.emit("There is no question here that can be taken.")

    def _zoom(self, step: int) -> None:
        preferences = self._window.current.preferences
        place = ZOOMS.index(preferences.settings.zoom) + step
        preferences.set(zoom=ZOOMS[min(max(place, 0), len(ZOOMS) - 1)])

    def _shortcuts(self) -> None:
        from trainer.ui.help import show_shortcuts

        show_shortcuts(self._window)

    def _about(self) -> None:
        from trainer.ui.help import show_about

        show_about(self._window)
