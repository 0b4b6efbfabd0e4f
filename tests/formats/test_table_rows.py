"""Spreadsheet rows as people type them: each is read rightly, or refused with its value and a fix."""

import csv
import io
import json
import tracemalloc

import pytest

from tests.support import SHARED, lines, needs_shared, question
from trainer.quiz.model.search import finish
from trainer.storage.files import read_set

DOORS = {"game": "razz", "ask": "bring-in", "seat 1": "Qs", "seat 2": "Ad"}
HANDS = ("Ac 2d 3h 4s", "2c 3d 4h 6s", "5c 7d 8h 9s")
SHOWDOWN = {"game": "badugi", "ask": "showdown"} | {f"seat {seat}": hand for seat, hand in enumerate(HANDS, 1)}
PAYOUT = SHOWDOWN | {"ask": "payout", "put_in": "2000 2000 2000"}
TO_CALL = DOORS | {"ask": "to-call", "stakes": "small=2000; big=4000; bring_in=500", "actions": "1 bring-in"}
INCIDENT = DOORS | {"ask": "irregularity", "seat 3": "7c"}
HEADINGS = "game,ask,seat 1,seat 2,note\n"
ROW = "razz,bring-in,Ks,Ad,"


def sheet(*rows):
    text = io.StringIO()
    writer = csv.DictWriter(text, dict.fromkeys(heading for row in rows for heading in row))
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


@pytest.fixture
def opened(tmp_path):
    def open_(text, encoding="utf-8"):
        (path := tmp_path / "set.csv").write_bytes(text.encode(encoding))
        return finish(read_set([path]))

    return open_


@pytest.fixture
def written(opened):
    """One row's line, which must open with no message."""

    def write(row):
        found = opened(sheet(row))
        assert found.problems == []
        return found.entries[0].write()

    return write


@pytest.mark.parametrize("amount", ["1,000", "$1,000", "$1,000.00", "1 000 €", "1\xa0000", "1'000", "1.000,00"])
def test_an_amount_is_the_same_in_every_key_however_it_is_written(written, amount):
    assert written(TO_CALL | {"stakes": f"Small bet=2,000, big: 4,000; bring-in={amount}"})["answer"] == 1000
    assert written(TO_CALL | {"actions": f"1 bring in, 2 all in {amount}"})["actions"][1] == "2 all-in 1000"
    assert written(TO_CALL | {"given": amount})["given"] == 1000
    assert written(PAYOUT | {"chip": amount})["chip"] == 1000
    assert written(PAYOUT | {"put_in": f"{amount}; 2000; {amount}"})["put_in"] == [1000, 2000, 1000]


@pytest.mark.parametrize(
    ("cell", "amounts"),
    [
        ("$20 $20 $20", [20, 20, 20]),
        ("20,40,40", [20, 40, 40]),
        ("100,100,100", [100, 100, 100]),
        ("1,500, 1,500, 20", [1500, 1500, 20]),
        ("$1,500,$1,500,$20", [1500, 1500, 20]),
        ("20,00 € 20,00 € 5 €", [20, 20, 5]),
    ],
)
def test_a_list_of_amounts(written, cell, amounts):
    assert written(PAYOUT | {"put_in": cell})["put_in"] == amounts


@pytest.mark.parametrize("heading", ["Seat #3", "Player 3", "SEAT_03", "P3", "Seat three", "Seat 3 (optional)"])
def test_a_seat_is_read_under_any_obvious_heading(written, heading):
    assert written(DOORS | {heading: "Kc"})["answer"] == 3


@pytest.mark.parametrize(
    ("heading", "cell", "key", "value"),
    [
        ("Folded", "1", "out", [1]),
        ("Folded seats", "Seat 1", "out", [1]),
        ("All in", "1 and 3", "all_in", [1, 3]),
        ("All-in?", "1,3", "all_in", [1, 3]),
        ("House rules", "raises=3", "house", {"raises": "3"}),
        ("Comments", "7-Feb", "note", "7-Feb"),
        ("Folded", "-", "out", None),
    ],
)
def test_a_key_is_read_under_any_obvious_heading(written, heading, cell, key, value):
    assert written(SHOWDOWN | {heading: cell}).get(key) == value


