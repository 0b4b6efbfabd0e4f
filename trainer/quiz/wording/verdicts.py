"""A verdict in words."""

from typing import NamedTuple

from trainer.phrases import capital, seat_words, sentence, uncapital
from trainer.quiz.grading.verdict import PartVerdict, Verdict
from trainer.quiz.model.question import Kind, Part, Reply, Slip
from trainer.quiz.wording.hands import with_symbols
from trainer.quiz.wording.questions import outcome
from trainer.quiz.wording.writers import WRITERS


class Headline(NamedTuple):
    word: str
    outcome: str

    def __str__(self) -> str:
        return f"{self.word}: {self.outcome}."


def headline(verdict: Verdict) -> Headline:
    if verdict.by_luck:
        return Headline("Not quite", "the right result, reached the wrong way")
    word = "Right" if verdict.correct else "Half right" if any(p.correct for p in verdict.parts) else "Not quite"
    return Headline(word, outcome(verdict.question))


def part_explanation(verdict: Verdict, marked: PartVerdict) -> str:
    question, writer = verdict.question, WRITERS[verdict.question.ask]
    if marked.believed:
        text = writer.explain(Slip(question, marked.part, marked.given, marked.believed), marked.pitfalls[0])
    else:
        text = writer.reason(question, marked.part, marked.given)
    return f"{writer.working(question, verdict.answer)}\n{text}" if verdict.badly_worked else text


def elsewhere(verdict: Verdict, marked: PartVerdict) -> str:
    """Where else a wrong reply would have been right, if anywhere."""
    if room := marked.other_room:
        return f"Your answer is right where {room.words} ({room.source})."
    return "" if marked.correct else WRITERS[verdict.question.ask].elsewhere(verdict.question, marked.given) or ""


def explanation(verdict: Verdict) -> str:
    texts = {p.part.label: f"{part_explanation(verdict, p)} {elsewhere(verdict, p)}".strip() for p in verdict.parts}
    return "\n".join(f"{label}: {text}" if len(texts) > 1 else text for label, text in texts.items())


def wrong_words(verdict: Verdict) -> str:
    """The replies that were wrong, to follow "you said"."""
    said = []
    for part, given, correct, *_ in verdict.parts:
        if not correct:
            words = reply_words(part, given)
            words = words if part.kind is Kind.CARDS else uncapital(words)
            if verdict.question.versus:
                words += f" in {part.label}"
            elif len(verdict.parts) > 1:
                words += f" for the {part.id}"
            said.append(words)
    return ", and ".join(said)


def temptation_words(verdict: Verdict) -> str:
    """What the holder of the verdict's pitfall would say, and why that is wrong."""
    wrong = next(marked for marked in verdict.parts if marked.pitfalls)
    return f"you would say {wrong_words(verdict)}. {sentence(wrong.pitfalls[0].truth(wrong.part.rules))}"


def reply_words(part: Part, reply: Reply) -> str:
    match part.kind:
        case Kind.SEAT:
            return f"Seat {reply}"
        case Kind.SEATS:
            return capital(seat_words(reply))
        case Kind.CARDS:
            return with_symbols(reply)
        case Kind.CHOICE:
            return dict(part.choices)[reply]
        case Kind.CHIPS:
            return ", ".join(f"{chips:,} to seat {seat}" for seat, chips in enumerate(reply, 1) if chips) or "nothing"
    return f"{reply:,}"
