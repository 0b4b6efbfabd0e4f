"""What a settings file means, and whether it was saved."""

import json

import pytest

from trainer.storage.settings import Settings, load_settings, save_settings


@pytest.fixture
def loaded(tmp_path):
    def load(**stored):
        (tmp_path / "settings.json").write_text(json.dumps(stored))
        return load_settings(tmp_path / "settings.json")

    return load


def test_a_first_launch_is_timed_unzoomed_and_leaves_the_seats_and_the_pitfall_open(tmp_path):
    settings = load_settings(tmp_path / "missing.json")
    assert (settings.timing, settings.zoom, settings.theme) == (True, 100, "system")
    assert (settings.mix.seats, settings.mix.pitfalls, settings.mix.house) == (None, (), ())


def test_the_stored_choices_are_what_is_dealt(loaded):
    mix = loaded(games=["razz", "gone"], asks=["showdown", "gone"], seats=3, pitfall="ace-trap").mix
    assert ([game.id for game in mix.games], mix.asks, mix.seats) == (["razz"], ("showdown",), 3)
    assert [pitfall.id for pitfall in mix.pitfalls] == ["ace-trap"]


def test_two_to_eight_seats_are_taken_and_any_other_number_is_left_to_the_drill(loaded):
    assert [loaded(seats=seats).mix.seats for seats in (-1, 0, 1, 2, 8, 9, 2.0)] == [None, None, None, 2, 8, None, None]


def test_saving_keeps_a_setting_that_this_version_does_not_know(loaded, tmp_path):
    assert save_settings(tmp_path / "settings.json", loaded(later=[1]), Settings(zoom=200)) is True
    assert json.loads((tmp_path / "settings.json").read_text())["later"] == [1]
    assert load_settings(tmp_path / "settings.json").zoom == 200


def test_settings_that_cannot_be_saved_are_not_said_to_be(tmp_path):
    assert save_settings(tmp_path / "no folder" / "settings.json", Settings(), Settings(zoom=200)) is False
