"""What goes on the pages. Each document yields once for each thing that it has put down."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from math import ceil
from textwrap import shorten
from typing import NamedTuple

from trainer.engine.game import Game
from trainer.phrases import uncapital
from trainer.quiz.dealing.mix import Mix
from trainer.quiz.grading.analysis import traps
from trainer.quiz.grading.verdict import Verdict, ruled
from trainer.quiz.kinds import parts_of, right_answer
from trainer.quiz.model.question import Kind, Question
from trainer.quiz.scenes import scene_of, telling_view, verdict_views
from trainer.quiz.talk.table import form_words
from trainer.quiz.wording.questions import givens, prompt, ruling_line
from trainer.quiz.wording.verdicts import cause_name, elsewhere, part_explanation, reply_words, wrong_words
from trainer.study.lessons.passages import cheat_sheet, notes
from trainer.study.lessons.side_by_side import HOW_TO_READ, TITLE, side_by_side
from trainer.study.rounds.audition import Audition, skill_table
from trainer.ui.printing.paper import Box, Boxes, Cells, Hands, Paper, Piece, Text

BLANK = "______________"
SHORT_BLANK = "_______"
SPACER = "      "
CARD_EMS = 2.3
STRIP_LENGTH = 12
"""How many answers are in each block of the marking strip."""
STRIP_COLUMNS = 3
PITFALLS_NAMED = 4
SEAT_KINDS = (Kind.SEAT, Kind.SEATS)


class Document(NamedTuple):
    title: str
    steps: int
    """How many times `write` yields, for a progress bar."""
    write: Callable[[Paper], Iterator[None]]


def worksheet(title: str, questions: Sequence[Question]) -> Document:
    def write(paper: Paper) -> Iterator[None]:
        paper.add(
            Text(title, 1.7, bold=True),
            Text(f"Name: {BLANK * 2}      Hearts and diamonds are hollow. A band marks a hole card."),
        )
        for number, question in enumerate(questions, 1):
            scene = scene_of(question)
            street = "" if scene.subtitle == form_words(question.rules) else f", {uncapital(scene.subtitle)}"
            lead = f"{number}. {scene.title}{street}. {prompt(question)}"
            hands = Hands(replace(scene, title=""), CARD_EMS)
            lines = _answer_lines(question)
            if parts_of(question)[0].kind in SEAT_KINDS:  # The blanks are short, and fit beside the question.
                paper.add(Text("   ".join([*lines, *givens(question)]), lead=lead), hands, ruled=True)
            else:
                paper.add(Text("   ".join(givens(question)), lead=lead), hands, *map(Text, lines), ruled=True)
            yield

    return Document(title, len(questions), write)


def _answer_lines(question: Question) -> list[str]:
    parts = parts_of(question)
    match parts[0].kind:
        case Kind.CHOICE:
            return [f"[   ]  {choice.words}" for choice in parts[0].choices]
        case Kind.CARDS:
            return ["Circle the cards that play."]
        case Kind.MOVES:
            return [f"Discards from seats: {BLANK}{SPACER}Then: {BLANK * 3}"]
        case Kind.SUBSET:
            return ["Circle the cards, if there are any."]
        case Kind.CHIPS:
            blanks = [f"Seat {seat}: {BLANK}" for seat in question.in_hand]
        case Kind.SEAT | Kind.SEATS:
            blanks = [f"{part.label}: seat {SHORT_BLANK}" for part in parts]
        case _:
            blanks = [f"{part.label}: {BLANK}" for part in parts]
    return [SPACER.join(blank.replace(" ", "\N{NO-BREAK SPACE}") for blank in blanks)]


def _explained(verdict: Verdict) -> list[Piece]:
    pieces: list[Piece] = []
    for part in verdict.parts:
        label = part.part.label if len(verdict.parts) > 1 else ""
        lead = ", ".join(filter(None, [label, cause_name(part)]))
        words = part_explanation(verdict, part)
        if other_room := elsewhere(verdict, part):
            words += f" {other_room.full}"
        pieces.append(Text(words, lead=f"{lead}:" if lead else ""))
    return pieces


def _ruled_hands(verdict: Verdict, card_ems: float, lifts: str = "") -> Hands:
    views = verdict_views(verdict)
    return Hands(views[telling_view(verdict, views, lifts)].scene, card_ems)


def _answer_in_brief(question: Question) -> str:
    parts = parts_of(question)
    answer = right_answer(question)
    replies = [reply_words(question, part, answer[part.id]) for part in parts]
    if len(parts) == 1:
        return replies[0]
    bare = [re.sub("^Seats? ", "", reply) for reply in replies]
    return ", ".join(f"{part.label} {reply}" for part, reply in zip(parts, bare, strict=True))


def _marking_strip(questions: Sequence[Question], first: int) -> list[Cells]:
    """The bare answers, numbered from `first`, to mark a pile of worksheets by."""
    answers = [shorten(_answer_in_brief(question), 60, placeholder=" …") for question in questions]
    cells = [f"{number}.  {answer}" for number, answer in enumerate(answers, first)]
    while len(cells) % STRIP_COLUMNS:
        cells.append("")
    return [Cells(cells[at : at + STRIP_COLUMNS], bold=True, even=True) for at in range(0, len(cells), STRIP_COLUMNS)]


def answer_key(title: str, questions: Sequence[Question]) -> Document:
    def write(paper: Paper) -> Iterator[None]:
        paper.add(Text(f"{title}: answer key", 1.7, bold=True))
        for start in range(0, len(questions), STRIP_LENGTH):
            paper.add(*_marking_strip(questions[start : start + STRIP_LENGTH], start + 1))
            yield
        for number, question in enumerate(questions, 1):
            verdict = ruled(question)
            extras = []
            if caught := traps(question):
                names = ", ".join(pitfall.name for pitfall in caught[:PITFALLS_NAMED])
                extras.append(Text(f"{names}.", lead="Would catch:"))
            if question.note:
                extras.append(Text(question.note, lead="Note:"))
            paper.add(
                Text(f"{number}. {ruling_line(question)}", bold=True),
                _ruled_hands(verdict, CARD_EMS),
                *_explained(verdict),
                *extras,
                ruled=True,
            )
            yield

    strips = ceil(len(questions) / STRIP_LENGTH)
    return Document(f"{title}: answer key", strips + len(questions), write)


def cheat_sheets(games: Sequence[Game], mix: Mix) -> Document:
    def write(paper: Paper) -> Iterator[None]:
        for game in games:
            lesson = notes(game)
            paper.new_page()
            paper.add(Text(mix.rules(game).title, 2.2, bold=True), Text(lesson.intro))
            paper.add(*(Text(text, lead=f"{topic}.") for topic, text in cheat_sheet(mix.rules(game))), ruled=True)
            paper.add(
                Text("How people embarrass themselves", 1.15, bold=True),
                *(Text(f"•  {blunder}") for blunder in lesson.blunders),
                ruled=True,
            )
            for example in lesson.examples:  # As many as the one page has room for.
                question = example.question
                if right_answer(question) != right_answer(replace(question, house=mix.house)):
                    continue  # Its words would not hold in this room.
                pieces = (
                    Text(f"{example.text} {ruling_line(question)}", lead=f"{example.title}."),
                    _ruled_hands(ruled(question), 2.6, example.lifts),
                )
                if paper.fits(*pieces, ruled=True):
                    paper.add(*pieces, ruled=True)
            yield

    return Document("Cheat sheets", len(games), write)


def games_sheet(games: Sequence[Game]) -> Document:
    """The games come as they are played. No table is broken across two pages."""
    tables = side_by_side(games)

    def write(paper: Paper) -> Iterator[None]:
        paper.add(Text(TITLE, 2.2, bold=True))
        if len(games) > 1:
            paper.add(Text(HOW_TO_READ))
        for table in tables:
            head = Boxes([Box(""), *(Box(game.title, bold=True) for game in table.games)])
            rows = [
                Boxes([Box(aspect, bold=True), *(Box(cell.words, cell.differs, cell.differs) for cell in cells)])
                for aspect, cells in table.rows.items()
            ]
            paper.add(Text(" "), head, *rows)
            yield

    return Document(TITLE, len(tables), write)


def audition_result(done: Audition, learner: str, at: datetime) -> Document:
    def write(paper: Paper) -> Iterator[None]:
        outcome = "passed" if done.score >= done.needed else "not passed"
        paper.add(
            Text(f"Mock audition: {done.score} of {len(done.results)}, {outcome}", 1.9, bold=True),
            Text(f"{learner}, {at.day} {at:%B %Y}. This is practice, and no room's test."),
            *map(Text, done.terms),
            *map(Text, done.remarks),
        )
        headings, *skills = skill_table(done.results)
        paper.add(Cells(headings, bold=True), *map(Cells, skills), ruled=True)
        for number, result in enumerate(done.results, 1):
            verdict = result.verdict
            question = result.deal.question
            if not verdict.correct:
                asked = Text(" ".join(givens(question)), lead=f"Question {number}. {prompt(question)}")
                answer = Text(f"(You said: {wrong_words(verdict)}.)", lead=ruling_line(question))
                paper.add(asked, _ruled_hands(verdict, CARD_EMS), answer, *_explained(verdict), ruled=True)
            yield

    return Document("Mock audition", len(done.results), write)
