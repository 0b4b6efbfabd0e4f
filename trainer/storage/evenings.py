"""An evening as facts of the class, and keeping those facts up to date while the evening runs."""

import sqlite3
from collections import Counter
from collections.abc import Container
from contextlib import suppress
from datetime import date
from random import Random

from trainer.engine.errors import Refused
from trainer.formats.ballots import UNLISTED, from_stored, to_stored
from trainer.formats.questions import read_question
from trainer.formats.results import Homework
from trainer.formats.sets import Entry
from trainer.formats.values import Json
from trainer.quiz.kinds import parts_of
from trainer.storage.progress import facts
from trainer.storage.progress.database import Database
from trainer.storage.progress.facts import JOINED, NOBODY, Values
from trainer.storage.progress.log import LogEntry
from trainer.study.group.evening import Evening
from trainer.study.group.people import Door, Person
from trainer.study.group.register import Sheet
from trainer.study.group.slide import Slide, Stage

PREFIX = "evening-"
HEAD = (NOBODY, "evening")
STATE = (NOBODY, "state")
QUESTION = "question/"


def sheet_of(evening: Evening) -> str:
    return PREFIX + evening.id


# Writing


def values_of(evening: Evening, stored: Container[tuple[str, str]] = ()) -> Values:
    """Everything about an evening. Its questions never change, so those that are `stored` are left out."""
    values: Values = {HEAD: {"title": evening.title, "day": evening.day.isoformat()}, STATE: _state_of(evening)}
    for person in evening.door.people:
        values[person.name, JOINED] = True
        team = None if person.team is None else evening.teams[person.team]
        values[person.name, "phone"] = {"team": team, "phone": person.phone}
    for place, slide in enumerate(evening.slides):
        if (NOBODY, QUESTION + slide.key) not in stored:
            question = Entry(slide.question).unsolved()
            values[NOBODY, QUESTION + slide.key] = {"place": place, "twin": slide.twin, "question": question}
        if slide.touched:
            values |= _values_of_slide(slide, evening.teams)
    return values


def _state_of(evening: Evening) -> Json:
    door = evening.door
    return {
        "slide": evening.slide.key,
        "over": evening.over,
        "teams": list(evening.teams),
        "points": list(evening.points),
        "counts_hands": evening.counts_hands,
        "seconds": evening.seconds,
        "seed": evening.seed,
        "code": evening.code,
        "door": {"secret": door.secret, "address": door.address, "port": door.port, "is_open": door.is_open},
    }


def _values_of_slide(slide: Slide, teams: list[str]) -> Values:
    """Hands are stored by the words that they were raised for, since the list of answers depends on the pitfalls."""
    hands = [
        [stage.name, slide.votes[vote].part.id, slide.votes[vote].words, raised]
        for stage, count in slide.counts.items()
        for vote, raised in count.items()
    ]
    shown = {"stage": slide.stage.name, "revealed": slide.revealed, "swapped": slide.swapped, "hands": hands}
    values: Values = {(NOBODY, f"slide/{slide.key}"): shown}
    if slide.is_closed:  # These are items of their own, which a second copy that is further behind cannot undo.
        values[NOBODY, f"closed/{slide.key}"] = True
    if slide.was_answered:
        values[NOBODY, f"answered/{slide.key}"] = True
    for name, team in slide.teams.items():
        values[name, f"team/{slide.key}"] = {"team": None if team is None else teams[team]}
    parts = parts_of(slide.question)
    for stage, ballots in slide.ballots.items():
        for name, ballot in ballots.items():
            values[name, f"vote/{slide.key}/{stage.name}"] = to_stored(parts, ballot)
    return values


# Reading


def _read_slides(values: Values, only_closed: bool = False) -> list[Slide]:
    """The slides with their votes. Each question is put where it went when it was stored, as a twin was."""
    slides = []
    stored: list[tuple[str, Json]] = []
    for (_, item), value in values.items():
        if item.startswith(QUESTION):
            stored.insert(value["place"], (item.removeprefix(QUESTION), value))
    for key, value in stored:
        is_closed = (NOBODY, f"closed/{key}") in values
        if is_closed or not only_closed:
            with suppress(Refused):  # One question that the rules no longer allow does not hide the rest.
                slides.append(Slide(read_question(value["question"]), twin=value["twin"], is_closed=is_closed, key=key))
    by_key = {slide.key: slide for slide in slides}
    for (name, item), value in values.items():
        if item.startswith("vote/"):
            _, key, stage = item.split("/")
            slide = by_key.get(key)
            if slide and UNLISTED not in (ballot := from_stored(parts_of(slide.question), value)):
                slide.ballots[Stage[stage]][name] = ballot
    return slides


def _read_head(values: Values) -> tuple[str, date]:
    head = values.get(HEAD, {"title": "Rescued evening", "day": date.min.isoformat()})
    return head["title"], date.fromisoformat(head["day"])


def read_sheet(sheet_id: str, values: Values) -> Sheet:
    """An evening as the class has it: each first vote whose answer was shown."""
    slides = [slide for slide in _read_slides(values, only_closed=True) if slide.first_ballots]
    votes = [slide.first_ballots for slide in slides]
    names = dict.fromkeys(name for each in votes for name in each)
    title, day = _read_head(values)
    work = Homework(sheet_id, title, [slide.question for slide in slides], ())
    return Sheet(work, day, {name: [each.get(name, "") for each in votes] for name in names})


