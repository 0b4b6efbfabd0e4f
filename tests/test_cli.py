import json
import os
import re
import subprocess
import sys
from random import Random

import pytest

from tests.formats.test_phh import BADUGI
from tests.support import EXAMPLES, ROOT
from trainer import __version__
from trainer.engine.games import GAMES
from trainer.formats.questions import write_question
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.model.search import finish
from trainer.quiz.pitfalls import PITFALLS
from trainer.study.rounds.round import Dealt

ACE_TRAP = {"game": "badeucey", "ask": "showdown", "seats": ["As 2h 3d 4c 9c", "2s 3h 4d 6c Tc"]}


def run(*words, stdin="", python=(), **environment):
    env = {name: value for name, value in (os.environ | environment).items() if value is not None}
    command = [sys.executable, *python, "-m", "trainer", *map(str, words)]
    done = subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", cwd=ROOT, env=env, timeout=60)
    assert "Traceback" not in done.stderr
    return done


def printed(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_judge_prints_each_question_back_with_its_answer_and_explanation():
    done = run("judge", EXAMPLES)
    assert done.returncode == 0 and len(printed(done)) == 39
    assert all(line["explanation"] and "correct" not in line for line in printed(done))


def test_judge_grades_what_is_given_and_keeps_keys_that_it_does_not_know():
    line = ACE_TRAP | {"given": {"low": [2], "badugi": [1]}, "answer": "stale", "id": 7, "note": "♠ \ud800"}
    (judged,) = printed(run("judge", "-", stdin=json.dumps(line), PYTHONIOENCODING="ascii"))
    assert (judged["answer"], judged["correct"], judged["pitfalls"][0]) == (
        {"low": [2], "badugi": [2]},
        False,
        "ace-trap",
    )
    assert (judged["id"], judged["note"], judged["given"]) == (7, line["note"], line["given"])


def test_a_bad_line_goes_to_standard_error_and_the_good_ones_are_still_judged():
    done = run("judge", "-", stdin=f"{json.dumps(ACE_TRAP)}\nnonsense\n{json.dumps(ACE_TRAP)}\n")
    assert (done.returncode, len(printed(done))) == (2, 2)
    assert done.stderr.startswith("line 2: not valid JSON")


def test_several_files_are_one_set_and_another_variant_is_passed_over(tmp_path):
    (tmp_path / "holdem.PHH").write_text("variant = 'NT'")
    done = run("judge", tmp_path / "holdem.PHH", EXAMPLES)
    assert (done.returncode, len(printed(done))) == (0, 39)
    assert done.stderr.startswith("holdem.PHH: passed over")


def test_deal_prints_what_the_window_would_deal():
    drill = Dealt("", Mix((GAMES["razzdeucey"],), pitfalls=(PITFALLS["ace-trap"],)), 6, Random(4))
    expected = [write_question(finish(drill.search()).deal.question) for _ in range(6)]
    for hash_seed in ("1", "2"):
        done = run(
            "deal", "--game", "Razzduci", "--pitfall", "ace-trap", "--count", 6, "--seed", 4, PYTHONHASHSEED=hash_seed
        )
        assert printed(done) == expected


def test_deal_takes_the_pitfalls_own_question_and_the_house_rules():
    (line,) = printed(
        run("deal", "--game", "razz", "--pitfall", "board-tie", "--house", "tied-boards=suit", "--count", 1)
    )
    assert (line["ask"], line["house"]) == ("first-to-act", {"tied-boards": "suit"})


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("deal --game holdem", "unknown game"),
        ("deal --game razz --pitfall nope", "unknown pitfall"),
        ("deal --game razz --pitfall ace-trap", "cannot change the answer"),
        ("deal --game razz --seats 0", "takes 2 to 8 seats, not 0"),
        ("deal --game razz --count 99999999", "--count is 1 to 20,000"),
        ("judge nowhere.jsonl", "nowhere.jsonl: cannot be read"),
        ("judge tests", "tests: cannot be read"),
    ],
)
def test_a_refusal_names_its_cause(words, cause):
    done = run(*words.split())
    assert (done.returncode, done.stdout) == (2, "") and cause in done.stderr


@pytest.mark.parametrize(
    "words", [("judge", EXAMPLES), ("deal", "--game", "razz"), ("--version",), ("homework", EXAMPLES)]
)
def test_the_commands_do_not_import_qt(words):
    done = run(*words, python=("-X", "importtime"))
    assert "trainer.engine" in done.stderr and "PySide6" not in done.stderr and "aiohttp" not in done.stderr


