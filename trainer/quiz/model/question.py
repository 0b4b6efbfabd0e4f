"""A question spells out a whole situation at the table, and an answer has one value for each part."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import Any, NamedTuple

from trainer.engine.cards import Card, Cards
from trainer.engine.game import STANDARD, Game
from trainer.engine.house import House, as_played
from trainer.engine.play.table import Table
from trainer.engine.rules.betting import Action, Stakes, Verb
from trainer.engine.rules.floor import Incident
from trainer.engine.rules.showdown import Holdings


class Call(NamedTuple):
    """The hand that a player announces."""

    seat: int
    ranks: tuple[int, ...]


@dataclass(frozen=True)
class Question:
    game: Game
    ask: str
    seats: tuple[Cards, ...] = ()
    out: frozenset[int] = frozenset()
    all_in: frozenset[int] = frozenset()
    button: int | None = None
    draws: int = 0
    common: Card | None = None
    deal: str = STANDARD.id
    house: House = ()
    note: str = ""
    put_in: tuple[int, ...] = ()
    chip: int = 1
    """The smallest chip in play. Every amount is a multiple of it."""
    half: str | None = None
    versus: Game | None = None
    street: int | None = None
    stakes: Stakes | None = None
    actions: tuple[Action, ...] = ()
    stub: int | None = None
    drawing: int | None = None
    incident: Incident | None = None
    called: Call | None = None
    you: int | None = None
    """The seat that is asked."""
    offered: Cards = ()
    seen: Cards = ()
    """Other cards that the player has seen, and which therefore cannot come."""
    about: int | None = None
    """The seat that is asked about."""
    thrown: tuple[int, ...] = ()
    """How many cards each seat discards on a draw."""
    swept: bool = False
    """Whether the pots have been built as the hand went, so that the losing hands are next to be killed."""

    @cached_property
    def rules(self) -> Game:
        """The game as it is played in this room."""
        return as_played(self.game, self.house, self.deal)

    @cached_property
    def live(self) -> Holdings:
        """The listed cards of each seat that has not folded."""
        return {seat: cards for seat, cards in enumerate(self.seats, 1) if seat not in self.out}

    @cached_property
    def holdings(self) -> Holdings:
        """The cards that each live seat can play, the common card among them."""
        return {seat: (*cards, self.common) for seat, cards in self.live.items()} if self.common else self.live

    @property
    def own_seat(self) -> int:
        """In a question about one hand, where that hand is among `seats`."""
        return self.about if self.about and len(self.seats) > 1 else 1

    @property
    def own_hand(self) -> Cards:
        return self.seats[self.own_seat - 1]

    @property
    def folded(self) -> frozenset[int]:
        """The seats that fold in the round's actions, as against those that were out before it."""
        return frozenset(action.seat for action in self.actions if action.verb is Verb.FOLD)

    @property
    def in_hand(self) -> list[int]:
        """The seats that have folded neither before the round nor in it."""
        return [seat for seat in self.live if seat not in self.folded]

    @property
    def able(self) -> frozenset[int]:
        """The seats that can still act."""
        return frozenset(self.live) - self.all_in

    @property
    def round_number(self) -> int:
        """The betting round, from 0. Up cards alone cannot tell seventh street from sixth."""
        if not self.game.is_stud:
            return self.draws
        if self.street:
            return self.street - 3
        if self.common:
            return self.game.form.rounds - 1
        board = next(iter(self.live.values()))
        return len(board) - 1

    @cached_property
    def table(self) -> Table:
        return Table(len(self.seats), self.live, self.able, self.round_number, self.button_seat, self.common)

    @property
    def button_seat(self) -> int:
        """In stud the dealer sits after the last seat, just where a default button does."""
        return self.button if self.button and not self.game.is_stud else len(self.seats)


class Kind(Enum):
    """How a part is answered, and so the type of its value."""

    SEAT = auto()  # An int.
    SEATS = auto()  # A tuple of seats in rising order, empty for nobody.
    CARD = auto()  # One card.
    CARDS = auto()  # A sorted tuple of cards.
    SUBSET = auto()  # A sorted tuple of the part's own cards, which may be empty.
    RANKS = auto()  # A tuple of ranks, in the order that they are said.
    RANK_SET = auto()  # A tuple of different ranks from the top down, which may be empty.
    MOVES = auto()  # A tuple of the dealer's moves: seats, and the burn.
    CHOICE = auto()  # The id of one of the part's choices.
    AMOUNT = auto()  # An int.
    CHIPS = auto()  # A tuple with the chips paid to each seat.


class Choice(NamedTuple):
    id: str
    words: str


class Part(NamedTuple):
    """One thing asked, such as one half of the pot. Each is graded and diagnosed on its own."""

    id: str
    label: str
    kind: Kind
    rules: Game
    choices: tuple[Choice, ...] = ()
    cards: Cards = ()
    """The cards that can be picked."""
    needed: int | None = None
    """How many cards must be picked, where that is fixed."""
    none_words: str = "None of them"
    """What picking no card is called, where that is an answer."""


Reply = Any
"""The value given for one part. Its type follows from the part's kind."""
Answer = Mapping[str, Reply]


class Slip(NamedTuple):
    """A wrong reply to one part, with the game under which it would have been right."""

    question: Question
    part: Part
    given: Reply
    believed: Game
