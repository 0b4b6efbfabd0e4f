"""What lies on the table, with no word on how to draw it. The window, the wall and the printer share it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from trainer.engine.cards import Card
from trainer.phrases import counted, listed, sentence
from trainer.quiz.model.lineup import HandRow, LineUp


class Spot(NamedTuple):
    """A card where it lies."""

    card: Card | None
    """None for a card that is face down."""
    hole: bool = False
    astray: bool = False
    """Whether the card is out of place, as in an irregularity."""


BACK = Spot(None, hole=True)
YOU = "You"


class Caption(NamedTuple):
    """The name of a hand, shown under it once the answer is in."""

    label: str
    text: str
    wins: bool = False
    current: bool = True
    """False for the half that is not being looked at."""


class Pile(NamedTuple):
    label: str
    amount: int
    lit: bool = False
    is_spread: bool = False
    """Whether the cards of a pile lie side by side, to be counted by eye, with no figure under them."""


@dataclass(frozen=True)
class Seat:
    number: int
    spots: tuple[Spot, ...] = ()
    out: bool = False
    all_in: bool = False
    blind: str = ""
    says: str = ""
    has_just_acted: bool = False
    chips: int = 0
    """The chips in front of the seat."""
    to_act: bool = False
    playing: frozenset[Card] | None = None
    """The cards that lift while the others dim. None leaves all of them alone."""
    decider: Card | None = None
    captions: tuple[Caption, ...] = ()
    name: str = ""
    """The player's name, where it is known."""
    stack: int | None = None
    """The chips behind, at a table that shows them."""
    drew: str = ""
    """What the seat did on this round's draw."""
    new: frozenset[Card] = frozenset()
    """The cards that came on this round."""
    gaps: frozenset[int] = frozenset()
    """The places from which cards have been thrown, until others fill them."""

    @property
    def places(self) -> list[int]:
        """The place of each of the spots, counted from the left."""
        return [place for place in range(len(self.spots) + len(self.gaps)) if place not in self.gaps]

    def describe(self, button: bool = False) -> str:
        """The seat in words, for a screen reader."""
        states = [
            "" if self.name == YOU else f"seat {self.number}",
            self.name,
            "button" if button else "",
            self.blind,
            "folded" if self.out else "",
            "all in" if self.all_in else "",
            "to act" if self.to_act else "",
        ]
        facts = [", ".join(filter(None, states))]
        faces = [self._card_words(spot.card) for spot in self.spots if spot.card]
        if faces:
            facts.append(listed(faces))
        if hidden := len(self.spots) - len(faces):
            facts.append(f"{counted(hidden, 'card')} face down")
        facts += filter(None, (self.drew, self.says))
        if self.chips:
            facts.append(f"{counted(self.chips, 'chip')} in front")
        if self.stack is not None:
            facts.append(f"a stack of {self.stack:,}")
        for caption in self.captions:
            words = f"{caption.label} {caption.text}".strip()
            facts.append(f"{words}, wins" if caption.wins else words)
        return " ".join(map(sentence, facts))

    def _card_words(self, card: Card) -> str:
        return f"{card.name} (new)" if card in self.new else card.name


@dataclass(frozen=True)
class Scene:
    title: str
    subtitle: str
    seats: tuple[Seat, ...]
    button: int | None = None
    common: Card | None = None
    pots: tuple[Pile, ...] = ()
    stacks: tuple[Pile, ...] = ()
    """Face-down piles of cards: the stub, the burns, the muck."""
    line_up: LineUp | None = None
    own_seat: int | None = None
    """The seat from which the table is seen, where it is not the dealer's."""

    def label_of(self, row: HandRow) -> str:
        return row.label or (self.seats[row.seat - 1].name if row.seat else "") or f"Seat {row.seat}"

    def with_seats(self, change: Callable[[Seat], dict[str, Any]]) -> "Scene":
        return replace(self, seats=tuple(replace(seat, **change(seat)) for seat in self.seats))

    def with_seat(self, number: int, **fields: Any) -> "Scene":
        return self.with_seats(lambda seat: fields if seat.number == number else {})

    def describe_middle(self) -> str:
        facts = [self.title, self.subtitle]
        if self.common:
            facts.append(f"the common card is the {self.common.name}")
        facts += [f"{pot.label}: {counted(pot.amount, 'chip')}" for pot in self.pots]
        facts += [f"{stack.label}: {counted(stack.amount, 'card')}" for stack in self.stacks]
        told = [sentence(fact) for fact in facts if fact]
        if self.line_up:
            you = next((seat.number for seat in self.seats if seat.name == YOU), None)
            told.append(self.line_up.describe(you))
        return " ".join(told)

    def describe(self) -> str:
        return " ".join([self.describe_middle(), *(s.describe(s.number == self.button) for s in self.seats)])


class Frame(NamedTuple):
    """A moment of a hand between two questions, and what happened in it."""

    scene: Scene
    told: str = ""
    of_cards: bool = False
    """Whether cards have come or gone, so that somebody who cannot see needs the whole table again."""
    of_a_ruling: bool = False
    """Whether the words say what a ruling did, which cannot be read from the table."""


class View(NamedTuple):
    label: str
    part: str
    scene: Scene
