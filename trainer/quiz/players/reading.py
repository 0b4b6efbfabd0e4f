"""What a simulated player puts a rival on, from the rival's board or draw and from its bets."""

from functools import lru_cache
from math import exp
from typing import NamedTuple

from trainer.engine.cards import ACE, KING, SUITS, Ace, Card, Cards
from trainer.engine.game import Game
from trainer.engine.play.view import HandView, known
from trainer.engine.rankings.poker import PAIR, STRAIGHT, TRIPS, High
from trainer.engine.rules.betting import Action, Verb
from trainer.quiz.players.cards import chances_left, rate_draw
from trainer.quiz.players.rating import HIGH_HANDS, NOTHING, Ratings, rate

RAISES = (Verb.BET, Verb.COMPLETE, Verb.RAISE)
STRONG_AFTER_A_CHECK = 0.2
STRONG_AFTER_BETS = (0.3, 0.65, 0.9, 1.0)
"""The chance that a rival has the strong hand, by how often it has bet or raised lately."""
RESPECT = 0.7
"""How many ranks better a rival is taken to be for each raise of a round in which it has raised."""
DOUBT = 1.6
DOUBT_AT_THE_END = 0.5
"""The lead, in ranks, that makes a hand about a three-to-one favourite."""


class Read(NamedTuple):
    """The two hands that a rival is put on: one if its hidden cards are good, and one if they have let it down."""

    strong: Ratings
    weak: Ratings


def chances_to_win(hand: HandView, seat: int, own: Ratings) -> list[float]:
    """For each half, the seat's chance against the rival that it has most to fear from."""
    against = [_chances_against(hand, rival, own) for rival in hand.live if rival != seat]
    return [min(chances) for chances in zip(*against, strict=True)]


def last_raiser(hand: HandView) -> int | None:
    """The seat that made the last raise of the round before, unless that was only a raise with good first cards."""
    raisers = [action.seat for action in hand.earlier_actions if action.verb is Verb.RAISE]
    return raisers[-1] if raisers and hand.round_number > 1 else None


def _raises(actions: tuple[Action, ...]) -> int:
    return sum(action.verb is Verb.RAISE for action in actions)


def _chances_against(hand: HandView, rival: int, own: Ratings) -> list[float]:
    game = hand.game
    left = chances_left(game, hand.round_number)
    if game.is_stud:
        read = _read_board(game, (*known(hand.seats[rival].board), *known(hand.common)), left)
    else:
        read = _read_draw(game, hand.seats[rival].drew[-1], left)
    verbs = [action.verb for action in hand.actions if action.seat == rival]
    bets = sum(verb in RAISES for verb in verbs)
    raises = _raises(hand.actions) if Verb.RAISE in verbs else 0
    if last_raiser(hand) == rival:
        bets += 1
        raises += _raises(hand.earlier_actions)
    is_strong = STRONG_AFTER_A_CHECK if verbs == [Verb.CHECK] else STRONG_AFTER_BETS[min(bets, 3)]
    respect = RESPECT * raises
    doubt = DOUBT if left else DOUBT_AT_THE_END

    def beats(ours: float, theirs: float) -> float:
        if game.has_qualifier and ours >= NOTHING:
            return 0
        return 1 / (1 + exp((ours - theirs + respect) / doubt))

    halves = zip(own, read.strong, read.weak, strict=True)
    return [is_strong * beats(ours, strong) + (1 - is_strong) * beats(ours, weak) for ours, strong, weak in halves]


def _rank(game: Game, place: int) -> int:
    """The rank at this place among the low cards, where the lowest is at place 1."""
    low = next(half.ranking for half in game.halves if not isinstance(half.ranking, High))
    if low.ace is Ace.HIGH:
        return place + 1
    return ACE if place == 1 else place


def imagined(game: Game, places: tuple[int, ...], suits: tuple[int, ...] = (0, 1, 2, 3)) -> Cards:
    return tuple(Card(_rank(game, place), suit) for place, suit in zip(places, suits, strict=False))


@lru_cache(maxsize=256)
def _read_board(game: Game, board: Cards, left: int) -> Read:
    """The strong hand has a good card for each that is hidden. The weak one has one fewer, and they are rougher."""
    hidden = game.form.cards - left - len(board)
    showing = {card.rank for card in board}
    board_suits = [card.suit for card in board]
    suits = tuple(sorted(SUITS, key=board_suits.count))

    def hole_cards(places: tuple[int, ...], count: int) -> Cards:
        unpaired = tuple(place for place in places if _rank(game, place) not in showing)
        return imagined(game, unpaired[:count], suits)

    strong = hole_cards((3, 6, 1, 4, 2, 5, 7, 8), hidden)
    weak = hole_cards((7, 3, 5, 8, 2, 6, 4, 1), hidden - 1)
    if game.halves[0].key_card:
        strong += (Card(KING, suits[-1]),)
    return Read(rate(game, board + strong, left), rate(game, board + weak, left))


@lru_cache(maxsize=256)
def _read_draw(game: Game, drew: int, left: int) -> Read:
    """The strong hand has caught a good card, and the weak one has missed. A pat hand is a good one or a rough one."""
    size = game.form.cards
    if size == 4:
        good = imagined(game, (1, 3, 6, 8))
        rough = imagined(game, (1, 3, 6, 11))
        missed = good[:3]
    else:
        suits = (0, 1, 2, 2, 3)
        good = imagined(game, (1, 3, 6, 4, 7), suits)
        rough = imagined(game, (1, 3, 6, 4, 8 if game.has_qualifier else 9), suits)
        missed = imagined(game, (1, 3, 6, 4, 11), (0, 1, 2, 2, 2))
    held = max(size - drew, 2)
    if not drew:
        hands = (good, rough)
    elif left:
        hands = (good[: held + 1], good[:held])
    else:
        hands = (good if drew == 1 else rough, missed)
    strong, weak = (rate_draw(game, cards, left) for cards in hands)
    if isinstance(game.halves[0].ranking, High):
        return Read((HIGH_HANDS[TRIPS if drew else STRAIGHT], strong[1]), (HIGH_HANDS[PAIR] + 0.5, weak[1]))
    return Read(strong, weak)
