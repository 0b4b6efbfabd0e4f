"""Cards and chips between one scene and the next."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPointF, QRectF, QSizeF

from trainer.quiz.model.scene import BACK, Pile, Scene, Seat
from trainer.ui.drawing.layout import around_table
from trainer.ui.drawing.travel import dealt_since, moving_cards, moving_chips

SIZE = QSizeF(850, 650)
EMPTY = Scene("Badugi", "", tuple(Seat(number, stack=500) for number in range(1, 6)), button=3, own_seat=3)
DEALT = EMPTY.with_seats(lambda _: {"spots": (BACK,) * 4})


def test_the_deal_goes_round_from_the_left_of_the_button():
    assert dealt_since(EMPTY, DEALT)[:6] == [(4, 0), (5, 0), (1, 0), (2, 0), (3, 0), (4, 1)]


@pytest.mark.parametrize("own_seat", [3, None])
def test_cards_leave_the_dealer_one_by_one_and_stay_over_the_table(qapp, own_seat):
    before, after = (replace(scene, own_seat=own_seat) for scene in (EMPTY, DEALT))
    layout = around_table(after, SIZE, 14)

    def in_the_air(time):
        return [card.rect for card in moving_cards(before, after, layout, time).values() if card.rect]

    [first] = in_the_air(0.001)
    assert (first.center() - layout.dealer).manhattanLength() < first.height()
    assert all(QRectF(QPointF(), SIZE).contains(rect) for step in range(100) for rect in in_the_air(step / 100))


def test_a_drawn_card_is_the_only_one_that_moves(qapp):
    waiting = DEALT.with_seat(3, spots=(BACK,) * 3, gaps=frozenset({1}))
    assert list(moving_cards(waiting, DEALT, around_table(DEALT, SIZE, 14), 0.5)) == [(3, 1)]


def test_a_pot_goes_to_its_winner_and_then_into_their_stack(qapp):
    layout = around_table(DEALT, SIZE, 14)
    won = DEALT.with_seat(5, chips=120)
    [push] = moving_chips(replace(DEALT, pots=(Pile("Pot", 120),)), won, layout)
    assert push.chips == 120 and push.start == layout.middle.center() and layout.cells[4].contains(push.end)
    [stacked] = moving_chips(won, EMPTY.with_seat(5, stack=620), layout)
    assert stacked.start == push.end and layout.plate(5).contains(stacked.end)
