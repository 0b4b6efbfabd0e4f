"""Answers that are said aloud, and so typed as they are spoken or clicked: ranks, and one card."""

from contextlib import suppress

from trainer.engine.cards import ACE, RANK_NAMES, SUIT_NAMES, Card, parse_rank
from trainer.engine.errors import Refused
from trainer.quiz.model.question import Answer, Kind
from trainer.quiz.model.scene import Scene
from trainer.study.sitting.overlay import Overlay
from trainer.study.sitting.replies import Answering, Press

LONGEST_HAND = 5


class SayingRanks(Answering):
    """A rank is typed, with 0 or T for a ten and 1 or A for an ace, or its card is clicked."""

    def clear(self) -> None:
        self.said: list[tuple[int, ...]] = [()] * len(self.parts)
        self.active = 0
        self._after_one = False

    @property
    def ranks(self) -> tuple[int, ...]:
        return self.said[self.active]

    def answer(self) -> Answer | None:
        replies = {}
        for part, ranks in zip(self.parts, self.said, strict=True):
            if not ranks and part.kind is Kind.RANKS:
                return None
            replies[part.id] = ranks if part.kind is Kind.RANKS else tuple(sorted(set(ranks), reverse=True))
        return replies

    def status(self) -> str:
        words = ", ".join(RANK_NAMES[rank] for rank in self.ranks) or "nothing yet"
        return f"{self.parts[self.active].label}: {words}"

    def lacking(self) -> str:
        part = next(part for part, ranks in zip(self.parts, self.said, strict=True) if not ranks)
        return f"Type the ranks of the {part.label.lower()} first, or click the cards."

    @property
    def has_next_step(self) -> bool:
        return bool(self.ranks) and self.active + 1 < len(self.parts)

    def move_on(self) -> None:
        self.active = self.active + 1
        self._after_one = False

    def _set(self, ranks: tuple[int, ...]) -> None:
        self.said[self.active] = ranks[:LONGEST_HAND]
        self._after_one = False

    def say(self, rank: int) -> None:
        self._set((*self.ranks, rank))

    def number(self, number: int, part: int | None = None) -> None:
        self.letter(str(number))

    def card(self, index: int) -> None:
        self.say(self.parts[0].cards[index].rank)

    def letter(self, letter: str) -> bool:
        if letter == "0" and self._after_one:  # "10" is one ten.
            self._set(self.ranks[:-1])
        with suppress(Refused):
            had_room = len(self.ranks) < LONGEST_HAND
            self.say(parse_rank({"0": "T", "1": "A"}.get(letter, letter)))
            self._after_one = letter == "1" and had_room
            return True
        return False

    def press(self, key: Press) -> bool:
        if key is Press.BACK and (self.ranks or not self.active):
            self._set(self.ranks[:-1])
        elif key is Press.PLUS and self.ranks:  # The number pad's way to a face card.
            self._set((*self.ranks[:-1], min(self.ranks[-1] + 1, ACE)))
        elif key in (Press.ARROW, Press.SLASH, Press.BACK):
            self.active = (self.active + (-1 if key is Press.BACK else 1)) % len(self.parts)
        else:
            return super().press(key)
        return True

    def on(self, scene: Scene) -> tuple[Scene, Overlay]:
        return scene, Overlay(offered=self.parts[0].cards, keyed=False)


class SayingCard(SayingRanks):
    """The rank, and then the suit's first letter."""

    def clear(self) -> None:
        super().clear()
        self.suit: int | None = None

    @property
    def chosen(self) -> Card | None:
        return Card(self.ranks[-1], self.suit) if self.ranks and self.suit is not None else None

    def answer(self) -> Answer | None:
        return self.chosen and {self.parts[0].id: self.chosen}

    def status(self) -> str:
        suit = "…" if self.suit is None else SUIT_NAMES[self.suit]
        return f"{RANK_NAMES[self.ranks[-1]]} of {suit}".capitalize() if self.ranks else "Nothing yet"

    def lacking(self) -> str:
        return "Now the suit: C, D, H or S." if self.ranks else "Type the rank and the suit, or click the card."

    def _set(self, ranks: tuple[int, ...]) -> None:
        self.suit = None
        super()._set(ranks[-1:])

    def card(self, index: int) -> None:
        super().card(index)
        self.suit = self.parts[0].cards[index].suit

    def letter(self, letter: str) -> bool:
        if self.ranks and letter in tuple("cdhs"):
            self.suit = "cdhs".index(letter)
            return True
        return super().letter(letter)

    def press(self, key: Press) -> bool:
        if key not in (Press.ARROW, Press.SLASH):
            return super().press(key)
        cards = self.parts[0].cards
        self.card((cards.index(self.chosen) + 1) % len(cards) if self.chosen in cards else 0)
        return True

    def on(self, scene: Scene) -> tuple[Scene, Overlay]:
        return scene, Overlay(picked=frozenset(filter(None, [self.chosen])), offered=self.parts[0].cards, keyed=False)
