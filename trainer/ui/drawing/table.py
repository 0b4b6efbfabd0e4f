"""A whole scene: the felt, the plaque, what lies in the middle, and every seat."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QRadialGradient

from trainer.engine.cards import Card
from trainer.quiz.model.scene import Pile, Scene, Spot
from trainer.study.sitting.overlay import Overlay
from trainer.ui.drawing.canvas import Canvas, text_width
from trainer.ui.drawing.cards import ASPECT
from trainer.ui.drawing.chips import draw_stacks, stacks_width
from trainer.ui.drawing.layout import LIFT, Layout, part_way, rim
from trainer.ui.drawing.seats import (
    CHIP_EMS,
    MARK,
    Pill,
    chips_at,
    draw_bet,
    draw_captions,
    draw_cards,
    draw_key,
    draw_pill,
    plate,
)
from trainer.ui.theme import Theme

PLAQUE = "#1a1512"
BRASS = "#d9b662"
SMALLEST_LEGIBLE = 0.85
"""The scale to which the things over a line-up may shrink."""


class Motion(NamedTuple):
    """A scene on its way in."""

    before: Scene | None = None
    """Given when cards and chips should travel from where they were."""
    progress: float = 1
    was: Layout | None = None
    """Where the seats lay, if they are on their way from there."""
    put_right: float = 1
    """How far a misread hand's cards have then gone to their true places."""


class _Item(NamedTuple):
    size: QSizeF
    draw: Callable[[QRectF], None]


