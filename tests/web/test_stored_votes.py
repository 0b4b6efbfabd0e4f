"""A phone is told that its vote is in only once the vote is on the disk."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from random import Random

from tests.storage.teaching import teaching
from tests.support import ROOT, finish_background_work
from tests.web.hosting import Phone
from tests.web.test_room import ACE_TRAP, CAUGHT, RIGHT
from trainer.storage.evenings import last_evening
from trainer.storage.progress import sqlite_files

LEADER = """import pathlib, random, sys
from tests.web.hosting import Hosted
from tests.web.test_room import ACE_TRAP
from trainer.storage.progress import database
from trainer.study.group.evening import Evening
from trainer.web import room
room.USUAL_PORT = 0
database.PAINT_SECONDS = 600  # No commit happens unless a vote waits for it.
print(Hosted(Evening([ACE_TRAP], [], random.Random(1)), database.Database(pathlib.Path(sys.argv[1]))).link, flush=True)
input()"""


def test_a_vote_that_was_acknowledged_outlasts_a_kill(home):
    path = home / "progress.db"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", LEADER, path], cwd=ROOT, **pipes) as leader:
        try:
            link = leader.stdout.readline().strip()
            statuses = [Phone(link, name).vote(ballot) for name, ballot in (("Sam", CAUGHT), ("Kim", RIGHT))]
        finally:
            leader.kill()
    shutil.rmtree(home / "pending")  # A power cut could take these too.
    with teaching(path) as store:
        assert statuses == [200, 200]
        assert last_evening(store.database, Random(1)).slide.first_ballots == {"Sam": CAUGHT, "Kim": RIGHT}


def test_a_vote_that_cannot_be_stored_is_not_said_to_be_in_until_it_is(host, monkeypatch):
    monkeypatch.setattr(sqlite_files, "WAIT_SECONDS", 0.01)
    room = host(ACE_TRAP)
    sam = Phone(room.link, "Sam")
    finish_background_work(room.database)
    with closing(sqlite3.connect(room.database.path)) as holder:
        holder.execute("BEGIN IMMEDIATE")
        status, words = sam.post("vote", vote=sam.look()["view"], ballot=CAUGHT)
        assert status == 503 and "not been able to save your vote" in words
        assert "Your vote is in" not in sam.look()["html"]
    assert sam.vote(CAUGHT) == 200 and "Your vote is in" in sam.look()["html"]


def test_somebody_erased_in_another_copy_is_put_out_of_the_room(host):
    room = host(ACE_TRAP)
    sam = Phone(room.link, "Sam")
    with teaching(room.database.path) as other:
        other.erase("Sam")
        assert sam.vote(CAUGHT) != 200 and sam.look()["view"] == "join"
        assert other.register().names == []
