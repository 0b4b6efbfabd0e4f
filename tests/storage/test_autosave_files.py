"""The autosave of the open set, without a window."""

import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from tests.support import ROOT, question
from trainer.engine.errors import Refused
from trainer.formats.sets import Entry, read_line
from trainer.storage.autosave import Autosave, UnsavedSet, count_left

ASKED = [question("razz", "bring-in", card, "Ad") for card in ("Ks", "Qs", "Js")]
FRIDAY = UnsavedSet([Entry(each) for each in ASKED], [], "Friday", None, None)


def leave(home, *states):
    autosave = Autosave(home)
    for unsaved in states:
        autosave.write(unsaved)
    autosave.release()


def reopened(home):
    autosave = Autosave(home)
    unsaved = autosave.take_over()
    autosave.release()
    return unsaved


def questions(unsaved):
    return [entry.question for entry in unsaved.entries]


@pytest.mark.parametrize(("file", "stamp"), [(None, None), (Path("friday.jsonl").absolute(), (1_700_000_000, 321))])
def test_a_set_comes_back_with_its_unknown_keys_unread_lines_and_file(home, file, stamp):
    own = read_line('{"game": "razz", "ask": "bring-in", "seats": ["Ks", "Ad"], "note": "é", "author": "Zoë"}')
    leave(home, UnsavedSet([own], ["broken"], "Friday", file, stamp))
    (entry,), *rest = reopened(home)
    assert (entry.question, entry.write()["author"]) == (replace(ASKED[0], note="é"), "Zoë")
    assert rest == [["broken"], "Friday", file, stamp]


def test_the_autosave_has_the_questions_as_they_last_were(home):
    first, _, last = FRIDAY.entries
    leave(home, FRIDAY, FRIDAY._replace(entries=[last, last, first]))
    assert count_left(home) == 1 and questions(reopened(home)) == [ASKED[2], ASKED[2], ASKED[0]]


@pytest.mark.parametrize(("line", "kept"), [(0, ASKED), (2, ASKED[::2])])
def test_a_damaged_line_is_kept_as_it_is_and_costs_no_other(home, line, kept):
    leave(home, FRIDAY)
    (path,) = home.glob("autosave/*.jsonl")
    lines = path.read_text().split("\n")
    lines[line] = lines[line][:20]
    path.write_text("\n".join(lines))
    assert (questions(reopened(home)), reopened(home).unread) == (kept, [lines[line]])


def test_an_autosave_is_free_once_its_process_is_killed_and_not_before(home):
    script = """import sys, pathlib
from trainer.storage.autosave import Autosave, UnsavedSet
autosave = Autosave(pathlib.Path(sys.argv[1]))
autosave.write(UnsavedSet([], [], "Theirs", None, None))
print(flush=True)
input()"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script, home], cwd=ROOT, **pipes) as other:
        other.stdout.readline()
        assert reopened(home) is None
        other.kill()
    assert reopened(home).title == "Theirs"


def test_an_autosave_that_cannot_be_written_is_refused_until_it_can(home):
    home.mkdir()
    (home / "autosave").write_text("in the way")
    with pytest.raises(Refused, match="could not be saved"):
        leave(home, FRIDAY)
    (home / "autosave").unlink()
    leave(home, FRIDAY)
    assert questions(reopened(home)) == ASKED
