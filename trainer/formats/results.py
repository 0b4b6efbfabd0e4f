"""Homework and its result line, such as `Lowball: Sam got 9 of 12 [7K3Q2332…]`.

The code has four characters for the set, one for the reply to each part of each question, and two that check the rest.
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
from trainer.formats.questions import write_question
from trainer.formats.sets import Problem
from trainer.quiz.grading.analysis import PartAnalysis, analyse, prepare
from trainer.quiz.grading.verdict import Verdict
from trainer.quiz.model.question import Kind, Question
from trainer.quiz.model.search import Search

MAX_HOMEWORK = 200
MAX_NAME = 24
MAX_CHAT = 1_000_000
PITFALLS_LISTED = 108
"""A code lists the replies of the pitfalls numbered below this. Listing more would change what sent lines mean."""
_LINE = re.compile(r"Lowball:\s*(?P<name>[^\n]{1,200}?)\s+got\s+\d+\s+of\s+\d+\s*\[(?P<code>[^\[\]]{0,2000})\]", re.I)
_TRACE = re.compile(r"Lowball:|\bgot \d+ of \d+ ?\[|\[?\b[0-9A-Z]{10,}\]", re.I)


class Homework(NamedTuple):
    id: str
    title: str
    questions: Sequence[Question]
    replies: Sequence[Sequence[Sequence[str]]]
    """For each part of each question, what each character of a code stands for."""


class ResultLine(NamedTuple):
    line: int
    name: str
    homework: Homework
    ballots: list[str]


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
    chat = re.sub(r"\r\n?", "\n", chat)
    read = set[int]()
    line = 1
    counted_to = 0
    for found in _LINE.finditer(chat):
        line = line + chat.count("\n", counted_to, found.start())
        counted_to = found.start()
        read.update(range(line, line + found[0].count("\n") + 1))
        try:
            yield _result(line, tidy_name(found["name"]), tidy_code(found["code"]).replace("-", ""), known)
        except Refused as error:
            yield Problem(f"the result of {quoted(found['name'])} {error}", line)
    for number, text in enumerate(chat.split("\n"), 1):
        if number not in read and _TRACE.search(text):
            yield Problem(f"{quoted(text.strip(), 60)} is only part of a result line: ask for it again", number)


def _result(line: int, name: str, code: str, known: Mapping[str, Homework]) -> ResultLine:
    if not name or len(code) < 7 or set(code) - set(ALPHABET) or check_characters(code[:-2]) != code[-2:]:
        raise Refused("has been changed or cut short: ask for it again")
    if not (homework := known.get(code[:4])):
        raise Refused("is from another set: open that set in Groups, and paste it again")
    places = iter(map(ALPHABET.index, code[4:-2]))
    parts = [part for parts in homework.replies for part in parts]
    if len(code) - 6 != len(parts) or any(ALPHABET.index(c) >= len(p) for c, p in zip(code[4:], parts, strict=False)):
        raise Refused("does not fit its set: ask for it again")
    replies = [[part[next(places)] for part in parts] for parts in homework.replies]
    return ResultLine(line, name, homework, [HELPED if HELPED in each else "|".join(each) for each in replies])
