"""The pasted text, and the account of what each piece of it was taken for."""

from collections.abc import Collection, Iterable, Sequence
from enum import Enum
from itertools import groupby
from typing import NamedTuple

from trainer.engine.errors import Refused, quoted
from trainer.formats.pastes.tokens import Token, TokenKind, tokenize


class Role(Enum):
    CARDS = "cards"
    NAME = "name"
    GAME = "game"
    DEAL = "deal"
    ROUND = "round"
    STATE = "state"
    CHIPS = "chips"
    HOUSE = "house rule"
    QUESTION = "question"  # A whole line of a set.
    WORDING = "wording"  # The "had" and "vs" that tie names to cards.
    LAYOUT = "layout"  # Spaces and punctuation.
    IGNORED = "ignored"


class Span(NamedTuple):
    start: int
    end: int
    role: Role
    why: str = ""
    """Given where cards are ignored."""


class PastedText:
    def __init__(self, text: str) -> None:
        self.text, self.tokens = text, tokenize(text)
        self.lines = {line: list(tokens) for line, tokens in groupby(self.tokens, lambda token: token.line)}
        self._roles: dict[Token, tuple[Role, str]] = {}

    def use(self, tokens: Iterable[Token], role: Role) -> None:
        self._roles.update(dict.fromkeys(tokens, (role, "")))

    def ignore(self, tokens: Iterable[Token], why: str) -> None:
        self._roles.update(dict.fromkeys(tokens, (Role.IGNORED, why)))

    def before(self, token: Token) -> list[Token]:
        """The rest of its line, back to the start."""
        line = self.lines[token.line]
        return line[: token.index - line[0].index]

    def after(self, token: Token) -> list[Token]:
        line = self.lines[token.line]
        return line[token.index - line[0].index + 1 :]

    def word_before(self, token: Token, skipping: Collection[str] = ()) -> str:
        return next((t.word for t in reversed(self.before(token)) if t.word not in skipping), "")

    def word_after(self, token: Token, skipping: Collection[str] = ()) -> str:
        return next((t.word for t in self.after(token) if t.word not in skipping), "")

    def between(self, first: Token, second: Token) -> str:
        return self.text[first.end : second.start]

    def words(self, tokens: Sequence[Token]) -> str:
        return " ".join(self.text[tokens[0].start : tokens[-1].end].split())

    def says(self, words: Collection[str]) -> bool:
        return any(token.word in words for token in self.tokens)

    def of_kind(self, *kinds: TokenKind) -> list[Token]:
        return [token for token in self.tokens if token.kind in kinds]

    def refusal(self, tokens: Sequence[Token], cause: str) -> Refused:
        return Refused(f"{quoted(self.words(tokens), 60)} {cause}")

    def spans(self) -> list[Span]:
        """The whole text, in order. Whatever nothing has claimed is ignored, and so is shown."""
        spans: list[Span] = []
        for tokens in self.lines.values():
            line: list[Span] = []
            for token in tokens:
                if token.kind is not TokenKind.MARK:
                    span = Span(token.start, token.end, *self._roles.get(token, (Role.IGNORED, "")))
                    if line and line[-1][2:] == span[2:]:
                        span = span._replace(start=line.pop().start)
                    line.append(span)
            spans += line
        edges = [0, *(edge for span in spans for edge in span[:2]), len(self.text)]
        gaps = [Span(start, end, Role.LAYOUT) for start, end in zip(edges[::2], edges[1::2], strict=True)]
        return sorted([*spans, *(gap for gap in gaps if gap.start < gap.end)], key=lambda span: span.start)
