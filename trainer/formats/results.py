"""Homework and its result line, such as `Lowball: Sam got 9 of 12 [7K3Q2332…]`.

The code has four characters for the set, one for the reply to each part of each question, and two that check the rest.
A page that runs no scripts gives `Lowball: my result [7K3Q=2332…]`, with no name and no check.
"""

import json
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from hashlib import sha256
from typing import NamedTuple

from trainer.engine.errors import Refused, quoted
from trainer.formats.ballots import (
    HELPED,
    SEVERAL,
    TYPED,
    UNLISTED,
    allows_none,
    options,
    suits_a_phone,
    write_ballot,
    write_reply,
)
from trainer.formats.codes import ALPHABET, check_characters, tidy_code
from trainer.formats.messages import Message, messages_in, names_a_person
from trainer.formats.questions import write_question
from trainer.formats.sets import Problem
from trainer.phrases import counted
from trainer.quiz.grading.analysis import PartAnalysis, analyse, prepare
from trainer.quiz.grading.verdict import Verdict
from trainer.quiz.model.question import Kind, Question
from trainer.quiz.model.search import Search

MAX_HOMEWORK = 200
MAX_NAME = 24
MAX_CHAT = 1_000_000
PITFALLS_LISTED = 108
"""A code lists the replies of the pitfalls numbered below this. Listing more would change what sent lines mean."""
UNANSWERED = "U"
"""In a nameless line, the character for a part that has no reply yet."""
_DAMAGED = "has been changed or cut short: ask for it again"
_MISFIT = "does not fit its set: ask for it again"
_LINE = re.compile(
    r"""Lowball:\s{0,9}
    (?: my\s{1,9}result | (?P<name>(?:(?!Lowball:).){1,200}?) \s{1,9}got\s{1,9}\d{1,9}\s{1,9}of\s{1,9}\d{1,9} )
    \s{0,9}\[(?P<code>[^\[\]]{0,2000})\]""",
    re.I | re.S | re.X,
)
_TRACE = re.compile(
    r"""^\W{0,9}Lowball: | Lowball:\ my\ result | Lowball:[^:]{1,30}\ got\ \d | \bgot\ \d{1,9}\ of\ \d{1,9}\ ?\[
    | [0-9A-Z]{10}\] | \[[0-9A-Z]{4}=""",
    re.I | re.X,
)
_QUOTE_BARS = re.compile(r"^[ \t]{0,2}>[> \t]{0,20}", re.M)
_REACTION = re.compile(r"(Liked|Loved|Disliked|Laughed at|Emphasi[sz]ed|Questioned|Reacted \S{1,12} to) [\"“]$")
_WORD_OR_QUOTE = re.compile(r"""[^\W_]|["'“”„‘’«»「]""")
_LABEL = re.compile(r"(?:^|\n)\s{0,2}([^\W\d_][^\n:]{0,23}):\s{0,4}\Z")
_NEARBY = 200
"""How many characters on each side of a result line are looked at, to tell whose it is."""


class Homework(NamedTuple):
    id: str
    title: str
    questions: Sequence[Question]
    replies: Sequence[Sequence[Sequence[str]]]
    """For each part of each question, what each character of a code stands for."""


class Source(NamedTuple):
    """Where in a chat a nameless line was found."""

    sender: str
    label: str
    """A word and a colon before a line that has no sender. It may be a name, or only something like "Mine"."""
    excerpt: str
    is_remarked_on: bool
    """Whether words follow the line. A copy from Discord or Slack shows a quotation and its reply in that way."""


class ResultLine(NamedTuple):
    line: int
    name: str
    """Empty if the line has no name, and the chat leaves it in doubt."""
    homework: Homework
    ballots: list[str]
    source: Source | None = None
    """None if the name is written in the line itself."""


class _Sighting(NamedTuple):
    """Something in a message that has the shape of a result line."""

    line: int
    sender: str
    name: str | None
    code: str
    before: str
    after: str
    opens_the_message: bool
    is_echo: bool
    """Whether the chat itself marks it as a repeat: the quotation in a reply, or in a reaction."""

    @property
    def is_remarked_on(self) -> bool:
        return any(map(str.isalpha, self.after))


