from dataclasses import replace

import pytest

from trainer.engine.errors import Refused
from trainer.engine.rules.betting import Action, Betting, Limit, Stakes, Verb
from trainer.engine.rules.floor import Floor, Incident, Mishap
from trainer.engine.rules.stub import Count, StudStub

ROBERTS = Limit(raises=3, cap_lifts_mid_round=True)


def played(script, seats=3, bet=20, limit=Limit(), bring_in=0, blinds=None):  # noqa: B008
    betting = replace(Betting.open(limit, bet, seats, 1, frozenset(range(1, seats + 1))), bring_in=bring_in)
    betting = betting.with_blinds(*blinds) if blinds else betting
    for word in script.split():
        action = Action(betting.seat, Verb.ALL_IN, int(word)) if word.isdigit() else Action(betting.seat, Verb(word))
        betting.check(action)
        betting = betting.after(action)
    return betting


def test_completing_is_not_a_raise():
    scripts = ("bring-in", "bring-in complete", "bring-in complete raise")
    assert [played(script, bet=15, bring_in=5).raise_to for script in scripts] == [15, 30, 45]
    assert played("bring-in complete raise raise raise", bet=15, bring_in=5).may_raise
    assert not played("bring-in complete raise raise raise raise", bet=15, bring_in=5).may_raise


def test_the_bring_in_has_no_option_but_the_big_blind_has():
    assert played("bring-in call call", bring_in=5).waiting == ()
    option = played("call call", blinds=(2, 3))
    assert (option.seat, option.to_call, option.may_raise) == (3, 0, True)


def test_the_cap_is_lifted_only_when_the_round_begins_heads_up():
    assert played("bet raise raise raise raise raise", seats=2).may_raise
    assert not played("bet raise fold raise raise raise").may_raise


def test_roberts_lifts_the_cap_when_two_are_left_before_it_is_reached():
    assert not played("bet raise raise raise", limit=ROBERTS).may_raise
    assert played("bet raise fold raise raise", limit=ROBERTS).may_raise
    assert not played("bet raise raise raise fold", limit=ROBERTS).may_raise


def test_half_a_bet_all_in_counts_as_a_full_one():
    assert played("15").raise_to == 35
    assert played("bet 30 call").may_raise
    assert played("bet 30 call").raise_to == 50


def test_under_half_a_bet_does_not_reopen():
    short = played("bet 29 call")
    assert (short.seat, short.to_call, short.may_raise) == (1, 9, False)
    assert not played("check 9 call").may_raise


def test_a_short_all_in_completion_is_ungraded():
    assert not played("bring-in 12", bring_in=5).graded
    assert played("bring-in 20", bring_in=5).graded


@pytest.mark.parametrize("script", ["raise", "bet check", "bet bet", "call", "bet 41", "bet 29 call raise"])
def test_an_action_that_is_not_allowed_is_refused(script):
    with pytest.raises(Refused):
        played(script)


def test_the_big_bet_starts_with_the_third_round_open_pair_or_not():
    assert [Limit().bet(Stakes(20, 40), number, open_pair=True) for number in range(5)] == [20, 20, 40, 40, 40]


def test_the_four_cases_of_a_short_stub_with_eight_dealt_in():
    remedies = [StudStub().remedy(Count(left, 52 - 24 - 3 - 3 * left, last=True)) for left in (5, 6, 7, 8)]
    assert remedies == ["deal", "scramble-and-deal", "common-card", "scramble-and-common-card"]


@pytest.mark.parametrize(
    ("mishap", "acted", "ruling"),
    [
        ("one-hole-card-exposed", 0, "door-card"),
        ("both-hole-cards-exposed", 1, "misdeal"),
        ("both-hole-cards-exposed", 2, "play-on"),
        ("wrong-bring-in", 0, "correct"),
        ("wrong-bring-in", 1, "play-on"),
        ("card-dealt-early", 0, "reshuffle"),
        ("picked-up-facing-bet", 0, "dead"),
        ("turned-down-facing-bet", 0, "dead"),
        ("picked-up-at-showdown", 0, "live"),
        ("no-seventh-card", 0, "floor"),
        ("card-missing", 0, "dead"),
        ("extra-card", 0, "dead"),
        ("touched-muck", 0, "live"),
        ("lost-in-muck", 0, "dead"),
        ("no-discard", 0, "dead"),
    ],
)
def test_each_irregularity_has_its_ruling(mishap, acted, ruling):
    assert Floor().rule(Incident(Mishap(mishap), 1, (Verb.CALL,) * acted)) == ruling


@pytest.mark.parametrize("mishap", ["both-hole-cards-exposed", "wrong-bring-in"])
def test_a_deadline_stays_passed_however_many_more_act(mishap):
    assert Floor().rule(Incident(Mishap(mishap), 1, (Verb.CALL,) * 3)) == "play-on"


