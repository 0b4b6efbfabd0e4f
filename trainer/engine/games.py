"""Every game, as one declaration each. Numbers and ids are permanent."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any

from trainer.engine.cards import JACK, KING, QUEEN, Ace
from trainer.engine.errors import Refused, quoted
from trainer.engine.game import Draw, Game, Stud
from trainer.engine.rankings.badugi import Badugi
from trainer.engine.rankings.poker import ACE_TO_FIVE, DEUCE_TO_SEVEN, NO_PAIR, PAIR, High, Low
from trainer.engine.rules.betting import Limit
from trainer.engine.rules.order import Boards, BringIn
from trainer.engine.rules.pots import OddChip, Pots
from trainer.engine.rules.showdown import Half, KeyCard, Qualifier
from trainer.engine.rules.stub import DrawStub


def pair_or_better(words: str, rank: int) -> Qualifier:
    """High values are negated, so the 0 is worse than any card that can follow the pair's rank."""
    return Qualifier(words, (-PAIR, -rank, 0))


EIGHT_OR_BETTER = Qualifier("five different ranks, eight or lower", (NO_PAIR, 8, 7, 6, 5, 4))

A5 = Half("low", ACE_TO_FIVE)
D27 = Half("low", DEUCE_TO_SEVEN)
ACE_LOW_BADUGI = Half("badugi", Badugi(Ace.LOW))
ACE_HIGH_BADUGI = Half("badugi", Badugi(Ace.HIGH))
ACTION_LOW = replace(A5, key_card=KeyCard("face card", frozenset({JACK, QUEEN, KING})))


def stud(number: int, game_id: str, name: str, low: Half, *others: Half, **more: Any) -> Game:
    """The low half also ranks the door cards and boards, and gets the odd chip."""
    form = Stud(BringIn(low.ranking.ace), Boards(low.ranking))
    return _sound(Game(number, game_id, name, form, (low, *others), Pots(OddChip.HIGHEST_OF_FIVE, low.id), **more))


def draw(
    number: int,
    game_id: str,
    name: str,
    *halves: Half,
    cards: int = 5,
    seats: int = 6,
    draws: int = 3,
    odd_half: str | None = None,
    reshuffles_burns: bool = True,
    **more: Any,
) -> Game:
    pots = Pots(OddChip.POSITION, odd_half)
    limit = Limit(small_rounds=min(draws, 2))  # The last round is always for the big bet.
    form = Draw(cards, seats, draws, stub=DrawStub(takes_burns=reshuffles_burns))
    return _sound(Game(number, game_id, name, form, halves, pots, limit, **more))


def _sound(game: Game) -> Game:
    """Refuse a declaration that the engine, the dealer or the lessons would get wrong."""
    if fault := next(_faults(game), None):
        raise ValueError(f"{game.name} cannot be declared: {fault}")
    return game


def _faults(game: Game) -> Iterator[str]:
    ids = tuple(half.id for half in game.halves)
    rankings = {"low": Low, "badugi": Badugi, "high": High}
    if ids not in (("low",), ("badugi",), ("low", "badugi"), ("high", "low")):
        yield "its halves must be a low, a badugi, a low and a badugi, or a high and a low"
    if not all(isinstance(half.ranking, rankings.get(half.id, ())) for half in game.halves):
        yield "each half must be named for its ranking"
    if game.is_stud and ids[0] != "low":
        yield "a stud game needs a low first, to rank its boards"
    qualified = tuple(half.id for half in game.halves if half.qualifier)
    if qualified != (ids if "high" in ids else ()):
        yield "both halves of a high-low game have a qualifier, and no other half does"
    if any(half.key_card and not (game.is_stud and half.id == "low") for half in game.halves):
        yield "only a stud low can need a key card"
    if game.pots.odd_half not in (None, *ids):
        yield "the odd chip must go to one of its halves"
    form = game.form
    if isinstance(form, Draw):
        if form.cards != (4 if ids == ("badugi",) else 5):
            yield "a draw game deals four cards for a badugi alone, and otherwise five"
        if not 1 <= form.draws <= 3:
            yield "a draw game has one, two or three draws"
        most_seats = 8 if form.cards == 4 else 6
        if not 4 <= form.max_seats <= most_seats:
            yield "a draw game seats four to eight, and five-card draw six at most"


