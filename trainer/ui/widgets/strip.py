"""A hand as a compact picture, for lessons, lists and chats."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from trainer.quiz.model.scene import Scene
from trainer.ui.drawing.canvas import ON_FELT, Canvas, font
from trainer.ui.drawing.layout import in_rows
from trainer.ui.drawing.table import draw_scene
from trainer.ui.preferences import Preferences

CARD_EMS = 3.6


class HandStrip(QLabel):
    def __init__(self, preferences: Preferences, scene: Scene) -> None:
        super().__init__()
        self._preferences = preferences
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.show_scene(scene)

    def show_scene(self, scene: Scene) -> None:
        self.scene = scene
        self.setAccessibleName(scene.describe())
        self.updateGeometry()
        self.update()

    def heightForWidth(self, width: int) -> int:
        em = self._preferences.em
        return _height(self.scene, width, em)

    def sizeHint(self) -> QSize:
        return QSize(400, self.heightForWidth(400))

    def minimumSizeHint(self) -> QSize:
        return QSize(120, 40)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            _draw(painter, self._preferences, self.scene, self.width(), self._preferences.em)


def _height(scene: Scene, width: float, em: float) -> int:
    _, height = in_rows(scene, width, em, em * CARD_EMS)
    return round(height)


def _draw(painter: QPainter, preferences: Preferences, scene: Scene, width: float, em: float) -> None:
    layout, height = in_rows(scene, width, em, em * CARD_EMS)
    canvas = Canvas(painter, ON_FELT, preferences.card_style)
    canvas.box(QRectF(0, 0, width, height), 10, preferences.theme.flat_felt)
    draw_scene(canvas, scene, layout)


def picture(preferences: Preferences, scene: Scene, caption: str) -> QImage:
    """The scene with a caption under it, large enough to read on a phone."""
    width = 1100
    em = 24
    wrap = int(Qt.TextFlag.TextWordWrap)
    top = _height(scene, width, em)
    words = QFontMetrics(font(em, bold=True)).boundingRect(QRect(em, top, width - 2 * em, 0), wrap, caption)
    image = QImage(width, words.bottom() + em, QImage.Format.Format_RGB32)
    image.fill(preferences.theme.flat_felt)
    with QPainter(image) as painter:
        _draw(painter, preferences, scene, width, em)
        painter.setFont(font(em, bold=True))
        painter.setPen(QColor(ON_FELT.text))
        painter.drawText(words.adjusted(0, 0, em, 0), wrap, caption)
    return image
