"""What a phone shows as chosen is what the room counts, or else the phone says that it is not."""

from tests.support import dealer, one_of_each_kind
from tests.web.hosting import Phone
from tests.web.test_browser import EIGHT, choose, join, sees
from tests.web.test_room import ACE_TRAP
from trainer.formats.ballots import suits_a_phone
from trainer.study.group.slide import Stage
from trainer.web import room as server


def tap(page, *labels):
    for label in labels:
        page.get_by_label(label, exact=True).tap()


def counts(room, ballot, stage=Stage.COUNT):
    room.until(lambda: room.evening.slide.ballots[stage] == {"Sam": ballot})


def test_once_a_vote_is_in_a_tap_changes_it_and_so_does_a_tap_in_the_second_vote(host, handset):
    room = host(ACE_TRAP)
    sam = join(handset, room, "Sam")
    choose(sam, "Low: seat 2", "Badugi: seat 1")
    tap(sam, "Low: seat 1")
    counts(room, "0|0")
    sees(sam, "Your vote is in")
    tap(sam, "Low: seat 1")
    sees(sam, "Low: choose first. Until then your earlier vote stands.")
    room.do(*[room.evening.forward] * 3)
    sees(sam, "Question 1: The vote closed before you had sent your choice. Your earlier vote stands.")
    sees(sam, "Second vote")
    tap(sam, "Badugi: seat 2")
    counts(room, "0|1", Stage.RECOUNT)


def test_each_half_has_a_tie_box_of_its_own(host, handset):
    room = host(EIGHT)
    sam = join(handset, room, "Sam")
    choose(sam, "Low is tied", "Low: seat 1", "Low: seat 2", "Badugi: seat 1", "Badugi: seat 3")
    counts(room, "0.1|2")
    sam.reload()
    assert [sam.get_by_label(f"{half} is tied").is_checked() for half in ("Low", "Badugi")] == [True, False]
    tap(sam, "Low is tied")
    sees(sam, "Low: choose first.")
    tap(sam, "Low: seat 4")
    counts(room, "3|2")


def test_word_of_a_late_vote_outlasts_the_next_question_and_the_next_vote(host, handset):
    room = host(ACE_TRAP, ACE_TRAP)
    sam = join(handset, room, "Sam")
    sam.route("**/vote", lambda route: route.abort())
    choose(sam, "Low: seat 2", "Badugi: seat 2")
    room.do(room.evening.reveal, *[room.evening.forward] * 2)
    sees(sam, "Question 2 of 2")
    choose(sam, "Low: seat 1", "Badugi: seat 1")
    sam.unroute("**/vote")
    sees(sam, "Your vote is in")
    room.do(room.evening.reveal)
    sees(sam, "Watch the big screen")
    assert "Question 1: That vote had closed" in sam.get_by_role("alert").inner_text()
    sam.get_by_role("button", name="OK").tap()
    assert not sam.get_by_role("alert").count()


def test_enter_sends_no_half_of_a_payout_and_an_amount_that_was_never_sent_is_told_of(host, handset):
    room = host(dealer("razzdeucey", "payout", 3).deal().question)
    sam = join(handset, room, "Sam")
    sam.locator(".amount input").first.tap()
    sam.keyboard.type("15\n20")
    assert [each.input_value() for each in sam.locator(".amount input").all()[:2]] == ["15", "20"]
    room.do(room.evening.reveal)
    sees(sam, "The vote closed before you had sent your choice.")
    assert not room.evening.slide.first_ballots


def test_on_the_smallest_phone_every_kind_of_question_starts_with_a_control_in_sight(host, handset):
    questions = [asked for asked in one_of_each_kind() if suits_a_phone(asked)]
    room = host(*questions)
    sam = join(handset, room, "Sam")
    sam.set_viewport_size({"width": 320, "height": 500})
    for index, asked in enumerate(questions):
        room.do(lambda index=index: setattr(room.evening, "index", index))
        sees(sam, f"Question {index + 1} of")
        control = sam.locator("[name=p0]").first.bounding_box()
        assert control["y"] + control["height"] <= sam.locator("footer").bounding_box()["y"], asked.ask
        assert sam.evaluate("document.documentElement.scrollWidth") <= 320, asked.ask


def test_a_phone_that_must_wait_its_turn_to_join_is_told_so_and_then_let_in(host, handset, monkeypatch):
    monkeypatch.setattr(server, "NAMES_AT_ONCE", 1)
    monkeypatch.setattr("trainer.web.limits.monotonic", lambda: 0)
    room = host(ACE_TRAP)
    Phone(room.link, "Kim")
    sam = handset(f"{room.link}/")
    sam.get_by_label("Your name").fill("Sam")
    sam.get_by_role("button", name="Join").tap()
    sees(sam, "Waiting for your turn")
    monkeypatch.setattr("trainer.web.limits.monotonic", lambda: 60)
    sees(sam, "Question 1 of 1")


def test_a_change_of_team_that_comes_too_late_is_told_so(host, handset):
    room = host(ACE_TRAP, teams=["Hearts"])
    room.do(lambda: setattr(room.room.views, "in_lobby", True))
    sam = join(handset, room, "Sam")
    sam.route("**/team", lambda route: route.abort())
    sam.get_by_label("Your team").select_option("Hearts")
    sam.get_by_role("button", name="Change team").tap()
    room.do(lambda: setattr(room.room.views, "in_lobby", False))
    sees(sam, "Question 1 of 1")
    sam.unroute("**/team")
    sees(sam, "ask the leader to move you")
