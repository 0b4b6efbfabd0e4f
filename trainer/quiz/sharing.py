"""Questions and answers in plain words, for chats, worksheets and the wall."""

from trainer.engine.cards import RANK_LETTERS, Cards
from trainer.quiz.analysis import analyse
from trainer.quiz.drills import DRILLS
from trainer.quiz.grading import Verdict, grade, house_lines, right_answer
from trainer.quiz.pitfall import Pitfall
from trainer.quiz.question import Kind, Part, Question, Reply
from trainer.quiz.scene import round_words
from trainer.quiz.words import capital, seat_words, sentence

CARDS_IN_A_LINE = 14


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
        states[f"{seat.chips} chips"] = bool(seat.chips)
        facts = [state for state, holds in states.items() if holds]
        aside = f" ({', '.join(facts)})" if facts else ""
        lines.append(f"Seat {seat.number}{aside}: {with_signs(cards)}".strip())
    lines += [f"Common card: {with_signs((scene.common,))}"] if scene.common else []
    return "\n".join([*lines, *givens(question), drill.prompt(question)])


def in_a_line(question: Question, joint: str = " · ") -> str:
    hands = [with_signs(cards) for cards in question.live.values() if cards]
    shown = len(hands) if sum(map(len, question.live.values())) <= CARDS_IN_A_LINE else 2
    cards = "  vs  ".join(hands[:shown]) + (" …" if len(hands) > shown else "")
    cards = cards or f"{len(question.seats)} seats, {round_words(question).lower()}"
    return f"{question.rules.title} · {DRILLS[question.ask].name}{joint}{cards}"


def wrong_words(verdict: Verdict) -> str:
    """The replies that were wrong, to follow "you said"."""
    several = len(verdict.parts) > 1
    said = []
    for part, given, correct, *_ in verdict.parts:
        if not correct:
            words = reply_words(part, given)
            where = f" in {part.label}" if verdict.question.versus else f" for the {part.id}" if several else ""
            said.append((words if part.kind is Kind.CARDS else words[:1].lower() + words[1:]) + where)
    return ", and ".join(said)


def temptations(question: Question) -> list[tuple[Pitfall, str]]:
    """For each wrong answer that the hand invites: the likeliest pitfall behind it, and why it is wrong."""
    found = []
    for analysis in analyse(question):
        part = analysis.part
        replies = (reply for pitfall in analysis.traps for reply in analysis.predicted[pitfall])
        for reply in dict.fromkeys(reply for reply in replies if reply not in (*analysis.right, ())):
            verdict = grade(question, {**right_answer(question), part.id: reply})
            for pitfall in verdict.pitfalls[:1]:
                found.append((pitfall, f"you would say {wrong_words(verdict)}. {sentence(pitfall.truth(part.rules))}"))
    return found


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
