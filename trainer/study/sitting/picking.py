"""Answers that are made of cards: those that play, any of some, and a hand as it is said."""

from contextlib import suppress

from trainer.engine.cards import RANK_NAMES, Card, parse_rank
from trainer.engine.errors import Refused
from trainer.phrases import NUMBERS, counted, listed
from trainer.quiz.model.question import Answer
from trainer.quiz.model.scene import Scene
from trainer.study.sitting.overlay import Overlay
from trainer.study.sitting.replies import Answering, Press

LONGEST_HAND = 5


class PickingCards(Answering):
    def clear(self) -> None:
        self.picked = frozenset[Card]()

    def answer(self) -> Answer | None:
        whole = len(self.picked) == 5 if self.parts[0].id == "low" else bool(self.picked)
        return {self.parts[0].id: tuple(sorted(self.picked))} if whole else None

    def status(self) -> str:
        return f"{counted(len(self.picked), 'card')} picked"

    def lacking(self) -> str:
        return "A low is exactly five cards." if self.parts[0].id == "low" else "Pick some cards first."

    def number(self, number: int, part: int | None = None) -> None:
        if 1 <= number <= len(self.parts[0].cards):
            self.picked ^= {self.parts[0].cards[number - 1]}

    def on(self, scene: Scene) -> tuple[Scene, Overlay]:
        return scene, Overlay(picked=self.picked, offered=self.parts[0].cards)


class MarkingCards(PickingCards):
    """No cards at all is an answer too, but it has to be chosen, so that a stray Enter never gives it."""

    @property
    def none_words(self) -> str:
        return "" if self.parts[0].needed else "Stand pat" if self.question.ask == "discard" else "None of them"

    def clear(self) -> None:
        super().clear()
        self.says_none = False

    def answer(self) -> Answer | None:
        needed = self.parts[0].needed
        whole = len(self.picked) == needed if needed else self.picked or self.says_none
        return {self.parts[0].id: tuple(sorted(self.picked))} if whole else None

    def status(self) -> str:
        chosen = [card.name for card in self.parts[0].cards if card in self.picked]
        return f"The {listed(chosen)}" if chosen else self.none_words if self.says_none else "No cards yet"

    def lacking(self) -> str:
        needed = self.parts[0].needed
        return f"Pick exactly {NUMBERS[needed]}." if needed else f"Pick some cards, or press 0 for “{self.none_words}”."

    def number(self, number: int, part: int | None = None) -> None:
        self.says_none = number == 0 and bool(self.none_words)
        if self.says_none:
            self.picked = frozenset()
        super().number(number)


class SayingRanks(Answering):
    """A rank is typed, with 0 or T for a ten and 1 or A for an ace, or its card is clicked."""

    def clear(self) -> None:
        self.ranks: tuple[int, ...] = ()
        self._after_one = False

    def answer(self) -> Answer | None:
        return {self.parts[0].id: self.ranks} if self.ranks else None

    def status(self) -> str:
        return ", ".join(RANK_NAMES[rank] for rank in self.ranks) or "Nothing yet"

    def lacking(self) -> str:
        return "Type the ranks first, or click the cards."

    def say(self, rank: int) -> None:
        self.ranks, self._after_one = (*self.ranks, rank)[:LONGEST_HAND], False

    def number(self, number: int, part: int | None = None) -> None:
        self.letter(str(number))

    def card(self, index: int) -> None:
        self.say(self.parts[0].cards[index].rank)

    def letter(self, letter: str) -> bool:
        if letter == "0" and self._after_one:  # "10" is one ten.
            self.ranks = self.ranks[:-1]
        with suppress(Refused):
            had_room = len(self.ranks) < LONGEST_HAND
            self.say(parse_rank({"0": "T", "1": "A"}.get(letter, letter)))
            self._after_one = letter == "1" and had_room
            return True
        return False

    def press(self, key: Press) -> bool:
        if key is not Press.BACK:
            return super().press(key)
        self.ranks, self._after_one = self.ranks[:-1], False
        return True

    def on(self, scene: Scene) -> tuple[Scene, Overlay]:
        return scene, Overlay(offered=self.parts[0].cards, keyed=False)
