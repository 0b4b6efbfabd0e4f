"""A game is frozen data: its halves, its deal, and one small rule for each call that a dealer makes."""

from dataclasses import dataclass, field
from typing import NamedTuple

from trainer.engine.cards import DECK
from trainer.engine.rules.betting import Limit
from trainer.engine.rules.floor import Floor
from trainer.engine.rules.order import Blinds, Boards, BringIn, Showing
from trainer.engine.rules.pots import Pots
from trainer.engine.rules.routine import Routine
from trainer.engine.rules.showdown import Half
from trainer.engine.rules.stub import DrawStub, Stub, StudStub, SuperStub


class StudDeal(NamedTuple):
    """How third street is dealt."""

    number: int
    id: str
    name: str
    hole_cards: int
    max_seats: int
    stub: Stub
    graded: bool = True
    """False where no book gives the procedure."""


STANDARD = StudDeal(0, "standard", "Standard", 2, 8, StudStub())
DEALS = {
    deal.id: deal
    for deal in (
        STANDARD,
        StudDeal(1, "super", "Super", 4, 7, SuperStub()),
        StudDeal(2, "pineapple", "Pineapple", 3, 7, SuperStub(), graded=False),
    )
}


@dataclass(frozen=True)
class Stud:
    bring_in: BringIn
    boards: Boards
    deal: StudDeal = STANDARD
    stub: Stub = STANDARD.stub
    cards: int = 7
    rounds: int = 5

    @property
    def max_seats(self) -> int:
        return self.deal.max_seats

    @property
    def first_cards(self) -> int:
        """How many cards each seat is dealt before any betting."""
        return self.deal.hole_cards + 1


@dataclass(frozen=True)
class Draw:
    cards: int
    max_seats: int
    draws: int
    blinds: Blinds = field(default_factory=Blinds)
    stub: DrawStub = field(default_factory=DrawStub)

    @property
    def rounds(self) -> int:
        return self.draws + 1

    @property
    def first_cards(self) -> int:
        return self.cards


@dataclass(frozen=True)
class Game:
    number: int
    """Permanent, like the id. Quiz codes use it."""
    id: str
    name: str
    form: Stud | Draw
    halves: tuple[Half, ...]
    pots: Pots
    limit: Limit = field(default_factory=Limit)
    showing: Showing = field(default_factory=Showing)
    floor: Floor = field(default_factory=Floor)
    routine: Routine = field(default_factory=Routine)
    also_called: tuple[str, ...] = ()
    look_alike: str | None = None
    own_house_rules: tuple[str, ...] = ()
    """House rules that only this game has."""
    core: bool = False

    def __hash__(self) -> int:
        return hash(self.id)

    @property
    def is_stud(self) -> bool:
        return isinstance(self.form, Stud)

    @property
    def is_split(self) -> bool:
        return len(self.halves) > 1

    @property
    def has_qualifier(self) -> bool:
        """Whether a half can go unwon."""
        return any(half.qualifier for half in self.halves)

    @property
    def has_plain_hands(self) -> bool:
        """Whether the ranking alone decides each half, with no qualifier and no key card."""
        return not any(half.qualifier or half.key_card for half in self.halves)

    @property
    def deck_seats(self) -> int:
        """As many seats as one deck serves. The trainer itself deals no more than the book's `max_seats`."""
        return len(DECK) // self.form.first_cards

    @property
    def title(self) -> str:
        """The name with its deal, as the plaque has it."""
        if isinstance(self.form, Stud) and self.form.deal is not STANDARD:
            return f"{self.form.deal.name} {self.name}"
        return self.name

    def half(self, half_id: str) -> Half:
        return next(half for half in self.halves if half.id == half_id)
