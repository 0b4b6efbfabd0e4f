"""One launch, ended once it has painted: `empty` a bare PySide6 window, `first` the first hand, `later` the home page.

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


def after_each_paint(kind, watch):
    paint = kind.paintEvent

    def watched(widget, event):
        paint(widget, event)
        watch(widget)

    kind.paintEvent = watched


def first():
    from trainer import cli

    open_window = cli.load_window()
    from trainer.ui.widgets.table import TableView

    def watch(table):
        if table.scene:
            painted()

    after_each_paint(TableView, watch)
    open_window([])


def later():
    from trainer import cli

    open_window = cli.load_window()
    from trainer.ui.screens.play.home.fan import FeltStrip

    done = set()

    def watch(strip):
        done.add(strip)
        strips = strip.window().findChildren(FeltStrip)
        if all(each in done or each.visibleRegion().isEmpty() for each in strips):
            painted()

    after_each_paint(FeltStrip, watch)
    open_window([])


if __name__ == "__main__":
    {"empty": empty, "first": first, "later": later}[sys.argv[1]]()
