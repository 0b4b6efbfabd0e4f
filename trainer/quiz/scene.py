"""What lies on the table, with no word on how to draw it. The window, the wall and the printer share it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from trainer.engine.cards import Card, Cards
from trainer.engine.game import Draw, Game, Stud
from trainer.quiz.question import Question
from trainer.quiz.words import DRAW_ROUNDS, STREETS, capital, counted, listed, sentence


class Spot(NamedTuple):
    """A card where it lies."""

    card: Card | None
    """None for a card that is face down."""
    hole: bool = False
    astray: bool = False
    """Out of place, as in an irregularity."""


BACK = Spot(None, hole=True)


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


@dataclass(frozen=True)
class Seat:
    number: int
    spots: tuple[Spot, ...] = ()
    out: bool = False
    all_in: bool = False
    blind: str = ""
    says: str = ""
    chips: int = 0
    """In front of the seat."""
    to_act: bool = False
    playing: frozenset[Card] | None = None
    """The cards that lift while the others dim. None leaves all of them alone."""
    decider: Card | None = None
    captions: tuple[Caption, ...] = ()
    name: str = ""
    """The player's, where it is known."""

    def describe(self, button: bool = False) -> str:
        """The seat in words, for a screen reader."""
        states = {
            self.name: self.name,
            "button": button,
            self.blind: self.blind,
            "folded": self.out,
            "all in": self.all_in,
        }
        states["to act"] = self.to_act
        facts = [", ".join([f"seat {self.number}", *(state for state, holds in states.items() if holds)])]
        faces = [spot.card.name for spot in self.spots if spot.card]
        hidden = len(self.spots) - len(faces)
        facts += [listed(faces)] if faces else []
        facts += [f"{counted(hidden, 'card')} face down"] if hidden else []
        facts += [self.says] if self.says else []
        facts += [f"{counted(self.chips, 'chip')} in front"] if self.chips else []
        facts += [f"{c.label} {c.text}{', wins' * c.wins}".strip() for c in self.captions]
        return " ".join(map(sentence, facts))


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

    def with_seats(self, change: Callable[[Seat], dict[str, Any]]) -> "Scene":
        return replace(self, seats=tuple(replace(seat, **change(seat)) for seat in self.seats))

    def with_seat(self, number: int, **fields: Any) -> "Scene":
        return self.with_seats(lambda seat: fields if seat.number == number else {})

    def describe_middle(self) -> str:
        facts = [self.title, self.subtitle]
        facts += [f"the common card is the {self.common.name}"] if self.common else []
        facts += [f"{pot.label}: {counted(pot.amount, 'chip')}" for pot in self.pots]
        facts += [f"{stack.label}: {counted(stack.amount, 'card')}" for stack in self.stacks]
        return " ".join(sentence(fact) for fact in facts if fact)

    def describe(self) -> str:
        return " ".join([self.describe_middle(), *(s.describe(s.number == self.button) for s in self.seats)])


class Frame(NamedTuple):
    """A moment of a hand between two questions, and what happened in it."""

    scene: Scene
    told: str = ""


def with_pot(scene: Scene, chips: int) -> Scene:
    return replace(scene, pots=(Pile("Pot", chips),)) if chips else scene


def shown_down(rules: Game, cards: Cards) -> tuple[Spot, ...]:
    """A whole hand, face up. In stud the first two cards and the seventh were dealt down."""
    return tuple(Spot(card, rules.is_stud and index not in (2, 3, 4, 5)) for index, card in enumerate(cards))


def in_play(question: Question, up_cards: Iterable[Card], street: int) -> tuple[Spot, ...]:
    """A hand as the dealer sees it during the betting."""
    form = question.rules.form
    if isinstance(form, Draw):
        return (Spot(None),) * form.cards
    hole = form.deal.hole_cards if street == 3 else 2
    return (*[BACK] * hole, *map(Spot, up_cards), *[BACK] * (street == 7 and not question.common))


def round_words(question: Question) -> str:
    number = question.round_number
    return capital(f"{STREETS[number + 3]} street" if question.game.is_stud else DRAW_ROUNDS[number])


def mid_hand(question: Question) -> Scene:
    """The table as a betting round begins."""
    street = question.round_number + 3
    return lay_out(question, lambda cards: in_play(question, cards, street), round_words(question))


def with_blinds(scene: Scene, question: Question) -> Scene:
    form = question.rules.form
    if isinstance(form, Stud):
        return scene
    small, big = form.blinds.posted_by(question.button_seat, len(question.seats))
    return scene.with_seat(small, blind="small blind").with_seat(big, blind="big blind")


def form_words(rules: Game) -> str:
    return ("Stud" if rules.is_stud else "Triple draw") + " · split pot" * rules.is_split


def lay_out(question: Question, spots: Callable[[Cards], tuple[Spot, ...]], subtitle: str = "") -> Scene:
    """The seats of a question, each with its cards laid as `spots` says."""
    rules = question.rules
    seats = tuple(
        Seat(
            number,
            () if number in question.out else spots(cards),
            number in question.out,
            number in question.all_in,
        )
        for number, cards in enumerate(question.seats, 1)
    )
    button = None if isinstance(rules.form, Stud) or len(seats) < 2 else question.button_seat
    return Scene(rules.title, subtitle or form_words(rules), seats, button, question.common)
