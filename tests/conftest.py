import atexit
import os
import platform
import shutil
from importlib import import_module
from importlib.metadata import distribution
from tempfile import TemporaryDirectory
from unittest.mock import Mock

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if os.name == "nt" and "QT_QPA_FONTDIR" not in os.environ:
    # There, offscreen Qt finds no fonts by itself. It is given the one that the layouts are tested with on Linux.
    FONTS = TemporaryDirectory(ignore_cleanup_errors=True)
    atexit.register(FONTS.cleanup)
    for font in distribution("matplotlib").files:
        if font.name in ("DejaVuSans.ttf", "DejaVuSans-Bold.ttf"):
            shutil.copy(font.locate(), FONTS.name)
    os.environ["QT_QPA_FONTDIR"] = FONTS.name
if os.name == "nt":  # Under Wine these two calls end the process. Python has a fallback for each.
    vars(import_module("_winapi")).pop("CopyFile2", None)
    platform._wmi_query = Mock(side_effect=OSError)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real user's data."""
    monkeypatch.setenv("LOWBALL_TRAINER_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def any_free_port(monkeypatch):
    """No test's room asks for a fixed port, which another test or a real room may hold."""
    monkeypatch.setattr("trainer.web.room.USUAL_PORT", 0)
