"""Real hands from PHH hand histories (github.com/uoftcprg/phh-std), as questions."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Any

from trainer.engine.cards import Card, parse_cards
from trainer.engine.errors import Refused, quoted
from trainer.engine.game import Game
from trainer.engine.games import GAMES
from trainer.quiz.format import check
from trainer.quiz.question import Question
from trainer.quiz.sets import NOT_TEXT
from trainer.quiz.words import listed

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
MAX_CHARACTERS = 100_000
MAX_ACTIONS = 1_000
Seen = list[Card | None]
"""Cards in the order dealt, with None for one that the history does not know."""


class OtherVariant(Refused):
    """A sound history of a game that the trainer does not deal."""


def read_history(text: str) -> list[Question]:
    """The bring-in, first-to-act and showdown questions that the known cards allow."""
    if len(text) > MAX_CHARACTERS:
        raise Refused(f"a hand history may have {MAX_CHARACTERS:,} characters at most")
    if "\ufffd" in text:
        raise Refused(NOT_TEXT)
    try:
        parsed = tomllib.loads(text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " "), parse_float=Decimal)
    except (ValueError, RecursionError, ArithmeticError) as error:
        raise Refused(f"not a readable hand history: {error}") from None
    fields = {key.lower(): value for key, value in parsed.items()}
    variant = str(fields.get("variant", "")).strip().upper()
    if not variant:
        raise Refused('the hand history has no "variant"')
    if variant not in VARIANTS:
        name = f"{OTHER_VARIANTS[variant]} ({variant})" if variant in OTHER_VARIANTS else quoted(variant)
        known = listed(f"{game.name} ({code})" for code, game in VARIANTS.items())
        raise OtherVariant(f"passed over: this hand is {name}, and the trainer reads {known}")
    actions = fields.get("actions")
    if not isinstance(actions, list) or len(actions) > MAX_ACTIONS:
        raise Refused(f'"actions" must be a list of {MAX_ACTIONS:,} actions at most')
    hand = _Replay.start(VARIANTS[variant], fields)
    questions: list[Question] = []
    for number, action in enumerate(actions, 1):
        try:
            questions += hand.apply(str(action).partition("#")[0].lower().split())
        except Refused as error:
            raise Refused(f"action {number}, {quoted(action)}: {error}") from None
    questions += hand.showdown()
    note = ", ".join(filter(None, (str(fields.get("event", "")), f"hand {fields['hand']}" if "hand" in fields else "")))
    for question in questions:
        check(question)
    return [replace(question, note=note) for question in questions]


def _chips(value: object) -> Decimal:
    if not re.fullmatch(r"\d{1,15}(\.\d{1,9})?", str(value), re.ASCII):
        raise Refused(f"{quoted(value)} is not an amount of chips")
    return Decimal(str(value))


def _amounts(fields: dict[str, Any], key: str, seats: int | None = None) -> list[Decimal]:
    values = fields.get(key, [0] * (seats or 0))
    if not isinstance(values, list) or len(values) != (seats or len(values)):
        raise Refused(f'"{key}" must be a list with one amount for each player')
    unknown = key == "starting_stacks"  # A stack that was not recorded is written as inf.
    return [Decimal("inf") if unknown and value == Decimal("inf") else _chips(value) for value in values]


def _seen(text: str) -> Seen:
    pairs = re.findall(r"10.|..|.", text)
    return [None if "?" in pair and len(pair) > 1 else _one_card(pair) for pair in pairs]


def _one_card(text: str) -> Card:
    if not (cards := parse_cards(text)):
        raise Refused(f"{quoted(text)} is not a card")
    return cards[0]


@dataclass
class _Replay:
    game: Game
    stacks: list[Decimal]
    bets: list[Decimal]
    bring_in: Decimal
    cards: list[Seen]
    draws: list[int]
    out: set[int] = field(default_factory=set)
    mucked: set[int] = field(default_factory=set)
    common: Seen = field(default_factory=list)
    round_begun: bool = False
    shown: bool = False
    straddled: bool = False

    @classmethod
    def start(cls, game: Game, fields: dict[str, Any]) -> "_Replay":
        stacks = _amounts(fields, "starting_stacks")
        seats = len(stacks)
        if not 2 <= seats <= game.form.max_seats:
            raise Refused(f'"starting_stacks" must list 2 to {game.form.max_seats} players for {game.name}')
        antes, blinds = _amounts(fields, "antes", seats), _amounts(fields, "blinds_or_straddles", seats)
        if seats == 2:  # The format lists forced bets in reverse heads-up, where the button has the small blind.
            antes, blinds = antes[::-1], blinds[::-1]
        stacks = [stack - min(stack, ante) for stack, ante in zip(stacks, antes, strict=True)]
        bring_in = _chips(fields.get("bring_in", 0))
        hand = cls(game, stacks, [Decimal()] * seats, bring_in, [[] for _ in stacks], [0] * seats)
        hand.straddled = any(blinds[2:])
        for index, blind in enumerate(blinds):
            hand._bet_to(index, blind)
        return hand

    def apply(self, words: list[str]) -> Iterator[Question]:
        match words:
            case []:
                return
            case ["d", "dh", player, *cards]:
                self.cards[self._index(player)] += _seen("".join(cards))
                self._between_rounds()
            case ["d", "db", *cards]:
                self.common += _seen("".join(cards))
                self._between_rounds()
            case [player, "sd", *cards]:
                self._discard(self._index(player), _seen("".join(cards)))
            case [player, "sm", *cards]:
                self._show(self._index(player), "".join(cards))
            case [player, "pb" | "cc" | "f"] | [player, "cbr", _]:
                if not self.round_begun:
                    self.round_begun = True
                    yield from self._opening()
                self._act(self._index(player), *words[1:])
            case _:
                raise Refused("this is not an action of the PHH format")

    def showdown(self) -> Iterator[Question]:
        """Those who mucked are left out: their cards could not win, whatever they were."""
        hands = [[*cards, *self.common] for cards in self.cards]
        live = [index for index in range(len(hands)) if index + 1 not in self.out | self.mucked]
        whole = all(len(hands[index]) == self.game.form.cards and all(hands[index]) for index in live)
        if self.shown and len(live) > 1 and whole:
            yield self._question("showdown", [cards if i in live else [] for i, cards in enumerate(self.cards)])

    def _opening(self) -> Iterator[Question]:
        if not self.game.is_stud:
            draws = max(self.draws)
            if draws or not self.straddled:
                yield replace(self._question("first-to-act", [[] for _ in self.cards]), draws=draws)
            return
        boards = [[] if seat in self.out else cards[2:6] for seat, cards in enumerate(self.cards, 1)]
        street = max(map(len, self.cards)) + len(self.common)
        if all(map(all, boards)) and all(self.common):
            question = self._question("bring-in" if street == 3 else "first-to-act", boards)
            yield replace(question, street=7 if street == 7 else None)

    def _question(self, ask: str, seats: list[Seen]) -> Question:
        out = frozenset(self.out | self.mucked)
        all_in = frozenset(seat for seat, stack in enumerate(self.stacks, 1) if not stack) - out
        known = tuple(tuple(filter(None, cards)) for cards in seats)
        return Question(self.game, ask, known, out, all_in, common=next(iter(self.common), None))

    def _index(self, player: str) -> int:
        players = [f"p{seat}" for seat in range(1, len(self.cards) + 1)]
        if player not in players:
            raise Refused(f"there is no player {quoted(player)}")
        return players.index(player)

    def _between_rounds(self) -> None:
        if self.round_begun:
            self.round_begun, self.bets = False, [Decimal()] * len(self.bets)

    def _bet_to(self, index: int, total: Decimal) -> None:
        added = max(min(total - self.bets[index], self.stacks[index]), Decimal())
        self.stacks[index] -= added
        self.bets[index] += added

    def _act(self, index: int, verb: str, amount: str = "") -> None:
        if verb == "f":
            self.out.add(index + 1)
        else:
            self._bet_to(index, _chips(amount) if amount else self.bring_in if verb == "pb" else max(self.bets))

    def _discard(self, index: int, discards: Seen) -> None:
        self._between_rounds()
        self.draws[index] += 1
        hand = self.cards[index]
        if None in discards:  # Nobody can say any longer which of the known cards are still held.
            hand[:] = [None] * len(hand)
        for card in discards:
            if card not in hand and None not in hand:
                raise Refused(f"the player does not hold {card or 'that many cards'}")
            hand.remove(card if card in hand else None)

    def _show(self, index: int, text: str) -> None:
        self.shown = True
        if not text:
            self.mucked.add(index + 1)
        elif text != "-":
            hand = self.cards[index]
            news = [card for card in _seen(text) if card and card not in hand and card not in self.common]
            if len(news) > hand.count(None):
                raise Refused("the cards shown are not the cards dealt")
            hand[:] = [card or (news.pop(0) if news else None) for card in hand]
