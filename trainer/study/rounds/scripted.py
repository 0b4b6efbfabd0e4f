"""A round in which what comes next depends on what the learner has just done."""

from abc import abstractmethod
from collections.abc import Generator
from functools import cached_property

from trainer.quiz.model.search import Search, at_once
from trainer.study.rounds.round import Round
from trainer.study.rounds.turns import Pause, Turn

Script = Generator[Turn | Pause | None, None, None]
"""None is a break in long work. After a turn its answer is the last of `results`, and after a pause `way` is set."""


class Scripted(Round):
    deals_ahead = False
    way = 0
    _turn: Turn | None = None

    @abstractmethod
    def script(self) -> Script: ...

    @cached_property
    def _script(self) -> Script:
        return self.script()

    def next_pause(self) -> Search[Pause | None]:
        self._turn = None
        for step in self._script:
            if isinstance(step, Pause):
                return step
            if step:
                self._turn = step
                break
            yield
        return None

    def next_turn(self, index: int) -> Search[Turn | None]:
        return at_once(self._turn)

    def resume(self, way: int) -> None:
        self.way = way
