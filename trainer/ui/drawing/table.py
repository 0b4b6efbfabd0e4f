"""A whole scene: the felt, the plaque, what lies in the middle, and every seat."""

from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QRadialGradient

from trainer.engine.cards import Card
from trainer.quiz.model.scene import Scene
from trainer.study.sitting.overlay import Overlay
from trainer.ui.drawing.bets import CHIP_EMS, draw_bet
from trainer.ui.drawing.canvas import Canvas, text_width
from trainer.ui.drawing.chips import draw_row, in_a_row, width_to_fit
from trainer.ui.drawing.layout import Layout, part_way, rim
from trainer.ui.drawing.middle import BRASS, PLAQUE, draw_middle
from trainer.ui.drawing.seats import (
    Pill,
    draw_captions,
    draw_cards,
    draw_dealt,
    draw_key,
    draw_pill,
    plate,
)
from trainer.ui.drawing.travel import moving_cards, moving_chips
from trainer.ui.theme import Theme


class Motion(NamedTuple):
    """One moment of the change from one scene to the next."""

    before: Scene | None = None
    """Given when cards and chips should travel from where they were."""
    progress: float = 1
    """From 0 to 1."""
    was: Layout | None = None
    """Where the seats lay, if they are on their way from there."""
    put_right: float = 1
    """How far a misread hand's cards have then gone to their true places."""
    time: float = 1
    """From 0 to 1 at an even pace, where `progress` slows towards its end."""


def draw_felt(painter: QPainter, size: QSizeF, theme: Theme, is_heads_up: bool) -> None:
    """A table for more than two is squarer, so that the corner seats stay on the felt."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    outer = QRectF(2, 2, size.width() - 4, size.height() - 4)
    edge = rim(size)
    radius = min(size.width(), size.height()) * (0.3 if is_heads_up else 0.15)
    leather = QLinearGradient(0, 0, 0, size.height())
    leather.setColorAt(0, QColor("#5a3d2b"))
    leather.setColorAt(1, QColor("#2e1e15"))
    cloth = QRadialGradient(outer.center(), max(size.width(), size.height()) * 0.62)
    cloth.setColorAt(0.15, QColor(theme.felt))
    cloth.setColorAt(1, QColor(theme.felt_edge))
    brass_line = QColor("#a98a47")
    shadow = QColor("#0a2a1e")
    for inset, brush in ((0, leather), (edge - 2, brass_line), (edge - 0.8, shadow), (edge + 1, cloth)):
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
    cards = moving_cards(before, scene, layout, motion.time) if before and motion.time < 1 else {}
    pushes = moving_chips(before, scene, layout) if before and motion.progress < 1 else []
    on_their_way = {push.seat: push.chips for push in pushes if push.arrives}
    draw_middle(canvas, scene, layout, overlay.figures)
    if layout.dealer:
        size = QSizeF(text_width("Dealer", round(layout.em), bold=True) + layout.em * 2, layout.em * 1.7)
        rect = QRectF(layout.dealer - QPointF(size.width() / 2, size.height() * 0.62), size)
        draw_pill(canvas, rect, Pill("Dealer", BRASS, PLAQUE, BRASS))
    for seat in scene.seats:
        canvas.painter.save()
        if motion.was and motion.progress < 1:
            _shift_seat(canvas.painter, motion.was, layout, seat.number, motion.progress)
        draw_cards(canvas, layout, seat, overlay, cards, motion.progress)
        has_keys = overlay.keyed and any(spot.card in overlay.offered for spot in seat.spots)
        if len(scene.seats) > 1 and not has_keys:
            for rect, pill in plate(layout, scene, seat, overlay, canvas.ink):
                draw_pill(canvas, rect, pill)
        draw_captions(canvas, layout, seat)
        at_rest = replace(seat, chips=seat.chips - on_their_way.get(seat.number, 0))
        draw_bet(canvas, layout, at_rest, scene.rack, overlay.figures)
        canvas.painter.restore()
    if layout.grid and motion.progress > 0:
        from trainer.ui.drawing.lineup import draw_line_up  # Start-up does without it.

        origins = lying_at_seats(scene, motion.was or layout) if motion.progress < 1 else {}
        draw_line_up(canvas, scene, layout.grid, origins, motion.progress, motion.put_right)
        if overlay.offered:
            _draw_picks_in_the_middle(canvas, scene, layout, overlay)
    for (number, _), card in cards.items():
        if card.rect and card.is_dealt:
            draw_dealt(canvas, card.rect, layout.at(number).card_width)
    for push in pushes:
        row = in_a_row(push.stacks)
        width = width_to_fit(row, layout.chips(scene.seats[push.seat - 1]).size(), layout.em * CHIP_EMS)
        draw_row(canvas, push.start + (push.end - push.start) * motion.progress, width, row)


def _draw_picks_in_the_middle(canvas: Canvas, scene: Scene, layout: Layout, overlay: Overlay) -> None:
    for card, rect in lying_in_the_middle(scene, layout).items():
        if card in (overlay.picked or ()):
            line = max(rect.width() * 0.07, 2)
            canvas.box(rect.adjusted(-1, -1, 1, 1), rect.width() * 0.1, None, canvas.ink.mark, line)
        under = QPointF(rect.center().x(), rect.bottom() + layout.em * 0.75)
        draw_key(canvas, under, layout.em, overlay, card)


def _shift_seat(painter: QPainter, was: Layout, layout: Layout, seat: int, progress: float) -> None:
    """Move and scale the painter, so that the seat is drawn part of the way from its old place to its new one."""
    [start] = was.cards(seat, 1)
    [end] = layout.cards(seat, 1)
    now = part_way(start, end, progress)
    painter.translate(now.center())
    painter.scale(now.width() / end.width(), now.width() / end.width())
    painter.translate(-end.center())


def lying_at_seats(scene: Scene, layout: Layout) -> dict[Card, QRectF]:
    return {
        spot.card: rect
        for seat in scene.seats
        for spot, rect in zip(seat.spots, layout.spots(seat), strict=True)
        if spot.card
    }


def lying_in_the_middle(scene: Scene, layout: Layout) -> dict[Card, QRectF]:
    """The first row of the line-up, which is where a question lays out cards to choose from."""
    if not (scene.line_up and layout.grid):
        return {}
    return dict(zip(scene.line_up.rows[0].cards, layout.grid.rows[0].cards, strict=True))
