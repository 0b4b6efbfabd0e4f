"""Hands that are joined in the middle and watched for a mistake."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from tests.journal import MemoryJournal
from trainer.engine.games import GAMES
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.kinds import right_answer
from trainer.quiz.model.search import finish
from trainer.quiz.play.excerpts import find_excerpt
from trainer.quiz.play.mistakes import mistakes_in
from trainer.quiz.play.moments import Beat
from trainer.quiz.play.tables import TABLE_KINDS, Recipe
from trainer.quiz.wording.questions import details
from trainer.study.coach import Coach
from trainer.study.rounds.rota import Rota
from trainer.study.rounds.turns import GO_ON, STOP, Turn
from trainer.study.rounds.watching import HANDS, MISSED, TOO_LATE
from trainer.study.sitting.sitting import Sitting

MIX = Mix(tuple(GAMES[game] for game in ("razz", "2-7-triple-draw", "badeucey")))
SUPER = Mix((GAMES["razzdeucey"],), deals=(("razzdeucey", "super"),))
PAIRS = [(mix, game, kind) for mix in (MIX, SUPER) for game in mix.games for kind in mistakes_in(mix.rules(game))]
KINDS = {kind for mix, _, kind in PAIRS if mix is MIX}


def never(running):
    return None


def at_once(running):
    return running.trouble and min(running.trouble.seats)


def too_late(running):
    return running.lapsed and min(running.lapsed.seats)


def deal(points, rate=0.75, seed=1, mix=MIX, coach=None):
    """`points` is given the hand at each event, and says where to point, if anywhere. Each step comes with its hand."""
    coach = coach or Coach(MemoryJournal(), Random(seed))
    sitting = Sitting(coach, coach.whole_hands(mix, TABLE_KINDS["ordinary"], rate))
    steps = []
    while finish(sitting.advance()) or not sitting.over:
        steps.append((sitting.round.number, sitting.pause or sitting.turn))
        if not sitting.pause:
            sitting.give(right_answer(sitting.turn.deal.question))
        elif sitting.pause.seats:
            sitting.resume(points(sitting.round.running))
        else:
            sitting.resume(STOP if sitting.pause.can_stop and points(sitting.round.running) else GO_ON)
    return sitting.round, steps


def excerpt(mix, game, kind, seed, is_clean, table="ordinary"):
    found = finish(find_excerpt(Random(seed), mix, game, Recipe(TABLE_KINDS[table], kind, True), is_clean))
    beats = [moment for moment in found.running.moments() if isinstance(moment, Beat)]
    return found, beats[found.start : found.start + found.length]


@pytest.mark.parametrize(("mix", "game", "kind"), PAIRS)
def test_a_clean_hand_is_joined_where_a_spoiled_one_is_and_is_the_same_until_the_moment(mix, game, kind):
    for seed in range(3):
        spoiled, seen = excerpt(mix, game, kind, seed, is_clean=False)
        clean, twin = excerpt(mix, game, kind, seed, is_clean=True)
        moment = [bool(beat.trouble) for beat in seen].index(True)
        assert (spoiled.start, spoiled.length) == (clean.start, clean.length)
        assert 1 <= moment <= 5 and len(seen) <= 11
        assert seen[:moment] == twin[:moment] and not any(beat.trouble for beat in twin)


@pytest.mark.parametrize(("table", "seats"), [("ordinary", 2), ("full", None), ("quartered", None)])
@pytest.mark.parametrize("game", ["razz", "badeucey"])
def test_every_kind_comes_at_every_table(game, table, seats):
    for kind in mistakes_in(GAMES[game]):
        _, seen = excerpt(Mix(seats=seats), GAMES[game], kind, 1, False, table)
        assert any(beat.trouble for beat in seen)


@pytest.mark.parametrize("rate", [0.25, 0.5, 0.75])
def test_clean_hands_and_kinds_and_games_come_from_bags(rate):
    rota = Rota(MIX, rate, Counter(), Random(1))
    slots = [rota.next_slot() for _ in range(400)]
    for start in range(len(slots) - 12):
        assert abs(sum(not slot.is_clean for slot in slots[start : start + 12]) - 12 * rate) <= 2
    for is_clean in (True, False):
        own = [slot for slot in slots if slot.is_clean == is_clean]
        assert {slot.mistake for slot in own[: len(KINDS)]} == KINDS
        pairs = {(slot.game, slot.mistake) for slot in own[: 3 * len(KINDS)]}
        assert pairs == {(game, kind) for mix, game, kind in PAIRS if mix is MIX}


def test_a_round_that_is_started_afresh_goes_on_with_the_kinds_that_have_not_come():
    coach = Coach(MemoryJournal(), Random(3))
    kinds = []

    def note(running):
        if running.trouble:
            kinds.append(type(running))
        return at_once(running)

    for _ in range(2):
        deal(note, coach=coach)
    assert set(kinds[: 2 * len(KINDS)]) == KINDS  # Each is noted at the stop and at the pointing.


def test_every_miss_is_replayed_and_ruled_on_and_nothing_else_is_asked():
    done, steps = deal(never, 0.5)
    assert not any(each.caught for each in done.sightings) and not done.false_alarms
    assert {result.deal.question.ask for result in done.results} == {"irregularity"}
    assert 4 <= len(done.sightings) == len(done.results) == sum(step.prompt == MISSED for _, step in steps) <= 8


@pytest.mark.parametrize("points", [never, at_once, too_late])
def test_nothing_names_a_mistake_until_it_has_been_ruled_on(points):
    done, steps = deal(points, rate=1)
    assert len(done.sightings) == HANDS
    for sighting in done.sightings:
        *before, after = (step for number, step in steps if number == sighting.hand)
        assert isinstance(before[-1], Turn)
        name = sighting.what.lower()
        story = max(details(before[-1].deal.question), key=len)
        said = " ".join(f"{step.prompt} {step.spoken}" for step in before)
        assert name not in said.lower() and story not in said
        assert name in after.prompt.lower() and story in after.details


def test_a_mistake_that_is_seen_too_late_is_no_false_alarm():
    rounds = [deal(too_late, 1, seed) for seed in range(2)]
    told = sum(step.prompt == TOO_LATE for _, steps in rounds for _, step in steps)
    assert told == sum(line.endswith("seen too late.") for done, _ in rounds for line in done.report) > 0
    assert not any(done.false_alarms for done, _ in rounds)


def test_stopping_a_clean_game_is_a_false_alarm():
    done, steps = deal(lambda running: 1, rate=0.01)
    alarms = sum(step.prompt == "Nothing is wrong at seat 1." for _, step in steps)
    assert alarms > HANDS and done.report == [f"Every hand was clean, with {alarms} false alarms."]


@pytest.mark.parametrize(("mix", "game", "kind"), PAIRS)
def test_the_event_before_every_sweep_is_held_and_no_action_in_mid_round_is(mix, game, kind):
    again = finish(find_excerpt(Random(1), mix, game, Recipe(TABLE_KINDS["ordinary"], kind, True), False))
    beats = [moment for moment in again.running.moments() if isinstance(moment, Beat)]
    for beat, following in pairwise(beats):
        ends_the_round = following.frame.told.startswith(("The bets go", "Everybody has checked", "Nobody can call"))
        assert beat.closes_the_round == ends_the_round


def test_a_game_with_no_written_procedure_is_run_whole_or_said_to_be_left_out():
    pineapple = (("razz", "pineapple"),)
    coach = Coach(MemoryJournal(), Random(1))
    alone = coach.whole_hands(Mix((GAMES["razz"],), deals=pineapple), TABLE_KINDS["ordinary"], 0.5)
    assert not finish(alone.next_pause()) and finish(alone.next_turn(0)).deal.question.ask == "call-bring-in"
    done, _ = deal(never, mix=Mix((GAMES["razz"], GAMES["badugi"]), deals=pineapple))
    assert done.report[-1].startswith("No hand of Razz came up")
