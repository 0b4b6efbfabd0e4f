"""Changing one rule of a game, wherever in the game it sits."""

from collections.abc import Callable
from dataclasses import is_dataclass, replace
from typing import Any, TypeVar

from trainer.engine.game import Game

Rule = TypeVar("Rule")


def rewrite(game: Game, kind: type[Rule], change: Callable[[Rule], Rule]) -> Game:
    """The game with each rule of this kind changed. It equals the game if it has no such rule."""

    def visit(node: Any) -> Any:
        if isinstance(node, kind):
            return change(node)
        if type(node) is tuple:
            return tuple(map(visit, node))
        if is_dataclass(node) and not isinstance(node, type):
            return replace(node, **{name: visit(part) for name, part in vars(node).items()})
        return node

    changed: Game = visit(game)
    return changed


def setting(kind: type[Any], **fields: Any) -> Callable[[Game], Game]:
    """A change that sets fields of each rule of this kind."""
    return lambda game: rewrite(game, kind, lambda rule: replace(rule, **fields))
