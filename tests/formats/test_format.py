import json

import pytest

from tests.support import question
from trainer.engine.errors import Refused
from trainer.formats.questions import write_question
from trainer.formats.sets import MAX_BYTES, MAX_QUESTIONS, as_set, decode, read_lines

GOOD = '{"game": "razz", "ask": "bring-in", "seats": ["Ks", "Ad"], "note": "Café ♠"}'
SEVENS = ["2c 3d 4h 5s 7c Kd Kh", "2d 3h 4s 6c 8d Qc Qs"]
STAKES = {"small": 20, "big": 40, "bring_in": 5}


def read(data):
    return as_set(read_lines(decode(data)))


# fmt: off
IMPOSSIBLE = [
    ({"seats": ["2c 3d 4h 5s 7c Kd Kh", "2c 3h 4s 6c 8d Qc Qs"]}, "2c appears twice, in seat 1 and in seat 2"),
    ({"seats": ["2c 3d 4h 5s 7c Kd", SEVENS[1]]}, "seat 1 has 6 cards, but a Razz hand needs 7"),
    ({"seats": [SEVENS[0], SEVENS[1], ""]}, "or has it folded?"),
    ({"seats": [SEVENS[0]] * 8}, "eight in stud hold six and share a common card"),
    ({"seats": [SEVENS[0]]}, "serves 2 to 17 seats of Razz, not 1"),
    ({"seats": "2c 3d"}, '"seats": expected a list'),
    ({"seats": ["2c 3x", "4d"]}, '"3x" is not a card'),
    ({"game": "holdem"}, 'unknown game "holdem"'),
    ({"game": "badeucey", "ask": "bring-in"}, "Badeucey is a draw game"),
    ({"game": "badugi", "deal": "super"}, "for stud games"),
    ({"game": None}, 'a question needs "game"'),
    ({"ask": "who"}, 'unknown question "who"'),
    ({"out": [3]}, '"out" names seat 3'),
    ({"out": [1]}, "the hand is over"),
    ({"out": [1], "all_in": [1]}, "both folded and all in"),
    ({"common": "2c"}, "2c appears twice"),
    ({"common": "9c"}, "beside a common card needs 6"),
    ({"house": {"wild": "yes"}}, 'unknown house rule "wild"'),
    ({"house": {"raises": 9}}, "4 or 3"),
    ({"given": {"badugi": [1]}}, '"given": expected an answer for "low"'),
    ({"given": {"low": [3]}}, "there is no seat 3"),
    ({"ask": "payout", "put_in": [1]}, "an amount for each"),
    ({"ask": "payout", "put_in": [1.5, 2]}, "whole number"),
    ({"ask": "payout", "put_in": [-1, True]}, "whole number"),
    ({"ask": "first-to-act", "seats": ["2c 3d", "4h"]}, "a board on fourth street needs 2"),
    ({"ask": "first-to-act", "seats": ["2c", "4h"], "all_in": [1, 2]}, "nobody acts"),
    ({"game": "badugi", "ask": "first-to-act", "seats": ["", ""], "draws": 4}, '"draws" is 0 to 3'),
    ({"ask": "to-call", "seats": ["Kc", "4h"], "stakes": STAKES, "actions": ["2 bring-in"]}, "out of turn"),
    ({"ask": "to-call", "seats": ["Kc", "4h"], "stakes": STAKES, "actions": ["1 bring-in", "2 call"]}, "round is over"),
]
# fmt: on


@pytest.mark.parametrize(("fields", "cause"), IMPOSSIBLE)
def test_an_impossible_question_gets_its_line_and_cause_and_the_good_lines_still_work(fields, cause):
    bad = json.dumps({"game": "razz", "ask": "showdown", "seats": SEVENS} | fields)
    found = read(f"{GOOD}\n\n{bad}\n{GOOD}\n".encode())
    assert len(found.entries) == 2
    assert [str(problem)[:8] for problem in found.problems] == ["line 3: "]
    assert cause in found.problems[0].cause


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"{game: razz}", "not valid JSON at column 2"),
        ("{“game”: 1}".encode(), "use straight quotes"),
        (b"[1, 2]", "expected an object"),
        (b"[" * 19_000, "JSON"),
        (b"9" * 5000, "a number is too long"),
        (b"x" * 30_000, "longer than the limit"),
        (GOOD.replace(" ♠", "").encode("cp1252"), "save the file as UTF-8"),
    ],
    ids=range(7),
)
def test_an_unreadable_line_is_explained(line, cause):
    assert cause in read(GOOD.encode() + b"\n" + line).problems[0].cause


@pytest.mark.parametrize(
    "data",
    [
        GOOD.encode("utf-8-sig"),
        f"{GOOD}\r\n".encode("utf-16"),
        f"\r\n  {GOOD}  \r\n\r\n".encode(),
        f"{GOOD}\r".encode(),
        '{"Game": "RAZZ", "ASK": "Bring In", "seats": ["K♠", ["ad"]], "note": "Café ♠", "out": null, "x": 1}'.encode(),
    ],
    ids=range(5),
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(data):
    assert read(data).problems == []
    assert read(data).questions == read(GOOD.encode()).questions


def test_a_file_past_the_limits_is_refused():
    with pytest.raises(Refused, match="larger than the limit of 10 MB"):
        read(b" " * (MAX_BYTES + 1))
    with pytest.raises(Refused, match="the limit is 20,000"):
        read(b"{}\n" * (MAX_QUESTIONS + 1))


def test_a_written_answer_is_worked_out_again_and_cards_are_tidied():
    written = write_question(question("Razzduci", "bring-in", "k♠", "10D", "aD", answer=1))
    assert written == {"game": "razzdeucey", "ask": "bring-in", "seats": ["Ks", "Td", "Ad"], "answer": 3}


def test_a_key_of_another_drill_is_ignored():
    assert question("razz", "showdown", *SEVENS, street="river", stakes="high") == question("razz", "showdown", *SEVENS)
