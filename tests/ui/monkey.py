"""A seeded monkey: keys, clicks, resizes and changes of screen, in whichever window is on top."""

from PySide6.QtCore import QEventLoop, QPoint, Qt, QTimer
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog

from trainer.ui.jobs import Job
from trainer.ui.screens.catalogue import SCREENS
from trainer.ui.screens.group.presenting.wall import Wall

Key, Modifier = Qt.Key, Qt.KeyboardModifier
KEYS = [
    *"1122334567890+-*/.cgktrb?AKdhsjpmnw ",
    *[Key.Key_Return] * 10,
    *(Key.Key_Tab, Key.Key_Tab, Key.Key_Backtab, Key.Key_Escape, Key.Key_Backspace, Key.Key_Delete, Key.Key_F5),
    *(Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down, Key.Key_Down, Key.Key_PageUp, Key.Key_PageDown),
]


class Monkey:
    """It runs off a timer, so that it keeps going inside dialogs and menus."""

    def __init__(self, window, rng, steps):
        self.window, self.rng, self.left = window, rng, steps
        self.visited = set()
        self._loop = QEventLoop()

    def run(self):
        QTimer.singleShot(0, self._step)
        self._loop.exec()

    def _step(self):
        top = QApplication.activePopupWidget() or QApplication.activeModalWidget()
        if self.left <= 0 and not top and not self._is_working():
            self._loop.quit()
            return
        QTimer.singleShot(1, self._step)
        self.left -= 1
        if self.left < 0 or isinstance(top, QFileDialog | QPrintDialog):  # It must not wander the disk, or print.
            top.close() if top else None
            return
        if not self.window.isVisible():
            self.window.show()
        top = top or next((wall for wall in self.window.findChildren(Wall) if wall.isVisible()), self.window)
        self.visited |= {type(top).__name__, type(self.window.current).__name__}
        self._act(top)

    def _is_working(self):
        """A job that is under way may yet open a dialog, and somebody must be there to close it."""
        return any(job._work for job in self.window.findChildren(Job))

    def _act(self, top):
        rng, luck = self.rng, self.rng.random()
        focus = top.focusWidget() if top.focusWidget() and top.focusWidget().isVisible() else top
        if luck < 0.55:
            QTest.keyClick(focus, rng.choice(KEYS))
        elif luck < 0.57:
            QTest.keyClick(focus, rng.choice("cvzklsp0=-"), Modifier.ControlModifier)
        elif luck < 0.78 and (
            buttons := [b for b in top.findChildren(QAbstractButton) if b.isVisible() and b.window() is top]
        ):
            QTest.mouseClick(rng.choice(buttons), Qt.MouseButton.LeftButton)
        elif luck < 0.97:
            point = QPoint(rng.randrange(max(top.width(), 1)), rng.randrange(max(top.height(), 1)))
            target = top.childAt(point) or top
            QTest.mouseClick(target, Qt.MouseButton.LeftButton, pos=target.mapFrom(top, point))
        elif luck < 0.98:
            self.window.resize(rng.randint(800, 1600), rng.randint(520, 1000))
        elif top is self.window:
            QTest.mouseClick(self.window.rail.buttons[rng.choice(list(SCREENS))], Qt.MouseButton.LeftButton)
