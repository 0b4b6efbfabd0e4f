"""The room's rules, over real HTTP on loopback."""

import re
import socket
from dataclasses import replace
from random import Random

import pytest

from tests.support import one_of_each_kind, question, tempted, trap
from tests.web.hosting import Phone
from trainer.formats.ballots import read_ballot, suits_a_phone, write_ballot
from trainer.quiz.kinds import parts_of, right_answer
from trainer.quiz.pitfalls import PITFALLS
from trainer.storage.evenings import last_evening
from trainer.study.group import people
from trainer.study.group.slide import Stage
from trainer.web import limits

ACE_TRAP = replace(
    question("razzdeucey", "showdown", "Ac 2d 3h 4s 2c 3c 4c", "Ks Qh Jd Tc 9s 8d 8c"), note="<b>Mind</b> the ace"
)
RIGHT, CAUGHT = "1|1", "1|0"


def test_nothing_of_the_answer_reaches_a_phone_until_the_wall_has_shown_all_of_it(host):
    room = host(ACE_TRAP)
    sam = Phone(room.link, "Sam")
    assert sam.vote(CAUGHT) == 200
    for _ in range(5):  # To the first half's reveal.
        assert not re.search(
            "Mind|Q-10-9-8|ace trap|2 wins|scoops|Not quite", sam.look()["html"] + sam.ask("")[1].split("</style>")[1]
        )
        room.do(room.evening.forward)
    assert all(words in sam.look()["html"] for words in ("Not quite", "The ace trap", "&lt;b&gt;Mind&lt;/b&gt;"))


def test_each_phone_gets_its_own_explanation_and_the_scores_keep_themselves(host):
    room = host(ACE_TRAP, teams=["Hearts"])
    sam, kim, lee = (Phone(room.link, *who) for who in (("Sam", "hearts"), ("Kim", "Spades"), ("Lee",)))
    assert [phone.vote(ballot) for phone, ballot in ((sam, CAUGHT), (kim, CAUGHT), (lee, RIGHT))] == [200] * 3
    room.do(*[room.evening.forward] * 2)
    assert sam.vote(RIGHT) == 409
    room.do(room.evening.forward)
    assert sam.vote(RIGHT) == 200 and room.evening.scores() == [("Hearts", 0), ("Spades", 0)]
    room.do(*[room.evening.forward] * 2)
    assert room.evening.scores() == [("Hearts", 1), ("Spades", 0)]
    assert ["The ace trap" in phone.look()["html"] for phone in (sam, kim, lee)] == [True, True, False]
    assert "Your first is explained below" in sam.look()["html"] and "Kim" not in sam.look()["html"]


def test_hands_and_phones_are_counted_together(host):
    room = host(ACE_TRAP)
    Phone(room.link, "Sam").vote(CAUGHT)
    Phone(room.link, "Kim").vote("0.1|0")
    room.do(room.evening.forward, lambda: room.evening.count(3, 4))
    split = {(v.part.id, v.words): n for v, n in room.evening.slide.split(Stage.COUNT, True).items() if n}
    assert split == {("low", "Seat 2"): 1, ("low", "A tie"): 1, ("badugi", "Seat 1"): 6}
    room.evening.reveal()
    assert (PITFALLS["ace-trap"], 6) in room.evening.caught()


def test_a_vote_never_lands_on_another_question_nor_after_the_answer_was_seen(host):
    room = host(ACE_TRAP, ACE_TRAP)
    sam = Phone(room.link, "Sam")
    first = sam.look()["view"]
    room.do(room.evening.reveal, *[room.evening.back] * 3)
    assert room.evening.slide.stage is Stage.SHOW and sam.post("vote", vote=first, ballot=RIGHT)[0] == 409
    room.do(room.evening.reveal, *[room.evening.forward] * 2)
    assert sam.post("vote", vote=first, ballot=RIGHT)[0] == 409 and not room.evening.slide.first_ballots


def test_the_coach_tells_a_phone_its_habit_at_the_end_and_a_flawless_one_none(host):
    questions = [trap("razzdeucey", "showdown", 2, "ace-trap", seed=seed) for seed in range(8)]
    room = host(*questions)
    sam, kim = Phone(room.link, "Sam"), Phone(room.link, "Kim")
    for asked in questions:
        sam.vote(write_ballot(asked, tempted(asked, PITFALLS["ace-trap"])))
        kim.vote(write_ballot(asked, right_answer(asked)))
        room.do(room.evening.reveal, *[room.evening.forward] * 2)
    assert "<h2>In Razzdeucey, the ace is high in the badugi.</h2>" in sam.look()["html"]
    assert "8 of 8" in kim.look()["html"] and "habit" not in kim.look()["html"]


@pytest.fixture
def stopped_clock(monkeypatch):
    """However slow the machine, no allowance comes back."""
    monkeypatch.setattr(limits, "monotonic", lambda: 0)


def test_a_guess_with_a_dot_in_it_is_counted_and_a_browsers_icon_is_not(host, stopped_clock):
    front = host(ACE_TRAP).link.rpartition("/")[0]
    assert {Phone(f"{front}/favicon.ico").status for _ in range(11)} == {403}
    assert [Phone(f"{front}/AAA.AA{n}").status for n in "0123456789X"] == [403] * 10 + [429]


