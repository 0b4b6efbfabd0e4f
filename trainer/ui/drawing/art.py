"""Our own vector artwork, in any colour."""

from functools import cache

from PySide6.QtCore import QByteArray, QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from trainer.resources import ASSETS


@cache
def sheet(name: str, colour: str, printed: bool = False) -> QSvgRenderer:
    """The SVG file of this name in one colour. In print its red suits and its gilding are left hollow."""
    source = (ASSETS / f"{name}.svg").read_text(encoding="utf-8")
    source = source.replace("redFill", "#fff" if printed else colour).replace("currentColor", colour)
    source = source.replace("gilding", "#fff" if printed else "#f3dfa8")
    return QSvgRenderer(QByteArray(source.encode()))


def icon(name: str, size: int, colour: str, lit_colour: str) -> QIcon:
    made = QIcon()
    for state, shade in ((QIcon.State.Off, colour), (QIcon.State.On, lit_colour)):
        pixmap = QPixmap(size, size)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            sheet("icons", shade).render(painter, name, QRectF(pixmap.rect()))
        made.addPixmap(pixmap, QIcon.Mode.Normal, state)
    return made
