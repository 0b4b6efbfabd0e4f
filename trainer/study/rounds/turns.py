"""What a round puts before the learner: a turn to answer, or a pause."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from trainer.engine.game import Game
from trainer.quiz.dealing.dealer import Deal
from trainer.quiz.kinds import parts_of
from trainer.quiz.model.scene import BURNS, Frame, Pile, Scene
from trainer.quiz.scenes import lead_in_of, scene_of
from trainer.quiz.scenes.hand import marked_on
from trainer.quiz.wording.questions import details, house_lines, narration, prompt, recollection

if TYPE_CHECKING:
    from trainer.quiz.play.story import Review

GO_ON = 0
STOP = 1
"""The ways out of an event."""
BACK = -1
"""The way from a page of a lesson to the one before it."""
FOLD = 1
STAY = 2
RAISE = 3
"""The ways out of the learner's turn to bet. Each is also the move's key, and its place among the buttons."""


class Turn(NamedTuple):
    deal: Deal
    lead_in: tuple[Frame, ...] = ()
    """What happens at the table before the question."""
    pots: tuple[Pile, ...] = ()
    tip: str = ""
    table: Scene | None = None
    """The hand in play that the question is about, where the learner sees more of it than the question holds."""
    about: int | None = None
    """The seat to point at there."""
    names_house_rules: bool = True
    for_a_beginner: bool = False
    moral: str = ""
    """The rule that the question tests, to be said after a right answer."""
    is_a_test: bool = True
    """False for a move that the hand needs, but that is too easy to count. It is marked only if it is wrong."""
    prompt: str = ""
    """The question in other words than its kind's own."""
    tells_the_facts: bool = True
    """False where finding out what has happened is part of the question."""

    @property
    def asked(self) -> str:
        return self.prompt or prompt(self.deal.question)

    def placed(self, scene: Scene) -> Scene:
        """One of the question's scenes, as it is shown."""
        if self.table:
            return marked_on(self.table, scene, self.about or self.deal.question.about)
        return replace(scene, pots=(*self.pots, *scene.pots))

    @property
    def has_figures(self) -> bool:
        """Whether the bets are written out. Counting them from the chips is a dealer's skill."""
        return self.for_a_beginner or bool(self.table and self.table.own_seat)

    def givens(self, in_words: bool = True) -> list[str]:
        """Without `in_words`, what the table shows is left to be read from it."""
        if not self.tells_the_facts:
            return []
        question = self.deal.question
        told = narration(question) if in_words else []
        return [*details(question), *told, *(house_lines(question) if self.names_house_rules else ())]

    @property
    def scene(self) -> Scene:
        return self.placed(scene_of(self.deal.question))

    @property
    def spoken(self) -> str:
        """The whole turn in words, for a screen reader."""
        question = self.deal.question
        choices = [f"{number}: {choice.words}." for number, choice in enumerate(parts_of(question)[0].choices, 1)]
        before = " ".join(recollection(question)) or self.story
        return " ".join([before, self.scene.describe(), *self.givens(), self.asked, self.tip, *choices])

    def frames(self, motion: bool) -> tuple[Frame, ...]:
        """What is shown before the question. Without motion, that is one still picture of what must be remembered."""
        question = self.deal.question
        own = lead_in_of(question)
        if motion:
            return self.lead_in if self.table or not own else own
        return (Frame(own[-1].scene, " ".join(recollection(question))),) if own else ()

    @property
    def story(self) -> str:
        """The lead-in in words, short of the round's own actions, which the question tells."""
        if recollection(self.deal.question):  # The words would give the answer away.
            return ""
        frames = self.lead_in[: max(len(self.lead_in) - len(self.deal.question.actions), 0)]
        return told(frames)


class Way(NamedTuple):
    """A move that the learner may make."""

    place: int
    words: str
    key: str
    caution: str = ""
    """What to say before making a move that is probably a slip. It is made if it is then chosen again."""


class Pause(NamedTuple):
    """A moment of a hand that waits for the learner, and is not marked."""

    rules: Game
    scene: Scene
    prompt: str
    lead_in: tuple[Frame, ...] = ()
    ways: tuple[Way, ...] = ()
    onward: str = ""
    """What Enter does, where there is only one way."""
    details: str = ""
    review: "Review | None" = None
    event: Frame | None = None
    """What has just happened, in a hand that is being watched and goes on by itself."""
    can_stop: bool = False
    closes_the_round: bool = False
    """Whether the event stays in view for longer, so that the bets can be counted before they are swept in."""
    hides_amounts: bool = False
    """Whether the bets are to be read from their chips, as they are at any event."""
    seats: tuple[int, ...] = ()
    """The seats that can be pointed at. A seat's way is its number, and 0 is the way onward."""
    is_lesson: bool = False
    can_go_back: bool = False

    @classmethod
    def lesson(cls, rules: Game, scene: Scene, title: str, text: str) -> "Pause":
        return cls(rules, scene, title, onward="Next", details=text, is_lesson=True)

    def frames(self, motion: bool) -> tuple[Frame, ...]:
        return self.lead_in if motion else ()

    @property
    def story(self) -> str:
        return "" if self.review or self.is_lesson else told(self.lead_in)

    @property
    def spoken(self) -> str:
        if self.event:
            return f"{self.event.told} {self.scene.describe() if self.event.of_cards else ''}".strip()
        ways = [f"{way.key}: {way.words}." for way in self.ways]
        if BURNS in self.seats:
            ways = [f"{BURNS}: It is the burn cards."]
        if self.onward and not ways and not self.seats:
            ways = [f"Enter: {self.onward}."]
        review = self.review.spoken if self.review else ""
        return " ".join([told(self.lead_in), self.scene.describe(), self.prompt, self.details, review, *ways])


def told(frames: Sequence[Frame]) -> str:
    return " ".join(frame.told for frame in frames if frame.told)
