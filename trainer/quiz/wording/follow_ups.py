"""The one quick thing that is asked about a miss before it is explained."""

from trainer.quiz.drills.showdown import half_asked
from trainer.quiz.grading.analysis import analyse
from trainer.quiz.grading.verdict import PartVerdict
from trainer.quiz.model.pitfall import Pitfall
from trainer.quiz.model.question import Question, Slip
from trainer.quiz.wording.writers import WRITERS

CAUSE_PROMPT = "Is one of these how you got there?"
SLIP_WORDS = "No. It was a slip, a guess or something else."


def reading_prompt(question: Question, marked: PartVerdict, seat: int) -> str:
    game = f" in {marked.part.label}" if question.versus else ""
    return f"Show me the {half_asked(question, marked.part).id} you saw for seat {seat}{game}, highest card first."


def cause_words(question: Question, marked: PartVerdict, pitfall: Pitfall) -> str:
    believed = next(a.predicted[pitfall][marked.given] for a in analyse(question) if a.part == marked.part)
    return WRITERS[question.ask].mistake(Slip(question, marked.part, marked.given, believed), pitfall)
