"""The homework page in a real Chromium at phone size."""

import os

import pytest

from tests.support import dealer, one_of_each_kind
from tests.web.test_room import ACE_TRAP
from trainer.formats.ballots import HELPED, UNLISTED, write_reply
from trainer.formats.results import read_results, set_homework
from trainer.quiz.kinds import parts_of, right_answer
from trainer.quiz.model.search import finish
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


def choose(page, *labels, press="Vote"):
    for label in labels:
        page.get_by_label(label, exact=True).tap()
    page.get_by_role("button", name=press).tap()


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
    second.get_by_label("Low is tied").tap()
    second.get_by_label("Badugi is tied").tap()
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
        for tie in section.locator("[data-tie]").all():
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
