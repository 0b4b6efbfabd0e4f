"""A set as one page that marks itself. Every reply's explanation is written into it beforehand."""

from collections.abc import Sequence

from markupsafe import Markup

from trainer.formats.ballots import HELPED, UNLISTED, read_reply, suits_a_phone
from trainer.formats.codes import ALPHABET
from trainer.formats.results import Homework
from trainer.quiz.grading.verdict import grade, ruled
from trainer.quiz.kinds import DRILLS, parts_of, right_answer
from trainer.quiz.model.question import Question
from trainer.quiz.model.search import Search
from trainer.quiz.wording.questions import ruling_line
from trainer.web.pages import asking, lesson, page, render


def left_out(questions: Sequence[Question]) -> list[str]:
    return [
        f"Question {number} ({DRILLS[question.ask].name}) is left out, since a phone cannot take it."
        for number, question in enumerate(questions, 1)
        if not suits_a_phone(question)
    ]


def homework_page(work: Homework) -> Search[str]:
    sections = []
    for number, (question, listed) in enumerate(zip(work.questions, work.replies, strict=True), 1):
        truth = ruled(question)
        marks = []
        for index, (part, replies) in enumerate(zip(parts_of(question), listed, strict=True)):
            for character, reply in zip(ALPHABET, replies, strict=False):
                if reply == UNLISTED:
                    marks.append(
                        (index, reply, character, lesson(truth, truth.parts[index])._replace(correct=False, said=""))
                    )
                elif reply != HELPED:
                    verdict = grade(question, {**right_answer(question), part.id: read_reply(question, part, reply)})
                    marks.append((index, reply, character, lesson(verdict, verdict.parts[index])))
                yield
        facts = {"number": number, "count": len(work.questions), "asking": asking(question), "marks": marks}
        answer = {"ruling": ruling_line(question), "lessons": [lesson(truth, part) for part in truth.parts]}
        sections.append(render("exercise.html", note=question.note, **facts, **answer))
    body = render("homework.html", work=work, sections=Markup("").join(sections), alphabet=ALPHABET)
    return page(work.title, body, "homework.js")
