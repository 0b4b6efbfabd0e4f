"""Each irregularity as it looks on the table, as it is told, and as it is ruled."""

from collections.abc import Callable
from typing import NamedTuple

from trainer.engine.cards import Cards
from trainer.engine.floor import Mishap, Ruling
from trainer.quiz.pitfall import Bait
from trainer.quiz.scene import BACK, Spot

RULING_WORDS = {
    Ruling.DOOR_CARD: "It is the door card; deal the third card down",
    Ruling.REPLACE_CARD: "Take it back and deal a new hole card",
    Ruling.MISDEAL: "It is a misdeal",
    Ruling.PLAY_ON: "It stands; play on",
    Ruling.CORRECT: "Take it back; the right seat brings in",
    Ruling.RESHUFFLE: "Shuffle it into the stub; redeal with no new burn",
    Ruling.RESHUFFLE_AND_BURN: "Shuffle it into the stub; burn again and redeal",
    Ruling.LIVE: "The hand may play",
    Ruling.DEAD: "The hand is dead",
}
ASTRAY_BACK = Spot(None, hole=True, astray=True)


class Story(NamedTuple):
    family: Bait
    street: int
    """The others show the up cards of this street; at 8, the showdown, all seven."""
    shown: int
    """How many of the unlucky seat's cards are face up."""
    spots: Callable[[Cards], tuple[Spot, ...]]
    told: str
    options: tuple[Ruling, ...]
    why: str
    too_late: str = ""
    elsewhere: tuple[Ruling, str] | None = None
    facing_bet: bool = False


def _astray(cards: Cards) -> tuple[Spot, ...]:
    return tuple(Spot(card, astray=True) for card in cards)


def _tabled(*holes: int) -> Callable[[Cards], tuple[Spot, ...]]:
    return lambda cards: tuple(Spot(card, index in holes) for index, card in enumerate(cards))


_LIVE_OR_DEAD = (Ruling.LIVE, Ruling.DEAD, Ruling.MISDEAL)

