"""The games that a learner will play, how they are dealt, and when."""

import json
from dataclasses import replace
from datetime import date, datetime
from typing import NamedTuple, Protocol

from trainer.engine.game import Game
from trainer.engine.games import GAMES
from trainer.quiz.dealing.mix import Deals, Mix, read_deals


class Plan(NamedTuple):
    games: tuple[Game, ...]
    deals: Deals = ()
    day: date | None = None
    for_a_dealer: bool = False
    """Whether they will deal these games, and not play them."""

    def mix(self, room: Mix) -> Mix:
        """The basics of the planned games, in this room. Any other game keeps the deal that it has there."""
        planned = {game.id: dict(self.deals).get(game.id) for game in self.games}
        return replace(Mix(self.games), house=room.house, deals=read_deals(dict(room.deals) | planned))


class PlanKeeper(Protocol):
    def plan(self) -> Plan | None: ...

    def keep_plan(self, plan: Plan, now: datetime) -> None: ...


def write_plan(plan: Plan) -> str:
    games = [game.id for game in plan.games]
    day = plan.day.isoformat() if plan.day else None
    return json.dumps({"games": games, "deals": dict(plan.deals), "day": day, "dealer": plan.for_a_dealer})


def read_plan(text: str) -> Plan | None:
    """None if it is garbled, or has no game that this version knows."""
    try:
        stored = json.loads(text)
        games = tuple(GAMES[game] for game in stored["games"] if game in GAMES)
        day = date.fromisoformat(stored["day"]) if stored["day"] else None
        return Plan(games, read_deals(dict(stored["deals"])), day, stored.get("dealer") is True) if games else None
    except (ValueError, TypeError, KeyError):
        return None
