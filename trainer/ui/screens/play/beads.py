"""A bead for each question: ticked if right, crossed if wrong, and plain where that is kept back."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import zip_longest

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from trainer.ui.drawing.canvas import ON_FELT, Canvas
from trainer.ui.preferences import Preferences

LONGEST = 20
"""The most beads that show at once."""


class Bead(Enum):
    TO_COME = auto()
    KEPT_BACK = auto()
    RIGHT = auto()
    WRONG = auto()


EMBLEMS = {Bead.RIGHT: "tick", Bead.WRONG: "cross"}


class Beads(QWidget):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self.beads: list[Bead] = []

    def show_beads(self, answered: Sequence[Bead], length: int | None) -> None:
        """A long round shows the stretch of its latest answer. Only beads that change are painted again."""
        start = max(len(answered) - 1, 0) // LONGEST * LONGEST
        to_come = [Bead.TO_COME] * (length - len(answered) if length is not None else 1)
        before = self.beads
        self.beads = [*answered[start:], *to_come][:LONGEST]
        for index, (old, new) in enumerate(zip_longest(before, self.beads)):
            if old is not new:
                self.update(self._place(index).toAlignedRect())

    def sizeHint(self) -> QSize:
        return QSize(100, round(self._preferences.em))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._preferences.theme
        fills = {
            Bead.TO_COME: None,
            Bead.KEPT_BACK: theme.muted,
            Bead.RIGHT: theme.right,
            Bead.WRONG: theme.wrong,
        }
        with QPainter(self) as painter:
            canvas = Canvas(painter, ON_FELT, self._preferences.card_style)
            for index, bead in enumerate(self.beads):
                rect = self._place(index)
                if not rect.intersects(event.rect()):
                    continue
                fill = fills[bead]
                canvas.box(rect.adjusted(0.5, 0.5, -0.5, -0.5), rect.width() / 2, fill, fill or theme.edge)
                if bead in EMBLEMS:
                    canvas.emblem(EMBLEMS[bead], rect.center(), rect.width() * 0.26, theme.surface)

    def _place(self, index: int) -> QRectF:
        pitch = min(self.width() / LONGEST, self._preferences.em * 1.25)
        size = min(pitch * 0.8, self.height())
        return QRectF(index * pitch, (self.height() - size) / 2, size, size)
