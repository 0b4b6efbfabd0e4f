"""The course: its steps, its lessons, its questions, and when it moves on."""

import re
from datetime import UTC, datetime, timedelta
from functools import cache
from importlib import import_module

import pytest

from tests.harness import follow
from tests.support import SHARED, needs_shared
from tests.windowless import Windowless
from trainer.engine.cards import ACE, parse_cards
from trainer.engine.games import GAMES
from trainer.engine.house import HOUSE_RULES, read_house
from trainer.formats.questions import write_question
from trainer.quiz.dealing.mix import Mix, read_deals
from trainer.quiz.grading.analysis import traps
from trainer.quiz.kinds import parts_of, right_answer
from trainer.quiz.model.question import Kind
from trainer.study.belief.findings import held
from trainer.study.course.steps import course_of, steps_of
from trainer.study.lessons.passages import texts
from trainer.study.lessons.teaching import teaching
from trainer.study.plan.plan import Plan
from trainer.study.sitting.replies import Press
from trainer.study.visit.front import TablePage

each_game = pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
SUPER = read_deals(dict.fromkeys(GAMES, "super"))
FRIDAY = Plan((GAMES["razz"], GAMES["razzdeucey"], GAMES["badeucey"]), (("razzdeucey", "super"),))
RAZZ = Plan((GAMES["razz"],))
MONDAY = datetime(2026, 5, 4, 20, tzinfo=UTC)


def planned(plan, seed=1):
    front = Windowless(seed, lambda: MONDAY)
    front.visit.keep_plan(plan)
    return front


def wrong_answer(asked):
    answer = dict(right_answer(asked))
    part = parts_of(asked)[0]
    right = answer[part.id]
    if part.kind is Kind.CHOICE:
        return {part.id: next(choice.id for choice in part.choices if choice.id != right)}
    replies = asked.live if part.kind is Kind.SEAT else [(seat,) for seat in asked.live]
    return answer | {part.id: next(reply for reply in replies if reply != right)}


def carry_on(front, marks=None):
    """Press Enter and answer rightly until the learner is ready, or give just these hits and misses.

    Returns the lessons' pages and the questions, in order.
    """
    visit = front.visit
    left = None if marks is None else list(marks)
    seen = []
    while visit.page is TablePage.TABLE or not visit.guide().is_ready:
        playing = visit.playing
        if visit.page is TablePage.TABLE and playing.answering and not playing.sitting.follow_up:
            if left == []:
                break
            seen.append(playing.sitting.turn)
            is_right = left is None or left.pop(0) == "1"
            playing.give((right_answer if is_right else wrong_answer)(playing.answering.question))
            continue
        if visit.page is TablePage.TABLE and playing.pause:
            seen.append(playing.pause)
        visit.enter()
    return seen


@cache
def friday():
    front = planned(FRIDAY)
    return front, carry_on(front)


def pages(seen):
    return [each for each in seen if hasattr(each, "details")]


def questions(seen):
    return [each.deal.question for each in seen if hasattr(each, "deal")]


def test_a_learner_with_no_slips_is_ready_for_friday_within_fifty_questions_all_on_their_own_games():
    front, seen = friday()
    assert front.visit.guide().is_ready and len(questions(seen)) + 3 <= 50
    assert {each.rules.title for each in [*pages(seen), *questions(seen)]} == {"Razz", "Super Razzdeucey", "Badeucey"}


def test_what_carries_over_is_not_taught_again():
    taught = [(stop.rules.id, stop.step.id) for stop in course_of([GAMES["razzdeucey"], GAMES["badeucey"]])]
    assert [step for game, step in taught if game == "badeucey"] == [
        *("guided/badeucey/standard", "showdown/badeucey", "draw-order", "draw-bets", "draw-keep", "switch/badeucey")
    ]


def test_the_plaque_says_what_has_changed():
    changes = {page.prompt: page.details for page in pages(friday()[1]) if page.prompt.startswith("From ")}
    assert "ace is high" in changes["From Razz to Super Razzdeucey"]
    assert "three draws" in changes["From Super Razzdeucey to Badeucey"]
    assert "ace is low" in changes["From Badeucey to Razz"]


def test_no_question_turns_on_a_rule_that_is_still_to_come_or_has_its_answer_on_the_felt():
    attempts = friday()[0].journal.attempts
    by_step = {
        mode: [a.result.deal.question for a in attempts if a.mode == mode] for mode in {a.mode for a in attempts}
    }
    for asked in by_step["course/low"] + by_step["course/badugi"]:
        assert ACE not in {card.rank for cards in asked.seats for card in cards}
    assert not {"pair-ignored", "straight-feared"} & {p.id for asked in by_step["course/low"] for p in traps(asked)}
    turns = [each for each in friday()[1] if hasattr(each, "deal") and each.deal.question.stakes]
    assert turns and all(turn.deal.question.ask == "bet-size" for turn in turns)
    assert not any(seat.chips for turn in turns for seat in turn.scene.seats)


@each_game
def test_every_game_opens_with_a_hand_from_the_learners_seat_and_can_be_finished(game):
    seen = carry_on(planned(Plan((game,), SUPER)))
    guided = [page for page in pages(seen) if page.scene.own_seat]
    assert seen[0] is guided[0] and any(seat.to_act for seat in guided[0].scene.seats)
    assert sum(bool(page.scene.line_up) for page in guided) == len(game.halves)
    assert (guided[-1].prompt == "The pot is split") == game.is_split
    assert not [page.details for page in pages(seen) if re.search(r"WSOP|TDA|BARGE|[{}]", page.details)]


