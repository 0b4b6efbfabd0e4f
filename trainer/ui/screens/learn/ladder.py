"""How good is it? A half's hands from the best down, each with how often it wins."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from trainer.phrases import capital
from trainer.quiz.model.scene import Spot
from trainer.study.lessons.ladder import Rung
from trainer.ui.drawing.canvas import ON_FELT, Canvas
from trainer.ui.drawing.cards import APART_STEP, ASPECT
from trainer.ui.drawing.seats import MARKER_COLOURS
from trainer.ui.preferences import Preferences

CARD_EMS = 2.2
GAP_EMS = 0.45
EDGE_EMS = 0.8
ROW_EMS = CARD_EMS * ASPECT + GAP_EMS


class LadderView(QLabel):
    def __init__(self, preferences: Preferences, rungs: Sequence[Rung], half: int) -> None:
        super().__init__()
        self._preferences = preferences
        self.rungs = rungs
        self._colour = MARKER_COLOURS[half]
        self.setAccessibleName(" ".join(rung.spoken for rung in rungs))

    def sizeHint(self) -> QSize:
        return QSize(200, round(self._preferences.em * (ROW_EMS * len(self.rungs) - GAP_EMS + 2 * EDGE_EMS)))

    minimumSizeHint = sizeHint

    def paintEvent(self, event: QPaintEvent) -> None:
        em = self._preferences.em
        edge = em * EDGE_EMS
        width = min(em * CARD_EMS, self.width() / 12)
        left = edge * 2 + width * APART_STEP * len(self.rungs[0].cards)
        with QPainter(self) as painter:
            canvas = Canvas(painter, ON_FELT, self._preferences.card_style)
            canvas.box(QRectF(self.rect()), 10, self._preferences.theme.flat_felt)
            for index, rung in enumerate(self.rungs):
                top = edge + em * ROW_EMS * index
                for place, card in enumerate(rung.cards):
                    canvas.card(QRectF(edge + width * APART_STEP * place, top, width, width * ASPECT), Spot(card))
                room = QRectF(left, top, self.width() - left - edge, em * 1.5)
                canvas.text(room, capital(rung.words), em, ON_FELT.text, left=True)
                bar = QRectF(left, room.bottom() + em * 0.35, max(room.width() - em * 5.4, 1), em * 0.7)
                canvas.box(bar, em * 0.35, QColor(0, 0, 0, 70))
                filled = bar.adjusted(0, 0, -bar.width() * (1 - rung.wins), 0)
                canvas.box(filled, em * 0.35, self._colour)
                figure = QRectF(bar.right() + em * 0.5, bar.center().y() - em * 0.7, em * 5, em * 1.4)
                canvas.text(figure, rung.figure, em, self._colour, bold=True, left=True)
