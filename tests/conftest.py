import os

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real user's data."""
    monkeypatch.setenv("LOWBALL_TRAINER_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
