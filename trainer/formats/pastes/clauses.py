"""The words around a run of cards: whose they are, and whether the writer says that they were really held."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise

from trainer.formats.pastes import vocabulary as words
from trainer.formats.pastes.holders import (
    Holder,
    clause_before,
    find_headings,
    label_in,
    line_label,
    person_before,
    roster,
    subject,
    trailing_name,
    until,
)
from trainer.formats.pastes.lookalikes import CLOSERS, EMPHASIS, PLAYS
from trainer.formats.pastes.page import PastedText
from trainer.formats.pastes.runs import Run, Tokens, dealt
from trainer.formats.pastes.tokens import TokenKind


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
    others: tuple[Holder, ...] = ()
    """The other players that its clause names."""

    @property
    def line(self) -> int:
        return self.run.tokens[0].line

    @property
    def lead_words(self) -> set[str]:
        turned = {b for a, b in pairwise(self.lead) if b.word == "over" and a.word in words.SHOWS | {"rolled"}}
        return {token.word for token in self.lead if token.kind is TokenKind.WORD and token not in turned}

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
    def is_denied(self) -> bool:
        """Whether the words plainly say that it was not held, as in "Cy almost had a wheel"."""
        own = self.holder.tokens if self.holder else ()
        told = {t.word for t in clause_before(self.lead)[0] if t.kind is TokenKind.WORD and t not in own}
        told -= words.ARTICLES | words.FILLERS
        is_plain = told <= words.DENIALS | words.HAVING and self.next_word not in ("beat", "beaten")
        is_answered = not self.holder and any(token.word in ("but", "except", "besides") for token in self.tail)
        return is_plain and len(told & words.DENIALS) == 1 and bool(told & words.HAVING) and not is_answered

    @property
    def side(self) -> frozenset[str] | None:
        """Which cards of a stud hand the words say that these are."""
        after = [token.word for token in self.tail if token.word not in ("in", "on", "the", *CLOSERS)][:1]
        cues = (*after, *reversed([token.word for token in self.lead][-3:]))
        return next((side for cue in cues for side in (words.HOLE, words.UP, words.RIVER) if cue in side), None)


def mentions(page: PastedText, runs: Sequence[Run]) -> list[Mention]:
    taken = {token for run in runs for token in run.tokens}
    found: list[Mention] = []
    headings = find_headings(page, taken)
    for run in runs:
        lead, tail = until(page.before(run.tokens[0])[::-1], taken)[::-1], until(page.after(run.tokens[-1]), taken)
        line = run.tokens[0].line
        message, heading = headings.get(line, (line, None))
        mention = Mention(run, lead, tail, message)
        last = found[-1] if found and found[-1].message == message else None
        _find_holder(page, mention, last, line_label(page, page.lines[line], taken) or heading)
        if last and (whole := _joined(last, mention)):
            last.run, last.tail = whole, tail
        else:
            found.append(mention)
    return [each for _, line in groupby(found, lambda m: m.line) for each in _shared_out(page, list(line))]


def _shared_out(page: PastedText, line: list[Mention]) -> list[Mention]:
    """Names that come in a list: "Al and Bo both had …", "Al vs Bo: … vs …" and "… respectively"."""
    names = roster(page, line[0].lead)
    is_duel = line[0].is_compared and page.word_before(line[0].run.tokens[0]) == ":"
    is_in_turn = is_duel or line[-1].next_word == "respectively"
    if is_in_turn and len(names) == len(line) > 1 and all(mention.is_listed for mention in line[1:]):
        return [replace(m, holder=name, others=tuple(names)) for m, name in zip(line, names, strict=True)]
    shared = []
    for mention in line:
        names = roster(page, mention.lead) if mention.said & {"both", "each"} else []
        if len(names) == 2 and not mention.run.suited:
            said = mention.said - {"both", "each"}
            shared += [replace(mention, holder=name, said=said, others=tuple(names)) for name in names]
        else:
            shared.append(mention)
    return shared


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


def _find_holder(page: PastedText, mention: Mention, last: Mention | None, label: Holder | None) -> None:
    clause, earlier = clause_before(mention.lead)
    holder = subject(page, clause)
    said = {t.word for t in clause if not holder or t.index > holder.tokens[-1].index or t in holder.tokens}
    if holder and (person := person_before(page, mention.lead, holder)):
        # "Al lost to Bo with …" may give the hand of either.
        is_sure = page.word_before(holder.tokens[0], words.ARTICLES) in words.ACTIONS
        is_sure &= not any(token.word in ("who", "that") for token in mention.lead)
        mention.others, mention.said = (person, holder), frozenset(said)
        if is_sure:
            mention.holder = label._replace(is_label=False) if label and person.name == "Me" else person
        return
    colons = [place for place, token in enumerate(clause) if token.text == ":"]
    if holder is None and colons:
        start = colons[-2] + 1 if len(colons) > 1 else 0
        holder = label_in(page, clause[start : colons[-1]]) or subject(page, clause[: colons[-1]])
        said -= {token.word for token in holder.tokens} if holder else set()
    if holder and holder.name in ("Him", "Her", "Them"):
        ahead = [token for token in clause if token.index < holder.tokens[0].index]
        if ahead and ahead[-1].word in words.CALLS | words.REPORTS:  # Al said he had …
            holder, said = subject(page, ahead) or holder, said | {ahead[-1].word}
        elif last and (last.is_call or last.is_denied) and last.holder:  # Al called a seven but he had …
            holder = last.holder
    carries_on = bool(said & (words.HOLDS | words.CATCHES | words.FOLDS)) and not mention.is_compared
    while holder is None and earlier and carries_on:  # Bo called and showed …
        clause, earlier = clause_before(earlier[:-1])
        holder = subject(page, clause)
    spells_out = last and mention.lead_words <= words.HAND_KINDS and _spells_out(mention.run, last.run)
    ends_label = last and last.is_aside and _ends_label(mention, last)
    if holder is None and last and (carries_on or spells_out or ends_label):  # Al had an 86, 8-6-4-3-2
        holder = last.holder
    holder = holder or trailing_name(page, mention.tail)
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
    is_whole = len(hand.known) >= PLAYS or (hand.suited and len(hand.known) == 4 and is_short_name)
    return is_whole and (is_short_name or not name.faces)
