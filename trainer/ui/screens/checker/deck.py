"""The whole deck, to click cards from."""

from collections.abc import Collection

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from trainer.engine.cards import ACE, SUITS, Card
from trainer.ui.drawing.art import sheet
from trainer.ui.drawing.canvas import ON_FELT, Canvas
from trainer.ui.drawing.cards import PAPER, SUIT_COLOURS
from trainer.ui.preferences import Preferences
from trainer.ui.widgets.controls import ENTER_KEYS

RANKS = (ACE, *range(2, ACE))
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -13, Qt.Key.Key_Down: 13}


class Tile(QAbstractButton):
    def __init__(self, deck: QWidget, card: Card, preferences: Preferences) -> None:
        super().__init__(deck)
        self.card = card
        self._preferences = preferences
        self.used = False
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*ENTER_KEYS, Qt.Key.Key_Space):
            self.click()
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._preferences.theme
        style = self._preferences.card_style
        rect = QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5)
        size = min(rect.height() * 0.62, rect.width() * 0.44)
        with QPainter(self) as painter:
            edge, line = (theme.focus, 3) if self.hasFocus() else (theme.edge, 1)
            Canvas(painter, ON_FELT, style).box(rect, 5, None if self.used else QColor(PAPER), edge, line, self.used)
            art = sheet("cards", theme.muted if self.used else SUIT_COLOURS[style.colours][self.card.suit])
            painter.setOpacity(0.35 if self.used else 1)
            top = rect.center().y() - size / 2
            art.render(
                painter, f"rank-{self.card.rank}", QRectF(rect.center().x() - size * 0.86, top, size * 0.74, size)
            )
            art.render(
                painter, f"suit-{self.card.suit}", QRectF(rect.center().x(), top + size * 0.05, size * 0.9, size * 0.9)
            )


class Deck(QWidget):
    """One stop for Tab, with the arrow keys moving inside it."""

    picked = Signal(object)

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self.tiles = [Tile(self, Card(rank, suit), preferences) for suit in reversed(SUITS) for rank in RANKS]
        for tile in self.tiles:
            tile.clicked.connect(lambda _=False, card=tile.card: self.picked.emit(card))
        self._make_tab_stop(self.tiles[0])
        self.show_used(())

    def show_used(self, used: Collection[Card]) -> None:
        for tile in self.tiles:
            tile.used = tile.card in used
            tile.setAccessibleName(tile.card.name + (", in use" if tile.used else ""))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(260, round(min(self._preferences.em, 17) * 9.5))

    minimumSizeHint = sizeHint

    def resizeEvent(self, event: QResizeEvent) -> None:
        width = self.width() / len(RANKS)
        height = self.height() / len(SUITS)
        for index, tile in enumerate(self.tiles):
            line, place = divmod(index, len(RANKS))
            tile.setGeometry(QRectF(place * width, line * height, width, height).toRect())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index = next((index for index, tile in enumerate(self.tiles) if tile.hasFocus()), None)
        if index is None or event.key() not in _STEPS:
            event.ignore()
            return
        tile = self.tiles[(index + _STEPS[Qt.Key(event.key())]) % len(self.tiles)]
        tile.setFocus()
        self._make_tab_stop(tile)

    def _make_tab_stop(self, chosen: Tile) -> None:
        for tile in self.tiles:
            tile.setFocusPolicy(Qt.FocusPolicy.TabFocus if tile is chosen else Qt.FocusPolicy.NoFocus)
