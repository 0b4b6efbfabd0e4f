"""The table: it paints a scene, and reports what is clicked."""

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from trainer.quiz.model.scene import Scene
from trainer.quiz.model.search import Search
from trainer.study.sitting.overlay import Overlay, Placed
from trainer.ui.drawing.bets import can_be_counted
from trainer.ui.drawing.canvas import ON_FELT, Canvas
from trainer.ui.drawing.cards import CardStyle
from trainer.ui.drawing.layout import Layout, around_table, seats_around
from trainer.ui.drawing.seats import draw_cards, plate
from trainer.ui.drawing.table import Motion, draw_felt, draw_scene, lying_at_seats, lying_in_the_middle
from trainer.ui.drawing.travel import EASE, dealt_since, is_pushed
from trainer.ui.preferences import Preferences
from trainer.ui.theme import Theme

MOTION_MS = 200
LINE_UP_MS = 800
PUSH_MS = 700
EACH_CARD_MS = 45
LONGEST_DEAL_MS = 900

# As shares of a line-up's time.
ARRIVED = 0.4  # Its cards have reached their rows.
MOVES_AGAIN = 0.55  # The misread ones set off for their true places.

_OWN_PICKS = (Placed.CHOSEN, Placed.RIGHT, Placed.TIED, Placed.ALONE, Placed.WRONG)


class Hotspot(QAbstractButton):
    """A seat or a card, for the mouse, the Tab key and screen readers. The table paints what is under it."""

    def __init__(self, table: QWidget) -> None:
        super().__init__(table)
        self.pressed_at: QPointF | None = None
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.hide()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.pressed_at = self.mapToParent(event.position())
        super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.pressed_at = None
        if event.key() == Qt.Key.Key_Space:
            super().keyPressEvent(event)
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        hovered = self.underMouse() and self.cursor().shape() is Qt.CursorShape.PointingHandCursor
        if self.hasFocus() or hovered:
            with QPainter(self) as painter:
                edge = ON_FELT.highlight if self.hasFocus() else QColor(255, 255, 255, 110)
                canvas = Canvas(painter, ON_FELT, CardStyle())
                canvas.box(QRectF(self.rect()).adjusted(1, 1, -1, -1), 10, None, edge, 2)


