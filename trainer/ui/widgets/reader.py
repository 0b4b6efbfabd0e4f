"""Rich text that scrolls, is laid out once, and has links that the keyboard can follow."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QTextBrowser

from trainer.ui.widgets.controls import ENTER_KEYS


class Reader(QTextBrowser):
    def __init__(self, name: str, on_link: Callable[[str], object]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setOpenLinks(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().setDocumentMargin(0)
        self.anchorClicked.connect(lambda url: on_link(url.path()))

    def minimumSizeHint(self) -> QSize:
        return QSize(60, 40)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter goes on to the next hand, unless a link has been chosen with Tab."""
        if event.key() in ENTER_KEYS and not self.textCursor().hasSelection():
            event.ignore()
        else:
            super().keyPressEvent(event)
