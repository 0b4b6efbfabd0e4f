"""Small turns of phrase for explanations."""

from collections.abc import Iterable

from trainer.engine.cards import RANK_NAMES

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")
STREETS = {3: "third", 4: "fourth", 5: "fifth", 6: "sixth", 7: "seventh"}
DRAW_ROUNDS = (
    "before the first draw",
    "after the first draw",
    "after the second draw",
    "after the last draw",
)


def listed(items: Iterable[object], last: str = "and") -> str:
    *most, final = map(str, items)
    return f"{', '.join(most)} {last} {final}" if most else final


def seat_words(seats: Iterable[int]) -> str:
    numbers = sorted(seats)
    return "nobody" if not numbers else f"seat{'s' * (len(numbers) > 1)} {listed(numbers)}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def a_rank(rank: int) -> str:
    name = RANK_NAMES[abs(rank)]
    return f"{'an' if name[0] in 'ae' else 'a'} {name}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    return capital(text) + "."
