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


class Text(NamedTuple):
    words: str
    scale: float = 1
    bold: bool = False
    lead: str = ""
    """Bold words that run in before the rest."""


class Hands(NamedTuple):
    scene: Scene
    card_ems: float = 3.3


class Cells(NamedTuple):
    """A row of a table, with a wider first column unless it is `even`."""

    cells: Sequence[str]
    bold: bool = False
    even: bool = False


Piece = Text | Hands | Cells


class Paper:
    def __init__(self, device: QPagedPaintDevice, footer: str, classic: bool) -> None:
        self._device = device
        self._footer = footer
        self._painter = QPainter()
        if not self._painter.begin(device):
            raise Refused("the pages could not be started: check the printer or the folder")
        scale = device.logicalDpiX() / UNITS_PER_INCH
        self._painter.scale(scale, scale)
        self._canvas = Canvas(self._painter, ON_PAPER, CardStyle(classic, 1))
        self._width = device.width() / scale
        self._height = device.height() / scale - FOOT
        self._top = 0.0
        self.pages = 1

    def add(self, *pieces: Piece, ruled: bool = False) -> None:
        """Pieces that stay together, unless they are longer than a page."""
        if self._top + sum(map(self._height_of, pieces)) + EM * ruled > self._height:
            self.new_page()
        elif ruled and self._top:
            self._canvas.box(QRectF(0, self._top + EM * 0.25, self._width, 2), 0, "#999999")
            self._top += EM * 0.8
        for piece in pieces:
            self._draw(piece)

    def fits(self, *pieces: Piece) -> bool:
        return self._top + sum(map(self._height_of, pieces)) + EM <= self._height

    def new_page(self) -> None:
        if self._top:
            self._draw_footer()
            self._device.newPage()
            self._top, self.pages = 0, self.pages + 1

    def close(self) -> bool:
        self._draw_footer()
        return self._painter.end()

    def _draw_footer(self) -> None:
        words = f"{self._footer}  ·  page {self.pages}"
        self._canvas.text(QRectF(0, self._height + EM * 0.7, self._width, EM * 1.2), words, EM * 0.8, "#333333")

    def _lines(self, text: Text) -> QTextLayout:
        words = f"{text.lead} {text.words}".strip().replace("\n", "\u2028")
        layout = QTextLayout(words, font(round(EM * text.scale), text.bold))
        lead = QTextLayout.FormatRange()
        bold = QTextCharFormat()
        bold.setFontWeight(QFont.Weight.Bold)
        for name, value in (("start", 0), ("length", len(text.lead)), ("format", bold)):
            setattr(lead, name, value)
        layout.setFormats([lead])
        option = layout.textOption()
        option.setWrapMode(option.WrapMode.WrapAtWordBoundaryOrAnywhere)
        layout.setTextOption(option)
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(self._width)
        layout.endLayout()
        return layout

    def _height_of(self, piece: Piece) -> float:
        if isinstance(piece, Text):
            return self._lines(piece).lineCount() * EM * piece.scale * 1.3 + EM * 0.35
        return in_rows(piece.scene, self._width, EM, EM * piece.card_ems)[1] if isinstance(piece, Hands) else EM * 1.6

    def _draw(self, piece: Piece) -> None:
        if isinstance(piece, Text):
            layout = self._lines(piece)
            pitch = EM * piece.scale * 1.3
            for index in range(layout.lineCount()):
                if self._top + pitch > self._height:
                    self.new_page()
                self._painter.setPen(QColor("#000000"))
                layout.lineAt(index).draw(self._painter, QPointF(0, self._top))
                self._top += pitch
            self._top += EM * 0.35
            return
        if self._top + self._height_of(piece) > self._height:
            self.new_page()
        if isinstance(piece, Hands):
            self._painter.save()
            self._painter.translate(0, self._top)
            draw_scene(self._canvas, piece.scene, in_rows(piece.scene, self._width, EM, EM * piece.card_ems)[0])
            self._painter.restore()
        else:
            wider = 0 if piece.even else 0.5
            pitch = self._width / (len(piece.cells) + wider)
            for place, cell in enumerate(piece.cells):
                rect = QRectF(
                    pitch * (place + (wider if place else 0)),
                    self._top,
                    pitch * (0.95 + (0 if place else wider)),
                    EM * 1.6,
                )
                self._canvas.text(rect, cell, EM, "#000000", piece.bold, left=True)
        self._top += self._height_of(piece)
