"""How often prose is right as first laid out, and how the time to read hostile text grows with its length."""

import time
from contextlib import suppress

from tests.formats.test_pastes import PROSE, RAZZ, is_laid_out_rightly
from trainer.engine.errors import Refused
from trainer.formats.pastes.reader import MAX_PASTE, read_paste

STARTS = ("", "Al: ", "Razz (Stud)\nSeat 1: 2♣\n", "Al: shows [2c] ", "Hand #1: ")
PIECES = (
    *" \n27ax?([/,-:♠*\0",
    *("As", "As ", "2c,", "2c\n", "A♠", "♠A ", "7 ", "7-", "7, ", "1,000", "xx ", "ace of ", "2-7 ", "razz "),
    *("(2c 3d) ", "76432 vs ", "Al: 76432\n", "Al: shows [2c]\n", "wheel ", "folded "),
    *("Seat 1 bets, ", "Seat 1 bets. ", "Main pot 1 "),
)


def seconds_to_read(text):
    times = []
    for _ in range(3):
        start = time.perf_counter()
        with suppress(Refused):
            read_paste(RAZZ, text).fault()
        times.append(time.perf_counter() - start)
    return min(times)


def filled(start, piece, length):
    return (start + piece * length)[: length - 1] + "!"


def main():
    for name, is_aside in (("tuned on", False), ("kept aside", True)):
        cases = [case for case in PROSE if case.get("aside", False) == is_aside]
        print(f"Messages {name}: {sum(map(is_laid_out_rightly, cases))} of {len(cases)} right as first laid out")
    ordinary = seconds_to_read(filled("", " ".join(case["text"] for case in PROSE), MAX_PASTE))
    times = {(start, piece): seconds_to_read(filled(start, piece, MAX_PASTE)) for start in STARTS for piece in PIECES}
    slowest = max(times, key=times.get)
    tenth = seconds_to_read(filled(*slowest, MAX_PASTE // 10))
    print(f"The slowest of {len(times)} hostile texts, {slowest}: {times[slowest] * 1000:.0f} ms")
    print(f"Against ordinary messages of that length: {times[slowest] / ordinary:.1f}")
    print(f"Against a tenth of itself: {times[slowest] / tenth:.1f}")


if __name__ == "__main__":
    main()
