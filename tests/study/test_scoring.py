"""An evening's points, teams and counts. The expected values are worked by hand from the manual's rules."""

from random import Random

import pytest

from tests.support import question
from trainer.engine.errors import Refused
from trainer.storage.evenings import EveningKeeper, last_evening, read_sheet, sheet_of, values_of
from trainer.storage.progress import facts
from trainer.storage.progress.database import Database
from trainer.storage.progress.log import LogEntry
from trainer.study.group.evening import Evening
from trainer.study.group.slide import Stage
from trainer.study.group.teams import read_teams

ACE_TRAP = question("razzdeucey", "showdown", "Ac 2d 3h 4s 2c 3c 4c", "Ks Qh Jd Tc 9s 8d 8c")
RIGHT, WRONG = "1|1", "1|0"


@pytest.fixture
def database(home):
    database = Database(home / "progress.db")
    yield database
    database.close()


def evening_of(**teams):
    evening = Evening([ACE_TRAP] * 3, [], Random(1))
    for name, team in teams.items():
        evening.join(name, name, team)
    return evening


def vote(evening, **ballots):
    for name, ballot in ballots.items():
        evening.vote(evening.door.holder(name), evening.open_vote, ballot)


def play(evening, **ballots):
    """Vote, show both halves of the answer, and go on."""
    vote(evening, **ballots)
    evening.reveal()
    evening.forward()
    evening.forward()


def stored(database, evening):
    EveningKeeper(database, evening).keep()
    return last_evening(database, Random(1))


@pytest.mark.parametrize(
    ("phones", "ballots", "points"),
    [
        ("abc", {"a": RIGHT}, 0),
        ("abc", {"a": RIGHT, "b": RIGHT}, 1),
        ("ab", {"a": RIGHT}, 1),
        ("ab", {"a": RIGHT, "b": WRONG}, 1),
        ("abcd", {"a": RIGHT, "b": WRONG}, 0),
        ("a", {}, 0),
    ],
)
def test_a_team_scores_when_half_of_all_its_phones_are_right(phones, ballots, points):
    evening = evening_of(**dict.fromkeys(phones, "Reds"))
    play(evening, **ballots)
    assert evening.scores() == [("Reds", points)]


@pytest.mark.parametrize("steps", range(1, 13))
def test_going_back_and_ending_takes_no_points_away(database, steps):
    evening = evening_of(a="Reds")
    play(evening, a=RIGHT)
    play(evening, a=RIGHT)
    for _ in range(steps):
        evening.back()
    evening.over = True
    assert evening.scores() == stored(database, evening).scores() == [("Reds", 2)]


def test_joining_or_moving_later_changes_no_earlier_point(database):
    evening = evening_of(a="Reds", b="Blues", c="")
    play(evening, a=RIGHT, b=WRONG, c=RIGHT)
    evening.join("d", "d", "Reds")
    evening.join("e", "e", "Reds")
    evening.door.holder("a").team = 1
    evening.door.holder("c").team = 1
    assert evening.scores() == stored(database, evening).scores() == [("Reds", 1), ("Blues", 0)]
    play(evening, a=RIGHT, c=RIGHT)
    assert evening.scores() == [("Reds", 1), ("Blues", 1)]


def test_somebody_who_came_when_no_vote_was_left_does_not_count_against_their_team():
    evening = evening_of(a="Reds")
    vote(evening, a=RIGHT)
    evening.forward()
    evening.forward()
    evening.join("b", "b", "Reds")
    evening.join("c", "c", "Reds")
    play(evening)
    assert evening.scores() == [("Reds", 1)]


def test_the_latest_vote_stands_after_going_back_to_the_first():
    evening = evening_of(a="Reds")
    vote(evening, a=WRONG)
    for _ in range(3):
        evening.forward()
    vote(evening, a=WRONG)
    evening.back()
    evening.back()
    play(evening, a=RIGHT)
    assert evening.scores() == [("Reds", 1)]


def test_the_ending_cannot_reveal_a_question_behind_it():
    evening = evening_of(a="Reds")
    evening.over = True
    evening.reveal()
    assert not evening.slide.is_closed


