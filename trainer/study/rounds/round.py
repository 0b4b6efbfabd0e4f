"""A round is a source of questions and a record of how they went."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from random import Random

from trainer.quiz.dealing.dealer import Deal
from trainer.quiz.dealing.mix import Mix, MixDealer
from trainer.quiz.grading.analysis import PartAnalysis, analyse, prepare
from trainer.quiz.grading.verdict import Verdict
from trainer.quiz.model.pitfall import Pitfall
from trainer.quiz.model.question import Answer, Question
from trainer.quiz.model.search import Search, at_once
from trainer.study.progress.attempt import Result
from trainer.study.rounds.turns import Pause, Turn

RESULTS_KEPT = 500
"""The results that a round with no end keeps, so that memory stays flat. No sprint or rotation gives so many."""
RUNNING = 2
"""How many questions running may have the same catch."""
REDEALS = 12


class Telling(Enum):
    """When the learner hears how an answer went."""

    ALWAYS = auto()
    WHEN_WRONG = auto()
    AT_END = auto()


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
    withholds_amounts = False
    """Whether the amounts are written out only for somebody who cannot count the chips on the screen."""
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

    def note_amounts_written_out(self) -> None:
        """For a round that withholds them: the present question's chips have been given in figures or read aloud."""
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
