"""A mix of games and drills, as a learner or a group leader chooses it."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Generic, TypeVar

from trainer.engine.errors import Refused
from trainer.engine.game import DEALS, STANDARD, Game
from trainer.engine.games import CORE_GAMES, GAMES
from trainer.engine.house import House, as_played
from trainer.engine.rules.betting import Stakes
from trainer.quiz.dealing.dealer import Deal, Dealer
from trainer.quiz.dealing.request import Request, ask_for
from trainer.quiz.drills.showdown import Showdown
from trainer.quiz.kinds import BASICS
from trainer.quiz.model.pitfall import Pitfall
from trainer.quiz.model.search import Search

Item = TypeVar("Item")
Deals = tuple[tuple[str, str], ...]
"""The stud games that are not dealt the standard way, as sorted pairs of game id and deal id."""


def read_deals(chosen: Mapping[str, object]) -> Deals:
    """The deals chosen, from deal ids by game id. Whatever is not a stud game with another deal is left out."""
    others = [deal for deal in DEALS if deal != STANDARD.id]
    studs = sorted(game.id for game in GAMES.values() if game.is_stud)
    return tuple((game, str(chosen[game])) for game in studs if chosen.get(game) in others)


@dataclass(frozen=True)
class Mix:
    games: tuple[Game, ...] = CORE_GAMES
    asks: tuple[str, ...] = BASICS
    seats: int | None = None
    pitfalls: tuple[Pitfall, ...] = ()
    """The pitfalls to deal. Empty means all of them."""
    house: House = ()
    deals: Deals = ()
    stakes: Stakes | None = None
    """The stakes to deal at. None means different ones from hand to hand."""

    def deal_of(self, game: Game) -> str:
        return dict(self.deals).get(game.id, STANDARD.id)

    def request(self, game: Game, ask: str, pitfall: Pitfall | None = None) -> Request:
        """A table too large or too small for one game of a mix becomes the nearest that it has."""
        request = Request(game, ask, None, pitfall, self.house, self.deal_of(game), self.stakes)
        if self.seats is None or request.refusal():
            return request
        wanted = self.seats
        return replace(request, seats=min(request.seat_counts(), key=lambda seats: abs(seats - wanted)))

    def rules(self, game: Game) -> Game:
        return as_played(game, self.house, self.deal_of(game))

    def only(self, game: Game) -> "Mix":
        """The basics of one game, as it is dealt in this mix and played in this room."""
        return Mix((game,), house=self.house, deals=self.deals)

    def for_pitfall(self, game: Game, pitfall: Pitfall) -> list[Request]:
        """Requests for the pitfall in each of the mix's kinds of question that deal it, or else in its own kind."""
        requests = (self.request(game, ask, pitfall) for ask in self.asks)
        chosen = [request for request in requests if not request.refusal()]
        return chosen or [self.request(game, ask_for(pitfall, self.rules(game)), pitfall)]

    def narrowed(self, game: Game, pitfall: Pitfall) -> "Mix":
        """One pitfall in one game, in a deal and a room that have it."""
        rooms = [(self.house, deal) for deal in (self.deal_of(game), *DEALS)] + [((), STANDARD.id)]
        mixes = [
            Mix((game,), pitfalls=(pitfall,), house=house, deals=read_deals({game.id: deal})) for house, deal in rooms
        ]
        return next((mix for mix in mixes if not mix.refusal()), mixes[0])

    def _wanted(self) -> Iterable[Request]:
        for game in self.games:
            for pitfall in self.pitfalls:
                yield from self.for_pitfall(game, pitfall)
            if not self.pitfalls:
                yield from (self.request(game, ask) for ask in self.asks)

    @cached_property
    def requests(self) -> list[Request]:
        return [request for request in self._wanted() if not request.refusal()]

    def refusal(self) -> str | None:
        """Why nothing at all can be dealt, if nothing can."""
        if self.requests:
            return None
        return next((request.refusal() for request in self._wanted()), "choose at least one game and one question")


class Bag(Generic[Item]):
    """Gives every item once, in a shuffled order, before it gives any again."""

    def __init__(self, items: Sequence[Item], rng: Random) -> None:
        self._items = items
        self._rng = rng
        self._left: list[Item] = []

    def draw(self) -> Item:
        if not self._left:
            self._left = self._rng.sample(self._items, len(self._items))
        return self._left.pop()


class Dealers:
    """One dealer for each request, made when it is first needed."""

    def __init__(self, rng: Random, candidates: int = 3, among: Collection[Pitfall] = ()) -> None:
        self._rng = rng
        self._candidates = candidates
        self._among = among
        self._dealers: dict[Request, Dealer] = {}

    def search(self, request: Request, trap: bool | None = None, plain: bool = False) -> Search[Deal]:
        if request not in self._dealers:
            self._dealers[request] = Dealer(request, self._rng, self._candidates, self._among)
        return self._dealers[request].search(trap, plain)


def weighted(requests: Sequence[Request]) -> list[Request]:
    """Reading hands is most of the job, so among other questions a showdown comes up twice as often."""
    return [*requests, *(request for request in requests if request.ask == Showdown.id)]


class MixDealer:
    def __init__(self, mix: Mix, rng: Random, among: Collection[Pitfall] = ()) -> None:
        if reason := mix.refusal():
            raise Refused(reason)
        self._bag = Bag(weighted(mix.requests), rng)
        self._dealers = Dealers(rng, among=among)
        self._only = mix.requests[0] if len(mix.requests) == 1 else None

    def search(self, trap: bool | None = None) -> Search[Deal]:
        # A lone request draws nothing from the bag, and so deals just what its dealer would.
        return self._dealers.search(self._only or self._bag.draw(), trap)
