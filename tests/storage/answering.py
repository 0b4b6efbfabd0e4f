"""Answers for the storage tests, and a process that gives them: `python -m tests.storage.answering FILE COUNT`."""

import json
import os
import sys
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from tests.support import finish_background_work, question, tempted
from trainer.quiz.dealing.dealer import Deal
from trainer.quiz.grading.verdict import grade
from trainer.quiz.kinds import right_answer
from trainer.storage.progress.database import Database
from trainer.storage.store import Store
from trainer.study.progress.attempt import Attempt, Result

NOW = datetime(2026, 3, 1, 12, tzinfo=UTC)
NOBODY = 65534


def attempt(right=True, seconds=2.0, note="", at=NOW):
    seats = ("As 2h 3d 4c 9c", "2s 3h 4d 6c Tc")
    asked = question("badeucey", "showdown", *seats, note=note, house={"draw-odd-chip": "five-card"})
    answer = right_answer(asked) if right else tempted(asked, "ace-trap")
    return Attempt.of(Result(Deal(asked), grade(asked, answer), seconds), "practice", at)


def stored(store):
    return sum(tally.answers for tally in store.tallies())


@contextmanager
def running(path, learner=1):
    """One launch."""
    with closing(Database(path)) as database:
        yield Store(database, learner)


def give(store, count, note="", **how):
    one = attempt(note=note, **how)
    for _ in range(count):
        store.append(one)
    store.database.flush()


def daily(store, now=NOW):
    store.database.back_up_daily(now)
    finish_background_work(store.database)


def filled(path, count, backed_up_on=None, note=""):
    with running(path) as store:
        give(store, count, note)
        if backed_up_on:
            daily(store, backed_up_on)


def count_in(path):
    with running(path) as store:
        return stored(store)


def notes(store):
    """Of each learner's answers, in the order of the log, by the learner's name."""
    query = "SELECT question FROM answers WHERE learner = ? ORDER BY place, uid"
    return {
        name: [json.loads(line).get("note", "") for (line,) in store.database.read(query, learner)]
        for learner, name in store.learners().items()
    }


def files_holding(folder, text):
    return [each.name for each in folder.rglob("*") if each.is_file() and text.encode() in each.read_bytes()]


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
        resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, resource.RLIM_INFINITY))
    for number in range(1, count + 1):
        store.append(one)
        if hardship:
            print(number, stored(store), len(store.database.at_risk), store.database.trouble, flush=True)
        else:
            print(number, flush=True)  # Like feedback, it does not wait for the commit.
    if hardship == "full":
        resource.setrlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    store.database.close()


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]), *sys.argv[3:])
