"""One launch, ended at its first paint: `empty` for a bare PySide6 window, `app` for the welcome or Continue.

It prints its peak memory, and imports nothing of the tests, so that only the launch is measured.
"""

import os
import sys


def painted():
    with open("/proc/self/status") as status:  # noqa: PTH123
        print(next(line.split()[1] for line in status if line.startswith("VmHWM")), flush=True)
    os._exit(0)


def empty():
    from PySide6.QtWidgets import QApplication, QWidget

    class Empty(QWidget):
        def paintEvent(self, event):
            painted()

    app = QApplication([])
    window = Empty()
    window.resize(1280, 720)
    window.show()
    app.exec()


def trainer():
    from trainer import cli

    open_window = cli.load_window()
    from trainer.ui.screens.play.home.fan import FeltPicture

    paint = FeltPicture.paintEvent

    def watched(picture, event):
        paint(picture, event)
        painted()

    FeltPicture.paintEvent = watched
    open_window([])


if __name__ == "__main__":
    empty() if sys.argv[1] == "empty" else trainer()
