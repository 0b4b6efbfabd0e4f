"""The belief, and what a learner says about a miss, in the database."""

import json
from random import Random

from tests.storage.answering import attempt, running
from tests.study.test_belief import ACE_TRAP, ace_traps, fall_for, named, seated, show
from trainer.formats.answers import write_answer
from trainer.formats.questions import write_question
from trainer.storage.legacy import migrations
from trainer.storage.progress import beliefs, log
from trainer.storage.progress.sqlite_files import opened
from trainer.study.belief.belief import Belief, Clue
from trainer.study.coach import Coach


def accounts(store):
    return [json.loads(text or "null") for (text,) in store.database.read("SELECT account FROM answers ORDER BY place")]


def rebuilt(store):
    with opened(store.database.path) as db:
        db.execute("INSERT INTO stale SELECT id FROM learners")
        log.rebuild(db)
    return store.belief()


def test_a_follow_up_and_a_denial_are_kept_with_their_answer_and_give_the_same_belief_again(path):
    with running(path) as store:
        sitting, coach = seated(ACE_TRAP, coach=Coach(store, Random(1)))
        sitting.give({"badugi": (1,)})
        assert accounts(store) == [None]
        show(sitting, "4s 3d 2c Ah")
        shown = {"part": "badugi", "seat": 1, "cards": "4s 3d 2c Ah"}
        assert accounts(store) == [shown] and store.belief() == coach.profile.belief == rebuilt(store)
        assert [verdict.question for verdict in store.hands_showing("ace-trap", 3)] == [ACE_TRAP]
        sitting.deny()
    with running(path) as store:
        assert accounts(store) == [shown | {"denied": True}] and not store.hands_showing("ace-trap", 3)
        assert store.belief() == coach.profile.belief == rebuilt(store)


def test_a_denial_counts_though_another_copy_has_answered_since(path):
    with running(path) as store, running(path) as other:
        sitting, _ = fall_for("ace-trap", [ACE_TRAP], Coach(store, Random(1)))
        store.database.flush()
        other.append(attempt())
        other.database.flush()
        sitting.deny()
        assert accounts(store) == [{"denied": True}, None] and store.belief() == rebuilt(store)


def test_a_denial_after_a_reset_brings_nothing_back(path):
    with running(path) as store:
        sitting, _ = fall_for("ace-trap", [ACE_TRAP], Coach(store, Random(1)))
        store.reset()
        sitting.deny()
        assert accounts(store) == [] and not store.belief().habits


def test_the_upgrade_finds_a_habit_in_the_answers_that_version_1_stored(path):
    sitting, _ = fall_for("ace-trap", ace_traps("badeucey", 12))
    path.parent.mkdir(exist_ok=True)
    with opened(path, "mode=rwc") as db:
        migrations.migrate(db, 1)
        for result in sitting.round.results:
            asked = result.deal.question
            line, given = json.dumps(write_question(asked)), json.dumps(write_answer(asked, result.verdict.answer))
            row = ("2026-03-01T12:00:00+00:00", "practice", "badeucey", line, given, False, None, None, "[]")
            db.execute("INSERT INTO answers VALUES (NULL, 1, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row)
    with running(path) as store:
        assert named(Coach(store, Random(1))) == ["ace-trap"]


def test_another_edition_of_the_model_grades_the_log_again_with_what_the_learner_said(path, monkeypatch):
    with running(path) as store:
        sitting, coach = seated(ACE_TRAP, coach=Coach(store, Random(1)))
        sitting.give({"badugi": (1,)})
        show(sitting, "4s 3d 2c Ah")
    with opened(path) as db:  # What an earlier model made of it.
        db.execute("UPDATE answers SET clue = ?", (beliefs.write_clue(Clue()),))
        db.execute("UPDATE beliefs SET now = ?", (beliefs.write_belief(Belief()),))
    monkeypatch.setattr(beliefs, "EDITION", beliefs.EDITION + 1)
    with running(path) as store:
        assert store.belief() == coach.profile.belief != Belief()
