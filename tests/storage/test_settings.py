import json
from dataclasses import replace

import pytest

from trainer.engine.house import RULEBOOKS
from trainer.storage.settings import Settings, load_settings, save_settings


@pytest.fixture
def file(tmp_path):
    return tmp_path / "settings.json"


def test_settings_are_remembered_and_nonsense_takes_the_default(file):
    chosen = Settings(games=["archie"], zoom=150, house={"raises": "3", "archie-high": "nines"}, motion=False)
    save_settings(file, Settings(), chosen)
    assert load_settings(file) == chosen
    file.write_text('{"zoom": 7, "seats": "many", "theme": "dark", "pitfall": "gone", "games": [[], "razz"]}')
    assert (load_settings(file).zoom, load_settings(file).theme, len(load_settings(file).mix.games)) == (100, "dark", 1)
    for nonsense in ("[", "[]", '{"house": {"raises": [], "gone": "x", "archie-high": "tens"}}', '{"house": 3}'):
        file.write_text(nonsense)
        assert load_settings(file) == Settings()


@pytest.mark.parametrize(
    ("listed", "house"),
    [
        ([], ()),
        (["archie-high"], ()),  # It meant nines, which is now the default.
        (["draw-odd-chip"], RULEBOOKS["BARGE"]),
        (["archie-high", "draw-odd-chip"], (("draw-odd-chip", "five-card"),)),
        (["tied-boards"], RULEBOOKS["TDA"]),
        (["common-card-acts", "raises", "stud-odd-chip"], RULEBOOKS["Robert's Rules"]),
        (["badeucey-ace"], (("badeucey-ace", "low"),)),
    ],
)
def test_house_rules_that_version_1_listed_keep_their_meaning(file, listed, house):
    file.write_text(json.dumps({"house": listed}))
    settings = load_settings(file)
    assert settings.mix.house == house
    save_settings(file, settings, replace(settings, zoom=125))
    assert load_settings(file).mix.house == house and isinstance(json.loads(file.read_text())["house"], dict)


def test_the_one_deal_of_version_1_is_that_of_every_stud_game_until_one_is_changed(file):
    def titles():
        mix = load_settings(file).mix
        return [mix.rules(game).title for game in mix.games]

    file.write_text(json.dumps({"deal": "super", "games": ["razz", "razzdeucey", "badeucey"]}))
    assert titles() == ["Super Razz", "Super Razzdeucey", "Badeucey"]
    old = load_settings(file)
    save_settings(file, old, new := replace(old, games=[*old.games, "2-7-razz"]))
    assert titles() == ["Super Razz", "Super Razzdeucey", "Badeucey", "Super 2-7 Razz"]
    save_settings(file, new, replace(new, deals={"razzdeucey": "super"}))
    assert titles() == ["Razz", "Super Razzdeucey", "Badeucey", "2-7 Razz"]


@pytest.mark.parametrize("stored", ['{"deal": []}', '{"deals": {"badugi": "super", "razz": [], "gone": "super"}}'])
def test_a_deal_that_makes_no_sense_is_the_standard_one(file, stored):
    file.write_text(stored)
    assert load_settings(file) == Settings()


def test_each_copy_saves_only_what_it_changed(file):
    start = Settings(house={"tied-boards": "suit"})
    save_settings(file, Settings(), start)
    save_settings(file, start, replace(start, house={"raises": "3"}, zoom=150))
    save_settings(file, start, replace(start, house=start.house | {"archie-high": "sixes"}, geometry="00"))
    assert load_settings(file) == Settings(house={"raises": "3", "archie-high": "sixes"}, zoom=150, geometry="00")
