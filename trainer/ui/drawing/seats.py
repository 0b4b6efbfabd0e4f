"""One seat: its cards, the plate under them with the learner's markers, and the names of its hands."""

from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor

from trainer.engine.cards import Card
from trainer.engine.rules.chips import Stack
from trainer.quiz.model.scene import BACK, YOU, Scene, Seat
from trainer.study.sitting.overlay import WINNER, Marker, Overlay, Placed
from trainer.ui.drawing.canvas import ON_FELT, Canvas, Ink, fitted, text_width
from trainer.ui.drawing.cards import CORNER
from trainer.ui.drawing.chips import draw_row
from trainer.ui.drawing.layout import LIFT, Layout
from trainer.ui.drawing.travel import Moving, Where

# The learner's marker for the first part of a question, and for the second.
MARKER_COLOURS = ("#ffd766", "#9fdcff")
MARKER_SHAPES = ("square", "diamond")

RIGHT_FILL = "#b9f3cd"
WRONG_FILL = "#b3261e"
DARK_TEXT = "#14201b"
NEWS_FILL = "#cfe8ff"
"""For what a draw or a street has brought."""
HAND_MAT = QColor(4, 26, 18, 46)

LONGEST_NAME_DRAWN = 16
MOST_SHRUNK = 0.9


class Pill(NamedTuple):
    text: str
    colour: str
    fill: str | None = None
    edge: str | None = None
    emblem: str = ""
    chip: int = 0
    """The value of a chip that is drawn in place of an emblem."""
    is_round: bool = False
    part: int | None = None
    """For a marker that can be clicked, the index of its part."""
    is_open: bool = False
    """A marker that is not yet placed is dashed, and keeps room for the emblem that it will get."""


def _marker_pill(marker: Marker) -> Pill:
    colour = MARKER_COLOURS[marker.part]
    shape = MARKER_SHAPES[marker.part]
    label = marker.label
    match marker.state:
        case Placed.OPEN:
            return Pill(f"{label}?", ON_FELT.muted, None, "#7fae98", part=marker.part, is_open=True)
        case Placed.NEXT:
            return Pill(f"{label}?", "#ffffff", ON_FELT.plate, colour, part=marker.part, is_open=True)
        case Placed.CHOSEN:
            return Pill(label, DARK_TEXT, colour, emblem=shape, part=marker.part)
        case Placed.MISSED:
            return Pill(label if label == WINNER else f"{label} winner", colour, ON_FELT.plate, colour, emblem="star")
        case Placed.TIED:
            return Pill(f"{label}, tied", DARK_TEXT, RIGHT_FILL, emblem="tick")
        case Placed.ALONE:
            return Pill(f"{label}, no tie", DARK_TEXT, RIGHT_FILL, emblem="tick")
        case Placed.RIGHT:
            return Pill(label, DARK_TEXT, RIGHT_FILL, emblem="tick")
    return Pill(label, "#ffffff", WRONG_FILL, "#ffffff", emblem="cross")


def _pills(layout: Layout, scene: Scene, seat: Seat, overlay: Overlay, ink: Ink) -> list[Pill]:
    edge = "#000000" if ink.printed else None

    def plain(text: str, chip: int = 0) -> Pill:
        return Pill(text, ink.text, ink.plate, edge, chip=chip)

    def bright(text: str, fill: str) -> Pill:
        return Pill(text, DARK_TEXT, ink.white_in_print(fill), edge)

    pills = []
    if seat.to_act:
        pills.append(bright("", MARKER_COLOURS[0])._replace(emblem="arrow", is_round=True))
    markers = overlay.markers.get(seat.number, ())
    if seat.name != YOU or overlay.seats_live or not layout.own_seat:  # The learner's number is only ever a key.
        pills.append(Pill(str(seat.number), ink.text, ink.plate, ink.black_in_print("#cfe5d9"), is_round=True))
    if seat.name:
        pills.append(plain(_shortened(seat.name)))
    if seat.stack is not None and not markers:
        pills.append(Pill(f"{seat.stack:,}", ink.highlight, ink.plate, edge, emblem="stack"))
    if seat.number == scene.button:
        pills.append(bright("Button", "#fffdf7"))
    if seat.blind and not seat.out and not (seat.says and layout.own_seat):
        pills.append(plain(seat.blind.capitalize()))
    if seat.drew and seat.number == layout.own_seat:
        pills.append(bright(seat.drew, NEWS_FILL))
    if seat.says:
        pills.append(bright(seat.says, MARKER_COLOURS[0] if seat.has_just_acted else "#e6f0ea"))
    elif seat.all_in:
        pills.append(bright("All in", "#ffb59e"))
    if seat.chips and not layout.has_room_for_chips(seat):
        pills.append(plain(f"{seat.chips:,}", chip=scene.rack.colour))
    pills += map(_marker_pill, markers)
    return pills