def test_full_width_letters_are_read_as_plain_ones(written):
    assert written(DOORS | {"game": "ｒａｚｚ", "seat 2": "Ｋｄ"})["answer"] == 2


def test_headings_alone_are_not_passed_over_in_silence(opened):
    assert list(map(str, opened(HEADINGS).problems)) == ["there are no rows under the headings"]


def test_question_heads_the_ask_unless_another_column_does(opened):
    assert opened("Game,Question,P1,P2\n27TD,First to act,-,-\n").questions[0].ask == "first-to-act"
    found = opened(sheet(DOORS | {"Question": "Who brings it in?"}))
    assert (len(found.entries), list(map(str, found.problems))) == (1, ['passed over the column "Question"'])


def test_questions_and_fixes_are_read_as_the_messages_give_them(written):
    assert written(DOORS | {"ask": "Who’s first?"})["ask"] == "first-to-act"
    assert written(SHOWDOWN | {"ask": "Who scoops?", "seat 1": "-", "Folded": "1"})["answer"] == {"badugi": [2]}
    assert written(PAYOUT | {"put_in": "100, 100, 100"})["answer"] == [300, 0, 0]


def test_a_western_note_is_not_taken_for_cyrillic(opened):
    row = "Razz,Who wins?,As 2d 3c 4h 7s Kd Kc,2s 3d 4c 5h 8s Qd Qc,1,José à Paris"
    found = opened(f"Game,Ask,Seat 1,Seat 2,My answer,Note\r\n{row}\r\n", "cp1252")
    assert found.questions[0].note == "José à Paris"


def test_commas_inside_a_fact_do_not_cut_it_short(written):
    row = INCIDENT | {"incident": "what=wrong-bring-in, seat=2, since=fold, call"}
    assert written(row)["incident"]["since"] == ["fold", "call"]


# fmt: off
DOUBTFUL = [
    (DOORS | {"": "Kc"}, 'column E (which has no heading) is not read, but "Kc" may be a seat\'s cards'),
    (DOORS | {"Seat 0": "Kc"}, '"Kc" may be a seat\'s cards'),
    (DOORS | {"Hand": "Kc"}, '"Kc" may be a seat\'s cards'),
    (DOORS | {"note": "Kc"}, 'add a column headed "seat 3"'),
    (DOORS | {"seat 4": "Kc"}, "no column is headed seat 3"),
    (DOORS | {"seat 3": "", "seat 4": "Kc"}, "seat 3 is blank"),
    (DOORS | {"seats": "Ks|2d"}, "keep one or the other"),
    (SHOWDOWN | {"Gone": "1"}, '"1" may be seats'),
    (SHOWDOWN | {"Folded by": "1"}, '"1" may be seats'),
    (SHOWDOWN | {"Before": "1 folds"}, '"1 folds" may be seats'),
    (SHOWDOWN | {"out": "", "Folded": "1"}, '"1" may be seats'),
    (SHOWDOWN | {"Seat 1 status": "gone"}, '"gone" may be part of the hand'),
    (SHOWDOWN | {"Setup": "badeucey-ace=low"}, "may be a rule"),
    (SHOWDOWN | {"Room": "TDA"}, "may be a rule"),
    (SHOWDOWN | {"tied-boards": "suit"}, '"suit" may be part of the hand'),
    (SHOWDOWN | {"actions": "1 fold"}, 'a showdown question does not read "actions"'),
    (SHOWDOWN | {"out": "1.3"}, '"1.3" is not a list of seats'),
    (SHOWDOWN | {"house": "raises=3; raises=4"}, '"raises" is there twice'),
    (PAYOUT | {"Chip size": "25"}, '"25" may be part of the hand'),
    (PAYOUT | {"chip": "1.000"}, '"1.000" can be read two ways: write 1000'),
    (PAYOUT | {"put_in": "1.000 1.000 1.000"}, '"1.000" can be read two ways'),
    (PAYOUT | {"put_in": "1,500,20"}, '"1,500,20" can be read two ways'),
    (PAYOUT | {"put_in": "1 000 20"}, '"1 000 20" can be read two ways'),
    (PAYOUT | {"put_in": "$0.50 $1 $1"}, '"0.50" is not a whole number'),
    (TO_CALL | {"stakes": "small=20; big=40; bring_in=1,5"}, '"1,5" is not a whole number'),
    (TO_CALL | {"stakes": "small=20; big=40; brign_in=5"}, 'unknown key "brign_in"'),
    (TO_CALL | {"stakes": "20/40"}, 'need a "bring_in"'),
    (TO_CALL | {"stakes": "$20/$40"}, "as in small=20; big=40; bring_in=5"),
    (SHOWDOWN | {"ask": "payout", "Pot": "$300"}, 'what each put in under "put_in", as in 100, 100, 100'),
    (PAYOUT | {"given": "Seat 1 $200"}, "one for each seat in order, as in 200; 0"),
    (SHOWDOWN | {"ask": "Who loses?"}, 'such as "Who wins?"'),
    (SHOWDOWN | {"ask": "Who wins the badugi?", "half": "low"}, "keep one"),
    (SHOWDOWN | {"seat 1": "Folded"}, "write a dash"),
    (INCIDENT | {"incident": "what=wrong-bring-in; seat=2; actd=1"}, 'unknown key "actd"'),
    *((DOORS | {"game": date}, f'"{date}" is a date') for date in ("7-Feb", "Feb-07", "2/7/2026", "46060", "2月7日")),
    (SHOWDOWN | {"out": "2026-01-03"}, '"2026-01-03" is a date'),
    (DOORS | {"game": "2-7"}, 'unknown game "2-7"'),
]
# fmt: on


