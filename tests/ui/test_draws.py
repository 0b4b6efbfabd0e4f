"""A draw that is seen in the window, and is gone when the dealer is asked about it."""

import pytest

from tests.ui.driver import Key
from trainer.formats.questions import read_question
from trainer.study.rounds.round import Listed

TABLE = {"game": "badeucey", "seats": ["", "", ""], "draws": 1, "stakes": {"small": 20, "big": 40}}
HOW_MANY = read_question(TABLE | {"ask": "how-many", "thrown": [0, 2, 1], "about": 2})


@pytest.mark.parametrize("motion", [True, False])
def test_the_draw_is_shown_and_then_gone_even_with_the_amounts_written_out(launch, qtbot, motion):
    app = launch(motion=motion, words=True)
    app.window.play(Listed("Test", [HOW_MANY]))

    def said():
        playing = app.player.playing
        return [seat.says for seat in playing.table()[0].seats] if playing and playing.sitting.turn else []

    qtbot.waitUntil(lambda: said() == ["Stands pat", "Draws two", "Draws one"], timeout=20_000)
    assert not app.player.answering
    if not motion:
        assert app.player.panel.main.text() == "Go on (Enter)"
        app.press(Key.Key_Return)
    qtbot.waitUntil(lambda: bool(app.player.answering))
    assert said() == ["", "", ""]
    assert "How many did seat 2 take?" in app.text() and "drew" not in app.text().lower()
