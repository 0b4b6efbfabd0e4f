"""Why an answer is right, briefly and in full."""

from typing import NamedTuple

from trainer.engine.citations import Cite
from trainer.phrases import sentence
from trainer.quiz.talk.you import to_you


class Reason(NamedTuple):
    clause: str
    """What decides, with no rule number."""
    source: Cite | str | None = None
    working: str = ""
    """The whole account with its rule numbers, where there is more to it than the clause and its source."""

    def to(self, seat: int | None) -> "Reason":
        """This reason as it is put to the player in that seat."""
        return self._replace(clause=to_you(self.clause, seat), working=to_you(self.working, seat))

    @property
    def short(self) -> str:
        return sentence(self.clause)

    @property
    def full(self) -> str:
        return self.working or sentence(f"{self.clause} ({self.source})" if self.source else self.clause)
