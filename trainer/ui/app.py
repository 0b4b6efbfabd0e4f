"""Starting the app, and what happens when something goes wrong in it."""

import gc
import os
import signal
import sys
from collections.abc import Sequence
from pathlib import Path
from random import Random
from types import TracebackType

from PySide6.QtCore import QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from trainer import __version__
from trainer.engine.errors import Refused
from trainer.resources import ASSETS
from trainer.storage.database import Database
from trainer.storage.folders import data_folder
from trainer.storage.store import Store
from trainer.study.coach import Coach
from trainer.ui.preferences import Preferences
from trainer.ui.screens.screen import Services
from trainer.ui.window import Window

NAME = "Lowball Trainer"
BACKUP_AFTER_MS = 5_000
NO_WINDOW = (
    "no window can be opened. Either there is no display, or Qt's system libraries are missing: the README "
    "lists them. The judge and deal commands work without a window."
)


def make_services(app: QApplication, folder: Path, rng: Random) -> Services:
    database = Database(folder / "progress.db")
    preferences = Preferences(app, folder / "settings.json")
    store = Store(database, preferences.settings.learner)
    return Services(preferences, Coach(store, rng), store)


def _application() -> QApplication:
    chosen = os.environ.get("QT_QPA_PLATFORM")
    arguments = [sys.argv[0], "-style", "fusion"]
    if sys.platform == "linux" and not chosen:
        # With nothing left to fall back on, Qt aborts the process. Offscreen at least lets us say why.
        platforms = ["wayland"] * ("WAYLAND_DISPLAY" in os.environ) + ["xcb"] * ("DISPLAY" in os.environ)
        arguments += ["-platform", ";".join([*platforms, "offscreen"])]
    app = QApplication(arguments)
    if app.platformName() == "offscreen" and not chosen:
        raise Refused(NO_WINDOW)
    app.setApplicationName(NAME)
    app.setApplicationVersion(__version__)
    app.setWindowIcon(QIcon(str(ASSETS / "icon.svg")))
    return app


def report_errors_in(window: Window) -> None:
    """Qt prints an exception in a slot and carries on, so without this the user would never know."""

    def report(kind: type[BaseException], error: BaseException, traceback: TracebackType | None) -> None:
        from trainer.storage.crashes import log_crash

        window.notice.tell(f"{log_crash(error)} The answers that you have given are safe.")

    sys.excepthook = report


def open_window(files: Sequence[Path]) -> int:
    app = _application()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's loop would otherwise sit on Ctrl+C.
    services = make_services(app, data_folder(), Random())
    database = services.store.database
    window = Window(services, files)
    report_errors_in(window)
    window.show()
    gc.freeze()
    gc.enable()
    QTimer.singleShot(BACKUP_AFTER_MS, lambda: database.back_up_daily(services.coach.now()))
    status = app.exec()
    database.back_up_daily(services.coach.now())
    database.close()
    return status