@pytest.mark.parametrize(("row", "cause"), DOUBTFUL)
def test_a_row_that_might_be_misread_is_refused(opened, row, cause):
    found = opened(sheet(row))
    (fault,) = found.faults
    assert found.entries == [] and str(fault).startswith("row 2: ") and cause in str(fault)


@pytest.mark.parametrize(
    "text",
    [
        "game,ask,seat 1,seat 2,actions,stakes,note\nrazz,to-call,Ks,4d,1 bring-in,small=2000;big=4000;bring_in=1,000",
        "game,ask,seat 1,seat 2,actions,stakes,\nrazz,to-call,Ks,4d,1 bring-in,small=2000;big=4000;bring_in=1,000",
        "game,ask,seat 1,seat 2,stakes,actions,note\nrazz,to-call,Ks,4d,small=2;big=4;bring_in=1,1 bring-in,2 complete",
        "game,ask,seat 1,seat 2,seat 3,seat 4,out,note\nrazz,bring-in,Ks,Qd,Jd,2c,1,2",
        "game;ask;seat 1;seat 2;house;note\nrazz;bring-in;Ks;Qd;raises=3;tied-boards=suit",
        f"{HEADINGS}{ROW}first, and second",
    ],
)
def test_a_cell_that_was_cut_for_want_of_quotes_is_refused(opened, text):
    found = opened(text)
    assert found.entries == [] and "put quotes round" in str(found.faults[0])


def test_other_columns_are_named_once_and_kept(opened):
    row = {"": "1", "No.": "2", "Author": "JD"} | DOORS | {"Topic": "doors", "chip": "5", "extra: seen": "Kc"}
    found = opened(sheet(row, row))
    (message,) = map(str, found.problems)
    assert found.faults == [] and found.questions == [question("razz", "bring-in", "Qs", "Ad")] * 2
    assert [message.count(name) for name in ("A (which", "No.", "Author", "Topic", "chip", "seen")] == [1] * 5 + [0]
    assert found.entries[0].write().items() >= {"Author": "JD", "seen": "Kc"}.items()


def test_a_kept_column_never_becomes_a_key_of_the_question(written):
    assert "out" not in written(SHOWDOWN | {"extra: out": "1"})


@pytest.mark.parametrize("later", ["second", '"second"', 'six inches is 6"'])
def test_an_open_quote_costs_only_its_own_row(opened, later):
    found = opened(f'{HEADINGS}{ROW}"open\n{ROW}{later}\n\nrizz,bring-in,Ks,Ad\n{ROW}"two\nlines"\n{ROW}"last')
    assert [asked.note for asked in found.questions] == [later.replace('"second"', "second"), "two\nlines"]
    assert [str(fault)[:14] for fault in found.faults] == ["row 2: a quote", "row 5: unknown", "row 7: a quote"]


