"""Text as tokens. Every character that is not a space is in exactly one."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from trainer.engine.cards import ACE, RANK_NAMES, SUIT_NAMES, Card, parse_rank, plural
from trainer.engine.games import GAMES
from trainer.engine.house import HOUSE_RULES


class Face(NamedTuple):
    """A card, as far as the text gives it."""

    rank: int | None = None
    suit: int | None = None

    @property
    def card(self) -> Card:
        assert self.rank is not None and self.suit is not None
        return Card(self.rank, self.suit)


class TokenKind(Enum):
    CARDS = auto()
    RANKS = auto()
    UNKNOWN = auto()  # Cards that were not seen: xx, ??
    GARBLED = auto()  # Cards that cannot be read: 9765B, 1d, "kings", "the nuts"
    WHEEL = auto()
    STRUCK = auto()
    GAME = auto()
    LOWBALL = auto()  # Part of a game's name: 2-7, triple draw
    OTHER_GAME = auto()
    HOUSE = auto()
    CHIP = auto()
    PUT_IN = auto()
    ALL_IN = auto()
    SEAT = auto()
    NUMBERING = auto()
    TIME = auto()
    FIGURE = auto()
    WORD = auto()
    MARK = auto()
    SYMBOL = auto()


@dataclass(eq=False)
class Token:
    kind: TokenKind
    text: str
    start: int
    line: int
    index: int = 0
    faces: tuple[Face, ...] = ()

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def word(self) -> str:
        return self.text.lower().replace("’", "'")


_SUITS = {sign: suit for suit, signs in enumerate(("c♣♧", "d♦♢", "h♥♡❤", "s♠♤")) for sign in signs}
_SUITS |= {name: suit for suit, full in enumerate(SUIT_NAMES) for name in (full, full[:-1])}
_SPOKEN = {name: rank for rank, name in enumerate(RANK_NAMES) if rank > 1} | {"two": 2, "duece": 2, "trey": 3}
_SPOKEN_RANK = "|".join(_SPOKEN)
_PLURALS = "|".join(plural(rank) for rank in range(2, ACE + 1))
_SUIT_NAME = "(?:club|diamond|heart|spade)s?"
_RANK = "(?:10|[2-9tjqka])"
_SIGN = rf"(?:[♣♧♦♢♥♡❤♠♤][\ufe0e\ufe0f]?|:{_SUIT_NAME}:)"
_END = r"(?![^\W_]|['’][a-z]|_+[^\W_])"
_SPACED = rf"(?:[ ,]+{_RANK}\b)"
_AMOUNT = r"\d{1,3}(?:,\d{3})+|\d+"
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?"
_NOT_IN_A_HAND = r"(?<![\dtjqka][-–/.])"


def _loosely(name: str) -> str:
    """A name with or without its spaces and hyphens."""
    return "[-–/ ]?".join(re.findall(r"\w", name))


_SPELLINGS = sorted({name for g in GAMES.values() for name in (g.id, g.name, *g.also_called)}, key=len, reverse=True)
_HOUSE_WORDS = [re.escape(words) for rule in HOUSE_RULES.values() for value in rule.options for words in value.wordings]

# The first pattern that fits is taken.
_PATTERNS = (
    (TokenKind.STRUCK, r"~~[^~\n]{1,80}~~|~[^~\s][^~\n]{0,80}(?<=\S)~(?!\w)"),
    (TokenKind.FIGURE, r"https?://\S+"),
    (TokenKind.HOUSE, rf"(?:house rule(?: in [\w -]{{1,30}})?: *)?(?:{'|'.join(_HOUSE_WORDS)})|house rules?:[^\n]*"),
    (TokenKind.CHIP, rf"(?:the )?smallest chip(?: in play)?(?: is| was|:)? \$?(?:{_AMOUNT}){_END}"),
    (TokenKind.PUT_IN, rf"put in \$?(?:{_AMOUNT}){_END}(?![.,]\d)|(?:{_AMOUNT}) chips(?=\))"),
    (TokenKind.ALL_IN, rf"all[- ]?in{_END}(?! (?:the|all|{_SUIT_NAME})\b)"),
    (
        TokenKind.OTHER_GAME,
        r"(?:(?:texas )?hold[ '’-]{0,2}em|nlhe?|lhe|omaha|plo\d?|o/?8|big o|drawmaha|sviten|courchevel|short deck"
        r"|stud[ /-]?(?:8|eight|hi|high)|single draw|(?:five|5)[ -]card (?:draw|stud)|london lowball|(?:pre)?flop"
        r"|2[-–]?7 ?(?:sd|nl)|nl ?2[-–]?7)" + _END,
    ),
    (TokenKind.GAME, rf"{_NOT_IN_A_HAND}(?:{'|'.join(map(_loosely, _SPELLINGS))}){_END}"),
    (
        TokenKind.LOWBALL,
        rf"{_NOT_IN_A_HAND}(?:(?:2[-–]7|2 to 7|deuce[- ]to[- ]seven|a[-–]5|a to 5|ace[- ]to[- ](?:five|5))(?: ?td)?"
        rf"|27 ?td|27(?= lowball)|deuce[- ]seven(?! (?:{_SPOKEN_RANK}))|kansas city|triple draw)"
        rf"{_END}(?![-–](?:{_RANK}|x|{_SPOKEN_RANK})\b)",
    ),
    (
        TokenKind.SEAT,
        rf"(?:(?:seat|player|villain|opponent) *#?|hand *#?(?![\da]{_SPACED}{{4}}(?:{_SPACED}{{2}})?(?!{_SPACED})))"
        rf"(?:\d\d?|(?<= )(?:(?-i:[A-H])|one|two|three|four|five|six|seven|eight)){_END}"
        rf"(?![-–,/]{_RANK}\b| ?{_SIGN})",
    ),
    (TokenKind.SEAT, r"(?:first|second|third|fourth) (?:hand|player)\b(?! of)"),
    (TokenKind.TIME, rf"\d\d?:\d\d(?::\d\d)?(?:\s?[ap]\.?m\b)?{_END}|\d\d? ?[ap]m\b"),
    (
        TokenKind.FIGURE,
        rf"{_NOT_IN_A_HAND}(?:\d{{4}}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{{2,4}}|\d{{2,}}/\d{{2,}}"
        r"|(?:\d{3}-){1,2}\d{4}"
        rf"|\d{{1,3}}(?:,\d{{3}})+(?!,\d)|\d+\.\d\d){_END}(?![-/.]\w)"
        rf"|[$€£#]\d+(?:,\d{{3}})*(?:\.\d+)?k?(?:[/-][$€£]?\d+)?{_END}|\d+[$€£%]"
        rf"|{_MONTH} \d\d?{_END}(?![-–/]|{_SPACED}| ?{_SIGN})(?:, \d{{4}}\b)?",
    ),
    (
        TokenKind.WORD,
        rf"(?:\d|{_SPOKEN_RANK})[- ](?:cards?|handed|way|max|players?|times){_END}|\d+(?:st|nd|rd|th){_END}",
    ),
    (TokenKind.WORD, r"@\w+"),
    (TokenKind.CARDS, rf":{_RANK}[cdhs]:"),
    (TokenKind.GARBLED, r"number (?:one|two|three|four|[1-4])\b"),
    (TokenKind.CARDS, rf"(?:{_RANK}|{_SPOKEN_RANK}) of {_SUIT_NAME}{_END}"),
    (
        TokenKind.CARDS,
        rf"(?:{_RANK}[cdhs])*{_RANK} ?{_SIGN}|(?:{_RANK}[cdhs])+(?=x?{_END})|{_RANK} (?-i:[cdhs]){_END}(?!/\D)",
    ),
    (TokenKind.CARDS, rf"{_SIGN} ?{_RANK}(?:{_END}|(?={_SIGN}))(?!{_SIGN}(?!{_RANK}))"),
    (TokenKind.UNKNOWN, rf"x+(?:{_END}|(?=(?:{_RANK}[cdhs])+x?{_END}))|(?<![^\s(\[,/-])\?+|[🂠]"),
    (TokenKind.RANKS, rf"(?:x*{_RANK}(?:{_RANK}|x)*|{_SPOKEN_RANK}){_END}"),
    (TokenKind.WHEEL, rf"(?:wheel|bicycle|bike){_END}(?! (?:draw|cards?)\b)"),
    (
        TokenKind.GARBLED,
        rf"(?:{_PLURALS}|(?:1|0|11|12|13)[cdhs]|[2-9][a-z]|{_RANK}['’]s){_END}|[\U0001f0a1-\U0001f0de]",
    ),
    (
        TokenKind.GARBLED,
        rf"(?:(?<=the )(?:nuts|same)|(?<=\ba )(?:straight|flush|pair(?: of [a-z\d]{{2,6}})?|full house)){_END}",
    ),
    (TokenKind.WORD, r"[^\W_]+(?:(?:_+|['’](?=[a-z]))[^\W_]+)*"),
    (TokenKind.MARK, r"[-=]+>|[!-/:-@\[-`{-~‐‑−–—‘’“”«»•·…→\ufe0e\ufe0f\u200b-\u200f\u202a-\u202e\u2060\ufeff]"),
    (TokenKind.SYMBOL, r"\S"),
)
_TOKEN = re.compile("|".join(f"({pattern})" for _, pattern in _PATTERNS), re.IGNORECASE)
_PIECE = re.compile(rf"{_SUIT_NAME}|{_SPOKEN_RANK}|of|10|[2-9tjqkax?🂠{''.join(s for s in _SUITS if len(s) == 1)}]")
_NEARLY_CARDS = re.compile(
    rf"(?!.*00)(?=.{{5,8}}$)(?=(?:\D*\d){{3}}){_RANK}*.{_RANK}*|.{{0,2}}(?:{_RANK}[cdhs]){{2}}(?<=\d.).*", re.IGNORECASE
)


def tokenize(text: str) -> list[Token]:
    tokens = list(_scan(text))
    _mark_numbering(tokens)
    return tokens


def _scan(text: str) -> Iterator[Token]:
    line = end = 0
    for index, match in enumerate(_TOKEN.finditer(text)):
        line += len(f".{text[end : match.start()]}.".splitlines()) - 1
        end = match.end()
        assert match.lastindex
        token = Token(_PATTERNS[match.lastindex - 1][0], match[0], match.start(), line, index)
        if token.kind in (TokenKind.CARDS, TokenKind.RANKS, TokenKind.UNKNOWN):
            token.faces = _faces(token)
            if not token.faces:
                token.kind = TokenKind.GARBLED
        elif token.kind is TokenKind.WORD and _NEARLY_CARDS.fullmatch(token.text):
            token.kind = TokenKind.GARBLED
        yield token


def _faces(token: Token) -> tuple[Face, ...]:
    pieces = [piece for piece in _PIECE.findall(token.word) if piece != "of"]
    suits = [_SUITS[piece] for piece in pieces if piece in _SUITS]
    ranks = [_rank(piece) for piece in pieces if piece not in _SUITS]
    if token.kind is not TokenKind.CARDS:
        return tuple(map(Face, ranks))
    return tuple(map(Face, ranks, suits)) if len(ranks) == len(suits) else ()


def _rank(piece: str) -> int | None:
    return None if piece in "x?🂠" else _SPOKEN.get(piece) or parse_rank(piece)


def _mark_numbering(tokens: list[Token]) -> None:
    """A list begins with 1, which is no rank, or with an a that a b follows. Its other items have the same style."""
    for labels in ([str(number) for number in range(1, 18)], list("abcdefgh")):
        items: list[Token] = []
        style, depth = None, 0
        for before, token, after in zip([None, *tokens], tokens, tokens[1:], strict=False):
            depth = max(0, depth + (token.text == "(") - (token.text == ")"))
            if token.word not in labels[len(items) : len(items) + 1] or after.line != token.line:
                continue
            leads = all(other.kind is TokenKind.MARK for other in tokens[: token.index] if other.line == token.line)
            mark = after.text if after.kind is TokenKind.MARK else " "
            enclosed = before is not None and before.text == "(" and mark == ")"
            fits = leads or enclosed or (mark in ".):" and not depth)
            if fits and style in (None, (mark, enclosed)) and (token.text.isdecimal() or mark in ".)"):
                items.append(token)
                style = mark, enclosed
        for item in items if len(items) > 1 or labels[0] == "1" else ():
            item.kind, item.faces = TokenKind.NUMBERING, ()
