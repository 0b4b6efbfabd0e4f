"""A hand played out with nobody watching, to learn whether its cards make a showdown."""

from trainer.engine.play.events import Discarded
from trainer.engine.play.hand import HandInPlay
from trainer.engine.play.shoe import Shoe
from trainer.engine.play.view import known
from trainer.engine.rules.betting import Verb
from trainer.engine.rules.order import clockwise
from trainer.quiz import players


def is_called_down(hand: HandInPlay, shoe: Shoe, own_seat: int) -> bool:
    """Play out a hand that has its first cards, and say whether a rival stays to the end if this seat does.

    The seat is kept in where it would fold, so that the hands which it loses are dealt as readily as those it wins.
    """
    for number in range(hand.game.form.rounds):
        if number:
            _deal_next_round(hand, shoe)
        while (betting := hand.betting).waiting:
            verb = players.choose(hand.seen_by(betting.seat), betting)
            hand.act(Verb.CALL if verb is Verb.FOLD and betting.seat == own_seat else verb)
        if len(hand.live) == 1:
            return False
    return True


def _deal_next_round(hand: HandInPlay, shoe: Shoe) -> None:
    game = hand.game
    in_turn = (seat for seat in clockwise(hand.button + 1, len(hand.players)) if seat in hand.live)
    held = {seat: known(tuple(hand.players[seat].cards)) for seat in in_turn}
    if not game.is_stud:
        hand.play(shoe.draw({seat: players.discards(game, cards, hand.round_number) for seat, cards in held.items()}))
        return
    if not hand.round_number:
        hand.play(Discarded(seat, players.spare_hole_cards(game, cards)) for seat, cards in held.items())
    hand.play(shoe.street())
