from dataclasses import replace

import pytest

from tests.support import dealer
from trainer.engine.cards import parse_cards
from trainer.engine.games import GAMES
from trainer.quiz.checker import HandEntry
from trainer.quiz.dealer import Request
from trainer.quiz.drills import DRILLS
from trainer.quiz.grading import right_answer, ruling_line
from trainer.quiz.pasting import pasted
from trainer.quiz.sharing import as_text, temptations

BLANK = HandEntry(GAMES["razzdeucey"])
HANDS = ("Ac 2d 3h 4s 2c 3c 4c", "Ks Qh Jd Tc 9s 8d 8c")


def ruled(entry):
    return {r.title: ruling_line(r.question) if r.question else str(r.fault) for r in entry.rulings()}


def test_whole_stud_hands_give_every_ruling_at_once():
    entry = pasted(BLANK, " vs ".join(HANDS)).with_seat(1, chips="1,000").with_seat(2, chips="1000")
    assert ruled(entry) == {
        "Showdown": "Seat 2 scoops.",
        "Payout": "2,000 to seat 2.",
        "Bring-in": "Seat 2 brings in.",
        "First to act on fourth street": "Seat 1 acts first.",
        "First to act on fifth street": "Seat 1 acts first.",
        "First to act on sixth street": "Seat 2 acts first.",
    }


@pytest.mark.parametrize(
    "text",
    [
        "{} vs. {}",
        "{}\r\n\r\n{}\n",
        "Ann: {}\nBo: {}",
        "[{}] | [{}]",
        "Razzduci\n{} / {}",
        "Razzdeucey last night\nAl has {}\nSeat two: Bo showed [{}] and won",
    ],
)
def test_hands_are_pasted_as_people_write_them(text):
    assert ruled(pasted(BLANK, text.format(*HANDS)))["Showdown"] == "Seat 2 scoops."


@pytest.mark.parametrize(
    ("second", "seats", "cause"),
    [
        ("Ac Qh Jd Tc 9s 8d 8c", (1, 2), "Ac appears twice"),
        ("Ks Qh", (2,), "has 2 cards"),
        ("Ks Qx", (2,), "not a card"),
    ],
)
def test_a_fault_points_at_its_seats_and_what_was_typed_stays(second, seats, cause):
    entry = BLANK.with_seat(1, cards=HANDS[0]).with_seat(2, cards=second)
    (ruling,) = entry.rulings()
    assert ruling.fault.seats == seats and cause in str(ruling.fault)
    assert entry.scene().seats[1].spots[0].card == parse_cards(second[:2])[0]


def test_taking_a_card_back_keeps_the_rest_of_what_was_typed():
    entry = BLANK.with_seat(1, cards="AcKd oops 7♠").toggled(parse_cards("Kd")[0], 2)
    assert [seat.cards for seat in entry.seats] == ["Ac oops 7♠", ""]


@pytest.mark.parametrize("ask", DRILLS)
@pytest.mark.parametrize("game", ["razzdeucey", "badeucey"])
def test_any_question_opens_with_its_own_ruling(game, ask):
    if not Request(GAMES[game], ask).refusal():
        dealing = dealer(game, ask)
        for asked in (dealing.deal().question for _ in range(8)):
            opened = [r.question for r in HandEntry.of(asked).rulings() if r.question and r.question.ask == ask]
            assert right_answer(asked) in map(right_answer, opened)


@pytest.mark.parametrize("ask", ["showdown", "first-to-act", "payout"])
@pytest.mark.parametrize(("game", "seats"), [("razzdugi", 8), ("badeucey", 4)])
def test_a_question_copied_as_text_pastes_back(game, seats, ask):
    house = (("badeucey-ace", "low"), ("tied-boards", "suit"))
    asked = dealer(game, ask, seats, house=house).deal().question
    back = next(r.question for r in pasted(BLANK, as_text(asked)).rulings() if r.question.ask == ask)
    assert (back.game, back.seats, right_answer(back)) == (asked.game, asked.seats, right_answer(asked))
    assert right_answer(replace(back, house=asked.house)) == right_answer(asked)


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("Razz\n7-5-4-3-A vs 75432", "seat 1 has the best low"),
        ("Razz\n6 5 4 3 2 10 K vs 2,3,4,5,6", "seats 1 and 2 tie"),
        ("Razzdeucey\n6-5-4-3-2 vs KQJ98", "seat 2 has the best low"),
        ("2-7 Razz: Friday\n7c 5c 4c 3c 2c vs 8d 6h 4s 3d 2d", "seat 2 has the best low"),
        ("Action Razz\n5432A vs K6432", None),
        ("Badugi\nA234 vs 2345", None),
        ("Razz\nAAA23 vs AA234", None),
        ("Razz\nAc 2c 3c 4c 5c vs Ac 2d 3d 4d 6d", None),
    ],
)
def test_a_low_is_settled_from_its_ranks_or_its_five_cards_where_nothing_else_can_matter(text, line):
    low = pasted(BLANK, text).low_alone()
    assert line in low.line if line else low is None


def test_a_hand_says_which_wrong_answer_each_pitfall_would_give():
    pitfall, words = temptations(pasted(BLANK, " vs ".join(HANDS)).rulings()[0].question)[-1]
    assert (pitfall.id, words) == (
        "ace-trap",
        "you would say seat 1 for the badugi. Here the ace is high in the badugi.",
    )
