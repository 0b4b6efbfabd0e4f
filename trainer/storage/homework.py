"""A homework as facts of the class: its key, and each person's result."""

from datetime import date
from functools import cache
from itertools import starmap

from trainer.formats.ballots import from_stored, reply_from_stored, reply_to_stored, to_stored
from trainer.formats.questions import read_question
from trainer.formats.results import Homework
from trainer.formats.sets import Entry
from trainer.quiz.kinds import parts_of
from trainer.storage.progress.facts import NOBODY, Values
from trainer.study.group.register import Sheet

KEY = (NOBODY, "key")
RESULT = "result"


def values_of(sheet: Sheet) -> Values:
    """The key says what each character of a result line stands for, whatever pitfalls there are by then."""
    work = sheet.work
    replies = [
        [[reply_to_stored(part, reply) for reply in own] for part, own in zip(parts_of(question), listed, strict=True)]
        for question, listed in zip(work.questions, work.replies, strict=True)
    ]
    questions = [Entry(question).unsolved() for question in work.questions]
    day = sheet.day.isoformat()
    values: Values = {KEY: {"title": work.title, "day": day, "questions": questions, "replies": replies}}
    parts = [parts_of(question) for question in work.questions]
    for name, ballots in sheet.ballots.items():
        values[name, RESULT] = {"day": day, "ballots": list(map(to_stored, parts, ballots))}
    return values


def read_sheet(sheet_id: str, values: Values) -> Sheet:
    """A homework is dated by its first result."""
    key = values[KEY]
    questions = [read_question(line) for line in key["questions"]]
    parts = [parts_of(question) for question in questions]
    replies = [
        [[reply_from_stored(part, reply) for reply in own] for part, own in zip(own_parts, listed, strict=True)]
        for own_parts, listed in zip(parts, key["replies"], strict=True)
    ]
    results = {name: value for (name, item), value in values.items() if item == RESULT}
    day = next(iter(results.values()), key)["day"]
    ballot_for = cache(lambda place, stored: from_stored(parts[place], stored))  # Most people give the same few.
    ballots = {name: list(starmap(ballot_for, enumerate(result["ballots"]))) for name, result in results.items()}
    return Sheet(Homework(sheet_id, key["title"], questions, replies), date.fromisoformat(day), ballots)