def draw_felt(painter: QPainter, size: QSizeF, theme: Theme, seats: int) -> None:
    """The more seats, the squarer the table, so that the corner seats stay on the felt."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    outer = QRectF(2, 2, size.width() - 4, size.height() - 4)
    edge = rim(size)
    radius = min(size.width(), size.height()) * (0.3 if seats <= 2 else 0.15)
    leather = QLinearGradient(0, 0, 0, size.height())
    leather.setColorAt(0, QColor("#5a3d2b"))
    leather.setColorAt(1, QColor("#2e1e15"))
    cloth = QRadialGradient(outer.center(), max(size.width(), size.height()) * 0.62)
    cloth.setColorAt(0.15, QColor(theme.felt))
    cloth.setColorAt(1, QColor(theme.felt_edge))
    for inset, brush in (
        (0, leather),
        (edge - 2, QColor("#a98a47")),
        (edge - 0.8, QColor("#0a2a1e")),
        (edge + 1, cloth),
    ):
        painter.setBrush(brush)
        painter.drawRoundedRect(outer.adjusted(inset, inset, -inset, -inset), radius - inset, radius - inset)


def draw_scene(
    canvas: Canvas, scene: Scene, layout: Layout, overlay: Overlay | None = None, motion: Motion | None = None
) -> None:
    overlay = overlay or Overlay()
    motion = motion or Motion()
    if motion.was and motion.progress == 0:  # Nothing has moved yet, and the cards of this size are ready.
        layout = motion.was._replace(grid=None)
        motion = motion._replace(was=None)
    before = motion.before if motion.before and len(motion.before.seats) == len(scene.seats) else None
    _draw_middle(canvas, scene, layout)
    if layout.dealer:
        size = QSizeF(text_width("Dealer", round(layout.em), True) + layout.em * 2, layout.em * 1.7)
        rect = QRectF(layout.dealer - QPointF(size.width() / 2, size.height() * 0.62), size)
        draw_pill(canvas, rect, Pill("Dealer", BRASS, PLAQUE, BRASS))
    for index, seat in enumerate(scene.seats):
        canvas.painter.save()
        if motion.was and motion.progress < 1:
            _draw_back(canvas.painter, motion.was, layout, index, motion.progress)
        lying = len(before.seats[index].spots) if before else len(seat.spots)
        draw_cards(canvas, layout, seat, overlay, motion.progress, (lying, motion.progress))
        has_keys = overlay.keyed and any(spot.card in overlay.offered for spot in seat.spots)
        if len(scene.seats) > 1 and not has_keys:
            for rect, pill in plate(layout, seat, seat.number == scene.button, overlay, canvas.ink.printed):
                draw_pill(canvas, rect, pill)
        draw_captions(canvas, layout, seat)
        draw_bet(canvas, layout, seat, overlay.figures)
        canvas.painter.restore()
    if layout.grid and motion.progress > 0:
        from trainer.ui.drawing.lineup import draw_line_up  # Start-up does without it.

        origins = lying_at_seats(scene, motion.was or layout) if motion.progress < 1 else {}
        draw_line_up(canvas, scene, layout.grid, origins, motion.progress, motion.put_right)
        for card, rect in lying_in_the_middle(scene, layout).items() if overlay.offered else ():
            if card in (overlay.picked or ()):
                canvas.box(rect.adjusted(-1, -1, 1, 1), rect.width() * 0.1, None, MARK, max(rect.width() * 0.07, 2))
            draw_key(canvas, QPointF(rect.center().x(), rect.bottom() + layout.em * 0.75), layout.em, overlay, card)
    if before and motion.progress < 1:
        _draw_moving_chips(canvas, scene, before, layout, motion.progress)


def _draw_back(painter: QPainter, was: Layout, layout: Layout, index: int, progress: float) -> None:
    """Have a seat drawn part of the way from its old place and size to its new ones."""
    start = was.cards(index + 1, 1)[0]
    end = layout.cards(index + 1, 1)[0]
    now = part_way(start, end, progress)
    painter.translate(now.center())
    painter.scale(now.width() / end.width(), now.width() / end.width())
    painter.translate(-end.center())


def lying_at_seats(scene: Scene, layout: Layout) -> dict[Card, QRectF]:
    return {
        spot.card: rect
        for seat in scene.seats
        for spot, rect in zip(seat.spots, layout.cards(seat.number, len(seat.spots)), strict=True)
        if spot.card
    }


def lying_in_the_middle(scene: Scene, layout: Layout) -> dict[Card, QRectF]:
    """The first row of the line-up, which is where a question lays out cards to choose from."""
    if not (scene.line_up and layout.grid):
        return {}
    return dict(zip(scene.line_up.rows[0].cards, layout.grid.rows[0].cards, strict=True))


def _draw_moving_chips(canvas: Canvas, scene: Scene, before: Scene, layout: Layout, progress: float) -> None:
    """Bets are swept in to the middle, and a pot is pushed out from it."""
    pushed = sum(pot.amount for pot in scene.pots) < sum(pot.amount for pot in before.pots)
    for seat, was in zip(scene.seats, before.seats, strict=True):
        at_seat = chips_at(layout, seat.number)
        middle = layout.middle.center()
        if seat.chips < was.chips:
            draw_stacks(canvas, at_seat + (middle - at_seat) * progress, layout.em * CHIP_EMS, was.chips - seat.chips)
        elif seat.chips > was.chips and pushed:
            draw_stacks(canvas, middle + (at_seat - middle) * progress, layout.em * CHIP_EMS, seat.chips - was.chips)


def _draw_middle(canvas: Canvas, scene: Scene, layout: Layout) -> None:
    room = layout.middle
    gap = layout.em * 0.9
    upright = room.height() > room.width() * 0.8
    items = [_plaque(canvas, scene, layout)] if scene.title else []
    items += [_common(canvas, scene, layout)] if scene.common else []
    items += [_stack(canvas, stack, layout) for stack in scene.stacks]
    items += [_pot(canvas, pot, layout.em) for pot in scene.pots]
    if not items:
        return
    if scene.line_up and not upright and sum(item.size.width() for item in items) * SMALLEST_LEGIBLE > room.width():
        items = items[:1]  # Over a line-up there is one row, and the plaque matters most.
    rows = [items[:1], []] if upright else [items]
    for item in items[1:] if upright else ():
        is_full = rows[-1] and sum(each.size.width() + gap for each in rows[-1]) + item.size.width() > room.width()
        rows.append([item]) if is_full else rows[-1].append(item)
    rows = list(filter(None, rows))
    heights = [max(item.size.height() for item in row) for row in rows]
    widths = [sum(item.size.width() + gap for item in row) - gap for row in rows]
    tall = sum(heights) + gap * (len(rows) - 1)
    scale = max(min(room.width() / max(widths), room.height() / tall, 1), 0.05)
    canvas.painter.save()
    canvas.painter.translate(
        room.center().x() if layout.dealer else room.left() + widths[0] * scale / 2, room.center().y()
    )
    canvas.painter.scale(scale, scale)
    canvas.painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    top = -tall / 2
    for row, width, height in zip(rows, widths, heights, strict=True):
        left = -width / 2
        for item in row:
            item.draw(QRectF(QPointF(left, top + (height - item.size.height()) / 2), item.size))
            left += item.size.width() + gap
        top += height + gap
    canvas.painter.restore()


def _plaque(canvas: Canvas, scene: Scene, layout: Layout) -> _Item:
    em = layout.em
    if not layout.dealer:  # In rows, a line of text does for a plaque.
        text = f"{scene.title}  ·  {scene.line_up.title if scene.line_up else scene.subtitle}"
        size = QSizeF(text_width(text, round(em), True) + 2, em * 1.6)
        return _Item(size, lambda rect: canvas.text(rect, text, em, canvas.ink.highlight, bold=True))
    if scene.line_up:
        return _small_plaque(canvas, f"{scene.title}  ·  {scene.line_up.title}", em)
    big = round(em * (1.9 if len(scene.seats) <= 2 else 1.5))
    wanted = max(text_width(scene.title, big, True), text_width(scene.subtitle, round(em * 0.9), False)) + em * 3
    size = QSizeF(min(wanted, layout.middle.width()), big * 1.3 + em * 2.3)

    def draw(rect: QRectF) -> None:
        canvas.box(rect, em * 0.6, PLAQUE, BRASS, 2)
        canvas.box(rect.adjusted(4, 4, -4, -4), em * 0.4, None, QColor(217, 182, 98, 90))
        inner = rect.adjusted(em * 0.8, em * 0.55, -em * 0.8, -em * 0.55)
        canvas.text(inner.adjusted(0, 0, 0, -em * 1.25), scene.title, big, "#ffe6a3", bold=True)
        canvas.text(inner.adjusted(0, big * 1.25, 0, 0), scene.subtitle, em * 0.9, "#ddd2bd")

    return _Item(size, draw)


def _small_plaque(canvas: Canvas, text: str, em: float) -> _Item:
    def draw(rect: QRectF) -> None:
        canvas.box(rect, em * 0.5, PLAQUE, BRASS, 1.5)
        canvas.text(rect, text, em * 1.1, "#ffe6a3", bold=True)

    return _Item(QSizeF(text_width(text, round(em * 1.1), True) + em * 2, em * 2.1), draw)


def _labelled_card(canvas: Canvas, em: float, card: QSizeF, label: str, draw_card: Callable[[QRectF], None]) -> _Item:
    width = max(card.width(), text_width(label, round(em * 0.95), True))

    def draw(rect: QRectF) -> None:
        draw_card(QRectF(QPointF(rect.center().x() - card.width() / 2, rect.top()), card))
        canvas.text(rect.adjusted(0, card.height() + 2, 0, 0), label, em * 0.95, canvas.ink.text, bold=True)

    return _Item(QSizeF(width, card.height() + em * 1.5), draw)


def _common(canvas: Canvas, scene: Scene, layout: Layout) -> _Item:
    plays = [scene.common in seat.playing for seat in scene.seats if seat.playing is not None]

    def draw(rect: QRectF) -> None:
        rect.translate(0, -layout.card_height * LIFT * 0.5 * any(plays))
        canvas.card(rect, Spot(scene.common))
        if plays and not any(plays):
            canvas.box(rect, rect.width() * 0.09, canvas.ink.dim)
        if any(seat.decider == scene.common for seat in scene.seats):
            canvas.box(rect, rect.width() * 0.09, None, "#000000" if canvas.ink.printed else MARK, 3)

    return _labelled_card(canvas, layout.em, QSizeF(layout.card_width, layout.card_height), "Common card", draw)


def _stack(canvas: Canvas, stack: Pile, layout: Layout) -> _Item:
    def draw(rect: QRectF) -> None:
        for depth in range(min(stack.amount, 4), 0, -1):
            canvas.card(rect.translated(depth * 2 - 4, 0), Spot(None))

    width = min(layout.card_width, layout.em * 2.2)
    return _labelled_card(canvas, layout.em, QSizeF(width, width * ASPECT), f"{stack.label}: {stack.amount}", draw)


def _pot(canvas: Canvas, pot: Pile, em: float) -> _Item:
    amount = f"{pot.amount:,}"
    chips = stacks_width(pot.amount, em * 1.6)
    width = max(text_width(pot.label, round(em * 0.85), False), text_width(amount, round(em * 1.2), True))

    def draw(rect: QRectF) -> None:
        edge = canvas.ink.highlight if pot.lit or canvas.ink.printed else None
        canvas.box(rect, em * 0.6, canvas.ink.plate, edge, 3 if pot.lit else 1)
        draw_stacks(canvas, QPointF(rect.left() + em * 0.4 + chips / 2, rect.center().y()), em * 1.6, pot.amount)
        words = rect.adjusted(chips + em * 0.8, em * 0.2, 0, -em * 0.15)
        canvas.text(words.adjusted(0, 0, 0, -em * 1.4), pot.label, em * 0.85, canvas.ink.muted, left=True)
        canvas.text(words.adjusted(0, em * 1.05, 0, 0), amount, em * 1.2, canvas.ink.text, bold=True, left=True)

    return _Item(QSizeF(width + chips + em * 1.5, em * 2.9), draw)
