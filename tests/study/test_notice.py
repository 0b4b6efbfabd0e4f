"""Whole hands with mistakes in them, run by dealers who notice at once, late or never."""

from collections import Counter
from itertools import islice
from random import Random

import pytest

from tests.journal import MemoryJournal
from trainer.engine.games import GAMES
from trainer.engine.rules.floor import Ruling
from trainer.formats.questions import read_question, write_question
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.drills.betting import betting_now
from trainer.quiz.drills.procedure.irregularity import put_out
from trainer.quiz.kinds import DRILLS, parts_of, right_answer, right_reply
from trainer.quiz.model.search import finish
from trainer.quiz.play.excerpts import find_excerpt
from trainer.quiz.play.mistakes import MISTAKES, mistakes_in
from trainer.quiz.play.moments import Beat
from trainer.quiz.play.tables import TABLE_KINDS, Recipe, run_hand
from trainer.study.coach import Coach
from trainer.study.sitting.sitting import Sitting

MIX = Mix(tuple(GAMES[game] for game in ("razz", "razzdeucey", "badeucey", "badugi")), deals=(("razzdeucey", "super"),))
KINDS = {kind.__name__: kind for kind in MISTAKES}


def caught(game, kind, seed, wait, table="ordinary"):
    """The hand, and the question at the moment when the dealer stops it, `wait` events after the mistake."""
    running = finish(run_hand(Random(seed), MIX, GAMES[game], Recipe(TABLE_KINDS[table], kind, watched=True)))
    chips, moments = sum(player.stack for player in running.hand.players.values()), running.moments()
    found, reply = None, None
    while True:
        try:
            moment, reply = moments.send(reply), None
        except StopIteration:
            break
        asked = moment.trouble and moment.trouble.question if isinstance(moment, Beat) else moment.question
        assert not asked or read_question(write_question(asked)) == asked
        if isinstance(moment, Beat) and moment.trouble and (wait := wait - 1) == -1:
            found, reply = asked, Ruling(right_reply(asked))
    assert sum(player.stack + player.put_in for player in running.hand.players.values()) == chips
    return running, found


@pytest.mark.parametrize(
    ("game", "kind"), [(game.id, kind.__name__) for game in MIX.games for kind in mistakes_in(MIX.rules(game))]
)
def test_a_hand_plays_to_its_end_however_late_its_mistake_is_caught(game, kind):
    for seed, wait in enumerate((0, 1, 4, 99)):
        running, found = caught(game, KINDS[kind], seed, wait, "side-pots" if seed == 2 else "ordinary")
        assert wait or (running.has_happened and found)


@pytest.mark.parametrize(
    ("game", "kind", "at_once", "later"),
    [
        ("razz", "WrongBringIn", {"correct"}, {"play-on"}),  # WSOP 222.
        ("razz", "ExposedInStud", {"door-card", "misdeal"}, {"play-on"}),  # 218, 108, 109.
        ("razz", "MissedBurn", {"move-cards"}, {"play-on"}),  # 126, 230.
        ("razzdeucey", "DoubleBurn", {"move-cards"}, {"play-on"}),
        ("razz", "ShortCall", {"make-good"}, set()),  # 142, 139.
        ("badugi", "WrongSize", {"make-good"}, {"play-on"}),  # 142.
        ("badugi", "OutOfTurn", {"back-up"}, {"binds"}),  # 136.
        ("badeucey", "ExtraRaise", {"call"}, {"floor"}),  # 130, which is silent on what follows.
        ("razzdeucey", "MissedDiscard", {"take-discards"}, {"dead"}),  # 251.
        ("badeucey", "DiscardKept", {"dead"}, set()),  # 275.
        ("badeucey", "MiscalledHand", {"best-hand"}, {"floor", "dead"}),  # 279.
    ],
)
def test_the_ruling_depends_on_how_late_it_is_caught(game, kind, at_once, later):
    seeds = range(20 if kind == "MiscalledHand" else 5)

    def rulings(waits):
        found = (caught(game, KINDS[kind], seed, wait)[1] for seed in seeds for wait in waits)
        return {right_reply(question) for question in found if question}

    assert rulings([0]) == at_once
    assert rulings([1, 4]) - at_once == later


