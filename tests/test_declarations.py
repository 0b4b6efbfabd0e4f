"""A game, a pitfall or a kind of question is declared once: the manual's are put into a copy of the source."""

import json
import re
import shutil
import subprocess
import sys

import pytest

from tests.support import ROOT
from tests.test_docs import page
from trainer.engine.game import DEALS
from trainer.engine.games import A5, ACE_LOW_BADUGI, ACTION_LOW, GAMES, draw, stud
from trainer.engine.house import HOUSE_RULES, RULEBOOKS
from trainer.engine.rankings.poker import High
from trainer.engine.rules.showdown import Half
from trainer.formats.codes import (
    DEAL_NUMBERS,
    DRILL_NUMBERS,
    GAME_NUMBERS,
    HOUSE_NUMBERS,
    PITFALL_NUMBERS,
    Quiz,
    make_code,
)
from trainer.formats.questions import write_question
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.kinds import DRILLS
from trainer.quiz.model.search import finish
from trainer.quiz.pitfalls import PITFALLS

PLAY = """
import json, sys
from random import Random
from trainer.engine.games import GAMES
from trainer.formats.codes import Quiz, make_code, open_code
from trainer.formats.questions import read_question, write_question
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.kinds import DRILLS, right_answer
from trainer.quiz.grading.analysis import traps
from trainer.quiz.model.search import finish
from trainer.quiz.pitfalls import PITFALLS
from trainer.quiz.play.tables import TABLE_KINDS
from trainer.study.coach import Coach
from trainer.study.lessons.passages import cheat_sheet, full_rules
from journal import MemoryJournal
from trainer.study.sitting.feedback import Feedback
from trainer.study.sitting.sitting import Sitting

game, pitfall, coach = GAMES["2-7-single-draw"], PITFALLS["ace-to-six"], Coach(MemoryJournal(), Random(1))
mix, said = Mix((game,), tuple(DRILLS)), [text for passage in cheat_sheet(game) + full_rules(game) for text in passage]
hands = [coach.whole_hands(mix, kind) for kind in TABLE_KINDS.values()]
hands.append(coach.whole_hands(mix, TABLE_KINDS["ordinary"], 1))
for current in (coach.practice(mix, 150), *hands, drill := coach.drill(mix, game, pitfall)):
    sitting = Sitting(coach, current)
    while finish(sitting.advance()) or not sitting.over:
        if sitting.pause:
            continue
        asked = read_question(write_question(sitting.turn.deal.question))
        said.append(sitting.turn.spoken)
        sitting.give(right_answer(asked))
        said.append((sitting.feedback or Feedback(current.results[-1].verdict, sitting.turn.placed, "")).spoken)
code, questions = finish(make_code(Quiz(Mix((game,), pitfalls=(pitfall,)), 5, 1)))
print(json.dumps({
    "said": " ".join(said),
    "draws": sorted({each.result.deal.question.draws for each in coach.journal.attempts}),
    "traps": sum(pitfall in traps(result.deal.question) for result in drill.results),
    "new code opens": finish(open_code(code)) == questions,
    "old code": list(map(write_question, finish(open_code(sys.argv[1])))),
}))
"""


COUNT = """
import json
from random import Random
from journal import MemoryJournal
from trainer.engine.games import GAMES
from trainer.formats.codes import Quiz, make_code, open_code
from trainer.formats.questions import read_question
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.grading.verdict import grade
from trainer.quiz.kinds import right_answer
from trainer.quiz.model.search import finish
from trainer.quiz.scenes import scene_of, verdict_views
from trainer.study.coach import Coach
from trainer.study.sitting.sitting import Sitting

asked = read_question({"game": "badugi", "ask": "count-badugi", "seats": ["As 2s 3d 4c"]})
(view,) = verdict_views(grade(asked, {"count": 4}))
mix = Mix((GAMES["razzdugi"],), ("count-badugi",))
code, questions = finish(make_code(Quiz(mix, 5, 1)))
coach = Coach(MemoryJournal(), Random(1))
sitting = Sitting(coach, coach.practice(mix, 5))
said = []
while finish(sitting.advance()) or not sitting.over:
    said.append(sitting.turn.spoken)
    sitting.give(right_answer(sitting.turn.deal.question))
    said.append(sitting.feedback.spoken)
print(json.dumps({
    "table": scene_of(asked).seats[0].describe(),
    "lifted": sorted(map(str, view.scene.seats[0].playing)),
    "code opens": finish(open_code(code)) == questions,
    "said": " ".join(said),
}))
"""


def examples(heading):
    section = page("architecture").partition(f"## {heading}\n")[2].partition("\n## ")[0]
    return re.findall(r"```python\n(.*?)```", section, re.DOTALL)


def copy_the_source(tmp_path):
    for folder in ("trainer", "assets"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "tests" / "journal.py", tmp_path)


def python(folder, *words, lines=""):
    done = subprocess.run([sys.executable, *words], cwd=folder, input=lines, capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stderr) == (0, "")
    return [json.loads(line) for line in done.stdout.splitlines()]


def add_after(path, opening, declaration):
    before, _, after = path.read_text(encoding="utf-8").partition(opening)
    path.write_text(f"{before}{opening}{declaration},\n{after}", encoding="utf-8")