def test_homework_for_a_dozen_full_tables_is_small_fetches_nothing_and_names_what_it_leaves_out():
    dealt = run("deal", "--game", "razzdeucey", "--seats", 8, "--count", 12, "--seed", 1).stdout
    done = run("homework", "-", stdin=dealt + run("deal", "--game", "razz", "--ask", "name-hand", "--count", 1).stdout)
    assert done.returncode == 0 and "Question 13" in done.stderr and done.stdout.count('class="exercise"') == 12
    assert len(done.stdout.encode()) < 1_000_000 and "//" not in re.sub(
        "<script>.*</script>", "", done.stdout, flags=re.S
    )


def test_version():
    assert run("--version").stdout.split() == ["lowball-trainer", __version__]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_with_no_display_the_window_says_so():
    done = run(QT_QPA_PLATFORM=None, DISPLAY=None, WAYLAND_DISPLAY=None)
    assert done.returncode == 2 and "no window can be opened" in done.stderr


def test_judge_reads_hand_histories_on_standard_input_and_says_what_it_passed_over():
    done = run("judge", "-", stdin=f"[1]\n{BADUGI}\n[2]\n{BADUGI}")
    assert [line["answer"] for line in printed(done)] == [2, 1, 1, 1, {"badugi": [1]}]
    assert (done.returncode, done.stderr) == (0, "passed over 5 exact repeats\n")


def test_judge_refuses_a_file_of_another_kind_in_one_line():
    done = run("judge", ROOT / "pyproject.toml")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)


def test_odds_prints_each_line_back_with_its_shares_and_names_the_bad_ones():
    draw = {"game": "badugi", "seats": ["Ac 2d 3h", "Ks", "9s 8h 7d 6c"], "out": [2], "dead": ["5s"], "id": 7}
    stud = {"game": "razz", "seats": ["Ac 2d 3h", "Ad 2h 3s"]}
    lines = [draw, {"game": "razz", "seats": ["As", "As"]}, stud, {"seats": []}]
    done = run("odds", "-", stdin="\n".join(map(json.dumps, lines)))
    counted, sampled = printed(done)
    assert counted == draw | {"shares": pytest.approx([4 / 43, 0, 39 / 43], abs=1e-6), "exact": True}
    assert sampled == stud | {"shares": pytest.approx([0.5, 0.5], abs=0.01), "exact": False}
    assert done.stderr.splitlines() == ["line 2: the ace of spades is there twice", 'line 4: a line needs "game"']
    assert done.returncode == 2


def test_odds_plays_out_the_draws_that_are_not_done():
    hands = {"game": "badugi", "seats": ["Ac 2d 3h", "Ks Qh Jd Tc"]}
    done = run("odds", "-", stdin="\n".join(json.dumps(hands | {"draws": draws}) for draws in (2, 1, 3)))
    last, two = (line["shares"][0] for line in printed(done))
    assert last == pytest.approx(9 / 45) and two == pytest.approx(1 - 36 / 45 * 35 / 44, abs=0.005)
    assert done.stderr.startswith('line 3: "draws" counts the draws that are done, and is 0 to 2')


def test_wildcards_that_the_shell_left_alone_are_matched(tmp_path):
    (folder := tmp_path / "week [1]").mkdir()
    for name in ("a", "b"):
        (folder / f"{name}.jsonl").write_text(json.dumps(ACE_TRAP | {"note": name}))
    assert [line["note"] for line in printed(run("judge", folder / "*.jsonl"))] == ["a", "b"]
    assert (done := run("judge", folder / "*.phh")).returncode == 2 and "*.phh" in done.stderr


def test_errors_are_utf_8_whatever_the_locale():
    assert "ラズ♠" in run("deal", "--game", "ラズ♠", PYTHONIOENCODING="cp1252").stderr


def test_a_reader_that_stops_early_gets_no_complaint():
    command = [sys.executable, "-m", "trainer", "deal", "--game", "razz", "--ask", "bring-in", "--count", "20000"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, cwd=ROOT) as dealing:
        assert dealing.stdout.readline()
        dealing.stdout.close()
        assert dealing.stderr.read() == b""


def test_judge_names_a_differing_answer_and_an_unread_column_and_still_succeeds():
    done = run("judge", "-", stdin="game,ask,seat 1,seat 2,answer,Topic\nrazz,bring-in,Ks,Ad,2,doors\n")
    assert (done.returncode, printed(done)[0]["answer"]) == (0, 1)
    assert done.stderr == 'passed over the column "Topic"\nrow 2: its answer is 2, but the ruling is 1\n'
