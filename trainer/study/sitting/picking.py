"""Answers that are made of cards: those that play, or any of some."""

from trainer.engine.cards import Card
from trainer.phrases import NUMBERS, counted, listed
from trainer.quiz.model.question import Answer
from trainer.quiz.model.scene import Scene
from trainer.study.rounds.turns import STAY, Way
from trainer.study.sitting.overlay import Overlay
from trainer.study.sitting.replies import Answering


class PickingCards(Answering):
    def clear(self) -> None:
        self.picked = frozenset[Card]()

    def answer(self) -> Answer | None:
        whole = len(self.picked) == 5 if self.parts[0].id == "low" else bool(self.picked)
        return {self.parts[0].id: tuple(sorted(self.picked))} if whole else None

    def status(self) -> str:
        names = [card.name for card in self.parts[0].cards if card in self.picked]
        return f"{counted(len(self.picked), 'card')} picked" + (f": {listed(names)}" if names else "")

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
        return "" if self.parts[0].needed else self.parts[0].none_words

    def clear(self) -> None:
        super().clear()
        self.says_none = False

    def answer(self) -> Answer | None:
        needed = self.parts[0].needed
        whole = len(self.picked) == needed if needed else self.picked or self.says_none
        return {self.parts[0].id: tuple(sorted(self.picked))} if whole else None

    def status(self) -> str:
        chosen = [card.name for card in self.parts[0].cards if card in self.picked]
        if chosen:
            return f"The {listed(chosen)}"
        return self.none_words if self.says_none else "No cards yet"

    def lacking(self) -> str:
        needed = self.parts[0].needed
        return f"Pick exactly {NUMBERS[needed]}." if needed else f"Pick some cards, or press 0 for “{self.none_words}”."

    def number(self, number: int, part: int | None = None) -> None:
        self.says_none = number == 0 and bool(self.none_words)
        if self.says_none:
            self.picked = frozenset()
        super().number(number)


class Throwing(MarkingCards):
    """A discard, which is handed in with the words that a player would use."""

    @property
    def hand_in_words(self) -> str:
        needed = self.parts[0].needed
        if needed and len(self.picked) != needed:
            return f"Throw {NUMBERS[needed]}"
        if needed:
            return "Throw this one" if needed == 1 else f"Throw these {NUMBERS[needed]}"
        if self.picked:
            return f"Draw {NUMBERS[len(self.picked)]}"
        return self.none_words if self.says_none else "Draw"


class ThrowingAtASeat(Throwing):
    @property
    def ways(self) -> tuple[Way, ...]:
        if self.none_words and not self.answer():
            return (Way(STAY, self.none_words, "0, Enter"),)
        return (Way(STAY, self.hand_in_words, "Enter"),)

    def status(self) -> str:
        return super().status() if self.picked or self.says_none else "No cards picked"
