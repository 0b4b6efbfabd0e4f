"""Rulings in brief, with the players' names in place of seat numbers."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from trainer.engine.rules.showdown import HalfResult, Holdings, scooper
from trainer.phrases import capital, listed, seat_words, sentence
from trainer.quiz.checker.lows import LowAlone
from trainer.quiz.drills.showdown import half_result
from trainer.quiz.kinds import parts_of, right_reply
from trainer.quiz.model.question import Question
from trainer.quiz.model.scene import Scene
from trainer.quiz.talk.hands import edge, passed_over, titled
from trainer.quiz.wording.questions import ruling_line

LONGEST_NAME = 24
_PRONOUNS = {"me": "my", "i": "my", "you": "your", "him": "his", "her": "her", "them": "their"}


class Names(NamedTuple):
    given: tuple[str, ...]
    """A name for each seat, empty where there is none."""

    def own(self, seat: int) -> str:
        """The seat's name, unless that only repeats its number."""
        name = self.given[seat - 1]
        return "" if name.casefold() == f"seat {seat}" else name

    @property
    def any(self) -> bool:
        return any(map(self.own, range(1, len(self.given) + 1)))

    def of(self, seat: int) -> str:
        """What to call a seat. A name that is a seat number, or that two seats share, comes with its place."""
        name = self.own(seat)
        if not name:
            return f"hand {seat}" if self._has_other_numbers else f"seat {seat}"
        is_shared = [each.casefold() for each in self.given].count(name.casefold()) > 1
        if name.casefold() in _PRONOUNS and not is_shared:
            return f"{_PRONOUNS[name.casefold()]} hand"
        return f"“{name}” (hand {seat})" if is_shared or _is_a_seat(name) else name

    def all_of(self, seats: Iterable[int]) -> str:
        return listed(map(self.of, seats)) if self.any else seat_words(seats)

    @property
    def _has_other_numbers(self) -> bool:
        return any(_is_a_seat(self.own(seat)) for seat in range(1, len(self.given) + 1))

    @property
    def key(self) -> str:
        """A sentence that ties names to seat numbers, for the explanations that go by number."""
        seats = (seat for seat in range(1, len(self.given) + 1) if self.own(seat))
        return f"Seat numbers here: {', '.join(f'{seat} is “{self.own(seat)}”' for seat in seats)}."

    def on(self, scene: Scene) -> Scene:
        return scene.with_seats(lambda seat: {"name": self.own(seat.number)})

    def sentence(self, text: str, subject: int) -> str:
        """The text, which begins with the seat `subject`, as a sentence. A name keeps its small letter."""
        return f"{text}." if self.of(subject) == self.own(subject) else sentence(text)


def _is_a_seat(name: str) -> bool:
    return bool(re.fullmatch(r"(seat|hand)? ?#?\d+|seat \w+", name, re.IGNORECASE))


def half_results(question: Question) -> list[HalfResult]:
    return [half_result(question, question.rules, part.id) for part in parts_of(question)]


def named_headline(question: Question, names: Names) -> str:
    if names.any and question.ask == "showdown" and any(result.winners for result in half_results(question)):
        first = next(result.winners[0] for result in half_results(question) if result.winners)
        return names.sentence(_winners(question, names), first)
    if names.any and question.ask == "payout":
        return sentence(listed(f"{n:,} to {names.of(seat)}" for seat, n in enumerate(right_reply(question), 1) if n))
    if names.any and question.ask in ("bring-in", "first-to-act"):
        does = "brings in" if question.ask == "bring-in" else "acts first"
        return names.sentence(f"{names.of(right_reply(question))} {does}", right_reply(question))
    return ruling_line(question)


def _winners(question: Question, names: Names) -> str:
    won = {result.half.id: result.winners for result in half_results(question)}
    # With somebody all in, the best hand may not be in every pot.
    if not question.all_in and (seat := scooper(list(won.values()))):
        return f"{names.of(seat)} scoops"
    awarded = {half: seats for half, seats in won.items() if seats}
    is_halved = len(awarded) > 1 or (question.game.is_split and bool(question.all_in))
    whole = "hand" if question.all_in else "pot"
    clauses = []
    for half, seats in awarded.items():
        if question.all_in:
            verb = "have the best" if len(seats) > 1 else "has the best"
        else:
            verb = "share the" if len(seats) > 1 else "wins the"
        clauses.append(f"{names.all_of(seats)} {verb} {half if is_halved else whole}")
    return listed(clauses)


def named_reasons(question: Question, names: Names) -> list[str]:
    """Why each half of a showdown goes as it does. Other rulings are explained by seat number, and have none."""
    if question.ask != "showdown":
        return []
    results = half_results(question)
    return [
        (f"{capital(result.half.id)}: " if len(results) > 1 else "") + _why(result, question.holdings, names)
        for result in results
    ]


def _why(result: HalfResult, holdings: Holdings, names: Names) -> str:
    half = result.half
    winners = result.winners
    loser = result.runner_up

    def hand(seat: int) -> str:
        played = result.hands[seat]
        return (
            f"{names.of(seat)} with {titled(half.ranking, played)}{passed_over(half.ranking, holdings[seat], played)}"
        )

    if not winners:
        assert half.qualifier
        return f"Nobody has {half.qualifier.words}."
    best = result.hands[winners[0]]
    if len(winners) > 1 or loser is None:
        return names.sentence(f"{names.all_of(winners)} tie with {titled(half.ranking, best)}", winners[0])
    if result.hands[loser].value <= best.value:
        assert half.key_card
        why = f", for want of a {half.key_card.words}"
    else:
        why = f": {edge(half.ranking, best, result.hands[loser])}"
    return names.sentence(f"{hand(winners[0])} beats {hand(loser)}{why}", winners[0])


def best_hands(results: Iterable[HalfResult], seat: int) -> str:
    """What a seat plays in each half."""
    played = (result for result in results if seat in result.hands)
    return " ".join(f"({result.half.id} {result.hands[seat].name})" for result in played)


def low_headline(low: LowAlone, names: Names) -> str:
    verb = "has the best low" if len(low.result.winners) == 1 else "tie for the low"
    return f"Of the cards given, {names.all_of(low.result.winners)} {verb}."


def low_reasons(low: LowAlone, names: Names) -> list[str]:
    why = _why(low.result, low.holdings, names)
    return [why, "A hand given without suits is taken to be no flush."] if low.assumes_no_flush else [why]
