"""Opening and saving sets at their limits, which are lowered here to keep the files small."""

import io
import json

import pytest

from trainer.engine.errors import Refused
from trainer.formats.sets import PassedOver, read_line
from trainer.quiz.model.search import finish
from trainer.storage import files
from trainer.storage.files import STANDARD_INPUT, read_set, save_set


def line(note=""):
    return json.dumps({"game": "razz", "ask": "bring-in", "seats": ["Ks", "Ad"], "note": note}) + "\n"


@pytest.fixture
def opened(tmp_path):
    def open_(**texts):
        for name, text in texts.items():
            (tmp_path / name).write_text(text)
        return finish(read_set([tmp_path / name for name in texts]))

    return open_


def test_the_limit_on_questions_is_for_all_the_files_together_and_is_told_once(opened, monkeypatch):
    monkeypatch.setattr(files, "MAX_QUESTIONS", 3)
    full = opened(a=line("1") + line("2"), b=line("3"))
    assert (len(full.entries), full.problems, full.from_histories) == (3, [], False)
    over = opened(a=line("1") + line("2"), b=line("3") + line("4"), c=line("5"))
    assert [asked.note for asked in over.questions] == ["1", "2", "3"]
    assert [(each.file, "limit of 3 questions" in each.cause) for each in over.problems] == [("b", True)]


def test_one_file_more_than_the_limit_is_refused(opened, monkeypatch):
    monkeypatch.setattr(files, "MAX_FILES", 2)
    assert len(opened(a=line(), b=line()).entries) == 2
    over = opened(a=line(), b=line(), c=line())
    assert over.entries == [] and "the limit is 2" in over.problems[0].cause


def test_a_file_one_byte_over_the_limit_is_refused_and_not_cut_short(tmp_path, monkeypatch):
    data = line().encode().ljust(10_000_001)
    (tmp_path / "a").write_bytes(data)
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data)))
    found = finish(read_set([tmp_path / "a", STANDARD_INPUT]))
    assert found.entries == [] and ["limit of 10 MB" in each.cause for each in found.problems] == [True, True]


def test_a_bad_line_is_given_its_files_name_only_if_there_are_several(opened):
    assert [(each.file, each.line) for each in opened(a=line() + "{\n").problems] == [("", 2)]
    assert [(each.file, each.line) for each in opened(a=line(), b=line() + "{\n").problems] == [("b", 2)]


def test_an_empty_file_is_passed_over_and_a_missing_one_is_a_fault(tmp_path):
    (tmp_path / "empty").write_text(" \n")
    (tmp_path / "sound").write_text(line())
    found = finish(read_set([tmp_path / name for name in ("empty", "missing", "sound")]))
    empty, missing = found.problems
    assert isinstance(empty, PassedOver) and str(empty) == "empty: there is nothing in it"
    assert not isinstance(missing, PassedOver) and str(missing).startswith("missing: cannot be read")
    assert len(found.entries) == 1


def test_a_set_that_could_not_be_opened_again_is_not_saved(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "MAX_QUESTIONS", 3)
    path, entry = tmp_path / "set.jsonl", read_line(line())
    save_set(path, [entry] * 2, ["unread"])
    for entries, unread in (([entry] * 3, ["unread"]), ([], ["x" * 10_000_000])):
        with pytest.raises(Refused, match="limited to 3 questions and 10 MB"):
            save_set(path, entries, unread)
    assert len(path.read_text().splitlines()) == 3
