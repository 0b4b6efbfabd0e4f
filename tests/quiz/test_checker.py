from dataclasses import replace

import pytest

from tests.support import dealer, question
from trainer.engine.cards import parse_cards
from trainer.engine.games import GAMES
from trainer.formats.chat import as_text
from trainer.formats.pastes.reader import read_paste
from trainer.formats.settled import low_text, ruling_text
from trainer.quiz.checker.entry import HandEntry, SeatEntry
from trainer.quiz.checker.naming import low_headline, named_headline
from trainer.quiz.dealing.request import Request
from trainer.quiz.grading.verdict import temptations
from trainer.quiz.kinds import DRILLS, right_answer
from trainer.quiz.scenes import scene_of
from trainer.quiz.wording.questions import ruling_line
from trainer.quiz.wording.verdicts import temptation_words

BLANK = HandEntry(GAMES["razzdeucey"])
HANDS = ("Ac 2d 3h 4s 2c 3c 4c", "Ks Qh Jd Tc 9s 8d 8c")


def pasted(entry, text):
    return read_paste(entry, text).settled()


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
    assert (back.game, back.seats, back.chip) == (asked.game, asked.seats, asked.chip)
    assert right_answer(back) == right_answer(asked)
    assert right_answer(replace(back, house=asked.house)) == right_answer(asked)


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("Razz\n7-5-4-3-A vs 75432", "seat 1 has the best low"),
        ("Razz\n6 5 4 3 2 10 K vs 2,3,4,5,6", "seats 1 and 2 tie"),
        ("Razzdeucey\n6-5-4-3-2 vs KQJ98", "seat 2 has the best low"),
        ("2-7 Razz: Friday\n7c 5c 4c 3c 2c vs 8d 6h 4s 3d 2d", "seat 2 has the best low"),
        ("Action Razz\n5432A vs K6432", None),
        ("Archie\nA2345 vs 23457", None),
        ("Razz\nAc 2c 3c 4c 9c Kd vs 2d 3d 4d 6d 8d Ks Qs", None),
        ("Razz\nAAA23 vs AA234", None),
        ("Razz\nAc 2c 3c 4c 5c vs Ac 2d 3d 4d 6d", None),
    ],
)
def test_a_low_is_settled_from_its_ranks_or_its_five_cards_where_nothing_else_can_matter(text, line):
    low = (entry := pasted(BLANK, text)).low_alone()
    assert line in low_headline(low, entry.names) if line else low is None


def test_a_hand_says_which_wrong_answer_each_pitfall_would_give():
    verdict = temptations(pasted(BLANK, " vs ".join(HANDS)).rulings()[0].question)[-1]
    pitfall, words = verdict.pitfalls[0], temptation_words(verdict)
    assert (pitfall.id, words) == (
        "ace-trap",
        "you would say seat 1 for the badugi. The ace is high in the badugi.",
    )


@pytest.mark.parametrize("ask", DRILLS)
@pytest.mark.parametrize(("game", "deal"), [("razzdeucey", "super"), ("razz", "standard"), ("archie", "standard")])
def test_every_kind_of_copied_question_brings_back_its_table(game, deal, ask):
    if not Request(GAMES[game], ask, deal=deal).refusal():
        dealing = dealer(game, ask, deal=deal)
        for asked in (dealing.deal().question for _ in range(6)):
            proposal = read_paste(HandEntry(GAMES["badugi"]), as_text(asked))
            assert proposal.needs_a_look == (ask == "irregularity"), as_text(asked)
            back = proposal.settled()
            shown = scene_of(asked).seats
            assert back.game == asked.game and (back.deal == asked.deal or asked.versus)
            assert tuple(parse_cards(seat.cards) for seat in back.seats) == asked.seats
            assert [seat.state == "folded" for seat in back.seats] == [seat.out for seat in shown]


def test_the_odd_chip_is_the_smallest_chip():
    entry = pasted(BLANK, "Razzdugi\nAs 2s 3s 4s 5s Kd Qc vs Ah 2d 3c 6s 9h Td Jd vs Kc Kh Ks Qd Qh Qs Jc")
    entry = replace(entry, seats=tuple(seat._replace(chips="25") for seat in entry.seats))
    assert ruled(entry)["Payout"] == "38 to seat 1 and 37 to seat 2."
    assert ruled(replace(entry, chip="25"))["Payout"] == "50 to seat 1 and 25 to seat 2."
    assert "25 cannot be made" in ruled(replace(entry, chip="10"))["Payout"]
    assert "1 or more" in ruled(replace(entry, chip="0"))["Payout"]