def test_an_evening_of_an_earlier_release_keeps_its_standings_and_votes_under_its_own_game(database):
    evening = evening_of(a="Reds", b="Reds", c="Reds")
    play(evening, a=RIGHT)
    evening.forward()
    evening.slide.swapped = True
    values = {key: value for key, value in values_of(evening).items() if not key[1].startswith(("team/", "answered/"))}
    database.append(LogEntry.of_class(facts.numbered(sheet_of(evening), values, database.look(facts.next_place))))
    back = last_evening(database, Random(1))
    assert back.scores() == [("Reds", 1)] and back.slide.shown == ACE_TRAP
    keeper = EveningKeeper(database, back)
    back.door.holder("a").team = None
    for _ in range(4):
        back.back()
    keeper.keep()
    assert last_evening(database, Random(1)).scores() == [("Reds", 1)]


def test_the_other_game_shows_only_once_the_whole_answer_has():
    evening = evening_of(a="")
    vote(evening, a=RIGHT)
    for _ in range(5):
        evening.swap()
        assert evening.slide.shown == ACE_TRAP
        evening.forward()
    evening.swap()
    evening.back()
    assert evening.slide.shown.game.id == "razzdugi"
    evening.back()
    evening.swap()
    assert evening.slide.stage is Stage.RECOUNT and evening.slide.shown == ACE_TRAP


def test_a_second_vote_alone_scores_for_the_team_and_is_nobodys_first_vote():
    evening = evening_of(a="Reds", b="Blues")
    vote(evening, a=WRONG)
    for _ in range(3):
        evening.forward()
    play(evening, b=RIGHT)
    assert evening.scores() == [("Reds", 0), ("Blues", 1)] and evening.history("b") == []
    assert read_sheet("evening-1", values_of(evening)).ballots == {"a": [WRONG]}


def three_teams():
    evening = evening_of(a="Reds", b="Rdes", c="Blues")
    play(evening, a=RIGHT, b=RIGHT, c=RIGHT)
    play(evening, a=WRONG, b=RIGHT, c=WRONG)
    for team in (1, 2, 2):
        evening.award(team)
    assert evening.scores() == [("Reds", 1), ("Rdes", 3), ("Blues", 3)]
    return evening


@pytest.mark.parametrize(
    ("change", "scores", "teams"),
    [
        (lambda evening: evening.rename_team(1, " Greens "), [("Reds", 1), ("Greens", 3), ("Blues", 3)], [0, 1, 2]),
        (lambda evening: evening.rename_team(0, "REDS"), [("REDS", 1), ("Rdes", 3), ("Blues", 3)], [0, 1, 2]),
        (lambda evening: evening.disband(1), [("Reds", 1), ("Blues", 3)], [0, None, 1]),
        (lambda evening: evening.disband(1, into=0), [("Reds", 3), ("Blues", 3)], [0, 0, 1]),
        (lambda evening: evening.disband(0, into=2), [("Rdes", 3), ("Blues", 3)], [1, 0, 1]),
    ],
)
def test_a_team_is_renamed_removed_or_merged_and_stays_so(database, change, scores, teams):
    evening = three_teams()
    keeper = EveningKeeper(database, evening)
    keeper.keep()
    change(evening)
    keeper.keep()
    for each in (evening, last_evening(database, Random(1))):
        assert each.scores() == scores and [person.team for person in each.door.people] == teams


@pytest.mark.parametrize(("name", "fault"), [(" ", "needs a name"), ("reds", "merge"), ("x" * 41, "40 characters")])
def test_a_bad_name_for_a_team_is_refused(name, fault):
    evening = three_teams()
    with pytest.raises(Refused, match=fault):
        evening.rename_team(1, name)
    assert evening.teams == ["Reds", "Rdes", "Blues"]


def test_set_up_refuses_two_teams_of_one_name():
    with pytest.raises(Refused, match="two teams are called"):
        read_teams("Reds, Blues, reds")


def test_a_removed_person_is_left_in_nothing_that_is_stored():
    evening = three_teams()
    evening.remove("B")
    assert "b" not in {name for name, _ in values_of(evening)}


def test_votes_on_a_question_that_was_never_answered_caught_nobody():
    evening = evening_of(Sam="Hearts")
    vote(evening, Sam=WRONG)
    assert not evening.caught()
    evening.reveal()
    assert [hands for _, hands in evening.caught()][:1] == [1]
