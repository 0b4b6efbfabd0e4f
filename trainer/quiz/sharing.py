"""Questions and answers in plain words, for chats, worksheets and the wall."""

from trainer.engine.cards import RANK_LETTERS, Cards
from trainer.quiz.drills import DRILLS
from trainer.quiz.grading import Verdict, house_lines
from trainer.quiz.question import Kind, Part, Question, Reply
from trainer.quiz.scene import round_words
from trainer.quiz.words import capital, seat_words


def with_signs(cards: Cards) -> str:
    return " ".join(RANK_LETTERS[card.rank] + "♣♦♥♠"[card.suit] for card in cards)


def givens(question: Question) -> list[str]:
    """What must be told beside the table."""
    return [*DRILLS[question.ask].details(question), *house_lines(question)]


def as_text(question: Question) -> str:
    """Without the answer. The checker reads it back."""
    drill = DRILLS[question.ask]
    scene = drill.scene(question)
    lines = [f"{scene.title} ({scene.subtitle})"]
    for seat, cards in zip(scene.seats, question.seats, strict=True):
        states = {"button": seat.number == scene.button, "folded": seat.out, "all in": seat.all_in}
        facts = [*(state for state, holds in states.items() if holds), *[f"{seat.chips} chips"] * bool(seat.chips)]
        aside = f" ({', '.join(facts)})" if facts else ""
        lines.append(f"Seat {seat.number}{aside}: {with_signs(cards)}".strip())
    lines += [f"Common card: {with_signs((scene.common,))}"] if scene.common else []
    return "\n".join([*lines, *givens(question), drill.prompt(question)])


def in_a_line(question: Question, joint: str = " · ") -> str:
    hands = [with_signs(cards) for cards in question.live.values() if cards]
    cards = (
        "  vs  ".join(hands[:2]) + " …" * (len(hands) > 2)
        if hands
        else f"{len(question.seats)} seats, {round_words(question).lower()}"
    )
    return f"{question.rules.title} · {DRILLS[question.ask].name}{joint}{cards}"


def wrong_words(verdict: Verdict) -> str:
    """The replies that were wrong, to follow "you said"."""
    several = len(verdict.parts) > 1
    said = []
    for part, given, correct, *_ in verdict.parts:
        if not correct:
            words = reply_words(part, given)
            where = f" in {part.label}" if verdict.question.versus else f" for the {part.id}" * several
            said.append((words if part.kind is Kind.CARDS else words[:1].lower() + words[1:]) + where)
    return ", and ".join(said)


def reply_words(part: Part, reply: Reply) -> str:
    match part.kind:
        case Kind.SEAT:
            return f"Seat {reply}"
        case Kind.SEATS:
            return capital(seat_words(reply))
        case Kind.CARDS:
            return with_signs(reply)
        case Kind.CHOICE:
            return dict(part.choices)[reply]
        case Kind.CHIPS:
            return ", ".join(f"{chips:,} to seat {seat}" for seat, chips in enumerate(reply, 1) if chips) or "nothing"
    return f"{reply:,}"
