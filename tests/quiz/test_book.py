"""Rulings, and the sources given for them, as the WSOP's text has them."""

from random import Random

import pytest

from tests.support import ROOT, dealer, graded, lines, question
from trainer.engine.errors import Refused
from trainer.engine.games import GAMES
from trainer.engine.house import RULEBOOKS, as_played
from trainer.engine.rules.betting import Stakes
from trainer.formats.questions import read_question, write_question
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.drills.payout import payout_is_graded
from trainer.quiz.grading.verdict import ruled
from trainer.quiz.model.search import finish
from trainer.quiz.play.tables import TABLE_KINDS, Recipe, run_hand
from trainer.quiz.wording.verdicts import explanation
from trainer.study.lessons.passages import full_rules
from trainer.study.sitting.paying import Paying

DOORS = ("Ks", "4d", "7c")
STUD, DRAW = {"small": 20, "big": 40, "bring_in": 5}, {"small": 20, "big": 40}
BOARDS = ("5d Qs Qc 6s", "7c 4c 8h Jc", "2d 3h 9s Th", "Kd 8s 2c 6h")
NO_QUALIFIER = ("Kc Qd 9h 4s 2c", "8h 8d 4c 3d 2d", "Jh Td 5c 3s 2s")


def answer(*asked, **keys):
    return write_question(question(*asked, **keys))["answer"]


@pytest.mark.parametrize("case", lines(ROOT / "tests" / "corrections.jsonl"), ids=lambda case: case["note"])
def test_each_correction_comes_out_right(case):
    assert write_question(read_question(case))["answer"] == case["answer"]


@pytest.mark.parametrize(
    ("ask", "actions", "right"),
    [
        ("to-call", ["1 all-in 3", "2 call"], 5),
        ("to-call", ["1 all-in 3", "2 all-in 4"], 4),
        ("to-call", ["1 all-in 5"], 5),
        ("to-call", ["1 all-in 3", "2 call", "3 complete"], 15),
        ("raise-to", ["1 all-in 3"], 20),
        ("raise-to", ["1 all-in 3", "2 complete"], 40),
        ("may-raise", ["1 all-in 3", "2 call", "3 complete"], "yes"),
    ],
)
def test_a_short_bring_in_lowers_the_price_only_for_the_last_seat_with_chips(ask, actions, right):
    assert answer("razz", ask, *DOORS, stakes=STUD, actions=actions) == right


@pytest.mark.parametrize("actions", [[], ["2 fold"], ["2 call"], ["2 bring-in"]])
def test_when_the_bring_in_is_all_in_for_the_ante_the_others_enter_for_it_or_fold(actions):
    assert answer("razz", "to-call", *DOORS, "2h", all_in=[1], stakes=STUD, actions=actions) == 5


@pytest.mark.parametrize(
    ("ask", "keys", "right"),
    [
        ("to-call", {"actions": ["2 all-in 7"]}, 20),
        ("to-call", {"actions": ["2 all-in 7", "3 call"]}, 10),
        ("raise-to", {"actions": ["2 all-in 15"]}, 40),
        ("to-call", {"actions": ["1 all-in 4", "2 all-in 7"]}, 7),
        ("to-call", {"all_in": [2]}, 20),
        ("to-call", {"all_in": [1, 2]}, 20),
    ],
)
def test_a_short_big_blind_lowers_the_price_only_for_the_last_seat_with_chips(ask, keys, right):
    assert answer("badugi", ask, "", "", "", stakes=DRAW, **keys) == right


def test_the_big_blind_has_the_option_and_the_bring_in_has_none():
    assert answer("badugi", "raise-to", "", "", "", stakes=DRAW, actions=["3 call", "1 call"]) == 40
    assert answer("badugi", "may-raise", "", "", stakes=DRAW, actions=["2 call"]) == "yes"
    with pytest.raises(Refused, match="round is over"):
        question("razz", "may-raise", *DOORS, stakes=STUD, actions=["1 bring-in", "2 call", "3 call"])


