"""Question sets in spreadsheets."""

from dataclasses import replace

import pytest

from tests.support import one_of_each_kind, question
from trainer.formats.sets import Entry
from trainer.quiz.model.search import finish
from trainer.storage.files import read_set, save_set

ASKED = replace(question("razzdeucey", "bring-in", "Ks", "Ad", "7c"), note="Zoë's “trap”, or; not")
ROWS = [
    ["Game", "Ask", "Seat 1", "Seat 2", "Seat 3", "Notes"],
    ["Razzdeucey", "bring-in", "Ks", "Ad", "7c", f'"{ASKED.note}"'],
]


def table(delimiter=",", end="\r\n", rows=ROWS):
    return "".join(delimiter.join(row) + end for row in rows)


@pytest.mark.parametrize(
    "data",
    [
        table().encode("utf-8-sig"),
        table(";").encode("cp1252"),
        table("\t").encode("utf-16"),
        table(end="\r").encode(),
        f"sep=;\n{table(';')};;;;;\n".encode(),
        table(rows=[["Friday", "", ""], [""], *([*row, "", ""] for row in ROWS)]).encode(),
    ],
)
def test_a_table_reads_the_same_however_a_spreadsheet_wrote_it(tmp_path, data):
    (path := tmp_path / "set.csv").write_bytes(data)
    found = finish(read_set([path]))
    assert [entry.question for entry in found.entries] == [ASKED] and not found.problems


def test_every_kind_of_question_comes_back_as_it_was_saved(tmp_path):
    questions = one_of_each_kind()
    save_set(path := tmp_path / "set.csv", list(map(Entry, questions)))
    assert [entry.question for entry in finish(read_set([path])).entries] == questions


@pytest.mark.parametrize("note", ["=1+1", "-5 is wrong", "'=quoted", "@Al", "two\nlines"])
def test_a_note_stays_text_in_the_spreadsheet_and_comes_back_whole(tmp_path, note):
    save_set(path := tmp_path / "set.csv", [Entry(replace(ASKED, note=note))])
    assert not any(f",{start}" in path.read_text("utf-8") for start in "=-@")
    assert finish(read_set([path])).entries[0].question.note == note


def test_a_bad_row_is_named_and_the_others_open(tmp_path):
    (path := tmp_path / "set.csv").write_bytes(table(rows=[*ROWS, ["rizz", "bring-in", "Ks", "Ad"], ROWS[1]]).encode())
    found = finish(read_set([path]))
    assert len(found.entries) == 2 and "row 3" in str(found.problems[0]) and "rizz" in str(found.problems[0])
