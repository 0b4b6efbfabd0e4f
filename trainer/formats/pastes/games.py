"""The game that a text names, with its deal."""

import re
from dataclasses import replace

from trainer.engine.errors import Refused
from trainer.engine.game import DEALS, STANDARD, Game
from trainer.engine.games import GAMES, find_game
from trainer.quiz.checker.entry import HandEntry

_NAMES = {name for game in GAMES.values() for name in (game.id, game.name, *game.also_called)}
_SPELLINGS = "|".join(re.sub("[- ]", "[- ]?", name) for name in sorted(_NAMES, key=len, reverse=True))
_LOW = r"(?:2-7|2 to 7|deuce[- ]to[- ]seven|a-5|a to 5|ace[- ]to[- ]five)(?!-[\dtjqka]\b)"
GAME = (
    rf"(?:(?P<deal>{'|'.join(DEALS)})[- ])?"
    rf"(?P<game>(?:triple draw|razz) {_LOW}|{_SPELLINGS}|(?:{_LOW}|27) ?(?:lowball )?(?:triple draw|td)|{_LOW})"
    r"(?: lowball)?"
)
MENTION = re.compile(rf"(?<![\w-]){GAME}\b", re.I | re.A)
_AS_A_HALF_OR_A_PLAYER = re.compile(r" (?:half|side|low|had|has|show)|'s", re.I)


def in_full(mention: re.Match[str]) -> Game | None:
    """The game of a match of `GAME`, or None for a name such as "2-7", which several games share."""
    try:
        return find_game(mention["game"])
    except Refused:
        return None


def playing(table: HandEntry, game: Game, mention: re.Match[str]) -> HandEntry:
    deal = mention["deal"] if mention["deal"] and game.is_stud else STANDARD.id
    return replace(table, game=game, deal=deal.lower())


def likeliest_game(table: HandEntry, text: str, longest: int) -> HandEntry | None:
    """The table set for the first game named that deals `longest` cards, or None if the text names no such game."""
    for mention in MENTION.finditer(text):
        game = in_full(mention) or _with_that_low(mention["game"], table.game, longest)
        is_a_half = table.game.is_split and not game.is_split and text[: mention.start()].endswith("the ")
        if game.form.cards >= longest and not is_a_half and not _AS_A_HALF_OR_A_PLAYER.match(text, mention.end()):
            return playing(table, game, mention)
    return None


def _with_that_low(name: str, selected: Game, longest: int) -> Game:
    is_ace_to_five = re.search(r"\b(?:5|five)\b", name, re.I)
    draw, stud = ("a-5-triple-draw", "razz") if is_ace_to_five else ("2-7-triple-draw", "2-7-razz")
    if GAMES[draw].halves[0] in selected.halves:
        return selected
    return GAMES[stud if longest > GAMES[draw].form.cards else draw]