@pytest.mark.parametrize(
    ("up_cards", "stub", "right"),
    [
        (4, 6, "deal"),
        (4, 5, "scramble-and-deal"),
        (4, 3, "scramble-and-deal"),
        (4, 2, "refill"),
        (3, 6, "deal"),
        (3, 5, "refill"),
        (3, 4, "refill"),
    ],
)
def test_the_super_deal_counts_before_sixth_street_and_tries_the_burns_before_seventh(up_cards, stub, right):
    boards = [board.split()[:up_cards] for board in BOARDS]
    assert answer("razz", "short-stub", *boards, deal="super", stub=stub) == right


@pytest.mark.parametrize(
    ("draws", "stub", "right"), [(2, 4, "deal"), (2, 3, "refill"), (1, 5, "deal"), (1, 4, "refill"), (1, 3, "refill")]
)
def test_the_last_card_is_dealt_only_to_complete_the_last_draw(draws, stub, right):
    assert answer("badugi", "short-stub", "", "", "", draws=draws, stub=stub, drawing=3) == right


def test_every_dealt_super_stub_is_ruled_as_rule_253_reads():
    dealing, seen = dealer("razzdeucey", "short-stub", deal="super"), set()
    for _ in range(400):
        asked = dealing.deal().question
        needed, seventh = len(asked.live) + 2, len(next(iter(asked.live.values()))) == 4
        with_burns = seventh and asked.stub + 3 >= needed
        right = "deal" if asked.stub >= needed else "scramble-and-deal" if with_burns else "refill"
        assert write_question(asked)["answer"] == right
        seen.add((seventh, right))
    assert len(seen) == 5


def test_archie_with_no_qualifier_is_shared_pot_by_pot():
    assert answer("archie", "showdown", *NO_QUALIFIER) == {"high": [], "low": []}
    assert graded(question("archie", "showdown", *NO_QUALIFIER), {"high": [1, 2, 3], "low": [1, 2, 3]}).correct
    assert answer("archie", "payout", *NO_QUALIFIER, "", out=[4], button=1, put_in=[10, 10, 10, 1]) == [10, 11, 10, 0]
    assert answer("archie", "payout", "9c 9d 7h 6s 5s", *NO_QUALIFIER[1:], put_in=[10, 30, 30]) == [30, 20, 20]
    assert answer("archie", "payout", *NO_QUALIFIER, put_in=[10] * 3, house=dict(RULEBOOKS["BARGE"])) == [0, 30, 0]


def test_archies_odd_chip_is_ungraded_where_position_would_send_it_the_other_way():
    seats, keys = ("8h 7d 4c 3s Ad", "Kc Kd 9h 5s 2c", ""), {"out": [3], "put_in": [10, 10, 1]}
    assert [payout_is_graded(question("archie", "payout", *seats, button=seat, **keys)) for seat in (3, 1)] == [
        False,
        True,
    ]


def test_the_smallest_chip_is_never_broken():
    seats = ("7c 5c 4c 3c 2d", "7d 5d 4d 3d 2h", "7h 5h 4h 3h 2s", "")
    paid = answer("2-7-triple-draw", "payout", *seats, out=[4], put_in=[300, 300, 300, 50], chip=25)
    assert paid == [325, 325, 300, 0]
    assert [Paying.start((100, 100), 25).sweep(1).holding(chips).in_hand for chips in (1, 66, 999)] == [25, 50, 200]


@pytest.mark.parametrize(
    ("ask", "keys", "cause"),
    [
        ("payout", {"put_in": [12, 10, 10], "chip": 5}, "12 cannot be made when the smallest chip is 5"),
        ("payout", {"put_in": [10, 10, 10], "chip": 0}, "worth 1 or more"),
        ("to-call", {"stakes": DRAW, "chip": 20}, "10 cannot be made"),
        ("to-call", {"stakes": DRAW, "chip": 5, "actions": ["3 all-in 27"]}, "27 cannot be made"),
    ],
)
def test_an_amount_that_the_chips_cannot_make_is_refused(ask, keys, cause):
    with pytest.raises(Refused, match=cause):
        question("archie", ask, *NO_QUALIFIER, **keys)


@pytest.mark.parametrize(
    ("stakes", "chip"),
    [
        ((30, 60, 10, 5), 5),
        ((20, 40, 5, 3), 1),
        ((200, 400, 50, 25), 25),
        ((30, 60), 5),
        ((8, 16), 1),
        ((100, 200), 25),
    ],
)
def test_stakes_have_the_chip_that_makes_their_forced_bets(stakes, chip):
    assert Stakes(*stakes).chip == chip


