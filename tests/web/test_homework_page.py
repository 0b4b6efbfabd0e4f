"""The homework page in a real Chromium at phone size. PHONE_PICTURES names a folder for a picture of each state."""

import os
import re
from random import Random

import pytest

from tests.support import dealer, one_of_each_kind, question
from tests.web.test_room import ACE_TRAP
from trainer.formats.ballots import TYPED, UNLISTED, write_ballot
from trainer.formats.results import read_results, set_homework
from trainer.quiz.kinds import parts_of, right_answer
from trainer.quiz.model.search import finish
from trainer.web.homework import homework_page

EIGHT = dealer("razzdeucey", "showdown", 8).deal().question
TIE = question(
    "razz", "showdown", "Ac 2d 3h 4s 6c Kc Kd", "Ad 2h 3s 4c 6d Qc Qd", "Ah 2s 3c 4d 7h Jc Jd", "As 2c 3d 4h 9s Tc Td"
)
BADUGI = question("razzdugi", "pick", "Ac 2d 3h 4s 5s Kc Kd", half="badugi")
LOW = question("razz", "pick", "Ac 2d 3h 4s 5s 9c Kd", half="low")
NASTY = "<img src=x> & “Sam”"


@pytest.fixture
def opened(handset, tmp_path):
    """Opens homework on these questions, with no connection."""

    def open_page(*questions, scripts=False):
        work = finish(set_homework("Week <1>", questions))
        path = tmp_path / "page.html"
        path.write_text(finish(homework_page(work)), encoding="utf-8")
        return work, handset(path.as_uri(), java_script_enabled=scripts, offline=True)

    return open_page


def tick(page, number, ballot):
    section = page.locator(f"#q{number}")
    for group, reply in zip("ab", ballot.split("|"), strict=False):
        is_one_option = section.locator(f".{group}[value='{reply}']").count()
        for value in [reply] if is_one_option else filter(None, reply.split(".")):
            section.locator(f".{group}[value='{value}'] + label").tap()
    return section


def answer(page, number, ballot):
    section = tick(page, number, ballot)
    section.locator(".check").tap()
    return " ".join(section.locator(".verdict").inner_text().split())


def selected_line(page):
    page.locator(".line:visible").click()
    return page.evaluate("getSelection().toString()").strip()


def score(page):
    """The score is a style sheet's counter, which only the laid-out page knows."""
    shot = page.context.new_cdp_session(page).send("DOMSnapshot.captureSnapshot", {"computedStyles": []})
    texts = [shot["strings"][index] for index in shot["documents"][0]["layout"]["text"] if index >= 0]
    return int(re.search(r"You got (\d+) of", "".join(texts))[1])


def read_back(work, line):
    (result,) = read_results(f"[20:15] Sam: {line} 😅", {work.id: work})
    return result


def look(page, name):
    """Nothing may be wider than the phone, and no part of a card missing."""
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    shapes = "[...document.querySelectorAll('use')].map(use => use.href.baseVal.slice(1))"
    assert page.evaluate(f"{shapes}.filter(id => !document.getElementById(id))") == []
    if folder := os.environ.get("PHONE_PICTURES"):
        page.screenshot(path=f"{folder}/{name}.png", full_page=True)


def test_with_no_scripts_it_marks_scores_and_gives_a_line_that_one_tap_selects(opened):
    work, page = opened(ACE_TRAP, TIE, EIGHT, ACE_TRAP)
    assert "not saved" in page.inner_text("main") and "scoops" not in page.inner_text("main")
    told = answer(page, 1, "1|0")
    assert told.startswith("Not quite. Seat 2 scoops") and "✓ Low: right" in told
    assert "The ace trap" in told and "<b>Mind</b> the ace" in told
    assert answer(page, 2, "0.1").startswith("Right.")
    answer(page, 3, "0.1.2.3.4|0.1.2.3.4")
    tick(page, 4, "1|1")
    assert score(page) == 1 and page.inner_text(".left").split()[-2:] == ["questions:", "4"]
    assert not page.locator("#line").is_visible()
    answer(page, 4, "")
    assert score(page) == 2 and not page.locator(".left").is_visible()
    line = selected_line(page)
    assert line == f"Lowball: my result [{work.id}=3231133]"
    result = read_back(work, line)
    assert (result.name, result.ballots) == ("Sam", ["1|0", "0.1", f"{UNLISTED}|{UNLISTED}", "1|1"])
    look(page, "homework")


def test_every_kind_of_question_takes_its_right_answer_with_no_scripts(opened):
    work, page = opened(*one_of_each_kind())
    for number, asked in enumerate(work.questions, 1):
        told = answer(page, number, write_ballot(asked, right_answer(asked)))
        assert told.startswith("Right.") and "✗" not in told
    assert score(page) == len(work.questions)
    look(page, "homework-kinds")


def test_an_answer_cannot_be_checked_until_it_is_whole(opened):
    _, page = opened(ACE_TRAP, LOW, BADUGI, dealer("razzdugi", "outs").deal().question)
    for number, short, words, rest in (
        (1, "1", "Choose an answer for “Badugi”.", "|1"),
        (2, "0.1.2.3", "Choose 5 cards.", "4"),
        (2, "5", "Choose 5 cards.", "0"),
        (3, "0.1.2.3.4", "Choose up to 4 cards.", "4"),
        (4, "0.none", "“None of them” cannot go with another choice.", "0"),
    ):
        section = tick(page, number, short)
        assert section.locator(".lacking:visible").all_inner_texts() == [words]
        page.keyboard.press("Enter")
        assert not section.locator(".done").is_visible() and not section.locator(".verdict").is_visible()
        assert tick(page, number, rest).locator(".check").is_visible()


