"""A learner at a seat, through the loop that the window drives."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from tests.journal import MemoryJournal
from tests.support import stay_in
from trainer.engine.cards import parse_cards
from trainer.engine.errors import Refused
from trainer.engine.games import GAMES
from trainer.formats.questions import read_question, write_question
from trainer.quiz.dealing.dealer import Deal
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.kinds import right_answer
from trainer.quiz.model.search import finish
from trainer.quiz.play.seat import seated_hand, topped_up
from trainer.study.coach import Coach
from trainer.study.rounds.turns import Turn
from trainer.study.sitting.sitting import Sitting

ORBIT = Mix(
    tuple(GAMES[each] for each in ("razz", "razzdugi", "razzdeucey", "badeucey")), deals=(("razzdeucey", "super"),)
)


def play(mix, seed, give=right_answer, move=stay_in):
    """Every pause and turn, in order."""
    coach = Coach(MemoryJournal(), Random(seed))
    sitting, steps = Sitting(coach, coach.seat(mix)), []
    while not (finish(sitting.advance()) or sitting.over):
        steps.append(sitting.pause or sitting.turn)
        if sitting.pause:
            move(sitting)
        else:
            sitting.give(give(sitting.turn.deal.question))
            if sitting.follow_up:
                sitting.explain(skip=True)
            if sitting.turn.is_a_test:
                assert sitting.table()[0].own_seat == 3 and sitting.feedback.spoken
    return sitting.round, steps


def reviews(steps):
    return [step for step in steps if getattr(step, "review", None)]


@pytest.fixture(scope="module")
def orbit():
    return play(ORBIT, 1)


def test_an_orbit_rotates_the_plaque_and_asks_every_kind_of_question(orbit):
    done, steps = orbit
    titles = ["Razz", "Razzdugi", "Super Razzdeucey", "Badeucey"]
    assert [step.scene.title for step in reviews(steps)] == [title for title in titles for _ in range(2)]
    asked = Counter(result.deal.question.ask for result in done.results)
    assert {"name-hand", "helped", "outs", "discard", "claim"} <= set(asked) and not done.misses
    assert "to-call" not in asked  # The price is on the felt, and on the button.
    assert all(read_question(write_question(each.deal.question)) == each.deal.question for each in done.results)


def test_no_hole_card_of_another_seat_shows_before_the_showdown(orbit):
    shown_down = False
    for step in orbit[1]:
        for scene, told, *_ in (*step.lead_in, (step.scene, "")):
            shown_down = shown_down or "turned up" in told
            hidden = [
                spot for seat in scene.seats if seat.number != 3 for spot in seat.spots if spot.hole or scene.button
            ]
            is_review = getattr(step, "review", None) and scene is step.scene
            assert shown_down or is_review or not any(spot.card for spot in hidden)
            assert all(spot.card for spot in scene.seats[2].spots)
        shown_down = shown_down and not getattr(step, "review", None)


def test_a_review_turns_everything_up_and_its_chances_end_at_the_result(orbit):
    for step in reviews(orbit[1]):
        assert all(seat.spots and all(spot.card for spot in seat.spots) for seat in step.scene.seats)
        own = step.scene.seats[2]
        for course, caption in zip(step.review.chart.courses, own.captions, strict=False):
            assert (course.chances[-1] > 0) == caption.wins


def test_mucking_a_winner_costs_what_it_would_have_won():
    def mucks(asked):
        return {"claim": "no"} if asked.ask == "claim" else right_answer(asked)

    hands = reviews(play(Mix((GAMES["razz"],)), 2, mucks)[1])
    costly = [step for step in hands if step.review.spoken.startswith("You mucked a winner")]
    assert costly
    for step in costly:
        assert step.scene.seats[2].says == "Mucked" and not step.scene.seats[2].chips
        assert f"would have won {sum(seat.chips for seat in step.scene.seats):,} chips" in step.review.blunder.words


def raises(sitting):
    sitting.resume(sitting.pause.ways[-1].place if sitting.pause.ways else 0)


def test_only_legal_moves_are_offered_and_each_sort_keeps_its_place():
    offered = set()
    for seed, move in enumerate((stay_in, raises, stay_in)):
        for step in play(Mix((GAMES["razz"],)), seed, move=move)[1]:
            offered.add(tuple((way.key, way.words.split()[0]) for way in getattr(step, "ways", ())))
    legal = {
        (("2", "Bring"), ("3", "Complete")),
        (("1", "Fold"), ("2", "Call"), ("3", "Complete")),
        (("1", "Fold"), ("2", "Call"), ("3", "Raise")),
        (("1", "Fold"), ("2", "Check"), ("3", "Bet")),
    }
    capped = (("1", "Fold"), ("2", "Call"))
    assert offered - {(), capped} <= legal and len(offered & legal) >= 3


def scenes_of(steps):
    return [scene for step in steps for scene in (*(frame.scene for frame in step.lead_in), step.scene)]


def test_a_drawn_card_takes_the_place_of_the_one_thrown_and_is_marked_for_the_round():
    scenes = scenes_of(play(Mix((GAMES["badeucey"],)), 1)[1])
    draws = 0
    for before, after in pairwise(scene.seats[2] for scene in scenes):
        was = dict(zip(before.places, before.spots, strict=True))
        now = dict(zip(after.places, after.spots, strict=True))
        assert all(was[place].card == now[place].card for place in was.keys() & now.keys())
        if before.gaps and not after.gaps:
            draws += 1
            assert after.new == {now[place].card for place in before.gaps}
    betting = [scene for scene in scenes if scene.subtitle.startswith("After") and any(s.says for s in scene.seats)]
    assert draws and betting
    assert all(seat.drew for scene in betting for seat in scene.seats if not seat.out)


def test_stacks_carry_from_hand_to_hand_and_no_chip_is_lost(orbit):
    def on_the_table(scene):
        return sum(seat.stack + seat.chips for seat in scene.seats) + sum(pot.amount for pot in scene.pots)

    done, steps = orbit
    scenes = scenes_of(steps)
    totals = [on_the_table(scene) for scene in scenes]
    for (before, was), (_, now) in pairwise(zip(scenes, totals, strict=True)):
        assert now == was or (now > was and before.subtitle == "All cards up")  # Somebody has bought more.
    bought = sum(int(f.told.split()[2]) for step in steps for f in step.lead_in if f.told.startswith("You buy"))
    assert scenes[0].seats[2].stack == 1_200
    assert scenes[-1].seats[2].stack + scenes[-1].seats[2].chips == 1_200 + bought + done.chips


def test_a_seat_buys_more_once_a_capped_hand_would_put_it_all_in():
    # An ante of 3, and five bets on each round: two rounds of 20 and three of 40.
    assert [topped_up(GAMES["razz"], stack) for stack in (0, 803, 804, 2_000)] == [1_200, 1_200, 804, 2_000]


@pytest.mark.parametrize("game", ["razz", "badeucey"])
def test_a_learner_who_is_all_in_plays_to_the_showdown(game, monkeypatch):
    def short(rng, mix, game, button, stacks):
        return seated_hand(rng, mix, game, button, [5_000, 5_000, 70, 5_000, 5_000])

    monkeypatch.setattr("trainer.study.rounds.seat.seated_hand", short)
    steps = play(Mix((GAMES[game],)), 1, move=raises)[1]
    assert any(way.words.startswith("All in for") for step in steps for way in getattr(step, "ways", ()))
    for step in reviews(steps):
        assert sum(seat.stack + seat.chips for seat in step.scene.seats) == 20_070


@pytest.mark.parametrize("game", ["razzdugi", "badugi", "action-razz"])
def test_a_player_who_folds_at_once_still_sees_who_won(game):
    def folds(sitting):
        return sitting.resume(sitting.pause.ways[0].place if sitting.pause.ways else 0)

    done, steps = play(Mix((GAMES[game], GAMES["archie"])), 4, move=folds)
    assert len(reviews(steps)) == 4 and done.chips <= 40
    assert all("pot" in step.prompt for step in reviews(steps))


def test_archie_alone_is_refused_with_the_reason():
    with pytest.raises(Refused, match="not dealt to a seat"):
        play(Mix((GAMES["archie"],)), 1)


def test_the_button_moves_one_seat_a_hand_and_the_chips_are_what_was_won_less_what_was_paid():
    paid, places = [], []

    def calls(sitting):
        pause = sitting.pause
        paid.extend(int(way.words.split()[-1]) for way in pause.ways if way.words.startswith("Call"))
        if pause.review:
            places.append(sitting.round.place(0).split(" · ")[0])
        stay_in(sitting)

    done, steps = play(Mix((GAMES["badugi"],)), 1, move=calls)
    scenes = [step.scene for step in reviews(steps)]
    paid += [{2: 10, 1: 20}.get(scene.button, 0) for scene in scenes]  # The blinds are left of the button.
    assert paid and done.chips == sum(scene.seats[2].chips for scene in scenes) - sum(paid)
    assert places == ["Hand 1 of 4", "Hand 2 of 4", "Hand 3 of 4", "Hand 4 of 4"]
    assert [(scene.button - scenes[0].button) % len(scene.seats) for scene in scenes] == [0, 1, 2, 3]


def test_a_bad_discard_is_explained_even_where_no_sensible_one_could_be_wrong():
    coach = Coach(MemoryJournal(), Random(1))
    sitting = Sitting(coach, coach.seat(ORBIT))
    asked = read_question({"game": "razzdeucey", "deal": "super", "ask": "discard", "seats": ["Td 6c 5d 4s 8h"]})
    sitting.ask(Turn(Deal(asked), is_a_test=False))
    sitting.give({"thrown": tuple(sorted(parse_cards("Td 6c")))})
    assert not sitting.round.results
    sitting.ask(Turn(Deal(asked), is_a_test=False))
    sitting.give({"thrown": tuple(sorted(parse_cards("6c 4s")))})
    assert sitting.round.misses