def tidy_name(typed: str, what: str = "name", most: int = MAX_NAME) -> str:
    """The name on one line, with no character that could hide itself or turn the text round."""
    words = " ".join(unicodedata.normalize("NFC", typed).split())
    name = "".join(c for c in words if unicodedata.category(c) not in ("Cc", "Cf", "Cs") or c == "\u200d").strip()
    if len(name) > most:
        raise Refused(f"a {what} may have {most} characters, and this has {len(name)}")
    return name if name.strip("\u200d ") else ""


def _listed_replies(question: Question, analysis: PartAnalysis) -> list[str]:
    """The replies that a code can stand for: the right ones, those that a pitfall gives, and every single choice."""
    part = analysis.part
    singles = [] if part.kind in TYPED or part.needed or part.kind is Kind.CARDS else options(question, part)
    listed = (replies for pitfall, replies in analysis.predicted.items() if pitfall.number < PITFALLS_LISTED)
    predicted = (reply for replies in listed for reply in replies)
    replies = [*analysis.right, *([(each,) for each in singles] if part.kind in SEVERAL else singles), *predicted]
    if part.kind in (Kind.SEAT, Kind.SEATS):  # A wrong rule may point to a seat that has since folded.
        replies = [r for r in replies if set(r if part.kind is Kind.SEATS else [r]) <= set(question.in_hand)]
    replies = [reply for reply in replies if reply != () or allows_none(part)]
    keys = list(dict.fromkeys(write_reply(question, part, reply) for reply in replies))
    return [HELPED, UNLISTED, *sorted(keys[: len(ALPHABET) - 2])]


def set_homework(title: str, questions: Sequence[Question]) -> Search[Homework]:
    """Homework on those questions that a phone can take. A change to their notes does not change its id."""
    questions = list(filter(suits_a_phone, questions))
    replies = []
    if not 1 <= len(questions) <= MAX_HOMEWORK:
        raise Refused(f"homework is 1 to {MAX_HOMEWORK} questions that a phone can take, not {len(questions):,}")
    for question in questions:
        yield from prepare(question)
        replies.append([_listed_replies(question, analysis) for analysis in analyse(question)])
        yield
    lines = [write_question(replace(question, note="")) for question in questions]
    digest = sha256(json.dumps([lines, replies]).encode()).digest()
    return Homework("".join(ALPHABET[byte % 32] for byte in digest[:4]), title, questions, replies)


def write_result(name: str, work: Homework, verdicts: Mapping[Question, Verdict]) -> str:
    """The line that the page would give. A question with no verdict was looked up."""
    code = work.id
    right = 0
    for question, listed in zip(work.questions, work.replies, strict=True):
        if not (verdict := verdicts.get(question)):
            replies = [HELPED] * len(listed)
        elif verdict.by_luck:
            replies = [UNLISTED] * len(listed)
        else:
            replies = write_ballot(question, verdict.answer).split("|")
            right = right + verdict.correct
        for reply, known in zip(replies, listed, strict=True):
            code += ALPHABET[known.index(reply if reply in known else UNLISTED)]
    return f"Lowball: {name} got {right} of {len(work.questions)} [{code}{check_characters(code)}]"


def read_results(chat: str, known: Mapping[str, Homework]) -> Iterator[ResultLine | Problem]:
    """The result lines in a chat. Talk is passed over, and whatever looks like part of a line is named."""
    if len(chat) > MAX_CHAT:
        raise Refused(f"that text is longer than the limit of {MAX_CHAT:,} characters")
    first_senders: dict[str, str] = {}
    for message in messages_in(chat):
        for seen in _sightings(message):
            if isinstance(seen, Problem):
                yield seen
            elif seen.name is not None:
                yield _read(seen, seen.name, known)
            elif not (seen.is_echo and seen.code in first_senders):
                first_sender = first_senders.setdefault(seen.code, seen.sender)
                yield _read(seen, _sure_sender(seen, first_sender), known)


