import random
from collections import Counter
from itertools import permutations
from random import Random

import pokerkit
import pytest

from tests.support import hands
from trainer.engine.cards import DECK, parse_cards, write_cards
from trainer.engine.errors import Refused
from trainer.engine.games import GAMES
from trainer.engine.house import RULEBOOKS, as_played
from trainer.engine.odds.chances import work_out
from trainer.engine.odds.position import Position
from trainer.engine.rules.showdown import outcomes
from trainer.quiz.model.search import finish
from trainer.quiz.pitfalls import PITFALLS

HAND_TYPES = {
    "razz": (pokerkit.RegularLowHand,),
    "razzdugi": (pokerkit.RegularLowHand, pokerkit.BadugiHand),
    "badeucey": (pokerkit.StandardLowHand, pokerkit.StandardBadugiHand),
}


def odds(game, *seats, dead="", **more):
    position = Position(GAMES.get(game, game), hands(*seats), parse_cards(dead))
    return finish(work_out(position, Random(1), **more))


def equities(game, seats, samples):
    ranges = [pokerkit.parse_range(cards.replace(" ", "")) for cards in seats]
    size, deck = GAMES[game].form.cards, pokerkit.Deck.STANDARD
    return pokerkit.calculate_equities(ranges, (), size, 0, deck, HAND_TYPES[game], sample_count=samples)


def brute_force(position):
    """Every order of the cards to come, ruled on as a showdown."""
    shares, halves, deals = Counter(), position.rules.halves, 0
    for order in permutations(position.unseen, sum(position.to_come.values())):
        cards = iter(order)
        shown = {
            seat: (*position.hands[seat], *(next(cards) for _ in range(n))) for seat, n in position.to_come.items()
        }
        won = [seats for half in halves if (seats := outcomes(halves, half, shown)[0])] or [tuple(shown)]
        for seats in won:
            for seat in seats:
                shares[seat] += 1 / len(won) / len(seats)
        deals += 1
    return {seat: shares[seat] / deals for seat in position.hands}


@pytest.mark.parametrize("rules", [*GAMES.values(), as_played(GAMES["archie"], RULEBOOKS["BARGE"])], ids=lambda g: g.id)
def test_counted_shares_agree_with_brute_force(rules):
    rng = Random(rules.id)
    for to_come in ((1, 1), (1, 1, 1), (2, 2), (0, 2), (0, 0)):
        deck = iter(rng.sample(DECK, 52))
        live = {seat: tuple(next(deck) for _ in range(rules.form.cards - n)) for seat, n in enumerate(to_come, 1)}
        position = Position(rules, live, tuple(deck)[6:])
        found = finish(work_out(position, rng))
        assert found.exact and {s: own.share for s, own in found.seats.items()} == pytest.approx(brute_force(position))


@pytest.mark.parametrize(
    ("game", "seats"),
    [
        ("razz", ("As 2d 9c", "3h 4h Ks")),
        ("razzdugi", ("As 2d 5c", "3h 4h 7s")),
        ("badeucey", ("2s 3d", "4h 5c 7s 8d")),
    ],
)
def test_shares_agree_with_pokerkit(game, seats):
    random.seed(1)  # Its 700 deals have a standard error of under two points.
    assert [own.share for own in odds(game, *seats).seats.values()] == pytest.approx(
        equities(game, seats, 700), abs=0.06
    )


def test_an_estimate_is_marked_as_one_repeats_from_its_seed_and_is_within_a_point(monkeypatch):
    seats = ("2c 3d 4h 7s Kc Kd", "2d 3h 5s 8c Qh Qs", "2h 4s 6c 9d Jh Js")
    counted = odds("razzdeucey", *seats)
    monkeypatch.setattr(Position, "can_be_counted", False)
    sampled = odds("razzdeucey", *seats)
    assert counted.exact and not sampled.exact and sampled == odds("razzdeucey", *seats)
    assert all(abs(sampled.seats[seat].share - own.share) < 0.01 for seat, own in counted.seats.items())


@pytest.mark.parametrize(
    ("game", "seats", "exact"),
    [
        ("badugi", ("Ac 2d 3h", "2c 3d 4h", "3c 4d 5h"), True),
        ("badeucey", ("2c 3d 4h", "2d 3h 5s"), True),
        ("badugi", ("Ac 2d 3h", "2c 3d 4h", "3c 4d 5h", "4c 5d 6h"), False),
        ("razz", ("Ac 2d 3h 4s", "2c 3d 4h 5s"), False),
    ],
)
def test_three_seats_with_one_to_come_and_two_with_two_are_counted(game, seats, exact):
    assert Position(GAMES[game], hands(*seats)).can_be_counted is exact


def test_a_badugi_draw_has_the_outs_that_can_be_counted_on_the_fingers():
    # Of 44 unseen cards, the spades from the four to the eight beat 9-8-7-6. So would the nine, but it is held.
    found = odds("badugi", "Ac 2d 3h", "9s 8h 7d 6c", dead="5s", with_outs=True)
    assert write_cards(found.seats[1].outs["badugi"]) == "4s 6s 7s 8s" and not found.seats[2].outs["badugi"]
    assert found.seats[1].share == pytest.approx(4 / 44)


def test_each_half_and_the_scoop_are_told_apart():
    # Against 8-7-6-4-2 and a badugi of 7-6-4-2: any five, six or eight that is left makes a better low.
    own = odds("badeucey", "2c 3d 4h 7c", "8c 7s 6d 4c 2h", with_outs=True).seats[1]
    assert write_cards(own.outs["low"]) == "5c 5d 5h 5s 6c 6h 6s 8d 8h 8s"
    assert write_cards(own.outs["badugi"]) == "2s 5s 6s"  # With the 2s, the 7c plays.
    assert (own.halves["low"], own.halves["badugi"], own.scoop) == pytest.approx((10 / 43, 3 / 43, 2 / 43))


