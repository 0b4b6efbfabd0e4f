"""Which tokens are cards, and where one run of them ends and the next begins."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from trainer.engine.cards import JACK
from trainer.formats.pastes import vocabulary as words
from trainer.formats.pastes.lookalikes import (
    CARD_KINDS,
    CLOSERS,
    EMPHASIS,
    JOINTS,
    OPENERS,
    PLAYS,
    WHOLE,
    as_words,
    count,
    faces_of,
    has_suits,
    set_aside_lookalikes,
)
from trainer.formats.pastes.page import PastedText
from trainer.formats.pastes.tokens import Face, Token, TokenKind

_AFTER_A_CARD = words.VERSUS | words.UP | words.HOLE | {"and", "on", "in", "who"}
Tokens = list[Token]


@dataclass(eq=False)
class Run:
    """Cards that stand together. `hole` is those of them that the writer set apart as face down."""

    tokens: Tokens
    faces: tuple[Face, ...]
    """In the order dealt, as far as the text shows it."""
    hole: tuple[Token, ...] = ()

    @property
    def known(self) -> tuple[Face, ...]:
        return tuple(face for face in self.faces if face.rank)

    @property
    def suited(self) -> bool:
        return any(face.suit is not None for face in self.faces)

    def within(self, other: "Run") -> bool:
        """Whether the other run has all these cards, by rank alone where either has no suits."""
        by_suit = self.suited and other.suited
        ours, theirs = ([face if by_suit else face.rank for face in run.known] for run in (self, other))
        return bool(ours) and all(ours.count(face) <= theirs.count(face) for face in ours)


def dealt(hole: Sequence[Token], up: Sequence[Token], river: Sequence[Token] = ()) -> Run:
    """Stud players write the river card third among the hole cards."""
    down = faces_of([*hole, *river])
    tokens = sorted([*hole, *up, *river], key=lambda token: token.index)
    return Run(tokens, (*down[:2], *faces_of(up), *down[2:]), (*hole, *river))


def find_runs(page: PastedText) -> list[Run]:
    set_aside_lookalikes(page)
    pieces = [piece for chain in _chains(page) for piece in _hands_in(page, chain)]
    pieces = [piece for piece in pieces if not _is_english(page, piece)]
    if len(suited := [piece for piece in pieces if has_suits(piece)]) == 1 and count(suited[0]) != WHOLE:
        place = pieces.index(suited[0])
        pieces[place : place + 1] = _boards_in(page, suited[0])
    loose = [Run([token], ()) for token in page.of_kind(TokenKind.GARBLED, TokenKind.WHEEL)]
    return sorted([*(_arranged(page, piece) for piece in pieces), *loose], key=lambda run: run.tokens[0].index)


def _chains(page: PastedText) -> Iterator[Tokens]:
    """Cards with only punctuation between them. Cards with suits and cards without are never one chain."""
    chain: Tokens = []
    for token in page.of_kind(*CARD_KINDS):
        if chain and not _continues(page, chain, token):
            yield chain
            chain = []
        chain.append(token)
    if chain:
        yield chain


def _continues(page: PastedText, chain: Tokens, token: Token) -> bool:
    last, kinds = chain[-1], {each.kind for each in (*chain, token)}
    if last.line != token.line or kinds >= {TokenKind.CARDS, TokenKind.RANKS}:
        return False
    joint = [each.word for each in page.tokens[last.index + 1 : token.index]]
    if "and" in joint and len(chain) > 1 and "," in page.between(*chain[-2:]) and count(chain) in (4, 6):
        following = next((each for each in page.after(token) if each.text not in JOINTS), None)
        return set(joint) <= {",", "and"} and len(token.faces) == 1 and not (following and following.kind in CARD_KINDS)
    return JOINTS.issuperset(joint) and ". " not in page.between(last, token)


def _cut(page: PastedText, chain: Tokens, at: Callable[[str], bool]) -> list[Tokens]:
    pieces = [[chain[0]]]
    for last, token in pairwise(chain):
        if at(page.between(last, token)):
            pieces.append([])
        pieces[-1].append(token)
    return pieces


def _hands_in(page: PastedText, chain: Tokens) -> list[Tokens]:
    parts = [chain] if has_suits(chain) else _apart(page, chain)
    return [piece for part in parts for piece in _split(page, _without_english(page, part))]


def _apart(page: PastedText, chain: Tokens) -> list[Tokens]:
    """Five ranks in one style are a hand, and do not take in the "a" or the "25" beside them."""
    styles: list[Tokens] = []
    one_by_one = False
    for group in _cut(page, chain, lambda joint: any(map(str.isspace, joint))):
        if one_by_one and count(group) == 1:
            styles[-1] += group
        else:
            styles.append(group)
        one_by_one = count(group) == 1
    first, *rest = styles
    holes_lead = page.word_before(chain[0]) in tuple(OPENERS) and count(first) < PLAYS
    faces_trail = all(JACK <= (face.rank or JACK) < JACK + 3 for style in rest for face in faces_of(style))
    if count(chain) == WHOLE and (holes_lead or faces_trail):
        return [chain]
    parts: list[Tokens] = []
    for style in styles:
        if parts and count(parts[-1]) < PLAYS and count(style) < PLAYS and not _is_article(parts[-1], style):
            parts[-1] = [*parts[-1], *style]
        else:
            parts.append(style)
    return parts


def _is_article(part: Tokens, following: Tokens) -> bool:
    return [token.text for token in part] == ["a"] and count(following) > 1


def _without_english(page: PastedText, chain: Tokens) -> Tokens:
    """An "a" or an "as" at either end is a word if the rest is a hand without it."""
    for edge, rest in ((chain[0], chain[1:]), (chain[-1], chain[:-1])):
        if edge.word in words.ALSO_ENGLISH and count(rest) in (PLAYS, WHOLE) and _reads_on(page, edge, rest):
            as_words([edge])
            return rest
    ranks = [face.rank or 0 for face in faces_of(chain[1:])]
    if chain[0].text == "a" and 0 < len(ranks) < PLAYS - 1:  # A 9 low.
        as_words(chain[:1])
        return chain[1:]
    after_a_word = page.word_before(chain[0]).isalpha()
    if chain[0].text == "a" and after_a_word and len(ranks) == PLAYS - 1 and ranks != sorted(ranks):
        raise page.refusal(chain, "may begin with an ace or with the word “a”: write an ace as A")
    return chain


def _reads_on(page: PastedText, edge: Token, rest: Tokens) -> bool:
    """Whether the word at the edge of some cards is placed and spelled as part of a sentence."""
    if edge.index > rest[0].index:
        following = page.word_after(edge)
        return edge.text.islower() and following.isalpha() and following not in _AFTER_A_CARD
    opens_sentence = page.word_before(edge) in ("", ".", "?", "!")
    if edge.kind is not TokenKind.CARDS:
        ranks = [face.rank or 0 for face in faces_of(rest)]
        return edge.text.islower() and (page.word_before(edge).isalpha() or ranks != sorted(ranks))
    if count(rest) == WHOLE:
        return edge.text.islower() or opens_sentence
    return edge.text.islower() and page.word_before(edge) in ("such", "same", "it", "hand", "read", "well")


def _split(page: PastedText, chain: Tokens) -> list[Tokens]:
    """More cards than one hand has are cut at the kind of punctuation that leaves whole hands."""
    if count(chain) <= WHOLE or len(chain) == 1:
        return [chain]
    joints = [page.between(*pair) for pair in pairwise(chain)]
    for spelled in (_without_brackets, str):
        for joint in sorted(set(map(spelled, joints)), key=lambda joint: (-len(joint), joint)):
            pieces = _cut(page, chain, lambda each: spelled(each) == joint)  # noqa: B023
            pieces = [_without_english(page, piece) for piece in pieces] if _have_articles(pieces) else pieces
            sizes = set(map(count, pieces))
            if len(pieces) > 1 and (sizes <= {PLAYS, WHOLE} or sizes in ({4}, {6})):
                return pieces
    usual = max(joints, key=joints.count)
    for size in (WHOLE, PLAYS):
        for place, joint in enumerate(joints, 1):
            if joint != usual and size in (count(chain[:place]), count(chain[place:])):
                return [*_split(page, chain[:place]), *_split(page, chain[place:])]
    return [chain]


def _have_articles(pieces: list[Tokens]) -> bool:
    return all(count(piece) - (piece[0].text == "a") in (PLAYS, WHOLE) for piece in pieces)


def _without_brackets(joint: str) -> str:
    return joint.translate(dict.fromkeys(map(ord, OPENERS + CLOSERS)))


def _boards_in(page: PastedText, chain: Tokens) -> list[Tokens]:
    """A text's only chain may be a list of equal boards, or of door cards."""
    doors = page.says(words.BRING_IN)
    pieces = _cut(page, chain, lambda joint: any(mark in joint for mark in ",/|;"))
    if len(set(map(count, pieces))) == 1 < len(pieces) and (doors or count(pieces[0]) > 1 or len(pieces) < 4):
        return pieces
    is_plain = all(page.between(*pair).isspace() for pair in pairwise(chain)) and count(chain) == len(chain)
    return [[token] for token in chain] if doors and is_plain else [chain]


