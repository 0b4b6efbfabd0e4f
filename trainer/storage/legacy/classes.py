"""The class's file and the drafts of evenings, as they were written beside a database of version 2."""

import json
import re
import sqlite3
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path
from random import Random
from typing import NamedTuple
from zlib import crc32

from trainer.formats.questions import read_question
from trainer.formats.results import Homework, tidy_name
from trainer.formats.sets import Entry
from trainer.formats.values import Json
from trainer.quiz.model.question import Question
from trainer.storage import evenings, homework
from trainer.storage.legacy import files
from trainer.storage.progress import facts, schema
from trainer.storage.progress.beliefs import GARBLED
from trainer.study.group.evening import Evening
from trainer.study.group.people import Door, Person
from trainer.study.group.pupils import marked
from trainer.study.group.register import Sheet
from trainer.study.group.slide import Slide, Stage

EVENING = "evening-"
SHEET_START = re.compile(r'(?=\{"id": ")')
FIELD = re.compile(r'"(id|title|questions|replies|day)": ')
BALLOTS = re.compile(r'("(?:[^"\\]|\\.)*"): (\[[^\[\]]*\])')


class OldClass(NamedTuple):
    sheets: list[Sheet]
    is_whole: bool


def copy_into(db: sqlite3.Connection, data: Path) -> list[Path]:
    """In one transaction, add whatever the database lacks. Returns the files that could not be read whole."""
    old = _read_class(data / files.CLASS_FILE)
    damaged = [] if old.is_whole else [data / files.CLASS_FILE]
    drafted = {}
    for path in files.drafts(data, "evening"):
        try:
            evening = _read_draft(path)
            drafted[evenings.sheet_of(evening)] = evening
        except GARBLED:
            damaged.append(path)
    sheets: dict[str, facts.Values] = {}
    for sheet in old.sheets:
        if not sheet.work.id.startswith(EVENING):
            sheets[sheet.work.id] = homework.values_of(sheet)
        elif draft := drafted.get(sheet.work.id):
            if old.is_whole:
                _remove_the_erased(draft, sheet)
            _add_votes(draft, sheet)
            if draft.over:
                sheets[sheet.work.id] = _values_of(drafted.pop(sheet.work.id))
        else:
            sheets[sheet.work.id] = _values_of(_finished_evening(sheet))
    sheets |= {key: _values_of(evening) for key, evening in drafted.items()}  # Last, so one can be gone back into.
    with schema.transaction(db):
        for key, values in sheets.items():
            facts.add_lacking(db, key, values)
    return damaged


# The class


def _read_class(path: Path) -> OldClass:
    try:
        text = path.read_text(encoding="utf-8", errors="replace")
    except FileNotFoundError:
        return OldClass([], is_whole=True)
    try:
        return OldClass([_read_sheet(fields) for fields in json.loads(text)["sheets"]], is_whole=True)
    except GARBLED:
        sheets = []
        for piece in SHEET_START.split(text):
            with suppress(*GARBLED):
                sheets.append(_rescue_sheet(piece))
        return OldClass(sheets, is_whole=False)


def _read_sheet(fields: Json) -> Sheet:
    questions = [read_question(line) for line in fields["questions"]]
    work = Homework(str(fields["id"]), str(fields["title"]), questions, fields["replies"])
    sheet = Sheet(work, date.fromisoformat(fields["day"]))
    if not work.id.startswith(EVENING):
        homework.values_of(sheet)  # This raises if the replies do not fit the questions.
    for name, ballots in fields["ballots"].items():
        _add_person(sheet, name, ballots)
    return sheet


def _add_person(sheet: Sheet, name: str, ballots: list[str]) -> None:
    for question, ballot in zip(sheet.work.questions, ballots, strict=True):
        marked(question, ballot)  # This raises if the ballot does not fit.
    if name := tidy_name(name):
        sheet.ballots[name] = ballots


def _rescue_sheet(text: str) -> Sheet:
    """Each field and each person is read by itself, so that damage to one person costs no other."""
    fields: Json = {"title": "Rescued", "day": date.today().isoformat(), "ballots": {}}
    end = 0
    for found in FIELD.finditer(text):
        if found.start() >= end:
            with suppress(*GARBLED):
                fields[found[1]], end = json.JSONDecoder().raw_decode(text, found.end())
    sheet = _read_sheet(fields)
    for name, ballots in BALLOTS.findall(text, end):
        with suppress(*GARBLED):
            _add_person(sheet, json.loads(name), json.loads(ballots))
    return sheet


