"""Which cards a simulated player keeps, and what it makes of them."""

from collections.abc import Iterator
from functools import lru_cache

from trainer.engine.cards import ACE, KING, SUITS, Cards
from trainer.engine.game import Game
from trainer.engine.odds.drawing import GOOD_CARD, keepers
from trainer.engine.play.view import HandView, known
from trainer.engine.rankings.badugi import Badugi
from trainer.engine.rankings.poker import STRAIGHT, High
from trainer.quiz.players.rating import Ratings, overall, rate


def chances_left(game: Game, round_number: int) -> int:
    """The streets or the draws that follow this round."""
    return game.form.rounds - 1 - round_number


def own_ratings(hand: HandView, seat: int) -> Ratings:
    """The seat rates only the cards that it means to keep, so its bets agree with its draws."""
    game = hand.game
    cards = (*known(hand.seats[seat].cards), *known(hand.common))
    chances = chances_left(game, hand.round_number)
    if game.is_stud and not hand.round_number:
        spare = spare_hole_cards(game, cards)
        return rate(game, tuple(card for card in cards if card not in spare), chances)
    if game.is_stud or not chances:
        return rate(game, cards, chances)
    return rate_draw(game, _kept(game, cards, chances), chances)


def rate_draw(game: Game, kept: Cards, draws_left: int) -> Ratings:
    """A hand that stands pat gains nothing from the draws that are left."""
    return rate(game, kept, draws_left if len(kept) < game.form.cards else 0)


def discards(game: Game, cards: Cards, draws_done: int) -> Cards:
    """The cards to throw in a draw game, the highest first."""
    kept = _kept(game, cards, chances_left(game, draws_done))
    thrown = (card for card in cards if card not in kept)
    return tuple(sorted(thrown, key=game.halves[-1].ranking.ace.order, reverse=True))


@lru_cache(maxsize=256)
def _kept(game: Game, cards: Cards, draws_left: int) -> Cards:
    ways = dict.fromkeys(_ways_to_draw(game, cards, draws_left))
    return min(ways, key=lambda kept: overall(game, rate_draw(game, kept, draws_left)))


def _ways_to_draw(game: Game, cards: Cards, draws_left: int) -> Iterator[Cards]:
    """Players draw to an eight, or to a nine at the last, and may stand on a rougher hand than they would draw to."""
    good = _low_cards(game, cards, GOOD_CARD)
    yield good
    if len(good) >= 4:
        yield _low_cards(game, cards, GOOD_CARD - 1)
    if draws_left == 1 and not game.has_qualifier:
        yield _low_cards(game, cards, 9)
    roughest_low = 10 if draws_left == 1 else 9
    whole = _low_cards(game, cards, KING if game.form.cards == 4 else roughest_low)
    if len(whole) == game.form.cards:
        yield whole
    if isinstance(game.halves[0].ranking, High):
        if made := _made_high(game, cards):
            yield made
        suited = (tuple(card for card in cards if card.suit == suit) for suit in SUITS)
        yield from (flush_draw for flush_draw in suited if len(flush_draw) == 4)


def _low_cards(game: Game, cards: Cards, top: int) -> Cards:
    """The cards up to this rank that play together."""
    ranking = game.halves[0].ranking
    low = tuple(card for card in cards if ranking.ace.rank(card) <= top)
    return ranking.read(low).cards if low and isinstance(ranking, Badugi) else keepers(game, cards, top)


def _made_high(game: Game, cards: Cards) -> Cards:
    """The cards of a high hand that qualifies, in a game that has one."""
    high = game.halves[0]
    if not isinstance(high.ranking, High) or not high.qualifies(cards):
        return ()
    kind = -high.ranking.value(cards)[0]
    ranks = [card.rank for card in cards]
    return cards if kind >= STRAIGHT else tuple(card for card in cards if ranks.count(card.rank) > 1)


def spare_hole_cards(game: Game, cards: Cards) -> Cards:
    """The hole cards to discard on third street: all but the two that go best with the door card."""
    *down, door_card = cards
    if len(down) == 2:
        return ()
    ace = game.halves[0].ranking.ace
    kept = keepers(game, cards, top=ACE)
    best_first = sorted(down, key=lambda card: (card not in kept or card.rank == door_card.rank, ace.order(card)))
    return tuple(best_first[2:])


def starts_well(hand: HandView, seat: int) -> bool:
    """Whether the seat starts with three good cards. In stud the door card must be one of them."""
    own = hand.seats[seat]
    cards = known(own.cards)
    door_is_good = all(keepers(hand.game, (card,)) for card in known(own.board))
    return door_is_good and (len(keepers(hand.game, cards)) >= 3 or bool(_made_high(hand.game, cards)))
