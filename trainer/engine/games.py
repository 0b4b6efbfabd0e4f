"""Every game, as one declaration each. Ids are permanent."""

import re
from dataclasses import replace
from typing import Any

from trainer.engine.badugi import Badugi
from trainer.engine.cards import JACK, KING, QUEEN, Ace
from trainer.engine.errors import Refused, quoted
from trainer.engine.game import Draw, Game, Stud
from trainer.engine.order import Boards, BringIn
from trainer.engine.poker import ACE_TO_FIVE, DEUCE_TO_SEVEN, NO_PAIR, PAIR, High
from trainer.engine.pots import OddChip, Pots
from trainer.engine.showdown import Half, KeyCard, Qualifier


def pair_or_better(words: str, rank: int) -> Qualifier:
    return Qualifier(words, (-PAIR, -rank, 0))


EIGHT_OR_BETTER = Qualifier("five different ranks, eight or lower", (NO_PAIR, 8, 7, 6, 5, 4))

A5 = Half("low", ACE_TO_FIVE)
D27 = Half("low", DEUCE_TO_SEVEN)
ACE_LOW_BADUGI = Half("badugi", Badugi(Ace.LOW))
ACE_HIGH_BADUGI = Half("badugi", Badugi(Ace.HIGH))
ACTION_LOW = replace(A5, key_card=KeyCard("face card", frozenset({JACK, QUEEN, KING})))


def stud(game_id: str, name: str, low: Half, *others: Half, **more: Any) -> Game:
    """The low half also ranks the door cards and boards, and gets the odd chip."""
    form = Stud(BringIn(low.ranking.ace), Boards(low.ranking))
    return Game(game_id, name, form, (low, *others), Pots(OddChip.HIGHEST_OF_FIVE, low.id), **more)


def draw(
    game_id: str,
    name: str,
    *halves: Half,
    cards: int = 5,
    seats: int = 6,
    odd_half: str | None = None,
    **more: Any,
) -> Game:
    return Game(game_id, name, Draw(cards, seats), halves, Pots(OddChip.POSITION, odd_half), **more)


# fmt: off
GAMES = {game.id: game for game in (
    stud("razz", "Razz", A5, core=True),
    stud("razzdugi", "Razzdugi", A5, ACE_LOW_BADUGI, core=True, look_alike="razzdeucey",
         also_called=("Razzdacey",)),
    stud("razzdeucey", "Razzdeucey", D27, ACE_HIGH_BADUGI, core=True, look_alike="razzdugi",
         also_called=("Razzduci", "Razzdeucy", "2-7 Razzdugi")),
    draw("badeucey", "Badeucey", D27, ACE_HIGH_BADUGI, core=True, look_alike="badacey",
         also_called=("Badeucy", "Baduci", "Baducy"), own_house_rules=("badeucey-ace",)),
    draw("badacey", "Badacey", A5, ACE_LOW_BADUGI, look_alike="badeucey", also_called=("Badacy", "Badaci")),
    draw("badugi", "Badugi", ACE_LOW_BADUGI, cards=4, seats=8),
    draw("2-7-triple-draw", "2-7 Triple Draw", D27, also_called=("Deuce-to-Seven Triple Draw",)),
    draw("a-5-triple-draw", "A-5 Triple Draw", A5, also_called=("Ace-to-Five Triple Draw",)),
    stud("2-7-razz", "2-7 Razz", D27, also_called=("Deuce-to-Seven Razz",)),
    stud("action-razz", "Action Razz", ACTION_LOW),
    stud("action-razzdugi", "Action Razzdugi", ACTION_LOW, ACE_LOW_BADUGI),
    draw("archie", "Archie", Half("high", High(), pair_or_better("a pair of nines or better", 9)),
         replace(A5, qualifier=EIGHT_OR_BETTER), odd_half="high",
         own_house_rules=("archie-high", "archie-no-qualifier")),
)}
# fmt: on
CORE_GAMES = tuple(game for game in GAMES.values() if game.core)


def _plain(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())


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
