"""One window of a presentation: the table, with words beside it as large as will fit."""

from bisect import bisect_left
from collections.abc import Callable, Mapping

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QCloseEvent, QColor, QKeyEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent, QTextDocument
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from trainer.quiz.model.scene import Scene
from trainer.ui.drawing.canvas import font
from trainer.ui.preferences import Preferences
from trainer.ui.screens.group.presenting.scoreboard import Scoreboard, rows_for
from trainer.ui.theme import DARK
from trainer.ui.widgets.boxes import Flow, column, row
from trainer.ui.widgets.controls import Button
from trainer.ui.widgets.table import TableView

FOOTER_SHARES = {1: 1 / 15, 2: 1 / 9}
"""The footer's share of the window's height, by the rows of teams."""


class Words(QLabel):
    """Rich text at the largest size that fits, up to a share of the window's height."""

    def __init__(self, share: float) -> None:
        super().__init__()
        self._share = share
        self._document = QTextDocument(self)
        self._html = ""
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    @property
    def plain(self) -> str:
        return self._document.toPlainText().replace("\N{WORD JOINER}", "")

    def show_html(self, html: str) -> None:
        if html == self._html and self.isHidden() == (not html):
            return
        self._html = html
        self._document.setHtml(html)
        self.setAccessibleName(self.plain)
        self.setVisible(bool(html))
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        self._document.setTextWidth(self.width())

        def overflows(size: int) -> bool:
            self._document.setDefaultFont(font(size, False))
            return self._document.size().height() > self.height() or self._document.idealWidth() > self.width() + 1

        sizes = range(9, max(round(self.window().height() * self._share), 9) + 1)
        if overflows(sizes[-1]):
            overflows(sizes[max(bisect_left(sizes, True, key=overflows) - 1, 0)])
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._document.drawContents(painter, QRectF(self.rect()))


class QrCode(QLabel):
    """The room's QR code, as large as fits, with every module a whole number of pixels."""

    def __init__(self) -> None:
        super().__init__()
        self.code: QPixmap | None = None
        self.setAccessibleName("QR code for the room's address")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.code:
            side = max(round(min(self.width(), self.height()) * 0.92) // self.code.width(), 1) * self.code.width()
            with QPainter(self) as painter:
                painter.drawPixmap((self.width() - side) // 2, (self.height() - side) // 2, side, side, self.code)


class Wall(QWidget):
    key_pressed = Signal(object)
    closed = Signal()

    def __init__(
        self, parent: QWidget, preferences: Preferences, title: str, controls: Mapping[str, Callable[[], object]]
    ) -> None:
        """The room's window is given no controls when the leader has one of their own."""
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle(title)
        self.setAccessibleName(title)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.table = TableView(preferences, DARK, em_share=1 / 32)
        self.words = Words(1 / 27)
        self.secrets = Words(1 / 36)
        self.footer = Scoreboard()
        self.secrets.hide()
        self._footer_share = FOOTER_SHARES[1]
        self.buttons = {words: Button(words, action, "wall") for words, action in controls.items()}
        self._controls = Flow(*self.buttons.values(), spacing=2)
        self._side = column(self.words, self.secrets, self._controls, spacing=8)
        self._side.setStretch(0, 1)
        self._side.setStretch(1, 1)
        self.qr_code = QrCode()
        self._body = row(self.qr_code, self.table, self._side, spacing=10)
        for index, share in enumerate((30, 67, 33)):
            self._body.setStretch(index, share)
        layout = column(self._body, self.footer, spacing=6, margin=8)
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def make_room_for(self, teams: int) -> None:
        self._footer_share = FOOTER_SHARES[rows_for(teams)]
        self.footer.setFixedHeight(int(self.height() * self._footer_share))

    def show_slide(self, scene: Scene | None, html: str, secrets: str = "", qr_code: QPixmap | None = None) -> None:
        self.table.setVisible(scene is not None)
        if scene != self.table.scene:
            self.table.show_scene(scene, lift=True)
        self.qr_code.code = qr_code
        self.qr_code.setVisible(qr_code is not None)
        margin = 0 if scene or qr_code else self.width() // 8
        self._side.setContentsMargins(6 + margin, 10 + margin // 3, 4 + margin, 0)
        self.words.show_html(html)
        self.secrets.show_html(secrets)
        self._controls.setVisible(bool(html))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.footer.setFixedHeight(int(self.height() * self._footer_share))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(DARK.window))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat():
            self.key_pressed.emit(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()
