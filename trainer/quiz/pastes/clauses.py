"""The words around a run of cards: whose they are, and whether the writer says that they were really held."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from trainer.quiz.naming import LONGEST_NAME
from trainer.quiz.pastes import vocabulary as words
from trainer.quiz.pastes.lookalikes import CLOSERS, EMPHASIS, OPENERS, PLAYS
from trainer.quiz.pastes.page import Page
from trainer.quiz.pastes.runs import Run, Tokens, dealt
from trainer.quiz.pastes.tokens import Kind, Token

_BREAKS = words.VERSUS - {"over"} | words.JOINS | set(".,;?!")
_VERBS = words.HOLDS - {"with", "w"} | words.FOLDS
_NAMELIKE = (Kind.WORD, Kind.SEAT)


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


@dataclass(eq=False)
class Mention:
    run: Run
    lead: Tokens
    """From the last run on the line, or from the start of the line."""
    tail: Tokens
    message: int
    """The line on which its message begins."""
    holder: Holder | None = None
    said: frozenset[str] = field(default_factory=frozenset)
    """The words between the holder and the cards."""

    @property
    def line(self) -> int:
        return self.run.tokens[0].line

    @property
    def lead_words(self) -> set[str]:
        return {token.word for token in self.lead if token.kind is Kind.WORD}

    @property
    def next_word(self) -> str:
        return next((token.word for token in self.tail if token.text not in (*EMPHASIS, *CLOSERS)), "")

    @property
    def is_listed(self) -> bool:
        """Whether nothing but "vs", "and" or punctuation comes before it."""
        return self.lead_words <= words.VERSUS | words.ARTICLES | {"and"}

    @property
    def was_dealt(self) -> bool:
        return "dealt" in self.lead_words

    @property
    def is_compared(self) -> bool:
        return bool(self.lead_words & words.VERSUS)

    @property
    def is_aside(self) -> bool:
        brackets = [token.text for token in self.lead if token.text in ("(", ")", "[", "]")]
        return brackets[-1:] in (["("], ["["])

    @property
    def is_told(self) -> bool:
        """Whether the words say that somebody held it."""
        holder = self.holder
        rest = {word for word in self.said if word.isalpha()} - words.ARTICLES - words.HAND_KINDS - {"of", "just"}
        rest -= {token.word for token in holder.tokens} if holder else set()
        return holder is not None and (bool(rest & words.HOLDS) or not rest)

    @property
    def near(self) -> set[str]:
        return {token.word for token in (*self.lead[-5:], *self.tail[:3])}

    @property
    def is_call(self) -> bool:
        if self.said & words.SHOWS and not self.said & {"not", "didn't"}:
            return False
        return bool(self.said & words.CALLS or (self.said & words.REPORTS and self.next_word not in words.VERSUS))

    @property
    def side(self) -> frozenset[str] | None:
        """Which cards of a stud hand the words say that these are."""
        after = [token.word for token in self.tail if token.word not in ("in", "on", "the", *CLOSERS)][:1]
        cues = (*after, *reversed([token.word for token in self.lead][-3:]))
        return next((side for cue in cues for side in (words.HOLE, words.UP, words.RIVER) if cue in side), None)


def mentions(page: Page, runs: Sequence[Run]) -> list[Mention]:
    taken = {token for run in runs for token in run.tokens}
    found: list[Mention] = []
    headings = _headings(page, taken)
    for run in runs:
        lead, tail = _until(page.before(run.tokens[0])[::-1], taken)[::-1], _until(page.after(run.tokens[-1]), taken)
        line = run.tokens[0].line
        message, heading = headings.get(line, (line, None))
        mention = Mention(run, lead, tail, message)
        last = found[-1] if found and found[-1].message == message else None
        _find_holder(page, mention, last, line_label(page, page.lines[line], taken) or heading)
        if last and (whole := _joined(last, mention)):
            last.run, last.tail = whole, tail
        else:
            found.append(mention)
    return found


def _until(tokens: Tokens, taken: set[Token]) -> Tokens:
    return tokens[: next((place for place, token in enumerate(tokens) if token in taken), len(tokens))]


def _joined(first: Mention, second: Mention) -> Run | None:
    """One hand told in parts, as in "As 2d in the hole and 3c 4h showing"."""
    if second.is_compared or not (second.holder is None or second.holder.is_same(first.holder)):
        return None
    ours, theirs = first.run, second.run
    if not (ours.faces and theirs.faces) or len(ours.faces) + len(theirs.faces) > 7 or theirs.hole:
        return None
    if ours.known and ours.suited != theirs.suited:
        return None
    if ours.hole and second.side in (words.RIVER, words.HOLE):
        return dealt(ours.hole, [token for token in ours.tokens if token not in ours.hole], theirs.tokens)
    if not ours.hole and first.side is words.HOLE and len(ours.faces) > 1:
        is_up = second.side is None or any(token.word in words.UP for token in (*second.lead, *second.tail[:2]))
        return dealt(ours.tokens, theirs.tokens) if is_up else None
    if not ours.hole and first.side is words.UP and second.side is words.HOLE:
        return dealt(theirs.tokens, ours.tokens)
    return None


# Labels


def _outside_brackets(tokens: Sequence[Token]) -> Iterator[Token]:
    depth = 0
    for token in tokens:
        depth += token.text in OPENERS
        if not depth:
            yield token
        depth = max(0, depth - (token.text in CLOSERS))


def _is_name(token: Token) -> bool:
    is_known = token.word in words.NEVER_NAMES and token.text not in words.ALSO_NAMES
    return token.kind in _NAMELIKE and not is_known and not (token.text[0].isdecimal() and "-" in token.text)


def _holder(page: Page, tokens: Sequence[Token], is_label: bool = False) -> Holder:
    name = page.words(tokens).removesuffix("'s").removesuffix("’s").lstrip("@")
    name = words.PRONOUNS.get(tokens[0].word, name) if len(tokens) == 1 else name
    return Holder(name[:LONGEST_NAME], tuple(tokens), is_label=is_label and name not in words.PRONOUNS.values())


def _label(page: Page, tokens: Sequence[Token]) -> Holder | None:
    """The name in the tokens before a colon, if they are a name and not a sentence."""
    outside = list(_outside_brackets(tokens))
    stamp = max((place for place, token in enumerate(outside) if token.kind is Kind.TIME), default=-1)
    kept = (*_NAMELIKE, Kind.GAME)
    named = [t for t in outside[stamp + 1 :] if t.kind in kept] or [t for t in outside if t.kind in kept]
    while named and (named[-1].word in words.NEVER_NAMES | {"button"} and len(named) > 1):
        named.pop()
    if named and named[0].kind is Kind.SEAT:
        inside = [t for t in tokens if t.index > named[0].index and _is_name(t) and t.text[0].isupper()]
        return (_holder(page, inside) if inside else _holder(page, named[:1]))._replace(seat=named[0].text)
    if 1 <= len(named) <= 3 and _is_name(named[0]) and all(token.kind is Kind.WORD for token in named):
        return _holder(page, named, is_label=True)
    return None


def line_label(page: Page, line: Tokens, taken: set[Token]) -> Holder | None:
    start = _until(line, taken)
    colon = next((token for token in _outside_brackets(start) if token.text == ":"), None)
    return _label(page, page.before(colon)) if colon else None


def _headings(page: Page, taken: set[Token]) -> dict[int, tuple[int, Holder | None]]:
    """For each line under a chat's "Al — 9:14 PM" or under a bare name: that line's number, and the name."""
    headings: dict[int, tuple[int, Holder | None]] = {}
    heading, lasts = None, False
    for number, line in page.lines.items():
        has_cards, stamped = bool(taken.intersection(line)), any(token.kind is Kind.TIME for token in line)
        spoken = [token for token in _outside_brackets(line) if token.kind in _NAMELIKE]
        name = None if has_cards or line_label(page, line[:-1], taken) else _label(page, line)
        if name and (stamped or all(map(_is_name, spoken))) and line[-1].text not in ".?!":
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
    breaks = [place for place, token in enumerate(tokens) if token.word in _BREAKS and not _is_inside(tokens, place)]
    start = breaks[-1] + 1 if breaks else 0
    return list(tokens[start:]), list(tokens[:start])


def _is_inside(tokens: Sequence[Token], place: int) -> bool:
    """Whether it is in brackets that have closed since, or is the dot of "J.R." or "Mr."."""
    if tokens[place].text == "." and place:
        last = tokens[place - 1]
        return last.word in ("mr", "mrs", "ms", "dr") or (len(last.text) == 1 and last.text.isupper())
    texts = [token.text for token in tokens]
    return texts[:place].count("(") > texts[:place].count(")") and ")" in texts[place:]


def subject(page: Page, clause: Tokens) -> Holder | None:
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
        if _is_name(token) and (token.text != "A" or token is not spoken[-1] or len(spoken) == 1)
    ]
    sure = [t for t in names if t.text != t.word or t.word in words.PRONOUNS or t.kind is Kind.SEAT]
    acting = [t for t in names if page.word_after(t, EMPHASIS) in _VERBS or t.word.endswith("'s")]
    dealt_to = names[-1:] if spoken and spoken[0].word == "dealt" else []
    alone = spoken if len(spoken) == 1 else []
    candidates = sorted({*sure, *acting, *dealt_to}, key=lambda token: token.index) or alone
    if not candidates or not _is_name(last := candidates[-1]) or (last.text == "A" and last not in names):
        return None
    if last.word in ("his", "her", "my") and len(candidates) > 1 and candidates[-2].kind is Kind.WORD:
        last = candidates[-2] if last.word != "my" and candidates[-2].text[0].isupper() else last
    name = [last]
    for token in reversed(spoken[: spoken.index(last)]):
        is_alike = _is_name(token) and token.text[0].isupper() and not name[0].text.islower()
        is_part = (is_alike or token.word in words.TITLES) and page.between(token, name[0]) in (" ", "-", ". ", ".")
        if not is_part or last.kind is Kind.SEAT or {last.word, token.word} & set(words.PRONOUNS) or len(name) == 3:
            break
        name.insert(0, token)
    return _holder(page, name)


def _find_holder(page: Page, mention: Mention, last: Mention | None, label: Holder | None) -> None:
    clause, earlier = clause_before(mention.lead)
    holder = subject(page, clause)
    said = {t.word for t in clause if not holder or t.index > holder.tokens[-1].index or t in holder.tokens}
    colons = [place for place, token in enumerate(clause) if token.text == ":"]
    if holder is None and colons:
        start = colons[-2] + 1 if len(colons) > 1 else 0
        holder = _label(page, clause[start : colons[-1]]) or subject(page, clause[: colons[-1]])
        said -= {token.word for token in holder.tokens} if holder else set()
    if holder and holder.name in ("Him", "Her", "Them"):
        ahead = [token for token in clause if token.index < holder.tokens[0].index]
        if ahead and ahead[-1].word in words.CALLS | words.REPORTS:  # Al said he had …
            holder, said = subject(page, ahead) or holder, said | {ahead[-1].word}
        elif last and last.is_call and last.holder:  # Al called a seven but he had …
            holder = last.holder
    carries_on = bool(said & (words.HOLDS | words.CATCHES | words.FOLDS)) and not mention.is_compared
    while holder is None and earlier and carries_on:  # Bo called and showed …
        clause, earlier = clause_before(earlier[:-1])
        holder = subject(page, clause)
    spells_out = last and mention.lead_words <= words.HAND_KINDS and _spells_out(mention.run, last.run)
    ends_label = last and last.is_aside and _ends_label(mention, last)
    if holder is None and last and (carries_on or spells_out or ends_label):  # Al had an 86, 8-6-4-3-2
        holder = last.holder
    holder = holder or _trailing_name(page, mention.tail)
    if label and holder and label.seat and not holder.seat and not last and holder.name != "Me":
        holder = holder._replace(seat=label.seat, tokens=(*label.tokens, *holder.tokens))
    elif label and holder and holder.name == "Me":
        holder = label._replace(is_label=False, tokens=(*label.tokens, *holder.tokens))
    elif label and not holder and not last:
        holder = label
    mention.holder, mention.said = holder, frozenset(said)


def _ends_label(mention: Mention, last: Mention) -> bool:
    """Whether the brackets before it were part of its label, as in "Bo (2345) …" and "Al (called 76543): …"."""
    marks = [token.text for token in mention.lead]
    return marks[1:2] == [":"] or (marks in ([")"], [")", "["]) and len(last.run.known) < PLAYS and not last.run.suited)


def _spells_out(hand: Run, name: Run) -> bool:
    is_short_name = len(name.known) < PLAYS and not name.suited and name.within(hand)
    return len(hand.known) >= PLAYS and (is_short_name or not name.faces)


def _trailing_name(page: Page, tail: Tokens) -> Holder | None:
    """As in "87654 (Bo)", "87654 for Bo" and "87654 - Bo"."""
    link, name, close = [*(token for token in tail if token.text not in (*EMPHASIS, "]")), None, None, None][:3]
    if link and name and _is_name(name) and (name.text[0].isupper() or name.word in words.PRONOUNS):
        ends = close is None or close.word in _BREAKS | {")"}
        if link.word in ("(", "for", "-", "–", "—") and ends:
            return _holder(page, [name])
    return None