def test_a_paste_may_have_as_many_seats_as_one_deck_serves():
    doors = [rank + suit for rank in "23456789T" for suit in "cd"]
    assert ruled(pasted(BLANK, "\n".join(doors[:17])))["Bring-in"] == "Seat 17 brings in."
    for lines, seats in ((doors, 17), (["Super Razz", *doors[:11]], 10)):
        proposal = read_paste(BLANK, "\n".join(lines))
        assert proposal.needs_a_look
        assert proposal.places == (*range(1, seats + 1), None)


def test_an_edited_question_keeps_its_note():
    asked = question("razz", "showdown", "Ad 5d 6d 7d 9c Th Jh", *HANDS, note="From Friday")
    edited = HandEntry.of(asked).without_seat(1).with_seat(1, cards="Ac 2d 3h 4s 2c 3c 5c")
    assert {each.question.note for each in edited.rulings()} == {"From Friday"}


def test_the_button_stays_with_its_player_when_a_seat_is_removed():
    entry = HandEntry(GAMES["badugi"], tuple(SeatEntry(name=name) for name in "WXYZ"), button=3)
    assert (entry.without_seat(1).button, entry.without_seat(4).button) == (2, 3)
    assert entry.without_seat(2).names.given == ("W", "Y", "Z")


def test_three_hole_cards_typed_in_brackets_are_not_ruled_on_in_the_order_typed():
    entry = BLANK.with_seat(1, cards="(Ac 2d 4c) 3h 4s 2c 3c").with_seat(2, cards=HANDS[1])
    assert "press Enter" in ruled(entry)["The cards"]
    assert "Showdown" in ruled(entry.with_seat(1, cards="(Ac 2d) 3h 4s 2c 3c (4c)"))


@pytest.mark.parametrize(
    ("first", "second", "line"),
    [
        ("Al", "bo", "bo scoops."),
        ("Seat 1", "Seat 2", "Seat 2 scoops."),
        ("Seat 3", "Seat 1", "“Seat 1” (hand 2) scoops."),
        ("Seat 2", "", "Hand 2 scoops."),
        ("Al", "Al", "“Al” (hand 2) scoops."),
        ("Al", "Me", "My hand scoops."),
    ],
)
def test_a_headline_names_the_winner_so_that_no_other_seat_can_be_meant(first, second, line):
    entry = replace(BLANK, seats=(SeatEntry(HANDS[0], name=first), SeatEntry(HANDS[1], name=second)))
    assert named_headline(entry.rulings()[0].question, entry.names) == line


def test_a_ruling_is_copied_with_its_game_names_hands_and_reasons_and_pastes_back():
    entry = pasted(BLANK, "Razzdugi\nAl: As 2s 3s 4s 5s Kd Qc\nBo: Ah 2d 3c 6s 9h Td Jd")
    text = ruling_text(entry.rulings()[0].question, entry.names)
    assert text.splitlines() == [
        "Razzdugi",
        "Al: A♠ 2♠ 3♠ 4♠ 5♠ K♦ Q♣",
        "Bo: A♥ 2♦ 3♣ 6♠ 9♥ 10♦ J♦",
        "Al wins the low and Bo wins the badugi.",
        "Low: Al with 5-4-3-2-A beats Bo with 9-6-3-2-A: the top cards decide, and the five is lower than the nine.",
        "Badugi: Bo with 6-3-2-A beats Al with three-card K-Q-A: a four-card badugi always beats a three-card badugi.",
    ]
    assert pasted(BLANK, text).seats == entry.seats


def test_a_copied_ruling_of_three_hands_says_what_each_plays_and_pastes_back():
    hands = "Al: As 2s 3s 4s 5s Kd Qc\nBo: Ah 2d 3c 6s 9h Td Jd\nCy: 2c 4d 7h 8s 9c Kh Ks"
    entry = pasted(BLANK, f"Razzdugi\n{hands}")
    text = ruling_text(entry.rulings()[0].question, entry.names)
    assert "Cy: 2♣ 4♦ 7♥ 8♠ 9♣ K♥ K♠ (low 9-8-7-4-2) (badugi 8-7-4-2)" in text.splitlines()
    assert pasted(BLANK, text).seats == entry.seats


def test_a_fault_calls_a_seat_by_its_name():
    entry = pasted(BLANK, "Razz\nSeat 3: 97654\nSeat 1: 87654")
    assert str(entry.rulings()[0].fault).startswith("“Seat 3” (hand 1) has no suits")


def test_a_low_alone_is_copied_too():
    entry = pasted(BLANK, "Razz: Al had a 97654 vs Bo had 87654")
    assert low_text(entry, entry.low_alone()).splitlines()[:4] == [
        "Razz",
        "Al: 9 7 6 5 4",
        "Bo: 8 7 6 5 4",
        "Of the cards given, Bo has the best low.",
    ]
