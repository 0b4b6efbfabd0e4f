"""Files of many hands, and files that are neither sets nor histories."""

import io
import json
import sqlite3
import zipfile
from collections import Counter
from contextlib import closing
from random import Random

import pytest

from tests.formats.test_phh import BADUGI, RAZZ
from tests.support import EXAMPLES, ROOT, SHARED, lines, needs_shared
from trainer.engine.cards import DECK
from trainer.formats.histories import harvest
from trainer.formats.sets import PassedOver
from trainer.quiz.kinds import right_answer
from trainer.quiz.model.search import finish
from trainer.storage.files import read_set

LINE = '{"game": "razz", "ask": "bring-in", "seats": ["Ks", "6h", "7c"]}\n'


@pytest.fixture
def opened(tmp_path):
    def read(content, name="hands.phhs", have=()):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return finish(read_set([tmp_path / name], have))

    return read


def phhs(*hands):
    return "\n".join(f"[{number}]\n{hand}" for number, hand in enumerate(hands, 1))


def said(found):
    return [str(problem) for problem in found.problems]


def triple_draw(rng):
    """Two of six stay in, and stand pat to the showdown."""
    stayers, deck = sorted(rng.sample(range(1, 7), 2)), list(map(str, rng.sample(DECK, 30)))
    actions = [f"d dh p{seat} {''.join(deck[seat - 1 :: 6])}" for seat in range(1, 7)]
    actions += [f"p{seat} {'cc' if seat in stayers else 'f'}" for seat in (3, 4, 5, 6, 1, 2)]
    actions += [f"p{seat} {verb}" for verb in ("sd", "cc", "sd", "cc", "sd", "cc", "sm -") for seat in stayers]
    return f"variant='F2L3D'\nblinds_or_straddles=[1,2,0,0,0,0]\nstarting_stacks={[99] * 6}\nactions={actions}"


@needs_shared
def test_the_shared_variants_give_what_happened():
    found = finish(read_set(sorted((SHARED / "phh-variants").iterdir())))
    assert [right_answer(asked)["seat"] for asked in found.questions] == [3, 4, 4, 4, 3, 1, 1]
    assert not found.problems


def test_a_bad_hand_and_another_variant_are_named_and_hide_no_other(opened):
    found = opened(phhs(RAZZ, "variant = FR", "variant = 'NT'", RAZZ.replace("p1 pb", "p9 pb"), BADUGI))
    assert [asked.note for asked in found.questions] == ["hand 1"] * 3 + ["hand 5"] * 5
    broken, impossible, other = said(found)
    assert broken.startswith('hands.phhs: line 15: hand "2": not a readable') and "at line 16," in broken
    assert 'hand "4": action 4, "p9 pb"' in impossible
    assert 'hand "3": passed over: this hand is no-limit hold\'em' in other


def test_tables_and_lists_inside_a_hand_do_not_split_it(opened):
    extra = "_rows = [\n[1]\n]\n"
    assert len(opened(f"{RAZZ}{extra}[_site]\nname = 'x'").entries) == 3
    found = opened(phhs(f"{RAZZ}{extra}[1._site]\nname = 'x'", BADUGI))
    assert (len(found.entries), found.problems) == (8, [])


def test_many_hands_that_give_nothing_are_summed_up(opened):
    found = opened(phhs(*["variant = 'NT'"] * 300, *["variant = 'PO'"] * 7, RAZZ, *["variant = 'FR'"] * 50))
    assert len(found.entries) == 3 and len(found.problems) == 22
    assert said(found)[-2] == "30 more hands could not be read"
    assert "307 hands: 300 of no-limit hold'em (NT) and 7 of pot-limit Omaha (PO)" in said(found)[-1]


def test_repeats_and_card_backs_do_not_crowd_out_the_showdowns(opened):
    rng = Random(1)
    hands = [triple_draw(rng) for _ in range(100)]
    found = opened(phhs(*hands, hands[0]))
    assert Counter(asked.ask for asked in found.questions) == {"showdown": 100, "first-to-act": 25}
    # Fifteen pairs of seats after each of three draws, and one first round, make 46 different questions.
    assert said(found) == ["passed over 359 exact repeats and 21 questions with only card backs"]
    assert isinstance(found.problems[0], PassedOver)


def test_showdowns_have_the_first_claim_on_the_room_that_is_left(opened, monkeypatch):
    monkeypatch.setattr(harvest, "MAX_QUESTIONS", 12)
    rng, have = Random(1), opened(LINE * 2, "set.jsonl").entries
    found = opened(phhs(RAZZ, *(triple_draw(rng) for _ in range(10))), have=have)
    assert [asked.ask for asked in found.questions] == ["showdown"] * 10
    assert said(found)[0] == "1 showdown and 5 other questions did not fit in the limit of 12 questions"


def test_a_sets_own_lines_are_never_dropped(tmp_path):
    (tmp_path / "a.phh").write_text(RAZZ)
    (tmp_path / "b.jsonl").write_text(LINE * 3)
    found = finish(read_set(sorted(tmp_path.iterdir())))
    assert [asked.ask for asked in found.questions] == ["first-to-act", "showdown", *["bring-in"] * 3]


@pytest.mark.parametrize("name", ["hand.txt", "hand.jsonl", "hand.phh", "HAND.PHHS", "hand"])
def test_a_file_is_read_for_what_it_holds_whatever_its_name(opened, name):
    for content, count in ((RAZZ, 3), (phhs(RAZZ, BADUGI), 8), (LINE, 1), (RAZZ.replace("\n", "\r"), 3)):
        found = opened(content, name)
        assert (len(found.entries), found.problems) == (count, [])


def zipped():
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.write(EXAMPLES, "set.jsonl")
    return data.getvalue()


def database():
    with closing(sqlite3.connect(":memory:")) as db:
        db.execute("CREATE TABLE answers AS SELECT ?", ["\n" + LINE * 20])
        return db.serialize()


OTHER_FILES = {
    "site": lambda: "PokerStars Hand #1: Razz Limit\nSeat 1: Al (1500 in chips)\nDealt to Al [2c 3d Ks]\n" * 9_000,
    "csv": lambda: "name,game,won\n" + "Al,razz,20\n" * 50,
    "pdf": lambda: b"%PDF-1.4\n1 0 obj\n<< /Type /Catalog >>\nstream\n" + Random(1).randbytes(9_000),
    "image": (ROOT / "assets" / "icon.png").read_bytes,
    "zip": zipped,
    "database": database,
    "prose": lambda: "Ask who has the seats.\nThe game is Razz.\n",
    "indented": lambda: json.dumps(lines(EXAMPLES), indent=2),
    "list": lambda: "[\n" + ",\n".join([LINE.strip()] * 5) + "\n]",
    "one-line list": lambda: json.dumps(lines(EXAMPLES)),
    "other lines": lambda: '{"game": "NLH", "seats": 6}\n' * 50,
}


@pytest.mark.parametrize("name", ["file.jsonl", "file.phh"])
@pytest.mark.parametrize("kind", OTHER_FILES)
def test_a_file_of_another_kind_gets_one_message_that_says_what_is_read(opened, kind, name):
    found = opened(OTHER_FILES[kind](), name)
    (message,) = said(found)
    assert not found.entries and ".jsonl" in message and ".phhs" in message


def test_a_set_still_names_each_of_its_bad_lines(opened):
    found = opened("My set\n" + LINE.replace("razz", "rizz") * 12 + LINE, "set.jsonl")
    assert [problem.line for problem in found.problems] == list(range(1, 14)) and len(found.entries) == 1