def test_joining_needs_the_secret_and_guessing_it_is_cut_short(host, stopped_clock):
    room = host(ACE_TRAP)
    front, sam = room.link.rpartition("/")[0], Phone(room.link, "Sam")
    assert Phone(room.link.lower()).status == 200
    assert [Phone(f"{front}/AAAAA{n}").status for n in "0123456789X"] == [403] * 10 + [429]
    assert Phone(room.link).status == 429 and sam.vote(RIGHT) == 200
    assert room.evening.door.secret not in Phone(front).ask("/")[1]


def test_nobody_votes_as_another_until_the_leader_frees_the_name(host):
    room = host(ACE_TRAP)
    sam, other = Phone(room.link, "Sam"), Phone(room.link, " sAm\u202e ")
    assert sam.vote(RIGHT) == 200 and other.status == 409 and "somebody here has that name" in other.words.lower()
    assert other.post("vote", vote=sam.look()["view"], ballot=CAUGHT, name="Sam")[0] == 403
    assert sam.post("join", name="Kim")[0] == 200 and [each.name for each in room.evening.door.people] == ["Sam"]
    room.do(lambda: setattr(room.evening.door.people[0], "phone", ""))
    assert other.post("join", name="sam")[0] == 200 and sam.look()["view"] == "join"
    assert room.evening.slide.first_ballots == {"Sam": RIGHT}


def test_a_removed_person_loses_their_votes_and_a_closed_door_keeps_them_out(host):
    room = host(ACE_TRAP)
    (sam := Phone(room.link, "Sam")).vote(RIGHT)
    room.do(lambda: room.evening.remove("Sam"), lambda: setattr(room.evening.door, "is_open", False))
    assert not room.evening.slide.first_ballots and sam.look()["view"] == "join"
    assert sam.post("join", name="Sam") == (409, "The leader has closed the room to new people.")


def test_each_limit_refuses_with_its_reason(host, monkeypatch, stopped_clock):
    monkeypatch.setattr(people, "MAX_PEOPLE", 2)
    room = host(ACE_TRAP, teams="ABCDEFGHI")
    assert "24 characters" in Phone(room.link, "x" * 25).words and "9 teams" in Phone(room.link, "Sam", "J").words
    sam, _, late = (Phone(room.link, name) for name in ("Sam", "Kim", "Lee"))
    assert "full" in late.words and sam.post("vote", ballot="1" * 3_000)[0] == 413
    statuses = [sam.ask("/now")[0] for _ in range(90)]
    assert statuses[:30] == [200] * 30 and 429 in statuses


@pytest.mark.parametrize("body", [b"", b"[]", b"\xff", b'{"vote": 1}', b"[" * 1_900, b'{"vote": "\\ud800"}'])
def test_a_request_that_makes_no_sense_is_refused_and_changes_nothing(host, body):
    room = host(ACE_TRAP)
    sam = Phone(room.link, "Sam")
    assert sam.ask("/vote", body)[0] == 409
    assert {sam.vote(ballot) for ballot in ("", "1", "2|2", "1.1|0", "none|1", "-1|0", "١|0", "1|1|1")} == {409}
    assert sam.ask("/join", b'{"name": "Kim"}', "text/plain")[0] == 409 and not room.evening.slide.first_ballots


def test_it_listens_only_on_its_own_address_and_only_while_open(host):
    room = host(ACE_TRAP)
    port = room.evening.door.port
    assert room.room._connections._listener.getsockname() == ("127.0.0.1", port)
    room.close()
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", port), 5)


def test_a_room_takes_the_usual_port_if_it_is_free_and_otherwise_another(host, monkeypatch):
    first = host(ACE_TRAP)
    usual = first.evening.door.port
    monkeypatch.setattr("trainer.web.room.USUAL_PORT", usual)
    second = host(ACE_TRAP)
    assert second.evening.door.port != usual
    assert Phone(second.link, "Sam").status == 200
    with first.restarting():
        first.evening.door.port = 0  # As in an evening that has never had a room.
    assert first.evening.door.port == usual


def test_after_a_restart_a_phone_is_itself_with_its_vote(host):
    room = host(ACE_TRAP)
    (sam := Phone(room.link, "Sam", "Hearts")).vote(CAUGHT)
    with room.restarting():
        room.evening = last_evening(room.database, Random(2))
        assert not any(cookie.value.encode() in room.database.path.read_bytes() for cookie in sam.cookies)
    assert room.link == sam.link and all(words in sam.look()["html"] for words in ("Sam", "Hearts", "Your vote is in"))


def test_every_kind_of_question_is_shown_and_each_that_suits_a_phone_can_be_answered_rightly(host):
    room = host(*(questions := one_of_each_kind()))
    for number, asked in enumerate(questions):
        phone = Phone(room.link, f"Phone {number}")
        if suits_a_phone(asked):
            assert read_ballot(asked, ballot := write_ballot(asked, right_answer(asked))) == right_answer(asked)
            assert phone.vote(ballot) == 200
        else:
            assert "answered aloud" in phone.look()["html"]
        room.do(room.evening.reveal, *[room.evening.forward] * (len(parts_of(asked)) - 1))
        assert ("Right." in phone.look()["html"]) == suits_a_phone(asked)
        room.do(room.evening.forward)
