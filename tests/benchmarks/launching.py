"""One launch, ended at its first paint: `empty` for a bare PySide6 window, `app` for the first hand.

It prints its peak memory, and imports nothing of the tests, so that only the launch is measured.
"""

import os
import sys


def painted():
    import resource

    print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, flush=True)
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
    from trainer.ui.widgets.table import TableView

    paint = TableView.paintEvent

    def watched(table, event):
        paint(table, event)
        if table.scene:
            painted()

    TableView.paintEvent = watched
    sys.argv[1:] = []
    cli.main()


if __name__ == "__main__":
    empty() if sys.argv[1] == "empty" else trainer()
