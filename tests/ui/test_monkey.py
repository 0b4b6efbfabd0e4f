"""Any exception or Qt warning fails these. MONKEY_STEPS and MONKEY_SEED set a longer run."""

import os
from random import Random

from PySide6.QtWidgets import QApplication

from tests.ui.monkey import Monkey


def test_a_monkey_raises_no_exception_and_no_warning(launch):
    app = launch(practising=False, motion=True)
    monkey = Monkey(app.window, Random(os.environ.get("MONKEY_SEED", "1")), int(os.environ.get("MONKEY_STEPS", 1_200)))
    monkey.run()
    QApplication.clipboard().clear()
    assert {type(screen).__name__ for screen in app.window.screens.made.values()} <= monkey.visited
    assert len(app.window.screens.made) == 7
