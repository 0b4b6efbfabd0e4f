"""The three marks for a keep. Each expected mark is what a book on the game would say."""

import pytest

from tests.support import dealer, graded, question
from trainer.engine.cards import parse_cards, write_cards
from trainer.engine.games import GAMES
from trainer.quiz.drills.discard import finds_a_mistake, mark_of, ranked_keeps
from trainer.quiz.drills.keeping import useless_cards
from trainer.quiz.model.search import finish
from trainer.quiz.scenes import views_of
from trainer.quiz.wording.verdicts import explanation, headline


def discard(game, cards, draws=0):
    keys = {"deal": "super"} if GAMES[game].is_stud else {"draws": draws}
    return question(game, "discard", cards, **keys)


@pytest.mark.parametrize(
    ("game", "kept", "useless"),
    [
        ("2-7-triple-draw", "2c 2d 3h 4s 7c", "2d"),
        ("2-7-triple-draw", "Qc 7d 4h 3s", "Qc"),
        ("2-7-triple-draw", "Ac 7d 4h 3s", "Ac"),
        ("2-7-triple-draw", "Jc 7d 4h 3s 2c", ""),  # A rough made hand.
        ("a-5-triple-draw", "Ac 7d 4h 3s", ""),
        ("badugi", "Kc 3d 2h As", ""),  # A pat king.
        ("badugi", "Ac 2d 3h 4h", "4h"),
        ("badugi", "2c 2d 3h", "2d"),
        ("badeucey", "2c 2d 3h 4s", ""),  # A club or a diamond makes a badugi.
        ("badeucey", "2c 2d 3c 4h", "2c"),
        ("badeucey", "2c 2d 3h 4s 7s", "2d"),  # Pat, so there is no drawing to the suit.
        ("badeucey", "2c 3d 4h Ks", ""),
        ("badeucey", "2c 3d 4h Kh", "Kh"),
        ("razz", "2c 3d Kh", "Kh"),
        ("action-razz", "2c 3d Kh", ""),
        ("action-razz", "2c Qd Kh", "Kh"),
    ],
)
def test_a_card_is_useless_when_it_can_help_neither_half(game, kept, useless):
    assert write_cards(useless_cards(GAMES[game], parse_cards(kept))) == useless


@pytest.mark.parametrize("draws", [0, 1, 2])
@pytest.mark.parametrize(
    ("game", "cards"),
    [
        ("2-7-triple-draw", "2c 3d 4h 7s 7c"),
        ("a-5-triple-draw", "Ac 2d 3h 4s 4c"),
        ("badugi", "Ac 2d 3h 3c"),
        ("badeucey", "2c 3d 4h 7s 7c"),
        ("badacey", "Ac 2d 3h 4s 4c"),
    ],
)
def test_standing_pat_on_a_useless_pair_is_always_a_mistake(game, cards, draws):
    verdict = graded(discard(game, cards, draws), "")
    assert not verdict.correct and "is a mistake, because the" in explanation(verdict)


@pytest.mark.parametrize(
    ("game", "cards", "draws", "thrown", "mark"),
    [
        ("2-7-triple-draw", "Qc 7d 4h 3s Kd", 0, "Qc Kd", "best"),
        ("2-7-triple-draw", "Qc 7d 4h 3s Kd", 0, "Kd", "mistake"),
        ("2-7-triple-draw", "2c 3d 4h 7s 7c", 1, "7s", "best"),
        ("2-7-triple-draw", "2c 3d 4h 7s 7c", 1, "7c", "best"),
        ("2-7-triple-draw", "9s 2d 4h 3c 7c", 2, "", "best"),
        ("2-7-triple-draw", "9s 2d 4h 3c 7c", 2, "9s", "close"),
        ("badugi", "Kc 9d 8h 7s", 2, "", "best"),
        ("razz", "2s 3d 5h Kc 4c", 0, "Kc 3d", "close"),
        ("razz", "2s 3d 8h Kc 4c", 0, "Kc 3d", "mistake"),
        ("razz", "2s Jd Qh Kc 4c", 0, "Kc Qh", "best"),  # A high card has to stay.
        ("action-razz", "2s 3d 8h Kc 4c", 0, "3d 8h", "best"),
    ],
)
def test_a_keep_is_best_close_or_a_mistake(game, cards, draws, thrown, mark):
    asked = discard(game, cards, draws)
    assert mark_of(asked, parse_cards(thrown)).value == mark
    assert graded(asked, thrown).correct == (mark != "mistake")


def test_the_verdict_names_the_mark():
    asked = discard("razz", "2s 3d 5h 8c 4c")
    assert "the best choice is to throw away" in str(headline(graded(asked, "5h 8c")))
    assert str(headline(graded(asked, "3d 8c"))).startswith("Right: that is nearly as good as any, though")
    assert "our choice is a mistake, and wins about" in explanation(graded(asked, "2s 3d"))


def has_a_mistake(asked):
    return finish(finds_a_mistake(asked))


def test_a_discard_has_a_mistake_only_if_a_sensible_choice_is_one():
    assert not has_a_mistake(discard("razz", "As 2d 3h Kc 4c"))
    assert not has_a_mistake(discard("2-7-triple-draw", "2c 3d 7h Qs Kd"))
    assert has_a_mistake(discard("razzdeucey", "As 8d 4h Kc 3c"))
    assert has_a_mistake(discard("2-7-triple-draw", "2c 3d 7h As Kd"))


def test_the_drill_deals_only_discards_that_have_a_mistake():
    for seed in range(12):
        asked = dealer("razz", "discard", 1, deal="super", seed=seed).deal().question
        shares = list(ranked_keeps(asked).values())
        assert has_a_mistake(asked) and shares[0] - shares[-1] > 0.03


def test_the_line_up_offers_no_silly_keep():
    asked = discard("2-7-triple-draw", "Qc 7d 4h 3s 8d")
    (view,) = views_of(asked, {"thrown": parse_cards("Qc")})
    assert {write_cards(row.cards) for row in view.scene.line_up.rows} == {"8d 7d 4h 3s", "7d 4h 3s"}
