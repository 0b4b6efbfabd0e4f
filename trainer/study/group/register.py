"""A class over time: each person's answers to each evening and each homework, and the tables that they make."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from trainer.engine.errors import Refused
from trainer.formats.codes import Quiz
from trainer.formats.results import HELPED, Homework, ResultLine
from trainer.formats.sets import Problem
from trainer.phrases import counted
from trainer.quiz.dealing.mix import Mix, read_deals
from trainer.quiz.model.pitfall import Pitfall
from trainer.quiz.model.question import Question
from trainer.quiz.model.search import Search
from trainer.study.belief.findings import Held, held
from trainer.study.group.pupils import History, Pupil, fitting, is_right, marked

MAX_PUPILS = 500
NEXT_LENGTH, NEXT_PITFALLS = 12, 4
Rows = list[list[str]]
"""Under a row of headings."""


@dataclass
class Sheet:
    """One evening or one homework. Only homework has replies to read result lines by."""

    work: Homework
    day: date
    ballots: dict[str, list[str]] = field(default_factory=dict)
    """By name, one for each question, which is empty if it was not answered."""

    @property
    def heading(self) -> str:
        return f"{self.work.title}, {self.day.day} {self.day:%b %Y}"

    def history(self, name: str) -> History:
        return [pair for pair in zip(self.work.questions, self.ballots.get(name, ()), strict=False) if pair[1]]

    def score(self, name: str) -> str:
        history = self.history(name)
        helped = sum(ballot == HELPED for _, ballot in history)
        right = f"{sum(is_right(*answer) for answer in history)} of {len(history)}" if history else ""
        return f"{right}, {helped} looked up" if helped else right

    def by_question(self) -> Rows:
        questions = self.work.questions
        rows = [[name, self.score(name), *map(_mark, questions, self.ballots[name])] for name in _sorted(self.ballots)]
        given = ([(q, each[at]) for each in self.ballots.values() if each[at]] for at, q in enumerate(questions))
        totals = (f"{sum(is_right(*answer) for answer in answers)} of {len(answers)}" for answers in given)
        return [["Name", "Right", *(f"Q{number + 1}" for number in range(len(questions)))], *rows, ["All", "", *totals]]


def _sorted(names: Iterable[str]) -> list[str]:
    return sorted(names, key=lambda name: unicodedata.normalize("NFKD", name.casefold()))  # É goes with E.


def _mark(question: Question, ballot: str) -> str:
    if not ballot or ballot == HELPED:
        return "Looked up" if ballot else ""
    verdict = marked(question, ballot)
    fits = verdict.pitfalls[:1] if verdict else []
    return "✓" if is_right(question, ballot) else f"✗ {fits[0].name}" if fits else "✗"


class Findings(NamedTuple):
    """Of one person."""

    habits: list[Held]
    fits: Counter[Pitfall]
    since: dict[Pitfall, date]
    """When each habit was first named, whether or not it still is."""


@dataclass
class Register:
    sheets: list[Sheet] = field(default_factory=list)

    @property
    def names(self) -> list[str]:
        return _sorted({name for sheet in self.sheets for name in sheet.ballots})

    @property
    def answered(self) -> list[Sheet]:
        return sorted((sheet for sheet in self.sheets if sheet.ballots), key=lambda sheet: sheet.day)

    def sheet_for(self, work: Homework, today: date) -> Sheet:
        """A new one is dated by its first answers."""
        sheet = next((each for each in self.sheets if each.work.id == work.id), None)
        if sheet is None:
            self.sheets.append(sheet := Sheet(work, today))
        sheet.day = sheet.day if sheet.ballots else today
        return sheet

    def known_as(self, name: str) -> str:
        """Letter case does not make another person."""
        names = self.names
        known = next((each for each in names if each.casefold() == name.casefold()), None)
        if not known and len(names) >= MAX_PUPILS:
            raise Refused(f"the class is full, at {MAX_PUPILS} people")
        return known or name

    def take(self, items: Iterable[ResultLine | Problem], today: date) -> tuple[int, list[Problem]]:
        """Returns how many results were new. A second try comes after the answers, so the first is kept."""
        taken, problems = 0, []
        for item in items:
            if isinstance(item, Problem):
                problems.append(item)
                continue
            name, sheet = self.known_as(item.name), self.sheet_for(item.homework, today)
            if name not in sheet.ballots:
                sheet.ballots[name], taken = item.ballots, taken + 1
            elif sheet.ballots[name] != item.ballots:
                cause = (
                    f"{name} has another result for this set, which is kept. If this is somebody else, change the name"
                )
                problems.append(Problem(cause, item.line))
        return taken, sorted(problems, key=lambda problem: problem.line or 0)

    def record(self, work: Homework, ballots: dict[str, list[str]], today: date) -> None:
        """An evening, in place of any earlier record of it."""
        sheet = self.sheet_for(work, today)
        sheet.work, sheet.ballots = work, {}
        sheet.ballots = {self.known_as(name): given for name, given in ballots.items()}

    def erase(self, name: str) -> None:
        for sheet in self.sheets:
            sheet.ballots.pop(name, None)

    def findings(self) -> Search[dict[str, Findings]]:
        found = {}
        for name in self.names:
            pupil, history, since = Pupil(), list[tuple[Question, str]](), dict[Pitfall, date]()
            for sheet in self.answered:
                for answer in sheet.history(name):
                    history.append(answer)
                    pupil.belief(history)
                    yield
                for habit in held(pupil.belief(history)):
                    since.setdefault(habit.pitfall, sheet.day)
            found[name] = Findings(held(pupil.belief(history)), fitting(history), since)
        return found

    def over_time(self, findings: dict[str, Findings]) -> Rows:
        sheets = self.answered
        rows = [[name, _told(findings[name]), *(s.score(name) for s in sheets)] for name in self.names]
        return [["Name", "What the coach would tell them", *(sheet.heading for sheet in sheets)], *rows]

    def next_quiz(self, findings: dict[str, Findings], seed: int) -> Quiz:
        """On what most of the class gets wrong, in the games where it did."""
        pitfalls = tuple(worst_first(findings)[:NEXT_PITFALLS])
        answers = (answer for sheet in self.answered for name in sheet.ballots for answer in sheet.history(name))
        questions = [answer[0] for answer in answers if not pitfalls or set(fitting([answer])) & set(pitfalls)]
        return quiz_on(pitfalls, questions, NEXT_LENGTH, seed)


def _told(found: Findings) -> str:
    return " ".join(f"{each.words}." for each in found.habits) or "No habit shows"


def worst_first(findings: dict[str, Findings]) -> list[Pitfall]:
    """By the people who hold each, and then by the misses that it fits. One that was held and cured comes last."""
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
    rows = [[name, *(cell(found, pitfall) for pitfall in pitfalls)] for name, found in findings.items()]
    return [["Name", *(pitfall.name for pitfall in pitfalls)], *rows]


def quiz_on(pitfalls: tuple[Pitfall, ...], questions: Sequence[Question], length: int, seed: int) -> Quiz:
    """Fresh hands in the games of these questions: on the pitfalls or, with none, of the same kinds."""
    games = tuple(sorted({question.game for question in questions}, key=lambda game: game.number))
    asks = Mix.asks if pitfalls else tuple(dict.fromkeys(question.ask for question in questions))
    deals = read_deals({question.game.id: question.deal for question in reversed(questions)})
    mix = Mix(games, asks, None, pitfalls, questions[0].house, deals)
    return Quiz(Mix(games) if mix.refusal() else mix, length, seed)