@pytest.mark.parametrize("chip", [1, 5, 25, 100, 500, 1000])
def test_each_chip_is_the_smallest_at_stakes_that_need_it(chip):
    assert Stakes(4 * chip, 8 * chip, bring_in=chip, ante=chip).chip == chip


def test_the_big_blind_is_the_bet_so_four_raises_cap_the_first_round():
    assert played("raise raise raise", blinds=(2, 3)).may_raise
    assert not played("raise raise raise raise", blinds=(2, 3)).may_raise


def test_only_a_big_blind_that_has_been_called_is_on_its_option():
    scripts = ("", "call", "call call", "raise call")
    assert [played(script, blinds=(2, 3)).is_option for script in scripts] == [False, False, True, False]
    assert not played("check").is_option


def test_there_is_no_betting_with_only_one_seat_that_has_chips():
    assert Betting.open(Limit(), 20, 3, 1, frozenset({2})).waiting == ()


def test_the_last_seat_with_chips_may_call_an_all_in_but_not_raise_it():
    facing = played("20", seats=2)
    assert (facing.seat, facing.to_call, facing.may_raise) == (2, 20, False)


def test_a_big_blind_that_covers_the_only_other_hand_has_no_turn():
    assert played("15 fold", blinds=(2, 3)).waiting == ()


@pytest.mark.parametrize("total", [1, 19, 20])
def test_a_big_blind_may_be_all_in_for_anything_up_to_the_blind(total):
    betting, short = played("", blinds=(2, 3)), Action(3, Verb.ALL_IN, total)
    betting.check(short)
    after = betting.after(short)
    assert (after.chips, after.waiting, after.to_call) == ((0, 10, total), (1, 2), 20)


@pytest.mark.parametrize("total", [0, 21])
def test_a_big_blind_is_not_all_in_for_nothing_or_for_more_than_the_blind(total):
    with pytest.raises(Refused):
        played("", blinds=(2, 3)).check(Action(3, Verb.ALL_IN, total))


@pytest.mark.parametrize(("seats", "heads_up"), [(3, True), (4, False)])
def test_a_blind_that_is_all_in_does_not_count_towards_heads_up(seats, heads_up):
    assert played("", seats=seats, blinds=(2, 3)).after(Action(3, Verb.ALL_IN, 7)).heads_up is heads_up


def test_an_all_in_must_add_to_what_the_seat_has_in():
    assert played("bet raise call 21").chips == (21, 40, 40)
    with pytest.raises(Refused):
        played("bet raise call 20")


@pytest.mark.parametrize(("script", "bring_in"), [("bring-in", 0), ("bring-in bring-in", 5)])
def test_a_bring_in_that_is_not_due_is_refused(script, bring_in):
    with pytest.raises(Refused):
        played(script, bring_in=bring_in)


def test_a_seat_that_folds_leaves_just_what_it_had_in():
    assert played("bet raise call fold").chips == (20, 40, 40)


def test_an_all_in_for_less_than_the_bring_in_is_no_bet_and_is_graded():
    short = played("3", bring_in=5)
    assert (short.to_call, short.raise_to, short.graded) == (5, 20, True)


def test_only_a_short_all_in_completion_of_the_bring_in_is_ungraded():
    """WSOP 133 settles what follows any other short all-in."""
    assert all(played(script).graded for script in ("bet raise raise", "bet 30 raise", "bet 29 raise", "5 8"))
    assert not played("bring-in 8", bring_in=5).graded


def test_an_action_is_written_with_an_amount_only_when_it_is_all_in():
    assert [str(Action(2, Verb.ALL_IN, 25)), str(Action(3, Verb.CALL))] == ["2 all-in 25", "3 call"]


def test_a_refused_all_in_is_told_what_the_seat_has_in_and_its_limit():
    with pytest.raises(Refused, match=r"\b20\b.*\b80\b"):
        played("bet raise raise 15")


@pytest.mark.parametrize(
    ("since", "ruling"),
    [
        ("fold fold", "misdeal"),
        ("check check", "misdeal"),
        ("call", "misdeal"),
        ("fold fold fold", "play-on"),
        ("check check check", "play-on"),
        ("fold call", "play-on"),
        ("raise fold", "play-on"),
        ("check fold", "play-on"),
    ],
)
def test_substantial_action_in_a_button_game_is_as_rule_109_counts_it(since, ruling):
    assert Floor().rule(Incident(Mishap.BUTTON_MISPLACED, 1, tuple(map(Verb, since.split())))) == ruling


def test_in_stud_any_two_actions_are_too_late_for_a_misdeal():
    assert Floor().rule(Incident(Mishap.BOTH_EXPOSED, 1, (Verb.FOLD, Verb.FOLD))) == "play-on"
