"""An answer while it is being given: one class for each kind of part."""

from abc import ABC, abstractmethod
from enum import Enum, auto

from trainer.phrases import listed, seat_words
from trainer.quiz.kinds import parts_of
from trainer.quiz.model.question import Answer, Choice, Kind, Question
from trainer.quiz.model.scene import Scene
from trainer.quiz.talk.you import to_you
from trainer.study.rounds.turns import Way
from trainer.study.sitting.overlay import Marker, Overlay, Placed, marker_label


class Press(Enum):
    """The keys, other than digits, that work on an answer."""

    BACK = auto()
    CLEAR = auto()
    PLUS = auto()
    MINUS = auto()
    SLASH = auto()
    STAR = auto()
    ARROW = auto()


class Answering(ABC):
    def __init__(self, question: Question) -> None:
        self.question = question
        self.parts = parts_of(question)
        self.clear()

    @abstractmethod
    def clear(self) -> None: ...

    @abstractmethod
    def answer(self) -> Answer | None:
        """None until there is something to grade."""

    @abstractmethod
    def status(self) -> str:
        """What has been given so far, in words."""

    @abstractmethod
    def lacking(self) -> str:
        """What to say when the answer is handed in too soon."""

    @abstractmethod
    def number(self, number: int, part: int | None = None) -> None:
        """A digit was pressed, or the seat, card or choice with that number was clicked."""

    @property
    def hand_in_words(self) -> str:
        """What the button that hands the answer in says."""
        return "Answer"

    @property
    def ways(self) -> tuple[Way, ...]:
        """The buttons at the learner's seat, where the answer is a move in a hand that they are playing."""
        return ()

    @property
    def has_next_step(self) -> bool:
        """Whether Enter is to `move_on` within the answer, and not to hand it in."""
        return False

    def move_on(self) -> None:
        raise NotImplementedError

    def card(self, index: int) -> None:
        """The card with this place among those offered was clicked."""
        self.number(index + 1)

    def letter(self, letter: str) -> bool:
        """False for a character that means nothing here."""
        if letter.isdecimal():
            self.number(int(letter))
        return letter.isdecimal()

    def press(self, key: Press) -> bool:
        """False for a key that means nothing here."""
        if key in (Press.BACK, Press.CLEAR):
            self.clear()
        return key in (Press.BACK, Press.CLEAR)

    def on(self, scene: Scene) -> tuple[Scene, Overlay]:
        """The table with the answer so far on it."""
        return scene, Overlay()


class NamingSeats(Answering):
    """A marker for each part. Placing the first moves on to the next part, so "1, 2" answers both halves."""

    @property
    def allows_nobody(self) -> bool:
        return self.parts[0].kind is Kind.SEATS and any(half.qualifier for half in self.question.rules.halves)

    def clear(self) -> None:
        self._chosen: list[set[int] | None] = [None] * len(self.parts)
        self.active = 0
        self._last = 0

    def answer(self) -> Answer | None:
        replies = [tuple(sorted(seats)) for seats in self._chosen if seats is not None]
        if len(replies) < len(self.parts):
            return None
        return {p.id: seats if p.kind is Kind.SEATS else seats[0] for p, seats in zip(self.parts, replies, strict=True)}

    def status(self) -> str:
        return ". ".join(f"{part.label}: {self.words(index)}" for index, part in enumerate(self.parts))

    def words(self, index: int) -> str:
        if (seats := self._chosen[index]) is None:
            return "not chosen"
        named = to_you(seat_words(seats), self.question.you)
        return f"{named} tie" if len(seats) > 1 else named

    def lacking(self) -> str:
        if len(self.parts) == 1:
            return "Choose a seat first."
        open_parts = (part.label for part, seats in zip(self.parts, self._chosen, strict=True) if seats is None)
        return f"Choose a seat for {listed(open_parts)}."

    def number(self, number: int, part: int | None = None) -> None:
        if number not in self.question.in_hand and not (number == 0 and self.allows_nobody):
            return
        index = self.active if part is None else part
        self._last = index
        if number == 0:
            self._chosen[index] = set()
        elif self.parts[index].kind is Kind.SEATS:
            self._toggle(index, number)
        else:
            self._chosen[index] = {number}
        moves_on = self._chosen[index] is not None and None in self._chosen
        self.active = self._chosen.index(None) if moves_on else index

    def _toggle(self, index: int, seat: int) -> None:
        """Taking away a part's last seat leaves the part unanswered, which is not the same as naming nobody."""
        seats = set(self._chosen[index] or ())
        if seat in seats:
            seats.remove(seat)
        else:
            seats.add(seat)
        self._chosen[index] = seats if seats else None

    def press(self, key: Press) -> bool:
        if key is Press.PLUS:
            self.active = self._last
        elif key in (Press.ARROW, Press.SLASH):
            self.active = (self.active + 1) % len(self.parts)
        else:
            return super().press(key)
        return True

    def on(self, scene: Scene) -> tuple[Scene, Overlay]:
        def marker(index: int, seat: int) -> Marker:
            if seat in (self._chosen[index] or ()):
                state = Placed.CHOSEN
            else:
                state = Placed.NEXT if index == self.active else Placed.OPEN
            return Marker(index, marker_label(self.question, self.parts[index]), state)

        parts = range(len(self.parts))
        markers = {seat: tuple(marker(index, seat) for index in parts) for seat in self.question.in_hand}
        return scene, Overlay(markers, seats_live=True)


class Choosing(Answering):
    def clear(self) -> None:
        self.chosen: Choice | None = None

    def answer(self) -> Answer | None:
        return {self.parts[0].id: self.chosen.id} if self.chosen else None

    def status(self) -> str:
        return self.chosen.words if self.chosen else ""

    def lacking(self) -> str:
        return "Choose an answer first."

    def number(self, number: int, part: int | None = None) -> None:
        if 1 <= number <= len(self.parts[0].choices):
            self.chosen = self.parts[0].choices[number - 1]


class TypingAmount(Answering):
    MAX_DIGITS = 13

    def clear(self) -> None:
        self.digits = ""

    def answer(self) -> Answer | None:
        return {self.parts[0].id: int(self.digits)} if self.digits else None

    def status(self) -> str:
        return self.digits

    def lacking(self) -> str:
        return "Type an amount first."

    def number(self, number: int, part: int | None = None) -> None:
        self.digits = f"{self.digits}{number}"[: self.MAX_DIGITS]

    def add(self, chips: int) -> None:
        self.digits = str(int(self.digits or 0) + chips)[: self.MAX_DIGITS]

    def press(self, key: Press) -> bool:
        if key is not Press.BACK:
            return super().press(key)
        self.digits = self.digits[:-1]
        return True
