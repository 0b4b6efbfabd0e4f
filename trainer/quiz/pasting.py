"""Several hands pasted into the checker at once, as people write them."""

import re
from contextlib import suppress
from dataclasses import replace

from trainer.engine.errors import Refused
from trainer.engine.game import DEALS, STANDARD
from trainer.engine.games import find_game
from trainer.engine.house import HOUSE_RULES, House
from trainer.quiz.checker import MAX_SEATS, SEVERAL_HANDS, HandEntry, SeatEntry
from trainer.quiz.lows import ranks_in
from trainer.quiz.sets import read_line
from trainer.quiz.words import DRAW_ROUNDS

MAX_PASTE = 5_000
_TOLD = re.compile(r"^.*?\b(?:has|had|holds|held|shows|showed|mucked)\b(?:\s*(\[.*?\](?:\s*\[.*?\])*).*)?", re.I)
"""The words around the cards in "Al has …", or in a poker site's "Al showed […] and won"."""


def pasted(entry: HandEntry, text: str) -> HandEntry:
    """Several hands at once: a line of a set, a copied question, or hands on lines or around "vs"."""
    if len(text) > MAX_PASTE:
        raise Refused(f"that is more than {MAX_PASTE:,} characters, which is too long for one hand")
    if text.lstrip().startswith("{"):
        return HandEntry.of(read_line(text.strip()).question)
    lines = [line.strip() for line in SEVERAL_HANDS.split(text) if line.strip()]
    entry, seats = replace(entry, common="", origin=None), list[SeatEntry]()
    copied = any(re.match(r"seat \d", line, re.I) for line in lines)
    for line in lines:
        label, _, cards = line.rpartition(":")
        label = label.lower()
        if titled := _titled(entry, line):
            entry = titled
        elif label.startswith("common"):
            entry = replace(entry, common=cards.strip())
        elif label.startswith("house rule"):
            entry = replace(entry, house=_with_house_line(entry.house, cards))
        elif not copied or re.match(r"seat \d", label):
            chips = re.search(r"(\d+) chips", label)
            state = "folded" if "folded" in label else "all in" * ("all in" in label)
            seats.append(SeatEntry(_TOLD.sub(r"\1", cards).strip(), chips[1] if chips else "", state))
            entry = replace(entry, button=len(seats)) if "button" in label else entry
    if not 1 <= len(seats) <= MAX_SEATS:
        raise Refused(f"paste 1 to {MAX_SEATS} hands, each on its own line or with “vs” between them")
    entry = replace(entry, seats=tuple(seats))
    longest = max(len(entry.readable_cards(n) or ranks_in(seat.cards)) for n, seat in enumerate(seats, 1))
    return replace(entry, mid_hand=longest <= (4 if entry.game.is_stud else 0))


def _titled(entry: HandEntry, line: str) -> HandEntry | None:
    """The entry under the game that this line begins by naming, if it does."""
    name, _, moment = line.lower().partition("(")
    deal = next((deal for deal in DEALS if name.startswith(deal)), STANDARD.id)
    draws = next((number for number, words in enumerate(DRAW_ROUNDS) if words in moment), 0)
    words = name.removeprefix(deal).split()
    for count in (4, 3, 2, 1):
        if not re.search(r"\d", " ".join(words[count:])):  # Or the line has cards on it too.
            with suppress(Refused):
                return replace(entry, game=find_game(" ".join(words[:count]).rstrip(":,")), deal=deal, draws=draws)
    return None


def _with_house_line(house: House, words: str) -> House:
    for rule in HOUSE_RULES.values():
        if rule.in_force(rule.flipped(house)).words.lower() == words.strip(" .").lower():
            return rule.flipped(house)
    return house
