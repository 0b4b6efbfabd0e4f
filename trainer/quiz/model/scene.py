"""What lies on the table, with no word on how to draw it. The window, the wall and the printer share it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from trainer.engine.cards import Card
from trainer.engine.rules.chips import CUT_STACK, FULL_STACK, Rack, Stack, Stacks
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
HEIGHTS = {FULL_STACK: "twenty", CUT_STACK: "five"}
BURNS = 9
"""The burn cards, as a place to point at. No table has a seat of this number."""


class Caption(NamedTuple):
    """The name of a hand, shown under it once the answer is in."""

    label: str
    text: str
    wins: bool = False
    current: bool = True
    """False for the half that is not being looked at."""


def stacks_words(stacks: Stacks) -> str:
    """As in "2 stacks of twenty and 3 chips of 5". A stack is named by its height, and a loose chip by its value."""
    phrases = []
    for stack, count in stacks.items():
        if stack.height > 1:
            phrases.append(f"{counted(count, 'stack')} of {HEIGHTS[stack.height]}")
        else:
            phrases.append(f"{counted(count, 'chip')} of {stack.chip:,}")
    return listed(phrases)


class Pile(NamedTuple):
    label: str
    amount: int
    lit: bool = False
    is_spread: bool = False
    """Whether the cards of a pile lie side by side, to be counted by eye, with no figure under them."""
    stacks: tuple[tuple[Stack, int], ...] = ()
    """For a pot that is being split by hand, how many it has of each kind of stack. Its total is then not written."""
    in_hand: int = 0
    """How many of those stacks, from the first, the dealer is about to push."""

    def describe_chips(self) -> str:
        return f"{self.label}: {stacks_words(dict(self.stacks)) if self.stacks else counted(self.amount, 'chip')}"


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
    has_won: bool = False
    """Whether those chips were pushed to the seat, and are no bet."""
    oversized: int = 0
    """The value of a single large chip that the seat has put out."""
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

    def lying(self, rack: Rack) -> Stacks:
        """The chips in front of the seat, as they lie."""
        if self.has_won:
            return rack.as_a_pot(self.chips)
        if self.oversized and self.oversized == self.chips:
            return {Stack(self.oversized): 1}
        return rack.as_bets(self.chips)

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
    rack: Rack = field(default_factory=Rack)

    @property
    def has_chips(self) -> bool:
        return bool(self.pots) or any(seat.chips for seat in self.seats)

    def label_of(self, row: HandRow) -> str:
        return row.label or (self.seats[row.seat - 1].name if row.seat else "") or f"Seat {row.seat}"

    def with_seats(self, change: Callable[[Seat], dict[str, Any]]) -> "Scene":
        return replace(self, seats=tuple(replace(seat, **change(seat)) for seat in self.seats))

    def with_seat(self, number: int, **fields: Any) -> "Scene":
        seats = (replace(seat, **fields) if seat.number == number else seat for seat in self.seats)
        return replace(self, seats=tuple(seats))

    def with_winnings(self, won: Mapping[int, int]) -> "Scene":
        """The table with no chips in front of the seats but those that were pushed to them."""
        return self.with_seats(lambda seat: {"chips": won.get(seat.number, 0), "has_won": bool(won.get(seat.number))})

    def describe_middle(self) -> str:
        facts = [self.title, self.subtitle]
        if self.common:
            facts.append(f"the common card is the {self.common.name}")
        facts += [pot.describe_chips() for pot in self.pots]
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
    lingers: bool = False
    """Whether it has something to be remembered, and so stays in view for longer than a bet does."""


class View(NamedTuple):
    label: str
    part: str
    scene: Scene
