"""A ruling as text for the chat that the hand came from: the game, the hands, who wins and why."""

from trainer.engine.rules.showdown import HalfResult
from trainer.quiz.checker.entry import HandEntry, state_of
from trainer.quiz.checker.lows import LowAlone
from trainer.quiz.checker.naming import (
    Names,
    best_hands,
    half_results,
    low_headline,
    low_reasons,
    named_headline,
    named_reasons,
)
from trainer.quiz.grading.verdict import ruled
from trainer.quiz.model.question import Question
from trainer.quiz.talk.hands import with_symbols
from trainer.quiz.talk.table import round_name
from trainer.quiz.wording.questions import givens
from trainer.quiz.wording.verdicts import explanation


def _seat_line(names: Names, seat: int, cards: str, *facts: str) -> str:
    aside = ", ".join(filter(None, facts))
    name = names.given[seat - 1] or names.of(seat).capitalize()
    return f"{name} ({aside}): {cards}".strip() if aside else f"{name}: {cards}".strip()


def _with_best(line: str, results: list[HalfResult], seat: int, hands: int) -> str:
    """A seat's line, with what the seat plays if there are more hands than the two that the reasons speak of."""
    best = best_hands(results, seat) if hands > 2 else ""
    return f"{line} {best}" if best else line


def ruling_text(question: Question, names: Names) -> str:
    is_mid_hand = question.ask in ("bring-in", "first-to-act")
    lines = [f"{question.rules.title}, {round_name(question)}" if is_mid_hand else question.rules.title]
    results = half_results(question) if question.ask == "showdown" else []
    for seat, cards in enumerate(question.seats, 1):
        state = state_of(question, seat)
        button = "button" if seat == question.button else ""
        chips = f"put in {question.put_in[seat - 1]:,}" if question.put_in else ""
        line = _seat_line(names, seat, with_symbols(cards), button, state, chips)
        lines.append(_with_best(line, results, seat, len(question.live)))
    if question.common:
        lines.append(f"Common card: {with_symbols((question.common,))}")
    reasons = named_reasons(question, names)
    if not reasons:
        reasons = [names.key, explanation(ruled(question))] if names.any else [explanation(ruled(question))]
    return "\n".join([*lines, *givens(question, answered=True), named_headline(question, names), *reasons])


def low_text(entry: HandEntry, low: LowAlone) -> str:
    names = entry.names
    hands = [
        _seat_line(names, number, with_symbols(entry.readable_cards(number)) or seat.cards, seat.state)
        for number, seat in enumerate(entry.seats, 1)
    ]
    hands = [_with_best(line, [low.result], seat, len(low.holdings)) for seat, line in enumerate(hands, 1)]
    return "\n".join([entry.rules.title, *hands, low_headline(low, names), *low_reasons(low, names)])
