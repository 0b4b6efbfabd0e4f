"""Drafts on the disk, without a window."""

import json
import os
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from tests.support import question
from trainer.engine.errors import Refused
from trainer.formats.sets import Entry, read_line
from trainer.quiz.model.search import finish
from trainer.storage.drafted import Encoder, EveningDraft, SetDraft, describe, read_evening_draft, read_set_draft
from trainer.storage.drafts import DraftFolder, claim_abandoned
from trainer.study.group.evening import Evening
from trainer.study.group.slide import Stage

ASKED = [question("razz", "bring-in", card, "Ad") for card in ("Ks", "Qs", "Js")]
ENTRIES = [Entry(each) for each in ASKED]


@pytest.fixture
def drafts(tmp_path):
    return tmp_path / "home" / "drafts"


@pytest.fixture
def folder(drafts):
    yield (folder := DraftFolder.new(drafts))
    folder.release()


def set_lines(entries=ENTRIES):
    return finish(Encoder().set(SetDraft(entries, [], "Friday", None, None)))


def left_behind(drafts, **written_at):
    folder = DraftFolder.new(drafts)
    for part, time in written_at.items():
        folder.write(part, [part.encode()])
        os.utime(folder.file(part), (time, time))
    folder.release()
    return folder


@pytest.mark.parametrize(("file", "stamp"), [(None, None), (Path("friday.jsonl").absolute(), (1_700_000_000, 321))])
def test_a_set_comes_back_with_its_unknown_keys_unread_lines_and_file(folder, file, stamp):
    own = read_line('{"game": "razz", "ask": "bring-in", "seats": ["Ks", "Ad"], "note": "é", "author": "Zoë"}')
    folder.write("set", finish(Encoder().set(SetDraft([own, ENTRIES[1]], ["broken"], "Friday", file, stamp))))
    entries, *rest = finish(read_set_draft(folder))
    assert [entry.question for entry in entries] == [replace(ASKED[0], note="é"), ASKED[1]]
    assert entries[0].write()["author"] == "Zoë" and rest == [["broken"], "Friday", file, stamp]
    assert describe(folder, "set") == "the unsaved set “Friday” (2 questions)"


def test_each_draft_of_a_set_has_the_questions_as_they_then_are(folder):
    encoder = Encoder()
    for order in ([0, 1], [1, 2, 0], [2, 2], []):
        folder.write("set", finish(encoder.set(SetDraft([ENTRIES[each] for each in order], [], "", None, None))))
        assert [entry.question for entry in finish(read_set_draft(folder)).entries] == [ASKED[each] for each in order]


@pytest.mark.parametrize("flag", [True, False])
def test_an_evening_comes_back_with_its_teams_scores_counts_twins_place_and_code(folder, flag):
    evening = Evening(ASKED, ["Reds", "Blues"], Random(1), counts_hands=flag)
    evening.index, evening.points, evening.code = 2, [1, 0, 1], "ABC"
    first, _, last = evening.slides
    first.stage, first.revealed, first.swapped = Stage.REVEAL, 1, True
    first.counts[Stage.COUNT].update({0: 3, 1: 5})
    first.counts[Stage.RECOUNT].update({0: 8})
    last.twin = True
    folder.write("evening", finish(Encoder().evening(EveningDraft(evening, 45, "Friday", None, flag))))
    back, *rest = finish(read_evening_draft(folder, Random(2)))
    assert rest == [45, "Friday", None, flag] and (back.counts_hands, back.seed) == (flag, evening.seed)
    assert (back.scores(), back.index, back.code) == ([("Reds", 1), ("Blues", 2)], 2, "ABC")
    uncounted = {Stage.COUNT: {}, Stage.RECOUNT: {}}
    assert [(s.question, s.stage, s.revealed, s.swapped, s.twin, s.counts) for s in back.slides] == [
        (ASKED[0], Stage.REVEAL, 1, True, False, {Stage.COUNT: {0: 3, 1: 5}, Stage.RECOUNT: {0: 8}}),
        (ASKED[1], Stage.SHOW, 0, False, False, uncounted),
        (ASKED[2], Stage.SHOW, 0, False, True, uncounted),
    ]
    assert describe(folder, "evening").startswith("the evening on “Friday” (question 3 of 3")


def with_head(lines, **changes):
    return [json.dumps(json.loads(lines[0]) | changes).encode() + b"\n", *lines[1:]]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda lines: [], "damaged"),
        (lambda lines: lines[:-1], "damaged"),
        (lambda lines: [*lines, lines[-1]], "damaged"),
        (lambda lines: [*lines[:-1], lines[-1][:20]], "damaged"),
        (lambda lines: [b"[]\n", *lines[1:]], "damaged"),
        (lambda lines: [b"[" * 100_000], "damaged"),
        (lambda lines: with_head(lines, version=json.loads(lines[0])["version"] + 1), "newer version"),
    ],
)
def test_a_draft_that_cannot_be_read_is_refused_with_the_cause_and_kept(folder, spoil, cause):
    folder.write("set", spoil(set_lines()))
    with pytest.raises(Refused, match=cause):
        finish(read_set_draft(folder))
    assert folder.parts == ["set"]


def test_only_abandoned_drafts_are_offered_the_newest_first_and_to_one_copy(drafts, folder):
    assert claim_abandoned(drafts) == ([], []) and not drafts.exists()
    folder.write("set", set_lines())
    middle, newest = left_behind(drafts, set=2_000), left_behind(drafts, set=500, evening=3_000)
    oldest = left_behind(drafts, evening=1_000)
    (drafts / "empty").mkdir()
    (drafts / ".DS_Store").touch()
    found, faults = claim_abandoned(drafts)
    assert ([each.path for each in found], faults) == ([newest.path, middle.path, oldest.path], [])
    assert claim_abandoned(drafts) == ([], []) and not (drafts / "empty").exists()
    with pytest.raises(Refused, match="another copy"):
        oldest.write("evening", [b"overwritten"])
    assert oldest.read("evening") == [b"evening"]


def test_a_draft_that_cannot_be_opened_is_named_and_hides_no_other(drafts):
    sound, shut = left_behind(drafts, set=1), left_behind(drafts, set=2)
    (shut.path / "lock").unlink()
    (shut.path / "lock").mkdir()
    found, (fault,) = claim_abandoned(drafts)
    assert [each.path for each in found] == [sound.path] and f"{shut.path} cannot be opened" in fault


def test_taking_or_discarding_one_draft_leaves_the_other_and_the_last_takes_its_folder_with_it(drafts, folder):
    old = left_behind(drafts, set=1, evening=1)
    folder.take("set", old)
    assert (folder.parts, old.parts, folder.read("set")) == (["set"], ["evening"], [b"set"])
    folder.take("evening", old)
    folder.remove("set")
    assert folder.parts == ["evening"] and list(drafts.iterdir()) == [folder.path]
    folder.remove("set", "evening")
    assert not drafts.exists()


def test_a_draft_that_cannot_be_written_is_refused_until_it_can(drafts, folder):
    drafts.parent.mkdir()
    drafts.write_text("in the way")
    with pytest.raises(Refused, match="could not be made"):
        folder.write("set", [b"work"])
    drafts.unlink()
    folder.write("set", [b"work"])
    assert folder.read("set") == [b"work"]
