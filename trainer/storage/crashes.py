"""A log of errors that were not meant to happen."""

import traceback
from datetime import datetime

from trainer import __version__
from trainer.storage.atomic import move
from trainer.storage.folders import data_folder

MAX_BYTES = 1_000_000


def log_crash(error: BaseException) -> str:
    """Write the traceback down, and return what to tell the user."""
    message = f"Something unexpected went wrong ({type(error).__name__}: {error})."
    path = data_folder() / "errors.log"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > MAX_BYTES:
            move(path, path.with_suffix(".old.log"))
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(f"{datetime.now():%Y-%m-%d %H:%M:%S}, version {__version__}\n")
            traceback.print_exception(error, file=log)
    except OSError as failure:
        return f"{message} The log could not be written: {failure.strerror}."
    return f"{message} The details are in {path}."
