"""Learn, the check-up, Progress, and the dealer's box."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from tests.support import tempted
from tests.ui.driver import CTRL, Key, choose, click, in_dialogs, pressing, settle, shown_text, typing
from tests.ui.test_table import ACE_TRAP, falls_for_it
from trainer.engine.games import GAMES
from trainer.quiz.kinds import right_answer
from trainer.quiz.play.tables import TABLE_KINDS
from trainer.study.lessons.topics import topics
from trainer.ui.screens.learn.game import TABS
from trainer.ui.widgets.controls import Combo


def combo(screen, name):
    return next(each for each in screen.findChildren(Combo) if each.accessibleName() == name and each.isVisible())


def check_up(app):
    app.window.play(app.services.coach.check_up(app.services.preferences.settings.mix, GAMES["razzdeucey"]))


def test_every_page_of_learn_opens(app):
    learn = app.go("learn")
    tabs = [f"game/{game}/{tab}" for game in GAMES for tab in TABS]
    compared = [f"games/{game}" for game in (*GAMES, "razzdeucey/badeucey", "action-razz/2-7-razz")]
    for address in [*(topic.address for topic in topics() if topic.section != "Glossary"), *tabs, *compared]:
        learn.open(address)
        if address.startswith("pitfall"):
            app.qtbot.waitUntil(lambda: "The tempting answer" in shown_text(learn.page))
        settle()
        assert len(shown_text(learn.page)) > 200, address


def test_search_finds_another_spelling_and_a_pitfall_page_starts_its_drill(app):
    learn = app.go("learn")
    QTest.keyClicks(learn.query, "razzdacey")
    settle()
    assert shown_text(learn.page).startswith("Razzdugi")
    learn.query.clear()
    QTest.keyClicks(learn.query, "ace trap")
    settle()
    click(learn.page, "Drill it")
    assert app.wait() and app.player.sitting.turn.deal.pitfall.id == "ace-trap"


def test_a_term_in_an_explanation_leads_to_the_glossary_and_back(app):
    app.ask(ACE_TRAP)
    app.press("2", "1", Key.Key_Return, Key.Key_Escape)
    app.player.panel.verdict.reader.setFocus()
    app.press(Key.Key_Tab, Key.Key_Return)
    assert app.window.current.address == "glossary/scoop"
    app.press(Key.Key_Escape)
    assert "Half right" in app.text()


def test_a_check_up_that_is_all_right_names_no_habit(app):
    check_up(app)
    assert len(app.play_out()) == 20 and "Razzdeucey check-up" in app.text() and "No habit shows" in app.text()


def test_a_search_that_finds_nothing_says_so_in_place_of_the_old_page(app):
    learn = app.go("learn")
    QTest.keyClicks(learn.query, "<b>zzz")
    settle()
    assert "No lesson mentions “<b>zzz”" in app.text() and "side by side" not in app.text()


def test_one_miss_waits_in_progress_to_be_gone_over_and_prescribes_nothing(app):
    app.ask(ACE_TRAP)
    app.press("2", "1", Key.Key_Return, Key.Key_Escape)
    app.go("progress")
    assert "1 missed hand waiting" in app.text() and "Nothing yet" in app.text() and "Drill" not in app.text()


@pytest.mark.parametrize(("game", "kind"), [("razzdeucey", "A full table"), ("badeucey", "Two side pots")])
def test_a_hand_is_run_from_the_deal_to_the_pushed_pot(launch, game, kind):
    app = launch(games=[game])
    box = app.go("dealer")
    kinds = combo(box, "Kind of table")
    choose(kinds, next(kinds.itemText(n) for n in range(kinds.count()) if kinds.itemText(n).startswith(kind)))
    click(box, "Run a hand")
    asked = app.play_out()
    is_scooped = asked[-1].ask == "showdown" and len(set().union(*right_answer(asked[-1]).values())) == 1
    assert (asked[-1].ask == "payout" or is_scooped) and app.window.table.round.score == len(asked)
    assert (asked[-1].common is not None) is (game == "razzdeucey")


def test_motion_never_holds_up_a_fast_user(launch):
    app = launch(games=["razz"], motion=True)
    click(app.go("dealer"), "Run a hand")
    app.qtbot.waitUntil(lambda: app.player.sitting.turn is not None)
    assert not app.player.answering
    card = right_answer(app.player.sitting.turn.deal.question)["card"]
    app.press(*str(card).lower(), Key.Key_Return)
    assert "Right" in app.text()


def test_enter_skips_the_motion_of_a_hand_that_was_started_from_a_summary(launch):
    app = launch(games=["razz"], motion=True)
    app.ask(ACE_TRAP)
    app.play_out()
    app.window.play(app.services.coach.whole_hands(app.services.preferences.settings.mix, TABLE_KINDS["ordinary"]))
    app.qtbot.waitUntil(lambda: app.player.sitting.turn is not None)
    app.press(Key.Key_Return)
    assert app.player.answering and app.window.table.round.title == "Run a hand"


def test_the_house_rules_button_goes_straight_to_them(app):
    click(app.go("dealer"), "House rules")
    app.qtbot.waitUntil(lambda: app.window.current.book.mapTo(app.window, QPoint()).y() < 200)


def test_the_audition_keeps_its_feedback_for_the_end_and_saves_a_pdf(app, tmp_path):
    click(app.go("dealer"), "Start the audition")
    app.wait()
    app.press(Key.Key_Return)
    first = app.wait()
    app.press("c", "k")
    assert (
        app.player.table.style_override == (True, 2)
        and "30 seconds" not in app.text()
        and app.window.current is app.window.table
    )
    app.answer_by_keys(right_answer(first))
    assert not app.player.feedback
    assert (
        len(app.play_out(lambda asked: falls_for_it(asked) if asked.ask == "showdown" else right_answer(asked))) == 39
    )
    click(app.window.table.summary, "Show the results")
    assert all(words in app.text() for words in ("Right but slow", "Paying the pot", "The misses"))
    in_dialogs(pressing("Save as PDF"), typing(tmp_path / "result"))
    click(app.window.table.summary, "Save as PDF")
    app.qtbot.waitUntil((tmp_path / "result.pdf").exists)


def test_the_sprint_never_waits_after_a_right_answer_and_keeps_the_best(app):
    now = [0.0]
    app.window.table.visit.now = lambda: now[0]
    for answers, verdict in ((3, "A personal best!"), (1, "Your best is 3.")):
        click(app.go("dealer"), "Start the sprint")
        for _ in range(answers):
            app.answer_by_keys(right_answer(app.wait()))
            assert not app.player.feedback
        now[0] += 181
        app.qtbot.waitUntil(lambda: app.window.table.summary is not None)
        assert verdict in app.text()


def test_a_rulebook_sets_the_house_rules_that_questions_show(launch):
    app = launch(games=["razz"], pitfall="board-tie")
    choose(app.go("settings").book, "TDA")
    app.press("1", modifier=CTRL)
    assert app.wait().house == (("tied-boards", "suit"),) and "by the suit of the highest card" in app.text()


def test_learn_says_where_a_house_rule_differs_and_compares_games_by_it(app):
    app.services.preferences.set(house={"razzdeucey-ace": "low"})
    for address in ("game/razzdeucey", "deals"):
        app.window.open_lesson(address)
        assert "In your house's Razzdeucey, the ace is low in the badugi." in app.text()
    app.window.open_lesson("games")
    assert "High for the low half and low for the badugi half" in app.text()


def test_the_ace_played_low_is_told_as_one_thing_with_one_hand_and_one_drill_that_clears_it(app):
    check_up(app)
    assert len(app.play_out(lambda asked: tempted(asked, "ace-low"))) <= 12
    text = app.text()
    assert "In Razzdeucey the ace is high, everywhere.\nYou have been playing it low." in text
    assert text.count("You said:") == 1 and not app.window.table.summary.cheer.cheers
    click(app.window.table, "Drill it")
    assert {asked.ask for asked in app.play_out()} == {"showdown", "bring-in", "first-to-act"}
    assert "That habit is cleared!" in app.text()