def _is_english(page: PastedText, piece: Tokens) -> bool:
    """A word such as "as" is a card only where a sentence would not have it."""
    if all(token.kind is TokenKind.UNKNOWN for token in piece):
        return False
    if not all(token.word in words.ALSO_ENGLISH for token in piece):
        return False
    first, following = piece[0], page.word_after(piece[-1])
    leading = page.word_before(first) in ("", ".", "?", "!")
    beside = page.after(piece[-1])[:1]
    if first.kind is TokenKind.RANKS:
        is_word = first.text != "A" or leading or page.text.isupper() or not (beside and beside[0].faces)
    elif (following in _AFTER_A_CARD and not leading) or following in words.VERSUS:
        is_word = False
    elif following.isalnum():
        is_word = leading or first.text.islower() or beside[0].text.islower()
    else:
        is_word = leading and any(t.text.isalpha() and t.kind is not TokenKind.CARDS for t in page.after(first)[:2])
    if is_word:
        as_words(piece)
    return is_word


def _arranged(page: PastedText, piece: Tokens) -> Run:
    """Brackets, slashes and unknown cards show which of a stud hand's cards are face down."""
    if all(token.kind is TokenKind.UNKNOWN for token in piece):
        return Run(piece, faces_of(piece))
    hidden = next(place for place, token in enumerate(piece) if token.kind is not TokenKind.UNKNOWN)
    groups = _cut(page, piece, lambda joint: any(mark in joint for mark in OPENERS + CLOSERS + "/|"))
    if hidden:
        groups = [piece[:hidden], piece[hidden:]]
        if piece[-1].kind is TokenKind.UNKNOWN:
            groups[1:] = [piece[hidden:-1], piece[-1:]]
        if count(groups[0]) > 1:
            return dealt(*groups)
    elif len(groups) in (2, 3):
        closed = [page.word_after(group[-1], EMPHASIS) in tuple(CLOSERS) for group in groups]
        sizes = list(map(count, groups))
        if closed == [False, True] and sizes[0] <= 4 and sizes[1] in (2, 3):
            return dealt(groups[1], groups[0])
        # A poker site brackets the old cards and then the new one, which says nothing of the hole.
        grows = closed[1] and sizes not in ([3, 4], [2, 4, 1], [2, 4])
        if sizes[0] in (2, 3, 4) and sizes[1] <= 4 and sizes[2:] in ([], [1]) and not grows:
            return dealt(*groups)
    return Run(piece, faces_of(piece))
