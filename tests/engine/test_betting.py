from dataclasses import replace

import pytest

from trainer.engine.betting import Action, Betting, Limit, Stakes, Verb
from trainer.engine.errors import Refused
from trainer.engine.floor import Floor, Incident, Mishap
from trainer.engine.stub import Count, StudStub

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
        ("no-seventh-card", 0, "live"),
        ("card-missing", 0, "dead"),
        ("extra-card", 0, "dead"),
        ("touched-muck", 0, "live"),
        ("lost-in-muck", 0, "dead"),
        ("no-discard", 0, "dead"),
    ],
)
def test_each_irregularity_has_its_ruling(mishap, acted, ruling):
    assert Floor().rule(Incident(Mishap(mishap), 1, acted)) == ruling
