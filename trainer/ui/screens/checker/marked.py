"""A pasted text as it was written, with each run of cards marked by its seat."""

from functools import partial

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetrics,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QTextCharFormat,
    QTextCursor,
)
from PySide6.QtWidgets import QMenu

from trainer.formats.pastes.proposal import COMMON, Proposal, place_name
from trainer.ui.keyboard import typed
from trainer.ui.preferences import Preferences
from trainer.ui.widgets.controls import ENTER_KEYS, add_item
from trainer.ui.widgets.reader import Reader
from trainer.ui.widgets.speech import announce

KEYS = (
    "Click cards to drop them or bring them back, and their tag to change the seat. "
    "Or choose them with the arrow keys, and press Space or a seat's number."
)
LINE_HEIGHT_PERCENT = 145
MARGINS = 40
"""The pixels of the width that the frame, the margins and a scroll bar take."""
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}


class MarkedText(Reader):
    """One stop for Tab, with the arrow keys moving between the runs."""

    changed = Signal(object)
    """The proposal as it would be after a click or a key."""

    def __init__(self, preferences: Preferences) -> None:
        super().__init__("The pasted text", self._clicked)
        self._preferences = preferences
        self._proposal: Proposal | None = None
        self._spans: list[range] = []
        """Where each run lies in the document, with its tag."""
        self._marked_width = 0
        self.current = 0
        self.setProperty("role", "pasted")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.LinksAccessibleByMouse)
        self.document().setDocumentMargin(8)
        self.document().setUndoRedoEnabled(False)
        self.document().documentLayout().documentSizeChanged.connect(self.updateGeometry)

    def sizeHint(self) -> QSize:
        return QSize(260, round(self.document().size().height()) + 2 * self.frameWidth() + 2)

    def show_proposal(self, proposal: Proposal) -> None:
        self._proposal = proposal
        self._marked_width = self.width()
        scrolled = self.verticalScrollBar().value()
        self.document().clear()
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        block = cursor.blockFormat()
        block.setLineHeight(LINE_HEIGHT_PERCENT, block.LineHeightTypes.ProportionalHeight.value)
        cursor.setBlockFormat(block)
        self._spans = []
        written = 0
        for index, run in enumerate(proposal.runs):
            cursor.insertText(proposal.text[written : run.start], QTextCharFormat())
            start = cursor.position()
            self._mark(cursor, index, proposal.text[run.start : run.end], proposal.place_of(index))
            self._spans.append(range(start, cursor.position()))
            written = run.end
        cursor.insertText(proposal.text[written:].rstrip(), QTextCharFormat())
        cursor.endEditBlock()
        self.verticalScrollBar().setValue(scrolled)

    def go_to(self, run: int) -> None:
        """Make this run the one that the keys act on, bring it into view, and say it."""
        if self._proposal and self._spans:
            self.current = run % len(self._spans)
            span = self._spans[self.current]
            first = self.cursorRect(self._cursor_at(span.start))
            last = self.cursorRect(self._cursor_at(span.stop))
            height = self.viewport().height()
            if first.top() < 0 or last.bottom() > height:
                bar = self.verticalScrollBar()
                bar.setValue(bar.value() + first.top() - height // 3)
            self.viewport().update()
            announce(self, self._proposal.spoken(self.current))

    def _rect_of(self, position: int) -> QRect:
        """The rectangle of one character of the document, which is empty at the end of a line."""
        before = self.cursorRect(self._cursor_at(position))
        after = self.cursorRect(self._cursor_at(position + 1))
        return before.united(after) if before.top() == after.top() else QRect()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        proposal = self._proposal
        key = Qt.Key(event.key())
        sign = typed(event)
        is_chord = event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier)
        if not proposal or not proposal.runs or is_chord or key in (*ENTER_KEYS, Qt.Key.Key_Escape):
            event.ignore()
        elif key in _STEPS:
            self.go_to(self.current + _STEPS[key])
        elif key in (Qt.Key.Key_Space, Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            if not event.isAutoRepeat():
                self._change(proposal.toggled(self.current))
        elif sign in tuple("123456789"):
            self._change(proposal.moved(self.current, min(int(sign), len(proposal.entry.seats) + 1)))
        elif sign == "c":
            self._change(proposal.moved(self.current, COMMON))
        elif sign == "s" or key == Qt.Key.Key_Menu:
            self._offer_places(proposal)
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._proposal and self.width() != self._marked_width:
            self.show_proposal(self._proposal)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._spans or not self.hasFocus():
            return
        lines: dict[int, QRect] = {}
        for rect in filter(QRect.isValid, map(self._rect_of, self._spans[self.current])):
            lines[rect.top()] = lines.get(rect.top(), rect).united(rect)
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(self._preferences.theme.focus), 3))
            for rect in lines.values():
                painter.drawRoundedRect(rect.adjusted(0, -2, -1, 2), 4, 4)

    def _cursor_at(self, position: int) -> QTextCursor:
        cursor = QTextCursor(self.document())
        cursor.setPosition(position)
        return cursor

    def _mark(self, cursor: QTextCursor, index: int, written: str, place: int | None) -> None:
        """A seated run is bold after a solid tag, and a dropped one is struck through."""
        theme = self._preferences.theme
        tag = _link(f"place/{index}")
        cards = _link(f"toggle/{index}")
        if place is None:
            tag.setBackground(QColor(theme.line))
            cards.setForeground(QColor(theme.muted))
            cards.setFontStrikeOut(True)
        else:
            tag.setBackground(QColor(theme.accent))
            tag.setForeground(QColor(theme.on_accent))
            tag.setFontWeight(QFont.Weight.Bold)
            cards.setBackground(QColor(theme.wash))
            cards.setFontWeight(QFont.Weight.Bold)
        label = f" {place_name(place)} ▾ "
        bold = self.font()
        bold.setBold(True)
        fits_a_line = QFontMetrics(bold).horizontalAdvance(f"{label} {written} ") < self.width() - MARGINS
        # Without the two marks, Hebrew or Arabic around the run would put its last suit before its first card.
        cursor.insertText("\N{LEFT-TO-RIGHT MARK}", tag)
        cursor.insertText(_in_one_piece(label), tag)
        cursor.insertText(_in_one_piece(f" {written} ") if fits_a_line else f" {written} ", cards)
        cursor.insertText("\N{LEFT-TO-RIGHT MARK}", cards)

    def _clicked(self, address: str) -> None:
        assert self._proposal
        action, run = address.split("/")
        self.current = int(run)
        if action == "toggle":
            self._change(self._proposal.toggled(self.current))
        else:
            self._offer_places(self._proposal)

    def _offer_places(self, proposal: Proposal) -> None:
        menu = QMenu(self)
        menu.setAccessibleName("Seats")
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        now = proposal.place_of(self.current)
        names = dict(enumerate(proposal.entry.names.given, 1))
        for place in proposal.places_for(self.current):
            words = "A new seat" if place > len(names) else place_name(place)
            if names.get(place) not in (None, "", words):
                words = f"{words}: {names[place]}"
            add_item(menu, words, partial(self._change, proposal.moved(self.current, place)), place == now)
        if now is not None:
            add_item(menu, "Drop these cards", partial(self._change, proposal.toggled(self.current)))
        self.viewport().update()
        corner = self._rect_of(self._spans[self.current].start).bottomLeft()
        menu.popup(self.viewport().mapToGlobal(corner))

    def _change(self, proposal: Proposal) -> None:
        self.changed.emit(proposal)
        self.go_to(self.current)


def _in_one_piece(words: str) -> str:
    """The same words, with no place for a line to break."""
    return words.replace(" ", "\N{NO-BREAK SPACE}").replace("-", "-\N{WORD JOINER}")


def _link(address: str) -> QTextCharFormat:
    link = QTextCharFormat()
    link.setAnchor(True)
    link.setAnchorHref(address)
    return link
