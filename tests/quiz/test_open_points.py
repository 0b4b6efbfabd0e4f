"""Where the book is silent or can be read two ways, every answer that it supports is right, and no other."""

import re
from itertools import product

import pytest

from tests.support import ROOT, dealer, graded, lines, question
from trainer.engine.citations import Cite
from trainer.engine.errors import Refused
from trainer.engine.games import GAMES
from trainer.formats.questions import read_question
from trainer.quiz.dealing.request import Request
from trainer.quiz.grading.verdict import ruled
from trainer.quiz.kinds import parts_of
from trainer.quiz.wording.questions import house_lines
from trainer.quiz.wording.verdicts import explanation, headline

STUD = {"small": 20, "big": 40, "bring_in": 5}
DRAW = {"small": 20, "big": 40}
DOORS = ("Ks", "4d", "7c")


def marked_right(asked, answers):
    return [answer for answer in answers if graded(asked, answer).correct]


@pytest.mark.parametrize("case", lines(ROOT / "tests" / "gradings.jsonl"), ids=lambda case: case["note"])
def test_each_answer_is_marked_as_the_book_has_it(case):
    assert graded(read_question(case), case["given"]).correct == case["correct"]


CAPPED = {"draws": 1, "stakes": DRAW, "actions": ["1 bet", "2 raise", "3 raise", "1 raise", "2 raise"]}
BET = {"draws": 3, "stakes": DRAW, "actions": ["1 bet"]}
TABLED = ("", "As 2s 3s 4s 5s 6h 7h")


@pytest.mark.parametrize(
    ("game", "seats", "keys", "incident", "right"),
    [
        ("badugi", ("", ""), BET, ("short-call", 2, 0), "make-good"),  # 142.
        ("badugi", ("", ""), BET, ("short-call-swept", 2, 0), "make-good play-on floor"),  # 139, 142.
        ("badugi", ("", ""), BET | {"actions": []}, ("wrong-size-bet-swept", 1, 0), "make-good play-on floor"),
        ("badugi", ("", "", ""), CAPPED, ("raise-past-the-cap", 3, 0), "call"),  # 130.
        ("badugi", ("", "", ""), CAPPED, ("raise-past-the-cap", 3, 1), "call play-on floor"),
        ("badugi", ("2c", "", ""), {"draws": 1}, ("draw-card-exposed", 1, 0), "replace-last"),  # Section X.
        (
            "badugi",
            ("2c", "", ""),
            {"draws": 1},
            ("draw-card-exposed", 1, 1),
            "keep-card replace-last replace-now floor",
        ),
        (
            "badugi",
            ("2c", "", ""),
            {},
            ("later-card-exposed", 1, 1),
            "keep-card replace-last replace-now floor",
        ),  # 123.
        ("badugi", ("", "", "2c"), {"draws": 1}, ("draw-card-exposed", 3, 0), "replace-last replace-now"),
        ("badugi", ("2c", ""), {}, ("first-card-exposed", 1, 1), "misdeal"),  # 266.
        ("badugi", ("2c", ""), {}, ("first-card-exposed", 1, 2), "play-on"),  # 109, heads-up too.
        ("badeucey", ("", "", ""), {}, ("card-short", 1, 0), "give-card floor misdeal"),  # 275, 266.
        ("badeucey", ("", "", ""), {}, ("card-short", 1, 1), "make-up-on-draw floor misdeal"),
        ("badeucey", ("", "", ""), {}, ("card-short", 1, 2), "make-up-on-draw"),  # 109.
        ("badeucey", ("", "", ""), {}, ("button-card-short", 3, 1), "give-card"),
        ("razz", TABLED, {}, ("touched-muck", 1, 0), "live floor"),  # 110, 111.
        ("razz", TABLED, {}, ("lost-in-muck", 1, 0), "dead floor"),
    ],
)
def test_the_rulings_that_are_right(game, seats, keys, incident, right):
    asked = question(
        game, "irregularity", *seats, incident=dict(zip(("what", "seat", "acted"), incident, strict=True)), **keys
    )
    assert marked_right(asked, [choice.id for choice in parts_of(asked)[0].choices]) == right.split()


