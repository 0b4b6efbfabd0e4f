"""The questions about a player's own hand. Each expected answer is worked out from the rules."""

from random import Random

import pytest

from tests.support import dealer, graded, question
from trainer.engine.errors import Refused
from trainer.engine.games import GAMES
from trainer.formats.questions import write_question
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.model.search import finish
from trainer.quiz.play.seat import OWN_SEAT, seated_hand
from trainer.quiz.wording.verdicts import explanation, headline


def answer(*asking, **keys):
    return write_question(question(*asking, **keys))["answer"]


@pytest.mark.parametrize(
    ("game", "cards", "half", "right", "wrong", "name"),
    [
        ("razz", "8c 6d 4h 3s 2c Kd", "low", ["8-6-4-3-2", 86, "8 6 4"], ["8", "2-3-4-6-8"], "an eight-six"),
        ("razz", "Ac 5d 4h", "low", ["54A", "54"], ["A54"], "a five-four so far, with three cards"),
        ("razz", "2c 2d 8h 6s 4c", "low", ["22864", "86422", "22", "8642"], ["86"], "a pair of deuces"),
        ("razz", "2c 2d 8h 6s 4c 4d 8s", "low", ["22864"], ["8642"], "a pair of deuces"),
        ("razzdeucey", "2c 3d 4h 5s 6c 10d", "low", ["10-5-4-3-2", "t5"], ["65432"], "a ten-five"),
        ("razzdeucey", "Ac 2d 3h 4s", "badugi", ["A432", "A4"], ["432A", "A43"], "an ace-four badugi"),
        ("badeucey", "2c 4d 7h 8h Kc", "badugi", ["742"], ["8742", "74"], "a three-card seven"),
        ("badeucey", "2c 3d 4h 5s 7c", "low", ["75"], ["76"], "a seven-five, the best there is"),
    ],
)
def test_a_hand_may_be_said_in_full_or_as_the_table_says_it(game, cards, half, right, wrong, name):
    asked = question(game, "name-hand", cards, half=half)
    assert [graded(asked, each).correct for each in (*right, *wrong)] == [True] * len(right) + [False] * len(wrong)
    assert str(headline(graded(asked, right[0]))) == f"Right: you have {name}."


@pytest.mark.parametrize(
    ("game", "cards", "helped", "why"),
    [
        ("razzdugi", "2s 5h 7d Ac", "both", "one more low card"),
        ("razzdeucey", "2s 5h 7d As", "neither", "the ace is high here"),
        ("razzdugi", "2s 5h 7d Kc", "badugi", "improves three-card 7-5-2 to K-7-5-2"),
        ("razzdugi", "2s 5h 7d 8h", "low", "has the same suit as the 5♥, and is no lower"),
        ("razzdugi", "2s 3s 7d 2h", "badugi", "a second deuce"),
        ("2-7-razz", "2s 3h 4d 5c 6c", "no", "makes a straight"),
        ("2-7-razz", "2s 3h 4d 5c Kc 6d", "no", "would make a straight"),
        ("razz", "2s 3h 4d 5c Kc Qd", "yes", "improves K-5-4-3-2 to Q-5-4-3-2"),
        ("2-7-triple-draw", "2s 3s 4s 7s 8s", "no", "makes a flush"),
    ],
)
def test_a_card_helps_a_half_when_it_makes_it_better(game, cards, helped, why):
    asked = question(game, "helped", cards)
    assert write_question(asked)["answer"] == helped and why in explanation(graded(asked, helped))


def test_outs_are_counted_in_the_whole_deck_and_a_wrong_one_shows_its_rule():
    asked = question("2-7-triple-draw", "outs", "2s 3h 4d 5c", half="low", offered="6h 7h Ad 8c 2d")
    assert write_question(asked)["answer"] == "7h 8c"
    assert "8 cards would help" in explanation(graded(asked, "7h 8c"))
    assert graded(asked, "6h 7h 8c").pitfalls[0].id == "straight-ignored"
    assert graded(asked, "6h 7h 8c Ad").pitfalls[0].id == "a5-confusion"


def test_outs_leave_out_the_cards_that_have_been_seen():
    keys = {"half": "low", "offered": "6h 7h", "seen": "7c 8d Kd"}
    asked = question("2-7-triple-draw", "outs", "2s 3h 4d 5c", **keys)
    assert "that you have not seen, 6 cards would help" in explanation(graded(asked, "7h"))
    assert write_question(asked)["seen"] == "7c 8d Kd"
    for seen in ("7h", "2s", "Kd Kd"):
        with pytest.raises(Refused, match="appears twice"):
            question("2-7-triple-draw", "outs", "2s 3h 4d 5c", **keys | {"seen": seen})


