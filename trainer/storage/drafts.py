"""Where unsaved work waits: a folder for each running copy of the app, locked for as long as that copy lives."""

import os
import shutil
import sys
import weakref
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal

from trainer.engine.errors import Refused
from trainer.storage.atomic import move, replacing

DraftKind = Literal["set", "evening"]
PARTS: tuple[DraftKind, ...] = ("set", "evening")


def _lock(descriptor: int) -> None:
    """The system lifts it however the process ends, so a lock is never stale."""
    if sys.platform == "win32":
        import msvcrt

        try:
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        except OSError as error:  # Its number for a lock that is held varies, and Wine gives none.
            raise BlockingIOError from error
    else:
        import fcntl

        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


@contextmanager
def _refusing(failure: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refused(f"{failure}: {error.strerror or error}") from None


class DraftFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._unlock: weakref.finalize[[int], DraftFolder] | None = None

    @classmethod
    def new(cls, drafts: Path) -> "DraftFolder":
        """It is not on the disk until something is written."""
        return cls(drafts / os.urandom(8).hex())

    def file(self, part: DraftKind) -> Path:
        return self.path / f"{part}.draft"

    @property
    def parts(self) -> list[DraftKind]:
        with _refusing("its folder cannot be read"):
            return [part for part in PARTS if self.file(part).exists()]

    def claim(self) -> bool:
        """False if another copy has it."""
        if not self._unlock:
            descriptor = os.open(self.path / "lock", os.O_RDWR | os.O_CREAT, 0o666)
            self._unlock = weakref.finalize(self, os.close, descriptor)
            try:
                _lock(descriptor)
            except BlockingIOError:
                self.release()
            except OSError:
                self.release()
                raise
        return bool(self._unlock)

    def release(self) -> None:
        if self._unlock:
            self._unlock()
            self._unlock = None

    def _make(self) -> None:
        with _refusing("its folder could not be made"):
            if not self.path.is_dir():
                self.release()
                self.path.mkdir(parents=True)
            if not self.claim():
                raise Refused("another copy of the trainer has its folder")

    def write(self, part: DraftKind, lines: Sequence[bytes]) -> None:
        self._make()
        with replacing(self.file(part)) as scratch:
            scratch.write_bytes(b"".join(lines))

    def read(self, part: DraftKind, head_only: bool = False) -> list[bytes]:
        with _refusing("it cannot be read"), self.file(part).open("rb") as file:
            return [file.readline()] if head_only else file.readlines()

    def take(self, part: DraftKind, other: "DraftFolder") -> None:
        """In one step, so that a kill finds it in one folder or the other."""
        self._make()
        with _refusing("it could not be moved"):
            move(other.file(part), self.file(part))
        other.tidy()

    def remove(self, *parts: DraftKind) -> None:
        with _refusing("it could not be removed"):
            for part in parts:
                if self.file(part).exists():
                    self.file(part).unlink()
        self.tidy()

    def tidy(self) -> None:
        """An empty folder goes, so that a launch with no drafts has nothing to look into."""
        if not self.parts:
            self.release()
            shutil.rmtree(self.path, ignore_errors=True)
            with suppress(OSError):
                self.path.parent.rmdir()


def claim_abandoned(drafts: Path) -> tuple[list[DraftFolder], list[str]]:
    """The folders with work that no running copy holds, the newest first, and why any other could not be seen."""
    found, faults = [], []
    try:
        paths = [path for path in drafts.iterdir() if path.is_dir()] if drafts.is_dir() else []
    except OSError as error:
        return [], [f"The drafts in {drafts} cannot be read: {error.strerror}."]
    for folder in map(DraftFolder, paths):
        try:
            if folder.claim():
                folder.tidy()
                if times := [folder.file(part).stat().st_mtime for part in folder.parts]:
                    found.append((max(times), folder))
        except FileNotFoundError:  # The copy that had it has just removed it.
            continue
        except OSError as error:
            faults.append(f"The draft in {folder.path} cannot be opened: {error.strerror}.")
    return [folder for _, folder in sorted(found, key=lambda pair: -pair[0])], faults
