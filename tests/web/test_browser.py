"""The page in a real Chromium at phone size. PHONE_PICTURES names a folder for a picture of each state."""

import os
import sqlite3
from contextlib import closing

from tests.support import dealer
from tests.web.test_room import ACE_TRAP
from trainer.storage.progress import sqlite_files
from trainer.study.group.slide import Stage

EIGHT = dealer("razzdeucey", "showdown", 8).deal().question
NASTY = "<img src=x> & “Sam”"


def look(page, name):
    """Nothing may be wider than the phone, and no part of a card missing."""
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    shapes = "[...document.querySelectorAll('use')].map(use => use.href.baseVal.slice(1))"
    assert page.evaluate(f"{shapes}.filter(id => !document.getElementById(id))") == []
    if folder := os.environ.get("PHONE_PICTURES"):
        page.screenshot(path=f"{folder}/{name}.png")


def sees(page, words):
    page.get_by_text(words).locator("visible=true").first.wait_for()


def join(handset, room, name, team="", **options):
    page = handset(room.link, **options)
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Team").fill(team)
    look(page, "joining")
    page.get_by_role("button", name="Join").dblclick()
    page.locator("header").wait_for()
    return page


def choose(page, *labels, press="Vote"):
    for label in labels:
        page.get_by_label(label, exact=True).tap()
    page.get_by_role("button", name=press).tap()


def test_a_missing_choice_is_called_by_the_label_of_its_column(host, handset):
    sam = join(handset, host(dealer("razz", "showdown", 2).deal().question), "Sam")
    choose(sam)
    sees(sam, "Winner: choose first.")


def test_a_vote_that_cannot_be_stored_says_so_and_is_sent_again_by_itself(host, handset, monkeypatch):
    monkeypatch.setattr(sqlite_files, "WAIT_SECONDS", 0.01)
    room = host(ACE_TRAP)
    sam = join(handset, room, "Sam")
    with closing(sqlite3.connect(room.database.path)) as holder:
        holder.execute("BEGIN IMMEDIATE")
        choose(sam, "Low: seat 2", "Badugi: seat 1")
        sees(sam, "has not been able to save your vote")
        look(sam, "not-stored")
    sees(sam, "Your vote is in")


def test_several_phones_vote_twice_and_each_hears_its_own_verdict(host, handset):
    room = host(ACE_TRAP, EIGHT)
    sam, kim = join(handset, room, NASTY, "Hearts"), join(handset, room, "Kim", color_scheme="dark")
    assert [each.name for each in room.evening.door.people] == [NASTY, "Kim"] and not sam.locator("img").count()
    choose(sam, "Low: seat 2")
    sees(sam, "Badugi: choose first.")
    choose(sam, "Badugi: seat 1")
    choose(kim, "Low: seat 2", "Badugi: seat 2")
    for page in (sam, kim):
        sees(page, "Your vote is in")
    look(sam, "voted")
    room.do(*[room.evening.forward] * 2)
    sees(kim, "Talk it over")
    look(kim, "talking")
    room.do(room.evening.forward)
    sees(sam, "Second vote")
    assert sam.get_by_label("Badugi: seat 1").is_checked()
    room.do(*[room.evening.forward] * 2)
    sees(sam, "The ace trap")
    sees(kim, "Right.")
    assert "ace trap" not in kim.content()
    look(sam, "reveal")
    room.do(room.evening.forward)
    sees(kim, "Question 2 of 2")
    look(kim, "eight")
    assert min(card.bounding_box()["width"] for card in kim.locator(".seat .card").all()) >= 28
    assert min(pick.bounding_box()["height"] for pick in kim.locator(".pick").all()) >= 44
    room.do(lambda: setattr(room.evening, "over", True))
    sees(sam, "right first time on 0 of 1")
    look(sam, "ending")


def test_a_phone_comes_back_as_itself_after_a_reload_a_lost_connection_and_a_restart(host, handset):
    room = host(ACE_TRAP, ACE_TRAP)
    sam = join(handset, room, "Sam")
    choose(sam, "Low: seat 2", "Badugi: seat 1")
    sees(sam, "Your vote is in")
    sam.reload()
    sees(sam, "Your vote is in")
    assert sam.get_by_label("Badugi: seat 1").is_checked()

    sam.context.set_offline(True)
    sam.get_by_label("Badugi: seat 2").tap()
    sees(sam, "Not sent yet. Trying again")
    look(sam, "offline")
    sam.context.set_offline(False)
    room.until(lambda: room.evening.slide.ballots[Stage.COUNT] == {"Sam": "1|1"})

    with room.restarting():
        sees(sam, "The room is not answering")
        room.do(room.evening.reveal, *[room.evening.forward] * 2)
    sees(sam, "Question 2 of 2")
    assert not sam.get_by_text("The room is not answering").is_visible() and len(room.evening.door.people) == 1
    room.do(lambda: room.evening.remove("Sam"))
    sees(sam, "The leader has removed you")


def test_a_vote_that_comes_too_late_is_told_so(host, handset):
    room = host(ACE_TRAP)
    sam = join(handset, room, "Sam")
    sam.route("**/vote", lambda route: route.abort())
    choose(sam, "Low: seat 2", "Badugi: seat 2")
    room.do(room.evening.reveal)
    sees(sam, "Watch the big screen")
    sam.unroute("**/vote")
    sees(sam, "That vote had closed")


def test_the_bare_address_asks_for_the_code(host, handset):
    room = host(ACE_TRAP)
    page = handset(room.link.rpartition("/")[0])
    for code, then in (("WRONG1", "That is not this room's code"), (room.evening.door.secret.lower(), "Join the room")):
        look(page, "code")
        page.get_by_label("The room's code").fill(code)
        page.get_by_role("button").tap()
        sees(page, then)
