"""The one quick thing that is asked about a miss before it is explained."""

from trainer.quiz.drills.showdown import half_asked
from trainer.quiz.grading.analysis import analyse
from trainer.quiz.grading.verdict import Verdict
from trainer.quiz.kinds import KINDS, parts_of
from trainer.quiz.model.marks import PartVerdict
from trainer.quiz.model.pitfall import Pitfall
from trainer.quiz.model.question import Question, Slip
from trainer.quiz.talk.you import to_you
from trainer.quiz.wording.verdicts import wrong_words

SLIP_WORDS = "No. It was a slip, a guess or something else."


def reading_prompt(question: Question, marked: PartVerdict, seat: int) -> str:
    game = f" in {marked.part.label}" if question.versus else ""
    half = half_asked(question, marked.part).id
    return f"Which cards did you take for seat {seat}'s {half}{game}? Pick them, highest first."


def cause_prompt(question: Question, marked: PartVerdict) -> str:
    return f"You said {wrong_words(Verdict(question, {}, (marked,)))}{_for_what(question, marked)}. Is this why?"


def _for_what(question: Question, marked: PartVerdict) -> str:
    return f" for the {marked.part.id}" if len(parts_of(question)) > 1 and not question.versus else ""


def cause_words(question: Question, marked: PartVerdict, pitfall: Pitfall) -> str:
    believed = next(a.predicted[pitfall][marked.given] for a in analyse(question) if a.part == marked.part)
    slip = Slip(question, marked.part, marked.given, believed)
    return to_you(KINDS[question.ask].writer.mistake(slip, pitfall), question.you)
