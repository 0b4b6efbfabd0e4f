from random import Random

import pytest

from tests.engine import referee
from trainer.engine.betting import Stakes, Verb
from trainer.engine.cards import DECK
from trainer.engine.games import GAMES
from trainer.engine.hand import HandInPlay, Shoe
from trainer.engine.house import as_played


@pytest.mark.parametrize("game", referee.REFEREES)
def test_the_betting_agrees_with_pokerkit_but_for_known_differences(game):
    assert referee.tally(game)[referee.AGREED] > 0.99 * referee.HANDS


def checked_down(game, seats, deal="standard"):
    hand = HandInPlay(as_played(GAMES[game], (), deal), Stakes(20, 40, 5, 2), [500] * seats, seats, Shoe(Random(1)))
    for seat, player in hand.live.items():
        hand.discard(seat, tuple(player.down[2:]))
    for _ in range(4):
        hand.deal_street()
    return hand


def every_card(hand):
    held = [card for player in hand.live.values() for card in player.cards]
    return sorted([*held, *hand.shoe.stub, *hand.shoe.burns, *hand.shoe.muck, *filter(None, [hand.common])])


@pytest.mark.parametrize(
    ("seats", "deal", "each"), [(8, "standard", 6), (7, "standard", 7), (7, "super", 7), (7, "pineapple", 7)]
)
def test_only_eight_in_the_standard_deal_need_a_common_card(seats, deal, each):
    hand = checked_down("razz", seats, deal)
    assert {len(player.cards) for player in hand.live.values()} == {each}
    assert (hand.common is not None) is (each == 6)
    assert every_card(hand) == sorted(DECK)
    assert hand.shoe.stub, "the last card is never dealt"


def test_nobody_draws_a_card_thrown_away_on_the_same_draw():
    hand = HandInPlay(GAMES["2-7-triple-draw"], Stakes(20, 40), [500] * 6, 6, Shoe(Random(1)))
    for _ in range(3):
        discards = {seat: player.cards[:3] for seat, player in hand.live.items()}
        hand.draw(discards)
        held = {card for player in hand.live.values() for card in player.cards}
        assert held.isdisjoint(card for cards in discards.values() for card in cards)
        assert every_card(hand) == sorted(DECK)


def test_a_raise_that_a_stack_cannot_cover_is_an_all_in():
    hand = HandInPlay(GAMES["badugi"], Stakes(20, 40), [500, 500, 33], 3, Shoe(Random(1)))
    hand.open_round()
    assert str(hand.act(Verb.RAISE)) == "3 all-in 33"
    assert (hand.players[3].stack, hand.betting.raise_to) == (0, 53)
