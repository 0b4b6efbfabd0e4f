"""A class over time: each person's answers to each evening and each homework, and the tables that they make."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import NamedTuple

from trainer.formats.ballots import HELPED
from trainer.formats.codes import Quiz
from trainer.formats.results import Homework, ResultLine
from trainer.formats.sets import Problem
from trainer.phrases import counted
from trainer.quiz.dealing.mix import Mix, read_deals
from trainer.quiz.model.pitfall import Pitfall
from trainer.quiz.model.question import Question
from trainer.quiz.model.search import Search
from trainer.study.belief.belief import Belief
from trainer.study.belief.findings import Held, held, short_of_a_finding
from trainer.study.group.pupils import History, clue_for, fitting, house_of, marked, verdicts_of

MAX_PUPILS = 500
NEXT_LENGTH = 12
NEXT_PITFALLS = 4
Rows = list[list[str]]
"""A table, whose first row is its headings."""
RIGHT = "✓"
LOOKED_UP = "Looked up"
SECOND_TRY = "{} has another result for this set, which is kept. If this is somebody else, change the name"
NO_NAME = "this result has no name, so it is not saved: paste it again to say whose it is"
WAITING = "Working it out…"


@dataclass
class Sheet:
    """One evening or one homework. Only homework has replies to read result lines by."""

    work: Homework
    day: date
    ballots: dict[str, list[str]] = field(default_factory=dict)
    """Each person's ballots, one for each question. A ballot is empty if the question was not answered."""

    @property
    def heading(self) -> str:
        return f"{self.work.title}, {self.day.day} {self.day:%b %Y}"

    def history(self, name: str) -> History:
        return [pair for pair in zip(self.work.questions, self.ballots.get(name, ()), strict=False) if pair[1]]

    def score(self, name: str) -> str:
        return _score([_mark(question, ballot) for question, ballot in self.history(name)])

    def by_question(self) -> Rows:
        names = _sorted(self.ballots)
        marks = []
        for place, question in enumerate(self.work.questions):
            given = [self.ballots[name][place] for name in names]
            mark_of = {ballot: _mark(question, ballot) for ballot in set(given)}
            marks.append([mark_of[ballot] for ballot in given])
        rows = [[name, _score(own), *own] for name, *own in zip(names, *marks, strict=True)]
        totals = [f"{column.count(RIGHT)} of {len(column) - column.count('')}" for column in marks]
        numbers = [f"Q{number}" for number in range(1, len(marks) + 1)]
        return [["Name", "Right", *numbers], *rows, ["All", "", *totals]]


def _sorted(names: Iterable[str]) -> list[str]:
    return sorted(names, key=lambda name: unicodedata.normalize("NFKD", name.casefold()))  # É goes with E.


def _mark(question: Question, ballot: str) -> str:
    if not ballot:
        return ""
    if ballot == HELPED:
        return LOOKED_UP
    verdict = marked(question, ballot)
    if verdict and verdict.correct:
        return RIGHT
    return f"✗ {verdict.causes[0].name}" if verdict and verdict.causes else "✗"


def _score(marks: list[str]) -> str:
    answered = len(marks) - marks.count("")
    if not answered:
        return ""
    score = f"{marks.count(RIGHT)} of {answered}"
    return f"{score}, {marks.count(LOOKED_UP)} looked up" if LOOKED_UP in marks else score


class Findings(NamedTuple):
    """What one person's answers show."""

    habits: list[Held]
    fits: Counter[Pitfall]
    since: dict[Pitfall, date]
    """When each habit was first named, whether or not it still is."""
    scores: Mapping[str, str] = {}
    """The person's score on each sheet, by its id."""
    told: str = ""
    """What the coach would say to the person."""


