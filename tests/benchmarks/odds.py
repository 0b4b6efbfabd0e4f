"""How fast the odds are, and what they cost a window: python -m tests.benchmarks.odds [speed] [pauses] [memory]"""

import resource
import subprocess
import sys
from random import Random
from time import perf_counter, process_time

from tests.support import ROOT, hands, question
from trainer.engine.cards import DECK
from trainer.engine.games import GAMES
from trainer.engine.odds.chances import work_out
from trainer.engine.odds.position import Position
from trainer.quiz.grading.analysis import prepare
from trainer.quiz.model.search import finish

THIRD_STREET = ("As 2d 5c", "3h 4h 7s")
POSITIONS = {
    "Razzdugi, heads-up": Position(GAMES["razzdugi"], hands(*THIRD_STREET)),
    "Razzdeucey, heads-up": Position(GAMES["razzdeucey"], hands(*THIRD_STREET)),
    "Badeucey, heads-up, three draws": Position(GAMES["badeucey"], hands("2c 3d 7h", "2d 4d 5s"), draws_left=3),
    "Badeucey, six seats, three draws": Position(
        GAMES["badeucey"], hands(*["2c", "2d", "2h", "2s", "3c", "3d"]), draws_left=3
    ),
}


def rate(work, deals):
    """Deals for each second of processor time, at the best of three runs."""
    times = []
    for _ in range(3):
        start = process_time()
        work()
        times.append(process_time() - start)
    return deals / min(times)


def speed():
    from tests.engine.test_odds import equities

    theirs = rate(lambda: equities("razzdugi", THIRD_STREET, 1_000), 1_000)
    print(f"pokerkit, Razzdugi, heads-up: {theirs:,.0f} deals a second")
    for name, position in POSITIONS.items():
        ours = rate(lambda position=position: finish(work_out(position, Random(1), samples=300_000)), 300_000)
        ratio = f", {ours / theirs:,.0f} x pokerkit" if name.startswith("Razzdugi") else ""
        print(f"{name}: {ours:,.0f} deals a second{ratio}")


def pauses():
    """The time between pauses, from a cold start. The first piece of work imports NumPy."""
    searches = {name: work_out(position, Random(1), with_outs=True) for name, position in POSITIONS.items()}
    counted = Position(GAMES["badeucey"], hands("2c 3d 4h", "2d 3h 5s"))
    searches["Badeucey, counted"] = work_out(counted, Random(1), with_outs=True)
    searches["A first Badeucey discard"] = prepare(question("badeucey", "discard", "As 2d 4h 7h 7c"))
    searches["A second"] = prepare(question("badeucey", "discard", "Ad 3d 4h 8s 3c"))
    searches["A first Super Razzdeucey discard"] = prepare(
        question("razzdeucey", "discard", "As 8d 4h Kc 3c", deal="super")
    )
    for name, search in searches.items():
        steps = []
        start = perf_counter()
        for _ in search:
            steps.append(perf_counter() - start)
            start = perf_counter()
        print(f"{name}: {sum(steps) * 1000:.0f} ms in {len(steps)} steps, the longest {max(steps) * 1000:.1f} ms")


def memory():
    """The peak size of the process, as it works out more and more positions and discards in every game."""
    rng = Random(1)
    sizes = [resource.getrusage(resource.RUSAGE_SELF).ru_maxrss]
    for _ in range(4):
        for game in [game for game in GAMES.values() if not game.has_qualifier] * 8:
            cards = tuple(rng.sample(DECK, 6))
            finish(work_out(Position(game, {1: cards[:3], 2: cards[3:]}, draws_left=3), rng, True, 20_000))
            held = " ".join(map(str, cards[: min(game.form.cards, 5)]))
            finish(prepare(question(game.id, "discard", held, **({"deal": "super"} if game.is_stud else {}))))
        sizes.append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
    print("MiB added after each 88 positions and discards:", *(f"{(size - sizes[0]) / 1024:.1f}" for size in sizes[1:]))


if __name__ == "__main__":
    if len(sys.argv) == 2:
        {"speed": speed, "pauses": pauses, "memory": memory}[sys.argv[1]]()
    else:  # Each starts cold, in a process of its own.
        for name in sys.argv[1:] or ("speed", "pauses", "memory"):
            subprocess.run([sys.executable, "-m", "tests.benchmarks.odds", name], cwd=ROOT, check=True)