def test_the_odds_as_a_mistaken_player_sees_them_are_those_of_the_pitfalls_game():
    seats, game = ("Ac 2d 3h 4s", "2c 3d 4h 6s 8c"), GAMES["badeucey"]
    (mistaken,) = PITFALLS["ace-trap"].games(game)
    # With the ace high it takes the five of clubs to win, and the six to tie.
    assert odds(game, *seats).seats[1].halves["badugi"] == pytest.approx(1.5 / 43)
    assert odds(mistaken, *seats).seats[1].halves["badugi"] == 1


def test_eight_stud_hands_share_a_common_seventh_card():
    deck = Random(1).sample(DECK, 48)
    position = Position(GAMES["razz"], {seat: tuple(deck[seat - 1 :: 8]) for seat in range(1, 9)})
    halves = position.rules.halves
    shares = Counter()
    for card in position.unseen:
        (winners,) = outcomes(halves, halves[0], {seat: (*cards, card) for seat, cards in position.hands.items()})
        shares.update(dict.fromkeys(winners, 1 / len(winners) / len(position.unseen)))
    found = finish(work_out(position, Random(1)))
    assert {seat: own.share for seat, own in found.seats.items() if own.share} == pytest.approx(dict(shares))


@pytest.mark.parametrize(
    ("game", "seats", "dead", "cause"),
    [
        ("razz", ("As 2d 3c",), "", "two live seats"),
        ("razz", ("As 2d 3c", "4s 5s 6s"), "As", "the ace of spades is there twice"),
        ("badugi", ("As 2d 3c 4h 5h", "6s"), "", "seat 1 has 5 cards"),
        ("badugi", ("2c", "2d"), write_cards(DECK[2:49]), "need 6 more cards, and only 3 are left"),
    ],
)
def test_cards_that_cannot_be_are_refused_with_the_cause(game, seats, dead, cause):
    with pytest.raises(Refused, match=cause):
        odds(game, *seats, dead=dead)


def test_sampling_never_parts_cards_that_differ_only_in_a_suit_that_cannot_matter():
    position = Position(GAMES["razzdeucey"], {1: parse_cards("2c 3d 4h 7s"), 2: parse_cards("2d 3h 5c 8s")})
    for own in finish(work_out(position, Random(0), with_outs=True)).seats.values():
        ranks = {card.rank for card in own.outs["low"]}
        assert 6 in ranks and set(own.outs["low"]) == {card for card in position.unseen if card.rank in ranks}


# Archie's high needs a pair of nines, or of sixes at BARGE, and its low five different ranks to the eight.
LOW_ONLY, KING_HIGH, QUEEN_HIGH, TENS = "Ac 2d 3h 4s 7c", "Kc Qd 9h 5s 2c", "Qc Jd 9s 5h 3c", "Tc Td 8h 6s 2h"


@pytest.mark.parametrize(
    ("book", "seats", "shares", "highs"),
    [
        ("BARGE", (LOW_ONLY, KING_HIGH), [1, 0], [0, 0]),
        ("BARGE", (QUEEN_HIGH, KING_HIGH), [0, 1], [0, 1]),
        ("BARGE", (LOW_ONLY, TENS), [0.5, 0.5], [0, 1]),
        ("WSOP", (LOW_ONLY, KING_HIGH), [1, 0], [0, 0]),
        ("WSOP", (QUEEN_HIGH, KING_HIGH), [0.5, 0.5], [0, 0]),
    ],
)
def test_a_high_that_does_not_qualify_wins_only_at_barge_and_only_if_no_low_does(book, seats, shares, highs):
    found = odds(as_played(GAMES["archie"], RULEBOOKS[book]), *seats).seats.values()
    assert [own.share for own in found] == shares
    assert [own.halves["high"] for own in found] == highs


@pytest.mark.parametrize(("left", "share"), [("Ad Qc Qd", 2 / 3), ("Ad Qc", 1 / 2)])
def test_a_card_that_only_keeps_an_out_from_the_other_seat_is_no_out_down_to_the_last_cards(left, share):
    # Seat 1 has made its seven, and loses only if seat 2 gets the ace.
    seats = ("Ac 2d 3h 4s 7c Kd", "2c 3d 4h 5s Kc Kh")
    dead = [card for card in DECK if card not in parse_cards(" ".join([*seats, left]))]
    found = odds("razz", *seats, dead=write_cards(dead), with_outs=True).seats
    assert found[1].share == pytest.approx(share)
    assert [write_cards(own.outs["low"]) for own in found.values()] == ["", "Ad"]


def test_sampling_tells_the_card_that_makes_a_flush_from_the_others_of_its_rank(monkeypatch):
    monkeypatch.setattr(Position, "can_be_counted", False)
    own = odds("2-7-triple-draw", "2c 3c 4c 7c", "9d 8h 7s 6d 4h", with_outs=True, samples=1_000).seats[1]
    assert write_cards(own.outs["low"]) == "5d 5h 5s 6h 6s 8d 8s 9h 9s"


def test_five_cards_are_already_a_hand_that_an_out_has_to_improve():
    # Only the ace can help seat 2. Seat 1 has one, so another would only pair it.
    seats = ("Ac 2d 3h 4s 7c", "2c 3d 4h 5s Kc Kh")
    dead = [card for card in DECK if card not in parse_cards(" ".join([*seats, "Ad Qc Qd Qh"]))]
    own = odds("razz", *seats, dead=write_cards(dead), with_outs=True).seats[1]
    assert own.share == pytest.approx(3 / 4) and not own.outs["low"]
