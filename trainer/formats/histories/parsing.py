"""The text of PHH hand histories (github.com/uoftcprg/phh-std): its hands, their fields, amounts and actions."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal
from itertools import islice
from typing import Any, Literal, NamedTuple

from trainer.engine.cards import Card, parse_cards
from trainer.engine.errors import Refused, quoted
from trainer.engine.game import Game
from trainer.engine.games import GAMES
from trainer.engine.play.events import Seen
from trainer.formats.sets import NOT_TEXT
from trainer.phrases import listed

VARIANTS = {"FR": GAMES["razz"], "F2L3D": GAMES["2-7-triple-draw"], "FB": GAMES["badugi"]}
OTHER_VARIANTS = {
    "FT": "fixed-limit hold'em",
    "NT": "no-limit hold'em",
    "NS": "short-deck hold'em",
    "PO": "pot-limit Omaha",
    "FO/8": "Omaha eight or better",
    "F7S": "seven-card stud",
    "F7S/8": "stud eight or better",
    "N2L1D": "no-limit 2-7 single draw",
}
MAX_HANDS = 100_000
MAX_CHARACTERS = 100_000
MAX_ACTIONS = 1_000
MAX_AMOUNT = 10**15
DECIMAL_PLACES = 9
"""Further places are the noise of a program that counted in floats, and would leave an all-in player a crumb."""
UNKNOWN_STACK = Decimal("inf")
_READS = "the trainer reads " + listed(f"{game.name} ({code})" for code, game in VARIANTS.items())
# A table's heading. A dotted name is a table inside a hand, and one that "]" or "," follows is a list in a list.
_HEADING = re.compile(
    r"""^[ \t\ufeff]*\[[ \t]*([\w-]+|"[^"\n]*"|'[^'\n]*')[ \t]*\][ \t]*(?:#.*)?$(?!\s*[\],])""", re.MULTILINE
)
_VARIANT_LINE = re.compile(r"""^[ \t]*["']?variant["']?[ \t]*=""", re.MULTILINE | re.IGNORECASE)
_FIELD_LINE = re.compile(r"^[ \t]*[^#\s]", re.MULTILINE)
_THOUSANDS = re.compile(r"\d{1,3}(,\d{3})+(\.\d*)?")


class OtherVariant(Refused):
    """A sound history of a game that the trainer does not deal."""

    def __init__(self, variant: str) -> None:
        self.variant = f"{OTHER_VARIANTS[variant]} ({variant})" if variant in OTHER_VARIANTS else quoted(variant)
        super().__init__(f"passed over: this hand is {self.variant}, and {_READS}")


def other_variants(hands: Counter[str]) -> str:
    """One message for all the hands of other variants, which are counted by variant."""
    kinds = [f"{count:,} of {variant}" for variant, count in hands.most_common(len(OTHER_VARIANTS))]
    among = ", among them" if len(hands) > len(kinds) else ":"
    return f"passed over {hands.total():,} hands{among} {listed(kinds)}; {_READS}"


class HandText(NamedTuple):
    text: str
    name: str = ""
    """The hand's heading, in a file of several."""
    line: int = 1


class HistoryStep(NamedTuple):
    """One action."""

    verb: Literal["deal", "common", "discard", "show", "show-as-dealt", "muck", "bring-in", "call", "raise", "fold"]
    seat: int = 0
    cards: Seen = ()
    amount: Decimal = Decimal()
    """The total that a bet or a raise is to."""


class History(NamedTuple):
    """One hand as its file gives it. Each list of amounts has one for each seat."""

    game: Game
    stacks: list[Decimal]
    antes: list[Decimal]
    blinds: list[Decimal]
    """Negative for a blind that is posted late, which does not move the action."""
    bring_in: Decimal
    steps: dict[str, HistoryStep]
    """The actions in order, each under the words by which a message names it."""
    note: str


