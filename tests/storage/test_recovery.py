"""A progress file that is missing or damaged."""

from datetime import timedelta
from random import Random

import pytest

from tests.storage.answering import NOW, attempt, count_in, daily, filled, give, notes, running, stored
from trainer.storage.progress import copies
from trainer.storage.progress.sqlite_files import opened
from trainer.study.progress.journal import Score

PAGE = 4096


@pytest.mark.parametrize(("state", "lose"), [("missing", lambda p: p.unlink()), ("empty", lambda p: p.write_text(""))])
def test_a_lost_file_is_recovered_with_a_message_and_the_backup_is_not_overwritten(path, state, lose):
    filled(path, 17, NOW)
    lose(path)
    with running(path) as store:
        assert f"was {state}. Recovered 17 answers from the backups" in store.database.take_news()
        give(store, 1)
        daily(store)
    path.unlink()
    assert count_in(path) == 18


def test_a_first_launch_has_no_news(path):
    with running(path) as store:
        assert (store.database.take_news(), store.database.trouble) == ("", "")


def test_a_file_that_is_deleted_under_a_running_app_is_recovered(path):
    filled(path, 3, NOW)
    with running(path) as store:
        path.unlink()
        give(store, 1)
    assert count_in(path) == 4


def test_a_file_of_garbage_is_set_aside_and_the_good_backups_are_used(path):
    for day in range(3):
        filled(path, 10, NOW + timedelta(day))
    copies.backups(path)[0].write_bytes(b"this one is bad too")
    path.write_bytes(b"garbage" * 500)
    with running(path) as store:
        assert stored(store) == 20 and "Recovered 20 answers. There may have been more" in store.database.take_news()
    assert [aside.read_bytes() for aside in copies.kept(path, "damaged")] == [b"garbage" * 500]


@pytest.fixture(scope="module")
def six_hundred(tmp_path_factory):
    """The bytes of a file with 600 answers, a best and a name, and no backup."""
    path = tmp_path_factory.mktemp("whole") / "progress.db"
    with running(path) as store:
        store.rename("Sam")
        store.append(Score(NOW, "sprint", "razz", 12))
        for number in range(600):
            store.append(attempt(note=f"<{number}>"))
    return path.read_bytes()


def spoil_middle(data):
    start = data.index(b"<300>") // PAGE * PAGE
    return data[:start] + Random(1).randbytes(PAGE) + data[start + PAGE :]


def spoil_root(data):
    """The pages that lead to the rows, which SQLite cannot do without."""
    pages = [data[start : start + PAGE] for start in range(0, len(data), PAGE)]
    return b"".join(bytes(PAGE) if page.startswith(b"\x05") else page for page in pages)


@pytest.mark.parametrize(
    "damage", [lambda d: d[: d.index(b"<599>") // PAGE * PAGE], lambda d: d[: 110 * PAGE], spoil_middle, spoil_root]
)
def test_every_readable_answer_is_rescued_and_the_rest_are_counted(path, six_hundred, damage):
    path.parent.mkdir()
    path.write_bytes(damaged := damage(six_hundred))
    readable = [f"<{number}>" for number in range(600) if f"<{number}>".encode() in damaged]
    with running(path) as store:
        daily(store)
        assert notes(store) == {"Sam": readable} and stored(store) == len(readable) > 200
        assert store.scores("sprint", "razz")[0].points == 12
        lost = 600 - len(readable)
        outcome = f"but {lost} could not be rescued" if lost else "which is all that it held"
        assert f"Recovered {len(readable)} answers, {outcome}." in store.database.take_news()


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: bytes(PAGE) + data[PAGE:],
        lambda data: data[:63] + b"\x01" + data[64:],  # The version.
        lambda data: data.replace(b"CREATE TABLE queue", b"CREATE \xff\xffBLE queue"),
        lambda data: data.replace(b"was_ready", b"was_reedy"),
    ],
)
def test_a_file_whose_head_or_layout_is_garbled_is_rescued(path, six_hundred, damage):
    path.parent.mkdir()
    path.write_bytes(damage(six_hundred))
    with running(path) as store:
        assert store.masteries() and "Recovered 600 answers" in store.database.take_news()
    assert count_in(path) == 600


def test_a_long_note_is_rescued_from_the_pages_that_it_runs_over(path):
    written = ["é" * size for size in (550, 600, 650, 700, 1_400, 3_000)]
    with running(path) as store:
        for note in written:
            give(store, 1, note)
    path.write_bytes(bytes(100) + path.read_bytes()[100:])
    with running(path) as store:
        assert notes(store) == {"Me": written}


def test_damage_deep_in_the_file_never_reaches_a_backup_and_undoes_no_reset_or_rename(path):
    with running(path) as store:
        give(store, 10, "old")
        daily(store)
        store.reset()
        store.rename("Sam")
        give(store, 5, "new")
        store.append(Score(NOW, "sprint", "razz", 12))
    with opened(path) as db:
        (page,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'queue'").fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(b"\xff" * PAGE)
    with running(path) as store:
        daily(store)
        assert "Recovered 5 answers, which is all" in store.database.take_news()
    path.unlink()
    with running(path) as store:
        assert notes(store) == {"Sam": ["new"] * 5} and len(store.scores("sprint", "razz")) == 1
