"""Small turns of phrase that every layer uses."""

import re
from collections.abc import Iterable

from trainer.engine.cards import RANK_NAMES, parse_cards

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")
STREETS = {3: "third", 4: "fourth", 5: "fifth", 6: "sixth", 7: "seventh"}


def draw_name(number: int, draws: int) -> str:
    """The name of one of a game's draws, counted from 1."""
    if draws == 1:
        return "the draw"
    if number == draws:
        return "the last draw"
    return "the first draw" if number == 1 else "the second draw"


def draw_rounds(draws: int) -> list[str]:
    """When each betting round of a game with this many draws comes."""
    return [f"before {draw_name(1, draws)}", *(f"after {draw_name(number, draws)}" for number in range(1, draws + 1))]


def listed(items: Iterable[object], last: str = "and") -> str:
    *most, final = map(str, items)
    return f"{', '.join(most)} {last} {final}" if most else final


def seat_words(seats: Iterable[int]) -> str:
    numbers = sorted(seats)
    if len(numbers) > 1:
        return f"seats {listed(numbers)}"
    return f"seat {numbers[0]}" if numbers else "nobody"


def counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"


def card_count(count: int) -> str:
    """Such as "one card" or "three cards"."""
    return "one card" if count == 1 else f"{NUMBERS[count]} cards"


def a_rank(rank: int) -> str:
    name = RANK_NAMES[abs(rank)]
    return f"{'an' if name[0] in 'ae' else 'a'} {name}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def uncapital(text: str) -> str:
    return text[:1].lower() + text[1:]


def sentence(text: str) -> str:
    return capital(text) + "."


def aloud(text: str) -> str:
    """The text with cards such as 6♦ named, since a screen reader would call that a black diamond suit."""
    return re.sub("(?:10|[2-9TJQKA])[♣♦♥♠]", lambda card: parse_cards(card[0])[0].name, text)


def minutes(seconds: float) -> str:
    """Such as "2:05"."""
    whole_minutes, left = divmod(max(round(seconds), 0), 60)
    return f"{whole_minutes}:{left:02}"
