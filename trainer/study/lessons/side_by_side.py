"""Some games as the columns of a table, the same on screen and on paper."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from trainer.engine.game import Game
from trainer.study.lessons.differences import Aspect, facts

TITLE = "Your games side by side"
HOW_TO_READ = "A highlighted rule is one that differs from the game to its left."
MOST_COLUMNS = 4
LACKING = {
    Aspect.DISCARDS: "None",
    Aspect.BADUGI: "No badugi here",
    Aspect.STRAIGHTS: "Do not arise",
    Aspect.QUALIFIER: "Any hand can win",
    Aspect.NO_QUALIFIER: "Does not arise",
    Aspect.KEY_CARD: "Not needed",
    Aspect.BEST_LOW: "No five-card low here",
    Aspect.BEST_BADUGI: "No badugi here",
}
"""What stands in a row for a game that has no such fact."""


class SheetCell(NamedTuple):
    words: str
    differs: bool = False
    matches: bool = False
    """Both go by the cell on the left, so neither holds in the first column."""


class SheetTable(NamedTuple):
    games: Sequence[Game]
    rows: dict[Aspect, list[SheetCell]]


def side_by_side(games: Sequence[Game], most_columns: int = MOST_COLUMNS) -> list[SheetTable]:
    """As few tables as hold the games, which come as they are played, shared out evenly."""
    count = ceil(len(games) / most_columns)
    starts = [ceil(len(games) * number / count) for number in range(count + 1)]
    return [_table(games[start:stop]) for start, stop in pairwise(starts)]


def _table(games: Sequence[Game]) -> SheetTable:
    columns = [facts(game) for game in games]
    rows = {}
    for aspect in Aspect:
        if any(aspect in column for column in columns):
            words = [column[aspect].brief if aspect in column else LACKING[aspect] for column in columns]
            later = [SheetCell(own, differs=own != left, matches=own == left) for left, own in pairwise(words)]
            rows[aspect] = [SheetCell(words[0]), *later]
    return SheetTable(games, rows)
