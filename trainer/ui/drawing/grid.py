"""Where the rows of a line-up go: each label beside its cards, or over them where the room is narrow."""

from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QRectF

from trainer.quiz.model.lineup import HandRow, LineUp
from trainer.quiz.model.scene import Scene
from trainer.ui.drawing.canvas import SMALLEST_PIXELS, text_width
from trainer.ui.drawing.cards import ASPECT, OVERLAPPING_STEP

# In card widths.
PITCH = 1.14  # From one column to the next.
SUIT_GAP = 0.3  # Between two suits, in a row that is gathered by suit.
BY_SUIT = 0.78  # The width of a card in such a row.

# In ems.
PAD = 0.8  # Inside the panel's edge.
GAP = 1.15  # Between rows whose labels are beside them.
TIGHT_GAP = 0.3  # Between rows whose labels are over them, and under each such label.
HEAD = 1.75  # A label's line over its cards.
SIGN = 2.6  # The column for a tick or a cross.
FOOT = 0.6  # Under the last row.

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
        """How well this grid reads, against another grid of the same line-up."""
        return self.rows[-1].cards[0].width() * (BESIDE_BIAS if self.beside else 1)

    def column(self, row: int, index: int) -> QRectF:
        """Where a card in that column lies, or would lie."""
        first = self.rows[row].cards[0]
        return first.translated(first.width() * PITCH * index, 0)


def _offsets(row: HandRow) -> list[float]:
    """Where each card of the row starts, in card widths. In a row gathered by suit, cards of one suit overlap."""
    if row.playing is None:
        return [PITCH * index for index in range(len(row.cards))]
    offsets = [0.0]
    for before, card in pairwise(row.cards):
        step = OVERLAPPING_STEP if card.suit == before.suit else 1 + SUIT_GAP
        offsets.append(offsets[-1] + step)
    return offsets


def _span(line_up: LineUp) -> float:
    """The width of the longest row that lies in columns, in card widths."""
    columns = max(len(row.cards) for row in line_up.rows if row.playing is None)
    return PITCH * (columns - 1) + 1


def _scale(row: HandRow) -> float:
    """The size of this row's cards against those that lie in columns."""
    return 1 if row.playing is None else BY_SUIT


def grid_in(scene: Scene, room: QRectF, em: float, largest: float) -> Grid:
    """The scene's line-up in the middle of the room, with cards as wide as fit, up to `largest`."""
    line_up = scene.line_up
    assert line_up
    count = len(line_up.rows)
    em = min(em, room.width() / 17, room.height() / (5 * count + 1))  # The room is at least so many ems each way.
    em = max(em, SMALLEST_PIXELS)
    label_widths = [text_width(scene.label_of(row), round(em), bold=True) for row in line_up.rows]
    widest_label = max(label_widths)
    widest_note = max(text_width(row.note, round(em), bold=False) for row in line_up.rows)

    # How wide can a card be with the labels beside the rows, and how wide with the labels over them?
    span = _span(line_up)
    depth = ASPECT * sum(map(_scale, line_up.rows))  # The height of all the rows' cards, in card widths.
    spare_width = room.width() - 2 * em * PAD
    spare_height = room.height() - em * (2 * PAD + FOOT)
    if_beside = min(
        (spare_width - widest_label - widest_note - em * (1 + SIGN)) / span,
        (spare_height - em * GAP * (count - 1)) / depth,
        largest,
    )
    if_over = min(spare_width / span, (spare_height - em * (HEAD + TIGHT_GAP) * count) / depth, largest)
    beside = if_beside * BESIDE_BIAS >= if_over
    fitting = if_beside if beside else if_over
    card_width = max(fitting // SIZE_STEP * SIZE_STEP, SIZE_STEP)

    # The panel.
    columns_width = card_width * span
    by_suit_rows = [row for row in line_up.rows if row.playing]
    by_suit_width = max(((_offsets(row)[-1] + 1) * card_width * BY_SUIT for row in by_suit_rows), default=0)
    if beside:
        indent = widest_label + em
        head = 0.0
        gap = em * GAP
        needed = indent + max(columns_width + em * SIGN + widest_note, by_suit_width)
    else:
        indent = 0
        head = em * HEAD
        gap = em * TIGHT_GAP
        needed = max(widest_label + em * SIGN + widest_note, columns_width, by_suit_width)
    inner_width = min(needed, spare_width)
    height = card_width * depth + (head + gap) * count - gap + em * (2 * PAD + FOOT)
    panel = QRectF(0, 0, inner_width + 2 * em * PAD, height)
    panel.moveCenter(room.center())

    # Each row in it.
    left = panel.left() + em * PAD
    top = panel.top() + em * PAD
    places = []
    for row, label_width in zip(line_up.rows, label_widths, strict=True):
        offsets = _offsets(row)
        if row.playing is None:
            size = card_width
        else:
            size = int(min(card_width * BY_SUIT, (inner_width - indent) / (offsets[-1] + 1)))
        band = QRectF(left, top + head, inner_width, size * ASPECT)
        cards = [QRectF(left + indent + size * offset, band.top(), size, band.height()) for offset in offsets]
        if beside:
            label = QRectF(left, band.top(), widest_label + 1, band.height())
            sign = QRectF(left + indent + columns_width, band.top(), em * SIGN, band.height())
            note = QRectF(band)
            note.setLeft(sign.right() - 1)
        else:
            label = QRectF(left, top, label_width + 1, head - em * TIGHT_GAP)
            sign = QRectF(label.right(), top, em * (2.1 if row.sign else 1), label.height())
            note = QRectF(sign.right(), top, left + inner_width - sign.right() + em * PAD / 2, label.height())
        places.append(RowPlace(cards, label, note, sign))
        top += head + card_width * ASPECT * _scale(row) + gap
    return Grid(panel, places, em, beside)