def test_a_miss_adds_a_question_or_two_and_starts_nothing_over():
    def answers_to_the_first_step(marks):
        front = planned(RAZZ)
        seen = carry_on(front, marks)
        assert "low" in front.journal.steps_passed()
        assert [page.prompt for page in pages(seen)].count("Read from the top") == 1
        return sum(attempt.mode == "course/low" for attempt in front.journal.attempts)

    assert answers_to_the_first_step("11") == 2
    assert answers_to_the_first_step("101111") in (4, 5)


def test_a_step_left_half_done_is_picked_up_without_its_lesson_and_passed_steps_stay_passed():
    front = planned(RAZZ)
    carry_on(front, "111")
    passed = front.journal.steps_passed()
    assert passed == {"guided/razz/standard", "low"}
    front.coach.now = lambda: MONDAY + timedelta(1)
    front.visit.go_home()
    assert front.visit.guide().task().why == "Next: pairs and ties."
    assert not pages(carry_on(front, "01"))
    assert front.journal.steps_passed() == passed


def test_a_second_miss_in_a_row_brings_the_lesson_back_and_the_beads_say_what_is_owed():
    front = planned(RAZZ)
    assert [page.prompt for page in pages(carry_on(front, "00"))].count("Read from the top") == 2
    assert front.visit.round.horizon == 2 + 4


def test_a_lesson_can_be_turned_back():
    visit = planned(RAZZ).visit
    visit.enter()
    first = visit.playing.pause.prompt
    assert not visit.playing.press(Press.BACK)
    visit.enter()
    assert visit.playing.press(Press.BACK) and visit.playing.pause.prompt == first


def test_somebody_who_has_practised_gets_one_question_on_what_they_know_and_no_lesson():
    front = planned(RAZZ)
    front.choose({"length": 40})
    front.visit.quiz()
    while front.visit.page is TablePage.TABLE:
        front.visit.playing.give(right_answer(front.visit.playing.answering.question))
        front.visit.enter()
    front.visit.go_home()
    assert "Read from the top" not in [page.prompt for page in pages(carry_on(front))]
    assert sum(attempt.mode == "course/low" for attempt in front.journal.attempts) == 1


def test_the_minutes_left_fall_to_none():
    front = planned(FRIDAY)
    at_first = front.visit.guide().minutes_left
    carry_on(front, "1111")
    assert 30 >= at_first > front.visit.guide().minutes_left > friday()[0].visit.guide().minutes_left == 0


OTHER_ROOM = read_house({rule.id: rule.other.id for rule in HOUSE_RULES.values()})
ROOMS = [Mix(), Mix(deals=SUPER), Mix(house=OTHER_ROOM, deals=read_deals(dict.fromkeys(GAMES, "pineapple")))]


@pytest.mark.parametrize("mix", ROOMS, ids=["standard", "super", "another room"])
@each_game
def test_the_table_of_every_teaching_card_shows_what_its_words_say(game, mix):
    for step in steps_of(mix.rules(game)):
        for key in step.cards:
            card = teaching(mix, game, key, step.half)
            if card.question.ask == "discard":
                assert card.scene.seats[0].playing == set(parse_cards("3s 7d 4h")), key
                continue
            answer = write_question(card.question)["answer"]
            half = card.question.half
            assert (answer[half] if half else answer) == texts("teaching")[key]["answer"], key
            named = set(re.findall(r"\b\w+(?:-\w{1,2}){2,}\b", card.text))
            assert named <= set(re.findall(r"\b\w+(?:-\w{1,2})+\b", card.scene.describe())), key


@needs_shared
def test_guessers_and_those_who_play_the_ace_low_are_not_called_ready(monkeypatch):
    monkeypatch.syspath_prepend(SHARED)
    thinkers = import_module("thinkers")
    guesser = follow(thinkers.Learner("guesser", fumbles=0.5), thinkers.FRIDAY, "guesser", 90)
    ace_low = follow(thinkers.Thinker("ace", thinkers.IDEAS["the ace is low"]), thinkers.FRIDAY, "ace", 70)
    assert not guesser["ready"] and ace_low["ready_in"] == {"razz"}


def test_misses_on_the_lows_ace_alone_are_never_said_to_be_about_straights_and_flushes():
    front = planned(Plan((GAMES["razzdeucey"],)))
    carry_on(front, "1111" + "0" * 8)
    assert sum(attempt.mode == "course/deuce-ace" for attempt in front.journal.attempts) == 8
    assert not [each.words for each in held(front.journal.belief()) if "straights" in each.mistake]


def test_who_starts_in_draw_is_asked_before_a_draw_and_after_one():
    asked = [a.result.deal.question for a in friday()[0].journal.attempts if a.mode == "course/draw-order"]
    assert {bool(each.draws) for each in asked} == {False, True}


def test_an_enter_that_was_meant_to_skip_the_motion_does_not_skip_the_page():
    front = Windowless(motion=True)
    front.visit.keep_plan(RAZZ)
    front.visit.enter()
    playing = front.visit.playing
    while playing.frame:
        playing.next_frame()
    playing.enter()
    assert playing.pause.prompt == "Your first cards"
    front.seconds += 1
    playing.enter()
    assert playing.frame
