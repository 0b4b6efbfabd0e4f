"""Questions and answers in plain words, to be copied into a chat or listed in a line."""

from trainer.quiz.kinds import DRILLS
from trainer.quiz.model.question import Question
from trainer.quiz.scenes import scene_of
from trainer.quiz.talk.hands import with_symbols
from trainer.quiz.talk.table import round_name
from trainer.quiz.wording.questions import givens, prompt

CARDS_IN_A_LINE = 14


def as_text(question: Question) -> str:
    """The question without its answer, in lines that the checker reads back."""
    scene = scene_of(question)
    lines = [f"{scene.title} ({scene.subtitle})"]
    for seat, cards in zip(scene.seats, question.seats, strict=True):
        states = {"button": seat.number == scene.button, "folded": seat.out, "all in": seat.all_in}
        states[f"{seat.chips} chips"] = bool(seat.chips)
        facts = [state for state, holds in states.items() if holds]
        aside = f" ({', '.join(facts)})" if facts else ""
        lines.append(f"Seat {seat.number}{aside}: {with_symbols(cards)}".strip())
    lines += [f"Common card: {with_symbols((scene.common,))}"] if scene.common else []
    lines += [f"Offered: {with_symbols(question.offered)}"] if question.offered else []
    lines += [f"You are seat {question.you}."] if question.you else []
    return "\n".join([*lines, *givens(question), prompt(question)])


def in_a_line(question: Question, joint: str = " · ") -> str:
    hands = [with_symbols(cards) for cards in question.live.values() if cards]
    shown = len(hands) if sum(map(len, question.live.values())) <= CARDS_IN_A_LINE else 2
    cards = "  vs  ".join(hands[:shown]) + (" …" if len(hands) > shown else "")
    cards = cards or f"{len(question.seats)} seats, {round_name(question)}"
    return f"{question.rules.title} · {DRILLS[question.ask].name}{joint}{cards}"
