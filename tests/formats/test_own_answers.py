"""A set's own answers, checked against the rulings."""

import json

import pytest

from tests.support import ROOT, one_of_each_kind
from trainer.formats.own_answers import in_order, other_answers
from trainer.formats.sets import Entry, read_line
from trainer.quiz.kinds import right_answer
from trainer.quiz.model.search import finish
from trainer.storage.files import read_set, save_set

DOORS = {"game": "razz", "ask": "bring-in", "seats": ["Ks", "Ad"]}
SPLIT = "badeucey,showdown,As 2h 3d 4c 8c,2s 3h 4d 6c 9d"


def messages(*paths):
    found = finish(read_set(paths))
    return in_order([*found.problems, *finish(other_answers(found.entries))])


@pytest.mark.parametrize(
    ("row", "said"),
    [
        ("razz,bring-in,Ks,Ad,Seat 1", ""),
        ("razz,bring-in,Ks,Ad,2", "row 2: its answer is 2, but the ruling is 1"),
        ("razz,bring-in,Ks,Ad,3", "row 2: its answer 3 cannot be read (there is no seat 3), and the ruling is 1"),
        ("razz,bring-in,Ks,Ad,8/6/2004", 'row 2: its answer was not checked, as "8/6/2004" is a date'),
        (f"{SPLIT},low=2; badugi=2", ""),
        (f"{SPLIT},low=1; badugi=2", "row 2: its answer is low=1; badugi=2, but seat 2 scoops"),
        *((f"{SPLIT},{answer}", "") for answer in ("2", "Seat 2", "2 scoops", "Player #2 wins both halves")),
        (f"{SPLIT},1 scoops", "row 2: its answer is low=1; badugi=1, but seat 2 scoops"),
        (f"{SPLIT},1 2", 'row 2: its answer was not checked, as "1 2" needs a name and a value, as in low=1; badugi=2'),
        ("badeucey,Who wins the low?,2s 3s 4s 5s 7d,2c 3h 4d 6s 9d,Seat 1", ""),
        ("badeucey,Who wins the badugi?,2s 3s 4s 5s 7d,2c 3h 4d 6s 9d,1", "row 2: its answer is 1, but seat 2 wins"),
        ("razz,pick,Ac 2d 3h 4s 5c 5d Kh,,Ac 2d 3h 4s 5c,low", ""),
        ("razz,pick,Ac 2d 3h 4s 5c 5d Kh,,Ac 2d 3h 4s 5d,low", ""),
    ],
)
def test_only_an_answer_that_would_be_marked_wrong_is_named_and_its_row_still_opens(tmp_path, row, said):
    (path := tmp_path / "set.csv").write_text(f"game,ask,seat 1,seat 2,Expected,half\n{row}\n")
    assert [message[: len(said)] for message in messages(path)] == ([said] if said else [])
    assert len(finish(read_set([path])).entries) == 1


def test_a_line_is_named_with_its_file_where_there_are_several(tmp_path):
    (tmp_path / "a").write_text(json.dumps(DOORS | {"answer": 1}))
    (tmp_path / "b").write_text("\n" + json.dumps(DOORS | {"Answer": 2}))
    assert messages(tmp_path / "a", tmp_path / "b") == ["b: line 2: its answer is 2, but the ruling is 1"]


def test_messages_come_in_the_order_of_the_rows(tmp_path):
    (path := tmp_path / "set.csv").write_text("game,ask,seat 1,seat 2,answer\n" + "razz,bring-in,Ks,Ad,2\nrazz,x\n" * 5)
    assert [message.partition(":")[0] for message in messages(path)] == [f"row {row}" for row in range(2, 12)]


def test_the_starter_sets_agree_with_the_rulings():
    assert messages(*(ROOT / "assets" / "sets").iterdir()) == []


@pytest.mark.parametrize("name", ["set.csv", "set.jsonl"])
def test_what_the_trainer_saved_opens_with_no_message(tmp_path, name):
    entries = []
    for asked in one_of_each_kind():
        line = Entry(asked).write()
        entries.append(read_line(json.dumps(line | {"given": line["answer"]})))
    odd = [{"note": "Kc"}, {"note": "2", "all_in": [1]}, {"folded": 1, "dead": "Kc"}, {"stakes": "high", "out": None}]
    entries += [read_line(json.dumps(DOORS | {"answer": 2, "given": 1} | keys)) for keys in odd]
    save_set(path := tmp_path / name, entries)
    assert messages(path) == []
    back = finish(read_set([path])).entries
    assert [(e.question, e.given) for e in back] == [(e.question, right_answer(e.question)) for e in entries]
    assert (back[-2].write()["dead"], back[-1].write()["stakes"]) == ("Kc", "high")
