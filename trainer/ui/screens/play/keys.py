"""What each key does at the table."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from trainer.study.sitting.replies import Press
from trainer.ui.keyboard import typed
from trainer.ui.widgets.controls import ENTER_KEYS

if TYPE_CHECKING:
    from trainer.ui.screens.play.view import SittingView

ARROWS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}
PAGES: dict[int, int] = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}
RANKS = tuple("tjqka")
PRESSES: dict[object, Press] = {
    **dict.fromkeys(ARROWS, Press.ARROW),
    Qt.Key.Key_Backspace: Press.BACK,
    **dict.fromkeys((Qt.Key.Key_Delete, ".", ","), Press.CLEAR),
    **dict.fromkeys("+=", Press.PLUS),
    "-": Press.MINUS,
    "/": Press.SLASH,
    "*": Press.STAR,
}
"""By key, or by the character that it types."""


def take_key(view: "SittingView", event: QKeyEvent) -> bool:
    """False for a key that means nothing here. The answer that is being given has the first call on a letter."""
    key, letter = event.key(), typed(event)
    press = PRESSES.get(letter) or PRESSES.get(key)
    commands = {
        "c": view.toggle_sheet,
        "n": view.deny,
        "g": view.swap_game,
        "k": view.to_checker,
        "m": view.toggle_more,
        "w": view.toggle_words,
        " ": view.stop_the_game,
    }
    chord = event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier)
    if event.isAutoRepeat() or chord:  # A held key must never answer twice.
        return False
    if press or letter in RANKS:  # Whoever knows the answer need not wait for the question.
        view.skip()
    if key in ENTER_KEYS:
        view.proceed()
    elif key == Qt.Key.Key_Escape:
        return view.escape()
    elif key in PAGES:
        view.panel.scroll_page(PAGES[key])
    elif view.feedback and press in (Press.ARROW, Press.SLASH):
        view.look_at(view.feedback.view + ARROWS.get(key, 1))
    elif letter.isdecimal():
        view.digit(int(letter))
    elif view.answering and (view.answering.press(press) if press else view.answering.letter(letter)):
        view.show_answer_so_far()
    elif letter in commands:
        commands[letter]()
    else:
        return False
    return True