@pytest.mark.parametrize("seed", [0, 2, 5])
def test_an_exposed_card_can_be_replaced_when_its_player_is_about_to_throw_it(seed):
    running, found = caught("badugi", KINDS["ExposedInDraw"], seed, wait=4)
    assert found.incident.since and not running.is_void
    assert {len(player.cards) for player in running.hand.live.values()} == {4}


def test_a_bet_that_is_made_good_leaves_everybody_with_the_big_bet_in():
    running = finish(run_hand(Random(1), MIX, GAMES["razz"], Recipe(TABLE_KINDS["ordinary"], KINDS["WrongSize"], True)))
    moments, stakes = running.moments(), running.blank.stakes
    beat = next(moment for moment in moments if isinstance(moment, Beat) and moment.trouble)
    seat = beat.trouble.question.incident.seat
    assert beat.frame.scene.seats[seat - 1].chips == stakes.small
    moments.send(Ruling.MAKE_GOOD)
    assert running.hand.players[seat].bet == stakes.big


def ruled(game, kind, seed, wait, ruling):
    """The trouble, and the chips on the felt before and after the ruling. None if it is too late to give that one."""
    running = finish(run_hand(Random(seed), MIX, GAMES[game], Recipe(TABLE_KINDS["ordinary"], KINDS[kind], True)))
    moments = running.moments()
    troubled = (moment for moment in moments if isinstance(moment, Beat) and moment.trouble)
    beat = next(islice(troubled, wait, None), None)
    asked = beat and beat.trouble.question
    if not asked or ruling not in DRILLS["irregularity"].right_replies(asked, parts_of(asked)[0]):
        return None
    players = running.hand.players
    chips = sum(player.stack + player.put_in for player in players.values())
    before = on_the_felt(beat.frame.scene)
    moments.send(Ruling(ruling))
    after = on_the_felt(running.scene())
    if ruling != "play-on":  # The hand has then moved on by one event.
        assert after == running.pot
    list(moments)
    assert sum(player.stack + player.put_in for player in players.values()) == chips
    return asked, before, after


def on_the_felt(scene):
    return sum(pot.amount for pot in scene.pots) + sum(seat.chips for seat in scene.seats)


def each_time(game, kind, ruling):
    found = [ruled(game, kind, seed, wait, ruling) for seed in range(4) for wait in range(7)]
    assert sum(map(bool, found)) >= 8
    return filter(None, found)


@pytest.mark.parametrize("game", ["razz", "badeucey"])
def test_a_raise_past_the_cap_that_is_ruled_a_call_goes_back_however_late(game):
    for asked, before, after in each_time(game, "ExtraRaise", "call"):
        callers = sum(verb != "fold" for verb in asked.incident.since)
        raises_back, odd = divmod(before - after, betting_now(asked).bet)
        assert raises_back >= 1 + callers and not odd


@pytest.mark.parametrize("game", ["razz", "badeucey"])
def test_a_short_call_is_made_good_before_the_sweep_or_after_it(game):
    mishaps = set()
    for asked, before, after in each_time(game, "ShortCall", "make-good"):
        betting = betting_now(asked)
        assert after - before == betting.level - put_out(asked.incident.mishap, betting, asked)
        mishaps.add(asked.incident.mishap)
    assert mishaps == {"short-call", "short-call-swept"}


@pytest.mark.parametrize("game", ["razz", "badugi"])
def test_a_small_bet_is_made_good_before_the_sweep_or_after_it(game):
    mishaps = set()
    for asked, before, after in each_time(game, "WrongSize", "make-good"):
        bets, odd = divmod(after - before, asked.stakes.big - asked.stakes.small)
        assert bets >= (2 if asked.incident.mishap == "wrong-size-bet-swept" else 1) and not odd
        mishaps.add(asked.incident.mishap)
    assert mishaps == {"wrong-size-bet", "wrong-size-bet-swept"}


