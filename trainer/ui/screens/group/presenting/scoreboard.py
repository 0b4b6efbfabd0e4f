"""The foot of the wall: the place in the set, the clock, and a plate for each team."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from trainer.ui.drawing.canvas import ON_FELT, Canvas, font, text_width
from trainer.ui.drawing.cards import CardStyle
from trainer.ui.drawing.seats import Pill, draw_pill
from trainer.ui.theme import DARK

WIDEST_PLATE = 7.5
"""The widest that a team's plate may be, in heights of a row."""
PLATES_IN_A_ROW = 5


def rows_for(teams: int) -> int:
    return max(ceil(teams / PLATES_IN_A_ROW), 1)


class Scoreboard(QLabel):
    def __init__(self) -> None:
        super().__init__()
        self.show_scores("", "", ())

    def show_scores(self, place: str, clock: str, scores: Sequence[tuple[str, int]]) -> None:
        self._place = place
        self._clock = clock
        self._scores = scores
        self.setAccessibleName(". ".join(filter(None, [place, clock, *(f"{name}: {n}" for name, n in scores)])))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        rows = rows_for(len(self._scores))
        tall = self.height() / rows
        columns = max(ceil(len(self._scores) / rows), 1)
        left = tall * 0.3
        with QPainter(self) as painter:
            canvas = Canvas(painter, ON_FELT, CardStyle())
            for words, widest, colour in ((self._place, self._place, DARK.muted), (self._clock, "Time!", DARK.gold)):
                if words:
                    width = text_width(widest, round(tall * 0.52), True) + tall * 0.5
                    canvas.text(QRectF(left, 0, width, self.height()), words, tall * 0.52, colour, bold=True, left=True)
                    left += width
            pitch = min((self.width() - left) / columns, tall * WIDEST_PLATE)
            for index in range(len(self._scores)):
                row, column = divmod(index, columns)
                plate = QRectF(left + pitch * column, tall * (row + 0.06), pitch - 6, tall * 0.88)
                self._draw_plate(canvas, plate, index)

    def _draw_plate(self, canvas: Canvas, rect: QRectF, index: int) -> None:
        """The team's key, its name and its points. Whoever leads is in gold."""
        name, points = self._scores[index]
        tall = rect.height()
        leads = points > 0 and points == max(each for _, each in self._scores)
        canvas.box(rect, tall / 2, DARK.surface, DARK.gold if leads else DARK.edge, 2 if leads else 1)
        key = QRectF(rect.left() + tall * 0.22, rect.top() + tall * 0.22, tall * 0.56, tall * 0.56)
        draw_pill(canvas, key, Pill(str(index + 1), DARK.muted, None, DARK.edge, is_round=True))
        score = QRectF(rect.right() - tall * 1.1, rect.top(), tall * 0.95, tall)
        canvas.text(score, str(points), tall * 0.66, DARK.gold if leads else DARK.text, bold=True)
        room = rect.adjusted(tall * 0.95, 0, -tall * 1.1, 0)
        shown = QFontMetricsF(font(round(tall * 0.36), True)).elidedText(
            name, Qt.TextElideMode.ElideRight, room.width()
        )
        canvas.text(room, shown, tall * 0.5, DARK.text, bold=True, left=True)
