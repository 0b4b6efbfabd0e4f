"""What lies in the middle of the table: the plaque, the common card, the piles of cards and the pots."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter

from trainer.engine.rules.chips import Rack
from trainer.quiz.model.scene import Pile, Scene, Spot
from trainer.ui.drawing.canvas import GILT, Canvas, text_width
from trainer.ui.drawing.cards import ASPECT, CORNER
from trainer.ui.drawing.chips import PITCH, draw_row, in_a_row, row_size, width_to_fit
from trainer.ui.drawing.layout import LIFT, Layout

PLAQUE = "#1a1512"
BRASS = "#d9b662"
SMALLEST_LEGIBLE = 0.85
"""The scale to which the things over a line-up may shrink."""
STACKS_ON_A_PLATE = 4
"""A pot that is not being split shows only its first stacks."""
FEWEST_ACROSS = 5
"""The stacks in a row of the pot that is being split, however narrow its room."""


class _Item(NamedTuple):
    """One thing in the middle, measured before it is given a place."""

    size: QSizeF
    draw: Callable[[QRectF], None]


def draw_middle(canvas: Canvas, scene: Scene, layout: Layout, figures: bool) -> None:
    """Without `figures`, a pot has no total written by it."""
    items = _items(canvas, scene, layout, figures)
    if not items:
        return
    room = layout.middle
    gap = layout.em * 0.9
    is_upright = room.height() > room.width() * 0.8
    is_too_wide = sum(item.size.width() for item in items) * SMALLEST_LEGIBLE > room.width()
    if is_upright:  # The plaque has a row to itself.
        rows = [items[:1], *_wrapped(items[1:], room.width(), gap)]
    elif scene.line_up and is_too_wide:  # Over a line-up there is one row, and the plaque matters most.
        rows = [items[:1]]
    else:
        rows = [items]
    _draw_rows(canvas.painter, rows, room, gap, centred=bool(layout.dealer))


def _items(canvas: Canvas, scene: Scene, layout: Layout, figures: bool) -> list[_Item]:
    items = []
    if scene.title:
        items.append(_plaque(canvas, scene, layout))
    if scene.common:
        items.append(_common(canvas, scene, layout))
    for stack in scene.stacks:
        measure = _spread if stack.is_spread else _stack
        items.append(measure(canvas, stack, layout))
    for pot in scene.pots:
        if pot.stacks:
            items.append(_pot_in_stacks(canvas, pot, layout))
        else:
            items.append(_pot(canvas, pot, scene.rack, layout.em, figures))
    return items


def _wrapped(items: list[_Item], width: float, gap: float) -> list[list[_Item]]:
    rows: list[list[_Item]] = []
    taken = 0.0
    for item in items:
        if not rows or taken + item.size.width() > width:
            rows.append([])
            taken = 0
        rows[-1].append(item)
        taken += item.size.width() + gap
    return rows


def _draw_rows(painter: QPainter, rows: list[list[_Item]], room: QRectF, gap: float, centred: bool) -> None:
    """Draw the rows in the room, shrunk if need be to fit. Unless they are `centred`, they start at its left."""
    heights = [max(item.size.height() for item in row) for row in rows]
    widths = [sum(item.size.width() + gap for item in row) - gap for row in rows]
    tall = sum(heights) + gap * (len(rows) - 1)
    scale = min(room.width() / max(widths), room.height() / tall, 1)
    scale = max(scale, 0.05)  # A tiny window leaves a room of no size.
    across = room.center().x() if centred else room.left() + widths[0] * scale / 2
    painter.save()
    painter.translate(across, room.center().y())
    painter.scale(scale, scale)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    top = -tall / 2
    for row, width, height in zip(rows, widths, heights, strict=True):
        left = -width / 2
        for item in row:
            item.draw(QRectF(QPointF(left, top + (height - item.size.height()) / 2), item.size))
            left += item.size.width() + gap
        top += height + gap
    painter.restore()


def _plaque(canvas: Canvas, scene: Scene, layout: Layout) -> _Item:
    em = layout.em
    if not layout.dealer:  # In rows, a line of text does for a plaque.
        subtitle = scene.line_up.title if scene.line_up else scene.subtitle
        text = f"{scene.title}  ·  {subtitle}"
        size = QSizeF(text_width(text, round(em), bold=True) + 2, em * 1.6)
        return _Item(size, lambda rect: canvas.text(rect, text, em, canvas.ink.highlight, bold=True))
    if scene.line_up:
        return _small_plaque(canvas, f"{scene.title}  ·  {scene.line_up.title}", em)
    title_size = round(em * (1.9 if len(scene.seats) <= 2 else 1.5))
    wanted = (
        max(text_width(scene.title, title_size, bold=True), text_width(scene.subtitle, round(em * 0.9), bold=False))
        + em * 3
    )
    size = QSizeF(min(wanted, layout.middle.width()), title_size * 1.3 + em * 2.3)

    def draw(rect: QRectF) -> None:
        canvas.box(rect, em * 0.6, PLAQUE, BRASS, 2)
        canvas.box(rect.adjusted(4, 4, -4, -4), em * 0.4, None, QColor(217, 182, 98, 90))
        inner = rect.adjusted(em * 0.8, em * 0.55, -em * 0.8, -em * 0.55)
        canvas.text(inner.adjusted(0, 0, 0, -em * 1.25), scene.title, title_size, GILT, bold=True)
        canvas.text(inner.adjusted(0, title_size * 1.25, 0, 0), scene.subtitle, em * 0.9, "#ddd2bd")

    return _Item(size, draw)


def _small_plaque(canvas: Canvas, text: str, em: float) -> _Item:
    def draw(rect: QRectF) -> None:
        canvas.box(rect, em * 0.5, PLAQUE, BRASS, 1.5)
        canvas.text(rect, text, em * 1.1, GILT, bold=True)

    return _Item(QSizeF(text_width(text, round(em * 1.1), bold=True) + em * 2, em * 2.1), draw)


def _labelled_card(canvas: Canvas, em: float, card: QSizeF, label: str, draw_card: Callable[[QRectF], None]) -> _Item:
    width = max(card.width(), text_width(label, round(em * 0.95), bold=True))

    def draw(rect: QRectF) -> None:
        draw_card(QRectF(QPointF(rect.center().x() - card.width() / 2, rect.top()), card))
        canvas.text(rect.adjusted(0, card.height() + 2, 0, 0), label, em * 0.95, canvas.ink.text, bold=True)

    return _Item(QSizeF(width, card.height() + em * 1.5), draw)


def _common(canvas: Canvas, scene: Scene, layout: Layout) -> _Item:
    plays = [scene.common in seat.playing for seat in scene.seats if seat.playing is not None]

    def draw(rect: QRectF) -> None:
        if any(plays):
            rect.translate(0, -layout.card_height * LIFT * 0.5)
        canvas.card(rect, Spot(scene.common))
        if plays and not any(plays):
            canvas.box(rect, rect.width() * CORNER, canvas.ink.dim)
        if any(seat.decider == scene.common for seat in scene.seats):
            canvas.box(rect, rect.width() * CORNER, None, canvas.ink.mark, 3)

    return _labelled_card(canvas, layout.em, QSizeF(layout.card_width, layout.card_height), "Common card", draw)


def _stack(canvas: Canvas, stack: Pile, layout: Layout) -> _Item:
    def draw(rect: QRectF) -> None:
        for depth in range(min(stack.amount, 4), 0, -1):
            canvas.card(rect.translated(depth * 2 - 4, 0), Spot(None))

    width = min(layout.card_width, layout.em * 2.2)
    return _labelled_card(canvas, layout.em, QSizeF(width, width * ASPECT), f"{stack.label}: {stack.amount}", draw)


def _spread(canvas: Canvas, stack: Pile, layout: Layout) -> _Item:
    width = min(layout.card_width, layout.em * 2.2)
    step = width * 0.6

    def draw(rect: QRectF) -> None:
        for place in range(stack.amount):
            canvas.card(QRectF(rect.left() + place * step, rect.top(), width, rect.height()), Spot(None))

    size = QSizeF(width + step * (stack.amount - 1), width * ASPECT)
    return _labelled_card(canvas, layout.em, size, stack.label, draw)


def _pot(canvas: Canvas, pot: Pile, rack: Rack, em: float, figures: bool) -> _Item:
    amount = f"{pot.amount:,}" if figures else ""
    row = in_a_row(rack.as_a_pot(pot.amount))[:STACKS_ON_A_PLATE]
    chip = width_to_fit(row, QSizeF(em * 3.4, em * 2.4), em * 1.4)
    chips_width = row_size(row, chip).width()
    width = max(text_width(pot.label, round(em * 0.85), bold=False), text_width(amount, round(em * 1.2), bold=True))

    def draw(rect: QRectF) -> None:
        edge = canvas.ink.highlight if pot.lit or canvas.ink.printed else None
        canvas.box(rect, em * 0.6, canvas.ink.plate, edge, 3 if pot.lit else 1)
        draw_row(canvas, QPointF(rect.left() + em * 0.4 + chips_width / 2, rect.center().y()), chip, row)
        words = rect.adjusted(chips_width + em * 0.8, em * 0.2, 0, -em * 0.15)
        label = words.adjusted(0, 0, 0, -em * 1.4) if amount else words
        canvas.text(label, pot.label, em * 0.85, canvas.ink.muted, left=True)
        canvas.text(words.adjusted(0, em * 1.05, 0, 0), amount, em * 1.2, canvas.ink.text, bold=True, left=True)

    return _Item(QSizeF(width + chips_width + em * 1.5, em * 2.9), draw)


def _pot_in_stacks(canvas: Canvas, pot: Pile, layout: Layout) -> _Item:
    """The pot that is being split, with every stack in view and a mark under those in the dealer's hand."""
    em = layout.em
    chip = em * 1.5
    pitch = chip * PITCH
    stacks = in_a_row(dict(pot.stacks))
    across = max(int((layout.middle.width() - em) / pitch), FEWEST_ACROSS)
    rows = [stacks[first : first + across] for first in range(0, len(stacks), across)]
    heights = [row_size(row, chip).height() + em * 0.6 for row in rows]
    width = max(len(rows[0]) * pitch, text_width(pot.label, round(em * 0.95), bold=True))

    def draw(rect: QRectF) -> None:
        canvas.box(rect, em * 0.6, canvas.ink.plate, canvas.ink.highlight, 2)
        label = QRectF(rect.left(), rect.top() + em * 0.2, rect.width(), em * 1.3)
        canvas.text(label, pot.label, em * 0.95, canvas.ink.highlight, bold=True)
        left = rect.left() + em * 0.5
        top = label.bottom()
        for number, (row, height) in enumerate(zip(rows, heights, strict=True)):
            draw_row(canvas, QPointF(left + len(row) * pitch / 2, top + height / 2 - em * 0.2), chip, row)
            top += height
            held = min(pot.in_hand - number * across, len(row))
            if held > 0:
                canvas.box(QRectF(left, top - em * 0.35, held * pitch, em * 0.28), em * 0.14, canvas.ink.mark)

    return _Item(QSizeF(width + em, sum(heights) + em * 1.8), draw)
