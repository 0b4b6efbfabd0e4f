"""The line-up shows the hands that decide, as they are worked out here."""

from random import Random

import pytest

from tests.support import changed, every_trap, graded, question
from trainer.engine.cards import DECK, parse_cards, write_cards
from trainer.quiz.grading.verdict import ruled
from trainer.quiz.model.lineup import Sign
from trainer.quiz.model.marks import Reading
from trainer.quiz.model.question import Kind
from trainer.quiz.scenes import verdict_views
from trainer.study.sitting.feedback import Feedback
from trainer.study.sitting.overlay import Placed

ACE_TRAP = graded(question("badeucey", "showdown", "As 4c 3d 2h 9h", "7s 6c 5h 2d 2c", half="badugi"), {"badugi": [1]})


def rows(verdict):
    scene = Feedback(verdict).scene
    return [
        (scene.label_of(row), write_cards(row.cards), write_cards(sorted(row.marked)), row.sign)
        for row in scene.line_up.rows
    ]


def test_the_ace_moves_to_the_front():
    verdict = ACE_TRAP
    assert rows(verdict) == [
        ("Looks like", "4c 3d 2h As", "As", Sign.WRONG),
        ("Seat 1", "As 4c 3d 2h", "As", None),
        ("Seat 2", "7s 6c 5h 2d", "", Sign.WINS),
    ]
    assert Feedback(verdict).scene.line_up.column == 0
    assert rows(changed(verdict, sure=True))[0][0] == "Looks like"


def test_a_straight_is_shown_with_the_card_that_replaces_one_of_it():
    verdict = graded(question("2-7-razz", "showdown", "2c 3d 4h 5s 6c 9d Kh", "8c 7d 5h 3s 2d Qc Qd"), [1])
    assert rows(verdict)[:2] == [
        ("Looks like", "6c 5s 4h 3d 2c", "6c", Sign.WRONG),
        ("Seat 1", "9d 5s 4h 3d 2c", "9d", None),
    ]
    assert Feedback(verdict).scene.line_up.rows[0].note == "makes a straight"


@pytest.mark.parametrize(
    ("held", "picked", "marked", "notes"),
    [
        ("2c 2d 5h 5s 9c 9d Kh", "9c 9d 5h 2c Kh", "9c 9d", ["", "the deuce instead"]),
        ("2c 2d 5h 5s 9c 9d Kh", "2c 2d 5h 5s 9c", "5h 5s", ["makes two pair", "a pair instead"]),
        ("2c 2d 5h 5s 9c 9d 2h", "2c 2d 9d 5s 9c", "9c 9d", ["", "the five instead"]),
    ],
)
def test_a_pair_that_the_best_hand_has_too_is_not_the_fault(held, picked, marked, notes):
    verdict = graded(question("razz", "pick", held, half="low"), picked)
    assert rows(verdict)[0][2] == marked
    assert [row.note for row in Feedback(verdict).scene.line_up.rows] == notes


def test_reading_from_the_bottom_turns_the_hand_round():
    verdict = graded(question("a-5-triple-draw", "showdown", "Ac 2d 3h 7s 8c", "8d 6c 5h 4s 3d"), [1])
    assert [row[1] for row in rows(verdict)] == ["Ac 2d 3h 7s 8c", "8c 7s 3h 2d Ac", "8d 6c 5h 4s 3d"]
    assert Feedback(verdict).scene.line_up.column == 1


def test_an_overlooked_card_is_marked_among_the_cards_by_suit_and_no_belief_is_shown():
    asked = question("razzdugi", "showdown", "3h 3c 6h 2d As Kd Ks", "8c 5d 4h 2s Qc Qd Jh", half="badugi")
    shown = Reading(1, parse_cards("3h 2d As"))
    verdict = changed(graded(asked, {"badugi": [2]}), reading=shown, overlooked=parse_cards("6h")[0])
    assert rows(verdict)[:3] == [
        ("By suit", "As Ks 3h 6h 2d Kd 3c", "6h", None),
        ("You played", "3h 2d As", "3h", Sign.WRONG),
        ("Seat 1", "6h 3c 2d As", "6h", Sign.WINS),
    ]
    assert "the ace high" not in Feedback(verdict).scene.describe()


