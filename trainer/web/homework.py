"""A set as one page that marks itself, with or without scripts. Every explanation is written into it beforehand."""

from collections.abc import Sequence

from markupsafe import Markup

from trainer.formats.ballots import suits_a_phone
from trainer.formats.codes import ALPHABET
from trainer.formats.results import Homework
from trainer.quiz.grading.verdict import ruled
from trainer.quiz.kinds import DRILLS
from trainer.quiz.model.question import Question
from trainer.quiz.model.search import Search
from trainer.quiz.scenes import scene_of
from trainer.quiz.wording.questions import givens, prompt, ruling_line
from trainer.web.conditions import CHECKED, Rules, none_of, ticked
from trainer.web.marking import Marking
from trainer.web.pages import asset, lesson, page, render


def left_out(questions: Sequence[Question]) -> list[str]:
    return [
        f"Question {number} ({DRILLS[question.ask].name}) is left out, since a phone cannot take it."
        for number, question in enumerate(questions, 1)
        if not suits_a_phone(question)
    ]


def homework_page(work: Homework) -> Search[str]:
    rules = Rules()
    sections = []
    characters = []
    unanswered = {}
    for number, (question, listed) in enumerate(zip(work.questions, work.replies, strict=True), 1):
        markings = []
        for index, replies in enumerate(listed):
            marking = Marking(question, index, replies)
            markings.append(marking)
            characters += [(rules.in_result(number, when), character) for when, character in marking.characters()]
            yield
        unanswered[number] = rules.in_result(number, none_of([CHECKED]))
        sections.append(_exercise(work, number, markings, rules))
        yield
    result = {"characters": characters, "unanswered": unanswered, "alphabet": ALPHABET}
    body = render("homework.html", work=work, sections=Markup("").join(sections), **result)
    return page(work.title, body, "homework.js", own_style=asset("homework.css") + rules.style())


def _exercise(work: Homework, number: int, markings: Sequence[Marking], rules: Rules) -> Markup:
    question = work.questions[number - 1]
    truth = ruled(question)
    is_right = "".join(marking.is_right for marking in markings)
    rules.score(number, is_right)
    return render(
        "exercise.html",
        number=number,
        count=len(work.questions),
        question=question,
        prompt=prompt(question),
        givens=givens(question),
        scene=scene_of(question),
        markings=markings,
        is_right=is_right,
        ruling=ruling_line(question),
        workings=[lesson(truth, part) for part in truth.parts],
        when=rules.in_question,
        ticked=ticked,
    )
