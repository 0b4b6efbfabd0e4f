"""The moments at which a running hand waits for its dealer: an event to watch, or a question to answer."""

from collections.abc import Generator, Iterator
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from trainer.engine.rules.floor import Ruling
from trainer.quiz.kinds import DRILLS, KINDS, only_its_keys
from trainer.quiz.model.question import Question
from trainer.quiz.model.scene import Frame, Pile, Scene
from trainer.quiz.play.asking import round_question
from trainer.quiz.play.flow import HandFlow


class Stop(NamedTuple):
    """Something that the dealer could be asked. The hand does not depend on the answer."""

    question: Question
    table: Scene | None
    pots: tuple[Pile, ...]
    needed: bool
    """Whether the question is too rare, or too much the point of the hand, to be left out."""
    prompt: str = ""
    """The question in the hand's words, where those differ from its kind's."""


class Trouble(NamedTuple):
    question: Question
    """The irregularity as it would be ruled on if the game were stopped now."""
    seats: frozenset[int]
    """The dealer finds the trouble by pointing at any of these seats, or at `BURNS`."""
    what: str
    """The trouble in a few words, for a report."""


class Beat(NamedTuple):
    """One event. If the dealer stops the game here and finds the trouble, the hand is sent the ruling to carry out."""

    frame: Frame
    trouble: Trouble | None
    lapsed: Trouble | None = None
    """What went wrong earlier, and can no longer be put right."""
    closes_the_round: bool = False
    """Whether the betting is over, and the bets are about to be swept in."""


Running = Generator[Stop | Beat, Any, None]


@dataclass
class WatchedHand(HandFlow):
    """A hand that gives its frames to the dealer as beats, and its questions as stops."""

    trouble: Trouble | None = None
    lapsed: Trouble | None = None
    is_spoiled: bool = False
    """Whether something has gone wrong in this round, so that nothing more is asked about it."""
    _asked: set[str] = field(default_factory=set)

    def beats(self) -> Running:
        while self._frames:
            ruling = yield Beat(self._frames.pop(0), self.trouble, self.lapsed, self._awaits_the_sweep)
            if ruling and self.trouble:
                found = self.trouble.question
                self.trouble = None
                waiting = self.take_frames()
                self.rule_on(found, ruling)
                self._frames = [frame._replace(of_a_ruling=True) for frame in self._frames] or list(waiting)

    @property
    def is_betting(self) -> bool:
        """Whether somebody has acted on a round whose bets have not been swept in."""
        return bool(self.hand.actions) and not self._swept

    @property
    def _awaits_the_sweep(self) -> bool:
        return self.is_betting and not self._frames and not self.hand.betting.waiting

    def let_it_lapse(self) -> None:
        """From now on the trouble cannot be put right, though it is no false alarm to point at it."""
        self.lapsed = self.lapsed or self.trouble
        self.trouble = None

    def rule_on(self, found: Question, ruling: Ruling) -> None:
        """Carry out the dealer's ruling on the trouble."""

    def _stop(self, question: Question, needed: bool = False) -> Iterator[Stop]:
        if not (self.is_spoiled or DRILLS[question.ask].refusal(question.rules)):
            scene = self.scene()
            table = None if KINDS[question.ask].scenery.replaces_the_table else scene
            yield Stop(only_its_keys(question), table, scene.pots, needed)

    def _stop_at_this_table(self, question: Question, needed: bool = False, prompt: str = "") -> Iterator[Stop]:
        """The hand's own table stays in view, with its stub, its burns and the seats that wait for another pot."""
        return (stop._replace(table=self.scene(), prompt=prompt) for stop in self._stop(question, needed))

    def _ask(self, ask: str, **facts: Any) -> Iterator[Stop]:
        return self._stop(replace(round_question(self.blank, self.view, ask), **facts))

    def _ask_once(self, ask: str) -> Running:
        if ask not in self._asked:
            self._asked.add(ask)
            yield from self._ask(ask)
