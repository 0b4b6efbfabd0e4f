"""The page in a real Chromium at phone size. PHONE_PICTURES names a folder for a picture of each state."""

import os
import sqlite3
from contextlib import closing

import pytest

from tests.support import dealer, one_of_each_kind
from tests.web.test_room import ACE_TRAP
from trainer.formats.ballots import HELPED, UNLISTED, write_reply
from trainer.formats.results import read_results, set_homework
from trainer.quiz.kinds import parts_of, right_answer
from trainer.quiz.model.search import finish
from trainer.storage.progress import sqlite_files
from trainer.study.group.slide import Stage
from trainer.web.homework import homework_page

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
    choose(sam, "Badugi: seat 2")
    sees(sam, "Not sent yet")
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


def saved(tmp_path, questions):
    work = finish(set_homework("Week <1>", questions))
    (path := tmp_path / "page.html").write_text(finish(homework_page(work)), encoding="utf-8")
    return work, path.as_uri()


def test_homework_marks_itself_offline_and_its_line_reads_back(handset, tmp_path):
    work, address = saved(tmp_path, [ACE_TRAP, EIGHT, ACE_TRAP])
    page = handset(address, offline=True)
    first, second, third = page.locator(".exercise").all()
    look(page, "homework")
    choose(first, "Low: seat 2", "Badugi: seat 1", press="Check")
    sees(first, "The ace trap")
    sees(first, "<b>Mind</b> the ace")
    look(page, "homework-marked")
    page.reload()
    sees(first, "The ace trap")
    second.get_by_label("There is a tie").tap()
    choose(second, *(f"{half}: seat {seat}" for half in ("Low", "Badugi") for seat in (1, 2, 3, 4, 5)), press="Check")
    third.get_by_text("Show the answer").tap()
    page.get_by_label("Your name").fill(NASTY)
    line = page.get_by_label("Paste this line").input_value()
    look(page, "homework-result")
    (result,) = read_results(f"[20:15] Sam: {line} 😅", {work.id: work})
    assert "got 0 of 3" in line and (result.name, result.ballots) == (NASTY, ["1|0", f"{UNLISTED}|{UNLISTED}", HELPED])


def test_every_kind_of_question_in_homework_takes_its_right_answer(handset, tmp_path):
    work, address = saved(tmp_path, one_of_each_kind())
    page = handset(address)
    for asked, section in zip(work.questions, page.locator(".exercise").all(), strict=True):
        for tie in section.get_by_label("There is a tie").all():
            tie.tap()
        for index, part in enumerate(parts_of(asked)):
            for place, value in enumerate(write_reply(asked, part, right_answer(asked)[part.id]).split(".")):
                typed = section.locator(f"[name=p{index}]:not([type])")
                typed.nth(place).fill(value) if typed.count() else section.locator(
                    f"[name=p{index}][value='{value}']"
                ).tap()
        section.locator("h2").evaluate("heading => heading.scrollIntoView()")
        look(page, f"kind-{asked.ask}")
        section.get_by_role("button", name="Check").tap()
    sees(page, f"You got {len(work.questions)} of {len(work.questions)}.")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_with_scripts_off_every_question_shows_and_its_answer_on_a_tap(handset, tmp_path, scheme):
    page = handset(saved(tmp_path, [ACE_TRAP, EIGHT])[1], java_script_enabled=False, color_scheme=scheme)
    assert page.get_by_role("img", name="ace of clubs").first.is_visible() and not page.get_by_role("button").count()
    assert not page.get_by_text("Seat 2 scoops").is_visible()
    page.locator("summary").first.tap()
    sees(page, "Seat 2 scoops")
    if folder := os.environ.get("PHONE_PICTURES"):
        page.screenshot(path=f"{folder}/unscripted-{scheme}.png")
