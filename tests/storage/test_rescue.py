"""A rescue brings back exactly what was stored, and its message is true."""

import sqlite3
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.storage.answering import NOW, daily, filled, give, notes, running, stored
from trainer.storage.progress import copies
from trainer.storage.progress.database import Database
from trainer.study.progress.journal import Score

PAGE = 4096


def lose_head(path):
    path.write_bytes(bytes(100) + path.read_bytes()[100:])


def lose_page_of(path, text):
    data = path.read_bytes()
    start = data.index(text.encode()) // PAGE * PAGE
    path.write_bytes(data[:start] + bytes(PAGE) + data[start + PAGE :])


def give_a_page_each(store, *notes):
    for note in notes:
        give(store, 1, note.ljust(2_500))


def mark_as_newer(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 99")


def test_numbers_of_every_size_and_rows_of_every_length_are_rescued_unchanged(path):
    """SQLite keeps a number in 0 to 8 bytes, and splits a row differently past 4,061 bytes and past 8,153."""
    points = [0, 1, *(sign * 2**bits for bits in (6, 14, 22, 30, 46, 62) for sign in (1, -1))]
    lengths = [*range(3_960, 4_030), *range(8_050, 8_120), 20_000]

    def rows(store):
        return [store.database.read(f"SELECT * FROM {table} ORDER BY uid") for table in ("answers", "scores")]

    with running(path) as store:
        for each in points:
            store.append(Score(NOW, "sprint", "razz", each))
        for length in lengths:
            store.append(Score(NOW, "sprint", ("0123456" * 3_000)[:length], 5))
        for seconds in (None, 0, 1, 2.37):
            give(store, 1, seconds=seconds)
        before = rows(store)
    lose_head(path)
    with running(path) as store:
        assert "was damaged" in store.database.take_news()
        assert rows(store) == before and list(map(len, before)) == [4, len(points) + len(lengths)]


@pytest.mark.parametrize(("sound", "garbled"), [(b'"note": "b"', b'"note"; "b"'), (b"2026-03-02T", b"2026-93-02T")])
def test_a_garbled_answer_is_not_counted_as_rescued(path, sound, garbled):
    with running(path) as store:
        for day, note in enumerate("abc", 1):
            give(store, 1, note, at=NOW.replace(day=day))
    path.write_bytes(path.read_bytes().replace(sound, garbled))
    lose_head(path)
    with running(path) as store:
        assert notes(store) == {"Me": ["a", "c"]} and "Recovered 2 answers." in store.database.take_news()


def test_an_answer_whose_middle_is_lost_is_counted_as_lost(path):
    with running(path) as store:
        give(store, 1, "short")
        give(store, 1, "<middle>".center(14_000))
    lose_page_of(path, "<middle>")
    with running(path) as store:
        daily(store)
        assert notes(store) == {"Me": ["short"]}
        assert "Recovered 1 answer, but 1 could not be rescued." in store.database.take_news()


def test_what_the_backups_add_for_one_learner_does_not_hide_anothers_loss(path):
    with running(path) as store:
        me, ann = store.learner, store.add_learner("Ann")
        give(store, 1)
        early = path.read_bytes()
        give(store, 5)
        daily(store)
    path.write_bytes(early)
    with running(path, ann) as store:
        give_a_page_each(store, "<1>", "<2>", "<3>")
    lose_page_of(path, "<2>")
    path.write_bytes(path.read_bytes() + b"cut")
    with running(path, me) as store:
        assert "Recovered 8 answers, but 1 could not be rescued." in store.database.take_news()


def test_erased_answers_in_an_old_damaged_file_are_neither_recovered_nor_counted_as_lost(path):
    with running(path) as store:
        me = store.learner
        give(store, 2, "mine")
        store.learner = store.add_learner("Ann")
        give(store, 3, "erased")
        early = path.read_bytes()
        store.reset()
    path.write_bytes(early + b"cut")
    with running(path, me) as store:
        assert notes(store) == {"Ann": [], "Me": ["mine"] * 2}
        assert "Recovered 2 answers" in (news := store.database.take_news()) and "could not be rescued" not in news


def test_a_backup_with_a_lost_page_still_gives_an_older_file_the_rest_of_its_answers(path):
    filled(path, 1)
    early = path.read_bytes()
    with running(path) as store:
        give_a_page_each(store, "<1>", "<2>", "<3>")
        daily(store)
        lose_page_of(backup := copies.backups(path)[0], "<2>")
        path.write_bytes(early)
        daily(store)
        assert [note.strip() for note in notes(store)["Me"]] == ["", "<1>", "<3>"]
        assert "lacked 2 answers" in (news := store.database.take_news()) and f"{backup.name} was damaged" in news


def test_a_missing_file_is_rebuilt_from_what_is_left_of_a_backup_with_a_lost_page(path):
    with running(path) as store:
        give_a_page_each(store, "<1>", "<2>", "<3>")
        daily(store)
    lose_page_of(copies.backups(path)[0], "<2>")
    path.unlink()
    with running(path) as store:
        assert "Recovered 2 answers from the backups" in store.database.take_news()
        assert [note.strip() for note in notes(store)["Me"]] == ["<1>", "<3>"]


def test_an_answer_with_a_garbled_date_in_a_backup_does_not_hide_the_later_ones_from_the_tallies(path):
    with running(path) as store:
        for day in (1, 2, 3):
            give(store, 1, at=NOW.replace(day=day))
        daily(store)
    (backup,) = copies.backups(path)
    backup.write_bytes(backup.read_bytes().replace(b"2026-03-02T", b"2026-93-02T"))
    path.unlink()
    with running(path) as store:
        assert sorted(tally.day - NOW.toordinal() for tally in store.tallies()) == [0, 2]


def test_answers_outlive_every_record_of_their_learner(path):
    with running(path) as store:
        store.rename("Annabel")
        give(store, 3, "hers")
    lose_page_of(path, "Annabel")
    path.with_name("learners.json").unlink()
    with running(path) as store:
        assert list(notes(store).values()) == [["hers"] * 3] and stored(store) == 3


@pytest.mark.parametrize("garbled", ["", "[]", "{}", '{"learners": [[1]], "erasing": false}'])
def test_a_garbled_list_of_learners_loses_nothing(path, garbled):
    filled(path, 2, note="kept")
    path.with_name("learners.json").write_text(garbled)
    with running(path) as store:
        assert (notes(store), store.database.trouble) == ({"Me": ["kept"] * 2}, "")


def test_a_loss_with_no_backup_is_told_and_a_damaged_file_is_named(path):
    filled(path, 2)
    path.unlink()
    with running(path) as store:
        assert store.database.take_news() == "Your progress file was missing. No answers could be recovered."
    path.write_bytes(b"garbage")
    with running(path) as store:
        (aside,) = path.parent.glob("damaged-*.db")
        assert f"was damaged, and is kept as {aside.name}. No answers" in store.database.take_news()


def test_a_backup_that_cannot_be_read_is_named_and_kept_and_the_others_are_used(path):
    filled(path, 2, NOW)
    filled(path, 3, NOW.replace(day=2))
    mark_as_newer(newer := copies.backups(path)[0])
    path.unlink()
    with running(path) as store:
        assert f"{newer.name} could not be read: it is from a newer version" in store.database.take_news()
        daily(store, NOW.replace(day=2))
        assert stored(store) == 2 and newer.exists() and not store.database.take_news()


def test_a_backup_that_cannot_be_opened_does_not_stop_a_recovery(path):
    filled(path, 2, NOW)
    (shut := path.with_name("backups") / "progress-000002-2026-03-02.db").mkdir()
    path.write_bytes(b"garbage")
    with running(path) as store:
        assert f"{shut.name} could not be read" in store.database.take_news() and stored(store) == 2


def test_a_rescue_that_a_full_disk_stops_is_begun_again(path, monkeypatch):
    def fill_the_disk(*_):
        raise OSError(28, "No space left on device")

    filled(path, 3)
    lose_head(path)
    with monkeypatch.context() as patch:
        patch.setattr(copies, "salvage", fill_the_disk)
        with closing(Database(path)) as database:
            assert "No space left" in database.trouble and not database.take_news()
    with running(path) as store:
        assert stored(store) == 3


def test_a_damaged_file_from_a_newer_version_is_kept_and_not_guessed_at(path):
    filled(path, 2)
    mark_as_newer(path)
    path.write_bytes(damaged := bytes(16) + path.read_bytes()[16:])
    with running(path) as store:
        assert stored(store) == 0 and "newer version" in store.database.take_news() + store.database.trouble
    assert damaged in [each.read_bytes() for each in path.parent.glob("*.db")]


@pytest.fixture
def version_1(path):
    """test_upgrade.py says what the folder holds."""
    with ZipFile(Path(__file__).with_name("version-1-folder.zip")) as folder:
        folder.extractall(path.parent)


@pytest.mark.parametrize("garbled", ['{"game": "archie', '["archie"]', '"archie"'])
def test_a_garbled_archie_question_does_not_stop_an_upgrade(path, version_1, garbled):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("DROP TRIGGER no_edits")
        db.execute("UPDATE answers SET question = ? WHERE id = 1", (garbled,))
        db.execute("CREATE TRIGGER no_edits BEFORE UPDATE ON answers BEGIN SELECT 1; END")
    with running(path, 3) as store:
        assert (store.database.trouble, stored(store)) == ("", 9)


def blank_frames_with_another_salt():
    return b"".join(page.to_bytes(4) + bytes(4) + b"leftover" + bytes(8 + PAGE) for page in range(2, 40))


@pytest.mark.parametrize(
    "spoil",
    [
        lambda log: bytes(32) + log[32:],  # Its head.
        lambda log: log[:40] + bytes(8) + log[48:],  # The salt of its first frame.
        lambda log: log[:16] + bytes(8) + log[24:] + blank_frames_with_another_salt(),
    ],
)
def test_the_answers_in_a_garbled_write_ahead_log_of_version_1_are_rescued(path, version_1, spoil):
    log = path.with_name("progress.db-wal")
    log.write_bytes(spoil(log.read_bytes()))
    with running(path) as store:
        assert notes(store) == {"Ann": ["anns"] * 2, "Me": ["mine"] * 16, "Robert": ["bobs"] * 3 + ["archie"] * 6}


def test_renaming_a_learner_in_an_older_copy_of_the_file_does_not_undo_a_reset(path):
    with running(path) as store:
        give(store, 1, "erased")
        early = {each: each.read_bytes() for each in (path, path.with_name("learners.json"))}
        store.reset()
        give(store, 2, "kept")
        daily(store)
        for each, contents in early.items():
            each.write_bytes(contents)
        store.rename("Sam")
        store.rename("Sammy")
        assert notes(store) == {"Sammy": ["kept", "kept"]}