class TableView(QWidget):
    seat_clicked = Signal(int, object)
    """The seat, and the index of the part whose marker was hit, if one was."""
    card_clicked = Signal(int)
    arranged = Signal()

    def __init__(self, preferences: Preferences, theme: Theme | None = None, em_share: float = 1 / 42) -> None:
        """`theme` overrides the app's. Text grows to `em_share` of the height, as far as the seats have room."""
        super().__init__()
        self._preferences = preferences
        self._theme = theme
        self._em_share = em_share
        self.scene: Scene | None = None
        self.overlay = Overlay()
        self.style_override: CardStyle | None = None
        self.placing: Layout | None = None
        self._motion = Motion()
        self._felts: dict[bool, QPixmap] = {}
        """The empty table, by whether it is for heads-up play."""
        self._felts_made_for: tuple[Theme, QSize, float] | None = None
        self.seats = [self._new_seat(number) for number in range(1, 9)]
        self.cards = [self._new_card(index) for index in range(7)]
        self._animation = QVariantAnimation(self)
        self._animation.setStartValue(0.0)
        self._animation.setEndValue(1.0)
        self._animation.valueChanged.connect(self._moved)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName("Table")
        preferences.changed.connect(self._arrange)

    def minimumSizeHint(self) -> QSize:
        return QSize(320, 200)

    def show_scene(
        self, scene: Scene | None, overlay: Overlay | None = None, lift: bool = False, travel: bool = False
    ) -> None:
        """With `lift` the cards that play rise, and with `travel` cards and chips come from where they were."""
        self._animation.stop()
        moving = (lift or travel) and self._preferences.settings.motion and self.isVisible()
        before = self.scene
        was = self.placing
        self.scene = scene
        self.overlay = overlay or Overlay()
        self._motion = Motion()
        self._arrange()
        if moving and self.placing:
            same_seats = was and len(was.cells) == len(self.placing.cells)
            line_up_comes_or_goes = was and bool(was.grid) != bool(self.placing.grid)
            self._motion = Motion(
                before=before if travel else None,
                progress=0,
                was=was if same_seats and line_up_comes_or_goes else None,
                put_right=0,
                time=0,
            )
            self._animation.setDuration(self._time_for(self._motion.before))
            self._animation.start()

    def _time_for(self, before: Scene | None) -> int:
        """How long the change to the present scene takes, in milliseconds."""
        assert self.scene
        if self.scene.line_up:
            return LINE_UP_MS
        if not before or len(before.seats) != len(self.scene.seats):
            return MOTION_MS
        if self.scene.own_seat and is_pushed(before, self.scene):
            return PUSH_MS
        return min(MOTION_MS + EACH_CARD_MS * len(dealt_since(before, self.scene)), LONGEST_DEAL_MS)

    @property
    def moving_for(self) -> int:
        """The milliseconds until everything on the table is at rest."""
        is_moving = self._animation.state() is QVariantAnimation.State.Running
        return self._animation.duration() - self._animation.currentTime() if is_moving else 0

    def can_count(self, scene: Scene) -> bool:
        """Whether the table is large enough for the bets of this scene to be counted by eye."""
        return can_be_counted(scene, seats_around(scene, QSizeF(self.size()), self._em, scene.line_up is not None))

    def warm(self, scene: Scene) -> Search[None]:
        """Cache a coming scene's felt and cards, at their usual size and at the size that they have by a line-up."""
        self._felt_picture(scene)
        scrap = QPixmap(1, 1)
        scrap.setDevicePixelRatio(self.devicePixelRatioF())
        for lined_up in (False, True):
            placing = seats_around(scene, QSizeF(self.size()), self._em, lined_up)
            for seat in scene.seats:
                yield
                with QPainter(scrap) as painter:
                    draw_cards(self._canvas(painter), placing, seat, Overlay(), moving={}, progress=0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._motion = self._motion._replace(was=None)
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._felt_picture(self.scene))
            if self.scene and self.placing:
                draw_scene(self._canvas(painter), self.scene, self.placing, self.overlay, self._motion)

    def _canvas(self, painter: QPainter) -> Canvas:
        return Canvas(painter, ON_FELT, self.style_override or self._preferences.card_style)

    @property
    def _em(self) -> float:
        return max(self._preferences.em, self.height() * self._em_share)

    def _felt_picture(self, scene: Scene | None) -> QPixmap:
        theme = self._theme or self._preferences.theme
        ratio = self.devicePixelRatioF()
        look = (theme, self.size(), ratio)
        if self._felts_made_for != look:
            self._felts_made_for = look
            self._felts = {}
        is_heads_up = not scene or len(scene.seats) <= 2
        if is_heads_up not in self._felts:
            picture = QPixmap(self.size() * ratio)
            picture.setDevicePixelRatio(ratio)
            picture.fill(QColor(theme.window))
            with QPainter(picture) as painter:
                draw_felt(painter, QSizeF(self.size()), theme, is_heads_up)
            self._felts[is_heads_up] = picture
        return self._felts[is_heads_up]

    def _moved(self, time: float) -> None:
        """`time` runs from 0 to 1 over the animation."""
        arrived = time / ARRIVED if self.placing and self.placing.grid else time
        put_right = (time - MOVES_AGAIN) / (1 - MOVES_AGAIN)
        self._motion = self._motion._replace(
            progress=EASE.valueForProgress(arrived), put_right=EASE.valueForProgress(put_right), time=arrived
        )
        self.update()

    def _arrange(self) -> None:
        scene = self.scene
        self.placing = around_table(scene, QSizeF(self.size()), self._em) if scene else None
        self.setAccessibleName(f"Table. {scene.describe_middle()}" if scene else "Table")
        if scene and self.placing:
            self._arrange_seats(scene, self.placing)
            self._arrange_cards(scene, self.placing)
        else:
            for hotspot in (*self.seats, *self.cards):
                hotspot.hide()
        self.arranged.emit()
        self.update()

    def _arrange_seats(self, scene: Scene, placing: Layout) -> None:
        while len(self.seats) < len(scene.seats):
            self.seats.append(self._new_seat(len(self.seats) + 1))
            self.setTabOrder(self.seats[-2], self.seats[-1])
        for hotspot, seat, cell in zip(self.seats, scene.seats, placing.cells, strict=False):
            name = seat.describe(seat.number == scene.button)
            for marker in self.overlay.markers.get(seat.number, ()):
                if marker.state in _OWN_PICKS:
                    name += f" Your pick: {marker.label}."
            _place(hotspot, cell.adjusted(-6, 0, 6, 0), name, clickable=self.overlay.seats_live and not seat.out)
        for spare in self.seats[len(scene.seats) :]:
            spare.hide()

    def _arrange_cards(self, scene: Scene, placing: Layout) -> None:
        offered = self.overlay.offered
        while len(self.cards) < len(offered):
            self.cards.append(self._new_card(len(self.cards)))
        lying = (lying_at_seats(scene, placing) | lying_in_the_middle(scene, placing)) if offered else {}
        for index, card in enumerate(offered):
            name = f"Card {index + 1}, {card.name}"
            if card in (self.overlay.picked or ()):
                name += ", picked"
            room_to_rise = lying[card].height() * 0.14
            _place(self.cards[index], lying[card].adjusted(-3, -room_to_rise, 3, 3), name, clickable=True)
            self.cards[index].raise_()
        for spare in self.cards[len(offered) :]:
            spare.hide()

    def marker_rects(self, number: int) -> dict[int, QRectF]:
        """Where each of a seat's clickable markers lies, by the index of its part."""
        assert self.scene and self.placing
        pills = plate(self.placing, self.scene, self.scene.seats[number - 1], self.overlay)
        return {pill.part: rect for rect, pill in pills if pill.part is not None}

    def _new_seat(self, number: int) -> Hotspot:
        seat = Hotspot(self)
        seat.clicked.connect(lambda: self._seat_clicked(number))
        return seat

    def _new_card(self, index: int) -> Hotspot:
        card = Hotspot(self)
        card.clicked.connect(lambda: self.card_clicked.emit(index))
        return card

    def _seat_clicked(self, number: int) -> None:
        if self.scene and number <= len(self.scene.seats):
            point = self.seats[number - 1].pressed_at
            markers = self.marker_rects(number)
            hit = (part for part, rect in markers.items() if point and rect.adjusted(-2, -5, 2, 5).contains(point))
            self.seat_clicked.emit(number, next(hit, None))


def _place(hotspot: Hotspot, rect: QRectF, name: str, clickable: bool) -> None:
    hotspot.setGeometry(rect.toAlignedRect())
    hotspot.setAccessibleName(name)
    hotspot.setCursor(Qt.CursorShape.PointingHandCursor if clickable else Qt.CursorShape.ArrowCursor)
    hotspot.show()
