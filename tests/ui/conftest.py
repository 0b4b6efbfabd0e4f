import os
from functools import partial
from random import Random

import pytest

from tests.ui.driver import Driver, settle
from trainer.engine.house import HOUSE_RULES
from trainer.ui.app import make_services
from trainer.ui.window import Window

PATIENCE_MS = 900_000 if os.name == "nt" else 60_000
"""Windows Python is also run under emulation, at a fortieth of the speed."""


@pytest.fixture
def launch(qtbot, qapp, home):
    """Opens a window, as often as a test likes, on one data folder. Unless told not to, it goes on to Quiz me."""
    drivers = []
    qtbot.waitUntil = partial(qtbot.waitUntil, timeout=PATIENCE_MS)

    def open_window(*files, practising=True, **settings):
        qapp.setStyle("Fusion")
        services = make_services(qapp, home, Random(len(drivers)))
        if isinstance(settings.get("house"), list):  # Rules named by id take their other value.
            settings["house"] = {rule: HOUSE_RULES[rule].other.id for rule in settings["house"]}
        services.preferences.set(**{"motion": False} | settings)
        window = Window(services, files)
        window.resize(1280, 720)
        window.show()
        drivers.append(driver := Driver(qtbot, window, services))
        driver.activate()
        if practising and not files:
            window.table.visit.quiz()
        if practising:
            driver.wait()
        return driver

    yield open_window
    for driver in drivers:
        driver.window.table.visit.clear_the_table()
        driver.window.deleteLater()
        driver.services.preferences.deleteLater()
        driver.services.store.database.close()
    settle()


@pytest.fixture
def app(launch):
    return launch()
