"""The table as a betting round begins, and how the round opens."""

from dataclasses import replace
from typing import NamedTuple

from trainer.engine.cards import Card
from trainer.engine.game import Draw, Game
from trainer.engine.rules.betting import Betting, Stakes
from trainer.engine.rules.order import first_able
from trainer.engine.rules.showdown import Holdings


class Table(NamedTuple):
    seats: int
    boards: Holdings
    """The up cards of each live seat."""
    able: frozenset[int]
    """The live seats with chips."""
    round_number: int
    button: int
    common: Card | None = None

    @property
    def has_open_pair(self) -> bool:
        return any(len({card.rank for card in board}) < len(board) for board in self.boards.values())


def due_to_act(game: Game, table: Table) -> int:
    """The seat that the cards or the button point to, whether or not it can act."""
    if isinstance(game.form, Draw):
        return game.form.blinds.seat(table.button, table.seats, table.round_number)
    if table.round_number == 0:
        return game.form.bring_in.seat(table.boards)
    return game.form.boards.seat(table.boards, table.common)


def first_to_act(game: Game, table: Table) -> int:
    return first_able(due_to_act(game, table), table.seats, table.able)


def open_betting(game: Game, table: Table, stakes: Stakes) -> Betting:
    bet = game.limit.bet(stakes, table.round_number, table.has_open_pair)
    due = due_to_act(game, table)
    betting = Betting.open(game.limit, bet, table.seats, due, table.able)
    if table.round_number:
        return betting
    if isinstance(game.form, Draw):
        return betting.with_blinds(*game.form.blinds.posted_by(table.button, table.seats))
    if due in table.able:
        return replace(betting, bring_in=stakes.bring_in)
    return replace(betting, forced=stakes.bring_in)  # All in for the ante, so the others may fold (WSOP 221).
