"""The question format: one JSON object for each question."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from trainer.engine.cards import Card, write_cards, write_ranks
from trainer.engine.errors import Refused, quoted
from trainer.engine.game import DEALS, Game
from trainer.engine.games import find_game
from trainer.engine.house import read_house
from trainer.engine.rules.betting import Action, Stakes, Verb
from trainer.engine.rules.floor import Incident, Mishap
from trainer.formats.answers import write_answer
from trainer.formats.values import (
    MAX_ACTIONS,
    Item,
    Json,
    naming_key,
    read_cards,
    read_each,
    read_facts,
    read_number,
    read_object,
    read_ranks,
    read_seats,
    read_text,
    read_typed,
    read_word,
)
from trainer.phrases import listed
from trainer.quiz.kinds import DRILLS, check, find_drill, right_answer
from trainer.quiz.model.question import Call, Question


def _seat(value: object) -> int:
    if seat := read_number(value):
        return seat
    raise Refused("seats count from 1")


def _chip(value: object) -> int:
    if chip := read_number(value):
        return chip
    raise Refused("the smallest chip is worth 1 or more")


def _common(value: object) -> Card | None:
    cards = read_cards(value)
    if len(cards) > 1:
        raise Refused("there is only one common card")
    return cards[0] if cards else None


def _stakes(value: object) -> Stakes:
    amounts = read_facts(value, Stakes._fields)
    return Stakes(*(read_number(amounts.get(name, 0)) for name in Stakes._fields))


def _action(value: object) -> Action:
    seat, verb, total, *rest = [*read_text(value).split(), "", "", ""]  # Padded, so that a missing word reads as empty.
    is_all_in = verb.lower() == Verb.ALL_IN
    if any(rest) or (is_all_in and not total) or (total and not is_all_in):
        raise Refused(f'write an action as "3 raise" or "3 all-in 15", not {quoted(value)}')
    return Action(read_number(seat), Verb(read_word(verb, Verb)), read_number(total or 0))


def _incident(value: object) -> Incident:
    facts = read_facts(value, ("what", "seat", "acted", "since"))
    mishap = Mishap(read_word(facts.get("what", ""), Mishap))
    if (acted := read_number(facts.get("acted", 0))) > MAX_ACTIONS:
        raise Refused(f'"acted" is {MAX_ACTIONS} at most')
    since = read_each(lambda verb: Verb(read_word(verb, Verb)), facts.get("since", []))
    return Incident(mishap, read_number(facts.get("seat", 0)), since or (Verb.CALL,) * acted)


def _written_incident(incident: Incident) -> Json:
    """The incident as JSON. The actions since the mishap are spelled out unless they were all calls."""
    facts: Json = {"what": incident.mishap.value, "seat": incident.seat, "acted": len(incident.since)}
    return facts if set(incident.since) <= {Verb.CALL} else facts | {"since": [verb.value for verb in incident.since]}


def _called(value: object) -> Call:
    facts = read_facts(value, ("seat", "hand"))
    return Call(read_number(facts.get("seat", 0)), read_ranks(facts.get("hand", "")))


def _unchanged(value: Item) -> Item:
    return value


class FormatKey(NamedTuple):
    read: Callable[[Any], Any]
    write: Callable[[Any], Any] = _unchanged


KEYS = {
    "seats": FormatKey(lambda value: read_each(read_cards, value), lambda seats: list(map(write_cards, seats))),
    "common": FormatKey(_common, str),
    "out": FormatKey(read_seats, sorted),
    "all_in": FormatKey(read_seats, sorted),
    "button": FormatKey(_seat),
    "draws": FormatKey(read_number),
    "deal": FormatKey(lambda value: read_word(value, DEALS)),
    "house": FormatKey(lambda value: read_house(read_object(value)), dict),
    "note": FormatKey(str),
}
DRILL_KEYS = {
    "put_in": FormatKey(lambda value: read_each(read_number, value), list),
    "chip": FormatKey(_chip),
    "half": FormatKey(lambda value: read_text(value).strip().lower()),
    "versus": FormatKey(lambda value: find_game(read_text(value)), lambda game: game.id),
    "street": FormatKey(read_number),
    "stakes": FormatKey(_stakes, lambda stakes: {name: chips for name, chips in stakes._asdict().items() if chips}),
    "actions": FormatKey(lambda value: read_each(_action, value), lambda actions: list(map(str, actions))),
    "stub": FormatKey(read_number),
    "drawing": FormatKey(read_number),
    "incident": FormatKey(_incident, _written_incident),
    "called": FormatKey(_called, lambda call: {"seat": call.seat, "hand": write_ranks(call.ranks)}),
    "you": FormatKey(_seat),
    "offered": FormatKey(read_cards, write_cards),
    "seen": FormatKey(read_cards, write_cards),
    "about": FormatKey(_seat),
    "thrown": FormatKey(lambda value: read_each(read_number, value), list),
    "swept": FormatKey(lambda value: read_typed(value, bool, "true or false")),
}
_LINE_KEYS = ("game", "ask", "answer", "given")
ALL_KEYS = (*_LINE_KEYS, *KEYS, *DRILL_KEYS)


@cache
def _keys(ask: str) -> dict[str, FormatKey]:
    return KEYS | {name: DRILL_KEYS[name] for name in DRILLS[ask].keys}


def keys_read(ask: str) -> tuple[str, ...]:
    """Every key that means something in this kind of question."""
    return (*_LINE_KEYS, *_keys(ask))


def read_keys(value: object, keys: Mapping[str, FormatKey]) -> tuple[Game, Json]:
    """The game of a line that has seats, and the value of each of these keys that it has."""
    fields = read_object(value)
    if missing := [f'"{key}"' for key in ("game", "seats") if key not in fields]:
        raise Refused(f"a line needs {listed(missing)}")
    game = find_game(naming_key("game", read_text, fields["game"]))
    return game, {name: naming_key(name, key.read, fields[name]) for name, key in keys.items() if name in fields}


def read_question(value: object) -> Question:
    fields = read_object(value)
    if missing := [f'"{key}"' for key in ("game", "ask", "seats") if key not in fields]:
        raise Refused(f"a question needs {listed(missing)}")
    ask = find_drill(naming_key("ask", read_text, fields["ask"])).id
    game, values = read_keys(fields, _keys(ask))
    question = replace(Question(game, ask), **values)
    check(question)
    return question


def write_question(question: Question) -> Json:
    """The question with its answer. Keys at their defaults are left out."""
    blank = Question(question.game, question.ask)
    fields: Json = {"game": question.game.id, "ask": question.ask}
    for name, key in _keys(question.ask).items():
        if (value := getattr(question, name)) != getattr(blank, name):
            fields[name] = key.write(value)
    return fields | {"answer": write_answer(question, right_answer(question))}
