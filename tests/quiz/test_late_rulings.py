"""Where and until when a mistake can be pointed at, and what is said of the ruling."""

from random import Random

import pytest

from trainer.engine.games import GAMES
from trainer.engine.rules.floor import Ruling
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.kinds import right_reply
from trainer.quiz.model.search import finish
from trainer.quiz.play.mistakes import mistakes_in
from trainer.quiz.play.mistakes.betting import ExtraRaise, ShortCall, WrongSize
from trainer.quiz.play.mistakes.cards import DiscardKept
from trainer.quiz.play.moments import Beat
from trainer.quiz.play.tables import TABLE_KINDS, Recipe, run_hand

SEEDS = range(6)


def hand(kind, seed, game="badugi"):
    recipe = Recipe(TABLE_KINDS["ordinary"], kind, watched=True)
    return finish(run_hand(Random(seed), Mix((GAMES[game],)), GAMES[game], recipe)).moments()


def beats(moments):
    return (moment for moment in moments if isinstance(moment, Beat))


@pytest.mark.parametrize("game", ["razz", "badeucey"])
def test_a_short_call_is_made_good_while_the_losers_are_killed_and_the_winners_get_it(game):
    killings = 0
    for seed in SEEDS:
        moments = hand(ShortCall, seed, game)
        killed = next(beat for beat in beats(moments) if "killed" in beat.frame.told or "pushed" in beat.frame.told)
        if "killed" in killed.frame.told:
            killings += 1
            assert right_reply(killed.trouble.question) == "make-good"  # WSOP 139.
            made_good = moments.send(Ruling.MAKE_GOOD).frame
            missing = int(made_good.told.split()[-1].strip(".").replace(",", ""))
            *_, pushed = beats(moments)
            short_pot = sum(pot.amount for pot in killed.frame.scene.pots)
            assert sum(seat.chips for seat in pushed.frame.scene.seats) == short_pot + missing
            assert any(seat.says == "Killed" for seat in made_good.scene.seats)
    assert killings


@pytest.mark.parametrize(
    ("game", "kind"), [(game, kind) for game in ("razz", "badugi") for kind in mistakes_in(GAMES[game])]
)
def test_once_anything_has_gone_wrong_no_later_event_makes_it_a_false_alarm(game, kind):
    for seed in SEEDS:
        known = [bool(beat.trouble or beat.lapsed) for beat in beats(hand(kind, seed, game))]
        assert known[-1] and known == sorted(known)


@pytest.mark.parametrize("kind", [WrongSize, ExtraRaise])
def test_whoever_calls_a_wrong_amount_can_be_pointed_at(kind):
    calls = [beat for seed in SEEDS for beat in beats(hand(kind, seed)) if beat.trouble and "calls" in beat.frame.told]
    assert calls and all(int(beat.frame.told.split()[1]) in beat.trouble.seats for beat in calls)


@pytest.mark.parametrize(
    ("kind", "ruling", "words"),
    [(ExtraRaise, "call", "goes back"), (WrongSize, "floor", "The floor rules"), (DiscardKept, "dead", "is dead")],
)
def test_what_a_ruling_did_is_marked_to_be_said(kind, ruling, words):
    moments = hand(kind, 1)
    assert not next(beat for beat in beats(moments) if beat.trouble).frame.of_a_ruling
    frame = moments.send(Ruling(ruling)).frame
    assert frame.of_a_ruling and words in frame.told
