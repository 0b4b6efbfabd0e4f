"""Saving a file whole or not at all."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from trainer.engine.errors import Refused

SCRATCH = ".saving-"
ABANDONED_SECONDS = 3_600
PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)
"""The seconds to wait after each try at moving a file that another program holds."""


class NotSaved(Refused):
    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"the file {path.name} could not be saved: {cause}")
        self.cause = cause


def move(source: Path, target: Path) -> None:
    """Move a file over any other, in one step. On Windows a virus scanner can hold either file for a moment."""
    for pause in PAUSES:
        try:
            source.replace(target)
            return
        except PermissionError:
            time.sleep(pause)
    source.replace(target)


@contextmanager
def scratch_beside(path: Path) -> Iterator[Path]:
    """An unused name in the same folder. Whatever has the name when the block ends is removed."""
    sweep(path.parent)
    stem = f"{SCRATCH}{os.getpid()}-{os.urandom(4).hex()}-"
    try:
        yield path.with_name(stem + path.name[-40:])
    finally:
        for each in path.parent.glob(f"{stem}*"):  # With SQLite's side files.
            discard(each)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A scratch path that takes the place of `path`, in one step, if the block finishes."""
    path = path.resolve()
    try:
        with scratch_beside(path) as scratch:
            scratch.touch()
            yield scratch
            with scratch.open("rb+") as file:
                _to_the_disk(file.fileno())
            if path.exists():
                scratch.chmod(path.stat().st_mode)
            move(scratch, path)
    except OSError as error:
        raise NotSaved(path, error.strerror or str(error)) from None
    with suppress(OSError):  # This makes the new name outlive a power cut. Windows has no such call.
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            _to_the_disk(folder)
        finally:
            os.close(folder)


def _to_the_disk(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # There, that stops at the drive's cache.
        import fcntl

        with suppress(OSError):  # A network share may have no more to offer.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def sweep(folder: Path) -> None:
    """Remove the scratch files that a killed app left."""
    for scratch in folder.glob(f"{SCRATCH}*"):
        with suppress(OSError):
            if _owner_is_gone(scratch) or time.time() - scratch.stat().st_mtime > ABANDONED_SECONDS:
                discard(scratch)


def discard(scratch: Path) -> None:
    with suppress(OSError):
        scratch.unlink()


def _owner_is_gone(scratch: Path) -> bool:
    owner = scratch.name.split("-")[1]
    if os.name != "posix" or not owner.isdecimal():
        return False
    try:
        os.kill(int(owner), 0)  # Signal 0 only asks whether the process exists.
    except (ProcessLookupError, OverflowError):
        return True
    return False
