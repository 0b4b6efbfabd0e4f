"""The question format: one JSON object for each question."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Any, NamedTuple, TypeVar

from trainer.engine.cards import Card, Cards, parse_cards, parse_rank, write_cards, write_ranks
from trainer.engine.errors import Refused, quoted
from trainer.engine.game import DEALS, Game
from trainer.engine.games import find_game
from trainer.engine.house import read_house
from trainer.engine.rules.betting import Action, Stakes, Verb
from trainer.engine.rules.floor import Incident, Mishap
from trainer.engine.rules.routine import BURN
from trainer.phrases import counted, listed
from trainer.quiz.drills.payout import KILLED, POTS_BUILT
from trainer.quiz.drills.procedure.draws import spell_moves, tidied
from trainer.quiz.kinds import DRILLS, check, find_drill, right_answer
from trainer.quiz.model.question import Answer, Call, Kind, Part, Question, Reply

MAX_CHIPS = 10**12
MAX_ACTIONS = 200
MOST_RANKS = 7
Json = dict[str, Any]
Item = TypeVar("Item")


def _typed(value: object, kind: type[Item], what: str) -> Item:
    if not isinstance(value, kind):
        raise Refused(f"expected {what}, not {quoted(value)}")
    return value


def _text(value: object) -> str:
    return _typed(value, str, "text in quotes")


def _number(value: object) -> int:
    """A whole number, which people and spreadsheets also write as "2" or 2.0."""
    if isinstance(value, str) and value.strip().isdecimal() and len(value) < 20:
        value = int(value)
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value <= MAX_CHIPS or value % 1:
        raise Refused(f"expected a whole number from 0 to {MAX_CHIPS:,}, not {quoted(value)}")
    return int(value)


def _each(read: Callable[[Any], Item], value: object) -> tuple[Item, ...]:
    items = _typed(value, list, "a list in [ ]")
    if len(items) > MAX_ACTIONS:
        raise Refused(f"a list may have {MAX_ACTIONS} items at most")
    return tuple(map(read, items))


def _object(value: object) -> Json:
    pairs = _typed(value, dict, "an object in { }").items()
    return {key.strip().lower(): item for key, item in pairs if item is not None}


def _facts(value: object, names: Sequence[str]) -> Json:
    """An object with only these keys, however they are spaced. A misspelt one would otherwise count as absent."""
    spellings = {name.replace("_", ""): name for name in names}
    facts = {}
    for key, item in _object(value).items():
        name = spellings.get(re.sub(r"[\s_-]|bet$", "", key))
        if name is None:
            raise Refused(f"unknown key {quoted(key)}: the keys are {listed(names)}")
        if name in facts:
            raise Refused(f'"{name}" is there twice: keep one')
        facts[name] = item
    return facts


def _one_of(value: object, options: Any) -> str:
    word = _text(value).strip().lower()
    if word not in list(options):
        raise Refused(f"expected {listed(options, 'or')}, not {quoted(value)}")
    return word


def read_cards(value: object) -> Cards:
    return parse_cards(" ".join(_each(_text, value)) if isinstance(value, list) else _text(value))


def _seat_set(value: object) -> frozenset[int]:
    return frozenset(_each(_number, value if isinstance(value, list) else [value]))


def _seat(value: object) -> int:
    if seat := _number(value):
        return seat
    raise Refused("seats count from 1")


def _chip(value: object) -> int:
    if chip := _number(value):
        return chip
    raise Refused("the smallest chip is worth 1 or more")


def _common(value: object) -> Card | None:
    cards = read_cards(value)
    if len(cards) > 1:
        raise Refused("there is only one common card")
    return cards[0] if cards else None


def _stakes(value: object) -> Stakes:
    amounts = _facts(value, Stakes._fields)
    return Stakes(*(_number(amounts.get(name, 0)) for name in Stakes._fields))


def _action(value: object) -> Action:
    seat, verb, total, *rest = [*_text(value).split(), "", "", ""]  # Padded, so that a missing word reads as empty.
    is_all_in = verb.lower() == Verb.ALL_IN
    if any(rest) or (is_all_in and not total) or (total and not is_all_in):
        raise Refused(f'write an action as "3 raise" or "3 all-in 15", not {quoted(value)}')
    return Action(_number(seat), Verb(_one_of(verb, Verb)), _number(total or 0))


def _incident(value: object) -> Incident:
    facts = _facts(value, ("what", "seat", "acted", "since"))
    mishap = Mishap(_one_of(facts.get("what", ""), Mishap))
    if (acted := _number(facts.get("acted", 0))) > MAX_ACTIONS:
        raise Refused(f'"acted" is {MAX_ACTIONS} at most')
    since = _each(lambda verb: Verb(_one_of(verb, Verb)), facts.get("since", []))
    return Incident(mishap, _number(facts.get("seat", 0)), since or (Verb.CALL,) * acted)


def _written_incident(incident: Incident) -> Json:
    """The incident as JSON. The actions since the mishap are spelled out unless they were all calls."""
    facts: Json = {"what": incident.mishap.value, "seat": incident.seat, "acted": len(incident.since)}
    return facts if set(incident.since) <= {Verb.CALL} else facts | {"since": [verb.value for verb in incident.since]}


def _ranks(value: object) -> tuple[int, ...]:
    """The ranks of a hand written as "8-6-4-3-2", "8 6 4 3 2" or 86432."""
    ranks = re.findall(r"10|[^\s,-]", str(value) if type(value) is int else _text(value))
    if len(ranks) > MOST_RANKS:
        raise Refused(f"a hand has {MOST_RANKS} ranks at most")
    return tuple(map(parse_rank, ranks))


def _called(value: object) -> Call:
    facts = _facts(value, ("seat", "hand"))
    return Call(_number(facts.get("seat", 0)), _ranks(facts.get("hand", "")))


def _unchanged(value: Item) -> Item:
    return value


class FormatKey(NamedTuple):
    read: Callable[[Any], Any]
    write: Callable[[Any], Any] = _unchanged


KEYS = {
    "seats": FormatKey(lambda value: _each(read_cards, value), lambda seats: list(map(write_cards, seats))),
    "common": FormatKey(_common, str),
    "out": FormatKey(_seat_set, sorted),
    "all_in": FormatKey(_seat_set, sorted),
    "button": FormatKey(_seat),
    "draws": FormatKey(_number),
    "deal": FormatKey(lambda value: _one_of(value, DEALS)),
    "house": FormatKey(lambda value: read_house(_object(value)), dict),
    "note": FormatKey(str),
}
DRILL_KEYS = {
    "put_in": FormatKey(lambda value: _each(_number, value), list),
    "chip": FormatKey(_chip),
    "half": FormatKey(lambda value: _text(value).strip().lower()),
    "versus": FormatKey(lambda value: find_game(_text(value)), lambda game: game.id),
    "street": FormatKey(_number),
    "stakes": FormatKey(_stakes, lambda stakes: {name: chips for name, chips in stakes._asdict().items() if chips}),
    "actions": FormatKey(lambda value: _each(_action, value), lambda actions: list(map(str, actions))),
    "stub": FormatKey(_number),
    "drawing": FormatKey(_number),
    "incident": FormatKey(_incident, _written_incident),
    "called": FormatKey(_called, lambda call: {"seat": call.seat, "hand": write_ranks(call.ranks)}),
    "you": FormatKey(_seat),
    "offered": FormatKey(read_cards, write_cards),
    "seen": FormatKey(read_cards, write_cards),
    "about": FormatKey(_seat),
    "thrown": FormatKey(lambda value: _each(_number, value), list),
    "swept": FormatKey(lambda value: _typed(value, bool, "true or false")),
}
_LINE_KEYS = ("game", "ask", "answer", "given")
ALL_KEYS = (*_LINE_KEYS, *KEYS, *DRILL_KEYS)


@cache
def _keys(ask: str) -> dict[str, FormatKey]:
    return KEYS | {name: DRILL_KEYS[name] for name in DRILLS[ask].keys}


def keys_read(ask: str) -> tuple[str, ...]:
    """Every key that means something in this kind of question."""
    return (*_LINE_KEYS, *_keys(ask))


def naming_key(key: str, read: Callable[..., Item], *arguments: object) -> Item:
    """Calls `read`, and names the key in any refusal."""
    try:
        return read(*arguments)
    except Refused as error:
        raise Refused(f'"{key}": {error}') from None


def read_keys(value: object, keys: Mapping[str, FormatKey]) -> tuple[Game, Json]:
    """The game of a line that has seats, and the value of each of these keys that it has."""
    fields = _object(value)
    if missing := [f'"{key}"' for key in ("game", "seats") if key not in fields]:
        raise Refused(f"a line needs {listed(missing)}")
    game = find_game(naming_key("game", _text, fields["game"]))
    return game, {name: naming_key(name, key.read, fields[name]) for name, key in keys.items() if name in fields}


def read_question(value: object) -> Question:
    fields = _object(value)
    if missing := [f'"{key}"' for key in ("game", "ask", "seats") if key not in fields]:
        raise Refused(f"a question needs {listed(missing)}")
    ask = find_drill(naming_key("ask", _text, fields["ask"])).id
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
        steps = _object(value)
        built = {POTS_BUILT: _each(_number, steps[POTS_BUILT])} if steps.get(POTS_BUILT) else {}
        killed = {KILLED: tuple(sorted(_seat_set(steps[KILLED])))} if KILLED in steps else {}
        return {parts[0].id: _reply(question, parts[0], steps.get(parts[0].id)), **built, **killed}
    by_part = drill.answers_by_part and (len(parts) > 1 or isinstance(value, dict))
    replies: Mapping[str, object] = _object(value) if by_part else {parts[0].id: value}
    if set(replies) != {part.id for part in parts}:
        raise Refused(f"expected an answer for {listed(quoted(part.id) for part in parts)}, and nothing else")
    return {part.id: _reply(question, part, replies[part.id]) for part in parts}


def read_given(question: Question, line: object) -> Answer | None:
    given = _object(line).get("given")
    return None if given is None else naming_key("given", read_answer, question, given)


def _move(question: Question, word: str) -> int:
    move = _one_of(word, ["burn", *map(str, question.live)])
    return BURN if move == "burn" else int(move)


def _reply(question: Question, part: Part, value: object) -> Reply:
    if part.kind is Kind.CHOICE:
        return _one_of(value, [choice.id for choice in part.choices])
    if part.kind is Kind.AMOUNT:
        return _number(value)
    if part.kind is Kind.RANKS:
        return _ranks(value)
    if part.kind is Kind.RANK_SET:
        return tuple(sorted(set(_ranks(value)), reverse=True))
    if part.kind is Kind.MOVES:
        return tidied(question, _each(partial(_move, question), re.findall(r"[^\s,]+", _text(value))))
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
        chips = _each(_number, value)
        if len(chips) != len(question.seats):
            raise Refused(f"expected the chips paid to each of the {len(question.seats)} seats")
        return chips
    seats = sorted(_seat_set(value)) if part.kind is Kind.SEATS else [_number(value)]
    if absent := [seat for seat in seats if not 1 <= seat <= len(question.seats)]:
        raise Refused(f"there is no seat {absent[0]}")
    return tuple(seats) if part.kind is Kind.SEATS else seats[0]
