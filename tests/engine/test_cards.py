import pytest

from trainer.engine.cards import DECK, parse_cards, parse_rank, unsuited, write_cards
from trainer.engine.errors import Refused


@pytest.mark.parametrize(
    "text",
    ["Td 7c", "10d 7c", "td7c", "TD,7C", "T♦ 7♣", "10♦️7♣️", " [Td, 7c] ", "T♢\u00a07♧", "10 d 7 c", "Td-7c", "Td\t7c\n"],
)
def test_cards_are_read_as_people_write_them(text):
    assert write_cards(parse_cards(text)) == "Td 7c"


def test_every_card_reads_back():
    assert parse_cards(write_cards(DECK)) == DECK


@pytest.mark.parametrize(("text", "stray"), [("1d", "1d"), ("Td 7x", "7x"), ("Td 7", "7"), ("11d", "11d"), ("ſ", "ſ")])
def test_what_is_not_a_card_is_named(text, stray):
    with pytest.raises(Refused, match=f'"{stray}" is not a card'):
        parse_cards(text)


@pytest.mark.parametrize("text", ["", "1", "X", "?", "23"])
def test_what_is_not_a_rank_is_refused(text):
    with pytest.raises(Refused):
        parse_rank(text)


def test_ranks_given_without_suits_make_no_flush_and_no_card_twice():
    assert len({card.suit for card in unsuited([2, 3, 4, 5, 7])}) == 4
    assert len(set(unsuited([2, 2, 2, 2, 7]))) == 5
