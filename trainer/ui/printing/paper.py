"""Flowing text and hands down the pages of a PDF or a printer, in black and white."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFont, QPagedPaintDevice, QPainter, QTextCharFormat, QTextLayout

from trainer.engine.errors import Refused
from trainer.quiz.model.scene import Scene
from trainer.ui.drawing.canvas import ON_PAPER, Canvas, font
from trainer.ui.drawing.cards import CardStyle
from trainer.ui.drawing.layout import in_rows
from trainer.ui.drawing.table import draw_scene

UNITS_PER_INCH = 384
"""Fine enough that text laid out in whole units keeps its spacing."""
EM = 50.0
FOOT = EM * 2
LINE_SPACING = 1.3
AFTER_TEXT = EM * 0.35
ROW_HEIGHT = EM * 1.6
"""The height of a row of cells."""
BOX_PADDING = EM * 0.4


class Text(NamedTuple):
    words: str
    scale: float = 1
    bold: bool = False
    lead: str = ""
    """Bold words that run in before the rest."""


class Hands(NamedTuple):
    scene: Scene
    card_ems: float


class Cells(NamedTuple):
    """A row of a table, with a wider first column unless it is `even`."""

    cells: Sequence[str]
    bold: bool = False
    even: bool = False


class Box(NamedTuple):
    words: str
    bold: bool = False
    shaded: bool = False


class Boxes(NamedTuple):
    """A ruled row of a table, in even columns whose words wrap."""

    boxes: Sequence[Box]


Piece = Text | Hands | Cells | Boxes


class Paper:
    def __init__(self, device: QPagedPaintDevice, footer: str, classic: bool) -> None:
        self._device = device
        self._footer = footer
        self._painter = QPainter()
        if not self._painter.begin(device):
            raise Refused("the pages could not be started: check the printer or the folder")
        scale = device.logicalDpiX() / UNITS_PER_INCH
        self._painter.scale(scale, scale)
        self._canvas = Canvas(self._painter, ON_PAPER, CardStyle(classic, colours=1))
        self._width = device.width() / scale
        self._height = device.height() / scale - FOOT
        self._top = 0.0
        self.pages = 1

    def add(self, *pieces: Piece, ruled: bool = False) -> None:
        """Put the pieces down on one page, unless they are longer than that. `ruled` draws a line over them."""
        if not self.fits(*pieces, ruled=ruled):
            self.new_page()
        elif ruled and self._top:
            self._canvas.box(QRectF(0, self._top + EM * 0.25, self._width, 2), 0, "#999999")
            self._top += EM * 0.8
        for piece in pieces:
            self._draw(piece)

    def fits(self, *pieces: Piece, ruled: bool) -> bool:
        """Whether what is left of this page would hold the pieces."""
        room_for_rule = EM if ruled else 0
        return self._top + sum(map(self._height_of, pieces)) + room_for_rule <= self._height

    def new_page(self) -> None:
        if self._top:
            self._draw_footer()
            self._device.newPage()
            self._top = 0
            self.pages += 1

    def close(self) -> bool:
        self._draw_footer()
        return self._painter.end()

    def _draw_footer(self) -> None:
        words = f"{self._footer}  ·  page {self.pages}"
        self._canvas.text(QRectF(0, self._height + EM * 0.7, self._width, EM * 1.2), words, EM * 0.8, "#333333")

    def _lines(self, text: Text, width: float) -> QTextLayout:
        words = f"{text.lead} {text.words}".strip().replace("\n", "\N{LINE SEPARATOR}")
        layout = QTextLayout(words, font(round(EM * text.scale), text.bold))
        lead = QTextLayout.FormatRange()
        bold = QTextCharFormat()
        bold.setFontWeight(QFont.Weight.Bold)
        # PySide's type stubs do not let these three be assigned in the usual way.
        for name, value in (("start", 0), ("length", len(text.lead)), ("format", bold)):
            setattr(lead, name, value)
        layout.setFormats([lead])
        option = layout.textOption()
        option.setWrapMode(option.WrapMode.WrapAtWordBoundaryOrAnywhere)
        layout.setTextOption(option)
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width)
        layout.endLayout()
        return layout

    def _height_of(self, piece: Piece) -> float:
        if isinstance(piece, Text):
            return self._lines(piece, self._width).lineCount() * EM * piece.scale * LINE_SPACING + AFTER_TEXT
        if isinstance(piece, Hands):
            _, height = in_rows(piece.scene, self._width, EM, EM * piece.card_ems)
            return height
        if isinstance(piece, Boxes):
            lines = max(layout.lineCount() for layout in self._box_lines(piece))
            return lines * EM * LINE_SPACING + 2 * BOX_PADDING
        return ROW_HEIGHT

    def _box_lines(self, row: Boxes) -> list[QTextLayout]:
        width = self._width / len(row.boxes) - 2 * BOX_PADDING
        return [self._lines(Text(box.words, bold=box.bold), width) for box in row.boxes]

    def _draw(self, piece: Piece) -> None:
        if isinstance(piece, Text):  # Only text can run on from one page to the next.
            self._draw_text(piece)
            return
        height = self._height_of(piece)
        self._make_room(height)
        if isinstance(piece, Hands):
            self._draw_hands(piece)
        elif isinstance(piece, Boxes):
            self._draw_boxes(piece, height)
        else:
            self._draw_cells(piece)
        self._top += height

    def _make_room(self, height: float) -> None:
        if self._top + height > self._height:
            self.new_page()

    def _draw_text(self, text: Text) -> None:
        layout = self._lines(text, self._width)
        pitch = EM * text.scale * LINE_SPACING
        for index in range(layout.lineCount()):
            self._make_room(pitch)
            self._painter.setPen(QColor(ON_PAPER.text))
            layout.lineAt(index).draw(self._painter, QPointF(0, self._top))
            self._top += pitch
        self._top += AFTER_TEXT

    def _draw_hands(self, hands: Hands) -> None:
        layout, _ = in_rows(hands.scene, self._width, EM, EM * hands.card_ems)
        self._painter.save()
        self._painter.translate(0, self._top)
        draw_scene(self._canvas, hands.scene, layout)
        self._painter.restore()

    def _draw_boxes(self, row: Boxes, height: float) -> None:
        pitch = self._width / len(row.boxes)
        for place, (box, layout) in enumerate(zip(row.boxes, self._box_lines(row), strict=True)):
            if box.shaded:
                self._canvas.box(QRectF(pitch * place + 4, self._top + 4, pitch - 8, height - 10), 0, "#e2e2e2")
            self._painter.setPen(QColor(ON_PAPER.text))
            for index in range(layout.lineCount()):
                top = self._top + BOX_PADDING + index * EM * LINE_SPACING
                layout.lineAt(index).draw(self._painter, QPointF(pitch * place + BOX_PADDING, top))
        self._canvas.box(QRectF(0, self._top + height - 2, self._width, 2), 0, "#999999")

    def _draw_cells(self, row: Cells) -> None:
        extra = 0 if row.even else 0.5  # What the first column has more than the others, in columns.
        pitch = self._width / (len(row.cells) + extra)
        for place, cell in enumerate(row.cells):
            if place == 0:
                rect = QRectF(0, self._top, pitch * (0.95 + extra), ROW_HEIGHT)
            else:
                rect = QRectF(pitch * (place + extra), self._top, pitch * 0.95, ROW_HEIGHT)
            self._canvas.text(rect, cell, EM, ON_PAPER.text, row.bold, left=True)
