import pytest

from tests.support import read_history
from trainer.engine.errors import Refused
from trainer.formats.histories.parsing import OtherVariant
from trainer.formats.questions import write_question

RAZZ = """variant = 'FR'
antes = [1, 1, 1]
bring_in = 2
starting_stacks = [100, 11, inf]
actions = [
  'd dh p1 2c3dKs', 'd dh p2 4h5h6h', 'd dh p3 ????7c', 'p1 pb', 'p2 cbr 10 # all in', 'p3 cc', 'p1 cc', '',
  'd dh p1 8d', 'd dh p2 Ac', 'd dh p3 9c', 'p3 cc', 'p1 cc',
  'd dh p1 7d', 'd dh p2 Qc', 'd dh p3 ??', 'p3 cc', 'p1 cc',
  'd dh p1 Jd', 'd dh p2 2d', 'd dh p3 Tc', 'p3 cc', 'p1 cc',
  'd dh p1 4s', 'd dh p2 Kd', 'd dh p3 ??', 'p3 cc', 'p1 cc',
  'p3 sm 3s5s7c9cQdTcJs', 'p1 sm -', 'p2 sm 4h5h6hAcQc2dKd',
]
"""
BADUGI = """variant = 'FB'
blinds_or_straddles = [0.5, 1]
starting_stacks = [50, 50]
actions = [
  'd dh p1 ????????', 'd dh p2 As2d3hKh', 'p2 cc', 'p1 cc', 'p1 sd ????', 'p2 sd Kh', 'd dh p1 ????', 'd dh p2 9c',
  'p1 cc', 'p2 cc', 'p1 sd', 'p2 sd', 'p1 cc', 'p2 cc', 'p1 sd', 'p2 sd', 'p1 cc', 'p2 cc', 'p1 sm 2c4d6h8s', 'p2 sm -',
]
"""


def answers(text):
    return [(written["ask"], written["answer"]) for written in map(write_question, read_history(text))]


def test_unknown_cards_give_only_the_questions_that_they_allow():
    assert answers(RAZZ) == [("bring-in", 1), ("first-to-act", 3), ("showdown", {"low": [2]})]
    assert read_history(RAZZ)[1].all_in == {2}
    assert answers(RAZZ.replace("p3 sm 3s5s7c9cQdTcJs", "p3 sm ????7c9c??Tc??"))[-1][0] == "first-to-act"


def test_a_hand_that_is_mucked_is_left_out_of_the_showdown():
    assert read_history(RAZZ.replace("p3 sm 3s5s7c9cQdTcJs", "p3 sm"))[-1].out == {3}


def test_a_draw_hand_follows_the_discards():
    assert answers(BADUGI) == [("first-to-act", 2), *[("first-to-act", 1)] * 3, ("showdown", {"badugi": [1]})]


def test_a_straddle_leaves_out_the_first_round():
    text = "variant='F2L3D'\nblinds_or_straddles=[1,2,4]\nstarting_stacks=[9,9,9]\nactions=['p1 f']"
    assert answers(text) == []


@pytest.mark.parametrize("saved", [str.upper, str.lower, lambda text: text.replace("\n", "\r\n\r\n")])
def test_letter_case_and_line_ends_do_not_matter(saved):
    assert answers(saved(BADUGI)) == answers(BADUGI)


def test_another_variant_is_named():
    with pytest.raises(OtherVariant, match=r"no-limit hold'em \(NT\)"):
        read_history("variant = 'NT'")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("'p1 pb'", "'p9 pb'", 'action 4, "p9 pb": there is no player'),
        ("'p1 pb'", "'p1 dance'", "not an action"),
        ("2c3dKs", "2c3dKx", "is not a card"),
        ("cbr 10", "cbr ten", "not an amount"),
        ("[1, 1, 1]", "[1]", "one amount for each player"),
        ("p1 8d", "p1 6h", "6h appears twice"),
        ("variant = 'FR'", "variant = FR", "line 1"),
        (RAZZ, RAZZ + BADUGI, "several hands run together"),
    ],
)
def test_a_faulty_history_names_its_fault(old, new, cause):
    with pytest.raises(Refused, match=cause):
        read_history(RAZZ.replace(old, new))


def draw_hand(blinds, seats, actions=(), variant="FB"):
    deals = [f"d dh p{seat} {'??' * (4 if variant == 'FB' else 5)}" for seat in range(1, seats + 1)]
    table = f"variant='{variant}'\nblinds_or_straddles={blinds}\nstarting_stacks={[9] * seats}"
    return f"{table}\nactions={[*deals, *actions]}"


def test_a_late_post_is_paid_and_does_not_move_the_action():
    (asked,) = read_history(draw_hand([1, 2, 0, -9, 0], 5, ["p3 f"]))
    assert (write_question(asked)["answer"], asked.all_in) == (3, {4})


@pytest.mark.parametrize("blinds", [[2, 0, 0], [0, 0, 0], [1, 2, 0, 2], [1, -2, 0], [2, 1]])
def test_blinds_that_start_the_first_round_elsewhere_leave_it_out(blinds):
    assert answers(draw_hand(blinds, len(blinds))) == []


@pytest.mark.parametrize(("variant", "most"), [("FB", 13), ("F2L3D", 10)])
def test_a_draw_hand_has_as_many_seats_as_one_deck_serves(variant, most):
    assert answers(draw_hand([1, 2], most, variant=variant)) == [("first-to-act", 3)]
    with pytest.raises(Refused, match=f"2 to {most} players"):
        read_history(draw_hand([1, 2], most + 1, variant=variant))


@pytest.mark.parametrize("written", ["1e3", "1E+3", "1,000", "1_000", "1000.0", ".1e4", "999.9999999999999"])
def test_an_amount_may_be_written_as_any_program_would(written):
    text = RAZZ.replace("[100, 11, inf]", "[1e4, 1.001e3, inf]").replace("cbr 10", f"cbr {written}")
    assert read_history(text)[1].all_in == {2}


@pytest.mark.parametrize("written", ["-1", "nan", "inf", "1e99", "1,5", "1e999999999999999999999"])
def test_what_is_no_amount_is_refused(written):
    with pytest.raises(Refused, match="not an amount"):
        read_history(RAZZ.replace("cbr 10", f"cbr {written}"))


def test_a_history_that_ends_after_the_door_cards_gives_its_bring_in():
    assert answers(RAZZ[: RAZZ.index("'p1 pb'")] + "]") == [("bring-in", 1)]
    assert answers(RAZZ[: RAZZ.index("'d dh p3")] + "]") == []


@pytest.mark.parametrize("shown", ["??????????????", "????Ks8d7dJd??", "2c3d"])
def test_cards_that_were_dealt_but_not_shown_make_no_showdown_and_no_muck(shown):
    assert answers(RAZZ.replace("p1 sm -", f"p1 sm {shown}")) == answers(RAZZ)[:-1]


def test_a_common_card_before_seventh_street_ends_the_questions():
    cards = iter(rank + suit for rank in "KQJT98765432A" for suit in "shdc")
    actions = []
    for count in (3, 1, 1):
        actions += [f"d dh p{seat} {''.join(next(cards) for _ in range(count))}" for seat in range(1, 10)]
        actions.append("p1 cc")
    actions += [f"d db {next(cards)}", "p1 cc", f"d db {next(cards)}", "p1 cc", "p1 sm -", "p2 sm -"]
    questions = read_history(f"variant='FR'\nstarting_stacks={[9] * 9}\nactions={actions}")
    assert [asked.round_number for asked in questions] == [0, 1, 2]
