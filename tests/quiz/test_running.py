from random import Random

import pytest

from trainer.engine.games import CORE_GAMES, GAMES
from trainer.formats.questions import read_question, write_question
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.drills.payout import payout, payout_is_graded
from trainer.quiz.model.search import finish
from trainer.quiz.play.tables import TABLE_KINDS, Recipe, run_hand
from trainer.study.sitting.paying import Paying


def running(game, kind, seed=1, **mix):
    return finish(run_hand(Random(seed), Mix(**mix), GAMES[game], Recipe(TABLE_KINDS[kind])))


def stops(*table, **mix):
    return list(running(*table, **mix).stops())


@pytest.mark.parametrize("kind", TABLE_KINDS)
@pytest.mark.parametrize(
    ("game", "deal"), [*((game, "standard") for game in GAMES), ("razzdeucey", "super"), ("razz", "pineapple")]
)
def test_every_stop_of_a_hand_is_a_sound_question_and_it_ends_with_the_pot(game, deal, kind):
    for seed in range(3):
        run = running(game, kind, seed, deals=((game, deal),))
        hand = list(run.stops())
        for stop in hand:
            assert read_question(write_question(stop.question)) == stop.question
        asks = [stop.question.ask for stop in hand]
        assert asks[0] == ("call-bring-in" if GAMES[game].is_stud else "first-to-act") and asks.count("bet-size") <= 1
        assert payout_is_graded(run.showdown)
        first_pot = next(stop for stop in hand if stop.question.ask in ("showdown", "payout"))
        awards = payout(run.showdown, run.showdown.rules).awards
        contested = [award.pot.chips for award in awards if len(award.pot.seats) > 1]
        assert [pot.amount for pot in first_pot.pots] == contested


@pytest.mark.parametrize("game", [game.id for game in CORE_GAMES if game.is_stud])
def test_a_full_table_runs_eight_handed_to_a_common_card(game):
    hand = stops(game, "full")
    asks = [stop.question.ask for stop in hand]
    assert {"short-stub", "shows-first"} <= set(asks)
    assert hand[-1].question.common and len(hand[-1].question.live) == 8


@pytest.mark.parametrize("game", [game.id for game in CORE_GAMES if game.is_split])
def test_a_hand_can_have_two_side_pots_and_a_quartered_half(game):
    run = running(game, "quartered")
    list(run.stops())
    last = run.showdown
    awards = payout(last, last.rules).awards
    assert len(awards) >= 3
    assert any(len(award.shares) == 2 and len(share.paid) > 1 for award in awards for share in award.shares)


def test_sweeping_and_pushing_keeps_every_chip():
    paying = Paying.start((20, 100, 100, 5)).sweep(1).sweep(2)
    assert (paying.pots, paying.building, paying.name(paying.current)) == ((65, 160), False, "Side pot")
    paying = paying.push(2).holding(33).push(1).holding(999).push(3)
    assert (paying.paid, paying.done) == ((33, 160, 32, 0), True)


def test_a_seat_that_cannot_cover_a_raise_is_never_asked_about_one():
    spare = []
    for run in (running("razz", "quartered", seed) for seed in range(30)):
        for stop in run.stops():
            if stop.question.ask in ("may-raise", "raise-to"):
                player = run.hand.players[run.hand.betting.seat]
                spare.append(player.stack + player.bet - run.hand.betting.raise_to)
    assert min(spare) >= 0


def test_the_hand_goes_no_further_than_the_question_that_is_being_asked():
    run = running("razz", "ordinary")
    assert next(run.stops()).question.ask == "call-bring-in"
    assert {len(player.cards) for player in run.hand.players.values()} == {3} and not run.hand.actions


@pytest.mark.parametrize("game", ["razz", "badeucey"])
def test_an_ordinary_hand_has_bets_in_it_and_a_small_showdown(game):
    for run in (running(game, "ordinary", seed, seats=8) for seed in range(15)):
        list(run.stops())
        assert len(run.showdown.live) <= 3 and max(run.showdown.put_in) >= 2 * run.blank.stakes.big


@pytest.mark.parametrize("game", ["razzdugi", "badugi"])
def test_a_side_pot_is_cut_from_the_bets_of_the_round_of_the_all_in(game):
    cuts = 0
    for run in (running(game, "side-pots", seed) for seed in range(8)):
        for stop in (each for each in run.stops() if each.question.ask == "side-pot"):
            assert stop.question.put_in == tuple(player.bet for player in run.hand.players.values())
            cuts += 1
    assert cuts >= 8


def test_the_super_deal_has_its_discards_and_both_counts_and_a_draw_its_short_stub():
    hand = [stop.question for stop in stops("razzdeucey", "ordinary", deals=(("razzdeucey", "super"),))]
    counts = [len(next(iter(each.live.values()))) + 2 for each in hand if each.ask == "short-stub"]
    assert counts == [5, 6] and "take-discards" in [each.ask for each in hand]
    assert "short-stub" in [stop.question.ask for stop in stops("badeucey", "full")]
