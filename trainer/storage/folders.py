"""Where a user's data is kept."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    chosen = os.environ.get("LOWBALL_TRAINER_HOME")
    return Path(chosen) if chosen else user_data_path("lowball-trainer", appauthor=False)