def _sightings(message: Message) -> Iterator[_Sighting | Problem]:
    rows = message.text.split("\n")
    text = _QUOTE_BARS.sub("", message.text)
    read = set[int]()
    row = 0
    counted_to = 0
    for found in _LINE.finditer(text):
        before = text[max(found.start() - _NEARBY, 0) : found.start()]
        if "\n" in (found["name"] or "") and re.search(r"\w \Z", before):
            continue  # This "Lowball:" ends a contact's name, and what follows it is talk.
        row += text.count("\n", counted_to, found.start())
        counted_to = found.start()
        read.update(range(row, row + found[0].count("\n") + 1))
        after = text[found.end() : found.end() + _NEARBY]
        if not message.sender:  # In a chat with no headers, the next label begins another message.
            after = re.split(r"\n[^\n:]{1,24}:", after, maxsplit=1)[0]
        yield _Sighting(
            line=message.line + row,
            sender=message.sender,
            name=found["name"],
            code=tidy_code(found["code"]).replace("-", ""),
            before=before,
            after=after.rstrip(),
            opens_the_message=found.start() <= _NEARBY and not _WORD_OR_QUOTE.search(before),
            is_echo=bool(_QUOTE_BARS.match(rows[row]) or _REACTION.search(before)),
        )
    for row, words in enumerate(rows):
        if row not in read and _TRACE.search(words):
            cause = f"{quoted(words.strip(), 60)} is only part of a result line: ask for it again"
            yield Problem(cause, message.line + row)


def _sure_sender(seen: _Sighting, first_sender: str) -> str:
    """The sender of a nameless line, or nothing if they may be passing on or remarking on somebody else's."""
    may_be_a_reply = first_sender != seen.sender and seen.is_remarked_on
    if seen.is_echo or may_be_a_reply or not seen.opens_the_message:
        return ""
    return seen.sender if names_a_person(seen.sender) and len(seen.sender) <= MAX_NAME else ""


def _source(seen: _Sighting) -> Source:
    label = None if seen.sender or seen.is_echo else _LABEL.search(seen.before)
    lead = "\n".join(seen.before.lstrip().split("\n")[-3:])
    bar = "> " if seen.is_echo and not _REACTION.search(lead) else ""
    code = f"{seen.code[:30]}…" if seen.code[30:] else seen.code
    tail = "\n".join(seen.after.split("\n")[:2])
    excerpt = f"{lead}{bar}Lowball: my result [{code}]{tail}"
    return Source(seen.sender, label[1] if label else "", excerpt, seen.is_remarked_on)


def _read(seen: _Sighting, name: str, known: Mapping[str, Homework]) -> ResultLine | Problem:
    try:
        if seen.name is None:
            homework, ballots = _decoded(*_unchecked(seen.code), known)
            return ResultLine(seen.line, tidy_name(name), homework, ballots, _source(seen))
        if not tidy_name(name):
            raise Refused(_DAMAGED)
        return ResultLine(seen.line, tidy_name(name), *_decoded(*_checked(seen.code), known))
    except Refused as error:
        whose = f"the result of {quoted(' '.join(name.split()))}" if name else "this result"
        return Problem(f"{whose} {error}", seen.line)


def _checked(code: str) -> tuple[str, str]:
    """The set's id and the replies' characters, from the code of a line with a name."""
    if len(code) < 7 or set(code) - set(ALPHABET) or check_characters(code[:-2]) != code[-2:]:
        raise Refused(_DAMAGED)
    return code[:4], code[4:-2]


def _unchecked(code: str) -> tuple[str, str]:
    """The set's id and the replies' characters, from the code of a nameless line."""
    set_id, _, characters = code.partition("=")
    if len(set_id) != 4 or not characters or set(characters) - {*ALPHABET, UNANSWERED}:
        raise Refused(_DAMAGED)
    return set_id, characters


def _decoded(set_id: str, characters: str, known: Mapping[str, Homework]) -> tuple[Homework, list[str]]:
    if not (homework := known.get(set_id)):
        raise Refused("is from another set: open that set in Groups, and paste it again")
    if len(characters) != sum(map(len, homework.replies)):
        raise Refused(_MISFIT)
    remaining = iter(characters)
    ballots = [_ballot([_reply(next(remaining), listed) for listed in parts]) for parts in homework.replies]
    if left := ballots.count(""):
        raise Refused(f"is not finished, with {counted(left, 'question')} still to answer: ask for it again")
    return homework, ballots


def _reply(character: str, listed: Sequence[str]) -> str:
    if character == UNANSWERED:
        return ""
    if ALPHABET.index(character) >= len(listed):
        raise Refused(_MISFIT)
    return listed[ALPHABET.index(character)]


def _ballot(replies: list[str]) -> str:
    """Empty if the question is still to be answered."""
    if HELPED in replies:
        return HELPED
    return "|".join(replies) if all(replies) else ""
