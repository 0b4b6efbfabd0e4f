"""Reading the cards or the chips that are typed in one of the checker's fields."""

import re

from trainer.engine.cards import Card, Cards, parse_cards, write_cards
from trainer.engine.errors import Refused, quoted
from trainer.quiz.checker.lows import ranks_in
from trainer.quiz.drills.validity import BadSeat, ShortHand

_SEVERAL_HANDS = re.compile(r"[\r\n|/;]|\b(?:vs?|versus|against)\b\.?|^\s*\{", re.IGNORECASE)
_BRACKETED = re.compile(r"[(\[]([^)\]]*)[)\]]")


def pieces_of(text: str) -> list[str]:
    """The text in pieces that can be read on their own, so that one slip does not hide the rest."""
    return [text] if cards_in(text) else re.split(r"[\s,]+", text)


def cards_in(text: str) -> Cards:
    """The cards, or none if any of the text cannot be read."""
    try:
        return parse_cards(text)
    except Refused:
        return ()


def with_card(text: str, card: Card) -> str:
    return f"{text.rstrip()} {card}".lstrip()


def without_card(text: str, card: Card) -> str:
    """The text with one card taken out. A piece that does not hold the card stays as it was typed."""
    kept = []
    for piece in pieces_of(text):
        cards = cards_in(piece)
        kept.append(write_cards(other for other in cards if other != card) if card in cards else piece)
    return " ".join(filter(None, kept))


def _hides_the_order(text: str) -> bool:
    """Whether brackets hold hole cards out of their turn, as in "(As 2d Kc) 3c 4h 5s Kd"."""
    found = _BRACKETED.search(text)
    if found is None or not cards_in(text):
        return False
    inside = len(cards_in(found[1]))
    before = len(cards_in(text[: found.start()]))
    if not 1 < inside < len(cards_in(text)):
        return False
    if before:
        return before < 5
    return inside > 2  # Two cards at the front are where the deal put them.


def is_one_hand(text: str) -> bool:
    """Whether a seat's field takes this text as it stands. Anything else is read as a paste."""
    if not text.strip():
        return True
    count = len(cards_in(text) or ranks_in(text))
    return 0 < count <= 7 and not _SEVERAL_HANDS.search(text) and not _hides_the_order(text)


def read_chips(text: str, if_blank: int) -> int:
    digits = text.strip(" $€£") or str(if_blank)
    if not re.fullmatch(r"[0-9]{1,12}|[0-9]{1,3}(,[0-9]{3}){1,3}", digits):
        raise Refused(f"{quoted(digits)} is not a whole number of chips")
    return int(digits.replace(",", ""))


def read_field(text: str, seat: int, whose: str) -> Cards:
    """A seat's cards, or the common card for seat 0. A refusal calls the field `whose`."""
    if _SEVERAL_HANDS.search(text):
        raise ShortHand("press Enter to share these hands out among the seats", seat)
    if _hides_the_order(text):
        raise ShortHand("press Enter to put the hole cards in the order dealt", seat)
    if seat and ranks_in(text):
        raise ShortHand(f"{whose} has no suits yet: write each card as 7s or Td", seat)
    try:
        cards = parse_cards(text)
    except Refused as error:
        raise BadSeat(f"{whose}: {error}", seat) from None
    if not seat and len(cards) > 1:
        raise BadSeat("there is only one common card", 0)
    return cards