def test_a_short_call_can_be_made_good_at_the_showdown():
    running = finish(
        run_hand(Random(1), MIX, GAMES["badugi"], Recipe(TABLE_KINDS["ordinary"], KINDS["ShortCall"], True))
    )
    moments = running.moments()
    shown = next(beat for beat in moments if isinstance(beat, Beat) and "shows" in beat.frame.told)
    short_pot = running.pot
    assert right_reply(shown.trouble.question) == "make-good"
    moments.send(Ruling.MAKE_GOOD)
    assert running.pot > short_pot


def test_a_misdeal_gives_every_chip_back():
    found = [ruled("badeucey", "ExposedInDraw", seed, 0, "misdeal") for seed in range(20)]
    assert {after for _, before, after in filter(None, found) if before} == {0}


@pytest.mark.parametrize("game", ["razz", "badeucey"])
@pytest.mark.parametrize("seed", range(3))
def test_a_short_call_that_nobody_sees_leaves_the_pot_short(game, seed):
    recipe = Recipe(TABLE_KINDS["ordinary"], KINDS["ShortCall"], True)
    running = finish(run_hand(Random(seed), MIX, GAMES[game], recipe))
    beats = [moment for moment in running.moments() if isinstance(moment, Beat)]
    swept = next(n for n, beat in enumerate(beats) if beat.trouble and beat.frame.told == "The bets go into the pot.")
    before, after = (beat.frame.scene for beat in beats[swept - 1 : swept + 1])
    assert sum(pot.amount for pot in after.pots) == on_the_felt(before)


def burns(scene):
    return sum(pile.amount for pile in scene.stacks)


def twins(kind, seed):
    """The events of a hand with the mistake, and of the same hand without it."""
    recipe = Recipe(TABLE_KINDS["ordinary"], KINDS[kind], True)
    found = (finish(find_excerpt(Random(seed), MIX, GAMES["razz"], recipe, is_clean)) for is_clean in (False, True))
    return [each.running.moments() for each in found]


def events(moments):
    return (moment for moment in moments if isinstance(moment, Beat))


@pytest.mark.parametrize(("kind", "on_the_table", "due"), [("MissedBurn", 1, 2), ("DoubleBurn", 2, 1)])
@pytest.mark.parametrize("seed", range(4))
def test_a_wrong_burn_lies_on_the_felt_and_the_ruling_gives_each_seat_its_own_card(kind, on_the_table, due, seed):
    spoiled, clean = twins(kind, seed)
    wrong, right = next(pair for pair in zip(events(spoiled), events(clean), strict=False) if pair[0].trouble)
    assert (burns(wrong.frame.scene), burns(right.frame.scene)) == (on_the_table, due)
    assert wrong.frame.told == right.frame.told and wrong.frame.scene.seats != right.frame.scene.seats
    assert spoiled.send(Ruling.MOVE_CARDS).frame.scene == right.frame.scene


@pytest.mark.parametrize("kind", ["MissedBurn", "DoubleBurn"])
def test_after_a_wrong_burn_that_stands_the_next_street_has_its_proper_burns(kind):  # WSOP 126.
    sixth = [beat for seed in range(8) for beat in events(twins(kind, seed)[0]) if "Sixth street" in beat.frame.told]
    assert sixth and {burns(beat.frame.scene) for beat in sixth} == {3}


def test_a_dealer_who_is_always_right_is_asked_less_and_less():
    coach, asked = Coach(MemoryJournal(), Random(2)), []
    for _ in range(8):
        sitting = Sitting(coach, coach.whole_hands(MIX, TABLE_KINDS["ordinary"]))
        while finish(sitting.advance()) or not sitting.over:
            sitting.resume() if sitting.pause else sitting.give(right_answer(sitting.turn.deal.question))
        asked.append(Counter(result.deal.question.ask for result in sitting.round.results))
    assert sum(each.total() for each in asked[-3:]) < 0.7 * 3 * asked[0].total()
    assert all(each["showdown"] + each["payout"] >= len(MIX.games) for each in asked)
