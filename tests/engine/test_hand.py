from random import Random

import pytest

from tests.engine import referee
from trainer.engine.cards import parse_cards
from trainer.engine.games import GAMES
from trainer.engine.house import as_played
from trainer.engine.play.events import CardsDealt, Discarded, Shown
from trainer.engine.play.hand import HandInPlay
from trainer.engine.play.shoe import Shoe
from trainer.engine.play.view import DEALER
from trainer.engine.rules.betting import Stakes, Verb


@pytest.mark.parametrize("game", referee.REFEREES)
def test_the_betting_agrees_with_pokerkit_but_for_known_differences(game):
    assert referee.tally(game)[referee.AGREED] > 0.99 * referee.HANDS


def dealt_in(game, stacks, deal="standard"):
    rules = as_played(GAMES[game], (), deal)
    hand = HandInPlay(rules, stacks, len(stacks), Stakes(20, 40, 5, 2) if rules.is_stud else Stakes(20, 40))
    shoe = Shoe(hand, Random(1))
    hand.play(shoe.deal_in())
    return hand, shoe


@pytest.mark.parametrize(
    ("seats", "deal", "each"), [(8, "standard", 6), (7, "standard", 7), (7, "super", 7), (7, "pineapple", 7)]
)
def test_only_eight_in_the_standard_deal_need_a_common_card(seats, deal, each):
    hand, shoe = dealt_in("razz", [500] * seats, deal)
    hand.play(Discarded(seat, tuple(player.cards[2:-1])) for seat, player in hand.live.items())
    for _ in range(4):
        hand.play(shoe.street())
    assert {(len(player.cards), len(player.board)) for player in hand.live.values()} == {(each, 4)}
    assert (len(hand.common), hand.round_number) == (7 - each, 4)
    in_use = [*(card for player in hand.live.values() for card in player.cards), *hand.common, *shoe.stub, *shoe.burns]
    assert len(set(in_use)) == len(in_use)
    assert shoe.stub, "the last card is never dealt"


def test_nobody_draws_a_card_thrown_away_on_the_same_draw():
    hand, shoe = dealt_in("2-7-triple-draw", [500] * 6)
    for _ in range(3):
        discards = {seat: tuple(player.cards[:3]) for seat, player in hand.live.items()}
        hand.play(shoe.draw(discards))
        held = {card for player in hand.live.values() for card in player.cards}
        assert len(held) == 30 and held.isdisjoint(card for cards in discards.values() for card in cards)


def test_a_raise_that_a_stack_cannot_cover_is_an_all_in():
    hand, _ = dealt_in("badugi", [500, 500, 33])
    assert str(hand.act(Verb.RAISE)) == "3 all-in 33"
    assert (hand.players[3].stack, hand.betting.raise_to) == (0, 53)


def test_a_short_blind_is_all_in_and_the_others_call_the_whole_blind():
    hand, _ = dealt_in("badugi", [500, 7, 500])
    hand.act(Verb.CALL)
    hand.act(Verb.CALL)
    assert [player.put_in for player in hand.players.values()] == [20, 7, 20] and not hand.betting.waiting


def test_a_seat_sees_its_own_hole_cards_and_the_dealer_sees_none_until_they_are_shown():
    hand = HandInPlay(GAMES["razz"], [100, 100], 2)
    hand.play([CardsDealt(1, parse_cards("2c 3d Kh")), CardsDealt(2, parse_cards("4c 5d 9s"))])

    def seen(viewpoint):
        seats = hand.seen_by(viewpoint).seats.values()
        return [" ".join(str(card or "??") for card in seat.cards) for seat in seats]

    assert seen(DEALER) == ["?? ?? Kh", "?? ?? 9s"]
    assert seen(1) == ["2c 3d Kh", "?? ?? 9s"]
    hand.apply(Shown(2))
    assert seen(DEALER) == ["?? ?? Kh", "4c 5d 9s"]


def swept_in(view):
    return sum(seat.put_in - seat.bet for seat in view.seats.values())


def test_a_rounds_bets_are_swept_in_as_the_next_street_comes():
    hand, shoe = dealt_in("razz", [500, 500, 500])
    for verb in (Verb.BRING_IN, Verb.COMPLETE, Verb.FOLD, Verb.CALL):
        hand.act(verb)
    view = hand.seen_by(DEALER)
    assert (swept_in(view), len(view.live), len(view.opening.boards)) == (6, 2, 3)
    hand.play(shoe.street())
    view = hand.seen_by(DEALER)
    assert (swept_in(view), view.actions, len(view.opening.boards)) == (46, (), 2)
