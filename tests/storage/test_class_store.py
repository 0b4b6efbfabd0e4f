"""The class comes through whatever the answers do."""

import subprocess
import sys
from collections import Counter
from datetime import date
from random import Random

import pytest

from tests.storage.answering import NOW, daily, files_holding, filled
from tests.storage.teaching import DAY, PASTES, hold_an_evening, homework, paste, table, teaching, vote
from tests.support import ROOT, one_of_each_kind, result_line
from trainer.formats.ballots import from_stored, to_stored
from trainer.formats.results import read_results, set_homework
from trainer.quiz.kinds import parts_of, right_answer
from trainer.quiz.model.question import Kind
from trainer.quiz.model.search import finish
from trainer.storage import classes
from trainer.storage.evenings import EveningKeeper, last_evening
from trainer.storage.progress import copies
from trainer.storage.progress.facts import owner_of
from trainer.storage.store import Store
from trainer.study.group.evening import Evening
from trainer.study.group.slide import Stage

BOTH = {"Kimberly": ["0 of 3", "0 of 1"], "Samantha": ["0 of 3", "0 of 1"]}
KIM = {"Kimberly": BOTH["Kimberly"]}


@pytest.fixture
def store(path):
    with teaching(path) as store:
        yield store


@pytest.fixture
def taught(store):
    paste(store, "Samantha", "Kimberly")
    evening, keeper = hold_an_evening(store, "Samantha", "Kimberly")
    daily(store)
    assert table(store) == BOTH
    return evening, keeper


def test_the_people_of_the_class_are_no_learners(store, taught):
    learners = Store(store.database)
    learners.add_learner("Ann")
    learners.delete()
    assert list(learners.learners().values()) == ["Ann"] and table(store) == BOTH


def test_a_key_reads_the_lines_of_every_kind_of_question_and_the_first_result_dates_the_sheet(store):
    work = finish(set_homework("All", one_of_each_kind()))
    store.expect(work, date(2026, 3, 1))
    assert store.homework() == {work.id: work}
    paste(store, "Sam", work=work, give=right_answer)
    paste(store, "Kim", work=work, give=right_answer, day=date(2026, 3, 9))
    (sheet,) = store.register().sheets
    assert (sheet.heading, sheet.score("Sam")) == ("All, 6 Mar 2026", "{0} of {0}".format(len(work.questions)))


def test_a_stored_ballot_keeps_its_meaning_when_the_choices_are_listed_differently():
    part = next(part for asked in one_of_each_kind() for part in parts_of(asked) if part.kind is Kind.CHOICE)
    turned = part._replace(choices=part.choices[::-1])
    assert turned.choices[int(from_stored([turned], to_stored([part], "0")))] == part.choices[0]


# Damage


def test_a_deleted_file_is_noticed_and_the_class_comes_back_from_the_backups(path, store, taught):
    path.unlink()
    assert table(store) == BOTH
    assert "was missing" in (news := store.database.take_news()) and "back with 2 of its people" in news


@pytest.mark.parametrize("where", [b"SQLite format", b"Samantha", b'"ballots"', b'"replies"', b"closed/"])
def test_one_bad_byte_costs_nothing_that_a_backup_has(path, store, taught, where):
    data = path.read_bytes()
    path.write_bytes(data.replace(where, b"X" + where[1:], 1 if where.startswith(b"SQL") else -1))
    assert table(store) == BOTH and "was damaged" in store.database.take_news()


def test_with_no_backup_one_bad_byte_costs_one_result(path, store):
    paste(store, "Samantha", "Kimberly")
    path.write_bytes(path.read_bytes().replace(b"Samantha", b"Samanthe"))
    assert table(store) == {"Kimberly": ["0 of 3"]}


def test_two_copies_that_paste_at_once_lose_nothing(path, store):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "cwd": ROOT}
    command = [sys.executable, "-m", "tests.storage.teaching", path]
    with subprocess.Popen([*command, "One"], **pipes) as one, subprocess.Popen([*command, "Two"], **pipes) as two:
        for copy in (one, two):
            copy.stdout.readline()
        for copy in (one, two):
            copy.stdin.write(b"\n")
            copy.stdin.flush()
    assert Counter(name.split()[0] for name in table(store)) == {"One": PASTES, "Two": PASTES, "Both": PASTES}


# Back up and Restore


def test_a_backup_takes_the_class_to_another_computer_and_a_restore_replaces_it(store, taught, tmp_path):
    store.database.back_up(mine := tmp_path / "mine.db")
    with teaching(tmp_path / "other" / "progress.db") as other:
        paste(other, "Lee")
        replaced = other.database.restore(mine, NOW)
        assert table(other) == BOTH and last_evening(other.database, Random(1)).index == 1
        other.database.restore(replaced, NOW)
        assert table(other) == {"Lee": ["0 of 3"]}


def test_a_backup_with_no_class_leaves_the_class_alone(path, store, taught, tmp_path):
    filled(mine := tmp_path / "other" / "progress.db", 2)
    store.database.restore(mine, NOW)
    assert table(store) == BOTH and store.database.read("SELECT count(*) FROM answers") == [(2,)]


# Erasing


def test_an_erased_name_is_in_no_file_and_no_recovery_or_restore_brings_it_back(path, store, taught, tmp_path):
    store.database.back_up(mine := tmp_path / "mine.db")
    store.database.restore(mine, NOW)
    path.write_bytes(b"junk" + path.read_bytes()[4:])
    assert table(store) == BOTH and copies.kept(path, "damaged") and copies.kept(path, "before-restore")
    assert store.erase("samantha") == "" and files_holding(path.parent, "Samantha") == []
    path.unlink()
    assert table(store) == KIM
    store.database.restore(mine, NOW)
    assert table(store) == KIM and files_holding(path.parent, "Samantha") == []
    assert [person.name for person in last_evening(store.database, Random(1)).door.people] == ["Kimberly"]


