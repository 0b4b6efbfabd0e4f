"""An answer in the question format."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from trainer.engine.cards import write_cards, write_ranks
from trainer.engine.errors import Refused, quoted
from trainer.engine.rules.routine import BURN
from trainer.formats.values import (
    naming_key,
    read_cards,
    read_each,
    read_number,
    read_object,
    read_ranks,
    read_seats,
    read_text,
    read_word,
)
from trainer.phrases import counted, listed
from trainer.quiz.drills.payout import KILLED, POTS_BUILT
from trainer.quiz.drills.procedure.draws import spell_moves, tidied
from trainer.quiz.kinds import DRILLS
from trainer.quiz.model.question import Answer, Kind, Part, Question, Reply

_WRITTEN: dict[Kind, Callable[[Any], Any]] = {
    **dict.fromkeys((Kind.CARDS, Kind.SUBSET), write_cards),
    **dict.fromkeys((Kind.SEATS, Kind.CHIPS), list),
    **dict.fromkeys((Kind.RANKS, Kind.RANK_SET), write_ranks),
    Kind.CARD: str,
    Kind.MOVES: spell_moves,
}


def write_answer(question: Question, answer: Answer) -> Any:
    drill = DRILLS[question.ask]
    written = {}
    for part in drill.parts(question):
        reply = answer[part.id]
        written[part.id] = _WRITTEN[part.kind](reply) if part.kind in _WRITTEN else reply
    if steps := {step: list(answer[step]) for step in (POTS_BUILT, KILLED) if step in answer}:
        return written | steps
    return written if drill.answers_by_part else written[drill.parts(question)[-1].id]


def read_answer(question: Question, value: object) -> Answer:
    drill = DRILLS[question.ask]
    parts = drill.parts(question)
    if parts[0].kind is Kind.CHIPS and isinstance(value, dict):
        steps = read_object(value)
        built = {POTS_BUILT: read_each(read_number, steps[POTS_BUILT])} if steps.get(POTS_BUILT) else {}
        killed = {KILLED: tuple(sorted(read_seats(steps[KILLED])))} if KILLED in steps else {}
        return {parts[0].id: _reply(question, parts[0], steps.get(parts[0].id)), **built, **killed}
    by_part = drill.answers_by_part and (len(parts) > 1 or isinstance(value, dict))
    replies: Mapping[str, object] = read_object(value) if by_part else {parts[0].id: value}
    if set(replies) != {part.id for part in parts}:
        raise Refused(f"expected an answer for {listed(quoted(part.id) for part in parts)}, and nothing else")
    return {part.id: _reply(question, part, replies[part.id]) for part in parts}


def read_given(question: Question, line: object) -> Answer | None:
    given = read_object(line).get("given")
    return None if given is None else naming_key("given", read_answer, question, given)


def _move(question: Question, word: str) -> int:
    move = read_word(word, ["burn", *map(str, question.live)])
    return BURN if move == "burn" else int(move)


def _reply(question: Question, part: Part, value: object) -> Reply:
    if part.kind is Kind.CHOICE:
        return read_word(value, [choice.id for choice in part.choices])
    if part.kind is Kind.AMOUNT:
        return read_number(value)
    if part.kind is Kind.RANKS:
        return read_ranks(value)
    if part.kind is Kind.RANK_SET:
        return tuple(sorted(set(read_ranks(value)), reverse=True))
    if part.kind is Kind.MOVES:
        return tidied(question, read_each(partial(_move, question), re.findall(r"[^\s,]+", read_text(value))))
    if part.kind is Kind.CARD:
        if len(cards := read_cards(value)) != 1:
            raise Refused(f"expected one card, not {len(cards)}")
        return cards[0]
    if part.kind in (Kind.CARDS, Kind.SUBSET):
        cards = read_cards(value)
        if strays := [card for card in cards if card not in part.cards or cards.count(card) > 1]:
            raise Refused(f"{strays[0]} cannot be picked from this hand")
        if part.needed not in (None, len(cards)):
            raise Refused(f"expected {counted(part.needed or 0, 'card')}, not {len(cards)}")
        return tuple(sorted(cards))
    if part.kind is Kind.CHIPS:
        chips = read_each(read_number, value)
        if len(chips) != len(question.seats):
            raise Refused(f"expected the chips paid to each of the {len(question.seats)} seats")
        return chips
    seats = sorted(read_seats(value)) if part.kind is Kind.SEATS else [read_number(value)]
    if absent := [seat for seat in seats if not 1 <= seat <= len(question.seats)]:
        raise Refused(f"there is no seat {absent[0]}")
    return tuple(seats) if part.kind is Kind.SEATS else seats[0]
