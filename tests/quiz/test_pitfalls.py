"""One case for each pitfall. Both of its answers come from the pitfall's definition and the book, not from the code."""

import pytest

from tests.support import PITFALLS, ROOT, analyse, graded, lines, read_answer, read_question, right_answer

CASES = lines(ROOT / "tests" / "pitfalls.jsonl")
each_case = pytest.mark.parametrize("case", CASES, ids=lambda case: case["pitfall"])


def test_every_pitfall_has_one_case():
    assert sorted(case["pitfall"] for case in CASES) == sorted(PITFALLS)


@each_case
def test_the_engine_gives_the_right_answer(case):
    asked = read_question(case)
    assert right_answer(asked) == read_answer(asked, case["answer"]), case["note"]


@each_case
def test_the_mistaken_answer_is_wrong_and_each_wrong_part_fits_the_pitfall(case):
    wrong = [part for part in graded(read_question(case), case["given"]).parts if not part.correct]
    assert wrong, case["note"]
    for part in wrong:
        assert case["pitfall"] in [pitfall.id for pitfall in part.pitfalls], case["note"]


@each_case
def test_the_question_is_a_trap_for_the_pitfall(case):
    traps = [pitfall.id for part in analyse(read_question(case)) for pitfall in part.traps]
    assert case["pitfall"] in traps, case["note"]