@pytest.mark.parametrize("loses_the_file", [False, True])
def test_the_same_chat_does_not_bring_an_erased_person_back_but_they_can_rejoin(path, store, taught, loses_the_file):
    store.erase("Samantha")
    if loses_the_file:
        path.unlink()
    for give in ({}, {"give": right_answer}):
        taken, (problem,) = paste(store, "SAMANTHA", **give)
        assert taken == 0 and "was erased" in str(problem)
    assert table(store) == KIM and files_holding(path.parent, "SAMANTHA") == []
    assert paste(store, "Samantha", work=homework(1)) == (1, [])
    paste(store, "Samantha")
    assert table(store)["Samantha"] == ["", "", "0 of 3"]


def test_a_second_copy_that_still_has_the_evening_open_does_not_bring_an_erased_person_back(path, store, taught):
    evening, keeper = taught
    with teaching(path) as other:
        other.erase("Samantha")
    vote(evening, "Samantha")
    evening.door.people[0].phone = ""
    keeper.keep()
    assert not keeper.is_stored("Samantha") and keeper.is_stored("Kimberly")
    keeper.mend()
    daily(store)
    assert table(store) == KIM and files_holding(path.parent, "Samantha") == []
    vote(evening, "Samantha")  # She joins again, as a newcomer.
    evening.reveal()
    keeper.keep()
    (sheet,) = [each for each in store.register().sheets if not each.work.replies]
    assert sheet.ballots == {"Kimberly": ["1|0", ""], "Samantha": ["", "1|0"]}


def test_a_damaged_index_hides_nothing_from_an_erasure(path, store, taught):
    data = path.read_bytes()
    ((page,),) = store.database.read("SELECT rootpage FROM sqlite_master WHERE name = 'facts_owner'")
    at = data.index(owner_of("Samantha").to_bytes(8, signed=True), (page - 1) * 4096)
    path.write_bytes(data[:at] + b"\x01" + data[at + 1 :])
    assert store.erase("Samantha") == "" and files_holding(path.parent, "Samantha") == [] and table(store) == KIM


def test_somebody_who_joined_and_never_voted_can_be_erased(path, store, taught):
    evening, keeper = taught
    evening.join("a pass", "Ignatius")
    keeper.keep()
    assert table(store)["Ignatius"] == ["", ""]
    store.erase("Ignatius")
    assert files_holding(path.parent, "Ignatius") == []


def test_somebody_removed_from_an_evening_keeps_their_homework(store, taught):
    evening, keeper = taught
    evening.remove("Samantha")
    keeper.keep()
    store.erase_the_removed()
    assert table(store) == KIM | {"Samantha": ["0 of 3", ""]}


# Evenings


def test_an_evening_comes_back_with_its_teams_scores_counts_twin_place_and_code(store):
    evening = Evening(homework().questions, ["Reds", "Blues"], Random(1), counts_hands=True)
    keeper = EveningKeeper(store.database, evening)
    evening.join("a pass", "Sam", "Greens")
    steps = [evening.forward, lambda: evening.count(1, 5), lambda: vote(evening, "Kim"), evening.reveal]
    for step in (*steps, evening.forward, evening.swap, lambda: evening.award(1), lambda: finish(evening.deal_twin())):
        step()
        keeper.keep()
    evening.seconds, evening.code = 45, "ABC"
    keeper.keep()
    back = last_evening(store.database, Random(2))
    assert (back.index, back.seconds, back.code, back.seed, back.door) == (1, 45, "ABC", evening.seed, evening.door)
    assert back.scores() == [("Reds", 0), ("Blues", 1), ("Greens", 0)]
    first = back.slides[0]
    assert (first.stage, first.swapped, first.counts[Stage.COUNT]) == (Stage.REVEAL, True, {1: 5})
    assert [(s.question, s.twin, s.ballots) for s in back.slides] == [
        (s.question, s.twin, s.ballots) for s in evening.slides
    ]


def test_two_copies_in_one_evening_undo_none_of_each_others_votes(path, store, taught):
    evening, keeper = taught
    with teaching(path) as other:
        theirs = last_evening(other.database, Random(1))
        their_keeper = EveningKeeper(other.database, theirs)
        vote(evening, "Kimberly")
        evening.reveal()
        keeper.keep()
        vote(theirs, "Lee")
        for step in (theirs.forward, theirs.back):
            step()
            their_keeper.keep()
    assert [scores[1][-4:] for scores in table(store).values()] == ["of 2", "of 1", "of 1"]


def test_an_evening_under_way_is_stored_again_after_its_file_is_lost(path, store):
    evening, keeper = hold_an_evening(store, "Sam")
    path.unlink()
    vote(evening, "Sam")
    keeper.keep()
    assert not keeper.is_stored("Sam")
    keeper.mend()
    assert keeper.is_stored("Sam") and table(store) == {"Sam": ["0 of 1"]}


# Findings


def test_findings_are_kept_until_that_persons_answers_or_the_model_change(store, monkeypatch):
    work = homework(0, 8)
    paste(store, "Sam", "Kim", work=work)
    register = store.register()
    found = {name: finish(register.findings_of(name)) for name in register.names}
    store.keep_findings(register, found)
    assert [habit.pitfall.id for habit in found["Sam"].habits] == ["ace-trap"]
    assert store.findings(store.register()) == found
    store.take(read_results(result_line(homework(1), "Sam", right_answer), {homework(1).id: homework(1)}), DAY)
    assert store.findings(store.register()) == {"Kim": found["Kim"]}
    monkeypatch.setattr(classes, "MODEL", "the next")
    assert store.findings(store.register()) == {}
