"""Backups, restoring them, and erasing from them."""

import shutil
from datetime import timedelta

import pytest

from tests.storage.answering import NOW, count_in, daily, files_holding, filled, give, notes, running, stored
from trainer.engine.errors import Refused
from trainer.storage.progress import copies, upkeep
from trainer.storage.progress.sqlite_files import opened
from trainer.study.progress.journal import Score


def sizes(path):
    """The answers in each automatic backup, the newest first."""
    found = []
    for backup in copies.backups(path):
        with opened(backup) as db:
            found += db.execute("SELECT count(*) FROM answers").fetchone()
    return found


def test_rotation_keeps_the_last_backup_of_the_latest_fourteen_days_whatever_the_clock_said(path):
    with running(path) as store:
        for day in (365, *range(15), -365):
            for _ in range(2):
                give(store, 1)
                daily(store, NOW + timedelta(day))
    assert sizes(path) == list(range(34, 6, -2))


def test_rotation_spares_a_backup_with_answers_that_no_other_copy_has(path, tmp_path, monkeypatch):
    monkeypatch.setattr(upkeep, "DAYS_KEPT", 2)
    with running(path) as store:
        give(store, 1)
        store.database.back_up(tmp_path / "mine.db")
        give(store, 9)
        daily(store)
        store.database.restore(tmp_path / "mine.db", NOW).unlink()
        for day in range(4):
            daily(store, NOW + timedelta(day))
    assert sizes(path) == [1, 1, 10]


def test_an_older_file_put_in_place_is_filled_from_the_backup_that_it_would_have_overwritten(path):
    filled(path, 20)
    older = path.read_bytes()
    filled(path, 30, NOW)
    path.write_bytes(older)
    with running(path) as store:
        give(store, 1)
        daily(store)
        assert (stored(store), sizes(path)) == (51, [51]) and "lacked 30 answers" in store.database.take_news()


def test_a_daily_backup_that_fails_is_reported_once(path):
    with running(path) as store:
        give(store, 1)
        path.with_name("backups").write_text("in the way")
        daily(store)
        assert "The automatic backup" in store.database.take_news()
        daily(store)
        assert not store.database.take_news()


def test_a_damaged_backup_is_set_aside_and_not_deleted(path):
    filled(path, 10, NOW)
    (backup,) = copies.backups(path)
    backup.write_bytes(cut := backup.read_bytes()[:-100])
    with running(path) as store:
        daily(store)
        assert f"{backup.name} was damaged" in store.database.take_news()
    assert sizes(path) == [10] and [each.read_bytes() for each in copies.kept(path, "damaged")] == [cut]


@pytest.mark.parametrize("length", [-1, -100, -4096, 5000, 0])
def test_a_backup_that_is_cut_short_is_refused(path, tmp_path, length):
    with running(path) as store:
        give(store, 20)
        store.database.back_up(mine := tmp_path / "mine.db")
        give(store, 1)
        mine.write_bytes(mine.read_bytes()[:length])
        with pytest.raises(Refused, match=r"mine\.db cannot be restored: it is (cut short|damaged|empty)"):
            store.database.restore(mine, NOW)
        assert stored(store) == 21


def test_a_backup_is_never_saved_over_the_apps_own_files(path):
    filled(path, 1, NOW)
    with running(path) as store:
        for own in (path, *copies.backups(path)):
            with pytest.raises(Refused, match="trainer's own"):
                store.database.back_up(own)


def test_restoring_keeps_what_it_replaces_and_no_recovery_undoes_it(path, tmp_path):
    with running(path) as store:
        give(store, 2, "kept")
        store.database.back_up(tmp_path / "mine.db")
        give(store, 1, "replaced")
        store.add_learner("Later")
        daily(store)
        kept = store.database.restore(tmp_path / "mine.db", NOW + timedelta(1))
        store.rename("Sam")
        assert not store.database.take_news()
    path.unlink()
    with running(path) as store:
        assert notes(store) == {"Sam": ["kept", "kept"]}
        store.database.restore(kept, NOW)
        assert notes(store) == {"Later": [], "Me": ["kept", "kept", "replaced"]}


@pytest.fixture
def everywhere(path, tmp_path):
    """Annabel's answers are in the file, two backups, a before-restore copy, a damaged one and one of her own."""
    with running(path) as store:
        me, annabel = store.learner, store.add_learner("Annabel")
        for day in range(2):
            for store.learner, note in ((me, "mine"), (annabel, "secret")):
                give(store, 10, note, right=False)
            store.append(Score(NOW, "sprint", "secret", 5))
            daily(store, NOW + timedelta(day))
        store.database.back_up(tmp_path / "own.db")
        store.database.restore(tmp_path / "own.db", NOW)
        path.write_bytes(path.read_bytes()[:-100])
        assert stored(store) == 20 and len(files_holding(path.parent, "secret")) == 6
        yield store


@pytest.mark.parametrize(("erase", "left"), [("reset", {"Annabel": []}), ("delete", {})])
def test_erasing_leaves_no_byte_behind_and_nothing_to_recover(path, everywhere, erase, left):
    assert getattr(everywhere, erase)() == ""
    assert files_holding(path.parent, "secret") == []
    assert bool(files_holding(path.parent, "Annabel")) == bool(left)
    assert len(files_holding(path.parent, "mine")) == 6
    path.unlink()
    with running(path) as store:
        assert notes(store) == {"Me": ["mine"] * 20} | left


def test_a_backup_of_ones_own_brings_back_what_was_erased_for_good(path, tmp_path, everywhere):
    everywhere.delete()
    everywhere.database.restore(tmp_path / "own.db", NOW)
    path.unlink()
    daily(everywhere)
    assert notes(everywhere) == {"Annabel": ["secret"] * 20, "Me": ["mine"] * 20}


def test_a_copy_that_cannot_be_cleaned_is_named_never_recovered_from_and_tried_again(path, everywhere, monkeypatch):
    stuck, replace = copies.backups(path)[0], type(path).replace

    def refuse(self, target):
        if target == stuck:
            raise PermissionError(13, "Permission denied")
        return replace(self, target)

    with monkeypatch.context() as patch:
        patch.setattr(type(path), "replace", refuse)
        assert f"may still be in {stuck.name} (Permission denied)" in everywhere.reset()
        path.unlink()
        assert stored(everywhere) == 0 and files_holding(path.parent, "secret") == [stuck.name]
    daily(everywhere, NOW + timedelta(9))
    assert files_holding(path.parent, "secret") == []


def test_deleting_the_last_learner_leaves_a_new_one(path):
    with running(path) as store:
        give(store, 3)
        store.rename("Annabel")
        store.delete()
        give(store, 1, "new")
        assert notes(store) == {"Me": ["new"]} and files_holding(path.parent, "Annabel") == []


def test_a_reset_here_does_not_touch_a_file_brought_from_another_computer(path, tmp_path):
    filled(tmp_path / "other" / "progress.db", 7)
    with running(path) as store:
        give(store, 1)
        store.reset()
    shutil.copy(tmp_path / "other" / "progress.db", path)
    with running(path) as store:
        assert sorted(map(len, notes(store).values())) == [0, 7]
    assert count_in(tmp_path / "other" / "progress.db") == 7
