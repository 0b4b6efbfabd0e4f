"""Labels, buttons and pickers in the app's own style. Text is plain unless a caller says otherwise."""

import textwrap
from collections.abc import Callable, Iterable
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QFocusEvent, QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QLabel, QMenu, QPushButton, QScrollArea

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
TAB_REASONS = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
SHORTEST_LINE = 8
"""A button's words are never wrapped to fewer letters than this."""


class Label(QLabel):
    """Plain text that wraps. A long word never forces the window wider."""

    def __init__(self, text: str = "", role: str = "", wrap: bool = True) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setWordWrap(wrap)
        self.setProperty("role", role)

    def sizeHint(self) -> QSize:
        # Qt would lay the text out many times over to find a pleasing shape, which no layout here uses.
        return QSize(160, self.fontMetrics().height()) if self.wordWrap() else super().sizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(60, self.fontMetrics().height()) if self.wordWrap() else super().minimumSizeHint()

    def say(self, text: str) -> None:
        """Show this text, or take up no room if there is none."""
        self.setText(text)
        self.setVisible(bool(text))


class RichLabel(Label):
    """A label for the app's own HTML, whose links can be reached by keyboard."""

    def __init__(self, html: str = "", on_link: Callable[[str], object] | None = None) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setText(html)
        if on_link:
            self.linkActivated.connect(on_link, Qt.ConnectionType.QueuedConnection)
            flag = Qt.TextInteractionFlag
            self.setTextInteractionFlags(flag.LinksAccessibleByMouse | flag.LinksAccessibleByKeyboard)
            self.setFocusPolicy(Qt.FocusPolicy.TabFocus)


class Button(QPushButton):
    """A button whose words can wrap. Enter presses it when it has the focus, and a click does not move the focus."""

    def __init__(self, text: str, action: Callable[[], object] | None = None, role: str = "") -> None:
        super().__init__()
        self.words = ""
        self.set_words(text)
        self.setProperty("role", role)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAutoDefault(False)
        if action:
            self.clicked.connect(lambda: action())

    def set_words(self, words: str) -> None:
        if words != self.words:
            self.words = words
            self.setText(literal(words))

    def refuse(self, reason: str) -> None:
        """Disable the button for this reason, or enable it if there is none."""
        self.setEnabled(not reason)
        self.setToolTip(reason)
        self.setAccessibleDescription(reason)

    def wrap_to(self, width: int) -> None:
        """Break the words over as many lines as it takes to be no wider than this."""
        metrics = self.fontMetrics()
        widest_line = max(map(metrics.horizontalAdvance, self.text().split("\n")))
        padding = self.sizeHint().width() - widest_line
        room = width - padding
        needed = metrics.horizontalAdvance(self.words)
        lines = [self.words]
        if needed > room:
            letters = int(len(self.words) * 0.9 * room / needed)  # A tenth is kept spare, as letters differ in width.
            lines = textwrap.wrap(self.words, max(letters, SHORTEST_LINE))
        text = literal("\n".join(lines))
        if text != self.text():
            self.setText(text)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """A scroll area follows the focus only while Tab moves inside it, and not when Tab comes in."""
        super().focusInEvent(event)
        holder = self.parentWidget()
        while holder and not isinstance(holder, QScrollArea):
            holder = holder.parentWidget()
        if isinstance(holder, QScrollArea) and event.reason() in TAB_REASONS:
            holder.ensureWidgetVisible(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()


class Combo(QComboBox):
    def __init__(
        self,
        name: str,
        on_choice: Callable[[Any], object] | None,
        items: Iterable[tuple[str, Any]] = (),
        current: Any = None,
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setMaxVisibleItems(16)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.fill(items, current)
        if on_choice:
            self.activated.connect(lambda index: on_choice(self._values[index]))

    @property
    def value(self) -> Any:
        return self._values[self.currentIndex()]

    def fill(self, items: Iterable[tuple[str, Any]], current: Any) -> None:
        pairs = list(items)
        self._values = [value for _, value in pairs]
        self.clear()
        self.addItems([text for text, _ in pairs])
        self.choose(current)

    def choose(self, value: Any) -> None:
        self.setCurrentIndex(self._values.index(value) if value in self._values else 0)

    def minimumSizeHint(self) -> QSize:
        return QSize(80, super().minimumSizeHint().height())

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # Scrolling a page must not change the settings that pass under the pointer.


def check_box(text: str, checked: bool, on_toggle: Callable[[bool], object]) -> QCheckBox:
    box = QCheckBox(literal(text))
    box.setChecked(checked)
    box.clicked.connect(lambda: on_toggle(box.isChecked()))
    return box


def menu_button(text: str, fill: Callable[[QMenu], object]) -> Button:
    """A button whose menu is filled each time that it opens, and so costs nothing until then."""
    button = Button(text, role="menu")
    menu = QMenu(button)
    menu.setAccessibleName(text)

    def refill() -> None:
        menu.clear()
        for child in menu.children():
            if isinstance(child, QMenu):
                child.deleteLater()
        fill(menu)

    menu.aboutToShow.connect(refill)
    # The open menu swallows the event that would say that the pointer has left the button.
    menu.aboutToHide.connect(lambda: button.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False))
    button.setMenu(menu)
    return button


def add_item(menu: QMenu, text: str, action: Callable[[], object], checked: bool | None = None) -> QAction:
    item = menu.addAction(literal(text))
    item.setCheckable(checked is not None)
    item.setChecked(bool(checked))
    item.triggered.connect(lambda: action())
    return item


def literal(text: str) -> str:
    """The text with each ampersand doubled, which a button or a menu would otherwise take for a shortcut."""
    return text.replace("&", "&&")