def test_joined_tables_are_each_read_under_their_own_headings(opened):
    found = opened(f"{HEADINGS}{ROW}\ngame,ask,seat 2,seat 1\n{ROW}\n")
    assert [entry.write()["answer"] for entry in found.entries] == [1, 2] and found.problems == []


def test_nothing_that_matters_is_lost_over_the_headings(opened):
    assert "row 1: this question stands over" in str(opened(f"{ROW}\n{HEADINGS}{ROW}").faults[0])
    found = opened(f"House rules: tied-boards=suit\n{HEADINGS}{ROW}")
    assert found.entries == [] and "is not read over the headings" in str(found.faults[0])


@pytest.mark.parametrize(
    ("note", "encoding"),
    [
        ("It costs €5", "utf-8"),
        ("It costs €5", "cp1252"),
        ("José’s hand", "cp1252"),
        ("£5", "cp1252"),
        ("perché no", "cp1252"),
        ("Niño", "cp1252"),
        ("It costs €5", "utf-16-le"),
        ("Король платит первым", "cp1251"),
        ("エースはいちばん低いカードです", "cp932"),
        ("에이스는 가장 낮은 카드입니다", "cp949"),
    ],
)
@pytest.mark.parametrize("plain_rows", [0, 100])
def test_a_note_comes_through_whole(opened, note, encoding, plain_rows):
    assert opened(HEADINGS + f"{ROW}\n" * plain_rows + ROW + note, encoding).questions[-1].note == note


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_long_file_is_not_taken_for_ascii_by_its_beginning(opened, encoding):
    assert opened(HEADINGS + ",,,,\n" * 60_000 + ROW + "€5", encoding).questions[0].note == "€5"


@pytest.mark.parametrize("filler", ["\n", " \r\n", ",,,,\n", '"",""\n', ",", "xy\n"])
@pytest.mark.parametrize("start", [f"{HEADINGS}{ROW}\n", json.dumps(DOORS | {"seats": ["Ks", "Ad"]}) + "\n"])
def test_a_file_of_next_to_nothing_takes_a_few_times_its_size_in_memory(opened, monkeypatch, start, filler):
    for module in ("formats.sets", "formats.tables.reading"):
        monkeypatch.setattr(f"trainer.{module}.MAX_QUESTIONS", 100)
    monkeypatch.setattr("trainer.storage.files.MAX_BYTES", 600_000)  # Reading a file sets this much aside.
    text = start + filler * (500_000 // len(filler))
    opened(text)  # What is loaded once is not counted.
    tracemalloc.start()
    try:
        found = opened(text)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert len(found.entries) == 1 or "the limit is 100" in str(found.faults[0])
    assert peak < 8 * len(text)


@needs_shared
def test_the_shared_spreadsheets():
    folder = SHARED / "cases" / "spreadsheets"
    for case in lines(folder / "expected.jsonl"):
        found = finish(read_set([folder / case["file"]]))
        answers = [entry.write()["answer"] for entry in found.entries]
        refused = [int(str(fault).split()[1].rstrip(":")) for fault in found.faults]
        assert case.get("may_refuse") or not refused, case
        assert answers == [answer for row, answer in enumerate(case["answers"], 2) if row not in refused], case
        if "note" in case:
            assert found.questions[0].note == case["note"]


@pytest.mark.parametrize(
    ("row", "ask"),
    [
        ("Who wins?,7c 5d 4h 3s 2c,8c 7d 5h 4c 2s,,,Seat 1 wins", "showdown"),
        ("Who acts first,-,-,,,2", "first-to-act"),
        ("Split the pot,7c 5d 4h 3s 2c,8c 7d 5h 4c 2s,,$100/$100,200 0", "payout"),
        ("What it costs to call,-,-,$20/$40,,10", "to-call"),
    ],
)
def test_a_row_in_a_leaders_own_words_opens_with_nothing_to_report(opened, row, ask):
    found = opened(f"Game,Ask,Seat 1,Seat 2,Stakes,Put in,My answer\n2-7 TD,{row}\n")
    assert not found.problems and found.questions[0].ask == ask
    assert found.entries[0].source["answer"]


def test_a_second_column_for_the_game_is_not_passed_over(opened):
    assert not opened("Game,Variant,Ask,Seat 1,Seat 2\nRazz,2-7,bring-in,Ks,Ad\n").questions
