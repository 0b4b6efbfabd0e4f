"""A learner at a seat, through the loop that the window drives."""

from collections import Counter
from random import Random

import pytest

from tests.journal import MemoryJournal
from tests.support import stay_in
from trainer.engine.errors import Refused
from trainer.engine.games import GAMES
from trainer.formats.questions import read_question, write_question
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.kinds import right_answer
from trainer.quiz.model.search import finish
from trainer.study.coach import Coach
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
            assert not move(sitting)
        else:
            sitting.give(give(sitting.turn.deal.question))
            if sitting.follow_up:
                sitting.explain(skip=True)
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
    assert {"name-hand", "helped", "outs", "discard", "claim", "to-call"} <= set(asked) and not done.misses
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
        for course, caption in zip(step.review.courses, own.captions, strict=False):
            assert (course.chances[-1] > 0) == caption.wins


def test_mucking_a_winner_costs_what_it_would_have_won():
    def mucks(asked):
        return {"claim": "no"} if asked.ask == "claim" else right_answer(asked)

    hands = reviews(play(Mix((GAMES["razz"],)), 2, mucks)[1])
    costly = [step for step in hands if step.prompt.startswith("You mucked a winner")]
    assert costly
    for step in costly:
        assert step.scene.seats[2].says == "Mucked" and not step.scene.seats[2].chips
        assert f"cost you {sum(seat.chips for seat in step.scene.seats):,} chips" in step.prompt


def test_a_forbidden_move_is_explained_and_changes_nothing():
    told = set()

    def tries_everything(sitting):
        pause = sitting.pause
        for index, way in enumerate(pause.ways):
            if way.refusal:
                told.add(sitting.resume(index).split(",")[0].split(":")[0])
        raising = [index for index, way in enumerate(pause.ways) if not way.refusal]
        return sitting.resume(raising[-1] if raising else 0)

    play(Mix((GAMES["razz"],)), 3, move=tries_everything)
    assert told >= {"You cannot check when there is a bet to you", "There is nothing to call", "There is a bet already"}


@pytest.mark.parametrize("game", ["razzdugi", "badugi", "action-razz"])
def test_a_player_who_folds_at_once_still_sees_how_the_hand_went(game):
    def folds(sitting):
        return sitting.resume(next((n for n, way in enumerate(sitting.pause.ways) if not way.refusal), 0))

    done, steps = play(Mix((GAMES[game], GAMES["archie"])), 4, move=folds)
    assert len(reviews(steps)) == 4 and done.chips <= 40 and all(step.review.spoken for step in reviews(steps))


def test_archie_alone_is_refused_with_the_reason():
    with pytest.raises(Refused, match="not dealt to a seat"):
        play(Mix((GAMES["archie"],)), 1)


def test_the_button_moves_one_seat_a_hand_and_the_chips_are_what_was_won_less_what_was_paid():
    paid, places = [], []

    def calls(sitting):
        pause = sitting.pause
        index = next((n for n, way in enumerate(pause.ways) if n and not way.refusal), 0)
        words = pause.ways[index].words if pause.ways else pause.onward
        if words.startswith(("Post", "Call")):
            paid.append(int(words.split()[-1]))
        if pause.review:
            places.append(sitting.round.place(0).split(" · ")[0])
        return sitting.resume(index)

    done, steps = play(Mix((GAMES["badugi"],)), 1, move=calls)
    scenes = [step.scene for step in reviews(steps)]
    assert paid and done.chips == sum(scene.seats[2].chips for scene in scenes) - sum(paid)
    assert places == ["Hand 1 of 4", "Hand 2 of 4", "Hand 3 of 4", "Hand 4 of 4"]
    assert [(scene.button - scenes[0].button) % len(scene.seats) for scene in scenes] == [0, 1, 2, 3]
