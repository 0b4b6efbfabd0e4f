"""A round's score on a strip of felt, with suits thrown in the air when there is something to cheer."""

from math import pi, sin
from random import Random

from PySide6.QtCore import QEasingCurve, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from trainer.ui.drawing.art import sheet
from trainer.ui.drawing.canvas import ON_FELT, Canvas
from trainer.ui.drawing.middle import BRASS
from trainer.ui.preferences import Preferences
from trainer.ui.widgets.boxes import column
from trainer.ui.widgets.controls import Label

PIECES = 44
THROW_MS = 1_100
MARGIN = 24
ROOM_TO_CHEER = 64
COLOURS = ("#f6cf6b", "#fffdf7", "#ff9d92", "#9fdcff")
CLEAR_SHARE = 0.2
"""Of the width, on each side of the middle: no piece lands there, so the words stay clear."""


class Cheer(QWidget):
    def __init__(self, preferences: Preferences, title: str, figure: str, words: str, cheers: bool) -> None:
        super().__init__()
        self._preferences = preferences
        self.cheers = cheers
        self.thrown = 1.0
        labels = Label(title, "on-felt"), Label(figure, "score"), Label(words, "cheer")
        for label in labels:
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column(*labels, spacing=2, margin=ROOM_TO_CHEER if cheers else MARGIN))
        self._throw = QVariantAnimation(self)
        self._throw.setStartValue(0.0)
        self._throw.setEndValue(1.0)
        self._throw.setDuration(THROW_MS)
        self._throw.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._throw.valueChanged.connect(self._moved)

    def throw(self) -> None:
        """With motion off the pieces simply lie where they would land."""
        if self.cheers and self._preferences.settings.motion:
            self.thrown = 0.0
            self._throw.start()

    def _moved(self, thrown: float) -> None:
        self.thrown = thrown
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            canvas = Canvas(painter, ON_FELT, self._preferences.card_style)
            canvas.box(QRectF(self.rect()).adjusted(1, 1, -1, -1), 18, QColor(self._preferences.theme.felt), BRASS, 2)
            if self.cheers:
                rng = Random(PIECES)  # Any fixed seed will do, so that each piece keeps its path from frame to frame.
                for index in range(PIECES):
                    self._draw_piece(painter, index, rng)

    def _draw_piece(self, painter: QPainter, index: int, rng: Random) -> None:
        side = 1 if index % 2 else -1
        size = self._preferences.em * rng.uniform(0.7, 1.5)
        # Where the piece lands, and how high it is on the way, as shares of the width and height from the middle.
        across = side * (CLEAR_SHARE + 0.04 + (0.43 - CLEAR_SHARE) * rng.random())
        down = 0.78 * (index / PIECES - 0.5)
        arc = sin(self.thrown * pi) * 0.25
        painter.save()
        painter.translate(self.width() * (0.5 + across * self.thrown), self.height() * (0.5 + down * self.thrown - arc))
        painter.rotate(rng.uniform(-40, 40) + 360 * side * (1 - self.thrown))
        suit = f"suit-{rng.randrange(4)}"
        sheet("cards", rng.choice(COLOURS)).render(painter, suit, QRectF(-size / 2, -size / 2, size, size))
        painter.restore()
