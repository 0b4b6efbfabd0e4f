"""The lines that `odds` reads: a game, each seat's cards so far, and the cards that are dead."""

from collections.abc import Iterator
from typing import NamedTuple

from trainer.engine.errors import Refused
from trainer.engine.game import STANDARD, Draw, Game
from trainer.engine.house import as_played
from trainer.engine.odds.chances import Odds
from trainer.engine.odds.position import Position
from trainer.formats.questions import KEYS, FormatKey, read_keys
from trainer.formats.sets import Problem, each_line, parse_line
from trainer.formats.values import Json, read_cards

_KEYS = {name: KEYS[name] for name in ("seats", "common", "out", "deal", "house", "draws")}
_KEYS["dead"] = FormatKey(read_cards)
PLACES = 6


class PositionLine(NamedTuple):
    position: Position
    seats: int
    """How many seats the line has, live or not."""
    source: Json

    def with_odds(self, odds: Odds) -> Json:
        shares = [
            round(odds.seats[seat].share, PLACES) if seat in odds.seats else 0 for seat in range(1, self.seats + 1)
        ]
        return self.source | {"shares": shares, "exact": odds.exact}


def read_position(line: str) -> PositionLine:
    source = parse_line(line)
    game, facts = read_keys(source, _KEYS)
    seats = dict(enumerate(facts["seats"], 1))
    out = facts.get("out", frozenset())
    if strays := out - seats.keys():
        raise Refused(f'"out": there is no seat {min(strays)}')
    rules = as_played(game, facts.get("house", ()), facts.get("deal", STANDARD.id) if game.is_stud else STANDARD.id)
    dead = (*facts.get("dead", ()), *(card for seat in sorted(out) for card in seats[seat]))
    live = {seat: cards for seat, cards in seats.items() if seat not in out}
    is_drawn_to = any(len(cards) < game.form.cards for cards in live.values())
    position = Position(rules, live, dead, facts.get("common"), _draws_left(game, facts.get("draws"), is_drawn_to))
    return PositionLine(position, len(seats), source)


def _draws_left(game: Game, done: int | None, is_drawn_to: bool) -> int:
    """As in a question, "draws" counts the draws that are done. A line without it is about the last draw."""
    if done is None or not isinstance(game.form, Draw) or not is_drawn_to:
        return 1
    if done >= game.form.draws:
        raise Refused(f'"draws" counts the draws that are done, and is 0 to {game.form.draws - 1} while one is to come')
    return game.form.draws - done


def read_positions(text: str) -> Iterator[PositionLine | Problem]:
    """A file of another kind gets one message, and not one for each line."""
    if "\0" in text or (text.strip() and "{" not in text):
        raise Refused('this is not a file of positions, which has a JSON object with "game" and "seats" on each line')
    return each_line(text, lambda line, _: read_position(line))
