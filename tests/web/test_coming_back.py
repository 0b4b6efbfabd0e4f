"""Finding the room from an address that is nearly right, and getting one's own name back."""

import time
from random import Random

import pytest

from tests.web.hosting import Phone
from tests.web.test_room import ACE_TRAP, CAUGHT, RIGHT
from trainer.storage.evenings import last_evening
from trainer.web import presence

MINUTE = 60
DAY = 24 * 60 * MINUTE


@pytest.fixture
def later(monkeypatch):
    """Sets the room's clock to so many seconds from the start of the test."""
    start = time.time()

    def set_clock(seconds):
        monkeypatch.setattr(presence, "time", lambda: start + seconds)

    set_clock(0)
    return set_clock


def reopen(room, last_address="127.0.0.1"):
    with room.restarting():
        room.evening = last_evening(room.database, Random(2))
        room.evening.door.address = last_address


@pytest.mark.parametrize("path", ["/{}/", "/{}//", "//{}", "/{}/index.html", "/{}/vote", "/{}/a/b?c", "/{}./"])
def test_any_address_with_the_right_code_leads_into_the_room(host, path):
    room = host(ACE_TRAP)
    front, _, code = room.link.rpartition("/")
    assert Phone(front).ask(path.format(code)) == Phone(room.link).ask("")


@pytest.mark.parametrize("path", ["/WRONG1/", "/a/b/c", "/%7B%7D", "/%0A", "//", "/%2F", "/%2F/now", "/WRONG1/vote"])
def test_any_other_address_asks_for_the_code_and_does_not_give_it_away(host, path):
    front, _, code = host(ACE_TRAP).link.rpartition("/")
    _, text = Phone(front).ask(path)
    assert "The room's code" in text and code not in text


def test_a_pass_outlasts_the_weeks_between_two_meetings(host):
    (cookie,) = Phone(host(ACE_TRAP).link, "Sam").cookies
    assert not cookie.is_expired(time.time() + 31 * DAY)


def test_at_a_new_address_a_person_types_their_name_and_has_their_team_and_votes(host):
    room = host(ACE_TRAP)
    Phone(room.link, "Sam", "Hearts").vote(CAUGHT)
    room.do(lambda: setattr(room.evening.door, "is_open", False))
    reopen(room, last_address="127.0.0.2")
    sam = Phone(room.link, "sam")
    assert all(words in sam.look()["html"] for words in ("Sam", "Hearts", "Your vote is in"))
    assert Phone(room.link, "Sam").status == 409


def test_a_name_is_kept_all_evening_for_a_silent_phone_and_is_free_the_next_day(host, later):
    room = host(ACE_TRAP)
    Phone(room.link, "Sam")
    later(180 * MINUTE)
    assert Phone(room.link, "Sam").status == 409
    later(DAY)
    assert Phone(room.link, "Sam").status == 200


def test_after_a_restart_only_the_names_whose_phones_have_not_come_back_are_free(host, later):
    room = host(ACE_TRAP)
    sam = Phone(room.link, "Sam")
    Phone(room.link, "Kim")
    reopen(room)
    assert "half a minute" in Phone(room.link, "Sam").words
    sam.look()
    later(MINUTE)
    assert [Phone(room.link, name).status for name in ("Sam", "Kim")] == [409, 200]


def test_a_phone_that_slept_through_a_restart_takes_its_name_back(host, later):
    room = host(ACE_TRAP)
    sam = Phone(room.link, "Sam")
    reopen(room)
    later(MINUTE)
    other = Phone(room.link, "Sam")
    assert other.status == 200
    assert sam.vote(RIGHT) == 200
    assert other.look()["view"] == "join" and other.post("join", name="Sam")[0] == 409


def test_a_refused_attempt_leaves_a_name_with_its_phone(host, later):
    room = host(ACE_TRAP)
    sam = Phone(room.link, "Sam")
    later(DAY)
    assert Phone(room.link, "Sam", "x" * 41).status == 409
    assert sam.vote(RIGHT) == 200


def test_a_vote_that_is_sent_again_after_the_close_is_not_called_late_and_a_changed_one_is(host):
    room = host(ACE_TRAP)
    sam = Phone(room.link, "Sam")
    vote = sam.look()["view"]
    sam.vote(RIGHT)
    room.do(room.evening.reveal)
    assert [sam.post("vote", vote=vote, ballot=ballot)[0] for ballot in (RIGHT, CAUGHT)] == [200, 409]