def test_a_wrong_pick_marks_the_card_that_was_missed():
    verdict = graded(question("razz", "pick", "9h 3c 6h 2d As 4d Ks", half="low"), "9h 6h 3c 2d As")
    assert rows(verdict) == [
        ("You played", "9h 6h 3c 2d As", "9h", Sign.WRONG),
        ("The best", "6h 4d 3c 2d As", "4d", Sign.WINS),
    ]
    assert str(Feedback(verdict).scene.seats[0].decider) == "4d"
    assert verdict_views(verdict, own=False)[0].scene.line_up.rows[0].label == "Looks like"


def test_a_missed_tie_wears_no_tick():
    verdict = graded(question("badugi", "showdown", "8c 5d 3h 2s", "8d 5c 3s 2h"), [2])
    assert [row[3] for row in rows(verdict)] == [Sign.TIES, Sign.TIES]
    markers = Feedback(verdict).overlay().markers
    assert (markers[1][0].state, markers[2][0].state) == (Placed.MISSED, Placed.TIED)


def test_door_cards_line_up_only_after_a_miss():
    asked = question("razz", "bring-in", "Ac", "Kd", "7h")
    assert [row[1] for row in rows(graded(asked, 1))] == ["Ac Kd 7h", "Kd 7h Ac"]
    assert Feedback(graded(asked, 2)).scene.line_up is None


def test_the_accessible_text_says_all_of_it():
    assert Feedback(ACE_TRAP).scene.describe_middle().partition("Badugi, lined up. ")[2] == (
        "Looks like, seat 1: four of clubs, three of diamonds, deuce of hearts and ace of spades (marked); "
        "with the ace low; which is wrong. "
        "Seat 1: ace of spades (marked), four of clubs, three of diamonds and deuce of hearts; the ace is high. "
        "Seat 2: seven of spades, six of clubs, five of hearts and deuce of diamonds; the best. The first card decides."
    )


def test_razz_rows_and_their_column_agree_with_the_five_lowest_ranks():
    rng, checked = Random(1), 0
    for _ in range(200):
        deck = rng.sample(DECK, 14)
        held = deck[:7], deck[7:]
        lows = [sorted({1 if card.rank == 14 else card.rank for card in cards})[4::-1] for cards in held]
        if min(map(len, lows)) == 5:
            line_up = Feedback(ruled(question("razz", "showdown", *map(write_cards, held)))).scene.line_up
            assert [[card.rank % 14 or 1 for card in row.cards] for row in line_up.rows] == lows
            assert line_up.column == next((n for n in range(5) if lows[0][n] != lows[1][n]), None)
            assert [row.sign is not None for row in line_up.rows] == [low == min(lows) for low in lows]
            checked += 1
    assert checked > 100


@pytest.mark.parametrize("seed", [1, 2])
def test_for_every_pitfall_the_rows_are_the_seats_own_cards_and_part_at_the_marked_column(seed):
    for pitfall, verdict in every_trap(seed):
        line_up, asked = Feedback(verdict).scene.line_up, verdict.question
        assert line_up or asked.ask not in ("showdown", "plaque", "miscall", "pick", "bring-in"), pitfall
        for row in line_up.rows if line_up else ():
            assert not row.seat or set(row.cards) <= set(asked.holdings[row.seat]), pitfall
            assert row.marked <= set(row.cards) and len(row.note.split()) <= 6, pitfall
            assert not row.label.startswith("You") or verdict.parts[0].part.kind is Kind.CARDS, pitfall
        if line_up and line_up.column is not None and line_up.rows[0].seat:
            ranks = [[card.rank for card in row.cards] for row in line_up.rows if row.compared]
            shortest = min(map(len, ranks))
            differing = [n for n in range(shortest) if len({each[n] for each in ranks}) > 1]
            assert line_up.column == (differing[0] if shortest == max(map(len, ranks)) else shortest), pitfall
