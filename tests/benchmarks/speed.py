"""Speed and memory, each as a ratio within one run. It needs a display, and reads memory as Linux gives it.

python -m tests.benchmarks.speed [launch] [keys] [commits] [straight_on] [dealing] [rankings] [memory] [scaling]
"""

import compileall
import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from dataclasses import replace
from datetime import date, timedelta
from functools import cache
from itertools import product
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import perf_counter, sleep
from unittest.mock import patch

import pokerkit

from tests.benchmarks.seated import Seated, application, idle, timed
from tests.engine.test_rankings import REFEREES
from tests.journal import MemoryJournal
from tests.simulated import Simulated, play
from tests.storage.answering import NOW
from tests.support import ROOT
from trainer.engine.cards import DECK
from trainer.engine.games import GAMES
from trainer.formats.sets import Entry
from trainer.quiz.dealing.dealer import Dealer
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.dealing.request import Request
from trainer.quiz.kinds import DRILLS
from trainer.quiz.model.search import finish
from trainer.quiz.pitfalls import PITFALLS
from trainer.storage.export import export_csv
from trainer.storage.files import read_set, save_set
from trainer.storage.progress import log, schema
from trainer.storage.progress.database import Database
from trainer.storage.progress.sqlite_files import opened
from trainer.storage.store import Store
from trainer.study.coach import Coach
from trainer.study.plan.plan import Plan
from trainer.study.progress.attempt import Attempt
from trainer.study.rounds.sprint import Sprint
from trainer.ui.printing import documents
from trainer.ui.printing.output import write_pdfs

SCRATCH = tempfile.TemporaryDirectory()
THINKING = 0.25
"""Seconds between key presses, which is faster than anyone reads a hand."""


def best(action, runs=5):
    return min(timed(action) for _ in range(runs))


def p99(times):
    return quantiles(times, n=100)[98]


@cache
def sample_results():
    coach = Coach(MemoryJournal(), Random(1))
    return list(play(coach, coach.practice(Mix(), 500), Simulated(1, ["ace-trap"])))