class Register:
    def __init__(self) -> None:
        self.sheets: list[Sheet] = []
        self._names: dict[str, str] = {}
        """Each name as it was first written, by its folded form. Letter case does not make another person."""

    @property
    def names(self) -> list[str]:
        return _sorted(self._names.values())

    @property
    def answered(self) -> list[Sheet]:
        return sorted((sheet for sheet in self.sheets if sheet.ballots), key=lambda sheet: sheet.day)

    def headings(self) -> dict[str, str]:
        """Each answered sheet's heading, by its id. Those that would read the same are numbered, the earliest first."""
        alike: dict[tuple[str, str], list[str]] = {}
        for sheet in self.answered:
            kind = "Homework" if sheet.work.replies else "Evening"
            alike.setdefault((kind, sheet.heading), []).append(sheet.work.id)
        headings = {}
        for (kind, heading), ids in alike.items():
            for number, sheet_id in enumerate(ids, 1):
                headings[sheet_id] = f"{kind} {number}: {heading}" if len(ids) > 1 else f"{kind}: {heading}"
        return {sheet.work.id: headings[sheet.work.id] for sheet in self.answered}

    def enrol(self, name: str) -> str:
        """Returns the name that the class knows this person by."""
        return self._names.setdefault(name.casefold(), name)

    def result_of(self, name: str, work: Homework) -> list[str] | None:
        """This person's ballots for a homework, if the class has them."""
        sheet = next((each for each in self.sheets if each.work.id == work.id), None)
        return sheet.ballots.get(self._names.get(name.casefold(), name)) if sheet else None

    def sent_the_same(self, result: ResultLine) -> list[str]:
        """The people from whom the class has these very answers."""
        sheets = (sheet for sheet in self.sheets if sheet.work.id == result.homework.id)
        return [name for sheet in sheets for name, own in sheet.ballots.items() if own == result.ballots]

    def add(self, sheet: Sheet) -> None:
        self.sheets.append(replace(sheet, ballots={self.enrol(name): own for name, own in sheet.ballots.items()}))

    def take(self, items: Iterable[ResultLine | Problem], today: date) -> tuple[list[ResultLine], list[Problem]]:
        """Returns the results that were new. A second try comes after the answers, so the first is kept."""
        taken = []
        problems = []
        for item in items:
            if isinstance(item, Problem):
                problems.append(item)
                continue
            if cause := self._refusal(item.name):
                problems.append(Problem(cause, item.line))
                continue
            name = self.enrol(item.name)
            sheet = self._sheet_for(item.homework, today)
            if name not in sheet.ballots:
                sheet.ballots[name] = item.ballots
                taken.append(item._replace(name=name))
            elif sheet.ballots[name] != item.ballots:
                problems.append(Problem(SECOND_TRY.format(name), item.line))
        return taken, sorted(problems, key=lambda problem: problem.line or 0)

    def _refusal(self, name: str) -> str:
        if not name:
            return NO_NAME
        if name.casefold() not in self._names and len(self._names) >= MAX_PUPILS:
            return f"the result of {name} is not saved, as the class is full at {MAX_PUPILS} people"
        return ""

    def _sheet_for(self, work: Homework, today: date) -> Sheet:
        sheet = next((each for each in self.sheets if each.work.id == work.id), None)
        if sheet is None:
            sheet = Sheet(work, today)
            self.sheets.append(sheet)
        return sheet

    def findings_of(self, name: str) -> Search[Findings]:
        belief = Belief()
        fits = Counter[Pitfall]()
        since: dict[Pitfall, date] = {}
        scores = {}
        history: list[tuple[Question, str]] = []
        for sheet in self.answered:
            history += sheet.history(name)
            for answer in sheet.history(name):
                belief = belief.after(clue_for(*answer))
                yield
            for habit in held(belief):
                since.setdefault(habit.pitfall, sheet.day)
            fits += fitting(sheet.history(name))
            scores[sheet.work.id] = sheet.score(name)
        return Findings(held(belief), fits, since, scores, _told(belief, history))

    def over_time(self, findings: dict[str, Findings]) -> Rows:
        """Somebody whose findings are not worked out yet has a row that says so."""
        sheets = self.answered
        rows = [["Name", "What the coach would tell them", *self.headings().values()]]
        for name in self.names:
            found = findings.get(name)
            scores = found.scores if found else {}
            rows.append([name, found.told if found else WAITING, *(scores.get(s.work.id, "") for s in sheets)])
        return rows

    def next_quiz(self, findings: dict[str, Findings], seed: int) -> Quiz:
        """A quiz on what most of the class gets wrong, in the games where it did."""
        pitfalls = tuple(worst_first(findings)[:NEXT_PITFALLS])
        questions = []
        for sheet in self.answered:
            for place, question in enumerate(sheet.work.questions):
                history = [(question, ballot) for ballot in {own[place] for own in sheet.ballots.values()}]
                if not pitfalls or set(fitting(history)) & set(pitfalls):
                    questions.append(question)
        return quiz_on(pitfalls, questions, NEXT_LENGTH, seed)


def _told(belief: Belief, history: History) -> str:
    if habits := held(belief, house_of(history)):
        return " ".join(each.words for each in habits)
    verdicts = verdicts_of(history)
    missed = sum(not verdict.correct for verdict in verdicts)
    if not missed:
        return "You have missed nothing at the first try." if verdicts else "No answers yet."
    return short_of_a_finding(belief, verdicts) or f"You missed {missed} of {len(verdicts)} in all, and no habit shows."


def worst_first(findings: dict[str, Findings]) -> list[Pitfall]:
    """The pitfalls, by the people who hold each and then by the misses that it fits. A cured one comes last."""
    holders = Counter(habit.pitfall for each in findings.values() for habit in each.habits)
    fits = sum((each.fits for each in findings.values()), Counter[Pitfall]())
    ever = dict.fromkeys([*holders, *fits, *(pitfall for each in findings.values() for pitfall in each.since)])
    return sorted(ever, key=lambda pitfall: (-holders[pitfall], -fits[pitfall]))


def by_habit(findings: dict[str, Findings]) -> Rows:
    def cell(found: Findings, pitfall: Pitfall) -> str:
        if day := found.since.get(pitfall):
            still = any(habit.pitfall is pitfall for habit in found.habits)
            return f"Holds it, since {day.day} {day:%b}" if still else "No longer"
        return f"Fits {counted(found.fits[pitfall], 'hand')}" if found.fits[pitfall] else ""

    pitfalls = worst_first(findings)
    rows = [[name, *(cell(findings[name], pitfall) for pitfall in pitfalls)] for name in _sorted(findings)]
    return [["Name", *(pitfall.name for pitfall in pitfalls)], *rows]


def quiz_on(pitfalls: tuple[Pitfall, ...], questions: Sequence[Question], length: int, seed: int) -> Quiz:
    """Fresh hands in the games of these questions: on the pitfalls or, with none, of the same kinds."""
    games = tuple(sorted({question.game for question in questions}, key=lambda game: game.number))
    asks = Mix.asks if pitfalls else tuple(dict.fromkeys(question.ask for question in questions))
    deals = read_deals({question.game.id: question.deal for question in reversed(questions)})
    mix = Mix(games, asks, None, pitfalls, questions[0].house, deals)
    return Quiz(Mix(games) if mix.refusal() else mix, length, seed)
