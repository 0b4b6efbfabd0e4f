from random import Random

import pytest

from tests.support import hands, question
from trainer.engine.cards import DECK
from trainer.engine.games import GAMES
from trainer.engine.house import RULEBOOKS, as_played
from trainer.quiz.drills.payout import payout_is_graded
from trainer.quiz.kinds import right_answer


def paid(game, *seats, **keys):
    out = [seat for seat, cards in enumerate(seats, 1) if not cards]
    return list(right_answer(question(game, "payout", *seats, out=out, **keys))["paid"])


@pytest.mark.parametrize("game", GAMES)
def test_no_chip_is_made_or_lost_and_nobody_wins_more_than_they_covered(game):
    rng = Random(game)
    for _ in range(300):
        rules = as_played(GAMES[game], rng.choice(list(RULEBOOKS.values())))
        size, seats = rules.form.cards, rng.randint(2, 6)
        live = sorted(rng.sample(range(1, seats + 1), rng.randint(2, min(seats, 4))))
        deck = rng.sample([card for card in DECK if card.rank <= 8], size * len(live))  # A short deck makes ties.
        holdings = {seat: tuple(deck[n * size : (n + 1) * size]) for n, seat in enumerate(live)}
        put_in = [rng.choice((7, 20, 20, 33, rng.randint(1, 40))) for _ in range(seats)]
        put_in = [min(chips, max(put_in[seat - 1] for seat in live)) for chips in put_in]
        payout = rules.pots.pay(rules.halves, holdings, put_in, rng.randint(1, seats))
        totals = payout.totals(seats)
        assert sum(totals) == sum(put_in)
        for seat, chips in enumerate(totals, 1):
            assert 0 <= chips <= (sum(min(other, put_in[seat - 1]) for other in put_in) if seat in live else 0)
        for award in payout.awards:
            assert sum(share.chips for share in award.shares) == award.pot.chips
            assert all(max(share.paid.values()) - min(share.paid.values()) <= 1 for share in award.shares)


def test_an_uncalled_bet_goes_back():
    assert paid("a-5-triple-draw", "Ac 2d 3h 4s 5c", "Kc Qd Jh 9s 8c", put_in=[30, 100]) == [60, 70]
    assert paid("razz", "", "Ac", put_in=[5, 20]) == [0, 25]


def test_the_odd_chip_between_draw_halves_goes_by_position_or_to_the_five_card_hand():
    seats = ("2c 3d 4h 5s Kc", "7c 5c 4c 3c 2d", "")
    assert paid("badeucey", *seats, put_in=[10, 10, 1]) == [11, 10, 0]
    assert paid("badeucey", *seats, put_in=[10, 10, 1], button=1) == [10, 11, 0]
    assert paid("badeucey", *seats, put_in=[10, 10, 1], house={"draw-odd-chip": "five-card"}) == [10, 11, 0]


def test_archies_odd_chip_goes_to_the_high_in_any_room():
    seats = ("8h 7d 4c 3s Ad", "Kc Kd 9h 5s 2c", "")
    assert paid("archie", *seats, put_in=[10, 10, 1], house={"draw-odd-chip": "five-card"}) == [10, 11, 0]


def test_seats_that_tie_both_halves_divide_the_pot_once():
    assert paid("badacey", "Ac 2d 3h 4s 5c", "Ad 2h 3s 4c 5d", "", put_in=[10, 10, 2]) == [11, 11, 0]


def test_roberts_gives_the_odd_chip_to_the_lowest_of_seven():
    seats = ("7d 5h 3c 2s Ac 8h Qs", "7s 5c 3d 2h Ad 8d Jc", "")
    assert paid("razz", *seats, put_in=[10, 10, 1]) == [10, 11, 0]
    assert paid("razz", *seats, put_in=[10, 10, 1], house={"stud-odd-chip": "lowest-of-seven"}) == [11, 10, 0]


