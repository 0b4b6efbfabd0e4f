"""What a beginner reads has no rule numbers, agrees with the cards, and offers More only where there is more."""

import re

import pytest

from tests.support import every_trap, graded, question
from trainer.commands import judged
from trainer.engine.game import DEALS
from trainer.engine.games import GAMES
from trainer.engine.house import HOUSE_RULES, as_played, read_house
from trainer.formats.questions import write_question
from trainer.formats.sets import Entry
from trainer.quiz.dealing.request import pitfalls_of
from trainer.quiz.grading.verdict import ruled
from trainer.quiz.wording.questions import givens, prompt
from trainer.quiz.wording.verdicts import explanation, has_more, headline
from trainer.study.lessons import passages
from trainer.study.sitting.feedback import Feedback
from trainer.ui.theme import LIGHT
from trainer.ui.widgets.explanation import verdict_html

RULE_NUMBER = re.compile(r"\b(WSOP|TDA),? (\d|RP|section)|\((WSOP|TDA|BARGE|Robert|inferred)")
TEN_AS_A_LETTER = re.compile(r"\bT[-♣♦♥♠]|-T\b")
OTHER_HOUSE = read_house({rule.id: rule.other.id for rule in HOUSE_RULES.values()})


@pytest.fixture(scope="module")
def verdicts():
    misses = [verdict for _, verdict in every_trap()]
    return [*misses, *(ruled(miss.question) for miss in misses)]


def lesson_words(rules):
    yield from passages.form_facts(rules).values()
    yield from (passage.text for passage in passages.cheat_sheet(rules))
    for pitfall in pitfalls_of(rules):
        yield from (pitfall.finding(rules), pitfall.truth(rules), pitfall.teaching(rules), passages.remedy(pitfall))


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_a_lesson_has_no_rule_number_and_writes_a_ten_as_the_card_does(game):
    notes = passages.notes(game)
    texts = [notes.intro, *notes.blunders, *(example.text for example in notes.examples)]
    for house in ((), OTHER_HOUSE):
        for deal in DEALS if game.is_stud else ["standard"]:
            texts += lesson_words(as_played(game, house, deal))
    assert [text for text in texts if RULE_NUMBER.search(text) or TEN_AS_A_LETTER.search(text)] == []


def test_a_question_and_its_short_explanation_have_no_rule_number_and_write_a_ten_as_the_card_does(verdicts):
    for verdict in verdicts:
        asked = verdict.question
        text = " ".join([prompt(asked), *givens(asked), str(headline(verdict)), explanation(verdict, more=False)])
        assert not RULE_NUMBER.search(text) and not TEN_AS_A_LETTER.search(text), text


@pytest.mark.parametrize(("house", "source"), [((), "dealer (WSOP 239"), (OTHER_HOUSE, "by suit (TDA RP-10-D)")])
def test_the_full_rules_keep_the_source_for_equal_boards(house, source):
    assert source in str(passages.full_rules(as_played(GAMES["razz"], house)))


def test_there_is_more_just_where_the_page_would_change(verdicts):
    assert {has_more(verdict) for verdict in verdicts} == {True, False}
    for verdict in verdicts:
        assert has_more(verdict) == (verdict_html(verdict, LIGHT, more=True) != verdict_html(verdict, LIGHT))


def test_more_cannot_be_turned_on_where_there_is_none():
    feedback = Feedback(graded(question("razz", "name-hand", "2c 3d 8h", half="low"), "8-3-2"))
    feedback.more = True
    assert not feedback.more


@pytest.mark.parametrize(
    ("asked", "on_screen", "in_json"),
    [
        (question("badugi", "showdown", "Tc 5d 3h 2s", "Jc Td 4h 3s"), "10-5-3-2 beats seat 2's J-10-4-3", "J-T-4-3"),
        (question("badugi", "showdown", "Tc Jc Qc Kc", "Jd Qd Kd Ad"), "one-card 10", "one-card T"),
        (question("a-5-triple-draw", "showdown", "6c 6d Ah As Tc", "7c 7d 2h 2s 3c"), "aces with 10", "aces with T"),
        (question("razz", "name-hand", "2c 3d Th", half="low"), "10♥", "T♥"),
        (question("razz", "first-to-act", "Tc 2d", "Td 2h", house={"tied-boards": "suit"}), "10-2", "(TDA RP-10-D)"),
    ],
)
def test_a_ten_is_10_on_screen_and_t_in_json(asked, on_screen, in_json):
    assert on_screen in explanation(ruled(asked))
    assert in_json in judged(Entry(asked))["explanation"]


def test_the_question_format_writes_a_ten_as_t():
    assert write_question(question("razz", "name-hand", "2c 3d Th", half="low"))["answer"] == "T-3-2"