def history(answers):
    """A data folder with this many answers in it, 100 a day."""
    folder = Path(tempfile.mkdtemp(dir=SCRATCH.name))
    rows = [log.Row.of(Attempt.of(result, "practice", NOW)) for result in sample_results()]
    learner = Store(Database(folder / "progress.db")).learner

    def entry(n):
        row = rows[n % len(rows)]
        distinct = row.question.replace(', "answer": ', f', "note": "{n}", "answer": ')
        at = (NOW + timedelta((n - answers) // 100)).isoformat()
        return log.LogEntry(Random(n).getrandbits(63), learner, "Me", "answers", row._replace(at=at, question=distinct))

    with opened(folder / "progress.db") as db, schema.transaction(db):
        log.append(db, map(entry, range(answers)))
    return folder


def launch_once(kind, folder=None):
    """With no data folder, the launch has to make one."""
    folder = folder or Path(tempfile.mkdtemp(dir=SCRATCH.name)) / "data"
    env = os.environ | {"LOWBALL_TRAINER_HOME": str(folder), "PYTHONPATH": str(ROOT)}
    start = perf_counter()
    with subprocess.Popen(
        [sys.executable, ROOT / "tests/benchmarks/launching.py", kind], env=env, stdout=subprocess.PIPE
    ) as process:
        memory = int(process.stdout.readline())
        return perf_counter() - start, memory


def launches(*kinds, runs=25):
    """The median time and memory of each, run in turn."""
    compileall.compile_dir(ROOT / "trainer", quiet=1)  # As installing does.
    samples = [[launch_once(*kind) for kind in kinds] for _ in range(runs)]
    return [[median(run[index][what] for run in samples) for what in (0, 1)] for index in range(len(kinds))]


def with_plan(folder):
    database = Database(folder / "progress.db")
    Store(database).keep_plan(Plan(Mix().games, day=date.today() + timedelta(4)), NOW)
    database.close()
    return folder


def launch():
    none, some, long = (with_plan(history(answers)) for answers in (0, 500, 100_000))
    kinds = ("empty",), ("first",), ("later", none), ("later", some), ("later", long)
    empty, first, unused, later, stored = launches(*kinds)
    for name, (took, _) in (("first launch", first), ("later launch", later)):
        print(f"{name}: {took / empty[0]:.2f} x an empty window ({took * 1e3:.0f} ms, {empty[0] * 1e3:.0f} ms)")
    print(f"launch with 100,000 answers: {stored[0] / unused[0]:.2f} x with none")
    times = []
    for folder in (none, long):
        seated = Seated(folder, games=["razzdeucey"], asks=["showdown"])
        times.append(median(sum(seated.question(n % 4 == 0, 0.08)[:2]) for n in range(100)))
        seated.close()
    print(f"answer and next question with 100,000 answers: {times[1] / times[0]:.2f} x with none")


def keys(questions=300):
    for name, settings in (
        ("default practice", {}),
        ("eight seats", {"games": ["razzdeucey"], "asks": ["showdown"], "seats": 8}),
        ("eight seats, wheel-as-straight", {"games": ["razzdeucey"], "seats": 8, "pitfall": "wheel-as-straight"}),
    ):
        seated = Seated(history(0), **settings)
        times = list(zip(*(seated.question(n % 2, THINKING) for n in range(questions)), strict=True))
        for statistic in (p99, median):
            feedback, following, bare = (statistic(each) * 1e3 for each in times)
            print(f"{name}, {statistic.__name__}: feedback {feedback / bare:.2f} x, ", end="")
            print(f"next hand {following / bare:.2f} x a bare repaint ({feedback:.1f}, {following:.1f}, {bare:.1f} ms)")
        seated.close()


def commits(questions=300):
    """What feedback would cost if it waited for the commit, on this disk and on one that takes 30 ms to commit."""
    quick = schema.transaction

    @contextmanager
    def slow(db):
        with quick(db):
            yield
            sleep(0.03)

    for (disk, commit), waits in product((("this disk", quick), ("a slow disk", slow)), (False, True)):
        seated = Seated(history(0))
        if waits:
            seated.window.table.answered.connect(seated.services.store.database.flush)
        with patch.object(schema, "transaction", commit):
            feedback, _, bare = zip(*(seated.question(n % 2, THINKING / 2) for n in range(questions)), strict=True)
        seated.close()
        ratios = (f"{each.__name__} {each(feedback) / each(bare):.2f} x" for each in (p99, median))
        print(f"{disk}, {'waiting' if waits else 'not waiting'} for the commit:", *ratios)


def straight_on(questions=300):
    """Rounds that go to the next hand with no feedback. Each is left after six questions, before it can end."""
    makers = {
        "sprint": lambda coach: Sprint(Mix(), coach.rng),
        "check-up": lambda coach: coach.check_up(Mix(), GAMES["razzdeucey"]),
    }
    for name, make in makers.items():
        seated, samples = Seated(history(0)), []
        for _ in range(questions // 6):
            seated.window.table.visit.begin(make(seated.services.coach))
            idle(1)
            samples += [seated.question_with_no_feedback(THINKING) for _ in range(6)]
        for statistic in (p99, median):
            following, bare = (statistic(each) * 1e3 for each in zip(*samples, strict=True))
            print(f"{name}, {statistic.__name__}: next hand {following / bare:.2f} x ({following:.1f}, {bare:.1f} ms)")
        seated.close()


def dealing():
    def average(request, deals):
        dealer = Dealer(request, Random(deals))
        return timed(lambda: [dealer.deal() for _ in range(deals)]) / deals

    requests = (Request(g, ask, None, p) for g in GAMES.values() for ask in DRILLS for p in (None, *PITFALLS.values()))
    every = [replace(r, seats=seats) for r in requests if not r.refusal() for seats in r.seat_counts()]
    slow = sorted(every, key=lambda request: -average(request, 4))[:30]
    times = sorted(((average(request, 30), n) for n, request in enumerate(slow)), reverse=True)
    ((empty, _),) = launches(("empty",))
    for seconds, n in times[:5]:
        r = slow[n]
        print(f"{r.game.id} {r.ask}, {r.seats} seats, {r.pitfall}: ", end="")
        print(f"{seconds / empty:.2f} x an empty launch ({seconds * 1e3:.0f} ms), of {len(every):,} combinations")


def rankings():
    rng = Random(1)
    hands = [tuple(rng.sample(DECK, 7)) for _ in range(3_000)]
    for ranking, referee in list(REFEREES.items())[:4]:
        theirs = [list(pokerkit.Card.parse("".join(map(str, hand)))) for hand in hands]
        ours = best(lambda ranking=ranking: list(map(ranking.value, hands)))
        slow = best(lambda referee=referee, theirs=theirs: list(map(referee.from_game, theirs)), 2)
        print(f"{ranking}: {slow / ours:.0f} x pokerkit")


def memory():
    ((_, empty), (_, fresh)) = launches(("empty",), ("first",), runs=3)
    print(f"memory at the first hand: {fresh / empty:.2f} x an empty window ({fresh // 1024}, {empty // 1024} MiB)")
    command = [sys.executable, "-m", "tests.benchmarks.seated", history(0)]
    sizes = list(map(int, subprocess.check_output(command, cwd=ROOT).split()))
    print("memory after each 1,000 questions, MiB:", *(f"{size / 1024:.1f}" for size in sizes))
    print(f"after 5,000: {sizes[-1] / sizes[0]:.3f} x after 1,000, and {sizes[-1] / empty:.2f} x an empty window")


def scaling():
    application()
    questions, folder = [result.deal.question for result in sample_results()], Path(SCRATCH.name)

    def a_set(count):
        save_set(folder / "set.jsonl", [Entry(questions[n % 50]) for n in range(count)])
        assert len(finish(read_set([folder / "set.jsonl"])).entries) == count

    def worksheet(count):
        chosen = [questions[n % 20] for n in range(count)]
        files = {
            folder / "a.pdf": documents.worksheet("A", chosen),
            folder / "b.pdf": documents.answer_key("A", chosen),
        }
        finish(write_pdfs(files, "A4", False, bool))

    def progress(answers):
        seated = Seated(history(answers))
        screen = seated.window.go("progress")
        seconds = (
            best(lambda: (screen.refresh(), screen.repaint())),
            best(lambda: finish(export_csv(seated.services.store, folder / "a.csv")), 3),
        )
        seated.close()
        return seconds

    print(f"a set of 500, saved and opened: {best(lambda: a_set(500)) / best(lambda: a_set(50)):.1f} x 50")
    print(f"a worksheet and key of 200: {best(lambda: worksheet(200), 3) / best(lambda: worksheet(20), 3):.1f} x 20")
    usual, long = progress(2_000), progress(20_000)
    print(f"20,000 answers: Progress {long[0] / usual[0]:.1f} x, export {long[1] / usual[1]:.1f} x 2,000")


if __name__ == "__main__":
    chosen = {each.__name__: each for each in (launch, keys, commits, straight_on, dealing, rankings, memory, scaling)}
    for name in sys.argv[1:] or chosen:
        chosen[name]()
    SCRATCH.cleanup()
