"""How often simulated players do what no regular would, and how long their hands take to deal.

python -m tests.benchmarks.players
"""

from collections import Counter
from time import process_time

from tests.regular import dealers_hand, drill_moves, seat_hand, tally
from trainer.engine.games import GAMES
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.play import cannot_sit

WATCHED = [GAMES[name] for name in ("razz", "razzdeucey", "badeucey", "2-7-triple-draw", "badugi", "archie")]
MIX = Mix(deals=(("razzdeucey", "super"),))
SEAT_HANDS = 150
DEALERS_HANDS = 48
QUESTIONS = 1_000


def report(title, counts, started):
    print(f"{title}, in {process_time() - started:.1f} s")
    for fault in sorted({fault for fault, _ in counts}):
        print(f"  {fault}: {counts[fault, True]} of {counts[fault, True] + counts[fault, False]}")


def at_the_seat():
    started = process_time()
    counts = Counter()
    for game in WATCHED:
        for seed in range(0 if cannot_sit(game) else SEAT_HANDS):
            is_wild = seed % 3 == 0
            played, moves = seat_hand(game, seed, MIX, is_wild)
            counts += tally(game, moves)
            if not is_wild:
                is_shown = any(player.shown for player in played.hand.players.values())
                counts["hands that reach a showdown", is_shown] += 1
    report("Seat hands", counts, started)


def for_the_dealer():
    started = process_time()
    counts = Counter()
    for game in WATCHED:
        for seed in range(DEALERS_HANDS):
            counts += tally(game, dealers_hand(game, seed, MIX)[1])
    report("Dealer's hands", counts, started)


def in_the_drills():
    for name in ("razz", "razzdeucey", "badeucey"):
        started = process_time()
        game = GAMES[name]
        report(f"{game.name} betting questions", tally(game, drill_moves(game, 1, QUESTIONS)), started)


if __name__ == "__main__":
    at_the_seat()
    for_the_dealer()
    in_the_drills()
