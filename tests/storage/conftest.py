import os

import pytest


@pytest.fixture
def path(tmp_path):
    return tmp_path / "a folder #1%" / "progress.db"


@pytest.fixture
def posix():
    if os.name != "posix":
        pytest.skip("it needs POSIX signals, file limits or permissions")