# Evenings


def _read_draft(path: Path) -> Evening:
    """A draft is a line of JSON about the evening, and then a line for each question."""
    head, *lines = map(json.loads, path.read_bytes().splitlines())
    if len(lines) != head["questions"]:
        raise ValueError("the draft is cut short")
    evening = Evening([read_question(line) for line in lines], head["teams"], Random(0), bool(head["counts_hands"]))
    evening.title = str(head["title"])
    evening.day = date.fromtimestamp(path.stat().st_mtime)
    evening.seconds = int(head["seconds"])
    evening.index = range(len(lines)).index(head["index"])
    evening.points = list(head["points"])
    evening.seed = int(head["seed"])
    evening.code = str(head["code"])
    evening.id = str(head.get("id", path.parent.name))
    if door := head.get("door"):
        evening.door = Door(**door | {"people": [Person(**person) for person in door["people"]]})
    for place, fields in head["slides"].items():
        _fill_slide(evening.slides[int(place)], fields)
    evening.over = all(slide.is_closed for slide in evening.slides)
    evenings.values_of(evening)  # This raises if the votes do not fit the questions.
    return evening


def _fill_slide(slide: Slide, fields: Json) -> None:
    slide.stage = Stage[fields["stage"]]
    slide.revealed = int(fields["revealed"])
    slide.swapped = bool(fields["swapped"])
    slide.twin = bool(fields["twin"])
    slide.is_closed = bool(fields.get("closed", slide.revealed))
    for stage, count in fields["counts"].items():
        slide.counts[Stage[stage]] = Counter({vote: int(hands) for vote, hands in count if vote < len(slide.votes)})
    for stage, ballots in fields.get("ballots", {}).items():
        for ballot in ballots.values():
            marked(slide.question, ballot)  # This raises if the ballot does not fit.
        slide.ballots[Stage[stage]] = dict(ballots)


def _finished_evening(sheet: Sheet) -> Evening:
    evening = Evening([], [], Random(0))
    evening.id = sheet.work.id.removeprefix(EVENING)
    evening.title = sheet.work.title
    evening.over = True
    _add_votes(evening, sheet)
    return evening


def _hand(question: Question) -> Question:
    return replace(question, note="")


def _remove_the_erased(evening: Evening, sheet: Sheet) -> None:
    """Erasing a person reached the class, but not the draft of an earlier evening."""
    recorded = {_hand(question) for question in sheet.work.questions}
    remaining = {name.casefold() for name in sheet.ballots}
    for slide in evening.slides:
        if slide.is_closed and _hand(slide.question) in recorded:
            for name in slide.last_ballots:
                if name.casefold() not in remaining:
                    evening.remove(name)


def _add_votes(evening: Evening, sheet: Sheet) -> None:
    """Give an evening every vote that the class has of it. A draft may have lost some when its set changed."""
    evening.day = sheet.day
    names = {person.name.casefold(): person.name for person in evening.door.people}
    for name in sheet.ballots:
        if name.casefold() not in names:
            names[name.casefold()] = name
            evening.door.people.append(Person(name))
    unmatched = [slide for slide in evening.slides if slide.is_closed and slide.last_ballots]
    for place, question in enumerate(sheet.work.questions):
        slide = next((each for each in unmatched if _hand(each.question) == _hand(question)), Slide(question))
        if slide in unmatched:
            unmatched.remove(slide)
        else:
            slide.is_closed = True
            evening.slides.append(slide)
        for name, ballots in sheet.ballots.items():
            if ballots[place] and names[name.casefold()] not in slide.last_ballots:
                slide.ballots[Stage.COUNT][names[name.casefold()]] = ballots[place]


def _values_of(evening: Evening) -> facts.Values:
    """A slide is keyed by its cards, so that copying an evening twice, with or without its draft, adds it once."""
    if not evening.slides:
        return {}
    seen = Counter[int]()
    for slide in evening.slides:
        cards = crc32(json.dumps(Entry(_hand(slide.question)).unsolved()).encode())
        seen[cards] += 1
        slide.key = f"{cards:x}-{seen[cards]}"
    return evenings.values_of(evening)
