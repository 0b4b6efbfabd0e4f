"""A running hand's showdown goes pot by pot (WSOP 146, 149, 153)."""

import pytest

from tests.quiz.test_running import running
from trainer.quiz.drills.payout import payout
from trainer.quiz.kinds import right_reply
from trainer.quiz.play.moments import Beat, Stop


@pytest.mark.parametrize("game", ["razz", "razzdugi", "badeucey", "archie"])
@pytest.mark.parametrize("kind", ["side-pots", "quartered"])
@pytest.mark.parametrize("seed", range(3))
def test_each_pot_is_shown_for_killed_and_pushed_before_the_next(game, kind, seed):
    run = running(game, kind, seed)
    moments = list(run.moments())
    waiting = list(payout(run.showdown, run.showdown.rules).awards)
    assert len(waiting) >= 3
    shown = set()
    for frame in (moment.frame for moment in moments if isinstance(moment, Beat)):
        if frame.told.endswith(" shows."):
            seat = int(frame.told.split()[1])
            assert seat in waiting[-1].pot.seats and seat not in shown
            shown.add(seat)
        elif " is pushed" in frame.told and waiting:
            award = waiting.pop()
            assert shown == set(award.pot.seats)
            holding = {seat.number for seat in frame.scene.seats if seat.spots} & shown
            assert holding == {seat for share in award.shares for seat in share.paid}
            assert sum(seat.chips for seat in frame.scene.seats) == award.pot.chips
            assert [pot.amount for pot in frame.scene.pots] == [each.pot.chips for each in waiting]
    assert not waiting
    assert tuple(seat.chips for seat in moments[-1].frame.scene.seats) == right_reply(run.showdown)


@pytest.mark.parametrize("seed", range(4))
def test_a_split_game_asks_once_for_each_pot_and_calls_one_hand(seed):
    run = running("badeucey", "side-pots", seed)
    stops = [moment for moment in run.moments() if isinstance(moment, Stop)]
    asks = [stop.question.ask for stop in stops]
    awards = payout(run.showdown, run.showdown.rules).awards
    pots = [award.pot.chips for award in awards if len(award.pot.seats) > 1]
    assert [sum(stop.question.put_in) for stop in stops if stop.question.ask == "payout"] == pots[::-1]
    assert "showdown" not in asks and asks.count("call-hand") <= 1
    first = stops[asks.index("payout")]
    waiting = [first.table.seats[seat - 1] for seat in run.showdown.live if seat not in first.question.live]
    assert waiting and all(not seat.out and not any(spot.card for spot in seat.spots) for seat in waiting)
