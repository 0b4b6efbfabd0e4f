"""One seat: its cards, the plate under them with the learner's markers, and the names of its hands."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor

from trainer.engine.cards import Card
from trainer.quiz.model.scene import Seat
from trainer.study.sitting.overlay import WINNER, Marker, Overlay, Placed
from trainer.ui.drawing.canvas import Canvas, fitted, text_width
from trainer.ui.drawing.chips import can_be_read, draw_stacks, stacks, stacks_width
from trainer.ui.drawing.layout import LIFT, Layout

MARKER_COLOURS = ("#ffd766", "#9fdcff")
MARK = "#ffb000"
MARKER_SHAPES = ("square", "diamond")
LONGEST_NAME = 16
CHIP_EMS = 2.3
COUNTABLE = 24
"""The width of a chip, and in pixels the least at which a stack can be counted."""
RIGHT_FILL = "#b9f3cd"
PARTLY_FILL = "#ffb59e"
WRONG_FILL = "#b3261e"
DARK_TEXT = "#14201b"


class Pill(NamedTuple):
    text: str
    colour: str
    fill: str | None = None
    edge: str | None = None
    emblem: str = ""
    chips: int = 0
    round: bool = False
    part: int | None = None
    dashed: bool = False


def _marker_pill(marker: Marker) -> Pill:
    colour = MARKER_COLOURS[marker.part]
    shape = MARKER_SHAPES[marker.part]
    label = marker.label
    match marker.state:
        case Placed.OPEN:
            return Pill(f"{label}?", "#d5e8de", None, "#7fae98", part=marker.part, emblem=" ", dashed=True)
        case Placed.NEXT:
            return Pill(f"{label}?", "#ffffff", "#0c2b20", colour, part=marker.part, emblem=" ", dashed=True)
        case Placed.CHOSEN:
            return Pill(label, DARK_TEXT, colour, emblem=shape, part=marker.part)
        case Placed.MISSED:
            return Pill(label if label == WINNER else f"{label} winner", colour, "#0c2b20", colour, emblem="star")
        case Placed.PARTLY:
            return Pill(label, DARK_TEXT, PARTLY_FILL, emblem="dash")
        case Placed.RIGHT:
            return Pill(label, DARK_TEXT, RIGHT_FILL, emblem="tick")
    return Pill(label, "#ffffff", WRONG_FILL, "#ffffff", emblem="cross")


def plate(
    layout: Layout, seat: Seat, button: bool, overlay: Overlay, printed: bool = False
) -> list[tuple[QRectF, Pill]]:
    """The row of pills under a seat's cards, shrunk if need be to fit."""
    dark, light = ("#ffffff", "#000000") if printed else ("#0c2b20", "#ffffff")
    edge = "#000000" if printed else None
    pills = [Pill(str(seat.number), light, dark, edge or "#cfe5d9", round=True)]
    if seat.name:
        pills.append(Pill(_shortened(seat.name), light, dark, edge))
    if button:
        pills.append(Pill("Button", DARK_TEXT, "#ffffff" if printed else "#fffdf7", edge))
    if seat.blind and not seat.out:
        pills.append(Pill(seat.blind.capitalize(), light, dark, edge))
    if seat.says:
        pills.append(
            Pill(
                seat.says, DARK_TEXT, dark if printed else MARKER_COLOURS[0] if seat.has_just_acted else "#e6f0ea", edge
            )
        )
    elif seat.all_in:
        pills.append(Pill("All in", DARK_TEXT, dark if printed else "#ffb59e", edge))
    if seat.chips and not has_room_for_chips(layout, seat):
        pills.append(Pill(f"{seat.chips:,}", light, dark, edge, chips=seat.chips))
    pills += map(_marker_pill, overlay.markers.get(seat.number, ()))
    if seat.to_act:
        pills.insert(0, Pill("", DARK_TEXT, dark if printed else MARKER_COLOURS[0], edge, emblem="arrow", round=True))
    row = layout.plate(seat.number)
    size = round(layout.em * 0.92)
    tall = row.height()
    gap = layout.em * 0.3
    widths = [
        tall if pill.round else text_width(pill.text, size, True) + tall * (1.45 if pill.emblem or pill.chips else 0.8)
        for pill in pills
    ]
    total = sum(widths) + gap * (len(pills) - 1)
    scale = min(row.width() / total, 1)
    left = row.center().x() - total * scale / 2
    placed = []
    for pill, width in zip(pills, widths, strict=True):
        placed.append((QRectF(left, row.center().y() - tall * scale / 2, width * scale, tall * scale), pill))
        left += (width + gap) * scale
    return placed


def has_room_for_chips(layout: Layout, seat: Seat) -> bool:
    """They lie where a hand's names will go. Otherwise their figure is a pill."""
    return bool(layout.dealer) and not seat.captions


def chips_at(layout: Layout, seat: int) -> QPointF:
    return layout.caption(seat, 0).united(layout.caption(seat, 1)).center() + QPointF(0, layout.em * 0.1)


def draw_bet(canvas: Canvas, layout: Layout, seat: Seat, figures: bool) -> None:
    if not seat.chips or not has_room_for_chips(layout, seat):
        return
    em = layout.em
    is_countable = can_be_read(seat.chips) and layout.em * CHIP_EMS >= COUNTABLE
    figure = f"{seat.chips:,}" if figures or not is_countable else ""
    words = text_width(figure, round(em * 1.1), True) + em * 0.4 if figure else 0
    room = layout.plate(seat.number).width() - words
    width = min(em * CHIP_EMS, room / stacks_width(seat.chips, 1))
    centre = chips_at(layout, seat.number) - QPointF(words / 2, 0)
    draw_stacks(canvas, centre, width, seat.chips)
    beside = QRectF(centre.x() + stacks_width(seat.chips, width) / 2, centre.y() - em, words, em * 2)
    canvas.text(beside, figure, em * 1.1, canvas.ink.text, bold=True)


