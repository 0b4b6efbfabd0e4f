"""Answers for the storage tests, and a process that gives them: `python -m tests.storage.answering FILE COUNT`."""

import os
import sys
from datetime import UTC, datetime
from pathlib import Path

from tests.support import question, tempted
from trainer.quiz.dealer import Deal
from trainer.quiz.grading import grade, right_answer
from trainer.storage.database import Database
from trainer.storage.store import Store
from trainer.study.attempt import Attempt, Result

NOW = datetime(2026, 3, 1, 12, tzinfo=UTC)
NOBODY = 65534


def attempt(right=True, seconds=2.0, note="", at=NOW):
    seats = ("As 2h 3d 4c 9c", "2s 3h 4d 6c Tc")
    asked = question("badeucey", "showdown", *seats, note=note, house={"draw-odd-chip": "five-card"})
    answer = right_answer(asked) if right else tempted(asked, "ace-trap")
    return Attempt(Result(Deal(asked), grade(asked, answer), seconds), "practice", at)


def stored(store):
    return sum(tally.answers for tally in store.tallies())


def main(path, count, hardship=""):
    one = attempt(note="x" * 500)
    if hardship == "unprivileged":
        os.chdir(path.parent)
        if not os.geteuid():  # Root may write anywhere.
            os.setuid(NOBODY)
    store = Store(Database(path))
    if hardship == "full":
        import resource
        import signal

        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, resource.RLIM_INFINITY))
    for number in range(1, count + 1):
        store.append(one)
        print(number, store.database.unsaved, stored(store), store.database.trouble, flush=True)
    if hardship == "full":
        resource.setrlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    store.database.close()


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]), *sys.argv[3:])