@pytest.mark.parametrize(
    ("game", "ask", "actions", "right"),
    [
        ("razz", "to-call", ["1 all-in 3"], [5]),  # 221.
        ("razz", "to-call", ["1 all-in 3", "2 call"], [5]),
        ("razz", "to-call", ["1 all-in 3", "2 fold"], [3, 5]),
        ("badugi", "to-call", ["2 all-in 15", "3 fold"], [5, 10]),  # The small blind has 10 in.
        ("razz", "raise-to", ["1 bring-in", "2 all-in 8"], [20]),
        ("razz", "raise-to", ["1 bring-in", "2 all-in 12"], [20, 32]),
        ("razz", "raise-to", ["1 all-in 12"], [20, 32]),
        ("razz", "raise-to", ["1 complete", "2 all-in 25"], [40]),  # 133.
        ("razz", "raise-to", ["1 complete", "2 all-in 35"], [55]),
    ],
)
def test_the_amounts_that_are_right_after_a_short_all_in(game, ask, actions, right):
    seats = DOORS if game == "razz" else ("", "", "")
    asked = question(game, ask, *seats, stakes=STUD if game == "razz" else DRAW, actions=actions)
    assert marked_right(asked, range(60)) == right


@pytest.mark.parametrize(
    ("game", "seats", "keys", "right"),
    [
        # The sevens decide, and each player holds one.
        ("razz", ("7s 5c 4c 3c 2c Kc Qc", "7h 5d 4d 3d 2d Kd Qd"), {}, [[11, 10]]),
        # Seat 1 may be taken to play either seven, and seat 2's lies between them.
        ("razz", ("7s 5c 4c 3c 2c 7c Qc", "7h 5d 4d 3d 2d Kd Qd"), {}, [[10, 11], [11, 10]]),
        # Both of seat 1's sevens are lower.
        ("razz", ("7d 5c 4c 3c 2c 7c Qc", "7h 5d 4d 3d 2d Kd Qd"), {}, [[10, 11]]),
        ("razz", ("5c 4c 3c 2c Kc Qc", "5d 4d 3d 2d Kd Qd"), {"common": "7s"}, [[10, 11], [11, 10]]),
        # Seat 1 has the low and its 11, and the badugis tie for 11 more.
        ("razzdugi", ("As 2h 3d 4c 5c Kc Qc", "Ah 2s 3c 4d 9d Kd Qd"), {"put_in": [10, 10, 2]}, [[16, 6], [17, 5]]),
        # Seat 1 has the low and is first from the button, and seat 2 has the high.
        ("archie", ("8h 7d 4c 3s Ad", "Kc Kd 9h 5s 2c"), {}, [[10, 11], [11, 10]]),
        ("archie", ("8h 7d 4c 3s Ad", "Kc Kd 9h 5s 2c"), {"button": 1}, [[10, 11]]),
    ],
)
def test_the_payouts_that_are_right_with_an_odd_chip(game, seats, keys, right):
    asked = question(game, "payout", *seats, "", **{"out": [3], "put_in": [10, 10, 1]} | keys)
    splits = [
        [first, second, 0] for first, second in product(range(23), repeat=2) if first + second == sum(asked.put_in)
    ]
    assert [paid[:2] for paid in marked_right(asked, splits)] == right


def test_another_right_answer_is_not_told_that_it_was_the_first():
    asked = question("razz", "to-call", *DOORS, stakes=STUD, actions=["1 all-in 3", "2 fold"])
    assert str(headline(graded(asked, 3))) == "Right: it is 3 to call."
    assert str(headline(graded(asked, 5))) == "Right: the rulebook allows your answer too."


EIGHT_SIX = "8c 6d 4h 3s 2s"


@pytest.mark.parametrize(
    ("others", "right"),
    [
        ((), ["8", "86"]),
        (("9c 7d 5h 4s 2c",), ["8", "86"]),
        (("8d 8h 5h 4s 2c",), ["8", "86"]),
        (("8d 7d 5h 4s 2c",), ["86"]),
        (("", "8d 7d 5h 4s 2c"), ["86"]),
    ],
)
def test_a_hand_goes_by_its_top_card_unless_another_on_the_table_has_that_too(others, right):
    asked = question("2-7-triple-draw", "call-hand", *others, EIGHT_SIX, about=len(others) + 1)
    assert [said for said in ("6", "8", "86", "87") if graded(asked, {"low": said}).correct] == right


