"""Saving a file whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from trainer.engine.errors import Refused


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A scratch path that takes this one's place, in one step, if the block finishes."""
    import tempfile  # It is slow to import, and a launch saves nothing.

    path = path.resolve()
    try:
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".saving-") as folder:
            scratch = Path(folder, path.name)
            yield scratch
            with scratch.open("rb+") as file:
                os.fsync(file.fileno())
            if path.exists():
                scratch.chmod(path.stat().st_mode)
            scratch.replace(path)
    except OSError as error:
        raise Refused(f"{path.name} could not be saved: {error.strerror or error}") from None
