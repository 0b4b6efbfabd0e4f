"""The files and folders that earlier releases kept in the data folder."""

import json
import re
import shutil
from contextlib import suppress
from itertools import count
from pathlib import Path

from trainer.storage import autosave
from trainer.storage.atomic import SCRATCH, move, replacing

CLASS_FILE = "class.json"
DRAFTS = "drafts"
"""The folder with a folder for each running copy of the app, which has a `set.draft`, an `evening.draft` or both."""
KEPT = "unread"
"""The start of the name of a damaged file that is kept."""


def number_backups(data: Path) -> None:
    """Version 1.1 gave its backups no number. They come before all that have one."""
    with suppress(OSError):  # A folder that cannot be written is reported by the database in it.
        for path in data.glob("backups/progress-????-??-??.db*"):
            move(path, path.with_name(path.name.replace("progress-", "progress-000000-")))


def remove_scratch_folders(data: Path) -> None:
    """Version 1.1 saved each file by way of a folder, which a kill left behind."""
    with suppress(OSError):
        for path in (*data.glob(f"{SCRATCH}*"), *data.glob(f"backups/{SCRATCH}*")):
            if path.is_dir():
                shutil.rmtree(path)


def has_group_files(data: Path) -> bool:
    return (data / CLASS_FILE).exists() or (data / DRAFTS).is_dir()


def drafts(data: Path, kind: str) -> list[Path]:
    """The drafts of sets or of evenings, the oldest first."""
    return sorted(data.glob(f"{DRAFTS}/*/{kind}.draft"), key=lambda path: path.stat().st_mtime)


def clear_away(data: Path, damaged: list[Path]) -> list[str]:
    """Remove the class and the drafts, once the database has them. Returns what to tell the user.

    The class's file goes last, since only it shows who was erased from the evenings.
    """
    news = []
    for path in drafts(data, "set"):  # A draft of a set reads as an autosave.
        autosave.take_in(data, path)
    for path in (*drafts(data, "evening"), data / CLASS_FILE):
        if path in damaged:
            names = (data / f"{KEPT}-{number}-{path.name}" for number in count(1))
            kept = next(name for name in names if not name.exists())
            move(path, kept)
            news.append(f"{path.name} was damaged. What could be read is in the class, and the file is kept as {kept}.")
        else:
            path.unlink(missing_ok=True)
    if (data / DRAFTS).is_dir():
        shutil.rmtree(data / DRAFTS)
    return news


def erase_name(data: Path, name: str) -> None:
    """Either quotation mark round the name may be the damaged byte, so only whole words are looked for."""
    written = re.escape(json.dumps(name).strip('"').encode())
    word = re.compile(rb'(?<=")%s(?!\w)|(?<!\w)%s(?=")' % (written, written), re.IGNORECASE)
    for path in (*data.glob(f"{KEPT}-*"), *data.glob(CLASS_FILE), *drafts(data, "evening")):
        text, found = word.subn(b"", path.read_bytes())
        if found:
            with replacing(path) as scratch:
                scratch.write_bytes(text)
