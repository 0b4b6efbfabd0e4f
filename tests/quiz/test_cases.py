"""Worked examples and real hands."""

import tomllib

import pytest

from tests.support import EXAMPLES, SHARED, lines, needs_shared, read_history
from trainer.formats.histories.parsing import VARIANTS, OtherVariant
from trainer.formats.questions import read_question, write_question
from trainer.quiz.kinds import right_answer


def wrongly_ruled(path):
    cases = lines(path)
    assert cases
    return [case for case in cases if write_question(read_question(case))["answer"] != case["answer"]]


def test_the_worked_examples_come_out_right():
    assert wrongly_ruled(EXAMPLES) == []


@needs_shared
@pytest.mark.parametrize("name", ["examples", "real-hands", "real-payouts"])
def test_the_shared_cases_come_out_right(name):
    assert wrongly_ruled(SHARED / "cases" / f"{name}.jsonl") == []


def what_happened(history):
    """Who opened each betting round, and then who won a showdown, read straight from the history."""
    seats, dealt, shown = [], False, []
    for actor, verb, *rest in map(str.split, history["actions"]):
        if verb in ("dh", "sd"):
            dealt = True
        elif verb == "sm":
            shown += [int(actor[1:])] * bool(rest)
        elif dealt:
            seats.append(int(actor[1:]))
            dealt = False
    gained = tuple(
        seat
        for seat in sorted(set(shown))
        if history["finishing_stacks"][seat - 1] > history["starting_stacks"][seat - 1]
    )
    return seats + [gained] * (len(shown) > 1)


@needs_shared
def test_each_answer_from_a_hand_history_is_what_happened():
    read = 0
    for path in (SHARED / "phh").glob("*.phh"):
        text = path.read_text(encoding="utf-8")
        history = tomllib.loads(text)
        if history["variant"] in VARIANTS:
            assert [reply for q in read_history(text) for reply in right_answer(q).values()] == what_happened(
                history
            ), path
            read += 1
        else:
            with pytest.raises(OtherVariant, match=history["variant"]):
                read_history(text)
    assert read == 10
