"""Turning Qt's keys into the commands of a round on the table."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from trainer.study.sitting.replies import Press
from trainer.study.visit.playing import Playing
from trainer.ui.keyboard import typed
from trainer.ui.widgets.controls import ENTER_KEYS

ARROWS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}
PRESSES: dict[object, Press] = {
    **dict.fromkeys(ARROWS, Press.ARROW),
    Qt.Key.Key_Backspace: Press.BACK,
    **dict.fromkeys((Qt.Key.Key_Delete, ".", ","), Press.CLEAR),
    **dict.fromkeys("+=", Press.PLUS),
    "-": Press.MINUS,
    "/": Press.SLASH,
    "*": Press.STAR,
}
"""What each key means to an answer, found by its Qt key or by the character that it types."""


def pass_on(event: QKeyEvent, playing: Playing) -> bool:
    """Returns False for a key that means nothing to the round."""
    key = event.key()
    letter = typed(event)
    if key in ENTER_KEYS:
        playing.enter()
        return True
    if key == Qt.Key.Key_Escape:
        return playing.escape()
    if press := PRESSES.get(letter) or PRESSES.get(key):
        return playing.press(press, ARROWS.get(key, 1))
    return playing.letter(letter)
