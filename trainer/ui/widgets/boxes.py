"""Ways to arrange widgets that hold up at any window size and text zoom."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QRect, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QProgressBar,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from trainer.ui.widgets.controls import Button, Label

PAGE_KEYS: dict[int, int] = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}
"""Which way each key scrolls."""
ROOMY_EMS = 27
"""The height under which a screen leaves out what it can spare."""
Item = QWidget | QLayout | None
"""None stands for stretch."""


def _fill(layout: QBoxLayout, items: Iterable[Item], spacing: int, margin: int) -> None:
    layout.setSpacing(spacing)
    layout.setContentsMargins(margin, margin, margin, margin)
    for item in items:
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)


def column(*items: Item, spacing: int = 10, margin: int = 0) -> QVBoxLayout:
    layout = QVBoxLayout()
    _fill(layout, items, spacing, margin)
    return layout


def row(*items: Item, spacing: int = 8, margin: int = 0) -> QHBoxLayout:
    layout = QHBoxLayout()
    _fill(layout, items, spacing, margin)
    return layout


def holding(layout: QLayout, role: str = "") -> QFrame:
    """A widget that holds the layout. The style sheet gives it the look of its `role`."""
    frame = QFrame()
    frame.setProperty("role", role)
    frame.setLayout(layout)
    return frame


def box(*items: Item, spacing: int = 8, role: str = "box") -> QFrame:
    return holding(column(*items, spacing=spacing, margin=16), role)


def meter(value: int, most: int, name: str, height: int) -> QProgressBar:
    """A slim bar with no figure on it. `name` is for screen readers."""
    bar = QProgressBar()
    bar.setRange(0, most)
    bar.setValue(min(value, most))
    bar.setTextVisible(False)
    bar.setFixedHeight(height)
    bar.setAccessibleName(name)
    return bar


def offer(title: str, text: str, *controls: QWidget) -> QFrame:
    """One of several things to do, with its controls at the foot."""
    return box(Label(title, "heading"), Label(text), None, *controls)


def scroll_by_pages(area: QAbstractScrollArea, pages: int) -> None:
    bar = area.verticalScrollBar()
    bar.setValue(bar.value() + pages * bar.pageStep())


class Flow(QWidget):
    """Widgets in a row that wraps. With a `tile` width in ems they are equal tiles that fill each row."""

    def __init__(self, *widgets: QWidget, spacing: int = 6, tile: float = 0) -> None:
        super().__init__()
        self._widgets: list[QWidget] = []
        self._spacing = spacing
        self._tile = tile
        self._heights: dict[int, int] = {}
        """The height at each width that has been asked about. Qt asks about the same few over and over."""
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        for widget in widgets:
            self.add(widget)

    def add(self, widget: QWidget) -> None:
        widget.setParent(self)
        if self.isVisible():
            widget.show()
        self._widgets.append(widget)
        self._heights.clear()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.StyleChange, QEvent.Type.Show):
            self._heights.clear()
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize, QEvent.Type.Show):
            for widget in self._widgets:
                if isinstance(widget, Button) and self.isVisible() and not widget.isHidden():
                    widget.wrap_to(self.width())
            for widget, rect in self._places(self.width()):
                widget.setGeometry(rect)
            if event.type() is not QEvent.Type.Resize:  # Qt sends no request for changes made while hidden.
                self.updateGeometry()
        return super().event(event)

    def heightForWidth(self, width: int) -> int:
        if width not in self._heights:
            self._heights[width] = max((rect.bottom() + 1 for _, rect in self._places(width)), default=0)
        return self._heights[width]

    def sizeHint(self) -> QSize:
        return QSize(200, self.heightForWidth(max(self.width(), 200)))

    def _lines(self, width: int) -> list[list[tuple[QWidget, QSize]]]:
        """The widgets that show, each with its size, broken into lines no wider than this."""
        shown = [widget for widget in self._widgets if widget.isVisibleTo(self)]
        lines: list[list[tuple[QWidget, QSize]]] = []
        room_left = 0
        for widget in shown:
            wide = self._tile_width(width, len(shown)) if self._tile else min(widget.sizeHint().width(), width)
            tall = widget.heightForWidth(wide) if widget.hasHeightForWidth() else widget.sizeHint().height()
            if not lines or wide > room_left:
                lines.append([])
                room_left = width
            lines[-1].append((widget, QSize(wide, tall)))
            room_left -= wide + self._spacing
        return lines

    def _tile_width(self, width: int, tiles: int) -> int:
        most_in_a_line = max(int(width / (self._tile * self.fontInfo().pixelSize())), 1)
        columns = min(most_in_a_line, tiles)
        return (width + self._spacing) // columns - self._spacing

    def _places(self, width: int) -> list[tuple[QWidget, QRect]]:
        places = []
        top = 0
        for line in self._lines(width):
            left = 0
            tallest = max(size.height() for _, size in line)
            for widget, size in line:
                tall = tallest if self._tile else size.height()
                places.append((widget, QRect(left, top + (tallest - tall) // 2, size.width(), tall)))
                left += size.width() + self._spacing
            top += tallest + self._spacing
        return places


class Sheaf(QWidget):
    """Pages that show one at a time. Unlike a stacked layout, a turn does not lay out the widgets around it again."""

    def __init__(self, *pages: QWidget) -> None:
        super().__init__()
        self._pages = pages
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        for page in pages:
            page.setParent(self)
            page.hide()

    def turn_to(self, wanted: QWidget) -> None:
        for page in self._pages:
            page.setVisible(page is wanted)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for page in self._pages:
            page.setGeometry(self.rect())


class Page(QScrollArea):
    """A column that scrolls, centred and no wider than reads well."""

    def __init__(self, name: str, widest: float = 0, margin: int = 20) -> None:
        """`widest` is in ems."""
        super().__init__()
        self._widest = widest
        self._margin = margin
        self.setAccessibleName(name)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setAccessibleName(f"Scroll {name}")

    def fill(self, *items: Item, spacing: int = 14, keep_place: bool = False) -> None:
        place = self.verticalScrollBar().value()
        if old := self.widget():
            had_focus = old.isAncestorOf(self.window().focusWidget())
            if had_focus:
                self.setFocus()
            # The click that asked for new contents may still be running inside the old.
            self.takeWidget()
            old.setParent(self)
            old.hide()
            old.deleteLater()
        body = holding(column(*items, None, spacing=spacing))
        body.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setWidget(body)
        body.setAutoFillBackground(False)
        self._centre()
        self.verticalScrollBar().setValue(place if keep_place else 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._centre()
        super().resizeEvent(event)

    def _centre(self) -> None:
        if body := self.widget():
            spare = self.width() - self._widest * self.fontInfo().pixelSize() if self._widest else 0
            side = max(self._margin, round(spare / 2))
            body.setContentsMargins(side, self._margin, side, self._margin)
