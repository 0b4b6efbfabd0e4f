"""Whether a simulated player folds, calls or raises."""

from trainer.engine.odds.drawing import GOOD_CARD, keepers
from trainer.engine.play.view import HandView, known
from trainer.engine.rules.betting import Betting, Verb
from trainer.quiz.players.cards import chances_left, own_ratings, starts_well
from trainer.quiz.players.rating import Ratings, overall, ranks_from_the_nuts, rate
from trainer.quiz.players.reading import chances_to_win, imagined, last_raiser

WORST_GOOD_START = (2, 5, 8)
RERAISES_IN_STUD = 0.55
RERAISES_IN_DRAW = 2.0
"""How many ranks a hand must lead the worst good start by, to be worth two bets. Twice the lead is worth five."""
LIMPS_AT = -1.0
DEFENDS_BLIND_AT = -2.0
ALWAYS_BETS = 7
"""The worst rating of a hand that bets into any board: a made seven."""
BETS_AT = 0.48
RAISES_AT = 0.66
"""The chance of winning that a bet needs, and that a raise needs."""
NEAR_THE_NUTS = 0.85
"""A hand within this many ranks of the best will raise whatever it is up against, but for one round only."""
BOTH_WAYS = 9
"""The worst rating in either half of a hand that is good in both."""
LATER_BETS = 0.3
"""What a caller expects to pay on each later round, in bets of this one."""


def choose(hand: HandView, betting: Betting) -> Verb:
    """The action of the seat that is next to act. `hand` is that seat's own view."""
    if betting.bring_in:
        return Verb.BRING_IN
    attacks, stays = _later_round(hand, betting) if hand.round_number else _first_round(hand, betting)
    if attacks and betting.may_raise and betting.full_bets <= betting.limit.raises:
        return betting.raise_verb
    if not betting.to_call:
        return Verb.CHECK
    return Verb.CALL if stays or attacks else Verb.FOLD


def _first_round(hand: HandView, betting: Betting) -> tuple[bool, bool]:
    """Whether to raise, and whether to stay. Good cards come in for a raise, and fair ones only cheaply."""
    game = hand.game
    seat = betting.seat
    bets = betting.full_bets
    par = rate(game, imagined(game, WORST_GOOD_START), chances_left(game, 0))
    lead = overall(game, par) - overall(game, own_ratings(hand, seat))
    if lead > 0 or (game.is_stud and lead == 0) or starts_well(hand, seat):
        step = RERAISES_IN_STUD if game.is_stud else RERAISES_IN_DRAW
        opening_bets = 1 if game.is_stud else 2
        worth = max(1 + int((max(lead, 0) / step) ** 2), opening_bets)
        return bets < worth, bets <= worth + 1 or betting.to_call <= 2 * betting.bet
    if game.is_stud and not bets and _shows_the_most_low_cards(hand, seat):
        return True, True
    is_unraised = betting.level <= betting.forced
    is_cheap = hand.seats[seat].bet > 0 and betting.to_call <= betting.bet and bets <= 2
    if is_unraised and not game.is_stud and (is_cheap or seat == hand.button):
        return False, len(keepers(game, known(hand.seats[seat].cards))) >= 2
    defends_at = LIMPS_AT if game.is_stud else DEFENDS_BLIND_AT
    return False, (is_unraised and lead >= LIMPS_AT) or (is_cheap and lead >= defends_at)


def _shows_the_most_low_cards(hand: HandView, seat: int) -> bool:
    """Such a board steals the antes on third street, and never checks a made eight."""
    counts = {each: len(keepers(hand.game, known(hand.seats[each].board))) for each in hand.live}
    return all(count < counts[seat] for each, count in counts.items() if each != seat)


def _later_round(hand: HandView, betting: Betting) -> tuple[bool, bool]:
    """Whether to bet or raise, and whether to stay. A favourite bets, and other hands call if the pot pays them to."""
    game = hand.game
    own = own_ratings(hand, betting.seat)
    if not betting.level and own[0] <= GOOD_CARD and _shows_the_most_low_cards(hand, betting.seat):
        return True, True
    if not betting.level and own[0] <= ALWAYS_BETS:
        return True, True
    chances = chances_to_win(hand, betting.seat, own)
    share = sum(chances) / len(chances)
    # One half is enough to bet on. It takes both to raise, unless a half can go unwon.
    plays_one_half = game.has_qualifier or not betting.level
    confidence = 0.75 * max(chances) + 0.25 * min(chances) if plays_one_half else share
    if betting.level:
        attacks = confidence > RAISES_AT and not _is_outboarded(hand, betting.seat)
    else:
        attacks = confidence > BETS_AT
    attacks = attacks or _fears_nothing(hand, betting.seat, own)
    return attacks, share > _price(hand, betting)


def _is_outboarded(hand: HandView, seat: int) -> bool:
    """Whether the seat shows a pair or a face card, and a rival shows neither. It then calls where it might raise."""
    boards = {each: known(hand.seats[each].board) for each in hand.live}
    clean = [each for each, board in boards.items() if len(keepers(hand.game, board, top=10)) == len(board)]
    return hand.game.has_plain_hands and bool(clean) and seat not in clean


def _fears_nothing(hand: HandView, seat: int, own: Ratings) -> bool:
    """Whether the hand raises on its own strength. Heads-up, a lock on half of the pot gains nothing by that."""
    if hand.game.is_split and len(hand.live) == 2 and max(own) > BOTH_WAYS:
        return False
    gap = ranks_from_the_nuts(hand.game, own)
    is_undaunted = last_raiser(hand) in (None, seat) and not _is_outboarded(hand, seat)
    return gap <= 0 or (gap < NEAR_THE_NUTS and is_undaunted)


def _price(hand: HandView, betting: Betting) -> float:
    """The share of the pot that a call must win to pay for itself, with the bets still to come."""
    stack = hand.seats[betting.seat].stack
    later = LATER_BETS * betting.bet * chances_left(hand.game, hand.round_number)
    cost = min(betting.to_call + later, stack)
    pot = sum(seat.put_in for seat in hand.seats.values())
    return cost / (pot + cost + later)