# fmt: off
GAMES = {game.id: game for game in (
    stud(0, "razz", "Razz", A5, core=True),
    stud(1, "razzdugi", "Razzdugi", A5, ACE_LOW_BADUGI, core=True, look_alike="razzdeucey",
         also_called=("Razzdacey",)),
    stud(2, "razzdeucey", "Razzdeucey", D27, ACE_HIGH_BADUGI, core=True, look_alike="razzdugi",
         also_called=("Razzduci", "Razzdeucy", "2-7 Razzdugi"), own_house_rules=("razzdeucey-ace",)),
    draw(3, "badeucey", "Badeucey", D27, ACE_HIGH_BADUGI, core=True, look_alike="badacey",
         also_called=("Badeucy", "Baduci", "Baducy"), own_house_rules=("badeucey-ace",)),
    draw(4, "badacey", "Badacey", A5, ACE_LOW_BADUGI, look_alike="badeucey", also_called=("Badacy", "Badaci")),
    draw(5, "badugi", "Badugi", ACE_LOW_BADUGI, cards=4, seats=8),
    draw(6, "2-7-triple-draw", "2-7 Triple Draw", D27, also_called=("Deuce-to-Seven Triple Draw",)),
    draw(7, "a-5-triple-draw", "A-5 Triple Draw", A5, also_called=("Ace-to-Five Triple Draw",)),
    stud(8, "2-7-razz", "2-7 Razz", D27, look_alike="razz", also_called=("Deuce-to-Seven Razz",)),
    stud(9, "action-razz", "Action Razz", ACTION_LOW),
    stud(10, "action-razzdugi", "Action Razzdugi", ACTION_LOW, ACE_LOW_BADUGI),
    draw(11, "archie", "Archie", Half("high", High(), pair_or_better("a pair of nines or better", 9)),
         replace(A5, qualifier=EIGHT_OR_BETTER), odd_half="high", reshuffles_burns=False,
         own_house_rules=("archie-high", "archie-no-qualifier")),
)}
# fmt: on
CORE_GAMES = tuple(game for game in GAMES.values() if game.core)


_SHORTHAND = (
    ("^(?:fixedlimit|limit|fl)|lowball", ""),
    ("(?:deuce|2)(?:to)?(?:seven|7)", "27"),
    ("(?:ace|a)(?:to)?(?:five|5)", "a5"),
    ("^(.+)(27|a5)$", r"\2\1"),
    ("(?:tdl?|3draw|triple)$", "tripledraw"),
)


@lru_cache(maxsize=256)
def _plain(name: str) -> str:
    """One form for all the ways to write a name: "Triple Draw 2-7" and "Limit 27TD" are both "27tripledraw"."""
    plain = re.sub(r"[\W_]", "", name.casefold())
    for pattern, replacement in _SHORTHAND:
        plain = re.sub(pattern, replacement, plain)
    return plain


_SPELLINGS = {_plain(name): game for game in GAMES.values() for name in (game.id, game.name, *game.also_called)}


def find_game(name: str) -> Game:
    """The game with this id, name or other spelling, in any letter case."""
    if game := _SPELLINGS.get(_plain(name)):
        return game
    raise Refused(f"unknown game {quoted(name)}: the games are {', '.join(GAMES)}")


def relatives(game: Game) -> list[Game]:
    """The other games that deal the same cards for the same halves, the most alike first."""
    shape = (game.form.cards, [half.id for half in game.halves])
    return [
        other
        for other in GAMES.values()
        if other.id != game.id and (other.form.cards, [half.id for half in other.halves]) == shape
    ]
