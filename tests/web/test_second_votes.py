"""What a phone is told about a vote that it gave only after the talk."""

import pytest

from tests.study.test_scoring import ACE_TRAP, RIGHT, WRONG
from tests.web.hosting import Phone


@pytest.mark.parametrize(("ballot", "told"), [(RIGHT, "Right"), (WRONG, "The ace trap")])
def test_a_second_vote_alone_is_marked_but_is_not_right_first_time(host, ballot, told):
    room = host(ACE_TRAP)
    sam, kim = Phone(room.link, "Sam"), Phone(room.link, "Kim")
    sam.vote(RIGHT)
    room.do(*[room.evening.forward] * 3)
    kim.vote(ballot)
    room.do(*[room.evening.forward] * 2)
    assert told in kim.look()["html"] and "only the second time" in kim.look()["html"]
    room.do(room.evening.forward)
    assert "right first time on 1 of 1" in sam.look()["html"] and "first time" not in kim.look()["html"]