@pytest.mark.parametrize(
    ("asked", "given", "why"),
    [
        (("razz", "call-board", "9h 8d 7s Qc", "Qh Td 3s 4d"), {"board": "Q", "pairs": ""}, "next card is needed: Q-9"),
        (("badugi", "call-hand", "8c 7s 6d 2d"), {"badugi": "8"}, "this is three-card 8-7-2"),
        (("razz", "call-board", "Kh Kd 7s 4c", "4h 7d 9s Td"), {"board": "479T", "pairs": "K"}, "highest card down"),
        (("badugi", "call-hand", "8c 7s 6d 2h"), {"badugi": "2678"}, "highest card down"),
        (("razz", "call-board", "Kh Kd 7s 4c", "3h 3d 5s 8d"), {"board": "358", "pairs": "K3"}, "by its pair first"),
    ],
)
def test_a_call_that_is_too_brief_or_backwards_is_told_why(asked, given, why):
    verdict = graded(question(*asked), given)
    assert not verdict.correct and why in explanation(verdict)


def test_the_hand_that_is_called_must_be_on_the_table():
    with pytest.raises(Refused, match="takes 5 cards"):
        question("2-7-triple-draw", "call-hand", EIGHT_SIX, "", about=2)


def test_razzdeuceys_ace_can_be_low_in_the_badugi_and_nowhere_else():
    house = {"razzdeucey-ace": "low"}
    seats = ("As 2h 3d 4c Ks Qs Js", "2s 3h 4d 9c 8h Qh Jh")
    assert graded(question("razzdeucey", "showdown", *seats, house=house), {"low": [2], "badugi": [1]}).correct
    assert graded(question("razzdeucey", "bring-in", "Ks", "Ad", house=house), 2).correct
    usual = question("razzdeucey", "showdown", *seats)
    assert "a room where the ace is low in the badugi" in explanation(graded(usual, {"low": [2], "badugi": [1]}))
    assert house_lines(usual) == ["House rule: the ace ranks the same way in the badugi as it does in the low."]
    assert house_lines(usual, answered=True) == ["House rule: the ace is high in the badugi."]
    unusual = question("razzdeucey", "showdown", *seats, house=house)
    assert house_lines(unusual) == ["House rule: the ace is low in the badugi."]


SECTIONS = {
    "a-5-triple-draw": range(281, 285),
    "2-7-triple-draw": range(285, 289),
    "archie": range(293, 297),
    "badugi": range(297, 307),
    "badeucey": range(307, 316),
    "badacey": range(316, 326),
    "razzdugi": range(326, 332),
    "razzdeucey": range(332, 337),
}
"""The rule numbers under each game's own heading in the WSOP's text."""
RANKING_OF_2_7 = 285


@pytest.mark.parametrize("game", SECTIONS)
def test_no_explanation_cites_a_rule_from_another_games_section(game):
    cited = set()
    for ask in ("irregularity", "how-many", "take-discards", "payout", "miscall"):
        if not Request(GAMES[game], ask).refusal():
            dealing = dealer(game, ask)
            for _ in range(100 if ask == "irregularity" else 12):
                sources = re.findall(r"WSOP[^)]*", explanation(ruled(dealing.deal().question)))
                cited.update(map(int, re.findall(r"\d{3}", " ".join(sources))))
    assert cited and {rule for rule in cited if rule > 280} <= {*SECTIONS[game], RANKING_OF_2_7}


@pytest.mark.parametrize(("game", "rule"), [("archie", 276), ("badugi", 305), ("badeucey", 314), ("badacey", 324)])
def test_a_change_of_draw_is_cited_from_the_game_on_the_table(game, rule):
    asked = question(game, "irregularity", "", "", draws=1, incident={"what": "change-of-draw", "seat": 1})
    assert explanation(ruled(asked)).endswith(f"(WSOP {rule}).")
    assert Cite.CHANGE_OF_DRAW.in_game(game) == f"WSOP {rule}"


def test_the_rule_on_the_ace_is_not_shown_with_hands_that_have_no_ace():
    assert house_lines(question("badeucey", "showdown", "7c 5d 4h 3s 2c", "8c 6d 4s 3h 2d")) == []
    assert house_lines(question("badeucey", "discard", "7c 5d 4h 3s Kc"))