@pytest.mark.parametrize("game", ["razzdugi", "badeucey"])
def test_dealt_tables_of_thirty_and_over_have_no_chip_under_five(game):
    asked = [dealer(game, ask, seed=seed).deal().question for ask in ("to-call", "may-raise") for seed in range(40)]
    hands = [finish(run_hand(Random(seed), Mix(), GAMES[game], Recipe(TABLE_KINDS["side-pots"]))) for seed in range(12)]
    amounts = [action.total for each in asked if each.stakes.small >= 30 for action in each.actions]
    for stops in (list(hand.stops()) for hand in hands):
        if next(stop.question.stakes for stop in stops if stop.question.stakes).small >= 30:
            amounts += [*stops[-1].question.put_in, *write_question(stops[-1].question)["answer"]]
    assert any(amounts) and {amount % 5 for amount in amounts} == {0}


@pytest.mark.parametrize(
    ("game", "deal", "most"), [("badeucey", None, 10), ("badugi", None, 13), ("razz", "super", 10)]
)
def test_a_given_hand_has_as_many_seats_as_one_deck_serves(game, deal, most):
    def doors(seats):
        return [f"{rank}c" if deal else "" for rank in "23456789TJQKA2"[:seats]]

    assert question(game, "first-to-act", *doors(most), deal=deal)
    with pytest.raises(Refused, match=f"one deck serves 2 to {most} seats"):
        question(game, "first-to-act", *doors(most + 1), deal=deal)


def test_boards_whose_hole_cards_one_deck_could_not_give_are_refused():
    boards = [f"{rank}c {rank}d {rank}h" for rank in "23456789TJQ"]
    assert question("razz", "first-to-act", *boards[:10])
    with pytest.raises(Refused, match="one deck cannot give 11 seats"):
        question("razz", "first-to-act", *boards)


CALLED = {"called": {"seat": 1, "hand": "7-5-4-3-2"}}
SHORT = {"incident": {"what": "card-missing", "seat": 1}}


@pytest.mark.parametrize(
    ("asked", "keys", "cited", "not_cited"),
    [
        (("badugi", "first-to-act", "", "", ""), {"draws": 1}, "Button and Blind Use", "157"),
        (("badugi", "first-to-act", "", ""), {}, "small blind (WSOP 157)", "Button and"),
        (("razzdeucey", "bring-in", "Ks", "Ad"), {}, "inferred", "239"),
        (("razzdeucey", "bring-in", "As", "Ad"), {}, "inferred", "239"),
        (("2-7-razz", "bring-in", "Ks", "Ad"), {}, "BARGE", "239"),
        (("razz", "bring-in", "Ks", "Ad"), {}, "239", "inferred"),
        (("razz", "irregularity", "2c 3c 4c 5c 6c 7c", "2d 3d 4d 5d 6d 7d 8d"), SHORT, "WSOP 110", "235"),
        (("badugi", "raise-to", "", "", ""), {"draws": 1, "stakes": DRAW, "actions": ["1 all-in 5"]}, "133", "223"),
        (("razz", "raise-to", *DOORS), {"stakes": STUD, "actions": ["1 bring-in"]}, "223", "133"),
        (("2-7-triple-draw", "miscall", "9c 5d 4h 3s 2c", "8c 7d 5h 4c 2s"), CALLED, "279", "(WSOP 144)"),
        (("archie", "showdown", "8c 7d 4h 3s 2c", "6c 6d Kh Qs Jc"), {}, "WSOP 293", "BARGE"),
    ],
)
def test_an_explanation_cites_the_rule_that_says_so(asked, keys, cited, not_cited):
    words = explanation(ruled(question(*asked, **keys)))
    assert cited in words and not_cited not in words


def test_a_lesson_does_not_put_another_books_rule_in_the_wsops_mouth():
    roberts = dict(full_rules(as_played(GAMES["razz"], RULEBOOKS["Robert's Rules"])))
    assert "three raises" in roberts["Betting"] and "WSOP 130" not in roberts["Betting"]
    assert "by suit (TDA" in dict(full_rules(as_played(GAMES["razz"], RULEBOOKS["TDA"])))["Fourth street"]
