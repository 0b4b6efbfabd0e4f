"""A class for the storage tests, and a process that pastes into one: `python -m tests.storage.teaching FILE NAME`."""

import sys
from contextlib import closing, contextmanager
from datetime import date
from functools import cache
from pathlib import Path
from random import Random

from tests.support import result_line, tempted, trap
from trainer.formats.results import read_results, set_homework
from trainer.quiz.model.search import finish
from trainer.storage.classes import ClassStore
from trainer.storage.evenings import EveningKeeper
from trainer.storage.progress.database import Database
from trainer.study.group.evening import Evening

DAY = date(2026, 3, 6)
PASTES = 10


@cache
def homework(week=0, length=3):
    questions = [trap("razzdeucey", "showdown", 2, "ace-trap", seed=week * 100 + seed) for seed in range(length)]
    return finish(set_homework(f"Week {week}", questions))


def caught(asked):
    return tempted(asked, "ace-trap")


def nameless_line(work, give):
    """As a page with no scripts gives it."""
    code = result_line(work, "Sam", give).partition("[")[2]
    return f"Lowball: my result [{work.id}={code[4:-3]}]"


@contextmanager
def teaching(path):
    """One launch."""
    with closing(Database(path)) as database:
        yield ClassStore(database)


def paste(store, *names, work=None, give=caught, day=DAY):
    work = work or homework()
    chat = "\n".join(result_line(work, name, give) for name in names)
    return store.take(read_results(chat, {work.id: work}), day)


def vote(evening, name, ballot="1|0"):
    evening.vote(evening.join(f"the pass of {name}", name), evening.open_vote, ballot)


def hold_an_evening(store, *names):
    """Everybody votes on the first question, its answer is shown, and the second is up."""
    evening = Evening(homework(9).questions, [], Random(1))
    evening.day = DAY
    keeper = EveningKeeper(store.database, evening)
    for name in names:
        vote(evening, name)
    for step in (evening.reveal, evening.forward, evening.forward):
        step()
    keeper.keep()
    store.database.flush()
    return evening, keeper


def table(store):
    """Each person's scores, sheet by sheet."""
    register = store.register()
    return {name: [sheet.score(name) for sheet in register.answered] for name in register.names}


if __name__ == "__main__":
    with teaching(Path(sys.argv[1])) as own:
        homework()
        print(flush=True)
        input()
        for number in range(PASTES):
            paste(own, f"{sys.argv[2]} {number}", f"Both {number}")