def test_keys_can_answer_and_neither_keys_nor_taps_change_a_checked_answer(opened):
    _, page = opened(TIE, TIE)
    for key in ("Tab", "Space", *["Tab"] * 4, "Space"):
        page.keyboard.press(key)
    assert page.inner_text("#q1 .verdict").startswith("Not quite")
    page.locator("#q1 .a1 + label").tap(force=True)
    for key in ("Shift+Tab", "Space") * 3:
        page.keyboard.press(key)
    assert page.locator("#q1 input:checked").evaluate_all("all => all.map(each => each.id)") == ["q1a0", "done1"]


def test_an_unforeseen_answer_is_named_and_told_why_it_loses(opened):
    _, page = opened(TIE, BADUGI, LOW)
    told = answer(page, 1, "0.3")
    assert "You said: Seat 1 Seat 4" in told and "beat seat 4" in told and "Seat 2 ties for the low" in told
    assert "seat 3" not in told.lower()
    told = answer(page, 2, "1.2.4.5")
    assert "You said: 2♦ 3♥ 5♠ K♣" in told and "the four is lower than the king" in told and "No other" not in told
    assert "the five is lower than the king" in answer(page, 3, "1.2.3.5.6")
    look(page, "homework-unforeseen")


def test_any_wrong_answer_to_any_kind_gets_one_mark_and_a_reason(opened):
    work, page = opened(*one_of_each_kind(), scripts=True)
    tick_at_random = """(section, places) => {
        const inputs = [...section.querySelectorAll('.asked input')];
        inputs.forEach(input => input.checked = false);
        places.forEach(place => inputs[place % inputs.length].checked = true);
        const done = section.querySelector('.done');
        done.checked = false;
        done.checked = done.checkVisibility();
        return [...section.querySelectorAll('.verdict > div')].filter(() => done.checked).map(part => part.innerText);
    }"""
    rng = Random(1)
    for asked, section in zip(work.questions, page.locator(".exercise").all(), strict=True):
        places = ([rng.randrange(840) for _ in range(rng.randint(1, 5))] for _ in range(10))
        wrong = [told for each in places for told in section.evaluate(tick_at_random, each) if "✓" not in told[:1]]
        assert wrong, asked.ask
        for told in wrong:
            assert re.fullmatch(r"✗ [^\n]+\n+You said: [^\n]+\n+[A-Z0-9].+", told, re.S), told
            assert told.count("You said") == 1


@pytest.mark.parametrize("ask", ["to-call", "raise-to", "side-pot", "payout"])
def test_amounts_are_choices_in_an_order_that_is_no_hint(ask):
    deals = dealer("razzdugi", ask)
    questions = [deals.deal().question for _ in range(40)]
    html = finish(homework_page(finish(set_homework("Sums", questions))))
    places = []
    for number, asked in enumerate(questions, 1):
        offered = re.findall(rf'name="q{number}a" class="[^"]+" value="([^"]+)"', html)
        assert parts_of(asked)[0].kind in TYPED and len(set(offered)) == len(offered) >= 3
        places.append(offered.index(write_ballot(asked, right_answer(asked))))
    assert max(map(places.count, places)) < 20


def test_a_name_goes_into_the_line_and_the_button_copies_it(opened):
    work, page = opened(ACE_TRAP, TIE, scripts=True)
    page.get_by_label("Your name").fill(NASTY)
    answer(page, 1, "1|1")
    answer(page, 2, "2.3")
    page.get_by_role("button", name="Copy").tap()
    page.get_by_label("Your name").evaluate("field => field.after(document.createElement('textarea'))")
    page.locator("textarea").press("Control+v")
    line = page.locator("textarea").input_value()
    result = read_back(work, line)
    assert "got 1 of 2" in line and (result.name, result.ballots) == (NASTY, ["1|1", UNLISTED])


def test_two_tabs_keep_both_answers_and_coming_back_opens_at_the_next_question(opened):
    work, page = opened(ACE_TRAP, EIGHT, TIE, EIGHT, scripts=True)
    other = page.context.new_page()
    other.goto(page.url)
    answer(page, 1, "1|0")
    answer(other, 2, "0.1.2|0.1.2")
    page.locator("#q2 .verdict").wait_for()
    other.close()
    page.reload()
    assert 0 <= page.locator("#q3").bounding_box()["y"] < 100
    answer(page, 3, "0.1")
    answer(page, 4, "0.1.2|0.1.2")
    assert read_back(work, selected_line(page)).ballots[:3] == ["1|0", f"{UNLISTED}|{UNLISTED}", "0.1"]


def test_a_second_person_takes_a_new_sheet_and_the_first_one_is_kept(opened):
    work, page = opened(ACE_TRAP, scripts=True)
    for name, ballot in (("Sam", "1|0"), ("Kim", "1|1")):
        page.get_by_role("button", name="New sheet").tap()
        answer(page, 1, ballot)
        page.get_by_label("Your name").fill(name)
    page.reload()
    assert "Kim got 1 of 1" in selected_line(page)
    page.get_by_label("Whose answers").select_option(label="Sheet 1: Sam")
    result = read_back(work, selected_line(page))
    assert (result.name, result.ballots) == ("Sam", ["1|0"])
    look(page, "homework-sheets")


def test_where_nothing_can_be_saved_the_page_says_so_and_still_marks(opened):
    _, page = opened(ACE_TRAP, scripts=True)
    assert "not saved" not in page.inner_text("main")
    page.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw new Error('refused') } })")
    page.reload()
    assert answer(page, 1, "1|1").startswith("Right.") and "not saved" in page.inner_text("main")
