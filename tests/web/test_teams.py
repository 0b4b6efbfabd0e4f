"""A phone changing its own team, before the first question."""

from tests.study.test_scoring import ACE_TRAP
from tests.web.hosting import Phone


def in_the_lobby(host):
    room = host(ACE_TRAP, teams=['<b>"Hearts"'])
    room.room.views.in_lobby = True
    return room


def test_a_phone_that_mistyped_its_team_chooses_the_right_one(host, handset):
    room = in_the_lobby(host)
    sam = handset(room.link)
    sam.get_by_label("Your name").fill("Sam")
    sam.get_by_label("Team, if you like").fill("Herats")
    sam.get_by_role("button", name="Join").tap()
    sam.get_by_label("Your team").select_option('<b>"Hearts"')
    sam.get_by_role("button", name="Change team").tap()
    sam.locator("header").get_by_text('<b>"Hearts"').wait_for()
    assert room.evening.door.people[0].team == 0


def test_a_phone_makes_no_second_team_and_does_not_change_once_the_questions_have_begun(host):
    room = in_the_lobby(host)
    sam = Phone(room.link, "Sam", "Herats")
    assert sam.post("team", team="Another")[0] == 409 and Phone(room.link).post("team", team="")[0] == 403
    room.room.views.in_lobby = False
    assert sam.post("team", team="")[0] == 409
    assert len(room.evening.teams) == 2 and room.evening.door.people[0].team == 1