def _pill_width(pill: Pill, tall: float, pixels: int) -> float:
    if pill.is_round:
        return tall
    padding = 1.45 if pill.emblem or pill.chip or pill.is_open else 0.8
    return text_width(pill.text, pixels, bold=True) + tall * padding


def plate(layout: Layout, scene: Scene, seat: Seat, overlay: Overlay, ink: Ink = ON_FELT) -> list[tuple[QRectF, Pill]]:
    """The row of pills under a seat's cards, each with its place, shrunk if need be to fit."""
    layout = layout.at(seat.number)
    pills = _pills(layout, scene, seat, overlay, ink)
    row = layout.plate(seat.number)
    tall = row.height()
    gap = layout.em * 0.3
    widths = {pill: _pill_width(pill, tall, round(layout.em * 0.92)) for pill in pills}
    if row.width() < MOST_SHRUNK * sum(widths.values()):  # What a seat has just done matters more than its stack.
        pills = [pill for pill in pills if pill.emblem != "stack"]
    total = sum(widths[pill] for pill in pills) + gap * (len(pills) - 1)
    scale = min(row.width() / total, 1)
    left = row.center().x() - total * scale / 2
    placed = []
    for pill in pills:
        width = widths[pill]
        placed.append((QRectF(left, row.center().y() - tall * scale / 2, width * scale, tall * scale), pill))
        left += (width + gap) * scale
    return placed


def _shortened(name: str) -> str:
    return name if len(name) <= LONGEST_NAME_DRAWN else f"{name[: LONGEST_NAME_DRAWN - 1]}…"


def draw_pill(canvas: Canvas, rect: QRectF, pill: Pill) -> None:
    tall = rect.height()
    canvas.box(rect, tall / 2, pill.fill, pill.edge, max(tall / 18, 1), dashed=pill.is_open)
    centre = rect.center() if pill.is_round else QPointF(rect.left() + tall * 0.58, rect.center().y())
    if pill.chip:
        draw_row(canvas, centre, tall * 0.6, [Stack(pill.chip, 3)])
    elif pill.emblem:
        canvas.emblem(pill.emblem, centre, tall * 0.21, pill.colour)
    inset = tall * 0.65 if pill.chip or pill.emblem else 0
    pixels = tall * (0.62 if pill.is_round else 0.525)
    canvas.text(rect.adjusted(inset, 0, 0, 0), pill.text, pixels, pill.colour, bold=True)


def draw_cards(
    canvas: Canvas, layout: Layout, seat: Seat, overlay: Overlay, moving: Mapping[Where, Moving], progress: float
) -> None:
    """As `progress` runs from 0 to 1, the cards that play rise. Those that are being dealt are left out."""
    layout = layout.at(seat.number)
    if layout.places:
        margin = layout.em * 0.2
        mat = layout.hand(seat.number).adjusted(-margin, -margin, margin, margin)
        canvas.box(mat, layout.card_width * CORNER + margin, HAND_MAT)
    if seat.out:
        _draw_folded(canvas, layout, seat)
    picked = overlay.picked or frozenset()
    raised = picked if seat.playing is None else seat.playing
    shows_how_picks_went = overlay.picked is not None and seat.playing is not None
    rects = layout.spots(seat)
    first, second = layout.cards(seat.number, max(len(rects) + len(seat.gaps), 2))[:2]
    step = second.left() - first.left()
    for index, (spot, rect) in enumerate(zip(seat.spots, rects, strict=True)):
        is_last = index == len(rects) - 1
        if move := moving.get((seat.number, index)):
            if move.rect is None or move.is_dealt:
                continue
            rect = QRectF(move.rect)
        if spot.card in raised or spot.astray:
            rect.translate(0, -layout.card_height * LIFT * progress)
        canvas.card(rect, spot, covered=step < rect.width() and not is_last)
        if seat.playing is not None and spot.card not in raised:
            canvas.box(rect, layout.card_width * CORNER, canvas.ink.dim)
        if spot.astray or (spot.card and spot.card == seat.decider):
            _point_at(canvas, layout, rect, dashed=spot.astray)
        if spot.card in seat.new:
            _draw_tag(canvas, QPointF(rect.left() + rect.width() * 0.72, rect.top()), layout.em * 0.72, "New")
        visible = rect.width() if is_last else min(rect.width(), step)
        under = QPointF(rect.left() + visible / 2, layout.plate(seat.number).center().y())
        if spot.card and spot.card in overlay.offered:
            draw_key(canvas, under, layout.em, overlay, spot.card)
        elif shows_how_picks_went and (spot.card in picked or spot.card in raised):
            draw_pill(canvas, _disc(under, layout.em), _picked_sign(spot.card in picked, spot.card in raised))
    if seat.drew and seat.number != layout.own_seat:  # It lies on the backs of the cards, where it hides nothing.
        _draw_tag(canvas, layout.hand(seat.number).center(), layout.em, seat.drew)


