"""Finding the runs of cards in a text, whatever its language."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from trainer.engine.cards import ACE, RANK_LETTERS, RANK_NAMES, Ace
from trainer.engine.game import Game
from trainer.formats.pastes.games import GAME

LOW_CARDS = 5
STUD_CARDS = 7
BOARD_CARDS = 4
FEWEST_RANKS = 3
"""Fewer ranks without suits are more often a number, or what a hand is called."""
UNSEEN = "?"

_RANK_WORDS = {RANK_NAMES[rank]: RANK_LETTERS[rank] for rank in range(2, ACE + 1)} | {"two": "2", "trey": "3"}
_SUIT_SIGNS = {"♣": "c", "♧": "c", "♦": "d", "♢": "d", "♥": "h", "♡": "h", "❤": "h", "♠": "s", "♤": "s"}
_RANK = "(?:10|[2-9tjqka])"
_ANY_RANK = f"(?:{'|'.join(_RANK_WORDS)}|{_RANK})"
_SUIT_WORD = "(?:club|diamond|heart|spade)s?"
_SIGN = rf"(?:[{''.join(_SUIT_SIGNS)}][\ufe0e\ufe0f]?|:{_SUIT_WORD}:)"
_CARD = rf"{_ANY_RANK}(?: of |[- ]){_SUIT_WORD}|{_RANK} ?{_SIGN}|{_RANK}[cdhs]|{_SIGN}{_RANK}|:{_RANK}[cdhs]:"
# Only Latin letters make a word with a card, since Chinese and Japanese put no space before one.
_EDGE = "(?:(?<![0-9a-zÀ-ɏ])|(?![0-9a-zÀ-ɏ]))"
_BARE_RANK = rf"{_ANY_RANK}x?{_EDGE}(?!{_SIGN}| {_SIGN}(?!{_RANK})|(?: of |-){_SUIT_WORD})"
_NOT_CARDS = (
    rf"https?://\S+|{GAME}|(?:seat|player) \d\d?(?![-,]\w)"
    r"|[$€£#]\d[\d,.]*+|\d{1,3}(?:,\d{3})++|\d++[.:]\d\d(?!\d)|\d\d?/\d\d?/\d\d++|(?:put in|chip is) \d++|\d++ chips"
)
_TOKEN = re.compile(
    rf"{_EDGE}(?:{_NOT_CARDS}"
    rf"|(?P<cards>(?:xx)?(?:{_CARD}){{1,52}}x?)"
    rf"|(?P<ranks>{_BARE_RANK}(?P<joint>[-,/]|, | - ){_BARE_RANK}(?:(?P=joint){_BARE_RANK})*+"
    rf"|{_BARE_RANK}(?: {{1,3}}{_BARE_RANK}(?![-,/]{_BARE_RANK}))++"
    rf"|(?:{_RANK}x){{1,{STUD_CARDS}}}|{_RANK}{{1,{STUD_CARDS}}})"
    r"|(?P<unseen>x x|xx xx|xx?|\?\? \?\?|\?\?)"
    rf"|(?P<wheel>(?:a |the )?wheel)){_EDGE}",
    re.I | re.A,
)
_ONE_CARD = re.compile(_CARD, re.I | re.A)
_ONE_RANK = re.compile(f"({_ANY_RANK})x?", re.I | re.A)
_BETWEEN_CARDS = re.compile(r"[ ,{}-]{0,4}|\]\[")
_BETWEEN_GROUPS = re.compile(r"(?!\] ?\[)[ ()\[\]/]{0,7}")
_WORD_BEFORE = re.compile(r"[^\W\d](?<!\bvs),? $", re.I)
_WORD_AFTER = re.compile(r":|,? (?!vs?\b)[^\W\d]", re.I)


class Run(NamedTuple):
    start: int
    end: int
    cards: tuple[str, ...]
    """Each card as "Td", or as "T" where no suit is given."""
    board: tuple[str, ...] | None = None
    """The up cards, where the text tells them from the hole cards."""

    @property
    def is_suited(self) -> bool:
        return len(self.cards[0]) > 1

    @property
    def up(self) -> tuple[str, ...]:
        return self.cards if self.board is None else self.board


def find_runs(text: str, game: Game) -> list[Run]:
    """The runs in the order written. The game tells how long a hand is, and what a wheel is."""
    groups = [_joined(part) for group in _groups(text, game) for part in _in_hands(text, group, game)]
    runs = [run for run in _with_hole_cards(text, groups) if run.cards[0] != UNSEEN]
    likely = [run for run in runs if run.is_suited or len(run.cards) >= FEWEST_RANKS]
    return likely or [run for run in runs if len(run.cards) > 1]


def as_dealt(pieces: Sequence[Run]) -> tuple[str, ...]:
    """The cards of one hand. Where a stud hand comes in pieces, a piece of four is its board."""
    cards = tuple(card for piece in pieces for card in piece.cards)
    board = next((piece for piece in pieces if len(piece.cards) == BOARD_CARDS), None)
    if board is None or len(cards) != STUD_CARDS:
        return cards
    hole = tuple(card for piece in pieces if piece is not board for card in piece.cards)
    return (*hole[:2], *board.cards, *hole[2:])


def _joined(pieces: Sequence[Run]) -> Run:
    return Run(pieces[0].start, pieces[-1].end, tuple(card for piece in pieces for card in piece.cards))


def _groups(text: str, game: Game) -> list[list[Run]]:
    """Cards that stand side by side, each card as a run of one."""
    groups: list[list[Run]] = []
    for token in _TOKEN.finditer(text):
        if token["cards"]:
            if token[0].lower().startswith("xx"):
                groups.append([Run(token.start(), token.start() + 2, (UNSEEN, UNSEEN))])
            cards = [Run(*card.span(), (_card(card[0]),)) for card in _ONE_CARD.finditer(text, *token.span())]
            if groups and _carries_on(text, groups[-1], cards[0]):
                groups[-1] += cards
            else:
                groups.append(cards)
        elif token["ranks"] and (not token[0].isalpha() or token[0].isupper() or "x" in token[0]):
            groups.append([Run(*rank.span(), (_rank(rank[1]),)) for rank in _ONE_RANK.finditer(text, *token.span())])
        elif token["unseen"]:
            groups.append([Run(*token.span(), (UNSEEN,) * min(len(token[0]), 2))])
        elif token["wheel"]:
            ranks = "5432A" if game.halves[-1].ranking.ace is Ace.LOW else "75432"
            groups.append([Run(*token.span(), tuple(ranks))])
    return groups


def _rank(written: str) -> str:
    return _RANK_WORDS.get(written.lower()) or written.upper().replace("10", "T")


def _card(written: str) -> str:
    suit = re.search(rf"{_SUIT_WORD}|[{''.join(_SUIT_SIGNS)}]|[cdhs](?=:?$)", written.lower())
    assert suit
    rank = _ONE_RANK.search(written[: suit.start()] + " " + written[suit.end() :])
    assert rank
    return _rank(rank[1]) + _SUIT_SIGNS.get(suit[0], suit[0][0])


def _carries_on(text: str, group: list[Run], card: Run) -> bool:
    """Whether the card belongs with the group. A comma ends a group whose cards have none between them."""
    gap = text[group[-1].end : card.start]
    if not group[-1].is_suited or not _BETWEEN_CARDS.fullmatch(gap):
        return False
    return "," not in gap or len(group) == 1 or "," in text[group[-2].end : group[-1].start]


def _in_hands(text: str, group: list[Run], game: Game) -> Iterator[list[Run]]:
    """The group without any word that is only spelled like a card, cut into hands if it is longer than one."""
    if _is_a_word(text, group[0], group[1:], game):
        group = group[1:]
    if group and _is_a_word(text, group[-1], group[:-1], game):
        group = group[:-1]
    size = STUD_CARDS
    if len(group) > STUD_CARDS:
        sizes = (game.form.cards, STUD_CARDS, LOW_CARDS, BOARD_CARDS)
        size = next((size for size in sizes if len(group) % size == 0), len(group))
    for start in range(0, len(group), size):
        yield group[start : start + size]


def _is_a_word(text: str, card: Run, others: list[Run], game: Game) -> bool:
    """Whether "a", "as", "Ah" or the like, alone or at one end of a group, is a word and not an ace."""
    written = text[card.start : card.end]
    if written.lower() not in ("a", "as", "ah", "ad"):
        return False
    follows_a_word = bool(_WORD_BEFORE.search(text[max(card.start - 5, 0) : card.start]))
    leads_to_a_word = bool(_WORD_AFTER.match(text, card.end))
    if not others:
        return (follows_a_word or leads_to_a_word) if written.islower() else (leads_to_a_word and not follows_a_word)
    if not written.islower() or not (follows_a_word or leads_to_a_word):
        return False
    rest = text[others[0].start : others[-1].end]
    is_written_otherwise = not (rest.isascii() and rest == rest.lower())
    return is_written_otherwise or len(others) in (game.form.cards, LOW_CARDS)


def _with_hole_cards(text: str, groups: list[Run]) -> Iterator[Run]:
    """The groups, with those that brackets or strokes make into one stud hand joined."""
    at = 0
    while at < len(groups):
        joined = _stud_hand(text, groups[at : at + 3]) or _stud_hand(text, groups[at : at + 2])
        run = joined or groups[at]
        yield run
        while at < len(groups) and groups[at].start < run.end:
            at += 1


def _stud_hand(text: str, groups: list[Run]) -> Run | None:
    gaps = [text[one.end : other.start] for one, other in pairwise(groups)]
    seen = [group for group in groups if group.cards[0] != UNSEEN]
    if not gaps or not all(map(_BETWEEN_GROUPS.fullmatch, gaps)) or len({group.is_suited for group in seen}) != 1:
        return None
    has_hole_cards_last = len(groups) == 2 and gaps[0].strip() == "(" and len(groups[1].cards) in (2, 3)
    pieces = groups[::-1] if has_hole_cards_last else groups
    sizes = "".join(str(len(piece.cards)) for piece in pieces)
    is_marked = bool(gaps[0].strip()) or len(seen) < len(groups)
    # The sizes that the pieces may have. Ranks must make all seven, or "97654 (25)" would be a hand.
    shapes = "2[1-5]|241|34|61" if seen[0].is_suited else "241|34"
    if not is_marked or not re.fullmatch(shapes, sizes):
        return None
    cards = as_dealt(pieces)
    board = cards[2 : 2 + BOARD_CARDS]
    if UNSEEN in board:
        return None
    return Run(groups[0].start, groups[-1].end, tuple(card for card in cards if card != UNSEEN), board)
