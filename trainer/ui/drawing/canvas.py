"""A painter with the small shapes that tables are made of: text that fits, pills and emblems."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QPolygonF

from trainer.quiz.model.scene import Spot
from trainer.ui.drawing.cards import CardStyle, draw_card, stamp_card

SMALLEST_PIXELS = 4
"""However small the window, no text or card is made smaller than this."""
GILT = "#ffe6a3"
"""The colour of a game's name."""

# Emblems, as points round their centre. A sign is a list of strokes, and a shape is one filled outline.
_SIGNS: dict[str, list[list[tuple[float, float]]]] = {
    "tick": [[(-0.9, 0.05), (-0.3, 0.7), (0.9, -0.7)]],
    "cross": [[(-0.7, -0.7), (0.7, 0.7)], [(-0.7, 0.7), (0.7, -0.7)]],
    "equals": [[(-0.75, -0.42), (0.75, -0.42)], [(-0.75, 0.42), (0.75, 0.42)]],
    "stack": [[(-0.8, level), (0.8, level)] for level in (-0.8, 0, 0.8)],
    "arrow": [[(-0.8, 0), (0.8, 0)], [(0.1, -0.7), (0.8, 0), (0.1, 0.7)]],
}
_SHAPES = {
    "square": [(-0.8, -0.8), (0.8, -0.8), (0.8, 0.8), (-0.8, 0.8)],
    "diamond": [(0, -1.15), (1.15, 0), (0, 1.15), (-1.15, 0)],
    "pointer": [(-1.2, -0.8), (1.2, -0.8), (0, 0.9)],
    "star": [
        *((0, -1.2), (0.36, -0.42), (1.2, -0.33), (0.57, 0.25), (0.74, 1.08)),
        *((0, 0.66), (-0.74, 1.08), (-0.57, 0.25), (-1.2, -0.33), (-0.36, -0.42)),
    ],
}


class Ink(NamedTuple):
    """The colours that differ between the felt and a printed page."""

    text: str
    muted: str
    highlight: str
    mark: str
    """The outline of a card that matters."""
    plate: str
    dim: QColor
    """Laid over a card that does not play."""
    printed: bool = False

    def black_in_print(self, colour: str) -> str:
        return "#000000" if self.printed else colour

    def white_in_print(self, colour: str) -> str:
        return "#ffffff" if self.printed else colour


ON_FELT = Ink(
    text="#ffffff", muted="#d5e8de", highlight="#ffe08a", mark="#ffb000", plate="#0c2b20", dim=QColor(8, 40, 28, 135)
)
ON_PAPER = Ink(
    text="#000000",
    muted="#333333",
    highlight="#000000",
    mark="#000000",
    plate="#ffffff",
    dim=QColor(255, 255, 255, 150),
    printed=True,
)


@lru_cache(maxsize=128)
def font(pixels: int, bold: bool) -> QFont:
    made = QFont()
    made.setPixelSize(max(pixels, 1))
    made.setBold(bold)
    return made


@lru_cache(maxsize=2048)
def text_width(text: str, pixels: int, bold: bool) -> float:
    return QFontMetricsF(font(pixels, bold)).horizontalAdvance(text)


def fitted(text: str, pixels: float, bold: bool, room: float) -> int:
    """The size at which the text is no wider than the room."""
    size = round(pixels)
    while size > SMALLEST_PIXELS and text_width(text, size, bold) > room:
        size -= 1
    return size


class Canvas:
    def __init__(self, painter: QPainter, ink: Ink, style: CardStyle) -> None:
        self.painter = painter
        self.ink = ink
        self.style = style
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def text(self, rect: QRectF, text: str, pixels: float, colour: str, bold: bool = False, left: bool = False) -> None:
        self.painter.setFont(font(fitted(text, pixels, bold, rect.width()), bold))
        self.painter.setPen(QColor(colour))
        across = Qt.AlignmentFlag.AlignLeft if left else Qt.AlignmentFlag.AlignHCenter
        self.painter.drawText(rect, int(across | Qt.AlignmentFlag.AlignVCenter) | int(Qt.TextFlag.TextDontClip), text)

    def box(
        self,
        rect: QRectF,
        radius: float,
        fill: str | QColor | None,
        edge: str | QColor | None = None,
        line: float = 1,
        dashed: bool = False,
    ) -> None:
        dashes = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
        self.painter.setPen(QPen(QColor(edge), line, dashes) if edge else QPen(Qt.PenStyle.NoPen))
        self.painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
        self.painter.drawRoundedRect(rect, radius, radius)

    def emblem(self, name: str, centre: QPointF, size: float, colour: str) -> None:
        """A tick, a cross, an arrow or a filled shape, so that no meaning rests on colour alone."""

        def polygon(points: list[tuple[float, float]]) -> QPolygonF:
            return QPolygonF([centre + QPointF(x, y) * size for x, y in points])

        if name in _SHAPES:
            self.painter.setPen(Qt.PenStyle.NoPen)
            self.painter.setBrush(QColor(colour))
            self.painter.drawPolygon(polygon(_SHAPES[name]))
            return
        pen = QPen(
            QColor(colour), size * 0.5, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
        )
        self.painter.setPen(pen)
        for stroke in _SIGNS[name]:
            self.painter.drawPolyline(polygon(stroke))

    def card(self, rect: QRectF, spot: Spot, covered: bool = False) -> None:
        """`covered` says that the next card will overlap this one."""
        if self.ink.printed:
            draw_card(self.painter, rect, spot, covered, self.style)
        else:
            stamp_card(self.painter, rect, spot, covered, self.style)