def split_hands(text: str) -> Iterator[HandText]:
    """The text of each hand, to be parsed apart so that a fault in one hides no other."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
    headings = list(islice(_HEADING.finditer(text), MAX_HANDS + 1))
    if not headings or not _VARIANT_LINE.search(text, headings[0].end()):
        yield HandText(text)
        return
    if len(headings) > MAX_HANDS:
        raise Refused(f"the file has more than the limit of {MAX_HANDS:,} hands")
    if _FIELD_LINE.search(before := text[: headings[0].start()]):
        yield HandText(before)
    line = before.count("\n") + 1
    for heading, end in zip(headings, [*(each.start() for each in headings[1:]), len(text)], strict=True):
        body = text[heading.end() : end]
        yield HandText(body, heading[1].strip("\"'"), line)
        line += body.count("\n")


def parse_hand(hand: HandText) -> History:
    fields = _fields(hand)
    variant = str(fields.get("variant", "")).strip().upper()
    if not variant:
        raise Refused('the hand history has no "variant"')
    if variant not in VARIANTS:
        raise OtherVariant(variant)
    game = VARIANTS[variant]
    actions = fields.get("actions")
    stacks = fields.get("starting_stacks")
    if not isinstance(actions, list) or len(actions) > MAX_ACTIONS:
        raise Refused(f'"actions" must be a list of {MAX_ACTIONS:,} actions at most')
    if not isinstance(stacks, list) or not 2 <= len(stacks) <= game.deck_seats:
        raise Refused(f'"starting_stacks" must list 2 to {game.deck_seats} players for {game.name}')
    seats = len(stacks)
    number = fields.get("hand", hand.name)
    return History(
        game,
        [UNKNOWN_STACK if stack == UNKNOWN_STACK else _chips(stack) for stack in stacks],
        *_forced_bets(fields, seats),
        _chips(fields.get("bring_in", 0)),
        dict(_steps(actions, seats)),
        ", ".join(filter(None, (str(fields.get("event", "")), f"hand {number}" if number != "" else ""))),
    )


def _fields(hand: HandText) -> dict[str, Any]:
    if len(hand.text) > MAX_CHARACTERS:
        raise Refused(f"a hand history may have {MAX_CHARACTERS:,} characters at most")
    if "\ufffd" in hand.text:
        raise Refused(NOT_TEXT)
    try:
        parsed = tomllib.loads(hand.text, parse_float=Decimal)
    except (ValueError, RecursionError, ArithmeticError) as error:
        if len(_VARIANT_LINE.findall(hand.text)) > 1:
            raise Refused("several hands run together: put a line such as [1] or [2] above each") from None
        in_the_file = re.sub(r"(?<=at line )\d+", lambda line: str(int(line[0]) + hand.line - 1), str(error))
        raise Refused(f"not a readable hand history: {in_the_file}") from None
    return {key.lower(): value for key, value in parsed.items()}


def _chips(value: object, signed: bool = False) -> Decimal:
    with suppress(ArithmeticError, ValueError):
        text = str(value)
        amount = Decimal(text.replace(",", "") if _THOUSANDS.fullmatch(text) else text)
        least = -MAX_AMOUNT if signed else 0
        if least <= amount <= MAX_AMOUNT:
            return round(amount, DECIMAL_PLACES)
    raise Refused(f"{quoted(value)} is not an amount of chips from 0 to {MAX_AMOUNT:,}")


def _forced_bets(fields: dict[str, Any], seats: int) -> tuple[list[Decimal], list[Decimal]]:
    """The antes and the blinds. One ante may stand for all, and the blinds may stop at the last that is posted."""
    antes = fields.get("antes", 0)
    blinds = fields.get("blinds_or_straddles", [])
    antes = antes if isinstance(antes, list) else [antes] * seats
    if len(antes) != seats:
        raise Refused('"antes" must be a list with one amount for each player')
    if not isinstance(blinds, list) or len(blinds) > seats:
        raise Refused('"blinds_or_straddles" must be a list with one amount for each player')
    blinds = blinds + [0] * (seats - len(blinds))
    if seats == 2:  # The format lists forced bets in reverse heads-up, where the button has the small blind.
        antes = antes[::-1]
        blinds = blinds[::-1]
    return [_chips(ante) for ante in antes], [_chips(blind, signed=True) for blind in blinds]


def _steps(actions: list[object], seats: int) -> Iterator[tuple[str, HistoryStep]]:
    players = {f"p{seat}": seat for seat in range(1, seats + 1)}
    for number, action in enumerate(actions, 1):
        name = f"action {number}, {quoted(action)}"
        try:
            if words := str(action).partition("#")[0].lower().split():
                yield name, _step(words, players)
        except Refused as error:
            raise Refused(f"{name}: {error}") from None


def _step(words: list[str], players: dict[str, int]) -> HistoryStep:
    match words:
        case ["d", "db", *cards]:
            return HistoryStep("common", cards=_seen(cards))
        case ["d", "dh", player, *cards]:
            step = HistoryStep("deal", cards=_seen(cards))
        case [player, "sd", *cards]:
            step = HistoryStep("discard", cards=_seen(cards))
        case [player, "sm"]:
            step = HistoryStep("muck")
        case [player, "sm", "-"]:
            step = HistoryStep("show-as-dealt")
        case [player, "sm", *cards]:
            step = HistoryStep("show", cards=_seen(cards))
        case [player, "pb"]:
            step = HistoryStep("bring-in")
        case [player, "cc"]:
            step = HistoryStep("call")
        case [player, "cbr", amount]:
            step = HistoryStep("raise", amount=_chips(amount))
        case [player, "f"]:
            step = HistoryStep("fold")
        case _:
            raise Refused("this is not an action of the PHH format")
    if player not in players:
        raise Refused(f"there is no player {quoted(player)}")
    return step._replace(seat=players[player])


def _seen(words: list[str]) -> Seen:
    pairs = re.findall(r"10.|..|.", "".join(words))
    return tuple(None if "?" in pair and len(pair) > 1 else _one_card(pair) for pair in pairs)


def _one_card(text: str) -> Card:
    if not (cards := parse_cards(text)):
        raise Refused(f"{quoted(text)} is not a card")
    return cards[0]
