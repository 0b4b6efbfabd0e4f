"""What the window says of a set's own answers and unread columns."""

import pytest


@pytest.fixture
def path(tmp_path):
    (path := tmp_path / "mine.csv").write_text("game,ask,seat 1,seat 2,answer,Topic\nrazz,bring-in,Ks,Ad,2,doors\n")
    return path


def test_a_set_to_be_played_names_the_row_whose_answer_differs_and_gives_no_ruling_away(launch, path):
    app = launch(path)
    app.qtbot.waitUntil(lambda: "own answer differs from the ruling in row 2." in app.text())
    assert 'Passed over the column "Topic"' in app.text() and "the ruling is 1" not in app.text()


def test_the_set_builder_shows_both_answers(app, path):
    app.go("group")
    app.window.open_files([path])
    app.qtbot.waitUntil(lambda: "In row 2, its answer is 2, but the ruling is 1" in app.text())
    assert "Opened 1 question from mine.csv." in app.text() and "Left out" not in app.text()
