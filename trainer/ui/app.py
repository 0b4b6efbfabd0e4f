"""Starting the app, and what happens when something goes wrong in it."""

import gc
import os
import signal
import sys
from collections.abc import Sequence
from pathlib import Path
from random import Random
from types import TracebackType

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from trainer import NAME, PROGRAM, __version__
from trainer.engine.errors import Refused
from trainer.resources import ASSETS
from trainer.storage.folders import data_folder
from trainer.storage.progress.database import Database
from trainer.storage.store import Store
from trainer.study.coach import Coach
from trainer.ui.preferences import Preferences
from trainer.ui.screens.screen import Services
from trainer.ui.window import Window

BACKUP_AFTER_MS = 5_000
NO_WINDOW = (
    "no window can be opened. Either there is no display, or Qt's system libraries are missing: the README "
    "lists them. The commands, such as judge, work without a window."
)


class Application(QApplication):
    file_opened = Signal(Path)
    """On macOS a file that is double-clicked, or dropped on the Dock, comes as an event and not as an argument."""

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.file_opened.emit(Path(event.file()))
        return super().event(event)


def make_services(app: QApplication, folder: Path, rng: Random) -> Services:
    app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)  # macOS would skip every button.
    database = Database(folder / "progress.db")
    preferences = Preferences(app, folder / "settings.json")
    store = Store(database, preferences.settings.learner)
    return Services(preferences, Coach(store, rng), store)


def _application() -> Application:
    chosen = os.environ.get("QT_QPA_PLATFORM")
    arguments = [sys.argv[0], "-style", "fusion"]
    if sys.platform == "linux" and not chosen:
        # With nothing left to fall back on, Qt aborts the process. Offscreen at least lets us say why.
        displays = {"wayland": "WAYLAND_DISPLAY", "xcb": "DISPLAY"}
        platforms = [platform for platform, variable in displays.items() if variable in os.environ]
        arguments += ["-platform", ";".join([*platforms, "offscreen"])]
    app = Application(arguments)
    if app.platformName() == "offscreen" and not chosen:
        raise Refused(NO_WINDOW)
    app.setApplicationName(NAME)
    app.setDesktopFileName(PROGRAM)  # Wayland finds the name and the icon by it.
    app.setApplicationVersion(__version__)
    app.setWindowIcon(QIcon(str(ASSETS / "icon.svg")))
    return app


def report_errors_in(window: Window) -> None:
    """Qt prints an exception in a slot and carries on, so without this the user would never know."""

    def report(kind: type[BaseException], error: BaseException, traceback: TracebackType | None) -> None:
        from trainer.storage.crashes import log_crash

        window.notice.tell(f"{log_crash(error)} The answers that you have given are safe.")

    sys.excepthook = report


def leave_when_told(app: QApplication, database: Database) -> None:
    """On a signal or a logout nobody is there to answer a dialog, so this ends the loop without closing windows."""

    def leave(*_: object) -> None:
        QTimer.singleShot(0, lambda: app.exit(0))  # A signal can come in the middle of anything.

    def log_out(_: object) -> None:
        database.flush()  # The system may end the process as soon as this returns.
        leave()

    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):  # Windows has no SIGHUP.
            signal.signal(getattr(signal, name), leave)
    app.commitDataRequest.connect(log_out)


def open_window(files: Sequence[Path]) -> int:
    app = _application()
    services = make_services(app, data_folder(), Random())
    database = services.store.database
    leave_when_told(app, database)
    window = Window(services, files)
    report_errors_in(window)
    app.file_opened.connect(window.open_soon)
    window.show()
    gc.freeze()
    gc.enable()
    QTimer.singleShot(BACKUP_AFTER_MS, lambda: database.back_up_daily(services.coach.now()))
    status = app.exec()
    database.back_up_daily(services.coach.now())
    database.close()
    if news := database.take_news():  # The window has gone. A failure that lasts is shown at the next launch.
        print(news, file=sys.stderr)
    return status