def _draw_tag(canvas: Canvas, centre: QPointF, em: float, words: str) -> None:
    pill = Pill(words, DARK_TEXT, NEWS_FILL, DARK_TEXT)
    rect = QRectF(0, 0, _pill_width(pill, em * 1.75, round(em * 0.92)), em * 1.75)
    rect.moveCenter(centre)
    draw_pill(canvas, rect, pill)


def draw_dealt(canvas: Canvas, rect: QRectF, width: float) -> None:
    """A card in the air is face down. It is drawn at its final `width` and scaled, so one cached picture serves."""
    scale = rect.width() / width
    canvas.painter.save()
    canvas.painter.translate(rect.topLeft())
    canvas.painter.scale(scale, scale)
    canvas.card(QRectF(0, 0, width, rect.height() / scale), BACK)
    canvas.painter.restore()


def _draw_folded(canvas: Canvas, layout: Layout, seat: Seat) -> None:
    ink = canvas.ink
    if layout.places:
        canvas.text(layout.hand(seat.number), "Folded", layout.em * 0.95, ink.muted)
        return
    [card] = layout.cards(seat.number, 1)
    rect = card.adjusted(-layout.em * 1.6, layout.card_height * 0.35, layout.em * 1.6, 0)
    edge = ink.muted if ink.printed else QColor(255, 255, 255, 70)
    canvas.box(rect, layout.card_width * CORNER * 2, None, edge, dashed=True)
    canvas.text(rect, "Folded", layout.em * 0.95, ink.muted)


def _point_at(canvas: Canvas, layout: Layout, card: QRectF, dashed: bool) -> None:
    """Outline a card, and put a pointer over its index."""
    line = max(layout.card_width * 0.05, 2)
    canvas.box(card.adjusted(line / 3, 0, 0, 0), layout.card_width * CORNER, None, canvas.ink.mark, line, dashed)
    tip = QPointF(card.left() + card.width() * 0.31, card.top() - layout.em * 0.3)
    canvas.emblem("pointer", tip, layout.em * 0.3, canvas.ink.mark)


def _disc(centre: QPointF, em: float) -> QRectF:
    return QRectF(centre.x() - em * 0.875, centre.y() - em * 0.875, em * 1.75, em * 1.75)


def draw_key(canvas: Canvas, centre: QPointF, em: float, overlay: Overlay, card: Card) -> None:
    """Draw the digit that picks a card."""
    if not overlay.keyed:
        return
    digit = str(overlay.offered.index(card) + 1)
    if card in (overlay.picked or ()):
        pill = Pill(digit, DARK_TEXT, MARKER_COLOURS[0], DARK_TEXT, is_round=True)
    else:
        pill = Pill(digit, ON_FELT.text, ON_FELT.plate, DARK_TEXT, is_round=True)
    draw_pill(canvas, _disc(centre, em), pill)


def _picked_sign(picked: bool, plays: bool) -> Pill:
    """The disc under a card, which says whether the learner was right to pick it or missed it."""
    if not picked:
        state = Placed.MISSED
    elif plays:
        state = Placed.RIGHT
    else:
        state = Placed.WRONG
    return _marker_pill(Marker(0, "", state))._replace(text="", is_round=True)


def draw_captions(canvas: Canvas, layout: Layout, seat: Seat) -> None:
    ink = canvas.ink
    em = layout.at(seat.number).em
    for line, caption in enumerate(seat.captions):
        rect = layout.caption(seat.number, line)
        bold = caption.wins
        text = f"{caption.label}: {caption.text}" if caption.label else caption.text
        star_width = em * 1.2 if caption.wins else 0
        size = fitted(text, em * (1 if caption.current else 0.9), bold, rect.width() - star_width)
        width = text_width(text, size, bold)
        left = rect.center().x() - (width + star_width) / 2
        colour = ink.text if caption.current else ink.muted
        if caption.wins:
            colour = ink.highlight
            canvas.emblem("star", QPointF(left + em * 0.45, rect.center().y()), em * 0.38, colour)
        canvas.text(QRectF(left + star_width, rect.top(), width + 1, rect.height()), text, size, colour, bold)
