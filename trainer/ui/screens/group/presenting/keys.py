"""What each key means on the wall."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from trainer.study.group.counting import Counting
from trainer.ui.keyboard import typed
from trainer.ui.widgets.controls import ENTER_KEYS

Key = Qt.Key
BLANK = "Blank"
LETTERS = {
    "Reveal": "r",
    "Other game": "g",
    "Twin": "t",
    "Undo point": "u",
    "Join": "j",
    "People": "p",
    "Homework": "h",
}
"""The letter that is shown on each button that has one."""
TYPED = {letter: control for control, letter in LETTERS.items()} | {"-": "Undo point", "b": BLANK, ".": BLANK}


def control_for(event: QKeyEvent) -> str:
    """The name of the control that a key stands for, or an empty string."""
    key = event.key()
    if key in (Key.Key_PageDown, Key.Key_Right, Key.Key_Down, Key.Key_Space, *ENTER_KEYS):
        return "Next"
    if key in (Key.Key_PageUp, Key.Key_Left, Key.Key_Up, Key.Key_Backspace):
        return "Back"
    if key == Key.Key_Escape:
        return "End"
    return TYPED.get(typed(event), "")


def counting_step(event: QKeyEvent, counting: Counting) -> Callable[[], None] | None:
    """What a key does while hands are being counted, if that is not what it does at other times."""
    key = event.key()
    text = typed(event)
    if key in (Key.Key_Up, Key.Key_Down):
        return partial(counting.move, 1 if key == Key.Key_Down else -1)
    if key in ENTER_KEYS and counting.is_typing:  # Going on would make the next count a team's point.
        return partial(counting.move, 1)
    if key == Key.Key_Backspace:
        return counting.erase
    if text.isdecimal():
        return partial(counting.digit, int(text))
    if text in ("+", "-"):
        return partial(counting.add, 1 if text == "+" else -1)
    return None
