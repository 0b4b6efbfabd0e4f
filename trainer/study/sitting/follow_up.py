"""A follow-up question while it is being answered."""

from abc import ABC, abstractmethod
from dataclasses import replace

from trainer.engine.cards import Cards
from trainer.phrases import listed
from trainer.quiz.drills.showdown import half_asked
from trainer.quiz.model.marks import Reading
from trainer.quiz.model.question import Answer, Choice, Kind, Question
from trainer.quiz.model.scene import Scene, Seat, Spot
from trainer.quiz.wording.follow_ups import SLIP_WORDS, cause_prompt, cause_words, reading_prompt
from trainer.study.belief.asking import AskCause, AskReading
from trainer.study.belief.clues import SLIPPED, Account
from trainer.study.belief.slips import hand_size
from trainer.study.sitting.overlay import Overlay
from trainer.study.sitting.replies import Answering, Choosing, Press


class FollowUp(Answering, ABC):
    prompt: str

    @abstractmethod
    def account(self) -> Account | None:
        """None until it has been answered."""

    @property
    @abstractmethod
    def begun(self) -> bool: ...

    @property
    @abstractmethod
    def spoken(self) -> str: ...


class ShowingCards(FollowUp):
    """One seat's cards, alone on the table, are picked in order."""

    def __init__(self, question: Question, asked: AskReading) -> None:
        super().__init__(question)
        self.parts = (asked.marked.part,)
        self.seat = asked.seat
        self.prompt = reading_prompt(question, asked.marked, asked.seat)
        self.half = half_asked(question, asked.marked.part)
        self.most = hand_size(self.half.ranking)
        self.cards = question.holdings[asked.seat]

    def clear(self) -> None:
        self.shown: Cards = ()

    @property
    def begun(self) -> bool:
        return bool(self.shown)

    @property
    def spoken(self) -> str:
        return " ".join([self.prompt, *(f"{number}: {card.name}." for number, card in enumerate(self.cards, 1))])

    def answer(self) -> Answer | None:
        whole = self.shown and (self.half.id == "badugi" or len(self.shown) == self.most)
        return {self.parts[0].id: self.shown} if whole else None

    def account(self) -> Account | None:
        return Account(self.parts[0].id, Reading(self.seat, self.shown)) if self.answer() else None

    def status(self) -> str:
        return listed(card.name for card in self.shown) if self.shown else "No cards yet"

    def lacking(self) -> str:
        return f"A {self.half.id} is five cards. Pick the rest, or press Esc to skip."

    def number(self, number: int, part: int | None = None) -> None:
        if 1 <= number <= len(self.cards):
            card = self.cards[number - 1]
            if card in self.shown:
                self.shown = tuple(each for each in self.shown if each != card)
            elif len(self.shown) < self.most:
                self.shown += (card,)

    def press(self, key: Press) -> bool:
        if key is not Press.BACK:
            return super().press(key)
        self.shown = self.shown[:-1]
        return True

    def on(self, scene: Scene) -> tuple[Scene, Overlay]:
        own = scene.seats[self.seat - 1].spots
        seat = Seat(1, (*own, *map(Spot, self.cards[len(own) :])))
        alone = replace(scene, subtitle=f"Seat {self.seat}'s cards", seats=(seat,), button=None, common=None, pots=())
        return alone, Overlay(picked=frozenset(self.shown), offered=self.cards)


class GivingCause(Choosing, FollowUp):
    def __init__(self, question: Question, asked: AskCause) -> None:
        super().__init__(question)
        self.prompt = cause_prompt(question, asked.marked)
        # Two pitfalls can go wrong in the same words. The likelier then stands for both.
        causes = {cause_words(question, asked.marked, pitfall): pitfall.id for pitfall in reversed(asked.pitfalls)}
        choices = (*(Choice(cause, words) for words, cause in reversed(causes.items())), Choice(SLIPPED, SLIP_WORDS))
        self.parts = (asked.marked.part._replace(kind=Kind.CHOICE, choices=choices),)

    @property
    def begun(self) -> bool:
        return self.chosen is not None

    @property
    def spoken(self) -> str:
        return " ".join([self.prompt, *(f"{n}: {choice.words}" for n, choice in enumerate(self.parts[0].choices, 1))])

    def account(self) -> Account | None:
        return Account(self.parts[0].id, cause=self.chosen.id) if self.chosen else None


def put(question: Question, asked: AskReading | AskCause) -> FollowUp:
    return ShowingCards(question, asked) if isinstance(asked, AskReading) else GivingCause(question, asked)
