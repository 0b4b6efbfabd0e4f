"""The learner's moves, as buttons on the felt under their cards."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from trainer.study.rounds.turns import FOLD, RAISE, STAY, Way
from trainer.ui.drawing.canvas import ON_FELT, Canvas, text_width
from trainer.ui.drawing.cards import PAPER, CardStyle
from trainer.ui.drawing.seats import DARK_TEXT, MARKER_COLOURS
from trainer.ui.widgets.controls import Button
from trainer.ui.widgets.table import TableView

RING = 3
"""The room round a button for the ring that shows the focus, in pixels."""
FILLS = {FOLD: "#f3c9bf", STAY: PAPER, RAISE: MARKER_COLOURS[0]}
SPANS = {FOLD: (0, 0.24), STAY: (0.24, 0.6), RAISE: (0.6, 1)}
ALONE = (0.2, 0.8)
"""Where each button begins and ends, as shares of the bar's width."""


class MoveButton(Button):
    def __init__(self, table: QWidget) -> None:
        super().__init__("")
        self.setParent(table)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.way = Way(STAY, "", "")
        self.hide()

    def offer(self, way: Way) -> None:
        self.way = way
        self.set_words(way.words)
        self.setAccessibleName(way.words)
        self.setAccessibleDescription(f"Key: {way.key}")
        self.update()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore the second click of two, which would make the next move unseen."""

    def paintEvent(self, event: QPaintEvent) -> None:
        """A move that has to be confirmed is drawn dark, so that it does not invite a click."""
        way = self.way
        fill = QColor(ON_FELT.plate if way.caution else FILLS[way.place])
        colour = ON_FELT.muted if way.caution else DARK_TEXT
        whole = QRectF(self.rect())
        face = whole.adjusted(RING, RING, -RING, -RING)
        tall = face.height()
        key_pixels = round(tall * 0.34)
        key = face.adjusted(tall * 0.16, tall * 0.23, 0, -tall * 0.23)
        key.setWidth(text_width(way.key, key_pixels, bold=True) + tall * 0.24)
        words = QRectF(face)
        words.setLeft(key.right())
        with QPainter(self) as painter:
            canvas = Canvas(painter, ON_FELT, CardStyle())
            if self.hasFocus():
                canvas.box(whole.adjusted(1, 1, -1, -1), tall * 0.3, DARK_TEXT, "#ffffff", 2)
            canvas.box(face, tall * 0.24, fill.darker(112) if self.underMouse() else fill, colour)
            canvas.box(key, tall * 0.14, None, colour)
            canvas.text(key, way.key, key_pixels, colour, bold=True)
            canvas.text(words.adjusted(3, 0, -4, 0), way.words, tall * 0.4, colour, bold=True)


class MoveBar(QWidget):
    """Three places, of which each always holds the same sort of move. A place with no legal move stays empty."""

    chosen = Signal(int)

    def __init__(self, table: TableView) -> None:
        super().__init__(table)
        self._table = table
        self._ways: tuple[Way, ...] = ()
        self.buttons = {place: MoveButton(self) for place in (FOLD, STAY, RAISE)}
        for place, button in self.buttons.items():
            button.clicked.connect(partial(self._choose, place))
        self.setAccessibleName("Your move")
        self.hide()
        table.arranged.connect(self._arrange)

    def offer(self, ways: tuple[Way, ...]) -> None:
        self._ways = ways
        for way in ways:
            self.buttons[way.place].offer(way)
        for place, button in self.buttons.items():
            button.setVisible(any(way.place == place for way in ways))
        self.setVisible(bool(ways))
        self._arrange()

    def _choose(self, place: int, _checked: bool = False) -> None:
        self.chosen.emit(place)

    def _arrange(self) -> None:
        placing = self._table.placing
        if not (self._ways and placing and placing.own_seat):
            return
        self.setGeometry(placing.moves.toAlignedRect())
        for place, button in self.buttons.items():
            start, end = ALONE if len(self._ways) == 1 else SPANS[place]
            button.setGeometry(round(start * self.width()), 0, round((end - start) * self.width()), self.height())
        self.raise_()
