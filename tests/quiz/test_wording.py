"""An explanation is short, and says only what is known."""

import re

import pytest

from tests.support import changed, every_trap, graded, question
from trainer.engine.cards import parse_cards
from trainer.phrases import aloud
from trainer.quiz.kinds import KINDS
from trainer.quiz.model.marks import Reading
from trainer.quiz.model.pitfall import Pitfall
from trainer.quiz.model.question import Slip
from trainer.quiz.pitfalls import PITFALLS
from trainer.quiz.talk.reason import Reason
from trainer.quiz.wording.questions import house_lines, outcome
from trainer.quiz.wording.verdicts import cause_name, explanation, part_explanation, short_explanation
from trainer.study.sitting.feedback import Feedback

ACE_TRAP = graded(
    question("razzdeucey", "showdown", "Ac 2d 3h 4s 2c 3c 4c", "Ks Qh Jd Tc 9s 8d 8c"), {"low": [2], "badugi": [1]}
)


@pytest.fixture(scope="module")
def misses():
    return [
        (pitfall, verdict, part)
        for seed in (1, 2)
        for pitfall, verdict in every_trap(seed)
        for part in verdict.parts
        if pitfall in part.pitfalls
    ]


def told(verdict, **fields):
    verdict = changed(verdict, **fields)
    return short_explanation(verdict, next(part for part in verdict.parts if not part.correct))


def test_an_unsure_verdict_never_says_what_the_learner_thought(misses, monkeypatch):
    monkeypatch.setattr(Reason, "to", lambda reason, seat: reason)  # The learner's own seat may be "you".
    assert {pitfall for pitfall, *_ in misses} == set(PITFALLS.values())
    for pitfall, verdict, part in misses:
        assert pitfall.trap != Pitfall.trap
        for words in (short_explanation(verdict, part), part_explanation(verdict, part)):
            assert not re.search(r"\byour?\b", words, re.IGNORECASE), words


def test_a_wrong_part_gets_two_sentences_and_no_rule_number(misses):
    for _, verdict, part in misses:
        for sure in (False, True):
            words = short_explanation(verdict, part._replace(sure=sure))
            assert words.count(". ") == 1 and not re.search(r"WSOP|TDA|BARGE|[{}\n]|None", words), words
            assert words.startswith("You ") == sure, words


def test_a_mistake_is_one_sentence_that_keeps_the_answer_back(misses):
    for pitfall, verdict, part in misses:
        asked = verdict.question
        words = KINDS[asked.ask].writer.mistake(Slip(asked, part.part, part.given, part.believed), pitfall)
        assert words.startswith("You ") and ". " not in words and outcome(asked) not in words


def test_the_ace_trap_is_a_fact_about_the_hand_until_the_evidence_bears_it_out():
    decides = " Seat 2 beats seat 1: the top cards decide, and the queen is lower than the ace."
    assert (
        told(ACE_TRAP)
        == "An ace decides this hand: the ace is high in the badugi, so seat 1's best badugi is A-4-3-2." + decides
    )
    assert told(ACE_TRAP, sure=True) == (
        "You played the ace low and read seat 1 as 4-3-2-A, but the ace is high in the badugi." + decides
    )


@pytest.mark.parametrize(
    ("cards", "fields", "start"),
    [
        ("4s 3h 2d Ac", {"sure": True}, "You read seat 1 as 4-3-2-A, but the ace is high in the badugi."),
        ("4s 3h 2d Ac", {"pitfalls": (), "believed": None}, "You read seat 1 as 4-3-2-A, but it is A-4-3-2."),
        ("Ac 4s 3h 2d", {"pitfalls": (), "believed": None}, "You read seat 1's cards correctly."),
        ("4c 3h 2d Ac", {}, "You picked two clubs, but only one of them can play."),
        ("4s 3h 2d", {"overlooked": parse_cards("Ac")[0]}, "In seat 1, the A♣ can play too"),
    ],
)
def test_the_cards_that_a_learner_showed_are_told_as_a_fact(cards, fields, start):
    assert told(ACE_TRAP, reading=Reading(1, parse_cards(cards)), **fields).startswith(start)


@pytest.mark.parametrize(
    ("game", "half", "cards", "pick", "missed", "how"),
    [
        ("razzdugi", "badugi", "3h 3c 6h 2d As Kd Ks", "3h 2d As", "6h", "Use the 3♣, so that the 6♥ can play."),
        ("razzdugi", "badugi", "9h 3c 6h 2d As Kd Ks", "9h 3c 2d As", "6h", "Play the 6♥ in place of the 9♥, for a"),
        ("razz", "low", "9h 3c 6h 2d As 4d Ks", "9h 6h 3c 2d As", "4d", "Play the 4♦ in place of the 9♥, for a"),
        ("razz", "low", "9h 3c 3h 2d As 4d Ks", "4d 3h 3c 2d As", "9h", "so that there is no pair."),
        ("2-7-razz", "low", "6h 3c 5h 2d 8s 4d Ks", "6h 5h 4d 3c 2d", "8s", "the 6♥, so that there is no straight."),
    ],
)
def test_an_overlooked_card_is_named_as_that_with_how_to_find_it(game, half, cards, pick, missed, how):
    verdict = changed(graded(question(game, "pick", cards, half=half), pick), overlooked=parse_cards(missed)[0])
    assert how in told(verdict) and cause_name(verdict.parts[0]) == "An overlooked card"
    assert Feedback(verdict).blames


def test_only_a_named_cause_can_be_denied():
    assert Feedback(ACE_TRAP).blames
    assert not Feedback(changed(ACE_TRAP, pitfalls=(), believed=None)).blames


def test_the_full_text_keeps_the_rule_number_that_the_short_one_leaves_out():
    verdict = graded(question("badugi", "showdown", "8c 5d 3h 2s", "8d 5c 3s 2h"), [2])
    assert "(WSOP 150)" in explanation(verdict) and "WSOP" not in explanation(verdict, more=False)


def test_no_two_to_seven_explanation_says_that_every_unpaired_hand_beats_a_pair():
    asked = question("2-7-triple-draw", "showdown", "Kc 9d 7h 4s 2c", "2d 2h 3s 4c 5d")
    assert "king high is a lower hand than a pair" in explanation(graded(asked, [2]))


def test_a_question_on_one_half_shows_no_house_rule_of_the_other():
    hands = "Ac 9d 7h 4s 2c", "2d 2h 3s 4c 5d"
    house = {"badeucey-ace": "low"}
    assert not house_lines(question("badeucey", "showdown", *hands, half="low", house=house))
    assert house_lines(question("badeucey", "showdown", *hands, half="badugi", house=house))


def test_a_screen_reader_is_given_the_names_of_cards():
    assert aloud("Use the 10♦ and the A♥, for 8-6.") == "Use the ten of diamonds and the ace of hearts, for 8-6."
