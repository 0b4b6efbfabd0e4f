"""Who a line or a clause is about."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from trainer.formats.pastes import vocabulary as words
from trainer.formats.pastes.lookalikes import CLOSERS, EMPHASIS, OPENERS
from trainer.formats.pastes.page import PastedText
from trainer.formats.pastes.runs import Tokens
from trainer.formats.pastes.tokens import Token, TokenKind
from trainer.quiz.checker.naming import LONGEST_NAME

BREAKS = words.VERSUS - {"over"} | words.JOINS | set(".,;?!")
_VERBS = words.HOLDS - {"with", "w"} | words.FOLDS
_NAMELIKE = (TokenKind.WORD, TokenKind.SEAT)


class Holder(NamedTuple):
    name: str
    tokens: tuple[Token, ...]
    seat: str = ""
    """The seat that the text gives beside the name, by which it may go later."""
    is_label: bool = False
    """Whether it only heads the line or the message, and so may be a speaker or a title."""

    def is_same(self, other: "Holder | None") -> bool:
        if other is None:
            return False
        ours, theirs = ({each.casefold() for each in (h.name, h.seat) if each} for h in (self, other))
        return bool(ours & theirs)


def until(tokens: Tokens, taken: set[Token]) -> Tokens:
    return tokens[: next((place for place, token in enumerate(tokens) if token in taken), len(tokens))]


# Labels


def _outside_brackets(tokens: Sequence[Token]) -> Iterator[Token]:
    depth = 0
    for token in tokens:
        depth += token.text in OPENERS
        if not depth:
            yield token
        depth = max(0, depth - (token.text in CLOSERS))


def is_name(token: Token) -> bool:
    is_known = token.word in words.NEVER_NAMES and token.text not in words.ALSO_NAMES
    return token.kind in _NAMELIKE and not is_known and not (token.text[0].isdecimal() and "-" in token.text)


def _holder(page: PastedText, tokens: Sequence[Token], is_label: bool = False) -> Holder:
    name = page.words(tokens).removesuffix("'s").removesuffix("’s").lstrip("@")
    name = words.PRONOUNS.get(tokens[0].word, name) if len(tokens) == 1 else name
    return Holder(name[:LONGEST_NAME], tuple(tokens), is_label=is_label and name not in words.PRONOUNS.values())


def label_in(page: PastedText, tokens: Sequence[Token]) -> Holder | None:
    """The name in the tokens before a colon, if they are a name and not a sentence."""
    outside = list(_outside_brackets(tokens))
    stamp = max((place for place, token in enumerate(outside) if token.kind is TokenKind.TIME), default=-1)
    kept = (*_NAMELIKE, TokenKind.GAME)
    named = [t for t in outside[stamp + 1 :] if t.kind in kept] or [t for t in outside if t.kind in kept]
    while named and (named[-1].word in words.NEVER_NAMES | {"button"} and len(named) > 1):
        named.pop()
    if named and named[0].kind is TokenKind.SEAT:
        inside = [t for t in tokens if t.index > named[0].index and is_name(t) and t.text[0].isupper()]
        return (_holder(page, inside) if inside else _holder(page, named[:1]))._replace(seat=named[0].text)
    if 1 <= len(named) <= 3 and is_name(named[0]) and all(token.kind is TokenKind.WORD for token in named):
        return _holder(page, named, is_label=True)
    return None


def line_label(page: PastedText, line: Tokens, taken: set[Token]) -> Holder | None:
    start = until(line, taken)
    colon = next((token for token in _outside_brackets(start) if token.text == ":"), None)
    return label_in(page, page.before(colon)) if colon else None


def find_headings(page: PastedText, taken: set[Token]) -> dict[int, tuple[int, Holder | None]]:
    """For each line under a chat's "Al — 9:14 PM" or under a bare name: that line's number, and the name."""
    headings: dict[int, tuple[int, Holder | None]] = {}
    heading, lasts = None, False
    for number, line in page.lines.items():
        has_cards, stamped = bool(taken.intersection(line)), any(token.kind is TokenKind.TIME for token in line)
        spoken = [token for token in _outside_brackets(line) if token.kind in _NAMELIKE]
        name = None if has_cards or line_label(page, line[:-1], taken) else label_in(page, line)
        if name and (stamped or all(map(is_name, spoken))) and line[-1].text not in ".?!":
            is_sure = stamped or line[-1].text == ":" or all(token.text[0].isupper() for token in spoken)
            heading, lasts = (number, name) if is_sure else None, stamped
        elif heading and not stamped:
            labelled = line_label(page, line, taken)
            if not labelled:
                headings[number] = heading
            in_parts = any(token.word in words.HOLE | words.UP for token in line)
            heading = heading if lasts or (in_parts and not labelled) else None
        else:
            heading = None
    return headings


# Subjects


def clause_before(tokens: Sequence[Token]) -> tuple[Tokens, Tokens]:
    """The last clause of these tokens, and all that comes before it."""
    breaks = [place for place, token in enumerate(tokens) if token.word in BREAKS and not _is_inside(tokens, place)]
    start = breaks[-1] + 1 if breaks else 0
    return list(tokens[start:]), list(tokens[:start])


def _is_inside(tokens: Sequence[Token], place: int) -> bool:
    """Whether it is in brackets that have closed since, or is the dot of "J.R." or "Mr."."""
    if tokens[place].text == "." and place:
        last = tokens[place - 1]
        return last.word in ("mr", "mrs", "ms", "dr") or (len(last.text) == 1 and last.text.isupper())
    texts = [token.text for token in tokens]
    return texts[:place].count("(") > texts[:place].count(")") and ")" in texts[place:]


def subject(page: PastedText, clause: Tokens) -> Holder | None:
    """Who the clause is about: the nearest pronoun, seat or capitalised name, or else the word before its verb."""
    colons = [place for place, token in enumerate(clause) if token.text == ":"]
    clause = clause[colons[-1] + 1 :] if colons else clause
    open_at = max((place for place, token in enumerate(clause) if token.text == "("), default=0)
    is_open = not any(token.text == ")" for token in clause[open_at:])
    inside = clause[open_at + 1 :] if is_open else []
    spoken = [t for t in (*_outside_brackets(clause), *inside) if t.kind in _NAMELIKE]
    spoken = sorted(set(spoken), key=lambda token: token.index)
    names = [
        token
        for token in spoken
        if is_name(token) and (token.text != "A" or token is not spoken[-1] or len(spoken) == 1)
    ]
    sure = [t for t in names if t.text != t.word or t.word in words.PRONOUNS or t.kind is TokenKind.SEAT]
    acting = [t for t in names if page.word_after(t, EMPHASIS) in _VERBS or t.word.endswith("'s")]
    dealt_to = names[-1:] if spoken and spoken[0].word == "dealt" else []
    alone = spoken if len(spoken) == 1 else []
    candidates = sorted({*sure, *acting, *dealt_to}, key=lambda token: token.index) or alone
    if not candidates or not is_name(last := candidates[-1]) or (last.text == "A" and last not in names):
        return None
    if last.word in ("his", "her", "my") and len(candidates) > 1 and candidates[-2].kind is TokenKind.WORD:
        last = candidates[-2] if last.word != "my" and candidates[-2].text[0].isupper() else last
    name = [last]
    for token in reversed(spoken[: spoken.index(last)]):
        is_alike = is_name(token) and token.text[0].isupper() and not name[0].text.islower()
        is_alike &= not (token.word.endswith("ly") and len(token.word) > 6)  # Ideally Al had …
        is_part = (is_alike or token.word in words.TITLES) and page.between(token, name[0]) in (" ", "-", ". ", ".")
        if (
            not is_part
            or last.kind is TokenKind.SEAT
            or {last.word, token.word} & set(words.PRONOUNS)
            or len(name) == 3
        ):
            break
        name.insert(0, token)
    return _holder(page, name)


def trailing_name(page: PastedText, tail: Tokens) -> Holder | None:
    """As in "87654 (Bo)", "87654 for Bo" and "87654 - Bo"."""
    link, name, close = [*(token for token in tail if token.text not in (*EMPHASIS, "]")), None, None, None][:3]
    if link and name and is_name(name) and (name.text[0].isupper() or name.word in words.PRONOUNS):
        ends = close is None or close.word in BREAKS | {")"}
        if link.word in ("(", "for", "-", "–", "—") and ends:
            return _holder(page, [name])
    return None


def person_before(page: PastedText, lead: Tokens, holder: Holder) -> Holder | None:
    """Al, in "Al raised Bo with …", where the name nearest the cards is only the opponent's."""
    after = {token.word for token in lead if token.index > holder.tokens[-1].index and token.kind is TokenKind.WORD}
    link = page.word_before(holder.tokens[0], words.ARTICLES)
    if not after & {"with", "w", "holding"} or after & _VERBS - {"holding"}:
        return None
    if link not in words.ACTIONS | words.VERSUS | {"to", "by", "into"}:
        return None
    ahead = [token for token in lead if token.index < holder.tokens[0].index]
    clause, earlier = clause_before(ahead[:-1])
    while not (person := subject(page, clause)) and earlier and earlier[-1].word in ("and", "then"):
        clause, earlier = clause_before(earlier[:-1])
    return person


def roster(page: PastedText, lead: Tokens) -> list[Holder]:
    """The last list of names in these tokens, as in "Al, Bo and Cy" or "Al vs Bo"."""
    names: list[Holder] = []
    rest = list(lead)
    while rest:
        clause, rest = clause_before(rest)
        clause = (
            clause[: next((n for n, token in enumerate(clause) if token.text == ":"), None)] if not names else clause
        )
        person = subject(page, clause)
        if not person or (names and person.tokens[-1] is not clause[-1]):
            break
        names.insert(0, person)
        if not rest or rest.pop().word not in ("and", ",", "vs", "v", "versus"):
            break
    return names