def test_the_face_card_is_judged_pot_by_pot():
    seats = ("Tc 9s 8h 7d 6s 6d Kh", "Ac 2d 3h 4s 5c 9d 9h", "2c 3d 4h 5s 7c 8c 8d")
    assert paid("action-razz", *seats, put_in=[10, 30, 30]) == [30, 40, 0]


def test_two_side_pots_with_a_quartered_half():
    seats = ("Ac 2d 3h 4s 9c", "Kc Qd Jh Ts 9d", "Ad 2h 3s 5c 6c", "Ah 2s 3c 5h 6h")
    assert paid("badacey", *seats, put_in=[10, 20, 40, 40]) == [20, 0, 63, 27]


@pytest.mark.parametrize(
    ("game", "seats", "graded"),
    [
        ("razz", ("7d 5h 3c 2s Ac 8h Qs", "7s 5c 3d 2h Ad 8d Jc"), True),
        ("razz", ("7d 5h 3c 2s Ac 7h Qs", "7s 5c 3d 2h Ad 8d Jc"), False),
        ("razzdugi", ("Ac 2d 3h 4s 5c Kd Kh", "Ad 2h 3s 4c 9d Qd Qh"), False),
    ],
)
def test_an_odd_chip_that_no_book_settles_is_ungraded(game, seats, graded):
    put_in = [10, 10, 1 if game == "razz" else 2]
    assert payout_is_graded(question(game, "payout", *seats, "", out=[3], put_in=put_in)) is graded


def payout(game, *seats, put_in, chip=1):
    rules = GAMES[game]
    return rules.pots.pay(rules.halves, hands(*seats), put_in, len(put_in), chip)


@pytest.mark.parametrize(("put_in", "returned", "pots"), [([30, 100], {2: 70}, [60]), ([30, 30], {}, [60])])
def test_an_uncalled_bet_is_no_side_pot(put_in, returned, pots):
    result = payout("badugi", "Ac 2d 3h 4s", "Kc Qd Jh 9s", put_in=put_in)
    assert (result.returned, [award.pot.chips for award in result.awards]) == (returned, pots)


@pytest.mark.parametrize(("dead", "halves", "odd_half"), [(5, [25, 20], "low"), (10, [25, 25], None)])
def test_a_half_has_the_odd_chip_only_when_the_pot_will_not_halve(dead, halves, odd_half):
    [award] = payout("badeucey", "7c 5c 4c 3c 2d", "2c 3d 4h 5s Kc", put_in=[20, 20, dead], chip=5).awards
    assert [share.chips for share in award.shares] == halves
    assert (award.odd_half and award.odd_half.id) == odd_half


@pytest.mark.parametrize(("dead", "odd_chips"), [(1, 1), (2, 2), (3, 0)])
def test_a_three_way_tie_counts_its_odd_chips(dead, odd_chips):
    [award] = payout("badugi", "Ac 2d 3h 4s", "Ad 2h 3s 4c", "Ah 2s 3c 4d", put_in=[10, 10, 10, dead]).awards
    assert [share.odd_chips for share in award.shares] == [odd_chips]


@pytest.mark.parametrize(
    ("game", "seats", "dead"),
    [
        ("razz", ("7d 5h 3c 2s Ac 7h Qs", "7s 5c 3d 2h Ad 8d Jc"), 2),
        ("badugi", ("Ac 2d 3h 4s", "Ad 2h 3s 4c"), 1),
    ],
)
def test_a_tie_is_graded_when_it_has_no_odd_chip_or_position_settles_it(game, seats, dead):
    assert payout_is_graded(question(game, "payout", *seats, "", out=[3], put_in=[10, 10, dead]))


def test_when_the_common_card_tops_both_lows_the_next_card_has_the_odd_chip_ungraded():
    seats, keys = ("6d 4h 3c 2c 9d Kh", "6s 4s 3h 2d 9c Th", ""), {"common": "8s", "put_in": [10, 10, 1]}
    assert paid("razz", *seats, **keys) == [10, 11, 0]
    assert not payout_is_graded(question("razz", "payout", *seats, out=[3], **keys))