# fmt: off
STORIES = {
    Mishap.ONE_EXPOSED: Story(
        Bait.EXPOSED, 3, 1, lambda cards: (BACK, *_astray(cards)),
        "You flip one of seat {seat}'s hole cards face up as you deal it.",
        (Ruling.DOOR_CARD, Ruling.REPLACE_CARD, Ruling.MISDEAL),
        "Seat {seat}'s exposed card becomes the door card and can bring in, and the third card comes down "
        "({cite.ONE_EXPOSED}).",
        elsewhere=(Ruling.MISDEAL, "Your answer is right in WSOP tournaments, but not in its live games.")),
    Mishap.BOTH_EXPOSED: Story(
        Bait.EXPOSED, 3, 3, lambda cards: (*_astray(cards[:2]), Spot(cards[2])),
        "You dealt both of seat {seat}'s hole cards face up.",
        (Ruling.MISDEAL, Ruling.DEAD, Ruling.PLAY_ON),
        "Both of seat {seat}'s hole cards are exposed, which is a misdeal ({cite.BOTH_EXPOSED}), and fewer than two "
        "players have acted after the bring-in ({cite.LATE_MISDEAL}).",
        too_late="It would have been a misdeal, but that is too late once two players have acted after the "
        "bring-in ({cite.LATE_MISDEAL}).",
        elsewhere=(Ruling.DEAD, "Your answer is right under Robert's Rules, which returns the ante.")),
    Mishap.WRONG_BRING_IN: Story(
        Bait.WRONG_BRING_IN, 3, 1, lambda cards: (BACK, BACK, *_astray(cards)),
        "Seat {seat} brought in, but does not have the highest door card.",
        (Ruling.CORRECT, Ruling.PLAY_ON, Ruling.MISDEAL),
        "Nobody has acted after seat {seat}, so the bring-in is corrected ({cite.WRONG_BRING_IN}).",
        too_late="The next player has acted, so seat {seat}'s bring-in stands ({cite.WRONG_BRING_IN})."),
    Mishap.EARLY_CARD: Story(
        Bait.EARLY_CARD, 4, 3, lambda cards: (BACK, BACK, *map(Spot, cards[:2]), *_astray(cards[2:])),
        "You burn and give seat {seat} a fifth-street card, but the fourth-street betting is not over.",
        (Ruling.RESHUFFLE, Ruling.RESHUFFLE_AND_BURN, Ruling.PLAY_ON, Ruling.MISDEAL),
        "Seat {seat}'s card is shuffled into the stub, and the street is redealt with no new burn ({cite.EARLY_CARD}).",
        facing_bet=True),
    Mishap.PICKED_UP_FACING_BET: Story(
        Bait.PICKED_UP, 5, 0, lambda cards: (ASTRAY_BACK,) * 5,
        "Facing a bet, seat {seat} picks up all five cards, up cards too, and then says “call”.", _LIVE_OR_DEAD,
        "Seat {seat} picked up the up cards while facing a bet, which kills the hand ({cite.PICKED_UP}).",
        facing_bet=True),
    Mishap.TURNED_DOWN_FACING_BET: Story(
        Bait.PICKED_UP, 5, 0, lambda cards: (BACK, BACK, *[ASTRAY_BACK] * 3),
        "Facing a bet, seat {seat} turns the up cards face down, and then wants to call.", _LIVE_OR_DEAD,
        "Seat {seat} turned the up cards down while facing a bet, and that is a fold ({cite.TURNED_DOWN}).",
        facing_bet=True),
    Mishap.PICKED_UP_AT_SHOWDOWN: Story(
        Bait.PICKED_UP, 8, 0, lambda cards: (ASTRAY_BACK,) * 7,
        "At the showdown, seat {seat} picks up all seven cards to sort them.", _LIVE_OR_DEAD,
        "The betting is over, so it is harmless for seat {seat} to pick the cards up ({cite.PICKED_UP_AT_SHOWDOWN})."),
    Mishap.NO_SEVENTH_CARD: Story(
        Bait.MISCOUNT, 8, 6, _tabled(0, 1),
        "Seat {seat} shows down six cards, having never been dealt the seventh.", _LIVE_OR_DEAD,
        "Seat {seat} lacks only the seventh card, and such a hand may be ruled live ({cite.CARD_MISSING})."),
    Mishap.CARD_MISSING: Story(
        Bait.MISCOUNT, 8, 6, _tabled(0, 5),
        "Seat {seat} shows down six cards: one of the first two hole cards is missing.", _LIVE_OR_DEAD,
        "Seat {seat} is short of a card other than the seventh, so the hand is dead ({cite.CARD_MISSING})."),
    Mishap.EXTRA_CARD: Story(
        Bait.MISCOUNT, 8, 8, _tabled(0, 1, 6, 7),
        "Seat {seat} shows down eight cards.", _LIVE_OR_DEAD,
        "Seat {seat} has a card too many, so the hand is dead ({cite.EXTRA_CARD})."),
    Mishap.NO_DISCARD: Story(
        Bait.MISCOUNT, 4, 2, lambda cards: (BACK, BACK, ASTRAY_BACK, ASTRAY_BACK, *map(Spot, cards)),
        "Fourth street is out, and seat {seat} still has all four hole cards.", _LIVE_OR_DEAD,
        "Seat {seat} did not discard before fourth street, which kills the hand ({cite.NO_DISCARD})."),
    Mishap.TOUCHED_MUCK: Story(
        Bait.MUCK, 8, 0, lambda cards: (ASTRAY_BACK,) * 7,
        "Seat {seat}'s cards slide forward and touch the muck. They are still plainly apart from it.",
        _LIVE_OR_DEAD, "Seat {seat}'s hand is clearly identifiable, so it may be retrieved ({cite.MUCK})."),
    Mishap.LOST_IN_MUCK: Story(
        Bait.MUCK, 8, 0, lambda cards: (),
        "Seat {seat}'s cards slide into the muck, and nobody can be sure which they were.", _LIVE_OR_DEAD,
        "Seat {seat}'s hand can no longer be identified, so it is dead ({cite.MUCK})."),
}
# fmt: on
