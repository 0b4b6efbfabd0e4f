"""Which screens an evening is shown on, and where its windows go."""

from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtGui import QScreen


class Displays(NamedTuple):
    room: QScreen
    leader: QScreen | None = None
    is_windowed: bool = False


def share_of(display: QRect, is_room: bool) -> QRect:
    """The wall to share is 16 by 9 at the top left. The leader's window lies over its far corner."""
    width = round(display.width() * (0.62 if is_room else 0.5))
    window = QRect(display.topLeft() + QPoint(16, 40), QSize(width, round(width * (9 / 16 if is_room else 0.62))))
    if not is_room:
        window.moveBottomRight(display.bottomRight() - QPoint(16, 16))
    return window
