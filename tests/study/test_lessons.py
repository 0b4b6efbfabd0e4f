import pytest

from tests.support import lines
from trainer.engine.games import CORE_GAMES, GAMES
from trainer.formats.questions import read_question, write_question
from trainer.quiz.pitfalls import PITFALLS
from trainer.resources import ASSETS
from trainer.study.lessons import passages as lessons
from trainer.study.lessons.glossary import glossary
from trainer.study.lessons.topics import search


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_each_game_has_its_lessons_and_the_engine_agrees_with_its_examples(game):
    notes = lessons.notes(game)
    assert notes.intro and notes.blunders and len(notes.examples) >= (5 if game.core else 2)
    assert "{" not in str(lessons.cheat_sheet(game) + lessons.full_rules(game))
    for example, written in zip(notes.examples, lessons.texts("games")[game.id]["examples"], strict=True):
        assert write_question(example.question)["answer"] == written["answer"], example.title


def test_each_pitfall_has_its_remedy_and_none_is_left_over():
    assert set(lessons.texts("pitfalls")) == set(PITFALLS)


@pytest.mark.parametrize(
    ("query", "address"),
    [
        ("razzdacey", "game/razzdugi"),
        ("BADUCI", "game/badeucey"),
        ("razdeucy", "game/razzdeucey"),
        ("ace trap", "pitfall/ace-trap"),
        ("bicycle", "glossary/wheel"),
    ],
)
def test_search_knows_other_spellings(query, address):
    assert search(query)[0].address == address


def test_glossary_terms_are_found_in_explanations_but_not_inside_hands():
    found = glossary().find_terms("Seat 1's A-5-4-3-2 is no wheel in a 2-7 low. Door cards bring in.")
    assert [term.name for term, _, _ in found] == ["wheel", "2-7", "door card", "bring-in"]


@pytest.mark.parametrize("game", CORE_GAMES, ids=lambda game: game.id)
def test_each_core_game_ships_a_starter_set_with_notes(game):
    starter = lines(ASSETS / "sets" / f"{game.id}.jsonl")
    assert len(starter) == 12
    assert all(write_question(read_question(line)) == line and line["note"] for line in starter)


def test_the_rules_cite_a_short_bring_in_for_stud_and_a_short_blind_for_draw():
    stud, draw = (str(lessons.full_rules(GAMES[game])) for game in ("razz", "badugi"))
    assert "WSOP 221" in stud and "WSOP 154" not in stud
    assert "WSOP 154" in draw and "WSOP 221" not in draw