def test_the_manuals_game_and_pitfall_play_and_leave_old_codes_alone(tmp_path):
    copy_the_source(tmp_path)
    (game,) = examples("Adding a game")
    (pitfall,) = examples("Adding a pitfall")
    add_after(tmp_path / "trainer/engine/games.py", "for game in (\n", game)
    add_after(tmp_path / "trainer/quiz/pitfalls/halves.py", "NARROW = (\n", pitfall)
    code, questions = finish(make_code(Quiz(Mix(asks=("showdown", "may-raise"), house=RULEBOOKS["BARGE"]), 40, 3)))
    (played,) = python(tmp_path, "-c", PLAY, code)
    assert played["old code"] == list(map(write_question, questions)) and played["new code opens"]
    assert played["draws"] == [0, 1] and 3 <= played["traps"] <= 7
    assert all(words in played["said"] for words in ("Single draw", "after the draw", "two rounds go small, big,"))
    assert not any(words in played["said"] for words in ("Triple draw", "Three times", "second draw", "small, small"))


@pytest.fixture(scope="module")
def with_the_manuals_kind(tmp_path_factory):
    """A copy of the source, to which the recipe has been followed."""
    folder = tmp_path_factory.mktemp("source")
    copy_the_source(folder)
    *files, registration = examples("Adding a kind of question")
    imports = ""
    for text in files:
        path = text.splitlines()[0].removeprefix("# ")
        (folder / path).write_text(text, encoding="utf-8")
        name = re.search(r"^class (\w+)", text, re.MULTILINE)[1]
        imports += f"from {path.removesuffix('.py').replace('/', '.')} import {name}\n"
    registry = folder / "trainer/quiz/kinds.py"
    listed, end, rest = registry.read_text(encoding="utf-8").partition("    )\n}\n")
    registry.write_text(f"{imports}{listed}{registration},\n{end}{rest}", encoding="utf-8")
    return folder


def test_the_manuals_kind_of_question_is_dealt_and_read_back(with_the_manuals_kind):
    deal = ["deal", "--game", "razzdugi", "--ask", "count-badugi", "--count", "20", "--seed", "1"]
    dealt = python(with_the_manuals_kind, "-m", "trainer", *deal)
    answered = "\n".join(json.dumps(line | {"given": line["answer"]}) for line in dealt)
    judged = python(with_the_manuals_kind, "-m", "trainer", "judge", "-", lines=answered)
    assert [line["correct"] for line in judged] == [True] * 20
    assert [line["seats"] for line in judged] == [line["seats"] for line in dealt]
    assert {line["answer"] for line in dealt} == {3, 4}


def test_the_manuals_kind_of_question_is_graded_and_explained(with_the_manuals_kind):
    line = json.dumps({"game": "badugi", "ask": "count-badugi", "seats": ["As 2s 3d 4c"], "given": 4})
    (judged,) = python(with_the_manuals_kind, "-m", "trainer", "judge", "-", lines=line)
    assert (judged["answer"], judged["correct"], judged["pitfalls"]) == (3, False, ["suits-ignored"])
    assert judged["explanation"].endswith("a badugi may use each suit only once. The best badugi is 4♣ 3♦ A♠.")


def test_the_manuals_kind_of_question_is_laid_out_and_practised(with_the_manuals_kind):
    (played,) = python(with_the_manuals_kind, "-c", COUNT)
    assert played["table"] == "Seat 1. Ace of spades, deuce of spades, three of diamonds and four of clubs."
    assert played["lifted"] == ["3d", "4c", "As"]
    assert played["code opens"]
    assert played["said"].count("How many cards play in the badugi?") == 5
    assert played["said"].count("Right: the badugi has") == 5


@pytest.mark.parametrize(
    ("declare", "cause"),
    [
        (lambda: stud(99, "x", "Stud", Half("high", High())), "a low, a badugi"),
        (lambda: stud(99, "x", "Stud", ACE_LOW_BADUGI), "needs a low first"),
        (lambda: draw(99, "x", "Draw", Half("low", High())), "named for its ranking"),
        (lambda: draw(99, "x", "Draw", Half("high", High()), A5), "have a qualifier"),
        (lambda: draw(99, "x", "Draw", A5, cards=7), "otherwise five"),
        (lambda: draw(99, "x", "Draw", A5, draws=4), "two or three draws"),
        (lambda: draw(99, "x", "Draw", A5, seats=9), "six at most"),
        (lambda: draw(99, "x", "Draw", ACTION_LOW), "key card"),
    ],
)
def test_a_declaration_that_the_engine_cannot_honour_is_refused(declare, cause):
    with pytest.raises(ValueError, match=cause):
        declare()


@pytest.mark.parametrize(
    ("registry", "room"),
    [
        (GAMES, GAME_NUMBERS),
        (DRILLS, DRILL_NUMBERS),
        (PITFALLS, PITFALL_NUMBERS),
        (HOUSE_RULES, HOUSE_NUMBERS),
        (DEALS, DEAL_NUMBERS),
    ],
)
def test_each_has_a_number_of_its_own_that_fits_in_a_code(registry, room):
    numbers = {each.number for each in registry.values()}
    assert len(numbers) == len(registry) and max(numbers) < room
