"""Learn's first page."""

import re

import pytest

from tests.ui.driver import button, choose_in_menu, click, in_dialogs, pressing, settle, shown_text, typing
from trainer.engine.games import GAMES
from trainer.study.plan.plan import Plan

FRIDAY = ("razz", "razzdeucey", "badeucey")


def learn_with(app, games):
    plan = Plan(tuple(GAMES[game] for game in games), (("razzdeucey", "super"),))
    app.services.store.keep_plan(plan, app.services.coach.now())
    return app.go("learn")


def columns(learn):
    return re.findall(r'href="game/[^>]*>([^<]*)', shown_text(learn.page))


def tick(learn, game):
    choose_in_menu(button(learn.page, "Games to compare"), game)
    settle()


def test_learn_opens_on_the_learners_games_and_others_can_be_ticked_in_and_out(app):
    learn = learn_with(app, FRIDAY)
    assert shown_text(learn.page).startswith("Your games side by side")
    assert columns(learn) == ["Razz", "Super Razzdeucey", "Badeucey"]
    tick(learn, "Archie")
    tick(learn, "Badeucey")
    assert columns(learn) == ["Razz", "Super Razzdeucey", "Archie"] and "nines or better" in app.text()
    tick(learn, "Archie")
    assert columns(learn) == ["Razz", "Super Razzdeucey"]
    assert [game.id for game in app.services.store.plan().games] == list(FRIDAY)


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_four_games_with_every_row_between_them_are_saved_on_one_page(app, tmp_path, paper):
    learn = learn_with(app, ("razzdeucey", "badugi", "action-razzdugi", "archie"))

    def save(dialog):
        dialog.paper.choose(paper)
        pressing("Save as PDF")(dialog)

    in_dialogs(save, typing(tmp_path / "games"))
    click(learn.page, "Print or save")
    app.qtbot.waitUntil((tmp_path / "games.pdf").exists)
    assert len(re.findall(rb"/Type /Page\b", (tmp_path / "games.pdf").read_bytes())) == 1
