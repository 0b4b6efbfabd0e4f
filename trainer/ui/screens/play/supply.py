"""Keeping a round's next turn ready, so that no key has to wait for a deal."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from trainer.quiz.analysis import analyse
from trainer.quiz.drill import Search
from trainer.quiz.drills import DRILLS
from trainer.quiz.scene import Scene
from trainer.study.glossary import glossary
from trainer.study.rounds import Round, Turn
from trainer.ui.jobs import Job

PAINT_FIRST_MS = 30


class Supply(QObject):
    arrived = Signal(object)
    """The turn that was asked for, or None when the round is over."""
    stocked = Signal()
    """The next turn is ready before it was asked for."""

    def __init__(self, parent: QObject, warm: Callable[[Scene], Search[None]]) -> None:
        """`warm` gets a coming scene ready to be painted."""
        super().__init__(parent)
        self.job, self._warm = Job(self), warm
        self.start(None)

    def start(self, source: Round | None) -> None:
        self.job.cancel()
        self._round = source
        self._ready: list[Turn | None] = []
        self._wanted = self._seeking = False

    @property
    def coming(self) -> Turn | None:
        return self._ready[-1] if self._ready else None

    def ask(self) -> None:
        self._wanted = True
        if self._ready:
            self._deliver()
        else:
            self._seek()
            self.job.hurry()

    def _seek(self) -> None:
        if self._round and not self._seeking:
            self._seeking = True
            self.job.start(self._round.search(), self._found)

    def _found(self, turn: Turn | None) -> None:
        self._seeking = False
        self._ready.append(turn)
        if self._wanted:
            self._deliver()
        elif turn:
            scene = DRILLS[turn.deal.question.ask].scene(turn.deal.question)
            self.job.start(self._warm(scene), lambda _: self.stocked.emit())

    def _deliver(self) -> None:
        turn, self._wanted = self._ready.pop(), False
        if turn and (source := self._round):
            self.job.start(
                _prepare(source, turn), lambda _: self._seek() if source.deals_ahead else None, PAINT_FIRST_MS
            )
        self.arrived.emit(turn)


def _prepare(source: Round, turn: Turn) -> Search[None]:
    """What can be worked out while the learner thinks. Each of these keeps its own result."""
    analyse(turn.deal.question)
    yield
    glossary()
    yield from source.stock_up()
