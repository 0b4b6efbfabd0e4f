"""A round is a source of questions and a record of how they went."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import replace
from enum import Enum, auto
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from trainer.engine.game import Game
from trainer.quiz.dealing.dealer import Deal
from trainer.quiz.dealing.mix import Mix, MixDealer
from trainer.quiz.grading.analysis import PartAnalysis, analyse, prepare
from trainer.quiz.grading.verdict import Verdict
from trainer.quiz.kinds import parts_of
from trainer.quiz.model.pitfall import Pitfall
from trainer.quiz.model.question import Answer, Question
from trainer.quiz.model.scene import BURNS, Frame, Pile, Scene
from trainer.quiz.model.search import Search, at_once
from trainer.quiz.scenes import lead_in_of, scene_of
from trainer.quiz.scenes.hand import marked_on
from trainer.quiz.wording.questions import details, house_lines, narration, prompt, recollection
from trainer.study.progress.attempt import Result

if TYPE_CHECKING:
    from trainer.quiz.play.story import Review

RESULTS_KEPT = 500
"""The results that a round with no end keeps, so that memory stays flat. No sprint or rotation gives so many."""
RUNNING = 2
"""How many questions running may have the same catch."""
REDEALS = 12
GO_ON = 0
STOP = 1
"""The ways out of an event."""
BACK = -1
"""The way from a page of a lesson to the one before it."""
FOLD = 1
STAY = 2
RAISE = 3
"""The ways out of the learner's turn to bet. Each is also the move's key, and its place among the buttons."""


class Telling(Enum):
    """When the learner hears how an answer went."""

    ALWAYS = auto()
    WHEN_WRONG = auto()
    AT_END = auto()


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


def catches_of(deal: Deal, parts: Iterable[PartAnalysis]) -> list[Pitfall]:
    """A deal's most specific trap, and the one that it was dealt for. What bites on nearly any hand is no catch."""
    caught = [pitfall for part in parts for pitfall in part.traps if pitfall.has_controls]
    return [pitfall for pitfall in caught if pitfall in (caught[0], deal.pitfall)]


class Round(ABC):
    mode = "practice"
    """How the log files its answers."""
    telling = Telling.ALWAYS
    timed = True
    against_the_clock = False
    """Whether it is timed even for a learner who has switched timing off."""
    time_limit: int | None = None
    classic_cards = False
    reads_chips = False
    """Whether every bet is left to be read from its chips, with no figure beside it."""
    deals_ahead = True
    """False where the next question depends on the answer to this one."""
    deals_afresh = False
    """Whether a turn can be dealt again, as it is when its catch would come a third time running."""

    def __init__(self, title: str, length: int | None) -> None:
        """`title` is empty for Quiz me's own questions, which show the pickers there instead."""
        self.title = title
        self.length = length
        self.results: list[Result] = []
        self.last_answer: Answer = {}
        self.answered = self._dealt = 0
        self._catches: deque[set[object]] = deque([set()] * RUNNING, maxlen=RUNNING)

    def search(self) -> Search[Turn | None]:
        """The next turn, or None when the round is over."""
        if self._dealt == self.length:
            return None
        for _ in range(REDEALS):
            turn = yield from self.next_turn(self._dealt)
            catches = set()
            if turn and self.deals_afresh:
                yield from prepare(turn.deal.question)
                catches = self.catches_in(turn)
            if not self.repeats(catches):
                break
        self._catches.append(catches)
        self._dealt += 1
        return turn

    def catches_in(self, turn: Turn) -> set[object]:
        return set(catches_of(turn.deal, analyse(turn.deal.question)))

    def repeats(self, catches: Iterable[object]) -> bool:
        """Whether one of these has been the catch as many times running as it may."""
        return any(all(catch in earlier for earlier in self._catches) for catch in catches)

    @abstractmethod
    def next_turn(self, index: int) -> Search[Turn | None]: ...

    def next_pause(self) -> Search[Pause | None]:
        """The pause that comes before the next turn, if one does."""
        return at_once(None)

    def resume(self, way: int) -> None:
        """Go on after a pause, by this way."""
        raise NotImplementedError

    def stock_up(self) -> Search[None]:
        """Work that can be done while the learner thinks."""
        return at_once(None)

    @property
    def likely_next(self) -> Turn | None:
        """For a round that cannot deal ahead, the turn that will probably come."""
        return None

    def record(self, result: Result) -> None:
        self.results.append(result)
        self.answered += 1
        if self.length is None:
            del self.results[:-RESULTS_KEPT]

    def explains(self, verdict: Verdict) -> bool:
        """Whether the round stops to explain this answer."""
        return self.telling is Telling.ALWAYS or (self.telling is Telling.WHEN_WRONG and not verdict.correct)

    @property
    def takes_follow_ups(self) -> bool:
        """Whether a miss may be asked about. It is not where the round has to keep moving."""
        return self.telling is not Telling.WHEN_WRONG and not self.against_the_clock

    def again(self) -> "Round | None":
        """Another round like this one."""
        return None

    def place(self, index: int) -> str:
        """Where the question with this index falls in the round."""
        return f"{index + 1} of {self.length}" if self.length else f"Question {index + 1}"

    @property
    def horizon(self) -> int | None:
        """How many questions the round will have had by the end of what is in sight. None if nothing is."""
        return self.length

    @property
    def is_practice(self) -> bool:
        return not self.title

    @property
    def score(self) -> int:
        return sum(result.verdict.correct for result in self.results)

    @property
    def misses(self) -> list[Result]:
        return [result for result in self.results if not result.verdict.correct]

    def final_score(self) -> tuple[str, int] | None:
        """The course and the points, for a round whose bests are kept."""
        return None


class Dealt(Round):
    """Fresh deals from a mix, whatever the learner answers."""

    deals_afresh = True

    def __init__(self, title: str, mix: Mix, length: int | None, rng: Random) -> None:
        super().__init__(title, length)
        self.mix = mix
        self._rng = rng
        self._dealer = MixDealer(mix, rng)

    def next_turn(self, index: int) -> Search[Turn | None]:
        return Turn((yield from self._dealer.search()))

    def again(self) -> Round:
        return type(self)(self.title, self.mix, self.length, self._rng)


class Listed(Round):
    """Given questions in order: a set, a code, or misses to go over."""

    def __init__(self, title: str, questions: Sequence[Question], mode: str = "set") -> None:
        super().__init__(title, len(questions))
        self.questions = questions
        self.mode = mode

    def next_turn(self, index: int) -> Search[Turn | None]:
        return at_once(Turn(Deal(self.questions[index])))
