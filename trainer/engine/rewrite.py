"""Changing one rule of a game, wherever in the game it sits."""

from collections.abc import Callable
from dataclasses import replace
from operator import is_
from typing import Any, TypeVar

from trainer.engine.game import Game

Rule = TypeVar("Rule")


def rewrite(game: Game, kind: type[Rule], change: Callable[[Rule], Rule]) -> Game:
    """The game with each rule of this kind changed. Whatever does not change is shared with it."""

    def visit(node: Any) -> Any:
        if isinstance(node, kind):
            return change(node)
        if type(node) is tuple:
            parts = tuple(map(visit, node))
            return node if all(map(is_, parts, node)) else parts
        if not hasattr(node, "__dataclass_fields__"):
            return node
        changes = {name: new for name, old in vars(node).items() if (new := visit(old)) is not old}
        return replace(node, **changes) if changes else node

    changed: Game = visit(game)
    return changed


def setting(kind: type[Any], **fields: Any) -> Callable[[Game], Game]:
    """A change that sets fields of each rule of this kind."""
    return lambda game: rewrite(game, kind, lambda rule: replace(rule, **fields))
