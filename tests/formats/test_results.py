"""The limits of homework, and result lines that pass their check and still cannot be taken."""

import pytest

from tests.study.test_sitting import SIDE_POT
from tests.support import graded, question
from trainer.engine.errors import Refused
from trainer.formats.ballots import UNLISTED
from trainer.formats.codes import ALPHABET, check_characters
from trainer.formats.results import read_results, set_homework, write_result
from trainer.formats.sets import Problem
from trainer.quiz.model.search import finish

BRING_IN = question("razz", "bring-in", "Kd", "3c", "9h")


@pytest.fixture(scope="module")
def work():
    """Its one question has five replies: looked up, unlisted, and each of three seats."""
    return finish(set_homework("One", [BRING_IN]))


def read(work, replies, name="Sam"):
    code = work.id + replies
    (item,) = read_results(f"Lowball: {name} got 0 of 1 [{code}{check_characters(code)}]", {work.id: work})
    return item


def test_the_shortest_line_is_read_up_to_its_last_reply(work):
    assert [read(work, ALPHABET[place]).ballots for place in range(5)] == [["helped"], ["?"], ["0"], ["1"], ["2"]]


@pytest.mark.parametrize(
    ("replies", "name", "cause"),
    [
        (ALPHABET[5], "Sam", "does not fit its set"),
        (ALPHABET[2] * 2, "Sam", "does not fit its set"),
        ("", "Sam", "cut short"),
        (ALPHABET[2], "\u200b", "cut short"),
    ],
)
def test_a_line_with_a_reply_that_the_set_lacks_or_with_no_name_is_refused(work, replies, name, cause):
    problem = read(work, replies, name)
    assert isinstance(problem, Problem) and cause in str(problem)


def test_the_right_payout_from_wrongly_built_pots_is_not_sent_as_a_right_answer():
    work = finish(set_homework("Pots", [SIDE_POT]))
    line = write_result("Sam", work, {SIDE_POT: graded(SIDE_POT, {"paid": [220, 0, 0], "pots": [220]})})
    (result,) = read_results(line, {work.id: work})
    assert "got 0 of 1" in line and result.ballots == [UNLISTED]


def test_a_line_that_a_chat_has_wrapped_is_one_result_and_no_problem(work):
    line = write_result("Sam", work, {BRING_IN: graded(BRING_IN, 1)})
    (result,) = read_results("Hello\n" + line.replace(" got", "\ngot"), {work.id: work})
    assert (result.line, result.name, result.ballots) == (2, "Sam", ["0"])


def test_homework_has_one_to_two_hundred_questions():
    assert len(finish(set_homework("Most", [BRING_IN] * 200)).questions) == 200
    for count in (0, 201):
        with pytest.raises(Refused, match=f"1 to 200 questions that a phone can take, not {count}"):
            finish(set_homework("Wrong", [BRING_IN] * count))


def test_a_chat_may_have_a_million_characters():
    assert not list(read_results(" " * 1_000_000, {}))
    with pytest.raises(Refused, match="limit of 1,000,000"):
        list(read_results(" " * 1_000_001, {}))


def test_a_line_that_an_earlier_release_wrote_still_finds_its_set(work):
    (result,) = read_results("Lowball: Sam got 1 of 1 [NFB32TD]", {work.id: work})
    assert result.ballots == ["0"]


def test_a_name_may_have_twenty_four_characters(work):
    assert read(work, ALPHABET[2], "x" * 24).name == "x" * 24
    assert "may have 24 characters, and this has 25" in str(read(work, ALPHABET[2], "x" * 25))
