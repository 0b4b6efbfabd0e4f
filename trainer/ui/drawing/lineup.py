"""A line-up: rows of cards on a mat, with the column that decides and the cards that were misread marked."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from trainer.engine.cards import Card
from trainer.quiz.model.lineup import HandRow, LineUp, Sign
from trainer.quiz.model.scene import Scene, Spot
from trainer.ui.drawing.canvas import Canvas
from trainer.ui.drawing.cards import CORNER
from trainer.ui.drawing.grid import Grid, RowPlace
from trainer.ui.drawing.layout import part_way
from trainer.ui.drawing.seats import DARK_TEXT, MARKER_COLOURS, RIGHT_FILL, WRONG_FILL

MAT = QColor(4, 26, 18, 170)
MAT_EDGE = QColor(255, 255, 255, 38)
MISREAD_WORDS = "#ffb59e"
MISREAD_MARK = "#ff6a55"
COLUMN = QColor(255, 215, 102, 70)
VEIL = QColor(60, 30, 20, 52)
_SIGNS = {  # The emblem, its colour and its ground.
    Sign.WINS: ("tick", DARK_TEXT, RIGHT_FILL),
    Sign.TIES: ("equals", DARK_TEXT, MARKER_COLOURS[0]),
    Sign.WRONG: ("cross", "#ffffff", WRONG_FILL),
}


def draw_line_up(
    canvas: Canvas, scene: Scene, grid: Grid, origins: Mapping[Card, QRectF], arrived: float, put_right: float
) -> None:
    """Draw the line-up at one moment of its motion.

    As `arrived` runs from 0 to 1, cards come from their `origins` and lie as they were misread. As `put_right` does,
    they move on to their true places.
    """
    line_up = scene.line_up
    painter = canvas.painter
    printed = canvas.ink.printed
    assert line_up
    painter.save()
    painter.setOpacity(arrived)
    canvas.box(grid.panel, grid.em * 0.9, None if printed else MAT, "#999999" if printed else MAT_EDGE)
    _draw_column(canvas, line_up, grid)
    for row, place in zip(line_up.rows, grid.rows, strict=True):
        _draw_words(canvas, scene.label_of(row), row, place, grid)
    painter.setOpacity(1)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    for index, (row, place) in enumerate(zip(line_up.rows, grid.rows, strict=True)):
        misread = _misread_above(line_up, index)
        cards = list(enumerate(row.cards))
        if misread:  # A marked card passes over the others as it moves, so it is drawn last.
            cards.sort(key=lambda placed: placed[1] in row.marked)
        for column, card in cards:
            end = place.cards[column]
            start = grid.column(index, misread.index(card)) if card in misread else end
            in_row = part_way(start, end, put_right)
            rect = part_way(origins.get(card, start), in_row, arrived)
            _draw_card(canvas, row, column, rect, end.width())
    painter.setOpacity(put_right)
    for index in range(len(line_up.rows)):
        _draw_move(canvas, line_up, grid, index)
    painter.restore()


def _misread_above(line_up: LineUp, index: int) -> tuple[Card, ...]:
    """The mistaken reading that this row puts right, if there is one."""
    if index == 0:
        return ()
    above = line_up.rows[index - 1]
    return above.cards if above.sign is Sign.WRONG else ()


def _draw_card(canvas: Canvas, row: HandRow, column: int, rect: QRectF, width: float) -> None:
    """A moving card is drawn at its final `width` and scaled to `rect`, so that one cached picture serves."""
    card = row.cards[column]
    painter = canvas.painter
    printed = canvas.ink.printed
    next_has_its_suit = column + 1 < len(row.cards) and row.cards[column + 1].suit == card.suit
    covered = row.playing is not None and next_has_its_suit
    scale = rect.width() / width
    painter.save()
    if scale != 1:
        painter.translate(rect.topLeft())
        painter.scale(scale, scale)
        rect = QRectF(0, 0, width, rect.height() / scale)
    canvas.card(rect, Spot(card), covered)
    if row.playing is not None and card not in row.playing:
        canvas.box(rect, width * CORNER, canvas.ink.dim)
    elif row.sign is Sign.WRONG and not printed:
        canvas.box(rect, width * CORNER, VEIL)
    if card in row.marked:
        wrong = row.sign is Sign.WRONG
        line = max(width * 0.06, 2)
        colour = canvas.ink.black_in_print(MISREAD_MARK) if wrong else canvas.ink.mark
        canvas.box(rect.adjusted(-1, -1, 1, 1), width * 0.1, None, colour, line, dashed=wrong)
    painter.restore()


def _draw_words(canvas: Canvas, label: str, row: HandRow, place: RowPlace, grid: Grid) -> None:
    ink = canvas.ink
    em = grid.em
    wrong = row.sign is Sign.WRONG and not ink.printed
    if wrong:
        colour = MISREAD_WORDS
    elif row.compared:
        colour = ink.text
    else:
        colour = ink.muted
    canvas.text(place.label, label, em, colour, bold=True, left=True)
    if row.note:
        canvas.text(place.note, row.note, em, MISREAD_WORDS if wrong else ink.highlight, left=True)
    if row.sign:
        emblem, colour, ground = _SIGNS[row.sign]
        size = em * (1.5 if grid.beside else 1.2)
        disc = QRectF(0, 0, size, size)
        disc.moveCenter(place.sign.center())
        canvas.box(disc, size / 2, None if ink.printed else ground, "#000000" if ink.printed else None, em / 16)
        canvas.emblem(emblem, disc.center(), size * 0.24, ink.black_in_print(colour))


def _draw_column(canvas: Canvas, line_up: LineUp, grid: Grid) -> None:
    """A frame round the column that decides, a dashed place for a card that a row lacks, and a pointer below."""
    if line_up.column is None:
        return
    ink = canvas.ink
    em = grid.em
    cells = {index: grid.column(index, line_up.column) for index, row in enumerate(line_up.rows) if row.compared}
    first = cells[min(cells)]
    last = cells[max(cells)]
    margin = last.width() * 0.065
    colour = ink.mark
    # Where labels lie between the rows, a band would run through them.
    bands = [first.united(last)] if grid.beside else cells.values()
    for band in bands:
        around = band.adjusted(-margin, -margin, margin, margin)
        canvas.box(around, margin * 2.2, None if ink.printed else COLUMN, colour, max(em / 9, 1.5))
    for index, cell in cells.items():
        if len(line_up.rows[index].cards) <= line_up.column:
            canvas.box(cell.adjusted(3, 3, -3, -3), margin, None, ink.muted, max(em / 12, 1), dashed=True)
    canvas.painter.save()
    canvas.painter.translate(around.center().x(), around.bottom() + em * 0.5)
    canvas.painter.rotate(180)
    canvas.emblem("pointer", QPointF(), em * 0.36, colour)
    canvas.painter.restore()


def _draw_move(canvas: Canvas, line_up: LineUp, grid: Grid, index: int) -> None:
    """An arrow through the gap, from where a marked card was put to where it belongs."""
    row = line_up.rows[index]
    misread = _misread_above(line_up, index)
    card = next((card for card in row.cards if card in row.marked and card in misread), None)
    if not grid.beside or not card or misread.index(card) == row.cards.index(card):
        return
    was = grid.column(index - 1, misread.index(card))
    now = grid.column(index, row.cards.index(card))
    start = QPointF(was.center().x(), was.bottom() + 2)
    end = QPointF(now.center().x(), now.top() - grid.em * 0.2)
    level = was.bottom() + (now.top() - was.bottom()) * 0.4
    colour = canvas.ink.mark
    turn = grid.em * (0.5 if end.x() > start.x() else -0.5)
    path = QPainterPath(start)
    path.quadTo(start.x(), level, start.x() + turn, level)
    path.lineTo(end.x() - turn, level)
    path.quadTo(end.x(), level, end.x(), end.y())
    canvas.painter.strokePath(path, QPen(QColor(colour), grid.em / 7, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
    canvas.emblem("pointer", end + QPointF(0, grid.em * 0.08), grid.em * 0.32, colour)