def _read_evening(sheet_id: str, values: Values, rng: Random) -> Evening | None:
    slides = _read_slides(values)
    if not slides or STATE not in values:
        return None
    state = values[STATE]
    evening = Evening([], state["teams"], rng, state["counts_hands"])
    evening.id = sheet_id.removeprefix(PREFIX)
    evening.title, evening.day = _read_head(values)
    evening.slides = slides
    evening.index = next((place for place, slide in enumerate(slides) if slide.key == state["slide"]), 0)
    evening.over = state["over"]
    evening.points = list(state["points"])
    evening.seconds = state["seconds"]
    evening.seed = state["seed"]
    evening.code = state["code"]
    evening.door = Door(**state["door"])
    for name in dict.fromkeys(name for name, _ in values if name != NOBODY):
        own = values.get((name, "phone"), {"team": None, "phone": ""})
        evening.door.people.append(Person(name, _team_in(own, evening), own["phone"]))
    for slide in slides:
        if shown := values.get((NOBODY, f"slide/{slide.key}")):
            _put_back(slide, shown)
        slide.was_answered = slide.is_answered or (NOBODY, f"answered/{slide.key}") in values
        slide.swapped = slide.swapped and slide.can_swap
        slide.teams = _read_teams(slide, evening, values)
    return evening


def _team_in(value: Json, evening: Evening) -> int | None:
    return evening.teams.index(value["team"]) if value["team"] in evening.teams else None


def _read_teams(slide: Slide, evening: Evening, values: Values) -> dict[str, int | None]:
    """Earlier releases did not store who could vote. Their evenings are scored by who did, as they were then."""
    teams = {}
    voters = slide.last_ballots
    for person in evening.door.people:
        if then := values.get((person.name, f"team/{slide.key}")):
            teams[person.name] = _team_in(then, evening)
        elif person.name in voters:
            teams[person.name] = person.team
    return teams


def _put_back(slide: Slide, shown: Json) -> None:
    slide.stage = Stage[shown["stage"]]
    slide.revealed = shown["revealed"]
    slide.swapped = shown["swapped"]
    hands = Counter({(stage, part, words): raised for stage, part, words, raised in shown["hands"]})
    for stage, count in slide.counts.items():
        for place, vote in enumerate(slide.votes if hands else ()):
            if raised := hands[stage.name, vote.part.id, vote.words]:
                count[place] = raised


def last_evening(database: Database, rng: Random) -> Evening | None:
    """The evening that was begun last."""

    def read(db: sqlite3.Connection) -> Evening | None:
        query = "SELECT sheet FROM facts WHERE (learner, item) = (?, ?) ORDER BY place DESC LIMIT 1"
        for (sheet_id,) in db.execute(query, (facts.owner_of(NOBODY), HEAD[1])).fetchall():
            return _read_evening(sheet_id, facts.standing(db, sheet=sheet_id)[sheet_id], rng)
        return None

    return database.look(read)


class EveningKeeper:
    """Stores what changes in one evening. It writes only its own changes, so it never undoes another copy's."""

    def __init__(self, database: Database, evening: Evening) -> None:
        self._database = database
        self._evening = evening
        self._sheet = sheet_of(evening)
        self._place = database.look(facts.next_place)
        self._kept: Values = {}
        if self._stored():  # The leader is going back into it, and so far has changed only its state.
            self._kept = values_of(evening)
            del self._kept[STATE]
            self.mend()

    def _stored(self) -> Values:
        return self._database.look(lambda db: facts.standing(db, sheet=self._sheet)[self._sheet])

    def keep(self) -> None:
        """Once this returns, a kill loses nothing of the evening. The commit follows in the background."""
        now = values_of(self._evening, stored=self._kept)
        changes = {key: value for key, value in now.items() if self._kept.get(key) != value}
        for name, item in self._kept.keys() - now.keys():
            if not item.startswith(QUESTION):
                changes[name, item] = None
                del self._kept[name, item]
        if changes:
            self._database.append(LogEntry.of_class(facts.numbered(self._sheet, changes, self._place)))
            self._place += len(changes)
            self._kept |= now

    def is_stored(self, name: str) -> bool:
        """Whether everything kept so far is committed, with this person in it. It waits on the disk, in any thread."""

        def is_there(db: sqlite3.Connection) -> bool:
            return facts.is_on(db, NOBODY, self._sheet, HEAD[1]) and facts.is_on(db, name, self._sheet, JOINED)

        return self._database.flush() and self._database.look(is_there) and not self._database.trouble

    def mend(self) -> None:
        """Drop anybody who has been erased, and store again whatever a restore or a recovery has taken away."""

        def erased(db: sqlite3.Connection) -> list[str]:
            names = [name for name, item in self._kept if item == JOINED]
            return [name for name in names if facts.is_shut_out(db, name, self._sheet)]

        for name in self._database.look(erased):
            self._evening.remove(name)
        stored = self._stored()
        self._kept = {key: value for key, value in self._kept.items() if key in stored}
        self.keep()