def _shortened(name: str) -> str:
    return name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1]}…"


def draw_pill(canvas: Canvas, rect: QRectF, pill: Pill) -> None:
    tall = rect.height()
    canvas.box(rect, tall / 2, pill.fill, pill.edge, max(tall / 18, 1), pill.dashed)
    centre = rect.center() if pill.round else QPointF(rect.left() + tall * 0.58, rect.center().y())
    if pill.chips:
        draw_stacks(canvas, centre, tall * 0.6, stacks(pill.chips)[0][0])
    elif pill.emblem.strip():
        canvas.emblem(pill.emblem, centre, tall * 0.21, pill.colour)
    inset = tall * 0.65 if pill.chips or pill.emblem.strip() else 0
    canvas.text(rect.adjusted(inset, 0, 0, 0), pill.text, tall * (0.62 if pill.round else 0.525), pill.colour, True)


def draw_cards(
    canvas: Canvas, layout: Layout, seat: Seat, overlay: Overlay, lift: float, dealt: tuple[int, float]
) -> None:
    """`lift` runs from 0 to 1 as cards rise. `dealt` is how many lay there already, and how far the rest have come."""
    layout = layout.at(seat.number)
    ink = canvas.ink
    radius = layout.card_width * 0.09
    if seat.out:
        rect = layout.cards(seat.number, 1)[0].adjusted(-layout.em * 1.6, layout.card_height * 0.35, layout.em * 1.6, 0)
        canvas.box(rect, radius * 2, None, ink.muted if ink.printed else QColor(255, 255, 255, 70), 1, dashed=True)
        canvas.text(rect, "Folded", layout.em * 0.95, ink.muted)
    raised = seat.playing if seat.playing is not None else overlay.picked or ()
    rects = layout.cards(seat.number, len(seat.spots))
    overlapping = len(rects) > 1 and rects[0].right() > rects[1].left()
    for index, (spot, rect) in enumerate(zip(seat.spots, rects, strict=True)):
        if index >= dealt[0] and layout.dealer:
            rect.translate((layout.dealer - rect.center()) * (1 - dealt[1]))
        if spot.card in raised or spot.astray:
            rect.translate(0, -layout.card_height * LIFT * lift)
        canvas.card(rect, spot, overlapping and index < len(rects) - 1)
        if seat.playing is not None and spot.card not in raised:
            canvas.box(rect, radius, ink.dim)
        if spot.astray or (spot.card and spot.card == seat.decider):
            line = max(layout.card_width * 0.05, 2)
            colour = ink.highlight if ink.printed else MARK
            canvas.box(rect.adjusted(line / 3, 0, 0, 0), radius, None, colour, line, dashed=spot.astray)
            tip = QPointF(rect.left() + rect.width() * 0.31, rect.top() - layout.em * 0.3)
            canvas.emblem("pointer", tip, layout.em * 0.3, colour)
        picked = spot.card in (overlay.picked or ())
        visible = rect.width() if rect is rects[-1] else min(rect.width(), rects[1].left() - rects[0].left())
        under = QPointF(rect.left() + visible / 2, layout.plate(seat.number).center().y())
        if spot.card and spot.card in overlay.offered:
            draw_key(canvas, under, layout.em, overlay, spot.card)
        elif overlay.picked is not None and seat.playing is not None and (picked or spot.card in raised):
            draw_pill(canvas, _disc(under, layout.em), _picked_sign(picked, spot.card in raised))


def _disc(centre: QPointF, em: float) -> QRectF:
    return QRectF(centre.x() - em * 0.875, centre.y() - em * 0.875, em * 1.75, em * 1.75)


def draw_key(canvas: Canvas, centre: QPointF, em: float, overlay: Overlay, card: Card) -> None:
    """The digit that picks a card."""
    colour, fill = (DARK_TEXT, MARKER_COLOURS[0]) if card in (overlay.picked or ()) else ("#ffffff", "#0c2b20")
    if overlay.keyed:
        draw_pill(
            canvas, _disc(centre, em), Pill(str(overlay.offered.index(card) + 1), colour, fill, DARK_TEXT, round=True)
        )


def _picked_sign(picked: bool, plays: bool) -> Pill:
    state = Placed.MISSED if not picked else Placed.RIGHT if plays else Placed.WRONG
    return _marker_pill(Marker(0, "", state))._replace(text="", round=True)


def draw_captions(canvas: Canvas, layout: Layout, seat: Seat) -> None:
    ink = canvas.ink
    em = layout.em
    for line, caption in enumerate(seat.captions):
        rect = layout.caption(seat.number, line)
        bold = caption.wins
        text = f"{caption.label}: {caption.text}" if caption.label else caption.text
        star = em * 1.2 if caption.wins else 0
        size = fitted(text, em * (1 if caption.current else 0.9), bold, rect.width() - star)
        width = text_width(text, size, bold)
        left = rect.center().x() - (width + star) / 2
        colour = ink.highlight if caption.wins else ink.text if caption.current else ink.muted
        if caption.wins:
            canvas.emblem("star", QPointF(left + em * 0.45, rect.center().y()), em * 0.38, colour)
        canvas.text(QRectF(left + star, rect.top(), width + 1, rect.height()), text, size, colour, bold)
