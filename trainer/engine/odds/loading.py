"""NumPy is imported when odds are first wanted, and on a thread of its own, so that the window does not wait."""

import os
from collections.abc import Generator
from functools import cache
from importlib import import_module
from threading import Thread

PAUSE_SECONDS = 0.001


@cache
def _importer() -> Thread:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Nothing here multiplies matrices, and threads cost memory.
    thread = Thread(target=import_module, args=("numpy",), name="import-numpy")
    thread.start()
    return thread


def load_numpy() -> Generator[None, None, None]:
    """Pause until NumPy is loaded. After that, the modules of `arrays` are quick to import."""
    thread = _importer()
    while thread.is_alive():
        thread.join(PAUSE_SECONDS)
        yield
