import os
import subprocess
import sys

import pytest

from tests.support import ROOT
from trainer.engine.errors import Refused
from trainer.engine.games import GAMES
from trainer.engine.house import RULEBOOKS
from trainer.formats.codes import ALPHABET, Quiz, make_code, open_code
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.drafters import pack
from trainer.quiz.kinds import DRILLS
from trainer.quiz.model.search import finish
from trainer.quiz.pitfalls import PITFALLS

DEALS = (("2-7-razz", "pineapple"), ("razzdeucey", "super"))
PLAIN = Quiz(Mix((GAMES["razzdeucey"],)), 10, 77)
EVERYTHING = Quiz(Mix(tuple(GAMES.values()), tuple(DRILLS), 5, (), RULEBOOKS["Robert's Rules"], DEALS), 50, 1023)
HOMEWORK = Quiz(Mix(pitfalls=(PITFALLS["ace-trap"], PITFALLS["odd-chip-half"])), 1, 0)


@pytest.mark.parametrize("quiz", [PLAIN, EVERYTHING, HOMEWORK])
def test_a_code_deals_the_same_questions_again(quiz):
    code, questions = finish(make_code(quiz))
    assert len(questions) == quiz.length
    assert finish(open_code(code)) == questions


def test_a_code_keeps_each_game_to_its_own_deal():
    code, _ = finish(make_code(Quiz(Mix((GAMES["razz"], GAMES["razzdeucey"], GAMES["badugi"]), deals=DEALS), 20, 5)))
    assert {asked.rules.title for asked in finish(open_code(code))} == {"Razz", "Super Razzdeucey", "Badugi"}


def test_a_code_that_was_made_earlier_still_opens():
    """It has every game and every kind of question. If dealing changes, the changelog must say so."""
    code = "VK43-ZZ3F-HFR3-D51F-Q19X-REPC-ZF9C-AECY-BSB8-6CX7-9B6Y-BW3S-A4PB-VZ8A-2MT8-7J9R-104W-001F"
    assert len(finish(open_code(code))) == 50


def test_a_code_from_version_1_2_with_betting_in_it_is_refused():
    with pytest.raises(Refused, match="deals differently"):
        finish(open_code("98MC-ZZ3F-HFR3-D51F-Q19X-REPC-ZF9C-AECY-BSB8-6W95-DM3S-4W00-2EP0"))


def test_a_code_for_one_game_is_three_groups_and_is_read_as_it_is_heard():
    code, questions = finish(make_code(PLAIN))
    assert [len(group) for group in code.split("-")] == [4, 4, 4]
    assert finish(open_code(f" {code.lower().replace('-', ' ').replace('0', 'o').replace('1', 'l')} ")) == questions


def test_a_code_opens_in_another_process_with_another_hash_seed():
    code, _ = finish(make_code(EVERYTHING))
    script = "from trainer.formats import codes; from trainer.quiz.model import search\n"
    script += f"print(len(search.finish(codes.open_code({code!r}))))"
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, env=os.environ | {"PYTHONHASHSEED": "9"}, capture_output=True
    )
    assert done.stdout.strip() == b"50", done.stderr


def test_every_wrong_character_and_every_swap_is_caught():
    characters = finish(make_code(PLAIN))[0].replace("-", "")
    slips = {
        characters[:at] + character + characters[at + 1 :] for at in range(len(characters)) for character in ALPHABET
    }
    slips |= {
        characters[:at] + characters[at + 1] + characters[at] + characters[at + 2 :]
        for at in range(len(characters) - 1)
    }
    for slip in slips - {characters}:
        with pytest.raises(Refused, match="mistyped"):
            finish(open_code(slip))
    with pytest.raises(Refused, match="groups of four"):
        finish(open_code(characters[1:]))


def test_a_code_from_a_version_that_deals_differently_is_refused(monkeypatch):
    code, _ = finish(make_code(PLAIN))
    monkeypatch.setitem(pack._TOPS, 8, 5)
    with pytest.raises(Refused, match="version of the trainer that deals differently"):
        finish(open_code(code))
