"""A dealer's course: the games at speed, then procedure, and then the audition."""

import tomllib

import pytest

from tests.study.test_course import ROOMS, carry_on, each_game, planned
from tests.study.test_plain_words import RULE_NUMBER
from trainer.engine.games import GAMES
from trainer.engine.house import as_played
from trainer.engine.rules.floor import Mishap
from trainer.formats.questions import write_question
from trainer.quiz.kinds import right_answer
from trainer.quiz.pitfalls import PITFALLS
from trainer.resources import ASSETS
from trainer.study.course.procedure import procedure_of
from trainer.study.course.questions import pitfalls_at
from trainer.study.lessons.irregularities import irregularities
from trainer.study.lessons.teaching import card_entry, teaching
from trainer.study.plan.plan import Plan, read_plan, write_plan
from trainer.study.rounds.turns import Pause, Turn

ROTATION = Plan((GAMES["razz"], GAMES["2-7-triple-draw"], GAMES["badeucey"]), for_a_dealer=True)


@pytest.mark.parametrize("mix", ROOMS, ids=["standard", "super", "another room"])
@each_game
def test_each_step_can_ask_about_all_of_its_pitfalls_and_its_tables_show_what_its_words_say(game, mix):
    for stop in procedure_of([mix.rules(game)]):
        assert [pitfall.id for pitfall in pitfalls_at(stop)] == list(stop.step.pitfalls)
        for key in stop.step.cards:
            card = teaching(mix, game, key)
            assert not RULE_NUMBER.search(card.text)
            if "answer" in card_entry(key):
                assert write_question(card.question)["answer"] == card_entry(key)["answer"], key


def test_a_dealer_who_knows_the_games_reads_no_lesson_on_them_learns_procedure_and_ends_in_the_audition():
    front = planned(ROTATION)
    assert front.visit.guide().audition.verdict == "Not taken yet"
    seen = carry_on(front)
    titles = [page.prompt for page in seen if isinstance(page, Pause) and page.is_lesson]
    assert "Read from the top" not in titles
    taught = ["The pitch", "Push and pull", "Exposed on a draw", "Boxed cards", "Not until the last card"]
    assert {*taught, "What makes a misdeal", "Call each street", "One pot at a time"} <= set(titles)
    assert "discard" not in {turn.deal.question.ask for turn in seen if isinstance(turn, Turn)}
    modes = list(dict.fromkeys(attempt.mode for attempt in front.journal.attempts))
    assert modes[-2:] == ["hand", "audition"]
    assert front.visit.guide().audition.verdict == "Passed"


def test_a_dealer_gets_a_games_lesson_after_one_miss():
    front = planned(ROTATION)
    seen = carry_on(front, "01")
    assert "Read from the top" in [page.prompt for page in seen if isinstance(page, Pause)]


def test_a_player_who_turns_dealer_keeps_the_steps_that_they_passed():
    front = planned(Plan((GAMES["razz"],)))
    carry_on(front)
    front.visit.keep_plan(Plan((GAMES["razz"],), for_a_dealer=True))
    assert front.visit.guide().task().title == "Learn to deal them"
    front.visit.enter()
    while not front.visit.playing.answering:
        front.visit.enter()
    assert "ruling" in right_answer(front.visit.playing.answering.question)


def test_a_plan_keeps_whether_it_is_a_dealers_and_an_older_one_is_a_players():
    assert read_plan(write_plan(ROTATION)) == ROTATION
    assert not read_plan('{"games": ["razz"], "deals": {}, "day": null}').for_a_dealer


def test_every_mishap_has_one_entry_among_the_irregularities():
    sections = tomllib.loads((ASSETS / "lessons" / "irregularities.toml").read_text(encoding="utf-8"))
    listed = [mishap for entries in sections.values() for entry in entries for mishap in entry["mishaps"]]
    assert sorted(listed) == sorted(Mishap)


@pytest.mark.parametrize(
    ("rules", "has", "lacks"),
    [
        (GAMES["razz"], "becomes the door card", "pitch"),
        (as_played(GAMES["razzdeucey"], (), "super"), "has not discarded", "becomes the door card"),
        (GAMES["badeucey"], "WSOP 311", "seventh"),
    ],
)
def test_a_game_lists_its_own_irregularities_with_its_own_rule_numbers(rules, has, lacks):
    text = str(irregularities(rules))
    assert has in text and lacks not in text and "boxed" in text


def test_a_rule_of_the_super_deal_is_not_said_of_plain_razz():
    for name in ("muck-before-burns", "discard-killed-early", "draw-unburned"):
        assert PITFALLS[name].truth(GAMES["razz"]).startswith("in Super Razz, ")


def test_after_a_break_the_lessons_go_on_in_the_part_that_was_chosen():
    front = planned(ROTATION)
    visit = front.visit
    guide = visit.guide()
    visit.start(guide.lessons(guide.dealing).start)
    while not visit.summary:
        playing = visit.playing
        playing.give(right_answer(playing.answering.question)) if playing.answering else visit.enter()
    assert visit.summary.onward.words == "Go on with the lessons"
    visit.enter()
    assert visit.round.title == "Learn to deal them"