def test_keeping_the_ace_in_razzdeucey_is_a_miss_and_evidence_of_playing_it_low():
    asked = question("razzdeucey", "discard", "As 8d 4h Kc 3c", deal="super")
    verdict = graded(asked, "8d Kc")
    assert not verdict.correct and {"wrong-game", "ace-trap", "a5-confusion"} & {p.id for p in verdict.pitfalls} > {
        "wrong-game"
    }
    assert "choice is a mistake" in explanation(verdict) and "one opponent" in explanation(verdict)
    assert graded(question("razzdugi", "discard", "As 8d 4h Kc 3c", deal="super"), "8d Kc").correct


def test_a_close_choice_and_a_judgement_call_are_no_misses():
    assert all(
        graded(question("razz", "discard", "2s 3d 5h Kc 4c", deal="super"), each).correct for each in ("Kc 5h", "Kc 3d")
    )
    nine = question("2-7-triple-draw", "discard", "9s 2d 4h 3c 7c", draws=2)
    assert [graded(nine, each).correct for each in ("", "9s", "2d")] == [True, True, False]


def test_a_tie_is_yours_and_mucking_a_winner_is_diagnosed():
    assert answer("razz", "claim", "Ac 2c 3c 4c 6c Kd Ks", "Ad 2d 3d 4d 6d Qh Qs", you=2) == "yes"
    asked = question("badeucey", "claim", "2s 3h 4d 9c Kc", "As 2h 3d 4c 8d", you=1)
    assert write_question(asked)["answer"] == "both" and "ace-trap" in [p.id for p in graded(asked, "low").pitfalls]
    assert "wrong-game" in [pitfall.id for pitfall in graded(asked, "neither").pitfalls]


@pytest.mark.parametrize(
    ("asking", "keys", "cause"),
    [
        (("razz", "discard", "2s 3d 5h"), {}, "only in the Super and Pineapple deals"),
        (("razz", "discard", "2s 3d 5h 6h"), {"deal": "super"}, "takes 5 cards in Super Razz, not 4"),
        (("badugi", "discard", "2s 3d 5h 6h"), {"draws": 3}, "0 to 2 while a draw is to come"),
        (("razz", "outs", "2s 3d 5h"), {"half": "low", "offered": "2s"}, "2s appears twice"),
        (("razz", "outs", "2s 3d 5h"), {"half": "low"}, '"offered"'),
        (("razz", "name-hand", "2s 3d 5h"), {}, '"half" must be low'),
        (("razz", "helped", "2s 3d 5h"), {}, "takes 4 to 7 cards"),
        (("badugi", "claim", "2s 3d 5h 6h", "2c 3c 5c 6c"), {"you": 3}, 'needs "you"'),
        (("archie", "helped", "2s 3d 5h 6h 7h"), {}, "not asked"),
    ],
)
def test_a_question_that_cannot_be_is_refused_with_the_cause(asking, keys, cause):
    with pytest.raises(Refused, match=cause):
        question(*asking, **keys)


def test_a_discard_must_be_of_the_right_number_of_hole_cards():
    asked = question("razz", "discard", "2s 3d 5h Kc 4c", deal="super")
    for thrown, cause in (("Kc", "expected 2 cards, not 1"), ("Kc 4c", "4c cannot be picked")):
        with pytest.raises(Refused, match=cause):
            graded(asked, thrown)


def test_a_control_for_the_overlooked_pair_offers_no_card_that_pairs():
    for seed in range(5):
        asked = finish(dealer("badacey", "outs", 1, "pair-ignored", seed=seed).search(trap=False)).question
        assert not {card.rank for card in asked.offered} & {card.rank for card in asked.seats[0]}


def test_a_seat_asks_for_outs_with_every_board_seen():
    played = seated_hand(Random(1), Mix((GAMES["razz"],)), GAMES["razz"], 1)
    played.deal_in()
    doors = {played.cards_of(seat)[-1] for seat in played.hand.players if seat != OWN_SEAT}
    (asked,) = played._outs()
    assert set(asked.seen) == doors and doors.isdisjoint(asked.offered)
