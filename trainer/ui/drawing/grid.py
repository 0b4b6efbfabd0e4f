"""Where the rows of a line-up go: each label beside its cards, or over them where the room is narrow."""

from typing import NamedTuple

from PySide6.QtCore import QRectF

from trainer.quiz.model.lineup import HandRow, LineUp
from trainer.quiz.model.scene import Scene
from trainer.ui.drawing.canvas import text_width
from trainer.ui.drawing.cards import ASPECT, INDEX_SHARE

PITCH = 1.14
SUIT_GAP = 0.3
BY_SUIT = 0.78
"""In card widths: from one column to the next, between two suits, and a card in the row that is gathered by suit."""
PAD = 0.8
GAP = 1.15
HEAD = 1.75
SIGN = 2.6
FOOT = 0.6
"""In ems: inside the edge, between rows, a label's line over its cards, a tick's column, and under the last row."""
SIZE_STEP = 4
"""Card widths are multiples of this, so that few pictures of each card are ever made."""
BESIDE_BIAS = 1.4
"""Labels beside the cards read better, and are worth cards that are smaller by this much."""


class RowPlace(NamedTuple):
    cards: list[QRectF]
    label: QRectF
    note: QRectF
    sign: QRectF


class Grid(NamedTuple):
    panel: QRectF
    rows: list[RowPlace]
    em: float
    beside: bool

    @property
    def worth(self) -> float:
        """How well it reads, against another grid of the same line-up."""
        return self.rows[-1].cards[0].width() * (BESIDE_BIAS if self.beside else 1)

    def column(self, row: int, index: int) -> QRectF:
        """Where a card in that column lies, or would lie."""
        first = self.rows[row].cards[0]
        return first.translated(first.width() * PITCH * index, 0)


def _offsets(row: HandRow) -> list[float]:
    """In card widths. Cards of one suit overlap, as far as leaves each index clear."""
    if row.playing is None:
        return [PITCH * index for index in range(len(row.cards))]
    offsets = [0.0]
    for before, card in zip(row.cards, row.cards[1:], strict=False):
        offsets.append(offsets[-1] + (INDEX_SHARE + 0.03 if card.suit == before.suit else 1 + SUIT_GAP))
    return offsets


def _columns(line_up: LineUp) -> float:
    """The width of the cards, in card widths."""
    return PITCH * (max(len(row.cards) for row in line_up.rows if row.playing is None) - 1) + 1


def grid_in(scene: Scene, room: QRectF, em: float, largest: float) -> Grid:
    """In the middle of the room, with cards as large as fit."""
    line_up = scene.line_up
    assert line_up
    count = len(line_up.rows)
    em = max(min(em, room.width() / 17, room.height() / (5 * count + 1)), 4)
    labels = max(text_width(scene.label_of(row), round(em), True) for row in line_up.rows)
    notes = max(text_width(row.note, round(em), False) for row in line_up.rows)
    high = ASPECT * sum(1 if row.playing is None else BY_SUIT for row in line_up.rows)
    spare_width = room.width() - 2 * em * PAD
    spare_height = room.height() - em * (2 * PAD + FOOT)
    if_beside = min(
        (spare_width - labels - notes - em * (1 + SIGN)) / _columns(line_up),
        (spare_height - em * GAP * (count - 1)) / high,
        largest,
    )
    if_over = min(spare_width / _columns(line_up), (spare_height - em * (HEAD + 0.3) * count) / high, largest)
    beside = if_beside * BESIDE_BIAS >= if_over
    width = max((if_beside if beside else if_over) // SIZE_STEP * SIZE_STEP, SIZE_STEP)

    indent = labels + em if beside else 0
    cards = width * _columns(line_up)
    by_suit = max(((_offsets(row)[-1] + 1) * width * BY_SUIT for row in line_up.rows if row.playing), default=0)
    if beside:
        needed = indent + max(cards + em * SIGN + notes, by_suit)
    else:
        needed = max(labels + em * SIGN + notes, cards, by_suit)
    inner = min(needed, spare_width)
    head, gap = (0, em * GAP) if beside else (em * HEAD, em * 0.3)
    tall = width * high + (head + gap) * count - gap + em * (2 * PAD + FOOT)
    panel = QRectF(0, 0, inner + 2 * em * PAD, tall)
    panel.moveCenter(room.center())

    left = panel.left() + em * PAD
    top = panel.top() + em * PAD
    places = []
    for row in line_up.rows:
        offsets = _offsets(row)
        size = width if row.playing is None else int(min(width * BY_SUIT, (inner - indent) / (offsets[-1] + 1)))
        band = QRectF(left, top + head, inner, size * ASPECT)
        rects = [QRectF(left + indent + size * offset, band.top(), size, band.height()) for offset in offsets]
        if beside:
            sign = QRectF(left + indent + cards, band.top(), em * SIGN, band.height())
            label = QRectF(left, band.top(), labels + 1, band.height())
            note = QRectF(band)
            note.setLeft(sign.right() - 1)
        else:
            label = QRectF(left, top, text_width(scene.label_of(row), round(em), True) + 1, head - em * 0.3)
            sign = QRectF(label.right(), top, em * (2.1 if row.sign else 1), label.height())
            note = QRectF(sign.right(), top, left + inner - sign.right() + em * PAD / 2, label.height())
        places.append(RowPlace(rects, label, note, sign))
        top += head + width * ASPECT * (1 if row.playing is None else BY_SUIT) + gap
    return Grid(panel, places, em, beside)
