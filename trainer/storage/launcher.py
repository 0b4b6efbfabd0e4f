"""The trainer's entry in a Linux desktop's menu, which is also where Wayland looks for a window's name and icon."""

import re
import sys
from pathlib import Path

from platformdirs import user_data_path

from trainer import NAME, PROGRAM
from trainer.resources import ASSETS
from trainer.storage.atomic import NotSaved, replacing


def _argument(word: str) -> str:
    """The specification quotes it, and then escapes the whole value again."""
    quoted = re.sub(r'["`$\\]', r"\\\g<0>", word)
    return '"' + quoted.replace("\\", "\\\\").replace("%", "%%") + '"'


def add_launcher() -> Path:
    command = [sys.executable] if getattr(sys, "frozen", False) else [sys.executable, "-m", "trainer"]
    fields = {
        "Type": "Application",
        "Name": NAME,
        "Exec": f"{' '.join(map(_argument, command))} %F",
        "Icon": ASSETS / "icon.svg",
        "Categories": "Game;CardGame;",
    }
    path = user_data_path() / "applications" / f"{PROGRAM}.desktop"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise NotSaved(path, error.strerror or str(error)) from None
    with replacing(path) as scratch:
        scratch.write_text("[Desktop Entry]\n" + "".join(f"{k}={v}\n" for k, v in fields.items()), encoding="utf-8")
    return path
