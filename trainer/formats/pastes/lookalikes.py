"""Amounts, names and punctuation that are spelled like cards, told apart by their neighbours."""

import re
from collections.abc import Sequence

from trainer.formats.pastes import vocabulary as words
from trainer.formats.pastes.page import PastedText
from trainer.formats.pastes.tokens import Face, Token, TokenKind

PLAYS, WHOLE = 5, 7
"""How many cards play, and how many a whole stud hand has. A hand is written with one or the other."""
OPENERS, CLOSERS = "([{<", ")]}"
EMPHASIS = ("*", "_", "`", '"', "“", "”", "'", "\ufe0f")
JOINTS = frozenset((*EMPHASIS, *OPENERS, *CLOSERS, *",-‐‑−–—/|;.+·"))
CARD_KINDS = (TokenKind.CARDS, TokenKind.RANKS, TokenKind.UNKNOWN)


def faces_of(tokens: Sequence[Token]) -> tuple[Face, ...]:
    return tuple(face for token in tokens for face in token.faces)


def count(tokens: Sequence[Token]) -> int:
    return len(faces_of(tokens))


def has_suits(tokens: Sequence[Token]) -> bool:
    return any(token.kind is TokenKind.CARDS for token in tokens)


def as_words(tokens: Sequence[Token]) -> None:
    for token in tokens:
        token.kind, token.faces = TokenKind.WORD, ()


def _drop_blank_suits(page: PastedText) -> None:
    """In "2x3x5x" each x is a suit that does not matter, and no unknown card."""
    paired = [t for t in page.of_kind(TokenKind.RANKS) if re.fullmatch(r"(?:(?:10|[^x])x)+", t.word)]
    for token in paired if any(len(token.faces) > 2 for token in paired) else ():
        token.faces = token.faces[::2]


def set_aside_lookalikes(page: PastedText) -> None:
    _drop_blank_suits(page)
    for token in page.of_kind(*CARD_KINDS, TokenKind.GARBLED):
        if kind := _other_meaning(page, token):
            token.kind, token.faces = kind, ()
    names = {token.text for token in page.of_kind(TokenKind.WORD) if len(token.text) > 2 and not token.text.isalpha()}
    as_words(
        [token for token in page.of_kind(TokenKind.RANKS, TokenKind.GARBLED) if token.text in names]
    )  # Such as AK47.


def _other_meaning(page: PastedText, token: Token) -> TokenKind | None:
    """What the token is if its neighbours show that it is not cards."""
    previous = next((t for t in reversed(page.before(token)) if t.text not in JOINTS), None)
    follows_cards = previous is not None and previous.kind in CARD_KINDS
    following = page.word_after(token, EMPHASIS)
    if token.text.startswith("?"):
        return None if _is_unknown_card(page, token) else TokenKind.MARK
    if token.word in words.NEVER_CARDS and token.text[1:].islower():
        return TokenKind.WORD
    if len(token.faces) == 1 and token.word[-1] == "s" and page.word_before(token) in ("of", "two", "paired"):
        return None if any(each.faces for each in page.after(token)[:1]) else TokenKind.GARBLED  # A pair of 9s.
    if token.text.isdecimal() and _is_amount(page, token):
        return TokenKind.FIGURE
    if follows_cards and not (page.word_before(token) == "," and following in words.HOLDS - words.UP - {"with"}):
        return None
    is_name = len(token.faces) < PLAYS and not (token.kind is TokenKind.CARDS and token.text[0].isdecimal())
    if following == ":" and (is_name or previous is None or previous.kind is TokenKind.TIME):
        return TokenKind.WORD
    if is_name and following in words.HOLDS - words.UP - {"with", "w"} and token.text.isalnum():
        return None if page.word_before(token) in words.ARTICLES else TokenKind.WORD
    return TokenKind.WORD if _is_initials(page, token) else None


def _is_amount(page: PastedText, token: Token) -> bool:
    """As in "the pot was 2345" and "2345 chips", but not "who takes this pot: 86432 vs …"."""
    following = [each for each in page.after(token) if each.word not in ("in", "the")][:2]
    unit, then = [*(each.word for each in following), "", ""][:2]
    if unit in words.VERSUS or (len(token.text) == 1 and any(each.faces for each in following)):
        return False
    if unit in words.AMOUNT_AFTER and then not in ("was", "is", "of", ":") and len(token.text) > 1:
        return True
    return page.word_before(token, words.AMOUNT_FILLERS | {":", "("}) in words.AMOUNT_BEFORE


def _is_unknown_card(page: PastedText, token: Token) -> bool:
    """Question marks are cards inside a hand, and punctuation after one."""
    following = next((t for t in page.after(token) if t.text not in ",-/"), None)
    if following and (following.kind in CARD_KINDS or following.text in CLOSERS):
        return True
    run = 0
    for earlier in reversed(page.before(token)):
        if earlier.kind not in CARD_KINDS and earlier.text not in JOINTS:
            break
        run += len(earlier.faces)
    return len(token.text) == 2 and run not in (0, 1, PLAYS, WHOLE)


def _is_initials(page: PastedText, token: Token) -> bool:
    """KC and JD are names among cards that are written Kc and Jd."""
    others = [other for other in page.of_kind(TokenKind.CARDS) if not other.text.isalpha()]
    is_set_off = len(token.text) == 1 and page.text.startswith((" - ", " – ", " — "), token.end)
    in_capitals = token.text.isalpha() and token.text.isupper()
    in_capitals &= is_set_off or len(set(token.text)) == len(token.text) == 2
    if token.kind is not TokenKind.CARDS:
        return in_capitals and token.kind is TokenKind.RANKS and has_suits(page.after(token)[:2])
    if page.word_before(token, OPENERS) in words.HOLDS | {":"} and has_suits(page.after(token)[:1]):
        return False
    return in_capitals and not any(other.text[-1].isupper() for other in others) and bool(others or _has_ranks(page))


def _has_ranks(page: PastedText) -> bool:
    return count(page.of_kind(TokenKind.RANKS)) >= PLAYS
